origin: written from memory of public reports; model-labelled
truth: An Airflow error; not HTCondor.
category: [none]
