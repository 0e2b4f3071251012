# The words by which descriptions of an object are compared.

# These say nothing of which object it is.
fillers: >-
  a an the this that these those it its is are was were be been has have had i im am my our your we
  you me what which do does know tell looking look looks see seen like some any one very quite fairly
  slightly somewhat bit little also there here and or but as so not no just thing object item piece
  kind sort type appears seems visible shows showing says saying reads reading marked printed labelled
  labeled stamped written text made mounted attached fixed installed sitting standing hanging
  located set held coloured colored shaped style looking again same photo picture image close up
# What comes after one of these is not the thing that is described, but its part or its setting.
links: >-
  with without in on at by for from to into onto inside under over above below behind beside near
  next between against along across around about that which whose and is has of
# What comes after one of these is a part or a neighbour, which every look picks out differently.
asides: with without has have by beside near next
# What comes after one of these is what the thing belongs to, and so says which one it is.
owners: for from of to
# What comes after one of these may be what the thing belongs to, or only where it is.
holders: in inside into on at under over above below behind between against that which
# A word of this shape says what state a thing is in, and names no other thing.
states: '\w{3,}[^e]ed'
# A number after one of these is a guess, and no printed figure.
rough: about around roughly approximately approx maybe nearly
# These are true of many things, so they count for less and never change what a thing is.
looks: >-
  small large big tall short long wide narrow thin thick flat round square rectangular oval circular
  cylindrical curved old new worn dirty dusty clean shiny glossy matte matt dark light pale plain
  metal metallic steel stainless chrome brass bronze plastic wood wooden ceramic porcelain glass
  fabric paper cardboard wall ceiling floor standard typical ordinary built freestanding portable
# A description with one colour does not match an object that has only another.
colours:
  - white cream ivory beige
  - black charcoal
  - grey gray silver charcoal
  - red maroon crimson
  - blue navy teal turquoise
  - green olive teal
  - yellow gold
  - orange
  - brown tan beige
  - purple violet
  - pink
contrasts:
  - [hot, cold]
  - [left, right]
  - [front, rear]
  - [upper, lower]
  - [inlet intake, outlet]
  - [indoor, outdoor]
  - [gas, water, oil]
  - [smoke, monoxide]
  - [north, south, east, west]
# These vary with the view and the part seen, so a mismatch within a group is only a reason to ask.
unlike:
  - [round circular cylindrical oval, square rectangular]
  - [small, large big]
  - [tall long, short]
  - [wide, narrow]
  - [thick, thin]
  - - metal metallic steel stainless chrome brass bronze
    - plastic
    - wood wooden
    - ceramic porcelain
    - glass
    - fabric
    - paper cardboard
# The first word stands for the others.
same:
  - tap faucet spigot
  - grey gray
  - bar rail rod
  - lever handle
  - detector alarm
  - screen display lcd
  - dial knob
  - pipe line tubing
  - round circular
  - wood wooden
  - bicycle bike
  - refrigerator fridge
  - socket receptacle
  - shutoff stopcock isolation
# In a place's name, the first stands for the others.
same_places:
  - bathroom bath
  - laundry utility
# Words that are ignored at the start of a place's path.
roots: house home
# Words that are ignored in a place's name.
place_fillers: the my our a of in room

# How a code's symbols are said. The first is what LOCI says when it spells one out.
letters:
  A: alpha alfa ay eh
  B: bravo bee be
  C: charlie charley see sea cee
  D: delta dee
  E: echo ee
  F: foxtrot ef eff
  G: golf gee
  H: hotel aitch haitch
  J: juliet juliett juliette jay
  K: kilo kay
  M: mike em
  "N": november en
  P: papa pee pea
  Q: quebec queue cue
  R: romeo ar are
  S: sierra es ess
  T: tango tee tea
  V: victor vee
  W: whiskey whisky doubleyou doubleu
  X: xray ex
  "Y": yankee why
  Z: zulu zed zee
digits:
  "2": two to too
  "3": three
  "4": four for fore
  "5": five
  "6": six
  "7": seven
  "8": eight ate
  "9": nine niner
tens: {twenty: "2", thirty: "3", forty: "4", fifty: "5", sixty: "6", seventy: "7", eighty: "8", ninety: "9"}
double: double
# These are everyday words too, so they alone never make a code.
everyday: a be see sea are tea why to too for ate eh ex queue
