# Model-written. en/recall.yaml explains each part.
digest_title: Woche vom {monday}

stop_words: >-
  aber als am an auch auf aus bei beim bin bitte da das dass dein deine dem den denn der des die dies diese
  dieser du ein eine einem einen einer er es etwas für fürs fur habe haben hast hat hatte ich ihm ihn ihr
  ihre im in ins ist kann lautet mal mein meine meinem meinen meiner mich mir mit noch nochmal notiert notiz
  notizen ob oder sag sein seine sich sie sind so soll über uber um und uns unser unsere viel viele vom von
  wann war waren warum was weiß weißt weiss weisst welche welchen welcher welches wer wie wir wird wo zu zum zur
  a about an and are do does for how is my of on the to what when where which
also_names: []

spelled_out:
  {
    bitte: "", "&": und, ok: okay, OK: okay, hab: habe, "null": "0", eins: "1", zwei: "2", drei: "3",
    vier: "4", fünf: "5", sechs: "6", sieben: "7", acht: "8", neun: "9", zehn: "10", elf: "11",
    zwölf: "12",
  }

alike:
  - [braucht, benötigt]
  - [brauchen, benötigen]
  - [verwendet, benutzt, nutzt]
  - [gewechselt, getauscht, ausgetauscht]
  - [wechseln, tauschen, austauschen]
  - [etwa, ungefähr, circa]
  - [ist, lautet]
  - ["", übrigens, eigentlich, auch, derzeit]

topics:
  endings: '(?<=\w{4})(?:en|er|es|e|n|s)$'
  changes: >-
    jetzt nun inzwischen mehr geändert gewechselt getauscht ersetzt umgestellt korrektur falsch statt
    stattdessen reduziert gesenkt erhöht halbiert verdoppelt abgesetzt abgesagt verschoben anders
  dose_changes: nicht nie kein keine keinen absetzen pausieren pause weglassen weniger wieder aussetzen
  supplies: >-
    bestellen bestellt nachbestellen liefern lieferung kaufen gekauft abholen apotheke aufbewahren lagern
    kühlschrank schrank schublade tasche haltbar
  replacing: statt stattdessen anstelle umgestellt ersetzt
  renewing: neu neue neuer neues neuen
  fillers: >-
    nehme nimmt nehmen genommen einnehmen braucht brauchen benötigt verwendet bekommt geben gibt geht kommt
    macht sagt gesagt nur immer meistens jeden jede jedes pro alle beide nach vor bis seit ab weil sehr heute
    gestern muss müssen darf sollte oft lange nächste letzte alte arzt ärztin hausarzt doktor ml einheiten
  aspects:
    - dosis dosierung tablette tabletten pille kapsel mg milligramm hub medikament
    - code kombination pin zahlencode
    - passwort kennwort
    - nummer telefonnummer handynummer
    - größe grösse
    - filter
    - batterie akku
    - birne glühbirne
    - farbe
    - druck reifendruck bar
    - abholung leerung
    - wartung
    - öl
    - modell
    - seriennummer
    - adresse
    - preis kostet
    - termin
    - geburtstag
  same:
    - müll abfall mülltonne tonne
    - wlan wifi
    - mama mutter mutti
    - papa vater vati
    - heizung therme heizkessel
  values:
    size: '\d+(?:x\d+)+'
    code: '[a-z]+\d\w*|(?=.*\d)\w{4,}(?<!mg)(?<!mcg)(?<!ml)'
    hour: 'uhr|morgens|früh|vormittags|mittags|nachmittags|abends|nachts|frühstück|mittagessen|abendessen'
    number: '\d.*|null|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|\w+zehn|\w+zig|hundert|halbe?|viertel|einmal|zweimal|dreimal|täglich'
    weekday: '(?:montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonnabend|sonntag)s?|wochenende|wöchentlich'
    month: 'januar|jänner|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember'
    colour: '(?:rot|blau|grün|schwarz|weiss|weiß|braun|grau|gelb)(?:e[mnrs]?)?|rosa|lila|orange'
  ignored: '\b(?:(?:am|pro|jeden|jede|diese|nächste) (?:tag|woche|monat|jahr)|seit (?:19|20)\d\d|\w+ (?:sagt|sagte|meint)|laut \w+)\b'
  links: für fürs von vom am zum zur
  articles: der die das den dem mein meine meinen meinem meiner unser unsere sein seine ihr ihre
  dosing: '\b(?:ich|er|sie|mama|papa|oma|opa) (?:\w+ ){0,2}(?:nehme|nimmt)\b|\bnehme ich\b|\beinnehmen|\bverschrieben|\bmeine? \w*(?:tabletten?|pillen?|kapseln|medikamente?)\b'
