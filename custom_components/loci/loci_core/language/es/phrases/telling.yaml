is_at: ["{subject} está {where}", "{subject} están {where}"]
is_not_at: ["{subject} ya no está {where}", "{subject} ya no están {where}"]
not_taken: "No he cambiado nada. Avísame cuando dejes {subject} en algún sitio."
not_taken_privately: "No he cambiado nada, porque ese sitio está en la memoria del hogar. Avísame cuando dejes {subject} en algún sitio."
left_as_it_was: "De acuerdo, lo he retirado."
where_is_there: "No sé a qué sitio te refieres. Di su nombre, por favor."
not_stored: "No lo he guardado. Dime una cosa y su sitio, por ejemplo: he puesto las llaves en el cajón."
put_stored: "De acuerdo, {statement}."
put_stored_alone: "De acuerdo, {statement}. No he guardado el resto. Dime los sitios de uno en uno."
kept_private: "Eso es privado, solo para {space}."
kept_shared: "Todos en casa pueden saberlo."
confirm_hide: "¿Guardo esto en privado: {what}?"
your_last_note: "tu última nota"
known_until_now: "Hasta ahora, otros han podido saberlo."
told_since: "Después me han dicho un sitio más reciente, así que no puedo hacerlo privado. Puedes pedirme que lo olvide."
how_to_hide: "Para que algo sea privado, pídeme que lo olvide. Después dímelo otra vez, empezando por: en privado."
space_closed: "Tu espacio privado está cerrado hasta que un administrador lo arregle en Reparaciones."
no_private_space: "No he guardado nada, porque no sería privado. Para eso necesitas un espacio privado, y tu propio usuario o colgante."
cannot_share: "No he guardado nada, porque todo lo que me dicen aquí es privado."
still_shared: "Todos en casa pueden seguir sabiéndolo, porque no hay un espacio privado donde guardarlo. Puedes pedirme que lo olvide."
confirm_put: "¿Quieres que recuerde que {statement}?"
confirm_name: "¿Quieres decir que {statement}?"
private_place: "Me han configurado para no recordar nada {where}, así que no lo he guardado."
private_view: "Puede que sea una habitación en la que no debo recordar nada, así que no lo he guardado."
too_doubtful: "No sé si te he oído bien, así que no he cambiado nada."
yes_or_no: "Di sí o no, por favor."
left_as_is: "De acuerdo, no he cambiado nada."
nothing_to_confirm: "No estoy esperando un sí ni un no."
confirm_undo: "¿Retiro que {statement}?"
undone: "De acuerdo, retiro que {statement}."
nothing_to_undo: "No hay nada que deshacer."
cannot_unforget: "Lo que he olvidado no se puede recuperar."

scope_thing: "sobre {subject}"
scope_place: de
scope_time: "de lo ocurrido {span}"
scope_own: "a través de ti"
scope_own_speaker: "a través de este altavoz"
scope_own_pendant: "a través de este colgante"
scope_own_worn: "a través de tu colgante"
scope_all: "hasta ahora"
forget_which: "Conozco {names}. Pídeme que olvide una de esas cosas, con su nombre completo."
forget_when: "No sé a qué momento te refieres, así que no he olvidado nada. Di, por ejemplo, ayer."
forgotten_seen: "De acuerdo, he olvidado lo que vi {scope}."
confirm_forget: "¿Olvido todo lo que sé {scope}? No se puede deshacer."
forgotten: "De acuerdo, he olvidado todo lo que sabía {scope}."
still_tracked: "Volveré a recibir datos del rastreador, salvo que se quite en mi página de Home Assistant."
scope_private: "en privado"
household_keeps: "Lo que el hogar conoce con ese nombre se conserva, salvo que lo pidas otra vez."
nothing_to_forget: "No recuerdo nada {scope}."

owner_me: [yo, mí, mío, mía, míos, mías, mio, mia, mios, mias, me, mine]
owner_you: de ti
owner_nobody: de todos
whose: ["¿De quién es {name:definite}: {names}?", "¿De quién son {name:definite}: {names}?"]
name_the_owner: "No sé de quién {name:|es|son} {name:definite}, así que no he cambiado nada. Repítelo diciendo de quién, por ejemplo: {example}."
which_place: "¿A cuál te refieres: {names}?"
name_the_place: "Podría ser {names}. ¿Cuál? Repítelo con su nombre completo."
which_origin: "¿De qué sitio: {names}?"
name_the_origin: "No he cambiado nada, porque no sé de qué sitio salió: {names}. Repítelo con el sitio."
same_container: "¿Te refieres {name:a} que estaba {where}?"
the_same: el mismo
another_one: otro
was_at: ["Antes, {subject} estaba {where}.", "Antes, {subject} estaban {where}."]
more_replaced: ["Otra cosa también ha cambiado de sitio.", "Otras {count} cosas también han cambiado de sitio."]
loop: ["{subject} no puede estar {where}, porque quedaría en su propio interior. No he cambiado nada.", "{subject} no pueden estar {where}, porque quedarían en su propio interior. No he cambiado nada."]
bad_quantity: "Una cantidad es un número entero de 0 a {most}."
shared_count: "No he cambiado nada. Todos en casa pueden saber la cantidad, así que no puedo guardarla en privado."
not_privately: "No he cambiado nada, porque eso está en la memoria del hogar, donde todos podrían saberlo."
kept_apart: "Lo que era privado lo sigue siendo."
no_place_given: "No he cambiado nada. Dime dónde, por ejemplo: hay 5 {name} en el armario."
makes: "Ahora hay {count} ahí."
left_there: ["queda {things} {where}", "quedan {things} {where}"]
none_left_there: "no {name:|queda|quedan} {name} {where}"
knew_of_fewer: "Solo sabía de {count}."
not_counted: "No sé {name:|cuánto|cuánta|cuántos|cuántas} {name} había, así que no he cambiado nada. Puedes decirme {name:|cuánto|cuánta|cuántos|cuántas} hay {where}."
no_longer_counted: "hay menos {name} {where}, y nadie {name:|lo|la|los|las} ha contado"
not_had: "No tengo ningún sitio para {subject}, así que no he cambiado nada."
put_back_where: "No sé dónde es eso, así que no he cambiado nada. Dime dónde has puesto {subject}."
nothing_to_move: "No sé de nada que esté {where}, así que no he cambiado nada."
put_away: ["Avísame cuando {subject:|lo|la|los|las} guardes.", "Avísame cuando {subject:|lo|la|los|las} guardes."]
is_back: ["{borrower} ha devuelto {subject}", "{borrower} ha devuelto {subject}"]
not_lent: ["No sabía que {subject} estaba en préstamo, así que no he cambiado nada.", "No sabía que {subject} estaban en préstamo, así que no he cambiado nada."]

answered_as:
  {
    mio: ti, mia: ti, mios: ti, mias: ti, mi: ti, yo: ti, nuestro: todos, nuestra: todos,
    nuestros: todos, nuestras: todos, nadie: todos, compartido: todos, compartida: todos, misma: mismo,
    otra: otro, distinto: otro, distinta: otro, diferente: otro,
  }
still_holds: "Sigo sabiendo lo que hay dentro: {things}."
scope_contents: "y lo que hay dentro ({things})"
