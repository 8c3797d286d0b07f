"""The hard inputs, each under the words that a failure uses for it."""

from sumfw.model.topic import Document, Topic

_ANSWERS = (
    Document(
        "asker",
        "My bicycle chain slips on hills. What should I replace?",
        date="2024-05-01",
        role="asker",
    ),
    Document(
        "a1",
        "A worn chain slips under load, so measure the chain with a gauge. Replace the cassette "
        "too if its teeth look like hooks.\n\nA new chain costs about 20 euros in Lyon. Good luck!",
        date="2024-05-03",
        author="spoke",
        reputation=310,
        votes=12,
        accepted=True,
    ),
    Document(
        "a2",
        "The chain is not worn if the gauge does not drop in. A slack cable also makes the gears "
        "skip, and a quarter turn of the adjuster cures it. Try this:",
        date="2024-05-02",
        parent="a1",
        votes=-2,
    ),
    Document("a3", "Clean the chain and oil each link. Stiff links jump on the smallest cog."),
)
_REPEATED = "The ferry leaves the north pier at noon."


def _topic(*texts: str, query: str | None = None) -> Topic:
    return Topic("hard", [Document(f"d{n}", text) for n, text in enumerate(texts, 1)], query)


TOPICS = {
    "a thread with a query and comments": Topic(
        "thread",
        _ANSWERS,
        query="Why does a chain slip?",
        comments=["The gauge showed that my chain was worn.", "Thanks."],
    ),
    "texts with no query and no metadata": _topic(*(answer.text for answer in _ANSWERS)),
    "a query that shares no word with the text": _topic(_ANSWERS[1].text, query="volcano"),
    "one sentence": _topic(_REPEATED),
    "only stop words": _topic("It is so. So it is. Is it?", query="is it"),
    "sentences with no word in common": _topic("Owls hunt mice.", "Rain fell. Prices rose again."),
    "a repeated sentence": _topic(
        f"{_REPEATED} Tickets for the ferry are sold on board.", _REPEATED, _REPEATED.upper()
    ),
    "an empty document among others": _topic("", _ANSWERS[3].text, " \n", _REPEATED, ""),
    "other scripts and odd spacing": _topic(
        "渡轮中午从北码头出发。船上可以买票。", "Паром  уходит\tв полдень. The café\nopens at 9 🙂."
    ),
}

# For sections, which go by the kind of topic.
COUNTED = {
    "rated reviews": Topic(
        "reviews",
        [
            Document(f"r{n}", text, date=f"2024-0{n}-01", rating=rating)
            for n, (rating, text) in enumerate(
                [
                    (5, "The saddle is very comfortable, but the bell is weak."),
                    (4, "I love the saddle. The brakes are great."),
                    (1, "The bell broke in a week. The saddle is terrible."),
                    (2, "Sadly the bell is useless."),
                ],
                1,
            )
        ],
    ),
    "dated articles": Topic(
        "news",
        [
            Document("a", "The storm sank 12 boats in the harbour on Monday.", date="2024-03-05"),
            Document("b", "The storm sank 31 boats in the harbour.", "Storm", date="2024-03-05"),
            Document("c", "The harbour reopened today, a week after the storm.", date="2024-03"),
        ],
    ),
}

PROSE = _ANSWERS[1].text.encode()

FILES = {
    "plain prose": PROSE,
    "white space": b" \n\n",
    "binary data": bytes(range(256)),
    "JSON that is cut short": b'{"items": [{"id": 1, "te',
    "JSON of another shape": b'[1, null, {"id": []}]',
    "markup that is cut short": b'<?xml version="1.0"?>\n<posts><row Id="1',
}

PAIRS = {
    "a summary that equals its reference": (_REPEATED, [_REPEATED]),
    "a summary with no word of its reference": ("Owls hunt mice.", [_REPEATED]),
    "an empty summary": ("", [_REPEATED]),
    "one word": ("Ferry", ["Ferry"]),
    "only punctuation": ("...", ["?!"]),
    "several lines and references": (
        f"{_REPEATED}\nRain fell.",
        [_REPEATED, "Rain fell at noon.\nThe pier closed."],
    ),
    "a script without spaces": ("渡轮中午出发。", ["渡轮中午从北码头出发。"]),
}
