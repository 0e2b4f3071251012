configuration:
  voice:
    name: Stem
    description: >-
      De naam van een Piper-stem, zoals en_US-john-medium, of een .onnx-bestand onder /share.
  threads:
    name: Threads
    description: >-
      Hoeveel processorkernen één verzoek mag gebruiken. Laat leeg voor allemaal, tot vier.
network:
  10200/tcp: >-
    Wyoming-protocol. Het heeft geen aanmelding, en voor Home Assistant hoeft de poort niet open.
