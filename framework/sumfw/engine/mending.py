"""Holds any selector's choice to the reading rules, and changes it only where it breaks them."""

from collections.abc import Callable, Sequence

from sumfw.analysis.corpus import Corpus
from sumfw.analysis.rules import Rules
from sumfw.model.stages import Saliency, Selection
from sumfw.plugin.context import Context, rules_of
from sumfw.plugin.draft import Draft
from sumfw.plugin.lines import Unit, line_of, sentences_of
from sumfw.vectors import Array, ranking

# A line that stands in for another should say something.
_FEWEST_WORDS = 5


def mend(selection: Selection, corpus: Corpus, saliency: Saliency, context: Context) -> Selection:
    """Lines that break a rule give way to the best that do not. A line that leans gets its prop."""
    rules, units = rules_of(context), list(selection.units)
    match = rules.only_match
    vetted = all(isinstance(u, int) for u in units) and tuple(selection.units) in rules.kept
    if not rules.names or (vetted and not selection.ordered and match in (None, *units)):
        return selection
    mended = _Mended(corpus, saliency, context)
    if match is not None:
        mended.insist(next((u for u in units if match in sentences_of(u)), match))
    # Lines that stand as they are come first, so that no prop takes their room.
    whole = {unit for unit in units if isinstance(unit, int)}
    for unit in sorted(units, key=lambda unit: mended.lacks_prop(unit, whole)):
        mended.offer(unit, whole)
    if set(map(_key, mended.units)) == set(map(_key, units)) and not selection.ordered:
        return selection
    mended.fill(len(units))
    if not mended.units:  # Only a shortened line fits.
        return selection
    return Selection(_in_order(mended.units, selection.units, rules), selection.ordered)


class _Mended:
    def __init__(self, corpus: Corpus, saliency: Saliency, context: Context) -> None:
        self._corpus, self._saliency, self._budget = corpus, saliency, context.budget
        self._rules, self._draft = (
            rules_of(context),
            Draft(corpus, saliency, context, min_words=_FEWEST_WORDS),
        )
        self.units: list[Unit] = []

    def lacks_prop(self, unit: Unit, whole: set[int]) -> bool:
        rules = self._rules
        return isinstance(unit, int) and rules.leans(unit) and rules.props[unit] not in whole

    def insist(self, unit: Unit) -> None:
        """Take it with its prop if that can be, else alone."""
        if not (isinstance(unit, int) and self._add(unit)):
            self._assume(unit)

    def offer(self, unit: Unit, whole: set[int]) -> None:
        draft, rules = self._draft, self._rules
        if isinstance(unit, int):
            for index in _chain(unit, draft.leaning.item, rules.props, whole):
                if draft.sound[index]:
                    self._add(index)
            return
        indices = sentences_of(unit)
        leans = "antecedents" in rules.names and self._corpus.pack.leans(
            line_of(unit, self._corpus)
        )
        if (leans and draft.leaning[indices[0]]) or unit in self.units:
            return
        # Another part of a sentence that is already there is no repeat of it.
        new = [index for index in indices if index not in draft.chosen]
        barred = any(rules.downvoted[i] or rules.is_filler(i) or rules.outvoted(i) for i in indices)
        if not barred and not (new and all(map(draft.repeats, new))):
            self._assume(unit)

    def fill(self, count: int) -> None:
        """Up to this many lines, by falling score."""
        order = ranking(self._saliency.scores)
        for pool in self._draft.pools():
            for index in order[pool[order]].tolist():
                if len(self.units) >= count:
                    return
                self._add(index)

    def _add(self, index: int) -> bool:
        before = len(self._draft.chosen)
        taken = self._draft.add(index)
        self.units += self._draft.chosen[before:]
        return taken

    def _assume(self, unit: Unit) -> None:
        cost, eligible = self._budget.cost(line_of(unit, self._corpus)), self._saliency.eligible
        if cost <= self._draft.left and (eligible is None or eligible[sentences_of(unit)].all()):
            self._draft.assume(sentences_of(unit), cost)
            self.units.append(unit)


def _key(unit: Unit) -> object:
    return unit if isinstance(unit, int) else tuple(unit)


def _chain(index: int, leans: Callable[[int], bool], props: Array, present: set[int]) -> list[int]:
    """A sentence after its prop, and that one after its own, as far as they are present."""
    chain = [index]
    while leans(chain[-1]) and props.item(chain[-1]) in present:
        chain.append(props.item(chain[-1]))
    return chain[::-1]


def _in_order(units: list[Unit], wanted: Sequence[Unit], rules: Rules) -> list[Unit]:
    """In the selector's order and then the new ones, with each prop just above its line."""
    place = {_key(unit): number for number, unit in enumerate(wanted)}
    whole = {unit for unit in units if isinstance(unit, int)}
    runs: dict[object, list[Unit]] = {}
    for unit in sorted(units, key=sentences_of):
        if isinstance(unit, int):
            chain = _chain(unit, rules.leans, rules.props, whole)
            run = runs.setdefault(chain[0], [])
            run += [index for index in chain if index not in run]
        else:
            runs.setdefault(_key(unit), []).append(unit)
    ordered = sorted(
        runs.values(), key=lambda run: min(place.get(_key(u), len(place)) for u in run)
    )
    return [unit for run in ordered for unit in run]
