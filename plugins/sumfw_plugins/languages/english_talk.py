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

_START = rf"^{_OPENER}"
_ADVERB = r"(?:(?:just|also|then|now|all|definitely|finally|already|therefore) )?"
_DECIDES = (
    rf"\b(?:we(?:'ve| have)? {_ADVERB}(?:decided|agreed|settled on|chose|chosen|voted)"
    r"|we(?:'re| are) (?:all )?agreed|it(?:'s| is| was| has been) (?:decided|agreed|settled)"
    r"|(?:the|our) (?:final )?(?:decision|consensus|agreement) (?:is|was) (?:to|that)"
    rf"|we(?:'ll| will|'re going to| are going to|'re gon ?na) {_ADVERB}"
    r"(?:go (?:with|for)|stick (?:with|to)|drop|skip|keep)"
    r"|we(?:'re| are) (?:going|sticking) with|i(?:'ve| have) decided)\b"
    r"|^\W*(?:decision|decided|agreed|resolved|resolution):"
)
_LATER = (
    r"\b(?:today|tonight|tomorrow|later|(?:mon|tues|wednes|thurs|fri|satur|sun)day|asap|eod"
    r"|(?:this|next) (?:morning|afternoon|evening|week(?:end)?|month|meeting|time|sprint))\b"
)
# Without a time, "put" and "take" mostly tell what the speaker's hands are doing.
_TASK = (
    r"(?:send|write|draft|prepare|book|order|buy|pay|call|phone|e-?mail|contact|ask|invite|check"
    r"|test|review|fix|update|add|remove|create|build|set up|post|publish|upload|share|circulate"
    r"|forward|submit|file|merge|deploy|ship|release|finish|schedule|arrange|organi[sz]e|handle"
    r"|bring|pick up|work on|look into|find out|follow up|get back|talk to|speak to|sort out"
    r"|investigate|cancel|take care of"
    rf"|(?:take|do|put|make|run|open|move|change|tell|get|have)(?=.{{0,80}}{_LATER}))\b"
)
_PROMISES = (
    rf"\bi(?:'ll| will| shall|(?:'m| am) going to| promise to| volunteer to) {_ADVERB}{_TASK}"
    r"|\b(?:will|'ll|(?:is|are|'re) (?:going to|gon ?na)) "
    r"(?:work (?:together )?on|take care of|be (?:responsible for|in charge of))\b"
    r"|^\W*action(?: item)?:"
)
_REQUESTS = (
    rf"(?:\b(?:can|could|will|would) (?:you|someone|somebody)(?: please)?|{_START}please)"
    rf" {_ADVERB}{_TASK}"
)
_URGES = r"\b(?:let's|let us|shall we)\b"
_PROPOSES = (
    rf"{_URGES}|\b(?:i(?:'d| would)? (?:suggest|propose|recommend|vote|move that)|why don't we"
    r"|why not|(?:how|what) about|my (?:proposal|suggestion) is|(?:should|can|could) we"
    r"|we (?:should|could|ought to|had better)|we'd better)\b"
)
_PROCEDURE = (
    r"\b(?:see|say|think|suppose|assume|imagine|hope|hear|face it|be (?:honest|clear)"
    r"|(?:start|begin|continue|proceed)(?! (?:on|at|in|by) )|get (?:started|going)"
    r"|(?:move|go|carry) on(?! the)|(?:move|go|come|get) to the next|(?:go|run) through|go back"
    r"|(?:talk|speak) about|discuss|present|explain|repeat|recap|(?:show|tell|ask) (?:you|us|me)"
    r"|(?:have|take) a (?:quick )?look|look at|do (?:this|that) first)\b"
)
_HEDGES = (
    r"\b(?:if|unless|whether|maybe|perhaps|probably|possibly|might|suppose|assuming|hope|hopefully"
    r"|in case|not sure|(?:do not|don't) (?:think|know)|doubt|(?:once|until|before|when|after) we"
    r"|what we|have we|did we|or not|either)\b"
)
_ACCEPTS = (
    rf"{_START}(?:\+1\b|👍|(?:agreed|deal|done|approved|seconded|absolutely|definitely)(?=\W*$|[,.!])"
    r"|(?:i (?:\w+ly )?agree|i second|i(?:'m| am) (?:in|all for)|will do|on it|go (?:ahead|for it)"
    r"|(?:(?:that|it|this) )?(?:sounds (?:good|great|fine|like a plan)|works(?= for|\W*$))"
    r"|(?:(?:that|it)(?:'s| is) )?(?:an? )?(?:very )?(?:good|great|excellent) (?:idea|plan|call)"
    r"|(?:that(?:'s| is) )?(?:fine|ok|okay) (?:by|with) me|let's do (?:it|that)|no problem"
    r"|i(?:'ll| will| can)(?: (?:do|take|handle) (?:it|that)|(?=\W*$))|[ls]gtm)\b)"
)
_YES = (
    rf"^\W*(?:(?:{_SOUND})\b\W*)*(?:yes|yeah|yep|yup|sure|ok|okay|alright|of course)"
    r"(?=\W*$|[,.!])"
)
_RESERVES = r"\b(?:but|however|although|though|unless|except|only if|instead|or maybe)\b"
_NO = rf"^\W*(?:(?:{_SOUND}|well|actually|sorry)\b\W*)*(?:(?:no|nope|nah)(?=\W*$|[,.!])|no way)"
_OBJECTS = (
    rf"{_NO}|^-1\b|\b(?:i (?:\w+ly )?(?:disagree|object)|i(?:'d| would) rather|let's not|rather not"
    r"|i (?:do not|don't) (?:agree|like|think (?:so|we|that))|(?:bad|not a good) idea"
    r"|i(?:'m| am) (?:against|not (?:sure|convinced))|(?:won't|will not|doesn't|wouldn't) work"
    r"|we (?:can't|cannot|shouldn't)|too (?:expensive|risky|late|early|soon)|scratch that"
    r"|never ?mind|on second thoughts?|kidding|joking|no need|instead(?! of))\b"
)
_ASKS = (
    rf"{_START}(?:(?:but|also|btw|@\w+|\w+[,:]) )?(?:who|what|when|where|why|how|which|any\w*"
    r"|(?:is|are|was|were|do|does|did|can|could|should|shall|will|would|has|have)(?:n't)?)\b"
)
_DEFERS = (
    r"\b(?:(?:haven't|hasn't|not) (?:yet )?(?:been )?(?:decided|settled|agreed)|undecided"
    r"|unresolved|to be (?:decided|determined|confirmed)|tbd|open (?:question|point|issue)"
    r"|still (?:open|unclear)|(?:still (?:needs?|ha(?:ve|s))|yet) to (?:decide|agree|know|find)"
    r"|some(?:one|body) (?:still )?(?:should|needs|has to)|(?:let's|we'll) (?:park|table|revisit)"
    r"|(?:decide|discuss|leave|come back to|settle) (?:\w+ ){0,5}?"
    r"(?:later|next (?:time|week|meeting)|another time|offline))\b"
)

