origin: written from memory of public reports; model-labelled
truth: The glidein was no longer registered with the CCB server, so no reversed connection could be made.
category: [network, disconnect]
mentions: [CCB, regist|disconnect|gone|firewall|NAT|reach]
