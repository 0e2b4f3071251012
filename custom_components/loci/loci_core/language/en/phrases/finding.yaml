# A pair is the form for one and the form for several. {subject} is a thing with its article, and
# {things} a list of them. {where} is a place with its preposition. {when} and {since} come from
# time.yaml, and {period} is the asker's own words, such as "last night". A phrase that says "it" or
# "they" is given {subject} too, to agree with.
# {name} is as it was said, and {plural} is its plural. The second is for a name such as "scissors".
several: ["{count} {plural}", "{count} sets of {name}"]

# The short answer to "where is it", in 16 words at most. All are given {subject}.
short_put: "{where}, {since}."
# The box that it is in, {where}, has since been moved to {outer}.
short_put_moved: "{where} {since}, now {outer}."
# For a question about when.
short_put_when: "{where}. I was told {when}."
short_lent: "with {borrower}, on loan {since}."
short_seen: "{where}, seen {when}."
short_gone_told: "no longer {where}, {since}."
short_gone_when: ["gone from its spot {where} when I looked {when}.", "gone from their spot {where} when I looked {when}."]
short_gone_used: "none left {where}, {since}."
short_gone_back: ["back from {borrower}, {since}. I don't know where it was put.", "back from {borrower}, {since}. I don't know where they were put."]
# One of those above, where the thing is not just what was asked for, or no question was heard.
short_named: "{subject}: {answer}"
# It may not be the asker's own: {subject} is "a cup" or "2 cups".
short_seen_any: "{where}, I saw {subject} {when}."
short_maybe_seen: "I'm not sure, but I may have seen {subject} {where} {when}."
short_lookalike: "I saw something that looks like {subject} {where} {when}."
# {places} is a list of places with their prepositions.
also_at: "Also {places}."
other_places: ["There is another place.", "There are {count} other places."]
and_the_rest: ["And one more.", "And {count} more."]
no_more: "That is all I know."

# The long answer, for "tell me more".
seen: ["{subject} was last seen {where}.", "{subject} were last seen {where}."]
maybe_seen: "I'm not sure, but I may have seen {subject} {where}."
lookalike: "I saw something that looks like {subject} {where}."
put: ["{subject} was put {where}.", "{subject} were put {where}."]
seen_when: "That was {when}."
told_when: "I was told that {when}."
from_photo: "That is from a photo."
before_restart: "That was before I restarted."
saw_several: "I saw {several} there."
more_places: ["I know of one more place as well.", "I know of {count} more places as well."]

# Doubts and other places, in both.
could_be: "It could also have been {others}."
# One of the parts of a {where}.
in_hand: "perhaps being carried"
no_place: "I don't know which room that was."
also_seen: "I also saw {subject} {where} {when}."
also_maybe_seen: "I may also have seen {subject} {where} {when}."
also_lookalike: "I also saw something that looks like {subject} {where} {when}."
also_put: ["I was also told, {when}, that {subject} was {where}.", "I was also told, {when}, that {subject} were {where}."]
# In place of a {where}.
somewhere: "in a room that I could not name,"

out_of_date: ["I no longer know where {subject} is. The last place that I have is out of date.", "I no longer know where {subject} are. The last place that I have is out of date."]
never_seen: "I have not seen {subject}."
unknown_thing:
  - "I cannot recognise {subject}, and I have not been told where it is."
  - "I cannot recognise {subject}, and I have not been told where they are."
# {names} have no articles.
ambiguous: "I know of more than one: {names}. Which one?"
ambiguous_too: "I also know of these: {names}. Which one?"
which_variety: ["I cannot tell whether that was {subject}.", "I cannot tell whether those were {subject}."]
taken_as: "I heard {heard}, and I think you mean {meant}."
no_people: "I don't remember people."
not_by_name: "I know nothing of {subject} by that name."
what_lost: "What are you looking for?"
not_understood: "I did not understand that. You can ask, for example: where is my cup?"
not_heard: "I didn't hear a question."
# {first} is all but the last, with commas.
list_and: "{first} and {last}"
list_or: "{first} or {last}"

# One place and time, when that is what was asked for.
then_seen: "I saw {subject} {where} {when}."
then_maybe_seen: "I may have seen {subject} {where} {when}."
then_lookalike: &lookalike "I saw something that looks like {subject} {where} {when}."
then_put: ["{subject} was {where}, I was told {when}.", "{subject} were {where}, I was told {when}."]
first_seen: "I first saw {subject} {where} {when}."
gaps: ["I cannot tell whether it stayed there all that time.", "I cannot tell whether they stayed there all that time."]
nothing_there: "I have no memory of {subject} {where}."
nothing_there_then: "I have no memory of {subject} {where} {period}."
looked_and_absent: "I looked {where} {period}, and did not see {subject} there."
did_not_look: "I did not look {where} {period}."
not_seen_then: "I did not see {subject} {period}."

