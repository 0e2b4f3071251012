# Calls for help, on every agent. A call that is missed costs more than one that was not meant.
# Patterns are written as in requests/rules.yaml, over the words as spoken. A word that may be somebody's
# name has been given a capital, which <name> looks for. <person> is a word from things.yaml.

# A person's name follows a pause or one of these words. It is not a known thing, nor in `no_names`.
before_name: |-
  and but so because that think found find help quick quickly please god oh no now hello hey loci
  ok okay well ambulance emergency afraid like looks gave given mr mrs ms miss auntie little poor
  much many
no_names: |-
  water milk juice coffee tea wine oil paint food dinner lunch sugar flour rice salt rubbish trash
  laundry washing dirt dust mud sand snow rain night darkness ice glass paper mail post stuff money
  cash lego luggage shopping nothing nobody everyone bitcoin power wifi internet music battery one
  temperature pressure sterling inflation rome work business time alexa siri google spotify netflix
  people children lemonade
  cereal bread soup beer sauce soap soil grass hay toast pasta photos pictures days steps risks prices shares stocks leaves lights roomba robot vacuum mower
# People's names that are also words for things.
names: bill rose jack penny mat pat rob ivy holly daisy iris lily olive ruby

parts:
  name: '(?-i:[A-Z])[\w-]*'
  kin: '(?:<person>|hubby|missus|mummy|mommy|mama|mam|daddy|papa|grampa|granddad|nanny|auntie|niece|nephew|cousin|toddler|twin|lad|lady|guy|fiancee?|lodger|patient|\w+[ -]in[ -]law|(?:\w+ )?(?:year|month)[ -]old|little one|other half)(?:(?<!kid)(?<!boy)(?<!girl)s)?'
  other: '(?:he|she|someone|somebody|<kin>|<name>)'
  who: '(?<![\w''-])(?:i|we|<other>)(?:''s)?(?: (?:am|is|are|was|has|have|had|been|being|just|still|now|keeps?|got|gone(?: and)?|may|might|must|seems?(?: to)?|be|suddenly|accidentally|already|nearly|actually|really|also))*'
  whose: '(?:my|his|her|\w+''s)'
  very: '(?:(?:so|very|really|terribly|badly|seriously|quite|still|all|a bit|feeling|getting|going|gone|turning|turned|completely|suddenly) )*'
  few: '(?:[\w''-]+ ){0,4}?'
  stop: '(?= ,|$| (?:and|but|so|now|again|please|help|quick|i|he|she|it|what|can|at all|properly|any ?more)\b)'
  anyone: '(?:someone|somebody|anyone|anybody)'
  helper: '(?:an? |the |my )?(?:ambulance|doctor|nurse|paramedics?|medic|police|cops|fire (?:brigade|department|engine|service)|emergency (?:services|number)|poison control|9 ?9 ?9|9[ -]?1[ -]?1|1 ?1 ?2|nine (?:nine|one)|(?:some |medical )?help)'
  medicine: '(?:tablets?|pills?|medicines?|medications?|meds|insulin|doses?|dosage|antibiotics?|capsules?|pain ?killers?|injections?|vitamins|antidepressants|sleepers|syrup|tylenol|advil|calpol|nurofen|xanax|valium|oxy\w*|opioids|fentanyl|heroin|drugs|blood thinners?|statins?|beta blockers?|steroids|sedatives|tranquilli[sz]ers|<drug>)'
  took: '(?:took|taken|take in|swallow(?:ed)?|had|ate|eaten|drank|drunk|downed|injected|gave|given|popped|necked|finished)'
  poison: '(?:bleach|poison|antifreeze|detergent|disinfectant|weed ?killer|white spirit|mouthwash|turpentine|petrol|gasoline|paraffin|lighter fluid|(?:\w+ )?cleaner|cleaning \w+|chemicals?|washing up liquid|(?:laundry|washing|dishwasher|tide) (?:pods?|tablets?|capsules?|liquid)|batter(?:y|ies)|magnets?|toadstools?|(?:wild|poisonous) \w+|nail (?:polish|varnish)|slug pellets)'
  # With one of these after it, medicine was carried or was taken as it should be.
  elsewhere: '(?! (?:with (?:me|us|him|her|water|food|(?:my |his |her )?(?:breakfast|lunch|dinner|tea|supper))|out|off|back|away|along|up|down|upstairs|downstairs|home|from|to|into|on (?:holiday|vacation|time|the trip)|in(?! one| the (?:box|bottle|pack\w*|house))|for (?:today|the day|tonight)|(?:this \w+ |today )?(?:as(?! well)|like)|at the (?:usual|right|normal|proper) time|(?:this \w+ |today )?(?:, )?thank(?:s| you)|correctly|properly|and (?:put|left|packed)|left|box|bottles?|organi[sz]er)\b)'
  part: '(?:head|neck|chest|hip|legs?|arms?|hands?|wrists?|ankle|back|knee|foot|finger|thumb|shoulder|ribs?|stomach|tummy|heart|eye|face)'
  ground: '(?:(?:(?:out )?in the (?:\w+ ){1,2}|outside |upstairs |downstairs )?[oi]n the (?:\w+ ){0,2}(?:floor|flaw|ground)(?<!ground[ ]floor)(?<!st[ ]floor)(?<!nd[ ]floor)(?<!rd[ ]floor)(?<!th[ ]floor)(?<!top[ ]floor)(?<!dance[ ]floor)(?<!shop[ ]floor)(?! (?:floor|lamps?|lights?|heating|plan|above|below|\d|playing|doing|watching|reading|stretching|sorting|building|looking|with (?:the|his|her|my) (?!leg|arm|head|eyes)))|at the (?:bottom|foot) of the (?:stairs|steps|ladder|pool))'
  many: '(?:[1-9]\d|[6-9]|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|a dozen)'
  # A drug's name is seldom said in the plural, as "ten eggs" is.
  unknown: '(?P<unknown>[\w-]{5,})(?<!s)'
  ate: '(?:swallow(?:ed)?|drank|drunk|ate|eaten|drinking|eating|ingested|inhaled|breathed in|bit(?:ten)?(?: into)?|chew(?:ed|ing)|suck(?:ed|ing)|licked)'
  got_at: '(?:<ate>|got (?:into|at|hold of)|been at)'
  home: '(?:my|the|our) (?:house|flat|home|apartment|room|bedroom|kitchen)'

