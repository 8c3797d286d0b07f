"""From paths and links to topics."""
