"""What the benchmark scripts share: the data sets, sumy, and writing figures into the docs."""

import os
import platform
import re
from pathlib import Path

import sumfw

ROOT = Path(__file__).resolve().parents[2]
DATA = Path(os.environ.get("SUMFW_DATA") or ROOT.parent / "shared" / "data")
BUDGETS = {
    "techsumbench": {"sentences": 5},
    "mediqa": {"words": 200},
    "fewsum_yelp": {"words": 50},
    "opinosis": {"words": 25},
    "multiling": {"words": 250},
}


def topics_of(name):
    return list(sumfw.read(DATA / f"{name}.jsonl"))


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def publish(page, marker, text):
    """Replace what stands between a pair of marker comments in a page of the docs."""
    print(f"{text}\n", flush=True)
    path = ROOT / "docs" / page
    pattern = re.compile(rf"(?<=<!-- {marker} -->\n).*?(?=<!-- /{marker} -->)", re.DOTALL)
    updated, found = pattern.subn(lambda _: text + "\n", path.read_text(encoding="utf-8"))
    if not found:
        raise SystemExit(f"{path} has no marker {marker}")
    path.write_text(updated, encoding="utf-8")


def hardware():
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    cpu = model[1] if model else platform.processor()
    return (
        f"{os.cpu_count()} cores of {cpu}, {platform.system()}, Python {platform.python_version()}"
    )


class Words:
    """sumy's tokenizer needs NLTK's data; this one splits words as simply."""

    language = "english"

    def to_words(self, sentence):
        return tuple(re.findall(r"[^\W\d_](?:[^\W\d_]|['-])*", sentence))


def sumy_ranking(sentences):
    """The sentences' indices in the order of sumy's LexRank, with its stemmer and stop words."""
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.nlp.stemmers import Stemmer
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    document = ObjectDocumentModel([Paragraph([Sentence(text, Words()) for text in sentences])])
    order = []

    def keep_order(ranked):
        order.extend(info.order for info in ranked)
        return ranked

    summarizer(document, keep_order)
    return order
