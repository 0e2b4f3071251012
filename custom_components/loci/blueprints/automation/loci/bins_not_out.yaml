blueprint:
  name: "LOCI: the bins are not out"
  description: >-
    On the evening before a collection, sends a reminder unless a camera has seen the bins go
    out. First teach them with the action "Teach a thing on a camera".
  domain: automation
  input:
    thing:
      name: Thing
      description: The name that the bins were taught under.
      default: bins
      selector:
        text:
    place:
      name: Place
      description: The camera's area or place, such as kerb.
      selector:
        text:
    shows:
      name: The camera shows
      default: out
      selector:
        select:
          options:
            - {value: out, label: Where the bins are collected}
            - {value: in, label: Where the bins are kept}
    weekdays:
      name: Days
      selector:
        select:
          multiple: true
          options:
            - {value: mon, label: Monday}
            - {value: tue, label: Tuesday}
            - {value: wed, label: Wednesday}
            - {value: thu, label: Thursday}
            - {value: fri, label: Friday}
            - {value: sat, label: Saturday}
            - {value: sun, label: Sunday}
    at:
      name: Time
      default: "20:00:00"
      selector:
        time:
    hours:
      name: Oldest look that counts
      description: A camera may see nothing after dark.
      default: 6
      selector:
        number: {min: 1, max: 48, unit_of_measurement: h}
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
# A trace would keep the thing's name after it had been forgotten.
trace:
  stored_traces: 0

variables:
  thing: !input thing
  place: !input place
  shows: !input shows
  hours: !input hours

triggers:
  - trigger: time
    at: !input at

conditions:
  - condition: time
    weekday: !input weekdays

actions:
  - action: loci.find
    data:
      thing: !input thing
    response_variable: found
  - variables:
      # With no sure word either way, a needless reminder is better than a missed collection.
      out: >-
        {% set stay = found.stays | first | default(none) %}
        {% set name = place | string | lower | trim | regex_replace('^the ') %}
        {% set there = stay is not none
           and name in [stay.place | lower | regex_replace('^the '), stay.area_id] %}
        {% set seen = found.status == 'found' and found.certainty == 'sure'
           and as_timestamp(stay.last_seen) >= now().timestamp() - hours * 3600 %}
        {% set taken = found.status == 'gone' if there else seen and found.place is not none %}
        {{ seen and there if shows == 'out' else taken }}
  - condition: "{{ not out }}"
  - action: loci.notify
    data:
      phones: !input phones
      notify_actions: !input notify_actions
      title: Bins
      message: "I have not seen the {{ thing }} go out. {{ found.speech }}"
