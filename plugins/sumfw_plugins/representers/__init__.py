"""Representers: sentences as vectors."""

from sumfw_plugins.representers.doc2vec import Doc2Vec
from sumfw_plugins.representers.lsa import Lsa
from sumfw_plugins.representers.minilm import MiniLm
from sumfw_plugins.representers.multilingual import Multilingual
from sumfw_plugins.representers.small import Small
from sumfw_plugins.representers.terms import Tf, Tfidf
from sumfw_plugins.representers.vae import Vae

REPRESENTERS: dict[str, type] = {
    "tf": Tf,
    "tfidf": Tfidf,
    "lsa": Lsa,
    "doc2vec": Doc2Vec,
    "vae": Vae,
    "small": Small,
    "minilm": MiniLm,
    "multilingual": Multilingual,
}
