"""The searches' inner loops. `schotten.search` drives them."""
