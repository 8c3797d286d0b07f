"""As a script, writes an invented mailbox: PATH COUNT."""

import base64
import random
import sys
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

from synthetic import sentences, word

_OPEN_THREADS, _THREAD = 50, 5
_ATTACHMENT = base64.encodebytes(random.Random(0).randbytes(30_000)).decode()


def message(number, rows, rng):
    """Threads of five run side by side. A reply quotes, and every tenth mail has an attachment."""
    place = number // _OPEN_THREADS % _THREAD
    first = number - place * _OPEN_THREADS
    sent = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(minutes=number)
    head = [
        f"From a@example.org {sent.ctime()}",
        f"From: {word(number % 37).title()} <a@example.org>",
        f"Date: {format_datetime(sent)}",
        f"Subject: {'Re: ' * bool(place)}{word(first + 100)}",
        f"Message-ID: <{number}@example.org>",
    ]
    body = " ".join(rng.sample(rows, 5))
    if place:
        head.append(f"In-Reply-To: <{number - _OPEN_THREADS}@example.org>")
        body += "\n\nOn Monday, Ann wrote:\n> " + "\n> ".join(rng.sample(rows, 5))
    if number % 10 == 0:
        head.append("Content-Type: multipart/mixed; boundary=b")
        body = f"--b\n\n{body}\n--b\nContent-Type: image/png\n\n{_ATTACHMENT}--b--"
    return "\n".join(head) + f"\n\n{body}\n\n"


if __name__ == "__main__":
    rows, rng = sentences(5000), random.Random(0)
    with Path(sys.argv[1]).open("w", encoding="utf-8") as stream:
        stream.writelines(message(number, rows, rng) for number in range(int(sys.argv[2])))
