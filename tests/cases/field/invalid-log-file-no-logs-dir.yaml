origin: https://github.com/unibonn/htcondor-bonn (exercise 3)
truth: The logs directory did not exist.
category:
- file-access
- submit-error
mentions:
- mkdir|creat\w+ (the|that|it)|director(y|ies).{0,40}(exist|missing)
