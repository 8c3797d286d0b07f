"""The compressor, against the real langchain-core."""

import asyncio

import pytest

from support import needs

PLANS = """\
Every plan has a free trial.

| Plan | Rate limit |
| Free | 60 a minute |
| Pro | 900 a minute |"""
QUESTION = "What is the Pro plan's rate limit?"


@pytest.fixture
def compressor():
    needs("langchain_core")
    from sumfw.langchain import SumfwCompressor

    return SumfwCompressor


@pytest.fixture
def retrieved(compressor):
    from langchain_core.documents import Document

    # One id for all, and metadata that sumfw itself would refuse.
    own = {"title": "Plans", "date": "soon", "votes": object()}
    return [
        Document(" ", id="page"),
        Document("Invoices are sent monthly. They can be paid by card.", id="page"),
        Document(PLANS, id="page", metadata=own),
    ]


def test_it_keeps_the_answer_with_the_documents_id_and_metadata(compressor, retrieved):
    [kept] = compressor(words=15).compress_documents(retrieved, QUESTION)
    assert kept.page_content == "| Plan | Rate limit |\n| Pro | 900 a minute |"
    spans = kept.metadata.pop("sumfw_spans")
    assert [PLANS[start:end] for start, end in spans] == kept.page_content.split("\n")
    assert (kept.id, kept.metadata) == ("page", retrieved[2].metadata)
    assert retrieved[2].page_content == PLANS


def test_it_works_in_an_asynchronous_chain_and_keeps_a_budget_of_tokens(compressor, retrieved):
    from langchain_core.documents import BaseDocumentCompressor
    from langchain_core.runnables import RunnableLambda

    cutter = compressor(tokens=50, tokenizer=len)
    assert isinstance(cutter, BaseDocumentCompressor)

    async def cut(documents):
        return await cutter.acompress_documents(documents, QUESTION)

    chain = RunnableLambda(lambda _: retrieved) | RunnableLambda(cut)
    text = "\n".join(document.page_content for document in asyncio.run(chain.ainvoke(QUESTION)))
    assert "900" in text
    assert len(text) <= 50


def test_a_title_counts_under_its_own_key(compressor):
    from langchain_core.documents import Document

    names = ["Ferry", "Bridge"]
    pages = [Document(f"It opened in 19{n}0.", metadata={"h1": h}) for n, h in enumerate(names)]
    cutter = compressor(sentences=1, title_key="h1")
    for name in names:
        [kept] = cutter.compress_documents(pages, f"When did the {name} open?")
        assert kept.metadata["h1"] == name


def test_nothing_retrieved_gives_nothing(compressor, retrieved):
    assert compressor().compress_documents([], QUESTION) == []
    assert compressor().compress_documents(retrieved[:1], QUESTION) == []


def test_a_mistyped_argument_is_refused(compressor):
    with pytest.raises(ValueError, match="max_tokens"):
        compressor(max_tokens=100)


CODE = '''\
def retry(call, attempts=3):
    """Retry a call. Waits between attempts."""
    for attempt in range(attempts):
        try:
            return call(
                timeout=5,
            )
        except OSError:
            print("Failed.  Trying again")


class Client:
    def get(self, url):
        if not url:
            return None
        return retry(lambda: fetch(url))

    def put(self, url):
        if not url:
            return None
        return retry(lambda: send(url))'''


@pytest.mark.parametrize("code", [CODE, CODE.replace("    ", "\t"), CODE.partition("Client:\n")[2]])
@pytest.mark.parametrize("frame", ["{}", "```python\n{}\n```"])
def test_code_that_fits_comes_back_as_it_was(compressor, code, frame):
    from langchain_core.documents import Document

    [kept] = compressor().compress_documents([Document(frame.format(code))], "How does it retry?")
    assert kept.page_content == code


@pytest.mark.parametrize("budget", [{"chars": 150}, {"tokens": 150, "tokenizer": len}])
def test_indentation_counts_towards_the_budget(compressor, budget):
    from langchain_core.documents import Document

    fenced = Document(f"```\n{CODE}\n```")
    [kept] = compressor(**budget).compress_documents([fenced], "How many attempts?")
    assert len(kept.page_content) <= 150
    assert "\n    " in kept.page_content
    assert set(kept.page_content.split("\n")) <= set(CODE.split("\n"))
