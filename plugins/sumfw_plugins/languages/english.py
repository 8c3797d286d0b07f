"""English."""

from sumfw import Language
from sumfw_plugins.languages import (
    english_figures,
    english_talk,
    english_threads,
    english_time,
    outlines,
    queries,
)
from sumfw_plugins.languages.english_layout import LAYOUT

# Words that can carry a topic, such as "fire" or "first", are not here.
_FUNCTION_WORDS = """
a an the this that these those some any each every either neither no all both another other others
such own same much many more most few less least several enough
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
she her hers herself it its itself they them their theirs themselves one
who whom whose which what whatever whichever whoever when whenever where wherever why how
something anything nothing everything someone anyone everyone somebody anybody everybody nobody none
am is are was were be been being have has had having do does did doing done
can cannot could may might must shall should will would ought
about above across after against along among around as at before behind below beside besides
between beyond by despite down during except for from in inside into of off on onto out outside
over per since through throughout till to toward towards under until up upon via with within without
and or but nor so yet if unless because although though while whereas whether than then
also again already always ever never not just only even still too very quite rather really almost
here there now however therefore thus hence otherwise instead else perhaps maybe often etc
i'm i've i'll i'd we're we've we'll we'd you're you've you'll you'd he's he'll he'd she's she'll
she'd it's it'll it'd they're they've they'll they'd that's that'll there's here's who's what's
where's how's let's isn't aren't wasn't weren't haven't hasn't hadn't don't doesn't didn't can't
couldn't won't wouldn't shouldn't mustn't ain't s t e g
"""

