# Model-written. docs/design/languages.md explains each part.
labels:
  airplane: {say: avion}
  apple: {say: pomme}
  backpack: {say: sac à dos}
  banana: {say: banane}
  baseball bat: {say: batte de baseball}
  baseball glove: {say: gant de baseball}
  bear: {say: ours}
  bed: {say: lit}
  bench: {say: banc}
  bicycle: {say: vélo, same: [bicyclette], varieties: [vtt, vélo de course, vélo électrique]}
  bird: {say: oiseau}
  boat: {say: bateau}
  book: {say: livre, same: [bouquin], varieties: [roman, livre de cuisine, livre de poche]}
  bottle: {say: bouteille, varieties: [gourde, biberon]}
  bowl: {say: bol, varieties: [saladier]}
  broccoli: {say: brocoli}
  bus: {say: bus, same: [autobus]}
  cake: {say: gâteau}
  car: {say: voiture, same: [auto, bagnole, char]}
  carrot: {say: carotte}
  cat: {say: chat, varieties: [chaton]}
  cell phone:
    say: téléphone
    same: [portable, téléphone portable, smartphone, mobile, gsm, natel, cellulaire, cell, tél]
    varieties: [iphone]
  chair: {say: chaise, varieties: [fauteuil, chaise de bureau]}
  clock: {say: horloge, same: [pendule], varieties: [réveil]}
  couch: {say: canapé, same: [sofa, divan]}
  cow: {say: vache}
  cup: {say: tasse, same: [mug]}
  dining table: {say: table à manger}
  dog: {say: chien, varieties: [chiot]}
  donut: {say: beignet, same: [beigne]}
  elephant: {say: éléphant}
  fire hydrant: {say: borne d'incendie}
  fork: {say: fourchette}
  frisbee: {say: frisbee}
  giraffe: {say: girafe}
  hair drier: {say: sèche-cheveux, same: [séchoir à cheveux, foehn]}
  handbag: {say: sac à main}
  horse: {say: cheval}
  hot dog: {say: hot-dog}
  keyboard: {say: clavier}
  kite: {say: cerf-volant}
  knife: {say: couteau, varieties: [couteau de cuisine, couteau à pain, canif]}
  laptop: {say: ordinateur portable, same: [ordi portable, pc portable], varieties: [macbook]}
  microwave: {say: micro-ondes, same: [four à micro-ondes]}
  motorcycle: {say: moto}
  mouse: {say: souris}
  orange: {say: orange}
  oven: {say: four, same: [cuisinière]}
  parking meter: {say: parcmètre}
  pizza: {say: pizza}
  potted plant: {say: plante, same: [plante verte, plante en pot]}
  refrigerator: {say: frigo, same: [réfrigérateur, frigidaire]}
  remote: {say: télécommande, same: [zapette, zappette], varieties: [télécommande de la télé]}
  sandwich: {say: sandwich}
  scissors: {say: ciseaux, varieties: [ciseaux de cuisine, ciseaux à ongles]}
  sheep: {say: mouton}
  sink: {say: évier}
  skateboard: {say: skateboard, same: [skate, planche à roulettes]}
  skis: {say: skis}
  snowboard: {say: snowboard, same: [planche à neige]}
  spoon: {say: cuillère, same: [cuiller], varieties: [cuillère à café, cuillère en bois]}
  sports ball: {say: ballon, varieties: [balle, ballon de foot, ballon de basket, balle de tennis]}
  stop sign: {say: panneau stop}
  suitcase: {say: valise}
  surfboard: {say: planche de surf}
  teddy bear: {say: ours en peluche, same: [nounours]}
  tennis racket: {say: raquette de tennis}
  tie: {say: cravate}
  toaster: {say: grille-pain}
  toilet: {say: cuvette des toilettes}
  toothbrush: {say: brosse à dents}
  traffic light: {say: feu de circulation}
  train: {say: train}
  truck: {say: camion}
  tv: {say: télé, same: [télévision, téléviseur]}
  umbrella: {say: parapluie}
  vase: {say: vase}
  wine glass: {say: verre à vin}
  zebra: {say: zèbre}
synonyms:
  - [clé, clef]
  - [médicaments, médocs]
  - [comprimés, cachets, pilules]
  - [ordinateur, ordi]
  - [lampe de poche, lampe torche]
  - [chéquier, carnet de chèques]
  - [carte bancaire, carte bleue]
  - [pull, pull-over, chandail]
  - [bonnet, tuque]
  - [appareil auditif, prothèse auditive, sonotone]
  - [scotch, ruban adhésif]
  - [canne, canne blanche]
place_synonyms:
  drawer: [tiroir]
  garage: [garage]
  freezer: [congélateur, congélo]
  balcony: [balcon]
  bathroom: [salle de bain, salle de bains, salle d'eau]
  bedroom: [chambre, chambre à coucher]
  cellar: [cave, sous-sol]
  dining room: [salle à manger]
  garden: [jardin]
  hall: [entrée, vestibule, hall]
  kitchen: [cuisine]
  laundry: [buanderie, salle de lavage]
  living room: [salon, séjour, salle de séjour, living]
  loft: [grenier, combles, galetas]
  nightstand: [table de nuit, table de chevet, chevet]
  pantry: [cellier, garde-manger]
  shed: [abri de jardin, cabanon, cabane de jardin]
  toilet: [toilettes, wc]
  wardrobe: [penderie, garde-robe]
  workshop: [atelier]
  worktop: [plan de travail, comptoir]
people:
  [
    personne, homme, femme, enfant, bébé, garçon, fille, fils, maman, papa, mère, père, parent, mari,
    épouse, époux, conjoint, conjointe, compagne, compagnon, frère, sœur, soeur, mamie, mamy, papi,
    papy, mémé, pépé, grand-mère, grand-père, grand-maman, grand-papa, grands-parents, petit-fils,
    petite-fille, petits-enfants, tante, oncle, tata, tatie, tonton, cousin, cousine, neveu, nièce,
    beau-frère, belle-sœur, belle-soeur, beau-père, belle-mère, belle-fille, gendre, ami, amie, copain,
    copine, pote, chum, voisin, voisine, collègue, patron, famille, gens, infirmier, infirmière,
    médecin, docteur, aide-soignante, aide à domicile, auxiliaire de vie, femme de ménage, nounou,
    plombier, électricien, jardinier, facteur, livreur, gardien, gardienne, concierge, invité,
    colocataire, coloc, président, ministre, monsieur, dame, gamin, gosse, kiné,
  ]
titles: [monsieur, madame, mme, tante, oncle, tata, tonton, mamie, papi, docteur]
everyday: >-
  adaptateur agenda agrafeuse aiguilles aimant airpods album allumettes ampoules anorak antivol
  appareil ardoise arrosoir aspirateur assiettes attestation badge bague baguette balai balance
  bandage barbecue baskets batterie bavoir bêche béquilles béret beurre bidon bière bijoux billets
  biscuits blouson bocal boîte bonbons bonnet bottes bouchons boucles bouée bougies bouilloire
  bouillotte boulons bracelet bretelles briquet broche brosse brouette cabas câble cachets cadeau
  cadenas cadre café cafetière cahier caisse calculatrice calculette calepin canne capsules carafe
  carnet cartable carte carton cartouches casque casquette casserole ceinture céréales certificat
  chandail chapeau chapelet chargeur chaussettes chaussons chaussures chemise chéquier chevilles chiffon
  chocolat cigarettes cintres cirage classeur clés clef clous cocotte coffret colis collants colle
  collier collyre compote compresses comprimés confiture conserves console contrat corde costume
  coton couches couette coupe-ongles courrier coussin couvercle couverts couverture crayons crème
  croquettes cutter dé déambulateur décorations déguisement dentier dentifrice déodorant dictionnaire
  diplôme disque documents dosettes dossier doudou doudoune draps duvet dvd écharpe échelle écouteurs
  écrous élastiques enceinte enveloppes épices épingles éponges escabeau essuie étiquettes étui
  factures farine fer feutres ficelle fil filtres flacon flûte foulard fourchettes fromage fusibles
  gants gel gélules gilet glacière gomme gouttes graines guirlandes guitare huile imperméable
  imprimante inhalateur insuline ipad jean jeton jeu jouets journal jumelles jupe jus kit lacets
  laine laisse lait lampe lecteur légumes lego lentilles lessive lettre levure lime linge lingettes
  liseuse livret louche loupe lunettes magazine maillot manette manteau maquillage marchette marteau
  masque matelas médicaments médocs mètre miel mitaines mixeur monnaie montre mouchoirs moufles moule
  moutarde multiprise nappe notice œufs oeufs ordi ordinateur ordonnance oreiller outils pain panier
  pansements pantalon pantoufles papiers paquet parasol parfum passeport passoire pâtes patins peigne
  peignoir peinture pelle pelote peluche perceuse permis photos piles pilules pilulier pince pinceau
  plaid planche plat plateau pneus pochette poêle poivre pommade pompe ponceuse porte-clés
  porte-monnaie portefeuille pot poupée poussette produit prothèse pull puzzle pyjama radio rallonge
  râpe raquette rasoir râteau règle revue riz robe rollers rouleau ruban sablier sac sachet sacoche
  sandales sapin savon scie scotch seau sécateur sel seringue serpillière serviettes shampoing short
  sifflet sirop soupe souliers spatule spray stylo sucre sweat t-shirt tablette tablier taies tasse
  tenaille tensiomètre tente testament tétine thé théière thermomètre thermos ticket timbres
  tire-bouchon tisane tissu tomates tondeuse torche torchon tournevis tricot trottinette trousse
  trousseau tube tuque tupperware tuyau vaisselle ventilateur ventoline verre vernis veste vêtements
  vin vinaigre violon vis visseuse vitamines yaourts alliance argent caméra cape chaîne clémentines
  compas couronne crochets éventail gamelle gobelets housse luge marqueur médaille oignons ouvre-boîte
  palmes passe pastilles perles pichet punaises recharge salopette savonnette tampons trombones
qualities: >-
  rouge bleu bleue vert verte jaune noir noire blanc blanche gris grise rose violet violette marron
  brun brune beige doré dorée grand grande petit petite gros grosse vieux vieille neuf neuve nouveau
  nouvelle préféré préférée
rooms: >-
  abri arrière-cuisine atelier balcon buanderie cabane cabanon cagibi cave cellier chambre chaufferie
  combles corridor couloir cour cuisine débarras dressing entrée galetas garage garde-manger grange
  grenier hall jardin living mezzanine palier patio pièce remise réduit salle salon séjour serre
  sous-sol terrasse toilettes véranda vestibule wc
spots: >-
  armoire bac bahut bibliothèque boîte buffet bureau caisse canapé carton casier chaise cheminée chevet
  coffre coffre-fort commode comptoir congélateur congélo console corbeille crochet divan escalier
  établi étagère évier tableau calorifère fauteuil fenêtre frigo garde-robe guéridon lavabo lit maison malle meuble panier
  patère penderie pharmacie placard plan poche porte portemanteau porte-manteau poubelle rebord
  réfrigérateur sac secrétaire sofa sol table tabouret tiroir vaisselier valise vide-poche vide-poches
  vitrine voiture
containers: >-
  bac boîte cabas cageot caisse cartable carton coffret corbeille glacière malle mallette panier
  pochette sac sacoche trousse valise voiture
packs: >-
  barquette bidon bocal bouteille brique canette canne conserve flacon kilo litre pack paquet plaquette pot rouleau
  sachet tablette tube
pack_of: de|d'
fixtures: banc établi meuble radiateur rayon rayonnage
parts: coffre compartiment étagère poche porte rayon tiroir
parts_of_things: compartiment poche
upper_floors: en haut
lower_floors: en bas

nouns:
  m: >-
    abri accordéon acte adaptateur agenda aimant album aliment allume-feu anneau annuaire anorak
    antibiotique antivol appareil appartement argent/- arrosoir aspirateur atelier autocollant avion bac
    badge bagage bahut balai balcon ballon banc bandage bandeau barbecue bas bateau bâton bavoir beignet
    berceau béret beurre/- biberon bidon bijou/bijoux billet biscuit bloc blouson bocal bois/- bol bonbon
    bonnet bouchon boulon bouquet bouquin bouton bracelet briquet brocoli buffet bureau bus cabanon
    cabas câble cachet cadeau cadenas cadre café/- cageot cagibi cahier calendrier calepin camion
    canapé canif carnet cartable carton casier casque cd cellier cellulaire cendrier cerf-volant
    certificat chandail chapeau chapelet char chargeur chariot chat chauffage chauffe-eau chausson
    chemisier chèque chéquier cheval chevet chien chiffon chocolat/- cintre cirage/- citron classeur
    clavier clou code coffre coffre-fort coffret colis collant collier collyre compartiment compas
    comprimé compteur comptoir congélateur congélo contrat cordon corridor costume coton/- couloir
    coupe-ongles courrier/- coussin couteau couvercle couvert crayon cric crochet cutter dé déambulateur
    débarras déguisement dentier dentifrice/- déodorant dessin détecteur dictionnaire diplôme
    disjoncteur disque divan document dossier doudou double drap dressing duvet dvd écouteur écran écrou
    élastique éléphant engrais équipement escabeau escalier essuie établi étage étui éventail évier
    extincteur fauteuil fer feu feutre fil filet filtre flacon foret foulard four frigidaire frigo
    frisbee fromage fruit fusible galetas gant garage garde-manger gâteau gel/- gilet gobelet grenier
    grille-pain gsm guéridon guide hall hamac haricot harnais haut-parleur imperméable inhalateur ipad
    iphone jambon/- jardin jean jeton jeu jouet journal jus/- kilo kit lacet lait/- lavabo lave-linge
    lave-vaisselle lecteur légume lego linge/- liquide lit litre living livre livret magazine maillot
    manteau manuel maquillage/- marqueur marteau masque matelas matériel/- médicament médoc mètre meuble
    micro-ondes miel/- miroir mixeur mobile mot mouchoir moule mouton mug mur natel nécessaire niveau
    nounours numéro objet œuf oeuf oignon oiseau ordi ordinateur oreiller ours outil ouvre-boîte pack
    pain/- palier panier panneau pansement pantalon papier paquet parapluie parasol parfum passe
    passeport patin patio peigne peignoir pendentif permis piano pichet pilulier pinceau placard plaid
    plan plat plateau pneu/pneus poisson poivre/- portable portail porte-clés porte-manteau
    porte-monnaie portefeuille portemanteau pot poulet produit projecteur pull puzzle pyjama radiateur
    rasoir râteau rayon rayonnage rebord réchaud reçu réduit réfrigérateur réveil rez-de-chaussée rideau
    riz/- robinet robot roller roman rouleau routeur ruban sable/- sablier sac sachet saladier salon
    sandwich sapin savon scotch/- seau sécateur sèche-cheveux sèche-linge secrétaire séjour sel/-
    shampoing short siège sifflet sirop/- skate skateboard ski smartphone snowboard sofa sol soulier
    sous-sol spray stylo sucre/- support sweat t-shirt tableau tablier tabouret tampon tapis téléphone
    téléviseur tensiomètre testament thé/- thermomètre thermos thermostat thon/- ticket timbre
    tire-bouchon tiroir tissu toit torchon tournevis train traitement trépied tricot trombone trousseau
    tube tupperware tuyau vaisselier vase vélo ventilateur verre vernis vestibule vêtement vide-poche
    vide-poches vin/- vinaigre/- violon volet wifi yaourt zèbre doliprane/- dafalgan/- paracétamol/-
    ibuprofène/- gaufrier granulé taille-haie serre-joint
  f: >-
    agrafe agrafeuse aiguille alarme alliance allumette ampoule ardoise armoire arrière-cuisine aspirine
    assiette assurance attestation auto bâche bague baguette baignoire balance balle banane bande
    barquette barrette basket bassine batte batterie bêche béquille bible bibliothèque bicyclette bière
    bobine boisson boîte bombe borne botte boucle bouée bougie bouilloire bouillotte boule boussole
    bouteille box bretelle brique broche brosse brouette buanderie bûche cabane cafetière cage caisse
    calculatrice calculette caméra canette canne cape capsule carafe carotte carte cartouche casquette
    casserole cassette cave ceinture céréale chaîne chaise chambre chaudière chaufferie chaussette
    chaussure cheminée chemise cheville cigarette clé clef clémentine climatisation cocotte colle/-
    combinaison commode compote compresse confiture/- conserve console copie coque corbeille corde
    couche couette coupe coupelle cour couronne couverture craie cravate crème/- croquette cuillère
    cuiller cuisine cuisinière cuvette déco décoration dosette douche doudoune eau/- écharpe échelle
    école enceinte encre/- entrée enveloppe épice épingle éponge équerre essence/- étagère étiquette
    facture farine/- fenêtre feuille ficelle fleur flûte fourchette friteuse gamelle garantie garde-robe
    gélule girafe glace glacière gomme gourde goutte graine grange guirlande guitare hache horloge hotte
    housse huile/- imprimante insuline/- javel/- jupe laine/- laisse lame lampe lanterne laveuse lentille
    lessive/- lettre levure/- lime lingette liseuse liste litière/- louche loupe luge lumière machine
    maison malle mallette manette marchette marmite médaille mèche mezzanine mitaine monnaie/- montre
    moto moufle moutarde/- multiprise nappe niche noix note notice orange ordonnance palme pantoufle
    partition passoire pastille patère peinture/- pelle pelote pelouse peluche penderie pendule perceuse
    perle pharmacie photo pièce pile pilule pince pizza planche plante plaque plaquette poche pochette
    poêle poignée poire pomme pommade pompe ponceuse porte poubelle poupée poussette prise prothèse
    punaise radio rallonge râpe raquette recette recharge règle remise remorque revue robe roue sacoche
    salade salle salopette sandale sauce savonnette scie sécheuse seringue serpillière serre serrure
    serviette soupe souris spatule sucette table tablette taie tasse télé télécommande télévision
    tenaille tente terrasse tétine théière tirelire tisane toile tomate tondeuse torche tronçonneuse
    trottinette trousse tuque vache vaisselle/- valise veilleuse ventoline véranda veste viande/- vis
    visseuse vitamine vitrine voiture zapette
  mpl: airpods ciseaux combles wc
  fpl: affaires jumelles lunettes pâtes toilettes
