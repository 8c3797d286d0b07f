"""The user's own themes: matched by likeness, taught by checks, estimated, and saved."""
