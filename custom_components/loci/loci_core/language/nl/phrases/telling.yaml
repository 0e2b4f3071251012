# A {statement} is a main clause, so it follows a colon and never "dat". "Vind je" stands in for the
# posture verb, which LOCI does not know.
is_at: ["{subject} vind je {where}", "{subject} vind je {where}"]
is_not_at: ["{subject} is niet meer {where}", "{subject} zijn niet meer {where}"]
not_taken: "Ik heb niets veranderd. Zeg het me als je {subject} ergens opbergt."
not_taken_privately: "Ik heb niets veranderd, want die plek zit in het geheugen van het huishouden. Zeg het me als je {subject} ergens opbergt."
left_as_it_was: "Oké, dat heb ik teruggenomen."
where_is_there: "Ik weet niet welke plek je bedoelt. Noem die bij naam."
not_stored: "Dat heb ik niet opgeslagen. Noem één voorwerp en de plek, zoals: ik heb de sleutels in de la gelegd."
put_stored: "Oké, {statement}."
put_stored_alone: "Oké, {statement}. De rest heb ik niet bewaard. Vertel me één plek tegelijk."
kept_private: "Dat is privé, voor {space}."
kept_shared: "Iedereen in huis kan dat te weten komen."
confirm_hide: "Zal ik dit privé houden: {what}?"
your_last_note: "je laatste notitie"
known_until_now: "Tot nu toe konden anderen het te weten komen."
told_since: "Mij is intussen een nieuwere plek verteld, dus ik kan dat niet privé maken. Je kunt me vragen het te vergeten."
how_to_hide: "Wil je iets privé maken, vraag me dan het te vergeten. Vertel het daarna opnieuw, en begin met: privé."
space_closed: "Je privégeheugen is gesloten, tot een beheerder dat bij Reparaties herstelt."
no_private_space: "Ik heb niets bewaard, want het zou niet privé zijn. Daarvoor heb je een privégeheugen nodig, en een eigen login of hanger."
cannot_share: "Ik heb niets bewaard, want alles wat mij hier wordt verteld, is privé."
still_shared: "Iedereen in huis kan dat nog te weten komen, want er is geen privégeheugen voor. Je kunt me vragen het te vergeten."
confirm_put: "Zal ik dit onthouden: {statement}?"
confirm_name: "Bedoel je dit: {statement}?"
private_place: "Ik ben zo ingesteld dat ik {where} niets onthoud, dus dat heb ik niet bewaard."
private_view: "Dat is misschien een kamer waar ik niets mag onthouden, dus ik heb het niet bewaard."
too_doubtful: "Ik weet niet zeker of ik dat goed heb verstaan, dus ik heb niets veranderd."
yes_or_no: "Zeg ja of nee."
left_as_is: "Oké, ik heb niets veranderd."
nothing_to_confirm: "Ik wacht niet op een ja of een nee."
confirm_undo: "Zal ik dit terugnemen: {statement}?"
undone: "Oké, dit geldt niet meer: {statement}."
nothing_to_undo: "Er is niets om ongedaan te maken."
cannot_unforget: "Wat ik ben vergeten, kan ik niet terughalen."

scope_thing: "over {subject}"
scope_place: van
scope_time: "uit de tijd {span}"
scope_own: "wat van jou kwam"
scope_own_speaker: "wat mij bij deze speaker is verteld"
scope_own_pendant: "wat van deze hanger kwam"
scope_own_worn: "wat van jouw hanger kwam"
scope_all: "wat ik weet"
forget_which: "Ik ken {names}. Noem de hele naam van wat ik moet vergeten."
forget_when: "Ik weet niet welke tijd je bedoelt, dus ik ben niets vergeten. Zeg bijvoorbeeld: gisteren."
forgotten_seen: "Oké, ik ben vergeten wat ik heb gezien {scope}."
confirm_forget: "Zal ik alles vergeten {scope}? Dat kan niet ongedaan worden gemaakt."
forgotten: "Oké, ik ben alles vergeten {scope}."
still_tracked: "Ik hoor weer van de tracker, tenzij die op mijn pagina in Home Assistant wordt verwijderd."
scope_private: "wat privé is"
household_keeps: "Wat het huishouden onder die naam kent, blijft bewaard, tenzij je het nog eens vraagt."
nothing_to_forget: "Ik heb niets onthouden {scope}."

