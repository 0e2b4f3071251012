# Model-written. docs/design/languages.md explains the slots and the keys of a rule.
# A verb may come first, second or last, so most rules go by `cues` and ignore its position.
parts:
  i: '(?:ich|wir)'
  can_you: '(?:(?:kannst|könntest|würdest) du (?:mir |uns )?|du (?:kannst|darfst|sollst) )?'
  x: '(?:(?:jetzt|nun|gerade|schon|noch|wieder|auch|immer|alles|sonst|so|nochmal|insgesamt|inzwischen|da|dann) )*'
  tail: '(?: (?:jetzt|gerade|noch|wieder|nochmal|schon))*'
  prefix: '(?:hin|ab|r?ein|zurück|weg|r?auf|drauf|um|runter|rüber|hoch|dazu|raus|unter|bereit|an)?'
  placed: |-
    (?:<prefix>ge(?:legt|stellt|tan|packt|steckt|hängt|hangen|räumt|bracht|schoben|worfen|schmissen|stopft|lagert|heftet|sperrt|
    schlossen|parkt|tragen|lehnt|klemmt|schafft|froren|füllt|hoben|klebt|pinnt|lassen|setzt|stapelt|schichtet|wickelt|schleppt|quetscht|pfeffert|bunkert|ordnet|kettet|schnallt|bunden|schraubt|rollt)(?<!abgeschlossen)(?<!angelassen)(?<!aufgelassen)(?<!eingestellt)(?<!angestellt)(?<!aufgeschlossen)|
    (?:liegen|stehen|hängen|stecken) ?(?:ge)?lassen|ver(?:staut|steckt|räumt|sorgt|wahrt|packt|frachtet|schoben|lagert)|deponiert|platziert|parkiert|
    aufbewahrt|(?:ein)?sortiert|hinterlegt|(?<=ich[ ])<puts>|(?<=wir[ ])<puts>n|<puts>n?(?= <i>\b))
  puts: '(?:lege|legte|stelle|stellte|packe|packte|tue|hänge|hängte|stecke|steckte|räume|räumte|bewahre|lasse|bringe|brachte|verstaue|verstecke|lagere|parke|hebe(?=.* auf$)|deponiere|schiebe|werfe|schmeiße|verwahre|sortiere|fülle|hefte|lehne|trage|tat)'
  rests: '(?:lieg(?:t|en)|steh(?:t|en)|häng(?:t|en)|steck(?:t|en)|befinde[tn]|lager[tn]|lehn(?:t|en)|kleb(?:t|en)|park(?:t|en)|lädt|wohnt|baumel[tn]|überwinter[tn]|ruh(?:t|en)|wander[tn]|schlummer[tn]|klemm(?:t|en)|thront|residiert|lande[tn]|(?:hin)?gerutscht|umgezogen|bleib(?:t|en)|komm(?:t|en)|kam(?:en)?|gehör(?:t|en)|trockne[tn]|sitzt|warte[tn]|findest|findet|gelandet|gewandert|gekommen)'
  be: '(?:ist|sind|war|waren|liegt|liegen|lag|lagen|steht|stehen|stand|standen|hängt|hängen|steckt|stecken|befinde[tn] sich|lagert|lagern)'
  moved: '(?:\w*ge(?:bracht|tragen|schoben|holt|nommen)|um(?:ge)\w+|verschoben|verlagert)'
  took: '(?:(?:raus|weg|mit|runter|ab)?ge(?:nommen|holt)|entnommen|entfernt|rausgetan|rausgeräumt)'
  used: '(?:verbraucht|aufgebraucht|(?:auf)?gegessen|(?:aus)?getrunken|zerbrochen|verfeuert|verbaut|verarbeitet|verbacken|verkocht|verschraubt|verfüttert|verputzt|vernascht|verheizt|verklebt|vernäht|verstrickt|verpflanzt|eingebaut|eingepflanzt|ausgesät)'
  lent: '(?:(?:aus)?ge(?:liehen|borgt|lehnt)|ver(?:liehen|borgt)|leihe|borge|verleihe|leiht|überlassen)'
  back: '(?:zurück(?:gegeben|gebracht|bekommen|gekriegt|erhalten|gekommen|geholt))'
  out_of: '(?:aus|vom|von(?= (?:de[mnr]|meine[mnr]|\w+ \d)))'
  # In "der Schlüssel vom Auto", the car is no place that it came from.
  origin: '(?:aus|(?<!schlüssel[ ])(?<!kabel[ ])(?<!gerät[ ])(?<!deckel[ ])(?<!anleitung[ ])(?<!bedienung[ ])(?<!akku[ ])(?<!papiere[ ])(?:vom|von(?= (?:de[mnr] |\w+ \d)))(?! (?:de[mnr] )?(?:oma|opa|mama|papa|nachbar\w*|kindern)\b))'
  asking: '^(?:ist|sind|war|waren|habe|haben|hast|hat|hatte|liegt|liegen|steht|stehen|hängt|hängen|steckt|befinde[tn]|gibt|kann\w*|könn\w+|soll\w*|muss|darf|wird|wurden?|weißt|kommt|gehört|finde\w*)\b|\b(?:wo|wohin|ob|wann|was|wer|wem|welche\w*|wie(?! immer| üblich)|warum)\b'
  state: '\b(?:an|aus|offen|zu|kaputt|eingeschaltet|ausgeschaltet|geschlossen)$|\b(?:licht(?! für)|lichter|(?<!der[ ])(?<!auf[ ]die[ ])heizung|temperatur|musik|timer|rollladen|rollläden|lautstärke|thermostat|frage|\w*liste)\b'
  title: '(?:(?:herrn?|frau|tante|onkel|oma|opa|nachbarn?|nachbarin|<the>(?: <kin>)?|<kin>|familie) )'
  kin: '(?:nachbar\w*|kolleg\w+|freund\w*|\w*(?:mutter|vater|sohn|tochter|eltern)|bruder|schwester|schwager|schwägerin|neffen?|nichte|cousine?|kumpel|mitbewohner\w*|vermieter\w*|kinder\w?|enkel\w*|chef\w*|hausmeister|handwerker|putzfrau|pfleger\w*)'
  object: '(?=(?:den|die|das|(?:mein|unser|sein|ihr|ein)(?:en?)?|<number>|\w+s|es|ihn|sie)(?: |$)|\w+ \d)'
  # The article of "dem Holger" is no part of his name.
  subject: '(?:(?:de[mnr]|die) (?!<kin>\b))?(?P<subject><title>?(?-i:(?![A-ZÄÖÜ]))[^\W\d]+(?: von nebenan)?)'
  known: '(?P<known><things>)'
  medicine: '(?:(?!spül|wasch|geschirr|chlor)\w*(?:tabletten?|pillen?|medikamente?n?|tropfen|kapseln?|spritze)|medizin|arznei|insulin|dosis|inhalator|vitamine?|antibiotik\w+|(?:schmerz|schlaf)mittel|blutverdünner|<drug>)'
  erase: '(?:vergiss|lösche?|entferne?|streiche?)'
  erased: '(?:vergessen|löschen|entfernen|streichen)'
  recalled: '(?: was du (?:dir )?(?:weißt|gesehen hast|gespeichert hast|gemerkt hast))?'
  wonder: '(?:(?:weißt du(?: noch)?|(?:sage?|zeige?|verrate?) mir|kannst du mir sagen|ich (?:möchte|will) wissen) )?'
  we_have: '(?:haben wir|habe ich|gibt es|sind|ist|liegen|stehen|hängen|stecken|lagern|bleiben(?: uns| mir)?|bleibt(?: uns| mir)?|hat es|hätten wir|besitze ich|besitzen wir)'
  stock: '(?: (?:noch|jetzt|dann|nun|ungefähr|etwa|so|insgesamt|übrig|da|vorrätig|daheim|zuhause|zu hause|im haus|auf vorrat|auf lager|irgendwo))*'
  pendant: '(?:(?:de[nr]|die|alle|beide|mein(?:en)?|deinen|\w+s) )?(?:anhänger|loci)(?: (?:von|für) \w+)?'
  for_now: '(?: jetzt| kurz| für(?: [\w-]+)*)?'
  speak: '<can_you>(?:(?:sprich|sprech|rede?|sage?|mache? dich) )?(?:(?:das|es|nochmal|etwas|ein.bisschen|bisschen|ein wenig|viel|noch) )*'
  spoken: '(?: sprechen| reden| sagen)?'
  sheet: '(?:zettel|brief|etikett|schild|packung|verpackung|schachtel|flasche|dose|tafel|whiteboard|rechnung|quittung|bon|karte|rezept|umschlag|glas|tube|papier|blatt|seite|plakat|display|aufkleber|paket|schreiben|formular|dokument|foto|rückseite)'
  wrong: '(?:(?:nein|quatsch|halt|stopp|warte|moment|doch|falsch|sorry|korrektur|ich meinte?|ich meine) )+'
  gap: '[\s,.:;!…–—]+'
  lead_in: '(?:(?:hey|hallo|ok|okay|ähm?|also|und|so|ach|übrigens|bitte|noch|loci|loki)<gap>){0,6}'
  soft: '(?: (?:dir|mir|uns|bitte|mal|doch|noch|kurz|folgendes))*'
  make: |-
    (?:(?:mache?|erstelle?|schreibe?|speichere?|hinterlege?)<soft> (?:eine |ne )?(?:kurze |neue |kleine )?notiz|(?:eine |neue |kurze |kleine )?notiz(?: an mich| für mich| für später)?|nimm<soft> eine notiz auf|lege?<soft> eine notiz an|zum (?:aufschreiben|notieren)|
    notiere?<soft>|notieren|vermerke?|schreibe?<soft> auf(?= ?[,:.]| dass|$| (?:der|wir|ich|\w+ (?:ist|hat|sind))\b| (?:die|das|den|mein\w*|unser\w*) (?:[\w-]+ ){1,5}(?:ist|sind|hat|haben|heißt|lautet|braucht|muss|kommt|wird|wurde|war)\b)|halte?<soft> fest|
    (?:(?:kannst|könntest|würdest) du|ich (?:möchte|will))<soft> (?:(?:etwas |was )?(?:notieren|aufschreiben)|eine notiz (?:machen|anlegen|speichern)))
  target: '(?:zu[mr]?|für|über) (?P<about>[^,.:;–—]{1,80}?)'
  then: '(?:\s*[,.:;–—]+\s*(?:dass )?|\s+-\s+| dass |[.!?]*$)'
  about: '(?: (?:zu[mr]?|über|für|fürs|vo[nm]|wegen|mit|bezüglich) (?P<about>.+?))'
  notes: '(?:(?:alle|die|meine|unsere|deine) )*notiz(?:en)?'
  sticker: '(?:aufkleber|sticker|code)'

