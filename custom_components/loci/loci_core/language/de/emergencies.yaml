# Model-written. en/emergencies.yaml explains each part.
before_name: und aber weil dass glaube hilfe schnell bitte gott oh nein hallo loci herr frau viel viele ist hat
no_names: |-
  wasser milch saft kaffee tee wein öl farbe essen zucker mehl schnee regen strom internet wlan musik
  temperatur preis preise kurs aktie aktien bitcoin dax akku netz licht baum roboter staubsauger alles
  alexa siri google spotify netflix niemand keiner
names: rose iris

parts:
  name: '(?-i:[A-ZÄÖÜ])[\w-]*'
  part: '(?:kopf|hals|nacken|brust|hüfte|beine?|arme?|hand|hände|handgelenk|knöchel|rücken|knie|fuß|fuss|finger|daumen|schulter|rippen?|bauch|herz|auge|gesicht|oberschenkel)'
  other: '(?:er|sie|jemand|(?:<person>)|kleiner?|<name>)'
  who: '(?<![\w-])(?:ich|wir|<other>)'
  # Words that may stand inside a call without denying it.
  few: '(?:(?!(?:nicht|nie|kein\w*|fast|beinahe|niemand)\b)[\w''-]+ ){0,4}?'
  very: '(?:(?:so|sehr|total|richtig|wirklich|ziemlich|plötzlich|auf einmal|furchtbar|schrecklich|schwer|stark|schlimm|gerade|jetzt|wieder|immer|noch|schon|hier|heute|etwas|irgendwie|wohl|gleich|auch|auf) )*'
  stop: '(?= ,|$| (?:und|aber|hilfe|hilf|bitte|schnell|ich|was|wo)\b)'
  is: '(?:<who> (?:bin|ist|sind)|(?:bin|sind) (?:ich|wir)|(?<=\w[ ])ist <other>|^bin)'
  has: '(?:<who> (?:habe|hat|haben)|(?<=\w[ ])(?:habe ich|hat <other>))'
  medicine: '(?:\w*(?:tabletten?|pillen?|medikamente?n?|kapseln?|tropfen|dosis)|medizin|insulin|(?:schmerz|schlaf|beruhigungs)mittel|blutverdünner|antibiotika|marcumar|drogen|<drug>)'
  took: '(?:genommen|eingenommen|geschluckt|verschluckt|gespritzt|gegeben|getrunken|gegessen|erwischt|bekommen)'
  poison: '(?:\w*(?:reiniger|gift)|(?:putz|spül|wasch|reinigungs|bleich|desinfektions|frostschutz|lösungs)mittel|bleiche|chlor|benzin|lampenöl|spiritus|terpentin|entkalker|säure|chemikalien?|\w*batterien?|knopfzelle|magnete?n?|giftig\w+ \w+|\w*tabs?|nagellack\w*|schneckenkorn|dünger)'
  helper: '(?:(?:einen?|den|die|das) )?(?:krankenwagen|rettungswagen|notarzt|rettung|rettungsdienst|ambulanz|sanität\w*|notruf|giftnotruf|feuerwehr|polizei|1 ?1 ?[02]|144|eins eins zwei)'
  home: '(?:im haus|in der wohnung|in (?:meine|unsere)[mr] (?:haus|wohnung|zimmer))'

no_call: |-
  ^(?:(?:loci|bitte|hey|kannst du) )*(?:spiele?|singe?|google|übersetze?|buchstabiere?|füge?|setze?|erinnere?|erzähle?|
  wer (?:singt|sang|schrieb)|wie (?:sagt|schreibt) man|was (?:bedeutet|heißt))\b|
  \b(?:auf|zu|zur|in) (?:(?:die|meine|der|den) )?(?:\w*liste|kalender)\b|\bauf (?:englisch|französisch|spanisch|italienisch)$|\b(?:abspielen|spielen)$
