"""The English cues by which a thread is read: what is wrong, what helps, and how it ends.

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

_FAULT = (
    r"\b(?:errors?|exceptions?|fail(?:s|ed|ing|ure)?|crash\w*|segfault\w*|panic\w*|hang(?:s|ing)?"
    r"|freez\w+|frozen?|stuck|broken?|breaks?|wrong(?:ly)?|incorrect\w*|invalid|unexpected\w*"
    r"|missing|empty|blank|slow\w*|leak\w*|corrupt\w*|ignor(?:es|ed)|throws?|raises?|unable|bug"
    r"|disappear\w*|stop(?:s|ped)|time[sd] out|regress\w+|inconsistent\w*|confusing|misleading"
    r"|instead of|impossible|too (?:\w+)|no way|nothing happens|(?:problem|issue) is|lost|loses)\b"
)
_WISH = (
    r"\b(?:(?:would|'d) (?:be (?:\w+ )?(?:nice|great|good|useful|helpful|better|cool)|like|love)"
    r"|(?:i|we) (?:want|need|propose|suggest|wish|expect)|should|please (?:add|support|allow)"
    r"|is (?:it possible|there (?:a|any) way)|how (?:do|can|to|should)|feature request"
    r"|(?:am|'m|was) trying to)\b"
)
_PROBLEM_HEADING = (
    r"\b(?:actual|current|observed|what happen\w+|describe the (?:bug|problem|issue)|description"
    r"|summary|problem|motivation)\b"
)
_SETUP_HEADING = (
    r"\b(?:environment|versions?|system|platform|steps|reproduc\w+|additional|checklist|logs?"
    r"|screenshots?|alternatives?|conduct|os|expected)\b"
)
_PREAMBLE = (
    r"\b(?:(?:i|we)(?:'ve| have)? (?:already )?(?:searched|checked|read) (?:the|for|existing)"
    r"|not sure (?:if|whether) this is|(?:love|great|awesome|amazing) (?:\w+ )?(?:work|project"
    r"|library|tool)|apolog\w+|(?:i'm|i am) new to)\b"
)

_WORKAROUND = (
    r"\b(?:work(?:s|ed|ing)?[- ]?around|(?:temporary|quick|interim|dirty|hacky) (?:\w+ )?"
    r"(?:fix|solution|patch|hack)|stop-?gap|in the mean ?time|for the time being|until then"
    r"|(?:get|got) around|(?:my|the|one|a|another) (?:\w+ )?(?:solution|fix|trick) (?:\w+ ){0,3}?"
    r"(?:is|was)(?: to\b|:)|(?:for|to) (?:anyone|those|others|people) (?:else|who|\w+ing))"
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
# Where the fault does not show: a denial of it, beside a circumstance.
_ABSENT = (
    rf"^(?=.*\b(?:if|when|after|with|without|using|on|in)\b).*(?:(?:{_NOT}|\bno) (?:\w+ ){{0,3}}?"
    r"(?:happen|occur|crash|fail|hang|freez|(?:issue|problem|error|bug)s?\b))"
)
_ADVICE = (
    rf"\byou(?: (?:can|could|should|may|might|must|will)|'ll|'d)?(?: (?:also|just|simply|always"
    rf"|still|probably|then|now))?(?: (?:need|have|want) to)? (?:try|{_DO})\b(?<!you use)"
    rf"|(?:, |\bto )(?:just|simply) {_DO}\b|\byou (?:can|could) (?!see|tell|imagine|find)\w+"
    rf"|\btry (?:to \w+|\w+ing|with|this)\b|\b(?:i|we)(?:'d| would)? (?:recommend|suggest)\b"
    rf"|{_OPENING}(?:try|make sure|{_DO})\b(?! (?:is|was|of|fails?|failed|cases?)\b|:)"
)
_DIAGNOSIS = (
    r"\b(?:(?:provide|post|share|attach|paste|send|upload|show|give)(?: \w+){0,4} "
    r"(?:logs?|output|example|demo|code|details|screenshots?|trace\w*|versions?|info\w*)"
    r"|reproduc\w+|repro|replicat\w+|bisect\w*|(?:open|file|create|submit|send) (?:an? )?(?:\w+ )?"
    r"(?:issue|pr|pull request|ticket)|re-?open|close (?:this|it|the))\b"
)
_PROPOSAL = (
    r"\b(?:(?:we|i) (?:could|should|might|will|would|need to|plan|can)|(?:we|i)'ll|let's|ideally"
    r"|would be|should be (?:added|changed|removed)|i think|imo|imho|n?ack)\b"
)
_CONFIRMS = (
    r"\b(?:(?:that|this|it|which|workaround|solution|fix|suggestion|trick) (?:\w+ )?"
    r"(?:work(?:s|ed)|helped|(?:fix|solv|resolv)e[sd] (?:it|the|my|this)|did (?:it|the trick))"
    r"|work(?:s|ed|ing) (?:for (?:me|us)|great|perfectly|like a charm|now|fine|well|here)"
    r"|(?:it's|is) working|(?:problem|issue) (?:is )?(?:solved|gone)|saved (?:me|my)|life ?saver"
    r"|does the trick)\b"
)
_REFUTES = (
    rf"{_NOT} (?:\w+ ){{0,2}}?(?:work|help|fix|solve|resolve|change anything)"
    r"|\b(?:does|did)(?: not|n't) (?:do (?:it|anything)|make (?:any|a) difference)"
    r"|\b(?:no (?:luck|effect|difference|change|success|avail)|(?:same|identical) (?:result|error)"
    r"|still (?:\w+ )?(?:fail|crash|get|see|happen|occur|broken|the same|there|ha(?:ve|s|ving)|hang"
    r"|not\b|doesn't|can't|present|persist|reproduc)|persists|(?:made|makes) (?:it|things) worse)"
)
_TRIED = r"\b(?:tried|trying|tested|even (?:with|after|if|when)|already|that|this|it)\b"

_SETTLED = (
    r"\b(?:(?:fixed|resolved|solved|addressed|implemented|closed|merged|released|shipped|landed"
    r"|reverted|superseded|corrected) (?:\w+ )?(?:in|by|with|via|on|as of|since|now|upstream)"
    r"|(?:added|done|removed|included|available|supported) (?:now|(?:in|since|as of) "
    r"(?:master|main|version|the (?:next|latest)|https?|[#v]?\d\w*))"
    r"|(?:been|is|was|will be|are|now|'s|seems|looks|already|got) (?:\w+ )?"
    r"(?:fixed|resolved|solved|addressed|implemented|merged|released|reverted)"
    r"|(?:i|we)(?:'ve| have)? (?:just |now |already )?(?:fixed|merged|pushed|released|published"
    r"|added|implemented|reverted|removed|shipped|solved)"
    r"|(?:fix|patch) (?:is|was|will|has|landed)|(?:next|upcoming|latest|new) (?:\w+ )?"
    r"(?:release|version) (?:will|fixes|has|includes)|should (?:now work|work now)"
    r"|now (?:works|supports?)|(?:is|are) now)\b"
    rf"|{_OPENING}(?:fixed|resolved|solved|merged|released|implemented)\b"
)
_DECLINED = (
    r"\b(?:won'?t ?fix|(?:will not|won't|not going to) (?:be )?(?:fix|add|support|implement|chang"
    r"|do)\w*|no plans?|not planned|by design|as (?:intended|designed)|intentional\w*"
    r"|(?:is|'s) (?:the )?(?:intended|expected)|out of scope|not (?:a|an|our) (?:\w+ )?(?:bug|issue"
    r"|problem)|(?:not|n't|no longer) (?:\w+ )?(?:support(?:ed)?|maintained|relevant|worth)"
    r"|dup(?:licate|e)? of|(?:a|as) duplicate|(?:upstream|\w+'s) (?:bug|issue|problem)"
    r"|decided|decision|(?:go|going|went) with"
    r"|(?:moved?|moving|tracked|continued?) (?:\w+ ){0,2}?(?:to|in) (?:#|http)"
    r"|in favou?r of|nothing (?:\w+ ){0,2}?can do|(?:can't|cannot|unable to|no longer) reproduce"
    r"|my (?:own )?(?:mistake|fault|bad)|never ?mind|false alarm|no longer (?:happens|occurs|an))"
)
_CLOSING = (
    r"\bclosing\b(?! (?:the|a|an) (?!issue|ticket|pr\b|bug|thread))"
    r"|\bclose (?:this|it|the (?:issue|ticket|pr|thread)|for now|as|now|here)\b"
    rf"|\b(?:be|is) closed\b|\b(?:will|'ll|to|can) close\W*$|{_OPENING}closed?\b"
)
_CAUSE = (
    r"\b(?:turn(?:s|ed) out|root cause|caused by|due to"
    r"|the (?:cause|reason|culprit|problem) (?:is|was))\b"
)
_UNSURE = (
    r"\b(?:if|unless|once|until|whether|maybe|perhaps|might|could|would|hope|wonder|wish)\b"
    rf"|{_NOT} (?:\w+ ){{0,2}}?(?:fixed|resolved|solved|merged|released|closed?|decided)\b"
)
_ASSENT = (
    rf"{_START}(?:yes|yeah|yep|sure|ok|okay|agreed?|i agree|sounds good|makes sense|lgtm"
    r"|sgtm|go (?:ahead|for it)|(?:let's |please )?do (?:that|it)|no|nope|done|correct|exactly)\b"
)

_TO_DO = (
    r"\b(?:to-?do\b(?<!to do)|still (?:needs?|ha(?:ve|s) to|to be|missing)|remains? to be|yet to be"
    r"|(?:left|remains?) (?:to do|open)|open (?:question|point|item)|follow-up|tbd|action items?"
    r"|(?:someone|somebody) (?:should|needs|has to)"
    r"|(?:prs?|pull requests?|patches) (?:\w+ )?welcome"
    r"|(?:we|i) (?:\w+ )?(?:need|have) to (?:decide|discuss|find out|figure out|check|look into)"
    r"|(?:i|we)(?:'ll| will) (?:\w+ ){0,2}?(?:look into|check|investigate|send|write|open|file"
    r"|update|add|test|ask|prepare|draft|submit|get back|report back|follow up))\b"
)
_DONE = r"\b(?:done|sent|attached|opened|filed|added|updated|fixed|merged|here(?:'s| is| are))\b"
_DEFERS = (
    r"\b(?:(?:don't|do not) know|no idea|not sure|good question|(?:come|get) back to"
    r"|(?:discuss|decide|leave) (?:\w+ ){1,2}(?:later|next|for now)|have to (?:see|check))\b"
)
_ASKS = (
    r"\b(?:who|what|when|where|why|how|which|any|anyone|(?:is|are|was|were|do|does|did|can|could"
    r"|should|shall|will|would|has|have)(?:n't)? "
    r"(?:i|we|you|it|this|that|there|they|the|some\w+))\b"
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
    "thread-fault": [_FAULT],  # Says that something is wrong.
    "thread-wish": [_WISH],  # Says what is wanted.
    "thread-problem-heading": [_PROBLEM_HEADING],  # In a report's form, above what is wrong.
    "thread-setup-heading": [_SETUP_HEADING],  # There, above the circumstances.
    "thread-preamble": [_PREAMBLE],  # What a reporter says before coming to the point.
    "thread-workaround": [_WORKAROUND],  # Names a remedy as one.
    "thread-success": [_SUCCESS],  # Tells what made it work.
    "thread-absent": [_ABSENT],
    "thread-action": [rf"\b(?:{_DO}|{_DOING})\b|\b(?:by|is to|be to) \w"],  # Something to do.
    "thread-advice": [_ADVICE],  # Tells the reader what to do.
    "thread-diagnosis": [_DIAGNOSIS],  # Serves to find the fault, and not to avoid it.
    "thread-proposal": [_PROPOSAL],  # What the project might do, which helps no user today.
    "thread-confirms": [_CONFIRMS],
    "thread-refutes": [_REFUTES],
    "thread-tried": [_TRIED],  # Shows that a failure is that of something suggested.
    "thread-settled": [_SETTLED],  # The change is made.
    "thread-declined": [_DECLINED],  # It is decided, refused, withdrawn or moved.
    "thread-closing": [_CLOSING],
    "thread-cause": [_CAUSE],
    "thread-unsure": [_UNSURE],  # Makes a verdict a mere possibility.
    "thread-assent": [_ASSENT],  # Opens a reply that says yes or no to the post before.
    "thread-to-do": [_TO_DO],
    "thread-done": [_DONE],
    "thread-defers": [_DEFERS],  # A reply that is no answer.
    # Opens a question, even one without its mark.
    "thread-question": [rf"{_OPENING}(?:is|are|does|did|can) (?:it|this|there|you|we|any\w*) "],
    "thread-asks": [_ASKS],  # Tells a question from a guess with a question mark.
    "thread-vague": [_VAGUE],  # Talks about an answer, and does not yet give it.
    "thread-warns": [_WARNS],
}
