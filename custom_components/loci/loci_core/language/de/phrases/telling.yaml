# A {statement} is a main clause, so it follows a colon and never "dass".
is_at: ["{subject} ist {where}", "{subject} sind {where}"]
is_not_at: ["{subject} ist nicht mehr {where}", "{subject} sind nicht mehr {where}"]
not_taken: "Ich habe nichts geändert. Sag mir Bescheid, wenn du {subject:acc} irgendwo ablegst."
not_taken_privately: "Ich habe nichts geändert, weil dieser Ort im Gedächtnis des Haushalts steht. Sag mir Bescheid, wenn du {subject:acc} irgendwo ablegst."
left_as_it_was: "OK, ich habe das zurückgenommen."
where_is_there: "Ich weiß nicht, welchen Ort du meinst. Bitte nenne ihn."
not_stored: "Das habe ich nicht gespeichert. Nenne mir einen Gegenstand und seinen Ort, zum Beispiel: Ich habe den Schlüssel in die Schublade gelegt."
put_stored: "OK, {statement}."
put_stored_alone: "OK, {statement}. Den Rest habe ich nicht gespeichert. Bitte nenne mir immer nur einen Ort."
kept_private: "Das bleibt privat, im Speicher {space}."
kept_shared: "Das können alle zu Hause erfahren."
confirm_hide: "Soll ich das privat halten: {what}?"
your_last_note: "deine letzte Notiz"
known_until_now: "Bis jetzt konnten andere es erfahren."
told_since: "Mir wurde inzwischen ein neuerer Ort genannt, deshalb kann ich das nicht privat machen. Du kannst mich bitten, es zu vergessen."
how_to_hide: "Damit etwas privat wird, bitte mich, es zu vergessen. Sag es mir dann noch einmal und beginne mit: Vertraulich."
space_closed: "Dein privater Speicher ist geschlossen, bis ein Administrator das unter Reparaturen behebt."
no_private_space: "Ich habe nichts gespeichert, weil es nicht privat wäre. Dafür brauchst du einen privaten Speicher und eine eigene Anmeldung oder einen eigenen Anhänger."
cannot_share: "Ich habe nichts gespeichert, weil alles privat ist, was mir hier gesagt wird."
still_shared: "Das können weiterhin alle zu Hause erfahren, weil es keinen privaten Speicher dafür gibt. Du kannst mich bitten, es zu vergessen."
confirm_put: "Soll ich mir merken: {statement:cap}?"
confirm_name: "Meinst du: {statement:cap}?"
private_place: "Ich bin so eingestellt, dass ich mir {where} nichts merke, deshalb habe ich das nicht gespeichert."
private_view: "Das ist vielleicht ein Raum, in dem ich mir nichts merken soll, deshalb habe ich es nicht gespeichert."
too_doubtful: "Ich bin nicht sicher, ob ich das richtig verstanden habe, deshalb habe ich nichts geändert."
yes_or_no: "Bitte sag Ja oder Nein."
left_as_is: "OK, ich habe nichts geändert."
nothing_to_confirm: "Ich warte gerade nicht auf ein Ja oder Nein."
confirm_undo: "Soll ich zurücknehmen: {statement:cap}?"
undone: "OK, das gilt nicht mehr: {statement:cap}."
nothing_to_undo: "Es gibt nichts rückgängig zu machen."
cannot_unforget: "Was ich vergessen habe, lässt sich nicht zurückholen."

scope_thing: "{subject:über acc}"
scope_place: aus
scope_time: "aus der Zeit {span}"
scope_own: "von dir"
scope_own_speaker: "von diesem Lautsprecher"
scope_own_pendant: "von diesem Anhänger"
scope_own_worn: "von deinem Anhänger"
scope_all: "aus meinem Gedächtnis"
forget_which: "Ich kenne mehrere: {names}. Nenne den ganzen Namen dessen, was ich vergessen soll."
forget_when: "Ich weiß nicht, welche Zeit du meinst, deshalb habe ich nichts vergessen. Sag zum Beispiel: gestern."
forgotten_seen: "OK, ich habe das Gesehene {scope} vergessen."
confirm_forget: "Soll ich alles {scope} vergessen? Das lässt sich nicht rückgängig machen."
forgotten: "OK, ich habe alles {scope} vergessen."
still_tracked: "Der Tracker wird sich wieder melden, wenn er nicht auf meiner Seite in Home Assistant entfernt wird."
scope_private: "aus dem privaten Speicher"
household_keeps: "Was der Haushalt unter diesem Namen weiß, bleibt, außer du bittest mich noch einmal."
nothing_to_forget: "Ich weiß nichts {scope}."

