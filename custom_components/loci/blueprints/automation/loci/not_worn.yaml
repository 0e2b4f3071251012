blueprint:
  name: "LOCI: the pendant has not been worn today"
  description: >-
    Tells a carer if a pendant has not been moved about by a given time. One that lies switched
    on beside the bed counts as not worn.
  domain: automation
  input:
    last_worn:
      name: Pendant
      description: Its "Last worn" sensor.
      selector:
        entity:
          filter:
            integration: loci
            device_class: timestamp
    at:
      name: Time
      default: "11:00:00"
      selector:
        time:
    since:
      name: Start of the day
      description: Wearing it before this, as on going to bed after midnight, does not count.
      default: "05:00:00"
      selector:
        time:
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

variables:
  last_worn: !input last_worn
  since: !input since

triggers:
  - trigger: time
    at: !input at

conditions:
  - condition: template
    value_template: >-
      {% set start = today_at(since) - timedelta(days=1 if now() < today_at(since) else 0) %}
      {{ as_timestamp(states(last_worn), 0) < start.timestamp() }}

actions:
  - action: loci.notify
    data:
      phones: !input phones
      notify_actions: !input notify_actions
      title: Pendant not worn
      message: >-
        I have no sign that {{ device_name(last_worn) or 'the pendant' }} has been worn today.
        It may also be paused, or away from home with no connection.
