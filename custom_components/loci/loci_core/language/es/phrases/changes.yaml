# Model-written, as is all of this folder. The English files explain each phrase.
change_appeared: "{subject} {subject:|apareció|aparecieron} {where}."
change_gone: ["{subject} ya no estaba en su sitio {where}.", "{subject} ya no estaban en su sitio {where}."]
change_moved: "{subject} {subject:|había|habían} pasado {origin:de} {destination:a}."
change_moved_within: "{subject} {subject:|había|habían} cambiado de sitio {where}."
change_moved_by: "{subject} se {subject:|había|habían} movido {distance} {where}."
change_view_changed: "Algo se veía distinto {where}, y no sé decir qué."
news_appeared: ["{subject} ha aparecido {where}.", "{subject} han aparecido {where}."]
news_gone: ["{subject} ya no está en su sitio {where}.", "{subject} ya no están en su sitio {where}."]
news_moved: ["{subject} ha pasado {origin:de} {destination:a}.", "{subject} han pasado {origin:de} {destination:a}."]
news_moved_within: ["{subject} ha cambiado de sitio {where}.", "{subject} han cambiado de sitio {where}."]
news_moved_by: ["{subject} se ha movido {distance} {where}.", "{subject} se han movido {distance} {where}."]
news_view_changed: "Algo se ve distinto {where}."
never_heard_of: "Me han configurado para no recordar nada {place:de}."
looks_like: "algo que parece {subject:*}"
change_distance: "aproximadamente {length}"
noticed_when: "Lo noté {when}."
noticed_last: "Lo último lo noté {when}."
more_changes: ["Antes hubo otro cambio.", "Antes hubo otros {count} cambios."]

no_change: "No he notado ningún cambio {where} {period}."
last_compared: "Lo comparé por última vez {when}."
change_in_doubt: "Puede que algo haya cambiado {where} {period}; necesito mirar otra vez para confirmarlo."
nothing_to_compare: "Miré {where} {period}, pero no tenía una vista anterior desde el mismo punto con la que comparar."
newly_told: "Lo nuevo {where}, según me dijeron: {things}."
not_looked: "No he mirado {where} {period}, así que no sé qué ha cambiado."
changes_let_go: "Ya no sé qué cambió {where} {period}."
anywhere: "en ningún sitio"
last_day: "en las últimas 24 horas"
last_change: "Este es el último cambio que noté."

gone_told: ["Me dijeron {when} que ya no estaba ahí.", "Me dijeron {when} que ya no estaban ahí."]
gone_when: ["Cuando volví a mirar, {when}, ya no estaba ahí.", "Cuando volví a mirar, {when}, ya no estaban ahí."]
