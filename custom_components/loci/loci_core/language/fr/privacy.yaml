# Model-written. en/privacy.yaml explains each part. These match the sentence as it was written.
private: |-
  (?:en priv[ée]|en secret|secr[èe]tement|confidentiellement|en (?:toute )?confiden(?:ce|tialit[ée])|à titre priv[ée]|
  (?:juste |ça reste |que ça reste )?entre (?:nous|toi et moi|vous et moi)|(?:juste|seulement|uniquement|rien que) pour moi|pour moi seule?(?:ment)?|
  dans (?:mon|notre) espace priv[ée]|
  (?:ça,? )?(?:c'est|c'[ée]tait|ceci est|ça doit rester|ça reste) (?:priv[ée]|confidentiel|(?:un )?secret|une surprise|perso(?:nnel)?)|
  (?:garde[rz]?|rends|rendez|mets|mettez)[ -](?:ça|ca|cela|le|la|les|cette note) (?:(?:en )?priv[ée]e?s?|confidentiel(?:le)?|secret|secr[èe]te|pour (?:toi|vous|moi)|entre nous)|
  (?:ne )?(?:le |en )?(?:dis|dites|parle|parlez)(?:-le)? (?:(?:pas|rien|surtout pas) (?:[àa]|aux?) <somebody>|[àa] personne)|n'en parlez? (?:pas [àa] <somebody>|[àa] personne)|
  je (?:ne )?veux pas que <somebody> (?:le )?sache(?:nt)?|<somebody> (?:ne )?doi(?:t|vent) (?:pas|rien) (?:le )?savoir|
  personne (?:d'autre )?(?:ne )?doit (?:le )?savoir|ne (?:le )?partagez? pas(?: ça)?)
somebody: '(?:(?:les )?(?:autres|enfants)|maman|papa|mamie|papi|(?:mon|ma|mes|nos) [\w-]+|(?-i:[A-ZÀ-Ý])\w+)'
hints: |-
  \b(?:priv[ée]e?s?|secr[eè]t\w*|confiden\w+|surprise|cachée?s?|cachette|planqu[ée]\w*|chut|
  (?:dis|dites|dire) (?:pas|rien|[àa] personne)|(?:pas|personne|rien)\b.{0,20}\b(?:savoir|sache\w*))\b
hides_a_thing: '(?:garde[rz]?|rends|rendez) (?:mon |ma |mes |notre |nos |les? |la |l'')(?P<thing>[\w'' -]+?) (?:(?:en )?priv[ée]e?s?|confidentiel(?:le)?s?|secrets?|secr[èe]tes?)'
asks_who: '(?:(?:est-ce que c''est|est-ce|c''est(?=.*\?)) (?:bien )?(?:priv[ée]|(?:un )?secret|partag[ée])|qui (?:d''autre )?peut (?:le (?:savoir|voir)|(?:savoir|voir|entendre) (?:ça|cela)))'
shared: |-
  (?:publiquement|pour (?:tout le monde|tous|(?:toute )?la (?:famille|maison)|(?:tout )?le foyer)|
  tout le monde peut (?:le )?savoir)
with_a_pause: '(?:priv[ée]|secret|confidentiel)(?: (?=:))?'
keeps_from: '(?:ne )?(?:le )?(?:dis|dites) (?:pas|rien) [àa] (?:(?:mon|ma|mes) )?[\w-]+(?: mais|,)'
in_a_space: 'en priv[ée],? pour (?P<space>[^,]{1,40}),'
lead_in: '(?:(?:h[ée]|hey|ok|oh|ah|bon|alors|pardon|en fait|loci|euh|et|mais|au fait)\W+)*'
joiner: '(?:et|mais)\W+'
please: 's''il (?:te|vous) pla[îi]t'
closer: '(?:\W+(?:s''il (?:te|vous) pla[îi]t|merci|stp|svp))?'
inner:
  - ['^(j''ai|on a|nous avons) (?:secr[èe]tement|discr[èe]tement) ', '\1 ']
  - ['^(note[rz]?|retiens|retenez|souviens-toi|souvenez-vous|(?:prends|prenez) (?:une )?note),? (?:en priv[ée]|en secret|pour moi seule?)\b', '\1']
  - ['^((?:(?:prends|prenez|ajoutez?|fais|faites) une )?note) (?:priv[ée]e|secr[èe]te|confidentielle)\b', '\1']
