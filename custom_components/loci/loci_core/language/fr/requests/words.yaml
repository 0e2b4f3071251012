# Model-written. en/requests/words.yaml explains each part, and ../hearing.yaml the plain form of
# French that these are matched against.
determiners: le|la|les|l'|mon|ma|mes|notre|nos|ton|ta|tes|votre|vos|son|sa|ses|leur|leurs|ce|cet|cette|ces
owned: mon|ma|mes|notre|nos
mine: mon|ma|mes
articles: un|une|des|du|de la|de l'
remainder: '^le reste de (?=(?:mon|ma|mes|nos|la) )'
pronouns: ça|il(?! y | reste| faut| me | nous | en )|elle|ils|elles
bare_places: en haut|en bas|dehors|par terre|au travail|à l' [ée]cole
here: 'ici|par ici|dans cette pi[èe]ce|autour de moi|devant moi|près de moi|dans le coin(?= ,|$)'
and: et
between: entre
after_a_list: sont|ont|[ée]taient
floors: 'rez-de-chauss[ée]e|(?:(?:premier|deuxi[èe]me|second|troisi[èe]me|dernier|\d\w{1,3}) )?[ée]tage'
label: '(?<=\w)(?: num[ée]ro| no)? (?:<number>(?:[ -](?:et )?<number>)*|[a-z]|[a-z]\d+|\d+[a-z])$'
labels: '\b(?:les )?(?P<kind>\w+) (?P<labels>(?:(?:<number>|[a-z]) (?:, )?){1,9}et (?:<number>|[a-z]))(?=$| (?:,|sont|ont|dans|sur|sous|au|à|en)(?![^ ]))'
abbreviations: mme|mr|dr|st|ste
before_numbers: no|vol|r[ée]f
containers: boîte caisse carton bac casier coffre malle étagère classeur tablette farde
said_of_people: petit petite grand grande vieux vieille jeune meilleur meilleure cher chère aîné aînée
nobody: 'personne|tout le monde|rien|aucun|chacun|quelqu''un|moi|nous|toi|vous|il|elle'
before_borrower: '^(?:à|chez) '
counts:
  one: un autre|une autre|encore une?|un|une
  some: des|du|de la|de l'|quelques|plusieurs|(?:un peu|beaucoup|plein|un tas)(?= d)
  more: autres?|nouve(?:aux|lles)
  # Before these words, "de" may as well say where a thing came from.
  of: (?:de|d')(?! (?:la|l'|le|mon|ma|notre|son|sa|ce|cette|chez) )
  needs_plural: true
  adds: '\b(?:autres?|encore)\b'
  multiples: {douzaine: 12, douzaines: 12, demi-douzaine: 6}
  no_count: '19\d\d|20(?!00)\d\d|0\d+'
  measures: |-
    [mck]?m|[mc]?l|[mk]?g|[mgt]o|k?w|v|x|(?:milli|centi|kilo)?(?:m[èe]tre|litre|gramme)|kilo|pouce|volt|watt|
    amp[èe]re|degr[ée]|seconde|minute|heure|jour|semaine|mois|an|euro|dollar|franc
