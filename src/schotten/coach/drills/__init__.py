"""Positions to train on: the shipped exercises, and how they are mined from games."""
