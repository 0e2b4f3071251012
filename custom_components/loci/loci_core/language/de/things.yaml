# Model-written. docs/design/languages.md explains each part.
labels:
  airplane: {say: Flugzeug}
  apple: {say: Apfel}
  backpack: {say: Rucksack}
  banana: {say: Banane}
  baseball bat: {say: Baseballschläger}
  baseball glove: {say: Baseballhandschuh}
  bear: {say: Bär}
  bed: {say: Bett}
  bench: {say: Sitzbank}
  bicycle: {say: Fahrrad, same: [Rad, Velo, Radl], varieties: [Mountainbike, Rennrad, E-Bike]}
  bird: {say: Vogel}
  boat: {say: Boot}
  book: {say: Buch, varieties: [Taschenbuch, Roman, Kochbuch, Schulbuch]}
  bottle: {say: Flasche, varieties: [Wasserflasche, Trinkflasche, Weinflasche, Bierflasche]}
  bowl: {say: Schüssel, same: [Schale], varieties: [Obstschale, Müslischale, Salatschüssel, Rührschüssel]}
  broccoli: {say: Brokkoli}
  bus: {say: Bus}
  cake: {say: Kuchen}
  car: {say: Auto, same: [Wagen]}
  carrot: {say: Karotte, same: [Möhre, Rüebli]}
  cat: {say: Katze, varieties: [Kater]}
  cell phone: {say: Handy, same: [Mobiltelefon, Telefon, Smartphone, Natel], varieties: [iPhone, Diensthandy]}
  chair: {say: Stuhl, varieties: [Sessel, Bürostuhl]}
  clock: {say: Wanduhr, varieties: [Wecker]}
  couch: {say: Sofa, same: [Couch]}
  cow: {say: Kuh}
  cup: {say: Tasse, same: [Becher, Kaffeetasse, Häferl], varieties: [Teetasse, Thermobecher]}
  dining table: {say: Esstisch}
  dog: {say: Hund, varieties: [Welpe]}
  donut: {say: Donut}
  elephant: {say: Elefant}
  fire hydrant: {say: Hydrant}
  fork: {say: Gabel}
  frisbee: {say: Frisbee}
  giraffe: {say: Giraffe}
  hair drier: {say: Föhn, same: [Haartrockner]}
  handbag: {say: Handtasche}
  horse: {say: Pferd}
  hot dog: {say: Hotdog}
  keyboard: {say: Tastatur}
  kite: {say: Drachen}
  knife: {say: Messer, varieties: [Küchenmesser, Brotmesser]}
  laptop: {say: Laptop, same: [Notebook], varieties: [MacBook, Arbeitslaptop]}
  microwave: {say: Mikrowelle}
  motorcycle: {say: Motorrad, same: [Töff]}
  mouse: {say: Maus, same: [Computermaus]}
  orange: {say: Orange, same: [Apfelsine]}
  oven: {say: Backofen, same: [Ofen, Backrohr]}
  parking meter: {say: Parkuhr}
  pizza: {say: Pizza}
  potted plant: {say: Pflanze, same: [Topfpflanze, Zimmerpflanze]}
  refrigerator: {say: Kühlschrank}
  remote: {say: Fernbedienung, varieties: [Fernsehfernbedienung]}
  sandwich: {say: Sandwich}
  scissors: {say: Schere, varieties: [Küchenschere, Nagelschere]}
  sheep: {say: Schaf}
  sink: {say: Waschbecken, same: [Lavabo], varieties: [Spüle]}
  skateboard: {say: Skateboard}
  skis: {say: Ski}
  snowboard: {say: Snowboard}
  spoon: {say: Löffel, varieties: [Teelöffel, Kochlöffel]}
  sports ball: {say: Ball, varieties: [Fußball, Basketball, Tennisball]}
  stop sign: {say: Stoppschild}
  suitcase: {say: Koffer}
  surfboard: {say: Surfbrett}
  teddy bear: {say: Teddy, same: [Teddybär]}
  tennis racket: {say: Tennisschläger}
  tie: {say: Krawatte, same: [Schlips]}
  toaster: {say: Toaster}
  toilet: {say: Toilette, same: [Klo]}
  toothbrush: {say: Zahnbürste}
  traffic light: {say: Ampel}
  train: {say: Zug}
  truck: {say: Lastwagen, same: [Lkw]}
  tv: {say: Fernseher, same: [Fernsehgerät]}
  umbrella: {say: Regenschirm, same: [Schirm]}
  vase: {say: Vase}
  wine glass: {say: Weinglas}
  zebra: {say: Zebra}
