origin: written from memory in the style of public reports; model-labelled
truth: The startd refused to activate the claim; its StartLog says why.
category: [claim]
codes: ['shadow-exit:108']
not_codes: ['job-exit:108']
mentions: [StartLog]
