"""What the writers say beside a quote."""

from sumfw import Sentence


def remarks(sentence: Sentence) -> list[str]:
    """What its relative dates meant, and a mark if it is not all the sources' words."""
    days = [f"{words} = {date}" for words, date in sentence.dates]
    return days + ["not a quote"] * (not sentence.quoted)
