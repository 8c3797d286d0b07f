"""Work on a whole topic: the `Corpus`, and what it delegates to."""
