# Model-written. en/recall.yaml explains each part.
digest_title: Semaine du {monday}

stop_words: >-
  à a ai as au aux avais avait avec avez avons c ça ce cela ces cet cette combien comment d dans de
  des dis dit dites du elle elles en es est et étaient était être faut il ils j je l la le les leur
  lui m ma mais me mes moi mon n ne nos note noté notes notre nous on ont ou où par peux pour
  pourquoi pouvez qu quand que quel quelle quelles quels qui quoi rappelle s sa sais savez se ses son
  sont suis sur t ta te tes toi ton tu un une vos votre vous y cest jai quil quelle quest ete etait ca
also_names: [son]

spelled_out:
  {
    le: "", la: "", les: "", "&": et, ok: okay, OK: okay, cela: ça,
    zéro: "0", deux: "2", trois: "3", quatre: "4", cinq: "5", six: "6", sept: "7", huit: "8",
    dix: "10", onze: "11", douze: "12",
  }
alike:
  - [prend, utilise]
  - [nécessite, demande]
  - [changer, remplacer]
  - [changé, remplacé]
  - [frigo, réfrigérateur]
  - [clé, clef]
  - ["", rangé, rangée, aussi, actuellement]

# These words are without accents, and an elided word is joined to the next.
topics:
  endings: '^(?:l|d|qu)(?=[aeiouh]\w{4})|(?<=\w{3})(?:ees?|es?|er|ez|ent|s)$'
  changes: >-
    maintenant desormais dorenavant arrete change remplace passe deplace correction faux plutot reduit
    diminue baisse augmente double annule different
  dose_changes: pas plus jamais stop suspendu pause saute reprend repris moitie
  supplies: >-
    commande livraison achete racheter chercher renouveler renouvellement pharmacie range garde frigo
    placard tiroir armoire sac expire perime
  replacing: remplace lieu place plutot
  renewing: nouveau
  fillers: >-
    prend prends prendre pris utilise faut doit dois donne va vont mis mettre fait faire dit demande
    seulement aussi encore toujours chaque tous toutes tout par moins avant apres depuis parce tres
    aujourdhui hier fois sorte type peut souvent prochain dernier ancien actuel nouvelle nouvel medecin
    docteur dr infirmiere pharmacien hopital ml unite
  aspects:
    - dose dosage posologie comprime cachet pilule gelule mg mcg milligramme bouffee medicament
    - code combinaison digicode pin
    - mot mdp
    - numero telephone
    - taille pointure
    - filtre
    - pile batterie
    - ampoule
    - couleur peinture
    - pression
    - jour collecte ramassage
    - entretien revision
    - huile
    - modele reference
    - serie
    - adresse
    - prix cout
    - rendez rdv
    - anniversaire
  same:
    - poubelle ordures dechets vidanges
    - wifi wi fi
    - maman mere
    - papa pere
    - chaudiere fournaise
  values:
    size: '\d+(?:x\d+)+'
    hour: '\d+h\d*|matins?|soirs?|midi|nuits?|coucher|dejeuner|diner|souper'
    code: '[a-z]+\d\w*|(?=.*\d)\w{4,}(?<!mg)(?<!mcg)(?<!ml)'
    number: '\d.*|zero|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|quinze|vingt|trente|quarante|cinquante|cent|demie?|quart'
    weekday: '(?:lun|mar|mercre|jeu|vendre|same)dis?|dimanches?'
    month: 'janvier|fevrier|mars|avril|mai|juin|juillet|aout|septembre|octobre|novembre|decembre'
    colour: 'rouges?|bleue?s?|verte?s?|noire?s?|blanc(?:he)?s?|marron|grise?s?|roses?|jaunes?|violet(?:te)?s?|orange'
  ignored: '\b(?:(?:par|chaque|ce|cette|tous les) (?:jours?|semaines?|mois|ans?|annee)|(?:en|depuis) (?:19|20)\d\d|\w+ (?:a )?dit|(?<=mot )de passe)\b'
  links: de du des pour
  articles: le la les mon ma mes notre nos son sa ses
  dosing: '\b(?:je|il|elle|maman|papa|mamie|papi) (?:\w+ ){0,2}prends?\b|\bprescri|\b(?:mon|ma|mes) (?:comprimes?|cachets?|pilules?|gelules?|medicaments?|traitement)\b'
