nothing_said: "In den letzten Minuten habe ich nichts gesagt."
voice_changed:
  slower: "Ich spreche jetzt langsamer."
  faster: "Ich spreche jetzt schneller."
  louder: "Ich spreche jetzt lauter."
  quieter: "Ich spreche jetzt leiser."
voice_at_limit: "Weiter geht es nicht."
voice_fixed: "Meine Stimme kann ich nur an einem Anhänger ändern."
battery: "Der Akku ist bei {percent} Prozent."
battery_of: "Der Akku von {name} ist bei {percent} Prozent."
battery_unknown: "Mir hat kein Anhänger einen Akkustand gemeldet."
room: "Du bist {where}."
room_unknown: "Ich weiß nicht, welcher Raum das ist."
paused: "OK, Pause. Ich sehe mir nichts an, bis du Fortsetzen sagst oder zweimal die Taste drückst."
stays_paused: "Das gilt, bis jemand die Pause beendet."
paused_of: "OK, {name} ist pausiert."
resumed: "OK, ich sehe wieder hin."
resumed_of: "OK, {name} sieht wieder hin."
is_paused: "Ich bin pausiert und kann nicht hinsehen. Sag zuerst: Fortsetzen."
pendant_stopped: "Mein Gedächtnis ist geschlossen, deshalb kann ich nichts nachsehen und mir nichts merken. Bitte die Person, die Home Assistant betreut, dort die Reparaturen zu öffnen."
no_pendant: "Ich weiß nicht, welchen Anhänger du meinst. Nutze seinen Pausenschalter in Home Assistant."
covered: "Ich sehe nichts. Vielleicht ist die Linse verdeckt, oder es ist dunkel."
status:
  looking: ["Ich bin verbunden und sehe hin.", "{name} ist verbunden und sieht hin."]
  paused: ["Ich bin pausiert und sehe nicht hin. Sag Fortsetzen, damit ich weitermache.", "{name} ist pausiert."]
  covered: ["Ich sehe nichts. Vielleicht ist die Linse verdeckt, oder es ist dunkel.", "{name} ist verbunden, sieht aber nichts. Vielleicht ist die Linse verdeckt, oder es ist dunkel."]
  no_camera: ["Ich sehe nichts, weil meine Kamera nicht funktioniert.", "{name} ist verbunden, aber die Kamera funktioniert nicht."]
  no_vision: ["Ich sehe gerade nichts, weil der Bilderkennungsdienst nicht antwortet.", "{name} ist verbunden, aber der Bilderkennungsdienst antwortet nicht."]
  no_room_sensor: ["Mein Raumsensor kann einen privaten Raum nicht ausschließen, deshalb merke ich mir nichts, was ich sehe. Der Grund steht in Home Assistant unter Reparaturen.", "{name} ist verbunden, merkt sich aber nichts Gesehenes, weil der Raumsensor einen privaten Raum nicht ausschließen kann."]
  private: ["Ich bin verbunden. In diesem Raum merke ich mir nichts.", "{name} ist verbunden, in einem Raum, in dem nichts gespeichert wird."]
  offline: ["Ich bin nicht verbunden.", "{name} ist nicht verbunden."]
last_worn: "Er wurde zuletzt {when} getragen."
not_worn: "Seit meinem letzten Start deutet nichts darauf hin, dass er getragen wurde."
no_pendants: "Ich kenne keinen Anhänger."
help: >-
  Ich bin LOCI. Ich merke mir, wo deine Sachen sind. Frag mich: Wo ist mein Schlüssel? Oder sag mir:
  Mein Schlüssel ist in der Schublade. Halte etwas hoch und sag: Lies das vor, oder: Das ist mein
  Stock. Du kannst auch sagen: Wiederholen, langsamer, lauter, Status oder Pause.
not_understood_worn: "Das habe ich nicht verstanden. Du kannst mich fragen, wo etwas ist. Wenn du in Not bist, sag: Hilfe."
partly_understood: "Ich habe nicht alles verstanden."
help_hint: "Um zu hören, was ich kann, sag: Was kann ich sagen?"
in_public: "Du bist nicht zu Hause, und das ist vielleicht privat. Soll ich es laut sagen?"

no_medicine: "Ich kann nicht sagen, ob ein Medikament eingenommen wurde. Bitte sieh in der Packung nach, oder frag jemanden, der es weiß."
no_medical_advice: "Ich kann dir nicht sagen, was du einnehmen sollst oder wann. Bitte frag jemanden, der es weiß."
distress: "Ich kann selbst keine Hilfe für dich holen."
distress_advice:
  urgent: "Wähle jetzt den Notruf. Wenn das nicht geht, ruf laut nach jemandem."
  poison: "Wenn das eine Überdosis oder eine Vergiftung sein kann, wähle jetzt den Notruf, auch wenn alles in Ordnung scheint. Wenn das nicht geht, ruf laut nach jemandem."
  fire: "Bei Feuer, Rauch oder Gas bring sofort alle ins Freie und wähle von draußen den Notruf."
  self_harm: "Bitte ruf jetzt den Notruf oder ein Krisentelefon an, oder ruf laut nach jemandem. Du musst da nicht allein durch."
  other: "Wenn du Hilfe brauchst, ruf laut nach jemandem, oder wähle den Notruf."
call_title: "Ein Hilferuf"
call_heard: "LOCI hat einen Hilferuf gehört und kann selbst keine Hilfe holen. Bitte sieh nach der Person, die gerufen hat."
call_through: "Er kam über {name}."
suspicion: "Ich beobachte keine Personen, aber ich kann dir suchen helfen."
cannot_call: "Ich kann niemanden anrufen. Bitte nimm ein Telefon, oder frag jemanden in deiner Nähe."
no_obstacles: "Ich kann nicht sagen, ob dein Weg frei ist. Hindernisse erkenne ich nicht."
only_things: "Ich finde nur Gegenstände, keine Personen oder Orte. Du kannst zum Beispiel fragen: Wo ist meine Tasse?"
hushed: "OK."
time_now: "Es ist {clock} am {weekday}, dem {day} {month} {year}."
