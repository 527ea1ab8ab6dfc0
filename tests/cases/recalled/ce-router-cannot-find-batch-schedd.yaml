origin: written from memory in the style of public reports; model-labelled
truth: The job router looks for the local schedd in a collector on the CE host, while the pool's collector is on
  cm.example.org; JOB_ROUTER_SCHEDD2_POOL or _NAME is wrong.
category: [config, network]
mentions: [JOB_ROUTER_SCHEDD2|collector|central manager, schedd]
