"""Drawing and playing in text. Private."""