CUES = {
    # With function words alone, these make a sentence that says nothing.
    "talk-idle": [*_IDLE_WORDS.split(), _IDLE_PHRASES],
    "talk-plan": [_PLAN],  # Speaks of what is to be done.
    "talk-opener": [rf"{_OPENER}(?<=.)"],  # What a speaker says before the sentence proper.
    "talk-answer": [_ANSWER],  # Opens a sentence that makes sense only after its question.
    "talk-decides": [_DECIDES],  # Declares a matter settled.
    "talk-promises": [_PROMISES],  # Takes on a task, or hands one out.
    "talk-requests": [_REQUESTS],
    "talk-proposes": [_PROPOSES],
    "talk-urges": [_URGES],  # A proposal so direct that a plain yes accepts it.
    "talk-procedure": [_PROCEDURE],  # After one of these cues, shows that it only steers the talk.
    "talk-hedges": [_HEDGES],
    "talk-choice": ["or", "what(?! about)\\b", "how(?! about)\\b", "which"],  # Yes is no answer.
    "talk-accepts": [_ACCEPTS],
    "talk-yes": [_YES],
    "talk-no": [_NO],
    "talk-reserves": [_RESERVES],  # Takes back a yes.
    "talk-objects": [_OBJECTS],
    "talk-asks": [_ASKS],  # Tells a question from a remark that ends in "right?".
    "talk-defers": [_DEFERS],  # Leaves a matter for later.
}
