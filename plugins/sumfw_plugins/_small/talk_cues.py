"""English wording that bears on a sentence's part in a conversation.

No cue gives a tag alone: `talk.py` weighs them with the encoder's scores. After a change, fit
the weights again with scripts/judge/fit_talk.py. The patterns read text in lower case.
"""

_OPENER = (
    r"(?:u+[hm]+|er+m?|oh|hm+|yeah|yes|yep|ok(?:ay)?|alright|all right|right|well|so|and|then|now"
    r"|also|fine|good|great|cool|sure|anyway|actually|but)"
)
_START = rf"^\W*(?:[\w@]+: )?(?:{_OPENER}\b\W*)*"
_ADVERB = r"(?:(?:just|also|then|now|all|both|\w+ly|therefore|still|u[hm],?) )*"
_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_MONTH = r"(?:january|february|march|april|june|july|august|september|october|november|december)"
_WILL = r"(?:'ll| will| shall|(?:'m|'re|'s| am| are| is)? (?:going to|gon ?na))"
_BODY = (
    r"(?:committee|board|council|group|team|panel|meeting|members|trustees|governors|chair"
    r"|management|client|everyone|directors|assembly|t?sc|wg)"
)
_SETTLED = (
    r"(?:decided|agreed|resolved|settled on|chose|chosen|voted|opted|picked|concluded|determined"
    r"|approved|accepted|adopted|endorsed|ratified|authori[sz]ed|granted|rejected|refused|declined"
    r"|signed off|reached (?:a )?consensus)"
)
_VERDICT = (
    r"(?:approved|accepted|adopted|agreed|decided|resolved|ratified|granted|carried|passed|elected"
    r"|(?:re-?)?appointed|rejected|refused|declined|denied|defeated|withdrawn|turned down|settled)"
)
_CHOOSE = (
    r"(?:go(?:ing)? (?:with|for|ahead|back to)|stick(?:ing)? (?:with|to)|stay(?:ing)?|keep(?:ing)?"
    r"|us(?:e|ing)|drop(?:ping)?|skip(?:ping)?|scrap(?:ping)?|ditch(?:ing)?|cut(?:ting)?|choose"
    r"|cancel(?:l?ing)?|remov(?:e|ing)|leav(?:e|ing) out|switch(?:ing)? to|adopt(?:ing)?|accept"
    r"|postpon(?:e|ing)|delay(?:ing)?|(?:proceed|mov)(?:e|ing)? (?:forward )?with|mov(?:e"
    r"|ing) (?:the|it)|aim for)"
)
_WORK = (
    r"(?:send|write|draft|prepare|book|order|buy|pay|call|ring|phone|text|e-?mail|contact|ask"
    r"|check|test|review|fix|update|add|remove|create|build|set up|post|publish|upload|circulate"
    r"|forward|submit|file|merge|deploy|ship|release|finish|(?:re)?schedule|arrange|organi[sz]e"
    r"|handle|bring|pick up|work (?:together )?on|look into|find out|follow up|get back|chase"
    r"|(?:talk|speak) (?:to|with) (?!you)|sort|investigate|cancel|take care of|cover|redo|raise"
    r"|sign|renew|collect|print|obtain|inform|notify|confirm|provide|report back|research|apply"
    r"|reach out|own|let \w+ know|be (?:responsible for|in charge of))\b"
)
_LATER = (
    rf"\b(?:today|tonight|tomorrow|{_DAY}|asap|eod|by (?:the|noon|end|\d)|within \w+ \w+"
    r"|(?:this|next|the) (?:morning|afternoon|evening|week(?:end)?|month|sprint)"
    r"|next (?:meeting|time)|after (?:the|this) (?:call|meeting))\b"
)
_OWNER = (
    rf"{_START}(?!(?:i|we|you|it|that|this|there|they|the|what|which|who|how)\b)\w+(?: \w+){{0,2}}"
)

