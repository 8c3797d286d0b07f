"""The English cues by which text is cut into sentences, and told from what is not prose."""

from sumfw_plugins.languages import mail_programs

_MESSAGE = r"(?:electronic )?(?:e-?mail|mail|message|communication|transmission|fax|article|post)\b"
_DISCLAIMER_OPENING = (
    r"[\W_]{0,5}+(?:(?:legal |e-?mail )?disclaimer\b|confidential(?:ity)?(?: not\w+|:)"
    r"|privileged (?:and|&) confidential"
    r"|(?:(?:important(?: notice)?|notice|note|caution|warning|please note)\W{1,4})?"
    rf"(?:this {_MESSAGE}"
    rf"|the (?:information|contents?)(?: \w+){{0,3}} (?:in|of|with|by) this {_MESSAGE}"
    r"|the information (?:transmitted|contained herein)|(?:the|any) (?:views|opinions)"
    r"(?: (?:and|or) \w+)? (?:expressed|presented)|if you are not the (?:intended|named)"
    rf"|if you (?:have )?received? this {_MESSAGE}))"
)
_DISCLAIMER_PHRASE = (
    r"\b(?:(?:is|are|be|contains?|strictly|and) (?:confidential|(?:legally )?privileged)"
    r"|(?:intended|named) (?:recipient|addressee)|(?:intended|meant) (?:sole|on|exclusive)ly for"
    r"|for the sole use of|(?:received?|reached you)(?: \S+){0,3} (?:in error|by mistake)"
    r"|(?:notify|inform|contact|tell|advise) the sender|(?:strictly|is) prohibited"
    r"|unauthori[sz]ed (?:use|review|disclosure|copying|access)|(?:no|any) (?:liability|warranty)"
    r"|(?:scanned|checked|swept) for(?: \w+){0,4} viruses|those of the (?:author|sender)"
    r"|not necessarily (?:reflect|represent|those)|information(?:al)? purposes only"
    r"|(?:not|constitutes?)(?: \w+)? (?:legal|financial|investment|medical|tax) advice)"
)
_CLOSING = (
    r"(?:(?:(?:with )?(?:kind(?:est)?|best|warm(?:est)?|many) |thanks (?:and|&) )?"
    r"(?:regards|wishes|thanks)|thank you|thanks (?:again|in advance)|cheers|all the best|best(?=,)"
    r"|(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|respectfully|yours(?=,))[,.!]?$"
)
_BIBLIOGRAPHY = (
    r"[\W\d]*(?:references?(?: cited| list)?|(?:selected )?bibliography|(?:works|literature) cited"
    r"|notes and references|references and (?:notes|further reading)|list of references"
    r"|sources|citations|further reading)\W*$"
)
_TELEPHONE = (
    r"(?:\b(?:tel|telephone|phone|fax|mobile|cell) ?[.:]+ *|^(?:tel|phone|fax) +|^(?=\+))"
    r"[+(]*\d[\d ()./-]{6}"
)

# Mail and papers in any language can have these in English.
NOT_PROSE = {
    "mail-field": [mail_programs.FIELD],
    "mail-from": [mail_programs.FROM],
    "mail-sent": [mail_programs.SENT],  # Only a reply's copy of the headers has this field.
    "mail-subject": [mail_programs.SUBJECT],
    "mail-original": [mail_programs.ORIGINAL],
    "mail-forward": [mail_programs.FORWARD],
    "mail-attribution": [mail_programs.ATTRIBUTION],  # The line above a quoted mail.
    "mail-time": [mail_programs.TIME],  # How that line opens when a program wrote it.
    "mail-closing": [_CLOSING],  # The line above a signature.
    "telephone": [_TELEPHONE],
    "disclaimer-opening": [_DISCLAIMER_OPENING],
    "disclaimer-phrase": [_DISCLAIMER_PHRASE],
    "personal": [r"\b(?:i|my)\b(?!\.e)"],  # A firm's notice has no such word.
    "bibliography": [_BIBLIOGRAPHY],  # The title of one.
}
LAYOUT = {
    **NOT_PROSE,
    # With a stop, these end no sentence before a number or a word in lower case.
    "short-form": (
        "approx appx incl excl est esp ca resp avg dept govt misc qty pkg pcs tbsp tsp oz lb lbs "
        "pts yr yrs hrs mins secs wk wks mos ver viz cf ch chap para pg eq eqn temp orig prev "
        "max min sec mo mth mths nom dia diam ht wt sq cu ft fl qt pt doz pkt sm abt std mfg mfr "
        "qtr pct vol vols tel ext addr acct amt attn asst mgr mgmt natl intl assn univ bldg ave "
        "blvd hwy rd reqd recd reg addl adj equiv freq elec mech num nos nr pp abbr usu spp subsp "
        "ea"
    ).split(),
    # After a name, a stop and no space, these open a sentence and are no member of a class.
    "opener": "the an this these there it i we you he she they my our but however".split(),
}
