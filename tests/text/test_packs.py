import pytest

import sumfw
from sumfw.kit import iso_date
from support import corpus_of, needs


def rows(table):
    """A case for each text of a table by language, whose texts are parted by bars."""
    return [(code, text) for code, texts in table.items() for text in texts.split("|")]


SPLITS = {
    "de": [
        "Sie feiert ihren 80. Geburtstag im Saal.|Er kam als 3. ins Ziel.",
        "Vom 3. bis 5. Mai ist zu.|Das gilt für den 2. und 3. Stock.",
        "Er wählte die 112.|Dann kam Hilfe.|Es waren 75.|Viele blieben.",
        "Es kostet ca. 3 Mio. Euro inkl. Steuern.|Das gilt z. B. für Busse bzw. Bahnen.",
        "»Wer zahlt?« fragte sie.|„Niemand.“|Er ging.",
    ],
    "fr": [
        "M. Roux a visité le site.|« Qui paiera ? » a demandé une élue.|Le vote suivra.",
        "Il a dit\xa0: «\xa0Le pont rouvrira.\xa0»|Les gens doutent.",
        "«\u202fVraiment\u202f?\u202f» demande-t-il.|«\u202fOui\u202f!\u202f»|Elle part.",
        "« Partez ! », cria-t-il.|Il reste env. 40 places.|Qui vient\xa0?|Personne.",
    ],
    "es": ["La Sra. Ruiz pagó aprox. 40 euros.|¿Quién más paga?|¡Nadie!"],
    "pt": ["A Dra. Lima mora na Av. Brasil.|Veja a pág. 12 do livro."],
    "tr": ["Takım ligi 3. sırada bitirdi.|Gol sayısı 41.|Herkes memnun."],
    "cs": ["Tým skončil na 3. místě.|Fanoušci slavili."],
    "fi": ["Hän tuli maaliin 2. päivänä.|Kaikki iloitsivat."],
    "ru": [
        "Театр им. Пушкина стоит на ул. Ленина в г. Томске.|Он открыт.",
        "Я сказал им.|Они ушли.|Это стоит 5 тыс. рублей.",
    ],
    "th": [
        "สะพานข้ามแม่น้ำในตัวเมืองปิดซ่อมตั้งแต่วันจันทร์ และจะเปิดอีกครั้งในอีก 3 เดือนข้างหน้า"
        "|นายสมชาย ใจดี วิศวกรของเทศบาลตรวจพบรอยร้าวขนาดใหญ่"
    ],
}


@pytest.mark.parametrize(("code", "text"), [(c, t) for c in SPLITS for t in SPLITS[c]])
def test_sentences_end_where_the_language_ends_them(code, text):
    expected = [" ".join(sentence.split()) for sentence in text.split("|")]
    assert corpus_of(text.replace("|", " "), language=code).sentences == expected


FILLER = {
    "de": "Vielen Dank für die Antwort!|Hallo zusammen!|Viele Grüße, Anna|Ja, genau.|Thanks!",
    "fr": "Merci beaucoup pour votre aide.|Bonjour à tous.|Bien cordialement, Léa|Oui, bien sûr.",
    "es": "¡Muchas gracias por la ayuda!|Hola a todos.|Un saludo, Ana|Sí, claro.",
    "pt": "Muito obrigada pela ajuda!|Bom dia a todos.|Espero ter ajudado.|Sim, com certeza.",
    "zh": "非常感谢你的回答！|大家好！|希望对你有帮助。|是的，没错。",
    "ja": "ご回答ありがとうございます。|よろしくお願いします。|こんにちは。|はい、そうです。",
}
DANGLING = {
    "de": "Deshalb fährt eine Fähre.|Er trat zurück.",
    "fr": "Cependant, le pont reste fermé.|Il a démissionné.",
    "es": "Sin embargo, el puente sigue cerrado.|Ella dimitió.",
    "pt": "No entanto, a ponte segue fechada.|Ele renunciou.",
    "zh": "因此老桥关闭了。|他已经辞职。",
    "ja": "しかし橋は閉鎖された。|彼は辞任した。",
}
SOUND = {
    "de": "Dank der Fähre geht es weiter.|Danke, aber der Akku lädt nicht.|Diese Woche ist zu."
    "|Ja, der Akku hält zwei Tage.|Erdbeben sind selten.",
    "fr": "Merci de redémarrer le serveur.|Il faut changer la pile.|Non, la pile tient deux jours.",
    "es": "Gracias al ferry hay paso.|Este año cierra el puente.|No funciona la batería.",
    "pt": "Valeu a pena comprar.|Nesta semana a ponte fecha.|Não funciona a bateria.",
    "zh": "对于老桥，市政府还没有计划。|这款手机很耐用。|谢谢，但是电池还是充不上电。",
    "ja": "この商品は軽くて丈夫です。|はい、電池は二日持ちます。",
}


