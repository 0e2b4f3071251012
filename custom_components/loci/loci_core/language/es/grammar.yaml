# Model-written. docs/design/languages.md explains each part.
classes: [m, f, mpl, fpl]
plural_classes: {m: mpl, f: fpl}
articles:
  definite: &definite [el, la, los, las]
  indefinite: [un, una, unos, unas]
  your: [tu, tu, tus, tus]
  my: [mi, mi, mis, mis]
  negative: ["", "", "", ""]
  mass: ["", "", "", ""]
  owned: *definite
numbered_article: definite
# Before a stressed "a".
before:
  - ["^(?:agua|hacha|arma|arpa|aula|ala|asa|arca|área|águila|acta|ancla|haba)\\b", {la: el, una: un}]
contractions: {a el: al, de el: del}
determiners: [nuestro, nuestra, nuestros, nuestras, este, esta, estos, estas, ese, esa, esos, esas, algunos, algunas]
turned_round: {mi: tu, mis: tus, nuestro: tu, nuestra: tu, nuestros: tus, nuestras: tus}

owners:
  - "(?P<rest>.+) de (?P<owner>\\S+(?: \\S+)?)"
owners_by_capital:
  - "(?P<rest>.+) de (?P<owner>[^\\W\\d_]+)"
relations: mamá papá mami papi
says_owner:
  - ["", "{name} de {owner}"]

head: first
# Those that may stand before the head.
adjectives: >-
  gran pequeño pequeña viejo vieja viejos viejas nuevo nueva nuevos nuevas buen buena otro otra otros
  otras primer primera segundo segunda tercer tercera cuarta último última ultimo ultima
after_the_head: [de, del, a, al, en, para, con, sin, sobre, bajo, debajo, detrás, encima, junto]
signs: {"&": "y"}
before_a_number: [numero, número, "no", num, "#"]
stand_in: "^(?:el|la|los|las)(?= de )"

# For nouns that are not listed.
singular:
  - ["(?<=\\w\\w[aoáéó])s$", ""]
  - ["(?<=\\w[aeiou])ces$", "z"]
  - ["(?<=\\w\\w)ones$", "ón"]
  - ["(?<=\\w[^aeiouáéíóú][^aeiouáéíóú]e)s$|(?<=[tvuchmb]e)s$", ""]
may_be_plural: "s$"
plural:
  - ["(?<=[aeiouáéó])$", "s"]
  - ["z$", "ces"]
  - ["ón$", "ones"]
  - ["ín$", "ines"]
  - ["án$", "anes"]
  - ["én$", "enes"]
  - ["(?<=[aeiou]s)$", ""]
  - ["(?<=[lnrdjys])$", "es"]
  - ["$", "s"]
gender_endings:
  - ["(?:ema|grama)$", m]
  - ["(?:a|ción|sión|dad|tad|tud|umbre)$", f]

# What is said, and the English one that is stored. The first for each is what LOCI says.
prepositions:
  {
    en: in, sobre: "on", encima de: on top of, debajo de: under, bajo: under, detrás de: behind,
    delante de: in front of, al lado de: next to, junto a: by, pegado a: at, cerca de: near, entre: between,
    dentro de: inside, al fondo de: at the back of, por encima de: above, a: in, tras: behind,
    enfrente de: in front of, frente a: in front of, fuera de: outside,
  }
vague: [in]
nesting: " (en|dentro de|debajo de|detrás de|encima de|sobre) (?=(?:el|la|los|las|mi|mis|nuestr[oa]) )| (dentro del|debajo del|detrás del|encima del) "
whole_of: ".+? (?:de (?=(?:la|mi|nuestr[oa]) )|(?=del ))"
places:
  - stored: "on"
    say: en
    heads:
      [mesa, mesita, mesilla, escritorio, estante, estantería, balda, repisa, encimera, sofá, silla,
       sillón, banco, cama, suelo, alfombra, escalera, balcón, terraza, pared, gancho, perchero,
       mesada, piso, buró, velador, mostrador, tocador, butaca, colgador]
  - {stored: at, say: en, heads: [puerta, trabajo, colegio]}
  - {stored: at, say: en, article: false, heads: [casa]}
  - {stored: "", say: "", article: false, heads: [arriba, abajo, fuera, afuera]}
