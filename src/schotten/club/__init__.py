"""Players, ratings, the lobby and tournaments, on top of the tables.

Like the tables, it knows no HTTP and starts no thread: `Club` is handed what does.
"""