_PLEASANTRY = (
    r"\W*(?:(?:edit|update|ok|okay|oh|wow|and|anyway|again|great|awesome|perfect)\W+)?(?:"
    r"(?:many |big )?(?:thanks(?! to (?!you|all|every))|thank you|thx)\b(?!.*\b(?:but|however)\b)"
    r"|(?:cheers|regards|best regards|kind regards|best wishes|sincerely|good luck|hth)\b.{0,30}$"
    r"|(?:hi|hello|hey|dear)\b(?: \S+){0,3}$|(?:great|good|nice|interesting) question\b"
    r"|(?:i )?hope(?:fully)? (?:that )?(?:this|that|it)(?: \w+){0,2} (?:help|answer|clear|make)"
    r"|(?:please )?let (?:me|us) know\b|any (?:help|advice|ideas?|updates?|news|progress)\b"
    r"|for (?:more|further) (?:info|information|details),? "
    r"(?:please |you can )?(?:see|read|visit|check)\b"
    r"|(?:if [^,.]{3,60},? )?(?:please |just |so )?(?:feel free to|(?:do not|don['’]t) hesitate to"
    r"|you can)? ?(?:(?:dm|pm|ping|message|e-?mail|contact|ask) (?:me|us)|let (?:me|us) know"
    r"|(?:send|shoot|drop) (?:me|us) an? |reach out|hit me up|get in touch)\b"
    r"|(?:if [^,.]{3,60},? )?(?:please )?(?:feel free|(?:do not|don['’]t) hesitate) to "
    r"(?:ask|comment|contact|edit|correct|chime)\b"
    r"|(?:i(?:['’]m| am|['’]d be| would be) )?(?:more than )?(?:happy|glad) to "
    r"(?:help|chat|discuss|answer|talk)\b|my dms\b"
    r"|(?:i )?(?:really )?appreciate (?:it|the|your|any)\b.{0,30}$|you['’]re welcome\b"
    r"|bump\W*$|sent from my\b|sorry for\b|welcome to\b.{0,30}$)"
)
_ME_TOO = (
    r"\s*\+1\b|\W*(?:same(?: \w+){0,2} (?:here|for me)\b|me too\b|same (?:issue|problem|error)\b"
    r"|(?:i|we)(?:['’]m|['’]re|['’]ve| am| are)?(?: \w+)? "
    r"(?:hav|see|get|got|hit|fac|experienc|r[ua]n)\w*"
    r"(?: into)? (?:(?:exactly )?(?:the|this) (?:exact |very )?same "
    r"(?:issue|problem|error|bug|question|thing)"
    r"|this(?: issue| problem| error| bug)? (?:too|as well)))"
)
_CREDIT = (
    r"\W*(?:(?:sources?|references?|refs?|credits?|via|see also|further reading|read more|links?"
    r"|(?:image|photo|picture)(?: \w+)?)\s*[:\-–—] "
    r"|(?:sources?|references?) (?:and|of|for) [\w ]{1,30}:"
    r"|(?:image|photo|picture) (?:by|courtesy|from)\b"
    r"|(?:taken |quoted |adapted )?from wikipedia\W*$|copyright\b ?[©(\d]|©|all rights reserved)"
)
_DANGLING = (
    r"[\"“(]?(?:he|she|his|her|they|their|them|its?|this|that|these|those|such|both (?:of|are|have)"
    r"|the (?:latter|former|other|same|second)|another|but|and|or|so(?! far)|yet|however|also|then"
    r"|thus|hence|therefore|otherwise|instead(?! of)|moreover|furthermore|nevertheless|nonetheless"
    r"|besides,|likewise|similarly|conversely|consequently|additionally|in addition(?! to)|which"
    r"|as a result(?! of)|for (?:example|instance)|in (?:other words|contrast|this case|that case)"
    r"|on the other hand|because of (?:this|that)|meanwhile|alternatively|either way|in turn"
    r"|even so"
    r"|(?:still|plus|again|second(?:ly)?|third(?:ly)?|finally|lastly|later|rather|next)(?=,)"
    r"|(?:after|before|despite|besides|with|to do|for) (?:this|that)(?=,| said)|doing so"
    r"|(?:for|in|with|at|on) (?:this|that|these|those) (?!(?:year|month|week|day)\b)\w+(?=,)"
    r"|the (?:move|news|announcement|decision|comments?|remarks?) (?:c[ao]mes?|follow(?:s|ed))"
    # A pronoun after an opening that names nobody, and the speaker of a quotation.
    r"|(?-i:(?:On|In|At|By|After|During|Last|Later|Earlier)"
    r"(?: (?:[a-z\d]+|\w+day|\w+ber|\w+uary|May|March|April|June|July|August)){1,5},? s?he)"
    r"|(?<=[\"“])[^\"“”]++[\"”],? (?:s?he|they))\b"
)
# An "it" that stands for nothing, a "this" that stands for the present, and the trade of IT.
_SELF_CONTAINED = (
    r"it(?: (?:all |really )?depends| (?:seems|appears|turns out) that"
    r"|(?:['’]s| is| was| (?:would|may|might|can|should) be)(?: not| also| very| \w+ly)? "
    r"(?:important|possible|impossible|best|better|necessary|common|hard|difficult|likely|unclear|true"
    r"|known|believed|estimated|recommended|noted|worth \w+ing) (?:to|that|whether|if)\b)"
    r"|this (?:year|month|week|morning|evening)\b|(?-i:IT )"
)
_REPLY = (
    r"\b(?:yes|yeah|yep|yup|no|nope|sure|ok|okay|of course|absolutely|definitely|certainly|exactly"
    r"|indeed|agreed|i (?:totally |fully )?(?:dis)?agree|correct|right|true|probably|not at all"
    r"|not (?:really|necessarily)|in short|(?:the )?short answer|good point|fair enough|it depends"
    r"|sounds good|makes sense|lol)\b"
)
_POINTER = (
    r"(?:(?:.* )?(?:as follows|the following(?: \w+)?|like (?:this|so)"
    r"|(?:see|shown|listed) (?:below|above))"
    r"|here(?:['’]s| is| are) (?:how|why|what|an?|some|my|the|two|three)\b(?: \w+){0,5}"
    r"|there are (?:a few|a couple of|several|many|two|three|four) (?:\w+ )?"
    r"(?:ways|options|reasons|things|solutions|approaches)(?: to do (?:it|this|that))?"
    r"|(?:please |also |you can )?(?:see|read|check(?: out)?|try|(?:have|take) a look at|refer to) "
    r"(?:also )?(?:here|this(?: \w+)?|the (?:link|docs|documentation)(?: here| below)?)"
    r"(?: out| for (?:more )?(?:info\w*|details))?)[.!]?"
)
_NEGATIONS = (
    *"not no never none nothing nobody nowhere neither cannot without hardly unable".split(),
    *"deny denies denied dont doesnt didnt isnt wasnt arent cant wont".split(),
    r"n['’]t\b",
)
_VERDICT = (
    r"\b(?:fixed|fix(?:es)? (?:is|will|landed|ships)|resolved|releas(?:ed|ing)|shipped|merged"
    r"|landed|clos(?:ed|ing)|won['’]?t|will not|not planned|by design|intended"
    r"|expected behaviou?r|duplicate|out of scope|decided|upgrade|workaround|reverted)\b"
)
# The splitter ignores case, so it takes these words for Me. (Maine), No., Ill. and the like.
_NO_ABBREVIATION = (
    r"(?-i: (?:me|no|ok|may|miss|ill|art|arc|id|con|fed|ore|fig|ref|reps?|etc|btw|min|sec|hr|mm)"
    r"\.(?=\s+[A-Z]))"
)
_AFTER_TIME = (
    r"(?-i:\s+(?:[A-Z]{1,3}[TC]|(?:[A-Z]\w+\s+){1,3}[Tt]ime|Eastern|Pacific"
    r"|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day(?!['’]))\b)"
)
_UP_TO_NINETEEN = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
_ASKING = """
customer user buyer guest owner people complain complaint praise think say like dislike theme common
main top negative positive good bad wrong problem issue pros cons feedback review mention summarize
summarise summary improve frequent biggest product
"""

