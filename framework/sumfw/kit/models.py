"""The files of pretrained models, from a folder or from Hugging Face."""

from pathlib import Path
from typing import Any

from sumfw.model.errors import UsageError


def model_file(model: str, file: str, revision: str | None, remedy: str) -> str:
    """The path of a file of a model, which is a folder or is downloaded once by its name.

    `remedy` ends the `UsageError` if it cannot be had.
    """
    if Path(model).is_dir():
        if not Path(model, file).is_file():
            raise UsageError(f"the folder {model} has no {file}: {remedy}")
        return str(Path(model, file))
    import huggingface_hub as hub

    try:
        if isinstance(cached := hub.try_to_load_from_cache(model, file, revision=revision), str):
            return cached
        # Offline, this fails at once, where the download would retry for half a minute.
        hub.get_hf_file_metadata(hub.hf_hub_url(model, file, revision=revision))
        return str(hub.hf_hub_download(model, file, revision=revision))
    except Exception as error:  # What a failed download raises depends on the hub's HTTP client.
        raise UsageError(
            f"{file} of the model {model} is not cached and cannot be downloaded "
            f"({type(error).__name__}): go online once, or {remedy}"
        ) from None


def load_tokenizer(path: str, max_tokens: int | None = None) -> Any:
    """A `tokenizer.json` that does not pad, and cuts only at `max_tokens`."""
    import tokenizers

    library: Any = tokenizers  # The types of its two series differ.
    tokenizer = library.Tokenizer.from_file(path)
    if tokenizers.__version__.startswith("0."):  # The series that transformers needs.
        tokenizer.no_padding()
        tokenizer.enable_truncation(max_tokens) if max_tokens else tokenizer.no_truncation()
        return tokenizer
    tokenizer.padding = None
    tokenizer.truncation = library.Truncation(max_length=max_tokens) if max_tokens else None
    return tokenizer.compile()
