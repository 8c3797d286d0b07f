import pytest

import sumfw
from sumfw_plugins.languages import LANGUAGES

# Three reports of a closed bridge. Each opens with an aside, then tells the news in its own words.
REPORTS = {
    "german": [
        "Das Wetter war am Wochenende angenehm mild. Die alte Brücke bleibt wegen Rissen gesperrt.",
        "Ein Bäcker verkauft jetzt auch Kaffee. Risse in der alten Brücke zwingen zur Sperrung.",
        "Der Chor probt für sein Konzert. Wegen der Risse ist die alte Brücke gesperrt.",
    ],
    "es": [
        "El tiempo fue muy agradable ayer. El viejo puente sigue cerrado por unas grietas.",
        "Una panadería vende ahora café molido. Las grietas obligan a cerrar el viejo puente.",
        "El coro ensaya para su concierto. Por las grietas, el viejo puente está cerrado.",
    ],
    "Russian": [
        "Погода в выходные была тёплой и сухой. Старый мост закрыт из-за трещин в опорах.",
        "Пекарня теперь продаёт ещё и свежий кофе. Трещины в опорах заставили закрыть старый мост.",
        "Хор готовится к своему весеннему концерту. У старого моста нашли трещины в опорах.",
    ],
    "hi": [
        "कल शहर में मौसम सुहाना रहा। दरारों के कारण पुराना पुल बंद है।",
        "नई दुकान में गरम चाय मिलती है। पुराना पुल दरारों की वजह से बंद रहेगा।",
        "बच्चे संगीत का अभ्यास कर रहे हैं। दरारों के बाद पुराना पुल बंद किया गया।",
    ],
    "arabic": [
        "كان الطقس لطيفا في عطلة الأسبوع. أغلق الجسر القديم بسبب شقوق في الأعمدة.",
        "يبيع المخبز الآن القهوة والحلوى للزبائن. شقوق في الأعمدة أدت إلى إغلاق الجسر القديم.",
        "تتدرب الفرقة على حفلها الموسيقي المقبل. الجسر القديم مغلق بعد ظهور شقوق في الأعمدة.",
    ],
    "zh-CN": [
        "周末的天气温暖舒适。老桥因为出现裂缝而关闭。",
        "面包店现在也卖咖啡。出现裂缝以后老桥已经关闭。",
        "合唱团正在排练新歌。工程师说老桥出现裂缝必须关闭。",
    ],
    "ja": [
        "週末の天気は穏やかだった。古い橋は亀裂のため閉鎖された。",
        "パン屋がコーヒーも売り始める。亀裂が見つかり古い橋は閉鎖中だ。",
        "合唱団が新曲を練習している。市は亀裂を理由に古い橋を閉鎖した。",
    ],
}


@pytest.mark.parametrize("language", REPORTS)
def test_the_shared_news_wins_over_each_reports_aside(language):
    summary = sumfw.summarize(REPORTS[language], sentences=1, language=language)
    assert len(summary.candidates) == 6
    assert any(report.endswith(summary.text) for report in REPORTS[language])
    assert not summary.warnings


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_listed_language_has_stop_words_and_runs(code):
    assert LANGUAGES[code].stop_words
    assert sumfw.summarize("Alpha beta gamma.", language=code).text == "Alpha beta gamma."


def test_german_forms_share_a_stem_and_lose_their_articles():
    topic = sumfw.Topic("t", [sumfw.Document("d", "Die Brücke und die Brücken.")], language="de")
    assert sumfw.Corpus(topic).counts().vectors.toarray().tolist() == [[2]]


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(sumfw.UsageError, match=r"unknown language 'elvish'.*de \(german\)"):
        sumfw.summarize("Some text.", language="elvish")


def test_chinese_without_a_language_keeps_the_budget():
    summary = sumfw.summarize(REPORTS["zh-CN"], words=20)
    assert 0 < len(summary.text.replace("\n", "")) <= 20
    assert "detected as Chinese" in summary.warnings[0]
