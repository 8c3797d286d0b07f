"""From examples to tensors."""

import random
from collections import defaultdict
from collections.abc import Sequence

import torch
from examples import PARTS, Clause, Example, Span
from network import AMOUNTS, CLASSES, UNKNOWN, WIDTH, WORDS, Batch, Matters
from teacher import MAX_TOKENS, Teacher
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

_SIZE = 32
# What a clause's vector is drawn towards, beside its own: so it tells its matter and not its story.
_GIST, _MATTER = 0.35, 0.5


class Batcher:
    def __init__(self, examples: Sequence[Example], teacher: Teacher) -> None:
        self._teacher = teacher
        members = defaultdict(list)
        texts = [example.text for example in examples]
        for example in examples:
            for clause in example.clauses:
                texts += [example.text[a:b] for a, b in (clause.span, *(clause.gist or ()))]
                if clause.matter:
                    members[clause.matter].append(example.text[slice(*clause.span)])
        teacher.read([*texts, *(name for _, name in members)])
        self._numbers = {matter: number for number, matter in enumerate(members)}
        sources = [source for source, _ in members]
        centres = torch.zeros(len(members), WIDTH)
        for row, ((_, name), own) in enumerate(members.items()):
            centres[row] = teacher[name] / 3 + sum(teacher[text] for text in own) / len(own)
        numbers = torch.tensor([sources.index(source) for source in sources], dtype=torch.long)
        self.matters = Matters(functional.normalize(centres, dim=1), numbers)

    def groups(self, examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
        """Batches of like length, in a random order."""
        lengths = map(len, self._teacher.tokenizer([e.text for e in examples]).input_ids)
        keys = [length + 2 * rng.random() for length in lengths]
        order = [examples[index] for index in sorted(range(len(keys)), key=keys.__getitem__)]
        groups = [order[first : first + _SIZE] for first in range(0, len(order), _SIZE)]
        return rng.sample(groups, len(groups))

    def batch(self, examples: Sequence[Example]) -> Batch:
        tokens = self._teacher.tokenizer(
            [example.text for example in examples],
            padding=True,
            truncation=True,
            max_length=MAX_TOKENS,
            return_offsets_mapping=True,
            return_tensors="pt",
        )
        words, units = [], []
        for row, example in enumerate(examples):
            offsets, mask = tokens.offset_mapping[row], tokens.attention_mask[row].bool()
            words.append(_words(example, offsets))
            alone = example.clauses[0] if len(example.clauses) == 1 else None
            units.append(self._unit(row, mask, example.text, alone, example))
            for clause in () if alone else example.clauses:
                if (inside := _inside(offsets, clause.span)).any():
                    text = example.text[slice(*clause.span)]
                    units.append(self._unit(row, inside, text, clause, example, whole=False))
        columns = map(torch.stack, zip(*units, strict=True))
        return Batch(tokens.input_ids, tokens.attention_mask, pad_sequence(words, True), *columns)

    def _unit(
        self,
        row: int,
        inside: Tensor,
        text: str,
        clause: Clause | None,
        example: Example,
        whole: bool = True,
    ) -> tuple[Tensor, ...]:
        clause = clause or Clause((0, 0))
        flags = torch.full((len(AMOUNTS) + len(PARTS),), UNKNOWN)
        if clause.amount is not None:
            flags[: len(AMOUNTS)] = torch.tensor([clause.amount == ">", clause.amount == "<"])
        if whole and example.parts is not None:
            flags[len(AMOUNTS) :] = torch.tensor([part in example.parts for part in PARTS])
        vector, matter = self._teacher[text], self._numbers.get(clause.matter, -1)
        for start, end in clause.gist or ():
            vector = vector + _GIST * self._teacher[example.text[start:end]]
        if matter >= 0:
            vector = vector + _MATTER * self.matters.vectors[matter]
        return (
            torch.tensor(row),
            inside / inside.sum(),
            torch.tensor([name in clause.classes for name in CLASSES]),
            flags,
            functional.normalize(vector, dim=0),
            torch.tensor(matter),
        )


def _inside(offsets: Tensor, span: Span) -> Tensor:
    """The mask of the tokens that overlap a span. Padding and the model's own marks are empty."""
    return (offsets[:, 1] > span[0]) & (offsets[:, 0] < span[1])


def _words(example: Example, offsets: Tensor) -> Tensor:
    truth = torch.full((len(offsets), len(WORDS)), UNKNOWN)
    thing, liked, gist = truth.T
    if example.things is not None:
        thing[offsets[:, 1] > 0] = 0
        for span, side in example.things.items():
            thing[_inside(offsets, span)] = 1
            liked[_inside(offsets, span)] = float(side == "positive") if side else UNKNOWN
    for clause in example.clauses:
        if clause.gist is not None:
            gist[_inside(offsets, clause.span)] = 0
            for span in clause.gist:
                gist[_inside(offsets, span)] = 1
    return truth
