"""The players of Schotten Totten."""
