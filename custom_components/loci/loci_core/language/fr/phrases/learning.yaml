offer_to_learn:
  - "Je peux l'apprendre sur une photo, ou si vous montrez l'objet à un pendentif en disant : voici {own}."
  - "Je peux les apprendre sur une photo, ou si vous les montrez à un pendentif en disant : voici {own}."
learned_thing: "D'accord, j'ai appris à reconnaître {subject}."
another_side: "Un autre côté m'aiderait. Retournez l'objet, et dites oui pour me le montrer."
say_when_ready: "Dites oui quand vous voulez."
already_taught: >-
  Cela ressemble tout à fait {other:à}, donc je n'ai rien appris. Si c'est un autre objet,
  montrez-moi un côté qui les distingue. Si c'est le même, demandez-moi d'abord d'oublier {other}.
not_the_same: >-
  Cela ne ressemble pas {subject:à} que je connais, donc je n'ai rien appris. Si c'est un nouvel
  objet, demandez-moi d'abord d'oublier {subject}.
teach_by_photo: "J'ai besoin de voir l'objet. Dites-le à un pendentif, ou envoyez-moi une photo pour que je l'apprenne."

framing:
  no_object: "Je ne distingue pas d'objet. Tenez-le par le bord, à une longueur d'avant-bras devant votre poitrine."
  several_objects: "Je vois plusieurs objets. N'en montrez qu'un, ou posez-le sur un fond uni."
  too_small: "L'objet est trop petit dans l'image. Rapprochez-le."
  too_close: "L'objet est trop près. Éloignez-le."
  cut_off_left: "L'objet dépasse de l'image. Déplacez-le vers votre droite."
  cut_off_right: "L'objet dépasse de l'image. Déplacez-le vers votre gauche."
  cut_off_top: "L'objet dépasse de l'image. Descendez-le."
  cut_off_bottom: "L'objet dépasse de l'image. Montez-le."
  too_dark: "Je ne vois rien. Vérifiez que rien ne couvre l'objectif, et allumez une lumière."
  blurred: "L'image est floue. Ne bougez pas, et tenez l'objet immobile."
  no_frame: "Aucune image n'arrive du pendentif."
photo_framing:
  no_object: "Aucun objet ne ressort. Photographiez-le de près, sur un fond uni."
  several_objects: "Il y a plusieurs objets. N'en photographiez qu'un, sur un fond uni."
  too_small: "L'objet est trop petit sur la photo. Prenez-la de plus près."
  too_close: "L'objet remplit la photo. Prenez-la de plus loin."
  cut_off_left: &cut_off "L'objet dépasse de la photo. Reprenez-la en le cadrant en entier."
  cut_off_right: *cut_off
  cut_off_top: *cut_off
  cut_off_bottom: *cut_off
  too_dark: "La photo est sombre ou vide. Reprenez-la avec plus de lumière."
  blurred: "La photo est floue. Reprenez-la sans bouger."
learned_nothing: "Je n'ai rien appris."
cannot_learn: "Le service de vision ne peut pas apprendre : il n'exécute que son détecteur."
no_vision_now: "Je ne vois rien pour l'instant : le service de vision ne répond pas."
look_too_slow: "Regarder prenait trop de temps, donc j'ai abandonné. Home Assistant est peut-être occupé."
looking_through: "Je regarde avec {name}."

learned_place: "D'accord, j'ai appris à quoi cela ressemble {where}."
another_way: "D'autres vues m'aideraient. Tournez-vous d'un autre côté, et dites oui pour me montrer."
place_already_taught: >-
  J'ai appris cette même vue {other}, donc je n'ai rien appris de plus. Montrez-m'en une autre, ou
  demandez-moi d'abord d'oublier cet endroit.

corrected: "D'accord, il ne s'agissait pas {subject:de}. J'ai retiré ce que j'ai vu {where}."
passed_over: "J'ignorerai ce qui y ressemble."
may_recur: "Il se peut que je refasse cette erreur."
confirm_correction: "Dois-je retirer le fait que j'ai vu {subject} {where} {when} ?"
nothing_to_correct: "Je n'ai pas vu {subject}, donc il n'y a rien à retirer."
not_yours: "Je ne sais pas distinguer {subject} d'un objet semblable."
uncorrected: "D'accord, il s'agissait bien {subject:de}."
