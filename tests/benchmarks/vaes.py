"""What the two departures from Li et al. 2017 are worth, and how many aspects the gates give."""

from dataclasses import dataclass
from statistics import mean

from common import BUDGETS, table, topics_of

import sumfw

# Each topic is trained on once, however its scores are then used.
SCORES = {}
MOST_TOPICS = 100
ESTIMATORS = {
    "vaes-a": ("tf(ngrams=1)", "vaes-a(entities=true)"),
    "vaes-zero": ("tf(ngrams=1)", "vaes-zero(entities=true)"),
    "ra-mds": ("tf", "ra-mds"),
}


@dataclass(frozen=True)
class Shortened:
    """An estimator's scores, divided as `length_power` divides them."""

    estimator: str = ""
    power: float = 0.0

    def estimate(self, corpus, representation, context):
        key = self.estimator, corpus.topic.id, tuple(corpus.lengths.tolist())
        if key not in SCORES:
            estimator = context.component("estimator", self.estimator)
            SCORES[key] = estimator.estimate(corpus, representation, context).scores
        return sumfw.Saliency(SCORES[key] / corpus.lengths**self.power)


def pair(name):
    """The system with neither departure, and with both."""
    representer, estimator = ESTIMATORS[name]
    return {
        f"`{name}`, neither": (representer, Shortened(estimator), "phrase-ilp"),
        f"`{name}`, both": (representer, Shortened(estimator, 0.5), "phrase-ilp(adjacent=true)"),
    }


def figures(methods, sets, **request):
    """For each method, its ROUGE-2 on each set."""
    results = [
        sumfw.evaluate(topics_of(name)[:MOST_TOPICS], methods, **BUDGETS.get(name, {}), **request)
        for name in sets
    ]
    return {m: [result.systems[m]["rouge-2"]["f"] for result in results] for m in methods}


def spelled(values):
    return [f"{value:.3f}".removeprefix("0") for value in values]


def departures():
    found = figures({label: m for name in ESTIMATORS for label, m in pair(name).items()}, BUDGETS)
    rows = [[label, *spelled([*values, mean(values)])] for label, values in found.items()]
    return table(["System", *BUDGETS, "Mean"], rows)


def under_rules():
    sets, rows = ["neus", "multiling"], []
    for rules in (True, False):
        found = figures(pair("vaes-a"), sets, rules=rules)
        rows += [[label, "on" if rules else "off", *spelled(v)] for label, v in found.items()]
    return table(["System", "Reading rules", *sets], rows)


def aspects():
    found = [sumfw.keywords(t, estimator="vaes-a(gates=true)") for t in topics_of("wikinews_large")]
    count = mean(len(keywords.aspects) for keywords in found)
    return f"With gates, a topic of wikinews_large has {count:.1f} distinct aspects on average."
