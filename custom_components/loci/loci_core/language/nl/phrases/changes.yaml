change_appeared: "{subject} {subject:|is|zijn} {where} verschenen."
change_gone: ["{subject} was niet meer op dezelfde plek {where}.", "{subject} waren niet meer op dezelfde plek {where}."]
change_moved: "{subject} {subject:|was|waren} van {origin} naar {destination} verplaatst."
change_moved_within: "{subject} {subject:|was|waren} {where} verplaatst."
change_moved_by: "{subject} {subject:|was|waren} {where} {distance} verplaatst."
change_view_changed: "Er zag {where} iets anders uit, maar ik weet niet wat."
news_appeared: ["{subject} is {where} verschenen.", "{subject} zijn {where} verschenen."]
news_gone: ["{subject} is niet meer op dezelfde plek {where}.", "{subject} zijn niet meer op dezelfde plek {where}."]
news_moved: ["{subject} is van {origin} naar {destination} verplaatst.", "{subject} zijn van {origin} naar {destination} verplaatst."]
news_moved_within: ["{subject} is {where} verplaatst.", "{subject} zijn {where} verplaatst."]
news_moved_by: ["{subject} is {where} {distance} verplaatst.", "{subject} zijn {where} {distance} verplaatst."]
news_view_changed: "Er ziet {where} iets anders uit."
never_heard_of: "Ik ben zo ingesteld dat ik niets van {place} onthoud."
looks_like: "iets wat lijkt op {subject:*}"
change_distance: "ongeveer {length}"
noticed_when: "Dat merkte ik {when}."
noticed_last: "De laatste daarvan merkte ik {when}."
more_changes: ["Daarvoor was er nog één verandering.", "Daarvoor waren er nog {count} veranderingen."]

no_change: "Ik heb {period} {where} geen verandering gemerkt."
last_compared: "Ik heb het {when} voor het laatst vergeleken."
change_in_doubt: "Misschien is er {period} {where} iets veranderd. Ik moet nog eens kijken om het zeker te weten."
nothing_to_compare: "Ik heb {period} {where} gekeken, maar had geen eerder beeld vanaf dezelfde plek om mee te vergelijken."
newly_told: "Nieuw {where}, is me verteld: {things}."
not_looked: "Ik heb {period} niet {where} gekeken, dus ik weet niet wat er is veranderd."
changes_let_go: "Ik weet niet meer wat er {period} {where} is veranderd."
anywhere: "in huis"
last_day: "in de afgelopen 24 uur"
last_change: "Dit is de laatste verandering die ik heb gemerkt."

gone_told: ["Mij is {when} verteld dat het daar niet meer was.", "Mij is {when} verteld dat ze daar niet meer waren."]
gone_when: ["Toen ik {when} weer keek, was het er niet meer.", "Toen ik {when} weer keek, waren ze er niet meer."]