synonyms:
  - [Geldbeutel, Portemonnaie, Portmonee, Geldbörse, Brieftasche, Geldtasche, Börserl]
  - [Tabletten, Pillen]
  - [Medikamente, Medizin, Arznei]
  - [Pullover, Pulli]
  - [Schraubenzieher, Schraubendreher]
  - [Stock, Gehstock, Blindenstock, Langstock, Krückstock]
  - [Kugelschreiber, Kuli]
  - [Reisepass, Pass]
  - [Personalausweis, Perso]
  - [Führerschein, Führerausweis]
  - [Hausschuhe, Pantoffeln, Patschen]
  - [Turnschuhe, Sportschuhe]
  - [Zollstock, Meterstab]
  - [Streichhölzer, Zündhölzer]
  - [Gebiss, Zahnprothese]
  - [Paket, Päckchen]
place_synonyms:
  drawer: [Schublade, Lade]
  garage: [Garage]
  balcony: [Balkon]
  wardrobe: [Kleiderschrank]
  office: [Büro]
  bathroom: [Badezimmer, Bad]
  bedroom: [Schlafzimmer]
  cellar: [Keller]
  kitchen: [Küche]
  living room: [Wohnzimmer, Stube, Wohnstube]
  loft: [Dachboden, Speicher, Estrich]
  hall: [Flur, Diele, Gang, Korridor, Vorzimmer, Vorraum]
  study: [Arbeitszimmer]
  garden: [Garten]
  dining room: [Esszimmer]
  nursery: [Kinderzimmer]
  guest room: [Gästezimmer]
  shed: [Schuppen]
  workshop: [Werkstatt]
  pantry: [Speisekammer, Vorratskammer, Speis]
  storeroom: [Abstellraum, Abstellkammer]
  laundry: [Waschküche, Waschraum]
  freezer: [Gefrierschrank, Gefriertruhe, Tiefkühltruhe, Tiefkühler]
  nightstand: [Nachttisch, Nachtkästchen, Nachtkastl]
  worktop: [Arbeitsplatte, Arbeitsfläche]
  boot: [Kofferraum]
people:
  [
    Person, Mensch, Leute, Mann, Frau, Kind, Junge, Bub, Mädchen, Baby, Mama, Mami, Mutti, Papa, Papi,
    Vati, Mutter, Vater, Eltern, Oma, Omi, Opa, Opi, Großmutter, Großvater, Sohn, Tochter, Bruder,
    Schwester, Enkel, Enkelin, Enkelkind, Tante, Onkel, Neffe, Nichte, Cousin, Cousine, Schwager,
    Schwägerin, Schwiegermutter, Schwiegervater, Schwiegersohn, Schwiegertochter, Ehemann, Ehefrau,
    Partner, Partnerin, Freund, Freundin, Kumpel, Nachbar, Nachbarin, Kollege, Kollegin, Chef, Chefin,
    Pfleger, Pflegerin, Pflegedienst, Betreuer, Betreuerin, Putzfrau, Putzhilfe, Arzt, Ärztin,
    Handwerker, Hausmeister, Postbote, Gast, Besuch, Familie, Mitbewohner, Mitbewohnerin, Vermieter,
    Babysitter, Kanzler, Bundeskanzler, Präsident, Herr, Herrn,
  ]
