"""Estimators: a score for each sentence."""

from sumfw_plugins.estimators.abs_phrase import AbsPhrase
from sumfw_plugins.estimators.baselines import BestAnswer, Lead, Random
from sumfw_plugins.estimators.bm25 import Bm25
from sumfw_plugins.estimators.dsdr import Dsdr
from sumfw_plugins.estimators.edmundson import Edmundson
from sumfw_plugins.estimators.focus import Focus
from sumfw_plugins.estimators.kl_sum import KlSum
from sumfw_plugins.estimators.lexrank import LexRank
from sumfw_plugins.estimators.lsa import LatentLength
from sumfw_plugins.estimators.luhn import Luhn
from sumfw_plugins.estimators.manifold import Manifold
from sumfw_plugins.estimators.maqas import Maqas
from sumfw_plugins.estimators.mds_sparse import MdsSparse
from sumfw_plugins.estimators.ra_mds import RaMds
from sumfw_plugins.estimators.spqas import Spqas
from sumfw_plugins.estimators.textrank import TextRank
from sumfw_plugins.estimators.vaes import VaesA, VaesZero

ESTIMATORS: dict[str, type] = {
    "focus": Focus,
    "bm25": Bm25,
    "spqas": Spqas,
    "vaes-a": VaesA,
    "vaes-zero": VaesZero,
    "lexrank": LexRank,
    "maqas": Maqas,
    "dsdr": Dsdr,
    "mds-sparse": MdsSparse,
    "ra-mds": RaMds,
    "abs-phrase": AbsPhrase,
    "manifold": Manifold,
    "luhn": Luhn,
    "edmundson": Edmundson,
    "lsa": LatentLength,
    "kl-sum": KlSum,
    "textrank": TextRank,
    "lead": Lead,
    "random": Random,
    "best-answer": BestAnswer,
}
