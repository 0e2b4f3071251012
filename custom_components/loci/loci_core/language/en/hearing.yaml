# From a transcript to plain words. These are regular expressions over lower-case words, in which
# every pause (a comma, a full stop, a dash) is the word ",".

# The comma in "1,000" is no pause.
thousands: '(?<=\d),(?=\d{3}\b)'
# Applied in order, to whole words.
rewrites:
  - ["t , v(?: ,)?|t v", "tv"]
  - ["(mr|mrs|ms|prof) ,(?= \\w)", "\\1"]
  # These can also end an address, and with it the sentence.
  - ["(dr|st) ,(?= (?!(?:i|we|it|they|the|my|our|and|but|so|no|sorry|where|what|when|is|can|please|remember|in|on|at|by|near|next)\\b)\\w)", "\\1"]
  - ["([ap]) , m", "\\1m"]
  - ["wear(?:'s|s)|ware's|wheres|where'z|we're's", "where is"]
  - ["(?:(?<=^)|(?<=, )|(?<=know )|(?<=me )|(?<=loci )|(?<=um )|(?<=uh ))(?:wear|ware|we're|weir)(?= (?:is|are|did|my|the|have|i|was|were)\\b)", "where"]
  - ["^were(?= (?:is|are|did|have)\\b)", "where"]
  - ["where (?:our|r|or)(?= (?:my|the)\\b)", "where are"]
  - ["(where|what|when) (?:is|was) it (?:that )?(?=(?:i|we) )(i|we)", "\\1 did \\2"]
  - ["(hanging|hung|draped) over", "\\1 on"]
  - ["where abouts", "whereabouts"]
  - ["(have you|anyone|anybody|you) scene", "\\1 seen"]
  - ["(you|last) sea", "\\1 see"]
  - ["for get|four get", "forget"]
  - ["^(?:reed|red)(?= (?:this|that|me|the|it)\\b)", "read"]
  - ["(can you|could you|please) (?:reed|red)", "\\1 read"]
  - ["watts|watt's|whats|wots", "what is"]
  - ["^watt", "what"]
  - ["^(?:i|ah|r|or|our) you(?= \\w)", "are you"]
  - ["^eye(?= (?:put|left|have|can)\\b)", "i"]
  - ["can't|cant|cannot|can not|canna|couldn't", "cannot"]
  - ["won't", "will not"]
  - ["(do|did|does|is|are|was|were|have|has|had|would|should)n'?t", "\\1 not"]
  - ["i'm|im", "i am"]
  - ["ive", "i have"]
  - ["(\\w+)'ve", "\\1 have"]
  - ["(\\w+)'re", "\\1 are"]
  - ["(\\w+)'ll", "\\1 will"]
  - ["(where|what|when|how)'d", "\\1 did"]
  - ["(\\w+)'d", "\\1 would"]
  - ["d'you|d'ya", "do you"]
  - ["ya", "you"]
  - ["((?:the|my) (?:\\w+ ){0,2}draw)(s?)(?= ,|$| in | of | by )", "\\1er\\2"]
  - ["(?<=[a-z] )no ,(?= \\d+ \\w)", "no"]
  - ["back pack", "backpack"]
  - ["theyre", "they are"]
  - ["thats", "that is"]
  - ["(who|there|here)s", "\\1 is"]
  - ["(who|what|where|when) (?:is|was) it (?:that |who )?(?=\\w+ed |has |had |took |got )(\\w+)", "\\1 \\2"]
  # A telling often loses its "I".
  - ["^((?:(?:ok|okay|right|so|and|oh|also|well|loci|hey) (?:, )?)*)(?:just (put)|(?:just |have |finally )?(left|popped|stuck|lent|loaned|took|taken|moved|used|grabbed|got|gave|hung|hid|stashed|stored|packed|placed|chucked|threw|emptied|bought|ate|finished|opened|shifted|tucked|dropped|sold|binned|shoved|parked|filed|locked|fetched|pulled|returned|added|cleared|carried|brought|slid|stuffed|dumped|stacked|propped|hooked|slung|stowed|found(?! (?:it|them)$)))(?= (?!it$|them$|that$|on |off |shoe|hand|side))", "\\1i \\2\\3"]
  - ["^i through", "i threw"]
  - ["this (morning|afternoon|evening)s", "this \\1's"]
  - ["the (last|past) \\w+ , (?:no|sorry) ,", "the \\1"]
  - ["would you mind (read)ing", "\\1"]
  - ["(?:land|wind|fetch)(?:ed)? up", "go"]
  - ["^(?:and|un|on) do(?=$| that$)", "undo"]
  - ["^(?:now|know)$", "no"]
  - ["the (?:writing|text|words) here", "this"]
  - ["(this|that) (one|room|place)'s", "\\1 \\2 is"]
  - ["(where (?:did|have|am|are) (?:i|we)|where (?:i|we)(?: have| am| are)?|(?:^|remember |that )(?:i|we)(?: have| am| are)?(?: just)?) (?:park|parked)(?= ,|$| (?:here|in|on|at|by|near|outside|behind|next|today|yesterday|this|earlier|last)\\b)", "\\1 parked the car"]
  - ["^(?:remember|save|mark|note) (?:my|our|this|the) parking (?:spot|space|place)$", "i parked the car here"]
  - ["^remember where (?:i|we)(?: have| am| are)? parked the car$", "i parked the car here"]
  - ["teddy bare", "teddy bear"]
  - ["(read (?:that|it|this)) back", "\\1"]
  - ["(any|some|every) (thing|where|one|body)", "\\1\\2"]
  - ["dunno", "do not know"]
  - ["wanna", "want to"]
  - ["gonna", "going to"]
  - ["let's", "let us"]
  - ["(where|what|when|who|how|it|that|there|here|he|she|this|anything|something|everything|nothing|somebody|someone)'s", "\\1 is"]
  - ["its(?= (?:not|in|on|under|gone|a|my|the)\\b)", "it is"]
  - ["(\\w+)'s(?= (?:in|inside|on|under|underneath|behind|by|next|at|up|down|out|gone|been|not|missing|lost|now|still|back in|back on|hanging|sitting|vanished|disappeared|got|borrowed|returned|brought|given|empty|upstairs|downstairs|parked|wandered|done|going|staying|kept|all|both|\\w+ed (?:in|on|against|under|behind|by|up)|borrowing|taken|ended|hung|hidden|popped|stuck|dropped|lent|put|left|moved|used|had|just|\\w+ing (?:in|on|against|over|under|by))\\b)", "\\1 is"]
  - ["^(i (?:have )?(?!think|know|guess|reckon|believe|suppose|found|forg|wonder|bet|said|hope|see|say)\\w+ (?:the|my) [\\w&-]+) is(?= (?:in|on|under|behind|by) )", "\\1's"]
  - ["((?:and|,) (?:the|my) \\w+&\\w+) is(?= (?:in|on|under|behind|by) )", "\\1's"]
  - ["till|til", "until"]
  - ["nah|naw", "no"]
  - ["((?:lent|loaned|lending|borrowed|borrowing) .+) (?:for|over) (?:the|this) (?:weekend|week|night|evening|afternoon)$", "\\1"]
  - ["(?:i )?went ahead and (\\w+)", "i \\1"]
  - ["^(?:it )?turns out(?: that)? (.+?) (?:was|were)", "i found \\1"]
  - ["(a|quick|little) (?:wee|tiny|quick)(?= (?:note|bit))", "\\1"]
  - ["(?:is|are) in with (?:the|my|our) \\w+(?= in )", "is"]
  - ["(hanging|hung) (?:off|from)(?= the )", "\\1 on"]
  - ["((?:cabinet|cupboard|shelf|hook)) over(?= the )", "\\1 above"]
  - ["just this (?:minute|second|moment)", "just"]
  # Whoever puts "her coat" somewhere is taken to own it.
  - ["^((?!(?:i|we|he|she|they|you) )\\w+)((?: is| has)? (?:put|left|hung|popped|stuck|moved|hid|hidden|stashed|keeps|lent|dropped)) (?:his|her)(?= \\w)", "\\1\\2 \\1's"]
  - ["can be found|(?:is|are) to be found", "is"]
  - ["(we|i) now(?= (?:keep|store|have))", "\\1"]
  - ["((?:draped|hung|slung) .{1,40}) over(?= the )", "\\1 on"]
  - ["(where (?:is|are|has|have|did i \\w+)|seen|find|lost) me(?= (?!a |an |the |my |some |tak|hav|put|us[ei]|swallow)\\w)", "\\1 my"]
  - ["(where (?:is|are)|seen|find) every(?:one|body)'s(?= \\w)", "\\1 the"]
  - ["(my|the|our|that|those) (?:own|bloody|blasted|blooming|bloomin'?|blinking|damn|damned|darn|darned|dang|bleeping|dratted|flipping|flaming|freaking|stupid|silly|wretched|sodding|ruddy|blessed|missing|lost)", "\\1"]
  - ["(my|the|a|that|our|this) (?:pair|set|bunch) of", "\\1"]
  - ["(where|what) (?:on earth|on the planet|in heaven's name|in the world|the (?:hell|heck|bleep|devil|dickens|blazes)|exactly|oh where|else)", "\\1"]
  - ["(i|we|you|have|am|are|is) (?:just(?! (?:seen|saw|said|told|read|recorded|looked|now|say)\\b)|actually|really|only|completely|totally|honestly|now(?= \\w+ing\\b)|also|somehow|simply)", "\\1"]

