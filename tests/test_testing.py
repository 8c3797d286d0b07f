"""The built-ins pass the kit, and each of its checks fails on a component broken in that way."""

import dataclasses
import subprocess
import sys
from dataclasses import dataclass
from itertools import count

import numpy as np
import pytest
from scipy import sparse
from threadpoolctl import threadpool_limits

import sumfw
import sumfw.kit
from sumfw import Document, Preset, Representation, Saliency, Score, Selection, option
from sumfw.plugin import registry
from sumfw.plugin.kinds import KINDS, METHODS
from sumfw.testing import check
from sumfw.vectors import ranking
from support import needs

BUILT_INS = sorted(
    {
        entry.name
        for kind in KINDS
        for entry in registry.installed().entries(kind).values()
        if entry.package == "sumfw" and entry.name != "llm"  # Its own tests give it a server.
    }
)
NEEDS = {
    "doc2vec": ["gensim"],
    "spqas": ["gensim"],
    "vae": ["torch"],
    **dict.fromkeys(["vaes-a", "vaes-zero"], ("torch", "parser")),
    "multilingual": ["sentence_transformers"],
    **dict.fromkeys(["phrase-ilp", "ra-mds", "abs-phrase"], ("parser",)),
}
QUICK = {"doc2vec.epochs": 2, "mds-sparse.steps": 10} | {
    f"{name}.{key}": value
    for name in ("vae", "vaes-a", "vaes-zero")
    for key, value in {"steps": 2, "hidden": 8, "latent": 4}.items()
}


@pytest.mark.parametrize("name", BUILT_INS)
def test_a_built_in_passes(name):
    needs(*NEEDS.get(name, ()))
    if "torch" in NEEDS.get(name, ()):
        import torch  # noqa: F401 (The limit reaches only libraries that are loaded.)
    # On a busy machine, threads take far longer to meet than to do such small sums.
    with threadpool_limits(1):
        check(name, options=QUICK)


def made(kind, function=None, *, fields=(), frozen=True, doc="Made for a test.", **members):
    """A component class whose method is `function`, without `self`. Pickle finds it by name."""
    members |= {"__doc__": doc, METHODS[kind]: staticmethod(function or even)}
    name = f"Made{len(globals())}"
    globals()[name] = dataclasses.make_dataclass(name, fields, namespace=members, frozen=frozen)
    globals()[name].__module__ = __name__
    return globals()[name]


def even(corpus, *_, **fields):
    return Saliency(np.ones(len(corpus)), **fields)


def fails(plugin, message, **arguments):
    with pytest.raises(sumfw.PluginError, match=message):
        check(plugin, **arguments)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"doc": None}, "needs a docstring"),
        ({"frozen": False}, r"needs the decorator @dataclass\(frozen=True\)"),
        ({"fields": [("n", int, 1)]}, "the option n needs help"),
        ({"fields": [("n", tuple, ())]}, "the option n needs a default, and a type"),
        ({"fields": [("n", int, option(0, "N.", low=1))]}, "default of .* 1 or more, not 0"),
        ({"fields": [("n", str, option("", "N.", names="ranker"))]}, "unknown kind 'ranker'"),
        (
            {"fields": [("n", str, option("tfdif", "N.", names="representer"))]},
            "unknown representer 'tfdif'",
        ),
        ({"check": lambda self: 1 / 0}, "failed: ZeroDivisionError"),
    ],
)
def test_a_bad_declaration_fails(fault, message):
    fails(made("estimator", **fault), message)


def test_a_class_that_workers_cannot_import_fails():
    @dataclass(frozen=True)
    class Local:
        """Defined in a function."""

        estimate = staticmethod(even)

    fails(Local, "the estimator Local of .* cannot be pickled")


def scoring(function):
    return made("estimator", lambda c, r, x: Saliency(function(c, r)))


def unless(hard):
    """An estimator that returns NaN where `hard` holds for the corpus."""
    return scoring(lambda c, r: np.full(len(c), np.nan if hard(c) else 1))


def changing(change):
    return made("estimator", lambda c, r, x: (change(c, r), even(c))[1])


def refuse(*_):
    raise sumfw.UsageError("not this")


def with_fields(function):
    return made("estimator", lambda c, r, x: even(c, **function(len(c))))


