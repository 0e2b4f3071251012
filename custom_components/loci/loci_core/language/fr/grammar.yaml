# Model-written. docs/design/languages.md explains each part.
classes: [m, f, mpl, fpl]
plural_classes: {m: mpl, f: fpl}
articles:
  definite: &definite [le, la, les, les]
  indefinite: [un, une, des, des]
  your: [votre, votre, vos, vos]
  my: [mon, ma, mes, mes]
  negative: [de, de, de, de]
  mass: [du, de la, des, des]
  owned: *definite
numbered_article: definite
# Before a vowel or a silent h.
before:
  - - "^(?!hach|haie|hall|hamster|hand|hauss|hockey|hoodie|hot|houx|huche|hamac|hangar|haricot|harnais|harpe|haut|hibou|homard|hotte|housse|hublot|huit|onze)[aàâeéèêiîoôuœh]"
    - {le: "l'", la: "l'", de: "d'", du: "de l'", ma: mon}
contractions: {à le: au, à les: aux, de le: du, de les: des, de des: de, de du: de, de de la: de, "de de l'": de}
determiners: [notre, nos, ton, ta, tes, ce, cet, cette, ces, quelques]
turned_round: {mon: votre, ma: votre, mes: vos, notre: votre, nos: vos}

owners:
  - "(?P<rest>.+) (?:de |d' ?|à )(?P<owner>\\S+(?: \\S+)?)"
owners_by_capital:
  - "(?P<rest>.+) (?:de |d' ?)(?P<owner>[^\\W\\d_]+)"
relations: maman papa mamie mamy papi papy mémé pépé tata tatie tonton grand-maman grand-papa
says_owner:
  - ["^[aàâeéèêiîoôuh]", "{name} d'{owner}"]
  - ["", "{name} de {owner}"]

head: first
# Those that may stand before the head.
adjectives: >-
  petit petite petits petites grand grande grands grandes gros grosse grosses vieux vieil vieille
  vieilles nouveau nouvel nouvelle nouveaux nouvelles beau bel belle beaux belles bon bonne bons bonnes
  joli jolie jolis jolies ancien ancienne anciens anciennes autre autres premier première deuxième
  second seconde troisième quatrième cinquième dernier dernière derniers dernières premiers premières mini
after_the_head: [de, "d'", du, des, à, au, aux, en, pour, avec, sans, dans, sur, sous, derrière, devant, près]
signs: {"&": et}
before_a_number: [numero, "no", "n°", "#"]
stand_in: "^(?:celui|celle|ceux|celles)\\b"

# For nouns that are not listed.
singular:
  - ["(?<=eau|.eu|.ou)x$", ""]
  - ["(?<=\\w\\w)aux$", "al"]
  - ["(?<=\\w\\w[^s])s$", ""]
plural:
  - ["(?<=[sxz])$", ""]
  - ["(?<=au|eu)$", "x"]
  - ["al$", "aux"]
  - ["$", "s"]
gender_endings:
  - ["(?:age|ège|isme|phone|mètre|scope|cle|ble|aire)$|-", m]
  - ["(?:e|ion|té|son)$", f]

# What is said, and the English one that is stored. The first for each is what LOCI says.
prepositions:
  {
    dans: in, sur: "on", à: at, sous: under, derrière: behind, devant: in front of,
    à côté de: next to, près de: near, au-dessus de: above, au dessus de: above, entre: between,
    en dessous de: below, au-dessous de: below, au fond de: at the back of, à l'intérieur de: inside,
    en haut de: on top of, contre: against, à l' intérieur de: inside, en-dessous de: below,
    au dessous de: below, dessous: under, par-dessus: "on", au bord de: "on", au milieu de: in,
    au pied de: near, au bout de: near, auprès de: near, proche de: near, en face de: in front of,
    à gauche de: next to, à droite de: next to, le long de: against, en arrière de: behind,
    en avant de: in front of, en bas de: in,
  }
vague: [at]
nesting: " (dans|sur|sous|derrière) (?=(?:le|la|les|mon|ma|mes|notre|nos) |l')| (au) (?=grenier|garage|salon|sous-sol|bureau|cellier)| (à) (?=la cave|l'étage)"
whole_of: ".+? (?:de (?=(?:la|mon|ma|notre) |l')|(?=du ))"
places:
  - stored: "on"
    say: sur
    heads:
      [table, étagère, canapé, chaise, fauteuil, banc, lit, tapis, sol, balcon, terrasse, palier, toit,
       comptoir, plan, rebord, établi, plateau, pelouse, sofa, divan, tabouret, guéridon, console,
       tableau, calorifère, tablette, cheminée, mezzanine, radiateur, piano, perron, galerie, patio]
  - {stored: in, say: à, heads: [grenier, cave, sous-sol, étage, rez-de-chaussée, maison, niveau]}
  - {stored: at, say: à, heads: [porte, crochet, mur, portemanteau, porte-manteau, patère, clou, travail, école]}
  - {stored: "", say: "", article: false, heads: [en haut, en bas, dehors, par terre]}
