"""Bots against bots: `plan` says what is played, `playing` plays it, `standings` counts it."""
