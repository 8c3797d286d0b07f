"""What a plugin is, how it is found and configured, what it is handed and what it owes."""
