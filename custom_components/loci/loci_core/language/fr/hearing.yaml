# Model-written. en/hearing.yaml explains each part. The rewrites bring spoken, written and typed
# French to one plain form, so that the rules need only that. Typed text may lack its accents.
#   no elision but "l' " and "d' ", and no "ne"     "je trouve pas l' écharpe"
#   "est-ce" for every way to ask yes or no         "est-ce tu as vu"
#   "quoi" for "que", "qu'est-ce que" and "ce que"  "quoi il y a dans"
#   "ça" after the verb for "le", "la" and "les"    "je ai mis ça dans"
#   a perfect without agreement for a telling       "je range" is "je ai rangé"
thousands: '(?<=\d)[   ](?=000\b)'
rewrites:
  - ['[«»]', ',']
  - ['j ?ai', 'je ai']
  - ['(?<!carton )(?<!bo[îi]te )(?<!bac )c ?est', 'ça est']
  - ['(j|qu|n|l) ([aeéèêiouyh][\w''-]*)', '\1''\2']
  - ['n''(?!importe)([\w''-]+)|ne ([\w''-]+)', '\1\2']
  - ['(j|qu|m|s|lorsqu|puisqu)''([\w''-]+)', '\1e \2']
  - ['t''(as|es|avais|aurais)', 'tu \1']
  - ['t''([\w''-]+)', 'te \1']
  - ['c''([\w''-]+)|ca|cela|ceci|ce(?= (?:est|sont|[ée]tait|[ée]taient)\b)', 'ça \1']
  - ['([ld])''(\w[\w''-]*)', '\1'' \2']
  - ['(ça|se|que) +(?=\w)(?:l'' (?=on\b))?(\w[\w''-]*)', '\1 \2']
  - ['ça +(?=,|$)', 'ça']
  - ['se (ils?)', 'si \1']
  - ['(?:et )?pis', 'et']
  - ['chui|chuis', 'je suis']
  - ['(?:il )?(?:y''?a|y a)(?![ -]t[ -]il)', 'il y a']
  - ['(mme|mr|dr|st|ste) ,(?= \w)', '\1']
  - ['n° ?(\d+)', '\1']
  - ['(sous) (sol)|(peut) ([êe]tre)|(apr[èe]s) (midi)|(porte) (monnaie|cl[ée]s|manteau)|(micro) (ondes)|(lave) (linge|vaisselle)|(tire) (bouchon)|(grand) (m[èe]re|p[èe]re)|(week) (end)|(avant) (hier)|(au) (dessus|dessous)', '\1\3\5\7\9\11\13\15\17\19\21-\2\4\6\8\10\12\14\16\18\20\22']
  - ['peut-[êe]tre', 'peut-être']
  - ['d[ée]j[àa]', 'déjà']
  - ['derri[èe]re', 'derrière']
  - ['pr[èe]s(?= d)', 'près']
  - ['[àa] c[ôo]t[ée]', 'à côté']
  - ['[àa] l'' int[ée]rieur', 'à l'' intérieur']
  - ['(?<!il y )(?<!on )(?<!qui )a(?= (?:la (?:cave|maison|cuisine|buanderie|salle|poubelle|porte|pat[èe]re|place)|l'' (?:[ée]tage|entr[ée]e|atelier|[ée]cole|aide|instant)|(?:sa|leur) place|dos|main|dents|outils|pharmacie|couture|chaussures|linge|laver|manger|caf[ée]|pain|bijoux|gants|molette|repasser|coudre|gauche|droite|quelle|quel|moi|nouveau)\b)|^a(?= qui| quoi)|a(?= qui$)', 'à']
  - ['(?:(?<=^)|(?<=, )|(?<=sont )|(?<=est )|(?<=moi )|(?<=sais )|(?<=dire )|(?<=plus )|(?<=pas )|(?<=savez )|(?<=loci )|(?<=et )|(?<=mais )|(?<=oublie ))(?:ou|houx)|ou(?= (?:est|sont|se trouv\w+|je ai|ai|on a)\b| ,|$)', 'où']
  - ['où (?:son|et|es)(?= (?:mes|les|nos|mon|ma|le|la|l'') )', 'où est']

  # Questions.
  - ['est[ -]ce(?: que| qui)?', 'est-ce']
  - ['((?:(?:me|nous|te) )?(?:les|l''|en|y|me|nous) )?(ai|as|a|avons|avez|ont|avais|avait|aurais|auriez|suis|es|est|sommes|[êe]tes|sont|[ée]tait|[ée]taient|peux|puis|pouvez|pourrais|pourriez|peut|peuvent|sais|savez|saurais|sauriez|vois|voyez|dois|doit|faut|reste|contient|dit|veux|voulez|entends|entendez|connais|connaissez|souviens|rappelles|trouve|trouvent|expire|marche|fonctionne)[ -](?:t[ ''-]|te )?(je|tu|il|elle|on|nous|vous|ils|elles)(?<!dit je)(?<!dit on)(?<!dit il)(?! (?:est|sont|ai|a|y|reste)\b)', 'est-ce \3 \1\2']
  - ['(?!rendez-vous|par-|ceux-|celui-|celles?-)(\w+)-(moi|toi|nous|vous|y|en|lui)', '\1 \2']
  - ['(\w+)-(?:le|la|les)(?:-moi)?(?<!celle-la)(?<!celui-la)', '\1 ça']
  - ['(?:celui|celle|ceux|celles)-(?:ci|l[àa])', 'ça']
  - ['(?!ci-)(\w+)-(?:ci|là)', '\1']
  - ['(?:ça est )?(où|quand|qui|combien)(?: ça est| est-ce| donc| diable| exactement)*(?: que| qui)?(?<!quand que)', '\1']
  - ['que est-ce(?: que)?|ça est quoi (?:que|qui)|ce (?:que|qui)|(?:(?<=^)|(?<=, ))que(?= (?:contient|contiennent|dit|disent|faire|raconte|se|a|ont|sont|disait|indique)\b)|keske|kesk', 'quoi']
  - ['((?:combien|comment|pourquoi|quel|quelle|quels|quelles|où|quand|quoi) (?:[^ ,]+ ){0,6}?)est-ce (\w+)', '\1\2']
  - ['se (?:il |elle )?trouve|(?<=il )se trouve', 'est']
  - ['se (?:ils |elles )?trouvent', 'sont']
  - ['ça est ((?:mon |ma |le |la )?[\w-]+) qui', '\1']
  - ['(?:(?:dis|dites) (?:moi|nous)|me dire|tu sais|vous savez|savoir|v[ée]rifie[rz]?|je me demande) si', 'est-ce']

  - ['dans quoi', 'où']
  - ['(quoi|où|combien|comment|quand|qui) déjà', '\1']
  - ['nan', 'non']
  - ['(?:que|quoi) (?:est|sont) devenue?s?', 'où est']
  - ['^(?:rappelle|redis|donne)z? moi(?= (?:le|mon) (?:\w*code|mot de passe|num[ée]ro) ?)', 'ça est quoi']
  - ['^et ((?:dans|sur|sous|à) (?:les?|la|l''|mon|ma)|au)((?: (?!est|sont|il|je|on)[\w''-]+){1,4})(?: ,)?$', 'quoi il y a \1\2']

  # Verbs.
  - ['(je|on) (?:le|la|les) (lui|leur) (pr[êe]t|laiss)e', '\1 \2 ai prêté ça']
  - ['^(?:bon , |voilà , )?(mis|remis|rangé|posé|laissé|déposé|caché|prêté|déplacé|sorti|pris|vidé|utilisé|accroché|récupéré)(?= (?:les?|la|l''|mon|ma|mes|une?|deux|trois|\d+) )', 'je ai \1']
  - ['(?:viens|vient|viennent) de (me|nous) (\w{3,})er', '\1 a \2é']
  - ['(?:viens|vient|viennent) de (me|nous) rendre', '\1 a rendu']
  - ['(ai|a|avons) (?:fini|terminé) de (vid|déball|rang)er', '\1 \2é']
  - ['(?:a|ont) (?:re(?:trouv|gagn)[ée]e?s?|repris|trouv[ée]) (?:sa|leur) place(?= \w)|ont leur place|(?:a|ont) (?:atterri|fini)(?= (?:dans|sur|sous|au|à) )|(?:est|sont) (?:retourn|repart|part|all|reven|rentr|remont|redescend|descend|mont|pass)[éiu]e?s?(?= (?:dans|sur|sous|au|à) (?:les?|la|l''|mon|ma|grenier|garage|sous-sol|cellier|salon|cong[ée]lateur|frigo)(?![^ ])(?! (?:poubelle|d[ée]ch[èe]tt?erie|d[ée]charge|benne|croix)))', 'est']
  - ['(?:quelque part|chez (?:nous|moi)) (dans|sur|sous|au)', '\1']
  - ['^(?:la )?nouvelle place (?:pour|de) ([^,]{1,50}?) (?:,|ça est)', '\1 est']
  - ['^(?:ça est bon , |ça y est , )?(?:re)?trouvée?s? , (il|elle|ils|elles) (?:[ée]tai(?:en)?t|est|sont)', '\1 est']
  - ['((?:mon|ma|mes|notre|nos) [\w-]+) à (?:moi|nous)', '\1']
  - ['(?:a|ont) (?:atterri|fini|filé)(?= où)', 'est']
  - ['(où (?:\w+ ){0,4})(?:a|ont) atterri', '\1est']
  - ['^((?:les?|la|l''|mon|ma|mes|notre|nos) [^,]{1,50}?)(?: , (?:il|elle|ils|elles))? (?:est|sont) chez ([^,]{1,30}?)(?: ,)? (?:je|on) (?:(?:le|la|les) )?(?:lui|leur) (?:(?:ai|a) )?pr[êe]t\w+(?: ça)?', 'je ai prêté \1 à \2']
  - ['((?:est|sont) vides?)(?: ,)? (?:(?:je ai|on a) tout (?:enlevé|sorti|retiré|pris|vidé|déballé|rangé)|il (?:y a|reste) plus rien(?: dedans)?)', '\1']
  - ['^([^,]{1,30}?) (?:a|ont|(?:me|nous) (?:a|ont) demand[ée]|(?:voulait|avait besoin (?:de|d''))) ((?:les?|la|l''|mon|ma|mes|notre|nos) [^,]{1,50}?)(?: ,)? (?:et )?(?:je|on) (?:(?:le|la|les) )?(?:lui|leur) (?:(?:ai|a) )?pr[êe]t\w+(?: ça)?', 'je ai prêté \2 à \1']
  - ['(?:[ée]tait|[ée]taient) ((?:dans|sur|sous|au|à|derrière) [^,]{1,60}?)(?: ,)? (?:et )?(?:je|on) (?:(?:les?|la|l'') )?(?:y )?(?:(?:ai|a) )?laiss[eé]e?s?(?: là| là-bas| dedans)?$', 'est \1']
  - ['^(?:je ai|on a) fait (?:de la place|du (?:tri|rangement|m[ée]nage)|le (?:tri|m[ée]nage)|les courses) (?:, )?(?:et |puis )?(?=je |on )(je|on)', '\1']
  - ['^((?:les?|la|l''|mon|ma|mes|notre|nos) [^,]{1,50}?)(?: ,)? (?:tu peux|vous pouvez) (?:l''|les?|la) (oublier|effacer|supprimer)', '\2 \1']
  - ['(?:aurais|aurait|aurions|vais avoir) besoin', 'ai besoin']
  - ['^(?:est-ce )?(?:tu te (?:souviens|rappelles)|vous vous (?:souvenez|rappelez)|te (?:souviens|rappelles)-tu) (?:du|le)(?= (?:\w*code|mot de passe|num[ée]ro|nom) ?)', 'ça est quoi le']
  - ['^(?:est-ce )?(?:tu (?:connais|as|sais)|vous (?:connaissez|avez)) le(?= (?:\w*code|mot de passe|num[ée]ro) ?)', 'ça est quoi le']
  - ['((?:dans|sur) (?:le|la|l''|mon|ma) [\w-]+) , (?:celui|celle) (du (?:haut|bas|milieu|fond)|de (?:gauche|droite))$', '\1 \2']
  - ['ça (?:nous |me )?fait combien(?= (?:de|d'') (?!temps))', 'on a combien']
  - [', (?:lui|elle|eux|elles|quant à (?:lui|elle|eux|elles)|par contre|en revanche) , (est|sont|va|vont|reste|restent|je|on|il|elle|ils|elles)', '\1']
  - ['^la place (?:du|habituelle du) ([^,]{1,50}?)(?: ,)? (?:ça )?est(?! où| quoi)', 'le \1 est']
  - ['^la place des ([^,]{1,50}?)(?: ,)? (?:ça )?est(?! où| quoi)', 'les \1 sont']
  - ['(ai|as|a|avons|avez|ont|avais|est|sont|suis|viens|vient|venons)(?: (?:bien(?! reçu)|déjà|finalement|enfin|juste|tout juste|donc|quand m[êe]me|vraiment|simplement|aussi|[ée]galement|maintenant|d[ée]sormais|actuellement|dor[ée]navant|compl[èe]tement|soigneusement|toujours(?! pas| m[aoe]| les? | la | l'' | no[ts])|pu|encore(?= \w+(?:é|is|u)\b| dans| sur| sous| au)))+', '\1']
  - ['(?:viens|venons|vient|viennent) (?:de|d'') (?:les|le|la|l'') (\w+)', 'viens de \1 ça']
  - ['(je|on|nous) (?:les|le|la|l'') (?!ai\b|a\b|avons|avais|avait)(\w+)', '\1 \2 ça']
  - ['(?:viens|venons|vient|viennent) (?:de|d'') (?:(\w{3,})er|(m|rem)ettre)(?<!escalier)', 'ai \1é\2is']
  - ['ai é(m|rem)is', 'ai \1is']
  - ['ai (\w+é)is', 'ai \1']
  - ['(?:viens|venons|vient|viennent) de (?:me |nous )?(sort|fin)ir', 'ai \1i']
  - ['(?:viens|venons|vient|viennent) de (?:me |nous )?(rend|susp?end|descend)re', 'ai \1u']
  - ['(?:viens|venons|vient|viennent) de (re)?prendre', 'ai \1pris']
  - ['(je|on) (?:re)?prends?(?= (?:une?|deux|trois|quatre|\d+|les|mon|ma|mes) (?!caf[ée]|th[ée]|bain|douche|verre|repas|petit|ap[ée]ro)[^,]* (?:dans|du|de la|sur) )', '\1 ai pris']
  - ['(je|on) sor[st](?= (?:une?|deux|trois|les?|la|l''|mon|ma|mes) )', '\1 ai sorti']
  - ['(je|on) (vid|retir|jett|descend|suspend)[es]?(?= (?:une?|les?|la|l''|mon|ma|mes) )', '\1 ai \2é']
  - ['ai (descend|suspend)é', 'ai \1u']
  - ['ai jetté', 'ai jeté']
  - ['(je|on|nous) (?:mets|met|mettons|remets|remet)', '\1 ai mis']
  - ['(je|on|nous) (rang|pos|laiss|plac|gard|cach|stock|d[ée]pos|accroch|gliss|d[ée]plac|pr[êe]t|conserv|entrepos)(?:e|ons|eons)', '\1 ai \2é']
  - ['((?:ai|as|a|avons|avez|ont|avais|avait|[ée]t[ée]|est|sont) (?:pas |tout |tous |toutes )?)(rang|pos|laiss|plac|gard|cach|stock|d[ée]pos|accroch|gliss|d[ée]plac|pr[êe]t|emprunt|vid|retir|enlev|utilis|jet|donn|achet|ajout|rajout|r[ée]cup[ée]r|ramen|rapport|trouv|retrouv|planqu|fourr|gar|class|transf[ée]r|termin|mang|mont|remont|oubli|not|serr)(?:(?<!vid)(?<!plac)(?<!pr[êe]t)es?|(?<=ai vid)e|(?<=ai pr[êe]t)e|(?<=ai plac)e|(?<=a pr[êe]t)e|er|ez|é(?:es|e|s))', '\1\2é']
  - ['(?<!la )(?<!une )(?<!les )(?<!des )(?<!ma )(mis|remis(?!e\b)|(?<=ai )remis|(?<=ai )pris|repris|sorti|rendu|vu|perdu|suspendu|descendu|rangé|posé|caché|pr[êe]té)(?:es|e|s)', '\1']
  - ['(?:les|l'') (ai|as|a|avons|avez|ont|avais|avait|aurais|auriez) ((?:pas |plus |jamais |peut-être |s[ûu]rement |tous |toutes |dû )?(?!sous|depuis)\w*(?:é(?:es|e|s)?|is|ises?|ue?s?|ie?s?|it|tre))', '\1 \2 ça']
  - ['(?:les|l'') (?:lui |leur )?(ai|as|a|avons|avez|ont)', '\1 ça']
  - ['(\w{3,}é)(?:es|e|s)(?= ça\b)', '\1']

  # Dislocation: the name goes where its pronoun was.
  - ['(?:(?<=^)|(?<=, )|(?<=^et )|(?<=^bon )|(?<=^alors )|(?<=^euh )|(?<=^loci )|(?<=que ))(?:pour )?((?:les?|la|l''|mon|ma|mes|notre|nos) (?:(?!(?:est|sont|je|on|a|ai|il|elle|ils|elles|ça|où|dans|sur|sous|tu|vous|nous|qui|quoi)\b)[^ ,]+ ){1,9}?)(?:, )?(?:il|elle|ils|elles|ça) (est|sont|[ée]tait|[ée]taient)(?! quoi)', '\1\2']
  - ['(?:(?<=^)|(?<=, )|(?<=^et )|(?<=^bon )|(?<=^alors )|(?<=^euh )|(?<=^loci )|(?<=que ))(?:pour )?((?:les?|la|l''|mon|ma|mes|notre|nos)(?: (?!(?:est|sont|je|on|a|ai|il|elle|ils|elles|ça|où|dans|sur|sous|tu|vous|nous|qui|quoi|est-ce)\b)[^ ,]+){1,9}?) (?:, |(?=(?:je|on|nous|tu|vous|où|qui|est-ce) ))((?:(?!(?:que|et|dans|sur|sous|retiens|note)\b)[^ ,]+ ){1,6}?)ça', '\2\1']
  - ['ça ((?:dans|sur|sous|à|au|derrière|devant|chez|près) [^,]{1,80}) , ((?:les?|la|l''|mon|ma|mes|notre|nos)(?: (?!(?:est|sont|aussi)\b)[^ ,]+){1,6})(?<!garage)$', '\2 \1']
  - ['(?:(?<=^)|(?<=, ))(?:il|elle|ils|elles) (est|sont) ((?:dans|sur|sous|à|au|derrière|devant|chez|près) [^,]{1,80}) , ((?:les?|la|l''|mon|ma|mes|notre|nos)(?: (?!(?:est|sont|aussi)\b)[^ ,]+){1,6})$', '\3 \1 \2']

  - ['(est|sont) plus (?:dans|sur|sous|au|à) (?:[^ ,]+ ){1,8}?(?:, )?(?:mais(?: (?:il|elle|ils|elles) (?:est|sont))?|(?:il|elle|ils|elles) (?:est|sont))', '\1']
  - ['(?<=\w )(?<!celui )(?<!celle )qui (?:est|sont) (dans|sur|sous|au|à|derrière)', '\1']
  - ['((?:mis|rangé|posé) (?:(?:dans|sur|sous|à) (?:les?|la|l''|mon|ma)|au) (?!carton|bo[îi]te|bac|caisse|casier|[ée]tag[èe]re)[\w-]+) (deux|trois|quatre|cinq|six|sept|huit|dix|douze)(?= \w+[sx]\b)', '\1 , \2']

  - ['mis (?:en place|de c[ôo]t[ée]|à l'' abri|en s[ée]curit[ée])(?= \w)', 'mis']
  - ['avec (?:les?|la|mon|ma|mes) (?:autres )?\w+ (dans|sur|sous)', '\1']
  - ['(ai|a|avons) utilisé ([^,]{1,60}?) pour [^,]+', '\1 utilisé \2']

  # Names.
  - ['(mis|rangé|posé|laissé|stocké|placé|caché|r?ajouté|il y a|(?<!le )reste|contient) de (?:la|l'')(?= (?!fum[ée]e)\w+(?: \w+)? (?:et|dans|sur|sous|,))', '\1 du']
  - ['au (voisin|gardien|plombier|jardinier|facteur|concierge|fils|fr[èe]re|p[èe]re|mari|copain|coll[èe]gue|petit-fils)', 'à le \1']
  - ['aux (voisins|enfants|parents)', 'à les \1']
  - ['(mon|ma|mes|les?|la|ces?|cette) (?:fichue?s?|foutue?s?|satan[ée]e?s?|maudite?s?|sacr[ée]e?s?|putains? de|propres?)', '\1']
  - ['(tiroir|[ée]tag[èe]re|placard|rayon) (?:de|d'') en (haut|bas)', '\1 du \2']
  - ['(?:tout|juste|là|bien) (au fond|en haut|en bas|derrière|à côté|près|sous|au-dessus|devant)', '\1']
  - ['(?:dans le fond|en dedans|en-dedans) (de|du|des)', 'au fond \1']
  - ['(je|on) (?:me suis|se est|suis|est) (?:gar[ée]|stationn[ée]|parqu[ée])e?s?', '\1 ai garé la voiture']
  # So that a note about "le code du portail" is seen to be about the gate.
  - ['((?:les?|la|l'') (?:code|mot de passe|num[ée]ro(?: de s[ée]rie)?|r[ée]f[ée]rence|mod[èe]le|taille|combinaison|marque|pression|garantie)(?: \w+)?) du(?= (?:[^ ,]+ ){1,4}(?:, )?(?:ça )?est (?!dans|sur|sous|où|au ))', '\1 de le']

