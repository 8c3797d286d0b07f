"""How briefs and trimmed passages are scored on the labelled data sets, by sumfw's public names."""

import json
import re
from statistics import mean

import Stemmer
from common import DATA

import sumfw

FIELDS = ("id", "text", "title", "date", "author", "rating")
stem = Stemmer.Stemmer("english").stemWords


def records_of(name):
    """A data set's topics as its file holds them, with their labels."""
    with (DATA / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def words(text):
    return re.findall(r"\w+", text.lower())


def unlabelled(topic):
    documents = [sumfw.Document(**{k: d[k] for k in FIELDS if k in d}) for d in topic["documents"]]
    return sumfw.Topic(topic["id"], documents, topic.get("query"), language=topic.get("language"))


def points_of(topic, section, **arguments):
    result = sumfw.brief(topic, sections=[section], **arguments).to_dict()
    return [point for s in result["sections"] if s["name"] == section for point in s["points"]]


def means(figures):
    return {name: mean(values) for name, values in figures.items()}
