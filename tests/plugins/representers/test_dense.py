import os
import re
import socket
import subprocess
import sys
import zlib
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import sumfw
from sumfw.plugin.options import options_of
from sumfw.vectors import cosines, dense
from support import context_for, corpus_of, example, needs

THREAD = sumfw.Corpus(example("thread"))


def represent(name, corpus, **options):
    return sumfw.component("representer", name, **options).represent(corpus, context_for(corpus))


def run(*arguments, **environment):
    command = [sys.executable, "-m", "sumfw", "run", "--example", "thread", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_lsa_keeps_the_largest_singular_values():
    expected = np.linalg.svd(dense(THREAD.tfidf(2).vectors), compute_uv=False)[:3]
    found = np.linalg.norm(represent("lsa", THREAD, rank=3).vectors, axis=0)
    np.testing.assert_allclose(found, expected, rtol=0.01)


def test_lsa_at_full_rank_keeps_all_inner_products():
    ours, terms = represent("lsa", THREAD), THREAD.tfidf(2)
    assert ours.terms is None
    np.testing.assert_allclose(ours.vectors @ ours.query, terms.vectors @ terms.query, atol=1e-9)


def test_doc2vec_puts_the_query_near_its_own_theme():
    needs("gensim")
    rng = np.random.default_rng(0)
    themes = [[f"{stem}{n}" for n in range(40)] for stem in ("ferry", "school")]
    texts = [" ".join(rng.choice(themes[n % 2], 15)) for n in range(80)]
    vectors = represent("doc2vec", corpus_of(*texts, query=" ".join(themes[1][:15])))
    closeness = cosines(vectors.vectors, vectors.query)
    assert closeness[1::2].min() > closeness[::2].max()


@pytest.mark.parametrize("saved", [False, True], ids=["trained", "saved model"])
def test_doc2vec_gives_the_same_bytes_under_two_hash_seeds(saved, tmp_path):
    needs("gensim")
    from gensim.models.doc2vec import Doc2Vec, TaggedDocument

    arguments = ["--method", "spqas", "--explain"]
    if saved:
        texts = [TaggedDocument(s.lower().split(), [n]) for n, s in enumerate(THREAD.sentences)]
        Doc2Vec(texts, vector_size=8, min_count=1).save(str(tmp_path / "model"))
        arguments += ["--set", f"doc2vec.model={tmp_path / 'model'}"]
    first, second = (run(*arguments, PYTHONHASHSEED=seed) for seed in "12")
    assert first.returncode == 0, first.stderr
    assert first.stdout == second.stdout


@pytest.mark.parametrize("form", [{"dm": 0}, {"dm": 1}, {"dm": 1, "dm_concat": 1}], ids=str)
def test_a_saved_doc2vec_model_infers_what_gensim_does_from_one_start(form, tmp_path, monkeypatch):
    needs("gensim")
    from gensim.models import doc2vec
    from gensim.utils import simple_preprocess

    texts = [simple_preprocess(sentence) for sentence in THREAD.sentences]
    tagged = [doc2vec.TaggedDocument(words, [n]) for n, words in enumerate(texts)]
    model = doc2vec.Doc2Vec(tagged, vector_size=8, min_count=1, **form)
    model.save(path := str(tmp_path / "model"))
    ours = represent("doc2vec", THREAD, model=path, epochs=20).vectors
    # Of a text with no words too.
    bare = [represent("doc2vec", corpus_of("1 2 3."), model=path).vectors for _ in range(2)]
    assert bare[0].tolist() == bare[1].tolist()

    start = partial(doc2vec.pseudorandom_weak_vector, hashfxn=lambda s: zlib.crc32(s.encode()))
    monkeypatch.setattr(doc2vec, "pseudorandom_weak_vector", start)
    model.random = np.random.RandomState(0)
    np.testing.assert_array_equal(ours, [model.infer_vector(words, epochs=20) for words in texts])


def test_a_file_that_is_no_doc2vec_model_is_named(cli):
    needs("gensim")
    Path("notes.bin").write_text("not a model")
    result = cli(
        "run", "--example", "news", "--method", "spqas", "--set", "doc2vec.model=notes.bin"
    )
    assert (result.code, "notes.bin: not a Doc2Vec model" in result.err) == (2, True)


def test_the_vae_puts_equal_texts_at_one_point():
    needs("torch")
    corpus = corpus_of(*THREAD.sentences, query=THREAD.sentences[4])
    vectors = represent("vae", corpus, steps=5, latent=7)
    assert vectors.vectors.shape == (len(corpus), 7)
    assert np.linalg.norm(vectors.vectors - vectors.query, axis=1).argmin() == 4


@pytest.mark.parametrize("name", ["minilm", "small"])
def test_an_encoder_finds_a_paraphrase_with_no_word_in_common(name):
    texts = ["Taxes rose in March.", "A physician examined the child.", "word " * 900]
    vectors = represent(name, corpus_of(*texts, query="Which doctor saw my kid?"))
    closeness = cosines(vectors.vectors, vectors.query)
    assert closeness[1] > 0.5 > 0.2 > max(closeness[0], closeness[2])


def test_minilm_loads_from_a_folder():
    from huggingface_hub import hf_hub_download

    by_name = represent("minilm", THREAD).vectors
    default = sumfw.component("representer", "minilm")
    folder = Path(
        hf_hub_download(default.model, "tokenizer.json", revision=default.revision)
    ).parent
    assert represent("minilm", THREAD, model=str(folder)).vectors.tolist() == by_name.tolist()


def test_the_default_encoder_is_pinned_in_the_signature():
    signature = sumfw.summarize(example("thread"), method="semantic").signature
    assert re.search(r"minilm\([^)]*revision=[0-9a-f]{40}", signature)


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ({"max_tokens": 9}, "751bff37182d3f1213fa05d7196b954e230abad9"),
        ({"model": "invented/encoder"}, None),
        ({"model": "invented/encoder", "revision": "v2"}, "v2"),
    ],
)
def test_the_pin_is_for_the_default_model_alone(options, asked, monkeypatch):
    revisions = []

    def cached(model, file, revision):
        revisions.append(revision)
        return "no such file"

    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", cached)
    encoder = sumfw.component("representer", "minilm", **options)
    with pytest.raises(sumfw.UsageError, match="cannot be loaded"):
        encoder.check()
    assert (revisions, encoder.revision) == ([asked, asked], asked or "")


def test_options_that_name_a_file_a_model_or_a_device_are_local():
    local = {
        f"{name}.{option.name}"
        for name in ("doc2vec", "minilm", "multilingual", "vae")
        for option in options_of(type(sumfw.component("representer", name))).values()
        if option.local
    }
    assert local == {
        "doc2vec.model",
        "minilm.model",
        "minilm.file",
        "minilm.revision",
        "multilingual.model",
        "vae.device",
    }


def test_no_network_and_no_cached_model_is_one_line(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{closed.getsockname()[1]}"
        result = run("--method", "semantic", HF_HUB_CACHE=str(tmp_path), HF_ENDPOINT=hub)
    assert result.returncode == 2
    assert result.stderr.count("\n") == 1
    assert "is not cached and cannot be downloaded" in result.stderr
