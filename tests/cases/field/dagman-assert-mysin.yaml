origin: https://github.com/pegasus-isi/pegasus/issues/1199
truth: Pegasus passed -p 0 to an 8.2.8 condor_dagman that did not support it, which
  asserted when starting a script. Fixed in Pegasus.
category:
- daemon-failure
- dag
mentions:
- assert|internal|\bbug\b|upgrad|newer|report|version
