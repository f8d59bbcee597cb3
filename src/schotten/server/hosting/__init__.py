"""Running a server on a machine: its folder, its address and its start."""
