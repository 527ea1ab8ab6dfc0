origin: written from memory in the style of public reports; model-labelled
truth: The jar was compiled for Java 8 and some execute nodes have an older JVM. Require a JavaVersion or compile for
  an older target.
category: [job-environment]
mentions: [(older|newer|old) (java|JVM|JRE|JDK)|JavaVersion|java version|version of java|java 8|1\.8]
