configuration:
  model:
    name: Modèle
    description: >-
      openai/whisper-base, un autre modèle openai/whisper, ou le nom d’un modèle CTranslate2 ou son
      dossier dans /share.
  language:
    name: Langue
    description: Un code comme fr ou en. La langue d’un assistant vocal est prioritaire.
  log_transcripts:
    name: Journaliser les transcriptions
    description: >-
      Écrit ce qui a été entendu dans le journal. Ne l’activez que pour chercher une panne.
  threads:
    name: Threads
    description: >-
      Le nombre de cœurs qu’une requête peut utiliser. Laissez vide pour les utiliser tous, jusqu’à
      quatre.
network:
  10300/tcp: >-
    Protocole Wyoming. Il n’a pas d’authentification, et Home Assistant n’a pas besoin que ce port
    soit ouvert.
