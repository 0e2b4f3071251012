# Model-written. en/privacy.yaml explains each key.
private: |-
  (?:en privado|de (?:forma|manera) privada|privadamente|en secreto|confidencialmente|en confianza|
  (?:que quede |esto queda |aqu[ií] )?entre (?:nosotr[oa]s|t[uú] y yo|vos y yo)|s[oó]lo para m[ií]|para m[ií] sol[oa]|
  en mi (?:espacio|memoria) privad[oa]|en mis notas privadas|
  (?:esto |eso )?(?:es|era|tiene que ser|debe ser) (?:algo )?(?:privado|confidencial|(?:un )?secreto|(?:una )?sorpresa)|
  (?:gu[aá]rd[ae]l[oa]|mant[eé]nl[oa]|d[eé]jal[oa]|hazl[oa]|ponl[oa]|(?:guarda|mant[eé]n|haz) (?:esto|eso))(?: en| como)? (?:privad[oa]|secreto)|
  no (?:se lo |le |les )?(?:digas?|cuentes?)(?: nada| esto)? a <somebody>|no (?:se )?lo (?:digas|cuentes|compartas)|
  (?:no quiero )?que (?:no (?:lo sepan?|se enteren?) <somebody>|<somebody> (?:no )?(?:lo sepan?|se enteren?))|
  no quiero que (?:lo sepan?|se enteren?) <somebody>|<somebody> (?:no )?(?:debe|puede) (?:saberlo|enterarse))
somebody: '(?:nadie(?: m[aá]s)?|l[oa]s (?:dem[aá]s|niñ[oa]s|chicos)|mam[aá]|pap[aá]|mis? \w+|(?-i:[A-ZÁÉÍÓÚ])\w+)'
hints: |-
  \b(?:privad\w+|secret[oa]s?|confidencial\w*|sorpresa|escond\w+|ch?s+t|shh+|
  no (?:\w+ ){0,2}(?:digas?|cuentes?)|(?:no|nadie)\b.{0,25}\b(?:sepan?|saberlo|enteren?|enterarse))\b
hides_a_thing: '(?:mant[eé]n|guarda|haz|pon) (?:mis?|el|la|los|las) (?P<thing>[\w -]+?) (?:en |como )?(?:privad[oa]s?|secreto)'
asks_who: '(?:(?:eso|esto) es (?:privado|secreto)(?=\?)|es (?:eso|esto) (?:privado|secreto)|(?<=¿)(?:eso |esto )?es privado|qui[eé]n (?:m[aá]s )?(?:puede (?:saberlo|verlo|saber eso)|lo (?:sabe|puede saber)))'
shared: |-
  (?:en p[uú]blico|para tod[oa]s|para toda la (?:familia|casa)|todos (?:pueden saberlo|lo pueden saber))
with_a_pause: '(?:privado|secreto|confidencial)'
keeps_from: 'no (?:se lo|le) (?:digas|cuentes) a (?:mi |la |el )?\w+(?: pero|,)'
in_a_space: 'en privado,? para (?P<space>[^,]{1,40}),'
lead_in: '(?:(?:oye|ok|vale|bueno|ah|perd[oó]n|loci|eh|por favor|y|pero)\W+)*'
joiner: '(?:y|pero)\W+'
please: por favor
closer: '(?:\W+(?:por favor|gracias))?'
inner:
  - ['^((?:anot|apunt|recuerd|guard)[aáe]|toma nota),? (?:en privado|en secreto|s[oó]lo para m[ií])\b', '\1']
  - ['^((?:he|hemos) \w+|\w+[éí]|puse) (?:en privado|en secreto) ', '\1 ']
  - ['^((?:(?:haz|toma|crea|añade|guarda) una )?nota) (?:privada|secreta|confidencial)\b', '\1']
