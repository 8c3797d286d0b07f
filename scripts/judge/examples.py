"""What the judge learns from: sentences, with as much as each source says of them."""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import sumfw

HERE = Path(__file__).resolve().parent
# TAGS.md says what these mean. A clause is of one class; a sentence can be any number of parts.
CODES = {
    "c": "complaint",
    "p": "praise",
    "r": "request",
    "n": "mention",
    "g+": "good",
    "g-": "bad",
    "b": "blank",
    "o": "other",
}
PARTS = (
    "problem workaround outcome confirms refutes proposal decision task question agrees reverses"
).split()
_OF_SENTENCES = (*PARTS, "defers", "chatter")  # The last two are the second stage's alone.
# The public sets give sides, and do not tell a general verdict from a particular one.
_BY_SIDE = {"positive": ("praise", "good"), "negative": ("complaint", "bad", "request")}
# Frames for `terse`, by the codes for a part and for the whole
_TERSE = {
    ("p", "g+"): "Great,Good,Excellent,Nice,Lovely,Amazing,Perfect,Very good,Love the,Superb",
    ("c", "g-"): "Terrible,Bad,Poor,Awful,Horrible,Useless,Very poor,Worst,Hate the,Rubbish",
}

Span = tuple[int, int]


@dataclass
class Clause:
    """`classes` has those that it may be of. What is empty or None is not known."""

    span: Span
    classes: tuple[str, ...] = ()
    amount: str | None = None  # ">", "<", or "" for neither
    gist: list[Span] | None = None
    matter: tuple[str, str] | None = None  # Its source, and the matter's name


@dataclass
class Example:
    """A sentence. `things` maps a span to its side, or to None where that is not known."""

    text: str
    clauses: list[Clause] = field(default_factory=list)
    things: dict[Span, str | None] | None = None
    parts: set[str] | None = None


