"""The judge that asks the user's own language model. docs/llm.md says what is sent to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sumfw import Choice, Code, Context, Corpus, Label, require
from sumfw_plugins.judges.llm.server import Server, read_key
from sumfw_plugins.judges.small import Small


@dataclass(frozen=True)
class Llm(Server):
    """Your own language model, at an OpenAI-compatible address. It answers in tags and numbers."""

    @property
    def digest(self) -> str:
        """That of `small`, which reads what the model does not."""
        return Small().digest

    def check(self) -> None:
        self.check_address()
        read_key()
        require("openai", install="sumfw[llm]")

    def judge(self, corpus: Corpus, context: Context) -> list[Label]:
        from sumfw_plugins.judges.llm.judging import labels_of

        return labels_of(self, corpus, context)

    def assign(
        self, corpus: Corpus, codes: Sequence[Code], context: Context
    ) -> dict[str, set[str] | None]:
        from sumfw_plugins.judges.llm.judging import codes_of

        return codes_of(self, corpus, codes, context)

    def choose(self, choices: Sequence[Choice], context: Context) -> list[int]:
        from sumfw_plugins.judges.llm.judging import choices_of

        return choices_of(self, choices, context)
