notes:
  kept: "De acuerdo, anotado para {subject}: {text}"
  kept_alone: "De acuerdo, anotado: {text}"
  what_words: "¿Qué anoto?"
  say_it_whole: "No he anotado nada. Dilo todo seguido, por ejemplo: anota que la caldera necesita una revisión."
  left_open: "Queda pendiente: {text}"
  question_added: "De acuerdo, queda pendiente para la próxima vez: {text}"
  what_about: "¿Sobre qué es?"
  about_unknown: "No sé sobre qué es, así que la he guardado suelta."
  sticker_unknown: "Todavía no conozco la pegatina {code}."
  what_is_it_on: "¿En qué está pegada?"
  moved: "De acuerdo, esa nota es sobre {subject}."
  left_alone: "De acuerdo, dejo la nota como está."
  taken_back: "De acuerdo, he retirado esa nota."
  question_taken_back: "De acuerdo, he retirado esa pregunta."
  had_already: "Ya tenía esa nota, así que la conservo."

  several: "Hay más de una opción: {names}."
  several_seen: "Veo más de una cosa que conozco: {names}."
  which: "¿Cuál?"
  name_one: "Pregunta otra vez y di cuál."
  what_thing: "No sé a qué te refieres. ¿Cómo se llama?"
  name_it: "No sé a qué te refieres. Pregunta otra vez, con su nombre."
  in_place: "{subject:*} {where}"
  with_sticker: "{subject:*} con la pegatina {code}"
  one_of: "{subject:*} ({label})"

  none: "No tengo notas sobre {subject}."
  none_at_all: "No tengo notas."
  no_question: "No hay ninguna pregunta pendiente sobre {subject}."
  no_question_at_all: "No hay ninguna pregunta pendiente."
  count: ["Tengo una nota sobre {subject}.", "Tengo {count} notas sobre {subject}, primero la más reciente."]
  count_all: ["Tengo una nota.", "Estas son las notas, primero la más reciente."]
  dated: "Anotado {when}: {text}"
  dated_about: "Anotado {when}, para {subject}: {text}"
  with_date: "{age}, el {date}"
  older_differs: "Una nota anterior dice otra cosa."
  older_may_differ: "Puede que una nota anterior diga otra cosa."
  has_newer: "También hay una nota más reciente sobre {subject}."
  label_differs: "Puede que lo que leí diga otra cosa."
  question_dated: "Quedó pendiente {when}: {text}"
  question_dated_about: "Quedó pendiente {when}, para {subject}: {text}"
  dated_any: "Anotado {when}, sin decir de cuál: {text}"
  question_dated_any: "Quedó pendiente {when}, sin decir de cuál: {text}"
  printed: "Un asistente leyó esto en {subject}: {text}"
  printed_in_part: "Un asistente leyó esto, y más, en {subject}: {text}"
  enough: "De acuerdo."
  unsure: "No es seguro: {text}"
  more: ["Hay una más. ¿Sigo?", "Hay {count} más. ¿Sigo?"]
  more_of_it: "Hay más. ¿Sigo?"
  more_on_card: "Hay más en la tarjeta de LOCI."
  offer: ["Tengo una nota al respecto. ¿Te la leo?", "Tengo notas al respecto. ¿Te las leo?"]

  by: "por {name} {when}"
  by_unknown: "{when}, no sé por quién"
  none_of_yours: "No tengo ninguna nota tuya así."
  other_owner: "Esa nota es sobre {name}, y esta no. Guárdala como una nota aparte."
  owner_words:
    my: [mi, mis, mío, mía, míos, mías, mí]
    # The verb shows the person, as "yo" is seldom said.
    i: [yo, me, tomo, tengo, soy, estoy, uso, llevo, necesito, prefiero, debo, calzo]
    relatives: [mamá, mama, madre, papá, papa, padre, mujer, esposa, marido, esposo, pareja, hijo, hija, hermano,
      hermana, abuela, abuelo, tía, tío, amigo, amiga, vecino, vecina, perro, perra, gato, gata]
    deed: '\b(?:yo|me) (?:he \w+[ai]do|\w+[éí]|puse|hice|creo|parece|dijo|han? dicho)\b'

  confirm_one: "{note} ¿Borro esa nota?"
  confirm_all: "¿Borro las {count} notas sobre {subject}? No se puede deshacer."
  delete_which: "No he borrado nada. Di sobre qué son las notas, por ejemplo: borra mis notas sobre la caldera."
  deleted: ["De acuerdo, he borrado esa nota.", "De acuerdo, he borrado {count} notas."]
  confirm_close: "{note} ¿Cierro esa pregunta?"
  closed: "De acuerdo, esa pregunta queda cerrada."
  forgets_notes: ["También se borraría una nota.", "También se borrarían {count} notas."]
  which_place: "Hay más de una opción: {names}. Indica su lugar, o el código de su pegatina como objeto."

  sticker_is: "La pegatina {code} está en {subject}."
  sticker_free: "La pegatina {code} todavía no está en nada. Puedes decir, por ejemplo: {code} es la caldera."
  sticker_wrong: "He oído {code}, que no es el código de una pegatina. Deletréalo otra vez, por favor."
  sticker_near: "Lo más parecido que conozco es {codes}."
  sticker_named: "De acuerdo, la pegatina {code} está en {subject}."
  sticker_noted: "Lo reconoceré por la pegatina {code}."
  sticker_move: "La pegatina {code} está en {old}. ¿La paso {subject:a}?"
  sticker_same: "Ya conozco {old}. ¿Es ahí donde está la pegatina {code}?"
  sticker_taken_back: "De acuerdo, la pegatina {code} ya no está en {subject}."
  sticker_unseen: "No consigo leer ninguna pegatina. Acércala o deletrea su código."
  sticker_no_camera: "No puedo verla desde aquí. Deletrea su código, por ejemplo: K 9 4 B es la caldera."
  stickers_seen: "Veo más de una pegatina: {codes}. Di a qué código te refieres."
