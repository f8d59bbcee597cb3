"""The table server: one process and one SQLite file. Private: its public face is HTTP."""
