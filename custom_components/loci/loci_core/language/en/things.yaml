# The labels of COCO, which stock detectors use.
#   same:      other names for the same thing
#   varieties: narrower names. A detector cannot tell them apart, but a person can, so two
#              varieties that were put in different places do not replace each other.
#   say:       how an answer names it, if not by its label
labels:
  airplane: {same: [aeroplane, plane]}
  apple:
  backpack: {same: [rucksack, knapsack]}
  banana:
  baseball bat:
  baseball glove: {same: [baseball mitt]}
  bear:
  bed:
  bench:
  bicycle: {same: [bike, pushbike], varieties: [mountain bike, road bike]}
  bird:
  boat:
  book: {varieties: [paperback, novel, library book, cookbook, textbook]}
  bottle: {varieties: [water bottle, wine bottle, beer bottle, baby bottle]}
  bowl: {varieties: [fruit bowl, cereal bowl, mixing bowl, salad bowl]}
  broccoli:
  bus:
  cake:
  car:
  carrot:
  cat: {same: [kitty], varieties: [kitten]}
  cell phone:
    same: [phone, mobile, mobile phone, smartphone, cell, cellular, cellular phone, telephone]
    varieties: [iphone, android, work phone]
    say: phone
  chair: {varieties: [armchair, office chair]}
  clock: {varieties: [alarm clock]}
  couch: {same: [sofa, settee]}
  cow:
  cup: {same: [mug, coffee mug, coffee cup], varieties: [teacup, travel mug]}
  dining table: {same: [dinner table]}
  dog: {varieties: [puppy]}
  donut: {same: [doughnut]}
  elephant:
  fire hydrant:
  fork:
  frisbee:
  giraffe:
  hair drier: {same: [hair dryer, blow dryer], say: hair dryer}
  handbag:
  horse:
  hot dog:
  keyboard: {same: [computer keyboard]}
  kite:
  knife: {varieties: [kitchen knife, bread knife]}
  laptop: {same: [laptop computer], varieties: [macbook, chromebook, work laptop]}
  microwave: {same: [microwave oven]}
  motorcycle: {same: [motorbike]}
  mouse: {same: [computer mouse]}
  orange:
  oven: {same: [cooker, stove]}
  parking meter:
  pizza:
  potted plant: {same: [plant, pot plant, houseplant], say: plant}
  refrigerator: {same: [fridge]}
  remote: {same: [remote control, clicker, zapper], varieties: [tv remote, telly remote]}
  sandwich:
  scissors: {varieties: [kitchen scissors, nail scissors]}
  sheep:
  sink:
  skateboard:
  skis:
  snowboard:
  spoon: {varieties: [teaspoon, wooden spoon]}
  sports ball: {same: [ball], varieties: [football, basketball, tennis ball], say: ball}
  stop sign:
  suitcase:
  surfboard:
  teddy bear: {same: [teddy]}
  tennis racket: {same: [tennis racquet]}
  tie: {same: [necktie]}
  toaster:
  toilet: {same: [loo]}
  toothbrush:
  traffic light:
  train:
  truck: {same: [lorry]}
  tv: {same: [television, telly, tv monitor], say: TV}
  umbrella: {same: [brolly]}
  vase:
  wine glass: {same: [wine glasses]}
  zebra:

# Things without a stock label that go by several names.
synonyms:
  - [glasses, spectacles, specs, eyeglasses]
  - [tablets, pills]
  - [medicine, medication, meds]
  - [trainers, sneakers]
  - [nappies, diapers]
  - [jumper, sweater]
  - [lead, leash]
  - [chequebook, checkbook]
  - [torch, flashlight]
  - [parcel, package]
  - [cane, walking stick, white stick, white cane, long cane]
  - [headphones, headset]

# One of these finds a place that is known by another.
place_synonyms:
  - [living room, lounge, sitting room, front room]
  - [hall, hallway]
  - [loft, attic]
  - [cellar, basement]
  - [wardrobe, closet]
  - [garden, yard, backyard, back garden]
  - [nightstand, bedside table]
  - [worktop, counter, countertop]
  - [boot, trunk]

