# Model-written. en/requests/notes.yaml explains each part.
notes:
  no_statement: |-
    ^(?:où|quand|qui|quel\w*|comment|pourquoi|si)\b|^(?:je (?:dois|vais)|on (?:doit|va))\b|\b(?:rendez-vous|r[ée]union|demain|ce soir)\b
  errands: '(?:de \w+(?:er|ir|re)\b|d[''’]\w+er\b|acheter|appeler)|(?:ça|cela|le)[ .!?]*$'
  lists: '\b(?:à|sur|dans) (?:ma|mon|la|le|notre) (?:liste|calendrier|agenda)\b'
  message: '\b(?:laisse[rz]?|[ée]cris|[ée]crivez) (?:une note|un mot) (?:à|pour)\b'
  clause: '\bqu(?:e|[''’])\W*$'
  two_names: '^\S+ .*(?<! de)(?<! dans)(?<! sur)(?<! à)(?<! sous) (?:le|la|les|l''|il|elle|je|ça)(?![^ ])'
  polite: '^<lead_in>(?:peux-tu|pouvez-vous|pourrais-tu|pourriez-vous)\b|^(?:est-ce que )?(?:tu peux|vous pouvez)\b'
  sign_off: '(?:\s*[,.]\s*(?:s[''’]il (?:te|vous) pla[îi]t|merci|stp|svp))+[ .!?]*$'
  question: |-
    (?:^|(?<=[.;,!])\s+(?:et |mais )?| (?:et|mais) )
    (?:la prochaine fois,? (?:il faudra |il faut |penser à |pense à )?(?=<find_out>\b)|question (?:ouverte|en suspens) ?[:,]? )
  before_code: '^(?:l[''’])?(?:autocollant )?$'

  shown: 'ça|ce|cet|cette|ces|cet (?:objet|autocollant|appareil)|ce truc'
  spoken_of: 'elle|ils|elles|lui|ce sujet'
  here: 'ici|(?:dans )?cette pi[èe]ce'
  verbs: |-
    est sont était étaient a ont ai avait fait font faut doit doivent dois peut peuvent prend prends prennent suis
    habite préfère boit part arrive vaut met mets change déteste adore supporte coule sonne
    utilise utilisent marche fonctionne fonctionnent fuit fuient coince grince ouvre ferme démarre se
    expire coûte pèse mesure dure tient appelle chausse contient accepte demande nécessite passent va vont aime
    mange vient date consomme sera saute goutte chauffe pas jamais toujours souvent parfois
  times: aujourd'hui hier chaque matin soir après-midi semaine week-end mois année fois
  attributes: code passe mot numéro série référence modèle taille combinaison marque couleur
  components: |-
    filtre pile piles ampoule ampoules fusible courroie lame peinture pneu pneus huile cartouche encre
    vanne joint notice entretien révision réglage garantie pression dose type nom
  attribute_of: "(?:de|pour|sur)"
  fixtures: |-
    chaudière chauffage chauffe-eau thermostat radiateur climatisation clim pompe compteur disjoncteur
    box routeur wifi imprimante machine lave-linge sèche-linge lave-vaisselle laveuse sécheuse
    congélateur hotte adoucisseur tondeuse aspirateur alarme détecteur lampe ventilateur volet fenêtre
    robinet douche portail poêle fournaise
  answer: '^(?P<no>(?:non|je veux dire) )*(?:ça (?:est|concerne) )?(?:sur |pour |à propos de |au sujet de )?(?P<about>.+)$'
  answer_nothing: '^(?:rien|aucune?|je sais pas)(?: de sp[ée]cial| en particulier| des deux)?$'
  answer_both: '^(?:les deux|tous|toutes)(?: les deux)?$'
  answer_fillers: le la les l mon ma mes celui celle de du dans sur autocollant avec

  questions: '^(?:(?:à|de|dans|pour|avec|en|tous les) )?(?:quoi|quel(?:le)?s?|comment|combien|quand|qui|pourquoi|est-ce)\b|.* (?:quoi|quand|comment|est qui|combien|quel(?:le)?s?)\b|^(?:rappelle|redis|donne|dis)z? moi (?:les?|la|l''|mon|ma)(?![^ ])'
  dose_questions: '\b(?:dose|dosage|posologie)\b|\bcombien\b.*\bpren\w+'
  light_words: |-
    prend prends prendre utilise utiliser faut sorte type taille genre couleur marque besoin fois temps
    rappelle rappelez redis donne donnez connais souviens dis deja numero jour nom appelle appellent mesure mesurent dimension dimensions longueur largeur hauteur heure date déjà prénom
  telling_words: changé déplacé gauche droite haut bas dehors
  endings: '(?<=\w{3})(?:ees?|es?|er|ez|ent|s)$'
  house_state: |-
    \b(?:dit|[ée]crit|marqu[ée]|m[ée]t[ée]o|temps fait|minuteurs?|listes?|rappels?|calendrier|quelle heure (?:il )?est|r[ée]gl[ée]e?|maintenant|[ée]tat)\b|
    ^(?!.*\b(?:faut|doit)\b).*\b(?:temp[ée]rature|humidit[ée]|niveau|luminosit[ée]|volume|chaud|froid)\b|\b(?:allumé|[ée]teint|ouvert|fermé|verrouillé)e?s?\b
