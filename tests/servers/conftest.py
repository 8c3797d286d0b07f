import socket

import pytest

from serving import started


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """The server's working and temporary folder."""
    folder = tmp_path_factory.mktemp("home")
    (folder / "secret.txt").write_text("The vault opens with the word marzipan.")
    return folder


@pytest.fixture(scope="session")
def server(home):
    """With the default limits."""
    with started(cwd=home, TMPDIR=str(home)) as running:
        yield running


@pytest.fixture
def link():
    """An address on loopback. The test fails if anything connects to it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/page.txt"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
