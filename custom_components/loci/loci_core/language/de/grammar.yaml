# Model-written. docs/design/languages.md explains each part.
classes: [m, f, "n", pl]
plural_classes: {m: pl, f: pl, "n": pl}
cases: [nom, acc, dat, gen]
case_of_places: dat
cases_after_prepositions: [acc, dat]
articles:
  definite:
    nom: [der, die, das, die]
    acc: [den, die, das, die]
    dat: [dem, der, dem, den]
    gen: [des, der, des, der]
  indefinite:
    nom: [ein, eine, ein, ""]
    acc: [einen, eine, ein, ""]
    dat: [einem, einer, einem, ""]
    gen: [eines, einer, eines, ""]
  your:
    nom: [dein, deine, dein, deine]
    acc: [deinen, deine, dein, deine]
    dat: [deinem, deiner, deinem, deinen]
    gen: [deines, deiner, deines, deiner]
  my:
    nom: [mein, meine, mein, meine]
    acc: [meinen, meine, mein, meine]
    dat: [meinem, meiner, meinem, meinen]
    gen: [meines, meiner, meines, meiner]
  negative:
    nom: [kein, keine, kein, keine]
    acc: [keinen, keine, kein, keine]
    dat: [keinem, keiner, keinem, keinen]
    gen: [keines, keiner, keines, keiner]
  mass: ["", "", "", ""]
  owned: ["", "", "", ""]
# An article that is not named here takes the endings of `bare`.
adjective_endings:
  bare:
    nom: [er, e, es, e]
    acc: [en, e, es, e]
    dat: [em, er, em, en]
    gen: [en, er, en, er]
  definite:
    nom: [e, e, e, en]
    acc: [en, e, e, en]
    dat: [en, en, en, en]
    gen: [en, en, en, en]
  indefinite:
    nom: [er, e, es, e]
    acc: [en, e, es, e]
    dat: [en, en, en, en]
    gen: [en, en, en, er]
  your: &mixed
    nom: [er, e, es, en]
    acc: [en, e, es, en]
    dat: [en, en, en, en]
    gen: [en, en, en, en]
  my: *mixed
  negative: *mixed
adjectives: >-
  rot blau grün gelb schwarz weiß weiss grau braun bunt golden silbern hell dunkel/dunkl groß gross
  klein alt neu gut best lang kurz dick dünn breit schmal rund eckig hoch/hoh flach leer voll warm
  ober oberst unter unterst mittler link recht vorder hinter erst zweit dritt viert fünft sechst letzt
  ander wichtig weich hart teuer/teur schön schwer leicht durchsichtig kaputt
noun_endings:
  dat:
    pl: [["(?<=[elr])$", "n"]]
contractions: {in dem: im, in das: ins, an dem: am, von dem: vom, zu dem: zum, zu der: zur, bei dem: beim}
also_heard:
  {
    ans: an das, aufs: auf das, aufm: auf dem, unterm: unter dem, unters: unter das,
    hinterm: hinter dem, hinters: hinter das, vorm: vor dem, vors: vor das, überm: über dem,
    übers: über das,
  }
determiners:
  [unser, unsere, unseren, unserem, unserer, unsre, euer, eure, euren, eurem, eurer, ne, nen, etwas,
   ein paar, einige]
turned_round:
  {
    mein: dein, meine: deine, meinen: deinen, meinem: deinem, meiner: deiner, meines: deines,
    unser: euer, unsere: eure, unseren: euren, unserem: eurem, unserer: eurer,
  }

owners:
  - "(?P<owner>\\S+(?: \\S+)??)'?s (?P<rest>.+)"
  - "(?P<owner>\\S+(?: \\S+)??(?<=[sßxz]))'? (?P<rest>.+)"
  - "(?P<rest>.+) (?:von(?: der| dem)?|vom) (?P<owner>\\S+(?: \\S+)?)"
owners_by_capital:
  - "(?P<owner>[^\\W\\d_]{2,}[^\\W\\d_esu])s (?P<rest>[^\\W\\d_]{3}.*)"
  - "(?P<rest>.+) von (?P<owner>[^\\W\\d_]+)"
relations: Mama Papa Mami Papi Mutti Vati Oma Opa Omi Opi
says_owner:
  - ["[sßxz]$", "{owner}' {name}"]
  - ["", "{owner}s {name}"]

capital_nouns: true
no_nouns: [oben, unten, draußen, drinnen, hinten, vorne, vorn, links, rechts]
head: last
after_the_head:
  [von, vom, der, des, für, fürs, voll, voller, mit, in, im, auf, an, am, bei, beim, unter, hinter, neben, vor, über, zu,
   zum, zur, aus, links, rechts, oben, unten, hinten, vorne]
# A pack takes no "of", and is the head: "zwei Flaschen Saft".
measure_words:
  [flasche, flaschen, dose, dosen, glas, gläser, gläsern, packung, packungen, päckchen, paket, pakete,
   rolle, rollen, tafel, tafeln, tube, tuben, sack, säcke, tüte, tüten, kasten, kästen, kiste, kisten, paar,
   kilo, liter]
compound_links: [s, "n", en, e, es, er]
signs: {"&": und}
before_a_number: [nummer, nr, "#"]
stand_in: "(?!)"

# For nouns that are not listed.
singular: []
may_be_plural: "(?:e|n|er|s)$|[äöü].*el$"
plural:
  - ["e$", "en"]
  - ["(?<=ung|eit|aft|ion|tät)$", "en"]
  - ["(?<=el|er|en)$|(?<=lein)$", ""]
  - ["(?<=[aiouy])$", "s"]
  - ["$", "e"]
gender_endings:
  - ["(?:chen|lein|ment|um|zeug|ett|o)$", "n"]
  - ["(?:e|ung|heit|keit|schaft|ion|tät|ik|ur|ei|a|box)$", f]

# What is said, and the English one that is stored. The first for each is what LOCI says.
prepositions:
  {
    in: in, auf: "on", an: at, unter: under, hinter: behind, neben: next to, vor: in front of,
    über: above, zwischen: between, bei: near, oben auf: on top of, hinten in: at the back of,
    unterhalb von: below, in der nähe von: near,
  }
vague_for_rooms: [in, "on"]
nesting: " (in|auf|unter|hinter|an|neben) (?=(?:de[rmn]|die|das|(?:mein|unser)\\w*) |\\w+ \\d+\\b)| (im|ins|am|unterm|hinterm) "
whole_of: ".+? (?:von |(?=(?:vom|der|des|meine[rs]) ))"
places:
  - stored: "on"
    say: auf
    heads:
      [Tisch, Sofa, Couch, Stuhl, Sessel, Hocker, Bank, Bett, Boden, Teppich, Treppe, Balkon, Terrasse,
       Veranda, Dach, Dachboden, Estrich, Heizkörper, Heizung, Fläche, Speicher, Platte, Ablage, Brett, Sims, Tablett, Rasen, Hof, Theke, Tresen,
       Anrichte, Sideboard, Herd, Toilette, Klo]
  - {stored: at, say: an, heads: [Tür, Haken, Wand, Garderobe, Fenster, Eingang, Tor, Schlüsselbrett, Tafel, Leine, Stange, Leiste]}
  - {stored: at, say: bei, heads: [Arbeit]}
  - {stored: "", say: "", article: false, heads: [oben, unten, draußen, drinnen]}
