"""Representers: sentences as vectors."""

REPRESENTERS = {
    "tf": f"{__name__}.terms:Tf",
    "tfidf": f"{__name__}.terms:Tfidf",
    "lsa": f"{__name__}.lsa:Lsa",
    "doc2vec": f"{__name__}.doc2vec:Doc2Vec",
    "vae": f"{__name__}.vae:Vae",
    "small": f"{__name__}.small:Small",
    "minilm": f"{__name__}.minilm:MiniLm",
    "multilingual": f"{__name__}.multilingual:Multilingual",
}
