"""The parts of a record: a position, typed moves, and writing a round."""