titles: [Herr, Herrn, Frau, Tante, Onkel, Oma, Opa, Doktor]
everyday: >-
  Sattel Zaumzeug Trense Halfter Spaten Harke Hacke Pinsel Palette Nadel Stirnlampe Hobel Feile
  Adapter Akku Akkuschrauber Album Anleitung Anorak Antrag Anzug Armband Armbanduhr Aspirin Ausweis
  Autoschlüssel Axt Backform Backpapier Backpulver Badeanzug Badehose Bademantel Band Bargeld
  Batterien Beamer Beil Besen Besteck Bettwäsche Beutel Bier Bild Bleistift Block Bluse Bohnen Bohrer
  Bohrmaschine Brett Brief Briefmarken Brille Brosche Brot Brötchen Bügeleisen Bürste Butter Computer
  Controller Creme Decke Deckel Deko Dekoration Deo Dokumente Dose Draht Drucker Dübel Dünger Duschgel
  Eier Eimer Eis Ersatzschlüssel Essig Etui Fahne Farbe Feile Fernglas Feuerlöscher Feuerzeug Figur
  Filter Fisch Fleisch Flöte Folie Formular Fotos Führerschein Futter Garn Gebiss Geige Geld Geldbeutel
  Gemüse Gerät Geschenk Geschirr Gewürz Gießkanne Gitarre Glas Glühbirnen Grill Gummi Gürtel Gutschein
  Hammer Handschuhe Handtuch Harke Hausschlüssel Hausschuhe Hefe Heft Helm Hemd Hobel Holz Honig
  Hörgerät Hose Hülle Hut Ibuprofen Impfpass Inhalator Insulin iPad Isomatte Jacke Jeans Joghurt Kabel
  Kaffee Kakao Kalender Kamera Kamm Kanister Kanne Kappe Kapseln Karte Kartoffeln Käse Kekse Kerzen
  Kette Kissen Klammern Klebeband Kleber Kleid Kleidung Klopapier Knopf Kocher Kohle Kompass Konserven
  Konsole Kopfhörer Korkenzieher Kostüm Kranz Kreide Krippe Krücken Kugeln Kugelschreiber Kuscheltier
  Lack Ladegerät Ladekabel Laken Lappen Laterne Lebensmittel Lego Leim Leine Leiter Lesebrille
  Lichterkette Lineal Linsen Lippenstift Locher Lupe Mantel Mappe Marmelade Maschine Maske Maßband
  Matratze Matte Medikamente Medizin Mehl Milch Mittel Mixer Münzen Müsli Mütze Nadel Nägel Netzteil
  Notizbuch Nudeln Nüsse Obst Öffner Ohrringe Öl Ordner Paket Papier Papiere Paracetamol Parfüm Pass
  Patronen Personalausweis Pfanne Pfeffer Pfeife Pflaster Pillen Pinsel Pinzette Plane Portemonnaie
  Post Powerbank Prothese Pullover Pulver Pumpe Puppe Puzzle Quittung Radio Rahmen Ranzen Rasenmäher
  Rasierer Rechen Rechner Rechnung Reifen Reiniger Reis Reisepass Rezept Ring Rock Rollator Rolle
  Roller Rollstuhl Sachen Sack Saft Säge Salbe Salz Sandalen Schal Schaufel Schein Schlafsack Schläger
  Schlauch Schlitten Schloss Schlüssel Schlüsselbund Schmuck Schnuller Schnur Schokolade Schrauben
  Schraubenzieher Schrauber Schuhe Schürze Schwamm Seife Seil Senf Servietten Set Shampoo Sicherungen
  Sieb Socken Sonnenbrille Sonnencreme Soße Spachtel Sparbuch Spaten Spiegel Spiel Spielzeug Spray
  Spritze Stab Ständer Stativ Staubsauger Stecker Stempel Stick Stiefel Stift Stock Stoff Stöpsel
  Streichhölzer Strümpfe Suppe Süßigkeiten Tablet Tablett Tabletten Tabs Tacker Tagebuch Tasche
  Taschenlampe Taschentücher Tee Teller Tesafilm Testament Thermometer Ticket Toilettenpapier Tomaten
  Topf Tropfen Tuch Tüte Uhr Umschlag Unterlagen Urkunde Verband Verbandskasten Vertrag Vitamine Waage
  Wärmflasche Wäsche Waschmittel Wasser Wasserwaage Wein Werkzeug Weste Windeln Wolle Wurst Zahnpasta
  Zange Zeitschrift Zeitung Zelt Zettel Zeug Zeugnis Zigaretten Zollstock Zubehör Zucker Zwiebeln
  Eisen Binde Birne Bund Chip Bon Lader Pen Mäppchen Schuh Shirt Sirup Spange Teelichter Trommel
  Klamotten Bezug Schoner Halter Messgerät Kärcher Heckenschere Stirnlampe Festplatte Girlande
  Haube Fäustlinge AirPods Inliner Knete Switch Cola Schorle Sekt Blumen Erde Samen Tinte Toner Erbsen Gurken Beeren Fön
