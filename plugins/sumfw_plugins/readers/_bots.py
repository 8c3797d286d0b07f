"""The programs that comment on GitHub. `gh --json` gives them no mark."""

import re

from sumfw.kit import is_bot

# Widely installed apps, as `gh` names them: without "[bot]".
_APPS = frozenset(
    """allcontributors autofix-ci azure-pipelines bors chatgpt-codex-connector
    cloudflare-workers-and-pages codacy-production codeclimate codesandbox codesandbox-ci
    codspeed-hq copilot copilot-pull-request-reviewer copilot-swe-agent coveralls cypress
    deepsource-io gemini-code-assist gitguardian github-advanced-security google-cla graphite-app
    greptile-apps homu linear linux-foundation-easycla lock mergify no-response nx-cloud
    openshift-ci pkg-pr-new pre-commit-ci socket-security sonarcloud sonarqubecloud sourcery-ai
    welcome""".split()
)
# Talbot and Thibot are people, so "bot" needs a job, a well-known bot's name or the project's.
_NAME = re.compile(
    r".*(?:merge|review|triage|release|build|test|lint|stale|github|issue|deploy|docs|auto)bot"
    r"|(?:ci|cla|rust|rfc|gopher|dosu|msft|ansi|llvm|pytorch|flink|kibana)bot"
    r"|.+-(?:policy-service|automation)"
)
_TEMPLATE = re.compile(
    r"(?i)\A\s*<!--[^>]{0,200}(?:auto-?generated|automated|\bbot\b|sticky)"
    r"|^[^\w>\n]{0,9}(?:<su[bp]>)?(?:"
    r"this (?:\w+ ){1,2}(?:has been|was|is being|will be) automatically "
    r"(?:marked|closed|locked|generated)"
    r"|this (?:\w+ ){1,2}is stale because"
    r"|this is an? (?:automated|automatic|auto-generated) (?:message|comment|reply|response)"
    r"|I(?: am|['’]m) a bot\b)",
    re.MULTILINE,
)


def is_automated(login: str, markdown: str, project: str) -> bool:
    """Whether a comment's author or its wording shows that a program wrote it."""
    name = login.lower()
    projects_own = {f"{word}bot" for word in re.split(r"[\W_]", project.lower())}
    named = is_bot(login) or name in _APPS or name in projects_own or _NAME.fullmatch(name)
    return bool(named or _TEMPLATE.search(markdown))
