"""How English praises and complains, and how it names the things that it judges.

An entry is a word or a short phrase, in lower case.
"""

_PRAISE = """
good great excellent amazing awesome fantastic wonderful superb outstanding perfect perfectly
terrific brilliant fabulous phenomenal exceptional incredible stellar splendid lovely nice nicely
best better finest favorite favourite ideal impressive impressed pleased happy satisfied delighted
thrilled glad love loves loved loving liked likes enjoy enjoys enjoyed adore recommend recommended
beautiful beautifully gorgeous stunning elegant stylish sleek cute attractive handsome classy neat
easy easily easier ease effortless simple intuitive straightforward convenient handy practical
useful helpful versatile seamless seamlessly flawless flawlessly smooth smoothly painless breeze
sturdy solid durable robust rugged reliable reliably dependable stable consistent accurate precise
fast faster quick quickly speedy snappy prompt promptly responsive efficient punctual powerful clear
crisp sharp vivid vibrant bright rich quiet quieter silent compact lightweight portable slim
comfortable comfy cozy cosy soft spacious roomy clean spotless immaculate tidy peaceful charming
affordable inexpensive reasonable reasonably bargain worth worthwhile generous plenty ample decent
friendly polite courteous attentive welcoming professional knowledgeable accommodating gracious
delicious tasty yummy fresh flavorful flavourful tender juicy crispy authentic pleasant fun superior
unbeatable exceeded exceeds lasts fine well cool wow gem winner pros lifesaver enjoyable leakproof
"""
_PRAISE_PAIRS = """
i like,really like,also like,top notch,high quality,five stars,5 stars,spot on,user friendly,
a charm,a plus,holds up,held up,all day,long lasting,on time,be beat,n't beat,blown away,go wrong,
buy again,a steal,stays hot,stays cold,low price,die for,thumbs up,as advertised,as described,
well made
"""
_BLAME = """
bad badly worse worst terrible terribly horrible horribly awful dreadful atrocious abysmal appalling
poor poorly lousy pathetic mediocre subpar inferior disappointing disappointed disappointment meh
underwhelming unacceptable unhappy unimpressed dissatisfied frustrating frustrated frustration
annoying annoyed annoyance irritating infuriating ridiculous hate hates hated dislike disliked
regret useless worthless pointless unusable junk garbage trash rubbish crap crappy sucks sucked suck
scam ripoff waste wasted nightmare joke disaster mess hassle pain painful painfully headache
nuisance broke broken breaks breaking crack cracks cracked snapped shattered ripped tore torn frayed
bent dented scratched scratches chipped peeling peeled rusted rusts rusty warped melted damaged
defective faulty flawed flaw flaws defect defects malfunction malfunctioned fail fails failed
failing failure died dies dead dying leak leaks leaked leaking leaky drips dripped dripping spills
jams jammed clogs clogged stuck crash crashes crashed crashing freezes froze freezing hangs lag lags
laggy glitch glitches glitchy bug bugs buggy error errors disconnects disconnected disconnecting
drops drains drained draining overheats overheated overheating rattles rattling squeaks wobbles
wobbly stopped stops quit refuses refused skips flickers fades faded shrank shrunk stinks stank
smelly reeks flimsy fragile brittle cheaply shoddy tacky loose weak unreliable unstable inconsistent
inaccurate slow slower slowly sluggish unresponsive late delayed delay delays missing lacks lacking
lack lacked difficult confusing complicated cumbersome clunky awkward fiddly finicky tedious
inconvenient impossible unintuitive unclear misleading incompatible insufficient inadequate limited
struggle struggles noisy tinny muffled distorted blurry grainy fuzzy dim dull ugly bulky
uncomfortable itchy expensive overpriced pricey pricy costly overcharged rude unhelpful unfriendly
unprofessional ignored dismissive incompetent careless dirty filthy stained moldy mouldy musty
cramped shabby outdated bland tasteless stale soggy greasy burnt overcooked undercooked lukewarm
watery rubbery inedible gross disgusting nasty problem problems issue issues trouble complaint
complaints drawback drawbacks downside downsides cons gripe shortcoming unfortunately sadly wish
refund returned returning avoid beware wrong hurts shame overrated boring deafening
"""
_BLAME_PAIRS = """
fell apart,falls apart,falling apart,fell off,falls off,came off,comes off,wore out,wears out,
worn out,gave out,gave up,cuts out,cut out,cutting out,shuts off,shuts down,runs out,ran out,
hard to,rip off,low quality,one star,1 star,stay away,let down,sent back,it back,took forever,
takes forever,takes ages,took ages,feels cheap,felt cheap,looks cheap,cheap plastic,be better,
been better,be nice,been nice,only lasts,only lasted,barely lasts,so loud,high price,long wait,
never again,n't work,not work,never arrived,never came,no response,no reply,never replied,on hold,
never answered,n't connect,not connect,n't fit,not fit,n't last,not last,n't charge,not charge,
keeps losing
"""
# General lexicons give these a side that they seldom have in a review.
_NEUTRAL = """
like no please want wanted play plays played playing player hand hard alarm charge charged charges
support help hope sure pretty kind friend friends share save saves free energy value number original
definitely certainly yes ok okay interest matter feeling care gift party fan cut pay paid low lower
leave stop drop block fire shoot shot shots pressure warm top entertainment credit security safety
thanks ready clearly honestly seriously truly super huge big giant extend allow
"""
# Words that stand where things do, and name nothing that a reader could act on.
_VAGUE = """
thing things stuff way ways time times day days week weeks month months year years hour hours minute
minutes second seconds moment morning night evening weekend today end lot lots bit part parts point
fact reason idea rest kind sort type side top bottom back front middle first last next past two
three whole entire new old main big little right left real actual overall original previous current
review reviews reviewer reviewers star stars rating opinion experience people person guy guys wife
husband son daughter kid kids child children mom mother dad father friend friends family home house
life world market job use need question answer difference result results choice number couple half
amount plus minus pro con bonus highlight matter case order amazon future beginning get gets got
make makes made go goes went take takes took work works worked working buy bought try come comes
came look looks feel feels seem seems keep keeps say said think know see want like used using give
gave put find found says ones dont cant im ive ve ll re ca wo ai n't
"""
# Each line is one theme.
_ALIKE = """
price,cost
picture,photo,image,pic,photograph
screen,display
sound,audio
delivery,shipping,shipment
customer service,customer support,tech support,technical support,customer care
staff,employee,personnel
waiter,waitress
instructions,manual,documentation
app,application
setup,set up,setting up,installation
smell,odor,odour
taste,flavor,flavour
color,colour
atmosphere,ambience,ambiance,vibe
bathroom,restroom
earbud,earphone,headphone
cable,cord
"""
# A theme's name, then words that speak of it in a clause that names no other thing.
_IMPLIED = """
price,priced,expensive,overpriced,pricey,affordable,inexpensive,bargain,worth the money
reliability,stopped working,stops working,quit working,stop working,died,reliable,unreliable
durability,broke,fell apart,falls apart,wore out,durable,sturdy,flimsy,well made,cheaply made
ease of use,ease of use,easy to use,simple to use,hard to use,difficult to use,user friendly
size,too small,too big,too large,runs small,runs large,compact,bulky
comfort,comfortable,uncomfortable,comfy
noise,noisy,too loud
delivery,arrived late,never arrived,arrived damaged,arrived broken,arrived quickly,arrived on time
"""


