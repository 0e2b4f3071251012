# Model-written. ../../en/requests/notes.yaml explains each part.
notes:
  no_statement: |-
    ^(?:waar|wanneer|wat|wie|hoe|waarom|welke?|of|om)\b|^(?:ik|we|je) (?:moet|moeten|ga|gaan|wil|zal)\b|
    \b(?:afspraak|vergadering|morgen|vanavond)\b
  errands: '(?:om|herinner|koop|bel)\b|(?:dat|dit|het)[.!?]*$|\w+ (?:kopen|halen|bellen)[.!]*$'
  lists: '\b(?:op|aan|in) (?:mijn|m''n|onze|de|het) (?:\w*lijst(?:je)?|agenda)\b'
  message: '\b(?:schrijf|laat) een (?:briefje|bericht) (?:voor|aan)\b'
  clause: '\bdat\W*$'
  two_names: '^\S+ .*(?<! in)(?<! op)(?<! van)(?<! bij) (?:de|het|mijn|ik)\b'
  polite: '^<lead_in>(?:kun|kan|kunt|wil|zou) (?:je|u)\b'
  sign_off: '(?:\s*[,.]\s*(?:alsjeblieft|alstublieft|bedankt|dank je(?: wel)?))+[.!?]*$'
  question: |-
    (?:^|(?<=[.;,!])\s+(?:en |maar )?| (?:en|maar) )
    (?:(?:de )?volgende keer,? (?:moet ik |moeten we )?(?=(?:\w+ ){0,4}<find_out>\b)|open vraag(?: is)?[:,]? )
  before_notes: '\b(?:mijn|onze) (?P<about>\w{3,})notities\b'
  before_code: '^(?:de )?(?:sticker )?$'

  shown: '(?:dit|deze)(?: ding| sticker| hier)*'
  spoken_of: '(?:hij|hem|ze|die|dat|het)'
  here: 'hier|(?:in )?deze (?:kamer|ruimte)'
  verbs: |-
    is zijn was waren heeft hebben heb had kan kunnen moet moeten mag mogen wordt worden werd zal gaat gaan
    doet doen gebruikt gebruiken neemt neem slikt slik krijgt krijgen loopt werkt werken lekt klemt piept
    past passen kost kostte opent sluit start stopt draait verloopt vervalt weegt meet duurt hoort staat staan
    ligt liggen zit zitten hangt komt komen maakt wil lust eet drinkt houdt blijft heet bevat alleen altijd nooit
    meestal soms vaak nog ook nu niet geen elke iedere om een maandag dinsdag woensdag donderdag vrijdag
    zaterdag zondag
  times: vandaag gisteren vanavond vanochtend elke iedere dagelijks wekelijks ochtend middag avond week weekend maand jaar keer
  attributes: code wachtwoord pincode nummer serienummer model maat combinatie merk kleur type cijfercode
  components: filter batterij batterijen lampje zekering riem verf band banden olie inkt klep slang handleiding onderhoud instelling garantie druk bandenspanning dosis naam
  attribute_of: '(?:van|voor|op|in)'
  fixtures: |-
    ketel cv cv-ketel boiler verwarming thermostaat radiator airco pomp hoofdkraan meter router modem wifi printer
    wasmachine droger vaatwasser fornuis kookplaat vriezer afzuigkap maaier stofzuiger alarm rookmelder lamp
    ventilator raam kraan douche poort hek kachel machine apparaat
  answer: '^(?P<no>(?:nee|ik bedoel) )*(?:(?:het|dat|die|de notitie) (?:is|gaat) )?(?:over |op |voor |bij )?(?P<about>.+)$'
  answer_nothing: '^(?:niets|nergens over|geen van beide|geen idee|weet ik niet)(?: bijzonders)?$'
  answer_both: '^(?:allebei|beide|allemaal|alle|alles)$'
  answer_fillers: de het mijn onze die in op bij sticker met

  questions: '^(?:weet je (?:nog )?|<can_you>(?:vertellen|zeggen) )?(?:wat|welke?|hoe\w*|wanneer|wie|waarom|waarvoor|om hoe|op welke|mag|moet|waar(?:op|mee|van|aan)|waar (?:eindig|begin)\w*|(?:weet|ken) je (?:nog )?(?:de|het|mijn|onze)|(?:geef|noem|zeg|vertel)(?: me| mij)? (?:de|het|mijn|onze))\b'
  dose_questions: '\b(?:dosis|dosering)\b|^(?:hoeveel|hoe vaak)\b.*\b(?:nemen|innemen|neem|neemt|slik|slikt|slikken)\b'
  light_words: ken noem eindigt begint waarop waarmee vertellen zeggen neem neemt nemen gebruik gebruikt gebruiken soort type maat vaak lang laat kleur merk past passen krijgt heet
  telling_words: boven beneden buiten verplaatst
  endings: '(?<=\w{3})(?:en|t|e|s)$'
  house_state: |-
    \b(?:weer|weerbericht|timers?|\w*lijst|agenda|hoe laat is het|ingesteld|speelt|nu|status|staat er|stond er)\b|
    ^(?!.*\bmoet\b).*\b(?:temperatuur|luchtvochtigheid|helderheid|volume|warm|koud)\b|\b(?:aan|uit|open|dicht|op slot)$
