origin: written from memory in the style of public reports; model-labelled
truth: The ping authenticated, mapped and was authorised for WRITE; nothing is wrong.
category: [success]
mentions: ['authori[sz]ed|succe|nothing is wrong|worked']
