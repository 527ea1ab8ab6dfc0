origin: https://github.com/gwastro/pycbc/pull/4163 (its topic, retold as a question)
truth: Outputs are transferred only if the job exits with its success code.
category:
- lookup
mentions:
- success_exit_code|exit(s)? (code|status|with)|succe(eds|ssful)
