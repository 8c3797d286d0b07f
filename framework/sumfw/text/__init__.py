"""Work on one text: its sentences, its tokens, and the language that guides both."""
