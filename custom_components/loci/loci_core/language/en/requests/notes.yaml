# Words that tell a note from an errand, and show what it is about. Patterns ignore case, and may
# use the `parts` of rules.yaml.
notes:
  # "Remember that..." makes a note only of a statement, which has a verb and none of these.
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
  # "My furnace notes".
  before_notes: '\b(?:my|our) (?!(?:last|latest|newest|recent|old|own) )(?P<about>\w+) notes?\b'

  # All that may come before a code that says what a note is about.
  before_code: '^(?:the )?(?:sticker )?$'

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
    code way called name named again day time go goes out due number exactly said say
    colour color brand meant require requires fit fits
  # Elsewhere these are stop words, but a note on the left tyre is no answer for the right one.
  telling_words: called out change changed moved left right upstairs downstairs inside outside
  # Endings that are removed, so that "changed" and "changes" have one stem.
  endings: '(?<=\w{3})(?:ing|ed|e|(?<!s)s)$'
  # The state of the house is Home Assistant's to give, and what is written on a thing is read.
  house_state: |-
    ^(?:can|could|would|will) you (?!tell|remind)|\b(?:says?|said|written|printed|weather|timers?|lists?|reminders?|calendar|time is it|set (?:to|at|for)|playing|(?:right )?now|status|state)\b|
    ^(?!.*\bshould\b).*\b(?:temperature|humidity|level|brightness|volume|warm|hot|cold)\b|\b(?:on|off|open|closed|locked|unlocked|running)$
