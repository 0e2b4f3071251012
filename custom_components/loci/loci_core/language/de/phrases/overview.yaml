still_there: "Etwas anderes weist noch auf diesen Ort hin."
drop_that_too: "Soll ich das auch zurücknehmen?"

not_listed: "Das ist nicht mehr in meinem Gedächtnis."
not_retractable: "Ich kann nur zurücknehmen, was ich gesehen habe, oder den letzten Ort, der mir genannt wurde."
rename_vague: "Das ist kein Name. Gib den Namen selbst an."
rename_label: >-
  Alles, was so aussieht, ist für mich {subject}, deshalb kann ich es nicht umbenennen. Bring mir den
  Gegenstand, den du meinst, unter einem eigenen Namen bei.
rename_taken: "Ich kenne schon etwas namens „{name}“."
rename_area: "„{name}“ ist ein Bereich oder eine Etage, deshalb kann ein Behälter nicht so heißen."
rename_both_taught: >-
  Ich habe schon gelernt, wie ein anderer Gegenstand namens „{name}“ aussieht. Wähle einen anderen
  Namen, oder lass mich zuerst einen der beiden vergessen.
