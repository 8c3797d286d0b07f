import json
import subprocess
import sys

import pytest

import sumfw
from support import corpus_of, data_file

ENGLISH = [
    "The old bridge stays closed because of cracks in two of its piers.",
    "A ferry will carry people across the river until the work is done.",
]
GERMAN = [
    "Die alte Brücke bleibt wegen der Risse in zwei Pfeilern gesperrt.",
    "Eine Fähre bringt die Leute über den Fluss, bis die Arbeit getan ist.",
]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "Die Brücke ist gesperrt."),
        ("de", "DIE BRÜCKE IST SEIT MONTAG GESPERRT."),
        ("fr", "Le pont est fermé depuis lundi."),
        ("es", "La batería no dura ni un día."),
        ("pt", "A bateria não dura nem um dia."),
        ("it", "Il ponte è chiuso da lunedì a causa dei lavori."),
        ("nl", "De brug is sinds maandag dicht voor het verkeer."),
        ("nb", "Det er ikke godt."),
        ("tr", "Belediye yeni otobüs hatları açtı."),
        ("ru", "Старый мост закрыт из-за трещин."),
        ("hi", "दरारों के कारण पुराना पुल बंद है।"),
        ("zh", "老桥因为出现裂缝而关闭。"),
        ("ja", "古い橋は亀裂のため閉鎖された。"),
        ("ko", "배터리가 하루 종일 간다."),
        ("th", "สะพานข้ามแม่น้ำปิดซ่อมตั้งแต่วันจันทร์"),
    ],
)
def test_one_short_sentence_tells_its_language(code, text):
    assert corpus_of(text).language == code


@pytest.mark.parametrize(
    "text",
    [
        "Great blender. Fast delivery. Five stars.",
        "Winners: Jürgen Müller, José de la Peña, Ludwig van Beethoven, François Lefèvre.",
        "Winners: Jürgen Müller, Hans Schäfer, Günther Köhler, Björn Weißmüller, Käthe Böhm.",
        "Run `os.path.join(de, la)` via sudo. Check /usr/bin/env, libc.so.6, en_US.UTF-8.",
        "Crème brûlée, café au lait, jalapeño poppers: all good, would order again.",
        "Los Angeles vs. Las Vegas. El Paso next. Des Moines later.",
        "Shipped from 深圳 today. Tracking number pending. Box slightly dented.",
        "Alpha beta gamma.",
        "12 345. 67 890.",
    ],
)
def test_english_that_is_terse_or_full_of_names_and_code_stays_english(text):
    summary = sumfw.summarize(text)
    assert (summary.language, summary.warnings) == ("en", ())


def test_a_script_without_a_pack_is_not_taken_for_a_language_with_one():
    assert corpus_of("ხიდი ორშაბათიდან დაკეტილია. ბორანი ყოველ საათში დადის.").language == "en"


def test_code_blocks_do_not_outvote_the_prose(tmp_path):
    code = "```\n" + "for the_item in this_list: print(the_item)  # that is the one\n" * 30 + "```"
    (tmp_path / "a.md").write_text(f"{GERMAN[0]}\n\n{code}\n\n{GERMAN[1]}", "utf-8")
    assert sumfw.Corpus(next(sumfw.read(tmp_path / "a.md"))).language == "de"


def test_the_detected_language_is_reported():
    summary = sumfw.summarize(GERMAN)
    assert summary.language == summary.to_dict()["language"] == sumfw.brief(GERMAN).language == "de"
    assert summary.warnings == ("the text was detected as German (de)",)
    assert "|lang:auto|" in summary.signature


def test_the_users_language_wins_and_then_the_topics():
    topic = sumfw.Topic("t", [sumfw.Document("d", " ".join(GERMAN))], language="nl")
    assert sumfw.summarize(topic).language == "nl"
    assert sumfw.summarize(topic, language="en").language == "en"


@pytest.mark.parametrize(
    ("texts", "shares", "name"),
    [
        (ENGLISH * 7 + GERMAN * 3, "English 70%, German 30%", "English"),
        (ENGLISH * 3 + GERMAN * 7, "German 70%, English 30%", "German"),
    ],
)
def test_several_languages_get_a_warning(texts, shares, name):
    assert sumfw.summarize(texts).warnings == (
        f"the text is in several languages (about {shares}), and all was read as {name}",
    )


def test_one_foreign_sentence_among_many_gets_none():
    assert not sumfw.summarize(ENGLISH * 10 + GERMAN[:1]).warnings


def test_english_loads_no_detector_and_no_other_languages_data():
    places = ["Padaria Flor Azul", "Mercado Velho Lisboa Portugal", "Museu Nacional Azulejo"]
    addresses = [*ENGLISH * 3, *places, "Loja de pão, fechada às terças https://example.pt/loja"]
    program = (
        "import sys, sumfw; sumfw.summarize('Great blender. Fast delivery.');"
        f"sumfw.summarize({ENGLISH}); sumfw.summarize({addresses});"
        "print(*{'py3langid', 'babel', 'dateparser', 'rjieba', 'icu4py'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "\n"


@pytest.mark.parametrize("code", ["de", "es", "zh"])
@pytest.mark.parametrize("method", ["default", "rag"])
def test_xquad_is_summarized_alike_without_its_language(code, method):
    for line in data_file(f"xquad_{code}.jsonl").read_text("utf-8").splitlines()[::25]:
        record = json.loads(line)
        named, unnamed = (
            sumfw.summarize(sumfw.Topic.from_dict(record | {"language": given}), method=method)
            for given in (code, None)
        )
        assert (unnamed.language, unnamed.text) == (code, named.text)
