"""Swiss and round-robin tournaments, online or with real cards."""