hesitations: 'h?e+u+h*|h+u+m+|h+m+|b[ae]h|ben|(?<=[^ ] )hein|hein(?= )|(?<=, )(?:tu vois|genre)(?= ,)'
pleasantries: |-
  (?:(?:h[ée]|hey|dis|dites|ok|salut|bonjour) (?:, )?)?(?:loci|loki|lossi|lotchi|jarvis|nabu|^(?:alexa|siri|google))|
  si il (?:te|vous) pla[îi]t|stp|svp|merci(?: beaucoup| bien| d' avance)?(?! de )|je (?:te|vous) (?:en )?prie|
  par hasard|au fait|bon sang|nom d' un chien|pour l' amour du ciel|à partir de maintenant|d[ée]sormais|dor[ée]navant|
  (?<=, )(?:mon (?:grand|petit|chou|vieux|ami)|ma (?:belle|puce))(?= ,|$)
closers: |-
  ok|d' accord|voilà|alors|donc|déjà|au juste|exactement|tu sais|vous savez|compris|ça est (?:not[ée]|compris)|finalement|en fait|
  (?<=, )quoi|(?:retiens|retenez|note|notez) (?:ça|bien)|souviens (?:toi|te en)(?: en)?|pour info|
  (?<=, )(?:je|on) (?:(?:le|la|les) (?:lui|leur) (?:pr[êe]te|laisse)|(?:lui|leur) ai pr[êe]té(?: ça)?|ai pr[êe]té ça lui)|
  (?:il|elle|ils|elles|qui) (?:(?:doit|va) )?(?:me|nous) (?:les?|la) (?:rend|ram[èe]n|rapport)\w*[^,]*|
  (?:pour (?:pas|plus|que|[ée]viter)|au cas où|parce que|avant (?:de|d') \w+(?:er|ir|re)|comme ça(?= \w))\b[^,]*
openers: |-
  oh(?: là là| non| zut)?|ah|ok(?:ay)?|bon|alors|voilà(?= ,| je| on)|eh(?: bien)?|h[ée]|hey|(?:tiens|tenez)(?! pas)|zut|mince|rat[ée](?= ,)|oups|fl[ûu]te(?= ,)|
  bonjour|bonsoir|salut|coucou|all[ôo]|excuse moi|excusez moi|pardon(?= , (?!(?:dans|sur|sous|au|à|derrière|plutôt) )\w)|[ée]coute(?:z)?(?= ,| je)|dis donc|di(?:s|tes)(?= ,)|et|mais|puis|donc|
  aussi(?= ,)|en fait|finalement|du coup|sinon|maintenant|ça y est|ça est (?:bon|fait)(?= (?:, )?(?:tu|vous|je|on|il|elle|ils|elles|les?|la|l'|mon|ma|mes) )|(?:parfait|super|bien|tr[èe]s bien|d' accord|ouf|attention|important|bonne nouvelle|mise à jour|changement)(?= , (?:je|on|il|elle|ils|elles|les?|la|l'|mon|ma|mes|où) )|petite question|pour (?:info|m[ée]moire|rappel|ton information|votre information)|
  (?:attends|attendez)(?= (?:, )?annul| , (?:je|on|les?|la|l'|mon|ma|mes) (?!.* (?:tromp|dire)))|moi(?= (?:, )?je)|veuillez|merci de|pensez? à(?= not| reten)|
  (?:est-ce )*(?:tu (?:peux|pourrais|veux bien|saurais|sais(?= me dire))|vous (?:pouvez|pourriez|voulez bien|sauriez))(?: me| nous)?|
  je (?:voudrais|aimerais|veux)(?: bien)? (?:savoir|que (?:tu|vous)(?: me)?)|
  (?:(?:dis|dites|rappelle|rappelez|redis|indique|indiquez|montre|montrez) (?:moi|nous)|dire|rappeler|indiquer|(?:est-ce )*(?:tu (?:sais|te souviens|te rappelles|(?:as|aurais) une idée d')|vous (?:savez|vous souvenez)))(?= (?:, )?(?:où|quoi|combien|quand|qui|quel\w*|à qui|dans quel\w*|est-ce|tout quoi)\b)|
  (?:dis|dites) moi(?= ,)|est-ce(?= est-ce)|
  (?:retiens|retenez|retenir|retiennes|reteniez|notes|note[rz]?|souviens toi|souvenez vous|te souvenir|rappelle toi|rappelez vous|oubliez? pas|sachez?|enregistre[rz]?|m[ée]morise[rz]?|je (?:te|vous) (?:signale|dis|pr[ée]viens|informe))(?: bien| ça)? (?:que|(?<!ça )(?=,)\B,)

question_mark: est-ce
restart: ['((?:mon|ma|mes|les?|la) \w+) , h?eu+h* , (?=(?:mon|ma|mes|les?|la) \w)', '\1 , pardon , ']
corrections: |-
  (?:(?:non|pardon|enfin|oups|attends)(?: ,)? )*je (?:veux|voulais) dire|non (?:, )?(?:pardon|attends|attendez|plut[ôo]t|en fait)|
  (?:pardon|attends|enfin|ah|en fait) (?:, )?non|ou plut[ôo]t|(?<=, )(?:non|pardon|plut[ôo]t|enfin)(?= ,| (?:les?|la|l'|mon|ma|mes|dans|sur|sous|au|à|où)(?![^ ]))|
  (?:non|pardon)(?= (?:dans|sur|sous) )

noise: |-
  |sous-titr.*|.*\bamara\b.*|(?:merci )?d' avoir regard[ée].*|.*\babonne[rz]\b.*|au revoir|à bient[ôo]t|musique|applaudissements|rires|silence

never_by_sound: '\w{4}(?:ine|ol|ole|pril|artan|pam|lam|ide|one|ate|f[èe]ne|prane)\b'
exact: '\d+|\ba{2,}\b|(?<= )[a-z]$|\w+''s'
sounds:
  - ["ph", "f"]
  - ["s?ch|sh", "S"]
  - ["h", ""]
  - ["g(?=[eiy])", "j"]
  - ["c(?=[eiy])", "s"]
  - ["qu|ck|[cq]", "k"]
  - ["gu", "g"]
  - ["e?au", "o"]
  - ["(?<=...)[sx]$", ""]
  - ["(?:er|ez|et|ee|ai)$", "E"]
  - ["[ae]i[nm](?![aeiou])", "in"]
  - ["[ae][nm](?![aeioumn])", "an"]
  - ["[ae]i", "e"]
  - ["y", "i"]
  - ["z", "s"]
  - ["(.)\\1+", "\\1"]
  - ["(?<=...)[tdp]$", ""]
  - ["(?<=...)e$", ""]