ESTIMATORS = {
    "not a sumfw.Saliency": made("estimator", lambda c, r, x: np.ones(len(c))),
    "scores of shape": scoring(lambda c, r: np.ones((len(c), 1))),
    "NaN or infinity": scoring(lambda c, r: np.full(len(c), np.inf)),
    "negative scores, given .* negative cosines": scoring(lambda c, r: r.vectors.sum(axis=1)),
    "AttributeError.* dense vectors": scoring(lambda c, r: np.diff(r.vectors.indptr)),
    "sparse term vectors": scoring(lambda c, r: np.linalg.norm(r.vectors, axis=1)),
    "given texts with no query": scoring(lambda c, r: abs(r.vectors @ r.query)),
    "given a query that shares no word": unless(
        lambda c: c.topic.query and not c.counts().query.any()
    ),
    "given one sentence": unless(lambda c: len(c) == 1),
    "given only stop words": unless(lambda c: not c.counts().vectors.nnz),
    "given sentences with no word in common": unless(
        lambda c: len(c) > 1 and c.counts().vectors.sum(axis=0).max(initial=0) == 1
    ),
    "given a repeated sentence": unless(lambda c: len(set(c.sentences)) < len(c)),
    "given an empty document": unless(lambda c: len(set(c.document)) < len(c.topic.documents)),
    "UnicodeEncodeError": changing(lambda c, r: "".join(c.sentences).encode("ascii")),
    "failed: not this, given": made("estimator", refuse),
    "an eligible mask of shape": with_fields(lambda n: {"eligible": [0]}),
    "occurrences of shape": with_fields(
        lambda n: {"concepts": sumfw.Concepts(["a"], sparse.eye_array(n), np.ones(1))}
    ),
    "aspect weights of shape": with_fields(
        lambda n: {"aspects": sumfw.Aspects(["a"], np.ones((2, 2)))}
    ),
    "details that are not JSON": with_fields(lambda n: {"details": {"loss": np.ones(2)}}),
    "two results": scoring(lambda c, r: np.random.default_rng().random(len(c))),
    "printed to stdout": changing(lambda c, r: print("working")),
    "changed the corpus": changing(lambda c, r: c.counts().vectors.data.fill(2)),
    "changed the corpus, which": changing(lambda c, r: c.sentences.sort()),
    "changed the representation": changing(lambda c, r: r.vectors.data.fill(2)),
}


@pytest.mark.parametrize(("message", "estimator"), ESTIMATORS.items(), ids=ESTIMATORS)
def test_a_broken_estimator_fails(message, estimator):
    fails(estimator, message)


@dataclass(frozen=True)
class Remembering:
    """Keeps the size of the first topic."""

    def estimate(self, corpus, representation, context):
        return Saliency(np.full(len(corpus), vars(self).setdefault("size", len(corpus))))


def test_a_component_that_remembers_an_earlier_topic_fails():
    fails(Remembering(), "two results")


def representing(function):
    return made("representer", lambda c, x: Representation(*function(np.ones((len(c), 2)))))


REPRESENTERS = {
    "vectors of shape": representing(lambda rows: [rows.T]),
    "vectors with NaN": representing(lambda rows: [sparse.csr_array(rows * np.nan)]),
    "a query vector of shape": representing(lambda rows: [rows, np.ones(3)]),
    "comment vectors of shape": representing(lambda rows: [rows, None, rows]),
    "1 term names for 2 columns": representing(lambda rows: [rows, None, None, ["a"]]),
}


@pytest.mark.parametrize(("message", "representer"), REPRESENTERS.items(), ids=REPRESENTERS)
def test_a_broken_representer_fails(message, representer):
    fails(representer, message)


def selecting(*, mask=True, cost=None, key=str.lower, wanted=lambda score: True, finish=list):
    """A selector that is sound with the defaults. Each argument breaks one of its rules."""

    def select(corpus, representation, saliency, context):
        chosen, left = {}, context.budget.capacity
        for index in ranking(saliency.scores):
            text = corpus.sentences[index]
            price = (cost or context.budget.cost)(text)
            allowed = not mask or saliency.eligible is None or saliency.eligible[index]
            if allowed and price <= left and wanted(saliency.scores[index]):
                chosen.setdefault(key(text), index)
                left -= price
        return Selection(finish(chosen.values()))

    return made("selector", select)


def zero_scores(corpus, representation, saliency, context):
    selection = selecting().select(corpus, representation, saliency, context)
    saliency.scores[:] = 0
    return selection


