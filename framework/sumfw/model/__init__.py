"""The data that goes in and comes out. Nothing here analyses text or knows of plugins."""
