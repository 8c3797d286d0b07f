"""Language packs, by their codes."""

from sumfw import Language
from sumfw_plugins.languages.basic import BASIC
from sumfw_plugins.languages.chinese import CHINESE
from sumfw_plugins.languages.english import ENGLISH
from sumfw_plugins.languages.french import FRENCH
from sumfw_plugins.languages.german import GERMAN
from sumfw_plugins.languages.japanese import JAPANESE
from sumfw_plugins.languages.portuguese import PORTUGUESE
from sumfw_plugins.languages.spanish import SPANISH
from sumfw_plugins.languages.spelling import SPELLING

_FULL = {
    "de": GERMAN,
    "en": ENGLISH,
    "es": SPANISH,
    "fr": FRENCH,
    "ja": JAPANESE,
    "pt": PORTUGUESE,
    "zh": CHINESE,
}
LANGUAGES: dict[str, Language] = dict(sorted((BASIC | SPELLING | _FULL).items()))
