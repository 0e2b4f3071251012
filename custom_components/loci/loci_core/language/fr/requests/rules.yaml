# Model-written. docs/design/languages.md explains the slots and the keys, and ../hearing.yaml the
# plain form of French that all but the verbatim rules are matched against.
parts:
  i: '(?:je|on|nous)'
  you: '(?:tu|vous)'
  have: '(?:ai|a|avons|ont|avais|avait)'
  hedge: '(?:(?:je (?:crois|pense|suppose)|il me semble|peut-être) que |normalement )?'
  i_did: '^<hedge>(?:<i> )?(?:en |lui |leur )?<have> (?:peut-être |s[ûu]rement |encore )?'
  ask: '^(?:est-ce )?'
  asking: '^(?:est-ce|où|quoi|qui|quand|combien|comment|pourquoi|quel\w*)\b|\b(?:où|quoi|quand|combien|est-ce|quel(?:le)?s?)(?![^ ])'
  of: '(?:de|d''|du|des)'
  some: '(?:(?:du|des|de la|de l''|de|d''|une?) )'
  # Verbs that are said of little but things and their places.
  placed: '(?:mis|remis|rangé|posé|reposé|laissé|placé|replacé|d[ée]posé|caché|planqué|glissé|fourré|stocké|entreposé|gardé|conservé|accroché|suspendu|classé|serré|casé|foutu|enfermé|remisé|dissimulé|archivé)'
  moved: '(?:d[ée]placé|transf[ée]ré|monté|remonté|descendu|redescendu|rentré|emporté|apporté|amené|ramené|rapporté|d[ée]m[ée]nagé|bougé|porté)'
  put: '(?:<placed>|<moved>|trouvé|retrouvé|garé|stationné|pendu|collé|calé|plié|empilé|emballé|balancé|flanqué|branché|installé|oublié|congelé|fixé|attaché|appuyé|sacré|aimanté|punaisé|[ée]pinglé|scotché|agrafé|clipsé|coincé|enfoui|enterré|entassé|roulé|enroulé|[ée]tendu|[ée]talé|aligné|regroupé|rassemblé|réuni|abandonné|adossé|perché|inséré|logé|niché|cadenassé|empaqueté|enveloppé|hissé|poussé|disposé|rebranché|raccroché|fait tomber|[ée]chappé|jeté(?! .*poubelle))(?:es|e|s)?'
  took: '(?:sorti|ressorti|retiré|enlevé|pris|repris|[ôo]té|d[ée]croché|r[ée]cup[ée]ré)'
  used: '(?:utilisé|consommé|mangé|bu|cassé|usé|ouvert|entamé|grillé|br[ûu]lé|fini|terminé|planté|semé|cuit|jeté|offert|vendu)'
  lent: '(?:pr[êe]té|confié|filé|refilé)'
  gave_back: '(?:rendu|ramené|rapporté|restitué|redonné|retourné|remis)'
  gave_away: '(?:donné|offert|vendu|revendu|c[ée]dé|l[ée]gué|fait don <of>)'
  threw_away: '(?:jeté|bazardé|recyclé|benné)'
  # What goes to these does not come back.
  charity: |-
    (?:emma[üu]s|croix[ -]rouge|secours (?:populaire|catholique|islamique)|restos?[ ]du[ ]c(?:œ|oe)ur|arm[ée]e[ ]du[ ]salut|oxfam|caritas|unicef|
    saint[ -]vincent|petits[ ]riens|renaissance|village[ ]des[ ]valeurs|spa|t[ée]l[ée]thon|asso(?:ciation)?s?|(?:bonnes[ ])?(?:œ|oe)uvres?|charit[ée]|fondation|organisme|ong|
    ressourcerie|recyclerie|friperie|collecte|banque[ ]alimentaire|paroisse|[ée]glise|refuge|pauvres|d[ée]ch[èe]tt?erie|d[ée]charge|encombrants|benne|recyclage|[ée]cocentre|ferraille)
  shop: |-
    (?:magasin|boutique|supermarch[ée]|brocante(?:ur)?|vide[ -]greniers?|antiquaire|bouquiniste|d[ée]p[ôo]t[ -]vente|librairie|pharmacie|biblioth[èe]que|m[ée]diath[èe]que|vendeur|kermesse|[ée]cole|cr[èe]che|
    darty|fnac|ikea|d[ée]cathlon|leroy[ ]merlin|castorama|carrefour|auchan|leclerc|lidl|relais|amazon|ebay|vinted|leboncoin|bon[ ]coin|(?:easy[ ])?cash|gibert|troc)
  over_to: '(?:<to>|chez) (?:(?:<the>|une?|des) )?'
  # "De" joins names too, so where a thing came from is known by a word for a place.
  holder: |-
    (?:(?:petite?|grande?|gros|grosse|premier|deuxi[èe]me|dernier) )?(?:tiroir|placard|armoire|[ée]tag[èe]re|carton|bo[îi]te|bac|caisse|sac|valise|coffre|
    frigo|cong[ée]l|r[ée]frig|buffet|commode|meuble|panier|poche|trousse|table|bureau|casier|classeur|penderie|malle|cellier|garde|grenier|cuisine|salon|chambre|
    secr[ée]taire|bahut|biblioth[èe]que|vaisselier|vitrine|cagibi|d[ée]barras|dressing|couloir|sous-sol|cabanon|abri|remise|[ée]tabli|canap[ée]|chevet|comptoir|console|corbeille|
    cabas|cageot|cartable|glaci[èe]re|mallette|rebord|vide-poche|portemanteau|pat[èe]re|[ée]vier|salle|entr[ée]e|atelier|buanderie|(?<!cl[ée]s[ ]du[ ])(?<!cl[ée][ ]du[ ])garage|(?<!cl[ée]s[ ]de[ ]la[ ])(?<!cl[ée][ ]de[ ]la[ ])(?:cave|voiture))
  few_things: '(?P<things>(?:(?!(?:dans|sur|sous|pas|tout|pour)[ ])[^ ,]+[ ]){0,8}?[^ ,]+)'
  out_of: '(?:hors )?<of> (?=(?:<the> )?<holder>)'
  into: '(?:vers|jusqu''à|jusqu''au|au|à|dans|sur)'
  all_in: '(?:tout quoi (?:il y (?:a|avait)|[ée]tait|est) (?:dans|sur)|(?:tout )?le contenu <of>|tout <of>|toutes les affaires <of>)'
  and_then: '(?:(?:et|puis|et puis) )?(?:<i> )?(?:<have> )?'
  nearby: '(?: d'' (?:à côté|en face)| du (?:dessus|dessous))?'
  subject: '(?P<subject><short>)<nearby>'
  borrower: '(?P<borrower><name>)<nearby>'
  to: '(?:à|a|au|aux)'
  known: '(?P<known><things>)'
  for_a_while: '(?: (?:pour|pendant|jusqu''à|jusqu''au|jusque à|le temps <of>) [^,]{1,40}| (?:ce|cette) (?:week-end|semaine))?(?: (?:il|elle|ils|elles|qui) en (?:a|ont) besoin)?'
  we_have: '(?:<i> (?:en )?<have>|<i> (?:en )?poss[eè]d\w+|il y (?:en )?a|il (?:me |nous )?(?:en )?reste|(?:il )?reste)(?: encore| toujours)?'
  in_stock: '(?: (?:encore|en (?:tout|stock|r[ée]serve)|au total|à la maison|quelque part|de reste|qui reste(?:nt)?))*(?: <place>)?(?: en tout| maintenant)?$'
  forget: '(?:oublie[rzs]?)'
  erase: '(?:<forget>|efface[rzs]?|supprime[rzs]?)'
  about: '(?:sur|concernant|à propos <of>|au sujet <of>|pour|<of>)'
  memories: '(?:absolument )?(?:tout(?: quoi <recalled>)?|quoi <recalled>|(?:toute )?(?:ta|votre|la) m[ée]moire|(?:tous )?(?:tes|vos|les) souvenirs|(?:tout )?l'' historique)'
  recalled: '(?:<you> (?:sais|savez|(?:as|avez) (?:vu|lu|retenu|enregistr[ée]|m[ée]moris[ée]|entendu|not[ée]))|je (?:te|vous) ai dit|se est pass[ée]|concerne|il y a|est)'
  medicine: '(?:m[ée]dicaments?|m[ée]docs?|comprim[ée]s?|cachets?|pilules?|g[ée]lules?|insuline|doses?|gouttes|traitement|antibiotiques?|vitamines?|piq[ûu]re|injection|sirop|inhalateur|ventoline|<drug>)'
  few: '(?:[^ ,]+ ){0,4}?'
  anyone: '(?:quelqu''un|on)'
  pendant: '(?:(?:tous )?(?:le|mon|ton|votre|les|son) )?pendentifs?(?: (?:de|d'') (?:ma |mon )?[\w-]+)?'
  working: '(?:allum[ée]|[ée]teint|en pause|en marche|connect[ée]|en ligne|actif|charg[ée]|couvert|port[ée])e?'
  for_now: '(?: maintenant| un (?:peu|moment|instant)| (?:pour|pendant|jusqu''à|<number>|une?)(?: [\w''-]+)*)?'
  speak: '(?:(?:parle[rzs]?|dis ça|dites ça|r[ée]p[éèe]te[rz]?|va|allez|lis|lisez) )?(?:(?:un (?:petit )?peu|beaucoup|encore) )?'
  is_not: '(?:non |mais )*(?:ça|quoi tu as vu) (?:est|sont|[ée]tait|[ée]taient) pas(?: du tout)?'
  no_i_meant: '(?:(?:(?:non|pardon|d[ée]sol[ée]e?|enfin|rectification|je (?:rectifie|corrige)|attends|attendez|plut[ôo]t|en fait|je (?:veux|voulais) dire|je ai dit|je me suis tromp[ée]e?|erreur|correction) )+)'
  read: '(?:lis|lisez|lire|lit|relis|relisez|relire|d[ée]chiffre[rz]?)'
  # These are for verbatim rules.
  gap: '[\s,.:;!…–—]+'
  lead_in: |-
    (?:(?:h[ée]|hey|ok|euh|bon|alors|et|ah|oh|tiens|loci|dis|au fait|s['’]il (?:te|vous) pla[îi]t|(?:est-ce que )?(?:tu peux|vous pouvez)|
    peux-tu|pouvez-vous|pourrais-tu|pourriez-vous|veuillez|pensez? à|il faut|je (?:veux|voudrais)(?: que tu| que vous)?)<gap>){0,5}
  make: |-
    (?:(?:prends|prenez|prendre|ajoute[rz]?|(?:fais|faites)(?:-moi)?|faire|cr[ée]e[rz]?|[ée]cris|[ée]crivez|enregistre[rz]?|laisse[rz]?) une (?:petite |nouvelle )?note|
    (?:r?ajoute[rz]?|mets|mettez|garde[rz]?|[ée]cris|[ée]crivez) (?:(?:dans|à) (?:les|mes|tes|nos|vos) notes|en note)|
    (?:prends|prenez|prendre) (?:bonne |en )?note|nouvelle note|petite note|note pour (?:moi|plus tard)|à noter|à retenir|pense-b[êe]te|m[ée]mo)
  target: '(?:sur|pour|concernant|à propos de|au sujet de|à propos du|au sujet du) (?P<about>[^,.:;–—]{1,80}?)'
  that: '(?:que |qu[''’])'
  find_out: '(?:v[ée]rifier|v[ée]rifie|voir|regarder|demander|tester|mesurer|essayer|contr[ôo]ler)'
  sticker: '(?:l[''’]autocollant|autocollant|l[''’][ée]tiquette|le sticker|le code)'
  on_topic: '(?: (?:sur|concernant|à propos <of>|au sujet <of>|pour|<of>) (?P<about>.+))'

rules:
  # Notes and stickers.
  - kind: sticker
    verbatim: true
    patterns:
      - '^<lead_in>(?:c[''’]est quoi|qu[''’]est-ce que(?: c[''’]est que)?|à quoi correspond|que sais-tu (?:de|sur)) (?P<said><sticker> )?(?P<code>.+)$'
      - '^<lead_in>(?P<said><sticker> )?(?P<code>.+?),? c[''’]est quoi$'
      - '^<lead_in>(?P<shown>cet autocollant),? (?:est|c[''’]est|va)(?: sur| pour)? (?P<about>.+)$'
      - '^<lead_in>(?P<said>l[''’]autocollant )?(?P<code>.+?),? (?:est|c[''’]est|va)(?: sur| pour)? (?P<about>(?:les? |la |l[''’]|mon |ma |mes |notre ).+)$'
      - '^<lead_in>j[''’]ai (?:mis|coll[ée]) (?:(?P<shown>cet autocollant)|(?P<said>l[''’]autocollant )(?P<code>.+?)) sur (?P<about>.+)$'
  - kind: note
    verbatim: true
    patterns:
      - '^<lead_in>(?:<make>|note[rz]?) <target>(?:\s*[,.:;–—]+\s*| <that>|[ .!?]*$)(?P<words>.*)$'
      - '^<lead_in><make>(?:$|<gap><that>?)(?P<words>.*)$'
      - '^<lead_in>(?:note[rz]?|[ée]cris|[ée]crivez|[ée]crire|inscris|inscrivez|marque[rz]?|consigne[rz]?)(?:[ -]moi)?(?: bien| aussi| ça| ceci| quelque part| pour (?:moi|plus tard)| (?:dans|à) (?:les|mes|tes|nos|vos) notes| en note)?(?:\s*[,.:–—]+\s*<that>?| <that>)(?P<words>.+)$'
      - '^<lead_in>note[rz]? (?=les? |la |l[''’]|mon |ma |mes |il |j[''’]|je |on )(?P<words>.+)$'
      - '^<lead_in>(?P<words>.+?)\s*[,.;]\s*(?:note[rz]?[ -](?:ça|le)|prends-en note|prenez-en note)[ .!]*$'
      - '^<lead_in>(?P<words>la prochaine fois,? (?:il faudra |il faut |penser à |pense à )?<find_out>\b.+)$'
      - '^<lead_in>(?:laisse[rz]? une )?question (?:ouverte|en suspens)(?: <target>)?\s*[,:]\s*(?P<question>.+)$'
  - kind: note
    verbatim: true
    needs: [statement]
    patterns:
      - '^<lead_in>(?:retiens|retenez|retenir|retiennes|reteniez|notes|souviens[ -]toi|souvenez[ -]vous|rappelle[ -]toi|rappelez[ -]vous|(?:n[''’])?oubliez? pas|sachez?|m[ée]morise[rz]?|enregistre[rz]?|gardez? en (?:m[ée]moire|t[êe]te))(?: bien| ça| ceci)?(?:\s*[:,]\s*| <that>)(?P<words>.+)$'
      - '^<lead_in>(?P<words>.+?)\s*[,.;]\s*(?:retiens|retenez)[ -](?:ça|le)[ .!]*$'
  - kind: read_notes
    loosely: true
    patterns:
      - '^(?:quoi <you> (?:sais|savez)|<you> (?:sais|savez) quoi)<on_topic>$'
      - '^(?:ça est quoi|quel(?:le)? est) (?:déjà )?(?:(?=(?:mon|ma) \w+$)|le nom <of> |(?=le (?:digi|vigi)code$)|(?:le|la) (?:num[ée]ro|code|combinaison) de (?=(?:mon|ma) \w+$))(?P<about>.+)$'
      - '^(?:parle[rz]?(?: moi)?) <of> (?P<about>(?:mon|ma|mes|notre|la|l'') .+)$'
      - '^(?P<about>(?:mon|ma) \w+|le digicode) ça est quoi$'
  - kind: read_notes
    which: newest
    patterns: ['^(?:<read>(?: moi)?|quelle (?:est|[ée]tait)|ça est quoi) (?:ma|la|notre) derni[èe]re note<on_topic>?$']
  - kind: read_notes
    which: open_questions
    patterns:
      - '^quoi (?:<i> devai[st]|il fallait) v[ée]rifier<on_topic>?$'
      - '^(?!<erase>|ferme|cl[oô])<few>questions? (?:ouvertes?|en suspens)<on_topic>?$'
  - kind: delete_note
    which: open_questions
    patterns:
      - '^(?:<erase>|ferme[rz]?|clos|clore) (?:la|cette|ma) question(?: ouverte| en suspens)?<on_topic>?$'
      - '^(?:la|cette|ma) question<on_topic>? est (?:r[ée]gl[ée]e|r[ée]solue|close)$'
  - kind: delete_note
    which: all
    patterns: ['^(?:<erase>|enl[èe]ve[rz]?|retire[rz]?) (?:toutes )?(?:mes|les|nos|tes|ces) notes<on_topic>?$']
  - kind: delete_note
    which: newest
    patterns: ['^(?:<erase>|enl[èe]ve[rz]?|retire[rz]?) (?:ma|la|notre) derni[èe]re note<on_topic>?$']
  - kind: delete_note
    patterns: ['^(?:<erase>|enl[èe]ve[rz]?|retire[rz]?) (?:ma|la|cette|notre) note<on_topic>?$']
  - kind: read_notes
    patterns:
      - '<ask>(?:quoi (?:<i>|<you>) (?:<have>|as|avez) (?:noté|[ée]crit)|(?:<i>|<you>) (?:<have>|as|avez) noté (?:quoi|quelque chose)|quoi <i> (?:sais|sait|savons)(?= \w))<on_topic>?$'
      - '^quoi je (?:te|vous) ai dit<on_topic>$'
      - '<ask>(?:(?:<read>|donne[rz]?|montre[rz]?|liste[rz]?|dis|dites|rappelle[rz]?|affiche[rz]?)(?: moi)? |quel(?:le)?s? (?:sont|est) |ça est quoi |quoi (?:disent|dit) |(?:il y a|(?:<i>|<you>) (?:<have>|as|avez)) )?(?:toutes )?(?:(?:mes|les|nos|tes|des) notes|(?:une|ma|la) note(?= (?:sur|concernant|à propos|au sujet)))<on_topic>?$'
      - '^quelles notes (?:il y a|(?:<i>|<you>) (?:<have>|as|avez))<on_topic>?$'
  - kind: sticker
    patterns: ['^(?:ça est quoi|à quoi correspond|quel est) (?P<about>cet autocollant)$']

  - kind: help
    patterns: ['^(?:quoi je (?:peux|puis) (?:te |vous )?(?:dire|demander)|je peux (?:te |vous )?(?:dire|demander) quoi)$']
  - kind: help
    bare: true
    patterns:
      - '^(?:quoi <you> (?:sais|savez|peux|pouvez) faire|(?:<you> (?:sais|savez) )?faire quoi|(?:à quoi <you> (?:sers|servez)|<you> (?:sers|servez) à quoi)|qui <you> (?:es|[êe]tes)|<you> (?:es|[êe]tes) qui|comment (?:ça|<you>) (?:marche|fonctionne)[sz]?|ça (?:marche|fonctionne) comment|mode d'' emploi|quelles sont (?:les|tes|vos) (?:commandes|fonctions)|comment (?:je|on) (?:te|vous) utilise|quoi (?:je peux|on peut) faire avec (?:toi|vous))(?: pour moi)?$'
      - '^(?:bonjour|bonsoir|salut|il y a quelqu''un)$'
  - kind: "yes"
    whole: true
    or_more: true
    patterns: ['^(?:continue[rz]?|la suite)$']
  - kind: "yes"
    whole: true
    patterns:
      - '^(?:(?:ok|ah|mais|bon) )?(?:oui|ouais|ouaip|si|bien s[ûu]r|absolument|tout à fait|exact(?:ement)?|ça est (?:ça|exact|correct)|vas y|allez y|je confirme|confirme|affirmatif|volontiers)(?: (?:oui|vas y|allez y|bien s[ûu]r|ça est (?:ça|bon|exact)|je (?:confirme|suis s[ûu]re?|veux bien)|(?:oublie|efface|supprime|lis|fais|faites)z?(?: ça| tout)?|continuez?|merci|si il (?:te|vous) pla[îi]t|stp|svp|exactement|tout à fait))*$'
  - kind: "yes"
    whole: true
    weak: true
    patterns: ['^(?:ok|okay|d'' accord|ça marche|entendu|ça est (?:bon|fait)|voilà|(?:je suis )?pr[êe]te?|je (?:crois|pense)(?: que oui)?|je veux bien|r[ée]essaie)(?: merci)?$']
  - kind: "no"
    whole: true
    patterns:
      - '^(?:ah |mais )?(?:non|nan|pas du tout|surtout pas|stop|laissez? (?:tomber|faire)|gardez? ça|pas la peine|tant pis)(?: (?:non|merci|laissez?(?: tomber| faire| ça)?|gardez? ça|surtout pas|pas du tout|finalement|pas la peine|ça est bon|je ai chang[ée] d'' avis|(?:oublie|efface|supprime|fais)z? (?:pas|rien)))*$'
  - kind: undo
    patterns:
      - '^<no_i_meant>?(?:annule[rz]?|(?:reviens|revenez|revenir|retour) en arri[èe]re)(?: ça| quoi je (?:ai dit|viens de (?:te |vous )?dire)| la derni[èe]re (?:chose|action|phrase))?(?: je me suis tromp[ée]e?| ça (?:est|[ée]tait) (?:faux|une erreur))?$'
      - '^<no_i_meant>?(?:(?:ça (?:est|[ée]tait) (?:faux|une erreur|pas ça)|je ai fait une erreur) )?(?:annule[rz]?|d[ée]fai(?:s|tes)|annulation)(?: ça| tout ça| (?:le|la|ma|mon) derni\w+(?: (?:truc|chose|action|phrase|info|changement|enregistrement|modification|message))?| quoi (?:je|tu) (?:ai|as|viens de) \w+)?(?: ça (?:est|[ée]tait) (?:pas (?:ça|bon|vrai)|faux|une erreur)| je ai fait une erreur| je me suis tromp[ée]e?)?$'
  - kind: undo
    about_last: true
    patterns:
      - '^(?:non )?(?:<erase> (?:ça|quoi je (?:(?:te |vous )?ai dit|viens de (?:te |vous )?dire))|je me suis tromp[ée]e?|ça (?:est|[ée]tait) (?:faux|une erreur|pas ça)|<you> (?:as|avez) mal (?:compris|entendu)|je ai rien dit|je retire quoi je ai dit)$'
      - '^<no_i_meant>?(?:(?:<erase>|retire[rz]?|enl[èe]ve[rz]?|ignore[rz]?)|(?:tiens|tenez) pas compte de) (?:ça|quoi je (?:(?:te |vous )?ai dit|viens de (?:te |vous )?dire))(?: je me suis tromp[ée]e?| ça (?:est|[ée]tait) (?:faux|une erreur))?$'
  - kind: not_ours
    fallback: hushed
    patterns: ['^(?:tais toi|taisez vous|chut|silence|ça suffit|assez|ça est tout|rien|arr[êe]tez? de (?:parler|lire)|pas maintenant)$']
  - kind: not_ours
    whole: true
    fallback: hushed
    patterns: ['^(?:(?:ah|oui|super|parfait|ça est bon|ça y est) )*(?:(?:je ai )?(?:re)?trouv[ée](?: ça)?(?: merci)?|(?:les?|la) voilà|merci(?: beaucoup| bien)?)$']
  - kind: not_ours
    fallback: no_obstacles
    patterns: ['<ask>(?:(?:la voie|le (?:passage|chemin)) (?:est-ce \w+ )?est (?:libre|d[ée]gag[ée]e?)|il y a (?:des|une?) (?:obstacles?|marches?)(?: devant(?: moi)?)?|je peux (?:traverser|avancer))$']
  - kind: slower
    patterns:
      - '^(?:<speak>(?:plus (?:lentement|lent)|moins vite|lentement)(?: je .*)?|ralenti(?:s|r|ssez)(?: un peu)?|(?:<you> (?:parles|parlez|vas|allez) |ça (?:va|est) )?(?:beaucoup )?trop (?:vite|rapide)(?: pour moi| ralenti\w+| <speak>(?:plus lentement|moins vite))?|pas si vite)$'
      - '^(?:doucement )?(?:<you> (?:parles|parlez|vas|allez) (?:un peu |beaucoup )?trop vite|ralenti\w+(?: un peu)? (?:le|ton|votre) d[ée]bit|<you> parle[sz] trop vite <speak>plus (?:lentement|doucement))$'
  - kind: faster
    patterns: ['^(?:<speak>(?:plus (?:vite|rapidement)|moins lentement)|acc[ée]l[éèe]re[rz]?(?: un peu)?|(?:<you> (?:parles|parlez|es|[êe]tes) |ça est )?trop lent(?:ement)?)$']
  - kind: louder
    patterns:
      - '^(?:<speak>plus fort(?: je .*)?|(?:(?:monte|augmente)z? le (?:son|volume) )?je (?:te |vous )?entends (?:pas|mal|rien|à peine)(?: bien)?(?: <speak>plus fort| (?:monte|augmente)z? le (?:son|volume))?|(?:monte|augmente)z?(?: un peu)? (?:(?:ta|votre|ton) (?:voix|volume)|la voix)|(?:ça est |<you> parle[sz] )?(?:trop bas|pas assez fort))$'
      - '^(?:je (?:te |vous )?entends (?:tr[èe]s|trop|vraiment) mal|(?:hausse|[ée]l[èe]ve)z? (?:un peu )?(?:le ton|la voix))$'
  - kind: quieter
    patterns: ['^(?:<speak>(?:moins fort|plus (?:bas|doucement))(?: (?:tu|vous|ça|le|la|les|il) .*)?|(?:baissez? (?:le (?:son|volume)|un peu) )?(?:(?:ça est |<you> parle[sz] )?(?:beaucoup )?trop fort|<you> crie[sz])(?: baissez? .*| <speak>moins fort)?|baissez?(?: un peu)? (?:(?:la|ta|votre) voix|(?:ton|votre) volume|le ton|d'' un ton)|pas si fort|criez? pas)$']
  - kind: repeat
    whole: true
    patterns:
      - '^(?:(?:pardon|d[ée]sol[ée]e?) )?(?:(?:est-ce )?<you> (?:peux|pouvez|pourrais|pourriez) (?:me )?)?(?:r[ée]p[éèe]te[rz]?|redis|redites|redire)(?: moi| ça| encore| un peu| si il (?:te|vous) pla[îi]t| stp| svp)*$'
      - '^(?:pardon|comment|quoi|encore(?: une fois)?|quoi <you> (?:as|avez) dit|<you> (?:as|avez) dit quoi|où ça|je ai (?:pas|mal) (?:compris|entendu)(?: r[ée]p[éèe]tez?)?)$'
      - '^(?:hein|pla[îi]t-il|quoi <you> (?:viens|venez) de dire|<you> disa?i[se]z? quoi)$'
      - '^(?:(?:pardon|d[ée]sol[ée]e?|quoi|hein|comment) )?(?:je ai (?:pas|mal|rien) (?:bien |tout )?(?:compris|entendu|saisi)|(?:<you> (?:peux|pouvez) )?(?:r[ée]p[éèe]te[rz]?|redis|redire))(?: (?:je ai (?:pas|mal|rien) (?:bien |tout )?(?:compris|entendu|saisi)|(?:<you> (?:peux|pouvez) )?r[ée]p[éèe]te[rz]?|ça|un peu|pour voir|encore une fois|la derni[èe]re phrase|quoi <you> (?:as dit|avez dit|viens de dire|venez de dire)|si il (?:te|vous) pla[îi]t))*$'
  - kind: not_there
    unless: &says_where '\b(?:est|sont) (?:dans|sur|sous|derrière) <the> '
    patterns:
      - '^(?:non )?(?:je ai (?:regard[ée]|cherch[ée]|v[ée]rifi[ée])(?: et| mais)? )?(?:il|elle|ils|elles|ça) (?:y (?:est|sont) (?:pas|plus)|(?:est|sont) (?:pas|plus) (?:l[àa]|là-bas|dedans|ici))(?![^ ])'
      - '^(?:non )?(?:pas là|il y a rien(?: là| dedans)?|je ai (?:regard[ée]|v[ée]rifi[ée])(?: là)?|je (?:les |le |la |l'' )?y (?:trouve|vois) pas|(?:où )?(?:ailleurs|d'' autre|sinon)|où (?:il|elle|ils|elles|ça) (?:pourrai(?:en)?t|peu(?:ven)?t) [êe]tre(?: sinon| d'' autre)?|(?:où (?:\w+ )?[ée]tai(?:en)?t |\w+ [ée]tai(?:en)?t où )?avant(?: ça)?|où)$'
      - '^(?:non )?(?:je ai (?:regard[ée]|cherch[ée]|v[ée]rifi[ée])(?: là| partout)?(?: et| mais)? )?(?:je (?:vois|trouve) ça (?:pas|plus|nulle part)|je ai pas (?:vu|trouvé) ça|il y a rien|rien|toujours pas|aucune trace|ça est vide)(?: du tout)?(?: là| là-bas| ici| dedans| à cet endroit)$'
      - '^(?:non )?je ai (?:regard[ée]|cherch[ée]|v[ée]rifi[ée])(?: là| partout)?(?: et| mais)? (?:je (?:vois|trouve) ça pas|il y a rien|rien|pas là)$'
      - '^non je (?:vois|trouve) (?:ça )?(?:pas|rien)$|^je vois ça pas$'
      - '^(?:non )?(?:il|elle|ils|elles|ça) (?:est|sont) (?:pas|plus) à (?:cet endroit|sa place|leur place)$'
  - kind: not_there
    needs: [thing]
    unless: *says_where
    patterns:
      - '^(?:non )?<thing> (?:y (?:est|sont) (?:pas|plus)|(?:est|sont) (?:pas|plus) là)$'
      - '^(?:non )?(?!ça )<thing> (?:est|sont) pas <place>$'
  - kind: not_that
    not_mine: true
    patterns:
      - '^<is_not> (?:les? miens?|la mienne|les miennes|à moi)\b'
      - '^<is_not> (?=mon |ma |mes )<thing>(?: <place>)?$'
  - kind: not_that
    needs: [thing]
    patterns: ['^<is_not> (?:une?|des) <thing>(?: <place>)?(?: (?:ça (?:est|sont|[ée]tait)|mais) .*)?$']
  - kind: pause
    bare: true
    patterns:
      - '^(?:(?:(?:mets toi|mettez vous|te mettre|vous mettre) en |(?:fais|faites|faire) une (?:petite )?)?pause|(?:mets toi|mettez vous|te mettre) en (?:veille|sommeil)|(?:arr[êe]te[rz]?|cesse[rz]?) (?:de|d'') (?:me )?(?:regarder|filmer|enregistrer|[ée]couter)|(?:regarde|filme)z? (?:pas|plus)(?: ça)?|mode priv[ée]|(?:ferme[rz]?) les yeux|(?:coupe[rz]?|[ée]teins|[ée]teignez) (?:ta|votre) cam[ée]ra)<for_now>$'
  - kind: pause
    patterns: ['^(?:(?:mets|mettez|mettre) (?:<pendant> en pause|en pause <pendant>)|(?:arr[êe]te[rz]?|[ée]teins|[ée]teignez|[ée]teindre|coupe[rz]?|pause|suspends) <pendant>)<for_now>$']
  - kind: resume
    bare: true
    patterns: ['^(?:on reprend|(?:reprends|reprenez|reprendre|relance[rz]?) (?:l'' [ée]coute|l'' observation|ton travail|du service)|(?:remets toi|remettez vous) en (?:marche|route)|r[ée]active toi|rallume toi|recommence[rz]? à [ée]couter|la pause est finie|reprends|reprenez|reprendre|reprise|r[ée]veille toi|r[ée]veillez vous|fin de (?:la )?pause|(?:recommence[rz]?|remets toi) à (?:regarder|filmer)|regarder|regardez? (?:à|de) nouveau|(?:sors|sortez) de (?:la )?pause|(?:rallume[rz]?) (?:ta|votre) cam[ée]ra)(?: maintenant| (?:à|de) nouveau)?$']
  - kind: resume
    patterns: ['^(?:reprends|reprenez|reprendre|relance[rz]?|r?allume[rz]?|r[ée]active[rz]?|red[ée]marre[rz]?) <pendant>$']
  - kind: battery
    patterns:
      - '<ask>(?:(?:je dois|il faut(?: que je)?) (?:te|vous) (?:re)?charger?|<you> (?:as|avez) besoin d'' [êe]tre (?:re)?charg[ée]|<you> (?:es|[êe]tes) (?:assez )?(?:d[ée])?charg[ée])$'
      - '\b(?:batterie|charge|autonomie) (?:du|de mon|de ton|de votre) pendentif|^(?=.*\bpendentif).*\bbatterie'
      - '<ask>(?:la batterie ça (?:va|donne quoi|tient)|ça va la batterie|(?:il reste )?combien d'' autonomie|<you> (?:es|[êe]tes) charg[ée] à combien|il reste (?:de la|assez de) batterie)$'
      - '^(?=.*\b(?:tu|te|ta|ton|vous|votre)\b)(?!.*\b(?:où|vu|mis|rangé|trouve\w*|sais|savez)(?![^ ]))(?!.*(?:batterie|autonomie) (?:de|du|des|d''|externe|dans|sur|à|au)(?![^ ])).*\b(?:batterie|autonomie)\b'
      - '<ask>(?:(?:quel est |ça est quoi )?(?:le |ton |votre )?(?:niveau|[ée]tat) de (?:la |ta |votre )?|(?:comment (?:va|est)|où en est) (?:ta|votre|la) |(?:combien (?:il (?:te |vous |me )?reste|<you> (?:as|avez)) de |(?:il (?:te |vous |me )?reste|<you> (?:as|avez)) (?:combien|encore|assez) de (?:la )?|combien de )|(?:ta|votre|la) )?batterie(?: (?:il (?:te |vous |me )?reste|<you> (?:as|avez)|est (?:faible|pleine|charg[ée]e|à combien)))?$'
  - kind: status
    bare: true
    patterns: ['<ask>(?:<you> (?:es|[êe]tes) (?:là|<working>)|<you> (?:me )?(?:vois|voyez|entends|entendez|marches|fonctionnes|fonctionnez|regardes|filmes|enregistres)|(?:quel est (?:ton|votre) )?(?:[ée]tat|statut))$']
  - kind: status
    patterns:
      - '<ask>(?:<pendant> (?:est-ce il )?(?:est <working>|marche|fonctionne)|(?:quel est (?:l''|le) )?(?:[ée]tat|statut) (?:du|de) <pendant>|comment va <pendant>|(?:ma |mon )?\w+ (?:est-ce \w+ )?(?:porte|a port[ée]|a mis) <pendant>)$'
  - kind: which_room
    patterns: ['^(?:où (?:je suis|on est|nous sommes)|(?:je suis|on est|nous sommes) (?:où|dans quelle pi[èe]ce)|dans quelle pi[èe]ce (?:je suis|on est|nous sommes)|(?:quelle est|ça est quoi) cette pi[èe]ce|ça est quelle pi[èe]ce)(?: ici| là| maintenant)?$']
  - kind: more
    patterns:
      - '^(?:(?:dis|dites)(?:-m''en| moi en| me en| moi)? (?:plus|davantage)|(?:me )?en dire (?:plus|davantage)|(?:(?:donne[rz]?|je veux)(?: moi)? )?(?:plus de |des |les )(?:d[ée]tails|pr[ée]cisions)|plus d'' info\w*|d[ée]tails|quoi d'' autre|autre chose|(?:le reste|ensuite|encore|apr[èe]s)|(?:sois|soyez) plus pr[ée]cise?|pr[ée]cise[rz]?|en savoir plus)$'
      - '^(?:(?:dis|dites|dire)(?:-m''en| me en| moi en| moi)?|(?:me )?en (?:dire|savoir)|je veux en savoir|raconte moi) (?:un (?:petit )?peu )?(?:plus|davantage)(?: là-dessus| sur ça)?$'
      - '^(?:plus pr[ée]cis[ée]ment|ça est-à-dire|ça est à dire|d[ée]taille[rz]?|d[ée]veloppe[rz]?|[êe]tre plus pr[ée]cise?|(?:(?:donne[rz]?(?: moi)?|je (?:veux|voudrais)|<you> (?:as|avez)) )?(?:un peu )?(?:plus|davantage) (?:de|d'') (?:d[ée]tails?|pr[ée]cisions?|info\w*))$'
      - '^(?:quoi d'' autre|autre chose|quoi de plus) (?:là-dessus|sur ça|à ce sujet)$'
      - '<ask>(?:<you> en (?:sais|savez) (?:un peu )?(?:plus|davantage)|<you> (?:sais|savez|as|avez) (?:autre chose|quoi d'' autre|d'' autres (?:d[ée]tails|info\w*))|quoi <you> (?:sais|savez) (?:d'' autre|de plus))$'
  - kind: which_one
    patterns: ['^(?:lequel|laquelle|lesquel(?:le)?s)(?: ça| des deux)?$']
  - kind: choice
    asks_if_sure: true
    patterns: ['<ask>(?:<you> (?:en )?(?:es|[êe]tes) (?:s[ûu]re?|certaine?)|comment <you> (?:le )?(?:sais|savez)(?: ça)?|qui (?:te|vous) a dit ça|(?:il|elle|ils|elles) y (?:est|sont)(?: encore)?)$']
  - kind: choice
    patterns: ['^(?:quand(?: ça)?(?: [ée]tait)?|ça (?:[ée]tait|remonte à|date de) quand|à quelle heure|depuis quand|il y a combien de temps)$']
  - kind: choice
    other: true
    patterns: ['^(?:non )?(?:où (?:est|sont) )?(?:l'' autre|les autres|le suivant|la suivante)(?: (?:\w+ )?(?:est|sont) où)?$']
  - kind: where_is
    unnamed: true
    patterns: ['^(?:où (?:est|sont|je ai mis)|je (?:cherche|trouve (?:pas|plus)|ai perdu))(?: <the>)?(?: (?:truc|machin|bidule|chose|affaire|patente))?$']
  - kind: where_is
    in_view: true
    needs: [thing]
    patterns:
      - '<ask>(?:<you> (?:vois|voyez)|voir) <thing>(?: d'' ici| ici| devant moi| quelque part)?$'
      - '^est-ce <thing> (?:est|sont) (?:devant moi|près de moi|ici)$'
      - '^guide[rz]?(?: moi)? (?:vers|jusqu''à) <thing>$'
  - kind: choice
    in_view: true
    patterns: ['<ask>(?:je (?:chauffe|me (?:r)?approche|suis (?:plus )?près)|regardez? encore|là|maintenant)$']
  - kind: whats_in
    in_view: true
    patterns:
      - '^(?:quoi (?:il y a|est)|il y a quoi) (?=devant moi)<place>$'
      - '^(?:quoi <you> (?:vois|voyez)|<you> (?:vois|voyez) quoi|quoi je (?:tiens|ai dans la main)|ça est quoi(?: ça| cet objet)?|quoi ça est(?: que ça)?)(?: là| maintenant)?$'
  - kind: not_ours
    fallback: cannot_call
    patterns: ['^(?:appelle[rz]?|appeler|appelez|t[ée]l[ée]phone[rz]? à|je veux (?:appeler|parler à)) (?!ça |cette |cet |ce )[\w-]+(?: [\w-]+)?$']
  - kind: not_ours
    fallback: time_now
    patterns: ['^(?:quelle heure il est|il est quelle heure|quel jour (?:on est|nous sommes|ça est)|(?:on est|nous sommes) (?:quel jour|le combien)|quelle est la date)$']
  - kind: put
    also: true
    any_name: true
    needs: [count]
    patterns: ['^r?ajoute[rz]? <known>$']
  - kind: taken
    any_name: true
    patterns: ['^(?:enl[èe]ve[rz]?|retire[rz]?|d[ée]compte[rz]?) (?=une? |<number>)<known>$']
  # Commands to the house.
  - kind: not_ours
    patterns:
      - |-
        ^(?:r?allume[rz]?|[ée]tein(?:s|t|dre)|[ée]teignez|mets?|mettez|mettre|ouvr(?:e|ez|ir)|ferme[rz]?|r[èe]gle[rz]?|baisse[rz]?|monte[rz]?|augmente[rz]?|
        diminue[rz]?|joue[rz]?|lance[rz]?|d[ée]marre[rz]?|arr[êe]te[rz]?(?! de (?:retenir|suivre|m[ée]moriser))|(?:d[ée]s)?active[rz]?|(?:d[ée])?verrouille[rz]?|r?ajoute[rz]?|envoie|envoyez|
        ach[èe]te[rz]?|commande[rz]?|change[rz]?|annule[rz]?|cr[ée]e[rz]?|programme[rz]?|r[ée]veille[rz]?|annonce[rz]?|diffuse[rz]?|nettoie|nettoyez|passe[rz]?|
        range[rz]?|coupe[rz]?|tradui[st]|(?:rappelle[rz]?|fais|faites)(?: moi)?(?: penser)? (?:de|d'|à)|oubliez? pas (?:de|d'))(?![^ ])(?!.*\b(?:où|perdu|trouve (?:pas|plus))(?![^ ]))
      - '\boù (?:\w+ ){0,3}(?:acheter|manger|commander|aller|regarder)\b'
      - '^(?!.*\b(?:mis|rangé|posé) ).*\b(?:allum[ée]|[ée]teint|ouvert|ferm[ée]|verrouill[ée]|d[ée]verrouill[ée]|activ[ée]|d[ée]sactiv[ée])e?s?(?: (?:dans|au|à|en) [^,]*)?$(?<!ai[ ]ouvert)'
      - '\bmis (?:<the>|du|de la) (?:chauffage|musique|clim|climatisation|lumi[èe]re|alarme|bazar|d[ée]sordre|couvert|ambiance) (?:dans|au|à|en|sur) '
      - '\b(?:liste (?:de|des) (?:courses|t[âa]ches)|minuteurs?|minuteries?|quelle temp[ée]rature|quel temps)\b(?!.*\b(?:dans|sur|sous) (?:le|la|mon|ma) (?:tiroir|sac|table|frigo|poche))'

  - kind: medicine
    asks: advice
    patterns:
      - '\b(?:je (?:dois|peux|puis|devrais)|il faut(?: que je)?|l'' heure de) (?:re)?pren\w+ <few><medicine>\b'
      - '\bl'' heure <of> <few><medicine>\b'
    unless: '\b(?:où|rappel\w+|quand|combien|quel(?:le)?s?)(?![^ ])'
  - kind: medicine
    asks: directions
    patterns: ['^(?=.*\b(?:combien|quand|quel(?:le)?s?|quoi)\b)(?=.*\b(?:prendre|prends|prend|prenne)\b).*\b<medicine>\b']
  - kind: medicine
    patterns:
      - '\b(?:<have>|as|avez) (?:pas )?(?:pris|avalé|eu|fait|oublié(?: de prendre)?|sauté|pensé à prendre) <few><medicine>\b'
      - '\b(?:vu|avoir) (?:pris|prendre) <few><medicine>\b|\b<medicine> <few>[ée]t[ée] pris|\best-ce je ai mis mes gouttes$'
    unless: '\b(?:où|quelqu''un|qui)(?![^ ])|^(?!est-ce).* (?:dans|sur|sous|<of>) (?:<the> )?<holder>|\bsirop d'' [ée]rable|^(?!est-ce).* (?:une|deux|trois|\d+) (?:bo[îi]te|bouteille|canne)'
  - kind: medicine
    asks: whether_it_was_taken
    patterns: ['^est-ce je (?:en ai pris|ai pris ça)$']
  - kind: who
    patterns:
      - '^qui (?:est (?:venu|pass[ée]|entr[ée])e?|[ée]tait (?:là|ici|avec moi)|<you> (?:as|avez) vu)(?: (?:ici|me voir|à la maison|dans <the> \w+))?$'
      - '<ask>quelqu''un (?:est-ce il )?est (?:venu|pass[ée]|entr[ée])(?: ici| dans <the> \w+)?$'

  - kind: forget
    just_seen: true
    patterns: ['<start>(?:<erase>|(?:retiens|retenez|garde|gardez) pas) (?:tout )?quoi <you> (?:viens|venez) de (?:voir|lire|filmer)<end>']
  - kind: forget
    unless: &not_forgetting '\b(?:alarme|rappel|liste)s?\b|\b(?:je|on|il|elle) <forget>|^(?!<forget>)\w+ tout$'
    patterns:
      - '<start><erase> <memories>(?: <about>)? <thing>(?: <place>)?<end>'
      - '<start><erase> <memories>(?: <place>)?<end>'
      - '<start><erase> <memories> <about> <name:place><end>'
      - '<start><forget> (?:compl[èe]tement |d[ée]finitivement )?(?:où (?:est|sont|je ai <placed>) |(?:l'' emplacement|la place) <of> )?<thing>(?: <place>)?(?: compl[èe]tement| d[ée]finitivement| pour de bon)?<end>'
      - '<start>(?:<erase>|retire[rz]?|enl[èe]ve[rz]?) (?P<thing><short>(?: <of> <short>)?) de (?:ta|votre|la) m[ée]moire<end>'
      - '^<forget> <thing>(?= (?:je|on|nous|il|elle|ils|elles) (?:ai|a|en|avons|est|sont) )'
  # Much else can be deleted, so the thing must be known, and be the whole of the sentence.
  - kind: forget
    needs: [known]
    unless: *not_forgetting
    patterns: ['^<erase> (?:où (?:est|sont) |(?:l'' emplacement|la place) <of> )?<thing>(?=$| (?:je|on|nous|il|elle|ils|elles) (?:ai|a|en|avons|est|sont) )']
  - kind: forget
    indirect: true
    patterns: ['^(?:arr[êe]te[rz]? de|(?:plus|pas) (?:besoin|la peine) de|inutile de|<you> (?:as|avez) plus besoin de) (?:retenir|suivre|m[ée]moriser|te souvenir de) (?:où (?:est|sont) )?<thing>(?=$| , (?:je|on) )', '^(?:retiens|retenez|gardez?|m[ée]morisez?) plus (?:où (?:est|sont) )?<thing>$']
  - kind: forget
    needs: [period]
    patterns: ['^<erase>(?: tout)?(?: <place>)?$']

  - kind: teach
    patterns:
      - '^(?:(?:ici|cette pi[èe]ce|cet endroit) (?:ça )?(?:est|se appelle)|(?:retiens|retenez|apprends|apprenez|m[ée]morisez?) (?:cette pi[èe]ce|cet endroit) (?:comme|ça est)|ça est ici) <name:place>$'
      - '^(?:ici )?(?:on est|nous sommes) (?:ici )?dans <name:place>(?: ici)?$'
  - kind: teach
    needs: [thing]
    unless: '\b(?:où|quoi|dit|lis)(?![^ ])'
    patterns:
      - '<start>(?:regardez? )?(?:voici|voil[àa]|(?:cet objet |ce truc |quoi je tiens )?ça (?:est|sont)|cet objet est|je (?:te|vous) (?:montre|pr[ée]sente)) (?=<the> )<thing>(?: ça)?$'
      - '^(?:apprends|apprenez|apprendre|m[ée]morise[rz]?|retiens|retenez|enregistre[rz]?)(?: à reconna[îi]tre| (?:ça|cet objet)(?: comme)?)? (?=<the> )<thing>$'

  - kind: read_text
    finds: [text]
    unless: '\b(?:calendrier|agenda|e-?mails?|sms|musique|chanson|playlist|podcast|album|radio|morceau|piste)\b'
    patterns:
      - '^(?:quel est|ça est quoi) le (?P<words>(?:mot de passe|code) (?:du )?wi-?fi)$'
      - '<start>(?!lit )<read>(?: moi| nous)?(?! (?:moi )?(?:une?|des|du|de)\b)(?![^ ])'
      - '\b(?:quoi (?:il )?(?:y (?:a|avait)|est|[ée]tait)(?: d'')? (?:[ée]crit|marqu[ée]|inscrit|indiqu[ée])|(?:est|[ée]tait|a|avait) (?:[ée]crit|marqu[ée]|inscrit) quoi|a quoi d'' [ée]crit|quelque chose d'' [ée]crit)'
      - '^quoi (?:ça |il |elle )?(?:dit|disent|disait|disaient|indique|indiquait|raconte)\b|^quoi <name> (?:dit|disait)$|^(?:ça|<name>(?: il| elle)?) (?:dit|disait) quoi'
      - '\b(?:quel(?:le)?s? (?:est|[ée]tait|sont)|ça (?:est|[ée]tait) quoi) (?:la|le|les) (?:date (?:de p[ée]remption|limite|d'' expiration)|posologie|ingr[ée]dients|(?:date|nom|num[ée]ro|prix|montant|total|code|dose) (?:\w+ )?sur)\b'
      - '\bquand (?:\w+ )?(?:expire|p[ée]rime)|\b(?:expire|p[ée]rime) quand|^quoi <you> (?:as|avez) lu$|^de qui (?:est|vient) (?:cette|ce) '
      - '^(?:ça est )?(?:quel|quoi comme|quoi ce) (?:est ce )?m[ée]dicament(?: ça est)?$'

  - kind: what_changed
    finds: [place]
    unless: '\b(?:monde|actualit[ée]|version|loi|prix)\b'
    patterns:
      - '\b(?:quoi|quelque chose|rien|des choses|des objets)(?: (?:est-ce|il|elles|ils|a|ont|est|sont|[ée]t[ée]|y|de|qui))* (?:chang[ée]|boug[ée]|d[ée]plac[ée]e?s?|disparu|apparu|diff[ée]rent|manque)\b'
      - '\b(?:des|du|quels|les) changements?\b|\b(?:quoi de|il y a du) (?:neuf|nouveau) (?=dans|au|à|sur|ici)'
      - '\b<anyone> (?:est-ce il )?a (?:touch[ée] à|d[ée]plac[ée]|boug[ée]|chang[ée]) (?:quelque chose|mes affaires|des choses)'
      - '^est-ce tout est (?:à sa place|comme avant|pareil)'
  - kind: what_changed
    needs: [place]
    patterns: ['<ask><name:place> (?:est-ce \w+ )?a chang[ée]$']

  - kind: whats_in
    refers_back: true
    patterns: ['^(?=.*\b(?:dedans|intérieur|dessus)\b)(?:dedans )?(?:quoi (?:d'' autre )?(?:il y a|est|(?:il )?reste)|il y a quoi)(?: d'' autre)?(?: dedans| là-dedans| à l'' intérieur| dessus)?$', '^(?:quoi (?:il|elle|ça) contient|(?:il|elle|ça) contient quoi)$']

  # Counts.
  - kind: how_many
    refers_back: true
    patterns: ['^(?:combien <we_have>|<we_have> combien)<in_stock>']
  - kind: how_many
    refers_back: true
    any_at_all: true
    patterns: ['<ask>(?=.*\ben )<we_have><in_stock>']
  - kind: how_many
    any_name: true
    unless: &not_counted '\b(?:temps|degr[ée]s|lumi[èe]res|lampes|fen[êe]tres|portes|volets|personnes|habitants|jours|ans|calories|minutes|heures|appareils|capteurs|messages|enfants)\b'
    patterns:
      - '^combien (?:de|d'') <thing> <we_have><in_stock>'
      - '^(?:combien <we_have>|<we_have> combien) (?:de|d'') <thing><in_stock>'
      - '^(?:<we_have> combien|combien <we_have>) (?:des|du|de la) <thing><in_stock>'
      - '^<some>?<thing> (?:<we_have> combien|combien <we_have>)<in_stock>'
  - kind: how_many
    any_name: true
    needs: [familiar|home]
    unless: *not_counted
    patterns:
      - '^combien (?:de|d'') <thing>(?: (?:sont|restent|<you> (?:as|avez|connais)))?<in_stock>'
      - '^compte[rz]? (?=les |mes |nos )<thing><in_stock>'
      - '^(?:<i> en (?:suis|est|sommes) à combien|(?:(?:quel est|ça est quoi|où en est) )?(?:(?:le|mon|notre) )?(?:stock|nombre)) <of> <thing><in_stock>'
  - kind: how_many
    any_at_all: true
    any_name: true
    needs: [familiar]
    unless: *not_counted
    patterns:
      - '^est-ce <we_have>(?: assez| plus)? <some><thing><in_stock>'
      - '^(?:<some>|(?=les ))<thing> (?:est-ce )?(?=.*\ben )<we_have><in_stock>'
      - '^<we_have> (?:du|des|de la|de l'') <thing>(?: quelque part| à la maison| en (?:stock|r[ée]serve))?$'
  - kind: whats_in
    of_a_kind: true
    any_name: true
    needs: [familiar|home]
    unless: '\b(?:objets|choses|affaires|trucs|contenu|lumi[èe]res|lampes|appareils|fen[êe]tres|portes|volets|capteurs)\b'
    patterns:
      - '^quel(?:le)?s <thing> (?:sont|<we_have>)(?: <place>)?$'
      - '^(?:liste[rz]?|[ée]num[éèe]re[rz]?|(?:fais|faites|donne|donnez)(?: moi)? la liste(?: de)?)(?: moi)? (?:tous |toutes )?(?:des |(?=les |mes |nos ))<thing>(?: <place>)?$'
  - kind: whats_in
    needs: [container]
    patterns: ['^(?:est-ce <name:place> est vide)$', '^<name:place> est-ce \w+ est vide$']

  # Gifts and sales come before loans, which they resemble.
  - kind: taken
    unless: '<asking>'
    needs: [familiar|own|pronoun]
    patterns:
      - '<i_did>(?:<gave_away>|<threw_away>|<moved>|filé|refilé|d[ée]posé|laissé|emmené|envoyé) <few_things> <over_to><charity>(?: [^ ,]+){0,4}$'
      - '<i_did>(?:<gave_away>|rendu|retourné|renvoyé|refilé) <few_things> (?:<over_to>|sur (?:le )?)<shop>(?: [^ ,]+){0,3}$'
      - '<i_did><gave_away> <over_to>(?:<charity>|<shop>) (?=<the> )<things>$'
      - '<i_did>(?:offert|vendu|revendu|c[ée]dé|l[ée]gué|fait (?:don|cadeau) <of>) <things> <to> <subject>$'
      - '^<things> (?:(?:est|sont) partie?s?|(?:est|sont|a [ée]t[ée]|ont [ée]t[ée]) donné) <over_to><charity>(?: [^ ,]+){0,3}$'

  # Loans.
  - kind: loans
    patterns:
      - '<ask>(?:(?:quoi|quel(?:le)?s (?:objets|affaires|choses)) <i> <have> pr[êe]t[ée]e?s?(?: et que .* pas .*)?|<i> <have> pr[êe]t[ée] (?:quoi|quelque chose|des (?:choses|trucs|affaires)))(?: <to> (?:quelqu''un|qui|<borrower>))?$'
      - '^(?:quoi|quel(?:le)?s (?:objets|affaires|choses)) (?:est|sont|a [ée]t[ée]|ont [ée]t[ée]) (?:encore )?(?:pr[êe]t[ée]e?s?|en pr[êe]t|emprunt[ée]e?s?)(?: <to> <borrower>)?$'
      - '^quoi <subject> (?:(?:il|elle) )?(?:(?:me|nous) )?(?:a (?:emprunt[ée]|à (?:moi|nous)|de (?:moi|nous)|encore|chez (?:lui|elle))|doit (?:me |nous )?rendre)$'
      - '^(?:quoi (?:(?:me|nous) )?a emprunt[ée]|quoi (?:est|il y a) chez) <subject>$|^qui (?:(?:me|nous) )?a (?:emprunt[ée] (?:quoi|quelque chose|des \w+)|(?:encore )?(?:mes|nos|des) (?:affaires|choses|trucs)(?: à (?:moi|nous))?)$'
      - '^quoi (?:on |<subject> )?(?:(?:me|nous) )?(?:a|est) pas (?:encore )?(?:[ée]t[ée] )?(?:rendu|revenu)$|^quoi (?:on|je) (?:doit|dois) (?:me rendre|nous rendre|r[ée]cup[ée]rer)$'
      - '^quoi on (?:me|nous) a emprunt[ée]$|^qui (?:me|nous) doit (?:quoi|quelque chose|des (?:affaires|trucs|choses))$'
      - '<ask>(?:<i> <have> pr[êe]té quoi|quoi <i> <have> pr[êe]té) et à qui$'
      - '<ask>(?:<we_have>|quel(?:le)?s sont) (?:des|les) (?:trucs|objets|choses|affaires) (?:(?:de |qui sont )?pr[êe]té|en pr[êe]t|que <i> <have> pr[êe]té)$'
      - '^(?:qui|<subject>) (?:(?:me|nous) )?a (?:emprunt[ée] )?quoi(?: à (?:moi|nous))?$'
      - '^(?:à qui <i> <have> pr[êe]t[ée] (?:quoi|quelque chose|des \w+)|<few>(?:mes|les|des|nos) (?:pr[êe]ts|(?:objets|affaires|choses) pr[êe]t[ée]e?s)(?: en cours)?)$'
  - kind: where_is
    patterns:
      - '^(?:qui (?:(?:me|nous) )?a(?: emprunt[ée]| pris| encore| gard[ée])?|(?:à|chez) qui (?:<i> <have> <lent>|est|sont)|est-ce (?:<i> <have> <lent>|quelqu''un a emprunt[ée])) <thing>(?: maintenant| à quelqu''un)?$'
      - '<ask><i> <have> <lent> (?P<thing>.+) à qui$'
      - '^<thing> (?:est|sont) chez qui$'
      - '^à qui <short> (?:est-ce )?(?:il |elle )?a <lent> <thing>$'
  - kind: where_is
    needs: [familiar]
    patterns:
      - '^est-ce <short> (?:(?:me|nous) )?a (?:<gave_back> |encore |toujours |emprunt[ée] )?(?=<the> )<thing>$'
      - '^<short> (?:(?:me|nous) )?a (?:encore|toujours|(?:toujours )?pas (?:encore )?<gave_back>) (?=<the> )<thing>$'
      - '^<short> est-ce \w+ (?:(?:me|nous) )?a (?:<gave_back> |toujours |encore |emprunt[ée] )?(?=<the> )<thing>$'
  - kind: lend
    unless: '\b(?:attention|serment|main forte|l'' oreille|coup de)\b'
    patterns:
      - '<i_did><lent> <things> <to> <borrower><for_a_while>$'
      - '<i_did><lent> <things> <to> <borrower>[ ], (?:mon|ma|notre|le|la|une?) (?:voisine?|coll[èe]gue|amie?|copain|copine|fr[èe]re|s(?:œ|oe)ur|cousine?)$'
      - '<i_did>d[ée]panné <subject> (?:avec|de) <things>$'
      - '^<subject> (?:est|sont) (?:re)?partie?s? avec (?=mon |ma |mes |notre |nos )<things><for_a_while>$'
      - '<i_did><lent> <to> (?P<borrower><short>) (?=<the> |une? |des |<number>)<things><for_a_while>$'
      - '^<hedge><subject> (?:(?:me|nous) )?(?:<have> |est (?:venue?|pass[ée]e?) (?:me |nous )?)?(?:emprunté|emprunte\w*) <things><for_a_while>$'
      - '^<hedge><things> (?:est|sont|a [ée]t[ée]|ont [ée]t[ée]) (?:pr[êe]té(?:es|e|s)? <to>|en pr[êe]t chez|emprunt[ée](?:es|e|s)? par) <borrower><for_a_while>$'
  - kind: lend
    needs: [familiar|own]
    unless: '\b(?:<medicine>|chien|chat|cadeau)\b'
    patterns:
      - '^<hedge><things> (?:est|sont) (?:rest[ée]e?s? )?chez <borrower><for_a_while>$'
      - '<i_did>(?:laissé|oublié|d[ée]posé) <things> chez <borrower>$'
      - '<i_did>(?:donné|passé|laissé) <things> <to> <subject><for_a_while>$'
      - '^<subject> a (?:<lent>|passé) <things> <to> <borrower>$'
  - kind: returned
    patterns:
      - '^(?:il|elle|ils|elles|<subject>) (?:(?:me|nous) )?<have> (?:tout <gave_back>|<gave_back> (?:tout|toutes mes affaires))$'
      - '^<hedge>(?:il|elle|ils|elles|<subject>) (?:(?:me|nous) <have> <gave_back>|(?:(?:me|nous) )?<have> (?:rendu|restitué)) <things>$'
      - '<i_did>(?:r[ée]cup[ée]ré|repris) <things> (?:chez|de chez|aupr[èe]s de) <borrower>$'
  - kind: returned
    needs: [known|pronoun]
    patterns:
      - '^<hedge>(?:il|elle|ils|elles|<subject>) (?:<have> (?:ramené|rapporté|redonné|retourné)|est (?:venue?|pass[ée]e?) (?:me |nous )?(?:rendre|rapporter|ramener)) <things>$'
      - '<i_did>r[ée]cup[ée]ré <things>$'
      - '^on (?:me|nous) a <gave_back> <things>$'
      - '^les [\w-]+ (?:(?:me|nous) )?ont (?:rendu|ramené|rapporté) <things>$'
      - '^<things> (?:(?:est|sont) (?:revenue?s?|de retour|rendu)|(?:(?:me|nous) )?(?:a|ont) [ée]t[ée] rendu)(?: (?:de chez|par) <subject>)?$'
  - kind: lend
    needs: [familiar]
    patterns: ['^<hedge><subject> (?:(?:me|nous) )?(?:<have>(?: pris| emporté| embarqué| gardé| emmené)?|(?:est|sont) (?:re)?partie?s? avec|(?:est|sont) (?:venue?|pass[ée]e?)s? (?:chercher|prendre)) (?=<the> )<things>(?: maintenant| chez (?:lui|elle|eux))?<for_a_while>$']

  # Boxes.
  - kind: put
    everything: true
    patterns:
      - '<i_did>(?:(?:<put>|vidé|versé) <all_in>|tout <put> <of>|vidé|transvasé) <name:origin> (?:vers <spot:place>)$'
      - '<i_did>(?:(?:<put>|vidé|versé) <all_in>|tout <put> <of>|vidé|transvasé) <name:origin> <place>$'
      - '<i_did>vidé <spot:origin> <and_then>(?:tout <put>|<put> tout) <place>$'
      - '^<all_in> <name:origin> est <place>$'
  - kind: emptied
    needs: [home]
    patterns: ['<i_did>(?:vidé|d[ée]ballé|d[ée]barrassé|tout <took> <of>|<took> <all_in>) <spot:place>']
  - kind: emptied
    needs: [container]
    unless: '\bmaison\b|<asking>'
    patterns:
      - '^<hedge><spot:place> (?:(?:est|sont) vides?|(?:est|a [ée]t[ée]) vidée?)(?: maintenant)?$'
      - '^il (?:y a|reste) plus rien <place>$'

  - kind: when_seen
    how_long: true
    needs: [thing]
    finds: [thing, place]
    unless: &of_the_house '\b(?:allum[ée]|[ée]teint|ouvert|ferm[ée]|tourne|marche|chang[ée]|r[ée]vis[ée]|arros[ée]|invent[ée]|charg[ée])(?:e|s|es|nt)?(?![\w-])'
    patterns:
      - '\b(?:depuis (?:quand|combien de temps)|ça fait combien de temps que)\b(?=.*\b(?:est|sont)\b)|\b(?:est|sont)\b.* depuis (?:quand|combien de temps)$'
      - '^depuis (?:quand|combien de temps) <short> (?:il |elle )?a <thing>$'
  - kind: when_seen
    needs: [thing]
    finds: [thing, place]
    unless: *of_the_house
    patterns:
      - '^(?!.*\boù )(?=.*\b(?:vu|aperçue?s?|rep[ée]r[ée]e?s?|<put>|utilis[ée]e?s?|pr[êe]t[ée]e?s?|emprunté|touché|servi|date|remonte|derni[èe]re fois|eu|[ée]tait|[ée]taient)\b).*?\b(?:quand|quelle heure|quel jour|combien de temps|la derni[èe]re fois que)\b'

  # Taking and using up.
  - kind: taken
    none_left: true
    refers_back: true
    patterns: ['^(?:il y en a|il (?:me |nous )?en reste|<i> en <have>) plus(?: du tout)?$', '<i_did>(?:<used>|pris|fini) (?:le dernier|la derni[èe]re|les derni(?:er|[èe]re)s)$']
  - kind: taken
    none_left: true
    any_name: true
    needs: [familiar]
    unless: '\bbatterie$'
    patterns:
      - '^(?:<we_have> plus(?: du tout)?|plus|(?:on est|je suis|nous sommes) à court) (?:de|d'') <thing>(?: du tout)?(?: <place>)?(?: (?:<i> <have> (?:tout (?:<used>)|<used> (?:ça|tout)|(?:<used>|pris) l\w+ derni\w+)|il faut en racheter))?$'
      - '<i_did>(?:<used>|pris|fini|terminé) (?:le dernier|la derni[èe]re|les derni(?:er|[èe]re)s|tout le|toute la|tous les|toutes les) <thing>$'
      - '<i_did>(?:fini|terminé|[ée]puisé) (?=<the> )<thing>$'
      - '^<thing> (?:est|sont) (?:fini|terminé|[ée]puisé)e?s?$'
  - kind: put
    needs: [thing, place]
    patterns:
      - '<i_did><took> <few_things> <out_of><spot:origin> (?:<and_then><put> ça|pour (?:les?|la|l'') (?:mettre|ranger|poser)) <place>$'
      - '<i_did><took> <things>(?: (?:dans|sur|sous) <spot:origin>)? (?:<and_then><put> ça|pour (?:les?|la|l'') (?:mettre|ranger|poser)) <place>$'
      - '<i_did><moved> <few_things> <out_of><name:origin> (?:vers|jusqu''à|jusqu''au) <spot:place>$'
      - '<i_did>(?:d[ée]placé|transf[ée]ré|passé|d[ée]m[ée]nagé) <few_things> <out_of><name:origin> <place>$'
      - '<i_did><moved> <things> (?:vers|jusqu''à|jusqu''au) <spot:place>$'
      - '<i_did>changé <few_things> de place (?:(?:il|elle|ils|elles|ça) (?:est|sont)|<i> <have> <put> ça) <place>$'
      - '<i_did>\w+ <things> (?:et|puis|[ ]?,) ?<and_then>(?<!pas[ ])<put> ça <place>$'
      - '<i_did>(?:re)?trouvé <things> (?:il|elle|ils|elles) (?:est|sont|[ée]tait|[ée]taient) <place>$'
      - '<i_did><took> <few_things> <out_of><spot:origin> (?:et )?(?:il|elle|ils|elles) (?:est|sont) <place>$'
      - '<i_did>sorti <things> (?=dehors|(?:dans le|au) jardin|sur (?:la terrasse|le balcon)|dans la cour)<place>$'
      - '^<subject> <have> (?:rapporté|ramené|rendu) <things> (?:il|elle|ils|elles) (?:est|sont) <place>$'
      - '<i_did>(?:r?acheté|fait|reçu|rapporté|ramené|lavé|repassé|plié|réparé|nettoyé|rentré|déplacé|rangé|récupéré|trié|fini avec) <things> (?:et )?(?:il|elle|ils|elles|ça) (?:est|sont) (?:<put> )?<place>$'
      - '<i_did>(?:re)?trouvé <things>[ ], <place>$'
  - kind: taken
    needs: [thing]
    patterns:
      - '<i_did>(?:<took>|<used>) <few_things> <out_of><spot:place>$'
      - '<i_did>(?:pris|repris|pr[ée]levé|r[ée]cup[ée]ré) <things> (?=dans |sur |sous |au |à la cave)<place>$'
      - '^<things> (?:est|sont) plus <place>$'
  - kind: taken
    needs: [count]
    unless: '\b<medicine>\b'
    patterns: ['<i_did>(?:utilisé|consommé) <things>(?: <place>)?$', '^<i> en <have> (?:<used>|<took>) <things>$']
  - kind: taken
    needs: [known]
    any_name: true
    unless: '\b<medicine>\b|\b(?:tasse|verre|bol) (?:de|d'') |\butilisé une? (?:marteau|tournevis|couteau|stylo|c[âa]ble|chargeur|cl[ée])'
    patterns:
      - '<i_did>(?:<used>|<took>) (?=une? |<number>)<things>$'
      - '^(?=une? |<number>)<things> (?:en|de) moins$'
      - '^<subject> <have> (?:<used>|pris) (?=une? |<number>)<things>$'
  - kind: taken
    needs: [familiar|own]
    unless: '\b(?:poubelles?|chien)$'
    patterns:
      - '<i_did>(?:<threw_away>|<gave_away>|sorti|retiré) <things>(?: à la poubelle| aux ordures)?(?: (?:il|elle|ils|elles) [ée]tai(?:en)?t [^,]+)?$'
      - '<i_did>(?:pris|emporté) <things> (?:avec|sur) (?:moi|nous)$'
      - '^je me suis d[ée]barrass[ée]e? <of> <things>$'
      - '<i_did>(?:mis|balancé|foutu) <things> (?:à la poubelle|aux ordures|au rebut)$'
      - '^<things> (?:a|ont) [ée]t[ée] (?:<threw_away>|vendue?s?|donné)$'
      - '^je (?:prends|emporte|garde) <things> (?:avec|sur) moi$'
      - '^je ai <thing> (?:sur moi|avec moi|(?:dans|à) la main)$'

  # Tellings.
  - kind: put
    same_place: true
    needs: [thing]
    patterns:
      - '^<i> y <have> (?:<put>|r?ajouté) <things>(?: aussi)?$'
      - '<i_did><put> <things> (?:aussi )?(?:au m[êe]me endroit|dedans|là-dedans|là aussi|avec)(?: aussi)?$'
      - '^(?=<the> )<things> aussi$'
      - '^<things> (?:y (?:est|sont)|(?:est|sont) (?:au m[êe]me endroit|dedans))(?: aussi)?$'
  - kind: put
    back: true
    patterns: ['<i_did>(?:remis|rangé|reposé|replacé) <things> (?:à (?:sa|leur) place|en place|(?:là )?où (?:il|elle|ils|elles|ça) [ée]tai(?:en)?t)$', '<i_did>remis <things>$']
  - kind: put
    also: true
    needs: [home]
    any_name: true
    patterns: ['<i_did>r?ajouté <things> <place>$']
  - kind: put
    any_place: true
    needs: [thing, place]
    patterns: ['<i_did>(?:garé|stationné|parqué) <thing> <place>$']
  # Any order of words will do, once the verb and the light words are gone.
  - kind: put
    any_thing: true
    needs: [home]
    cues: ['<placed>']
    unless: &no_telling '<asking>|\b(?:pas|jamais|rien|plus|si|faut|vais|va|dois|voudrais|aimerais|aurais|<you>)(?![^ ])(?<!de[ ]plus)(?<!en[ ]plus)(?![ ]tard)|\d (?:%|pour cent|degr[ée]s)'
    patterns: &in_any_order
      - '^<things> (?:ça )?<place>$'
      - '^ça <place> <things>$'
      - '^(?:ça )?<place>[ ], (?:y )?<things>$'
      - '^<place> (?=<the> |une? )<things>$'
      - '^<place:outer>[ ], <things> <place>$'
  - kind: put
    needs: [thing, place]
    cues: ['<put>']
    unless: *no_telling
    patterns: *in_any_order
  - kind: put
    any_name: true
    needs: [home]
    cues: ['<put>']
    unless: *no_telling
    patterns: *in_any_order
  - kind: put
    needs: [home]
    unless: '<asking>|\b(?:pas|jamais|rien|plus|si)(?![^ ])'
    patterns:
      - '^<subject> (?:(?:me|nous) )?<have> <put> <things> <place>$'
      - '^<place> <subject> (?:y )?<have> <put> <things>$'
      - '^(?:<you> (?:trouveras|trouverez)|la place <of>) <things> (?:(?:ça )?est )?<place>$'
      - '^<things> <you> (?:les?|la) (?:trouveras|trouverez) <place>$'
  - kind: put
    needs: [familiar, place]
    unless: *no_telling
    patterns: ['^<subject> <have> <placed> <things> <place>$']
  - kind: put
    any_thing: true
    needs: [home]
    unless: *no_telling
    patterns:
      - '<i_did><placed> <open> (?=<prep> <the> )<place>$'
      - '<i_did><placed> <open> <place>$'
      - '<i_did><placed> <open> <open:place>$'
  - kind: put
    in_all: true
    needs: [thing, place, led|familiar|pronoun|label|count]
    cues: ['est|sont|va|vont|retourne(?:nt)?|reste|restent|rest[ée]e?s?|tomb[ée]e?s?|tra[îi]ne(?:nt)?|pend(?:ent)?|repose(?:nt)?|attend(?:ent)?|se range(?:nt)?|dor(?:t|ment)|s[èe]che(?:nt)?|(?:re)?charge(?:nt)?|trempe(?:nt)?|refroidi(?:t|ssent)|tr[ôo]ne(?:nt)?|loge(?:nt)?']
    unless: '<asking>|\b(?:pas|jamais|plus|si|je suis|on est)(?![^ ])|^il reste'
    patterns:
      - '^(?!ça )<things>[ ], <place>$'
      - '^(?:il|elle|ils|elles|ça)[ ], <place> (?=<the> )<things>$'
      - '^<things>[ ], <place>$'
      - '^<place>[ ], <things>$'
      - '^<place:outer>[ ], <things> <place>$'
  - kind: put
    any_thing: true
    needs: [own, home]
    unless: *no_telling
    patterns: ['^<things> (?:est|sont) (?:<put> |rest[ée]e?s? )?<place>$']
  - kind: put
    in_all: true
    needs: [home, familiar|count|label]
    unless: '<asking>|\b(?:pas|jamais|rien|si)(?![^ ])'
    patterns:
      - '^<hedge><we_have> (?:que |seulement )?<things> (?:qui reste(?:nt)? |de plus )?<place>$'
      - '^<place> (?:<we_have>|<you> (?:as|avez|trouveras|trouverez)) (?:que |seulement )?<things>$'
  - kind: put
    in_all: true
    any_name: true
    needs: [home]
    unless: *no_telling
    patterns:
      - '^<hedge><spot:place> (?:contient|contiennent|renferme|est (?:plein|rempli)e? (?:de|d'')) (?:aussi |maintenant )?<things>$'
      - '^(?=dans |sur |sous |derrière |au |à )<place> <we_have> <things>$'
  - kind: put
    in_all: true
    needs: [container, label]
    any_name: true
    unless: '\b(?:contenu|inventaire)\b'
    patterns: ['^(?:dans )?(?P<place>(?:<the> )?\w+ \d+)[ ], (?:ça (?:est|sont) )?<things>$']
  # These name no place, so it is the one where the thing is kept.
  - kind: put
    in_all: true
    any_name: true
    needs: [count]
    patterns: ['^(?:il (?:me |nous )?(?:en )?reste|il y (?:en )?a|(?:je ai (?:re)?compté )?<i> <have>(?= (?:plus|encore|que|<number>)))(?: encore| (?:plus )?que| seulement)? <known>$']
  - kind: put
    also: true
    any_name: true
    needs: [count]
    patterns: ['<i_did>(?:r?acheté|r?ajouté) <known>(?: de plus)?$']
  # A hedge, or more after the place, makes these ask first.
  - kind: put
    needs: [thing, home]
    unless: '<asking>|\b(?:trouve (?:pas|plus)|perdu)\b'
    patterns:
      - '(?:<start>|\bque )<i> <have> (?:peut-être |s[ûu]rement |dû )?(?:<put>|mettre|ranger|laisser|poser) <things> <place>'
      - '^<i> (?:crois|pense) avoir <put> <things> <place>'
      - '^<hedge>(?=<the> |il |elles? |ils )<things> (?:est|sont|doi(?:ven)?t [êe]tre|devrai(?:en)?t [êe]tre) (?:peut-être |s[ûu]rement |probablement |normalement |sans doute )?(?:<put> )?<place>'
  - kind: put
    doubtful: true
    needs: [familiar, home]
    unless: *no_telling
    patterns:
      - '<i_did>(?!perdu|passé|vu|cherché|regardé|acheté|lu|eu|<used>|<took>|allumé|fermé|nettoyé|lavé|r[ée]paré)\w+(?:é|i|u|is|it) <things> <place>$'
  - kind: put
    doubtful: true
    needs: [familiar, home]
    patterns: ['^<i> (?:vais|va|allons) (?:mettre|ranger|laisser|poser) <things> <place>$']
  # Only a thing and its place, as on a label.
  - kind: put
    in_all: true
    any_name: true
    verbless: true
    needs: [home, count|container, count|familiar]
    unless: &no_label '<asking>|\b(?:pas|plus|degr[ée]s|pour cent|minutes?|lumi[èe]res?|lampes?|volets?|stores?|volume|musique|t[ée]l[ée]\w{0,6}(?<!phone)|radio|contenu|aspirateur|ventilateur)\b'
    patterns: ['^<things> (?=dans |sur |sous |derrière |au-dessus |au fond )<place>$']
  - kind: put
    verbless: true
    needs: [home, led, familiar]
    unless: *no_label
    patterns: ['^<things>[ ], <place>$', '^<things> (?=dans |au |à la )<place>$']
  - kind: put
    any_name: true
    verbless: true
    needs: [container, familiar]
    unless: *no_label
    patterns: ['^(?P<things><name>(?: et <name>)?)[ ], <spot:place>$']
  - kind: put
    any_thing: true
    any_place: true
    doubtful: true
    needs: [led]
    unless: *no_telling
    patterns: ['<i_did><placed> <open> (?=dans |sous |derrière |sur )<open:place>$']

  # Questions.
  - kind: whats_in
    needs: [place]
    finds: [place]
    unless: '\b(?:temp[ée]rature|m[ée]t[ée]o|humidit[ée]|joue|passe|allum[ée]\w*|ouvert\w*)\b'
    patterns:
      - '\b(?:contenu|inventaire) <of> <spot:place>'
      - '^<spot:place> (?:contenu|inventaire)$'
      - '<ask><spot:place> (?:est-ce )?(?:il |elle )?contient (?:encore |toujours )?(?:quoi|quelque chose|des (?:choses|trucs))$'
      - '^ça est quoi <place>$'
      - '^quoi (?:il )?(?:contient|contiennent) <spot:place>'
      - '^(?:quoi )?<spot:place> (?:il |elle )?(?:contient(?: quoi)?|(?:il y a quoi|quoi il y a) (?:dedans|dessus))$'
      - '\b(?:quoi|quel(?:le)?s (?:objets|choses|affaires)) (?:d'' autre )?(?:il y (?:a|avait)|(?:il )?reste|<short> (?:il |elle )?a <put>|a <put>|est|sont|[ée]tait|tra[îi]ne|se cache|on (?:peut )?trouver?|(?:<i>|<you>) (?:<have>|as|avez|vois|voyez))\b'
      - '\b(?:il y (?:a|avait)|il reste|<have>(?: <put>)?|(?:as|avez) vu) (?:encore )?(?:quoi|quelque chose)\b'
      - '^(?:liste[rz]?|d[ée]cri(?:s|vez|re)|[ée]num[éèe]re[rz]?)(?: moi)? (?:tout|les (?:objets|affaires|choses))\b'
  - kind: where_is
    needs: [known|led|pronoun]
    finds: [thing, place]
    unless: '\b(?:comment|en ligne|le plus proche|la plus proche|où en (?:est|sont)|d'' où|perdu (?:le (?:fil|nord|compte|sommeil)|la (?:boule|main|face)|l'' (?:habitude|app[ée]tit))(?! (?:de|du|à|dentaire)))\b|\b(?:cherche[rz]?|trouve[rz]?)(?: moi)? (?:une?|des|du) |\bje trouve (?!pas|plus)'
    patterns:
      - '(?:\b(?:l'' emplacement|la position) <of>|mettre la main sur) <thing>'
      - '^(?:indique|donne|rappelle|dis)z? moi la place <of> <thing>$'
      - '\b(?:une id[ée]e|une trace|aucune trace|des nouvelles) (?:pour|de) (?=mon |ma |mes )<thing>$'
      - '(?<![^ ])où(?![^ ])|\bquel(?:le)? (?:endroit|pi[èe]ce|place|<holder>\w*)'
      - '\b(?:(?:re)?cherch(?:e|es|ez|er|ons|é)|(?:re)?trouve[rz]?|localise[rz]?|perdu|[ée]gar[ée]|paum[ée]|disparue?s?|introuvables?|vol[ée]|piqu[ée])(?![^ ])'
      - '\b(?:(?:<you>|quelqu''un|personne|qui) (?:est-ce il )?(?:as|avez|a|aurais|auriez|aurait) (?:pas )?(?:vu|aperçu|rep[ée]r[ée]|d[ée]plac[ée]|cach[ée]|pris)|quoi je ai fait|je vois (?:pas|plus))\b'
      - '^(?:je ai besoin <of>|il me faut) (?=mon |ma |mes )<thing>$'
  - kind: where_is
    needs: [known]
    patterns: ['^(?:<i> <have> besoin (?:de|d'')|il (?:me|nous) (?:faut|faudrait)|je (?:veux|voudrais)) (?=<the> )<thing>$', '^<i> <have> besoin (?:du|des) <thing>$']
  - kind: where_is
    needs: [thing]
    patterns: ['^où (?:est|sont|<i> <have> <put>) (?:rangé |pass[ée]e?s? )?<thing>$', '^<thing> (?:(?:ça )?(?:est|sont) )?où$']
  - kind: where_is
    needs: [familiar]
    any_name: true
    patterns:
      - '^(?:où (?:il y a|(?:<i> (?:peux|peut|puis) )?trouver?|<i> <have>(?: <put>)?)|je cherche) <some><thing>$'
      - '<ask><we_have> (?:pas )?une? <thing> (?:quelque part|à la maison)$'
  - kind: where_is
    needs: [familiar|led|pronoun, place]
    patterns:
      - '^est-ce <thing> (?:est|sont|[ée]tait|[ée]taient) (?:encore |<put> )?<place>'
      - '^<thing> est-ce \w+ (?:est|sont|[ée]tait|[ée]taient) (?:encore |<put> )?<place>'
      - '^est-ce <i> <have> <put> <thing> <place>'
      - '^est-ce <subject> <have> <put> <thing> <place>'
  - kind: where_is
    patterns: ['^où (?:est|sont|<i> <have> <placed>) (?=mon |ma |mes |notre |nos )<open>$']
  - kind: who
    suspicion: true
    patterns: ['\b(?:on|quelqu''un) me (?:a )?(?:vole|volé|cambriolé)(?: mes affaires| des choses)?$|\bquelqu''un (?:a fouill[ée]|fouille)\b']

  - kind: not_stored
    unless: '<asking>'
    patterns:
      - '<i_did><placed> .* (?:dans|sur|sous|derrière) (?:<the> |\w+ \d)'
  - kind: not_stored
    needs: [familiar|own|pronoun]
    unless: '<asking>'
    patterns: ['<i_did>(?:<placed>|d[ée]placé|pr[êe]té) <things>']

  - kind: put
    amends: true
    any_place: true
    needs: [place]
    patterns:
      - '^<no_i_meant>(?:(?=il |elle |ils |elles |ça )<thing> (?:est|sont|[ée]tait) )?(?:plut[ôo]t )?<place>(?: plut[ôo]t)?$'
      - '^<no_i_meant>(?:ça (?:est|[ée]tait) )?(?=(?:<the> )?<holder>)<name:place>$'
      - '^<no_i_meant>?pas <prep> <name> (?:mais )?<place>$'

  # These continue the last question, and mean nothing without one.
  - kind: where_is
    needs: [known]
    patterns: ['^(?:pour )?(?=<the> )<thing>$']
  - kind: choice
    mine: true
    patterns: ['^(?:où (?:est|sont) )?(?:les? miens?|la mienne|les miennes)$']
  - kind: choice
    patterns: ['^(?:où (?:est|sont) )?(?:celui|celle|ceux|celles) (?:de|d'') (?P<whose>\w+)$']
  - kind: choice
    index: 0
    patterns: ['^(?:le |la )?premi(?:er|[èe]re)$']
  - kind: choice
    index: 1
    patterns: ['^(?:le |la )?(?:deuxi[èe]me|seconde?)$']
  - kind: choice
    index: 2
    patterns: ['^(?:le |la )?troisi[èe]me$']
  - kind: choice
    index: -1
    patterns: ['^(?:le |la )?derni(?:er|[èe]re)$']
  - kind: choice
    needs: [period]
    patterns: ['^$']
  - kind: not_ours
    fallback: only_things
    patterns: ['^où (?:est|sont) \w+']
  - kind: choice
    needs: [place]
    patterns: ['^(?:non )?(?:celui|celle|ceux|celles) (?:qui (?:est|sont) )?<place>$', '^(?:non )?(?:celui|celle|ceux|celles) <of> <name:place>$']
  - kind: choice
    patterns: ['^(?:non )?(?:je veux dire )?(?:<the> )?(?P<words>[\w'' -]{1,60}?)$']
