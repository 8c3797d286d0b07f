"""Timed pieces of work. speed.py runs each in a process of its own: probes.py NAME ARGUMENT..."""

import json
import statistics
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path

import synthetic
from common import sumy_ranking, topics_of

import sumfw


def timed(work, repeats=1):
    """The median of the seconds that it takes."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def peers():
    """Each system's seconds. They take turns on each topic, as the machine's speed drifts."""
    import lexrank
    import summa.summarizer

    def pypi_lexrank(sentences):
        ranker = lexrank.LexRank([[s] for s in sentences], stopwords=lexrank.STOPWORDS["en"])
        return ranker.rank_sentences(sentences, threshold=0.1)

    def summa_textrank(sentences):
        return summa.summarizer.summarize("\n".join(sentences), words=250)

    others = {
        "sumy LexRank": sumy_ranking,
        "`lexrank` package": pypi_lexrank,
        "`summa` package": summa_textrank,
    }
    topics, seconds = topics_of("wikinews_large"), Counter()
    for rank in others.values():
        rank(sumfw.Corpus(topics[0]).sentences[:10])
    for topic in topics:
        for method in ("default", "lexrank"):
            work = partial(sumfw.summarize, topic, method=method)
            seconds[f"sumfw `{method}`"] += timed(work, repeats=9)
        for name, rank in others.items():
            seconds[name] += timed(partial(rank, sumfw.Corpus(topic).sentences))
    return seconds


def large(method, path):
    documents = json.loads(Path(path).read_text())
    sumfw.summarize("To load the plugins.", method=method)
    return timed(lambda: sumfw.summarize(documents, method=method))


def long(count):
    documents = synthetic.LAYOUTS["documents"](synthetic.syndicated(int(count)))
    sumfw.summarize("To load the plugins.")
    return timed(lambda: sumfw.summarize(documents, ratio=0.5))


def stock_encoder(path):
    """The int8 MiniLM that the judge was made from, on a topic's sentences once they are split."""
    corpus = sumfw.Corpus(next(sumfw.read(path)))
    encoder = sumfw.component("representer", "minilm")
    encoder.check()
    return timed(lambda: encoder.represent(corpus, sumfw.Context(corpus, sumfw.Budget("words", 1))))


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
