origin: model-written
category: [lookup, container, executable, job-environment, config]
codes: ['hold:45']