qualities: rot blau grün gelb schwarz weiß grau braun rosa lila bunt silbern golden groß klein alt neu gut
rooms: >-
  Bad Balkon Büro Carport Dachboden Diele Eingang Estrich Flur Gang Garage Garten Gartenhaus
  Gewächshaus Hof Kammer Keller Korridor Küche Laube Raum Scheune Schuppen Speicher Speis Stube
  Terrasse Treppenhaus Veranda WC Werkstatt Windfang Zimmer Geschoss Atelier
spots: >-
  Ablage Anrichte Auto Bank Bett Beutel Boden Box Brett Couch Dose Ecke Eimer Fach Fenster Garderobe
  Haken Handschuhfach Haus Herd Hocker Karton Kasten Kästchen Kastl Kiste Koffer Kofferraum Kommode
  Korb Kühlschrank Lade Mappe Nische Ordner Platte Regal Rucksack Safe Schachtel Schale Schrank
  Schränkchen Schublade Sekretär Sessel Sideboard Sims Sofa Spind Spüle Stuhl Tasche Theke Tisch
  Tiefkühler Treppe Tresen Tresor Truhe Tür Vitrine Wagen Wand Wanne Fläche Gestell Schatulle Kassette
  Kredenz Sackerl Trolley Ranzen Tüte Hülle Etui Heizkörper Heizung Buffet Schubfach Ständer Stange Leiste
  Tonne Becken Klavier Geländer Treppengeländer Kübel Fass Stiege Konsole Podest
containers: >-
  Auto Behälter Beutel Box Dose Eimer Karton Kassette Kiste Koffer Korb Mappe Ordner Rucksack Sack
  Sackerl Schachtel Schatulle Tasche Trolley Tüte Wagen
packs: Dose Flasche Glas Kilo Liter Päckchen Packung Paket Rolle Tafel Tube
pack_of: mit|voll
fixtures: Bank Brett Leiste Stange
parts: Fach Lade Schublade Tür
parts_of_things: Fach
upper_floors: oben
lower_floors: unten

