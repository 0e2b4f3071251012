from_camera: "Das stammt von der Kamera {name}."
camera_words: [kamera, camera, cam, webcam, türklingel, doorbell]
from_named_camera: "Das stammt von „{name}“."
from_tracker: "Das stammt vom Tracker."
tracker_lost: "Seitdem hat der Tracker keinen Raum gemeldet."
camera_person: "In diesem Teil des Bildes ist jemand. Ich habe nichts gelernt. Versuch es noch einmal, wenn dort niemand ist."
camera_needs_box: "Im Bild dieser Kamera sticht kein Gegenstand hervor, deshalb habe ich nichts gelernt. Gib mit einem Rahmen an, wo er ist."
grid_advice: "Notiere die Felder links oben und rechts unten am Gegenstand. Führe dann die Aktion „Gegenstand mit einer Kamera beibringen“ aus, mit einem Rahmen wie C4 to E6."
