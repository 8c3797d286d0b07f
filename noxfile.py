"""`nox` runs the checks and a slice of the test matrix. `nox --list` shows all sessions."""

import os
import sys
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
# What shows that the base install is whole, and that the newest Python and libraries suit it:
# the manual, each built-in, and the code that leans on parsers, solvers and introspection.
BASE_TESTS = """
    test_docs.py test_testing.py test_api.py test_registry.py test_specs.py test_interface.py
    test_imports.py test_released.py test_rows.py cli text
    plugins/readers plugins/estimators plugins/selectors plugins/metrics
""".split()
NEEDS = os.environ.get("SUMFW_TEST_NEEDS", "").split(",")

nox.needs_version = ">=2026.12.24"
nox.options.default_venv_backend = "virtualenv"
nox.options.error_on_missing_interpreters = "pythons" in NEEDS
nox.options.sessions = ["full", "package"]
if len(sys.argv) == 1:  # Side by side, a session's output shows only when it has ended.
    nox.options.parallel = 2


def pip_install(session: nox.Session, *arguments: str) -> None:
    # Only the modules that are used get compiled, at their first import.
    session.env["PYTHONDONTWRITEBYTECODE"] = None
    session.install("--no-compile", "-c", str(ROOT / "tests/constraints.txt"), *arguments)


def install(session: nox.Session, extras: list[str], *groups: str) -> None:
    project = f".[{','.join(extras)}]" if extras else "."
    pip_install(session, "-e", project, *(tool for group in groups for tool in GROUPS[group]))


def run_linters(session: nox.Session) -> None:
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports")
    session.run("mypy")
    session.run("mypy", "plugins/example/src")


def run_pytest(session: nox.Session, extras: list[str], *arguments: str) -> None:
    """A test of one of these extras fails where it would skip."""
    required = [*NEEDS, *(EXTRAS[extra] for extra in extras)]
    # numpy's threads would take turns with the other tests, and it loads before conftest.py acts.
    env = {"SUMFW_TEST_NEEDS": ",".join(required), "OMP_NUM_THREADS": "1"}
    session.run("pytest", *arguments, env=env)


@nox.session(python=PYTHONS[0], reuse_venv=True, allow_parallel=True)
def full(session: nox.Session) -> None:
    """The linters and all tests, on the oldest Python with every extra."""
    install(session, list(EXTRAS), "lint", "test")
    run_linters(session)
    run_pytest(session, list(EXTRAS), *(session.posargs or PARALLEL))


@nox.session(python=PYTHONS[-1], allow_parallel=True)
def package(session: nox.Session) -> None:
    """A wheel and a git URL, on the newest Python with no extra but for `serve` at the end."""
    example = str(ROOT / "plugins/example")
    installed = ["-q", str(ROOT / "tests/installed.py")]
    job = "sumfw run --example thread --repr tfidf --est spqas --sel greedy".split()
    base = ["--ignore-glob=*/test_any_input.py", *(f"tests/{path}" for path in BASE_TESTS)]
    with tempfile.TemporaryDirectory() as folder:
        session.run("pip", "wheel", "-q", "--no-deps", "-w", folder, ".", example)
        [wheel], [plugin] = (Path(folder).glob(f"{n}-*.whl") for n in ("sumfw", "sumfw_example"))
        pip_install(session, str(wheel), "pytest", "openpyxl")
        run_pytest(session, [], *(session.posargs or ["-q", *base]))

        with session.chdir(folder):
            pip_install(session, f"{wheel}[serve]", str(plugin))
            run_pytest(session, ["serve"], *installed)
            session.run("sumfw", *"run --example news --method sumbasic --words 60".split())
            session.run("pytest", "-q", "-p", "no:cacheprovider", example)
            from_wheel = session.run(*job, silent=True)

            pip_install(session, "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
            run_pytest(session, ["serve"], *installed)
            if not from_wheel or session.run(*job, silent=True) != from_wheel:
                session.error("the wheel and the last commit do not give the same summary")


@nox.session(python=PYTHONS[0])
def lint(session: nox.Session) -> None:
    """ruff on all code; the layers and strict mypy on the source."""
    install(session, list(EXTRAS), "lint")
    run_linters(session)


@nox.session(python=PYTHONS)
@nox.parametrize("extended", [False, True], ids=["base", "extras"])
def tests(session: nox.Session, extended: bool) -> None:
    """All tests, on each Python with and without extras."""
    # torch can be gigabytes, so one Python tests it.
    extras = [e for e in EXTRAS if extended and (e not in TORCH or session.python == PYTHONS[0])]
    install(session, extras, "test")
    run_pytest(session, extras, *(session.posargs or PARALLEL))


@nox.session(python=PYTHONS[0])
def floors(session: nox.Session) -> None:
    """pytest, with the oldest release that pyproject.toml admits of each dependency but torch."""
    extras = ",".join(extra for extra in EXTRAS if extra not in TORCH)
    session.install("uv", *GROUPS["test"])
    session.run("uv", "pip", "install", "--resolution", "lowest-direct", "-e", f".[{extras}]")
    session.run("pytest", *(session.posargs or PARALLEL))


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
