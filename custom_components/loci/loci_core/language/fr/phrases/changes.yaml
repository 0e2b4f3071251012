# No phrase here says or suggests who did anything.
change_appeared: &appeared "{subject} {subject:|est apparu|est apparue|sont apparus|sont apparues} {where}."
change_gone: ["{subject} n'était plus à sa place {where}.", "{subject} n'étaient plus à leur place {where}."]
change_moved: "{subject} {subject:|était passé|était passée|étaient passés|étaient passées} {origin:de} {destination:à}."
change_moved_within: "{subject} {subject:|avait|avaient} changé de place {where}."
change_moved_by: "{subject} {subject:|avait|avaient} bougé {distance} {where}."
change_view_changed: "Quelque chose semblait différent {where}, et je ne peux pas dire quoi."
news_appeared: *appeared
news_gone: ["{subject} n'est plus à sa place {where}.", "{subject} ne sont plus à leur place {where}."]
news_moved: "{subject} {subject:|est passé|est passée|sont passés|sont passées} {origin:de} {destination:à}."
news_moved_within: "{subject} {subject:|a|ont} changé de place {where}."
news_moved_by: "{subject} {subject:|a|ont} bougé {distance} {where}."
news_view_changed: "Quelque chose semble différent {where}."
never_heard_of: "Je suis réglé pour ne rien mémoriser concernant {place}."
looks_like: "apparemment {subject:*}"
change_distance: "d'environ {length}"
noticed_when: "Je l'ai remarqué {when}."
noticed_last: "J'ai remarqué le dernier de ces changements {when}."
more_changes: ["Il y a eu un autre changement avant.", "Il y a eu {count} autres changements avant."]

no_change: "Je n'ai remarqué aucun changement {where} {period}."
last_compared: "J'ai comparé pour la dernière fois {when}."
change_in_doubt: "Quelque chose a peut-être changé {where} {period}, et je dois regarder encore pour en être sûr."
nothing_to_compare: "J'ai regardé {where} {period}, mais sans vue antérieure du même point pour comparer."
newly_told: "Mis récemment {where}, m'a-t-on dit : {things}."
not_looked: "Je n'ai pas regardé {where} {period}, donc je ne peux pas dire ce qui a changé."
changes_let_go: "Je ne sais plus ce qui a changé {where} {period}."
anywhere: "où que ce soit"
last_day: "ces dernières 24 heures"
last_change: "Voici le dernier changement que j'ai remarqué."

gone_told: "On m'a dit {when} {subject:|qu'il n'y était|qu'elle n'y était|qu'ils n'y étaient|qu'elles n'y étaient} plus."
gone_when: "Quand j'ai regardé de nouveau {when}, {subject:|il n'y était|elle n'y était|ils n'y étaient|elles n'y étaient} plus."
