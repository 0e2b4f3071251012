# Sentences about notes and stickers. These are regular expressions that ignore case, in which
# <name> stands for one of the `parts`.

parts:
  gap: '[\s,.:;!…–—]+'
  lead_in: |-
    (?:(?:hey|hi|ok|okay|u+h*m+|uh|er|erm|so|and|also|oh|right|well|now|please|just|loci|loki|
    (?:can|could|would|will) you|i(?: want| need| would like|['’]d like)(?: you)? to|let me|let['’]s)<gap>){0,6}
  make: |-
    (?:(?:make|take|add|leave|save|write|create) (?:a |another )(?:quick |new |little )?note|
    new note|note to self|(?:note|write|jot) (?:this |that )?down)
  # What a note is about, where the words say so: "on the boiler".
  target: '(?:on|about|for|to(?= (?:the|my|our|this)\b)) (?P<about>[^,.:;–—]{1,80}?)'
  then: '(?:\s*[,.:;–—]+\s*(?:that (?!(?:is|was|one)\b))?|\s+-\s+| (?:that|saying|to say|which says|that says)[,:]? |[.!?]*$)'
  that: '(?:that<gap>(?!(?:is|was|one|takes|needs|has)\b))?'
  find_out: '(?:check|see|find out|ask|test|measure|try|look|work out|make sure|inspect|confirm)'
  my_notes: '(?:(?:all )?(?:of )?(?:my|our|your) (?:\w+ )?notes?|(?:all )?(?:of )?\w+''s notes|(?:all )?the notes(?! on\b)|the note(?= about\b))'
  about: '(?: (?:about|on|for|regarding|of|in) (?P<about>.+))'
  can_you: '(?:(?:can|could|would|will) you |i (?:want|need|would like) (?:you )?to )?'
  erase: '(?:delete|remove|erase|forget|scrap|discard|clear|get rid of|throw away)'
  sticker: '(?:sticker(?: code| number)?|code)'

# Over the sentence as it was said, so that `words` are kept exactly. The first to match wins.
dictating:
  - '^<lead_in><make> <target><then>(?P<words>.*)$'
  - '^<lead_in>note <target>(?:\s*[,:–—]+\s*| that )(?P<words>.+)$'
  - '^<lead_in><make>(?:$|<gap>(?:of th(?:is|at)(?=[,.:])<gap>|(?:of|on|about|saying|please)(?:<gap>|$))?<that>)(?P<words>.*)$'
  - '^<lead_in>note(?:\s*[,.:–—]+\s*|\s+(?=(?:that|the|this|these|my|our|it|i|we)\b))<that>(?P<words>.+)$'
  - '^<lead_in>(?P<words>.+?)\s*[,;]?(?<=[,.;])\s*<lead_in>(?:make a note(?: of (?:that|it))?|note that(?: down)?|write that down)(?:,? please)?[.!?]*$'
  - '^<lead_in>(?P<words>next time\b[^,.?]{0,40}?,? (?:remember to |(?:i|we) (?:should|must|need to) )?(?:<find_out>\b.*\b(?:whether|if|why|what|which|how)|check (?:the|my|its|for))\b.+)$'
  - '^<lead_in>leave (?:a|the) question(?: open)?(?: <target>)?<then>(?P<question>.+)$'
# These make a note only of a statement, and never of something to do.
remembering:
  - '^<lead_in>(?:remember|keep in mind|bear in mind)(?: this\s*[:,.])?<gap><that>(?P<words>.+)$'
  - '^<lead_in>(?P<words>.+?)\s*[,;]?(?<=[,.;])\s*<lead_in>remember that(?:,? please)?[.!]*$'
no_statement: |-
  ^(?:where|when|what|who|whose|how|why|which|if|whether)\b|^(?:i|we|you)(?: (?:need|have|must|should|am|are|will)|['’])|
  \b(?:appointment|meeting|tomorrow|tonight|o['’]clock)\b
# Reminders, lists and messages are Home Assistant's.
errands: '(?:to|remind|buy|call|ring|phone|pick up)\b|(?:that|this|it)[.!?]*$'
lists: '\b(?:to|on|in) (?:my|our|the) (?:(?:\w+ |to[ -]do )?list|calendar)\b'
message: '\b(?:leave|write) a note (?:for|to)\b'
clause: '\bthat\W*$'
# In "a note on the boiler the tap sticks", no pause shows where the name ends.
two_names: '^\S+ .*(?<! in)(?<! on)(?<! at)(?<! of)(?<! by) (?:the|my|it|i|to)\b'
polite: '^<lead_in>(?:can|could|would|will) you\b'
sign_off: '(?:\s*[,.]\s*(?:please|thanks|thank you))+[.!?]*$'
# What follows is the question that is left open.
question: |-
  (?:^|(?<=[.;,!])\s+(?:and |but )?| (?:and|but) )
  (?:next time\b[^,.?]{0,40}?,? (?:remember to |(?:i|we) (?:should|must|need to) )?(?=<find_out>\b)|(?:the )?open question(?: is)?[:,]? )

# Over the plain words that hearing.yaml leaves, without pauses.
asking:
  - kind: read_notes
    loosely: true
    patterns:
      - '^what (?:else )?do you (?:know|remember) about (?P<about>.+)$'
      - '^<can_you>(?:tell|remind) me what you know about (?P<about>.+)$'
      - '^<can_you>tell me about (?P<about>(?:the|my|our) .+)$'
  - kind: read_notes
    which: newest
    patterns: ['^(?:<can_you>read(?: me)?(?: back)?|what (?:is|was)) (?:my|our) (?:last|latest|newest) note<about>?$']
  - kind: read_notes
    patterns:
      - '^(?:<can_you>(?:tell|remind) me )?what (?:do |did )?(?:i|we) (?:already )?(?:know|learn|learned|find out) about (?P<about>.+)$'
      - '^what (?:did|have) (?:i|we) (?:noted?|note down|noted down)<about>?$'
      - '^what did (?:i|we) (?:write down|tell you) about (?P<about>.+)$'
      - '^(?:(?:are|is) there |do (?:i|we|you) have |have (?:i|we|you) got |got |did (?:i|we) (?:make|leave) )?any notes?<about>?$'
      - '^(?:do (?:i|we|you) have|did (?:i|we) (?:make|leave)) (?:a note|notes)<about>$'
      - '^(?:what|which) notes (?:are there|do (?:i|we|you) have|have (?:i|we|you) got)<about>?$'
      - '^<can_you>(?:read|show|give|tell|list|check)(?: me| us)?(?: out| back)? <my_notes>(?: back)?(?: to me)?<about>?$'
      - '^<can_you>(?:read|show|give|tell)(?: me| us)?(?: out| back)? (?P<about>the \w+) notes$'
      - '^what (?:are|is|was|were|is in) <my_notes><about>?$'
      - '^what (?:do|does|did) <my_notes><about>? say$'
      - '^what (?:do|does|did) <my_notes> say<about>$'
      - '^(?:my )?notes<about>$'
  - kind: read_notes
    which: open_questions
    patterns:
      - '^what (?:was i|were we) (?:going|meant|supposed) to (?:check|find out)(?: next(?: time)?)?<about>?$'
      - '^(?:what (?:is|was|are|were) (?:the|my)|(?:are there |is there )?any) open questions?<about>?$'
      - '^what (?:is|was) (?:my|our) question (?:about|on) (?P<about>(?:the|my|our) .+)$'
      - '^what (?:questions? )?did (?:i|we) leave open<about>?$'
  - kind: delete_note
    which: open_questions
    patterns:
      - '^<can_you>(?:close|<erase>) (?:the|that|my) (?:open )?question<about>?$'
      - '^(?:the|that|my) (?:open )?question<about>? is (?:answered|settled|closed)$'
  - kind: delete_note
    which: all
    patterns:
      - '^<can_you><erase> (?:all (?:of )?)?(?:my |our |the |your |those |these )?notes<about>?$'
      - '^<can_you><erase> (?:all (?:of )?)?(?:my|our|the) (?P<about>.+) notes$'
  - kind: delete_note
    which: newest
    patterns: ['^<can_you><erase> (?:my|our|the) (?:last|latest|newest) note<about>?$']
  - kind: delete_note
    patterns: ['^<can_you><erase> (?:my|our|the|that|this|a) note<about>?$']
  - kind: sticker
    patterns:
      - '^(?:what is|which is|whose is) (?P<about>this sticker)(?: on| for)?$'
      - '^(?:which|what) sticker is (?P<about>this)$'
# "My furnace notes".
before_notes: '\b(?:my|our) (?!(?:last|latest|newest|recent|old|own) )(?P<about>\w+) notes?\b'

# All that may come before a code that says what a note is about.
before_code: '^(?:the )?(?:sticker )?$'

# Over the sentence as it was said: repeated letters must not be taken for a stammer.
sticker_questions:
  - '^<lead_in>(?:what(?: is|[''’]?s)|look up) (?:the )?(?P<said><sticker> )?(?P<code>.+?)(?: on| for)?$'
  - |-
    ^<lead_in>(?:what (?:do|did) (?:i|we|you) (?:know|note|remember)|tell me|
    (?:(?:are there|do (?:i|we) have) )?any notes|read (?:me )?(?:my|our|the) notes)[ ](?:about|on|for)[ ]
    (?:the )?(?P<said><sticker> )?(?P<code>.+)$
sticker_namings:
  - '^<lead_in>(?:(?:remember|note) (?:that )?)?(?P<shown>this sticker)(?: here)?(?: is| goes| belongs)(?: on| for| to| with)? (?P<about>.+)$'
  - '^<lead_in>(?:(?:remember|note) (?:that )?)?(?:the )?(?P<said>sticker )?(?P<code>.+?),? (?:is|goes|belongs)(?: on| for| to| with)? (?P<about>(?:the|my|our|\w+[''’]s) .+|(?:box|bin|crate|tote|drawer|shelf) \S+)$'
  - '^<lead_in>i(?:[''’]ve| have)? (?:just )?(?:put|stuck) (?:(?P<shown>this sticker)|(?:the )?(?P<said>sticker )(?P<code>.+?)) on (?P<about>.+)$'

# What a note is about.
shown: '(?:this|these)(?: one| ones| thing| sticker| here)*'
spoken_of: '(?:it|its|they|them|their|that|those)(?: one| ones)?'
here: '(?:in )?here|(?:in )?this (?:room|place)'
# A name ends at one of these. Straight after the name, one also shows where it ended.
verbs: |-
  is are was were has have had does do did can cannot could will would should must may might only
  takes take took needs need needed uses use used wants requires runs ran fits holds gets got goes
  went makes made works worked leaks leaked sticks opens closes locks unlocks starts stops turns
  keeps expires costs cost came comes likes weighs measures lasts resets trips drips rattles
  squeaks broke failed belongs contains accepts charges connects controls feeds shuts means
  go come work leak fit never always usually sometimes often still also now
times: |-
  today yesterday tonight every each twice daily weekly monthly yearly morning afternoon evening
  week weekend month year time
# "The shed's code" and "the code for the shed" are about the shed.
attributes: |-
  code password passcode pin number serial model size combination brand make colour color
# Likewise "the furnace filter" is about the furnace, though a water filter is not about water.
components: |-
  filter battery batteries bulb bulbs fuse belt blade paint tyre tyres tire tires oil cartridge ink
  pilot valve hose seal manual service setting settings warranty pressure dose type name
attribute_of: '(?:for|of|on|to|in)'
# What is built into a home. Nobody looks for these, but they are what notes are made on.
fixtures: |-
  furnace boiler heater heating thermostat radiator conditioner pump stopcock meter fusebox breaker
  router modem wifi printer washer dryer dishwasher cooker hob stove freezer softener humidifier
  dehumidifier generator mower lawnmower vacuum alarm detector light lamp fan blind window tap faucet
  shower gate sprinkler
# The reply to "what is it about?" or "which one?".
answer: '^(?P<no>(?:no|nope|i meant?) )*(?:(?:it|that|this|the note) (?:is|was) )?(?:about |on |for )?(?P<about>.+)$'
answer_nothing: '^(?:nothing|none|neither|no one|i do not know)(?: in particular| of them| really)?$'
answer_both: '^(?:both|all|either|any)(?: of them)?$'
answer_fillers: the my our one ones in on at sticker with

# A question is answered from a note only if the note has all its words but these.
questions: '^(?:<can_you>(?:tell|remind) me |do you (?:know|remember) )?(?:what|which|how|when|who|why|does|do|can|should|did)\b'
dose_questions: '\b(?:dose|dosage)\b|^how (?:many|much|often)\b.*\b(?:take|taking)\b|^how much \w+ (?:am i|is \w+) on'
light_words: |-
  tell remind me take takes need needs use uses kind sort type size many much often long supposed
  colour color brand meant require requires fit fits
# Elsewhere these are stop words, but a note on the left tyre is no answer for the right one.
telling_words: change changed moved left right upstairs downstairs inside outside
# Endings that are removed, so that "changed" and "changes" have one stem.
endings: '(?<=\w{3})(?:ing|ed|e|(?<!s)s)$'
# The state of the house is Home Assistant's to give, and what is written on a thing is read.
house_state: |-
  ^(?:can|could|would|will) you (?!tell|remind)|\b(?:says?|said|written|printed|weather|timers?|lists?|reminders?|calendar|time is it|set (?:to|at|for)|playing|(?:right )?now|status|state)\b|
  ^(?!.*\bshould\b).*\b(?:temperature|humidity|level|brightness|volume|warm|hot|cold)\b|\b(?:on|off|open|closed|locked|unlocked|running)$
