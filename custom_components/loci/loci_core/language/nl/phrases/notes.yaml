notes:
  kept: "Oké, genoteerd bij {subject}: {text}"
  kept_alone: "Oké, genoteerd: {text}"
  what_words: "Wat zal ik noteren?"
  say_it_whole: "Ik heb niets genoteerd. Zeg het in één keer, zoals: noteer dat de ketel onderhoud nodig heeft."
  left_open: "Open vraag: {text}"
  question_added: "Oké, open vraag voor de volgende keer: {text}"
  what_about: "Waar gaat het over?"
  about_unknown: "Ik weet niet waar het over gaat, dus ik heb het los bewaard."
  sticker_unknown: "Sticker {code} ken ik nog niet."
  what_is_it_on: "Waar zit die op?"
  moved: "Oké, die notitie gaat over {subject}."
  left_alone: "Oké, ik heb de notitie gelaten zoals die is."
  taken_back: "Oké, ik heb die notitie teruggenomen."
  question_taken_back: "Oké, ik heb die vraag teruggenomen."
  had_already: "Die notitie had ik al, dus ik heb die bewaard."

  several: "Ik ken er meer dan één: {names}."
  several_seen: "Ik zie meer dan één voorwerp dat ik ken: {names}."
  which: "Welke bedoel je?"
  name_one: "Vraag het opnieuw, en zeg welke."
  what_thing: "Ik weet niet wat je daarmee bedoelt. Hoe heet het?"
  name_it: "Ik weet niet wat je daarmee bedoelt. Vraag het opnieuw, met de naam erbij."
  in_place: "{subject:*} {where}"
  with_sticker: "{subject:*} met sticker {code}"
  one_of: "{subject:*} ({label})"

  none: "Ik heb geen notities over {subject}."
  none_at_all: "Ik heb geen notities."
  no_question: "Er staat geen vraag open over {subject}."
  no_question_at_all: "Er staat geen vraag open."
  count: ["Ik heb één notitie over {subject}.", "Ik heb {count} notities over {subject}, de nieuwste eerst."]
  count_all: ["Ik heb één notitie.", "Dit zijn de notities, de nieuwste eerst."]
  dated: "{when:cap} genoteerd: {text}"
  dated_about: "{when:cap} genoteerd bij {subject}: {text}"
  with_date: "{age}, op {date}"
  older_differs: "Een oudere notitie wijkt af."
  older_may_differ: "Een oudere notitie wijkt misschien af."
  has_newer: "Er is ook een nieuwere notitie over {subject}."
  label_differs: "Wat ik heb gelezen, wijkt misschien af."
  question_dated: "{when:cap} opengelaten: {text}"
  question_dated_about: "{when:cap} opengelaten bij {subject}: {text}"
  dated_any: "{when:cap} genoteerd, zonder te zeggen welke: {text}"
  question_dated_any: "{when:cap} opengelaten, zonder te zeggen welke: {text}"
  printed: "Een assistent las dit op {subject}: {text}"
  printed_in_part: "Een assistent las dit, en meer, op {subject}: {text}"
  enough: "Oké."
  unsure: "Niet zeker: {text}"
  more: ["Er is er nog één. Zal ik doorgaan?", "Er zijn er nog {count}. Zal ik doorgaan?"]
  more_of_it: "Er is meer. Zal ik doorgaan?"
  more_on_card: "Er staat meer op de LOCI-kaart."
  offer: ["Ik heb er een notitie over. Zal ik die voorlezen?", "Ik heb er notities over. Zal ik die voorlezen?"]

  by: "door {name} {when}"
  by_unknown: "{when}, ik weet niet door wie"
  none_of_yours: "Zo'n notitie heb ik niet van jou."
  other_owner: "Die notitie gaat over {name}, en deze niet. Bewaar deze als aparte notitie."
  owner_words:
    my: [mijn, "m'n", mn, mezelf, mijzelf]
    i: [ik]
    relatives: [mama, mam, moeder, papa, pap, vader, vrouw, man, partner, zoon, dochter, broer, zus,
      oma, opa, bomma, bompa, tante, oom, nonkel, vriend, vriendin, buurman, buurvrouw, hond, kat]
    deed: '\bik (?:heb(?: net| ook)?|denk dat|vond|kocht)(?= (?:de|het|onze|ons)\b)|(?<=heb )ik(?= (?:de|het|onze|ons)\b)|(?<=dat )ik(?= (?:de|het|onze|ons) .*\bheb\b)'

  confirm_one: "{note} Zal ik die notitie verwijderen?"
  confirm_all: "Zal ik alle {count} notities over {subject} verwijderen? Dat kan niet ongedaan worden gemaakt."
  delete_which: "Ik heb niets verwijderd. Zeg waar de notities over gaan, zoals: verwijder mijn notities over de ketel."
  deleted: ["Oké, ik heb die notitie verwijderd.", "Oké, ik heb {count} notities verwijderd."]
  confirm_close: "{note} Zal ik die vraag sluiten?"
  closed: "Oké, die vraag is gesloten."
  forgets_notes: ["Er verdwijnt dan ook één notitie.", "Er verdwijnen dan ook {count} notities."]
  which_place: "Er is er meer dan één: {names}. Geef de plek op, of de code van de sticker als voorwerp."

  sticker_is: "Sticker {code} zit op {subject}."
  sticker_free: "Sticker {code} zit nog nergens op. Zeg bijvoorbeeld: {code} is de ketel."
  sticker_wrong: "Ik verstond {code}, en dat is geen stickercode. Spel de code nog eens."
  sticker_near: "Wat er het meest op lijkt, is {codes}."
  sticker_named: "Oké, sticker {code} zit op {subject}."
  sticker_noted: "Ik herken het voortaan aan sticker {code}."
  sticker_move: "Sticker {code} zit op {old}. Zal ik die naar {subject} verplaatsen?"
  sticker_same: "Ik ken {old} al. Zit sticker {code} daarop?"
  sticker_taken_back: "Oké, sticker {code} zit niet meer op {subject}."
  sticker_unseen: "Ik kan geen sticker lezen. Houd de sticker dichterbij, of spel de code."
  sticker_no_camera: "Ik kan het van hieruit niet zien. Spel de code, zoals: K 9 4 B is de ketel."
  stickers_seen: "Ik zie meer dan één sticker: {codes}. Zeg de code die je bedoelt."
