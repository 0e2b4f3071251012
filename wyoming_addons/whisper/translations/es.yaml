configuration:
  model:
    name: Modelo
    description: >-
      openai/whisper-base, otro modelo openai/whisper, o el nombre de un modelo CTranslate2 o su
      carpeta en /share.
  language:
    name: Idioma
    description: Un código como es o en. El idioma de un asistente de voz tiene prioridad.
  log_transcripts:
    name: Registrar las transcripciones
    description: Escribe en el registro lo que se ha oído. Actívalo solo para buscar un fallo.
  threads:
    name: Hilos
    description: >-
      Cuántos núcleos puede usar una petición. Déjalo vacío para usarlos todos, hasta cuatro.
network:
  10300/tcp: >-
    Protocolo Wyoming. No tiene inicio de sesión, y Home Assistant no necesita que se abra el
    puerto.
