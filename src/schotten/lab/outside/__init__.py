"""Bots from outside the package. Only the command line or a Python caller names one:
never a record's tag, and never a request to the server."""
