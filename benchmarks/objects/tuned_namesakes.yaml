# Model-labelled, in the form of tuned.yaml. The matcher was developed on these. Each other thing
# has the object's own noun and looks, and belongs to something else or is of another kind.
- observed: [living room, remote_control, plastic_molded, handheld_portable, "", "Slim black remote for the television, with a round pad and rubber buttons"]
  same: [the black TV remote control, "slim black remote control with rubber buttons", remote control for the television]
  other:
    - black soundbar remote control with rubber buttons
    - slim black remote control for the ceiling fan
    - "remote control, slim, black, projector"
    - slim black remote control that works the blinds
- observed: [office, charger, plastic_molded, handheld_portable, "", "White square laptop charger with a long cable and folding prongs"]
  same: [the laptop charger, white charger with a long cable, "square white charger for a laptop, a bit scuffed"]
  other:
    - white square tablet charger with a long cable
    - white charger for the toothbrush
    - the camera's white square charger
    - white square charger with a magnetic watch puck
- observed: [shed, spark_plug, metal_chrome_or_steel, handheld_portable, "", "Spark plug from the lawn mower, white ceramic top and sooty thread"]
  same: [the mower's spark plug, spark plug with a white top and a sooty thread, sooty spark plug]
  other:
    - "chainsaw spark plug, white ceramic top"
    - spark plug out of the generator with a sooty thread
    - sooty white spark plug off the snowblower
    - spark plug belonging to the motorbike
- observed: [kitchen, water_filter, plastic_molded, recessed_or_built_in, "", "White cylindrical cartridge that twists into the fridge"]
  same: [the fridge water filter, white cylindrical water filter cartridge, white water filter in the refrigerator]
  other:
    - white cylindrical water filter for the coffee machine
    - "jug water filter, white, cylindrical"
    - white cylindrical water filter under the sink
    - white water filter inside the kettle
- observed: [laundry, hose, plastic_molded, wall_mounted, "", "Grey ribbed drain hose of the washing machine, hooked into a standpipe"]
  same: [grey ribbed hose, the washing machine's drain hose, grey hose hooked into the standpipe]
  other:
    - grey ribbed dryer hose
    - grey ribbed hose of the vacuum cleaner
    - grey ribbed drain hose on the dehumidifier
    - grey ribbed hose at the back of the dishwasher
- observed: [garage, battery, plastic_molded, handheld_portable, "", "Black and yellow slide-on battery for the cordless drill"]
  same: [the drill battery, black and yellow battery, yellow battery for a cordless drill]
  other:
    - black and yellow hedge trimmer battery
    - black battery of the scooter
    - "black and yellow battery, leaf blower"
    - spare black and yellow battery
- observed: [hall, key, metal_brass_or_bronze, handheld_portable, "", "Small brass key for the mailbox, on a wire ring"]
  same: [the mailbox key, small brass key on a ring, brass key with a wire ring]
  other:
    - small brass padlock key
    - small brass key to the shed
    - large brass key on a wire ring
    - small brass key that opens the meter cupboard
- observed: [utility room, pump, metal_chrome_or_steel, wall_mounted, "", "Red circulation pump on the heating pipe, with a black speed dial"]
  same: [red circulation pump, the heating pump with a black knob, red pump on a pipe]
  other:
    - red sump pump
    - red pump for the well with a black dial
    - "red booster pump, black speed dial"
    - red pump on the solar loop
