origin: HTCondor 10.0, src/defrag/defrag.cpp
truth: 'The defrag daemon cannot write its state file.'
category: [daemon-failure, config, file-access, disk]
mentions: ['DEFRAG_STATE_FILE|writable|permission|cannot write|can write']
