"""Timed pieces of work. speed.py runs each in a process of its own: probes.py NAME ARGUMENT..."""

import json
import random
import statistics
import sys
import time
from pathlib import Path

import synthetic
from common import ROOT, sumy_ranking, topics_of

import sumfw
from sumfw.engine import pipeline
from sumfw.engine.request import Request
from sumfw.engine.system import build


def timed(work, repeats=1):
    """The median of the seconds that it takes."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def cluster(name):
    return next(topic for topic in topics_of("wikinews_large") if name in topic.id)


def ours(method):
    return sum(
        timed(lambda topic=topic: sumfw.summarize(topic, method=method), repeats=5)
        for topic in topics_of("wikinews_large")
    )


def classic(method):
    """Seconds for all of techsumbench: ours whole, and sumy's on sentences that are split."""
    topics = topics_of("techsumbench")
    corpora = [sumfw.Corpus(topic).sentences for topic in topics]
    sumfw.summarize(topics[0], method=method)
    sumy_ranking(corpora[0][:5], method)
    ours = timed(
        lambda: [sumfw.summarize(t, sentences=5, method=method) for t in topics], repeats=3
    )
    return ours, timed(lambda: [sumy_ranking(sentences, method) for sentences in corpora])


def passages():
    """Milliseconds a question of nq20 for `default` and `rag`, in turns."""
    topics = topics_of("nq20")

    def work(method):
        return timed(lambda: [sumfw.summarize(t, chars=1000, method=method) for t in topics])

    rounds = [(work("default"), work("rag")) for _ in range(3)]
    return [1000 * min(seconds) / len(topics) for seconds in zip(*rounds, strict=True)]


def peer(name):
    """On sentences that sumfw has split, though summa can only split them again."""
    import lexrank
    import summa.summarizer

    def pypi_lexrank(sentences):
        ranker = lexrank.LexRank([[s] for s in sentences], stopwords=lexrank.STOPWORDS["en"])
        return ranker.rank_sentences(sentences, threshold=0.1)

    rank = {
        "sumy": sumy_ranking,
        "lexrank": pypi_lexrank,
        "summa": lambda sentences: summa.summarizer.summarize("\n".join(sentences), words=250),
    }[name]
    corpora = [sumfw.Corpus(topic).sentences for topic in topics_of("wikinews_large")]
    rank(corpora[0][:10])
    return timed(lambda: [rank(sentences) for sentences in corpora])


def large(method, path):
    documents = json.loads(Path(path).read_text())
    sumfw.summarize("To load the plugins.", method=method)
    return timed(lambda: sumfw.summarize(documents, method=method))


def long(count):
    documents = synthetic.LAYOUTS["documents"](synthetic.sentences(int(count)))
    sumfw.summarize("To load the plugins.")
    return timed(lambda: sumfw.summarize(documents, ratio=0.3))


def rouge():
    rng = random.Random(0)
    sentences = sumfw.Corpus(cluster("stock")).sentences

    def text():
        return " ".join("\n".join(rng.sample(sentences, 30)).split(" ")[:250])

    topics = [sumfw.Topic(f"t{n}", [], references=[text() for _ in range(4)]) for n in range(50)]
    summaries = {topic.id: text() for topic in topics}
    return timed(lambda: sumfw.score(summaries, topics).render(), repeats=3)


def vaes_a(name):
    """As `--est vaes-a` runs it, once torch is loaded."""
    sumfw.summarize("To load torch.", estimator="vaes-a(steps=1)")
    system = build(Request(estimator="vaes-a"))
    corpus = pipeline.analyse(cluster(name), system.request)
    return timed(lambda: pipeline.estimate(corpus, system))


def stock_encoder(path):
    """The int8 MiniLM that the judge was made from, on a topic's sentences once they are split."""
    corpus = sumfw.Corpus(next(sumfw.read(path)))
    encoder = sumfw.component("representer", "minilm")
    encoder.check()
    return timed(lambda: encoder.represent(corpus, sumfw.Context(corpus, sumfw.Budget("words", 1))))


def vae_reference(name):
    sys.path.append(str(ROOT / "tests"))
    import torch

    from vae_reference import train

    counts = sumfw.Corpus(cluster(name)).counts(2).vectors
    x = torch.tensor(sumfw.vectors.unit_rows(counts).toarray(), dtype=torch.float32)
    train(x[:2], steps=1)
    return timed(lambda: train(x))


def selector(name):
    """The median and the longest time over the clusters, with analysis and parsing."""
    sumfw.summarize("To load the solver.", selector=name)
    seconds = [
        timed(lambda topic=topic: sumfw.summarize(topic, estimator="ra-mds", selector=name))
        for topic in topics_of("wikinews_large")
    ]
    return statistics.median(seconds), max(seconds)


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
