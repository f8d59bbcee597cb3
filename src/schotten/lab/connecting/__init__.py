"""A bot as a player on a club's server, by the public routes of docs/http.md alone."""
