# Model-written. en/objects.yaml explains each part.
fillers: >-
  le la les l un une des ce cet cette ces ça ca il elle est sont était a ont je j mon ma mes notre votre
  quoi quel quelle très assez peu aussi ici là et ou mais pas chose objet truc sorte type semble
  visible marqué écrit inscrit imprimé texte fait fixé monté installé posé situé couleur forme photo image
  the an this is it
links: avec sans dans sur à au aux par pour de du d sous derrière devant près contre entre qui que et est with in on of
asides: avec sans près with
owners: pour de du d
holders: dans sur à au sous derrière entre contre qui que
states: '\w{3,}ée?s?'
rough: environ presque vers
looks: >-
  petit petite grand grande gros grosse haut long longue large étroit fin épais plat rond ronde carré
  carrée rectangulaire ovale cylindrique vieux vieille neuf usé sale propre brillant mat foncé clair
  métal métallique acier inox chrome laiton plastique bois céramique porcelaine verre tissu papier
  carton mural mur plafond sol standard ordinaire
colours:
  - blanc blanche crème ivoire beige
  - noir noire anthracite
  - gris grise argenté anthracite
  - rouge bordeaux
  - bleu bleue marine turquoise
  - vert verte olive turquoise
  - jaune doré
  - orange
  - marron brun brune beige
  - violet violette mauve
  - rose
contrasts:
  - [chaud chaude, froid froide]
  - [gauche, droit droite]
  - [avant, arrière]
  - [supérieur, inférieur]
  - [arrivée entrée, sortie]
  - [intérieur, extérieur]
  - [gaz, eau, fioul mazout]
  - [fumée, monoxyde]
  - [nord, sud, ouest]
unlike:
  - [rond ronde cylindrique ovale, carré carrée rectangulaire]
  - [petit petite, grand grande gros grosse]
  - [long longue, court courte]
  - [large, étroit]
  - [épais, fin]
  - [métal métallique acier inox chrome laiton, plastique, bois, céramique porcelaine, verre, tissu, papier carton]
same:
  - robinet mitigeur
  - poignée levier
  - écran afficheur
  - bouton molette
  - tuyau conduite
  - vélo bicyclette
  - réfrigérateur frigo
  - blanc blanche
  - noir noire
  - gris grise
  - bleu bleue
  - vert verte
same_places:
  - salon séjour
  - toilettes wc
roots: maison domicile house home
place_fillers: le la les l mon ma notre de du d dans pièce the

letters:
  A: alpha alfa
  B: bravo bé
  C: charlie cé
  D: delta dé
  E: écho echo
  F: foxtrot effe
  G: golf gé
  H: hôtel hotel ache
  J: juliette juliet ji
  K: kilo ka cas
  M: mike emme
  "N": novembre november enne
  P: papa pé
  Q: québec quebec ku
  R: roméo romeo erre air
  S: sierra esse
  T: tango té thé
  V: victor vé
  W: whisky whiskey
  X: xray ixe
  "Y": yankee
  Z: zoulou zulu zède
digits: {"2": deux, "3": trois, "4": quatre, "5": cinq, "6": six, "7": sept, "8": huit, "9": neuf}
tens: {vingt: "2", trente: "3", quarante: "4", cinquante: "5", soixante: "6", septante: "7", huitante: "8", nonante: "9"}
double: double
everyday: a y cas air thé dé papa
