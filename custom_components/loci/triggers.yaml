changed:
  fields:
    area: &area
      required: false
      selector:
        area:
          multiple: true
    place: &place
      required: false
      example: desk drawer
      selector:
        text:
    thing:
      required: false
      example: parcel
      selector:
        text:
    kinds:
      required: false
      selector:
        select:
          translation_key: change_kind
          multiple: true
          options:
            - appeared
            - moved
            - gone
            - view_changed

left:
  fields:
    thing: &thing
      required: true
      example: bicycle
      selector:
        text:
    area: *area
    place: *place

seen:
  fields:
    thing: *thing
    area: *area
    place: *place
    unseen_for:
      required: true
      default: "00:10:00"
      selector:
        duration:

distress:
  fields: {}
