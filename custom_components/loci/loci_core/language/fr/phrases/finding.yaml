# Model-written. The English files explain each phrase and its fields.
several: ["{count} {plural}", "{count} lots {name:de}"]

short_put: "{where}, {since}."
short_put_moved: "{where} {since}, maintenant {outer}."
short_put_when: "{where}. On me l'a dit {when}."
short_lent: "en prêt chez {borrower}, {since}."
short_seen: "{where}, {subject:|vu|vue|vus|vues} {when}."
short_gone_told: "{subject:|il n'est|elle n'est|ils ne sont|elles ne sont} plus {where}, {since}."
short_gone_when: "{subject:|il n'était|elle n'était|ils n'étaient|elles n'étaient} plus {where} quand j'ai regardé {when}."
short_gone_used: "il n'en reste plus {where}, {since}."
short_gone_back: "de retour de chez {borrower}, {since}. Je ne connais pas {subject:|sa|leur} place."
short_named: "{subject} : {answer}"
short_seen_any: "{where}, j'ai vu {subject} {when}."
short_maybe_seen: "Sans certitude, j'ai peut-être vu {subject} {where} {when}."
short_lookalike: &lookalike "J'ai vu quelque chose qui ressemble {subject:à} {where} {when}."
also_at: "Aussi {places}."
other_places: ["Il y a un autre endroit.", "Il y a {count} autres endroits."]
and_the_rest: ["Et un de plus.", "Et {count} de plus."]
no_more: "C'est tout ce que je sais."

seen: "J'ai vu {subject} pour la dernière fois {where}."
maybe_seen: "Sans certitude, j'ai peut-être vu {subject} {where}."
lookalike: "J'ai vu quelque chose qui ressemble {subject:à} {where}."
put: "{subject} {subject:|a été mis|a été mise|ont été mis|ont été mises} {where}."
seen_when: "C'était {when}."
told_when: "On me l'a dit {when}."
from_photo: "Cela vient d'une photo."
before_restart: "C'était avant mon redémarrage."
saw_several: "J'y ai vu {several}."
more_places: ["Je connais aussi un autre endroit.", "Je connais aussi {count} autres endroits."]

could_be: "Cela pouvait aussi être {others}."
in_hand: "peut-être à la main"
no_place: "Je ne sais pas dans quelle pièce c'était."
also_seen: "J'ai aussi vu {subject} {where} {when}."
also_maybe_seen: "J'ai peut-être aussi vu {subject} {where} {when}."
also_lookalike: "J'ai aussi vu quelque chose qui ressemble {subject:à} {where} {when}."
also_put: "On m'a aussi signalé {subject} {where}, {when}."
somewhere: "dans une pièce que je n'ai pas reconnue,"

out_of_date: "Je ne sais plus où {subject:|est|sont} {subject}. Le dernier endroit que je connais n'est plus à jour."
never_seen: "Je n'ai pas vu {subject}."
unknown_thing: "Je ne sais pas reconnaître {subject}, et on ne m'a pas dit où {subject:|il est|elle est|ils sont|elles sont}."
ambiguous: "J'en connais plusieurs : {names}. De quoi s'agit-il ?"
ambiguous_too: "Je connais aussi : {names}. De quoi s'agit-il ?"
which_variety: "Je ne peux pas dire s'il s'agissait {subject:de}."
taken_as: "J'ai entendu {heard}, et je pense que vous voulez dire {meant}."
no_people: "Je ne mémorise pas les personnes."
not_by_name: "Je ne connais pas {subject} sous ce nom."
what_lost: "Que cherchez-vous ?"
not_understood: "Je n'ai pas compris. Vous pouvez demander, par exemple : où est ma tasse ?"
not_heard: "Je n'ai pas entendu de question."
list_and: "{first} et {last}"
list_or: "{first} ou {last}"

then_seen: "J'ai vu {subject} {where} {when}."
then_maybe_seen: "J'ai peut-être vu {subject} {where} {when}."
then_lookalike: *lookalike
then_put: "{subject} {subject:|était|étaient} {where}, m'a-t-on dit {when}."
first_seen: "J'ai vu {subject} {where} pour la première fois {when}."
gaps: "Je ne peux pas dire {subject:|s'il y est resté|si elle y est restée|s'ils y sont restés|si elles y sont restées} tout ce temps."
nothing_there: "Je n'ai aucun souvenir {subject:de} {where}."
nothing_there_then: "Je n'ai aucun souvenir {subject:de} {where} {period}."
looked_and_absent: "J'ai regardé {where} {period}, et je n'y ai pas vu {subject}."
did_not_look: "Je n'ai pas regardé {where} {period}."
not_seen_then: "Je n'ai pas vu {subject} {period}."

