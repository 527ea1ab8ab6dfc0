"""The Model Context Protocol server, through which assistants use condorbot."""
