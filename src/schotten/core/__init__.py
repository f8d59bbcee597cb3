"""What both games share. Private: its public names are exported by `schotten`."""
