import pytest

from sumfw import Document
from support import corpus_of


def alone(sentence):
    return corpus_of(Document("d", sentence, presplit=True))


@pytest.mark.parametrize(
    ("sentence", "broken"),
    [
        ("There are three ways to do it:", True),
        ("The valve (see the manual is stuck.", True),
        ('He said "the valve is stuck.', True),
        ("Source: the brewer's own site", True),
        ("See https://example.org/a/very/long/path/to/a/page", True),
        ("The valve (the red one) is stuck.", False),
        ('A 12" pipe will do.', False),
        ("Any old pipe will do :)", False),
        ("Sources of iron include lentils.", False),
    ],
)
def test_broken_pieces(sentence, broken):
    assert alone(sentence).broken[0] == broken


@pytest.mark.parametrize(
    ("sentence", "filler"),
    [
        ("Thanks a lot for the quick answer!", True),
        ("For more information, you can read the manual.", True),
        ("Hope this helps.", True),
        ("Same here, on version 3.", True),
        ("I'm having the same issue.", True),
        ("Thanks to the cache, it is fast.", False),
        ("Thanks, but that flag was removed in version 3.", False),
    ],
)
def test_pleasantries(sentence, filler):
    assert alone(sentence).filler[0] == filler


@pytest.mark.parametrize(
    ("sentence", "dangling"),
    [
        ("This makes it slow.", True),
        ("However, he refused.", True),
        ("It is important to rest the dough.", False),
        ("This year the ferry runs late.", False),
        ("Theory says otherwise.", False),
    ],
)
def test_openings_that_point_back(sentence, dangling):
    assert alone(sentence).dangling[0] == dangling
