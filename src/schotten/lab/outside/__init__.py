"""Bots from outside the package. Each runs in a process of its own, and only the command line
names one: never a record's tag, and never a request to the server."""
