"""Chats and transcripts: a document for each message or turn."""

from sumfw_plugins.readers.chats.irc import Irc
from sumfw_plugins.readers.chats.slack import Slack
from sumfw_plugins.readers.chats.telegram import Telegram
from sumfw_plugins.readers.chats.transcript import Transcript
from sumfw_plugins.readers.chats.whatsapp import WhatsApp
from sumfw_plugins.readers.chats.zoom import Zoom

__all__ = ["Irc", "Slack", "Telegram", "Transcript", "WhatsApp", "Zoom"]