# People are never remembered, whether a detector reports them or someone asks.
people:
  [
    person, man, woman, child, kid, boy, girl, baby, face, human face, head,
    mom, mum, mother, dad, father, parent, wife, husband, partner, son, daughter, brother, sister,
    grandma, grandmother, grandpa, grandad, grandfather, grandson, granddaughter,
    friend, boyfriend, girlfriend, carer, caregiver, family, gran, granny, nan, nana, aunt, uncle,
    grandchild, grandchildren, grandkid, neighbour, neighbor, cleaner, nurse, doctor, plumber,
    postman, mailman, driver, guest, visitor, roommate, flatmate, boss, babysitter, president,
    minister, pedestrian, people, human, adult, cyclist, rider,
  ]
# With a name after it, one of these is a person too.
titles: [mr, mrs, ms, miss, aunt, auntie, uncle, grandma, grandpa, grandad, granny, nurse, doctor]

# Labels that "the" does not make a belonging of, until one has been seen or told.
seldom_at_home:
  [
    airplane, bear, bench, bird, boat, bus, cow, elephant, fire hydrant, giraffe, horse,
    parking meter, sheep, stop sign, toilet, traffic light, train, zebra,
  ]

# Labels that are not belongings even with "my".
never_owned: [airplane, bus, train]

# Ordinary words for what is in a home. One of these is never taken for a mishearing, and needs
# no "my" before it.
everyday: >-
  adapter aid airpods album apron bag badge bandage basket batteries beanie belt bible bin binder
  blanket blouse board boiler boots box bracelet brush bucket buds cable calculator camera can
  candle cane cap card cardigan case certificate charger cheque coat coins
  collar comb controller cord cream crutch cushion decorations dentures diary documents dress
  drill drops earbuds earphones earrings envelope eyeglasses file flashlight flask fob folder frame
  glass glasses gloves glue guitar hammer hat headphones headset helmet hoodie hoover inhaler
  insulin ipad iron jacket jar jeans jewellery jewelry jug jumper kettle keys kindle kit knitting
  label ladder lanyard lead leash letter licence license lid lighter lipstick magazine
  magnifier mail map mask matches measure medication medicine meds mittens money necklace newspaper
  note notebook notepad opener organiser organizer package pad pan paper paperwork parcel pass
  passport pen pencil pillow pills plate pliers post pot prescription purse radio raincoat razor
  receipt ring rollator ruler sandals scarf screwdriver shirt shoes slippers sneakers socks spanner
  speaker specs spectacles stamps stapler stick sunglasses sweater tablet tablets tape thermometer
  thermos ticket tin tissues toolbox torch towel toy trainers tray trousers tweezers vitamins walker
  wallet watch wheelchair whiteboard wine wrench
  hairbrush briefcase handkerchief earplugs nightie tablecloth teapot toothpaste wristwatch
  sellotape lego tupperware vaseline blu-tack fitbit walkman
  wristband bills sunscreen corkscrew dishcloth doormat headband keyring nightgown padlock saucepan shoehorn
# A "cup of tea" is a variety of cup.
holders: [bottle, bowl, cup, vase]
# Before a label, one of these makes a variety of it: a "blue mug" is a cup.
qualities: >-
  black blue brown green grey gray orange pink purple red silver white yellow gold big large little
  small old new spare good best favourite favorite work school leather wooden plastic

# Ordinary words for where things are kept.
rooms: >-
  attic backyard balcony basement bathroom bedroom cellar cloakroom conservatory den driveway ensuite snug suite nook parlor parlour
  entrance entryway foyer garage garden greenhouse hall hallway kitchen landing larder laundry loft
  lobby lounge mudroom nursery office pantry patio playroom porch room shed study sunroom workshop yard
spots: >-
  basket bed bin bookcase bookshelf boot box cabinet car chair closet couch counter cupboard desk door
  doorstep drawer dresser floor freezer fridge hook house mantelpiece nightstand pocket safe shelf
  armchair ottoman sideboard sink sofa stairs table trunk wardrobe window windowsill worktop

# Spots that are carried about. Any other stays in its room, and the next room's is another one.
containers: bag basket bin box car carton case crate suitcase tin tote trunk tub
# More that a stock comes in, as in "jars of jam".
packs: bar bottle can jar kilo liter litre loaf pack packet pot roll sachet sack tube
pack_of: of
# More that stay where they are.
fixtures: bench ledge mantel rack rail shelving unit workbench
# One of these is in what the words before it name: "desk drawer", "coat pocket".
parts: boot compartment door drawer glovebox pocket shelf trunk
# Those of them that are part of any thing, and not only of furniture.
parts_of_things: compartment pocket
# Floors by their level, where none has that name.
upper_floors: upstairs
lower_floors: downstairs