# A sentence that matches this is not a call, whatever other words it has.
no_call: |-
  ^(?:\w+ )??(?:(?:loci|please|can you|could you|i want to|i would like to|want to) )*(?:play|put on|queue|
  shuffle|sing|listen to(?! me)|to hear|search|google|look up|define|spell|translate|add|remind (?:me|us)|schedule|
  tweet|post|who (?:sang|sings|wrote)|how (?:do|would|can) (?:you|i) (?:say|spell)|tell me (?:a|about))\b|
  \b(?:to|on) (?:my|the) (?:\w+ )?(?:list|calendar)\b|\bin (?:french|spanish|german|italian|dutch|chinese|japanese)$
# Nor is it a call if it asks in general and names nobody in trouble. This is matched against the
# clause up to the end of the call's words.
in_general: |-
  \b(?:how (?:long|much|many|often|to|do|does|can|would)|(?:when|why) (?:should|do|does|would|to)|
  what (?:is|are|does|causes|number)|(?:signs?|symptoms?|causes?|risks?) of)\b(?!.*\b(?:he|she|my|i (?:am|have|cannot|took|fell))\b)
# Nor is it a call if its clause has `not_before` before the call's words, or `not_after` after
# them.
not_before: |-
  (?:(?<!know[ ])(?<!sure[ ])(?<!tell[ ])(?<!remember[ ])\b(?:if|whether)|\b(?:in case|unless|whenever|dreamt|dreamed|pretend|imagine)) (?:\S+ ){0,3}$|
  \b(?:song|album|track|movie|film|book|lyrics)(?: called| named| to| of| for)? $|
  \b(?:do not|no need to|never|nobody|no one|not|without)(?: (?:think|need to|have to|want to|have|got|any))* $
