"""From paths to topics."""
