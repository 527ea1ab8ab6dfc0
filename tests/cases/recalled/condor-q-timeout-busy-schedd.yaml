origin: written from memory of public reports; model-labelled
truth: The schedd accepted the connection and did not answer in time, probably overloaded; its log would say.
category: [network, daemon-failure, undetermined]
mentions: [SchedLog|busy|overload]
