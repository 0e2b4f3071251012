several: ["{count} {plural}", "{count}-mal {name}"]

short_put: "{where}, {since}."
short_put_moved: "{where} {since}, jetzt {outer}."
short_put_when: "{where}. Das wurde mir {when} gesagt."
short_lent: "{borrower:bei}, verliehen {since}."
short_seen: "{where}, {when} gesehen."
short_gone_told: "nicht mehr {where}, {since}."
short_gone_when: "nicht mehr am Platz {where}, als ich {when} nachsah."
short_gone_used: "{where} ist nichts mehr übrig, {since}."
short_gone_back: "zurück {borrower:von}, {since}. Den Platz kenne ich nicht."
short_named: "{subject}: {answer}"
short_seen_any: "{where} habe ich {when} {subject:acc} gesehen."
short_maybe_seen: "Ich bin unsicher: Vielleicht habe ich {subject:acc} {when} {where} gesehen."
short_lookalike: "Ich sah {when} {where} etwas, das aussieht wie {subject}."
also_at: "Außerdem {places}."
other_places: ["Es gibt noch einen Ort.", "Es gibt noch {count} Orte."]
and_the_rest: ["Und noch eins.", "Und {count} weitere."]
no_more: "Mehr weiß ich nicht."

seen: "{subject} {subject:|wurde|wurden} zuletzt {where} gesehen."
maybe_seen: "Ich bin unsicher: Vielleicht habe ich {subject:acc} {where} gesehen."
lookalike: "Ich habe {where} etwas gesehen, das aussieht wie {subject}."
put: "{subject} {subject:|wurde|wurden} {where} abgelegt."
seen_when: "Das war {when}."
told_when: "Das wurde mir {when} gesagt."
from_photo: "Das stammt von einem Foto."
before_restart: "Das war vor meinem Neustart."
saw_several: "Ich habe dort {several} gesehen."
more_places: ["Ich kenne noch einen weiteren Ort.", "Ich kenne noch {count} weitere Orte."]

could_be: "Es kann auch etwas anderes gewesen sein: {others}."
in_hand: "vielleicht in einer Hand"
no_place: "Ich weiß nicht, welcher Raum das war."
also_seen: "Ich habe {subject:acc} {when} auch {where} gesehen."
also_maybe_seen: "Vielleicht habe ich {subject:acc} {when} auch {where} gesehen."
also_lookalike: "Ich habe {when} auch {where} etwas gesehen, das aussieht wie {subject}."
also_put: "Außerdem wurde mir {when} gesagt, dass {subject} {where} {subject:|ist|sind}."
somewhere: "in einem mir unbekannten Raum"

out_of_date: "Ich weiß nicht mehr, wo {subject} {subject:|ist|sind}. Der letzte Ort, den ich kenne, ist veraltet."
never_seen: "Ich habe {subject:acc} nicht gesehen."
unknown_thing: "Ich kann {subject:acc} nicht erkennen, und niemand hat mir gesagt, wo {subject:|er ist|sie ist|es ist|sie sind}."
ambiguous: "Ich kenne mehrere: {names}. Was davon meinst du?"
ambiguous_too: "Ich kenne auch diese: {names}. Was davon meinst du?"
which_variety: "Ich kann nicht sagen, ob das {subject} {subject:|war|waren}."
taken_as: "Ich habe {heard} verstanden und nehme an, du meinst {meant:acc}."
no_people: "Personen merke ich mir nicht."
not_by_name: "Unter diesem Namen weiß ich nichts {subject:über acc}."
what_lost: "Was suchst du?"
not_understood: "Das habe ich nicht verstanden. Du kannst zum Beispiel fragen: Wo ist meine Tasse?"
not_heard: "Ich habe keine Frage gehört."
list_and: "{first} und {last}"
list_or: "{first} oder {last}"

then_seen: "Ich habe {subject:acc} {when} {where} gesehen."
then_maybe_seen: &maybe "Vielleicht habe ich {subject:acc} {when} {where} gesehen."
then_lookalike: &lookalike "Ich habe {when} {where} etwas gesehen, das aussieht wie {subject}."
then_put: "{subject} {subject:|war|waren} {where}, wurde mir {when} gesagt."
first_seen: "Ich habe {subject:acc} {when} zum ersten Mal {where} gesehen."
gaps: "Ich kann nicht sagen, ob {subject:|er|sie|es|sie} die ganze Zeit dort {subject:|war|waren}."
nothing_there: "Ich weiß nichts davon, dass {subject} {where} {subject:|war|waren}."
nothing_there_then: "Ich weiß nichts davon, dass {subject} {period} {where} {subject:|war|waren}."
looked_and_absent: "Ich habe {period} {where} nachgesehen und {subject:acc} dort nicht gesehen."
did_not_look: "Ich habe {period} nicht {where} nachgesehen."
not_seen_then: "Ich habe {subject:acc} {period} nicht gesehen."

