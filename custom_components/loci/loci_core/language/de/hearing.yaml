# Model-written. en/hearing.yaml explains each part.
thousands: '(?<=\d)\.(?=\d{3}\b)'
rewrites:
  # Umlauts that were typed as two letters, or left out.
  - ['(?!blue|zue|\w*uel{1,2}(?:e[mnrs]?|as?|s)?\b|statue|fondue|baguette|tissue|true|duett)([a-z]*[b-df-hj-npr-tv-z]|)ue([a-z]+)', '\1ü\2']
  - ['(?!micha|ra(?:ph|f)a|isra|aero|paella)([a-zü]*)ae([a-z]+)', '\1ä\2']
  - ['(?!joe|zoe|noe|poe|aloe|chloe|soeben|oboe|\w*toe)([a-zäü]*)oe([a-z]+)', '\1ö\2']
  - ['fur', 'für']
  - ['uber(m|s|all)?', 'über\1']
  - ['zuruck(\w*)|retour(\w*)', 'zurück\1\2']
  - ['(\w*)hangt', '\1hängt']
  - ['hangen', 'hängen']
  - ['(\w*(?:ge|ver))raumt', '\1räumt']
  - ['(ge|ver)andert', '\1ändert']
  - ['losche?', 'lösche']
  - ['ruckgangig', 'rückgängig']
  - ['gesturzt', 'gestürzt']
  - ['(wei|hei|drau|au|blo|schlie)ss(t|en|er|e|)', '\1ß\2']
  - ['vergiß|vergesse?(?= (?:bitte|alles|de[nr]|die|das|mein\w*)\b)(?<!ich vergesse)', 'vergiss']
  - ['daß', 'dass']
  - ['(?:übers|über das) wochenende', 'am wochenende']
  - ['nö|nee|na(?= ,)(?<=^na)', 'nein']
  - ['bisserl|bissl|bissel|bissi|bitzli', 'bisschen']
  - ['(nr|dr) ,', '\1']
  - ['(\d{1,2}) , (?=(?:jan|feb|mär|apr|mai|jun|jul|aug|sep|okt|nov|dez))(\w+)', '\1 \2']
  # Spoken short forms.
  - ["(gibt|geht|steht|liegt|ist|war|hat|habe?|sieht|stimmt|find|wie|wo)'s|(gibt|geht|steht|liegt|hab|war|sieht|stimmt)s", '\1\2 es']
  - ['hab''?', 'habe']
  - ['ham', 'haben']
  - ['hammer(?= noch )(?<=^hammer)', 'haben wir']
  - ['(has|kanns|weiß)te', '\1t du']
  - ['is|isch', 'ist']
  - ['nich|net|ned|nit', 'nicht']
  - ['nix', 'nichts']
  - ['^i(?= habe)', 'ich']
  - ['ich (leg|stell|pack|häng|steck|tu|such|find|brauch|glaub|denk|mein|nehm|räum|krieg|seh|hör|versteh|lass|bring)(?<!ich mein)', 'ich \1e']
  - ['(leg|stell|pack|häng|steck|tu|such|find|brauch|glaub|denk|nehm|räum|bewahr) ich', '\1e ich']
  - ["'?ne(?= [^\\W\\d])", 'eine']
  - ["'?ne(n|m|r)", 'eine\1']
  - ['inne', 'in die']
  - ['inner', 'in der']
  - ["(auf|in|unter|hinter)'?n", '\1 den']
  - ["(auf|unter|hinter|vor|über)'([ms])", '\1\2']
  - ['unsr(e[mnrs]?)', 'unser\1']
  - ['wieviel(e?)', 'wie viel\1']
  - ['wo hin', 'wohin']
  - ['noch (?:ein)?mal|nochmals|noch einmal', 'nochmal']
  - ['grade?|soeben|(?:gerade )?eben(?: gerade)?', 'gerade']
  - ['(?:he|hi|da)?r(ein|aus|unter|auf)(ge\w+)|hin(ein|aus|unter|auf)(ge\w+)', 'r\1\3\2\4']
  - ['darin|drinnen(?<!ist drinnen)', 'drin']
  - ['darauf', 'drauf']
  - ['heraus', 'raus']
  - ['hinein|herein', 'rein']
  - ['zurück (ge\w+|bekommen)', 'zurück\1']
  - ['wieder (gegeben|gebracht|bekommen|gekriegt)|wieder(gegeben|gebracht|bekommen|gekriegt)', 'zurück\1\2']
  - ['nach (oben|unten|draußen)', '\1']
  - ['irgend(etwas|was)', 'etwas']
  - ['irgend(?:jemand|wer)', 'jemand']
  - ['davon', 'von ihnen']
  - ['mehr von ihnen|welche von ihnen', 'mehr']
  - ['^wo (?:denn )?genau$', 'genauer']
  - ['zusammen mit(?= de[mnr] | mein)', 'und']
  # Particles that change nothing.
  - ['(?<=[^,] )(?<!letzte )(?<!letzten )(?<!nächste )(?<!nächstes )(?<!nächsten )(?<!letztes )(?<!ersten )(?<!zwei )(?<!drei )(?:(?:denn|eigentlich|doch|ja|halt|mal|einmal(?! (?:am|pro|im|täglich|zu))|bloß|nur|übrigens|einfach|nämlich|überhaupt|zufällig|eh|endlich|leider|ganz|direkt|genau|gar|ruhig(?= \w)|extra|erstmal|erst mal|vorerst|vorübergehend|ordentlich|zum teufel|zum kuckuck|um himmels willen|in aller welt|verdammt|schon wieder) )+(\S+)', '\1']
  - ['(\S+)(?<!,)(?<!letzte)(?<!letzten)(?<!nächste)(?<!nächsten)(?<!nächstes)(?<!letztes)(?<!ersten)(?: (?:denn|eigentlich|doch|halt|mal|bloß|nur|übrigens|überhaupt|genau|schon wieder))+(?= ,|$)', '\1']
  - ['(mein\w*|de[mnr]|die|das) (?:verdammt|verflixt|blöd|doof|dämlich|verflucht|eigen)e[mnrs]?', '\1']
  - ['(in|auf|unter|hinter|neben|an) eine([mnr])', '\1 de\2']
  - ['(in|auf|unter|hinter|neben|an) eine', '\1 die']
  - ['(in|auf|unter|hinter|neben|an) ein(?! paar)', '\1 das']
  - ['(steht|stand) am', '\1 an dem']
  - ['(steht|stand) aufm', '\1 auf dem']
  # A telling that has lost its "ich", and an article that stands for the thing.
  - ['^((?:so|also|ok|okay|loci|übrigens) (?:, )?)?habe(?! (?:ich|wir)\b)(?= \w)', '\1ich habe']
  - ['(?:der|die|den)(?= (?:ist|sind|lehnt|klebt|lagert|lagern|stecken|befindet|befinden|liegt|liegen|steht|stehen|hängt|hängen|steckt|war|waren|habe|hat|haben|kommt|kommen) )|das(?= (?:liegt|hängt|steckt|habe ich (?!nicht)|kommt|(?:ist|steht) (?:jetzt |wieder )?(?:i[nm]|auf|unter\w?|hinter\w?|neben)\b))', 'es']
  - ['((?:wann|wie lange) (?:ist|sind|liegt|liegen|steht|stehen|hängt|hängen|steckt|war|waren|wurden?|habe ich|haben wir|hast du|kam|kamen)) (?:der|die|den)(?=$| (?:da|dort|schon|dahin|dorthin|zuletzt|i[nm]|auf|hin\w+|rein\w+|gesehen)\b)', '\1 es']
  - ['((?:wo|ich) (?:ist|sind|liegt|liegen|war|waren|habe ich|habe)) (?:der|die|den|das)(?=$| ,| (?:jetzt|i[nm]|ins|auf|unter|hingelegt|vorher|wieder)\b)', '\1 es']
  - ['(wo habe ich|wo haben wir|wo ich)( \w+)?(?<!auto) (?:ge)?park(?:ier)?t(?<= geparkt)(?=$| habe)(?<=ich geparkt)', '\1 das auto\2 geparkt']
  - ['^(ich habe|wir haben) ((?:i[nm]|auf|vor|hinter|neben|a[nm]|beim?|hier)\b[^,]*) (?:geparkt|parkiert)', '\1 das auto \2 geparkt']
  - ['(?<!^)(?<!, )also(?= (?:i[nm]|auf|unter) )', ',']
  - ['^((?:also |so )?(?:, )?(?:de[nr]|die|das|mein\w*|unser\w*) (?:\w+e[nrs]? )?[\w-]+) (?:, )?es (ist|sind|lieg(?:t|en)|steh(?:t|en)|häng(?:t|en)|steckt|kommt|habe|haben|hat)', '\1 \2']
  - ['nicht (?:mehr )?(?:i[nm]|ins|auf|aufs|unter|a[nm]|hinter|neben|beim?) (?:[\w-]+ ){1,3}(?:, )?sondern', '']
  - ['^(?:denke? (?:bitte )?d(?:a)?ran|speichere?(?: dir| bitte| ab)*|nicht vergessen|zum merken|(?:kannst|könntest) du dir (?:bitte )?merken)(?= ,| dass| de[nr] | die | das \w| mein)', 'merk dir']
  - ['^merke? dir (?:bitte )?(?:, )?wo ((?:\S+ ){1,3}(?:ist|sind|liegt|liegen)) (?:, )?(?:nämlich )?(i[nm]|auf|unter|a[nm]|hinter|neben)', 'merk dir \1 \2']
  - ['ha(?:t|ben) ((?:jetzt |nun )?)(?:seinen|ihren) (?:festen |neuen )?platz', 'liegt \1']
  - ['^der (?:neue |feste )?platz (?:für|vo[nm]) ((?:\S+ ){1,3})ist(?= (?:jetzt )?(?:i[nm]|auf|unter|a[nm]|hinter|neben) )', '\1liegt']
  - ['zu(?= (?:de[mnr]|meine[mnr]) (?:[\w-]+ ){1,2}(?:dazu)?ge(?:legt|stellt|tan|packt|steckt|hängt|räumt))', 'bei']
  - ['(wo (?:ist|sind) (?:[\w-]+ ){1,3})(?:, )?und wo (?:ist|sind)', '\1und']
  # These nouns change with their case, and a borrower is said in the dative.
  - ['(?:(de)r|(mein|unser)) (nachbar|kollege)(?= hat)', '\1\2m \3n']
  - ['(mein|unser)m', '\1em']
  - ['(wo|was) (?:isn|issn|is''n)', '\1 ist']
  - ["(du|ich|wir)'s", '\1 es']
  - ['(drauf|drin)(steht|stand|liegt|ist)', '\1 \2']
  - ['isser', 'ist er']
  - ['isse', 'ist sie']
  - ['isses', 'ist es']
  # With its time taken out, "gestern habe ich" would begin as a question does.
  - ['^((?:(?:so|also|und|ok|okay|übrigens) (?:, )?)?(?:(?:seit|ab|am|letzten?|diese[ns]?) )?(?:heute?|(?:vor)?gestern|vorhin|neulich|letztens|momentan|aktuell|zurzeit|derzeit|im moment|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|woche|wochenende|(?:vor|um) (?:\w+ ){1,2}(?:minuten?|stunden?|tagen|wochen?|uhr))(?: (?:morgen|früh|\w*mittag|abend|nacht))?) (habe|haben|hat|ist|sind|lieg(?:t|en)|steh(?:t|en)|häng(?:t|en)|steckt|kommt|kommen|befindet|wohnt)', '\1 jetzt \2']
  - ['^(.{0,30}?)(?<![^ ])(?:jetzt|gerade|dann) (habe|haben) (ich|wir)', '\1\3 \2']
  - ['(?:links|rechts) vom', 'neben dem']
  - ['(?:links|rechts) von(?= de[mnr] | mein)', 'neben']
  - ['^lies mir vor (?:, )?(was|wo)(?= (?:alles )?i[nm] | ich )', '\1']
  # What only leads up to a telling.
  - ['^(?:ich )?(?:habe (?:es|ihn|sie)(?: gefunden| wieder)?|gefunden) (?:, )?((?:de[nr]|die|das|mein\w*|er|sie|es) (?:\S+ ){0,3}(?:ist|sind|liegt|liegen|steht|steckt|hängt))', '\1']
  # Other ways to say a loan.
  - ['(?:leihweise|als leihgabe) (beim? [^,]+)$', '\1 ausgeliehen']
  - ['(?:leihweise|als leihgabe) ((?:[\w-]+ ){0,4})(?:mit)?(?:gegeben|überlassen|bekommen|genommen)', '\1geliehen']
  - ['((?:aus)?ge(?:liehen|borgt)) (?:bekommen|gekriegt)|(?:zum (?:aus)?leihen|leihweise) (?:mitgenommen|(?:ab)?geholt)', 'geliehen']
  - ['noch gleich|gleich nochmal', 'nochmal']
  # Speech has no commas, and a long noun does not describe the next one.
  - ['^(?!\w*(?:ig|lich|isch|ge\w+|bar|los|zehn|farben|ern|zt|cht)e?[mnrs]? |flaschen|packungen|schachteln|weitere|sämtliche|schwarze|übrigens|außerdem)(\w{8,}) (?!(?:de[nr]|die|das)\b)(\w+ und \w+ (?:sind|liegen|stehen|hängen|kommen|habe|haben))', '\1 , \2']
  # Why, and until when, say nothing of where.
  - ['^(?!w(?:as|o|ann|er) |.*\b(?:vergiss|vergessen|lösch\w*|komm(?:t|en))\b)(.*? )(?:bis (?:zum |zur |auf |nächste[nr]? |ende )*(?:(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|morgen|übermorgen|wochenende|ostern|weihnachten|früh(?:jahr|ling)|sommer|herbst|winter|woche|monat|weiteres)(?= .*(?:(?:i[nm]|ins|aufs?|unter[ms]?|über[ms]?|a[nm]|ans|hinter[ms]?|neben|zwischen)|\w*geliehen|verliehen|\w*geborgt|behalten)\b)|(?<=geliehen )bis (?:zum |nächste[nr]? )*(?:(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|morgen|übermorgen|wochenende|ostern|weihnachten|früh(?:jahr|ling)|sommer|herbst|winter|woche|monat|weiteres))', '\1']
  - ['^(?!w(?:as|o|ann|er) |.*\b(?:vergiss|vergessen|lösch\w*|komm(?:t|en))\b)(.*? )(?:(?:nach dem|vor dem|beim|zum) (?:\w*(?:schneiden|streichen|putzen|kochen|backen|waschen|spülen|duschen|einkaufen|räumen|arbeiten|lesen|essen|basteln|nähen|bügeln|renovieren|mähen|bohren|grillen|training|frühstück|sport|spaziergang|umzug))(?= (?:wieder )?(?:(?:i[nm]|ins|aufs?|unter[ms]?|über[ms]?|a[nm]|ans|hinter[ms]?|neben|zwischen) |\w*geliehen|\w*geborgt))|wie (?:besprochen|vereinbart|gewohnt|gesagt|versprochen)|frisch ge\w+(?= (?:i[nm]|ins|aufs?|unter[ms]?|über[ms]?|a[nm]|ans|hinter[ms]?|neben|zwischen) )|wegen (?:de[mrs] )?\w+(?= (?:i[nm]|ins|aufs?|unter[ms]?|über[ms]?|a[nm]|ans|hinter[ms]?|neben|zwischen) ))', '\1']
  - ['(?:fürs|für (?:de[nr]|die|das|sein\w*|ihr\w*|ein\w*)) (?:wochenende|umzug|urlaub|party|feier|renovierung|woche|baustelle)(?= (?:aus$|\w*geliehen|verliehen|\w*geborgt))', '']
  - ['((?:ist|sind|lieg(?:t|en)|steh(?:t|en)|häng(?:t|en)|steck(?:t|en))(?: jetzt)?) für (?:de[nr] |die |das )?\w+(?= (?:i[nm]|ins|aufs?|unter[ms]?|über[ms]?|a[nm]|ans|hinter[ms]?|neben|zwischen) )', '\1']
  - ['(\d+|eine?n?|zwei|drei|vier|fünf|sechs) (\S+) für (?:de[nr] |die |das )?\S+ (gebraucht|verbraucht|genommen|verwendet|benutzt)', '\1 \2 \3']
  - ['gehör(t|en) (?:ab (?:jetzt|sofort|heute)|von nun an|jetzt|nun)', 'komm\1 jetzt']
  # Two clauses, of which only the second says where.
  - ['^(?!w[aeio])((?:\S+ ){1,4})(?:ist|sind) (?:jetzt )?(?:umgezogen|wieder aufgetaucht|aufgetaucht|angekommen|gewaschen|repariert|fertig|nicht mehr (?:i[nm]|ins|aufs?|unter[ms]?|über[ms]?|a[nm]|ans|hinter[ms]?|neben|zwischen) (?:\S+ ){0,2}?\S+) (?:, )?(?:und |er |sie |es )((?:ist|sind|lieg(?:t|en)|steh(?:t|en)|häng(?:t|en)|steck(?:t|en)))(?= (?:jetzt |nun |wieder )*(?:i[nm]|ins|aufs?|unter[ms]?|über[ms]?|a[nm]|ans|hinter[ms]?|neben|zwischen) )', '\1\2']
  - ['^ich habe ((?:\S+ ){1,3})(?:(?:ein|ab|auf|aus)?ge(?:kauft|froren|waschen|bügelt|laden|putzt|funden|holt|packt|backen|kocht|erntet)|besorgt|repariert|sortiert|wieder(?:gefunden)?) (?:, (?:(?:er|sie|es) )?|(?:er|sie|es) )((?:ist|sind|lieg(?:t|en)|steh(?:t|en)|häng(?:t|en)|steck(?:t|en)))(?= (?:jetzt |nun |wieder )*(?:i[nm]|ins|aufs?|unter[ms]?|über[ms]?|a[nm]|ans|hinter[ms]?|neben|zwischen) )', '\1\2']
  - ['^(?:ich habe|wir haben) (?:gerade )?(?:nach|durch)?(?:gezählt|geschaut|geguckt|gesehen) (?:, )?(?=es |da |dort |wir |ich |(?:i[nm]|ins|aufs?|unter[ms]?|über[ms]?|a[nm]|ans|hinter[ms]?|neben|zwischen) )(\w+)', '\1']
  - ['^(\w+) war (?:gerade )?(?:da|hier) und hat', '\1 hat']
  - ['^von (?:den|dem|der) (\S+(?: \S+)?) (?:(sind)|(habe) ich|(habe)n wir) ((?:jetzt |noch |gerade )*)(\d+|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|\w+zehn|\w+zig)', 'wir \2\3\4 \5\6 \1']
  - ['^wir (?:sind|habe)(?= (?:jetzt |noch |gerade )*(?:\d+|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|\w+zehn|\w+zig) (?!personen|leute|minuten|stunden|tage|wochen|jahre))', 'wir haben']
  - ['^(?:der )?neuer? platz (?:für|vo[nm]) ((?:\S+ ){1,3})ist (?:jetzt )?(?=de[rn] |die |das )(\w+)', '\1liegt in \2']
  - ['((?:i[nm]|ins|auf) (?:de[mnr] |die |das )?[\w-]+(?: \d+)?) (?:, )?(?:die|der|das) ((?:i[nm]|auf|unter) (?:de[mr] )?[\w-]+) (?:steht|liegt|hängt)$', '\1 \2']
  - ['(?<!hinter )(?<!unter )(?<!neben )(?<!auf )(?<!in )(?<!an )(?:dem|der) (\w+[^\Wsßxz]) (?:sein|ihr)(?:e[mnr]?)?(?= \w+(?:$| (?:ist|sind|liegt|liegen|steht|hin\w*|gesehen)\b))', '\1s']
  - ['^ich kann (?:das|es)(?: hier)? nicht (?:lesen|entziffern|erkennen) (?:, )?(was steht|lies)', '\1']

