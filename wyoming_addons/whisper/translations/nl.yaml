configuration:
  model:
    name: Model
    description: >-
      openai/whisper-base, een ander model van openai/whisper, of de naam van een CTranslate2-model
      of de map ervan onder /share.
  language:
    name: Taal
    description: Een code zoals nl of en. De taal van een spraakassistent gaat voor.
  log_transcripts:
    name: Transcripties loggen
    description: >-
      Schrijft wat er is gehoord naar het logboek. Zet dit alleen aan om een fout op te sporen.
  threads:
    name: Threads
    description: >-
      Hoeveel processorkernen één verzoek mag gebruiken. Laat leeg voor allemaal, tot vier.
network:
  10300/tcp: >-
    Wyoming-protocol. Het heeft geen aanmelding, en voor Home Assistant hoeft de poort niet open.
