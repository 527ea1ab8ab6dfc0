"""The Slack app.

`intake` stores each question in the `backlog` before Slack gets its acknowledgement. `workers`
take questions from there, and the `responder` reads the thread, answers and posts.
"""
