blueprint:
  name: "LOCI: something changed in a room"
  description: >-
    Sends a notification, with a picture, when a thing appears, moves or goes.
  domain: automation
  input:
    areas:
      name: Areas
      description: With no area and no other place, every place counts.
      default: []
      selector:
        area:
          multiple: true
    place:
      name: Another place
      description: One that is no area, such as kerb.
      default: ""
      selector:
        text:
    kinds:
      name: Changes
      default: [appeared, moved, gone]
      selector:
        select:
          multiple: true
          options:
            - {value: appeared, label: A thing appeared}
            - {value: moved, label: A thing moved}
            - {value: gone, label: A thing has gone}
            - {value: view_changed, label: Something that LOCI cannot name}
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

mode: queued
max: 25
max_exceeded: silent
# A trace would keep the thing's name after it had been forgotten.
trace:
  stored_traces: 0

triggers:
  - trigger: loci.changed
    options:
      area: !input areas
      place: !input place
      kinds: !input kinds

actions:
  - action: loci.notify
    data:
      phones: !input phones
      notify_actions: !input notify_actions
      title: Something changed
      message: "{{ trigger.speech if trigger.speech is defined else 'This is a test.' }}"
      picture: "{{ trigger.get('picture') }}"
