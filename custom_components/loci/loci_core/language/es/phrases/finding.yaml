several: ["{count} {plural}", "{count} juegos de {name}"]

short_put: "{where}, {since}."
short_put_moved: "{where} {since}, ahora {outer}."
short_put_when: "{where}. Me lo dijeron {when}."
short_lent: "{subject:|lo|la|los|las} tiene {borrower}, en préstamo {since}."
short_seen: "{where}, {subject:|lo|la|los|las} vi {when}."
short_gone_told: "ya no {subject:|está|están} {where}, {since}."
short_gone_when: ["ya no estaba {where} cuando miré {when}.", "ya no estaban {where} cuando miré {when}."]
short_gone_used: "ya no {subject:|queda|quedan} {where}, {since}."
short_gone_back: ["ya no {subject:|lo|la|los|las} tiene {borrower}, {since}. No sé dónde se guardó.", "ya no {subject:|lo|la|los|las} tiene {borrower}, {since}. No sé dónde se guardaron."]
short_named: "{subject}: {answer}"
short_seen_any: "{where}, vi {subject} {when}."
short_maybe_seen: "No es seguro, pero quizá vi {subject} {where} {when}."
short_lookalike: &lookalike "Vi algo que parece {subject} {where} {when}."
also_at: "También {places}."
other_places: ["Hay otro sitio.", "Hay otros {count} sitios."]
and_the_rest: ["Y una cosa más.", "Y {count} más."]
no_more: "Eso es todo lo que sé."

seen: ["Vi {subject} por última vez {where}.", "Vi {subject} por última vez {where}."]
maybe_seen: "No es seguro, pero quizá vi {subject} {where}."
lookalike: "Vi algo que parece {subject} {where}."
put: ["{subject} se dejó {where}.", "{subject} se dejaron {where}."]
seen_when: "Eso fue {when}."
told_when: "Me lo dijeron {when}."
from_photo: "Lo sé por una foto."
before_restart: "Eso fue antes de reiniciarme."
saw_several: "Vi {several} ahí."
more_places: ["Sé también de otro sitio.", "Sé también de otros {count} sitios."]

could_be: "También pudo ser {others}."
in_hand: "quizá en manos de alguien"
no_place: "No sé qué habitación era."
also_seen: "También vi {subject} {where} {when}."
also_maybe_seen: "Quizá también vi {subject} {where} {when}."
also_lookalike: "También vi algo que parece {subject} {where} {when}."
also_put: ["También me dijeron {when} que {subject} estaba {where}.", "También me dijeron {when} que {subject} estaban {where}."]
somewhere: "en una habitación que no supe identificar,"

out_of_date: ["Ya no sé dónde está {subject}. El último sitio que tengo ya no vale.", "Ya no sé dónde están {subject}. El último sitio que tengo ya no vale."]
never_seen: "No he visto {subject}."
unknown_thing:
  - "No sé reconocer {subject}, y nadie me ha dicho dónde está."
  - "No sé reconocer {subject}, y nadie me ha dicho dónde están."
ambiguous: "Hay más de una opción: {names}. ¿Cuál?"
ambiguous_too: "También conozco esto: {names}. ¿Cuál?"
which_variety: ["No puedo saber si era {subject}.", "No puedo saber si eran {subject}."]
taken_as: "He oído {heard}, y creo que quieres decir {meant}."
no_people: "No recuerdo a personas."
not_by_name: "No sé nada {subject:de} con ese nombre."
what_lost: "¿Qué estás buscando?"
not_understood: "No te he entendido. Puedes preguntar, por ejemplo: ¿dónde está mi taza?"
not_heard: "No he oído ninguna pregunta."
list_and: "{first} y {last}"
list_or: "{first} o {last}"

then_seen: "Vi {subject} {where} {when}."
then_maybe_seen: "Quizá vi {subject} {where} {when}."
then_lookalike: *lookalike
then_put: ["{subject} estaba {where}, según me dijeron {when}.", "{subject} estaban {where}, según me dijeron {when}."]
first_seen: "Vi {subject} {where} por primera vez {when}."
gaps: ["No puedo saber si estuvo ahí todo ese tiempo.", "No puedo saber si estuvieron ahí todo ese tiempo."]
nothing_there: "No recuerdo {subject} {where}."
nothing_there_then: "No recuerdo {subject} {where} {period}."
looked_and_absent: "Miré {where} {period}, y no vi ahí {subject}."
did_not_look: "No miré {where} {period}."
not_seen_then: "No vi {subject} {period}."

contents_told: "{where}: {things}."
contents_told_during: "{where} {period}: {things}."
contents_seen: "{where}, vi {things} {when}."
contents_seen_during: "{where}, vi {things} {period}."
contents_seen_before: "Antes vi {things} {where}."
contents_maybe: "Quizá vi {things} {where}, la última vez {when}."
there: ahí
contents_seen_too: "Vi {things} ahí {when}."
and_more: "{count} más"
nothing_known: "No sé de nada que esté {where}."
nothing_known_then: "No sé de nada que estuviera {where} {period}."
looked_at_nothing: "Miré {where} {period}, y ya no sé lo que vi."
name_a_place: "No sé qué habitación es esta. Pregúntame por una habitación con su nombre."

