"""WebVTT and SRT. The speakers and their words are invented."""

import pytest

import sumfw


@pytest.fixture
def read(tmp_path):
    def topic(text, name="talk.vtt"):
        (tmp_path / name).write_text(text, "utf-8")
        (found,) = sumfw.read(tmp_path / name)
        return found

    return topic


def srt(*texts, step=3):
    def time(n):
        return f"00:{n * step // 60:02}:{n * step % 60:02},000"

    return "".join(f"{n + 1}\n{time(n)} --> {time(n + 1)}\n{t}\n\n" for n, t in enumerate(texts))


def turns(topic):
    return [(d.author, d.extra["recording_time"], d.text) for d in topic.documents]


MEETING = """WEBVTT - a meeting
Kind: captions

STYLE
::cue { color: red }

intro
00:48.000 --> 00:52.000 align:start
<v.loud Ann Lee>We should <i>move</i> the
release

NOTE checked
by Bo

b7/2-0
00:52.000 --> 00:53.000
<v Bo>Mm-hmm.</v>

00:53.000 --> 00:55.000
<v Ann Lee>to Friday, for R&amp;D.</v>

01:02:03.000 --> 01:02:05.000
<v Bo>[laughs] Friday is fine.</v> <v Cy>Not for me.</v>
"""


@pytest.mark.parametrize("name", ["talk.vtt", "talk"])
def test_cues_become_the_sentences_of_their_voices(read, name):
    topic = read(MEETING, name)
    assert (topic.id, topic.kind) == ("talk", "conversation")
    assert turns(topic) == [
        ("Ann Lee", "0:48", "We should move the release to Friday, for R&D."),
        ("Bo", "0:52", "Mm-hmm."),
        ("Bo", "1:02:03", "Friday is fine."),
        ("Cy", "1:02:03", "Not for me."),
    ]


def test_a_citation_gives_the_time_into_the_recording(read):
    assert "[Ann Lee, at 0:48]" in sumfw.summarize(read(MEETING)).render("text", cite=True)


def test_rolling_captions_are_read_once(read):
    text = (
        "WEBVTT\n\n00:00.000 --> 00:02.000\n \nthe<00:00:00.500><c> bridge</c>\n\n"
        "00:02.000 --> 00:02.010\nthe bridge\n \n\n"
        "00:02.010 --> 00:04.000\nthe bridge\nis shut\n\n"
        "00:04.000 --> 00:05.000\nthe bridge\nis shut until June\n\n"
        "00:09.000 --> 00:10.000\nis shut until June\n"
    )
    assert turns(read(text)) == [
        (None, "0:00", "the bridge is shut until June"),
        (None, "0:09", "is shut until June"),
    ]


def test_a_monologue_is_cut_between_sentences_so_that_its_times_are_of_use(read):
    texts = ["Part 0 is about", *(f"the ferry. Part {n} is about" for n in range(1, 40)), "us all."]
    found = turns(read(srt(*texts), "talk.srt"))
    assert [time for _, time, _ in found[:3]] == ["0:00", "0:15", "0:30"]
    assert all(text.startswith("Part") and text.endswith(".") for _, _, text in found)
    assert " ".join(text for _, _, text in found) == " ".join(texts)


def test_speech_without_punctuation_is_cut_to_the_length_of_sentences(read):
    topic = read(srt(*(f"and then ferry {n} left the harbour" for n in range(40))), "talk.srt")
    assert max(len(d.text.split()) for d in topic.documents) <= 35


def test_names_before_a_colon_are_speakers_and_other_labels_are_not(read):
    zoom = srt(
        "Ann Lee (she/her): Is x <y here?", "bo: It is.", "It was.", "Ann Lee (she/her): Good."
    )
    assert [(who, text) for who, _, text in turns(read(zoom, "a.srt"))] == [
        ("Ann Lee (she/her)", "Is x <y here?"),
        ("bo", "It is. It was."),
        ("Ann Lee (she/her)", "Good."),
    ]
    film = srt(
        "{\\an8}Remember: it is 12", "- Who?\n- <font color=red>Me.</font>", "BO: Run.", "Why?"
    )
    assert [(who, text) for who, _, text in turns(read(film, "b.srt"))] == [
        (None, "Remember: it is 12"),
        (None, "Who?"),
        (None, "Me."),
        ("BO", "Run."),
        (None, "Why?"),
    ]


def test_a_damaged_cue_costs_only_itself(read):
    topic = read(srt("One.", "Two.", "Three.").replace("--> 00:00:06,000", "--> soon"), "a.srt")
    assert turns(topic) == [(None, "0:00", "One. Three.")]
    assert topic.warnings == ("a.srt: line 6: a cue whose times cannot be read was left out",)
    with pytest.raises(sumfw.InputError, match="no cue"):
        read("Only words.")


@pytest.mark.parametrize(
    "name",
    ["Bo Lind | Acme", "bo@example.org", "+44 7700 900123", "🌻 Bo [she/her]", "bo from the shop"],
)
def test_a_name_in_zoom_is_free_text(read, name):
    talk = [("Ann", "It closes on Friday."), (name, "We cannot pay."), ("Ann", "That is bad.")]
    topic = read(srt(*(f"{who}: {words}" for who, words in talk)))
    assert [(d.author, d.text) for d in topic.documents] == talk