def _pairs(text: str) -> list[str]:
    return [pair.strip() for pair in text.split(",")]


CUES = {
    "praise": [*_PRAISE.split(), *_pairs(_PRAISE_PAIRS)],
    "blame": [*_BLAME.split(), *_pairs(_BLAME_PAIRS)],
    "no-side": _NEUTRAL.split(),
    "excess": ["too", "overly"],  # Makes a complaint of the next word.
    "degree": "very too so quite fairly rather extremely".split(),
    "weak-negation": ["barely", "rarely", "scarcely", "zero"],
    # After a negation, these undo it: "not only good", "could not be happier".
    "no-negation": _pairs("only,just,wait,believe,beat,be happier,be better,be easier,be more"),
    # Where a sentence may change sides. It is matched in lower case, and belongs to neither clause.
    "turn": [
        r";| (?:but(?! also)|however|although|though|whereas|except(?: that| for)?|even though)\b,?"
        r"|, (?:yet|while) | --? "
        r"|(?:,? and|,) (?=(?:the|its|their) (?:\w+ ){1,2}(?:is|are|was|were|had|\w+ed|\w+s)\b)"
    ],
    "concession": ["although", "though", "while", "even though", "despite"],  # Runs to a comma.
    "unreal": _pairs("would be,would have been,could have been,should have been,would've been"),
    "supposing": ["if", "unless", "whether", "hope", "hopefully", "hoping"],
    "before-thing": "the its their my your".split(),
    "before-product": ["this", "these"],
    "after-thing": "is are was were feels seems looks works".split(),
    "vague": _VAGUE.split(),
    "product": "product item unit purchase device place".split(),
    # After a thing, these name a property of it: "battery life" is about the battery.
    "property": "quality life level speed time size range performance capacity".split(),
    "implied": _IMPLIED.strip().splitlines(),
    "inflected": [r"(?:[^su]s|ed|ing|ly)$"],  # Ends a word that may be a verb or an adverb.
    "contraction": ["n't"],  # Is parted from its word.
    "past-ending": ["ed$"],
    "article": ["a", "an", "no", "any"],
    # After one of these, a thing is mostly the setting of an opinion, and not its subject.
    "aside": "in on at to from for into than like when while as by after before of".split(),
    "alike": _ALIKE.strip().splitlines(),
    # Words of a query that ask for opinions, and name no thing.
    "asks-for-sides": [r"\b(?:complain|prais|dislike|pros and cons)"],  # In a query.
    "asking": """customer customers user users buyer buyers guest guests owner owners complain
        complaining praise think say like dislike theme themes common main top negative positive
        feedback mention mentioned summarize summarise summary improve frequent biggest""".split(),
}
