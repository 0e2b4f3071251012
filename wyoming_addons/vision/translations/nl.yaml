configuration:
  engine:
    name: Engine
    description: >-
      Waarmee het model draait. Houd onnx, tenzij je deze app met ultralytics hebt gebouwd, zoals de
      documentatie beschrijft.
  model:
    name: Model
    description: >-
      Laat leeg voor het standaardmodel. Geef voor een eigen model een .onnx-bestand van YOLO of de
      map ervan op, zoals /share/loci.
  words:
    name: Woorden
    description: >-
      Waar een model met open woordenschat naar zoekt, in het Engels, zoals keys of wallet. Alleen
      de engine ultralytics accepteert woorden.
  embedding_model:
    name: Embeddingmodel
    description: >-
      De DINOv2 die aangeleerde voorwerpen en kamers herkent. Laat leeg voor het standaardmodel. Na
      een wijziging leert LOCI ze opnieuw uit de bewaarde afbeeldingen.
  threads:
    name: Threads
    description: Hoeveel processorkernen één beeld mag gebruiken. Laat leeg voor allemaal, tot vier.
network:
  10700/tcp: >-
    Wyoming-protocol. Het heeft geen aanmelding, en voor Home Assistant hoeft de poort niet open.
