still_there: "Something else still points to that place."
drop_that_too: "Shall I take that back too?"

# Refusals of a correction that is made on a screen.
not_listed: "That is no longer in my memory."
not_retractable: "I can take back only what I saw, or the last place that I was told."
rename_vague: "That names nothing. Give the name itself."
rename_label: >-
  I call anything that looks like this {subject}, so I cannot rename it. Teach me the one that you
  mean, under a name of its own.
rename_taken: "I already remember something called “{name}”."
rename_area: "“{name}” is an area or a floor, so something that holds things cannot have that name."
rename_both_taught: >-
  I have learned the looks of another thing called “{name}”. Choose another name, or forget one of
  the two first.