# Hesitations, anywhere in a sentence. The pauses around one are removed with it.
hesitations: "u+h*m+|u+h+|e+r+m*|a+h+|h+m+|(?<!\\d )m+m+|eh|(?<!so )(?<!let )you know(?= ,)|(?<=, )like(?= ,)"
pleasantries: |-
  (?:(?:hey|hi|hello|ok|okay|oi) (?:, )?)?(?:loci|loki|lokey|low key|low ?sigh|lo chi|lochi|locky|loky|jarvis|nabu|^(?:alexa|siri|google))|
  please|kindly|(?<!the )(?<!my )thank you(?: (?:very|so) much)?|thanks(?! for)(?: a lot| very much)?|cheers|ta|
  if you (?:would|could|can|do not mind|will)(?= ,|$)|for me|by any chance|by the way|from now on|
  for (?:goodness'?|heaven's|god's|pete's|pity's) sake|for crying out loud|for the life of me|
  (?:my )?(?:love|dear|darling|pet|mate|honey|sweetheart|sweetie|buddy|duck)(?:(?<=, love)|(?<=, dear)|(?<=, darling)|(?<=, pet)|(?<=, mate)|(?<=, honey)|(?<=, sweetheart)|(?<=, sweetie)|(?<=, buddy)|(?<=, duck))(?= ,|$)|
  (?<=, )(?:would|could|will|can) you(?= ,|$)
# Filler words at the end of a sentence.
closers: |-
  (?<=, )sorry|(?:home )?with (?:him|her|them)|ok|okay|alright|yeah|eh|then|though|love|dear|mate|honey|sweetheart|darling|got (?:that|it)|
  will you|would you|can you|could you|out of (?:[^ ]+ ){0,2}(?:reach|way|sight)|
  (?:so(?: that)?|in case) (?:\w+ ){1,2}(?:will|would|do|does|can|cannot)\b[^,]*
# Filler words at the start of a sentence.
openers: |-
  och|ach|aye(?= \w)|ugh|argh|gosh|oops|whoops|oh(?: dear| no| bother| god)?|ooh|ok(?:ay)?|alright|all right|right|so|well|now(?: then)?|hey|hi|hello|
  good (?:morning|afternoon|evening)|excuse me|sorry(?: to bother you)?|listen|look(?= ,)|dear|love|and|also|
  (?:just )?so you know|actually|just|by the way|heads up|for info|(?:go on|come on)(?= (?:, )?(?:what|where|tell))|(?:no )?(?:wait|hang on)(?= (?:, )?(?:undo|scratch|cancel))|yeah(?= , \w)|quick (?:question|one)|for the record|fyi|just so you know|(?:so|to let) you know|see th(?:is|ese)(?= ,)

# A hesitation between two names corrects the first: "my stick, uh, my crutches".
restart: ["((?:my|the) \\w+) , (?:u+h*m+|u+h+|e+r+m*) , (?=(?:my|the) \\w)", "\\1 , sorry , "]
# What follows one of these replaces the end of what came before.
corrections: |-
  (?:no|sorry|wait|oops|oh|actually|hang on)(?: (?:, )?(?:no|sorry|wait|actually|hang on))* (?:, )?i meant?|
  i meant?(?! to)|no (?:, )?(?:wait|sorry|hang on|actually)|(?:wait|sorry|actually|hang on) (?:, )?no|
  scratch that|make that|or rather|rather(?= ,)|(?<=, )(?:no|nope|sorry|wait|actually)(?= ,| (?:my|the|in|on|under|where|what|when)\b)|
  (?:no|sorry)(?= (?:my|the|in the|on the|where)\b)

# What speech engines make of silence.
noise: |-
  |you|the|bye(?: bye)?|thanks for (?:watching|listening).*|for (?:watching|listening).*|.*\bsubscribe\b.*|
  subtitles by .*|(?:blank audio|music|applause|laughter|silence|inaudible|noise)

# Endings of drug names. Different drugs sound alike, so these are never matched by sound.
never_by_sound: '\w{4}(?:[^c]ine|ol|pril|artan|statin|pam|lam|cin|llin|ide|one|arin|ate|formin|fen)\b'
# Numbers, sizes, letters and owners must match exactly, not just by sound.
exact: "\\d+|\\ba{2,}\\b|(?<= )[a-z]$|\\w+'s"
# Spellings of one sound, applied in order to a name without its spaces.
sounds:
  - ["^kn|^gn", "n"]
  - ["^wr", "r"]
  - ["wh", "w"]
  - ["^quay", "key"]
  - ["ph|gh$", "f"]
  - ["gh", ""]
  - ["t?ch|sh|dge|j", "S"]
  - ["c(?=[eiy])", "s"]
  - ["x", "ks"]
  - ["qu", "kw"]
  - ["ck|[cqg]", "k"]
  - ["z", "s"]
  - ["v", "f"]
  - ["b", "p"]
  - ["th|d", "t"]
  - ["(?<=[^aeiou])e(?=s?$)", ""]
  - ["(?<=[aeiou])[rw](?![aeiou])", ""]
  - ["ee|ea|ey|ie|y", "i"]
  - ["oo|ou|ue", "u"]
  - ["([aeiou])[aeiou]+", "\\1"]
  - ["(.)\\1+", "\\1"]
  - ["(?<=...)[aeiou](?=.*[^aeiou])", "a"]
