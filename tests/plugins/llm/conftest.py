import pytest

from chat_server import mocked


@pytest.fixture
def mock(monkeypatch):
    monkeypatch.delenv("SUMFW_LLM_KEY", raising=False)
    with mocked() as server:
        yield server
