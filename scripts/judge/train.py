"""Fits the judge `small`, and writes its file into the package.

    python scripts/judge/train.py DATA WORK

DATA is the folder of the data sets. WORK keeps checkpoints, from which a stopped run goes on.

DATA holds coded.jsonl, huliu.jsonl and ami.jsonl, and in train/ dmaste.jsonl, mams.jsonl,
issue_pool.jsonl and email_intent.jsonl. issues.py also needs train/issue_types.jsonl.

The embeddings and the two lowest layers stay frozen. A head scores each token, and a clause's
scores are the mean of its tokens'. A second loss holds each sentence's and clause's vector to the
original encoder's, drawn towards the words that name its matter. The first stage fits the public
labels, the second ours, and the third long real texts and hard cases.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

import examples
import torch
from batches import Batcher
from examples import Example
from export import export
from network import Network, losses
from teacher import Teacher

from sumfw_plugins import _small

_RATE, _HEAD_RATE = 1.5e-4, 1.5e-3
_WARM_UP = 0.05
_SAVE_EVERY = 200
_EPOCHS = 3
# In each of them: public sentences, joined clauses, and the share of the untagged sentences.
_RECALLED, _JOINED, _UNTAGGED = 4000, 1200, 0.4


def mixed(data: Path, public: list[Example]) -> list[list[Example]]:
    """The second stage's epochs: the model-labelled data, and some of the first stage's."""
    rng, written = random.Random(0), list(examples.written())
    names = "ambulance", "goods", "issues", "meetings", "mail"
    real = [example for name in names for example in examples.labelled(data, name)]
    tagged = [example for example in real if example.parts != set()]
    untagged = [example for example in real if example.parts == set()]
    return [
        [
            *written,
            *tagged,
            *rng.sample(untagged, int(_UNTAGGED * len(untagged))),
            *rng.sample(public, _RECALLED),
            *examples.joined(written, _JOINED, rng),
        ]
        for _ in range(_EPOCHS)
    ]


def real(data: Path) -> list[list[Example]]:
    """The third stage's: long real texts, hard cases, and some of the second stage's data."""
    rng, written = random.Random(0), list(examples.written())
    names = "long-reviews", "gadgets", "restaurants", "issue-titles"
    new = [example for name in names for example in examples.labelled(data, name)]
    shares = {"ambulance": 0.4, "goods": 0.4, "meetings": 0.5, "issues": 0.25, "mail": 0.15}
    others = [(examples.labelled(data, name), share) for name, share in shares.items()]
    others.append((written, 0.2))
    new += [*examples.written("written/late")] * 2
    new += examples.terse([*new, *(e for some, _ in others[:2] for e in some), *written], 900, rng)
    return [
        [*new, *(e for some, share in others for e in rng.sample(some, int(share * len(some))))]
        for _ in range(2)
    ]


def fit(
    network: Network,
    epochs: list[list[Example]],
    teacher: Teacher,
    checkpoint: Path,
    rate: float = 1.0,
) -> None:
    rng = random.Random(0)
    batcher = Batcher(list({id(e): e for epoch in epochs for e in epoch}.values()), teacher)
    groups = [group for epoch in epochs for group in batcher.groups(epoch, rng)]
    heads = [*network.hidden.parameters(), *network.scores.parameters()]
    body = [*network.encoder.parameters(), *network.projection.parameters()]
    optimizer = torch.optim.AdamW(
        [{"params": body, "lr": rate * _RATE}, {"params": heads, "lr": rate * _HEAD_RATE}],
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / len(groups) / _WARM_UP, 1 - step / len(groups))
    )
    parts = {"network": network, "optimizer": optimizer, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)
    network.train()
    sums: Counter[str] = Counter()
    for step in range(schedule.last_epoch + 1, len(groups) + 1):
        torch.manual_seed(step)
        found = losses(network, batcher.batch(groups[step - 1]), batcher.matters)
        sum(found.values()).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        sums.update({name: value.item() / _SAVE_EVERY for name, value in found.items()})
        if step % _SAVE_EVERY == 0 or step == len(groups):
            draft = checkpoint.with_suffix(".draft")
            torch.save({name: part.state_dict() for name, part in parts.items()}, draft)
            draft.replace(checkpoint)
            means = ", ".join(f"{name} {value:.3f}" for name, value in sums.items())
            print(f"{checkpoint.stem} {step}/{len(groups)}: {means}", flush=True)
            sums.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    network, teacher = Network(), Teacher(arguments.work / "teacher.pt")
    public = examples.public(arguments.data)
    fit(network, [public], teacher, arguments.work / "public.pt")
    fit(network, mixed(arguments.data, public), teacher, arguments.work / "mixed.pt")
    fit(network, real(arguments.data), teacher, arguments.work / "real.pt", rate=0.5)
    export(network, teacher.tokenizer.backend_tokenizer.to_str(), _small.FILE)


if __name__ == "__main__":
    main()
