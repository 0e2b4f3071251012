configuration:
  engine:
    name: Engine
    description: >-
      Womit das Modell läuft. Behalte onnx bei, außer du hast diese App mit ultralytics gebaut, wie
      in der Dokumentation beschrieben.
  model:
    name: Modell
    description: >-
      Leer lassen für das Standardmodell. Gib für ein eigenes Modell eine YOLO-Datei im Format .onnx
      oder ihren Ordner an, etwa /share/loci.
  words:
    name: Wörter
    description: >-
      Wonach ein Modell mit offenem Wortschatz sucht, auf Englisch, etwa keys oder wallet. Nur die
      Engine ultralytics nimmt Wörter an.
  embedding_model:
    name: Embedding-Modell
    description: >-
      Das DINOv2, das gelernte Gegenstände und Räume erkennt. Leer lassen für das Standardmodell.
      Nach einer Änderung lernt LOCI sie aus den aufbewahrten Bildern neu.
  threads:
    name: Threads
    description: >-
      Wie viele Prozessorkerne ein Bild nutzen darf. Leer lassen für alle, höchstens vier.
network:
  10700/tcp: >-
    Wyoming-Protokoll. Es hat keine Anmeldung, und für Home Assistant muss der Port nicht geöffnet
    werden.