# What is in a place.
contents_told: "{where}: {things}."
contents_told_during: "{where} {period}: {things}."
contents_seen: "{where}, I saw {things} {when}."
contents_seen_during: "{where}, I saw {things} {period}."
contents_seen_before: "Before that, I saw {things} {where}."
contents_maybe: "I may have seen {things} {where}, most recently {when}."
# In place of a {where} that has just been said.
there: there
contents_seen_too: "I saw {things} there {when}."
# The last item of a list.
and_more: "{count} more"
nothing_known: "I don't know of anything {where}."
nothing_known_then: "I don't know of anything {where} {period}."
looked_at_nothing: "I looked {where} {period}, and no longer know what I saw."
name_a_place: "I don't know which room this is. Ask me about a room by its name."

# "It's not there."
before_seen: "Before that, I saw {subject} {where} {when}."
before_maybe_seen: "I may have seen {subject} {where} {when}."
before_lookalike: *lookalike
before_put: ["Before that, {subject} was {where}, I was told {when}.", "Before that, {subject} were {where}, I was told {when}."]
usually: "The usual place is {where}."
nowhere_else: "I don't know of any other place for {subject}."
only_then: ["I only know where it was, and cannot tell whether it is still there.", "I only know where they were, and cannot tell whether they are still there."]
no_other: "I have no other place to give you."
which_thing: "Which thing do you mean? Ask me about it by name."

# In front of a pendant now. It is no guide to what is in the way, so it never says "nothing".
ahead:
  # {things} are each `at`, joined by `next`. {way} is one of `across`, perhaps `low` or `high`.
  seen: "I can see {things}."
  at: "{subject} {way}"
  maybe: "what may be {subject}"
  across: ["ahead and to your left", "straight ahead", "ahead and to your right"]
  low: "{way}, low down"
  high: "{way}, high up"
  next: "; "
  none: "I cannot pick out anything that I know."
  text: "There is writing. To hear it, say: read this."
  absent: "I cannot pick out {subject} from here."
  unknown: "I don't know {subject} by sight."
  private: "I have been set not to look for things in this room."
  maybe_private: "My room sensor cannot rule out a private room, so I am not looking for things."

# Away from home, by the position of the wearer's phone.
away: away from home
in_zone: "at {zone}"
# {distance} is from `far`, and {direction} from `compass`.
way: "about {distance} {direction}"
of_home: "{way} of home"
of_you: "That is {way} of you."
close_to_you: "That is close to where you are."
compass: [north, north-east, east, south-east, south, south-west, west, north-west]
far:
  metres: ["{number} metre", "{number} metres"]
  km: ["{number} kilometre", "{number} kilometres"]
  feet: ["{number} foot", "{number} feet"]
  miles: ["{number} mile", "{number} miles"]

# Parts of a {where}. {name} has no article, and {landmark} has one.
surface: "on the {name}"
side:
  left: "to the left of {landmark}"
  right: "to the right of {landmark}"
  near: "near {landmark}"
# Thirds of the view: rows from the top, each from the left.
in_view:
  - [at the top left of the view, at the top of the view, at the top right of the view]
  - [on the left of the view, in the middle of the view, on the right of the view]
  - [at the bottom left of the view, at the bottom of the view, at the bottom right of the view]

# Owners, boxes, counts and loans.
none_of_yours: ["I know of none that is yours.", "I know of none that are yours."]
known_at: ["{subject} is {where}, I was told.", "{subject} are {where}, I was told."]
# {subject} is the box that the thing is in.
box_gone: ["But {subject} was no longer {where} {when}.", "But {subject} were no longer {where} {when}."]
# "List the boxes". Each of {things} is a `thing_at`, or only the thing.
of_a_kind: "I know of {count}: {things}."
of_a_kind_too: "Also {things}."
thing_at: "{subject} {where}"
none_of_a_kind: "I don't know of any {name}."
none_of_a_kind_at: "I don't know of any {name} {where}."
# One of these two is the {count} of the phrases below.
exactly: "{count}"
at_least: "at least {count}"
count: "{count} {name:*}"
count_of: "{count} of {subject}"
count_there: ["There was {count}.", "There were {count}."]
# {things} has its count, as in "12 batteries". Each of {places} is a `stock_at`.
stock: "You have {things}, {where}."
stock_since: "You have {things}, {where}, {since}."
stock_kinds: "You have {things}."
stock_split: "You have {things}: {places}."
stock_at: "{count} {where}"
stock_uncounted: some
more_stock: ["more in one other place", "more in {count} other places"]
stock_back: ["One more is back from a loan.", "{count} more are back from a loan."]
stock_yes: "Yes."
stock_none: "There {name:|is|are} no {name} left, I was told {when}."
stock_unknown: "I have not been told how many."
gone_used: "I was told, {when}, that there were none left."
with_borrower: "with {borrower}"
lent: ["{subject} was lent to {borrower}.", "{subject} were lent to {borrower}."]
gone_back: ["I was told, {when}, that it had come back, but not where it was put.", "I was told, {when}, that they had come back, but not where they were put."]
loan: "{subject}: lent to {borrower} {when}."
loans_with: "With {borrower}: {things}."
no_loans: "I don't know of anything that is lent out."
