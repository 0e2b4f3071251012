notes:
  kept: "OK, notiert {subject:für acc}: {text}"
  kept_alone: "OK, notiert: {text}"
  what_words: "Was soll ich notieren?"
  say_it_whole: "Ich habe nichts notiert. Sag es in einem Satz, zum Beispiel: Notiere, die Heizung muss gewartet werden."
  left_open: "Noch offen: {text}"
  question_added: "OK, offen fürs nächste Mal: {text}"
  what_about: "Worum geht es?"
  about_unknown: "Ich weiß nicht, worum es geht, deshalb habe ich die Notiz für sich gespeichert."
  sticker_unknown: "Den Aufkleber {code} kenne ich noch nicht."
  what_is_it_on: "Worauf klebt er?"
  moved: "OK, die Notiz gehört {subject:zu}."
  left_alone: "OK, ich habe die Notiz so gelassen."
  taken_back: "OK, ich habe die Notiz zurückgenommen."
  question_taken_back: "OK, ich habe die Frage zurückgenommen."
  had_already: "Die Notiz hatte ich schon, deshalb bleibt sie."

  several: "Ich kenne mehrere: {names}."
  several_seen: "Ich sehe mehrere Gegenstände, die ich kenne: {names}."
  which: "Was davon meinst du?"
  name_one: "Frag noch einmal und sag dazu, was du meinst."
  what_thing: "Ich weiß nicht, was du damit meinst. Wie heißt es?"
  name_it: "Ich weiß nicht, was du damit meinst. Frag noch einmal mit dem Namen."
  in_place: "{subject:*} {where}"
  with_sticker: "{subject:*} mit Aufkleber {code}"
  one_of: "{subject:*} ({label})"

  none: "Ich habe keine Notizen {subject:zu}."
  none_at_all: "Ich habe keine Notizen."
  no_question: "{subject:zu} ist keine Frage offen."
  no_question_at_all: "Es ist keine Frage offen."
  count: ["Ich habe eine Notiz {subject:zu}.", "Ich habe {count} Notizen {subject:zu}, die neueste zuerst."]
  count_all: ["Ich habe eine Notiz.", "Das sind die Notizen, die neueste zuerst."]
  dated: "Notiert {when}: {text}"
  dated_about: "Notiert {when}, {subject:für acc}: {text}"
  with_date: "{age}, am {date}"
  older_differs: "Eine ältere Notiz weicht ab."
  older_may_differ: "Eine ältere Notiz weicht vielleicht ab."
  has_newer: "Es gibt auch eine neuere Notiz {subject:zu}."
  label_differs: "Was ich gelesen habe, weicht vielleicht ab."
  question_dated: "Offen gelassen {when}: {text}"
  question_dated_about: "Offen gelassen {when}, {subject:für acc}: {text}"
  dated_any: "Notiert {when}, ohne Angabe, wofür genau: {text}"
  question_dated_any: "Offen gelassen {when}, ohne Angabe, wofür genau: {text}"
  printed: "Ein Assistent hat das {subject:auf} gelesen: {text}"
  printed_in_part: "Ein Assistent hat unter anderem das {subject:auf} gelesen: {text}"
  enough: "OK."
  unsure: "Nicht sicher: {text}"
  more: ["Es gibt noch eine. Soll ich weiterlesen?", "Es gibt noch {count}. Soll ich weiterlesen?"]
  more_of_it: "Da steht noch mehr. Soll ich weiterlesen?"
  more_on_card: "Mehr steht auf der LOCI-Karte."
  offer: ["Dazu habe ich eine Notiz. Soll ich sie vorlesen?", "Dazu habe ich Notizen. Soll ich sie vorlesen?"]

  by: "von {name} {when}"
  by_unknown: "{when}, ich weiß nicht, von wem"
  none_of_yours: "Von dir habe ich keine solche Notiz."
  other_owner: "In jener Notiz geht es um {name}, in dieser nicht. Speichere sie als eigene Notiz."
  owner_words:
    my: [mein, meine, meinen, meinem, meiner, meines, meins, mir, mich, my, mine]
    i: [ich]
    relatives: [mama, mutter, mutti, papa, vater, vati, frau, mann, partner, partnerin, sohn, tochter,
      bruder, schwester, oma, opa, tante, onkel, freund, freundin, nachbar, nachbarin, hund, katze]
    deed: '\b(?:ich habe?|habe? ich)(?= (?:\w+ )?(?:den|die|das|unser\w*|es|ihn)\b(?!.*\b(?:ein)?genommen\b))|\bich (?:glaube|denke)\b'

  confirm_one: "{note} Soll ich diese Notiz löschen?"
  confirm_all: "Soll ich alle {count} Notizen {subject:zu} löschen? Das lässt sich nicht rückgängig machen."
  delete_which: "Ich habe nichts gelöscht. Sag, worum es in den Notizen geht, zum Beispiel: Lösche meine Notizen zur Heizung."
  deleted: ["OK, ich habe die Notiz gelöscht.", "OK, ich habe {count} Notizen gelöscht."]
  confirm_close: "{note} Soll ich diese Frage schließen?"
  closed: "OK, die Frage ist geschlossen."
  forgets_notes: ["Eine Notiz würde auch gelöscht.", "{count} Notizen würden auch gelöscht."]
  which_place: "Es gibt mehrere: {names}. Gib den Ort an, oder als Gegenstand den Code des Aufklebers."

  sticker_is: "Aufkleber {code} klebt {subject:auf}."
  sticker_free: "Aufkleber {code} klebt noch nirgends. Du kannst zum Beispiel sagen: {code} ist die Heizung."
  sticker_wrong: "Ich habe {code} verstanden, aber das ist kein Aufklebercode. Bitte buchstabiere ihn noch einmal."
  sticker_near: "Am ähnlichsten ist {codes}."
  sticker_named: "OK, Aufkleber {code} klebt {subject:auf}."
  sticker_noted: "Ich erkenne das künftig am Aufkleber {code}."
  sticker_move: "Aufkleber {code} klebt {old:auf}. Soll er jetzt {subject:zu} gehören?"
  sticker_same: "Ich kenne schon {old:acc}. Klebt Aufkleber {code} genau darauf?"
  sticker_taken_back: "OK, Aufkleber {code} klebt nicht mehr {subject:auf}."
  sticker_unseen: "Ich kann keinen Aufkleber lesen. Halte ihn näher heran, oder buchstabiere seinen Code."
  sticker_no_camera: "Von hier aus sehe ich ihn nicht. Buchstabiere seinen Code, zum Beispiel: K 9 4 B ist die Heizung."
  stickers_seen: "Ich sehe mehrere Aufkleber: {codes}. Nenne den Code, den du meinst."
