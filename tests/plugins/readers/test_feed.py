"""RSS and Atom. The news is invented."""

import pytest

import sumfw

RSS = """<?xml version="1.0" encoding="{}"?>
<!-- A comment. -->
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
<title>Harbour news</title>
<item><title>Bridge shut</title><link>https://news.example/1</link>
<author>ann@example.org (Ann Lee)</author><pubDate>Mon, 04 Mar 2024 23:30:00 -0500</pubDate>
<description>A teaser.</description>
<content:encoded><![CDATA[<p>Мост is shut.</p><script>go()</script>]]></content:encoded></item>
<item><title>Ferry runs &amp; runs</title></item>
</channel></rss>"""
ATOM = """<feed xmlns="http://www.w3.org/2005/Atom"><entry>
<title type="html">Bridge &lt;b&gt;shut&lt;/b&gt;</title><author><name>Ann Lee</name></author>
<link rel="enclosure" href="https://news.example/a.mp3"/><link href="https://news.example/1"/>
<updated>2024-05-01T00:00:00Z</updated><published>2024-03-04T23:30:00-05:00</published>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">Мост is shut.</div></content>
</entry><entry><title>Ferry runs &amp; runs</title></entry></feed>"""


@pytest.fixture
def read(tmp_path):
    def topic(data, name="feed.xml"):
        (tmp_path / name).write_bytes(data)
        (found,) = sumfw.read(tmp_path / name)
        return found

    return topic


@pytest.mark.parametrize(
    "data",
    [*(RSS.format(name).encode(name) for name in ("utf-8", "koi8-r", "utf-16")), ATOM.encode()],
    ids=["utf-8", "koi8-r", "utf-16", "atom"],
)
def test_a_feed_gives_its_entries_as_news(read, data):
    topic = read(data)
    assert (topic.id, topic.kind) == ("feed", "news")
    notices = [note.partition(";")[0] for note in topic.warnings]
    assert notices == (["feed.xml: read as koi8-r"] if b"koi8-r" in data else [])
    assert topic.documents[0].to_dict() == {
        "id": "feed.xml:1",
        "title": "Bridge shut",
        "date": "2024-03-04T23:30:00-05:00",
        "url": "https://news.example/1",
        "author": "Ann Lee",
        "text": "Мост is shut.",
    }
    assert topic.documents[1].text == "Ferry runs & runs"


def test_a_feed_that_is_cut_short_gives_what_it_has_with_a_warning(read):
    topic = read(RSS.format("utf-8").partition("<item><title>Ferry")[0].encode())
    assert [d.title for d in topic.documents] == ["Bridge shut"]
    assert "not valid XML" in topic.warnings[0]


def test_entities_are_refused_and_a_files_name_is_not_followed(read, tmp_path):
    with pytest.raises(sumfw.InputError, match="never expanded"):
        read(b'<!DOCTYPE feed [<!ENTITY a "b">]>' + ATOM.encode())
    read(ATOM.encode())
    with pytest.raises(sumfw.InputError, match="not an RSS or Atom feed"):
        read(bytes(tmp_path / "feed.xml"), "other.rss")


NEWS = {"Bridge": "The bridge shut.", "Ferry": "A ferry runs.", "School": "Read more books."}


@pytest.mark.parametrize(
    ("footer", "count"),
    [
        ("</p><p>The post <a>{}</a> appeared first on <a>Town Post</a>.", 1),
        (" <a>Continue reading {} →</a>", 3),
        (" <a>Continue reading on Medium »</a>", 3),
        ("</p><p>Der Beitrag <a>{}</a> erschien zuerst auf <a>Stadtblatt</a>.", 2),
        ("</p><p>Subscribe to our letter today.", 3),
    ],
)
def test_a_blogs_footer_is_no_part_of_an_entry(read, footer, count):
    entries = list(NEWS.items())[:count]
    items = "".join(
        f"<item><title>{title}</title>"
        f"<description><![CDATA[<p>{text}{footer.format(title)}</p>]]></description></item>"
        for title, text in entries
    )
    topic = read(f'<rss version="2.0"><channel>{items}</channel></rss>'.encode())
    assert [(d.title, d.text) for d in topic.documents] == entries
