configuration:
  engine:
    name: Moteur
    description: >-
      Ce qui exécute le modèle. Gardez onnx, sauf si vous avez compilé cette application avec
      ultralytics, comme le décrit la documentation.
  model:
    name: Modèle
    description: >-
      Laissez vide pour le modèle par défaut. Pour votre propre modèle, indiquez un fichier YOLO
      .onnx ou son dossier, comme /share/loci.
  words:
    name: Mots
    description: >-
      Ce que cherche un modèle à vocabulaire ouvert, en anglais, comme keys ou wallet. Seul le
      moteur ultralytics accepte des mots.
  embedding_model:
    name: Modèle d’embedding
    description: >-
      Le DINOv2 qui reconnaît les objets et les pièces appris. Laissez vide pour le modèle par
      défaut. Après un changement, LOCI les réapprend à partir des images qu’il a gardées.
  threads:
    name: Threads
    description: >-
      Le nombre de cœurs qu’une image peut utiliser. Laissez vide pour les utiliser tous, jusqu’à
      quatre.
network:
  10700/tcp: >-
    Protocole Wyoming. Il n’a pas d’authentification, et Home Assistant n’a pas besoin que ce port
    soit ouvert.
