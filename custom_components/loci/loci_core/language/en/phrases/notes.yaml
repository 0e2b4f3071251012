notes:
  # Making one.
  kept: "OK, noted for {subject}: {text}"
  kept_alone: "OK, noted: {text}"
  what_words: "What shall I note?"
  say_it_whole: "I have noted nothing. Say it in one go, as in: note that the boiler is due a service."
  left_open: "Left open: {text}"
  question_added: "OK, left open for next time: {text}"
  what_about: "What is it about?"
  about_unknown: "I don't know what it is about, so I have kept it on its own."
  sticker_unknown: "I don't know sticker {code} yet."
  what_is_it_on: "What is it on?"
  moved: "OK, that note is about {subject}."
  left_alone: "OK, I have kept the note as it is."
  taken_back: "OK, I have taken that note back."
  question_taken_back: "OK, I have taken that question back."
  had_already: "I had that note already, so I have kept it."

  # Which one.
  several: "I know of more than one: {names}."
  several_seen: "I see more than one thing that I know: {names}."
  which: "Which one?"
  name_one: "Ask again, and say which."
  what_thing: "I don't know what you mean by that. What is it called?"
  name_it: "I don't know what you mean by that. Ask again, with its name."
  in_place: "{subject} {where}"
  with_sticker: "{subject} with sticker {code}"
  one_of: "{subject} ({label})"

  # Hearing them.
  none: "I have no notes about {subject}."
  none_at_all: "I have no notes."
  no_question: "No question is open about {subject}."
  no_question_at_all: "No question is open."
  count: ["I have one note about {subject}.", "I have {count} notes about {subject}, the newest first."]
  count_all: ["I have one note.", "These are the notes, the newest first."]
  dated: "Noted {when}: {text}"
  dated_about: "Noted {when}, for {subject}: {text}"
  with_date: "{age}, on {date}"
  older_differs: "An older note differs."
  older_may_differ: "An older note may differ."
  has_newer: "There is also a newer note about {subject}."
  label_differs: "What I read may differ."
  question_dated: "Left open {when}: {text}"
  question_dated_about: "Left open {when}, for {subject}: {text}"
  dated_any: "Noted {when}, without saying which one: {text}"
  question_dated_any: "Left open {when}, without saying which one: {text}"
  printed: "An assistant read this on {subject}: {text}"
  printed_in_part: "An assistant read this, and more, on {subject}: {text}"
  enough: "OK."
  unsure: "Not certain: {text}"
  more: ["There is one more. Shall I go on?", "There are {count} more. Shall I go on?"]
  more_of_it: "There is more. Shall I go on?"
  more_on_card: "There is more on the LOCI card."
  offer: ["I have a note about it. Shall I read it?", "I have notes about it. Shall I read them?"]

  # Whose they are.
  by: "by {name} {when}"
  by_unknown: "{when}, I don't know by whom"
  none_of_yours: "I have no such note of yours."
  other_owner: "That note is about {name}, and this one is not. Keep it as a note of its own."
  owner_words:
    my: [my, mine, myself]
    i: [i]
    relatives: [mum, mom, mother, dad, father, wife, husband, partner, son, daughter, brother, sister,
      gran, grandma, grandad, grandpa, aunt, uncle, friend, neighbour, neighbor, dog, cat]
    # An "I" that only says who did or thinks something.
    deed: '\bi(?:[''’]ve| have)?(?: just| also)? (?:\w+(?<!e)ed|set|reset|put|left|had|got|made|found|bought|think)(?= (?:the|our|it)\b)'

  # Deleting.
  confirm_one: "{note} Shall I delete that note?"
  confirm_all: "Shall I delete all {count} notes about {subject}? That cannot be undone."
  delete_which: "I have deleted nothing. Say what the notes are about, as in: delete my notes about the boiler."
  deleted: ["OK, I have deleted that note.", "OK, I have deleted {count} notes."]
  confirm_close: "{note} Shall I close that question?"
  closed: "OK, that question is closed."
  forgets_notes: ["One note would go too.", "{count} notes would go too."]
  which_place: "There is more than one: {names}. Give its place, or its sticker's code as the thing."

  # Stickers.
  sticker_is: "Sticker {code} is on {subject}."
  sticker_free: "Sticker {code} is not on anything yet. You can say, for example: {code} is the boiler."
  sticker_wrong: "I heard {code}, which is not a sticker's code. Please spell it again."
  sticker_near: "The nearest that I know is {codes}."
  sticker_named: "OK, sticker {code} is on {subject}."
  sticker_noted: "I will know it by sticker {code}."
  sticker_move: "Sticker {code} is on {old}. Shall I move it to {subject}?"
  sticker_same: "I know of {old}. Is sticker {code} on that same one?"
  sticker_taken_back: "OK, sticker {code} is no longer on {subject}."
  sticker_unseen: "I cannot read a sticker. Bring it closer, or spell its code."
  sticker_no_camera: "I cannot see it from here. Spell its code, as in: K 9 4 B is the boiler."
  stickers_seen: "I see more than one sticker: {codes}. Say the code that you mean."
