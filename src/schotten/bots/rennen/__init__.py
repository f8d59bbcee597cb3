"""The players of Schotten Rennen."""
