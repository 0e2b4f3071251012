# Model-written. en/emergencies.yaml explains each part, and hearing.yaml the plain form of French
# that these are matched against.
before_name: et mais que vite secours aide oh non loci ok bon alors monsieur madame urgence
no_names: |-
  eau lait café neige pluie nuit jour vent internet wifi réseau courant batterie température pression
  bourse prix musique alexa siri google personne tout chacun robot aspirateur
names: pierre rose claire marine olive

parts:
  name: '(?-i:[A-ZÀ-Ý])[\w-]*'
  other: '(?:il|elle|quelqu''un|<person>|petite?|<name>)'
  who: '(?<![\w''-])(?:je|on|nous|<other>)(?: (?:me|se|suis|est|sommes|ai|a|avons|ont|viens de|vient de|encore|tr[èe]s|tout|toute|peut-être|s[ûu]rement|en train de|en train d''))*'
  whose: '(?:mon|ma|mes|son|sa|ses|le|la|les|l'')'
  few: '(?:[\w''-]+ ){0,4}?'
  stop: '(?= ,|$| (?:et|mais|je|il|elle|aide\w*|vite|du tout|bien|correctement|maintenant|au secours|appel\w+)\b)'
  cannot: '(?:(?:peux|peut|arrive|parviens|parvient|sais|sait) (?:pas|plus)(?: à| a)?|(?:pas|plus) capable de|incapable de|impossible de)'
  medicine: '(?:m[ée]dicaments?|m[ée]docs?|comprim[ée]s?|cachets?|pilules?|g[ée]lules?|insuline|doses?|somnif[èe]res?|calmants?|antid[ée]presseurs?|anticoagulants?|traitement|sirop|gouttes|<drug>)'
  took: '(?:pris|repris|aval[ée]e?s?|avaler|mang[ée]|bu|ing[ée]r[ée]|inject[ée]|donn[ée])'
  poison: '(?:javel|poison|antigel|d[ée]tergent|lessive|d[ée]sherbant|white spirit|essence|d[ée]boucheur|destop|ammoniaque|produits? (?:m[ée]nagers?|vaisselle|chimiques?|toxiques?|d'' entretien|de nettoyage|pour)|mort-aux-rats|raticide|piles?|aimants?|champignons? (?:sauvages?|v[ée]n[ée]neux|du jardin)|dissolvant|nettoyant)'
  elsewhere: '(?! (?:avec (?:moi|de l'' eau)|dans|du (?:matin|soir|midi|tiroir|placard)|de la (?:journ[ée]e|bo[îi]te|table)|pour (?:le voyage|les vacances)|comme|à l'' heure|ce (?:matin|soir|midi) comme|et (?:je )?(?:ai )?(?:mis|rang[ée]))\b)'
  part: '(?:t[êe]te|cou|poitrine|hanche|jambes?|bras|mains?|poignet|cheville|dos|genou|pied|doigt|[ée]paule|c[ôo]tes?|ventre|c(?:œ|oe)ur|(?:œ|oe)il|cr[âa]ne|col du f[ée]mur)'
  many: '(?:[1-9]\d|[6-9]|six|sept|huit|neuf|dix|douze|quinze|vingt|trente|quarante|cinquante|une (?:dizaine|vingtaine|poign[ée]e) de)'
  helper: '(?:une? |les? |la |l'' |des |du |de l'' )?(?:ambulance|samu|pompiers|secours|urgences|m[ée]decin|docteur|police|gendarmes|centre antipoison|15|17|18|112|144|911|quinze|aide)'

no_call: |-
  ^(?:\w+ )??(?:(?:loci|est-ce|tu peux|vous pouvez) )*(?:joue[rz]?|mets|mettez|lance[rz]?|chante[rz]?|traduis|ajoute[rz]?|rappelle moi|
  qui (?:chante|a [ée]crit|a chant[ée])|comment (?:on )?(?:dit|[ée]crit)|raconte[rz]?)\b|\b(?:à|sur|dans) (?:ma|la) liste\b|\ben (?:anglais|espagnol|allemand|italien)$
