# Model-written. ../en/recall.yaml explains each part.
digest_title: Week van {monday}

stop_words: >-
  aan al als alsjeblieft ben bij dan dat de deze die dit doe doet door een en er genoteerd haar had heb
  hebben heeft hem het hier hij hoe hoeveel hun iets ik in is je jij jouw kan kun m'n me met mij mijn mn
  moet moeten naar nodig nog notitie notities of om ons onze ook op over te tot u uit van vertel voor
  waar waarom wanneer waren was wat we weet welk welke wie wij wil worden wordt zal ze zeg zei zij zijn zou
also_names: [kan, was]

spelled_out:
  {
    de: "", het: "", alsjeblieft: "", "&": en, "m'n": mijn, "z'n": zijn, wij: we, nul: "0", één: "1",
    twee: "2", drie: "3", vier: "4", vijf: "5", zes: "6", zeven: "7", acht: "8", negen: "9", tien: "10",
    elf: "11", twaalf: "12",
  }
alike:
  - [elke, iedere]
  - [elk, ieder]
  - [ongeveer, circa]
  - [koelkast, frigo]
  - [wachtwoord, paswoord]
  - ["", eigenlijk, ook, momenteel]

topics:
  endings: '(?<=\w{3})(?:en|e|t|s)$'
  changes: >-
    nu voortaan meer gestopt stoppen veranderd gewijzigd vervangen overgestapt correctie fout verkeerd
    plaats eigenlijk verlaagd verhoogd gehalveerd verdubbeld anders opgezegd
  dose_changes: niet nooit geen stop minder lager hoger pauze overslaan hervatten afbouwen
  supplies: bestellen besteld bezorgd kopen gekocht ophalen herhaalrecept apotheek bewaren ligt liggen koelkast kast la tas houdbaar
  replacing: overgestapt plaats vervangt
  renewing: nieuw nieuwe
  fillers: >-
    neem neemt nemen innemen slik slikt gebruik gebruikt krijg krijgt geef geven gaat gaan komt zegt zei
    volgens alleen altijd meestal elke iedere per alle minder na want omdat heel echt vandaag gisteren keer
    soort mag vaak lang volgende laatste oude dokter huisarts apotheker ziekenhuis ml eenheden
  aspects:
    - dosis dosering tablet tabletten pil pillen capsule mg mcg milligram pufje medicijn medicatie
    - code pincode cijfercode combinatie
    - wachtwoord paswoord
    - nummer telefoonnummer
    - maat
    - filter
    - batterij
    - lampje
    - kleur verf
    - druk bandenspanning
    - dag ophaaldag
    - onderhoud
    - olie
    - model type
    - serienummer
    - adres
    - prijs kost
    - afspraak
    - verjaardag
  same:
    - vuilnis afval kliko vuilnisbak
    - wifi wi fi
    - mama moeder
    - papa vader
    - ketel cv
  values:
    size: '\d+(?:x\d+)+'
    code: '[a-z]+\d\w*|(?=.*\d)\w{4,}(?<!mg)(?<!mcg)(?<!ml)'
    hour: 'uur|ochtends?|morgens|middags?|avonds?|nachts?|ontbijt|lunch|avondeten|slapengaan'
    number: '\d.*|nul|één|twee|drie|vier|vijf|zes|zeven|acht|negen|\w*tien|elf|twaalf|\w*(?:twin|der|veer|vijf)tig|honderd|half|halve|\w+maal|dagelijks'
    weekday: '(?:maan|dins|woens|donder|vrij|zater|zon)dag(?:en|s)?|weekend|wekelijks'
    month: 'januari|februari|maart|april|mei|juni|juli|augustus|september|oktober|november|december'
    colour: 'rood|rode|blauwe?|groene?|zwarte?|wit|witte|bruine?|grijs|grijze|roze|geel|gele|paarse?|oranje'
  ignored: '\b(?:(?:per|elke|iedere|om de|deze|volgende) (?:dag|week|maand|jaar)|(?:in|sinds) (?:19|20)\d\d|\w+ (?:zei|zegt))\b'
  links: van voor op
  articles: de het mijn onze ons zijn haar je
  dosing: '\b(?:ik|hij|zij|ze|mama|papa|oma|opa) (?:\w+ ){0,4}(?:neem|neemt|slik|slikt|innemen)\b|\bvoorgeschreven|\bmijn (?:\w+ )?\w*(?:tabletten|pillen|pil|medicijn\w*|medicatie)\b'
