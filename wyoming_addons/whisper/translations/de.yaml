configuration:
  model:
    name: Modell
    description: >-
      openai/whisper-base, ein anderes Modell aus openai/whisper oder der Name eines
      CTranslate2-Modells oder sein Ordner unter /share.
  language:
    name: Sprache
    description: Ein Code wie de oder en. Die Sprache eines Sprachassistenten hat Vorrang.
  log_transcripts:
    name: Transkripte protokollieren
    description: Schreibt das Gehörte ins Protokoll. Schalte es nur zur Fehlersuche ein.
  threads:
    name: Threads
    description: >-
      Wie viele Prozessorkerne eine Anfrage nutzen darf. Leer lassen für alle, höchstens vier.
network:
  10300/tcp: >-
    Wyoming-Protokoll. Es hat keine Anmeldung, und für Home Assistant muss der Port nicht geöffnet
    werden.
