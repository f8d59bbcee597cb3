"""The coach for Schotten Rennen, who reads everything off the solver's tables."""
