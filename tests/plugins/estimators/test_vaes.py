import random

import numpy as np
import pytest

import sumfw
from sumfw.vectors import dense
from support import context_for, corpus_of, estimate, example, needs

NEWS = sumfw.Corpus(example("news"))
SMALL = {"hidden": 24, "latent": 6}
THEMES = [
    "bridge crack steel girder engineer",
    "ferry fare harbour captain ticket",
    "school pupil teacher lesson classroom",
]


@pytest.fixture(autouse=True)
def torch():
    needs("torch")
    import torch

    return torch


@pytest.fixture(scope="module")
def planted():
    """Three themes, among rare words that belong to none."""
    rng = random.Random(0)
    rows = [
        [*rng.sample(THEMES[n % 3].split(), 4), *(f"noise{rng.randrange(60)}" for _ in range(2))]
        for n in range(90)
    ]
    return [" ".join(row) + "." for row in rows] + ["noise1 noise2 noise3 noise4 noise5 noise6."]


@pytest.mark.parametrize("aligned", [False, True], ids=["vaes-zero", "vaes-a"])
def test_the_loss_and_its_gradients_equal_the_dense_reference(torch, aligned):
    import vae_reference
    from sumfw_plugins._vae.training import AlignedModel, Model

    lambdas = {"lambda_z": 2, "lambda_h": 300, "lambda_x": 700}
    options = sumfw.component("estimator", "vaes-a", omega=0.3, device="cpu", **SMALL, **lambdas)
    rows = options.inputs(NEWS).vectors
    model = (AlignedModel if aligned else Model)(rows, options, 0, torch.float64)
    torch.manual_seed(0)
    for parameter in model.parameters:  # Biases start at 0, which would hide a missing one.
        parameter.data += 0.2 * torch.randn_like(parameter)
    ours = dict(model.vae.named_parameters())
    ours |= dict(model.alignment.named_parameters()) if aligned else {}
    weights = {k: v.double() for k, v in vae_reference.initial(rows.shape[1], **SMALL).items()}
    noise = torch.randn(len(NEWS), SMALL["latent"], dtype=torch.float64)
    vae, whole, a, s_x = vae_reference.forward(
        weights | ours, torch.tensor(dense(rows)), noise, lambdas.values(), 0.3
    )
    loss, expected = model.loss(noise, torch.arange(len(NEWS))), whole if aligned else vae
    torch.testing.assert_close(loss, expected)
    gradients = [torch.autograd.grad(value, model.parameters) for value in (loss, expected)]
    torch.testing.assert_close(*gradients)
    if aligned:
        torch.testing.assert_close(model.aspects(), (a.detach().numpy(), s_x.detach().numpy()))


def test_decoding_in_batches_is_unbiased(torch):
    from sumfw_plugins._vae.training import Model

    options = sumfw.component("estimator", "vaes-zero", device="cpu", **SMALL)
    model = Model(options.inputs(NEWS).vectors[:12], options, 0, torch.float64)
    noise, rows = torch.ones(12, SMALL["latent"], dtype=torch.float64), torch.arange(12)
    parts = torch.stack([model.loss(noise, part) for part in rows.split(4)])
    assert parts.std() > 0
    torch.testing.assert_close(parts.mean(), model.loss(noise, rows))


@pytest.mark.parametrize("name", ["vaes-a", "vaes-zero"])
def test_planted_themes_are_the_keywords_and_noise_ranks_last(name, planted):
    summary = sumfw.summarize(planted, representer="tf(ngrams=1)", estimator=name)
    assert {term for term, _ in summary.keywords(15).overall} == set(" ".join(THEMES).split())
    assert np.argmin([score for _, score in summary.candidates]) == len(planted) - 1
    losses = summary.to_dict(explain=True)["details"]["objective"]
    assert max(losses[-10:]) < min(losses[:10])


def test_keywords_report_the_aspects_and_how_alike_they_are(cli):
    request = "keywords --example news --est vaes-a --set vaes-a.steps=30 --top 4 --to json"
    found = cli(*request.split()).json
    text = " ".join(NEWS.sentences)
    assert 1 <= len(found["aspects"]) <= 5
    assert 0 < found["aspect_similarity"] <= 1
    assert all(entry["term"] in text for aspect in found["aspects"] for entry in aspect)


def test_the_dictionary_follows_its_options():
    corpus = corpus_of(
        *["Red ferries carry bikes, cars, dogs, cats, mail, milk and hay."] * 2, "Zoo."
    )

    def terms(**options):
        return set(sumfw.component("estimator", "vaes-a", **options).inputs(corpus).terms)

    assert terms(min_sentences=1) - terms() == {"Zoo"}
    assert "Red ferries" in terms(dictionary="bigrams") - terms()
    assert len(terms(max_terms=3)) == 3


def test_named_entities_join_the_dictionary():
    needs("parser")
    corpus = corpus_of("The United Nations met in New York.", "New York hosts the United Nations.")
    inputs = sumfw.component("estimator", "vaes-a", entities=True).inputs(corpus)
    assert {"United Nations", "New York"} <= set(inputs.terms)


def test_training_reports_progress_and_follows_the_seed():
    steps = []
    sumfw.summarize(NEWS.topic, estimator="vaes-zero(steps=3)", progress=lambda *a: steps.append(a))
    assert steps == [("training", n, 3) for n in (1, 2, 3)]
    method = sumfw.component("estimator", "vaes-a", steps=5, **SMALL)
    other = method.estimate(NEWS, NEWS.tfidf(), context_for(NEWS, seed=1)).scores
    first, again = (estimate("vaes-a", NEWS, steps=5, **SMALL).scores for _ in range(2))
    assert first.tolist() == again.tolist() != other.tolist()


def test_cuda_without_a_gpu_is_refused(torch, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(sumfw.UsageError, match="no CUDA device"):
        sumfw.summarize(NEWS.topic, estimator="vaes-a(device=cuda)")


def test_the_optimizer_takes_the_steps_of_torchs_adam(torch):
    from sumfw_plugins._vae.training import _Adam

    ours, theirs = (torch.tensor([3.0, -0.2], requires_grad=True) for _ in range(2))
    mine, reference = _Adam([ours], 0.1, clip=2), torch.optim.Adam([theirs], 0.1)
    for _ in range(5):
        mine.descend((ours**3).sum())
        reference.zero_grad()
        (theirs**3).sum().backward()
        torch.nn.utils.clip_grad_value_([theirs], 2)
        reference.step()
    torch.testing.assert_close(ours, theirs)


def test_the_length_power_divides_the_scores():
    plain, divided = (
        estimate("vaes-a", NEWS, steps=2, length_power=p, **SMALL).scores for p in (0, 0.5)
    )
    assert divided == pytest.approx(plain / np.sqrt(NEWS.lengths))


def test_keywords_point_to_the_gates_which_part_the_aspects(planted):
    twins, parted = (
        sumfw.summarize(planted, estimator=f"vaes-a(gates={g},steps=60)") for g in ("false", "true")
    )
    found = parted.keywords()
    assert len(twins.keywords().aspects) == 1 < len(found.aspects)
    page = parted.render("html")
    for terms, sentence in zip(found.aspects, found.aspect_sentences, strict=True):
        assert set(sentence[:-1].split()) & dict(terms).keys()
        assert f'</ul><p dir="auto">{sentence}</p>' in page
    advised = sumfw.keywords(planted, estimator="vaes-a(steps=2)").warnings
    assert any("vaes-a.gates=true" in warning for warning in advised)
