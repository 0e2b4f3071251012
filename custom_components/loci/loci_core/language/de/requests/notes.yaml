# Model-written. en/requests/notes.yaml explains each part.
notes:
  no_statement: |-
    ^(?:wo|wohin|wann|was|wer|wie|warum|welche\w*|ob)\b|^(?:ich|wir|du) (?:muss|müssen|soll\w*|will|werde\w*|bin)\b|
    \b(?:termin|besprechung|(?<!heute )(?<!jeden )(?<!am )morgen)\b
  errands: '(?:erinnere?|kaufe?|rufe?)\b|(?:das|dies|es)[.!?]*$|\w+ (?:kaufen|anrufen|besorgen)[.!]*$'
  lists: '\b(?:auf|in|zu|zur|im) (?:(?:die|den|der|meine[nr]?|unsere[nr]?) )?(?:[\w-]*liste|einkaufszettel|kalender)\b'
  message: '\b(?:hinterlasse?|schreibe?) eine notiz an\b'
  clause: '\bdass\W*$'
  two_names: '^\S+ .*(?<! in)(?<! auf)(?<! an)(?<! von) (?:der|die|das|mein\w*|es|ich)\b'
  polite: '^<lead_in>(?:kannst|könntest|würdest) du\b'
  sign_off: '(?:\s*[,.]\s*(?:bitte|danke))+[.!?]*$'
  question: |-
    (?:^|(?<=[.;,!])\s+(?:und |aber )?| (?:und|aber) )
    (?:(?:beim |das )?nächste[ns]? mal,? (?=(?:\w+ ){0,4}(?:prüfen|nachsehen|nachschauen|testen|messen|fragen|schauen|klären))|(?:die )?offene frage(?: ist)?[:,]? )
  before_notes: '\b(?:meine|unsere) (?P<about>\w+)-notiz(?:en)?\b'
  before_code: '^(?:de[rn] )?(?:aufkleber |sticker )?$'

  shown: '(?:dies(?:e[mnrs]?)?|d(?:as|em|er) hier)(?: ding| aufkleber| hier)*'
  spoken_of: '(?:es|er|sie|ihn|ihm|das|dazu|darüber)'
  here: 'hier|(?:in )?diese[mrs] (?:raum|zimmer)'
  verbs: |-
    ist sind war waren hat haben hatte habe wird werden wurde wurden kann können muss müssen soll sollen sollte darf
    dürfen braucht brauchen benötigt benötigen nimmt nehmen nehme verwendet nutzt läuft laufen passt passen hält geht
    gehen macht funktioniert tropft leckt klemmt quietscht klappert öffnet schließt startet kostet kommt kommen mag
    wiegt misst gehört enthält lädt steuert heißt lautet bekommt kriegt frisst verträgt gilt endet beträgt liegt steht
    hängt sitzt zeigt blinkt piept schaltet reicht fasst nur nie immer meistens manchmal oft noch auch jetzt nicht
    montags dienstags mittwochs donnerstags freitags samstags sonntags alle gewechselt gewartet entkalkt gereinigt getauscht
  times: heute gestern jeden jede jedes täglich wöchentlich monatlich jährlich morgens abends morgen abend woche monat jahr mal
  attributes: code passwort kennwort pin nummer seriennummer modell größe kombination marke farbe zahlencode
  components: |-
    filter batterie batterien akku birne sicherung riemen reifen öl patrone tinte ventil schlauch dichtung
    anleitung wartung einstellung garantie druck reifendruck dosis typ name
  attribute_of: '(?:für|von|an|zu)$'
  fixtures: |-
    heizung heizkessel kessel therme boiler heizkörper thermostat klimaanlage anlage pumpe haupthahn hahn zähler
    sicherungskasten router modem wlan drucker waschmaschine maschine trockner geschirrspüler spüler herd ofen
    gefrierschrank rasenmäher staubsauger melder lampe licht ventilator rollladen fenster dusche tor tür müll tonne
  answer: '^(?P<no>(?:nein|nee|ich meine) )*(?:(?:es|das|die notiz) (?:ist|war|geht|gehört) )?(?:um |über |für |zu[mr]? |auf )?(?P<about>.+)$'
  answer_nothing: '^(?:um )?(?:nichts|keins|keine[rs]?|egal|(?:ich )?weiß (?:ich )?nicht)(?: bestimmtes| besonderes| von ihnen)?$'
  answer_both: '^(?:beide|beides|alle|alles)$'
  answer_fillers: der die das den dem mein meine meinen unser unsere in im auf an am aufkleber mit

  questions: '^(?:(?:sage? mir|weißt du(?: noch)?|kannst du mir sagen) )?(?:was|welche\w*|wie|wann|wer|warum|womit|wofür|worauf|woran|wovon|wozu|wodurch|wem|wen|wessen|(?:mit|bei|auf|an|in|für|ab|bis|seit|um|von|zu) (?:welche\w*|wann|wie|wem)|braucht|darf|kann|muss|soll)\b'
  dose_questions: '\b(?:dosis|dosierung)\b|^wie (?:viele?|oft)\b.*\b(?:nehme|nimmt|nehmen|einnehmen)\b'
  light_words: |-
    sag sage nimmt nehme nehmen einnehmen braucht brauche benötigt verwendet art sorte typ große grosse viel viele oft lange
    kommt kommen geht gibt gehört farbe marke passt passen lautet heisst letzte mal gross hoch bekommt
  telling_words: kommt kommen geht braucht gehört geändert oben unten hinten draußen gekauft
  endings: '(?<=\w{3})(?:en|et|e|t|s|n)$|^ge(?=\w{4,}t$)'
  house_state: |-
    ^(?:kannst|könntest) du (?!mir sagen)|\b(?:steht|stand|wetter|timer|\w*liste|erinnerung\w*|kalender|spät|uhr ist|eingestellt|spielt|jetzt|gerade|status|zustand)\b|
    ^(?!.*\bsoll\w*\b).*\b(?:temperatur|luftfeuchtigkeit|helligkeit|lautstärke|warm|heiß|kalt)\b|\b(?:ist|sind)\b.* (?:an|aus|offen|zu|geschlossen|abgeschlossen)$