contents_told: "{where} : {things}."
contents_told_during: "{where} {period} : {things}."
contents_seen: "{where}, j'ai vu {things} {when}."
contents_seen_during: "{where}, j'ai vu {things} {period}."
contents_seen_before: "Avant cela, j'ai vu {things} {where}."
contents_maybe: "J'ai peut-être vu {things} {where}, la dernière fois {when}."
there: à cet endroit
contents_seen_too: "J'y ai vu {things} {when}."
and_more: "{count} de plus"
nothing_known: "Je ne connais rien {where}."
nothing_known_then: "Je ne connais rien {where} {period}."
looked_at_nothing: "J'ai regardé {where} {period}, et je ne sais plus ce que j'y ai vu."
name_a_place: "Je ne sais pas quelle est cette pièce. Demandez-moi une pièce par son nom."

before_seen: "Avant cela, j'ai vu {subject} {where} {when}."
before_maybe_seen: "J'ai peut-être vu {subject} {where} {when}."
before_lookalike: *lookalike
before_put: "Avant cela, {subject} {subject:|était|étaient} {where}, m'a-t-on dit {when}."
usually: "D'habitude, c'est {where}."
nowhere_else: "Je ne connais pas d'autre endroit pour {subject}."
only_then: "Je sais seulement où c'était, et je ne peux pas dire si c'est toujours là."
no_other: "Je n'ai pas d'autre endroit à vous indiquer."
which_thing: "De quel objet parlez-vous ? Demandez-le-moi par son nom."

ahead:
  seen: "Je vois {things}."
  at: "{subject:*} {way}"
  maybe: "peut-être {subject:*}"
  across: ["devant vous à gauche", "droit devant", "devant vous à droite"]
  low: "{way}, en bas"
  high: "{way}, en hauteur"
  next: " ; "
  none: "Je ne distingue aucun objet que je connais."
  text: "Il y a du texte. Pour l'entendre, dites : lis ça."
  absent: "Je ne distingue pas {subject} d'ici."
  unknown: "Je ne sais pas reconnaître {subject}."
  private: "Je suis réglé pour ne pas chercher d'objets dans cette pièce."
  maybe_private: "Mon capteur de pièce ne peut pas exclure une pièce privée, donc je ne cherche pas d'objets."

away: hors du domicile
in_zone: "dans la zone {zone}"
way: "à environ {distance} {direction}"
of_home: "{way} du domicile"
of_you: "C'est {way} de vous."
close_to_you: "C'est tout près de vous."
compass: [au nord, au nord-est, à l'est, au sud-est, au sud, au sud-ouest, à l'ouest, au nord-ouest]
far:
  metres: ["{number} mètre", "{number} mètres"]
  km: ["{number} kilomètre", "{number} kilomètres"]
  feet: ["{number} pied", "{number} pieds"]
  miles: ["{number} mille", "{number} milles"]

surface: "sur {name:definite}"
side:
  left: "à gauche {landmark:de}"
  right: "à droite {landmark:de}"
  near: "près {landmark:de}"
in_view:
  - [en haut à gauche de l'image, en haut de l'image, en haut à droite de l'image]
  - [à gauche de l'image, au centre de l'image, à droite de l'image]
  - [en bas à gauche de l'image, en bas de l'image, en bas à droite de l'image]

none_of_yours: "Je n'en connais pas qui vous appartienne."
known_at: "{subject} {subject:|est|sont} {where}, m'a-t-on dit."
box_gone: "Mais {subject} {subject:|n'était|n'étaient} plus {where} {when}."
of_a_kind: "J'en connais {count} : {things}."
of_a_kind_too: "Aussi {things}."
thing_at: "{subject:*} {where}"
none_of_a_kind: "Je ne connais pas {name:de}."
none_of_a_kind_at: "Je ne connais pas {name:de} {where}."
exactly: "{count}"
at_least: "au moins {count}"
count: "{count} {name:*}"
count_of: "{count} {subject:de}"
count_there: "Il y en avait {count}."
stock: "Vous avez {things}, {where}."
stock_since: "Vous avez {things}, {where}, {since}."
stock_kinds: "Vous avez {things}."
stock_split: "Vous avez {things} : {places}."
stock_at: "{count} {where}"
stock_uncounted: une quantité inconnue
more_stock: ["d'autres à un autre endroit", "d'autres à {count} autres endroits"]
stock_back: ["Un de plus est revenu d'un prêt.", "{count} de plus sont revenus d'un prêt."]
stock_yes: "Oui."
stock_none: "Il ne reste plus {name:de}, m'a-t-on dit {when}."
stock_unknown: "On ne m'a pas dit combien."
gone_used: "On m'a dit {when} qu'il n'en restait plus."
with_borrower: "chez {borrower}"
lent: "{subject} {subject:|est|sont} en prêt chez {borrower}."
gone_back: "On m'a signalé {subject:|son|leur} retour {when}, mais pas {subject:|sa|leur} place."
loan: "{subject} : en prêt chez {borrower}, {subject:|prêté|prêtée|prêtés|prêtées} {when}."
loans_with: "Chez {borrower} : {things}."
no_loans: "À ma connaissance, rien n'est prêté."
