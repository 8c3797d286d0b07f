"""Captions: WebVTT and SubRip."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import ClassVar

from sumfw import Document, Source, Topic
from sumfw_plugins.readers._conversations import clock
from sumfw_plugins.readers.captions.cues import TIMING, cues
from sumfw_plugins.readers.captions.turns import turns


@dataclass(frozen=True)
class Captions:
    """WebVTT or SRT captions: a document for each turn, with its time into the recording."""

    extensions: ClassVar = (".vtt", ".srt")

    def recognizes(self, source: Source) -> bool:
        return bool(re.match(rf"\s*(?:WEBVTT(?!\S)|(?:\d+\s+)?{TIMING})", source.head()))

    def read(self, source: Source) -> Iterator[Topic]:
        documents = [
            Document(
                f"turn {number}",
                turn.text(),
                author=turn.speaker,
                extra={"recording_time": clock(turn.start)},
            )
            for number, turn in enumerate(turns(list(cues(source))), 1)
        ]
        yield Topic(PurePath(source.id).stem, documents, kind="conversation")
