blueprint:
  name: "LOCI: leaving home without the keys"
  description: >-
    Sends a notification if a tracker or a camera still finds a thing at home after its owner
    has left.
  domain: automation
  input:
    person:
      name: Person
      selector:
        entity:
          filter:
            domain: [person, device_tracker]
    thing:
      name: Thing
      default: keys
      selector:
        text:
    delay:
      name: Delay
      description: >-
        How long after leaving to check. Make it longer than the time between the camera's looks,
        and than the time that the tracker takes to lose a tag.
      default: {minutes: 2}
      selector:
        duration:
    unconfirmed:
      name: Also when nothing confirms it
      description: >-
        Give the last known place at home even if nothing has seen the thing there since. Use this
        with a pendant alone. It also notifies when the thing was taken along unseen.
      default: false
      selector:
        boolean:
    phones:
      name: Phones
      description: >-
        If the notification reaches no phone and no other action, it appears in Home Assistant.
      default: []
      selector:
        device:
          multiple: true
          filter:
            integration: mobile_app
    notify_actions:
      name: Other notify actions
      description: Such as notify.family. They get the words only.
      default: []
      selector:
        text:
          multiple: true

mode: single
max_exceeded: silent
# A trace would keep the thing's name after it had been forgotten.
trace:
  stored_traces: 0

variables:
  person: !input person
  unconfirmed: !input unconfirmed

triggers:
  - trigger: state
    entity_id: !input person
    from: home
    not_to: [home, unavailable, unknown]

actions:
  - variables:
      left_at: "{{ now().timestamp() }}"
  - delay: !input delay
  - condition: "{{ not is_state(person, 'home') }}"
  - action: loci.find
    data:
      thing: !input thing
    response_variable: found
  - alias: It is still at home
    condition: template
    value_template: >-
      {% set stay = found.stays | first | default(none) %}
      {{ found.status == 'found' and found.certainty == 'sure' and found.place is not none
         and not stay.outside and not stay.lost
         and (unconfirmed or stay.source == 'tracker' or as_timestamp(stay.last_seen) >= left_at) }}
  - action: loci.notify
    data:
      phones: !input phones
      notify_actions: !input notify_actions
      title: Left at home?
      message: "{{ found.speech }}"