SELECTORS = {
    r"over the budget of \d+ words": selecting(cost=lambda text: 1),
    r"over the budget of \d+ chars": selecting(cost=lambda text: len(text.split())),
    "the same sentence twice, given a repeated sentence": selecting(key=lambda text: object()),
    "not eligible": selecting(mask=False),
    "chose nothing, though a sentence fits, .* all 0": selecting(wanted=lambda score: score > 0),
    "outside the corpus": selecting(finish=lambda units: [-1]),
    "neither a sentence's index nor phrases": selecting(finish=lambda units: [1.0]),
    "changed the saliency": made("selector", zero_scores),
}


@pytest.mark.parametrize(("message", "selector"), SELECTORS.items(), ids=SELECTORS)
def test_a_broken_selector_fails(message, selector):
    fails(selector, message)


def test_a_selector_that_forgets_budgets_in_sentences_fails():
    def select(corpus, representation, saliency, context):
        sound = selecting(cost=(lambda text: 0) if context.budget.unit == "sentences" else None)
        return sound.select(corpus, representation, saliency, context)

    fails(made("selector", select), "over the budget of 2 sentences")


def whole(source):
    yield Document(source.id, source.text())


NUMBERS = count()
READERS = {
    "yielded str, not a Document": made("reader", lambda source: [source.text()]),
    "UnicodeDecodeError.* binary data": made(
        "reader", lambda s: [Document("d", s.data().decode())]
    ),
    "TypeError.* JSON of another shape": made("reader", lambda source: source.json()["posts"]),
    "IndexError.* white space": made(
        "reader", whole, recognizes=lambda self, source: source.head().split()[0] == "BEGIN"
    ),
    "recognized what is not its format": made("reader", whole, recognizes=lambda *_: True),
    "its extensions must be like": made("reader", whole, extensions=("LOG",)),
    "two results": made("reader", lambda source: [Document(f"d{next(NUMBERS)}", "Text.")]),
}


@pytest.mark.parametrize(("message", "reader"), READERS.items(), ids=READERS)
def test_a_broken_reader_fails(message, reader):
    fails(reader, message)


@pytest.mark.parametrize(
    ("reader", "message"),
    [
        (made("reader", lambda source: [], extensions=(".log",)), "yielded nothing"),
        (made("reader", whole, extensions=(".txt",)), "would not be chosen"),
        (made("reader", lambda s: [sumfw.InputError("bad row")]), "bad row, given .*app.log"),
        ("pdf", "the reader pdf of sumfw failed: .*app.log"),
    ],
)
def test_a_reader_that_does_not_read_its_sample_fails(tmp_path, reader, message):
    (sample := tmp_path / "app.log").write_text("The disk is full.")
    check(reader)
    fails(reader, message, samples=[sample])


METRICS = {
    "not a dict of sumfw.Score": lambda summary, references: 0.5,
    "scores of shape": lambda summary, references: {"m": 0.5},
    "scores above 1": lambda summary, references: {"m": Score(50, 50, 50)},
    "an empty summary": lambda summary, references: {"m": Score(1 / len(summary), 0, 0)},
    "other measures": lambda summary, references: {f"m{len(references)}": Score(0, 0, 0)},
    "changed the references": lambda summary, references: references.pop() and {"m": (0, 0, 0)},
}


@pytest.mark.parametrize(("message", "function"), METRICS.items(), ids=METRICS)
def test_a_broken_metric_fails(message, function):
    fails(made("metric", function), message)


@pytest.mark.parametrize(
    ("preset", "message"),
    [
        (Preset("tf", "lead", "greedy"), "needs a line of help"),
        (Preset("tf", "leed", "greedy", "Help."), "unknown estimator 'leed'"),
        (Preset("tf(ngrams=9)", "lead", "greedy", "Help."), "tf.ngrams must be"),
        (Preset("tf", "lead", "greedy", "Help.", {"mmr.weight": 1}), "mmr is not part of this run"),
    ],
)
def test_a_broken_preset_fails(preset, message):
    fails(preset, message)


def test_a_preset_fails_with_its_stage(monkeypatch):
    entry = registry.Entry("estimator", "frail", unless(lambda c: len(c) == 1), "other")
    monkeypatch.setitem(registry.installed().entries("estimator"), "frail", entry)
    fails(
        Preset("tf", "frail", "greedy", "Help."),
        "the preset .* failed: the estimator frail of other .* given one sentence",
    )


