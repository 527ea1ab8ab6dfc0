origin: HTCondor 25.14, src/condor_utils/file_transfer.cpp
truth: 'The process that did the transfer was killed, by the out-of-memory killer or an abort; HTCondor tries again.'
category: [input-transfer, output-transfer, daemon-failure, memory, eviction, undetermined]
mentions: ['out.of.memory|OOM|transfer (process|child)|process.{0,40}transfer|tried again|retr(y|ied)']
