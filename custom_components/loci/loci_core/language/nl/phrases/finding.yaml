# LOCI does not know whether a thing lies, stands or hangs, so no phrase has a posture verb.
several: ["{count} {plural}", "{count} sets {name}"]

short_put: "{where}, {since}."
short_put_moved: "{where} {since}, nu {outer}."
short_put_when: "{where}. Dat hoorde ik {when}."
short_lent: "bij {borrower}, uitgeleend {since}."
short_seen: "{where}, {when} gezien."
short_gone_told: "niet meer {where}, {since}."
short_gone_when: ["niet meer op die plek {where} toen ik {when} keek.", "niet meer op die plek {where} toen ik {when} keek."]
short_gone_used: "niets meer over {where}, {since}."
short_gone_back: ["terug van {borrower}, {since}. Ik weet niet waar het is opgeborgen.", "terug van {borrower}, {since}. Ik weet niet waar ze zijn opgeborgen."]
short_named: "{subject}: {answer}"
short_seen_any: "{where} zag ik {when} {subject}."
short_maybe_seen: "Ik twijfel, maar misschien zag ik {subject} {when} {where}."
short_lookalike: &lookalike "{where} zag ik {when} iets wat lijkt op {subject}."
also_at: "Ook {places}."
other_places: ["Er is nog een plek.", "Er zijn nog {count} plekken."]
and_the_rest: ["En nog één.", "En nog {count}."]
no_more: "Meer weet ik niet."

seen: ["{subject} is voor het laatst gezien {where}.", "{subject} zijn voor het laatst gezien {where}."]
maybe_seen: "Ik twijfel, maar misschien zag ik {subject} {where}."
lookalike: "Ik zag {where} iets wat lijkt op {subject}."
put: ["{subject} is {where} opgeborgen.", "{subject} zijn {where} opgeborgen."]
seen_when: "Dat was {when}."
told_when: "Dat hoorde ik {when}."
from_photo: "Dat komt van een foto."
before_restart: "Dat was voordat ik opnieuw opstartte."
saw_several: "Ik zag daar {several}."
more_places: ["Ik weet ook nog één andere plek.", "Ik weet ook nog {count} andere plekken."]

could_be: "Het kan ook {others} zijn geweest."
in_hand: "misschien in iemands hand"
no_place: "Ik weet niet welke kamer dat was."
also_seen: "Ik zag {subject} {when} ook {where}."
also_maybe_seen: "Misschien zag ik {subject} {when} ook {where}."
also_lookalike: "Ik zag {when} ook {where} iets wat lijkt op {subject}."
also_put: ["Mij is {when} ook verteld dat {subject} {where} was.", "Mij is {when} ook verteld dat {subject} {where} waren."]
somewhere: "in een kamer die ik niet herkende"

out_of_date: ["Ik weet niet meer waar {subject} is. De laatste plek die ik ken, is verouderd.", "Ik weet niet meer waar {subject} zijn. De laatste plek die ik ken, is verouderd."]
never_seen: "Ik heb {subject} niet gezien."
unknown_thing:
  - "Ik kan {subject} niet herkennen, en mij is niet verteld waar {subject:|die|dat|die} is."
  - "Ik kan {subject} niet herkennen, en mij is niet verteld waar die zijn."
ambiguous: "Ik ken er meer dan één: {names}. Welke bedoel je?"
ambiguous_too: "Ik ken ook deze: {names}. Welke bedoel je?"
which_variety: ["Ik weet niet of dat {subject} was.", "Ik weet niet of dat {subject} waren."]
taken_as: "Ik verstond {heard}, en ik denk dat je {meant} bedoelt."
no_people: "Ik onthoud geen mensen."
not_by_name: "Onder die naam weet ik niets van {subject}."
what_lost: "Wat zoek je?"
not_understood: "Dat heb ik niet begrepen. Vraag bijvoorbeeld: waar is mijn kopje?"
not_heard: "Ik heb geen vraag gehoord."
list_and: "{first} en {last}"
list_or: "{first} of {last}"

then_seen: "Ik zag {subject} {when} {where}."
then_maybe_seen: "Misschien zag ik {subject} {when} {where}."
then_lookalike: *lookalike
then_put: ["{subject} was {where}, hoorde ik {when}.", "{subject} waren {where}, hoorde ik {when}."]
first_seen: "Ik zag {subject} {when} voor het eerst {where}."
gaps: ["Ik weet niet of het daar al die tijd is gebleven.", "Ik weet niet of ze daar al die tijd zijn gebleven."]
nothing_there: "Ik weet niets van {subject} {where}."
nothing_there_then: "Ik weet niets van {subject} {where} {period}."
looked_and_absent: "Ik heb {period} {where} gekeken, en zag {subject} daar niet."
did_not_look: "Ik heb {period} niet {where} gekeken."
not_seen_then: "Ik heb {subject} {period} niet gezien."

