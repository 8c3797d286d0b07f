"""`nox` runs the checks and a slice of the test matrix. `nox --list` shows all sessions."""

import os
import tempfile
from pathlib import Path

import nox

ROOT = Path(__file__).resolve().parent
PYTHONS = ["3.11", "3.12", "3.13"]
GROUPS = nox.project.load_toml(ROOT / "pyproject.toml")["dependency-groups"]
# Each extra, with the module that shows it to be installed.
EXTRAS = {
    "doc2vec": "gensim",
    "vae": "torch",
    "multilingual": "sentence_transformers",
    "cluster": "distributed",
    "segmenters": "rjieba",
    "plot": "matplotlib",
    "mcp": "mcp",
    "serve": "fastapi",
    "langchain": "langchain_core",
    "llm": "openai",
}
TORCH = ("vae", "multilingual")
PARALLEL = ["-n", "auto", "--dist", "worksteal"]
# The slowest tests that the lack of extras cannot affect run only with them.
SLOW = ["*_browser.py", "*/test_any_input.py", "*/test_composition.py", "*/selectors/*"]

nox.options.default_venv_backend = "virtualenv"
nox.options.sessions = ["lint", "tests-3.11(extras)", "tests-3.13(base)", "package"]


def install(session: nox.Session, extras: list[str], group: str) -> None:
    project = f".[{','.join(extras)}]" if extras else "."
    # Only the modules that are used get compiled, at their first import.
    session.env["PYTHONDONTWRITEBYTECODE"] = None
    session.install("--no-compile", "-c", "tests/constraints.txt", "-e", project, *GROUPS[group])


@nox.session(python=PYTHONS[0])
def lint(session: nox.Session) -> None:
    """ruff on all code; the layers and strict mypy on the source."""
    install(session, list(EXTRAS), "lint")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports")
    session.run("mypy")
    session.run("mypy", "plugins/example/src")


@nox.session(python=PYTHONS)
@nox.parametrize("full", [False, True], ids=["base", "extras"])
def tests(session: nox.Session, full: bool) -> None:
    """pytest. A test of an installed extra fails where it would skip."""
    # torch can be gigabytes, so one Python tests it.
    extras = [e for e in EXTRAS if full and (e not in TORCH or session.python == PYTHONS[0])]
    install(session, extras, "test")
    required = [os.environ.get("SUMFW_TEST_NEEDS", ""), *(EXTRAS[extra] for extra in extras)]
    env = {"SUMFW_TEST_NEEDS": ",".join(required)}
    spared = [] if full else [f"--ignore-glob={pattern}" for pattern in SLOW]
    session.run("pytest", *(session.posargs or [*PARALLEL, *spared]), env=env)


@nox.session(python=PYTHONS[0])
def floors(session: nox.Session) -> None:
    """pytest, with the oldest release that pyproject.toml admits of each dependency but torch."""
    extras = ",".join(extra for extra in EXTRAS if extra not in TORCH)
    session.install("uv", *GROUPS["test"])
    session.run("uv", "pip", "install", "--resolution", "lowest-direct", "-e", f".[{extras}]")
    session.run("pytest", *(session.posargs or PARALLEL))


@nox.session(python=PYTHONS[0])
def package(session: nox.Session) -> None:
    """A wheel with the example plugin, then a git URL, each run outside the checkout."""
    job = "sumfw run --example thread --repr tfidf --est spqas --sel greedy".split()
    with tempfile.TemporaryDirectory() as folder, session.chdir(folder):
        session.run("pip", "wheel", "-q", "--no-deps", str(ROOT), str(ROOT / "plugins/example"))
        session.install("--no-compile", "pytest", *map(str, Path(folder).glob("*.whl")))
        from_wheel = session.run(*job, silent=True)
        session.run("sumfw", "run", "--example", "news", "--method", "sumbasic", "--words", "60")
        offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(Path(folder, "empty"))}
        if "Complaints" not in str(session.run("sumfw", "brief", env=offline, silent=True)):
            session.error("the wheel does not brief the example")
        session.run("pytest", "-q", "-p", "no:cacheprovider", str(ROOT / "plugins/example"))
        session.install("--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
        if not from_wheel or session.run(*job, silent=True) != from_wheel:
            session.error("the wheel and the last commit do not give the same summary")


@nox.session(python=PYTHONS[0])
def llm(session: nox.Session) -> None:
    """A brief by the judge `llm`, with a small model that `transformers serve` runs."""
    install(session, ["llm"], "test")
    session.install("--no-compile", "-c", "tests/constraints.txt", "transformers[serving]")
    session.run("pytest", "tests/live/chat_servers.py", "-k", "transformers")


@nox.session(python=PYTHONS[0], venv_backend="micromamba")
def llama(session: nox.Session) -> None:
    """The same with llama.cpp, which holds the model to the schema. It needs micromamba."""
    session.conda_install("llama.cpp=*=cpu*", channel="conda-forge")
    install(session, ["llm"], "test")
    session.install("--no-compile", "gguf", "safetensors")
    session.run("pytest", "tests/live/chat_servers.py", "-k", "llama")


@nox.session(python=PYTHONS[0])
def quality(session: nox.Session) -> None:
    """Score every preset and sumy, and write the tables of docs/quality.md."""
    install(session, list(EXTRAS), "bench")
    session.run("python", "tests/benchmarks/quality.py", *session.posargs)


@nox.session(python=PYTHONS[0])
def bench(session: nox.Session) -> None:
    """Measure time and memory beside the peers, and write the tables of docs/performance.md."""
    install(session, list(EXTRAS), "bench")
    session.run("python", "tests/benchmarks/speed.py", *session.posargs)


@nox.session(python=PYTHONS[0])
def train(session: nox.Session) -> None:
    """Fit the judge `small` again: nox -s train -- DATA WORK. See docs/model.md."""
    install(session, [], "train")
    session.run("python", "scripts/judge/train.py", *session.posargs)
    session.run("python", "scripts/judge/issues.py", *session.posargs[:1])
    session.run("python", "scripts/judge/fit_talk.py", *session.posargs[:1])
