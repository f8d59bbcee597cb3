"""Schotten Totten on bitboards: the rules, the learned evaluation and the searches."""