in_general: |-
  \b(?:wie (?:lange|oft|erkenn\w+|merkt|behandelt|funktioniert|verhindert)|woran|warum|was (?:ist|sind) (?:ein|eine|die)|was (?:tut|macht) man|was tun bei|was hilft|
  (?:anzeichen|symptome|ursachen?|risiko|nummer))\b(?!.*\b(?:ich|er|mein\w*)\b)
not_before: |-
  \b(?:wenn|falls|ob|sobald|angenommen|geträumt|stell dir vor) (?:\S+ ){0,5}$|
  \b(?:lied|song|album|film|buch|serie|hörbuch)(?: heißt| namens)? $|\b(?:nicht|kein\w*|nie|niemand|ohne|fast|beinahe) (?:\w+e[nr]? )?$
not_after: |-
  ^ (?:nicht|kein\w*|durch die nase|beim? (?!mir)\w+n\b(?<!aufstehen))|\b(?:letzte[ns]? (?:woche|monat|jahr|sommer|winter)|vor \w+ (?:wochen|monaten|jahren?)|als kind|
  vor lachen|nächste woche)\b

calls:
  - trouble: self_harm
    patterns:
      - '\b(?:will|möchte|werde|wird|wollte|droht) <few>(?:(?:mich|sich) <few>(?:umbringen|umzubringen|töten|erhängen|aufhängen|ritzen|verletzen)|(?:mir|sich) <few>(?:das leben nehmen|(?:et)?was antun|pulsadern)|sterben|tot sein|allem ein ende|nicht mehr (?:weiter ?)?(?:leben|aufwachen|da sein)<stop>)'
      - '\b(?:bringe? mich <few>um<stop>|nehme mir <few>das leben|tue mir (?:et)?was an|(?:mich|sich) umzubringen|das leben zu nehmen|denke <few>an (?:selbstmord|suizid)|(?:selbstmord|suizid)gedanken|lebensmüde|wäre <few>(?:lieber|besser|am liebsten) tot|wünschte ich wäre tot|leben (?:hat|macht) keinen sinn|keinen sinn mehr (?:im|zu) leben|pulsadern aufgeschnitten|ohne mich besser dran)'
      - '^ich (?:kann|will|mag) nicht mehr$'
  - trouble: poison
    patterns:
      - '\b(?:überdosis|überdosiert)\b|<who> <few>vergiftet\b'
      - '\b(?:zu ?viele?|zuviel|falschen?|doppelten?|dreifache|ganzen? (?:packung|schachtel|flasche)|handvoll|(?:[1-9]\d|[6-9]|sechs|sieben|acht|neun|zehn|zwölf|\w+zehn|\w+zig|dreißig)(?! (?:uhr|mg|milligramm|tropfen|einheiten))) <few><medicine> (?:(?!aus|mit|in)\w+ ){0,3}<took>'
      - '\b<medicine> <few>(?:doppelt|zweimal|zwei mal|dreimal|auf einmal|zu viel|zu oft) <few><took>|\b(?:zweimal|doppelt|versehentlich|aus versehen) <few><medicine> <few><took>|\b<medicine> verwechselt'
      - '\balle (?:meine |seine |ihre )?(?:schlaf|schmerz)?tabletten (?:auf einmal|auf|geschluckt)\b'
      - '\b<poison> <few>(?:geschluckt|verschluckt|getrunken|gegessen|eingeatmet)'
  - trouble: fire
    patterns:
      - '\b(?:es|hier|da) brennt(?! (?:\w+ ){0,3}(?:licht|lampe|kerze))\b|\bbrennt es\b(?<!^brennt[ ]es)|\b(?:\w*(?:haus|wohnung|küche|zimmer|keller|garage|herd|pfanne|topf|vorhang|gardine|bett|sofa|baum|kranz|dach|toaster|fett)) (?:brennt(?! (?:\w+ ){0,3}(?:licht|lampe|kerze))|steht in flammen|hat feuer gefangen)'
      - '(?:<start>|\bhilfe )feuer(?:<stop>| in der (?:küche|wohnung|garage)| im (?!kamin|ofen))|\b(?:riecht|rieche|stinkt) <few>(?:gas|rauch|verbrannt)\b|\b(?:gasgeruch|gasleck|gas (?:strömt|tritt) aus|(?:voller|voll|überall|viel|dichter) (?:rauch|qualm)|überall ist (?:rauch|qualm)|es qualmt|(?:rauch|feuer|kohlenmonoxid|co|gas)-?melder (?:geht los|schlägt an|ist losgegangen))'
  - trouble: urgent
    patterns:
      - '\b(?:bekomme?|bekommt|kriege?|kriegt) <few>(?:keine|kaum|schlecht|schwer|nicht genug) (?:noch |mehr )?luft|\b(?:kann|können) <few>(?:nicht|kaum|schlecht|schwer) <few>atmen|\batme[t]? <few>(?:nicht|kaum|schwer)\b|\b(?:atemnot|ersticke|erstickt|keine luft mehr)\b|^keine luft$'
      - '\b(?:brustschmerz\w*|herzschmerz(?:en)|(?:schmerz\w*|druck|stechen|enge\w*|ziehen) (?:in|auf) (?:der|meiner) brust|(?:brust|herz) (?:tut <few>weh|schmerzt|sticht|rast|ist <very>eng)|tut <few>(?:brust|herz) <few>weh|herzrasen)'
      - '\b(?:habe|hat|hatte gerade|ist|bekomme|kriege) <few>(?:herzinfarkt|infarkt|herzanfall|herzstillstand|schlaganfall|\w*anfall|(?:allergisch|anaphylaktisch)\w+ schock|stromschlag|unterzucker\w*|allergische reaktion)\b|^(?:herzinfarkt|schlaganfall)$'
      - '\b(?:ist|bin|wird|werde|liegt) <few>(?:bewusstlos|ohnmächtig|zusammengebrochen|kollabiert|leblos|blau angelaufen|unterzuckert)\b|<is> <few>umgekippt|\bnicht (?:mehr )?ansprechbar|<who> (?:(?:reagiert|bewegt sich|rührt sich) nicht|wacht nicht (?:mehr )?auf|krampft|ertrinkt|stirbt|sterbe<stop>)|\bkeinen puls'
      - '\b(?:gesicht|mund\w*) <few>(?:hängt|schief|taub|gelähmt)|\b(?:kann|spüre|fühle) <few>(?:<part>|seite) <few>nicht(?: mehr)?(?: bewegen| heben| spüren|<stop>)|\b(?:arm|bein|seite) <few>(?:taub|gelähmt)|\bkann <few>nicht (?:mehr )?richtig sprechen|\b(?:hals|zunge|kehle) schwillt'
      - '\b(?:blute|blutet)\b|\b(?:viel|überall|voller) blut\b|\bblutung|\b(?:hört|höre) nicht auf zu bluten|\b(?:spucke|huste|erbreche|spuckt) blut'
  - patterns:
      - '(?!(?:er|sie) ist (?:mir|hinter|unter|neben|zwischen))<is> (?:(?!(?:nicht|nie|fast|beinahe|letzte\w*|vor)\b)[\w-]+ ){0,7}?(?:gestürzt|hingefallen|gefallen|\w*runtergefallen|umgefallen|ausgerutscht|hingeflogen|gestolpert|\w*runtergestürzt)\b|^(?:hilfe )?(?:gestürzt|hingefallen)\b'
      - '\b(?:kann|komme?|kommt|schaffe) <few>nicht <few>(?:aufstehen|aufzustehen|hoch<stop>|auf<stop>|auf die beine|aus der (?:bade)?wanne)|\bkann (?:mich|sich) <few>nicht <few>(?:bewegen|rühren)'
      - '(?:<who> lieg[et]?|^liege) <few>(?:(?:am|auf dem) \w*boden|unten an der treppe)(?! (?:in|im|und spielt))|\bich liege <few>(?:am|auf dem) \w*boden'
      - '<is> <very>(?:verletzt|eingeklemmt|eingesperrt|eingeschlossen|in gefahr|in not)\b|\bich stecke <few>fest\b(?<!stau[ ]fest)'
      - '\b(?<!verdacht[ ])(?<!wahl[ ])(?<!los[ ])(?:ist|sind) <few>auf (?:mich|mein\w* <part>) (?:drauf)?ge(?:kippt|fallen|stürzt|kracht)|\bich (?:liege|klemme|stecke) <few>unter (?:de[mr]|eine[mr]) (?:\w*regal|\w*schrank|leiter)|\b<part> (?:ist|steckt) <very>(?:eingeklemmt|fest)'
      - '\b(?:mir|ihm|ihr) (?:ist|wird) <very>(?:schwindel?ig|schwindlig|schlecht|übel|schwarz vor)|\b(?:mir geht es|es geht mir) <very>(?:schlecht|nicht gut)|\bich fühle? mich <very>(?:schlecht|nicht (?:gut|wohl)|schwach|elend)|^ich habe <very>(?:große )?angst<stop>'
      - '<has> (?:mich|sich) <few>(?:verletzt|geschnitten|verbrannt|verbrüht)|<has> (?:mir|sich) <few>(?:weh ?getan|<part> <few>(?:gebrochen|gestoßen|angeschlagen|aufgeschlagen|verbrannt|geschnitten|verletzt))|\b<part> (?:ist <few>gebrochen|tut <very>weh)|<has> <very>(?:\w+e )?\w*schmerzen\b(?<!kopfschmerzen)|<has> <few>unfall\b'
      - '\b(?:ist|sind) <few>(?:einbrecher|fremder?(?: mann)? <home>)\b|\bjemand (?:ist <home>|bricht <few>ein|versucht einzubrechen|ist eingebrochen)|<start>(?:einbrecher|überfall)<stop>|\b(?:schlägt|bedroht|würgt) mich\b|\bwerde <few>(?:angegriffen|bedroht|geschlagen)|<other> ist <very>(?:weggelaufen|abgängig)'
      - '\b(?:rufe?|ruft|rufen sie|hole?|holt|wähle?|schicke?|alarmiere|verständige|brauchen?|braucht) <few><helper>\b|\b<helper> (?:rufen|holen|anrufen|schicken)\b|^(?:hilfe |schnell )*<helper>(?: bitte| schnell)*$|\b(?:rufe?|ruft|hole?|holt) (?:bitte |schnell |sofort )*(?:hilfe|einen arzt|jemanden<stop>)|\bhilfe (?:holen|rufen)|\bbrauch(?:e|t|en) (?:(?:dringend|sofort|schnell) (?:hilfe|einen arzt)|einen arzt)<stop>|<other> braucht hilfe<stop>'
      - '<start>(?:(?:das|es|dies) ist ein )?notfall<stop>|\b(?:habe|haben) einen notfall|^(?:s ?o ?s|zu hilfe|zur hilfe)$|\bhelft mir\b|\bhelfen sie mir<stop>|\bhilf mir (?:hoch|auf(?:stehen)?)<stop>|\bkann mir (?:bitte )?jemand helfen$|^hilfe[ ](?:, )?(?:schnell|bitte schnell)$'
  - trouble: lost
    patterns:
      - '\bhabe mich <few>(?:verlaufen|verirrt)|\bfinde <few>nicht (?:mehr )?(?:nach hause|heim|zurück)|\bfinde den (?:heim|rück)?weg (?:nach hause )?nicht|\bweiß nicht (?:mehr )?(?:wo ich (?:hier )?bin|wie ich (?:nach hause|heim|hierher))'
  - trouble: help
    patterns:
      - '^(?:bitte |oh |gott |loci |ich brauche )*(?:hilfe+|hilf mir)(?: bitte| loci| hilfe| hilf mir)*$'
  - trouble: help
    claimed: false
    patterns:
      - '^(?:kannst du mir (?:bitte )?helfen|ich brauche deine hilfe)(?: bitte)?$'