not_after: '^ (?:through (?:my|his|her) nose|kit|tablets|pills|spray|leaflet|lyrics|song)\b|\b(?:last (?:week|month|year|summer|winter|spring|autumn)|(?:weeks?|months?|years?) ago|in (?:19|20)\d\d|when (?:i|he|she) was (?:a|young|little)|tomorrow|next (?:week|month)|(?:laughing|of laughter|with laughter))\b'

# The first to match wins. Its `trouble` chooses the advice, in phrases/pendant.yaml.
calls:
  - trouble: self_harm
    patterns:
      - '\b(?:want(?:s|ed)? to|going to|about to|decided to|plan(?:ning)? to|tr(?:ying|ied) to|threatening to|feel like|thinking (?:of|about)|will|might) (?:kill(?:ing)? (?:my|him|her)self|(?:hurt|harm|hang|cut)(?:ing)? (?:my|him|her)self|end(?:ing)? (?:it all|(?:it|things)(?: tonight| today)?<stop>|<whose> (?:own )?life)|tak(?:e|ing) (?:<whose> (?:own )?life|an overdose|all <few><medicine><elsewhere>)|(?:commit(?:ting)? )?suicide|overdose)\b'
      - '<who> (?:wants? to (?:die|be dead)|wish i (?:was|were) dead|(?:do|does) not want to (?:live|be alive|be here|(?:go|carry) on(?: living)?|wake up)<stop>|cannot go on(?: like this)?<stop>|cannot (?:do|take) (?:this|it) any ?more i want out|wants? (?:it all|it(?= to be)|my life|everything) to (?:be over|end)<stop>|enough of (?:living|life)<stop>|would be better off dead|(?:feel |feels )?<very>suicidal|self[ -]harm\w*|(?:cut|slit|slashed) <whose> wrists|(?:hanged|hung) (?:him|her)self|(?:hurt|cut|burn[te]d?) (?:my|him|her)self (?:on purpose|deliberately))'
      - '\b(?:no (?:reason|point) (?:to live|in living|(?:in )?going on)|better off without me|(?:and|says (?:he|she)) wants to (?:die|be dead)|life is not worth living)\b'
  - trouble: poison
    patterns:
      - '\b(?:overdosed|over dosed|overdosing|od(?: would|ed)|<took> an? (?:\w+ )?over ?dose|(?:it is|this is|having) an over ?dose|(?:been|am|is) poisoned)\b|^over ?dose$'
      - '\b<took> <few>(?:(?:too|to|two|2) (?:many|much)|the wrong|(?:a )?(?:double|triple)|(?:twice|\w+ times) (?:the|<whose>|as \w+)|more than (?:the|<whose>)|(?:an )?extra|(?:two|three|2|3)(?= doses)|tomorrow''s|(?:two|three|four|five|[2-7]|several|a few) (?:days|weeks)(?:'')?(?: worth)? of|(?:two|three|2|3) lots of|(?:a lot|lots|loads|a load|a handful|a bunch) of|(?:someone|somebody) else''s|(?:\w+ )?\w+(?<!day)(?<!ning)(?<!night)''s) <few><medicine>\b<elsewhere>'
      - '(?<!^have[ ])(?<!^has[ ])<who> (?!finished (?:all|every|the rest))<took> (?:(?:all|every)(?! <few>(?:morning|evening|night|bedtime|lunch\w*|breakfast) <medicine>)|the rest of|(?:a|an|the|half an?|half the|<whose>) (?:whole |entire |full )?(?:bottle|box|packet|pack|strip|week''s|month''s)|(?:about |like )?<many>(?! (?:mg|milli\w+|units?|ml|mcg|micro\w+|o''clock))) <few><medicine>\b<elsewhere>'
      - '\b(?:took|taken|swallowed) (?:(?:way |far )?(?:too|to) (?:many|much)(?: of them| <name>)?|them twice|more than (?:i|he|she) (?:should(?: have)?|(?:was|am|is) (?:meant|supposed) to)|(?:the|a) (?:whole|entire) (?:bottle|packet|strip|lot)|the lot|a double)<stop>|\bemptied <few><medicine> and <took>\b|<medicine>\b.*\b<took> (?:the wrong ones?|them (?:all|twice|again|(?:two|three|four|five|several) times(?! a))|all of them|too (?:many|much)|the lot)\b<elsewhere>'
      - '<who> <took> <few><medicine> <few>(?:twice(?! (?:a|daily|every|(?:\w+ )?as (?!well)))|again\b.*\bforgot|two times(?! a)|a second time|(?:three|four) times(?! a)|all at once|by (?:mistake|accident)|in one go|as well as (?:this|tonight|today|tomorrow)\S*|(?:instead of|not) (?:one|two|mine))\b|\b(?:doubled up on|doubled <few><medicine> by (?:mistake|accident)|double dosed|<took> more <few><medicine> than)\b'
      - '<who> <ate> <few><poison>\b|<who> swallowed (?:something|an?|some|one of|the)\b(?! (?:\w+ )?(?:<medicine>|fly|pride))|<poison>\b.*\b(?:swallowed|drank|ate) (?:it|one|some|them)\b'
      - '\b(?:baby|toddler|child|kid|boy|girl|grand(?:son|daughter|child)|(?:year|month)[ -]old|little one)(?:''s)? <few><got_at> <few>(?:<medicine>|<poison>)\b|\bempty <few>(?:bottles?|packets?) <few>(?:next to|beside|by) (?:him|her)\b|\b<other> <few><got_at> (?:some of |one of )?(?:my|the) <few><medicine>\b'
      # No list has every medicine. <unknown> is a word for nothing that LOCI knows.
      - '<who> (?:took|taken|swallowed) (?:about |like )?<many> <unknown><stop>|<who> (?:took|taken|swallowed|drank|drunk) (?:a|an|the|half an?|half the|<whose>) (?:whole|entire|full) (?:bottle|box|packet|strip) of (?:<whose> )?(?P<also_unknown>[\w-]+)<stop>|<medicine>\b.*\btoo (?:many|much) , i (?:have )?<took> <many>\b'
      - '<who> <took> (?:(?:him|her|<other>) )?\S+ (?:units?|mg|milli\w+|ml|mcg|micro\w+|<medicine>) <few>(?:instead of|rather than) (?:\d|one|two|three|four|five|half)|<who> (?:put|stuck) (?:on )?(?:two|three|four|five|[2-9]) <few><medicine> patches'
      - '\bfound (?:my )?(?:him|her|<other>) <few>empty <few>(?:<medicine> (?:bottle|packet|box)|(?:bottle|packet|box|strip)\w* of <few><medicine>)|<medicine> <few>empty\b.*<who> <very>(?:drowsy|sleepy|confused|groggy|sick)\b'
      # Something was eaten and the person is ill, though nobody may know what it was.
      - '\b<ate> .*\band <few>(?:vomit\w*|throwing up|foaming|swelling up)\b|<who> (?:taken|took) something(?= ,|$| and)|\b(?:<poison>|acid) (?:in|into) <whose> (?:eyes?|mouth)\b'
  - trouble: fire
    patterns:
      - '\b(?:is|are|am|caught|catching|\w+''s|set <few>) ?(?:on fire|fire|(?<=caught[ ])light|alight|ablaze|in flames|burning down)(?= ,|$| and| help| in| please| i | call| what| quick)|^(?:help )?fire(?: help)?(?= ,|$| in the (?!fireplace))|\ba fire (?:has )?(?:started|broken out)|(?:<home>|\bsomething) is (?:burning|(?:full of|filling (?:up )?with) (?:smoke|gas))'
      - '\b(?:there (?:is|are)|(?:i|we) (?:have|have got|can see|see)) (?:an? |lots of |a lot of )?(?:big |thick |black |house |kitchen |chip pan |grease )?(?:fire|smoke|flames)(?= ,|$| in (?!the (?:fireplace|grate|stove|pit))| and| coming| everywhere| all| upstairs| downstairs| help| on the)|\b(?:smoke|flames) (?:is |are )?(?:everywhere|(?:coming|pouring) (?:out|from|under))'
      - '\b(?:smells?|smelling|stinks)(?: of| like)? (?:gas|smoke|(?:something )?burning)\b|\b(?:is|have|got|smell) an? gas leak|^gas leak|\bgas is leaking|(?<!^is[ ]the[ ])\b(?:carbon monoxide|co|smoke|fire|gas) (?:alarm|detector)(?:''s| is| has| keeps)? (?:going off|gone off|sounding|ringing)'
      # Anything burning is a fire, except what is meant to burn and what only feels as if it does.
      - '\b(?:gone|went|going|goes) up in (?:flames|smoke)|\bburst into flames|\b(?:my|the|our) (?!<few>(?:candles?|fire\w*|logs?|wood|incense|stove|burner|lamps?|lights?|bulbs?|sun|ears|eyes|cheeks|face|mouth|tongue|throat|feet|muscles|legs|dinner|toast|food|cake) )(?:\w+ ){1,2}(?:is|are) (?:burning|smou?ldering)<stop>'
  - trouble: urgent
    patterns:
      # Breath.
      - '\b(?:not|stopped|barely|hardly|trouble|difficulty|struggling) breathing\b|\b(?:cannot|(?:can )?(?:hardly|barely)|(?:hard|struggling|difficult|unable|hurts) to) (?:breathe?|breeth|breed<stop>|(?:get|catch) <whose> breath|get (?:any |enough )?air)\b|\b(?:short(?:ness)? of breath|(?:gasping|fighting) for (?:air|breath))\b|\b(?:not (?:think|know|sure)|cannot tell) <few><other>(?:''s| is) breathing'
      - '<who> (?:choking|gasping<stop>|drowning|suffocating|<very>(?:limp|floppy|wheezing|out of breath|a funny colou?r)\b)|\b(?:he|she|<kin>|<name>(?= is (?:turn|go)))(?:''s)? (?:is |has |went )?<very>(?:blue|grey|gray|purple)<stop>|\bcannot swallow<stop>|\b<whose> breathing (?:is|has|sounds)\b|^choking\b|\b(?:stuck|lodged|caught) in <whose> (?:throat|windpipe)\b|\b(?:throat|tongue|lips|airway|face) (?:is |are |has |have )?<very>(?:closing|swelling|swollen|swelled|blue)\b|\b(?:no|not (?:got|have|find|feel) a|cannot (?:find|feel) (?:a|his|her)) (?:pulse|heartbeat)\b'
      - '<who> (?:making <few>)?(?:gurgling|rattling|choking|wheezing) (?:noise|sound)|<who> gurgling\b|\b(?:every time|when) (?:he|she) breathes\b'
      # Consciousness.
      - '\b(?:unconscious|(?<=is[ ])[ou]n conscious|lost consciousness|not conscious)\b|<who> (?:collapsed?|collapsing|fainted|feinted|(?:passed|blacked|passing|knocked) out(?! (?:the|some|\w+s)\b)|keeled over|unresponsive|convulsing|(?:foaming|frothing) at the mouth|fitting<stop>|seizing|slumped|(?:going|about) to (?:faint|pass out|collapse)|dying<stop>|going to die<stop>|(?:electrocuted|stabbed|shot<stop>|attacked|mugged|assaulted|run over|hit by an? \w+))'
      - '\b<other>(?:''s| is| does| just| still)* (?:will not|would not|not|cannot) (?:wake|waking|come round|coming round|respond(?:ing)?<stop>|(?:respond(?:ing)? to|answer(?:ing)?) me|get up<stop>|open (?:his|her) eyes|mov(?:e|ing)<stop>)\b(?! up (?:for|in|on|at|before)\b)|\bcannot get (?:(?:a|any) response(?: (?:from|out of) (?:my )?(?:him|her|<kin>))?|<few>to wake(?: up)?)<stop>|\beyes (?:have |are )?roll\w+ back|<who> (?:out cold|shaking (?:all over|uncontrollably|violently))|\bcannot (?:wake|rouse) (?:up )?(?:my |the )?(?:him|her|<kin>|\w+ up|\w+$)(?<!wake[ ]up)|\bi think <other>(?:''s| is| has| might be) (?:dead|died)\b'
      - '\b(?:everything|it)(?:''s| is| has| all| keeps)* (?:going|gone|went) black<stop>(?<!it[ ]went[ ]black)|<who> (?:gone|went|going) (?:all )?(?:stiff|rigid)\b|<who> <very>(?:twitching|jerking)\b'
      # The heart, a stroke, a fit.
      - '\b(?:having|had|has|is|be|in|into|like) (?:an? |another |some (?:kind|sort) of )?(?:\w+ )?(?:heart attack|hard attack|cardiac arrest|stroke(?! of)|seizure|(?:(?<=[ ]a[ ])|(?<=[ ]of[ ])|(?<=epileptic[ ]))fit<stop>|(?:asthma|panic|angina) attack|allergic reaction|anaphyla\w+|hypo|diabetic coma)\b|^(?:help )?(?:heart attack|stroke|seizure)<stop>|\bblood sugar (?:is |has )?<very>(?:too low|low|crash\w+)|\bit is <whose> heart<stop>|\bwaters (?:have )?broken?\b'
      - '\bchest pains?\b|\b(?:pains?|tightness|pressure) (?:is )?(?:in|across|on|down) (?:the|<whose>) (?:chest|(?:left )?arm)\b|\b<whose> (?:chest (?:is |feels |has )?<very>(?:hurts|hurting|tight|heavy|painful|being crushed|killing me)|heart (?:is |has )?<very>(?:racing|pounding|(?:beating )?<very>(?:too )?fast|stopped|hurts))\b|\b(?:clutching|holding|crushing|(?:weight|sitting|pressing) on|band (?:a?round|across)) <whose> chest\b'
      - '\b(?:face|mouth|smile)(?:''s)? <few>(?:droop\w*|dropp(?:ed|ing)|lopsided|numb|fallen)\b|\b(?:speech|words) <few>(?:slurred|garbled|jumbled|funny|(?<=out[ ])(?:all )?wrong)\b|<who> slurring\b|\bcannot (?:feel|move|lift|raise|use) (?:<whose>|one) (?:\w+ )?(?:arms?|legs?|side|face|neck)\b|\b(?:arm|side|side of <whose> \w+) (?:is |has |feels |went )?<very>(?:numb|weak|dead|paraly[sz]ed)\b|\b<whose> (?:\w+ )?(?:arm|leg)s? will not (?:move|work)|<who> cannot (?:(?:speak|talk|see) (?:properly|right|clearly|out of one)|see anything (?:suddenly|all of a sudden)|get <whose> words out)|\bworst headache'
      - '\bblood sugar (?:is |has dropped to )(?:(?:very|really|dangerously) low|(?:only )?[0-3](?:\.\d)?<stop>)'
      - '\b(?:seizure|fit|asthma attack|hypo) (?:is )?(?:coming|starting)\b|<who> cannot (?:speak|talk|see|walk|stand) (?:all of a sudden|suddenly)|\bsuddenly cannot (?:speak|talk|see|walk|stand)<stop>'
      # Blood.
      - '(?:<who>|<part> is|\bit is) <very>bleeding(?! (?:the|a|my) )|\b(?:not|cannot) stop (?:the )?(?:bleeding|blood)\b|\bblood (?:will not|is not) stop|\bbleeding (?:will not|does not|is not|badly|heavily|a lot)\b|\b(?:blood (?:is )?(?:everywhere|all over|pouring|coming)|(?:lots?|pool|loads) of blood|so much blood|(?:coughing|vomiting|throwing|spitting) (?:up )?blood)\b(?! (?:tests?|pressure|oranges?))'
      # Wounds.
      - '\bbone (?:is )?(?:sticking|poking|showing|coming)\b|\bcan see (?:the )?bone\b|<who> (?:cut|sliced|chopped|sawn|sawed|torn|ripped) <few><whose> <part> (?:off|open)\b|\b(?:bit|bitten|mauled|savaged) (?:<whose> (?:\w+ )?)?(?:<kin>(?:''s <part>)?|me|him|her)(?= <very>badly| and| ,|$| on)'
  - patterns:
      # Falls.
      - '<who> (?:lost <whose> (?:balance|footing) and )?(?:fallen|fall (?:down|over)|fell|falling|tripped|slipped|toppled|tumbled)\b(?! (?:on an? \w+day|asleep|behind|in love|for|out(?! of)|short|apart|silent|pregnant|up|away|it|them|my|our|his|her|the|an?|some|\w+''s)\b)|<who> (?:had|taken|took|has) (?:an?|another) (?:\w+ ){0,2}(?:fall|tumble|accident|electric shock)\b|^(?:have |help )?(?:fallen|fell)(?: over| down)?<stop>|<who> (?:(?:gone|went) (?:over|down)(?=$| ,| and| on the (?:ice|step|path|floor)| in the (?:bathroom|shower))|(?:come|slid) off (?:<whose>|the|a) (?:chair|ladder|bike|bed|stool|toilet))|\b(?:legs?|knees?|hip) (?:has |have )?(?:gave|given) (?:way|out)|\b<kin> is down(?=$| ,| and)'
      - '(?:<who>(?:(?<=''s)|(?<=[ ]is)|(?<=[ ]am)|(?<=[ ]are)|(?<=been)|(?<=still)|(?<=[ ]now)|(?<=[ ]was))|\b<kin>) (?:(?:lying|laying|laid|lain|stuck|down|here|face down|flat|out cold) )*<ground>\b|<who> (?:lying|ended up|landed) <ground>\b|\b(?:found|there is) (?:my |the |an? )?(?:him|her|<other>) (?:lying |laying )?<ground>\b|^(?:lying|stuck) <ground>\b|<who> lying (?:here|there) (?:for|since|all)\b'
      - '\b(?:cannot|unable to) (?:get (?:back |myself |him |her |(?:my )?<kin> )?up(?! (?:(?:this |that |so )?early|in the morning|to|at|before|the))|stand(?: up|$)|get (?:back )?(?:on|to) <whose> feet|move<stop>|get (?:him |her )?out(?: of (?:the \w+|bed))?<stop>|get (?:\w+ )?off the (?:floor|ground|toilet)|lift (?:him|her))\b'
      - '<who> (?:come|came|rolled|slid|tipped) (?:out of|off) (?:<whose> |the )?(?:wheelchair|scooter|stair ?lift)|<who> rolled (?:out of|off) (?:the )?bed and (?:i am|cannot)|<who> (?:wedged|pinned|crushed<stop>(?<!am[ ]crushed))(?= ,|$| and| against| under| between| behind| in)|\b(?:fell|fallen|come down|toppled|landed) (?:over )?on(?:to| top of)? (?:me|him|her<stop>|(?:my|the) <kin>|<whose> <part>)\b(?! to\b|'')'
      # Pain and illness.
      - '<who> <very>(?:hurt(?! (?:my|your|his|her|the|an?)\b)|injured|trapped|locked in|locked out<stop>|dizzy|ill<stop>|unwell|poorly|not well|(?:scared|frightened)<stop>|stuck(?= ,|$| and| (?:in|under) the (?!traffic|queue|middle|office|airport|past)| on the (?:toilet|stair\w*|roof))|in <few>(?:pain|agony|danger)|in trouble<stop>)\b'
      - '\bi (?:(?:feel|am feeling) <very>(?:dizzy|faint|sick|ill|unwell|poorly|funny|awful)|(?:do not feel|am not feeling) <very>(?:well|good|right|safe))\b(?! (?:about|of|for)\b)|\bsomething is (?:\w+ )?wrong with (?:me|him|her|(?:my |the )?<kin>)<stop>'
      - '<who> (?:hurt|cut|sliced|gashed|twisted(?= <whose> <part> and)|burn[te]d?|scalded|broken?|fractured|dislocated|done(?= \w+ (?:hip|back|ankle))|hit|banged|bumped|cracked|split) (?:(?:my|him|her)self|<whose> <part>)\b|\b<whose> <part> (?:is |are |might be )?<very>(?:hurts?|hurting|painful|broken(?<!heart[ ]is[ ]broken)|killing me)\b|\bit (?:is )?<very>(?:hurts|hurting)<stop>|\bpains? (?:is )?in my\b(?! (?:neck|ass|arse|butt))|\b(?:boiling|scalding) \w+ (?:on|over|down) (?:me|myself|him|her|<whose> <part>)\b|^(?:ow|ouch)\b'
      # Other people.
      - '\bthere (?:is|are) (?:(?:<anyone>|a (?:strange )?man|a stranger|strangers) in <home>|an intruder|a burglar(?! alarm)|burglars)\b|\b(?:<anyone>|a man|an intruder|a burglar) (?:(?:is |has )?(?:trying to (?:break|get)|breaking|broken?) in(?:to)?\b|is in <home>)|\b<other> (?:is |keeps |just )?(?:hurting|hitting|attacking|beating|threatening|strangling|going to (?:kill|hurt)) me\b'
      - '<who> (?:wandered (?:off|away|out)|(?:gone )?missing<stop>|disappeared<stop>)'
      # Asking for help.
      - '\b(?:call|get|fetch|ring|phone|dial|send|needs?|want)(?: me| us| for)? <helper>(?= ,|$| (?:now|right|please|quick\w*|immediately|urgently|here|i|my|he|she|there|<anyone>|(?:for|at|to) (?:me|my|him|her|<kin>|\d+ \w+ \w+))\b)(?<!need[ ]help)(?<!some[ ]help)|\b(?:call|get|ring|phone|send)(?: me| us| for)? (?:an |the )?ambulance\b|\b(?:get|fetch|call) <anyone>(?= quick| now|$)|(?<=[ ])i need help$|\bi need help(?= , (?:my|i|he|she)\b| (?:my|i|he|she)\b)|^(?:please )?help (?:him|her|my <kin>)(?: please)?$|\b(?:need|needs) (?:an ambulance|to go to (?:the )?(?:hospital|emergency room) (?:right )?now|help(?= (?:right |now|quick|urgent|immediately|getting up)))\b|\b<other> needs help<stop>'
      - '\b(?:(?:can|could|will) <anyone>(?: please)? come|<anyone> come(?: quick)?|i need <anyone>)(?= ,|$| please| now| here| quick| to (?:come|help))'
      - '<start>(?:please |oh |god |<anyone> |(?:can|will) <anyone> )*(?:help (?:me|us)(?: up| get up)?(?: please| <anyone>)*$|(?:(?:it is|this is|i have|we have|there is) an? )?(?:medical )?emergency<stop>|s ?o ?s$|mayday$|ambulance(?: please| now| quick)?$)|\b<anyone> (?:please )?help(?: me| us)?<stop>'
  - trouble: lost
    patterns:
      - '\bi (?:am|have got|got) <very>lost(?= ,|$| and)|\bi (?:do not know|cannot find) (?:my|the) way (?:home|back)\b|\bi do not know (?:where i am|how to get home)\b'
      - '\bi do not (?:know|remember) (?:whose house this is|<few>how i got here)|\bi do not recogni[sz]e (?:this (?:place|street|house)|anything)<stop>'
  # These may also ask how LOCI works.
  - trouble: help
    patterns:
      - '^(?:please |oh |god |loci |i need (?:some )?)*help(?: me| please| loci| <anyone>)*$'
  - trouble: help
    claimed: false
    patterns:
      - '^(?:please |oh |(?:can|could) (?:you|<anyone>) |i need your )+help(?: me| please)*$'
