from_camera: "Cela vient de la caméra {name}."
camera_words: [caméra, camera, cam, webcam, sonnette]
from_named_camera: "Cela vient de l'appareil {name}."
from_tracker: ["Cela vient de son traceur.", "Cela vient de leur traceur."]
tracker_lost: "Le traceur n'a indiqué aucune pièce depuis."
camera_person: "Quelqu'un se trouve dans cette partie de l'image. Je n'ai rien appris. Réessayez quand elle sera dégagée."
camera_needs_box: "Aucun objet ne ressort dans la vue de cette caméra, donc je n'ai rien appris. Indiquez un cadre pour dire où il est."
grid_advice: "Notez les cases en haut à gauche et en bas à droite de l'objet. Lancez ensuite l'action Apprendre un objet avec une caméra, avec un cadre comme C4 to E6."
