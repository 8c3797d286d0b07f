"""Language packs, by their codes."""

from sumfw import Language
from sumfw_plugins.languages.basic import BASIC
from sumfw_plugins.languages.english import ENGLISH

LANGUAGES: dict[str, Language] = dict(sorted((BASIC | {"en": ENGLISH}).items()))