contents_told: "{where}: {things}."
contents_told_during: "{where}, {period}: {things}."
contents_seen: "{where} habe ich {when} {things:acc} gesehen."
contents_seen_during: "{where} habe ich {period} {things:acc} gesehen."
contents_seen_before: "Davor habe ich {where} {things:acc} gesehen."
contents_maybe: "Vielleicht habe ich {where} {things:acc} gesehen, zuletzt {when}."
there: dort
contents_seen_too: "Ich habe dort {when} {things:acc} gesehen."
and_more: "{count} weitere"
nothing_known: "Ich weiß von nichts {where}."
nothing_known_then: "Ich weiß von nichts, was {period} {where} war."
looked_at_nothing: "Ich habe {period} {where} nachgesehen und weiß nicht mehr, was ich gesehen habe."
name_a_place: "Ich weiß nicht, welcher Raum das ist. Nenne mir den Namen des Raums."

before_seen: "Davor habe ich {subject:acc} {when} {where} gesehen."
before_maybe_seen: *maybe
before_lookalike: *lookalike
before_put: "Davor {subject:|war|waren} {subject} {where}, wurde mir {when} gesagt."
usually: "Der übliche Platz ist {where}."
nowhere_else: "Ich kenne keinen anderen Ort {subject:für acc}."
only_then: "Ich weiß nur, wo {subject:|er war|sie war|es war|sie waren}, und kann nicht sagen, ob das noch stimmt."
no_other: "Einen anderen Ort kann ich dir nicht nennen."
which_thing: "Welchen Gegenstand meinst du? Frag mich mit seinem Namen danach."

ahead:
  seen: "Ich sehe: {things}."
  at: "{subject:*} {way}"
  maybe: "vielleicht {subject:*}"
  across: ["links vor dir", "direkt vor dir", "rechts vor dir"]
  low: "{way}, weit unten"
  high: "{way}, weit oben"
  next: "; "
  none: "Ich kann nichts ausmachen, was ich kenne."
  text: "Da ist Schrift. Um sie zu hören, sag: Lies das vor."
  absent: "Ich kann {subject:acc} von hier aus nicht ausmachen."
  unknown: "Ich kenne {subject:acc} nicht vom Sehen."
  private: "Ich bin so eingestellt, dass ich in diesem Raum nichts suche."
  maybe_private: "Mein Raumsensor kann einen privaten Raum nicht ausschließen, deshalb suche ich nichts."

away: außer Haus
in_zone: "am Ort {zone}"
way: "etwa {distance} {direction}"
of_home: "{way} von zu Hause"
of_you: "Das ist {way} von dir."
close_to_you: "Das ist ganz in deiner Nähe."
compass: [nördlich, nordöstlich, östlich, südöstlich, südlich, südwestlich, westlich, nordwestlich]
far:
  metres: ["{number} Meter", "{number} Meter"]
  km: ["{number} Kilometer", "{number} Kilometer"]
  feet: ["{number} Fuß", "{number} Fuß"]
  miles: ["{number} Meile", "{number} Meilen"]

surface: "{name:auf definite}"
side:
  left: "links {landmark:von}"
  right: "rechts {landmark:von}"
  near: "nahe {landmark:bei}"
in_view:
  - [oben links im Bild, oben im Bild, oben rechts im Bild]
  - [links im Bild, in der Bildmitte, rechts im Bild]
  - [unten links im Bild, unten im Bild, unten rechts im Bild]

none_of_yours: "Von deinen weiß ich nichts."
known_at: "{subject} {subject:|ist|sind} {where}, wurde mir gesagt."
box_gone: "Aber {subject} {subject:|war|waren} {when} nicht mehr {where}."
of_a_kind: "Ich kenne {count}: {things}."
of_a_kind_too: "Außerdem {things}."
thing_at: "{subject:*} {where}"
none_of_a_kind: "Ich kenne {name:negative acc}."
none_of_a_kind_at: "Ich kenne {name:negative acc} {where}."
exactly: "{count}"
at_least: "mindestens {count}"
count: "{count} {name:*}"
count_of: "{count} {subject:von}"
count_there: ["Es war {count} Stück.", "Es waren {count} Stück."]
stock: "Du hast {things:acc}, {where}."
stock_since: "Du hast {things:acc}, {where}, {since}."
stock_kinds: "Du hast {things:acc}."
stock_split: "Du hast {things:acc}: {places}."
stock_at: "{count} {where}"
stock_uncounted: einige
more_stock: ["weitere an einem anderen Ort", "weitere an {count} anderen Orten"]
stock_back: ["Ein weiteres Stück war verliehen und ist zurück.", "{count} weitere waren verliehen und sind zurück."]
stock_yes: "Ja."
stock_none: "Es {name:|ist|sind} {name:negative} mehr da, wurde mir {when} gesagt."
stock_unknown: "Die Menge wurde mir nicht gesagt."
gone_used: "Mir wurde {when} gesagt, dass nichts mehr übrig ist."
with_borrower: "{borrower:bei}"
lent: "{subject} {subject:|wurde|wurden} {borrower:dat} geliehen."
gone_back: "Mir wurde {when} gesagt, dass {subject:|er|sie|es|sie} zurück {subject:|ist|sind}, aber nicht, an welchem Platz."
loan: "{subject}: {borrower:bei}, {when} verliehen."
loans_with: "{borrower:bei cap}: {things}."
no_loans: "Ich weiß von nichts, was verliehen ist."
