# Telling. A {statement} is one of these two, `left_there`, `none_left_there`, `no_longer_counted` or
# `is_back`: a clause with no full stop.
is_at: ["{subject} is {where}", "{subject} are {where}"]
is_not_at: ["{subject} is no longer {where}", "{subject} are no longer {where}"]
not_taken: "I have changed nothing. Tell me when you put {subject} somewhere."
not_taken_privately: "I have changed nothing, as that place is in the household's memory. Tell me when you put {subject} somewhere."
left_as_it_was: "OK, I have taken that back."
where_is_there: "I don't know which place you mean. Please name it."
not_stored: "I have not stored that. Tell me the thing and its place, as in: I put the keys in the drawer."
put_stored: "OK, {statement}."
put_stored_alone: "OK, {statement}. I have not kept the rest. Please tell me one place at a time."
kept_private: "That is private to {space}."
kept_shared: "Everyone at home can know that."
confirm_hide: "Shall I keep this private: {what}?"
your_last_note: "your last note"
known_until_now: "Others could have learned it until now."
told_since: "I have been told a newer place since, so I cannot make that private. You can ask me to forget it."
how_to_hide: "To make something private, ask me to forget it. Then tell me again, beginning with privately."
space_closed: "Your private space is closed, until an administrator mends that under Repairs."
no_private_space: "I have kept nothing, as it would not be private. For that you need a private space, and your own login or pendant."
cannot_share: "I have kept nothing, as all that I am told here is private."
still_shared: "Everyone at home can still know that, as there is no private space to keep it in. You can ask me to forget it."
confirm_put: "Shall I remember that {statement}?"
confirm_name: "Did you mean that {statement}?"
private_place: "I have been set to remember nothing {where}, so I have not kept that."
private_view: "That may be a room in which I have been set to remember nothing, so I have not kept it."
too_doubtful: "I am not sure that I heard that right, so I have changed nothing."
yes_or_no: "Please say yes or no."
left_as_is: "OK, I have changed nothing."
nothing_to_confirm: "I am not waiting for a yes or a no."
confirm_undo: "Shall I take back that {statement}?"
undone: "OK, I no longer think that {statement}."
nothing_to_undo: "There is nothing to undo."
cannot_unforget: "What I have forgotten cannot be brought back."

# Forgetting. A {scope} is one or more of the `scope_` phrases. `scope_place` is a preposition.
scope_thing: "about {subject}"
scope_place: from
scope_time: "from {span}"
scope_own: "that came from you"
scope_own_speaker: "that I was told at this speaker"
scope_own_pendant: "that came from this pendant"
scope_own_worn: "that came from your pendant"
scope_all: "that I remember"
forget_which: "I know of {names}. Ask me to forget one of them by its whole name."
forget_when: "I don't know which time you mean, so I have forgotten nothing. Say, for example, yesterday."
forgotten_seen: "OK, I have forgotten what I saw {scope}."
confirm_forget: "Shall I forget everything {scope}? That cannot be undone."
forgotten: "OK, I have forgotten everything {scope}."
still_tracked: "I will hear from the tracker again, unless it is removed on my page in Home Assistant."
scope_private: "that is private"
household_keeps: "What the household knows by that name stays, unless you ask again."
nothing_to_forget: "I remember nothing {scope}."

# Owners, boxes, counts and loans.
owner_me: [me, mine]
owner_you: yours
owner_nobody: everyone's
whose: ["Whose {name} is that: {names}?", "Whose {name} are those: {names}?"]
name_the_owner: "I don't know whose {name} you mean, so I have changed nothing. Whose? Say it again with the owner, such as {example}."
which_place: "Which do you mean: {names}?"
name_the_place: "That could be {names}. Which one? Say it again with its whole name."
which_origin: "From which place: {names}?"
name_the_origin: "I have changed nothing, as I don't know which place that came from: {names}. Say it again with the place."
same_container: "Is that the same one as {name} that was {where}?"
the_same: the same one
another_one: another one
was_at: ["Before, {subject} was {where}.", "Before, {subject} were {where}."]
more_replaced: ["One more has moved as well.", "{count} more have moved as well."]
loop: ["{subject} cannot be {where}, as it would then be inside itself. I have changed nothing.", "{subject} cannot be {where}, as they would then be inside themselves. I have changed nothing."]
bad_quantity: "A quantity is a whole number from 0 to {most:,}."
shared_count: "I have changed nothing. Everyone at home can know how many there are, so I cannot keep that private."
not_privately: "I have changed nothing, as that is in the household's memory, where everyone could learn it."
kept_apart: "What was private still is."
no_place_given: "I have changed nothing. Tell me where, for example: there are 5 {name} in the cupboard."
makes: "That makes {count} there."
left_there: ["there is {things} left {where}", "there are {things} left {where}"]
none_left_there: "there {name:|is|are} no {name} left {where}"
knew_of_fewer: "I knew of only {count}."
not_counted: "I don't know how {name:|much|many} {name} there {name:|was|were}, so I have changed nothing. You can tell me how {name:|much is|many are} {where}."
no_longer_counted: "there {name:|is less|are fewer} {name} {where}, and nobody has counted {name:|it|them}"
not_had: "I have no place for {subject}, so I have changed nothing."
put_back_where: "I don't know where that is, so I have changed nothing. Tell me where you put {subject}."
nothing_to_move: "I don't know of anything {where}, so I have changed nothing."
put_away: ["Tell me when you put it away.", "Tell me when you put them away."]
is_back: ["{subject} is back from {borrower}", "{subject} are back from {borrower}"]
not_lent: ["I did not know that {subject} was lent, so I have changed nothing.", "I did not know that {subject} were lent, so I have changed nothing."]

# Words in an answer to "whose?" that stand for those of an option.
answered_as: {mine: yours, me: yours, ours: everyone, everybody: everyone, nobody: everyone, shared: everyone, different: another}
still_holds: "I still know what is in it: {things}."
scope_contents: "and what is in it ({things})"