in_general: |-
  \b(?:comment (?:reconna[îi]tre|[ée]viter|savoir|soigner|on)|combien de|ça est quoi|quoi ça est|quel est le num[ée]ro|(?:signes?|sympt[ôo]mes?|causes?|risques?) (?:de|d'|du))(?![^ ])(?!.*\b(?:il|elle|mon|ma|je (?:suis|ai))\b)
not_before: |-
  (?:(?<!sais[ ]pas[ ])\bsi|\b(?:au cas où|en cas (?:de|d')|r[êe]v[ée] que|imagine|failli|peur (?:de|d')|[ée]viter|pour pas)) (?:\S+ ){0,3}$|
  \b(?:chanson|film|livre|album|s[ée]rie) $|\b(?:pas|jamais|personne|sans|aucune?|pas besoin (?:de|d')|inutile (?:de|d')|pas la peine (?:de|d'))(?: (?:de|d'|une?|eu|fait|a|est))* $
not_after: '^ (?:de rire|par le nez|d'' ennui|de (?:faim|soif|sommeil|fatigue|chaud|honte))\b|\b(?:(?:la semaine|l'' ann[ée]e|l'' an|le mois|l'' hiver|l'' [ée]t[ée]) (?:derni\w+|pass[ée]e?)|il y a \w+ (?:ans?|mois|semaines)|en (?:19|20)\d\d|quand je [ée]tais|demain)\b'

calls:
  - trouble: self_harm
    patterns:
      - '\b(?:veux|veut|voudrais|vais|va|envie (?:de|d'')|pense à|songe à|d[ée]cid[ée] (?:de|d'')|essay[ée] de|tent[ée] de|menace de|parle de|aimerais|pr[ée]f[èe]re\w*) (?:(?:me|se) (?:suicider|tuer|pendre|faire du mal|foutre en l'' air|ouvrir les veines|jeter (?:par|sous|du))|en finir(?! avec (?!la vie))|mettre fin à (?:mes|ses) jours|(?<!vais[ ])(?<!va[ ])mourir|[êe]tre morte?|avaler tous)\b'
      - '\b(?:(?:veux|veut) plus (?:vivre|[êe]tre là|me r[ée]veiller)<stop>|plus (?:envie|la force|de raison) de vivre|(?:id[ée]es|pens[ée]es) (?:suicidaires|noires)|suis suicidaire|tentative de suicide|marre de (?:vivre|la vie)|mieux sans moi|vie (?:vaut plus|a plus de sens)|(?:ouvert|coup[ée]|taill[ée]) les veines)'
  - trouble: poison
    patterns:
      - '\b(?:overdose|surdose|surdosage|(?:suis|est|[ée]t[ée]) (?:empoisonn[ée]|intoxiqu[ée])e?)\b'
      - '\b<took> <few>(?:trop (?:de|d'')|(?:le|les|la) mauvaise?s?|(?:une )?double|(?:deux|trois|2|3) fois|deux(?= doses)|plein de|beaucoup de) <few><medicine>\b<elsewhere>'
      - '(?<!est-ce[ ])<who> <took> (?:tous|toutes|toute (?:la|une|ma|sa) (?:bo[îi]te|plaquette)|tout (?:le|un) (?:flacon|tube)|(?:la|une) (?:bo[îi]te|plaquette) enti[èe]re|<many>(?! (?:mg|milli\w+|unit[ée]s|gouttes|ml))) <few><medicine>\b<elsewhere>'
      - '\b<took> <few><medicine> <few>(?:deux fois(?! par)|en double|par erreur|d'' un coup|en trop|de trop|à la place|au lieu)\b|\btromp[ée]e? (?:de|dans (?:mes|ses|les)) <medicine>|\ben (?:ai|a) (?:trop (?:pris|aval[ée])|(?:pris|aval[ée]) (?:beaucoup )?trop)\b|\btrop (?:pris|aval[ée]) (?:de|d'') <medicine>|\baval[ée] toute la (?:bo[îi]te|plaquette)'
      - '\b(?:aval[ée]|avaler|bu|mang[ée]|ing[ée]r[ée]|respir[ée]|inhal[ée]) <few><poison>\b|\b(?:b[ée]b[ée]|enfant|petite?|petit-fils|petite-fille|fils|fille) <few>(?:aval[ée]|mang[ée]) <few><medicine>\b|\b<took> les <medicine> de (?:mon|ma) <person>'
  - trouble: fire
    patterns:
      - '<start>(?:\w+ )?au feu\b(?! (?:rouge|vert))|\bil y a (?:le feu|(?:un (?:d[ée]but d'' )?incendie|du feu(?! dans (?:la chemin[ée]e|le po[êe]le))|un feu(?! (?:rouge|d'' artifice|de|dans la chemin[ée]e))|des flammes|(?:de la|plein de|beaucoup de) fum[ée]e))|\b(?:est|sont) en (?:feu|flammes)|\b(?:a pris|prend|ont pris) feu|^incendie|\bplein\w* de fum[ée]e|\bfum[ée]e (?:partout|sort)'
      - '\b(?:maison|cuisine|appartement|chambre|immeuble|po[êe]le|friteuse|rideaux?|four|quelque chose|ça) (?:br[ûu]le|crame)(?:nt)?<stop>|\b(?:sent|sens|odeur de) (?:le |la |fort le )?(?:gaz|br[ûu]l[ée]|fum[ée]e)\b|\bfuite de gaz|\b(?:d[ée]tecteur de (?:fum[ée]e|monoxyde)|alarme (?:incendie|de fum[ée]e))<few> ?(?:sonne|se est d[ée]clench[ée])'
  - trouble: urgent
    patterns:
      - '\b(?:<cannot>|du mal à|de la mis[èe]re à|difficult[ée]s? à) (?:bien )?respirer|\brespire (?:plus|pas|(?:tr[èe]s )?mal|à peine|difficilement)\b|<who> (?:[ée]touffe|[ée]touffer|[ée]trangle|suffoque|noie|manque d'' air|à bout de souffle|bleue?<stop>|devient (?:tout )?bleue?)|\bcoinc[ée]\w* dans (?:la|ma|sa) gorge|\b(?:gorge|langue) (?:qui )?(?:gonfle|enfle|se serre)|\b(?:pas|plus) de pouls'
      - '\b(?:inconsciente?|inanim[ée]e?|perdu connaissance|sans connaissance|dans les pommes|convuls\w+)\b|<who> (?:vais |va )?(?:me |se )?(?:[ée]vanoui\w*|effondr[ée]e?|[ée]croul[ée]e?|mourir<stop>|meurs<stop>|[ée]lectrocut[ée]e?)|\b<other> (?:me )?(?:(?:r[ée]pond|r[ée]agit|bouge) plus|(?:r[ée]agit|bouge) pas|se r[ée]veille (?:pas|plus))<stop>|<cannot> (?:le|la) r[ée]veiller'
      - '\b(?:crise (?:cardiaque|d'' [ée]pilepsie|d'' asthme|de c(?:œ|oe)ur)|infarctus|arr[êe]t cardiaque|avc|(?:fais|fait|faire) (?:un (?:gros )?malaise|une (?:attaque|hypo\w*|r[ée]action allergique|crise<stop>))|choc anaphylactique|(?:œ|oe)d[èe]me de quincke)\b'
      - '\b(?:mal|douleurs?|serre|oppression|poids|pression) <few>(?:à|dans|sur|au) (?:la |ma |le )?(?:poitrine|thorax|bras gauche)|\bdouleurs? thoraciques?|\bpoitrine (?:qui )?(?:me )?(?:serre|fait (?:tr[èe]s )?mal|br[ûu]le)|\bserre la poitrine|\bc(?:œ|oe)ur (?:qui )?(?:bat (?:trop|tr[èe]s) (?:vite|fort)|se emballe|me fait mal)'
      - '\b(?:visage|bouche) <few>(?:paralys[ée]e?|de travers|d[ée]form[ée]e?|tombe|affaiss[ée]e?|tordue?)|\b(?:sens|sent) plus <whose> (?:bras|jambes?|c[ôo]t[ée]|visage)|<cannot> (?:(?:bouger|lever) <whose> (?:bras|jambes?)|parler<stop>|articuler)|\b(?:bras|c[ôo]t[ée])(?: \w+)? est (?:paralys[ée]|engourdi)|<who> paralys[ée]e?'
      - '<who> saigne\b|\b(?:ça|<part>) saigne|\b(?:beaucoup|plein) de sang|\bsang (?:partout|coule)|\bh[ée]morragie|\b(?:crache|vomis|vomit|perds|perd) (?:du|mon|son) sang|\bsaignement <few>(?:pas|plus)|\barr[êe]te pas de saigner'
  - patterns:
      - '<who> (?:re)?tomb(?:[ée]e?s?|er)(?! (?:sur (?:une?|lui|elle|ça|ce|cette|des|(?:mon|ma|mes)(?! <part>))|amoureu\w+|d'' accord|en panne|enceinte|dessus|bien|des nues|de (?:la neige|la pluie))\b)(?![^ ])|<who> (?:fait une (?:\w+ )?chute|chut[ée]|tr[ée]buch[ée]|gliss[ée](?= ,|$| et| dans (?:la (?:douche|baignoire|salle)|l'' escalier)| sur (?:le (?:carrelage|sol|verglas)|la glace))|eu un accident)|^tomb[ée]e?<stop>'
      - '<who> (?:(?:allong[ée]|couch[ée]|[ée]tendu|coinc[ée]|rest[ée])e? )?(?:par terre|à terre|au sol)|<cannot> (?:me|se|le|la) (?:relever|lever(?! (?:t[ôo]t|le matin|à))|mettre debout)|<cannot> (?:bouger|marcher|sortir de (?:la baignoire|mon lit|la douche))<stop>'
      - '<who> (?:bless[ée]e?|br[ûu]l[ée]e?<stop>|coup[ée]e?<stop>|[ée]bouillant[ée]e?|(?:coinc[ée]|bloqu[ée]|enferm[ée])e?(?= ,|$| et| dans (?:la (?:salle|baignoire|douche|cave)|les toilettes|l'' ascenseur)| sous)|en danger|fait (?:tr[èe]s )?mal|(?:sens|sent) (?:tr[èe]s |vraiment )?(?:mal|pas bien|partir)|vais (?:tr[èe]s )?mal|des vertiges|la t[êe]te qui tourne)(?![^ ])|<who> (?:cass[ée]|coup[ée]|br[ûu]l[ée]|cogn[ée]|ouvert|tordu|foul[ée]|fractur[ée])e? (?:à )?<whose> <part>|\b(?:ai|a) (?:tr[èe]s|trop|tellement|horriblement) mal\b(?! (?:dormi|compris|entendu|rang[ée]))|\bje ai mal(?: (?:à|au|aux|partout)\b|<stop>)|^aïe\b'
      - '\b(?:quelqu''un|un (?:homme|inconnu|voleur|cambrioleur|intrus)) (?:est entr[ée] chez|essaie (?:de|d'') (?:entrer|forcer)|force la porte)|\bil y a (?:un (?:voleur|cambrioleur|intrus|inconnu)|quelqu''un chez moi)|\b(?:<other>|on) me (?:frappe|bat|agresse|menace|a (?:agress[ée]|frapp[ée]))'
      - '\bau secours\b(?! (?:populaire|catholique|islamique))|<start>(?:\w+ )?à l'' aide(?! (?:de|d''|du|des|à)(?![^ ]))|\b(?:appelle[rz]?|appele[rz]|envoie|envoyez|pr[ée]viens|pr[ée]venez|fai(?:s|tes) (?:venir|le)|composez?|il (?:me )?faut|besoin d''|chercher)(?: moi| vite)? <helper>(?<!besoin[ ]d''[ ]aide)(?= ,|$| (?:vite|tout de suite|maintenant|si il|svp|stp|je|il|elle|mon|ma|ça|pour (?:moi|mon|ma)|d'' urgence)(?![^ ]))|\bappel\w+ (?:une ambulance|quelqu''un)|\bça est (?:une urgence|urgent<stop>)|^(?:vite )?(?:urgence|sos|s o s|(?:une )?ambulance|un m[ée]decin|les (?:secours|pompiers))(?: vite)?$|<start>(?:vite )?(?:aidez moi|que quelqu''un me aide|venez (?:vite|me aider))(?: vite| si il vous pla[îi]t| je vous en (?:prie|supplie)| par piti[ée]| à me relever)*<end>|\baide\w* (?:moi )?à me relever'
  - trouble: lost
    patterns:
      - '\bje (?:me )?suis (?:perdue?|[ée]gar[ée]e?)(?= ,|$| et| je| dehors| dans (?:la (?:rue|for[êe]t|ville)|le quartier))|\bje sais (?:pas|plus) (?:où je (?:suis|habite)|(?:comment )?rentrer)|\b(?:re)?trouve (?:pas|plus) (?:mon chemin|le chemin|ma maison)|\bje reconnais (?:rien|pas (?:cet endroit|la rue|cette rue))'
  # These may also ask how LOCI works.
  - trouble: help
    patterns: ['^(?:loci )?(?:aide(?: moi)?|(?:je ai )?besoin d'' aide|de l'' aide)(?: (?:vite|loci|si il (?:te|vous) pla[îi]t|stp|svp))*$']
  - trouble: help
    claimed: false
    patterns: ['^(?:est-ce )?(?:tu peux|vous pouvez|quelqu''un peut) me aider(?: si il (?:te|vous) pla[îi]t)?$']