def rows_of(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def public(data: Path) -> list[Example]:
    """Reviews of goods and restaurants, in which people marked things and opinions."""
    goods = _marked(rows_of(data / "train/dmaste.jsonl"))
    restaurants = _marked(rows_of(data / "train/mams.jsonl"))
    rng = random.Random(0)
    return [*goods, *rng.sample(restaurants, len(restaurants) // 2)]


def _marked(rows: list[dict[str, Any]]) -> list[Example]:
    documents = [sumfw.Document(str(number), row["text"]) for number, row in enumerate(rows)]
    corpus = sumfw.Corpus(sumfw.Topic("public", documents, language="en"))
    spans = defaultdict(list)
    for sentence, start, end in corpus.clauses:
        spans[sentence].append((start, end))
    examples = []
    for index, text in enumerate(corpus.sentences):
        row, offset = rows[corpus.document[index]], int(corpus.start[index])
        if row["text"].startswith(text, offset):  # Else folded spaces have shifted the offsets.
            examples.append(_with_opinions(text, spans[index], row["opinions"], offset))
    return examples


def _with_opinions(
    text: str, spans: list[Span], opinions: list[dict[str, Any]], offset: int
) -> Example:
    things: dict[Span, str | None] = {}
    sides = defaultdict(set)
    for opinion in (o for o in opinions if o["side"] in _BY_SIDE):
        thing, words = opinion["aspect_span"], opinion["opinion_span"] or opinion["aspect_span"]
        if thing and offset <= thing[0] < thing[1] <= offset + len(text):
            things[thing[0] - offset, thing[1] - offset] = opinion["side"]
        for start, end in spans:
            if words and start <= words[0] - offset < end:
                sides[start, end].add(opinion["side"])
    clauses = [
        Clause(span, _BY_SIDE[min(sides[span])] if len(sides[span]) == 1 else ()) for span in spans
    ]
    return Example(text, clauses, things)


def labelled(data: Path, name: str) -> list[Example]:
    """The sentences of `labels/NAME.tsv`, whose text is looked up in the data."""
    lines = (HERE / "labels" / f"{name}.tsv").read_text("utf-8").splitlines()
    texts = _texts(data, lines[0].removeprefix("# "))
    examples = []
    for key, place, *labels in (line.split("\t") for line in lines[1:]):
        start, end = _span(place)
        text = texts[key][start:end].replace(" n't", "n't ")  # Some sets come tokenised.
        if labels[0] == "-" or labels[0].split(",")[0] in _OF_SENTENCES:
            examples.append(Example(text, parts=set(labels[0].split(",")) - {"-"}))
            continue
        example = Example(text, things={})
        for code, span, gist, *things in map(str.split, labels):
            gists = [] if gist == "-" else [_span(gist)]
            _add_clause(example, code, _span(span), gists, list(map(_span, things)))
        examples.append(example)
    return examples


def _span(spelled: str) -> Span:
    start, end = spelled.split(":")
    return int(start), int(end)


def _texts(data: Path, file: str) -> dict[str, str]:
    """A file's texts by key: "TOPIC/DOCUMENT", "THREAD/POST", "THREAD/title" or a row's number."""
    texts = {}
    for number, row in enumerate(rows_of(data / file)):
        if "documents" in row:
            texts |= {f"{row['id']}/{d['id']}": d["text"] for d in row["documents"]}
        elif "posts" in row:
            texts |= {f"{row['id']}/{n}": post["body"] for n, post in enumerate(row["posts"])}
            texts[f"{row['id']}/title"] = row["posts"][0]["title"]
        else:
            texts[str(number)] = row["text"]
    return texts


def _add_clause(
    example: Example, code: str, span: Span, gist: list[Span], things: list[Span]
) -> Clause:
    name = CODES[code.rstrip("<>")]
    amount = code[1:] if name in ("complaint", "request") else ""
    example.clauses.append(clause := Clause(span, (name,), amount, gist))
    side = next((side for side, names in _BY_SIDE.items() if name in names), None)
    example.things = (example.things or {}) | dict.fromkeys(things, side)
    return clause


def written(folder: str = "written") -> Iterator[Example]:
    """The invented lines of a folder's files."""
    for path in sorted((HERE / folder).glob("*.txt")):
        yield from lines_of(path)


def lines_of(path: Path) -> Iterator[Example]:
    source = matter = ""
    for line in filter(None, map(str.strip, path.read_text("utf-8").splitlines())):
        head, _, rest = line.partition(" ")
        if head == "#":
            source, matter = f"{path.stem}: {rest}", "other"
        elif head == "##":
            if (matter := rest) != "other":  # So that a code's name finds its texts
                yield Example(rest, [Clause((0, len(rest)), matter=(source, matter))])
        elif head == "-" or head.split(",")[0] in _OF_SENTENCES:
            yield Example(rest, parts=set(head.split(",")) - {"-"})
        else:
            yield _marked_up(line, None if matter == "other" else (source, matter))


def _marked_up(line: str, matter: tuple[str, str] | None) -> Example:
    example = Example("")
    for piece in line.split(" // "):
        code, _, marked = piece.partition(" ")
        example.text += " " if example.text else ""
        start, opened, found = len(example.text), {}, defaultdict(list)
        for part in re.split(r"([][{}])", marked):
            if part in ("[", "{"):
                opened[part] = len(example.text)
            elif part in ("]", "}"):
                found[part].append((opened["[" if part == "]" else "{"], len(example.text)))
            else:
                example.text += part
        clause = _add_clause(example, code, (start, len(example.text)), found["}"], found["]"])
        clause.matter = matter
    return example


def joined(examples: list[Example], count: int, rng: random.Random) -> Iterator[Example]:
    """Two clauses of one source as a sentence, so that each learns to keep to its own matter."""
    sources = defaultdict(list)
    for example in examples:
        if (
            len(example.clauses) == 1
            and example.things is not None
            and (matter := example.clauses[0].matter)
        ):
            sources[matter[0]].append(example)
    for source in rng.choices(list(sources.values()), k=count):
        first, second = rng.sample(source, 2)
        alike = first.clauses[0].classes == second.clauses[0].classes
        opening = first.text.rstrip(".") + rng.choice([" ", ", ", ", ", " - "])
        shift = len(opening)
        text = opening + rng.choice(["", "and " if alike else "but "])
        clause, things = second.clauses[0], second.things or {}
        gist = [(start + len(text), end + len(text)) for start, end in clause.gist or ()]
        moved = {(start + len(text), end + len(text)): s for (start, end), s in things.items()}
        text += second.text
        clauses = [first.clauses[0], replace(clause, span=(shift, len(text)), gist=gist)]
        yield Example(text, clauses, (first.things or {}) | moved)


def terse(examples: list[Example], count: int, rng: random.Random) -> Iterator[Example]:
    """Verdicts of two words, in which only the noun tells "Great battery" from "Great app"."""
    uses: Counter[str] = Counter()
    general: Counter[str] = Counter()
    for example in (e for e in examples if len(e.clauses) == 1):
        for thing in (example.text[start:end].lower() for start, end in example.things or ()):
            uses[thing] += 1
            general[thing] += example.clauses[0].classes in (("good",), ("bad",))
    parts = [t for t in uses if not general[t] for _ in range(min(uses[t] - 1, 6))]
    parts += [t for t in uses if 0 < general[t] < 0.1 * uses[t] for _ in range(6)]
    wholes = [t for t in uses if general[t] > 0.4 * uses[t] for _ in range(min(general[t], 6))]
    for _ in range(count):
        (part, whole), frames = rng.choice(list(_TERSE.items()))
        opening, stop = rng.choice(frames.split(",")), rng.choice(["", ".", ".", "!"])
        if rng.random() < 0.75:
            yield _marked_up(f"{part} {opening} {{[{rng.choice(parts)}]}}{stop}", None)
        else:
            yield _marked_up(f"{whole} {opening} [{rng.choice(wholes)}]{stop}", None)
