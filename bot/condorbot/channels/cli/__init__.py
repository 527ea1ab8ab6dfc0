"""The `condorbot` command: one module for each subcommand."""
