offer_to_learn:
  - "Ich kann das von einem Foto lernen, oder du zeigst es einem Anhänger und sagst: Das ist {own}."
  - "Ich kann sie von einem Foto lernen, oder du zeigst sie einem Anhänger und sagst: Das sind {own}."
learned_thing: "OK, ich habe gelernt, wie {subject} {subject:|aussieht|aussehen}."
another_side: "Eine weitere Seite hilft. Dreh den Gegenstand um und sag Ja, um sie mir zu zeigen."
say_when_ready: "Sag Ja, wenn du so weit bist."
already_taught: >-
  Das sieht genauso aus wie {other}, deshalb habe ich nichts gelernt. Ist es ein anderer Gegenstand,
  zeig mir eine Seite, an der sie sich unterscheiden. Ist es derselbe, bitte mich zuerst, {other:acc}
  zu vergessen.
not_the_same: >-
  So habe ich {subject:acc} nicht kennengelernt, deshalb habe ich nichts gelernt. Ist es ein neuer
  Gegenstand, bitte mich zuerst, {subject:acc} zu vergessen.
teach_by_photo: "Dazu muss ich es sehen. Sag das über einen Anhänger, oder schick mir ein Foto zum Lernen."

framing:
  no_object: "Ich kann keinen einzelnen Gegenstand ausmachen. Halte ihn am Rand, eine Unterarmlänge vor deiner Brust."
  several_objects: "Ich sehe mehrere Gegenstände. Halte nur den einen hoch, oder leg ihn auf eine einfarbige Fläche."
  too_small: "Es ist zu klein im Bild. Halte es näher heran."
  too_close: "Es ist zu nah. Halte es weiter weg."
  cut_off_left: "Ein Teil ist nicht im Bild. Halte es weiter nach rechts."
  cut_off_right: "Ein Teil ist nicht im Bild. Halte es weiter nach links."
  cut_off_top: "Ein Teil ist nicht im Bild. Halte es tiefer."
  cut_off_bottom: "Ein Teil ist nicht im Bild. Halte es höher."
  too_dark: "Ich sehe nichts. Prüfe, ob etwas die Linse verdeckt, und mach Licht an."
  blurred: "Das Bild ist unscharf. Steh still und halte es ruhig."
  no_frame: "Vom Anhänger kommt kein Bild."
photo_framing:
  no_object: "Kein Gegenstand sticht hervor. Fotografiere ihn aus der Nähe auf einer einfarbigen Fläche."
  several_objects: "Da sind mehrere Gegenstände. Fotografiere nur den einen, auf einer einfarbigen Fläche."
  too_small: "Der Gegenstand ist auf dem Foto zu klein. Geh näher heran."
  too_close: "Der Gegenstand füllt das ganze Foto. Geh weiter weg."
  cut_off_left: &cut_off "Ein Teil des Gegenstands fehlt auf dem Foto. Nimm ihn noch einmal ganz auf."
  cut_off_right: *cut_off
  cut_off_top: *cut_off
  cut_off_bottom: *cut_off
  too_dark: "Das Foto ist dunkel oder leer. Nimm es bei mehr Licht noch einmal auf."
  blurred: "Das Foto ist unscharf. Nimm es noch einmal auf und halte dabei still."
learned_nothing: "Ich habe nichts gelernt."
cannot_learn: "Der Bilderkennungsdienst kann nicht lernen: Bei ihm läuft nur der Detektor."
no_vision_now: "Ich kann gerade nichts sehen: Der Bilderkennungsdienst antwortet nicht."
look_too_slow: "Das Hinsehen hat zu lange gedauert, deshalb habe ich abgebrochen. Home Assistant ist vielleicht ausgelastet."
looking_through: "Ich sehe durch {name}."

learned_place: "OK, ich habe gelernt, wie es {where} aussieht."
another_way: "Weitere Ansichten helfen. Dreh dich in eine andere Richtung und sag Ja, um sie mir zu zeigen."
place_already_taught: >-
  Genau diese Ansicht habe ich schon {other} gelernt, deshalb habe ich nichts gelernt. Zeig mir eine
  andere, oder bitte mich zuerst, jenen Ort zu vergessen.

corrected: "OK, das war etwas anderes als {subject}. Ich habe zurückgenommen, was ich {where} gesehen habe."
passed_over: "Was so aussieht, übergehe ich künftig."
may_recur: "Der Fehler kann mir wieder passieren."
confirm_correction: "Soll ich zurücknehmen, dass ich {subject:acc} {when} {where} gesehen habe?"
nothing_to_correct: "Ich habe {subject:acc} nicht gesehen, also gibt es nichts zurückzunehmen."
not_yours: "Ich kann {subject:acc} nicht von anderen unterscheiden."
uncorrected: "OK, das {subject:|war|waren} doch {subject}."
