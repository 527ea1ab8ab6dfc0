origin: written from memory in the style of public reports; model-labelled
truth: The group is at its quota and may not use the surplus.
category: [no-match, config]
mentions: [quota, ACCEPT_SURPLUS|AUTOREGROUP|GROUP_QUOTA|surplus]