DECIDING = {
    "declares": rf"(?<!\bas )(?<!like )\b(?:we|{_BODY})(?:'ve| have| has)? {_ADVERB}{_SETTLED}\b"
    r"|\bwe(?:'re| are) (?:all )?agreed?\b|\bi(?:'ve| have) (?:decided|approved|signed off)",
    "verdict": rf"(?:\b(?:was|were|is|are|been)|'s) {_ADVERB}{_VERDICT}\b"
    rf"|\bmotion (?:carrie|passe|fail)",
    "records": r"^\W*(?:decision|decided|agreed|resolved|resolution|conclusion"
    r"|approved)(?::| that| to)"
    r"|\b(?:decision|consensus|conclusion|agreement|plan) (?:is|was)(?::| to| that)"
    r"|\bconsensus (?:to|that|on|for)\b|\bfinal answer|\bthat settles|\bofficial\b"
    r"|\w it is\W*(?:$|,)",
    "chooses": rf"\bwe(?:{_WILL}|'re| are| won't| don't)?(?: not| no longer)? {_ADVERB}{_CHOOSE}\b"
    rf"|{_START}(?:going|sticking) (?:with|for|back to)\b",
    "urges a choice": rf"\blet's {_ADVERB}{_CHOOSE}\b",
    "settles": r"^\W*(?:ok(?:ay)?|alright|right|fine|good|so|then)\b(?:\W+\w+){0,6}?\W+"
    rf"(?:(?:we(?:{_WILL}|'re| are)?(?: not)?|let's) {_ADVERB}{_CHOOSE}|we(?:'re| are)? agreed?)"
    r" (?!it\b|that\b|here\b|lunch|the lunch)\w",
    "concludes": r"^\W*(?:(?:ok(?:ay)?|alright|right|fine|good|so|then|in that case)\b\W*)+"
    r"(?:we(?! (?:need|have|had|can|could|should|might|want)\b)|let's)\b|\bthen\W*$",
    "changes": r"(?:\b(?:is|are|been)|'s) (?:now (?:on|at|in|\d)|(?:now )?(?:moved|postponed|pushed"
    r"|cancell?ed|extended|confirmed|rescheduled|off\b|out of))|\b(?:stays|moves to|slips to)\b",
    "rules": r"\bfrom (?:now on|today)|\beffective immediately|\bnew rule|\bgoing forward"
    r"|\bno more\b",
    "replaces": r"\binstead\b|\bafter all\b|\b(?:change of|new) plan|\bsecond thought"
    r"|\bno longer\b",
}
CUES = {
    **DECIDING,
    "we will": rf"\bwe{_WILL}\b|\bwe(?:'re| are) (?:not )?\w+ing\b|\bwe won't\b",
    # Against a decision
    "recalls": r"\b(?:last (?:time|meeting|week|month|year|sprint|spring|summer|autumn|quarter)"
    r"|previous(?:ly)?|earlier|originally|ago|remember|recall\w*|remind\w*|recap|yesterday|already"
    rf"|had (?:been )?{_SETTLED}|(?:as|like) (?:we |i |you )?(?:agreed|decided|discussed|said|know)"
    rf"|(?:back in|in) (?:19|20)\d\d|(?:{_SETTLED}|said) in {_MONTH}|at (?:its|the) \w+ meeting"
    r"|i thought)\b",
    "supposes": r"\b(?:if|unless|whether|suppose|assuming|in case|depends|once|until|let's say)\b",
    "hedges": r"\b(?:maybe|perhaps|probably|possibly|might|may|hope\w*|not sure|doubt|guess"
    r"|either)\b",
    "would": r"\b(?:would|could)\b|'d\b",
    "ought": r"\b(?:should|ought|must|(?:have|has|needs?) to)\b",
    "to decide": r"\b(?:to|must|should|can|will|'ll) (?:decide|agree|choose|make (?:a"
    r"|some) decision)",
    "steers": r"\b(?:(?:'ll|will|let's|let me|going to|gon ?na|shall) (?:just |now |first )?"
    r"(?:see|say|start|begin|continue|move on|go (?:on|through|over|to)|talk about|discuss|present"
    r"|explain|show|tell you|walk|take you|hand over|come (?:back )?to|look at|have a look|close"
    r"|stop|wrap|hear|get started|kick off|draw|invite)|slides?\b(?! for)|screen|agenda"
    r"|presentation"
    r"|lunch|break|adjourned|apologies|minutes (?:of|were))\b",
    "hearsay": r"\b(?:he|she|they)(?:'s|'ve|'ll)?\b|\bsa(?:ys|id)\b",
    "vague": rf"\b{_CHOOSE} (?:it|that|this)\b(?! \w+ (?:for|in|on))|\b(?:that's|this is) what\b",
    "reports": r"\b(?:discussed|noted|considered|reviewed|reported|explained|heard|presented)\b",
    # For a task
    "i will": rf"\bi{_WILL}\b|{_START}(?:ill|will|gonna) \w",
    "i will work": rf"(?:\bi{_WILL}|{_START}(?:ill|will|gonna)) {_ADVERB}(?:try to )?{_WORK}",
    "will work": rf"(?:'ll|\bwill|\bshall|\bgoing to|\bgon ?na|\b(?:is|are) to) {_ADVERB}{_WORK}",
    "offers": rf"\bi can {_ADVERB}(?:{_WORK}|do|take|run|make)|\b(?:happy to|volunteer\w*|undertook"
    r"|offered to|(?:was|were) (?:asked|instructed|directed) to|in charge of"
    r"|leave .{1,30} to me)\b",
    "assigns": rf"{_OWNER}(?: will| is going to| to) {_WORK}",
    "action": r"^\W*(?:action(?: item)?|ai|to-? ?do)\b[^:]{0,20}:|\baction item\b",
    "requests": rf"(?:\b(?:can|could|will|would) (?:you|someone)|\bplease|\bpls),? {_ADVERB}"
    rf"(?:please )?(?:{_WORK}|get|take|do|put|make)",
    "deadline": _LATER,
    # Against one
    "will be": r"(?:'ll|\bwill|\bshall|\bgoing to|\bgon ?na) (?:probably |never |always )?"
    r"(?:be|see|need|love|like|miss|want|have to)\b",
    "courtesy": r"\b(?:let (?:me|us) know|hesitate|feel free|look(?:ing)? forward|attached|thanks?"
    r"|any questions|please (?:note|see|find))\b",
    "past": r"\b(?:i|we|he|she|they)(?:'ve| have)? (?:just |already )?(?:\w+[^e\W]ed|sent"
    r"|did|was|were|had)\b",
    "denies": r"\b(?:not|never|no|nobody|cannot)\b|n't\b",
    # For the other tags
    "asks": r"\?\W*$",
    "opens a question": rf"{_START}(?:\w+, )?(?:who|what|when|where|why|how|which|any\w*"
    r"|is|are|was|were|do|does|did|can|could|should|shall|will|would|has|have)\b",
    "tag question": r"\b(?:right|isn't it|yeah|ok(?:ay)?|no)\?\W*$",
    "proposes": r"\b(?:let's|lets|shall we|i(?:'d| would)? (?:suggest|propose|recommend|vote|move)"
    r"|i'd say|why (?:don't we|not)|(?:how|what) about|what if we|(?:should|can|could) we"
    r"|we (?:should|could|ought to)|my (?:proposal|suggestion|vote)|the proposal is to)\b",
    "accepts": rf"{_START}(?:\+1\b|👍|(?:agreed?|deal|seconded|absolutely|definitely|perfect"
    r"|i (?:\w+ly )?agree|i second|will do|on it|go (?:ahead|for it)|no (?:problem|objections?)"
    r"|(?:that |it )?(?:sounds (?:good|great|fine|like a plan)|works|makes sense)|of course"
    r"|(?:that's |that is )?(?:an? )?(?:good|great|excellent) (?:idea|plan|call)|[ls]gtm"
    r"|(?:that's )?fine (?:by|with) me|let's do (?:it|that))\b)",
    "yes": r"^\W*(?:yes|yeah|yep|yup|sure|ok|okay|alright)\b",
    "reserves": r"\b(?:but|however|although|though|except)\b",
    "objects": r"^\W*(?:no|nope|nah)(?:\W*$|,| way)|^-1\b|\b(?:i (?:\w+ly )?(?:disagree|object)"
    r"|rather (?:not|we didn't)|i'd (?:rather|prefer)|let's not|don't (?:agree|think (?:so|we))"
    r"|(?:bad|not a good) idea|i(?:'m| am) against|(?:won't|not going to) work|we (?:can't|cannot)"
    r"|too (?:expensive|risky|late|early|soon|much))\b",
    "takes back": r"\b(?:(?:scratch|scrap|forget|cancel|ignore|revert) \w+|never ?mind|kidding"
    r"|no need|hold off|take (?:that|it) back|changed (?:my|our) minds?|correction|pull out)\b",
    "defers": r"\b(?:(?:n't|not) (?:yet )?(?:been )?(?:decided|settled|agreed)|undecided|unresolved"
    r"|to be (?:decided|determined|confirmed|settled|fixed)|tb[cd]|open (?:question|point|issue)"
    r"|(?:still|remains?) (?:open|unclear|up in the air)|no \w+ yet\b|n(?:o"
    r"|')t yet \w+(?:ed|nd)|yet to"
    r"|still (?:needs? (?!to)|(?:needs?|ha(?:ve|s)) to (?:decide|agree|pick|choose|figure"
    r"|work out))"
    r"|some(?:one|body) (?:still )?(?:should|needs|has to)|park(?:ing)? (?:the|that|this|it)"
    r"|revisit|deferred|tabled|held over|no (?:decision|consensus|conclusion|agreement)"
    r"|not (?:reach|agree on)|need a volunteer|(?:decide|discuss|leave|back to|settle|wait|take)"
    r" (?:\w+ ){0,6}?(?:later|next (?:time|week|meeting)|another time|offline))\b"
    r"|n't (?:yet )?(?:decided|settled|agreed)",
    # Speakers take the floor with these, and writers seldom do.
    "spoken": rf"^\W*(?:{_OPENER})\b",
}