nouns:
  m: >-
    Adapter Akku Anhänger Anorak/Anoraks Antrag/Anträge Anzug/Anzüge Apfel/Äpfel Apparat Arzt/Ärzte
    Aufkleber Ausweis Backofen/Backöfen Balkon Ball/Bälle Bär/Bären Baum/Bäume Beamer Becher Behälter
    Beleg Bereich Bescheid Besen Beutel Bezug/Bezüge Bikini Block/Blöcke Boden/Böden Bogen/Bögen Bohrer
    Boiler Bon/Bons Brief Brokkoli/- Bruder/Brüder Bügel Bund Bus/Busse Carport/Carports Chip/Chips
    Code/Codes Computer Container Controller Dachboden/Dachböden Deckel Donut/Donuts Drachen Draht/Drähte
    Dreher Drucker Dübel Dünger/- Eimer Eingang/Eingänge Elefant/Elefanten Enkel Essig/- Estrich
    Faden/Fäden Fernseher Film Filter Fisch Flur Föhn Freund Führerschein Gang/Gänge Garten/Gärten
    Gast/Gäste Geldbeutel Griff Grill/Grills Gurt Gürtel Gutschein Hahn/Hähne Haken Halter Hammer/Hämmer
    Handschuh Heber Hefter Helm Herd Hobel Hocker Hof/Höfe Honig/- Hörer Hotdog/Hotdogs Hund Hut/Hüte
    Hydrant/Hydranten Inhalator/Inhalatoren Joghurt/Joghurts Kaffee/- Kakao/- Kalender Kamin Kamm/Kämme
    Kanister Kärcher Karton/Kartons Käse/- Kasten/Kästen Kater Keks Keller Kessel Ketchup/- Kleber
    Knochen Knopf/Knöpfe Kocher Koffer Kofferraum/Kofferräume Kolben Kollege Kompass Kopf/Köpfe
    Korb/Körbe Körper Korridor Kram/- Kranz/Kränze Kratzer Krug/Krüge Kuchen Kühler
    Kühlschrank/Kühlschränke Kuli Lack Lader Lappen Laptop/Laptops Lautsprecher Leim/- Leuchter Liter
    Lkw/Lkws Locher Löffel Löscher Mäher Mann/Männer Mantel/Mäntel Marker Meißel Melder Mixer Monitor
    Motor/Motoren Müll/- Nachbar/Nachbarn Nagel/Nägel Napf/Näpfe Neffe Ofen/Öfen Öffner Onkel Ordner
    Pantoffel/Pantoffeln Pass/Pässe Pen/Pens Perso Pfeffer/- Pinsel Plan/Pläne Platz/Plätze Pulli
    Pullover Pyjama Rahmen Ranzen Rasen Rasierer Raum/Räume Rechen Rechner Reifen Reiniger Reis/-
    Riegel Riemen Ring Rock/Röcke Rollator/Rollatoren Roller Rollstuhl/Rollstühle Roman Router
    Rucksack/Rucksäcke Sack/Säcke Safe/Safes Saft/Säfte Salat Samen Sand/- Sattel/Sättel Satz/Sätze
    Sauger Schal/Schals Schalter Schein Schirm Schlafsack/Schlafsäcke Schläger Schlauch/Schläuche
    Schleifer Schlips Schlitten Schlüssel Schmuck/- Schneider Schnuller Schoner Schrank/Schränke Schrauber
    Schraubenschlüssel Schreiber Schuh Schuppen Schutz/- Schwamm/Schwämme Sekretär Sekt/- Senf/- Sessel
    Sims Sirup/- Sitz Ski/Skier Sohn/Söhne Spachtel Spaten Speicher Spiegel Spieler Spind Stab/Stäbe
    Ständer Stapel Stecker Stein Stempel Stern Stick/Sticks Stiefel Stift Stock/Stöcke Stoff Stöpsel
    Strahler Streifen Strumpf/Strümpfe Stuhl/Stühle Tab/Tabs Tacker Tank/Tanks Teddy Tee/- Teller
    Teppich Test/Tests Thermostat Tisch Toaster Topf/Töpfe Träger Tresen Tresor Trockner Tropfen
    Umschlag/Umschläge Vater/Väter Ventilator/Ventilatoren Verband/Verbände Vertrag/Verträge Vogel/Vögel
    Vorhang/Vorhänge Vorrat/Vorräte Wagen Wecker Wein/- Welpe Windfang Würfel Zähler Zahn/Zähne
    Zaun/Zäune Zettel Zieher Zollstock/Zollstöcke Zucker/- Zug/Züge Binder Spüler Trimmer Wischer Feger Impfpass/Impfpässe
    Trolley/Trolleys Fäustling Opa Papa Schornstein Tesafilm/- Schlüsselbund Stecken Ausdruck Kittel
  f: >-
    Ablage Akte Ampel/Ampeln Anlage Anleitung Anrichte Apfelsine Apotheke Arbeit Arznei/Arzneien
    Axt/Äxte Banane Bank/Bänke Batterie Bibel/Bibeln Binde Birne Blume Bluse Bohne Börse Box/Boxen Brille
    Brosche Bürste Butter/- CD/CDs Couch/Couches Creme/Cremes Decke Deko/- Dekoration Diele Dose Drohne
    Dusche DVD/DVDs Ecke Erbse Erde/- Fahne Farbe Feder/Federn Feile Fernbedienung Figur/Figuren Fläche
    Flasche Flöte Folie Form/Formen Frau/Frauen Freundin/Freundinnen Gabel/Gabeln Garage Garantie
    Garderobe Gardine Geige Giraffe Girlande Gitarre Gurke Hand/Hände Harke Haube Hefe/- Heizung Hose
    Hülle Hütte Jacke Jeans/Jeans Kamera Kammer/Kammern Kanne Kappe Kapsel/Kapseln Karotte Karre Karte
    Kartoffel/Kartoffeln Kasse Kassette Katze Kerze Kette Kiste Klammer/Klammern Kleidung/- Klinge
    Kohle/- Kommode Konserve Konsole Krawatte Kreide Krippe Krücke Küche Kugel/Kugeln Kuh/Kühe Lade
    Lampe Lasagne Laterne Laube Leine Leiste Leiter/Leitern Leuchte Liege Linse Liste Lupe Mappe Marke
    Marmelade/- Maschine Maske Matratze Matte Maus/Mäuse Medizin/- Mikrowelle Milch/- Möhre Mühle Münze
    Mutter/Mütter Mütze Nachbarin/Nachbarinnen Nadel/Nadeln Nische Notiz/Notizen Nudel/Nudeln
    Nummer/Nummern Nuss/Nüsse Orange Packung Pasta/- Paste Patrone Pfanne Pfeife Pflanze Pille Pinzette
    Pistole Pizza/Pizzen Plane Platte Police Post/- Powerbank/Powerbanks Presse Prothese Pumpe Puppe Quittung
    Ratsche Rechnung Reibe Rolle Säge Sahne/- Salbe Sandale Schachtel/Schachteln Schale Schatulle
    Schaufel/Schaufeln Scheibe Schere Scheune Schiene Schnur/Schnüre Schokolade/- Schraube Schublade
    Schürze Schüssel/Schüsseln Schwester/Schwestern Seife Seite Serviette Sicherung Socke Soße Spange
    Speis Spritze Spüle Stange Station Stube Suppe Süßigkeit Tablette Tafel/Tafeln Tante Tasche Tasse
    Tastatur/Tastaturen Terrasse Theke Therme Tinte Tochter/Töchter Toilette Tomate Tonne Treppe
    Trommel/Trommeln Truhe Tube Tür/Türen Tüte Uhr/Uhren Urkunde Vase Veranda/Veranden Vitrine
    Vollmacht/Vollmachten Waage Wand/Wände Wanne Wäsche/- Watte/- Werkstatt/Werkstätten Weste
    Windel/Windeln Wolle/- Wurst/Würste Zange Zeitschrift/Zeitschriften Zeitung Zigarette Zitrone
    Zwiebel/Zwiebeln Zwinge Hilfe Flex Kollegin/Kolleginnen Pflegerin/Pflegerinnen Chefin/Chefinnen
    Enkelin/Enkelinnen Schwägerin/Schwägerinnen Mitbewohnerin/Mitbewohnerinnen Nichte Cousine Kredenz/Kredenzen Oma Mama Schorle/- Knete/- Card/Cards Switch/Switches Cola/- Limo/- Ausrüstung Beleuchtung
  "n": >-
    Album/Alben Armband/Armbänder Aspirin/- Atelier/Ateliers Auto Baby Bad/Bäder Band/Bänder Becken Beet
    Beil Benzin/- Besteck/- Bett/Betten Bier/- Bike/Bikes Bild/Bilder Blatt/Blätter Blech Board/Boards
    Boot Brett/Bretter Brot Brötchen Buch/Bücher Büro Dach/Dächer Deo Dokument Ei/Eier Eis/- Eisen Essen/-
    Etikett/Etiketten Etui Fach/Fächer Fahrrad/Fahrräder Fass/Fässer Fenster Feuerzeug Fleisch/- Flugzeug
    Formular Foto Frisbee/Frisbees Futter/- Garn Gebiss Gehäuse/Gehäuse Gel/- Geld/- Gemüse/- Gepäck/-
    Gerät Geschenk Geschirr/- Geschoss Gestell Getränk Gewicht Gewürz Gitter Glas/Gläser Gummi Häferl/Häferl
    Handtuch/Handtücher Handy Haus/Häuser Heft Hemd/Hemden Holz/Hölzer Ibuprofen/- Insulin/- iPad/iPads
    iPhone/iPhones Kabel Kästchen Kastl/Kastl Kilo/Kilo Kind/Kinder Kissen Klavier Kleid/Kleider Klo Kostüm
    Kreuz Laken Lager Lego/- Licht/Lichter Lineal MacBook/MacBooks Mäppchen Medikament Mehl/- Messer
    Mikrofon Mittel Modem/Modems Motorrad/Motorräder Müsli/- Natel/Natels Netz Notebook/Notebooks Obst/-
    Öl/- Paar Päckchen Pad/Pads Paket Papier/- Paracetamol/- Parfüm/Parfüms Passwort/Passwörter Pferd
    Pflaster Portemonnaie/Portemonnaies Portmonee/Portmonees Poster Pulver/- Puzzle/Puzzles Rad/Räder
    Radio Radl/Radl Regal Rezept Rohr Rüebli/Rüebli Sackerl/Sackerl Salz/- Sandwich/Sandwiches Schaf
    Schild/Schilder Schloss/Schlösser Schränkchen Schreiben Seil Set/Sets Shampoo Shirt/Shirts
    Sideboard/Sideboards Sieb Silber/- Smartphone/Smartphones Sofa Spiel Spielzeug/- Spray Stativ Stück
    Tablet/Tablets Tablett/Tabletts Teil Telefon Testament Thermometer Ticket/Tickets Tier Töff/Töffs Tor
    Trikot/Trikots Tuch/Tücher Velo Ventil Vitamin Wasser/- WC/WCs Werkzeug Zebra Zelt Zeug/-
    Zeugnis/Zeugnisse Zimmer Zubehör/- Handschuhfach/Handschuhfächer Börserl/Börserl Raclette/Raclettes
    Aquarium/Aquarien Buffet/Buffets Gas/- WLAN/-
  pl: Papiere Unterlagen Sachen Klamotten Eltern Leute Spaghetti Shorts Patschen Lebensmittel AirPods Chips Noten
    Winterreifen Sommerreifen Inliner Kabelbinder Muttern
not_compounds: >-
  Dachboden Handschuh Kühlschrank Handtuch Rucksack Schlafsack Rollstuhl Zollstock Schraubenschlüssel
  Kofferraum Führerschein Gutschein Feuerzeug Flugzeug Werkzeug Spielzeug Schublade Schokolade Marmelade
  Geldbeutel Armband Fahrrad Motorrad Anzug Eingang Handschuhfach Impfpass Mutterpass Kompass Nachbar
