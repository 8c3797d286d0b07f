"""Whole systems by name."""

from sumfw import Preset

_UNIGRAMS, _COUNTS = "tfidf(ngrams=1)", "tf(ngrams=1)"
_LI, _PHRASES = "entities=true,length_power=0.5", "phrase-ilp(adjacent=true)"

PRESETS = {
    "default": Preset(_UNIGRAMS, "focus", "coverage", "Fast and strong on all kinds of text."),
    # No cross-encoder: what it gains does not pay for a second model.
    "semantic": Preset(
        "minilm", "focus(power=2,floor=0.05)", "coverage", "The default, with a sentence encoder."
    ),
    "rag": Preset(
        _UNIGRAMS, "bm25", "passages", "What a language model needs to answer the query."
    ),
    "rag-semantic": Preset(
        "small(titles=true)", "bm25(meaning=1.5)", "passages", "`rag`, with a sentence encoder."
    ),
    "spqas": Preset("tf", "spqas(relevance=doc2vec)", "greedy", "Sparse coding (Ren 2016)."),
    "vaes-a": Preset(_COUNTS, f"vaes-a({_LI})", _PHRASES, "VAEs with aspects (Li 2017)."),
    "vaes-zero": Preset(_COUNTS, f"vaes-zero({_LI})", _PHRASES, "A plain VAE (Li 2017)."),
    "lexrank": Preset(_UNIGRAMS, "lexrank", "greedy", "Graph centrality (Erkan and Radev 2004)."),
    "maqas": Preset(
        _UNIGRAMS, "maqas", "concept-ilp", "Answer metadata (Tomasoni and Huang 2010)."
    ),
    "dsdr": Preset(_UNIGRAMS, "dsdr", "greedy", "Data reconstruction (He 2012)."),
    "mds-sparse": Preset(_UNIGRAMS, "mds-sparse", "greedy", "Two-level sparsity (Liu 2015)."),
    "ra-mds": Preset("tf", "ra-mds", "phrase-ilp", "Sparse coding with reader comments (Li 2015)."),
    "abs-phrase": Preset(
        _UNIGRAMS,
        "abs-phrase",
        "phrase-ilp(merge=true,salience=concepts)",
        "Merged phrases (Bing 2015).",
    ),
    "pkutm": Preset(_UNIGRAMS, "manifold", "mmr", "Manifold ranking (PKUTM, without Wikipedia)."),
    "luhn": Preset(_COUNTS, "luhn", "greedy", "Clusters of frequent words (Luhn 1958)."),
    "edmundson": Preset(_COUNTS, "edmundson", "greedy", "Cue words and location (Edmundson 1969)."),
    "lsa": Preset(_COUNTS, "lsa", "greedy", "Latent themes (Steinberger and Ježek 2004)."),
    "kl-sum": Preset(_COUNTS, "kl-sum", "greedy", "The topic's word distribution (Haghighi 2009)."),
    "textrank": Preset(_COUNTS, "textrank", "greedy", "Word overlap (Mihalcea and Tarau 2004)."),
    "lead": Preset(_UNIGRAMS, "lead", "greedy", "Baseline: the oldest document's first sentences."),
    "random": Preset(_UNIGRAMS, "random", "greedy", "Baseline: sentences drawn at random."),
    "best-answer": Preset(
        _UNIGRAMS, "best-answer", "greedy(min_words=0,similarity=1)", "Baseline: the best answer."
    ),
}
