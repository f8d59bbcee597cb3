"""The routes, which turn requests into changes of a table."""
