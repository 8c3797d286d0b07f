"""One request to the chat server, through the `openai` client, which waits and retries."""

import json
import re
from typing import Any

import openai

from sumfw import SumfwError, __version__
from sumfw_plugins.judges.llm.questions import Message, Schema
from sumfw_plugins.judges.llm.server import KEY, Server, read_key

FULL = "the model's context window is full (lower llm.batch or llm.tokens, or widen the window)"
CUT = "the answer was cut off (raise llm.tokens, or lower llm.batch)"
MALFORMED = "the answer was not in the form that was asked for"
REFUSED = "the server refused the text"

_OF_ONE_REQUEST = (400, 413, 422)  # Statuses that a request with other texts may not get
_WINDOW = re.compile(r"context[ _](?:size|length|window)|too long|too many tokens", re.IGNORECASE)
# Fields that some servers refuse, with the words by which their messages name each.
_OPTIONAL = {
    "response_format": re.compile(r"response.?format|schema|grammar", re.IGNORECASE),
    "max_tokens": re.compile("max_tokens"),
    "max_completion_tokens": re.compile("max_completion_tokens"),
    "temperature": re.compile("temperature"),
}
_LONGEST_MESSAGE, _CONNECT_SECONDS = 300, 10


class Fault(Exception):
    """A request that failed, though one with fewer texts may not.

    `cause` is in our words, and so may stand in a result. `said` is in the server's, and may not.
    """

    def __init__(self, cause: str, said: str = "") -> None:
        super().__init__(cause)
        self.cause, self.said = cause, said


class Chat:
    """Threads may share it."""

    def __init__(self, server: Server) -> None:
        server.check_address()  # Without one, the client would choose its maker's.
        self._server, self._key = server, read_key()
        self._refused: set[str] = set()
        self._client = openai.OpenAI(
            base_url=server.url,
            api_key="unused",
            timeout=openai.Timeout(server.seconds, connect=min(server.seconds, _CONNECT_SECONDS)),
            max_retries=server.retries,
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False,
                # A proxy that the environment names could read what is not encrypted.
                trust_env=server.is_encrypted,
                event_hooks={"request": [self._set_headers]},
            ),
        )

    def _set_headers(self, request: Any) -> None:
        """All of them: the client adds its own from OPENAI_*, which are meant for another host."""
        request.headers.clear()
        request.headers.update(
            {
                "Host": request.url.netloc.decode(),
                "User-Agent": f"sumfw/{__version__}",
                "Accept": "application/json",
                "Content-Type": "application/json",
                "Content-Length": str(len(request.content)),
            }
        )
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"

    def close(self) -> None:
        self._client.close()

    def ask(self, messages: list[Message], schema: Schema) -> dict[str, Any]:
        """The JSON object that the model answers with. Nothing in it is checked yet.

        A field that the server refuses by name is left out, and for good if that helps.
        """
        refused = set(self._refused)
        while True:
            body = self._body(messages, schema, refused)
            status, said = self._post(body)
            if status == 200:
                self._refused = self._refused | refused
                return self._answer(said)
            named = [f for f, words in _OPTIONAL.items() if f in body and words.search(said)]
            if not (named and status in (*_OF_ONE_REQUEST, 500, 501)):
                raise self._failure(status, said)
            refused.add(named[0])

    def _body(self, messages: list[Message], schema: Schema, refused: set[str]) -> dict[str, Any]:
        form = {"name": "answers", "strict": True, "schema": schema}
        length = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        body = {
            "model": self._server.model,
            "messages": messages,
            "response_format": {"type": "json_schema", "json_schema": form},
            "temperature": 0,
            length: self._server.tokens,
        }
        return {field: value for field, value in body.items() if field not in refused}

    def _post(self, body: dict[str, Any]) -> tuple[int, str]:
        """The status and the text of the reply. The client's errors may hold the key."""
        try:
            return 200, self._client.post("/chat/completions", body=body, cast_to=str)
        except openai.APIStatusError as error:
            return error.status_code, error.response.text
        except openai.APITimeoutError:
            why = "did not answer in time: if it is only slow, raise llm.seconds"
        except openai.APIConnectionError as error:
            why = f"cannot be reached: {self._shown(str(error.__cause__))}"
        raise self._stop(why)

    def _answer(self, reply: str) -> dict[str, Any]:
        try:
            choice = json.loads(reply)["choices"][0]
            content, finish = choice["message"].get("content"), choice.get("finish_reason")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if _WINDOW.search(reply):  # Some servers send their errors with the status 200.
                raise Fault(FULL) from None
            raise self._stop("does not answer as a chat server does: check llm.url") from None
        if isinstance(content, str) and (answer := _object_in(content)) is not None:
            return answer
        raise Fault({"length": CUT, "content_filter": REFUSED}.get(str(finish), MALFORMED))

    def _failure(self, status: int, said: str) -> Exception:
        if status in (401, 403):  # Such a message may quote a part of the key.
            fault = "refused the key in" if self._key else "wants a key: put it in"
            return self._stop(f"{fault} {KEY} (status {status})")
        if 300 <= status < 400:
            return self._stop("sends requests on to another address: if you trust it, name that")
        if status == 413 or (status != 429 and _WINDOW.search(said)):
            return Fault(FULL, self._shown(said))
        if status in _OF_ONE_REQUEST:
            return Fault(REFUSED, self._shown(said))
        advice = {404: ": check llm.url and llm.model", 429: ", a rate limit: lower llm.parallel"}
        return self._stop(f"gave the status {status}{advice.get(status, '')} ({self._shown(said)})")

    def _shown(self, said: str) -> str:
        for spelling in (self._key, json.dumps(self._key)[1:-1]) if self._key else ():
            said = said.replace(spelling, "...").replace(spelling.replace("/", r"\/"), "...")
        return " ".join(said.split())[:_LONGEST_MESSAGE]

    def _stop(self, why: str) -> SumfwError:
        return SumfwError(f"llm: {self._server.host} {why}")


def _object_in(content: str) -> dict[str, Any] | None:
    """Where no schema holds it, a model may think aloud first, or put a fence around its answer."""
    answer = content.rpartition("</think>")[2]
    if "{" not in answer or "<think>" in answer:
        return None
    try:
        return dict(json.JSONDecoder().raw_decode(answer, answer.index("{"))[0])
    except (ValueError, RecursionError):
        return None
