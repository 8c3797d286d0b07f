"""What mail programs write above an old mail. It is in their user's language, not the mail's."""


def _field(names: str) -> str:
    return rf"\**(?:{names})\s?[:：]"


_FROM = (
    "from|von|de|da|van|fra|från|od|lähettäjä|feladó|de la|kimden|gönderen|mittente|nadawca"
    "|от|від|από|发件人|寄件者|差出人|보낸 사람"
)
_SENT = (
    "sent|gesendet|envoyé|enviad[oa](?: el| em)?|inviato|verzonden|sendt|skickat|wysłano|odesláno"
    "|odoslané|lähetetty|elküldve|trimis|gönderildi|отправлено|надіслано|στάλθηκε|发送时间|寄件日期"
    "|送信日時|보낸 날짜"
)
_SUBJECT = (
    "subject|betreff|objet|sujet|asunto|assunto|oggetto|onderwerp|emne|ämne|temat|předmět|predmet"
    "|aihe|tárgy|subiect|konu|тема|θέμα|主题|主旨|件名|제목"
)
_DATE = "date|datum|fecha|data|dato|päivämäärä|dátum|tarih|дата|日期|时间|日付|날짜"
_TO = (
    "to|an|à|pour|a|para|aan|til|till|do|komu|vastaanottaja|címzett|către|kime|кому|προς|收件人"
    "|收件者|宛先|받는 사람|b?cc|kopie|kopia|kopi|dw|копия|抄送|副本|참조"
)
_OTHER = (
    "reply-to|importance|wichtigkeit|priorität|importancia|attachments|anlagen|message-id"
    r"|in-reply-to|references|received|return-path|delivered-to|mime-version|(?:content|x)-[\w-]+"
)

FROM, SENT, SUBJECT = _field(_FROM), _field(_SENT), _field(_SUBJECT)
FIELD = _field("|".join([_FROM, _SENT, _SUBJECT, _DATE, _TO, _OTHER]))
ORIGINAL = (
    r"[-_]{2,} ?(?:(?:original|reply) message|ursprüngliche nachricht|original-?nachricht"
    r"|message d['’]origine|message original|mensaje original|mensagem original"
    r"|messaggio originale|oorspronkelijk bericht|ursprungligt meddelande|oprindelig meddelelse"
    r"|opprinnelig melding|oryginalna wiadomość|původní zpráva|исходное сообщение|原始邮件"
    r"|邮件原件|元のメッセージ) ?[-_]{2,}"
)
FORWARD = (
    r"[-_]{2,} ?(?:forwarded (?:message|by)|weitergeleitete nachricht"
    r"|message (?:transféré|transmis)"
    r"|mensaje reenviado|mensagem (?:re)?encaminhada|messaggio inoltrato|doorgestuurd bericht"
    r"|vidarebefordrat meddelande|videresendt me\w+|przekazana wiadomość|přeposlaná zpráva"
    r"|(?:пересылаемое|перенаправленное) сообщение)\b"
    r"|(?:begin forwarded message|anfang der weitergeleiteten nachricht"
    r"|début du message (?:réexpédié|transféré)|início da mensagem (?:re)?encaminhada"
    r"|inizio messaggio inoltrato|begin doorgestuurd bericht|inicio del mensaje reenviado)\s?:"
)
# "On Monday, Ann wrote:". Some languages put the name last.
ATTRIBUTION = (
    r"(?:.*\b(?:wrote|writes|a écrit|escribió|escreveu|ha scritto|geschreven|napisał|napsal"
    r"|написал)(?:\([aа]\))?|.*\b(?:schrieb|schreef|skrev|kirjoitti)\b.*|quoting\b.*)\s?:$"
)
TIME = r"(?:on|am|le|el|em|il|op|den|dne|w dniu) .{0,40}\d:\d\d"
