"""Readers: files as documents and topics.

The first reader with an extension is its fallback; shapes are tried from the last one up.
"""

from sumfw_plugins.readers.captions import Captions
from sumfw_plugins.readers.chats import Irc, Slack, Telegram, Transcript, WhatsApp, Zoom
from sumfw_plugins.readers.discourse import Discourse
from sumfw_plugins.readers.docx import Docx
from sumfw_plugins.readers.duc import Duc
from sumfw_plugins.readers.feed import Feed
from sumfw_plugins.readers.github import GitHub
from sumfw_plugins.readers.html import Html
from sumfw_plugins.readers.mail import Eml, Mbox
from sumfw_plugins.readers.markdown import Markdown
from sumfw_plugins.readers.pdf import Pdf
from sumfw_plugins.readers.reddit import Reddit
from sumfw_plugins.readers.stackexchange import StackExchange
from sumfw_plugins.readers.table import Table
from sumfw_plugins.readers.text import Text
from sumfw_plugins.readers.topics import Json, JsonLines

READERS: dict[str, type] = {
    "text": Text,
    "markdown": Markdown,
    "table": Table,
    "html": Html,
    "pdf": Pdf,
    "docx": Docx,
    "json": Json,
    "jsonl": JsonLines,
    "github": GitHub,
    "stackexchange": StackExchange,
    "reddit": Reddit,
    "discourse": Discourse,
    "duc": Duc,
    "feed": Feed,
    "slack": Slack,
    "telegram": Telegram,
    "transcript": Transcript,
    "irc": Irc,
    "zoom": Zoom,
    "whatsapp": WhatsApp,
    "captions": Captions,
    "eml": Eml,
    "mbox": Mbox,
}
