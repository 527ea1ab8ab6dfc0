origin: a CMS debugging tutorial, public on GitHub
truth: The log directory had not been created.
category:
- file-access
mentions:
- mkdir|creat|exist
