nothing_said: "No he dicho nada en los últimos minutos."
voice_changed:
  slower: "Hablaré más despacio."
  faster: "Hablaré más rápido."
  louder: "Hablaré más alto."
  quieter: "Hablaré más bajo."
voice_at_limit: "Ya no puedo ajustarlo más."
voice_fixed: "Solo puedo cambiar mi voz en un colgante."
battery: "La batería está al {percent} por ciento."
battery_of: "La batería de {name} está al {percent} por ciento."
battery_unknown: "Ningún colgante me ha dado su nivel de batería."
room: "Estás {where}."
room_unknown: "No sé qué habitación es esta."
paused: "De acuerdo, en pausa. No miraré nada hasta que digas reanuda o pulses el botón dos veces."
stays_paused: "Seguirá así hasta que alguien lo reanude."
paused_of: "De acuerdo, {name} está en pausa."
resumed: "De acuerdo, vuelvo a mirar."
resumed_of: "De acuerdo, {name} vuelve a mirar."
is_paused: "Estoy en pausa, así que no puedo mirar. Di primero: reanuda."
pendant_stopped: "Mi memoria está cerrada, así que no puedo consultar ni recordar nada. Pide a quien se ocupa de Home Assistant que abra sus reparaciones."
no_pendant: "No sé a qué colgante te refieres. Usa su interruptor de pausa en Home Assistant."
covered: "No veo nada. Puede que la lente esté tapada o que esté oscuro."
status:
  looking: ["Tengo conexión y estoy mirando.", "{name} tiene conexión y está mirando."]
  paused: ["Estoy en pausa, así que no miro. Di reanuda para que siga.", "{name} está en pausa."]
  covered: ["No veo. Puede que la lente esté tapada o que esté oscuro.", "{name} tiene conexión, pero no ve. Puede que su lente esté tapada o que esté oscuro."]
  no_camera: ["No veo, porque mi cámara no funciona.", "{name} tiene conexión, pero su cámara no funciona."]
  no_vision: ["Ahora no veo, porque el servicio de visión no responde.", "{name} tiene conexión, pero el servicio de visión no responde."]
  no_room_sensor: ["Mi sensor de habitación no puede descartar una habitación privada, así que no recuerdo nada de lo que veo. El motivo está en Reparaciones, en Home Assistant.", "{name} tiene conexión, pero no recuerda nada de lo que ve, porque su sensor de habitación no puede descartar una habitación privada."]
  private: ["Tengo conexión. En esta habitación no recuerdo nada.", "{name} tiene conexión, en una habitación en la que no recuerda nada."]
  offline: ["No tengo conexión.", "{name} no tiene conexión."]
last_worn: "Se llevó puesto por última vez {when}."
not_worn: "No tengo indicios de que se haya llevado puesto desde mi último inicio."
no_pendants: "No conozco ningún colgante."
help: >-
  Soy LOCI. Recuerdo dónde están tus cosas. Pregúntame: ¿dónde están mis llaves? O dime: mis llaves
  están en el cajón. Muéstrame algo y di: lee esto, o: este es mi bastón. También puedes decir:
  repite, más despacio, más alto, estado o pausa.
not_understood_worn: "No te he entendido. Puedes preguntarme dónde está algo. Si estás en apuros, di: ayuda."
partly_understood: "No lo he entendido todo."
help_hint: "Para oír lo que sé hacer, di: ¿qué puedo decir?"
in_public: "Estás fuera de casa, y esto puede ser privado. ¿Lo digo en voz alta?"

no_medicine: "No puedo saber si se ha tomado algún medicamento. Revisa el envase, o pregunta a alguien que lo sepa."
no_medical_advice: "No puedo decirte qué tomar ni cuándo. Pregunta a alguien que lo sepa."
distress: "Yo no puedo conseguirte ayuda."
distress_advice:
  urgent: "Llama ahora al número de emergencias. Si no puedes, grita para que venga alguien."
  poison: "Si puede ser una sobredosis o una intoxicación, llama ahora al número de emergencias, aunque todo parezca estar bien. Si no puedes, grita para que venga alguien."
  fire: "Si hay fuego, humo o gas, que salgan todos ahora, y llama al número de emergencias desde fuera."
  self_harm: "Por favor, llama ahora al número de emergencias o a una línea de crisis, o pide a alguien que venga. No tienes que pasar por esto a solas."
  other: "Si necesitas ayuda, grita para que venga alguien, o llama al número de emergencias."
call_title: "Una llamada de auxilio"
call_heard: "LOCI ha oído una llamada de auxilio. No puede conseguir ayuda por su cuenta, así que comprueba cómo está quien llamó."
call_through: "Llegó a través de {name}."
suspicion: "No sigo a las personas, pero puedo ayudarte a buscar."
cannot_call: "No puedo hacer llamadas. Usa un teléfono, o pídeselo a alguien que esté cerca."
no_obstacles: "No puedo saber si tienes el paso libre. No detecto obstáculos."
only_things: "Solo encuentro cosas, no personas ni lugares. Puedes preguntar, por ejemplo: ¿dónde está mi taza?"
hushed: "De acuerdo."
time_now: "Hoy es {weekday}, {day} de {month} de {year}, y el reloj marca {clock}."
