"""Which subjects name the same entity, and so can share their predicates (Bing et al. 2015)."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sumfw_plugins.selectors.exact.parts import Part, Role
from sumfw_plugins.selectors.phrases.guards import SUBJECTS

# A predicate with one of these needs its own source, neighbours or date.
_TIED = re.compile(
    r"[;:]|\b(?:according|this|th[eo]se|such|same|they|them|their|today|yesterday|tomorrow|now)\b"
    r"|\b(?:last|next) (?:week|month|year)\b|, [\"“]"
)
_NAMED = frozenset(("PERSON", "ORG", "GPE"))


def merged(parts: Sequence[Part], docs: dict[int, Any]) -> list[Part]:
    """The parts, with those of sentences about one named entity in one group."""
    by_sentence: dict[int, list[Part]] = defaultdict(list)
    for part in parts:
        by_sentence[part.sentence].append(part)
    names = {index: _name(own, docs[index]) for index, own in by_sentence.items()}
    people = {e.text for doc in docs.values() for e in doc.ents if e.label_ == "PERSON"}
    groups = {index: _full_name(name, people) for index, name in names.items() if name}
    return [replace(part, group=groups.get(part.sentence, part.group)) for part in parts]


def _name(parts: Sequence[Part], doc: Any) -> str | None:
    """The entity that is all of the subject but for titles, if its predicate can be moved."""
    if parts[0].role is not Role.SUBJECT or len(parts[0].spans) > 1:
        return None
    subject = doc.char_span(*parts[0].spans[0])
    entity = next((e for e in doc.ents if e.end == subject.end and e.label_ in _NAMED), None)
    bare = subject.root.dep_ in SUBJECTS and subject.root == subject[-1]
    title = ("PROPN", "NOUN", "ADJ") if entity and entity.label_ == "PERSON" else ("PROPN",)
    titled = all(t.pos_ in title or t.lower_ in ("the", "-") for t in subject)
    if entity is None or not (bare and titled) or any(_TIED.search(part.text) for part in parts):
        return None
    return str(entity.text if entity.label_ == "PERSON" else subject.text).removeprefix("The ")


def _full_name(name: str, people: set[str]) -> str:
    """A surname stands for a full name if only one person has it."""
    bearers = [person for person in people if person.endswith(f" {name}")]
    return bearers[0] if len(bearers) == 1 else name
