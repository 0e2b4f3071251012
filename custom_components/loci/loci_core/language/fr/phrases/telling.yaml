# A {statement} follows a colon, as "que" could not be elided before it.
is_at: ["{subject} est {where}", "{subject} sont {where}"]
is_not_at: ["{subject} n'est plus {where}", "{subject} ne sont plus {where}"]
not_taken: "Je n'ai rien changé. Prévenez-moi quand vous rangerez {subject}."
not_taken_privately: "Je n'ai rien changé, car cet endroit est dans la mémoire du foyer. Prévenez-moi quand vous rangerez {subject}."
left_as_it_was: "D'accord, c'est annulé."
where_is_there: "Je ne sais pas de quel endroit vous parlez. Dites-moi son nom."
not_stored: "Je n'ai pas enregistré cela. Dites-moi un objet et sa place, par exemple : j'ai mis les clés dans le tiroir."
put_stored: "D'accord, {statement}."
put_stored_alone: "D'accord, {statement}. Je n'ai pas retenu le reste. Dites-moi un seul endroit à la fois."
kept_private: "Cela reste dans l'espace privé {space}."
kept_shared: "Tout le foyer peut le savoir."
confirm_hide: "Dois-je garder ceci privé : {what} ?"
your_last_note: "votre dernière note"
known_until_now: "D'autres ont pu l'apprendre jusqu'ici."
told_since: "On m'a indiqué un autre endroit depuis, donc je ne peux pas rendre cela privé. Vous pouvez me demander de l'oublier."
how_to_hide: "Pour rendre quelque chose privé, demandez-moi de l'oublier. Puis redites-le en commençant par : en privé."
space_closed: "Votre espace privé est fermé, jusqu'à ce qu'un administrateur y remédie dans Réparations."
no_private_space: "Je n'ai rien retenu, car ce ne serait pas privé. Il vous faut pour cela un espace privé, et votre propre compte ou pendentif."
cannot_share: "Je n'ai rien retenu, car tout ce qu'on me dit ici est privé."
still_shared: "Tout le foyer peut encore le savoir, faute d'espace privé où le garder. Vous pouvez me demander de l'oublier."
confirm_put: "Dois-je retenir ceci : {statement} ?"
confirm_name: "Vouliez-vous dire : {statement} ?"
private_place: "Je suis réglé pour ne rien mémoriser {where}, donc je n'ai pas retenu cela."
private_view: "C'est peut-être une pièce où je ne dois rien mémoriser, donc je n'ai pas retenu cela."
too_doubtful: "Je ne suis pas sûr d'avoir bien entendu, donc je n'ai rien changé."
yes_or_no: "Répondez par oui ou par non."
left_as_is: "D'accord, je n'ai rien changé."
nothing_to_confirm: "Je n'attends ni oui ni non."
confirm_undo: "Dois-je annuler ceci : {statement} ?"
undone: "D'accord, j'ai annulé ceci : {statement}."
nothing_to_undo: "Il n'y a rien à annuler."
cannot_unforget: "Ce que j'ai oublié ne peut pas être récupéré."

scope_thing: "sur {subject}"
scope_place: concernant
scope_time: "pour la période {span}"
scope_own: "de ce qui vient de vous"
scope_own_speaker: "de ce qu'on m'a dit sur cette enceinte"
scope_own_pendant: "de ce qui vient de ce pendentif"
scope_own_worn: "de ce qui vient de votre pendentif"
scope_all: "de ce qui a été mémorisé"
forget_which: "Je connais {names}. Dites-moi quoi oublier, avec son nom complet."
forget_when: "Je ne sais pas de quel moment vous parlez, donc je n'ai rien oublié. Dites par exemple : hier."
forgotten_seen: "D'accord, j'ai oublié ce que j'ai vu {scope}."
confirm_forget: "Dois-je tout oublier {scope} ? Ce sera définitif."
forgotten: "D'accord, j'ai tout oublié {scope}."
still_tracked: "Le traceur m'informera de nouveau, sauf s'il est retiré sur ma page dans Home Assistant."
scope_private: "en privé"
household_keeps: "Ce que le foyer sait sous ce nom reste, sauf si vous le redemandez."
nothing_to_forget: "Je ne me souviens de rien {scope}."

owner_me: [moi, à moi, me, mine]
owner_you: de vous
owner_nobody: de tous
whose: "Il s'agit {name:de definite} de qui : {names} ?"
name_the_owner: "Je ne sais pas à qui {name:|est|sont} {name:definite}, donc je n'ai rien changé. Redites-le avec son propriétaire, par exemple {example}."
which_place: "De quel endroit parlez-vous : {names} ?"
name_the_place: "Cela peut être {names}. Redites-le avec le nom complet de l'endroit."
which_origin: "De quel endroit : {names} ?"
name_the_origin: "Je n'ai rien changé, car je ne sais pas d'où cela vient : {names}. Redites-le avec l'endroit."
same_container: "Est-ce bien {name} qui {name:|était|étaient} {where} ?"
the_same: le même
another_one: un autre
was_at: ["Avant, {subject} était {where}.", "Avant, {subject} étaient {where}."]
more_replaced: ["Un autre objet a aussi changé de place.", "{count} autres objets ont aussi changé de place."]
loop: "{subject} ne {subject:|peut|peuvent} pas être {where}, car ce serait à l'intérieur {subject:|de lui-même|d'elle-même|d'eux-mêmes|d'elles-mêmes}. Je n'ai rien changé."
bad_quantity: "Une quantité est un nombre entier de 0 à {most}."
shared_count: "Je n'ai rien changé. Tout le foyer peut savoir combien il y en a, donc je ne peux pas garder cela privé."
not_privately: "Je n'ai rien changé, car c'est dans la mémoire du foyer, où tout le monde pourrait l'apprendre."
kept_apart: "Ce qui était privé le reste."
no_place_given: "Je n'ai rien changé. Dites-moi où, par exemple : il y a 5 {name} dans le placard."
makes: "Cela en fait {count} à cet endroit."
left_there: "il reste {things} {where}"
none_left_there: "il ne reste plus {name:de} {where}"
knew_of_fewer: "Je n'en connaissais que {count}."
not_counted: "Je ne sais pas combien il y avait {name:de}, donc je n'ai rien changé. Vous pouvez me dire combien il y en a {where}."
no_longer_counted: "il y a moins {name:de} {where}, et personne n'a compté"
not_had: "Je ne connais pas d'endroit pour {subject}, donc je n'ai rien changé."
put_back_where: "Je ne sais pas où c'est, donc je n'ai rien changé. Dites-moi où vous avez mis {subject}."
nothing_to_move: "Je ne connais rien {where}, donc je n'ai rien changé."
put_away: ["Dites-moi où sera sa place.", "Dites-moi où sera leur place."]
is_back: "{subject} {subject:|est|sont} de retour de chez {borrower}"
not_lent: "Je ne savais pas qu'on avait prêté {subject}, donc je n'ai rien changé."

# The words are without accents.
answered_as:
  {
    moi: vous, mien: vous, mienne: vous, miens: vous, miennes: vous, nous: tous, notre: tous,
    notres: tous, monde: tous, personne: tous, commun: tous, different: autre, differente: autre,
    de: a, le: a, la: a, les: a, un: a, une: a,
  }
still_holds: "Je connais toujours son contenu : {things}."
scope_contents: "et son contenu ({things})"
