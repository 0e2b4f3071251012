configuration:
  voice:
    name: Stimme
    description: >-
      Der Name einer Piper-Stimme, etwa en_US-john-medium, oder eine .onnx-Datei unter /share.
  threads:
    name: Threads
    description: >-
      Wie viele Prozessorkerne eine Anfrage nutzen darf. Leer lassen für alle, höchstens vier.
network:
  10200/tcp: >-
    Wyoming-Protokoll. Es hat keine Anmeldung, und für Home Assistant muss der Port nicht geöffnet
    werden.
