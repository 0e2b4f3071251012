# No phrase here says or suggests who did anything. A pair is the form for one and for several.
change_appeared: "{subject} appeared {where}."
change_gone: ["{subject} was no longer where it had been {where}.", "{subject} were no longer where they had been {where}."]
# {origin} and {destination} have an article and no preposition.
change_moved: "{subject} had moved from {origin} to {destination}."
change_moved_within: "{subject} had moved {where}."
change_moved_by: "{subject} had moved {distance} {where}."
change_view_changed: "Something looked different {where}, and I cannot tell what."
# As it is announced.
news_appeared: ["{subject} has appeared {where}.", "{subject} have appeared {where}."]
news_gone: ["{subject} is no longer where it was {where}.", "{subject} are no longer where they were {where}."]
news_moved: ["{subject} has moved from {origin} to {destination}.", "{subject} have moved from {origin} to {destination}."]
news_moved_within: ["{subject} has moved {where}.", "{subject} have moved {where}."]
news_moved_by: ["{subject} has moved {distance} {where}.", "{subject} have moved {distance} {where}."]
news_view_changed: "Something looks different {where}."
never_heard_of: "I have been set to remember nothing of {place}."
# In place of a {subject}.
looks_like: "something that looks like {subject}"
change_distance: "about {length}"
noticed_when: "I noticed that {when}."
noticed_last: "I noticed the last of those {when}."
more_changes: ["There was one earlier change.", "There were {count} earlier changes."]

# {where} may be `anywhere`, and {period} may be `last_day`.
no_change: "I noticed no change {where} {period}."
last_compared: "I last compared it {when}."
change_in_doubt: "Something may have changed {where} {period}, and I need another look to be sure."
nothing_to_compare: "I looked {where} {period}, but had no earlier look from the same position to compare it with."
newly_told: "Newly put {where}, as I was told: {things}."
not_looked: "I have not looked {where} {period}, so I cannot tell what has changed."
changes_let_go: "I no longer know what changed {where} {period}."
anywhere: "anywhere"
last_day: "in the last 24 hours"
last_change: "The last change that I noticed is this."

gone_told: ["I was told, {when}, that it was no longer there.", "I was told, {when}, that they were no longer there."]
gone_when: ["When I looked again {when}, it was no longer there.", "When I looked again {when}, they were no longer there."]
