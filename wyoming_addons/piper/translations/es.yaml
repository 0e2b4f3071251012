configuration:
  voice:
    name: Voz
    description: >-
      El nombre de una voz de Piper, como en_US-john-medium, o un archivo .onnx en /share.
  threads:
    name: Hilos
    description: >-
      Cuántos núcleos puede usar una petición. Déjalo vacío para usarlos todos, hasta cuatro.
network:
  10200/tcp: >-
    Protocolo Wyoming. No tiene inicio de sesión, y Home Assistant no necesita que se abra el
    puerto.
