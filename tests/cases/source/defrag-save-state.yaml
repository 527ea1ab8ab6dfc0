origin: HTCondor 25.14, src/defrag/defrag.cpp
truth: 'The defrag daemon cannot write its state file.'
category: [daemon-failure, config, file-access, disk]
mentions: ['DEFRAG_STATE_FILE|writable|permission|cannot write|can write']
