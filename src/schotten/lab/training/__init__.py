"""Learning the Totten champion's weights from nothing, by self-play."""