owner_me: [mij, mezelf, mijzelf, van mij, ik]
owner_you: van jou
owner_nobody: van iedereen
whose: ["Wiens {name} is dat: {names}?", "Wiens {name} zijn dat: {names}?"]
name_the_owner: "Ik weet niet wiens {name} je bedoelt, dus ik heb niets veranderd. Van wie? Zeg het opnieuw met de eigenaar, zoals {example}."
which_place: "Welke bedoel je: {names}?"
name_the_place: "Dat kan {names} zijn. Welke? Zeg het opnieuw met de hele naam."
which_origin: "Van welke plek: {names}?"
name_the_origin: "Ik heb niets veranderd, want ik weet niet van welke plek dat kwam: {names}. Zeg het opnieuw met de plek."
same_container: "Is dat dezelfde als {name} {where}?"
the_same: dezelfde
another_one: een andere
was_at: ["Eerst was {subject} {where}.", "Eerst waren {subject} {where}."]
more_replaced: ["Er is er nog één verplaatst.", "Er zijn er nog {count} verplaatst."]
loop: ["{subject} kan niet {where} zijn, want niets past in zichzelf. Ik heb niets veranderd.", "{subject} kunnen niet {where} zijn, want niets past in zichzelf. Ik heb niets veranderd."]
bad_quantity: "Een aantal is een heel getal van 0 tot en met {most}."
shared_count: "Ik heb niets veranderd. Iedereen in huis kan weten hoeveel het er zijn, dus ik kan dat niet privé houden."
not_privately: "Ik heb niets veranderd, want dat zit in het geheugen van het huishouden, waar iedereen het te weten kan komen."
kept_apart: "Wat privé was, blijft privé."
no_place_given: "Ik heb niets veranderd. Zeg me waar, bijvoorbeeld: er liggen 5 {name} in de kast."
makes: "Dat zijn er daar nu {count}."
left_there: ["er is nog {things} {where}", "er zijn nog {things} {where}"]
none_left_there: "er {name:|is|zijn} {name:negative} meer {where}"
knew_of_fewer: "Ik wist er maar van {count}."
not_counted: "Ik weet niet hoeveel {name} er {name:|was|waren}, dus ik heb niets veranderd. Je kunt me vertellen hoeveel er {where} {name:|is|zijn}."
no_longer_counted: "er {name:|is|zijn} minder {name} {where}, en niemand heeft {name:|het|ze} geteld"
not_had: "Ik weet geen plek van {subject}, dus ik heb niets veranderd."
put_back_where: "Ik weet niet waar dat is, dus ik heb niets veranderd. Zeg me waar je {subject} hebt opgeborgen."
nothing_to_move: "Ik weet van niets {where}, dus ik heb niets veranderd."
put_away: ["Zeg het me als je {subject:|die|dat|die} opbergt.", "Zeg het me als je ze opbergt."]
is_back: ["{subject} is terug van {borrower}", "{subject} zijn terug van {borrower}"]
not_lent: ["Ik wist niet dat {subject} was uitgeleend, dus ik heb niets veranderd.", "Ik wist niet dat {subject} waren uitgeleend, dus ik heb niets veranderd."]

answered_as:
  {
    mij: jou, mijn: jou, mijne: jou, mezelf: jou, ons: iedereen, onze: iedereen, niemand: iedereen,
    allemaal: iedereen, gedeeld: iedereen, ander: andere, nieuwe: andere, hetzelfde: dezelfde, zelfde: dezelfde,
  }
still_holds: "Ik weet nog wel wat erin zit: {things}."
scope_contents: "en wat erin zit ({things})"
