digest_title: Week of {monday}

# They say nothing of what a query is about.
stop_words: >-
  a about again am an and any anything are as at be been being but by can could did do does doing
  for from get got had has have he her here hers him his how i if im in into is it its ive just
  know me much many my need note noted notes of on or our ours please recall remember said say she
  should so some something tell than that the their them then there these they this those to us
  was we were what whats when where which who whom whose why will with would you your
# At the end of a query these are things or people: "where is the will".
also_names: [can, will]

# Two notes that differ only in these spellings are the same note.
spelled_out:
  {
    the: "", please: "", an: a, "&": and, ok: okay, OK: okay, I: i,
    "it's": it is, "that's": that is, "there's": there is, "you're": you are,
    "isn't": is not, "aren't": are not, "wasn't": was not, "weren't": were not, "don't": do not,
    "doesn't": does not, "didn't": did not, "can't": can not, cannot: can not, "won't": will not,
    "shouldn't": should not, "mustn't": must not, "hasn't": has not, "haven't": have not,
    "i'm": i am, "i've": i have, "we're": we are, "we've": we have, "they're": they are,
    zero: "0", one: "1", two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7",
    eight: "8", nine: "9", ten: "10", eleven: "11", twelve: "12",
  }

# Two notes that differ only in these words are the same note if their embeddings agree too. No word
# here may be a number, a name, a negation, a direction or a tense. Nor is "a" harmless: "a few", "a
# third".
alike:
  - [takes, uses]
  - [take, use]
  - [needs, requires]
  - [need, require]
  - [prefers, favours, favors]
  - [likes, enjoys]
  - [in, inside]
  - [under, underneath, beneath]
  - [every, each]
  - [change, replace]
  - [changed, replaced]
  - [about, approximately, roughly]
  - [big, large]
  - [colour, color]
  - [favourite, favorite]
  - [fridge, refrigerator]
  - ["", kept, located, stored, actually, also, currently]

# What tells whether a newer note is on an older one's subject. Any word that is not here, nor a
# stop word, is taken to name the subject.
topics:
  # Endings that are removed, so that two forms of a word have one stem.
  endings: '(?<=\w{3})(?:ing|ed|e|(?<!s)s)$'
  # These say that something has changed.
  changes: >-
    now longer anymore stopped stopping change switch swap swapped move replace update correction
    wrong instead actually reduce lowered raise increase decrease halve double upped discontinue
    cancel cancelled different quit
  # These say that something has changed, but only for a medicine.
  dose_changes: >-
    not never no dont doesnt isnt arent wont cant cannot mustnt shouldnt stop off cut lower up down
    dropped pause skip hold restart resume
  # A note with one of these, and no dose or change, is about getting or keeping a medicine.
  supplies: >-
    order reorder deliver delivery buy bought collect pick refill repeat chemist pharmacy kept keep
    store fridge cupboard drawer cabinet bag expire expiry
  # With one of these, a medicine may take the place of another.
  replacing: switch swap swapped instead
  # This is a change to what follows it: "a new igniter" leaves the filter as it was.
  renewing: new
  # These name nothing, or only who said so.
  fillers: >-
    take took taken taking use need require want give gave given go goes went gone come keep kept
    put set make made says told asked only also still always usually every each per all both more
    less out over after before until till since because though very really today tonight yesterday
    time kind sort type supposed meant must might may shall often long next last old current
    doctor dr gp nurse consultant pharmacist hospital clinic council landlord called ones ml unit
  # What can be said of many subjects, the dose first. The words of a line mean the same.
  aspects:
    - dose dosage tablet pill capsule mg mcg milligram puff medicine medication med
    - code combination pin passcode keycode
    - password passphrase
    - number phone telephone mobile
    - size
    - filter
    - battery
    - bulb
    - colour color paint
    - pressure
    - day collection collect
    - service
    - oil
    - belt
    - model
    - serial
    - address
    - price cost
    - appointment
    - birthday
  same:
    - bin rubbish trash garbage refuse dustbin
    - wifi wi fi wireless
    - mum mom mother
    - dad father
    - furnace boiler
  # Two notes that give a value of one kind may be giving the same fact.
  values:
    size: '\d+(?:x\d+)+'
    code: '[a-z]+\d\w*|(?=.*\d)\w{4,}(?<!mg)(?<!mcg)(?<!ml)(?<!am)(?<!pm)'
    hour: '\d[\d.]*[ap]m|[ap]m|oclock|mornings?|afternoons?|evenings?|nights?|nightly|bedtime|noon|breakfast|lunch|lunchtime|dinner|teatime'
    number: '\d.*|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|hundred|half|quarter|single|once|twice|daily'
    weekday: '(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?|weekly|fortnightly'
    month: 'january|february|march|april|june|july|august|september|october|november|december'
    colour: 'red|blue|green|black|white|brown|grey|gray|pink|yellow|purple|orange'
  # "A day" is no aspect, "in 2019" no code, and whoever said so is not the subject.
  ignored: '\b(?:(?:a|per|each|every|other|this|next) (?:day|week|month|year)|(?:in|since) (?:19|20)\d\d|\w+ (?:said|says|told|reckons|advised|wants(?= (?:the|my|me|us|him|her)\b)))\b'
  # In "the code for the shed", the shed says which code.
  links: for of on to
  articles: the my our his her your
  # A note with one of these, or a drug's name, is about a person's medicine.
  dosing: '\b(?:i|he|she|mum|mom|dad) (?:\w+ ){0,2}takes?\b|\bprescri|\bmy (?:(?:\w+ ){0,2}(?:tablets|pills|capsules|meds|medic\w+)|(?:\w+ ){1,2}(?:tablet|pill))\b'
