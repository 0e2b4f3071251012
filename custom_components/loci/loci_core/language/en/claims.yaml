# The sentences that LOCI takes from Home Assistant's own agent, as hassil templates. They only
# decide what is taken; requests.yaml then works out what is meant. The calls for help in
# emergencies.yaml are taken too.

# The parts that hold a name that LOCI knows. Every list but these five is a wildcard.
#   {known_thing}   a thing's name, or a container's
#   {owned_thing}   one such as "Dad's keys"
#   {known_place}   a place that LOCI remembers something in
#   {known_room}    one of those, or any of the home's areas
#   {valid_code}    a sticker's code whose check character fits
known:
  known: |-
    (((my|our) [{which}]|(the|that|those) [(big|little|small|old|new|spare|other|blue|red|green|black|white|tv)]) {known_thing}|
    {owned_thing})
  theirs: "{owner}'s {known_thing}"
  stock: "{known_thing}"
  some_known: "(<known>|(<some>|<number> of (my|our|the)) {known_thing})"
  place: "{known_place}"
  room: "{known_room}"
  code: "{valid_code}"

# Phrases that are not tried as names. Each that is tried makes every sentence slower.
no_name: '^(?:the|my|our|is|are|was|were|what|where|in|on|to|of|i)(?: |$)| (?:the|my|our|is|are|in|on|to|of)$| (?:is|are|was|were) '

