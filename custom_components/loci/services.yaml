find:
  fields:
    thing:
      required: true
      example: cup
      selector:
        text:
    owner:
      example: Anna
      selector:
        text:

contents:
  fields:
    place:
      required: true
      example: garage
      selector:
        text:

put:
  fields:
    thing:
      required: true
      example: passport
      selector:
        text:
    place:
      required: true
      example: desk drawer
      selector:
        text:
    owner:
      example: Anna
      selector:
        text:
    quantity:
      example: 12
      selector:
        number:
          min: 0
          max: 1000000000
          mode: box
    also:
      selector:
        boolean:
    space:
      selector:
        text:

ask:
  fields:
    text:
      required: true
      example: Where did I leave my keys?
      selector:
        text:
    conversation_id:
      example: kitchen tablet
      selector:
        text:
    language:
      example: de
      selector:
        language:

remember:
  fields:
    text:
      required: true
      example: It takes a 20x25x1 filter.
      selector:
        text:
          multiline: true
    thing:
      example: furnace
      selector:
        text:
    place:
      example: basement
      selector:
        text:
    question:
      example: Is the belt worn?
      selector:
        text:
    space:
      selector:
        text:

recall:
  fields:
    query:
      required: true
      example: furnace filter size
      selector:
        text:

changes:
  fields:
    place:
      example: kitchen
      selector:
        text:
    since:
      selector:
        datetime:

forget:
  fields:
    thing:
      example: passport
      selector:
        text:
    place:
      example: bathroom
      selector:
        text:
    since:
      selector:
        datetime:
    until:
      selector:
        datetime:
    everything:
      selector:
        boolean:

print_stickers:
  fields:
    paper:
      selector:
        select:
          translation_key: paper
          options:
            - a4
            - letter

print_tags:
  fields:
    paper:
      selector:
        select:
          translation_key: paper
          options:
            - a4
            - letter
    first:
      selector:
        number:
          min: 0
          max: 63
          mode: box
    count:
      selector:
        number:
          min: 1
          max: 64
          mode: box

assign_tag:
  fields:
    tag:
      required: true
      example: 0
      selector:
        number:
          min: 0
          max: 63
          mode: box
    place:
      required: true
      example: kitchen
      selector:
        text:
    height:
      example: 140 cm
      selector:
        text:
    door_side:
      selector:
        select:
          translation_key: door_side
          options:
            - left
            - right
    door_distance:
      example: 65 cm
      selector:
        text:
    door:
      example: garden door
      selector:
        text:
    size:
      example: 146 mm
      selector:
        text:
    reach:
      example: 1.2 m
      selector:
        text:

unassign_tag:
  fields:
    tag:
      required: true
      example: 0
      selector:
        number:
          min: 0
          max: 63
          mode: box

list_tags:

calibrate:

report:
  fields:
    detections:
      required: true
      example: '[{"label": "bicycle", "confidence": 0.9}]'
      selector:
        object:
    place:
      example: garage
      selector:
        text:
    source:
      example: Garage camera
      selector:
        text:
    taken_at:
      selector:
        text:
    partial:
      selector:
        boolean:
    space:
      selector:
        text:

look:
  fields:
    camera:
      required: true
      selector:
        entity:
          domain: camera

show_grid:
  fields:
    camera:
      required: true
      selector:
        entity:
          domain: camera

teach:
  fields:
    camera:
      required: true
      selector:
        entity:
          domain: camera
    thing:
      required: true
      example: bins
      selector:
        text:
    box:
      example: C4 to E6
      selector:
        text:

notify:
  fields:
    title:
      required: true
      selector:
        text:
    message:
      required: true
      selector:
        text:
    phones:
      selector:
        device:
          multiple: true
          filter:
            integration: mobile_app
    notify_actions:
      example: notify.family
      selector:
        text:
          multiple: true
    picture:
      selector:
        text:
