# What a sentence asks for. docs/design/languages.md explains the slots, such as <thing>, and the
# keys of a rule. A call for help, in ../emergencies.yaml, comes before every rule.
parts:
  i: '(?:i|we)'
  can_you: '(?:(?:can|could|would|will) you |i (?:want|need|would like) you to |you can )?'
  put: |-
    (?:put|left|placed|stuck|popped|stashed|stored|tucked|hid|hidden|hung|dropped|moved|set|chucked|
    shoved|parked|kept|keep|threw|thrown|tossed|packed|locked|filed|laid|slipped|bunged|plonked|
    tidied|propped|leaned|stowed|returned|wedged|stuffed|slid|dumped|stacked|piled|shelved|boxed|bagged|
    folded|rolled|clipped|draped|pinned|hooked|taped|rested|stood|buried|loaded|relocated|swapped|store|stash|whacked|slung|putting|leaving|placing|sticking|popping|storing|hanging|hiding|
    moving|keeping|setting|tucking|stashing|dropping|packing|parking|
    going to (?:put|leave|keep|pop|stick)|will (?:put|leave|keep|pop|stick))
  note: |-
    (?:<can_you>(?:just )?(?:remember|note|make a note|take a note|note down|keep in mind|bear in mind|
    do not forget|do not let me forget|log|record|save this|note to self|so you know|for later|
    remember this|i want you to know|letting you know|i am telling you)(?: that)?+ )
  telling: '^(?:<note>)?(?:i (?:think|guess|believe|reckon|suppose) |maybe |perhaps )?'
  i_did: '<telling><i> (?:have |had |am |are |might |may |probably )*'
  lies: '(?:is|are|will be|lives?|goes|go|stays?|belongs?|has been|have been|went|(?:has|have|is|are) gone(?= (?:in|into|on|onto|under|back|up|down)\b)|(?:has |have |is )?go(?= in))(?: (?:probably|maybe|being|going))? <particle>(?:(?:<put>|sitting|lying|charging|leaning|plugged in) )?<particle><place>'
  took: '(?:took|taken|taking|removed|got|fetched|grabbed|picked up)'
  moved: '(?:moved|moving|took|taken|returned|carried|brought|transferred|shifted)'
  out_of: '(?:out of|from(?: (?:under|behind|inside|on top of))?|off)'
  all_in: '(?:everything|it all|(?:all )?the (?:things|stuff|contents))(?: that (?:is|was))? (?:out of|from|off|in|on|of)'
  and_then: '(?:and|then|and then)(?: <i>)?'
  we_have: '(?:do <i> (?:still )?(?:have|own)(?: got)?|have <i>(?: still)?(?: got)?|<i> (?:still )?have(?: got)?)'
  ask: '^(?:(?:<can_you>(?:tell me|check|see)|do you know) (?:if |whether )?)?'
  in_stock: '(?: left| remaining)?(?: in (?:all|total|stock|the house)| altogether| at home| anywhere)?(?: <place>)?(?: left| now)?$'
  how_many: '<ask>how many (?:more |of )?(?!(?:things|items|objects) )'
  any: '(?:any(?: more| of)?|some|an?) (?!(?:things|items|stuff|ideas?)\b)'
  # "Are on on the first floor" is heard with one "on".
  switched_on: '\b(?:switches|plugs|sockets|devices) are on\b'
  lent: '(?:lent|loaned|lending|loaning|lend|loan)'
  nearby: '(?: next door| (?:at|from) (?:work|school|next door|number \w+)| (?:down|up|across|over) the (?:road|street))?'
  # A `subject` may be anything, so it is checked to be somebody.
  person: '(?:<short>|will|may)<nearby>'
  subject: '(?P<subject><person>)(?: finally)?'
  borrower: '(?P<borrower>(?:<name>|will|may|next door)<nearby>)'
  # Things that LOCI has to know already, as the sentence could be about anything.
  known: '(?P<known><things>)'
  one: '(?=an? (?!few |couple |lot |load |bit |little ))'
  for_a_while: '(?: for a (?:few |couple of )?\w+)?'
  particle: '(?:(?:away|back|down|up|out|over|safely|right|now|still|all|currently) )*'
  erase: '(?:forget|unlearn|scrap|bin|drop|strike|discard|dump|throw (?:away|out)|erase|delete|wipe|remove|clear|scrub|purge|get rid of|stop remembering|unsee)'
  memories: |-
    (?:all of it(?: everything)?|(?:absolutely )?everything|all(?: of)?(?: your| my| the)? (?:memor\w+|records?|data|history|sightings)|
    (?:(?:your|the|any) )?(?:whole |entire )?(?:memor\w+|records?|history|sightings)|anything|whatever|what|all)
  recalled: |-
    (?: (?:that )?you (?:have |had |ever |may have )*(?:read|saw|seen|know|remember|recorded|stored|got|have|noticed|heard)|
    (?: that)? i (?:told you|said|have told you)| that happened| happened)?
  changed: |-
    (?:chang(?:e|ed|es)|different|differences?|mov(?:e|ed)|missing|new(?! \w+ (?:says?|is|are)\b)|gone|(?:disappear|vanish|appear|shift)(?:ed)?|
    altered|rearranged?|disturbed|touch(?:ed)?|taken|added|removed|out of place|turn(?:ed)? up|show(?:n|ed)? up|arrived?|messed with|tidied)
  medicine: '(?<!dishwasher[ ])(?<!laundry[ ])(?<!washing[ ])(?<!chlorine[ ])(?:tablets?|pills?|medicines?|medications?|meds|insulin|dose|drops|inhaler|vitamins?|antibiotics?|capsules?|painkillers?|injections?|<drug>)'
  wonder: '(?:(?:<can_you>(?:tell|remind|show) me|do you (?:know|remember)|any idea|i (?:wonder|forgot|forget|do not know|cannot remember)) )?'
  asking: '^(?:is|are|was|were|do|does|did|have|has|can|could|what|which|who|where|when|why|how)\b'
  no_lying: '<asking>|\b(?:is|are|was|were) (?:it|they)\b|^<i> (?!(?:(?:have|had|am|are|still) )*(?:<put>|found|got|have)\b)|^<note>|\b(?:on|off|open|ajar|shut|unlocked|running) (?:in|on|at|upstairs|downstairs)\b|^(?:put|set|keep|there(?!.* (?:<put>|<rests>) )|it|they|this|that) '
  holder: '(?:room|floor|drawer|cupboard|shelf|box|bag|cabinet|closet|bin|tote|crate|tub|basket)'
  spot: '(?:<holder>|wall|corner|side|table|desk|counter|chair|bed|window|door|hook|surface|\w+room)'
  # Verbs that are said of little but things and their places.
  placed: '(?:put|left|placed?|stored|stashed|stowed|hid|hidden|hung|packed|tucked|popped|stuck|shoved|chucked|slid|stuffed|dumped|stacked|propped|wedged|draped|bunged|laid|slipped|dropped(?! (?:it|them) off)|keep(?! \w+ing (?:<the>|it|them)\b))'
  rests: '(?:\w{3,}ing(?<!missing)(?<!thing)(?<!running)(?<!playing)(?<!going)(?<!ring)(?<!ceiling)(?= (?:up |down )?<prep> )|lying|lives?|sits?|sat|hangs?|stays?|lies?)'
  stolen: '(?:steals?|stealing|stolen?|nick(?:ed|ing)|pinch(?:ed|ing)|swiped|pocketed|robb(?:ed|ing)|burgled|thief|thieves)'
  anyone: '(?:someone|somebody|anyone|anybody)'
  the_pendant: '(?:(?:the |my |your |her |his )?(?:\w+''s )?pendant|loci)'
  working: '(?:on|off|paused|working|connected|online|offline|recording|filming|looking|watching(?: me)?|listening|ok|okay|charged|covered|switched (?:on|off)|turned (?:on|off)|being worn)'
  right_now: '(?: (?:right |just )?now| at the moment| still| yet)?'
  is_not: '(?:no |but |nope |wrong )*(?:that|this|it|those|these|they|what you saw)(?: one| thing)? (?:is|are|was|were) (?:really |definitely |actually )?(?:not|no)(?: really| actually)?'
  but_is: '(?: at all)?(?: (?:(?:it|that|they|those) (?:is|are|was|were)|but) .*)?$'
  pendant: '(?:(?:all|both) (?:of )?)?(?:the |my |your |\w+''?s )?(?:pendants?|loci)(?: camera)?'
  for_now: '(?: now| for(?: [\w-]+)*)?'
  room: (?:room|place|spot|area|space)
  again: '(?: again| once more| one more time)?'
  a_bit: '(?:(?:a (?:little )?bit|a little|much|more) )?'
  speak: '(?:<can_you>(?:speak|talk|say (?:that|it)(?: again)?|go|be|repeat (?:that|it)) )?'
  gap: '[\s,.:;!…–—]+'
  lead_in: |-
    (?:(?:hey|hi|ok|okay|u+h*m+|uh|er|erm|so|and|also|oh|right|well|now|please|just|loci|loki|
    (?:can|could|would|will) you|i(?: want| need| would like|['’]d like)(?: you)? to|let me|let['’]s)<gap>){0,6}
  make: |-
    (?:(?:make|take|add|leave|save|write|create) (?:a |another )(?:quick |new |little |wee )?note|
    (?:new|quick) note|note to self|(?:note|write|jot) (?:this |that )?down)
  # What a note is about, where the words say so: "on the boiler".
  target: '(?:on|about|for|to(?= (?:the|my|our|this)\b)) (?P<about>[^,.:;–—]{1,80}?)'
  then: '(?:\s*[,.:;–—]+\s*(?:that (?!(?:is|was|one)\b))?|\s+-\s+| (?:that|saying|to say|which says|that says)[,:]? |[.!?]*$)'
  that: '(?:that<gap>(?!(?:is|was|one|takes|needs|has)\b))?'
  find_out: '(?:check|see|find out|ask|test|measure|try|look|work out|make sure|inspect|confirm)'
  my_notes: '(?:(?:all )?(?:of )?(?:my|our|your) (?:\w+ )?notes?|(?:all )?(?:of )?\w+''s notes|(?:all )?the notes(?! on\b)|the note(?= about\b))'
  about: '(?: (?:about|on|for|regarding|of|in) (?P<about>.+))'
  sticker: '(?:sticker(?: code| number)?|code)'

rules:
  # Notes and stickers. A repeated letter is no stammer, and a note keeps its exact words.
  - kind: sticker
    verbatim: true
    patterns:
      - '^<lead_in>(?:what(?: is|[''’]?s)|look up) (?:the )?(?P<said><sticker> )?(?P<code>.+?)(?: on| for)?$'
      - |-
        ^<lead_in>(?:what (?:do|did) (?:i|we|you) (?:know|note|remember)|tell me|
        (?:(?:are there|do (?:i|we) have) )?any notes|read (?:me )?(?:my|our|the) notes)[ ](?:about|on|for)[ ]
        (?:the )?(?P<said><sticker> )?(?P<code>.+)$
      - '^<lead_in>(?:(?:remember|note) (?:that )?)?(?P<shown>this sticker)(?: here)?(?: is| goes| belongs)(?: on| for| to| with)? (?P<about>.+)$'
      - '^<lead_in>(?:(?:remember|note) (?:that )?)?(?:the )?(?P<said>sticker )?(?P<code>.+?),? (?:is|goes|belongs)(?: on| for| to| with)? (?P<about>(?:the|my|our|\w+[''’]s) .+|(?:box|bin|crate|tote|drawer|shelf) \S+)$'
      - '^<lead_in>i(?:[''’]ve| have)? (?:just )?(?:put|stuck) (?:(?P<shown>this sticker)|(?:the )?(?P<said>sticker )(?P<code>.+?)) on (?P<about>.+)$'
  - kind: note
    verbatim: true
    patterns:
      - '^<lead_in><make> <target><then>(?P<words>.*)$'
      - '^<lead_in>note <target>(?:\s*[,:–—]+\s*| that )(?P<words>.+)$'
      - '^<lead_in><make>(?:$|<gap>(?:of th(?:is|at)(?=[,.:])<gap>|(?:of|on|about|saying|please)(?:<gap>|$))?<that>)(?P<words>.*)$'
      - '^<lead_in>note(?:\s*[,.:–—]+\s*|\s+(?=(?:that|the|this|these|my|our|it|i|we)\b))<that>(?P<words>.+)$'
      - '^<lead_in>(?P<words>.+?)\s*[,;]?(?<=[,.;])\s*<lead_in>(?:make a note(?: of (?:that|it))?|note that(?: down)?|write that down)(?:,? please)?[.!?]*$'
      - '^<lead_in>(?P<words>next time\b[^,.?]{0,40}?,? (?:remember to |(?:i|we) (?:should|must|need to) )?(?:<find_out>\b.*\b(?:whether|if|why|what|which|how)|check (?:the|my|its|for))\b.+)$'
      - '^<lead_in>leave (?:a|the) question(?: open)?(?: <target>)?<then>(?P<question>.+)$'
  - kind: note
    verbatim: true
    needs: [statement]
    patterns:
      - '^<lead_in>(?:remember|keep in mind|bear in mind|(?:don[''’]?t|do not)(?: let me)? forget)(?: this\s*[:,.])?<gap><that>(?P<words>.+)$'
      - '^<lead_in>(?P<words>.+?)\s*[,;]?(?<=[,.;])\s*<lead_in>remember that(?:,? please)?[.!]*$'
  - kind: read_notes
    loosely: true
    patterns:
      - '^what (?:else )?do you (?:know|remember) about (?P<about>.+)$'
    unless: '\b(?:it|them)$'
  - kind: read_notes
    loosely: true
    patterns:
      - '^<can_you>(?:tell|remind) me what you know about (?P<about>.+)$'
      - '^<can_you>tell me about (?P<about>(?:the|my|our) .+)$'
  - kind: read_notes
    which: newest
    patterns: ['^(?:<can_you>read(?: me)?(?: back)?|what (?:is|was)) (?:my|our) (?:last|latest|newest) note<about>?$']
  - kind: read_notes
    patterns:
      - '^(?:<can_you>(?:tell|remind) me )?what (?:do |did )?(?:i|we) (?:already )?(?:know|learn|learned|find out) about (?P<about>.+)$'
      - '^what (?:did|have) (?:i|we) (?:noted?|note down|noted down)<about>?$'
      - '^what did (?:i|we) (?:write down|jot down|tell you|say) about (?P<about>.+)$'
      - '^(?:(?:are|is) there |do (?:i|we|you) have |have (?:i|we|you) got |got |did (?:i|we) (?:make|leave) )?any notes?<about>?$'
      - '^(?:do (?:i|we|you) have|did (?:i|we) (?:make|leave)) (?:a note|notes)<about>$'
      - '^(?:what|which) notes (?:are there|do (?:i|we|you) have|have (?:i|we|you) got)<about>?$'
      - '^<can_you>(?:read|show|give|tell|list|check)(?: me| us)?(?: out| back)? (?:all )?<my_notes>(?: back)?(?: to me)?<about>?$'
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
    patterns:
      - '^<can_you><erase> (?:my|our|the|that|this|a) note<about>?$'
      - '^<can_you><erase> (?P<about>(?:my|our|the) .+) note$'
  - kind: sticker
    patterns:
      - '^(?:what is|which is|whose is) (?P<about>this sticker)(?: on| for)?$'
      - '^(?:which|what) sticker is (?P<about>this)$'

  - kind: help
    patterns:
      - '^(?:help )?(?:tell me )?what (?:(?:things|questions) )?(?:can|do|should) i (?:say|ask)(?: you| to you)?$'
  - kind: help
    bare: true
    patterns:
      - '^(?:what (?:can|do) you do|what are you(?: for)?|who (?:are you|is (?:that|this) (?:talking|speaking))|how (?:does (?:this|it)(?: thing)? work|do (?:you work|i (?:use|work) (?:you|this)(?: thing)?))|instructions|(?:list )?commands)$'
      - '^(?:what is this(?: thing)? (?:(?:a?round|on) my (?:neck|chest)|i am wearing)|why am i wearing (?:this|you)(?: thing)?|what does this button do)$'
      - '^(?:hello|hi|good (?:morning|afternoon|evening)|(?:hello )?is <anyone> there)$'
  - kind: "yes"
    whole: true
    or_more: true
    patterns: ['^go on$']
  - kind: "yes"
    whole: true
    patterns:
      - '^(?:(?:ok|okay|sure) )?(?:definitely|absolutely|of course|yes|yeah|yep|yup|aye|correct|that is (?:right|correct)|go (?:ahead|on)|do it|confirm(?:ed)?|i am sure)(?: (?:yes|thanks|thank you|please|do it|go ahead|i am sure|i did|i do|(?:forget|delete|erase|remove) (?:it|them|that)|definitely|of course|go for it|get rid of (?:it|them|that)|why not|that one|i do not need (?:it|them)(?: any ?more)?|certain|sure|that is right|(?:i am )?ready(?: now)?|go on|read it|say it))*$'
  - kind: "yes"
    whole: true
    weak: true
    patterns: ['^(?:ok|okay|sure|alright|all right|fine|right|(?:i am |ok |okay )?ready(?: now)?|done|i have turned it(?: round)?|try again|i (?:think|suppose|guess) so)(?: (?:thanks|thank you|then))?$']
  - kind: "no"
    whole: true
    patterns:
      - '^(?:no|nope|nah|cancel|do not|stop|never ?mind|keep (?:it|them)|leave it)(?: (?:no|do not|keep (?:it|them)|cancel|leave (?:it|them)|i did not|do that|wait|never ?mind|(?:forget|delete) it|i (?:have )?changed my mind|after all))*$'
  - kind: undo
    patterns:
      - '^(?:no )?<can_you>(?:undo|take that back)(?: that| it| th(?:e|at) last (?:one|thing|bit)| what i (?:just )?(?:said|told you))?$'
  - kind: undo
    about_last: true
    patterns:
      - '^(?:no )?(?:scratch|cancel|forget) that$'
      - '^(?:no )?(?:that is (?:wrong|not right|not what i said)|that was (?:wrong|a mistake)|you (?:got|heard) (?:that|it|me) wrong|i did not mean that|i take that back)(?: undo(?: that| it)?)?$'
      - '^forget what i (?:just )?(?:said|told you)$'
  - kind: not_ours
    fallback: hushed
    patterns: ['^(?:be quiet|shut up|sh+|hush|stop (?:talking|speaking|reading)|that is (?:enough|all)|enough|nothing|not now)$']
  - kind: not_ours
    whole: true
    fallback: hushed
    patterns:
      - '^(?:(?:oh|ah|yes|good|lovely|great) )*(?:(?:i (?:have )?)?(?:found|got) (?:it|them)(?: now)?(?: thanks| thank you)?|there (?:it is|they are)|thanks|thank you(?: (?:very|so) much)?)$'
  - kind: not_ours
    fallback: no_obstacles
    patterns:
      - '^(?:is (?:the|my) (?:way|path|floor|road)(?: ahead)? (?:clear|safe)|is it safe (?:for me )?to (?:walk|cross|go on|step)\b.*|(?:is there |is |are there )?(?:anything|something|any \w+|an? \w+) in (?:my|the) way|(?:is there |are there )?(?:an?|any) (?:obstacles?|steps?|stairs)(?: ahead(?: of me)?| in front of me| here)?)<right_now>$'
  - kind: slower
    patterns:
      - '^<speak><a_bit>(?:slower|slowly)<again>$'
      - '^(?:<can_you>slow (?:it )?down(?: a (?:bit|little))?|(?:that is |that was |you are )?(?:(?:talking|speaking|going) )?too (?:fast|quick(?:ly)?)|not so fast)$'
  - kind: faster
    patterns:
      - '^<speak><a_bit>(?:faster|quicker|quickly)$'
      - '^(?:<can_you>speed (?:it )?up|(?:that is |you are )?too slow)$'
  - kind: louder
    patterns:
      - '^<speak><a_bit>(?:louder|loudly)<again>$'
      - '^(?:<can_you>speak up(?: a (?:bit|little))?|i cannot hear (?:you|that)|(?:that is |you are )?too quiet)(?: speak up| louder)?$'
  - kind: quieter
    patterns:
      - '^<speak><a_bit>(?:quieter|softer|quietly|softly)$'
      - '^(?:(?:that is |you are )?too loud|not so loud)$'
  - kind: repeat
    whole: true
    patterns:
      - '^<can_you>(?:say (?:that |it )?again|repeat(?: that| it| yourself| what you said)?<again>|tell me again)$'
      - '^(?:(?:i beg your )?pardon(?: me)?|(?:sorry )?(?:mate )?say again|did not (?:catch|get|hear) that|say (?:it|that) once more|come again|what(?: was that| did you (?:just )?say)?|again|once more|one more time|where(?: was that| did you say)<again>|i (?:did not (?:catch|hear|get)|missed) that(?: say (?:it|that) again)?)$'
  - kind: not_there
    unless: &says_where '\b(?:it is|they are) (?:in|on|under|behind) (?:the|my)\b'
    patterns:
      - '^(?:no |but |nope )*(?:i (?:have )?(?:already )?(?:looked|checked)(?: there)?(?: and| but)? )?(?:it|they) (?:is|are|was|were) (?:still )?(?:not|no longer) (?:in |on )?(?:there|here)\b'
      - '^(?:no |nope )?(?:not (?:there|here)(?: either)?|(?:it|they) (?:is|are|has|have) gone|i (?:have )?(?:already )?(?:looked|checked) there(?: already)?|i cannot (?:find|see) (?:it|them) there|there is nothing (?:there|here))$'
      - '^(?:any(?:where| place) else|where (?:could|might|can|would) (?:it|they) be|where (?:was it|were they) before(?: that)?|where (?:is it|are they) (?:usually|normally)|where)$'
  - kind: not_there
    needs: [thing]
    unless: *says_where
    patterns:
      - '^(?:no |but )?<thing> (?:is|are) not there\b'
      - '^(?:no |but )?(?!that |this |those |these )<thing> (?:is|are) (?:not|no longer) <place>(?: any ?more| now| either)?$'
  - kind: not_that
    not_mine: true
    patterns:
      - '^<is_not> (?:mine|ours)\b'
      - '^<is_not> (?=my |our |\w+''s )<thing>(?: <place>)?$'
      - '^<is_not> (?=my |our |\w+''s )<thing> (?:it|that|they|those) (?:is|are|was|were) (?:an?|some) '
  - kind: not_that
    needs: [thing]
    patterns:
      - '^<is_not> (?:an? |some )?(?!the |my |our )<thing>(?: <place>)?<but_is>'
      - '^(?:no )?(?:that|this|it) (?:is|was) an? <name> not an? <thing>$'
  # "There is no cup" is left out: it is as likely to mean that the cup has gone.
  - kind: not_that
    indirect: true
    needs: [thing]
    patterns:
      - '^(?:no |but )?<i> (?:do not (?:even )?(?:have|own)|have not got) (?:an?|any) <thing>$'
      - '^<is_not> <thing>(?: <place>)?<but_is>'
  - kind: pause
    bare: true
    patterns:
      - '^<can_you>(?:pause(?: yourself| recording| looking)?|stop (?:looking(?: at me)?|(?:watching|recording|filming)(?: me| us| this)?|taking (?:pictures|photos))|look away|privacy mode(?: on)?)<for_now>$'
      - '^<can_you>(?:(?:pause|stop|(?:turn|switch) off) (?:the |your )?camera|(?:(?:turn|switch) (?:the |your )?)?camera off)<for_now>$'
      - '^(?:do not (?:look|(?:record|film|watch) (?:this|me|us))|i need (?:some )?privacy)<for_now>$'
  - kind: pause
    patterns:
      - '^<can_you>(?:(?:pause|stop|(?:turn|switch) off) <pendant>|(?:turn|switch) <pendant> off)<for_now>$'
  - kind: resume
    bare: true
    patterns: ['^<can_you>(?:resume|unpause|(?:start|carry on|resume) (?:looking|watching|recording)|privacy mode off|you can look|(?:turn|switch) (?:on (?:the |your )?camera|(?:the |your )?camera (?:back )?on))(?: again| now)?$']
  - kind: resume
    patterns:
      - '^<can_you>(?:(?:resume|unpause|(?:turn|switch) on) <pendant>|(?:turn|switch) <pendant> (?:back )?on)(?: again)?<for_now>$'
  - kind: resume
    bare: true
    needs: [nameless]
    patterns: ['\b(?:^(?:you can )?(?:resume|unpause)$|^wake up$|(?:carry on|continue|keep going|as you were|back on)(?: listening| looking)?(?: now| again)?$|(?:start|begin|go back to) (?:listening|looking|watching|recording|again(?: now)?$)|(?:listen|look|watch) again)\b']
    unless: '\b(?:not|never)\b|<asking>'
  - kind: battery
    patterns:
      - '^(?:how is|what is|check|how much is left (?:in|on|of)) (?:the |your |my )?(?:pendant(?:''s)? )?battery(?: level| life| doing| at| like)?(?: (?:on|of|in) (?:the|my) pendant)?$'
      - '^(?:battery(?: level| status)?|how much (?:battery|charge|power)(?: life)?(?: is| do (?:you|i) have| have (?:you|i) got| is there)?(?: left)?|is (?:the|your) battery (?:low|ok|okay|full|flat)|(?:do you|does the pendant) need (?:charging|to be charged))$'
  - kind: status
    bare: true
    patterns:
      - '^(?:are you (?:still )?(?:there|<working>)|is (?:it|this(?: thing)?|(?:the|your|my) (?:camera|lens|light)) (?:still )?<working>|can you (?:see|hear)(?: me| anything)?|(?:what is your )?status|is (?:anything|something) covering (?:you|(?:the|your) (?:lens|camera)))<right_now>$'
  - kind: status
    patterns:
      - '^(?:is <the_pendant> (?:still )?<working>|(?:what is )?(?:the )?pendant status)<right_now>$'
      - '^(?:how is|check) <the_pendant>(?: doing)?$'
      - '^(?:(?:is|has|did|when did) (?:my )?\w+ (?:been |last )?(?:wearing|worn|wear|got|put on)|(?:when was|has)) <the_pendant>(?: on| (?:last |been )?worn)?$'
  - kind: which_room
    patterns:
      - '<start>(?:(?:do you know|(?:can you )?tell me) )?(?:(?:which|what) room (?:is this|this is|am i in|i am in|are we in|we are in)|where am i|where i am|where are we)(?: now)?$'
  - kind: more
    patterns:
      - '^<can_you>(?:(?:tell|give) (?:me|us) (?:some |a bit |a little )?more(?: details?)?(?: about (?:it|them|that))?|(?:any )?more(?: details?)?|(?:(?:give|tell) me )?(?:all )?(?:the )?(?:full )?details|what about the rest|(?:what is )?the rest)$'
  - kind: whats_in
    refers_back: true
    patterns: ['^what (?:is|did <i> put|do <i> keep) (?:in|inside|on) (?:it|there|that(?: one)?)$']
  - kind: which_one
    patterns:
      - '^which (?:ones?|of them|was (?:it|that))(?: was (?:it|that)| is (?:it|that|mine)| do you mean)?$'

  - kind: choice
    asks_if_sure: true
    patterns:
      - '^(?:are you (?:quite )?(?:sure|certain)(?: about that)?|how do you know(?: that)?|who (?:told you|said)(?: that| so)?|(?:is it|are they) still there)$'
  - kind: choice
    patterns: ['^(?:when|how long ago|what time(?= was))(?: was (?:that|it))?$']
  - kind: choice
    other: true
    patterns: ['^(?:no )?where (?:is|are) the (?:other|next) ones?$']
  # The speaker could not think of the name.
  - kind: where_is
    unnamed: true
    patterns:
      - '^(?:where (?:is|are|has|have|did i (?:put|leave))|i (?:cannot find|have lost|am looking for)|have you seen)(?: (?:my|the|that))?(?: (?:thingy|thingummy|thingamajig|thingamabob|whatsit|whatchamacallit|doodah|what is it called|what do you call it))?$'
  - kind: where_is
    in_view: true
    needs: [thing]
    patterns:
      - '^(?:can|do) you see <thing>(?: (?:from )?here| in front of me| anywhere)?<right_now>$'
      - '^(?:is|are) <thing> (?:in front of me|in view|ahead of me|near me|close|here)<right_now>$'
      - '^(?:<can_you>(?:guide|point|lead|direct) me to(?:wards)?|am i (?:close to|near|facing|looking at)) <thing><right_now>$'
  - kind: choice
    in_view: true
    patterns:
      - '^(?:am i (?:getting )?(?:close|closer|near|nearer|warm|warmer)|<can_you>look again|(?:how|what) about (?:now|here)|now)<right_now>$'
  - kind: whats_in
    in_view: true
    patterns:
      - '^what is (?=in front of me)<place><right_now>$'
      - '^(?:what (?:can|do) you see|what am i (?:holding|looking at)|what (?:is this|are these)(?: thing)?(?: in my hand)?)<right_now>$'

  # Whatever else is asked for, a known thing is being looked for.
  - kind: where_is
    needs: [known]
    finds: [thing]
    unless: '\bso (?:that )?i can\b.*\b(?:later|again|next time|tomorrow)\b|<i_did><put> .* <prep> (?!.*\bcannot\b)'
    patterns:
      - '\b(?:(?:so (?:that )?i can|(?:till|until) i|to help me) (?:find|locate|spot)|i cannot (?:find|locate)) (?:it|them)\b'
      - '^<can_you>(?:ping|track|trace|hunt down|page|ring|call|buzz) (?P<thing>my <short>)(?: for me| again)?$'
      - '^how (?:do|can) i (?:find|locate) <thing>$'
      - '^<can_you>(?:make|get|have) (?P<thing>my <short>) (?:to )?(?:ring|beep|buzz|chirp|make (?:a|some) (?:noise|sound))\b'
      - '^(?:how far(?: away)?|which way) (?:is|are) (?P<thing>my <short>)$'
  - kind: not_ours
    fallback: cannot_call
    patterns: ['^(?:<can_you>(?:call(?! th[ie]se?\b)|ring|phone|telephone)|i (?:want|need) to (?:call|ring|phone|(?:talk|speak) to)) \w+(?: \w+)?$']
    unless: '\b(?:where|lost|missing|gone|is|was)\b'
  - kind: not_ours
    fallback: time_now
    patterns:
      - '^(?:(?:do you know|(?:can you )?tell me) )?(?:what (?:time|day|date|month|year)(?: of the week)? (?:is it|it is|is)|(?:what is )?the (?:time|date|day))(?: now)?$'
  - kind: louder
    patterns: ['^<can_you>turn (?:(?:it|yourself|(?:the|your) (?:volume|voice|sound)) up|up (?:the|your) (?:volume|voice|sound))(?: a (?:bit|little|notch))?$']
  - kind: quieter
    patterns: ['^<can_you>turn (?:(?:it|yourself|(?:the|your) (?:volume|voice|sound)) down|down (?:the|your) (?:volume|voice|sound))(?: a (?:bit|little|notch))?$']
  # No house can move a thing, so these are tellings. "Put" may also have lost its "I".
  - kind: put
    needs: [familiar, home]
    patterns: ['^move <things> (?:from <spot:origin> )?(?:to|into) <spot:place>$']
  - kind: put
    any_name: true
    needs: [container]
    unless: '\b(?:tv|telly|television|speakers?|screen|radio)$'
    patterns: ['^(?:put|store|file) <things> <particle><place>$']
  - kind: put
    needs: [familiar, home]
    unless: '\b(?:tv|telly|television|speakers?|screen|radio|lights?)\b'
    patterns: ['^(?:put|store) <things> <particle>(?=in |into )<place>$']
  - kind: put
    needs: [led]
    patterns: ['^put <things> <particle>(?=under|behind|beside|next to|by |on top of|inside)<place>$']
  # No house can do this, so it is a telling that has lost its "I".
  - kind: put
    needs: [container, label]
    patterns: ['^put <things> (?=in |into )<place> (?:too|as well)$']
  # Commands to the house.
  - kind: not_ours
    patterns:
      - |-
        ^<can_you>(?:turn|switch|dim|brighten|set|play|pause|resume|skip|mute|unmute|open|close|shut|lock|
        unlock|start|add(?! a new (?:thing|item|object))|put|call(?! th[ie]se?\b)|ring|text|send|order|buy|change|move|make(?! a note| sure| that (?:the|my|in|on|under) )|cancel|raise|lower|
        increase|decrease|arm|disarm|activate|run(?! through| me)|wake|broadcast|announce|book|schedule|navigate|translate|
        define|spell|take(?! a)|leave|keep(?! in mind| track| an eye)|remind (?:me|us) (?:to|at|in|about|tomorrow change laid later soon)|
        (?:remember|do not forget|do not let me forget) to)\b(?!.*\b(?:where|lost|cannot find)\b)
      - '\bwhere (?:can|could|should|do|shall) (?:i|we|you) (?:buy|get|watch|eat|go|order|park|stream)\b'

  # Only a dose may have been taken out, with the rest left there.
  - kind: taken
    perhaps_some: true
    needs: [thing]
    patterns:
      - '^(?:<note>)?<i> (?:have )?(?:took|taken) (?=(?:my|our|the) (?:\w+ ){0,2}<medicine> (?:back|out|off)\b)<thing> (?:back )?(?:out of|off) <name:place>$'
  - kind: medicine
    finds: [medicine]
    patterns: ['^(?:did|have) i (?:already |remember to )?(?:take|taken) (?=my )<thing>(?: yet| already)?$']
  - kind: medicine
    patterns: ['\b(?:seen?|saw) me (?:tak|hav|us|swallow)\w+ (?:\w+ ){0,3}<medicine>\b']
  - kind: medicine
    patterns:
      - '<start>(?:(?:do you know|can you tell me) (?:if|whether) )?(?:when )?(?:did|have|has|had|i|i have) (?:\w+ ){0,3}?(?:take|taken|took|had|have|used?|swallowed?) (?:\w+ ){0,4}<medicine>\b(?<!where)(?!.*\bwhere\b)'
    unless: '\b(?:some(?:one|body)|any(?:one|body)|where|seen)\b|^i\b.* (?:in|into|on|to|under) (?:the|my)\b'
  - kind: medicine
    patterns:
      - '\b(?:if|whether) (?:\w+ ){1,3}?(?:taken|took|had) (?:\w+ ){0,3}<medicine>\b'
      - '^(?:was|were|has|have|did|is|are) (?:\w+ ){0,3}<medicine> (?:been |get )?(?:taken|given)\b'
      - '^(?:did|have) i (?:forg[eo]t(?:ten)? to take|forg[eo]t(?:ten)?|miss(?:ed)?|skip(?:ped)?) (?:\w+ ){0,3}<medicine>(?: yet)?$'
    unless: '\b(?:<anyone>|where|seen)\b'
  - kind: medicine
    asks: whether_it_was_taken
    patterns: ['^(?:did|have) i (?:already )?(?:take|taken|had) (?:it|them|one|those)(?: yet| already)?$']
  - kind: medicine
    asks: advice
    patterns:
      - '\b(?:(?:should|shall|can|may|must) i|do i (?:need|have) to|time (?:for me )?to|(?:safe|ok|okay) to|supposed to) (?:take|have) (?:\w+ ){0,3}<medicine>\b'
      - '\b(?:time for|due for|due) (?:\w+ ){0,3}<medicine>\b|\b<medicine> due\b'
    unless: '\b(?:where|remind)\b|^(?:when|how) '
  # A note may have the answer to these.
  - kind: medicine
    asks: directions
    patterns: ['^(?:how (?:many|much|often)|when|what|which)\b(?=.*\b(?:(?:do|should) i|supposed to) (?:take|have)\b).*\b<medicine>\b']
    unless: '^how (?:many|much) of (?:this|these)\b'
  - kind: who
    patterns:
      - '<start>who (?:was|were|is|has been|came|went|visited|did (?:you|i) (?:see|meet|talk to))(?: (?:with me|there|here|over|round|by|in|that|at the (?:door|table)|in (?:the|my) \w+(?: room)?))*$'
      - '<start>(?:was|has) (?:anyone|anybody|someone|somebody) (?:been )?(?:here|there|in (?:the|my) \w+(?: room)?)$'

  - kind: forget
    just_seen: true
    patterns:
      - '<start><can_you><erase> (?:about )?(?:what|everything|whatever|all|anything|that|the last thing)(?: that)? you (?:have )?just (?:saw|seen|recorded|read|looked at)(?: <place>)?<end>'
      - '<start>do not (?:remember|keep|record|store|save) (?:any of )?(?:what|anything) you (?:have )?just (?:saw|seen)<end>'
      - '<start><can_you>(?:<erase> (?:the last thing you saw|you (?:ever |just )?saw that|that last (?:bit|part))|pretend you (?:did not see|never saw) that|unsee that)<end>'
  - kind: forget
    patterns:
      - '<start><can_you><erase> <memories><recalled>(?: (?:about|of|for|to do with|regarding) <thing>)?(?: <place>)?(?: from your memory)?<end>'
      - '<start><can_you><erase> <memories><recalled> (?:from|for) <name:place><end>'
      - '<start><can_you><erase> (?:what|whatever|everything that) (?:is|was|i put|i left) <place><end>'
      - '<start>(?:do not|never) (?:remember|keep|record|store|save) (?:anything|any of (?:that|this)|what)<recalled>(?: <place>)?<end>'
      - '<start>(?:do not|never|i would rather you did not) (?:remember|keep|record|store|save) anything from <name:place><end>'
      - '<start><can_you>(?:forget|unlearn) (?:all )?(?:about )?(?:(?:that )?you (?:ever )?saw |seeing )?<thing>(?: (?:is|are|was|were))?(?: <place>)?(?: (?:completely|altogether|entirely|now|for good))?<end>'
      - '<start><can_you><erase> <thing> from (?:your |the )?(?:memory|records?|mind)<end>'
    unless: &not_forgetting '\b(?:alarm|timer|reminder|list)s?$|^forget (?:about )?(?:it|that)[ ],|^(?!forget)\w+ (?:everything|all(?: of it)?)(?:$| (?:from|on|for) (?!your))'
  # Much else can be deleted, so the thing must be known, and be the whole of the sentence.
  - kind: forget
    needs: [known]
    patterns: ['^<can_you>(?:erase|delete) (?:where |the (?:location|place) of )?<thing>(?: (?:is|are))?$']
    unless: *not_forgetting
  # These can be a complaint, or "I forget where I put it" with its first word clipped.
  - kind: forget
    indirect: true
    patterns:
      - '<start><can_you>(?:stop (?:remembering|tracking|keeping track of)|(?:(?:you )?do not (?:need to )?|no need to |you no longer need to )(?:remember|track|keep track of)|i do not (?:want|need) you to (?:remember|track)) (?:where )?<thing>'
      - '<start><can_you>(?:forget|erase|delete|wipe) (?:about )?where (?:i (?:put|left|keep|hid|parked) )?<thing>(?: (?:is|are|was|were))?(?: <place>)?'
      - '<start><can_you>forget (?:about )?<thing> for now'
    unless: *not_forgetting
  - kind: forget
    needs: [period]
    patterns:
      - '<start><can_you><erase>(?: about| all of| everything| all)?(?: <place>)?(?: from your memory)?<end>'
      - '<start>(?:i would rather you did not|i do not want you to|do not) (?:remember|keep)<end>'

  - kind: teach
    patterns:
      - '<start>(?:<note>)?(?:this <room>(?: here)? is(?: called)?|(?:(?:we|i) |let us )?(?:remember|learn|save|call|name|label|mark) this <room>(?: as| is| it is)?|(?:the room|where) (?:i am|we are)(?: standing| now| in)* is(?: called)?) <name:place><end>'
      - '<start>(?:<note>)?(?:i am|we are|you are) (?:now |standing )*in <name:place>(?: now)? (?:so )?(?:remember|learn) (?:this|it|that)'
      - '<start>(?:<note>)?(?:we are|you are) (?:now |standing )*in (?=the |my |our |\w+''s )<name:place>(?: now)?$'
      - '\b(?:learn|remember|recogni[sz]e) (?:this|the) (?:room|place)\b.*\b(?:is|as|in) <name:place>'
  - kind: emptied
    needs: [container]
    patterns: ['^that is (?P<place><short>) (?:all )?(?:emptied|empty|cleared|unpacked)(?: out)?$']
  - kind: taken
    none_left: true
    needs: [known]
    patterns: ['^that is (?P<thing><short>) (?:all )?(?:eaten|finished|used up|gone|done)$', '<i_did>(?:finished|polished) off <thing>$']
  - kind: put
    needs: [home]
    patterns: ['^that is (?=<the> )<things> <particle>(?:<put> )?<particle><place>$']
  - kind: teach
    needs: [thing]
    patterns:
      - '<start>(?:<note>)?(?:this|these|that|those)(?: one| ones| thing| here| right here| in my hands?| i am holding)* (?:is|are)(?: called)? (?=my |our |the |\w+''s )<thing>(?! (?:in|on|under|speaking|calling|put)\b)'
      - '<start>(?:(?:this|these)(?: one| things?| here)* (?:is|are)|(?:add|learn) a new (?:thing|item|object)) called (?:an? )?<thing>'
      - '\b(?:learn|remember|memori[sz]e|look at)\b.*\b(?:this|these)\b.* (?:it is|they are) <thing>$'
      - '<start>(?:look )?here (?:is|are) (?=my |our |\w+''s )<thing>'
      - '\b(?:remember|learn|save|call|name|label|store|register|memori[sz]e|know|recogni[sz]e|tag|mark) (?:this|these|it|them)(?! \w+ as (?!<the> ))(?: one| thing| object| item)?(?: as)? <thing>'
      - '\b(?:teach|show|showing|learn|remember|memori[sz]e|know|see|is)\b.*?\b(?:what|how) <thing> looks?\b'
      - '\b(?:i am (?:holding(?: up)?|showing you)|(?:what|thing) i am holding is|(?:thing|one) in my hands? is|you are (?:looking at|seeing)|teach you(?: about| to recogni[sz]e)?|(?:let me|to) show you|learn(?: to (?:recogni[sz]e|spot))?|you to recogni[sz]e|memori[sz]e|get to know|(?:take|have) a (?:good )?look at(?= my | our | this | these )) <thing>'
    unless: '\bwhere\b|\b(?:say|says|read)\b'

  - kind: read_text
    finds: [text]
    unless: '\b(?:read (?:me |out )?|on )my calendar\b|\b(?:e-?mail|text message|site|website) (?:i |says|about)|\b(?:alarm|subscription|trial|token|session|certificate|code|password) expire$'
    patterns:
      - '^what (?:is|was) (?:the|my|our) (?P<words>wi[ -]?fi password)(?: again)?$'
      # With no "the", the name would be lost and any text would be given for it.
      - '^what did (?!(?:the|my|our|his|her|your|their|that|those|this|these|an?) |\w+''s )(?P<words><name>) say$'
      - '<start>(?:<can_you>(?:help me )?)read(?: out| back| aloud| me| to me| us)*+(?! (?:a|an|some)\b)\b'
      - '\bwhat (?:\w+ )?(?:does|did|do|is) (?:it|this|that|these|<name>)(?: here| there)?(?: (?:on|in|from|by|at|of|for) <name>)* (?:say|read|saying)\b'
      - '\bwhat (?:it|this|that|<name>)(?: (?:on|in|from|at) <name>)* (?:says|said|reads)\b'
      - '\b(?:what|anything|something)\b.*\b(?:written|printed|scribbled|wrote|write)\b'
      - '\b(?:make out|is there|are there|can you see|tell me) (?:the |any |what the )?(?:writing|text|words|print)\b'
      - '\baddressed to\b|\bwho is (?:this|the|that) (?:letter|card|envelope|parcel) from\b'
      - '\bwhat (?:amount|number|date|name|price|dose) (?:is|was) on\b'
      - '\b(?:what|which|when) (?:is|was|were|are) (?:the|that) (?:[\w-]+ ){0,3}(?:number|date|password|email|website|message|code|dose|dosage|instructions|directions|ingredients|price|total|title|address|text|writing|words|print|expiry|size|brand|model|amount|reading)s? (?:printed |written )?(?:(?:on|of|from|in) (?:the|that|this|these|those)|on my|(?<=dose[ ])of my)\b'
      - '\bwhat was the name (?:of|on) (?:the|that|this|those)\b'
      - '\bwhat was (?:that|the) (?:red |white )?(?:wine|beer|book|cheese)\b'
      - '\b(?:what|which) (?:red |white )?(?P<words>wine|beer) (?:was|did (?:i|we) (?:have|drink))\b'
      - '\b(?:what|which) (?:medicine|medication|tablets|pills|wine) (?:is|are) (?:this|these)$'
      - '\bwhat (?:is|are) (?:this|these) <medicine>(?: for| called)?$'
      - '^(?:how (?:many|much) of (?:this|these)\b.* i (?:\w+ to )?take|(?:how (?:many|much|often)|when) (?:do|should|can|must) i take (?:of )?(?:this|these))\b'
      - '\bwhat (?:(?:did|have) you (?:just |last )?|was the last thing (?:that )?you )read$'
      - '^(?:what|when) (?:is|was) the (?:dose|dosage|(?:expiry|expiration|use.by|best.before) date)$'
      - '\bwhen (?:does|do|will) (?:it|they|this|these|that|(?:the|my|our|this|these|that|those|\w+''s)(?: [\w''-]+){1,3}) expire$|\bhow many (?:mg|milligrams) (?:is|are) (?:this|these)$'
      - '\bwhat (?:is|was) the name on\b'
      - '\bwhat (?:was|is) on (?:the|that|this) (?:\w+ )?(?:(?:white ?|black|chalk|notice ?)board|flip ?chart|label|sign|note|receipt|slide|poster|page|packet|leaflet|letter|(?:medicine|pill) (?:box|bottle))\b'
      - '\bwhat was on the (?:board|menu)\b'
      - '\b(?:what|which) (?:brand|size|dose|model|flavou?r) (?:is|was|were|are)\b(?! an? )'

  - kind: what_changed
    finds: [place]
    patterns:
      - '\b(?:what|anything|something|things|stuff|much|everything|nothing)(?: (?:is|has|have|was|were|got|been|get|go|went|gone|looks?|at all|that))* <changed>\b(?! with\b)'
      - '\b(?:any|what|the|all|of) (?:recent |new )?(?:changes|differences)\b'
      - '\b(?:did|has|have|is) (?!(?:i|we) (?:leave|left|put))(?:\w+ ){1,3}?(?:been )?(?:mov|touch|tak|chang|rearrang|shift|disturb|tid|add|remov|mess|leav|left|put)\w* (?:with |around |round )?(?:anything|things|stuff|something|the furniture|my (?:things|stuff))\b'
      - '\bwhat (?:did|has|have) (?:\w+ ){1,3}?(?:moved?|changed?|rearranged?)\b'
      - '\b(?:is|does|are) (?:everything|it all|things|all)\b.*\b(?:same|where (?:it|they) (?:was|were|should)|(?:as|how|where|the way) i left|in (?:its|their) place|still there)'
      - '\b(?:that|which) (?:was|were) not there\b'
      - '\b(?:what|anything) (?:is )?not (?:where|in its|as|how)\b'
    unless: '\b(?:news|world|version|update|netflix|spotify|law|clocks|price)\b|^what is new$'
  - kind: what_changed
    needs: [place]
    patterns:
      - '<start>(?:has|is|does|did|how (?:has|is)) <name:place> (?:been |look |looking |any )*(?:change(?:d|(?= ,|$| at all| much| since))|different|rearranged|the same(?! as(?! i)| \w+$)|disturbed|tidied|(?:as|how|the way) i left it)\b(?! as (?!i ))'

  - kind: how_many
    refers_back: true
    patterns:
      - '<ask>how many(?: of (?:them|those|these))?(?: (?:are there|there are|are|<we_have>))?<in_stock>'
    unless: '^how many$'
  - kind: how_many
    refers_back: true
    any_at_all: true
    patterns: ['<ask>(?:<we_have>|are there) any(?: more)?(?: of (?:them|those|these))?<in_stock>']
    unless: &statement '^(?:<i>|there) '
  # What "we" have, or what is left, is a household's stock. What "I" have may be followers.
  - kind: how_many
    any_name: true
    patterns:
      - '(?:<how_many>|<ask>how much )<thing> (?=(?:\w+ )?we )<we_have><in_stock>'
      - '<how_many><thing>(?: are(?: there)?| there are)?(?= left)<in_stock>'
  - kind: how_many
    any_name: true
    needs: [familiar|home]
    patterns: ['<how_many><thing>(?: (?:are there|there are|are|<we_have>))?<in_stock>']
    unless: '^how many [^ ]+(?: [^ ]+)?$|<switched_on>'
  - kind: how_many
    any_at_all: true
    any_name: true
    unless: *statement
    patterns:
      - '<ask>(?=(?:\w+ )?we )<we_have> (?=any )<any><thing><in_stock>'
      - '<ask>(?:are|is) there <any><thing>(?= left)<in_stock>'
      - '<ask>(?:are we|have we run|did we run) out of (?!<the> )<thing>(?: yet| again)?$'
  - kind: how_many
    any_at_all: true
    any_name: true
    needs: [familiar]
    unless: *statement
    patterns:
      - '<ask><we_have> <any><thing><in_stock>'
      - '<ask>(?:(?:are|is) there (?=any )<any>|(?:am i|have i run) out of (?!<the> ))<thing>$'
      - '^any <thing> left$'
      - '<ask><we_have> (?!<the> |<number>)<known><in_stock>'
  - kind: how_many
    any_name: true
    needs: [known]
    patterns: ['<ask>how (?:much|many) <things> (?:is(?: there)?|<we_have>)<in_stock>']
  - kind: whats_in
    of_a_kind: true
    any_name: true
    needs: [familiar, home]
    unless: '\b(?:things?|items?|objects?|stuff|colou?r|kind|sort|type|size|one)\b'
    patterns: ['<ask>(?:whose|which|what) <thing> (?:is|are) <place>$']
  - kind: whats_in
    of_a_kind: true
    any_name: true
    needs: [familiar|home]
    unless: '\b(?:things|items|objects|bits|contents|notes)\b|<switched_on>'
    patterns:
      - '^<can_you>(?:list|(?:show me|tell me|name)(?= all)) (?:all (?:of )?)?(?=(?:[^ ]+ ){0,3}[^ ]+s\b)<thing>(?: (?:that )?<i> have)?(?:(?: that are)? <place>)?$'
      - '^(?:which|what) (?:of )?(?=(?:[^ ]+ ){0,3}[^ ]+s (?:are|do|have) )<thing> (?:are there|are(?! there|$)|<we_have>)(?: <place>)?$'
  - kind: whats_in
    needs: [container]
    patterns: ['^is (?P<place><short>) empty(?: now| yet)?$']

  - kind: loans
    patterns:
      - '<ask>what(?: things| items| stuff)? (?:(?:have|did|am|are) <i>|<i>(?: have)?) <lent>(?: out)?(?: to (?:people|folks?|anyone|anybody|<borrower>))?$'
      - '<ask>what(?: things)? (?:have|did) <i> <lent> <borrower>$'
      - '<ask>what (?:(?:has|did|is) )?(?:(?:<anyone>|people)|<subject>) (?:has )?borrow(?:ed|ing)?(?: from (?:me|us))?$'
      - '<ask>what (?:does|has|is(?=.* got)) <subject> (?:still )?(?:have|got)(?: of (?:mine|ours))?$'
      - '<ask>(?:what(?: things)? (?:is|are|has been|<we_have>)|is (?:there )?anything) (?:still )?(?:(?:out )?on loan|(?:lent|loaned)(?: out)?|borrowed)(?: to <borrower>)?$'
      - '^(?:(?:have|did) <i> <lent> anything(?: out)?(?: to (?:<anyone>|<borrower>))?|who (?:has )?borrowed (?:what|anything)|who has (?:got )?(?:my|our) (?:things|stuff))$'
  - kind: where_is
    patterns:
      - '<ask>(?:who (?:has|(?:has|is) (?:got|borrowed|borrowing))|who borrowed|(?:did|has) <anyone> borrow(?:ed)?) (?!the (?:most|least|\w+est)\b)<thing>(?: now)?$'
      - '<ask>(?:(?:who|whom|to whom) )?(?:did|have|has) (?:<i>|\w+(?= lend)) <lent> (?:out )?(?P<thing><short>)(?: out)?(?: to(?: <person>| <anyone>)?)?$'
      - '<ask>who <i> <lent> (?P<thing><short>) to$'
      - '^(?:is|are) <thing> (?:still )?(?:out )?on loan$'
  - kind: where_is
    needs: [familiar]
    patterns:
      - '^(?:does|has|did) (?!<the> )<person> (?:still )?(?:have|got|borrow(?:ed)?|return(?:ed)?|(?:give|given|bring|brought)(?=.* back)) (?=<the> )<thing>(?: back)?(?: yet)?$'
  - kind: lend
    any_name: true
    unless: '\b(?:a hand|an ear)\b'
    patterns:
      - '<i_did><lent> (?:out )?<things> (?:out )?to <borrower><for_a_while>'
      - '<i_did>(?:<lent>|let(?=.* borrow )) (?P<borrower><person>) (?:borrow )?(?=<the> |an? |some |<number>|\w+''s |it$|them$|\w+ \d+$)<things><for_a_while>'
      - '<telling><subject> (?:has |have |is |are )?(?:borrowed|borrowing) <things>(?: from (?:me|us))?<for_a_while>'
      - '<telling><things> (?:is|are|was|were|has been|have been) (?:still )?(?:(?:(?:out )?on loan|(?:lent|loaned)(?: out)?) to|borrowed by) <borrower><for_a_while>'
  - kind: lend
    needs: [familiar]
    patterns:
      - '<telling><subject> (?:has |have |is )?(?:(?:passed|handed)(?=.* on to )|lent|loaned) <things> (?:on )?to <borrower>'
  # Whoever was given a thing has it, as a borrower does.
  - kind: lend
    needs: [familiar|own]
    unless: '\b(?:back|away|<medicine>|dog|cat|charity|present|gift)\b'
    patterns:
      - '<i_did>(?:gave|given|handed) <things> (?:over )?to <subject>$'
      - '<i_did>(?:gave|given|handed) <subject> (?=<the> )<things>$'
  - kind: returned
    patterns:
      - '<telling><subject> (?:has |have |is )?(?:returned|(?:gave|given|brought|handed)(?=.* back)) (?:me |us )?(?:back )?(?:everything|it all|all (?:my|our) (?:things|stuff))(?: back)?(?: to (?:me|us))?$'
      - '<i_did>(?:got|gotten) (?:everything|it all) back from <subject>$'
      - '<telling>(?:he|she|they|<subject>) (?:has |have |is )?(?:gave|given|brought|handed|dropped|sent) (?:me |us )?(?=.*\bback\b)(?:back )?<things>(?: back)?(?: to (?:me|us))?'
      - '<telling>(?:he|she|they|<subject>) (?:has |have |is )?returned (?!home\b)<things>(?: to (?:me|us))?'
      - '<i_did>(?:got|gotten) (?=.*\bback\b)(?:back )?<things>(?: back)? (?:from|off) (?:him|her|them|<borrower>)'
  - kind: returned
    needs: [familiar|count]
    patterns:
      - '<i_did>(?:got|gotten) (?=.*\bback\b)(?:back )?<things>(?: back)?(?: now)?<end>'
      - '<telling><things> (?:(?:is|are|came|has come) back|(?:was|were|has been|have been) returned)(?: (?:from|by) <subject>)?(?: now)?$'
  - kind: returned
    patterns: ['<i_did>(?:got|gotten) (?=it |them )<things> back$']
  - kind: lend
    needs: [familiar]
    patterns:
      - '<telling><subject> (?:still )?(?:has|have|(?:has|have|is) got) (?=my |our |the |\w+''s |<number> of |\w+ \d+$)<things>(?: now)?$'

  - kind: put
    everything: true
    patterns:
      - '<i_did>(?:(?:<moved>|<put>|emptied|tipped) <all_in>|emptied|tipped) <spot:origin> (?:out |over )?(?:to|into|onto) <spot:place>'
      - '<i_did>(?:<put> <all_in>|tipped) <name:origin> (?=in |on )<place>'
      - '<i_did>(?:<took> <all_in>|emptied|unpacked) <spot:origin> <and_then> <put> (?:it all|it|everything|them(?: all)?) <particle><place>'
      - '<telling>(?:everything|the contents) (?:from|in|of) <spot:origin> (?:is|are|went) (?:now )?<place>'
  - kind: emptied
    needs: [home]
    patterns:
      - '<i_did>(?:(?:emptied|unpacked)(?: out)?|cleared out|(?:<took>|unpacked) <all_in>) <spot:place>(?: out)?'
  - kind: emptied
    needs: [container]
    unless: '\bhouse\b'
    patterns:
      - '<telling><spot:place> (?:(?:is|are) (?:now |completely |probably )*(?:empty|unpacked)|has been (?:emptied|unpacked)|has nothing(?: left)? in it)'

  # The same kinds by their cues, in any order and with any auxiliaries.
  - kind: lend
    any_name: true
    cues: ['(?:lent|loaned|lending|loaning)(?: out)?|(?:gave|given|giving)(?=.* (?:to (?:use|borrow|try)|for (?:a|the) ))']
    unless: '<asking>|\b(?:a hand|an ear)\b'
    patterns: ['^<things> to <borrower>$', '^(?P<borrower><person>) (?=<the> |an? |\w+''s |<number>)<things>$']
  - kind: lend
    any_name: true
    cues: ['borrow(?:ed|ing)|(?:got|has|have) (?:a|the) (?:loan|lend) of|(?:taken|took|got|has|have)(?=.* (?:on loan|to use|for (?:a|the) ))']
    unless: '<asking>|^<i> '
    patterns: ['^<subject>[ ], <things>(?: (?:on loan|(?:from|off) (?:me|us)))?$']
  - kind: lend
    needs: [known]
    cues: ['is|are']
    unless: '<asking>'
    patterns: ['^<things>[ ], with <subject>$']
  - kind: lend
    needs: [known]
    cues: ['let(?=.* (?:have|use|take|borrow) )', 'have|use|take|borrow']
    unless: '<asking>'
    patterns: ['^(?P<borrower><person>)[ ], <things>$']
  - kind: put
    in_all: true
    any_name: true
    needs: [count]
    patterns: ['<telling><i> (?:am|are) down to (?:(?:the|our|my) last )?<known>$']
  - kind: taken
    none_left: true
    any_name: true
    needs: [known]
    patterns: ['^(?:that (?:is|was) the last of|no more) <thing>$', '^<thing> (?:is|are) (?:all )?finished$']
  - kind: how_many
    any_name: true
    needs: [known]
    patterns: ['^<thing>[ ], how many(?: (?:are )?left)?$', '^(?:are|is) there enough <thing>(?: left)?$', '^(?:what is )?(?P<thing><short>) count$']
  - kind: how_many
    any_name: true
    needs: [known]
    finds: [thing, place]
    unless: '<switched_on>|\b(?:on|off|open|closed)$|\b(?:take|need|cost|weigh|worth|should|calories|charge|battery is|long|time)\b'
    patterns: ['\b(?:how (?:many|much)(?: of| more)?|^count(?: up)?|(?:number|count|stock|amount) (?:of|on)) <thing>', '^do <i> (?:still )?have (?:any|some|enough) <thing>']

  - kind: when_seen
    needs: [known|pronoun]
    finds: [thing]
    patterns:
      - '<start>(?:<wonder>)(?:since when|when|what (?:day|time|date)|which day|how long ago|how many days)\b.*\b(?:<put>|<lent>|hang|leave|stash|hide|move|stick|go in|go into|went in|borrow\w*|tell you|told you|end up|go)\b'
    unless: '\b(?:will|should|does|do i|is|are)\b(?! it that)'
  - kind: when_seen
    how_long: true
    needs: [thing]
    finds: [thing, place]
    patterns:
      - '\bhow (?:long|many \w+) (?:has|have|is|was|were)\b.*\b(?:been|sat|sitting|there|in|on)\b'
      - '\bsince when\b|\bhow long\b.*\b(?:has|have) been\b'
      - '\b(?:when|what time|what day) did\b.*\b(?:first|turn up|show up|appear|arrive|get (?:there|here|put|left))\b'
    unless: '\bbeen (?:on|off|open|running|closed|locked|unlocked|playing|going)(?: for)?$|\bon for\b'
  - kind: when_seen
    needs: [thing]
    finds: [thing, place]
    patterns:
      - '\b(?:when|what time|what da(?:y|te)|which day|how long|been long|how recently|how many \w+|last time|a while)\b.*\b(?:see|saw|seen|spot|spotted|notice|noticed|sighting|eyes on|sight of|glimpse|in view|c[oa]me across)\b'
      - '\b(?:when|what time|what day|which day|how long ago|how long since)\b.*\b(?:i|we) (?:last )?(?:have|had|put|leave|left|use|used|wear|wore|park|hold)\b'
      - '\b(?:when|what time|(?:what|which) day|how long ago|how long since)\b.*\b(?:was|were)\b.*\b(?:last(?! \w+ed\b(?<!used)(?<!moved)(?<!spotted))|in|on|at)\b'
      - '\byou last (?:saw|spotted)\b'
      - '\b(?:saw|seen|see)\b.*\bwhen\b(?: was that)?$'
    unless: '\bwhere\b(?! and when)|\b(?:opened|locked|unlocked|turned|switched|charged|updated|watered|triggered|invented|born|changed|serviced)\b|\b(?:last on|on last)$'

  - kind: taken
    none_left: true
    refers_back: true
    patterns:
      - '<i_did>(?:used(?: up)? (?:the|our|my) last (?:ones?|of them)|(?:run|ran) out(?: of them)?)$'
      - '<telling>(?:there (?:are|is)|<i> have(?: got)?) none left$'
  - kind: taken
    none_left: true
    any_name: true
    patterns:
      - '<telling>we (?:are |have |might be )?(?:all |completely |probably )?(?:run |ran )?out of (?!<the> )<thing>(?: now| again)?$'
      - '<i_did>(?:used(?: up)?|finished|ate|drank) (?:the|our|my) last (?:of |<number> )?<thing>(?: up)?$'
      - '<telling>(?:(?:there (?:are|is)|we have(?: got)?) (?:no|not(?: got)? any)|we do not have any) (?:more )?<thing> left(?: <place>)?(?: now)?$'
  - kind: taken
    none_left: true
    any_name: true
    needs: [familiar]
    patterns:
      - '<telling>i (?:am |have )?(?:all )?(?:run |ran )?out of (?!<the> )<thing>(?: now| again)?$'
      - '<telling>(?:i have(?: got)? no|i do not have any|no) (?:more )?<thing> left$'
      - '<telling>(?:there (?:are|is)|<i> have) no more <thing>(?: <place>)?$'
      - '<i_did>took (?:the|our|my) last (?:of )?<thing>$'
      - '<telling><thing> (?:(?:has|have) (?:all )?run out|(?:is|are) all (?:gone|used up))$'
  # What is in use, as in "I used a hammer", is not used up. "I took two" may be a dose.
  - kind: taken
    needs: [count]
    patterns:
      - '<i_did>used (?:up )?<things>(?: up)?(?: <out_of> <spot:place>)?$'
      - '<i_did>(?:took|taken|grabbed) (?=<number> of <the> )<things>$'
  - kind: taken
    needs: [count, familiar]
    patterns: ['<i_did>(?:took|taken|grabbed|removed|ate|drank) <things>$']
  # A tool is still there after use, and so is the cup of "a cup of tea".
  - kind: taken
    any_name: true
    unless: |-
      \b<medicine>\b|\b(?:cup|mug|glass|bowl|plate|spoon)(?:e?s)? of\b|\bused (?!up ).*\b(?:hammer|drill|ladder|
      screwdriver|spanner|wrench|sander|saw|knife|torch|brush|pen|pencil|charger|cable|key|cup|mug|glass|bowl|plate|pan|fork|spoon|phone|laptop)s?$
    patterns:
      - '<i_did>(?:used(?: up)?|broke|broken|ate|eaten|drank|drunk) (?:<one>|(?=another |<number>))<known>$'
      - '<telling><subject> (?:has |have )?(?:used(?: up)?|broke|broken|ate|eaten|drank|drunk) (?:<one>|(?=another |<number>))<known>$'
  # "In my hand" is no place to look later. "It is not there" may only mean that it was overlooked.
  - kind: taken
    needs: [thing]
    unless: '\b(?:his|her|their)\b(?!$)'
    patterns:
      - '<i_did><took> (?:out )?<things> (?:back )?<out_of> <spot:place>$'
      - '<i_did>(?:took|taken|taking) <things> (?:out|with (?:me|us))$'
      - '<i_did>(?:gave|given|lent|loaned|handed|sold|posted|mailed) <things> (?:away|back|out|(?:back |over )?to (?:him|her|them|<name>))$'
      - '<i_did>(?:threw|thrown|chucked|used(?=.* up$)) <things> (?:away|out|up)$'
      - '<i_did>(?:(?:threw|thrown|chucked) (?:away|out)|(?:took|taken|lent|loaned) out|gave away|given away|got rid of|sold|binned|used up) <things>$'
      - '^(?:<note>)?<thing> (?:is|are) in my hands?(?: now)?$'
      - '^(?:<note>)?<i> (?:have|have got) <thing> (?:in my hands?|with me)(?: now)?$'
  - kind: put
    also: true
    needs: [home]
    patterns: ['<i_did>(?:bought|got|picked up) <things>(?: and)? (?:they (?:are|went)|it (?:is|went)|(?:<i> )?<put> (?:it|them)) <particle><place>$']
  - kind: put
    same_place: true
    needs: [thing]
    patterns:
      - '^<i> (?:have )?<put> <things> (?:in |on |under )?there (?:too|as well)$'
  - kind: put
    back: true
    patterns:
      - '<i_did>put (?=.*\bback\b)(?:back )?<things>(?: back)?(?: where (?:(?:it|they) (?:was|were|came from)|i found (?:it|them))| in (?:its|their) place)?(?: again| now)?$'
  - kind: put
    needs: [thing, place]
    patterns:
      - '<i_did><took> <things> <out_of> <spot:origin> <and_then> <put> (?:it|them) <particle><place>'
      - '<i_did><took> <things> <out_of> <spot:origin> <and_then> <moved> (?:it|them) <particle>to <spot:place>'
      - '^(?:<i_did>)?(?:<took>|brought|\w+ed) <particle><things>(?: (?:out|up|down|in|back))? <and_then> <put> (?:it|them) <particle><place>'
      - '<i_did><put> <things> <particle><prep> <name> <and_then> (?:<moved>|<put>) (?:it|them) <particle>(?:to|into|in|on|onto) <spot:place>$'
      - '<start>(?:<note>)?<i> (?:have |think i |might have )?<moved> <things> <out_of> <spot:origin> <particle>(?:to|into|onto) <spot:place>'
      - '<i_did><moved> <things> <particle>(?:to|into|onto) <spot:place> from <spot:origin>'
      - '<start>(?:<note>)?<i> (?:have |am |think i |might have )?<moved> <things> <particle>to (?!.* (?:into|onto) )<spot:place>'
      - '<i_did><put> <things> from <name:origin> <particle><place>'
      - '<start>(?:<note>)?<i> (?:have |am |are |had |always |usually |think i |think i have |might have |may have |probably )*<put> <particle><things> <particle><place>'
      - '<start>(?:<note>)?<put> <particle><thing> <particle><place>'
      - '<start>(?:<note>)?(?:i think )?(?=<the> |\w+''s |it |they )<things> <lies>'
      - '<start>(?:<note>)<thing> <place>'
      - '<start>(?:i (?:have )?)?found <thing> (?:(?:it|they) (?:was|were|is|are) )?<particle><place>'
      - '\bi (?:have )?(?:picked up|found|took|got|had|washed) <name>(?: out| (?:out of|from|off) <name>)? and (?:then )?<put> <thing> <particle><place>'
      - '<start>(?:you will find|that is) <thing> (?:<put> )?<particle><place>'
      - '^<place> you will find <thing>$'
      - '<start>(?:<note>)?<thing> (?:has|have|was|were|is|are)(?: been)? (?:moved|taken|returned) (?:from <spot:origin> )?<particle>to <spot:place>'
    unless: &no_telling '\b(?:where|whereabouts|cannot (?:find|see)|gone(?! (?:in|into|on|onto|under|back|up|down)\b)|lost|missing|have you seen|did i|is (?:it|that)|are they|do you know|check (?:if|that|for)|whether|was it|were they)\b|<start>(?:turn|switch) |\w (?:open|ajar|shut|unlocked|running) (?:in|on|at|upstairs|downstairs)\b|^(?:is|are|was|were|did|have|has)\b'

  - kind: put
    needs: [thing|pronoun, place]
    patterns: ['^(?:<i> (?:have )?)?found <thing>(?: (?:it |they )?(?:is|are|was|were))? <particle><place>$']
  # In a clear frame, the name is whatever was said.
  - kind: put
    any_thing: true
    any_place: true
    needs: [home]
    unless: &no_placing '\b(?:where|did i|have you|do you know)\b|\w (?:on|off|open|ajar|shut|unlocked|running) (?:in|on|at|upstairs|downstairs)\b'
    patterns:
      - '<i_did><placed> <particle><things> <particle><place>$'
      - '<i_did><placed> <particle><open> <particle>(?=<prep> <the> )<place>$'
      - '<i_did><placed> <particle><open> <particle><place>$'
      - '<i_did><placed> <particle><open> <particle><open:place>$'
  - kind: put
    any_thing: true
    needs: [container]
    unless: *no_placing
    patterns:
      - '<i_did><moved> <open> <particle>(?:to|into) <spot:place>$'
      - '<telling>(?=<the> )<open> <lies>$'
  - kind: put
    unless: *no_placing
    needs: [led]
    patterns:
      - '<i_did><placed> <particle><open> <particle><place>$'
      - '<i_did><placed> <particle><open> <particle><open:place>$'
      - '<i_did><moved> <open> <particle>(?:to|into) <spot:place>$'

  # With no "the", these say where all sorts of things are: "there is a leak in the kitchen".
  - kind: put
    in_all: true
    needs: [familiar|label]
    unless: *no_telling
    patterns: ['<start>(?:<note>)?(?:i think )?<things> <lies>']
  - kind: put
    in_all: true
    needs: [home|count, familiar|count|label]
    unless: *no_telling
    patterns:
      - '<telling>(?:there (?:is|are)|<i> (?:still )?have(?: got)?) (?:only |now |still )?<things> (?:left )?<place>'
      - '<telling><things> (?:is|are) (?:left )?<place>'
      - '^(?:i think )?<spot:place> (?:also |now |still )?(?:has|(?:has|is) got) <things>(?: (?:in|on|inside) it| inside)?<end>'
      - '^(?=in |on |inside )<place> (?:there )?(?:is|are) <things><end>'
  - kind: put
    in_all: true
    any_name: true
    needs: [home]
    unless: *no_telling
    patterns:
      - '<telling>(?P<place><short>) (?:also |now |still )?(?:holds|contains|is full of) <things>'
  - kind: put
    also: true
    needs: [container]
    patterns: ['<i_did>added <things> (?:to|into) <spot:place>']
  # These name no place, so it is the one where the thing is kept.
  - kind: put
    in_all: true
    any_name: true
    needs: [count]
    patterns:
      - '<telling>there (?:is|are) (?:only |just |now |still )?<known>(?: left)?(?: now)?$'
      - '<telling>(?:<i> (?:still )?have(?: got)? )?(?:only |just )?<known> (?:is |are )?left(?: now)?$'
  - kind: put
    also: true
    any_name: true
    needs: [count]
    patterns: ['<i_did>bought <known>$']

  - kind: put
    any_place: true
    needs: [thing, place]
    patterns: ['<start>(?:<note>)?<i> (?:have |am |are )?parked <thing> <place>$']

  # The same in any order, and with any way of lying there.
  - kind: put
    in_all: true
    needs: [home]
    cues: &lying ['<put>|found|(?:(?<=have[ ])|(?<=^i[ ]))got|have(?! (?:got|<put>|gone|been)\b)|ended up|gone(?= (?:back |up |down )*(?:in|into|on|under))|went|go|goes|<rests>|(?:is|are)(?! <rests>)']
    unless: '<no_lying>'
    patterns: &in_any_order
      - '^<things>[ ], (?:(?:it|they) )?<place>$'
      - '^<place>[ ], <things>$'
      - '^<place:outer>[ ], <things> <place>$'
  - kind: put
    needs: [place]
    cues: ['<placed>|puts|keeps|moved|(?:took|taken|carried|brought)(?=.* (?:to|into) )']
    unless: '<asking>|^<i> '
    patterns: ['^<subject>[ ], <things> <place>$', '^<subject>[ ], <things> (?:to|into) <spot:place>$']
  # What lies, hangs or leans is a thing, whatever it is called.
  - kind: put
    any_thing: true
    needs: [led]
    cues: ['(?:lying|hanging|leaning|sitting|standing|resting|propped|tucked|hidden|stored|kept)(?= (?:up |away )?<prep> )']
    unless: '<no_lying>'
    patterns: ['^<things>[ ], <place>$']
  # A bare name may be somebody's, but nobody is in a drawer.
  - kind: put
    in_all: true
    any_name: true
    needs: [container]
    cues: *lying
    unless: '<no_lying>|\b(?:car|bed|sofa|couch|chair|bath|floor|stairs|door|table|desk|house|window|sink)$'
    patterns: *in_any_order
  # With no verb at all, as on a label: "eight tins in the larder", "scissors, top drawer".
  - kind: put
    in_all: true
    any_name: true
    verbless: true
    needs: [home, count|container, count|familiar]
    unless: '<no_lying>|\b(?:degrees|percent|minutes?|lights|volume)\b'
    patterns: ['^<things> <particle><place>$']
  - kind: put
    in_all: true
    any_name: true
    verbless: true
    needs: [container, familiar]
    unless: '<no_lying>'
    patterns: ['^(?P<things><name>(?: and <name>)?)[ ], <spot:place>$']
  # Any other verb may be one of putting.
  - kind: put
    doubtful: true
    needs: [known, container]
    cues: ['\w{3,}ed']
    unless: '<no_lying>'
    patterns: ['^<things> <place>$']
  # The frame is clear, but the names may be of nothing in a home.
  - kind: put
    any_thing: true
    any_place: true
    doubtful: true
    needs: [led|familiar]
    unless: *no_placing
    patterns:
      - '<i_did><placed> <particle><open> <particle><place>$'
      - '<i_did><placed> <particle><open> <particle><open:place>$'

  - kind: teach
    needs: [thing]
    patterns: ['<start><can_you>(?:remember|recogni[sz]e|meet) <thing>$']
    unless: '\bwhere\b'

  - kind: whats_in
    needs: [place]
    finds: [place]
    unless: '\b(?:temperature|weather|humidity|playing|going on|happening|turned on|switched on|know about)\b|\b(?:is|are|left) on (?:in|at|upstairs|downstairs)\b'
    patterns:
      - '\b(?:what|which(?= (?:things|items)))(?: (?:things|items|stuff|objects|bits|all|sort of things|kind of stuff))? (?:is|was|are|were)(?: (?:there|kept|stored|left|sitting|lying|hanging|still|currently|usually|all|back|up|out|down|over|now))* <place>'
      - '\b(?:what|which)(?: (?:things|items|stuff|objects|all|(?:sort|kind)s? of \w+))? (?:did|do|have|had|can) (?:i|we|you) (?:last )?(?:<put>|leave|store|stash|pack|hide|chuck|stick|shove|have|got|see|seen|spot|notice|remember|know)\w*\b'
      - '\bwhat (?:i|we|you) (?:have )?(?:<put>|have|got|saw|seen|see|can see)\b'
      - '\b(?:list|name|describe|tell me|show me|give me|run through|go through|remind me of)\b.*\b(?:everything|things|items|stuff|objects|what)\b'
      - '<start>(?:is there |was there |are there |do (?:i|we) have |have (?:i|we) got |(?:did|have) (?:i|you) (?:leave|left|see|seen|put) |is |can you see )?any(?:thing| things| stuff)\b'
      - '\b(?:contents|inventory|rundown|run down) of <name:place>'
      - '\bwhat (?:does|did|has) <name:place> (?:contain|hold|have in it|got in it)'
      - '<start><name:place> what is (?:in|on|inside) (?:it|there)'

  - kind: where_is
    needs: [own]
    unless: &advice '\bfind out (?!where)|\b(?:open|closed|locked|unlocked|on|off) (?:in|on) the [\w ]+$|\bhow (?:do|can|to|i can)\b|^what (?:do|should) i|^what (?:is|are) (?!happened|become|.* (?:location|whereabouts))|\bwhere\b.*\b(?:listed|see what)\b|\b(?:find|for)(?: me)? (?:an?|some) |\b(?:find|search for|looking for)(?: me)? (?!<the> |it\b|them\b|where)\w+ (?:on|that|about) |\bsee if\b.*\b(?:has|have) \w+ed\b|\bthe (?:least|most|same)\b|\bin which\b|\b(?:online|prices?)\b|\bwhere (?:\w+ )?(?:i|we|you|to) (?:can |could )?(?:buy|get|order|apply)\b'
    patterns:
      - '\b(?:the (?:location|whereabouts|position) of|<i> (?:have )?left(?=.* somewhere)) <thing>'
      - '\b(?P<thing>my \w+(?: \w+)?)''s (?:location|whereabouts)\b'
  - kind: where_is
    needs: [known|led|pronoun]
    finds: [thing, place]
    unless: *advice
    patterns:
      - '\b(?:where|whereabouts|location of|locate|track down|position of)\b'
      - '\b(?:which|what|whose(?= \w+ (?:has|holds|contains) )) (?:room|drawer|cupboard|shelf|place|part|box|bag|pocket|cabinet|closet)\b'
      - '\b(?:find|found|finding|lost|lose|losing|misplaced|mislaid|(?:look|looking|looked|search|searching|searched|hunting|hunt)(?: \w+){0,3}? for)\b'
      - '\b(?:seen|spotted|noticed|come across|any sign of|no sign of|(?:you|cannot|not) (?:happen to )?(?:see|spot|notice))\b'
      - '\b(?:is|are|has|have|gone|went|am) (?:\w+ )?(?:missing|gone|vanished|disappeared|walkabout|awol|nowhere|wandered|not anywhere|not (?:there|here|with me))\b'
      - '\bwhat (?:has |is )?(?:become|became) of\b'
      - '\bwhat (?:did|have|has|i|happened|is happened|became)\b.*\b(?:do with|done with|did with|happened to|become of|to|of)\b'
      - '\b(?:somebody|someone|who|anyone|anybody|they)\b.*\b(?:taken|took|stolen|stole|moved|hidden|hid|nicked|pinched|got|take|move|swiped)\b'
      - '\b(?:<stolen>|(?<!\bi[ ])(?<!\bwe[ ])(?<!\bi[ ]have[ ])(?<!\byou[ ])(?<!\bto[ ])(?:taken?|took|moved|hidden|hid|borrowed)) (?=my |our |\w+''s |it\b|them\b)<thing>'
      - '\b(?:<stolen>|(?:been|was|were) (?:taken|moved|hidden))(?= ,|$| again| from)|\b(?:i did not|i never|who) (?:put|leave|left) (?:it|them) there\b'
      - '<start>(?:i )?(?:need|want|am after) (?=my |our |the |\w+''s )<name>(?: (?:now|back))?(?= ,|$)'
      - '\b(?:point|guide|lead|direct) me to(?:wards)? (?=my |the )|\btake me to (?=my )|\b(?:turn|turned|shown|showed) up\b'
  # Here an everyday name needs no "the".
  - kind: where_is
    needs: [thing]
    finds: [thing, place]
    unless: *advice
    patterns:
      - '<start><wonder>(?:where(?:abouts)? (?:is|are|was|were|has|have|did|(?:could|might|would) )|(?:<prep> )?(?:which|what) <holder> (?:is|are|has|holds)) ?<thing>'
      - '<start><wonder>where(?:abouts)? <thing> (?:is|are|was|were|went|might be|could be|has|have)\b'
      - '<start><wonder>(?:where(?:abouts)?|(?:<prep> )?(?:which|what) <holder>) (?:(?:did|do|have|had) )?(?:<i>|you) (?:have )?(?:last )?(?:<put>|leave|store|see|saw|seen) <thing>'
  - kind: where_is
    needs: [familiar]
    patterns:
      - '<start>(?:where (?:can|could|do|would|will|might) <i> find|have you (?:seen|come across)|did you (?:see|notice|spot)) (?:an?|any|some) <thing>(?: anywhere)?$'
      - '^(?:<prep> )?(?:which|what) (?:<spot>|(?:side|end|part) of (?:<the> )?\w+(?: \w+)?) (?:is|are|was|were) <thing>(?: \w+ing)?(?: <prep>)?$'
      - '^(?:<prep> )?which <spot> (?:has|had|holds) <thing>(?: (?:on|in) it)?$'
      - '^(?:which way to|how do i get to) <thing>$'
      - '^what (?:is|are) (?P<thing><short>) (?:(?:hanging|lying|sitting|standing|leaning|resting) (?:<prep>|over|from|against)|next to|on top of|in front of|behind|under|beside)$'
  - kind: where_is
    needs: [familiar|led|pronoun, place]
    unless: *advice
    finds: [thing, place]
    patterns:
      - '\b(?:did|have) <i> (?:\w+ )?(?:leave|left|put|drop|dropped|park)\b'
      - '(?:<start>|\b(?:if|whether) )(?:(?:is|are|was|were|could|might) <name>|<name> (?:is|are|was|were))(?: be| still| back| out| up| down| over| not)* (?=in|on|under|above|at|by|behind|near|next|beside|upstairs|downstairs|outside)'
      - '<start>(?:is|are|was|were) there (?:an?|any|some)\b'
      - '\b(?:is it|are they|was it|were they) (?:still )?(?:in|on|under)\b'
  - kind: where_is
    needs: [thing]
    patterns:
      - '<start>(?:is|are) <thing> (?:around|about|here|nearby|anywhere|somewhere)\b'

  - kind: where_is
    unless: *advice
    patterns: ['^<wonder>(?:where (?:is|are)|where did <i> (?:put|leave)|have you seen|i cannot find) (?=<the> )<open>$']

  - kind: taken
    none_left: true
    needs: [known]
    cues: ['used up|all gone|finished|ran out|run out']
    unless: '<asking>|(?<![^ ])(?:<number>|half|most|some|part|another)(?![^ ])|\b(?:up|finished) an? '
    patterns: ['^(?:of )?<thing>$']
  - kind: taken
    any_name: true
    needs: [count, known]
    cues: ['(?:took|taken|used|grabbed|ate|eaten|drank|drunk|opened|removed|pulled|fetched|had|got|finished|gone through|went through|nicked|pinched)(?: up| out(?! of))?']
    unless: '<asking>|\b(?:<medicine>|left|have got|there)\b'
    patterns: ['^(?:<subject>[ ], )?<things>(?: out)?(?: <out_of> <spot:place>)?$']
  - kind: taken
    needs: [known]
    cues: ['(?:took|taken|grabbed|removed|pulled|fetched|got)(?=.* (?:out|from|off)\b)|(?:binned|sold|recycled|donated|tossed|ditched|scrapped|thrown|threw|chucked)(?: out)?|got rid of']
    unless: '<asking>|\b(?:<medicine>|back|his|her|their)\b'
    patterns: ['^(?:<subject>[ ], )?(?:out )?<things>(?: out)?(?: <out_of> <spot:place>)?$']
  - kind: emptied
    needs: [container]
    cues: ['emptied(?: out)?|unpacked|cleared(?! everything| it all)(?: out)?|(?:cleared|took|taken|tipped|got) (?:everything|it all) (?:out of|from|off)']
    unless: '<asking>'
    patterns: ['^<spot:place>$']
  - kind: returned
    needs: [known]
    cues: ['(?:got|gotten|have)(?=.* back\b)|returned|(?:gave|given|brought|dropped|handed|sent|came|come|is|are)(?=.* back\b)|(?:dropped|brought)(?=.* (?:off|round)\b)']
    unless: '<asking>'
    patterns:
      - '^<things>(?: home)?(?: with (?:me|us))?(?: (?:from|off|by) <subject>)?$'
      - '^<things> from (?P<subject>\w+)''s$'
      - '^<subject>[ ], (?:me |us |off |round )?<things>(?: off| round| to (?:me|us))?$'
  - kind: loans
    needs: [nameless]
    patterns:
      - '^(?:who|what|which|is|are|has|have|does|do|any|anything|tell me|list|show|remind me|give me)\b.*\b(?:borrow\w*|<lent>|(?:the |our |any |outstanding )*loans?(?<!a[ ]loan)|(?:stuff|things|anything) of (?:ours|mine)|(?:our|my) (?:stuff|things)|(?:come|get|got) back)\b(?: (?:what|things|stuff|anything|out|from|to|us|me|people|still|yet|now|currently|outstanding|at present|anyone|whom|and|and not|back))*$'
    unless: '\b(?:bank|student|interest|money|pay|owe|mortgage|car loan|apply|rate)\b|^(?:where|what is (?:in|on) )'
  - kind: where_is
    needs: [known|pronoun]
    finds: [thing]
    patterns: ['^(?:<wonder>)(?:who|does|has|have|did|is)\b.*\b(?:borrow\w*|<lent>|(?:give|given|hand)(?=.* to$)|(?:still )?(?:has|have|got)(?= <the> | it\b| them\b)|(?:give|bring|brought|given|come|return\w*)(?=.* (?:back|yet)\b))']
    unless: '^(?:does|has|did|is) (?:<the>|it|i|we) (?!.*\bback\b)'
  - kind: whats_in
    needs: [home]
    patterns:
      - '^what (?:is|has|does|did) <person> (?:got|have|keep|put|store|leave) <place>$'
      - '^what (?:is|has|does) (?P<place><short>) (?:got|have) (?:in|on) it$'
      - '^(?P<place><short>) contents$'

  - kind: who
    suspicion: true
    patterns:
      - '\b(?:i (?:have been|was|am being) (?:robbed|burgled)|<stolen> (?:from me|my (?:things|stuff)|things)|there is a thief)\b'
      - '\b(?:<anyone>|they|who) (?:is|has|have) been (?:in|at|through|going through) my \w+'

  - kind: not_stored
    needs: [thing|pronoun]
    finds: [thing]
    unless: '\b(?:can|could|will|would) you\b'
    patterns:
      - '<i_did><placed> <particle>(?:<the> |an? |some |<number>|\w+''s |it\b|them\b)'
  - kind: not_stored
    patterns: ['<i_did>borrowed .* (?:from|off) \w']
  - kind: not_stored
    patterns: ['<i_did><placed> .* (?:in|into|on|under|behind) (?:<the> |\w+ \d)']

  - kind: put
    amends: true
    any_place: true
    needs: [place]
    patterns:
      - '^(?:(?:no|nope|wait|sorry|actually|i meant?|i said|make that) )+(?:(?=it |they )<thing> (?:is|are) )?<place>$'
      - '^(?:(?:no|nope|wait|sorry|actually|i meant?|i said|make that) )+(?=the |my )<name:place>$'
  - kind: put
    amends: true
    needs: [label]
    patterns: ['^(?:(?:no|nope|wait|sorry|actually|i meant?|i said|make that) )+<name:place>$']

  # These continue the last question, and mean nothing without one.
  - kind: where_is
    needs: [known]
    patterns: ['^(?:what|how) about <thing>$', '^(?P<thing><short>) (?:location|whereabouts)$']
  # One word is enough for these, if the sentence is about nothing else. They do no harm.
  - kind: undo
    patterns: ['^(?:no |wait |sorry |disregard that )*(?:undo|scratch that|take (?:that|it) back|cancel that|(?:ignore|disregard|scrap|strike) (?:that|what i (?:just )?(?:said|told you)))(?: that| it)?$']
  - kind: not_there
    needs: [nameless]
    patterns:
      - '\b(?:(?:not|nothing|no sign)(?: of (?:it|them))?(?: in| on)? (?:there|here)|(?:cannot|do not|not) (?:see|find|seeing|finding) (?:it|them)|(?:i )?(?:looked|checked)\b.*\b(?:nothing|not|no))\b'
      - '^(?:no )?(?:it is|they are) not(?: where you (?:said|say))?$|^wrong(?: try again)?$'
  - kind: "no"
    patterns: ['^(?:no|nope|nah|wait|hang on|on second thoughts?)(?: (?:no|wait|hang on|actually|sorry|better|let us|i will|i want to|keep|leave|be|hang on to|hold on to|it|them|that|as it is|alone|do not|stop|cancel|i (?:still )?need (?:it|that|them)))*$']
  - kind: more
    needs: [nameless]
    patterns: ['^what(?: else)? do you know$|^what else(?: do you (?:know|have))?$|^(?:is there )?(?:anything (?:else|more)|any more you)\b|\belaborate\b|\b(?:say|know|tell me) (?:any |a bit |a little )?more\b|^what (?:else )?(?:can you tell me$|do you know about (?:it|them|that)$)|\bmore (?:info\w*|details?)\b|^anything else$|\bmore (?:specific|precise|exact)']
  - kind: louder
    needs: [nameless]
    patterns: ['\b(?:louder|speak up|too (?:quiet|soft)|(?:cannot|hardly|barely) hear (?:you|it|that)|(?:volume|it|yourself) up|up the volume)\b']
  - kind: quieter
    needs: [nameless]
    patterns: ['\b(?:quieter|softer|(?:too|so) loud|shout\w*|(?:volume|it|yourself) down|(?:down|lower) the volume)\b']
  - kind: slower
    needs: [nameless]
    patterns: ['\b(?:slower|slowly|slow down|(?:too|so) (?:fast|quick\w*))\b']
  - kind: faster
    needs: [nameless]
    patterns: ['\b(?:faster|quicker|speed (?:it )?up|too slow\w*)\b']
  - kind: battery
    bare: true
    needs: [nameless]
    patterns: ['\b(?:(?:the|your) (?:pendant(?:''s)? )?)?(?:battery(?: (?:level|life|running|holding|doing|low|nearly|almost|flat|full|ok|okay|charged))*|charge(?= .*left)|(?:going|running|nearly) flat|needs? (?:a )?charg\w+|(?:you need|need you) charging)\b']
  - kind: pause
    bare: true
    patterns: ['<start><can_you>(?:pause|stop (?:listening|looking|watching|recording)|take a (?:break|rest)|go to sleep|go (?:on )?standby|(?:switch|turn) (?:yourself )?off)(?: yourself)?<for_now><end>']
  - kind: help
    bare: true
    patterns: ['^what (?:\w+ ){0,3}(?:can|could) (?:you do|i (?:say|ask|tell))\b(?: (?:to|with|you|this|thing|it))*$']
  - kind: choice
    other: true
    patterns:
      - '^(?:no )?(?:what about |where is |where are )?(?:the other|the next|another|any other)(?: ones?| \w+)?$'
  - kind: choice
    mine: true
    patterns: ['^(?:what about |how about |where (?:is|are) )?mine$']
  - kind: choice
    patterns: ['^(?:what about |how about |where (?:is|are) )?(?P<whose>\w+)''s(?: ones?)?$']
  - kind: choice
    index: 0
    patterns: ["^(?:the )?first(?: ones?)?$"]
  - kind: choice
    index: 1
    patterns: ["^(?:the )?second(?: ones?)?$"]
  - kind: choice
    index: 2
    patterns: ["^(?:the )?third(?: ones?)?$"]
  - kind: choice
    index: -1
    patterns: ["^(?:the )?last(?: ones?)?$"]
  - kind: choice
    needs: [period]
    patterns: ['^(?:(?:what|how)(?: about)?|where was (?:it|that))?$']
  - kind: not_ours
    fallback: only_things
    patterns: ['^where (?:is|are|has|have) (?!(?:my|the|our)$)\w+']
  - kind: choice
    needs: [place]
    patterns:
      - '^(?:no )?(?:what about )?the ones? <place>$'
  - kind: choice
    other: true
    patterns:
      - '^(?:no )?(?:i meant? )?(?:what about |how about )?(?:the |my |our )?other(?: ones?)?$'
  - kind: choice
    patterns:
      - '^(?:no )?(?:i meant? )?(?:what about |how about )?(?:the |my |our )?(?P<words>[\w'' -]{1,60}?)(?: ones?)?$'