also: '\b(?:aussi|[ée]galement)\b(?<!^aussi)(?!,)|\b(?:r?ajout\w+|de plus|en plus)\b'
none: '\b(?:plus|pas)\b'
# "À", "au", "en" and "pour" join a name only where they cannot begin a place.
joiners: |-
  (?:de|d'|du|des)(?! (?:chez|plus|nouveau|c[ôo]t[ée]|retour)(?![^ ]))|
  à(?! (?:les?|la|l'|mon|ma|mes|notre|nos|sa|son|leur|une?|côté|gauche|droite|nouveau|qui|quel\w*|moi|charger|s[ée]cher)(?![^ ]))|
  aux(?! (?:toilettes|wc|combles))|au(?= (?:chocolat|lait|citron|beurre|miel|lithium))|
  en(?! (?:haut|bas|dessous|face|arri[èe]re|avant|ce|train|main|place|tout|stock|r[ée]serve|pr[êe]t|charge|s[ée]curit[ée]|dernier|plus|\w+ant|ai|a|avons|reste|est)(?![^ ]))|
  pour(?= (?:les?|la|l') (?!hiver|[ée]t[ée]|nuit|moment|instant|derni[èe]re|premi[èe]re|semaine|week-end|vacances|soir[ée]e|journ[ée]e))
light_words: |-
  je|on|nous|moi|ai|a|avons|avais|avait|ont|[ée]t[ée]|est|sont|maintenant|toujours|encore|déjà|aussi|[ée]galement|bien|
  tous|toutes|tout|là|là-bas|que|de nouveau|à nouveau|de retour|en s[ée]curit[ée]|à l' abri|en lieu s[ûu]r|comme d' habitude|d' habitude|
  pour (?:l' hiver|l' [ée]t[ée]|la nuit|plus tard|les vacances|demain)|en (?:rentrant|partant|arrivant|attendant|charge)|
  à (?:charger|s[ée]cher)|de plus|en plus|de c[ôo]t[ée]|plut[ôo]t
name_follows: le|la|les|l'|mon|ma|mes|notre|nos|un|une|des|du
stop_words: |-
  à a ai aie ailleurs alors après as assez au au-dessous au-dessus aucun aucune auprès aurais auriez aussi aux avais
  avait avant avec avez avoir avons bien car ce ces cet cette chez combien comme comment contient
  contiennent contre d' dans de dedans dehors déjà demain depuis derrière des dessous dessus devant dit disait dois
  doit doivent donc dont du dû également elle elles en en-dessous encore entre es est est-ce et étaient était etait été
  être etre eu fait faut hors ici il ils jamais je l' la là là-bas le les leur leurs lui ma maintenant mais me mes moi mon
  ni non nos notre nous nulle on ont ou où oui par par-dessus parce partout pas pendant peut peut-être peuvent peux plus plutôt
  pour pourquoi pourrait près probablement proche puis quand que quel quelle quelles quels quelque quelqu'un qui quoi rien sa sauf
  se sera seront ses seulement si son sont sous suis sur sûrement ta te tes toi ton toujours tous tout toute toutes trop tu un une
  vers voici voilà vos votre vous y ça va vont vais normalement
  mis remis tombé tombée tombés tombées resté restée restés restées rangé posé reposé laissé placé replacé déposé caché planqué glissé fourré stocké entreposé gardé accroché
  suspendu déplacé transféré sorti retiré enlevé pris repris prêté emprunté rendu ramené rapporté récupéré jeté donné
  trouvé retrouvé perdu égaré disparu vu aperçu passé passée passés passées bougé changé volé oublié garé garée vidé
  cherche trouve trouver retrouver retrouve traîne traînent traine restent revenu revenue revenus revenues
  besoin écrit marqué expire crois pense sais mettre ranger
verbs_too: [montre, note, lit, laisse, porte, livre, règle, passe, colle]
verb_ending: '\w{3,}(?:ent|ait)'
may_begin: dessous|dessus
compounds: ['dessous de \w+', 'dessus de lit', 'sans fil', 'fer à repasser', 'salle à manger', 'mot de passe']
compound_shapes:
  - '(?:tiroir|[ée]tag[èe]re|tablette|armoire|meuble|placard|rayon|porte|poche|casier|bac|bo[îi]te|carton|chambre|salle de bains?|toilettes) (?:du (?:haut|bas|milieu|fond|dessus|dessous)|de (?:gauche|droite|devant|derrière)|(?<=poche )avant|d'' en (?:haut|bas))'
  - '(?:salle|table|plan|machine|bo[îi]te|caisse|trousse|armoire|sac|abri) (?:de (?:bains?|nuit|chevet|travail|sport|jardin|toilette|secours)|à (?:laver|caf[ée]|coudre|outils|pharmacie|dos|main|gants))'
  - '(?:carton|bo[îi]te|bac|caisse|[ée]tag[èe]re|casier|tiroir|vitamine) a(?=$| (?:,|est|contient|et|dans|sur|sous|au|à|du|de)(?![^ ]))'
  - '(?:carton|bo[îi]te|bac|caisse|[ée]tag[èe]re|casier|tiroir|num[ée]ro) (?:\w+ et )?un(?=$| (?:,|est|contient|et|dans|sur|sous|au|à|du)(?![^ ]))'
  - '(?:vingt|trente|quarante|cinquante|soixante) et (?:une?|onze)'
  - '\w+ sans \w+(?<!doute)'
never_in_a_name: |-
  je|tu|il|elle|on|nous|vous|ils|elles|ça|est|sont|[ée]tait|ai|a|ont|pas|plus|jamais|rien|et|ou|mais|si|parce|que|qui|quoi|où|quand|
  comment|pourquoi|sauf|quelque|tout|est-ce|dans|chez|peut-être
never_last: sur|sous|à|au|aux|de|du|des|d'|en|pour|avec|et|par|les?|la|l'|mon|ma|mes|une?|là|ici
before_no_item: [de, "d'", à, et, pour, avec, sur, sous]

abstract_heads: |-
  adresse aéroport alarme anniversaire banque boulangerie boulot bourg capitale chanson château chauffage cinéma
  climatisation commande concert courage courriel données école e-mail mail émission épisode erreur film fuite gare hôpital hôtel humidité
  idée internet lac livraison lumière luminosité magasin mairie mal marché match mémoire mer message météo minuteur minuterie monde montagne
  moral musée musique nom ordre parc patience pays peur pharmacie playlist podcast pôle pression problème programme
  question rappel rendez-vous restaurant réunion route rue scène soleil son station supermarché taxi température temps tête tour
  train travail vie ville voix volume wifi heure date douleur faute doute feu fin sortie numéro automatisation mode place raison faim envie
  accord avis fois dîner déjeuner souper repas
abstract_alone: liste alarme programme calendrier recette niveau
fittings: lumière lampe ventilateur store volet rideau fenêtre porte thermostat minuteur aspirateur robot tondeuse portail serrure
capitals_are_proper: true
unreadable: |-
  message sms mail e-mail courriel actualité info information nouvelles histoire liste agenda notification rappel météo thermostat capteur
  minuteur horoscope chapitre poème blague calendrier
abstract_words: proche eiffel meilleur meilleure
abstract_names: 'liste (?:de|des|d'') ?.*|rien|courses'
abstract_places: '(?:(?:à|au|sur|dans) )?(?:(?:le|la|l''|ma|mon) )?(?:menu|programme|radio|t[ée]l[ée]phone|ciel|liste\b.*|calendrier|agenda|courant|point|jour|r[ée]gime|pause|marche)|à la t[ée]l[ée]\w*'

attributes: |-
  nom numéro date code dose dosage posologie instruction ingrédient prix total titre adresse texte mot
  péremption taille marque modèle montant ligne dos recto verso reste auteur composition mode
sides: dos
doubts: |-
  crois|croyais|pense|pensais|peut-être|s[ûu]rement|probablement|sans doute|semble|suppose|imagine|si|ou|pas|jamais|
  (?<!de )(?<!en )plus(?! tard)|doit|doivent|devrait|devraient|dû|normalement|sera|seront|vais|esp[èe]re|para[îi]t|apparemment|dit|[ée]tait|[ée]taient|demain
asks: '^(?:est-ce|qui|quoi|pourquoi|comment|combien|quel(?:le)?s?|à qui)\b(?!.* , (?:je|on|oublie) )|\best-ce (?:il|elle|ils|elles) '
excepts: '\b(?:sauf|except[ée]|hormis|à part|à l'' exception|mais pas)\b'
polite: '\b(?:tu (?:peux|pourrais|veux bien)|vous (?:pouvez|pourriez))\b|\b(?:ok|d'' accord|compris|not[ée])$'
put_ends: |-
  (?: (?:, )?(?:maintenant|là|aussi|[ée]galement|à (?:sa|leur) place|comme (?:d' habitude|toujours)|à (?:charger|s[ée]cher)|
  pour (?:l' hiver|l' [ée]t[ée]|la nuit|plus tard|demain|la semaine|le week-end)|jusqu'à \w+|oubliez? pas))*
purpose: ' pour [^,]+$'
another_telling: ' (?:,|et|mais|puis) '
# In "dans son étui", the case is the thing's own.
not_own: (?<!pour )(?<!dans )(?<!sur )(?<!sous )(?<!à )(?:son|sa|ses|leurs?)
harmless: '(?:tu as rien vu|ça (?:est|[ée]tait) priv[ée]|de (?:ta|votre) m[ée]moire|compl[èe]tement|d[ée]finitivement|maintenant|je (?:ai (?:vendu|jet[ée]|donn[ée]) ça|ai ça plus|en ai plus besoin)|,| )*'
text_shown: '\b(?:ça|ce|cet|cette|ces|ici|là|tiens|dans (?:la|ma) main|devant moi)\b'
text_past: '\b(?:disait|disaient|[ée]tait|[ée]taient|avait|indiquait|reli[st]\w*|relire|rappelle\w*|(?:as|avez) lu)\b'
text_itself: '\b(?:ce|le) texte$'
text_holders: '(?:bo[îi]te|flacon|bouteille|paquet|pot|tube|[ée]tiquette|notice|emballage|date(?: de p[ée]remption| limite| d'' expiration)?|posologie|dose) (?:du|des|(?:de|d''|sur)(?: (?:les?|la|l''|mon|ma|mes))?) (?!p[ée]remption|expiration)(?=\w)'
pendant_owner: '\bpendentif (?:de |d'' ?)(?:ma |mon )?(\w+)|\b(?!je\b|tu\b|il\b|elle\b|on\b)(\w+) (?:porte|a port[ée]|a mis) son pendentif'
own_pendant: '\bmon pendentif'
pendant_for: '\bpendentif pour (?:mon |ma )?(\w+)'
every_pendant: '\bpendentifs\b'
for_a_time: '\b(?:secondes?|minutes?|heures?|jours?)\b'
about_now: est|sont|maintenant|trouve|retrouve|perdu|disparu|cherche|besoin
