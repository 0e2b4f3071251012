notes:
  kept: "D'accord, c'est noté pour {subject} : {text}"
  kept_alone: "D'accord, c'est noté : {text}"
  what_words: "Que dois-je noter ?"
  say_it_whole: "Je n'ai rien noté. Dites-le en une fois, par exemple : note que la chaudière doit être révisée."
  left_open: "Question en suspens : {text}"
  question_added: "D'accord, en suspens pour la prochaine fois : {text}"
  what_about: "À quel sujet ?"
  about_unknown: "Je ne sais pas à quel sujet c'est, donc je l'ai gardée à part."
  sticker_unknown: "Je ne connais pas encore l'autocollant {code}."
  what_is_it_on: "Sur quoi est-il collé ?"
  moved: "D'accord, cette note concerne {subject}."
  left_alone: "D'accord, je garde la note telle quelle."
  taken_back: "D'accord, j'ai retiré cette note."
  question_taken_back: "D'accord, j'ai retiré cette question."
  had_already: "J'avais déjà cette note, donc je l'ai gardée."

  several: "J'en connais plusieurs : {names}."
  several_seen: "Je vois plusieurs objets que je connais : {names}."
  which: "Lequel ?"
  name_one: "Redemandez en précisant lequel."
  what_thing: "Je ne sais pas de quoi vous parlez. Quel est son nom ?"
  name_it: "Je ne sais pas de quoi vous parlez. Redemandez avec son nom."
  in_place: "{subject:*} {where}"
  with_sticker: "{subject:*} avec l'autocollant {code}"
  one_of: "{subject:*} ({label})"

  none: "Je n'ai pas de note sur {subject}."
  none_at_all: "Je n'ai aucune note."
  no_question: "Aucune question n'est en suspens sur {subject}."
  no_question_at_all: "Aucune question n'est en suspens."
  count: ["J'ai une note sur {subject}.", "J'ai {count} notes sur {subject}, la plus récente d'abord."]
  count_all: ["J'ai une note.", "Voici les notes, la plus récente d'abord."]
  dated: "Noté {when} : {text}"
  dated_about: "Noté {when}, pour {subject} : {text}"
  with_date: "{age}, le {date}"
  older_differs: "Une note plus ancienne dit autre chose."
  older_may_differ: "Une note plus ancienne dit peut-être autre chose."
  has_newer: "Il y a aussi une note plus récente sur {subject}."
  label_differs: "Ce que j'ai lu dit peut-être autre chose."
  question_dated: "Laissé en suspens {when} : {text}"
  question_dated_about: "Laissé en suspens {when}, pour {subject} : {text}"
  dated_any: "Noté {when}, sans préciser lequel : {text}"
  question_dated_any: "Laissé en suspens {when}, sans préciser lequel : {text}"
  printed: "Un assistant a lu ceci sur {subject} : {text}"
  printed_in_part: "Un assistant a lu ceci, entre autres, sur {subject} : {text}"
  enough: "D'accord."
  unsure: "Sans certitude : {text}"
  more: ["Il y en a une autre. Je continue ?", "Il y en a {count} autres. Je continue ?"]
  more_of_it: "Il y a une suite. Je continue ?"
  more_on_card: "La suite est sur la carte LOCI."
  offer: ["J'ai une note à ce sujet. Dois-je la lire ?", "J'ai des notes à ce sujet. Dois-je les lire ?"]

  by: "par {name} {when}"
  by_unknown: "{when}, je ne sais pas par qui"
  none_of_yours: "Je n'ai pas de note de vous à ce sujet."
  other_owner: "Cette note-là concerne {name}, et pas celle-ci. Gardez-la comme une note à part."
  owner_words:
    my: [mon, ma, mes, moi]
    i: [je, j]
    relatives: [maman, papa, mère, père, femme, mari, conjoint, conjointe, compagne, compagnon, fils,
      fille, frère, sœur, soeur, grand-mère, grand-père, mamie, papi, tante, oncle, ami, amie, voisin,
      voisine, chien, chienne, chat]
    deed: '\b(?:j[''’]ai(?: aussi| déjà)? (?:\w+é|mis|remis|fait|repeint)|je viens de \w+|je (?:pense|crois) que)(?= (?:le|la|les|notre|nos)\b| l[''’])'

  confirm_one: "{note} Dois-je supprimer cette note ?"
  confirm_all: "Dois-je supprimer les {count} notes sur {subject} ? Ce sera définitif."
  delete_which: "Je n'ai rien supprimé. Précisez le sujet, par exemple : supprime mes notes sur la chaudière."
  deleted: ["D'accord, j'ai supprimé cette note.", "D'accord, j'ai supprimé {count} notes."]
  confirm_close: "{note} Dois-je clore cette question ?"
  closed: "D'accord, cette question est close."
  forgets_notes: ["Une note disparaîtrait aussi.", "{count} notes disparaîtraient aussi."]
  which_place: "Il y en a plusieurs : {names}. Indiquez son emplacement, ou le code de son autocollant comme objet."

  sticker_is: "L'autocollant {code} est sur {subject}."
  sticker_free: "L'autocollant {code} n'est encore sur rien. Vous pouvez dire, par exemple : {code} est la chaudière."
  sticker_wrong: "J'ai entendu {code}, qui n'est pas le code d'un autocollant. Épelez-le de nouveau."
  sticker_near: "Le plus proche que je connais est {codes}."
  sticker_named: "D'accord, l'autocollant {code} est sur {subject}."
  sticker_noted: "Je reconnaîtrai cet objet à l'autocollant {code}."
  sticker_move: "L'autocollant {code} est sur {old}. Dois-je le mettre sur {subject} ?"
  sticker_same: "Je connais {old}. L'autocollant {code} est-il sur ce même objet ?"
  sticker_taken_back: "D'accord, l'autocollant {code} n'est plus sur {subject}."
  sticker_unseen: "Je n'arrive pas à lire d'autocollant. Rapprochez-le, ou épelez son code."
  sticker_no_camera: "Je ne peux pas le voir d'ici. Épelez son code, par exemple : K 9 4 B est la chaudière."
  stickers_seen: "Je vois plusieurs autocollants : {codes}. Dites le code qui vous intéresse."
