# The pendant.
nothing_said: "I have said nothing in the last few minutes."
voice_changed:
  slower: "I will speak more slowly."
  faster: "I will speak faster."
  louder: "I will speak louder."
  quieter: "I will speak more quietly."
voice_at_limit: "I cannot go any further than this."
voice_fixed: "I can only change my voice on a pendant."
battery: "The battery is at {percent} percent."
battery_of: "The battery of {name} is at {percent} percent."
battery_unknown: "I have had no battery level from a pendant."
room: "You are {where}."
room_unknown: "I don't know which room this is."
paused: "OK, paused. I will not look at anything until you say resume, or press the button twice."
stays_paused: "That lasts until someone resumes it."
paused_of: "OK, {name} is paused."
resumed: "OK, I am looking again."
resumed_of: "OK, {name} is looking again."
is_paused: "I am paused, so I cannot look. Say resume first."
pendant_stopped: "My memory is closed, so I cannot look things up or remember them. Please ask whoever looks after Home Assistant to open its repairs."
no_pendant: "I don't know which pendant you mean. Use its pause switch in Home Assistant."
covered: "I cannot see anything. The lens may be covered, or it may be dark."
# A pendant's status. Each pair is what it says of itself, and what is said about it elsewhere.
status:
  looking: ["I am connected, and looking.", "{name} is connected, and looking."]
  paused: ["I am paused, so I am not looking. Say resume to start me again.", "{name} is paused."]
  covered: ["I cannot see. The lens may be covered, or it may be dark.", "{name} is connected, but cannot see. Its lens may be covered, or it may be dark."]
  no_camera: ["I cannot see, as my camera is not working.", "{name} is connected, but its camera is not working."]
  no_vision: ["I cannot see just now, as the vision service is not answering.", "{name} is connected, but the vision service is not answering."]
  no_room_sensor: ["My room sensor cannot rule out a private room, so I am remembering nothing that I see. Repairs in Home Assistant says why.", "{name} is connected, but remembers nothing that it sees, as its room sensor cannot rule out a private room."]
  private: ["I am connected. I remember nothing in this room.", "{name} is connected, in a room where it remembers nothing."]
  offline: ["I am not connected.", "{name} is not connected."]
last_worn: "It was last worn {when}."
not_worn: "I have no sign that it has been worn since I last started."
no_pendants: "I know of no pendant."
help: >-
  I am LOCI. I remember where your things are. Ask me: where are my keys? Or tell me: my keys are in
  the drawer. Hold something up and say: read this, or: this is my cane. You can also say: repeat,
  slower, louder, status or pause.
not_understood_worn: "I did not understand that. You can ask me where something is. If you are in trouble, say: help."
partly_understood: "I did not understand all of that."
help_hint: "To hear what I can do, say: what can I say?"
in_public: "You are away from home, and this may be private. Shall I say it aloud?"

# For a pendant with no connection.
offline_unmatched: "I am not connected, and I have no stored answer to that. In an emergency, call out for someone, or phone the emergency number."
offline_distress: "I am not connected, and I cannot get help for you. If you need help, call out for someone, or phone the emergency number."
offline_calls:
  [
    help, help me, i need help, i have fallen, i cannot get up, call an ambulance, i cannot breathe,
    my chest hurts, i took too many tablets, i am on the floor, there is a fire,
  ]
offline_answer: "{name}. {answer}"
# For one and for several, the likeliest first.
offline_questions:
  - ["where is {own}", "find {own}", "where is the {name}", "where did i leave {own}"]
  - ["where are {own}", "find {own}", "where are the {name}", "where did i leave {own}"]
digits: [zero, one, two, three, four, five, six, seven, eight, nine]

# What LOCI does not do.
no_medicine: "I cannot tell whether any medicine was taken. Please check the packet, or ask someone who would know."
no_medical_advice: "I cannot tell you what to take, or when. Please ask someone who would know."
# An automation may pass a call on, or may fail to. So nothing here says that help will come.
distress: "I cannot get help for you myself."
distress_advice:
  urgent: "Phone the emergency number now. If you cannot, call out for someone."
  poison: "If that may be an overdose or a poisoning, phone the emergency number now, even if all seems well. If you cannot, call out for someone."
  fire: "If there is fire, smoke or gas, get everyone out now, and phone the emergency number from outside."
  self_harm: "Please phone the emergency number or a crisis line now, or call out for someone. You do not have to face this alone."
  other: "If you need help, call out for someone, or phone the emergency number."
# Every user can read a notification, so it never has the caller's words.
call_title: "A call for help"
call_heard: "LOCI heard a call for help. It cannot get help itself, so please check on the caller."
call_through: "It came through {name}."
suspicion: "I don't keep track of people, but I can help you look."
# For what is not LOCI's, if no other agent answers.
cannot_call: "I cannot make calls. Please use a phone, or ask someone near you."
no_obstacles: "I cannot tell whether your way is clear. I do not detect obstacles."
only_things: "I can only find things, not people or places. You can ask, for example: where is my cup?"
hushed: "OK."
time_now: "It is {clock} on {weekday}, {day} {month} {year}."