@dataclass(frozen=True)
class Shifted:
    """Sound, unless the shift is negative. It draws at random, from the seed."""

    shift: float = option(0.0, "Added to each score.")

    def estimate(self, corpus, representation, context):
        return Saliency(np.random.default_rng(context.seed).random(len(corpus)) + self.shift)

    def score(self):
        """A helper, which does not make this a metric."""


def test_what_the_broken_components_were_made_from_passes():
    for plugin in (
        made("estimator"),
        representing(lambda rows: [rows]),
        selecting(),
        made("reader", whole),
        made("metric", lambda summary, references: {"m": Score(0, 0, 0)}),
        Preset("tf", "lead", "greedy", "Help."),
        Shifted,
    ):
        assert check(plugin) is None


def test_options_come_from_the_instance_or_the_call():
    fails(Shifted(shift=-1), "negative scores")
    fails(Shifted, "negative scores", options={"Shifted.shift": -1})
    check(Shifted(shift=-1), options={"Shifted.shift": 1})


def test_a_missing_dependency_is_a_usage_error_with_its_install_command():
    needy = made("estimator", check=lambda _: sumfw.require("no_such_library", install="big>=2"))
    with pytest.raises(sumfw.UsageError, match="pip install 'big>=2'"):
        check(needy)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lexrnak"], "Did you mean lexrank?"),
        (["lexrank(jump=7)"], "lexrank.jump must be"),
        (["lead", "--set", "leed.n=1"], "unknown component 'leed'"),
        (["lead", "--sample", __file__], "samples are files for one reader"),
        (["text", "--sample", "gone.txt"], "gone.txt is not a file"),
    ],
)
def test_a_bad_request_is_a_usage_error_and_not_a_skip(cli, arguments, message):
    outcome = cli("plugins", "check", *arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err


def test_what_is_no_component_is_refused():
    with pytest.raises(sumfw.UsageError, match="none of the methods represent"):
        check(object())


def test_the_kit_is_loaded_only_on_request_and_needs_no_pytest():
    code = (
        "import sys; sys.modules['pytest'] = None\n"  # numpy imports it where it is installed.
        "import sumfw, sumfw.cli; before = 'sumfw.testing' in sys.modules\n"
        "import sumfw.testing; sumfw.testing.check('lead'); print(before, sumfw.testing.__all__)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed == "False ['check']\n"


def plain(result, style):
    return sumfw.kit.printable(str(result)) or "Nothing."


def refuse(*_):
    raise sumfw.UsageError("not in this style")


BROKEN_WRITERS = {
    "returned list, not a string": lambda result, style: ["Text."],
    "wrote nothing": lambda result, style: " \n",
    "passed on a control character": lambda result, style: (
        f"{result.id}: {result.topic.documents[0].text}"
    ),
    "failed: not in this style": refuse,
    "ZeroDivisionError.*, explained": lambda result, style: str(1 / (not style.explain)),
    "printed to stdout": lambda result, style: print("Writing.") or "Text.",
    "gave two results": lambda result, style, numbers=count(): str(next(numbers)),  # noqa: B008
}


@pytest.mark.parametrize("fault", BROKEN_WRITERS)
def test_a_broken_writer_fails(fault):
    fails(made("writer", BROKEN_WRITERS[fault]), fault)


def test_a_sound_writer_passes_and_may_refuse_a_style():
    assert check(made("writer", plain)) is None
    assert check(made("writer", lambda r, s: refuse() if s.explain else plain(r, s))) is None


BROKEN_LANGUAGES = {
    "stop_words that are not a list of strings": {"stop_words": "the"},
    "dangling that are not a list of strings": {"dangling": [7]},
    "own that are not a list of strings": {"cues": {"own": "so"}},
    "the stop word 'The', which is not in lower case": {"stop_words": ["The"]},
    "among its negations that matches any text": {"negations": ["(no)?"]},
    "among its own that is no pattern": {"cues": {"own": ["(so"]}},
    "a stemmer that failed": {"stemmer": "elvish"},
    "does not give one string for each word": {"stemmer": "".join},
    "cannot be pickled": {"stemmer": lambda words: words},
}


@pytest.mark.parametrize("fault", BROKEN_LANGUAGES)
def test_a_broken_language_fails(fault):
    fails(sumfw.Language("invented", **BROKEN_LANGUAGES[fault]), fault)


def test_a_sound_language_passes():
    assert check(sumfw.Language("invented", ["the"], "english", negations=["no"])) is None