hesitations: 'ä+h+m*|ö+h+m*|e+h+m+|a+e+h+m*|h+m+|a+h+|(?<!\d )m+h*m+|weißt du(?= , (?!w|ob))|sag mal|sag einmal'
pleasantries: |-
  (?:(?:hey|hi|hallo|ok|okay|he) (?:, )?)?(?:loci|loki|lozi|lotzi|jarvis|nabu|^(?:alexa|siri|google))|
  (?<!wie )bitte(?: schön| sehr)?|(?:vielen|besten|herzlichen) dank|danke(?: schön| sehr| dir)?|dankeschön|merci|
  sei so (?:gut|lieb|nett)(?: und)?|ab (?:jetzt|sofort)|von nun an
closers: 'ok|okay|gell|gelt|ne|(?<=, )ja|alles klar|schatz|damit (?:ich|du|wir|man|es|sie|er|keiner|niemand|nichts|die|der|das) [^,]*|falls [^,]*(?:such|brauch|frag|verg[ei]ss|wunder)\w*|(?<=, )weil [^,]*|wo (?:es|er|sie) (?:hin)?gehör(?:t|en)|(?<=, )(?:ganz )?(?:vorne?|hinten|links|rechts|obenauf|wie immer)'
openers: |-
  ach(?: so| ja| je| mann)?|ruhig(?= \w)|oh(?: je| nein| gott| mann)?|oje|ups|mist|mensch|verdammt|ok(?:ay)?|also|so(?! (?:laut|schnell|leise))|na(?: gut| ja)?|naja|
  gut(?= ,)|hey|hi|hallo|servus|moin|grüezi|guten (?:morgen|tag|abend)|entschuldigung|entschuldige|sorry|hör(?: zu)?(?= ,)|
  (?:merken|zum merken)(?= , (?:de[nr]|die|das|mein\w*|ich) )|pass auf|du(?= ,)|und|übrigens|ja(?= , \w)|kurze frage|(?:nur )?zur info(?:rmation)?|(?:nur )?(?:damit|dass) du (?:es|bescheid) weißt|
  sag(?= (?:, )?wo)|geh(?= ,)|moment(?= ,)|warte(?= ,)

