from_camera: "Dat komt van de camera {name}."
camera_words: [camera, cam, webcam, deurbel, doorbell]
from_named_camera: "Dat komt van de {name}."
from_tracker: ["Dat komt van de tracker.", "Dat komt van de tracker."]
tracker_lost: "De tracker heeft sindsdien geen kamer doorgegeven."
camera_person: "Er is iemand in dat deel van het beeld. Ik heb niets geleerd. Probeer het opnieuw als het vrij is."
camera_needs_box: "In het beeld van deze camera springt geen voorwerp eruit, dus ik heb niets geleerd. Geef met een kader aan waar het is."
grid_advice: "Noteer de vakjes linksboven en rechtsonder van het voorwerp. Voer dan de actie Een voorwerp aanleren met een camera uit, met een kader zoals C4 tot E6."