ENGLISH = Language(
    "english",
    stop_words=frozenset(_FUNCTION_WORDS.split()),
    stemmer="english",
    abbreviations=tuple(
        "Dr. Mr. Mrs. Ms. Prof. Sen. Rep. Gov. Gen. Lt. Sgt. Capt. vs. e.g. i.e.".split()
    ),
    pleasantries=[_PLEASANTRY],
    dangling=[_DANGLING],
    negations=_NEGATIONS,
    numerals={
        **{word: value for value, word in enumerate(_UP_TO_NINETEEN.split(), 2)},
        **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
        **{"thousand": 10**3, "million": 10**6, "billion": 10**9},
    },
    cues={
        **queries.ENGLISH,
        **LAYOUT,
        **english_time.CUES,
        **english_figures.CUES,
        **english_threads.CUES,
        **english_talk.CUES,
        **outlines.ENGLISH,
        # A clause opens at a "turn", and at a "join" between long parts. Its "tie" is not quoted.
        "turn": [r"but\b(?! also)", "however", "although", "though", "whereas", "except"],
        "join": ["and"],
        "listing": ["and", "or", "versus", "vs"],  # Between the things that a query asks about
        "tie": [r"(?:and|but|however|although|though|whereas)\b,? (?=\w)"],
        "before-product": ["this", "these"],
        # Before a thing that is wished for, as in "shorter shifts", they say which way.
        "more": "more longer bigger larger higher".split(),
        "less": "less fewer shorter smaller lower".split(),
        "before-verb": ["to"],  # A word that mostly follows it, as "use" does, is no name.
        # Neither opens nor ends a theme's name.
        "no-edge": "the a an and but to of with for is are was were be been very".split(),
        "adverb": [r"\w+(?<!friend)ly"],  # Names no theme by itself.
        "asking": _ASKING.split(),  # Words of a query that ask for opinions, and name no theme.
        "me-too": [_ME_TOO],  # Opens a post that only has the same problem.
        "reply": [_REPLY],  # A yes or a no, which says nothing by itself.
        "pointer": [_POINTER],  # The whole of a sentence that only announces or refers.
        "credit": [_CREDIT],  # Opens a line that names a source.
        "self-contained": [_SELF_CONTAINED],  # Opens like a dangling sentence, and is none.
        # A last word that shows a line without a stop to be cut short.
        "unfinished": ["(?-i:an?|the|and|or|of|with|like|as|is|are)"],
        "first-person": [r"(?-i:[ (\"“](?:[Ii]|[Mm][ye]|[Ww]e|[Oo]ur)\b(?!\.e|/))"],
        "joint": ["and"],  # What a selector may put between phrases and still be quoting.
        "verdict": [_VERDICT],  # A maintainer settles the matter.
        "no-abbreviation": [_NO_ABBREVIATION],
        # A word that keeps its hyphen where a line ends at it.
        "compound": [
            r"(?:self|well|ill|half|cross|non)-(?!ness|ish|less|ing|ed\b|es\b|sense|way)\w{3,}"
            r"|(?:long|short|high|low|full|part|large|small|real|first|second|third|one|two|three)"
            r"-(?:term|time|run|range|level|scale|quality|risk|cost|order|class|party|way|world"
            r"|income|year|day|thirds?|quarters?)"
            r"|\w{3,}-(?:based|related|specific|driven|oriented|free|friendly|level|scale|owned"
            r"|aware|known|defined)"
            r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty-\w{3,5}"
        ],
        "after-time": [_AFTER_TIME],  # Goes on with a sentence after "p.m.".
        # After one of these, "os.Exit" is code and not two sentences.
        "before-code": "use uses using call calls calling try return".split(),
    },
)
