"""Why a server can't start."""


class CannotServe(ValueError):
    """The data folder or the address can't be used. The message is for whoever runs the server."""


class FolderInUse(CannotServe):
    """Another server holds the data folder."""
