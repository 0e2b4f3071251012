offer_to_learn:
  - "Puedo aprender cómo es con una foto, o si {own:|lo|la|los|las} muestras a un colgante y dices: {own:|este|esta|estos|estas} es {own}."
  - "Puedo aprender cómo son con una foto, o si {own:|lo|la|los|las} muestras a un colgante y dices: {own:|este|esta|estos|estas} son {own}."
learned_thing: ["De acuerdo, he aprendido cómo es {subject}.", "De acuerdo, he aprendido cómo son {subject}."]
another_side: "Ver otro lado me ayuda. Dale la vuelta y di sí para mostrármelo."
say_when_ready: "Di sí cuando lo tengas."
already_taught: >-
  Eso se ve igual que {other}, así que no he aprendido nada. Si es otra cosa, muéstrame un lado en
  el que se diferencien. Si es la misma, pídeme antes que olvide {other}.
not_the_same: >-
  Eso no se parece a lo que aprendí {subject:de}, así que no he aprendido nada. Si es algo nuevo,
  pídeme antes que olvide {subject}.
teach_by_photo: "Necesito verlo. Dímelo con un colgante, o envíame una foto para aprenderlo."

framing:
  no_object: "No distingo ningún objeto. Sujétalo por el borde, a un antebrazo de distancia del pecho."
  several_objects: "Veo más de una cosa. Muéstrame solo una, o ponla sobre algo liso."
  too_small: "Lo veo demasiado pequeño. Acércalo."
  too_close: "Está demasiado cerca. Aléjalo."
  cut_off_left: "Una parte queda fuera de mi vista. Muévelo a tu derecha."
  cut_off_right: "Una parte queda fuera de mi vista. Muévelo a tu izquierda."
  cut_off_top: "Una parte queda fuera de mi vista. Bájalo."
  cut_off_bottom: "Una parte queda fuera de mi vista. Súbelo."
  too_dark: "No veo nada. Comprueba que nada tapa la lente y enciende una luz."
  blurred: "La imagen está borrosa. No te muevas y mantenlo quieto."
  no_frame: "No llega ninguna imagen del colgante."
photo_framing:
  no_object: "No destaca ningún objeto. Fotografíalo de cerca, sobre una superficie lisa."
  several_objects: "Hay más de una cosa. Fotografía solo una, sobre una superficie lisa."
  too_small: "El objeto sale demasiado pequeño en la foto. Hazla desde más cerca."
  too_close: "El objeto llena la foto. Hazla desde más lejos."
  cut_off_left: &cut_off "Una parte del objeto queda fuera de la foto. Repítela de modo que se vea entero."
  cut_off_right: *cut_off
  cut_off_top: *cut_off
  cut_off_bottom: *cut_off
  too_dark: "La foto está oscura o en blanco. Repítela con más luz."
  blurred: "La foto está borrosa. Repítela sin moverte."
learned_nothing: "No he aprendido nada."
cannot_learn: "El servicio de visión no puede aprender: solo ejecuta su detector."
no_vision_now: "Ahora no puedo ver: el servicio de visión no responde."
look_too_slow: "Mirar tardaba demasiado, así que lo he dejado. Puede que Home Assistant esté ocupado."
looking_through: "Mirando a través de {name}."

learned_place: "De acuerdo, he aprendido cómo se ve todo {where}."
another_way: "Más vistas me ayudan. Mira hacia otro lado y di sí para mostrármelo."
place_already_taught: >-
  Aprendí esta misma vista {other}, así que no he aprendido nada. Muéstrame otra, o pídeme antes
  que olvide ese lugar.

corrected: "De acuerdo, no {subject:|era|eran} {subject}. He retirado lo que vi {where}."
passed_over: "Pasaré por alto lo que se le parezca."
may_recur: "Puede que vuelva a cometer ese error."
confirm_correction: "¿Retiro que vi {subject} {where} {when}?"
nothing_to_correct: "No he visto {subject}, así que no hay nada que retirar."
not_yours: "No sé distinguir {subject} de {subject:|otro|otra|otros|otras}."
uncorrected: "De acuerdo, sí {subject:|era|eran} {subject}."