owner_me: [ich, mir, mein, meine, meins, me, mine]
owner_you: deins
owner_nobody: gemeinsam
whose: ["Wessen {name} ist das: {names}?", "Wessen {name} sind das: {names}?"]
name_the_owner: "Ich weiß nicht, wessen {name} du meinst, deshalb habe ich nichts geändert. Sag es noch einmal mit dem Besitzer, zum Beispiel {example}."
which_place: "Was meinst du: {names}?"
name_the_place: "Da gibt es mehrere: {names}. Was meinst du? Sag es noch einmal mit dem ganzen Namen."
which_origin: "Von welchem Ort: {names}?"
name_the_origin: "Ich habe nichts geändert, weil ich nicht weiß, von welchem Ort das kam: {names}. Sag es noch einmal mit dem Ort."
same_container: "Ist das dasselbe wie {name}, bisher {where}?"
the_same: dasselbe
another_one: ein anderes
was_at: ["Vorher war {subject} {where}.", "Vorher waren {subject} {where}."]
more_replaced: ["Noch etwas hat den Platz gewechselt.", "{count} weitere haben auch den Platz gewechselt."]
loop: "{subject} {subject:|kann|können} nicht {where} sein, denn dann {subject:|wäre er|wäre sie|wäre es|wären sie} in sich selbst. Ich habe nichts geändert."
bad_quantity: "Eine Menge ist eine ganze Zahl von 0 bis {most}."
shared_count: "Ich habe nichts geändert. Alle zu Hause können erfahren, wie viele es sind, deshalb kann ich das nicht privat halten."
not_privately: "Ich habe nichts geändert, weil das im Gedächtnis des Haushalts steht, wo es alle erfahren könnten."
kept_apart: "Was privat war, bleibt privat."
no_place_given: "Ich habe nichts geändert. Sag mir den Ort, zum Beispiel: Im Schrank sind 5 {name}."
makes: "Damit sind es dort {count}."
left_there: ["{where} ist noch {things}", "{where} sind noch {things}"]
none_left_there: "{where} {name:|ist|sind} {name:negative} mehr"
knew_of_fewer: "Ich wusste nur von {count}."
not_counted: "Ich weiß nicht, wie {name:|viel|viele} {name} es {name:|war|waren}, deshalb habe ich nichts geändert. Du kannst mir sagen, wie {name:|viel|viele} {where} {name:|ist|sind}."
no_longer_counted: "{where} {name:|ist|sind} jetzt weniger {name}, und niemand hat nachgezählt"
not_had: "Ich kenne keinen Ort {subject:für acc}, deshalb habe ich nichts geändert."
put_back_where: "Ich weiß nicht, wo das ist, deshalb habe ich nichts geändert. Sag mir, wohin du {subject:acc} gelegt hast."
nothing_to_move: "Ich weiß von nichts {where}, deshalb habe ich nichts geändert."
put_away: "Sag mir Bescheid, wenn du {subject:|ihn|sie|es|sie} wegräumst."
is_back: ["{subject} ist {borrower:von} zurück", "{subject} sind {borrower:von} zurück"]
not_lent: "Ich wusste nicht, dass {subject} verliehen {subject:|war|waren}, deshalb habe ich nichts geändert."

answered_as:
  {
    meins: deins, meiner: deins, meine: deins, meinen: deins, mein: deins, mir: deins, ich: deins,
    unser: gemeinsam, unsere: gemeinsam, unserer: gemeinsam, unseres: gemeinsam, uns: gemeinsam,
    alle: gemeinsam, allen: gemeinsam, niemand: gemeinsam, niemandem: gemeinsam,
    derselbe: dasselbe, dieselbe: dasselbe, selbe: dasselbe, gleiche: dasselbe,
    andere: anderes, anderer: anderes, neue: anderes, neuer: anderes, neues: anderes,
  }
still_holds: "Ich weiß weiterhin, was darin ist: {things}."
scope_contents: "samt Inhalt ({things})"
