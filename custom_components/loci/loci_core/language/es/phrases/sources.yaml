from_camera: "Lo sé por la cámara {name}."
camera_words: [cámara, camara, camera, cam, webcam, timbre, videoportero]
from_named_camera: "Lo sé por {name:definite}."
from_tracker: ["Lo sé por su rastreador.", "Lo sé por su rastreador."]
tracker_lost: "Desde entonces, el rastreador no ha indicado ninguna habitación."
camera_person: "Hay alguien en esa parte de la imagen. No he aprendido nada. Inténtalo de nuevo cuando esté despejada."
camera_needs_box: "No destaca ningún objeto en la vista de esta cámara, así que no he aprendido nada. Indica un recuadro para decir dónde está."
grid_advice: "Anota las casillas de las esquinas superior izquierda e inferior derecha del objeto. Después ejecuta la acción Enseñar un objeto con una cámara, con un recuadro como C4 a E6."
