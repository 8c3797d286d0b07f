"""Print sentences of `phrase-ilp` beside their sources, to be read for grammar and meaning.

    python tests/benchmarks/read_phrases.py FOLD... [--merged] [--method METHOD]...

A source sentence belongs to one fold, by its checksum. So rules that were mended on one fold can
be judged on another. docs/compression.md reports three samples of all six folds: 30 lines, by
checksum, of those that the default methods give; the further lines of --method
"tfidf(ngrams=1)+lexrank+phrase-ilp" and of the same with manifold; and all of --merged.
"""

import argparse
from zlib import crc32

from common import topics_of

import sumfw

FOLDS = 6
METHODS = ["tfidf(ngrams=1)+focus+phrase-ilp", "ra-mds", "abs-phrase"]
PLAIN = [(method, {"words": 250}) for method in METHODS]
# Merging is rare under a budget of words. Under one of sentences, a second predicate is free.
MERGING = [("abs-phrase", {"words": 250})] + [
    (f"tfidf(ngrams=1)+{estimator}+phrase-ilp", {"sentences": 20})
    for estimator in ("focus", "ra-mds", "abs-phrase", "lexrank", "lead", "manifold", "random")
]


def sources_of(sentence, summary):
    """The input's sentences that hold the phrases of this one."""
    texts = {document.id: document.text for document in summary.topic.documents}
    found = (
        " ".join(texts[whole.document][whole.start : whole.end].split())
        for span in sentence.spans
        for whole, _ in summary.candidates
        if whole.document == span.document and whole.start <= span.start < whole.end
    )
    return tuple(dict.fromkeys(found))


def pool(runs, merged):
    """Every distinct line of the summaries, by its sources."""
    lines = {}
    for topic in [*topics_of("multiling"), *topics_of("wikinews_large")]:
        for method, budget in runs:
            options = {"phrase-ilp.merge": merged}
            summary = sumfw.summarize(topic, method=method, options=options, **budget)
            for sentence in summary.sentences:
                sources = sources_of(sentence, summary)
                if (len(sources) > 1) == merged:
                    lines.setdefault(sources, sentence.text)
    return lines


def checksum(sources):
    return crc32("\n".join(sorted(sources)).encode())


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folds", nargs="+", type=int, choices=range(FOLDS))
    parser.add_argument("--merged", action="store_true", help="only lines with several sources")
    parser.add_argument("--method", action="append", help="only sources that this method adds")
    arguments = parser.parse_args()
    lines = pool(MERGING if arguments.merged else PLAIN, arguments.merged)
    if arguments.method:
        more = pool([(method, {"words": 250}) for method in arguments.method], arguments.merged)
        lines = {sources: text for sources, text in more.items() if sources not in lines}
    fold = sorted((s for s in lines if checksum(s) % FOLDS in arguments.folds), key=checksum)
    sample = fold[:30]
    for number, sources in enumerate(sample, 1):
        print(f"{number:2}. {lines[sources]}")
        for source in sources:
            print("    (whole)" if source == lines[sources] else f"    < {source}")
    changed = sum((lines[sources],) != sources for sources in lines)
    in_sample = sum((lines[sources],) != sources for sources in sample)
    print(f"\nchanged: {in_sample} of {len(sample)} here, {changed} of {len(lines)} in all folds")


if __name__ == "__main__":
    main()
