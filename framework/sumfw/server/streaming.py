"""A reply that tells of a job's progress, in lines of JSON, and then gives its result."""

from base64 import b64encode

import anyio
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from sumfw.kit.escaping import to_json
from sumfw.model.errors import SumfwError
from sumfw.server.gate import STOPPING
from sumfw.server.policy import record_of, status_of
from sumfw.server.worker import Step, Work
from sumfw.server.workers import Workers


class Progressing(Response):
    """It starts with the first step, so that an error before that has its own status."""

    media_type = "application/x-ndjson"

    def __init__(
        self, workers: Workers, work: Work, is_json: bool, headers: dict[str, str]
    ) -> None:
        self._workers, self._work, self._is_json = workers, work, is_json
        self._has_started, self.background = False, None
        self.status_code = 200
        self.init_headers(headers | {"X-Accel-Buffering": "no"})  # Or nginx would hold the lines.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def tell(step: Step) -> bool:
            task, done, total = step
            await self._write(send, to_json({"task": task, "done": done, "total": total}))
            return not await Request(scope, receive).is_disconnected()

        try:
            last = self._result(await self._workers.run(self._work, tell))
        except (SumfwError, anyio.get_cancelled_exc_class()) as error:
            if not self._has_started:
                raise
            cause = error if isinstance(error, SumfwError) else STOPPING
            last = to_json(record_of(cause) | {"status": status_of(cause)})
        except Exception:
            if self._has_started:
                fault = {"detail": "the server failed on this request", "status": 500}
                await self._write(send, to_json(fault), is_last=True)
            raise
        await self._write(send, last, is_last=True)

    def _result(self, output: str | bytes) -> str:
        if self._is_json and isinstance(output, str):
            return '{"results": [' + output.rstrip("\n").replace("\n", ", ") + "]}\n"
        content = output.encode() if isinstance(output, str) else output
        return to_json({"file": b64encode(content).decode()})

    async def _write(self, send: Send, line: str, is_last: bool = False) -> None:
        if not self._has_started:
            self._has_started = True
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        await send({"type": "http.response.body", "body": line.encode(), "more_body": not is_last})