rules:
  # Notes and stickers.
  - kind: sticker
    verbatim: true
    patterns:
      - '^<lead_in>(?:was ist|wo klebt|worauf klebt|wozu gehört|was weißt du über) (?:de[rn] )?(?P<said><sticker> )?(?P<code>.+?)$'
      - '^<lead_in>(?P<shown>dieser (?:aufkleber|sticker))(?: hier)? (?:ist|klebt|gehört)(?: auf| an| für| zu[mr]?| am)? (?P<about>.+)$'
      - '^<lead_in>(?:der )?(?P<said>(?:aufkleber|sticker) )?(?P<code>.+?),? (?:ist|klebt|gehört)(?: auf| an| für| zu)? (?P<about>(?:de[mr]|die|das|den|mein\w*|unser\w*) .+|(?:kiste|karton|box) \S+)$'
  - kind: note
    verbatim: true
    patterns:
      - '^<lead_in><make> <target><then>(?P<words>.*)$'
      - '^<lead_in><make>(?:$|<gap>(?:dass<gap>)?)(?P<words>.*)$'
      - '^<lead_in>(?P<words>.+?)\s*[,;]?(?<=[,.;])\s*<lead_in>(?:notiere?<soft> das<soft>|schreibe?<soft> das<soft> auf)[.!?]*$'
      - '^<lead_in>(?P<words>(?:beim |das )?nächste[ns]? mal (?:\w+ ){0,4}(?:prüfen|nachsehen|nachschauen|testen|messen|klären)\b.*)$'
      - '^<lead_in>offene frage(?: <target>)?\s*[:,]\s*(?P<question>.+)$'
    unless: '^notiz (?:\w+ ){0,4}(?:löschen|vorlesen)\W*$'
  - kind: note
    verbatim: true
    needs: [statement]
    patterns:
      - '^<lead_in>(?:merke? dir<soft>|(?:kannst|könntest) du<soft> merken|zum merken)<gap>(?:dass<gap>)?(?P<words>.+)$'
      - '^<lead_in>(?P<words>.+?)\s*[,;]?(?<=[,.;])\s*<lead_in>merke? dir das(?:,? bitte)?[.!]*$'
  - kind: read_notes
    loosely: true
    patterns:
      - '^was weißt du <x>(?:über|vo[nm]|zu[mr]?) (?P<about>.+)$'
      - '^erzähle? mir (?:was |etwas )?(?:über|von) (?P<about>(?:mein|unser)\w* .+)$'
  # A compound is one word, which is too few to find a note by.
  - kind: read_notes
    loosely: true
    patterns: ['^(?:wie|was) (?:ist|war|lautete?) (?:nochmal )?(?P<about><the> (?:\w{3,}(?:code|nummer|größe|kombination|druck)|\w*zählerstand|(?:nummer|code|kombination|pin) (?:vom|von|für|fürs|des|der) (?:<the> )?\w*(?:schloss|tresor|safe|tor)\w*))(?: nochmal)?$']
    unless: 'luftdruck'
  - kind: read_notes
    loosely: true
    patterns: ['^wie (?:heißt|hieß|lautete?) (?:nochmal )?(?P<about><the> \w{3,}(?:farbe|sorte|marke|modell|typ|name|firma|rezept))(?: nochmal)?$']
  - kind: read_notes
    which: newest
    patterns: ['^(?:lies(?: mir)?|zeige?(?: mir)?|was (?:ist|war)|wie lautete?) (?:meine|unsere|die) (?:letzte|neueste) notiz<about>?(?: vor)?$']
  - kind: read_notes
    patterns:
      - '^was (?:habe ich|haben wir|hast du|hatte ich|hat \w+|ist|wurde)(?: mir| uns| dir| sich| alles| nochmal| schon| noch| so)*<about>? <x>(?:notiert|aufgeschrieben|vermerkt|festgehalten)$'
      - '^was (?:weiß ich|wissen wir)<about>$'
      - '^(?:habe ich|haben wir|hast du|ist)(?: mir| uns| dir| schon)* (?:et)?was<about> (?:notiert|aufgeschrieben|vermerkt)$'
      - '^(?:lies (?:mir )?vor|sage? mir|zeige? mir) was <i>(?: mir| uns| alles)*<about>? (?:notiert|aufgeschrieben) haben?$'
      - '^(?:(?:welche|was für) notizen (?:gibt es|habe ich|haben wir|hast du)|(?:gibt es|habe ich|haben wir|hast du) <x>(?:eine |irgendwelche )?notiz(?:en)?)<about>?(?: gemacht| gespeichert)?$'
      - '^(?:(?:lies|lese|zeige?|nenne?|sage?|gib)(?: mir| uns)? |was (?:steht|stand) in (?:de[nr] |meine[nr] )?|was (?:sind|sagen|sagt) |wie laute[tn] |(?:kannst|könntest) du (?:mir )?)?<notes><about>?(?: vor| vorlesen| zeigen)?$'
    unless: '\b(?:weg|<erased>|gelöscht|nicht mehr)\b'
  - kind: read_notes
    which: open_questions
    patterns:
      - '^was (?:wollte ich|wollten wir)(?: (?:bei|an|beim|am) (?P<about>.+?))? <x>(?:prüfen|nachsehen|klären|herausfinden)$'
      - '^(?:(?:gibt es|habe ich) <x>(?:eine )?offene fragen?|welche fragen? (?:ist|sind) <x>offen|was (?:ist|war) die offene frage)<about>?$'
  - kind: delete_note
    which: open_questions
    patterns:
      - '^(?:schließe?|<erase>) (?:die|diese|meine) (?:offene )?frage<about>?$'
      - '^die (?:offene )?frage<about>? ist (?:beantwortet|geklärt|erledigt)$'
  - kind: delete_note
    which: all
    patterns:
      - '^<erase> (?:(?:alle|die|meine|unsere) )*notizen<about>?$'
      - '^<can_you>(?:(?:alle|die|meine|unsere) )*notizen<about>? <erased>$'
  - kind: delete_note
    which: newest
    patterns:
      - '^<erase> (?:die |meine )?(?:letzte|neueste) notiz<about>?(?: wieder)?$'
      - '^<can_you>(?:die |meine )?(?:letzte|neueste) notiz<about>? <erased>$'
  - kind: delete_note
    patterns:
      - '^<erase> (?:die |diese |meine |unsere )?notiz<about>?(?: wieder)?$'
      - '^<can_you>(?:die |diese |meine )?notiz<about>? (?:kann weg|(?:kannst du )?<erased>|kann gelöscht werden|brauche ich nicht mehr)$'
  - kind: sticker
    patterns: ['^(?:was ist|wozu gehört|worauf klebt) (?P<about>dieser aufkleber)$']

  # The conversation itself, and the pendant.
  - kind: help
    patterns: ['^(?:hilfe )?was (?:kann|soll|darf) ich <x>(?:sagen|fragen)$']
  - kind: help
    bare: true
    patterns:
      - '^(?:was (?:kann|soll|darf) ich (?:dich|dir) <x>(?:sagen|fragen)|was kannst du(?: alles| so| für mich| tun| machen)*|wer bist du|wer spricht da|wie (?:funktionierst du|funktioniert (?:das|es)(?: hier| ding)?|benutze ich dich)|wobei kannst du (?:mir )?helfen|anleitung|(?:welche )?(?:befehle|kommandos)(?: gibt es| kennst du| verstehst du)?|was verstehst du(?: alles)?|hallo|guten (?:morgen|tag|abend)|was ist das (?:ding )?(?:um meinen|an meinem) hals)$'
  - kind: "yes"
    whole: true
    or_more: true
    patterns: ['^(?:weiter|lies weiter|weiterlesen)(?: bitte)?$']
  - kind: "yes"
    whole: true
    patterns:
      - '^(?:(?:ok|okay|na|ganz) )?(?:ja|jawohl|jo|jep|jap|jup|genau|richtig|(?:das )?stimmt|korrekt|natürlich|klar|sicher|gerne?|auf jeden fall|unbedingt|mache? (?:das|es)|tu (?:das|es)|ich bin (?:mir )?sicher|bestätigt?|bestätigen)(?: (?:ja|so|ruhig|das ist (?:richtig|korrekt)|(?:das )?kannst du(?: machen| löschen| vergessen)?|speichern|speichere? (?:das|es)|(?:die|den|das) meine ich|sie kann weg|es kann weg|passt|okay|ok|weg damit|kann weg|bitte|danke|genau|gerne?|klar|sicher|richtig|wirklich|natürlich|(?:das )?stimmt|mache?(?: das| es)?|tu (?:das|es)|ich bin (?:mir )?sicher|(?:vergiss|lösche?) (?:es|das|ihn|sie|alles)|löschen|vergessen|merke? dir das|weiter|lies (?:sie |es |ihn )?vor))*$'
  - kind: "yes"
    whole: true
    weak: true
    patterns: ['^(?:ok|okay|gut|na gut|in ordnung|alles klar|passt|von mir aus|meinetwegen|fertig|(?:ich bin )?(?:bereit|so ?weit)|ich (?:glaube|denke) schon)(?: danke)?$']
  - kind: "no"
    whole: true
    patterns:
      - '^(?:nein|nee|ne|nö|abbrechen|abbruch|stopp?|(?:lieber|doch|bitte|bloß|besser) nicht|lass (?:es|das|mal)(?: sein)?|lass|auf keinen fall|egal|vergiss es|schon gut)(?: (?:nein|danke|bitte|lieber|besser|doch|nicht(?: löschen| vergessen)?|lass(?: es| das| sie| ihn| die| den| alles)?(?: sein| so| stehen| drin| mal)*|(?:alles |so |drin )*lassen|(?:die|den|das|es|sie) brauchen? <i> noch|(?:die|der|das|es|sie) (?:soll |kann )?bleib(?:t|en)|löschen(?<=nicht[ ]löschen)|abbrechen|behalten|behalte?(?: es| das| sie| ihn)?|warte|schon gut|ich habe es mir anders überlegt))*$'
  - kind: undo
    patterns:
      - '^(?:nein |halt |stopp? )*<can_you>(?:(?:mache? )?(?:das |es )?(?:letzte )?(?:wieder )?rückgängig(?: machen)?|nimm (?:das|es) (?:letzte )?(?:wieder )?zurück|(?:das )?zurücknehmen|widerrufen?)$'
      - '^(?:nein |halt |stopp? |(?:das (?:war|ist) )?(?:falsch|quatsch|ein fehler|ein versehen) )*(?:nimm (?:das|es) (?:wieder )?(?:zurück|raus)|streiche? das|(?:<erase>|nimm|mache?) (?:den|die|meine?n?) letzten? (?:eintrag|eingabe|satz|angabe|änderung)(?: wieder| zurück| rückgängig)*|(?:den|die) letzten? (?:eintrag|eingabe|satz|angabe|änderung) (?:rückgängig(?: machen)?|<erased>|zurücknehmen))(?<!^streich[ ]das)(?<!^streiche[ ]das)$'
  - kind: undo
    about_last: true
    patterns:
      - '^(?:nein |halt |stopp? )*(?:(?:streiche?|vergiss) das(?: wieder| letzte)?(?: das stimmt (?:gar |so )?nicht)?|(?:das (?:ist|war) )?(?:falsch|ein fehler|ein versehen|quatsch)|(?:das )?stimmt (?:so )?nicht|(?:das|es) habe ich (?:so )?nicht (?:gesagt|gemeint)|(?:das hast du|du hast (?:mich|das)) falsch verstanden|ich nehme (?:das|es) zurück|ich habe mich (?:vertan|geirrt|versprochen)|vergiss was ich (?:gerade )?gesagt habe|kommando zurück|das wollte ich (?:so )?nicht(?: sagen)?)(?: (?:mache? das )?rückgängig(?: machen)?)?$'
  - kind: not_ours
    whole: true
    fallback: hushed
    patterns:
      - '^(?:sei (?:still|ruhig)|ruhe|psst|das reicht|das (?:war|ist) (?:es|alles)|genug|nichts|jetzt nicht|hör auf zu reden)$'
      - '^(?:(?:ah|ach|ja|gut|super|prima|okay|ok) )*(?:(?:ich )?(?:habe )?(?:es |ihn |sie )?gefunden(?: danke)?|ich habe (?:es|ihn|sie)|da (?:ist|sind) (?:er|sie|es)|danke(?: schön| sehr| dir)?|dankeschön|vielen dank)$'
  - kind: not_ours
    fallback: no_obstacles
    patterns: ['^(?:ist (?:der|mein) weg (?:\w+ )*frei|(?:ist|steht|liegt) (?:mir |da |hier )*(?:et)?was im weg|(?:gibt es|ist|sind|kommt) (?:da |hier |vor mir )*(?:eine? )?(?:hindernis\w*|stufen?|treppe)(?: vor mir)?|kann ich (?:\w+ )*(?:über die straße|weitergehen)(?: gehen)?)$']
  - kind: slower
    patterns: ['^(?:<speak>(?:langsamer|langsam)<spoken>|(?:das (?:ist|war|geht) |du (?:sprichst|redest|bist) )?(?:mir |viel )*zu schnell|(?:sprich |rede? )?nicht so schnell)$', '^(?:nicht so schnell|ich komme nicht mit|das (?:ist|war|geht) (?:mir )?zu schnell) <speak>langsamer<spoken>$']
  - kind: faster
    patterns: ['^(?:<speak>schneller<spoken>|(?:das (?:ist|war|geht) |du (?:sprichst|redest|bist) )?(?:mir |viel )*zu langsam)$']
  - kind: louder
    patterns: ['^(?:(?:(?:(?:das (?:ist|war) |du (?:sprichst|redest|bist) )?(?:mir |viel )*zu leise|ich (?:höre|verstehe) dich (?:nicht|kaum|schlecht)|ich kann dich (?:nicht|kaum) (?:hören|verstehen))(?: |$))|(?:, )?<speak>lauter<spoken>$){1,2}$', '^<speak>lauter ich (?:höre|verstehe) dich (?:nicht|kaum|schlecht)$']
  - kind: quieter
    patterns: ['^(?:<speak>leiser<spoken>|(?:das (?:ist|war) |du (?:sprichst|redest|bist) )?(?:mir |viel )*zu laut|(?:sprich |rede? |schrei )?nicht so laut|schrei nicht so)$']
  - kind: repeat
    whole: true
    patterns:
      - '^(?:bitte )?(?:<can_you>(?:das |es )?(?:bitte |nochmal )*(?:wiederholen|nochmal sagen)|wiederhole?(?: bitte)?(?: das| es)?(?: nochmal)?|(?:sage? (?:das |es )?(?:bitte )?)?nochmal|wie bitte|was|hä|wie war das(?: nochmal)?|was hast du (?:gerade )?gesagt|wo (?:war das )?nochmal|(?:(?:das|es) habe ich|ich habe (?:das|dich|es)) (?:akustisch |jetzt |gerade )*nicht (?:richtig )?(?:verstanden|gehört|mitbekommen)(?: nochmal)?|nochmal von vorne?)(?: bitte)?$'
  - kind: not_there
    patterns:
      - '^(?:nein |nee |aber )*(?:(?:da|dort|hier) <be> (?:er|sie|es|der|die|das) |(?:(?:er|sie|es|das) )?<be> (?:(?:er|sie|es) )?)?(?:aber |auch )*(?:nicht(?: mehr)?(?: da| dort| drin| hier)|(?<=\w[ ])nicht(?: mehr)?|(?:da|dort) nicht)$'
      - '^(?:nein |aber )*(?:(?:da|dort) (?:ist|liegt) nichts|(?:da|dort) habe ich (?:schon )?(?:nach)?(?:geschaut|gesucht|geguckt|gesehen)|ich habe (?:da|dort) schon \w+|ich finde (?:es|ihn|sie) (?:da|dort) nicht|(?:er|sie|es) (?:ist|sind) weg)$'
      - '^(?:nein |aber |(?:das )?stimmt nicht )*(?:fehlanzeige|(?:da|dort) <be> (?:aber )?(?:keine?[rs]?|nichts|(?:er|sie|es) nicht)|(?:er|sie|es) <be> (?:da |dort |aber |auch )+nicht(?: mehr| drin)*|(?:ich (?:sehe|finde) (?:es|ihn|sie) (?:da|dort)|(?:da|dort) (?:sehe|finde) ich (?:es|ihn|sie)) (?:aber )?nicht|<prep> (?:<the> )?\w+ <be> (?:er|sie|es) (?:aber )?nicht(?: mehr)?)$'
      - '^(?:wo(?: sonst| noch)*|(?:sonst|noch) irgendwo|woanders|wo (?:könnte|könnten|kann|können) (?:er|sie|es) <x>(?:sein|liegen)|wo (?:war|waren|lag|lagen) (?:er|sie|es) (?:vorher|davor)|wo <be> (?:er|sie|es) (?:sonst|normalerweise|meistens))$'
  - kind: not_there
    needs: [thing]
    patterns:
      - '^(?:nein |aber )?(?!das (?:ist|sind))<thing> <be> (?:aber |jetzt |auch )*nicht (?:mehr )?(?:(?:da|dort)|<place>)(?: drin)?$'
      - '^(?:nein |aber )?(?:da|dort|<place>) <be> (?=<the> )<thing> nicht(?: mehr)?$'
      - '^(?:nein |aber )?(?:da|dort) <be> (?:aber )?keine? <known>$'
  - kind: not_that
    not_mine: true
    patterns:
      - '^(?:nein |aber )*(?:das|es) (?:ist|sind|war|waren) (?:aber )?nicht (?:meins|meine[rs]?|unsere[rs]?)$'
      - '^(?:nein |aber )*(?:das|es) (?:ist|sind|war|waren) (?:aber )?nicht (?=mein|unser)<thing>$'
  - kind: not_that
    any_name: true
    needs: [thing]
    patterns: ['^(?:nein |aber )*das (?:ist|sind|war|waren) (?:aber )?keine? <thing>(?: (?:sondern|das ist|das war) .*)?$']
  - kind: pause
    bare: true
    patterns:
      - '^<can_you>(?:pause(?: machen)?|pausieren?|(?:mache? )?(?:kurz |jetzt |eine |kurze )*pause|(?:schau|sieh|guck) (?:weg|nicht hin)|(?:höre?|schau|sieh|guck) (?:kurz |jetzt )*(?:weg|nicht (?:mehr )?(?:zu|hin))|nicht (?:mehr )?(?:hinsehen|hinschauen|filmen|aufnehmen|zuhören)|höre? (?:kurz )?auf (?:zu (?:filmen|schauen|gucken)|aufzunehmen|hinzusehen|zuzuschauen|zuzuhören)|geh schlafen|(?:(?:mache?|schalte?) (?:die |deine ))?kamera aus(?:schalten|machen)?|schalte? dich (?:aus|ab)|privatmodus(?: an)?|ich brauche privatsphäre|aufnahme (?:stoppen|pausieren|anhalten)|(?:stoppe?|pausiere?) die aufnahme|(?:mache? )?(?:kurz |jetzt )*(?:die )?augen zu|(?:schau|sieh|guck) (?:eine weile|einen moment|ein.bisschen) (?:weg|nicht hin)|höre? auf (?:mit|hin|zu)zu(?:schauen|gucken|hören|sehen)|lege? eine (?:kurze )?pause ein|nicht (?:mehr )?(?:mitschauen|zuschauen|zusehen|hingucken))<for_now>$'
  - kind: pause
    patterns:
      - '^<can_you>(?:(?:pausiere?|stoppe?) <pendant><for_now>|(?:schalte?|mache?) <pendant><for_now> (?:aus|ab)|<pendant><for_now> (?:pausieren|anhalten|ausschalten|aus|pause)|halte? <pendant> an)$'
  - kind: resume
    bare: true
    patterns:
      - '^(?:fortsetzen|weitermachen|mache? (?:wieder )?weiter|pause (?:beenden|aus|vorbei|ende)|beende die pause|wach auf|aufwachen|du (?:kannst|darfst) <x>(?:schauen|gucken|hinsehen|hinschauen|weitermachen|filmen|sehen|zuhören)|(?:es )?(?:geht|kann) weiter(?:gehen)?|weiter geht es|(?:schau|sieh|guck|höre?) (?:jetzt )?wieder(?: hin| zu)?|(?:(?:mache?|schalte?) (?:die |deine ))?kamera (?:wieder )?(?:an|ein)(?:schalten)?|privatmodus aus|du (?:kannst|darfst) <x>(?:mitschauen|zuschauen|zusehen|aufpassen|aufnehmen|hingucken)|(?:mache? )?(?:die )?augen (?:wieder )?auf|(?:die )?pause ist (?:vorbei|zu ende|um)|(?:weiter|wieder) (?:aufnehmen|hinschauen|filmen)|(?:nimm|pass) wieder auf|aufnahme fortsetzen)$'
  - kind: resume
    patterns:
      - '^<can_you>(?:(?:schalte?|mache?) <pendant> (?:wieder )?(?:an|ein)|<pendant> (?:wieder )?(?:fortsetzen|einschalten|anschalten|aktivieren|an)|setze? <pendant> fort|(?:aktiviere|starte) <pendant>(?: wieder)?)$'
  - kind: battery
    patterns:
      - '^(?:wie (?:voll|hoch) ist|wie ist|was macht|wie steht es um) (?:de[rn]|die|deine?n?) (?:akku|akkustand|batterie|batteriestand|ladestand)(?: (?:vom|des|von meinem|meines) anhängers?)?<tail>$'
      - '^(?:akku(?:stand)?|batterie(?:stand)?|wie viel (?:akku|batterie|strom|ladung) (?:hast du|habe ich|hat <pendant>|ist)(?: noch| übrig| da)*|ist (?:der|dein) akku <x>(?:bald |fast )?(?:leer|voll|schwach)|(?:musst du|muss <pendant>|muss ich dich) (?:bald )?(?:auf)?(?:geladen werden|laden)|wie lange (?:hält|reicht) (?:der|dein) akku(?: noch)?)$'
      - '^(?:wie viel prozent(?: akku)? hast du|(?:reicht|hält) (?:der|dein) akku|hast du (?:noch )?genug (?:akku|saft|strom)|wie lange hältst du|wie (?:voll|weit) bist du (?:auf)?geladen)(?: noch| für| durch| bis)*$'
  - kind: status
    bare: true
    patterns:
      - '^(?:bist du <x>(?:da|an|verbunden|online|pausiert|wach|aktiv|eingeschaltet)|(?:hörst|siehst) du (?:mich|etwas|was)|kannst du (?:mich |etwas |was )?(?:hören|sehen)|(?:wie ist dein )?status|(?:filmst|funktionierst|läufst) du|(?:schaust|siehst) du <x>(?:zu|hin)|nimmst du <x>auf|ist (?:die|deine) (?:kamera|linse) <x>(?:an|aus|verdeckt))<tail>$'
  - kind: status
    patterns:
      - '^(?:ist <pendant> <x>(?:an|aus|verbunden|online|offline|pausiert|geladen|eingeschaltet|in ordnung)|(?:funktioniert|läuft) <pendant>|(?:wie ist der )?status (?:vom|des|von) <pendant>s?|(?:trägt|hat) \w+ (?:den|ihren|seinen) anhänger(?: getragen| um)?|wann wurde <pendant> (?:zuletzt )?getragen)<tail>$'
  - kind: which_room
    patterns: ['^<wonder>(?:wo (?:bin ich|sind wir|ich bin|befinde ich mich)|in welchem (?:raum|zimmer) (?:bin ich|sind wir|ich bin|befinde ich mich|stehe ich)|(?:welche[rs]|was für ein) (?:raum|zimmer) ist (?:das|dies))(?: hier| jetzt| gerade)*$']
  - kind: more
    patterns:
      - '^<can_you>(?:(?:(?:erzähle?|sage?|gib)(?: mir)? )?(?:noch |etwas |das )*(?:mehr(?: details| infos?| informationen)?|details|einzelheiten|genauer(?:es)?)(?: dazu| darüber| erzählen| sagen)*|was (?:weißt du )?(?:sonst )?noch(?: dazu| darüber)?|(?:sonst )?noch (?:et)?was|geht (?:das|es) (?:etwas |auch |noch |ein.bisschen )*genauer|weißt du (?:noch )?mehr(?: dazu| darüber)?|de[rn] rest)$'
      - '^(?:(?:hast du|gibt es|ich (?:brauche|möchte|will)) (?:noch )?(?:mehr|weitere|genauere)(?: details| infos?| informationen| angaben| dazu| darüber| wissen)+|wo da|(?:(?:beschreibe?|erkläre?) (?:mir )?(?:das|es) )?(?:etwas )?(?:genauer|ausführlicher))$'
  - kind: whats_in
    refers_back: true
    patterns: ['^was (?:<be>|habe ich|haben wir) <x>(?:(?:da|dort) <x>(?:drin|drauf)|drin|(?:da|dort) (?:sonst|noch|alles)|(?:noch|sonst|alles) (?:da|dort))(?: noch| alles| so)*$']
    unless: '^was (?:steht|stand)\b'
  - kind: which_one
    patterns: ['^welche[rsn]?(?: von ihnen| meinst du| (?:war|ist) (?:das|es))?$']
  - kind: choice
    asks_if_sure: true
    patterns: ['^(?:bist du (?:dir )?(?:da )?sicher|wirklich|woher weißt du das|wer hat (?:dir )?das gesagt|<be> (?:er|sie|es) (?:immer )?noch (?:da|dort))$']
  - kind: choice
    patterns: ['^(?:(?:seit |von )?wann(?: (?:war|ist) (?:das|es|die info\w*)(?: ungefähr| etwa| gewesen)*)?|ist das (?:schon )?lange her|wann habe ich (?:dir )?(?:das|es) gesagt|wie alt ist (?:das|die info\w*)|wie lange (?:ist das her|schon)|um wie viel uhr(?: war das)?)$']
  - kind: where_is
    unnamed: true
    patterns: ['^(?:wo (?:ist|sind|habe ich)|ich suche)(?: (?:mein\w*|der|die|das))?(?: (?:dings\w*|ding|teil|wie heißt (?:das|es)(?: noch| gleich)?))?$']
  - kind: where_is
    in_view: true
    needs: [thing]
    patterns:
      - '^(?:siehst du|kannst du(?=.* sehen$)|führe? mich zu[mr]?) <x>(?:hier )?<thing>(?: hier| irgendwo| vor mir| sehen)*<tail>$'
      - '^<be> <thing> (?:vor mir|in meiner nähe|im bild)<tail>$'
  - kind: choice
    in_view: true
    patterns: ['^(?:bin ich (?:schon |jetzt )?(?:nah|näher)(?: dran)?|komme ich näher|(?:schau|guck|sieh) nochmal(?: hin)?|jetzt)$']
  - kind: whats_in
    in_view: true
    patterns:
      - '^was <be> (?:hier |da |gerade )*(?=vor mir)<place>$'
      - '^(?:was siehst du|was kannst du sehen|was ist das|was (?:habe|halte) ich (?:hier |da |gerade )*in der hand)(?: hier| da| gerade| jetzt)*$'
  - kind: not_ours
    fallback: cannot_call
    patterns: ['^(?:rufe? (?:\w+ ){1,3}an|<can_you>(?:\w+ ){1,3}anrufen)$']
  - kind: not_ours
    fallback: time_now
    patterns: ['^(?:wie (?:spät|viel uhr) ist es|(?:welche[rns]|was für ein) (?:tag|datum|wochentag) (?:ist|haben wir)(?: es)?|der wievielte ist)<tail>$']
  # Commands to the house.
  - kind: not_ours
    patterns:
      - |-
        ^(?:schalte?|mache?|dimme?|stelle?|setze?|spiele?|starte?|stoppe?|öffne|schließe?|sperre?|entsperre|fahre?|drehe?|füge?|schreibe?|
        schicke?|sende|bestelle?|kaufe?|ändere|erhöhe|verringere|reduziere|senke|aktiviere|deaktiviere|wecke?|lege?|packe?|bringe?|räume?|
        hänge?|tue?|nimm|lass|hake?|brich|sauge?|reinige|navigiere|übersetze|erinnere? (?:mich|uns))\b(?! <i>\b)(?!.*\bwo(?:hin)?\b)
      - '\bwo (?:kann|könnte|soll|bekomme|kriege) (?:ich|man)\b(?!.*\b(?:finden|haben)$)|\bwo gibt es\b|\b(?:einkaufs|aufgaben|todo|to-do)(?:liste|zettel) (?:setzen|gesetzt|hinzu\w*|schreiben)|\btimer\b'

  - kind: medicine
    asks: directions
    patterns: ['^(?:wie (?:viele?|oft)|wann|welche\w*)\b(?=.*\b(?:(?:muss|soll|darf) ich\b.*nehmen|nehme ich)\b).*\b<medicine>\b']
    unless: '\bdiese\w*'
  - kind: medicine
    asks: advice
    patterns:
      - '\b(?:soll|sollte|muss|darf|kann) ich\b.*\b<medicine>\b.*\b(?:(?:ein)?nehmen|spritzen|schlucken)\b|\bzeit für (?:\w+ ){0,2}<medicine>|\b<medicine> (?:\w+ )?fällig'
  - kind: medicine
    patterns:
      - '(?:^(?:wann )?(?:habe|hat|haben|hatte|wurden?|sind)|\bob)\b.*\b<medicine>\b.*\b(?:(?:ein)?genommen|geschluckt|gespritzt|bekommen|vergessen|nehmen)\b'
    unless: '\b(?:wo|jemand|aus de[mr])\b'
  - kind: medicine
    asks: whether_it_was_taken
    patterns: ['^habe ich (?:sie|es|die|ihn) <x>(?:ein)?genommen$']
  - kind: who
    patterns: ['^(?:wer (?:war|ist)|war jemand) <x>(?:hier|da|zu besuch|bei mir|an der tür|(?:im|in der|in meinem) \w+)(?: gewesen)?$|^wen hast du <x>gesehen$']

  # Forgetting.
  - kind: forget
    just_seen: true
    patterns:
      - '^<erase> (?:alles |das )?was du (?:da )?gerade (?:<place> )?(?:gesehen|gelesen|aufgenommen) hast<end>'
      - '^(?:(?:das|es) hast du nicht gesehen|vergiss dass du das gesehen hast|<erase> das letzte bild)$'
  - kind: forget
    unless: &not_forgetting '\b(?:wecker|timer|erinnerung|\w*liste|termin|nicht)\b(?! mehr)|^(?!vergiss)\w+ alles$'
    patterns:
      - '^<erase> (?:alles|alle (?:daten|erinnerungen))<recalled>(?: (?:über|zu[mr]?) <thing>| <place>)?(?: aus deinem \w+)?$'
      - '^<erase> alles<recalled> (?:aus|vom|von) <name:place>$'
      - '^<erase> (?:alles )?was du (?:(?:über|von) <thing> |<place> )?<x>(?:weißt|(?:gesehen|gespeichert|gelesen) hast)$'
      - '^<erase> (?:alles )?was <place> (?:ist|war|liegt|passiert ist)$'
      - '^(?:vergiss|lösche?) (?:wo|dass) <thing> (?:<place> )?<be>$'
      - '^vergiss wo <i> <thing> \w+ haben?$'
      - '^vergiss <thing>(?: <place>)?(?: wieder| komplett| für immer)?<end>'
      - '^<erase> <thing> aus (?:deinem|dem) (?:gedächtnis|speicher)$'
      - '^<can_you>(?:alles(?: (?:über|zu[mr]?) <thing>)?(?: <place>)?) vergessen$'
      - '^(?:kannst|könntest|würdest) du <thing> vergessen$'
      - '^(?:kannst|könntest|würdest) du vergessen wo <thing> <be>$'
  - kind: forget
    needs: [known]
    unless: *not_forgetting
    patterns: ['^lösche? (?:den (?:ort|platz) vo[nm] )?<thing>$']
  - kind: forget
    indirect: true
    needs: [known]
    patterns:
      - '^(?:du kannst <thing>|kannst du) vergessen$'
      - '^das mit <thing> kannst du (?:vergessen|löschen)$'
      - '^<thing> (?:ist|sind) (?:kaputt|weg|verkauft|verschenkt|im müll) (?:de[nr]|die|das) (?:musst|brauchst) du (?:dir )?nicht mehr (?:zu )?merken$'
      - '^<thing> (?:kannst du (?:vergessen|löschen)|löschen|(?:musst|brauchst) du (?:dir )?nicht mehr (?:zu )?merken)(?: (?:es|er|sie) (?:ist|sind) (?:verschenkt|verkauft|entsorgt|weg|kaputt|im müll)| (?:es|ihn|sie) (?:habe ich|haben wir|gibt es) (?:nicht mehr|verschenkt|verkauft|entsorgt|weggeworfen))?$'
  - kind: forget
    needs: [period]
    patterns: ['^<erase>(?: alles)?(?: was (?:war|passiert ist))?(?: <place>)?$']

  - kind: teach
    patterns:
      - '^(?:merke? dir )?(?:diese[rs] (?:raum|zimmer)(?: hier)? (?:ist|heißt)|(?:merke? dir|lerne?|speichere?|nenne?) diese[ns] (?:raum|zimmer|ort)(?: als| das ist)?|(?:wir sind|du bist) (?:jetzt |hier |gerade )*i[nm]) <name:place>$'
      - '^ich bin (?:jetzt |hier |gerade )*i[nm] <name:place> merke? dir (?:das|den raum|diesen raum)$'
  - kind: teach
    needs: [thing]
    patterns:
      - '^(?:merke? dir |schau |guck |sieh )?(?:(?:das|dies)(?: hier| da)?|hier) (?:ist|sind) (?:hier )?(?=<the> |\w+s \w)<thing>(?: merke? (?:es |sie |ihn )?dir(?: das)?)?$'
      - '^(?:(?:merke? dir|lerne?|speichere?) (?:das|dies)(?: hier)? als|ich zeige dir(?: jetzt)?|so (?:sieht|sehen)(?=.* aus$)|(?:merke? dir|lerne?) wie(?=.* ausse?i?eh)) <thing>(?: aus| aussieht| aussehen)?$'
      - '^(?:lerne?|merke? dir) (?=mein|unser|diese)<thing>(?: kennen)?$'

  - kind: read_text
    finds: [text]
    unless: '\b(?:\w*liste|kalender|nachrichten|e-?mails?|märchen|geschichte|notiz\w*)\b'
    patterns:
      - '^(?:was|wie) (?:ist|war|lautete?) (?:das|mein|unser) (?P<words>wlan[ -]?passwort)(?: nochmal)?$'
      - '^(?:lies|lese)\b(?! (?:mir )?ein)|^(?!ich |wir )(?:\S+ ){0,7}(?:vorlesen|lesen|entziffern)$'
      - '^<wonder>was (?:steht|stand)(?: (?:da|hier|dort|drauf|drin|nochmal|geschrieben|gerade|alles))*$|\bwas (?:da|hier) (?:drauf |geschrieben )?steht$'
      - '^was (?:steht|stand) <x>(?:(?:da|hier) )?(?:(?:auf|an) (?:\S+ ){1,3}\w*(?:<sheet>|<medicine>)\b|(?:in|im) (?:\S+ ){0,2}\w*(?:brief|zettel|schreiben|dokument|vertrag|rezept|anleitung)\b|auf (?:dies\w+|dem hier))'
      - '\bwas auf (?:\S+ ){1,3}\w*<sheet> (?:steht|stand)$|\bwas hast du (?:gerade |zuletzt )?gelesen$|\bwas (?:ist|war)\b.*\b(?:geschrieben|gedruckt)$'
      - '\b(?:welche\w*|was für \w+|wie (?:ist|war|lautete?) \w+) \w*(?:datum|nummer|betrag|preis|name|dosis|dosierung|adresse|code)\b.*\b(?:steht|stand|auf (?:de[mr]|diese[mr]))\b'
      - '^(?:wann (?:läuft|laufen) (?:das|dies\w*|die|der|mein\w*)\b.* ab|(?:wie lange|bis wann) (?:ist|sind) .*haltbar|von wem ist (?:der|dieser) brief)$'
      - '^(?:was (?:ist|sind) das für (?:ein )?<medicine>|welche[s]? <medicine> (?:ist|sind) das|wie (?:viele|oft)\b.* diese\w* .*nehmen)$'

  - kind: what_changed
    finds: [place]
    unless: '\b(?:welt|nachrichten|version|update|wetter|gesetz)\b|^was ist (?:\S+ )+los$|^(?:was ist neu|was gibt es neues|gibt es (?:et)?was neues)$'
    patterns:
      - '^(?:<wonder>|erzähle? (?:mir )?)(?:was|hat|ist|wurde|sieht|haben|sind|gibt|gab)\b(?=.*\b(?:was|etwas|sich|sachen|dinge)\b|(?<=was)).*\b(?:neues|geändert|verändert|anders|bewegt|verschoben|verstellt|umgestellt|umgeräumt|dazugekommen|hinzugekommen|verschwunden|weggekommen|angefasst|neu|sich .*getan)\b'
      - '\b(?:gibt|gab) es\b.*\b(?:ver)?änderungen\b|^(?:welche|irgendwelche) (?:ver)?änderungen|^was (?:war|ist) <x><prep> (?:\S+ ){1,3}(?:los|passiert|geschehen)$|^(?:was fehlt|fehlt (?:et)?was)\b|^ist\b.*\balles\b.*\b(?:wie (?:vorher|immer|ich)|beim alten|an seinem platz|unverändert|gleich)\b'

  # Quantities.
  - kind: how_many
    refers_back: true
    patterns: ['^wie viele?(?: von ihnen)?(?: <we_have>)(?: es| von ihnen)?<stock>(?: <place>)?<stock>$']
  - kind: how_many
    refers_back: true
    any_at_all: true
    patterns: ['^<we_have> noch (?:welche|mehr)<stock>$']
  - kind: how_many
    any_name: true
    patterns: ['^<wonder>wie viele? <thing> (?:haben wir|wir|bleib(?:t|en) (?:uns|mir)|(?:habe ich|sind|ist|gibt es)(?= noch))<stock>(?: <place>)?<stock>(?: haben)?$']
    unless: &of_the_house '\b(?:lichter|lampen|fenster|türen|geräte|rollläden|personen|leute|grad|uhr|tage|minuten|zeit|prozent|sachen|dinge|termine|strom|\w*temperatur)\b|°'
  - kind: how_many
    any_name: true
    needs: [familiar|home]
    unless: *of_the_house
    patterns:
      - '^<wonder>wie viele? <thing> (?:<we_have>|ich)<stock>(?: <place>)?<stock>(?: habe| drin)?$'
      - '^<wonder>wie viele? <thing><stock>(?: <place>)?<stock> (?:sind|ist|liegen)$'
      - '^wie viele? <known><stock>$'
  - kind: how_many
    any_at_all: true
    any_name: true
    needs: [familiar]
    unless: *of_the_house
    patterns:
      - '^(?:haben wir|habe ich|gibt es|(?:ist|sind)(?= noch))<stock> (?:genug |genügend |etwas |eine?n? )?(?!<the> )<thing><stock>(?: <place>)?$'
      - '^(?:ist|sind) (?:uns )?<thing> (?:alle|aus|ausgegangen|aufgebraucht)$'
  - kind: how_many
    any_at_all: true
    any_name: true
    unless: *of_the_house
    patterns: ['^haben wir noch (?:genug )?(?!<the> )<thing><stock>$']
  - kind: how_many
    any_name: true
    needs: [known]
    unless: '\b(?:lichter|lampen|fenster|türen|geräte|brauch\w*|kostet?n?|wiegt|passen|passt|soll\w*|muss|darf|nehme\w*|nimmt|kaufen|bekommt|kriegt|kommt|pro|an$|aus$)\b|°'
    patterns:
      - '\bwie viele? (?:stück |von )?<thing>(?: (?:<we_have>|wir|ich))?<stock>(?: <place>)?(?: (?:<we_have>|haben|habe|drin))?<stock>$'
      - '^(?:wie (?:ist|groß ist|hoch ist) )?(?:der |unser )?(?:bestand|vorrat|anzahl) (?:an|von|der|vom) <thing><stock>$'
      - '^(?:zähle? )?<thing> wie viele? (?:von ihnen )?<we_have>(?: es| das)?<stock>$'
      - '^zähle? <thing>(?: <place>)?(?: nach| durch)?$'
      - '^wie viele? <thing> (?:hat (?:<the> )?\w+|müssten?|dürften?|waren?|sind)(?: es)?<stock>(?: <place>)?(?: sein| liegen| stehen)?$'
      - '^(?:reich(?:t|en)) <thing> noch$'
  - kind: whats_in
    of_a_kind: true
    any_name: true
    needs: [familiar]
    unless: *of_the_house
    patterns:
      - '^(?:welche|was für) <thing> (?:<we_have>|kennst du)<stock>(?: <place>)?$'
      - '^(?:liste?|zeige?|nenne?|zähle?) (?:mir )?alle <thing>(?: <place>)?(?: auf)?$'
  - kind: whats_in
    needs: [container]
    patterns: ['^ist <name:place> <x>leer$']

  # Loans.
  - kind: loans
    patterns:
      - '^<wonder>(?:was|welche (?:sachen|dinge)|wem) (?:habe ich|haben wir|ist|sind|wurde) <x>(?:was |etwas )?(?:(?:an )?(?!der )<subject> )?<x><lent>$'
      - '^(?:was|welche \w+|wer|wem|gibt es|zeige?|nenne?|liste?|sage?)\b(?!.*\b(?:<the>(?! verliehenen)|es|ihn|sie|man|kann|\w*preis\w*|oscars?|ich(?=.* zurück(?:geben|bringen)))\b(?<!gibt[ ]es)).*\b(?:ver(?:liehen|borgt)(?:en?)?|ausgeliehen(?:en?)?|ausleihen|leihgaben|bei anderen|schuldet|zurück(?:bekommen|kriegen|geben|bringen))\b(?<!ich[ ]ausleihen)'
      - '^was (?:ist|sind) (?:noch|alles) <x>(?:unterwegs|außer haus|nicht zurück)$'
      - '^(?:was )?ha(?:t|ben) (?:sich )?<subject> (?:sich )?<x>(?:(?:et)?was )?(?:von (?:mir|uns)(?: <lent>)?|<lent>)$'
      - '^(?:(?:habe ich|haben wir|ist) <x>(?:jemandem )?(?:et)?was <x><lent>|wer hat (?:sich )?<x>(?:etwas|was|sachen|dinge|zeug) (?:von (?:mir|uns)(?: <lent>)?|<lent>)|(?:zeige?|nenne?|liste?) (?:mir )?(?:alle |die )?verliehenen \w+(?: auf)?)$'
  - kind: where_is
    needs: [thing]
    patterns:
      - '^<wonder>(?:wer hat(?: sich)?|bei wem <be>) <x><thing>(?: gerade| jetzt| noch| nochmal| von uns| von mir)*(?: <lent>| (?:ab)?geholt| mitgenommen| bekommen| gekriegt)?$'
      - '^<wonder>(?:wer (?:sich )?|wem <i> |bei wem )<thing> (?:(?:<lent>|gegeben|mitgenommen) )?(?:hat|habe|haben|ist|sind)$'
      - '^wem (?:habe ich|haben wir|hat \w+) <x><thing> <x>(?:mit)?gegeben$'
      - '^<wonder>(?:(?:an wen|wem) (?:habe ich|haben wir|hat \w+|ich|ist|sind)|habe ich|haben wir|ist|sind) <thing> <x>(?:jemandem )?<lent>(?: habe)?$'
  - kind: where_is
    needs: [known]
    patterns: ['^hat (?:mir |uns )?<subject> (?:mir |uns )?<x>(?=<the> )<thing>(?: noch| schon| wieder)*(?: <back>| <lent>)?$', '^hat <x>(?:jemand|wer|einer) (?:sich )?<x><thing>(?: <lent>)?$', '^<be> <thing> <x>beim? <subject>$', '^<be> <thing> <x>(?:zurück|wieder da)$']
  - kind: returned
    cues: ['<back>|(?:gab|brachte|bringt|gibt|kam|kamen)(?=.* zurück)']
    unless: '<asking>|\bnicht\b|^(?!.*\bgerade\b).*\b(?:bringt|gibt)\b|^(?:ich|wir) .*zurückge(?:geben|bracht)'
    patterns:
      - '^(?:<subject>|er|sie)[ ], alles$'
      - '^(?P<thing><short>|es|ihn|sie) vo[nm] <subject>$'
      - '^(?:vo[nm] )?(?:<subject>|er|sie)(?:[ ], |[ ](?=<the> ))<things>$'
      - '^<things>(?:[ ], (?:vo[nm] )?<subject>)?$'
  - kind: returned
    needs: [known|pronoun]
    unless: '<asking>'
    patterns:
      - '^<subject> hat (?:mir |uns )?<x><things> <x>(?<=wieder[ ])(?:(?:vorbei|her|rüber|mit)gebracht|abgegeben|abgeliefert)$'
      - '^(?:ich habe|wir haben) <x><things> <x>(?:beim?|vo[nm]) <subject> wieder (?:ab)?geholt$'
      - '^<things> (?:ist|sind) <x>nicht mehr <lent>$'
  - kind: returned
    needs: [known|pronoun]
    patterns:
      - '^(?:(?:ich habe|wir haben) )?(?P<thing><short>|es|ihn|sie) (?:(?:ist|sind|habe ich|haben wir) )?(?:jetzt )?(?:vo[nm] <subject> )?(?:wieder (?:da|hier|bei (?:uns|mir)|daheim|zuhause|zu hause|im haus)|(?:wieder )?zurück|wieder)(?: vo[nm] \w+)?(?: (?:\w+ ){1,2}hat (?:es|ihn|sie) <x>(?:<back>|(?:vorbei)?gebracht|abgegeben))?$'
    unless: '<asking>'
  - kind: lend
    any_name: true
    patterns:
      - '^<things> (?:ist|sind) <x>beim? <subject> (?:es )?(?:(?:habe ich|haben wir|ich habe) (?:es |ihn |sie )?(?:ihm|ihr|ihnen) |(?:es|er|sie) hat (?:es |ihn |sie )?(?:sich )?(?:es |ihn |sie )?)?<lent>$'
  # Either name may come first, so the one that is plainly a thing decides.
  - kind: lend
    any_name: true
    needs: [familiar|own|pronoun]
    cues: ['<lent>']
    unless: &no_loan '<asking>|\b(?:nicht|nie|will|möchte|werde|euro|franken)\b|^(?:ich|wir)\b.*\b(?:mir|uns|von)\b|\bhat (?:mir|uns)\b|\b(?:habe ich mir|haben wir uns)\b'
    patterns: &loan
      - '^<subject> <object><things>(?: von)?(?: aus)?$'
      - '^<things> an <subject>$'
      - '^<object>(?P<thing><short>|es|ihn|sie) <subject>(?: aus)?$'
      - '^<object><things>(?:[ ], |[ ](?=<the> ))<subject>$'
  - kind: lend
    any_name: true
    cues: ['<lent>']
    unless: *no_loan
    patterns: *loan
  - kind: lend
    needs: [familiar|own]
    cues: ['(?:mit)?gegeben']
    unless: '<asking>|\b(?:nicht|mir|uns|<medicine>|hund|katze|hat)\b'
    patterns:
      - '^<subject> <object><things>$'
      - '^(?P<thing><short>) (?:an )?<subject>$'
  - kind: lend
    needs: [familiar]
    patterns:
      - '^<subject> hat <x>(?=<the> )<things>(?: jetzt| noch| gerade| mitgenommen)*$'
      - '^<things> (?:<be> <x>beim?|hat) <x><subject>$'
      - '^<subject> hat sich <x>(?=<the> )<things> (?:ab)?geholt$'
      - '^<things> hat sich <x><subject> (?:ab)?geholt$'
      - '^<subject> darf <x>(?=<the> )<things> <x>behalten$'
    unless: '<asking>|<state>|\bball liegt\b'

  # Whole containers.
  - kind: put
    everything: true
    cues: ['<placed>|umgepackt|(?:aus)?ge(?:leert|kippt|schüttet)|ist|sind']
    unless: '<asking>'
    patterns:
      - '^(?:alles|sachen|de[nr] (?:ganzen? |gesamten? )?inhalt|die (?:ganzen )?sachen) (?:aus|von|vom|der|des) <name:origin> <place>$'
  - kind: emptied
    needs: [home]
    cues: ['ausgeräumt|(?:aus)?geleert|entleert|ausgepackt|aufgelöst|(?<=ich[ ])räume(?=.* aus$)|leer ?(?:geräumt|gemacht)']
    unless: '<asking>|\b(?:spülmaschine|geschirrspüler|müll\w*)\b'
    patterns: ['^(?:alles aus )?<spot:place>(?: aus)?$']
  - kind: emptied
    needs: [container]
    cues: ['leer|<took>(?<!mitgenommen)|nichts mehr']
    unless: '<asking>|^(?!.*\b(?:alles|leer|nichts)\b)'
    patterns: ['^(?:alles (?:aus|vom|von) |i[nm] )?<spot:place>$']

  - kind: when_seen
    how_long: true
    needs: [thing]
    finds: [thing, place]
    patterns: ['^<wonder>(?:seit wann|wie lange) <be>\b']
    unless: '<state>|\bnoch\b|\bher\b'
  - kind: when_seen
    needs: [thing]
    finds: [thing, place]
    patterns:
      - '\b(?:wann|um wie viel uhr|an welchem tag|wie lange ist es her)\b.*\b(?:gesehen|gehabt|benutzt|getragen|entdeckt|bemerkt|<placed>|<lent>)\b'
      - '\bwann (?:war|waren|lag|lagen|hatte ich)\b.*\b(?:zuletzt|letzten? mal|i[nm]|auf)\b'
    unless: '\bwo\b|<state>'
  - kind: when_seen
    needs: [known]
    finds: [thing, place]
    patterns: ['\b(?:wann|an welchem tag)\b.*\b(?:bekommen|gekriegt|<took>|<back>|gegeben|gekommen|kam|kamen|gesagt|erzählt|zuletzt|letzten? mal)\b', '^(?:seit wann|wie lange) hat \w+ (?:schon )?<the> ']
    unless: '\bwo\b|<state>|\b(?:gewechselt|gewartet|geladen|gereinigt|getauscht|entkalkt|geputzt|gegossen)\b'

  # Taking, and using up.
  - kind: taken
    none_left: true
    refers_back: true
    patterns: ['^(?:(?:es (?:ist|sind|gibt)|wir haben|ich habe|jetzt (?:ist|sind)) (?:jetzt )?keine?s? mehr(?: da| übrig)?|ich habe (?:de[nr]|die|das) letzten? (?:<used>|genommen))$']
  - kind: taken
    none_left: true
    any_name: true
    needs: [familiar]
    unless: '<asking>|\b(?:akku|licht|lampe|fernseher|radio|computer|\w*maschine)\b'
    patterns:
      - '^(?:wir haben|ich habe|es (?:gibt|ist|sind)|<place> (?:ist|sind)) (?:jetzt )?kein(?:en?)? <thing> mehr(?: da| übrig| im haus| zu hause| drin)?$'
      - '^kein(?:en?)? <thing> mehr(?: da| übrig)?$'
      - '^<thing> (?:ist|sind) (?:jetzt |uns |mir |schon |alle |komplett )*(?:alle|aufgebraucht|verbraucht|ausgegangen|ausgetrunken|aufgegessen)$'
      - '^(?:de[nr]|die|das) letzten? <thing> (?:ist|sind) <x>(?:weg|<used>)$'
      - '^(?:uns|mir) (?:ist|sind) <thing> ausgegangen$'
      - '^(?:ich habe|wir haben) <x>(?:de[nr]|die|das) letzten? <thing> (?:<used>|genommen|benutzt|verwendet)$'
      - '^(?:ich habe|wir haben) <x>(?:alle |(?=<the> ))<thing> (?:aufgebraucht|verbraucht|ausgetrunken|aufgegessen|leer ?gemacht)$'
      - '^(?:de[nr]|die|das) letzten? <thing> (?:habe ich|haben wir) <x>(?:<used>|genommen|benutzt|verwendet)$'
  - kind: taken
    none_left: true
    any_name: true
    needs: [known]
    patterns: ['^<thing> (?:ist|sind) (?:jetzt )?(?:aus|leer)$']
    unless: '\b\w*(?:akku|licht|lampe|fernseher|radio|computer|maschine|handy|laptop|tablet|batterien?|gerät|bank|drucker|sauger|mäher)\b'
  - kind: put
    any_name: true
    needs: [home]
    cues: ['<placed>']
    unless: &no_telling '<asking>|<state>|\b(?:verloren|nicht|nie)\b(?<!vergiss[ ]nicht)'
    patterns:
      - '^<things> <origin> <spot:origin>(?: raus)? <took> und (?:(?:es|ihn|sie) )?<place>$'
      - '^<things> <origin> <name:origin> (?:<place>)$'
      - '^<things> <origin> <name:origin> (?:zu[mr]?|nach) <spot:place>$'
      - '^<things> (?:<back>|\w*ge\w+(?:t|en)|\w+iert|bekommen) und (?:(?:es|ihn|sie) )?<place>$'
  # The first clause says how it came, and the second where it is.
  - kind: put
    any_name: true
    needs: [home]
    unless: *no_telling
    patterns:
      - '^(?:ich habe|wir haben|\w+ hat(?: mir| uns)?) <x><things> (?:gekauft|besorgt|bekommen|gefunden|<back>) (?:und )?(?:er|sie|es) <be> <x><place>$'
      - '^<things> (?:ist|sind) (?:wieder da|(?:wieder )?zurück) (?:und |(?:er|sie|es) )<be> <x><place>$'
      - '^<things> (?:ist|sind) <x><origin> <name:origin> <place> (?:gewandert|gekommen|umgezogen)$'
  - kind: taken
    perhaps_some: true
    needs: [thing]
    patterns: ['^ich habe <x>(?=(?:meine?n?|die|das) (?:\w+ )?<medicine> )<thing> aus <name:place> <took>$']
  - kind: taken
    any_name: true
    needs: [familiar|home]
    cues: ['<took>|<used>|(?<=ich[ ])(?:nehme|hole|nahm|holte)|(?:nehme|hole)(?= ich)|(?:ist|sind)(?=.* raus$)']
    unless: '<asking>|\bnicht\b'
    patterns:
      - '^(?:<subject>[ ], )?<things> <out_of> <spot:place>(?: raus)?$'
      - '^aus <spot:place>[ ], <things>$'
  - kind: taken
    any_name: true
    patterns: ['^(?=ein|<number>)<known> (?:ist|sind) <x>(?:kaputt ?gegangen|zerbrochen|<used>)$']
  - kind: taken
    any_name: true
    needs: [count]
    cues: ['<took>|<used>|benutzt|verwendet|gebraucht|weniger|verschenkt|weggeworfen|weggeschmissen|entsorgt']
    unless: '<asking>|\bnicht\b|\b<medicine>\b.*\bgenommen'
    patterns: ['^(?:<subject>[ ], )?<things>$']
  - kind: taken
    any_name: true
    cues: ['<used>|(?:raus)?genommen|entnommen|aufgemacht|angebrochen|geköpft|weniger']
    unless: '<asking>|\bnicht\b|\b(?:<medicine>|tasse|glas)\b'
    patterns: ['^(?:<subject>[ ], )?(?=(?:noch )?ein)<known>$']
  # A glass that is drunk may be no jar of the stock, but one that is used up is.
  - kind: taken
    any_name: true
    cues: ['aufgebraucht|verbraucht|leer ?gemacht|aufgemacht|angebrochen']
    unless: '<asking>|\bnicht\b'
    patterns: ['^(?:<subject>[ ], )?(?=(?:noch )?ein glas )<known>$']
  - kind: taken
    needs: [known|pronoun]
    cues: ['rausge(?:nommen|holt)|mitgenommen|wegge(?:worfen|schmissen|geben)|entsorgt|verkauft|verschenkt|gespendet|verliehen|nehme(?=.* (?:mit|raus)$)|eingesteckt|in der hand|bei mir|dabei']
    unless: '<asking>|\b(?:nicht|hat)\b'
    patterns: ['^<things>(?: mit| raus)?$']

  # Telling.
  - kind: put
    same_place: true
    needs: [thing]
    patterns:
      - '^(?:ich habe (?:auch )?)<things> (?:auch )?(?:(?:da|dort|dorthin|dahin|dazu) )(?:auch |rein |hin )*<placed>$'
      - '^ich habe (?:auch )?<things> (?:auch |noch )*dazu ?ge\w+$'
      - '^<things> (?:<be> auch (?:da|dort|drin)(?: drin)?|auch)$'
      - '^(?:da|dort) <be> auch <things>(?: drin)?$'
    unless: '<asking>'
  - kind: put
    back: true
    patterns: ['^(?:ich habe|wir haben) <x><things> (?:wieder )?(?:zurückge(?:legt|stellt|tan|hängt|räumt)|(?:zurück )?an (?:seinen|ihren|den) platz \w+)$']
  - kind: put
    needs: [home]
    unless: *no_telling
    patterns: ['^<things> (?:aus|i[nm]|auf|vom) <name:origin> <be> (?:jetzt|nun|inzwischen) <place>$']
  - kind: put
    any_thing: true
    needs: [home]
    cues: ['<placed>|gegeben|gefunden']
    unless: &not_ours_to_put '<asking>|<state>|\b(?:verloren|nicht|nie)\b|^(?!er |sie |man ).*\bhat\b(?! (?:er|sie|man)\b)'
    patterns:
      - '^(?:(?:er|sie)[ ], (?!<prep> ))?<things> <place>$'
      - '^<place>[ ], <things>$'
      - '^<place:outer>[ ], <things> <place>$'
      - '^<place> (?=<the> |ein)<things>$'
      - '^<things> (?:zu[mr]|nach) <spot:place>$'
  - kind: put
    any_thing: true
    needs: [home]
    cues: ['hat|haben', '<placed>']
    unless: *no_telling
    patterns:
      - '^(?!den )<subject>[ ], <object><things> <place>$'
      - '^<object><things>[ ], <subject> <place>$'
      - '^(?!den |die |das )<subject>[ ], <things> <place>$'
  - kind: put
    in_all: true
    needs: [home]
    cues: ['<rests>|ist|sind|gibt es']
    unless: &not_lying '<asking>|<state>|\b(?:verloren|nicht|nie|hat)\b|^(?!<prep> |hier |oben |unten |merke? |es |da |dort )(?:\S+ )+?(?:i[nm]|auf|unter|a[nm]) (?:\S+ )+?<be> .*\b<prep> '
    patterns: &lying
      - '^(?:es[ ], (?!<prep> ))?<things> <place>(?=$|[ ](?:, )?und .*\b<prep> )'
      - '^<place>[ ], <things>$'
      - '^<place:outer>[ ], <things> <place>$'
  - kind: put
    in_all: true
    any_name: true
    needs: [container]
    cues: ['<rests>|ist|sind|gibt es']
    unless: '<asking>|<state>|\b(?:nicht|nie|hat|bett|sofa|couch|auto|sessel|\w*wanne|haus|\w*tür|tisch|boden|fenster|treppe)\b|^(?!<prep> |merke? )(?:\S+ )+?(?:i[nm]|auf|unter|a[nm]) (?:\S+ )+?<be> .*\b<prep> '
    patterns: *lying
  - kind: put
    in_all: true
    needs: [home, familiar|count|label]
    cues: ['habe|haben']
    unless: *no_telling
    patterns: ['^<things> <place>$', '^<place>(?:[ ], |[ ])<things>$']
  - kind: put
    in_all: true
    any_name: true
    needs: [home]
    unless: *no_telling
    patterns: ['^<spot:place> (?:enthält|ist voll mit|ist voller) <x><things>$']
  - kind: put
    in_all: true
    any_name: true
    needs: [count]
    patterns: ['^(?:es (?:sind|ist|gibt)|wir haben|ich habe|jetzt sind(?: es)?) <x><known>(?: da| übrig)?$', '^(?:nur )?(?:noch )?<known> (?:(?:sind|ist) <x>)?übrig$']
  - kind: put
    also: true
    any_name: true
    needs: [count]
    patterns: ['^(?:ich habe|wir haben) <x><known> (?:nach|dazu)?gekauft$']
  - kind: put
    any_place: true
    needs: [thing, place]
    patterns: ['^(?:ich habe|wir haben) <x><thing> <place> (?:geparkt|parkiert)$']
  # In a clear frame, the name is whatever was said.
  - kind: put
    any_thing: true
    needs: [home]
    cues: ['<placed>']
    unless: *not_ours_to_put
    patterns:
      - '^(?=<the> |ein)<open> (?=<prep> )<place>$'
  # The place is in no list, but the thing is plainly the home's.
  - kind: put
    any_thing: true
    needs: [led|familiar|label]
    cues: ['<placed>']
    unless: *not_ours_to_put
    patterns: ['^<things> (?!auf <number>)<place>$', '^<place>[ ], <things>$']
  - kind: put
    in_all: true
    needs: [familiar|own|label]
    cues: ['<rests>|ist|sind']
    unless: *not_lying
    patterns: ['^<things> (?!bei )<place>$', '^(?!bei )<place>[ ], <things>$']
  - kind: put
    doubtful: true
    patterns: ['^ich habe <things> (?:wieder)?gefunden (?:er|sie|es) <be> <x><place>$']
  # Without a verb, or with one that is not listed.
  - kind: put
    needs: [familiar, container]
    unless: *no_telling
    patterns: ['^(?:merke? dir )?<things> (?:jetzt |ab |wieder |zurück )*(?!bei|an )<place>$']
  - kind: put
    in_all: true
    any_name: true
    verbless: true
    needs: [count, home, familiar|container]
    unless: *of_the_house
    patterns: ['^<things> (?:jetzt )?(?!bei|an )<place>$']
  - kind: put
    any_name: true
    verbless: true
    needs: [familiar, container]
    unless: *no_telling
    patterns: ['^(?P<things><name>)[ ], <spot:place>$']
  - kind: put
    needs: [familiar, home]
    patterns: ['^merke? dir <things> <place>$']
  - kind: put
    doubtful: true
    needs: [familiar|own, home]
    cues: ['(?:\w{2,6})?ge\w{2,}(?:t|en)(?<!gesucht)(?<!gemacht)(?<!gewischt)(?<!geputzt)(?<!geschaltet)(?<!geöffnet)(?<!gekauft)(?<!geschlossen)(?=$| ,)|vergessen|war|waren|lag|lagen|(?:müsste|sollte|dürfte|muss)n?(?=.* (?:sein|liegen|stehen)$)|sein$|liegen$|stehen$']
    unless: *not_ours_to_put
    patterns: ['^<things> <place>$']
  - kind: put
    any_thing: true
    any_place: true
    doubtful: true
    needs: [led]
    cues: ['<placed>']
    unless: *not_ours_to_put
    patterns: ['^<things> (?!auf <number>)<place>$']
  - kind: put
    doubtful: true
    needs: [led]
    cues: ['lieg(?:t|en)|lager[tn]|steck(?:t|en)|häng(?:t|en)']
    unless: *not_lying
    patterns: ['^<things> (?=(?:i[nm]|auf|unter\w?|hinter\w?) )<place>$']

  # Questions about places and things.
  - kind: whats_in
    needs: [place]
    finds: [place]
    unless: '<state>|\b(?:wetter|los|läuft|im (?:ersten|zweiten|dritten)$|ard|zdf|rtl|fernsehen|kino|passiert|für ein\w*)\b'
    patterns:
      - '^<wonder>(?:was|welche (?:sachen|dinge|gegenstände)|was für (?:sachen|dinge|zeug)) (?:alles )?(?:<be>|gibt es|lagern?|gehört|kommt|finde ich|siehst du)\b(?! (?:de[rm]|die|das|mein\w*|ein\w*|mit)\b)'
      - '^<wonder>(?:was|welche (?:sachen|dinge)) (?:habe ich|haben wir|hast du|hatte ich|bewahre ich|bewahren wir|hat \w+)\b(?! (?:de[rm]|die|das|mein\w*|mit)\b)'
      - '\bwas <x>(?:ich |wir )?<x><place> <x>(?:drin |drauf )?(?:<be>|habe|haben|<placed>)\b'
      - '^(?:ist|liegt|steht|gibt es|habe ich) <x>(?:<place> <x>)?(?:et)?was\b'
      - '\binhalt (?:(?:von|vom|des|der) |(?=\w+ \d))<spot:place>'
      - '^<name:place> was <be> <x>(?:drin|drauf)$'
      - '^was enthält <spot:place>'
      - '^(?:zeige?|nenne?|liste?|zähle?) (?:mir )?(?:alles|alle sachen|die sachen)\b'
  - kind: where_is
    needs: [thing]
    finds: [thing, place]
    unless: &advice '\bwo bleib|temperatur|\b(?:nächste[nr]?|online|kaufen|bestellen|im internet)\b|^wie (?:kann|finde|komme|findest)|\b(?:suche?|finde) (?:mir |nach )?ein\w*\b'
    patterns:
      - '\b(?:wo|wohin|worin) (?:<be>|sind|finde ich|finden wir|(?:habe|hatte|haben|hatten|bewahre|bewahren|lagern) <i>|hast du|hat \w+(?= <the> )|(?:könnte|kann|könnten|können)(?: ich)?|gehör(?:t|en)|komm(?:t|en)|wurden?|ich|wir|sich)(?: (?:jetzt|gerade|nochmal|noch|wieder|zuletzt|nun|gleich|alle))* <thing>'
      - '\b(?:wo|wohin) <thing> (?:\w+ )?(?:<be>|sein|hingekommen|geblieben)\b'
      - '\b(?:in|auf|an) welche[mnr]? \w+ (?:<be>|finde ich|habe ich|haben wir) <x><thing>'
      - '^wo <thing>$'
      - '^(?:ich (?:suche|vermisse)|wir suchen|suche?|finde?) (?:nach )?<x><thing>(?: überall)?$'
  - kind: where_is
    needs: [known|led|pronoun]
    finds: [thing, place]
    unless: *advice
    patterns:
      - '\b(?:wo|wohin)\b|\bwelche[mnrs]? \w*(?:raum|zimmer|schublade|schrank|regal|fach|kiste|karton|box|tasche)\b|\b(?:standort|aufbewahrungsort)\b'
      - '\b(?:suche?|suchen|vermisse|verloren|verlegt|verschwunden|verschollen|verschlampt|verschusselt|unauffindbar|abhanden|gestohlen|geklaut|weggenommen|abgeblieben|fehlt|fehlen)\b'
      - '\bfinden?\b.*\b(?:nicht|nirgends|nirgendwo)\b|\b(?:nicht|nirgends|nirgendwo) (?:mehr )?finden\b|^(?:hilf mir|kannst du)\b.*\bfinden$|\b(?:ist|sind) (?:\S+ ){0,2}weg$'
      - '^(?:hast du|hat jemand|habt ihr|wer hat)\b.*\b(?:gesehen|gefunden|entdeckt|genommen|weggeräumt|versteckt)$|\bwas (?:habe ich|ist) mit\b.*\b(?:gemacht|passiert)$'
      - '^(?:liegt|liegen|steht|stehen|hängt|steckt)\b.* oder <prep> '
      - '^ich (?:brauche|bräuchte) (?=mein|unser|de[nr] |die |das )<name>$'

  - kind: where_is
    needs: [familiar|own|pronoun, place]
    unless: '<state>'
    patterns:
      - '^(?:<be>|habe ich|haben wir) <x><thing> <x>(?:vielleicht )?<place>(?: drin| <placed>| vergessen)?$'
      - '^<thing> <be> <x><place> oder(?: nicht)?$'
      - '\bob <thing> <x><place> <be>$'
  - kind: where_is
    unless: *advice
    patterns: ['^<wonder>wo (?:ist|sind|liegt|liegen) (?=<the> )<open>$']

  - kind: who
    suspicion: true
    patterns: ['\b(?:ich (?:wurde|bin|werde) (?:\w+ )?(?:bestohlen|beklaut)|(?:bestiehlt|beklaut) mich|(?:klaut|stiehlt) (?:mir )?meine sachen|jemand war an meinen sachen)\b']

  - kind: not_stored
    unless: '<asking>|<state>|\b(?:mich|wecker|frage)\b'
    patterns:
      - '\b(?:ich habe|wir haben|habe ich|haben wir)\b.* (?:<prefix>ge(?:legt|stellt|tan|packt|steckt|hängt|räumt)|verstaut|versteckt|verräumt|deponiert)\b'

  - kind: put
    amends: true
    any_place: true
    needs: [place]
    patterns:
      - '^<wrong>(?:nicht (?:\S+ ){1,3}sondern )?(?:(?=es |er |sie )<thing> <be> )?<place>$'
      - '^<wrong>(?=(?:de[nr]|die|das) (?!andere|erste|zweite))<name:place>$'
  - kind: put
    amends: true
    needs: [label]
    patterns: ['^<wrong><name:place>$']

  # These continue the last question, and mean nothing without one.
  - kind: where_is
    needs: [known]
    patterns: ['^was ist mit <thing>$']
  - kind: choice
    other: true
    patterns: ['^(?:nein )?(?:ich meine |was ist mit |wo (?:ist|sind) )?(?:de[mnr]|die|das) (?:andere|nächste)n?$']
  - kind: choice
    mine: true
    patterns: ['^(?:was ist mit |wo (?:ist|sind) )?(?:meins|meine[mnrs]?)$']
  - kind: choice
    patterns: ['^(?:was ist mit |wo (?:ist|sind) )?(?:de[mnr]|die|das) von (?P<whose>\w+)$', '^(?:was ist mit|wo (?:ist|sind)) (?P<whose>\w+[^\Wseu])s$']
  - kind: choice
    index: 0
    patterns: ['^(?:(?:de[mnr]|die|das) )?erste[nrs]?$']
  - kind: choice
    index: 1
    patterns: ['^(?:(?:de[mnr]|die|das) )?zweite[nrs]?$']
  - kind: choice
    index: 2
    patterns: ['^(?:(?:de[mnr]|die|das) )?dritte[nrs]?$']
  - kind: choice
    index: -1
    patterns: ['^(?:(?:de[mnr]|die|das) )?letzte[nrs]?$']
  - kind: choice
    needs: [period]
    patterns: ['^(?:was (?:ist|war)(?: mit)?|wo war (?:er|sie|es|das))?$']
  - kind: not_ours
    fallback: only_things
    patterns: ['^wo (?:ist|sind|liegt) \w+']
  - kind: choice
    needs: [place]
    patterns: ['^(?:nein )?(?:was ist mit )?(?:de[mnr]|die|das) <place>$']
  - kind: choice
    patterns:
      - '^(?:nein )?(?:ich meine |was ist mit )?(?:<the> )?(?P<words>[\w'' -]{1,60}?)$'
    unless: '^(?:was(?! ist mit)|wie|wann|wer|warum|welche\w*)\b'
