"""Where bots and the coach think: in processes of their own, one client after another."""