parts:
  lead_in: "[(hey|ok|okay)] [loci] [(um|uh)] [please]"
  # A name has to end where it is known to: "the car" must not take "the car park".
  tail: |-
    [(is|are|was|were|has|have|went|go|gone|got|get|gotten|be|might|could|ended|end|disappeared|at|in|on|
    to|now|right|again|anywhere|around|about|lately|recently|today|yesterday|earlier|this|last|for|please|
    thanks|thank|love|dear|mate|loci|then|by|and|but|so|i|i'm|i've|it|it's|they|they're|do|did|can|any|where|
    where's|somewhere|when|before|after|down|hiding|just|will|would|upstairs|downstairs|lying|help|no|sorry|from|or|kept|live|lives|she|he|we|still|usually|parked|stored|put) [{rest}]]
  i: "(i|i've|i have|we|we've|we have) [(just|also)]"
  put: "(put|left|placed|stored|stashed|packed|hid|hidden|hung|keep)"
  numbered: "(box|bin|crate|tote|drawer|shelf|locker)"
  number: |-
    (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|a dozen|
    (1|2|3|4|5|6|7|8|9)[(0|1|2|3|4|5|6|7|8|9)][(0|1|2|3|4|5|6|7|8|9)])
  some: "(a|an|another|some [more]|more|a few|a couple of|<number> [more])"
  there_are: "(there is|there are|there's|we have [got]|we've got)"
  we_have: "(do (i|we) [still] have|have (i|we) got)"
  prepositions: "(in|inside|into|on|onto|under|underneath|behind|beside|by|next to|on top of)"

templates:
  # Plainly about a belonging, whatever follows "my".
  - <lead_in> (where is|where's|where are|where did i (leave|put)|have you seen|when did you [last] see) (my|our) {thing}
  # Telling.
  - <lead_in> [remember [that]] <i> <put> (my|our|the|{owner}'s) {thing} <prepositions> (my|our|the|{owner}'s) {place}
  - <lead_in> [remember [that]] <i> (<put> {thing} <prepositions>|(moved|emptied|tipped) {thing} (to|into)) <numbered> {place}
  - <lead_in> [remember [that]] <i> <put> <known> (<prepositions>|at) {place}
  # A meeting can be moved too, and anything can be somewhere, so these need a known name.
  - <lead_in> <i> (moved|returned|took|taken) <known> [back] (to|<prepositions>) {place}
  - <lead_in> <i> moved (my|our|the) {thing} [back] (to|<prepositions>) (my|our|the) <room>
  - <lead_in> <known> (is|are) [(now|back)] <prepositions> ((my|our|the)|<numbered>) {place}
  - <lead_in> remember [that] (my|our|the) {thing} (is|are) <prepositions> (my|our|the) {place}
  - <lead_in> <i> (took|taken) <some_known> (out|(out of|off|from) [(my|our|the)] <place> [and {rest}])
  - <lead_in> <i> (gave|given) <known> (away|[back] to {rest})
  - <lead_in> <i> (threw|thrown) (<known> (away|out)|(away|out) (<known>|<numbered> {thing}))
  - <lead_in> <i> (put|got) <known> back [from {rest}]
  # Boxes. Hassil skips a template that lacks a word it needs, so many short ones are quickest.
  - <lead_in> <i> (<put>|moved) <numbered> {thing} ((to|<prepositions>) (my|our|the) {place}|upstairs|downstairs)
  - <lead_in> <i> moved (<some_known>|everything) from [(my|our|the)] <place> (to|into) {place}
  - <lead_in> <i> (emptied|unpacked|took everything out of) [(my|our|the)] <place> [into {place}]
  - <lead_in> <numbered> {thing} is ([now] <prepositions> (my|our|the) {place}|empty)
  - <lead_in> boxes {thing} are [now] <prepositions> (my|our|the) <room>
  - <lead_in> <numbered> {thing} (has|holds|contains) {rest}
  - <lead_in> (my|our|the) <place> (is empty|holds {rest}|contains {rest})
  - "{thing} (is|are) [now] (in|on) <numbered> {place}"
  - <lead_in> (where is|where's|who has|what's on|what is on) <numbered> {thing}
  - <lead_in> (what's|what is) (upstairs|downstairs)
  - <lead_in> list [all] (my|our|the) boxes
  - <lead_in> (which|what) boxes (<we_have>|are in [the] <room>)
  # Counts.
  - <lead_in> <i> <put> [<some>] <stock> <prepositions> (my|our|the) {place}
  - <lead_in> <i> <put> <some> {thing} <prepositions> (my|our|the) <room>
  - <lead_in> <there_are> <some> (<stock> [left] <prepositions> {place}|[{thing}] [left] (in|on) [(my|our|the)] <place>)
  - <lead_in> <i> (took|taken|used) <number> [of (my|our|the)] <stock>
  - <lead_in> <i> used [up] (the|our|my) last [of the] <stock>
  - <lead_in> (we're|we are|(we|we've|we have) (run|ran)|are we|have we run) out of <stock>
  - <lead_in> <there_are> no (<stock> left|more <stock> [left] [in [(my|our|the)] <place>])
  - <lead_in> (<there_are> [only]|only|we only have) <number> <stock> left
  - <lead_in> actually there (is|are) [only] <number> <stock>
  - <lead_in> <i> (used|broke) (a|an) <stock>
  - <lead_in> <i> bought <number> more <stock>
  - "{who} (drank|ate) <number> <stock>"
  - <lead_in> how much <stock> (<we_have> [left]|is left)
  - <lead_in> do we [still] have <stock>
  - <lead_in> how many <stock> (<we_have> [left]|are [there] left|are there|are in [(my|our|the)] <room>) [in {place}]
  - <lead_in> (<we_have>|are there) any <stock> [left] [in {place}]
  # Loans.
  - <lead_in> <i> (lent|loaned) (<some_known> to {who}|{who} <some_known>)
  - "{who} (borrowed|returned|has|has got) <known>"
  - "{who} (gave|brought) [me] (<known> back|back <known>)"
  - "{who} passed <known> on to {rest}"
  - <lead_in> <known> (is|are) on loan to {who}
  - <lead_in> who did (i|we) lend <known> to
  - <lead_in> what (have|did) (i|we) (lent|loaned|lend) [out] [to {who}]
  - <lead_in> what has {who} borrowed
  - <lead_in> (what's|what is) [out] on loan
  - "[no] (it's|it is|they're|they are) not there"
  - "[no] (undo [that]|(that's|that is) wrong|(scratch|forget) that|forget what i [just] (said|told you))"
  # Correcting, teaching and reading.
  - |-
    [no] ((that's|that is|that was|those are|it's|it is) not|(that|it|those) (isn't|wasn't|aren't)) (a|an|my|our) {thing}
  - <lead_in> (this is|these are) (my|our) {thing}
  - <lead_in> read (this|that label|the label) [{rest}]
  - <lead_in> what (did|does) (it|this|that) say
  - <lead_in> (what's|what is|what was) the (dose|dosage) [(of|for|on) {thing}]
  - <lead_in> (what's|what is|what are) (this|these) (medicine|medication|tablet[s]|pill[s]|capsules) [(for|called)]
  - <lead_in> (what|which) (medicine|medication|tablets|pills) (is|are) (this|these)
  - <lead_in> how (much|many) of (this|these) [{thing}] (should|can|must) i take [{rest}]
  - <lead_in> (how (much|many|often)|when) (do|should|can|must) i take [of] (this|these) [{rest}]
  - <lead_in> what (did|does) (the|my|that|this) {thing} say [{when}]
  - <lead_in> what (was|is|did i write) [written] on the (whiteboard|white board|blackboard|label) [{when}]
  - <lead_in> (what was (the|that) [(red|white)] (wine|beer)|(what|which) (wine|beer) did (i|we) (have|drink)) [{when}]
  - <lead_in> (what's|what is|what was) (the|my|our) (wifi|wi-fi|wi fi) password
  - <lead_in> (pause|resume) [(the|my|{owner}'s|all [the])] pendant[s] [for {rest}]
  - <lead_in> is (the|my|{owner}'s) pendant [still] (on|paused|connected|working|charged)
  - <lead_in> (is {wearer} wearing|has {wearer} worn) (the|her|his|their) pendant [today]
  - <lead_in> (where is|where's|where are) <theirs>
  - <lead_in> whose <stock> (is|are) <prepositions> [(my|our|the)] <room>
  - <lead_in> where did i park [{rest}]
  # Notes. "Make a note to..." and "remember to..." are reminders, and are left alone.
  - <lead_in> (note|make a note|take a note) that {words}
  - <lead_in> (make|take|add) a note (on|about) (the|my|our|this) {words}
  - <lead_in> remember that (the|my|our) {thing} (code|password|combination|serial number) is {words}
  - <lead_in> what do (i|we) know about (the|my|our|this) [{thing}]
  - <lead_in> what did (i|we) note [down] (about|on) (the|my|our) {thing}
  - <lead_in> ([(are there|do i have|do we have)] any notes|read [me] (my|our) notes) (on|about|for) {thing}
  - <lead_in> how (much|many|often) [{thing}] do i take [{rest}]
  - <lead_in> (what is|what's) sticker {code}
  - <lead_in> (what is|what's) <code>
  - <lead_in> read [me] (my|our) [last] (note|notes)
  - <lead_in> [are there] any open questions
  # Facts about a known thing.
  - |-
    <lead_in> (when (does|do|will)|remember that|(what|which) {kind} (does|do)|what is|what's) <known>['s] (expire|
    take|need|use|code|password|combination|serial number|[{part}] (takes|needs|uses|code is|password is|number is) {words})
  - |-
    <lead_in> (what do you (know|remember) about|what was i going to check on|what size is|
    ((what is|what's|what was) (the|my) open question|[are there] any open questions) (on|about|for)) <known> [{part}]
  # A known thing, after words of looking for it.
  - |-
    [{before}] ((where|wear|ware|where's|wheres|wears|where're|where'd|whereabouts|(which|what) (room|drawer|cupboard|shelf|box)) [{between}]|
    find|finding|locate|lost|misplaced|mislaid|(look|looking|looked|searching|hunting) [{between}] for|
    seen|spotted|noticed|come across|sign of|you [(last|happen to)] (see|saw|spot|notice)|can't see|
    (do|done|did) with|(happened|happen) to|(become|became) of|location of|(point|guide) me to|track down|
    (somebody|somebody's|someone|someone's|who|who's) [has] (taken|took|moved|stolen|hidden|nicked|pinched|got)|
    (did|has) (somebody|someone|anybody|anyone) (take|taken|steal|stolen|move|moved)|stole|stolen|
    did i (leave|put)) <known> <tail>
  # A known thing, before words of looking for it.
  - |-
    [{before}] <known>['s] ([{between}] (where|where's|whereabouts|have you seen|any idea) [{rest}]|
    [(is|are|has|have)] (gone|missing|vanished|disappeared) [{rest}]|(is|are) lost|(has|have) been stolen)
  - <lead_in> (is|are|could) (<known>|<numbered> {thing}) [(still|be)] <prepositions> ((my|our|the)|<numbered>) {place}
  - <lead_in> (what's|what is|what did i (put|leave)) ((in|on|under) (my|our|the)|in) <place> [please]
  - |-
    <lead_in> ((what|what's|what has|has anything|has something) (changed|moved|been moved)|did anything (change|move)|
    (what's|what is|is anything) different) (in|on|at) [(my|our|the)] <room> [{when}]
