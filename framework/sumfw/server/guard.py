"""What both servers check before a request can load a model or open a file."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from sumfw.engine.request import Request
from sumfw.engine.system import System, resolve
from sumfw.engine.tokens import DEFAULT_TOKENIZER, check_tokenizer
from sumfw.model.errors import UsageError
from sumfw.plugin import registry
from sumfw.plugin.kinds import METHODS, STAGES
from sumfw.plugin.options import options_of
from sumfw.plugin.settings import Settings, name_of
from sumfw.plugin.specs import parse_spec, split_outside_brackets
from sumfw.reading.folders import files_in
from sumfw.reading.loader import TOPIC_OPTION
from sumfw.reading.merging import some
from sumfw.server.policy import MAX_DEPTH, MAX_NUMBER, Policy, Refusal


def check_policy(policy: Policy) -> None:
    """At the start, so that the operator hears of a mistake before a client does."""
    known = {name for kind in (*METHODS, "preset") for name in registry.installed().entries(kind)}
    for name in policy.allowed:
        if name not in known:
            raise UsageError(f"--allow: {registry.unknown('preset or component', name, known)}")
    for tokenizer in policy.tokenizers:
        check_tokenizer(tokenizer)


def check_depth(value: object) -> None:
    level: list[Any] = [value]
    for _ in range(MAX_DEPTH + 1):
        groups = [v.values() if isinstance(v, dict) else v for v in level if _nests(v)]
        if not groups:
            return
        level = [item for group in groups for item in group]
    raise Refusal(f"the request is nested deeper than the limit of {MAX_DEPTH} levels", 422)


def _nests(value: object) -> bool:
    return isinstance(value, dict | list)


def check_numbers(arguments: Mapping[str, object]) -> None:
    for name, value in arguments.items():
        _check_number(name, value)


def _check_number(name: str, value: object) -> None:
    if isinstance(value, int | float) and abs(value) > MAX_NUMBER:
        raise Refusal(f"{name} is too large: the limit for a number is {MAX_NUMBER}", 422)


def system_for(arguments: Mapping[str, Any], policy: Policy) -> System:
    """The system for the arguments of a `Request`, if it is allowed. It has loaded nothing yet."""
    if options := arguments.get("options"):  # The choice of a topic is the loader's alone.
        arguments = {**arguments, "options": {k: options[k] for k in options if k != TOPIC_OPTION}}
    for name, values in Settings(arguments.get("options")).values.items():
        _check_options(name, values)
    for spec in _specs(arguments):
        _check_options(*parse_spec(spec))
    arguments = _with_judge(arguments, policy)
    system = resolve(Request(**{**arguments, "tokenizer": _tokenizer(arguments, policy)}))
    allowed = _allowed(policy)

    def off(kind: str, part: object) -> bool:
        return getattr(part, "slow", False) and name_of(kind, part) not in allowed

    if not system.request.sections:  # A slow section that nobody asked for stops no brief.
        system = replace(
            system, sections=tuple(s for s in system.sections if not off("section", s))
        )
    if names := [name_of(*part) for part in system.parts if off(*part)]:
        flags = " ".join(f"--allow {name}" for name in names)
        raise Refusal(f"slow components are off on this server: it must be started with {flags}")
    return system


def _with_judge(arguments: Mapping[str, Any], policy: Policy) -> Mapping[str, Any]:
    """The operator's judge, for a brief that names that one or none."""
    if not (policy.judge and arguments.get("brief")):
        return arguments
    is_meant = arguments.get("judge") in (None, parse_spec(policy.judge)[0])
    return {**arguments, "judge": policy.judge} if is_meant else arguments


def _specs(arguments: Mapping[str, Any]) -> Iterator[str]:
    """Each spelling of a component. What a preset holds is the operator's, who installed it."""
    yield from split_outside_brackets(arguments.get("method") or "default", "+")
    yield from (arguments[kind] for kind in (*STAGES, "judge") if arguments.get(kind) is not None)
    yield from arguments.get("sections") or ()


def _check_options(name: str, values: Mapping[str, object]) -> None:
    """Refuse local options, also those of a component that an option spells out."""
    entries = filter(None, (registry.installed().entries(kind).get(name) for kind in METHODS))
    for known in (options_of(entry.target) for entry in entries):
        for key, value in values.items():
            option = known.get(key.replace("-", "_"))
            if option and option.local:
                raise Refusal(
                    f"{name}.{option.name} is about the server's own files, models or devices, "
                    "so a request may not set it"
                )
            if option and option.type in (int, float):
                _check_number(f"{name}.{option.name}", _number(value))
            if option and option.names and value and isinstance(value, str):
                _check_options(*parse_spec(value))


def _number(value: object) -> object:
    """An option's value, which may be spelled out. The component refuses what is no number."""
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return None


def _tokenizer(arguments: Mapping[str, Any], policy: Policy) -> str | None:
    offered = policy.tokenizers or (DEFAULT_TOKENIZER,)
    asked: str | None = arguments.get("tokenizer")
    if asked is None:
        return offered[0] if arguments.get("tokens") else None
    if asked not in offered:
        raise Refusal(f"this server counts tokens only with {', '.join(offered)} (--tokenizer)")
    return asked


def _allowed(policy: Policy) -> set[str]:
    """The names that the operator gave, and the components of those that are presets."""
    presets = [name for name in policy.allowed if name in registry.installed().entries("preset")]
    return set(policy.allowed).union(*(resolve(Request(method=name)).names for name in presets))


def files_under(
    root: Path | None, names: Iterable[str]
) -> tuple[dict[str, Path | dict[str, Path]], list[str]]:
    """Each file, or folder of files, by its place in the root, and notes on what was left out."""
    if root is None:
        raise Refusal("this server reads no files: it was started without --root")
    found: dict[str, Path | dict[str, Path]] = {}
    notes = []
    for name in names:
        path = _inside(root, name)
        # Also by the name alone, so that nobody learns which hidden files exist.
        if _is_hidden(root, root / name) or (path and _is_hidden(root, path)):
            raise Refusal(f"{name!r:.200} is hidden: hidden files and folders are not read")
        if not path:
            # One answer for both, so that nobody learns what exists outside.
            raise Refusal(f"{name!r:.200} is not a file or a folder under {root}")
        label = path.relative_to(root).as_posix() if path != root else root.name
        if path.is_file():
            found[label] = path
            continue
        listed = {file.relative_to(path).as_posix(): _inside(root, file) for file in files_in(path)}
        hidden = {short for short, file in listed.items() if file and _is_hidden(root, file)}
        found[label] = {s: file for s, file in listed.items() if file and s not in hidden}
        if hidden:
            notes.append(f"{label}: skipped links to hidden files: {some(sorted(hidden))}")
        if outside := [short for short, file in listed.items() if not file]:
            notes.append(f"{label}: skipped links to nothing under the root: {some(outside)}")
    return found, notes


def _is_hidden(root: Path, path: Path) -> bool:
    """The root's own name does not count: the operator chose it."""
    below = path.relative_to(root).parts if path.is_relative_to(root) else ()
    return any(part.startswith(".") and part != ".." for part in below)


def _inside(root: Path, name: str | Path) -> Path | None:
    """Where a name leads, with every link followed, if that is a file or a folder in the root."""
    try:
        path = Path(os.path.realpath(root / name, strict=True))
    except (OSError, ValueError):
        return None
    return path if path.is_relative_to(root) and (path.is_file() or path.is_dir()) else None
