# Telling.
is_at: ["{subject} is {where}", "{subject} are {where}"]
is_not_at: ["{subject} is no longer {where}", "{subject} are no longer {where}"]
not_taken: "I have changed nothing. Tell me when you put {subject} somewhere."
not_taken_privately: "I have changed nothing, as that place is in the household's memory. Tell me when you put {subject} somewhere."
left_as_it_was: "OK, I have taken that back."
where_is_there: "I don't know which place you mean. Please name it."
put_stored: "OK, {claim}."
put_stored_alone: "OK, {claim}. I have not kept the rest. Please tell me one place at a time."
confirm_put: "Shall I remember that {claim}?"
confirm_name: "Did you mean that {claim}?"
private_place: "I have been set to remember nothing {where}, so I have not kept that."
private_view: "That looks like a room in which I have been set to remember nothing, so I have not kept it."
too_doubtful: "I am not sure that I heard that right, so I have changed nothing."
yes_or_no: "Please say yes or no."
left_as_is: "OK, I have changed nothing."
nothing_to_confirm: "I am not waiting for a yes or a no."
confirm_undo: "Shall I take back that {claim}?"
undone: "OK, I no longer think that {claim}."
nothing_to_undo: "There is nothing to undo."
cannot_unforget: "What I have forgotten cannot be brought back."

# Forgetting.
scope_thing: "about {subject}"
scope_place: from
scope_time: "from {span}"
scope_all: "that I remember"
forget_which: "I know of {names}. Ask me to forget one of them by its whole name."
forget_when: "I don't know which time you mean, so I have forgotten nothing. Say, for example, yesterday."
cannot_forget_here: "I have forgotten nothing. Ask that through a pendant, the LOCI agent or the forget action."
forgotten_seen: "OK, I have forgotten what I saw {scope}."
confirm_forget: "Shall I forget everything {scope}? That cannot be undone."
forgotten: "OK, I have forgotten everything {scope}."
nothing_to_forget: "I remember nothing {scope}."