@pytest.mark.parametrize(("code", "text"), rows(FILLER))
def test_thanks_greetings_and_bare_replies_are_filler(code, text):
    assert corpus_of(text, language=code).filler.tolist() == [True]


@pytest.mark.parametrize(("code", "text"), rows(DANGLING))
def test_an_opener_that_points_back_dangles(code, text):
    assert corpus_of(text, language=code).dangling.tolist() == [True]


@pytest.mark.parametrize(("code", "text"), rows(SOUND))
def test_what_only_opens_like_them_is_sound(code, text):
    corpus = corpus_of(text, language=code)
    assert (corpus.filler | corpus.dangling).tolist() == [False]


@pytest.mark.parametrize(
    ("code", "denies", "affirms"),
    [
        ("de", "Der Akku lädt nicht.", "Er ist nicht nur leicht."),
        ("fr", "Le four ne chauffe plus.", "C'est sans doute un pas en avant."),
        ("es", "La batería no carga.", "Sin embargo, carga."),
        ("pt", "A bateria não carrega.", "Sem dúvida carrega."),
        ("zh", "电池不耐用。", "无线耳机不错，未来会再买。"),
        ("ja", "電池が持ちません。", "すみません、在庫は少ないかもしれない。"),
    ],
)
def test_a_denial_counts_once_and_an_idiom_not_at_all(code, denies, affirms):
    corpus = corpus_of(denies, affirms, language=code)
    assert (corpus.negations(0), corpus.negations(1)) == (1, 0)


@pytest.mark.parametrize(
    ("code", "text", "day"),
    [
        ("de", "Die Brücke wurde gestern gesperrt.", 14),
        ("de", "Die Brücke wurde am Dienstag gesperrt.", 12),
        ("de", "Am Montagmorgen wird die Brücke geöffnet.", 18),
        ("de", "Sie ist seit heute Morgen zu.", 15),
        ("de", "Am Montag ist Ruhetag.", None),
        ("de", "Am Morgen war sie bis heute zu.", None),
        ("fr", "Le pont a fermé mardi.", 12),
        ("fr", "Le pont rouvrira lundi.", 18),
        ("fr", "Il a fermé avant-hier, comme chaque mardi.", None),
        ("es", "El puente cerró el martes.", 12),
        ("es", "El puente abrirá mañana.", 16),
        ("es", "Cerró por la mañana.", None),
        ("pt", "A ponte fechou na terça-feira.", 12),
        ("pt", "A ponte abre amanhã.", 16),
        ("pt", "Hoje em dia abre depois de amanhã.", None),
        ("zh", "老桥昨天关闭了。", 14),
        ("zh", "这说明天气不好。", None),
        ("ja", "橋は明日開通する。", 16),
        ("ja", "橋は一昨日閉鎖された。", None),
    ],
)
def test_a_day_counts_from_the_friday_of_writing_or_is_left_alone(code, text, day):
    corpus = corpus_of(sumfw.Document("d", text, date="2024-03-15"), language=code)
    assert [meant for _, meant in corpus.dates(0)] == ([f"2024-03-{day}"] if day else [])


