"""How people talk in English: in meetings, in chats and by mail."""

_SOUND = r"u+[hm]+|e+r+m*|a+h+|o+h+|h+m+|m{2,}|mhm+|huh|eh|wow|oops|(?:ha){2,}h?|hehe|lol"
_MARKER = (
    rf"{_SOUND}|yeah|yea|yes|yep|yup|no|nope|nah|ok(?:ay)?|kay|alright|all right|well|anyway"
    r"|actually|basically|you know|i mean"
)
_IDLE_WORDS = """
yeah yes okay ok well actually basically k right sure exactly true cool nice great good fine perfect
awesome sorry thank thanks please hi hello hey bye morning guys folks like kinda sorta stuff thing
things bit gonna wanna got get go going think thought guess suppose know dunno mean say said see let
sounds wait brb np um uh er erm ah oh mm hmm
"""
_IDLE_PHRASES = rf"\b(?:{_MARKER}|(?:kind|sort) of|gon na|wan na|makes sense|(?:hang|hold) on)\b"
# Speakers start with "so" and "and" to take the floor, and not to point back.
_OPENER = rf"\W*(?:(?:{_MARKER}|so|and|now|right(?=,)|sure(?=,))\b\W*)*"
_ANSWER = (
    rf"\W*(?:(?:{_SOUND}|well)\b\W*)*(?:yes|yeah|yep|yup|nope|nah|no(?=[,.!])|sure|of course"
    r"|absolutely|definitely|not (?:really|yet|at all)|probably|maybe|because|only if|either"
    r"|neither|both|(?:i|we) (?:do|did|can|will|have|am|are)(?:n['’]t| not)?(?=[,.!]))\b"
)
_PLAN = (
    r"\b(?:will|shall|should|must|decid\w+|decision|agreed?|propose|suggest|let['’]s"
    r"|(?:have|has|needs?|want|going) to)\b|['’]ll\b"
)

_YES = (
    rf"^\W*(?:(?:{_SOUND})\b\W*)*(?:yes|yeah|yep|yup|sure|ok|okay|alright|of course)"
    r"(?=\W*$|[,.!])"
)
_NO = rf"^\W*(?:(?:{_SOUND}|well|actually|sorry)\b\W*)*(?:(?:no|nope|nah)(?=\W*$|[,.!])|no way)"

_GATHERING = r"(?:meeting|committee|board|council|sync|stand-?up|call|retro|agm|working group)"
_MINUTES = (
    r"(?:^\W*(?:draft |approved )?|: )minutes(?: (?:of|from|for) |\W*(?:\d|$))"
    rf"|\b{_GATHERING},? (?:minutes|notes)\b(?! that| the)"
    rf"|^\W*(?:\S+ ){{0,3}}(?:meeting|committee|sync|stand-?up|retro|agm)(?:[,:] .{{0,30}})?$"
    rf"|\bnotes (?:of|from) .{{0,40}}{_GATHERING}\b"
    r"|^\W*(?:attendees|attendance|participants(?=:)|in attendance|(?:members "
    r"|those )?present|apologies)\W*(?::|$)"
    r"|^\W*(?:action items|conclusion ?/ ?resolution)\W*$"
)
_MINUTED = (
    r"\bit was (?:\w+ly )?(?:agreed|resolved|decided|noted)\b|^\W*(?:resolved|resolution|action):"
    r"|\bthe (?:committee|board|council|group|meeting|panel|chair|sc|tsc) (?:\w+ly )?"
    r"(?:discussed|agreed|decided|resolved|approved|noted|reviewed|concluded|met)\b"
)

CUES = {
    # With function words alone, these make a sentence that says nothing.
    "talk-idle": [*_IDLE_WORDS.split(), _IDLE_PHRASES],
    "talk-plan": [_PLAN],  # Speaks of what is to be done.
    "talk-opener": [rf"{_OPENER}(?<=.)"],  # What a speaker says before the sentence proper.
    "talk-answer": [_ANSWER],  # Opens a sentence that makes sense only after its question.
    "talk-yes": [_YES],
    "talk-no": [_NO],
    "talk-choice": [r"\bor\b(?! not)"],  # In a question, to which a yes is then no answer
    "minutes-mark": [_MINUTES],  # A line near the top that only minutes have
    "minutes-style": [_MINUTED],
    # The headings under which minutes list each kind of matter, and what stands there for none
    "minutes-decision": [
        r"(?:key |summary (?:of|and) )?(?:decisions?|conclusions?|resolutions?)"
        r"(?: made| taken| ?/ ?resolution)?|agreed"
    ],
    "minutes-task": [r"actions?(?: items?| points?)?|next steps|to-? ?dos?|follow-?ups?"],
    "minutes-open": [r"(?:open|unresolved|outstanding) (?:questions|points|matters)|parking lot"],
    "minutes-none": [r"\W*(?:none|n/?a|nothing|tbd|no (?:\w+ )?(?:decision|conclusion|action))\b"],
}
