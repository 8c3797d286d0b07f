"""The selectors that solve an integer program over sentences, and what `phrases` shares."""
