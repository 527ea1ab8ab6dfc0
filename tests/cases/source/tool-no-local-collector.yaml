origin: HTCondor 25.14, src/condor_tools/tool.cpp
truth: 'The tool could not query the collector for the daemons'' addresses.'
category: [network]
mentions: ['COLLECTOR_HOST|CONDOR_HOST|collector.{0,40}(running|reach|down)']
