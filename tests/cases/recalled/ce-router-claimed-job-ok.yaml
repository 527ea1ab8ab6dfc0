origin: written from memory in the style of public reports; model-labelled
truth: 'Nothing is wrong: the router took CE job 86.0, submitted it to the local pool as 205.0 and finalized it.'
category: [success, lookup]
mentions: [205\.0|Local_Condor, 'normal|success|no (error|problem|fault)|nothing (is |went )?wrong|not an error']
