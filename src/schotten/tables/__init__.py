"""Seats, turns, clocks and storage, for the server and the browser edition alike.

Nothing here knows HTTP, or starts a thread or a process: `Service` is handed what does.
"""
