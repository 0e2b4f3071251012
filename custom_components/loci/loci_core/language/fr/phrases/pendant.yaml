nothing_said: "Je n'ai rien dit ces dernières minutes."
voice_changed:
  slower: "Je vais parler plus lentement."
  faster: "Je vais parler plus vite."
  louder: "Je vais parler plus fort."
  quieter: "Je vais parler moins fort."
voice_at_limit: "Je ne peux pas aller plus loin."
voice_fixed: "Je ne peux changer ma voix que sur un pendentif."
battery: "La batterie est à {percent} pour cent."
battery_of: "{name} : la batterie est à {percent} pour cent."
battery_unknown: "Je n'ai reçu le niveau de batterie d'aucun pendentif."
room: "Vous êtes {where}."
room_unknown: "Je ne sais pas quelle est cette pièce."
paused: "D'accord, je suis en pause. Je ne regarde plus rien jusqu'à ce que vous disiez reprends, ou appuyiez deux fois sur le bouton."
stays_paused: "Cela dure jusqu'à ce que quelqu'un le relance."
paused_of: "D'accord, {name} est en pause."
resumed: "D'accord, je regarde de nouveau."
resumed_of: "D'accord, {name} regarde de nouveau."
is_paused: "Je suis en pause, donc je ne peux pas regarder. Dites d'abord : reprends."
pendant_stopped: "Ma mémoire est fermée, donc je ne peux rien chercher ni retenir. Demandez à la personne qui s'occupe de Home Assistant d'ouvrir ses réparations."
no_pendant: "Je ne sais pas de quel pendentif vous parlez. Utilisez son interrupteur de pause dans Home Assistant."
covered: "Je ne vois rien. L'objectif est peut-être couvert, ou il fait sombre."
status:
  looking: ["Je suis connecté, et je regarde.", "{name} est connecté, et regarde."]
  paused: ["Je suis en pause, donc je ne regarde pas. Pour me relancer, dites : reprends.", "{name} est en pause."]
  covered: ["Je ne vois rien. L'objectif est peut-être couvert, ou il fait sombre.", "{name} est connecté, mais ne voit rien. Son objectif est peut-être couvert, ou il fait sombre."]
  no_camera: ["Je ne vois rien, car ma caméra ne fonctionne pas.", "{name} est connecté, mais sa caméra ne fonctionne pas."]
  no_vision: ["Je ne vois rien pour l'instant, car le service de vision ne répond pas.", "{name} est connecté, mais le service de vision ne répond pas."]
  no_room_sensor: ["Mon capteur de pièce ne peut pas exclure une pièce privée, donc je ne mémorise rien de ce que je vois. Les réparations de Home Assistant disent pourquoi.", "{name} est connecté, mais ne mémorise rien de ce qu'il voit, car son capteur de pièce ne peut pas exclure une pièce privée."]
  private: ["Je suis connecté. Je ne mémorise rien dans cette pièce.", "{name} est connecté, dans une pièce où il ne mémorise rien."]
  offline: ["Je ne suis pas connecté.", "{name} n'est pas connecté."]
last_worn: "Il a été porté pour la dernière fois {when}."
not_worn: "Rien n'indique qu'il a été porté depuis mon dernier démarrage."
no_pendants: "Je ne connais aucun pendentif."
help: >-
  Je suis LOCI. Je retiens où sont vos affaires. Demandez-moi : où sont mes clés ? Ou dites-moi : mes
  clés sont dans le tiroir. Montrez-moi quelque chose et dites : lis ça, ou : voici ma canne. Vous
  pouvez aussi dire : répète, plus lentement, plus fort, état ou pause.
not_understood_worn: "Je n'ai pas compris. Vous pouvez me demander où est un objet. Si vous êtes en difficulté, dites : au secours."
partly_understood: "Je n'ai pas tout compris."
help_hint: "Pour savoir ce que je sais faire, dites : qu'est-ce que je peux dire ?"
in_public: "Vous êtes hors de chez vous, et c'est peut-être privé. Dois-je le dire à voix haute ?"

no_medicine: "Je ne peux pas savoir si un médicament a été pris. Vérifiez la boîte, ou demandez à quelqu'un qui le sait."
no_medical_advice: "Je ne peux pas vous dire quoi prendre, ni quand. Demandez à quelqu'un qui le sait."
distress: "Je ne peux pas appeler les secours moi-même."
distress_advice:
  urgent: "Appelez tout de suite le numéro d'urgence. Si vous ne pouvez pas, criez pour alerter quelqu'un."
  poison: "Si c'est peut-être une surdose ou une intoxication, appelez tout de suite le numéro d'urgence, même si tout semble aller bien. Si vous ne pouvez pas, criez pour alerter quelqu'un."
  fire: "S'il y a du feu, de la fumée ou du gaz, faites sortir tout le monde maintenant, et appelez le numéro d'urgence depuis l'extérieur."
  self_harm: "Appelez tout de suite le numéro d'urgence ou une ligne d'écoute, ou appelez quelqu'un près de vous. Vous n'avez pas à affronter cela sans aide."
  other: "Si vous avez besoin d'aide, criez pour alerter quelqu'un, ou appelez le numéro d'urgence."
call_title: "Un appel à l'aide"
call_heard: "LOCI a entendu un appel à l'aide. Il ne peut pas appeler les secours lui-même : allez voir la personne."
call_through: "L'appel est passé par {name}."
suspicion: "Je ne surveille pas les personnes, mais je peux vous aider à chercher."
cannot_call: "Je ne peux pas passer d'appels. Utilisez un téléphone, ou demandez à quelqu'un près de vous."
no_obstacles: "Je ne peux pas dire si la voie est libre. Je ne détecte pas les obstacles."
only_things: "Je ne trouve que des objets, pas des personnes ni des lieux. Vous pouvez demander, par exemple : où est ma tasse ?"
hushed: "D'accord."
time_now: "Il est {clock}, le {weekday} {day} {month} {year}."