@pytest.mark.parametrize(
    ("spelled", "iso"),
    [
        ("14. März 2024", "2024-03-14"),
        ("Donnerstag, 14. März 2024 um 10:30 Uhr", "2024-03-14T10:30:00"),
        ("1er février 2024", "2024-02-01"),
        ("3 de enero de 2024", "2024-01-03"),
        ("14 de março de 2024", "2024-03-14"),
        ("14 марта 2024 г.", "2024-03-14"),
        ("2024年3月4日", "2024-03-04"),
        ("Oktober 2024", "2024-10"),
    ],
)
def test_a_date_is_read_in_other_languages(spelled, iso):
    assert iso_date(spelled) == iso


@pytest.mark.parametrize(
    "spelled",
    [
        "gestern",
        "14. März",
        "31. Februar 2024",
        "Modell 2024",
        "vor 2000 Jahren",
        "um 10 Uhr 2024",
        "2024年13月4日",
    ],
)
def test_what_names_no_month_of_a_year_is_still_no_date(spelled):
    with pytest.raises(sumfw.InputError, match="is not a date"):
        iso_date(spelled)


def terms(text, **arguments):
    return [term for term, _ in sumfw.keywords(text, **arguments).overall]


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("fr", "L'école qu’il aime. Une école d'art.", "école aime art"),
        ("it", "L'acqua dell'isola. Acqua fredda.", "acqua isola fredda"),
        ("tr", "Ankara'da IŞIK. Ankara'nın ışık. ışık.", "Ankara ışık"),
        ("ko", "배터리가 화면은 배터리를 화면이 마을에서 전문가", "배터리 화면 마을 전문가"),
    ],
)
def test_a_word_is_one_term_whatever_is_written_onto_it(code, text, expected):
    assert set(terms(text, language=code)) == set(expected.split())


def test_a_turkish_query_in_capitals_finds_its_word():
    texts = ["Belediye yeni otobüs hatları açtı.", "Kütüphanede ışık yetersiz kalıyor."]
    assert sumfw.summarize(texts, "IŞIK", sentences=1, language="tr").text == texts[1]


CHINESE = "工程师检查了老桥的裂缝。市政府感谢工程师。工程师说裂缝很深。"


@pytest.mark.parametrize(
    ("text", "best"),
    [
        (CHINESE, "工程师"),
        (
            "スマートフォンを買いました。スマートフォンは軽いです。画面もきれいです。",
            "スマートフォン",
        ),
        ("สะพานปิดซ่อมสะพานเก่าและสะพานใหม่", "สะพาน"),
    ],
)
def test_keywords_are_whole_words_in_scripts_without_spaces(text, best):
    needs("rjieba", "icu4py")
    found = terms(text)
    assert found[0] == best
    assert not {"程师", "的", "です", "ート"} & set(found)
    assert best not in terms(text, stop_words=[best])


def test_an_aspects_keywords_are_whole_words_too():
    needs("rjieba")

    class Aspected:
        def estimate(self, corpus, representation, context):
            counts = corpus.counts()
            rows = counts.vectors.toarray()
            return sumfw.Saliency(rows.sum(axis=1), aspects=sumfw.Aspects(counts.terms, rows[:2]))

    second = sumfw.keywords(CHINESE, estimator=Aspected()).aspects[1]
    assert set(dict(second)) == {"市政府", "感谢", "工程师"}


def test_without_a_segmenter_keywords_are_pairs_and_say_so(monkeypatch):
    monkeypatch.setattr("sumfw.model.errors.find_spec", lambda module: None)
    found = sumfw.keywords(CHINESE, language="zh")
    assert {len(term) for term, _ in found.overall} == {2}
    assert "pip install 'sumfw[segmenters]'" in found.warnings[0]
