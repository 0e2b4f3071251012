configuration:
  voice:
    name: Voix
    description: Le nom d’une voix Piper, comme en_US-john-medium, ou un fichier .onnx dans /share.
  threads:
    name: Threads
    description: >-
      Le nombre de cœurs qu’une requête peut utiliser. Laissez vide pour les utiliser tous, jusqu’à
      quatre.
network:
  10200/tcp: >-
    Protocole Wyoming. Il n’a pas d’authentification, et Home Assistant n’a pas besoin que ce port
    soit ouvert.