before_seen: "Antes vi {subject} {where} {when}."
before_maybe_seen: "Quizá vi {subject} {where} {when}."
before_lookalike: *lookalike
before_put: ["Antes, {subject} estaba {where}, según me dijeron {when}.", "Antes, {subject} estaban {where}, según me dijeron {when}."]
usually: "Su sitio habitual es {where}."
nowhere_else: "No sé de ningún otro sitio para {subject}."
only_then: ["Solo sé dónde estaba; no puedo saber si sigue ahí.", "Solo sé dónde estaban; no puedo saber si siguen ahí."]
no_other: "No tengo otro sitio que darte."
which_thing: "¿A qué te refieres? Pregúntame con su nombre."

ahead:
  seen: "Veo {things}."
  at: "{subject:*} {way}"
  maybe: "lo que podría ser {subject:*}"
  across: ["delante, a tu izquierda", "justo delante", "delante, a tu derecha"]
  low: "{way}, abajo"
  high: "{way}, arriba"
  next: "; "
  none: "No distingo nada que conozca."
  text: "Hay algo escrito. Para oírlo, di: lee esto."
  absent: "No distingo {subject} desde aquí."
  unknown: "No conozco {subject} de vista."
  private: "Me han configurado para no buscar cosas en esta habitación."
  maybe_private: "Mi sensor de habitación no puede descartar una habitación privada, así que no estoy buscando cosas."

away: fuera de casa
in_zone: "en {zone}"
way: "aproximadamente a {distance} al {direction}"
of_home: "{way} de casa"
of_you: "Eso queda {way} de ti."
close_to_you: "Eso queda cerca de donde estás."
compass: [norte, noreste, este, sureste, sur, suroeste, oeste, noroeste]
far:
  metres: ["{number} metro", "{number} metros"]
  km: ["{number} kilómetro", "{number} kilómetros"]
  feet: ["{number} pie", "{number} pies"]
  miles: ["{number} milla", "{number} millas"]

surface: "sobre {name:definite}"
side:
  left: "a la izquierda {landmark:de}"
  right: "a la derecha {landmark:de}"
  near: "cerca {landmark:de}"
in_view:
  - [arriba a la izquierda de la imagen, arriba en la imagen, arriba a la derecha de la imagen]
  - [a la izquierda de la imagen, en el centro de la imagen, a la derecha de la imagen]
  - [abajo a la izquierda de la imagen, abajo en la imagen, abajo a la derecha de la imagen]

none_of_yours: ["No me consta que tú tengas.", "No me consta que tú tengas."]
known_at: ["{subject} está {where}, según me dijeron.", "{subject} están {where}, según me dijeron."]
box_gone: ["Pero {subject} ya no estaba {where} {when}.", "Pero {subject} ya no estaban {where} {when}."]
of_a_kind: "Sé de {count}: {things}."
of_a_kind_too: "También {things}."
thing_at: "{subject:*} {where}"
none_of_a_kind: "No me consta que haya {name}."
none_of_a_kind_at: "No me consta que haya {name} {where}."
exactly: "{count}"
at_least: "al menos {count}"
count: "{count} {name:*}"
count_of: "{count} {subject:de}"
count_there: ["Había {count}.", "Había {count}."]
stock: "Tienes {things}, {where}."
stock_since: "Tienes {things}, {where}, {since}."
stock_kinds: "Tienes {things}."
stock_split: "Tienes {things}: {places}."
stock_at: "{count} {where}"
stock_uncounted: una cantidad sin contar
more_stock: ["más en otro sitio", "más en otros {count} sitios"]
stock_back: ["Hay 1 más, de vuelta de un préstamo.", "Hay {count} más, de vuelta de un préstamo."]
stock_yes: "Sí."
stock_none: "No {name:|queda|quedan} {name}, según me dijeron {when}."
stock_unknown: "No me han dicho la cantidad."
gone_used: "Me dijeron {when} que ya no quedaba nada."
with_borrower: "con {borrower}"
lent: ["{subject} {subject:|lo|la|los|las} tiene {borrower} en préstamo.", "{subject} {subject:|lo|la|los|las} tiene {borrower} en préstamo."]
gone_back: ["Me dijeron {when} que había vuelto, pero no dónde se guardó.", "Me dijeron {when} que habían vuelto, pero no dónde se guardaron."]
loan: "{subject}: {subject:|prestado|prestada|prestados|prestadas} {when}, {subject:|lo|la|los|las} tiene {borrower}."
loans_with: "{borrower} tiene {things}."
no_loans: "No sé de nada que esté prestado."
