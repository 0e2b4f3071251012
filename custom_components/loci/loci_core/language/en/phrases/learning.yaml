# Teaching a thing.
offer_to_learn:
  - "I can learn it from a photo, or if you show it to a pendant and say: this is {own}."
  - "I can learn them from a photo, or if you show them to a pendant and say: these are {own}."
learned_thing: ["OK, I have learned what {subject} looks like.", "OK, I have learned what {subject} look like."]
another_side: "Another side helps. Turn it round, and say yes to show me."
say_when_ready: "Say yes when you are ready."
already_taught: >-
  That looks just like {other}, so I have learned nothing. If it is another thing, show me a side
  where the two differ. If it is the same one, ask me to forget {other} first.
not_the_same: >-
  That does not look like {subject} as I learned it, so I have learned nothing. If it is a new one,
  ask me to forget {subject} first.
teach_by_photo: "I need to see it. Say that through a pendant, or send me a photo of it to learn from."

# Help for someone who cannot see the frame, and for someone who sends a photo.
framing:
  no_object: "I cannot pick out one thing. Hold it by its edge, a forearm's length in front of your chest."
  several_objects: "I see more than one thing. Hold up just the one, or lay it on something plain."
  too_small: "It is too small in my view. Bring it closer."
  too_close: "It is too close. Move it further away."
  cut_off_left: "Part of it is out of view. Move it to your right."
  cut_off_right: "Part of it is out of view. Move it to your left."
  cut_off_top: "Part of it is out of view. Move it down."
  cut_off_bottom: "Part of it is out of view. Move it up."
  too_dark: "I cannot see anything. Check that nothing covers the lens, and turn on a light."
  blurred: "The picture is blurred. Stand still, and hold it still."
  no_frame: "No picture is coming from the pendant."
photo_framing:
  no_object: "No one thing stands out. Photograph it from close by, on a plain surface."
  several_objects: "There is more than one thing. Photograph just the one, on a plain surface."
  too_small: "The thing is too small in the photo. Take it from closer."
  too_close: "The thing fills the photo. Take it from further away."
  cut_off_left: &cut_off "Part of the thing is out of the photo. Take it again with all of it in view."
  cut_off_right: *cut_off
  cut_off_top: *cut_off
  cut_off_bottom: *cut_off
  too_dark: "The photo is dark or blank. Take it again in more light."
  blurred: "The photo is blurred. Take it again, holding still."
learned_nothing: "I have learned nothing."
cannot_learn: "The vision service cannot learn: it runs only its detector."
no_vision_now: "I cannot see just now: the vision service is not answering."
look_too_slow: "That look took too long, so I gave it up. Home Assistant may be busy."
looking_through: "Looking through {name}."

# Teaching a room.
learned_place: "OK, I have learned what it looks like {where}."
another_way: "More views help. Face another way, and say yes to show me."
place_already_taught: >-
  I learned this very view {other}, so I have learned nothing. Show me another one, or ask me to
  forget that place first.

# Corrections.
corrected: "OK, that was not {subject}. I have taken back what I saw {where}."
passed_over: "I will pass over what looks like it."
may_recur: "I may make that mistake again."
confirm_correction: "Shall I take back that I saw {subject} {where} {when}?"
nothing_to_correct: "I have not seen {subject}, so there is nothing to take back."
not_yours: "I cannot tell {subject} from any other."
uncorrected: "OK, that was {subject} after all."
