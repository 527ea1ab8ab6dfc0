origin: built around a message in HTCondor's programs; model-labelled
truth: request_gpu was ignored, so the job asked for no GPU.
category: [submit-error]
mentions: [request_gpus]
