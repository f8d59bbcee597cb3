"""Learning the Totten champion's weights by self-play."""
