configuration:
  engine:
    name: Motor
    description: >-
      Lo que ejecuta el modelo. Deja onnx, salvo que hayas compilado esta aplicación con
      ultralytics, como describe la documentación.
  model:
    name: Modelo
    description: >-
      Déjalo vacío para usar el predeterminado. Para un modelo propio, indica un archivo .onnx de
      YOLO o su carpeta, como /share/loci.
  words:
    name: Palabras
    description: >-
      Lo que busca un modelo de vocabulario abierto, en inglés, como keys o wallet. Solo el motor
      ultralytics admite palabras.
  embedding_model:
    name: Modelo de embeddings
    description: >-
      El DINOv2 que reconoce los objetos y las habitaciones enseñados. Déjalo vacío para usar el
      predeterminado. Tras un cambio, LOCI los vuelve a aprender con las imágenes que guardó.
  threads:
    name: Hilos
    description: >-
      Cuántos núcleos puede usar una imagen. Déjalo vacío para usarlos todos, hasta cuatro.
network:
  10700/tcp: >-
    Protocolo Wyoming. No tiene inicio de sesión, y Home Assistant no necesita que se abra el
    puerto.