restart: ['((?:mein\w*|de[nr]|die|das|ins|aufs) \w+) , (?:ä+h+m*) , (?=(?:mein\w*|de[nr]|die|das|ins|aufs|(?:in|auf|unter) (?:die|den|das)) \w)', '\1 , nein , ']
corrections: |-
  (?:(?:nein|nee|äh|sorry|quatsch|halt|moment|warte) (?:, )?){0,3}ich mein(?:t?e)(?! nicht)|(?:nein|nee) (?:, )?(?:warte|moment|quatsch|halt|stopp)|
  (?:ach|halt|moment|warte) (?:, )?(?:nein|nee|quatsch)|oder (?:besser(?: gesagt)?|vielmehr)|besser gesagt|beziehungsweise|
  (?<=, )(?:nein|nee|quatsch|sorry|entschuldigung)(?= \S)|(?:nein|nee|quatsch)(?= (?:mein\w*|de[nr]|die|das|i[nm]|ins|auf|unter|wo)\b)

noise: |-
  |tschüss|untertitel\w* .*|.*\babonnier\w*.*|(?:fürs|für ihre|für eure) (?:zuschauen|zusehen|zuhören|aufmerksamkeit).*|
  musik|applaus|stille|lachen|copyright .*|bis zum nächsten mal

never_by_sound: '\w{4}(?:[^e]in|ol|pril|artan|pam|lam|id|on|at|fen)\b'
exact: "\\d+|\\ba{2,}\\b|(?<= )[a-z]$|\\w+'s"
sounds:
  - ["(?<![aeq])ue", "u"]
  - ["ae", "a"]
  - ["oe", "o"]
  - ["t?sch", "S"]
  - ["chs|x", "ks"]
  - ["ch", "X"]
  - ["ph|pf|v", "f"]
  - ["qu", "kw"]
  - ["ck|[cg]", "k"]
  - ["t?z", "ts"]
  - ["b", "p"]
  - ["th|dt|d", "t"]
  - ["(?<=[aeiou])h", ""]
  - ["[ae][iy]", "I"]
  - ["ie|y", "i"]
  - ["(.)\\1+", "\\1"]
