"""The English cues for a thread's headings, and for the answers to a question.

They are matched against text whose apostrophes are all straight.
"""

_NOT = r"(?:\bnot|n't|\bnever|\bno longer|\bcannot|\b(?:do|does|did|ca|wo|is)nt)"
_IT = r"(?:it|this|that|(?:the|this|that|my|our) (?:\w+ )?(?:issue|problem|error|bug|crash)s?)"
_START = r"^[^\w@]*+(?:@[\w-]++[^\w@]*+)*+"  # Marks, and the names of those addressed.
_OPENING = (
    rf"{_START}(?:\w+, )?(?:(?:ok|okay|so|then|also|or|and|but|first|just|simply|please|yes|edit"
    r"|update|maybe|instead|otherwise|alternatively|for now)\W++){0,3}"
)
_DO = (
    r"(?:use|set|add|run|pass|put|call|remove|delete|disable|enable|turn|switch|change|replace|pin"
    r"|(?:re|un)?install|(?:up|down)grade|update|revert|roll back|restart|rebuild|clear|rename|move"
    r"|copy|wrap|export|import|comment out|edit|specify|build|compile|start|launch|download|create)"
)
_DOING = (
    r"(?:us|sett|add|runn|pass|putt|call|remov|delet|disabl|enabl|turn|switch|chang|replac|pinn"
    r"|(?:re|un)?install|(?:up|down)grad|updat|revert|roll|restart|rebuild|clear|renam|mov|copy"
    r"|wrapp|export|import|comment|edit|specify|build|compil|start|launch|download|creat)ing"
)

_PROBLEM_HEADING = (
    r"\b(?:actual|current|observed|what happen\w+|describe the (?:bug|problem|issue)|description"
    r"|summary|problem|motivation)\b"
)
_SETUP_HEADING = (
    r"\b(?:environment|versions?|system|platform|steps|reproduc\w+|additional|checklist|logs?"
    r"|screenshots?|alternatives?|conduct|os|expected|test\w*)\b"
)

_SUCCESS = (
    rf"\b(?:(?:fix|solv|resolv)(?:ed|es) (?:{_IT}|for me)"
    r"|(?:fixed|solved|resolved|avoided) by \w+ing"
    rf"|(?:to|can|will|should|of|for) (?:fix|solv|resolv|avoid|prevent)(?:e|ing)? {_IT}"
    r"|(?:do|does|did) the (?:trick|job)|(?:got|get|made|makes?) (?:it|this|things) (?:to )?work\w*"
    r"|work(?:s|ed|ing)? (?:\w+ ){0,2}?"
    r"(?:if|when|after|once|with|without|using|by|again|for me|now)"
    r"|(?:go(?:es)?|went) away|(?:is|are|was) gone|helped|helps|ended up \w+ing"
    rf"|(?:had|managed|was able) to)\b|\b(?:if|when|after|once|with|using|{_DOING})\b.{{3,120}}?"
    r"\b(?:work(?:s|ed)|(?:is|was|looks) (?:fine|ok|okay))\b"
)
_ADVICE = (
    rf"\byou(?: (?:can|could|should|may|might|must|will)|'ll|'d)?(?: (?:also|just|simply|always"
    rf"|still|probably|then|now))?(?: (?:need|have|want) to)? (?:try|{_DO})\b(?<!you use)"
    rf"|(?:, |\bto )(?:just|simply) {_DO}\b|\byou (?:can|could) (?!see|tell|imagine|find)\w+"
    rf"|\btry (?:to \w+|\w+ing|with|this)\b|\b(?:i|we)(?:'d| would)? (?:recommend|suggest)\b"
    rf"|{_OPENING}(?:try|make sure|{_DO})\b(?! (?:is|was|of|fails?|failed|cases?)\b|:)"
)
_REFUTES = (
    rf"{_NOT} (?:\w+ ){{0,2}}?(?:work|help|fix|solve|resolve|change anything)"
    r"|\b(?:does|did)(?: not|n't) (?:do (?:it|anything)|make (?:any|a) difference)"
    r"|\b(?:no (?:luck|effect|difference|change|success|avail)|(?:same|identical) (?:result|error)"
    r"|still (?:\w+ )?(?:fail|crash|get|see|happen|occur|broken|the same|there|ha(?:ve|s|ving)|hang"
    r"|not\b|doesn't|can't|present|persist|reproduc)|persists|(?:made|makes) (?:it|things) worse)"
)


_VAGUE = (
    r"\b(?:there (?:are|is) (?:a (?:few|couple|number|lot)|several|many|some|two|three|lots)"
    r"|depends|(?:hard|difficult) to (?:say|tell|answer)|answers?|question|disclaimer"
    r"|(?:i'm|i am) no|i (?:do not|don't) know)\b"
)
_WARNS = (
    r"\b(?:beware|careful|caution|warning|caveat|watch out|dangerous|unsafe|insecure|vulnerab\w+"
    r"|injection|deprecated|obsolete|outdated|risk\w*|(?:is|'s) (?:\w+ )?(?:wrong|incorrect|false)"
    r"|(?:bad|terrible) (?:idea|advice|practice)|(?:do not|don't|never) (?:do|use|run|try)"
    r"|only works|(?:will|can|may|this|it) (?:also )?(?:break|fail|crash|delete|overwrite|destroy"
    r"|lose|leak|damage|corrupt)s?|(?:note|be aware|keep in mind) that|not (?:true|safe|correct))\b"
    rf"|{_NOT} work"
)

CUES = {
    "thread-problem-heading": [_PROBLEM_HEADING],  # In a report's form, above what is wrong.
    "thread-setup-heading": [_SETUP_HEADING],  # There, above the circumstances.
    "thread-steps-heading": [r"\b(?:steps|repro\w*|replicate|to test|functional test)\b"],
    "thread-workaround-heading": [r"\b(?:work[- ]?arounds?|temporary (?:fix|solution))\b"],
    "thread-success": [_SUCCESS],  # Tells what made it work.
    "thread-advice": [_ADVICE],  # Tells the reader what to do.
    "thread-refutes": [_REFUTES],
    # Opens a question, even one without its mark.
    "thread-question": [rf"{_OPENING}(?:is|are|does|did|can) (?:it|this|there|you|we|any\w*) "],
    "thread-vague": [_VAGUE],  # Talks about an answer, and does not yet give it.
    "thread-warns": [_WARNS],
}