contents_told: "{where}: {things}."
contents_told_during: "{where}, {period}: {things}."
contents_seen: "{where} zag ik {when} {things}."
contents_seen_during: "{where} zag ik {period} {things}."
contents_seen_before: "Daarvoor zag ik {where} {things}."
contents_maybe: "Misschien zag ik {where} {things}, voor het laatst {when}."
there: daar
contents_seen_too: "Ik zag daar {when} {things}."
and_more: "nog {count}"
nothing_known: "Ik weet van niets {where}."
nothing_known_then: "Ik weet van niets {where} {period}."
looked_at_nothing: "Ik heb {period} {where} gekeken, maar weet niet meer wat ik zag."
name_a_place: "Ik weet niet welke kamer dit is. Noem de kamer bij naam."

before_seen: "Daarvoor zag ik {subject} {when} {where}."
before_maybe_seen: "Misschien zag ik {subject} {when} {where}."
before_lookalike: *lookalike
before_put: ["Daarvoor was {subject} {where}, is me {when} verteld.", "Daarvoor waren {subject} {where}, is me {when} verteld."]
usually: "De vaste plek is {where}."
nowhere_else: "Ik weet geen andere plek voor {subject}."
only_then: ["Ik weet alleen waar het was, en niet of het er nog is.", "Ik weet alleen waar ze waren, en niet of ze er nog zijn."]
no_other: "Een andere plek weet ik niet."
which_thing: "Welk voorwerp bedoel je? Noem het bij naam."

ahead:
  seen: "Ik zie {things}."
  at: "{subject:*} {way}"
  maybe: "mogelijk {subject:*}"
  across: ["links voor je", "recht voor je", "rechts voor je"]
  low: "{way}, laag"
  high: "{way}, hoog"
  next: "; "
  none: "Ik kan niets onderscheiden wat ik ken."
  text: "Er staat tekst. Wil je die horen, zeg dan: lees dit voor."
  absent: "Ik kan {subject} van hieruit niet onderscheiden."
  unknown: "Ik weet niet hoe {subject} {subject:|eruitziet|eruitzien}."
  private: "Ik ben zo ingesteld dat ik in deze kamer niet naar spullen zoek."
  maybe_private: "Mijn kamersensor kan een privékamer niet uitsluiten, dus ik zoek niet naar spullen."

away: buitenshuis
in_zone: "bij {zone}"
way: "ongeveer {distance} ten {direction}"
of_home: "{way} van huis"
of_you: "Dat is {way} van jou."
close_to_you: "Dat is vlak bij waar je nu bent."
compass: [noorden, noordoosten, oosten, zuidoosten, zuiden, zuidwesten, westen, noordwesten]
far:
  metres: ["{number} meter", "{number} meter"]
  km: ["{number} kilometer", "{number} kilometer"]
  feet: ["{number} voet", "{number} voet"]
  miles: ["{number} mijl", "{number} mijl"]

surface: "{name:op definite}"
side:
  left: "links van {landmark}"
  right: "rechts van {landmark}"
  near: "bij {landmark}"
in_view:
  - [linksboven in beeld, boven in beeld, rechtsboven in beeld]
  - [links in beeld, midden in beeld, rechts in beeld]
  - [linksonder in beeld, onder in beeld, rechtsonder in beeld]

none_of_yours: ["Ik ken er geen die van jou is.", "Ik ken er geen die van jou zijn."]
known_at: ["{subject} vind je {where}, is me verteld.", "{subject} vind je {where}, is me verteld."]
box_gone: ["Maar {subject} was {when} niet meer {where}.", "Maar {subject} waren {when} niet meer {where}."]
of_a_kind: "Ik ken er {count}: {things}."
of_a_kind_too: "Ook {things}."
thing_at: "{subject:*} {where}"
none_of_a_kind: "Ik ken {name:negative}."
none_of_a_kind_at: "Ik ken {name:negative} {where}."
exactly: "{count}"
at_least: "minstens {count}"
count: "{count} {name:*}"
count_of: "{count} van {subject}"
count_there: ["Er was er {count}.", "Er waren er {count}."]
stock: "Je hebt {things}, {where}."
stock_since: "Je hebt {things}, {where}, {since}."
stock_kinds: "Je hebt {things}."
stock_split: "Je hebt {things}: {places}."
stock_at: "{count} {where}"
stock_uncounted: wat
more_stock: ["meer op één andere plek", "meer op {count} andere plekken"]
stock_back: ["Er is er nog één terug van uitlenen.", "Er zijn er nog {count} terug van uitlenen."]
stock_yes: "Ja."
stock_none: "Er {name:|is|zijn} {name:negative} meer, is me {when} verteld."
stock_unknown: "Mij is niet verteld hoeveel."
gone_used: "Mij is {when} verteld dat er niets meer over was."
with_borrower: "bij {borrower}"
lent: ["{subject} is uitgeleend aan {borrower}.", "{subject} zijn uitgeleend aan {borrower}."]
gone_back: ["Mij is {when} verteld dat het terug is, maar niet waar het is opgeborgen.", "Mij is {when} verteld dat ze terug zijn, maar niet waar ze zijn opgeborgen."]
loan: "{subject}: {when} uitgeleend aan {borrower}."
loans_with: "Bij {borrower}: {things}."
no_loans: "Voor zover ik weet, is er niets uitgeleend."
