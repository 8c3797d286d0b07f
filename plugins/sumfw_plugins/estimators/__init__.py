"""Estimators: a score for each sentence."""

ESTIMATORS = {
    "focus": f"{__name__}.focus:Focus",
    "bm25": f"{__name__}.bm25:Bm25",
    "spqas": f"{__name__}.spqas:Spqas",
    "vaes-a": f"{__name__}.vaes:VaesA",
    "vaes-zero": f"{__name__}.vaes:VaesZero",
    "lexrank": f"{__name__}.lexrank:LexRank",
    "maqas": f"{__name__}.maqas:Maqas",
    "dsdr": f"{__name__}.dsdr:Dsdr",
    "mds-sparse": f"{__name__}.mds_sparse:MdsSparse",
    "ra-mds": f"{__name__}.ra_mds:RaMds",
    "abs-phrase": f"{__name__}.abs_phrase:AbsPhrase",
    "manifold": f"{__name__}.manifold:Manifold",
    "luhn": f"{__name__}.luhn:Luhn",
    "edmundson": f"{__name__}.edmundson:Edmundson",
    "lsa": f"{__name__}.lsa:LatentLength",
    "kl-sum": f"{__name__}.kl_sum:KlSum",
    "textrank": f"{__name__}.textrank:TextRank",
    "lead": f"{__name__}.baselines:Lead",
    "random": f"{__name__}.baselines:Random",
    "best-answer": f"{__name__}.baselines:BestAnswer",
}
