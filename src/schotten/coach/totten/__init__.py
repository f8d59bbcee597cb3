"""The coach for Schotten Totten, who judges with the champion's network and searches."""
