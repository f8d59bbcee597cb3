"""An arena's defaults and limits, on the command line and in Python."""

DEFAULT_SECONDS, DEFAULT_GAMES = 0.01, 100
MOST_GAMES, MOST_BOTS, MOST_JOBS = 10**9, 16, 256
