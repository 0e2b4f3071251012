# Model-written. docs/design/languages.md explains each part.
labels:
  airplane: {say: vliegtuig}
  apple: {say: appel}
  backpack: {say: rugzak, same: [rugtas]}
  banana: {say: banaan}
  baseball bat: {say: honkbalknuppel}
  baseball glove: {say: honkbalhandschoen}
  bear: {say: beer}
  bed: {say: bed}
  bench: {say: bankje}
  bicycle: {say: fiets, same: [velo], varieties: [racefiets, mountainbike, bakfiets]}
  bird: {say: vogel}
  boat: {say: boot}
  book: {say: boek, varieties: [kookboek, bibliotheekboek, leesboek, schoolboek]}
  bottle: {say: fles, varieties: [waterfles, wijnfles, drinkfles, bierfles]}
  bowl: {say: kom, varieties: [fruitschaal, slakom, beslagkom]}
  broccoli: {say: broccoli}
  bus: {say: bus}
  cake: {say: taart}
  car: {say: auto, same: [wagen]}
  carrot: {say: wortel}
  cat: {say: kat, same: [poes]}
  cell phone: {say: telefoon, same: [mobiel, mobieltje, gsm, smartphone, mobiele telefoon], varieties: [iphone, werktelefoon]}
  chair: {say: stoel, varieties: [leunstoel, bureaustoel]}
  clock: {say: klok, varieties: [wekker]}
  couch: {say: bank, same: [sofa, zetel]}
  cow: {say: koe}
  cup: {say: kopje, same: [mok, beker], varieties: [theekopje, koffiekopje, koffiemok, reisbeker]}
  dining table: {say: eettafel}
  dog: {say: hond}
  donut: {say: donut}
  elephant: {say: olifant}
  fire hydrant: {say: brandkraan}
  fork: {say: vork}
  frisbee: {say: frisbee}
  giraffe: {say: giraf}
  hair drier: {say: föhn, same: [haardroger]}
  handbag: {say: handtas, same: [sacoche]}
  horse: {say: paard}
  hot dog: {say: hotdog}
  keyboard: {say: toetsenbord, same: [klavier]}
  kite: {say: vlieger}
  knife: {say: mes, varieties: [keukenmes, broodmes]}
  laptop: {say: laptop, varieties: [macbook, chromebook, werklaptop]}
  microwave: {say: magnetron, same: [microgolf, microgolfoven]}
  motorcycle: {say: motor, same: [motorfiets]}
  mouse: {say: muis, same: [computermuis]}
  orange: {say: sinaasappel, same: [appelsien]}
  oven: {say: oven}
  parking meter: {say: parkeermeter}
  pizza: {say: pizza}
  potted plant: {say: plant, same: [kamerplant]}
  refrigerator: {say: koelkast, same: [frigo, ijskast]}
  remote: {say: afstandsbediening, same: [zapper]}
  sandwich: {say: boterham}
  scissors: {say: schaar, varieties: [keukenschaar, nagelschaar]}
  sheep: {say: schaap}
  sink: {say: gootsteen, same: [spoelbak, pompbak]}
  skateboard: {say: skateboard}
  skis: {say: "ski's"}
  snowboard: {say: snowboard}
  spoon: {say: lepel, varieties: [theelepel, pollepel]}
  sports ball: {say: bal, varieties: [voetbal, basketbal, tennisbal]}
  stop sign: {say: stopbord}
  suitcase: {say: koffer, same: [valies]}
  surfboard: {say: surfplank}
  teddy bear: {say: teddybeer, same: [knuffelbeer]}
  tennis racket: {say: tennisracket}
  tie: {say: stropdas}
  toaster: {say: broodrooster}
  toilet: {say: wc, same: [toilet]}
  toothbrush: {say: tandenborstel}
  traffic light: {say: verkeerslicht, same: [stoplicht]}
  train: {say: trein}
  truck: {say: vrachtwagen}
  tv: {say: tv, same: [televisie]}
  umbrella: {say: paraplu, same: [plu]}
  vase: {say: vaas}
  wine glass: {say: wijnglas}
  zebra: {say: zebra}
synonyms:
  - [portemonnee, portefeuille, portemonnaie]
  - [medicijnen, medicatie, medicamenten, geneesmiddelen]
  - [zaklamp, zaklantaarn, pillamp]
  - [oplader, lader]
  - [koptelefoon, hoofdtelefoon]
  - [gehoorapparaat, hoorapparaat, hoortoestel]
  - [stok, wandelstok, blindenstok, taststok, witte stok]
  - [luiers, pampers]
  - [la, lade]
  - [bureaula, bureaulade]
  - [keukenla, keukenlade]
  - [bestekla, besteklade]
  - [rommella, rommellade]
place_synonyms:
  garage: [garage]
  nightstand: [nachtkastje]
  pantry: [voorraadkast]
  workshop: [werkplaats]
  office: [kantoor]
  balcony: [balkon]
  bathroom: [badkamer]
  bedroom: [slaapkamer]
  boot: [kofferbak, achterbak]
  cellar: [kelder]
  desk drawer: [bureaula, bureaulade]
  dining room: [eetkamer]
  drawer: [la, lade, schuif]
  freezer: [vriezer, diepvries, diepvriezer]
  garden: [tuin]
  hall: [gang, hal, inkom, inkomhal]
  kitchen: [keuken]
  kitchen drawer: [keukenla, keukenlade]
  living room: [woonkamer, huiskamer, living, zitkamer]
  loft: [zolder]
  shed: [schuur, schuurtje]
  study: [werkkamer, studeerkamer]
  wardrobe: [kledingkast, kleerkast, klerenkast]
people:
  [
    persoon, mens, man, vrouw, kind, jongen, meisje, baby, mama, mam, papa, pap, moeder, vader, ouder,
    oma, opa, bomma, bompa, zoon, zoontje, dochter, dochtertje, broer, broertje, zus, zusje, kleinzoon,
    kleindochter, kleinkind, tante, oom, nonkel, neef, nicht, neefje, nichtje, zwager, schoonzus,
    schoonbroer, schoonmoeder, schoonvader, schoonzoon, schoondochter, schoonouder, partner, vriend,
    vriendin, buur, buurman, buurvrouw, buurjongen, buurmeisje, overbuurman, overbuurvrouw, collega, baas,
    familie, dokter, huisarts, verpleegkundige, verpleegster, thuiszorg, schoonmaakster, poetsvrouw,
    werkster, oppas, loodgieter, monteur, postbode, gast, bezoeker, huisgenoot, juf, meester, koning,
    koningin, minister, president,
  ]
titles: [meneer, mevrouw, tante, oom, ome, nonkel, oma, opa, buurman, buurvrouw, dokter, juf]
everyday: >-
  aansteker accu accuboormachine adapter afwasmiddel agenda airpods album aluminiumfolie armband
  autopapieren autosleutels badjas badpak bandenplakset bankkaart bankpas batterijen beitel bestek bezem
  bidon bijbel bijl bikini blik blikopener blocnote bloeddrukmeter bloem bloes boodschappentas boor
  boormachine bord borstel boter bouten breiwerk brief briefje bril brillendoos brillenkoker broek
  brood broodtrommel cadeau cadeautje cadeaupapier camera chips chocolade contract creditcard crème
  dagboek dekbed deken deodorant diploma documenten doekjes doos drone druppels ducttape dweil
  e-reader eieren elastiekjes emmer enveloppen etui fietshelm fietslampjes fietspomp fietssleutel
  fietsslot fietstas flesopener fluitje folie formulier foto fotoalbum fototoestel gaatjestang
  garantiebewijs gebit geld gereedschap gereedschapskist gehoorapparaat gieter gitaar glas gloeilampen
  gourmetstel gum gymschoenen gymspullen gymtas haarborstel hagelslag halsband hamer handdoeken
  handleiding handschoenen hangslot hark hechtpleister heggenschaar helm hemd hoed hoes hondenriem
  hondenvoer honing hoofdtelefoon hoorapparaat hoortoestel horloge huissleutels identiteitskaart
  inbussleutel inhalator inktpatronen insuline ipad jam jas jurk kaarsen kaart kaartjes kaas kabel kam
  kattenvoer kentekenbewijs kerstballen kerstboom kerstlampjes kerstspullen kerstverlichting
  kerstversiering ketting keukenrol kleding kleingeld kleren klompen kniptang knuffel koekjes koelbox
  koffie koffiefilters kompas koptelefoon krant krik kruiden kruiwagen kruk kunstgebit kurkentrekker
  kussen laarzen ladder lader lakens lampjes leesbril lego lenzen lijm liniaal lippenstift loep
  luchtbed lucifers luiers lunchbox map medicatie medicijnen meel meetlint melk mixer moersleutel
  mondkapjes munten muts naaidoos naaimachine naald nagelknipper neusspray nietmachine notitieboekje
  olie onderbroeken oogdruppels oorbellen oordopjes oortjes opener oplaadkabel oplader ov-chipkaart
  overhemd paaseitjes pak pakje pakket pan pantoffels papier papieren paracetamol parasol parfum pas
  pasje paspoort pasta pen peper pet pillen pillendoos pincet pindakaas pinpas plakband plamuurmes
  pleisters pluggen polis pomp poncho pop portefeuille portemonnee post postzegels pot potlood
  powerbank printer projector puffer punaises puntenslijper puzzel pyjama radio recept reddingsvest
  regenjas regenpak rekening rekenmachine reservesleutel riem rijbewijs rijst ring rok rollator rolmaat
  rolstoel router sandalen schaatsen scheenbeschermers scheerapparaat schep schilderij schoenen
  schoenlepel schoenpoets schooltas schop schort schrift schroeven schroevendraaier schuurmachine
  schuurpapier servetten servies shampoo shirt sieraden sjaal slaapzak slee sleutelbos sleutelhanger
  sleutels slippers sloffen slot sneakers snoep snoer snoeischaar snijplank soep sokken spade speelgoed
  speen spel spelcomputer spiegel spijkers sponsjes sportschoenen sporttas springtouw stekker
  stekkerdoos step stiften stoffer stofzuiger stofzuigerzakken stok strijkijzer strijkplank suiker
  tablet tafelkleed tandpasta tang tape tas tent testament thee theedoeken theepot thermometer
  thermosfles thermoskan tickets tijdschrift toiletpapier toilettas tomaten touw trap trapje trommel
  trouwboekje trouwring trui tuinhandschoenen tuinslang usb-stick vaatwastabletten veiligheidsbril
  verbanddoos verf verfroller vergiet vergrootglas verlengkabel verlengsnoer verrekijker vest veters
  vijl viool vitamines voer vuilniszakken waaier wandelschoenen wandelstok wanten wasknijpers wasmand
  wasmiddel waterkoker waterpas watten waxinelichtjes wc-papier weegschaal wijn winterbanden winterjas
  wol zaag zaden zakdoeken zaklamp zakmes zalf zeef zeep zekeringen zonnebrand zonnebril zout zwembril
  zwembroek zwemspullen zwemtas aardappelen uien bier cola sap water yoghurt kwast lamp nietjes
qualities: rood rode blauw groen geel zwart wit grijs bruin paars roze oranje groot klein oud nieuw goed houten leren plastic reserve
rooms: >-
  badkamer balkon berging bergruimte bijkeuken entree gang garage hal inkom kamer kantoor kelder keuken
  kruipruimte living loods oprit overloop schuur schuurtje serre terras tuin tuinhuis tuinhuisje veranda
  vliering washok wasplaats wasruimte werkplaats zolder atelier carport kamertje
spots: >-
  aanrecht auto bad bak bakje bank bed bureau bureaula commode deur diepvries doos doosje dressoir
  fauteuil grond haak haakje huis kapstok kast kastje keukenla kist kluis kluisje koelkast kofferbak la
  laatje lade mand mandje mat nachtkastje plank prikbord raam rek schaal schaaltje schap schoorsteenmantel
  schouw schuif stoel tafel tafeltje tas tasje trap vensterbank vloer vriezer wastafel zak zetel vak
  bestekla rommella meubel secretaire buffet vitrine werkbank wasmachine droger vaatwasser caravan camper
  aanhanger aanhangwagen afdak bakfiets bankje bijzettafel boekenplank boot broeikas bus dakkoffer eettafel emmer
  fonteintje gootsteen haard hok kachel kas keukenblad kledingrek kruk ladeblok luik magnetron matras nis oven
  piano poef pot radiator schutting spoelbak stelling ton tuinbank vat verwarmingsketel vitrinekast wasbak wasrek
containers: auto bak bakje box doos doosje etui kist kistje koffer koffertje krat mand mandje map tas tasje ton trommel
packs: blik blikje doosje fles flesje kilo liter pak pakje pot potje reep rol strip tube zak zakje
pack_of: met
fixtures: rek stelling stellingkast werkbank richel
parts: deur la laatje lade plank schap schuif vak zak kofferbak dashboardkastje handschoenenvak
parts_of_things: vak zak
upper_floors: boven
lower_floors: beneden

nouns:
  de: >-
    aansteker aardappel/aardappelen accu adapter afstandsbediening agenda appel armband auto baby bak bal
    banaan band bank barbecue batterij beer beitel beker bel berging beschermer bezem bidon bijbel bijl
    bikini bloem blocnote bloes boiler bon boom boon boor boormachine boot borstel bos boter/- boterham
    bout box/boxen brief/brieven bril broccoli/- broek broer/broers buis/buizen bus buur buurman/buurmannen
    camera camper caravan chocolade/- cola/- collega commode computer controller crème deken deodorant/deodorants
    deur diepvries dochter doek donut/donuts doos dop douche draad drone droger druppel dweil emmer
    envelop fiets film/films fles fluit föhn/föhns folie/- foto gang garage gieter giraf gitaar gootsteen
    grond gsm/gsm's gum haak haard hagelslag/- hal halsband hamer handdoek handleiding handschoen hanger hark
    helm hoed hoek hoes/hoezen hond honing/- hotdog/hotdogs houder inhalator insuline/- ipad/ipads jam/- jas jurk
    kaars kaart kaas/- kabel kachel kam kamer kan kant kapstok kar kast kat kelder ketel ketting keuken
    kist klem kleding/- klok klomp kluis/kluizen knijper knipper knoop knop knuffel knuppel koe/koeien koek koelkast koffer
    koffie/- koker kom kooi kop kraan krant krik kruik kruk kurk kwast la/laden laars/laarzen ladder lade/laden lader
    lamp lantaarn/lantaarns laptop/laptops lens/lenzen lepel lijm/- lijn lijst liniaal loep lucifer luier maaier
    machine magneet magnetron/magnetrons man mand map mat medicatie/- melk/- meter mixer mobiel moeder moer mok molen
    motor/motoren muis/muizen munt muts muur naald nagel olie/- olifant oma oom/ooms opa opener oplader oprit oven overloop
    paal pan pantoffel paracetamol/- paraplu parasol/parasols pas pasta/- patroon peer pen peper/- pet pil pindakaas/- pizza plaat
    plank plant pleister plug poes/poezen polis pomp poncho pop portefeuille portemonnee post/- pot powerbank/powerbanks
    printer projector puffer punaise puzzel pyjama radiator radio reep rekening riem rijst/- ring rok
    rol rollator/rollators rolmaat rolstoel router rugzak sandaal saus/sauzen schaal schaar schaats schep schoen schop schouw
    schroef/schroeven schroevendraaier schuif/schuiven schuur serre shampoo/- sigaret sjaal/sjaals ski slang slee/sleeën sleutel
    slipper slof sneaker soep/- sok spade speaker speen speld spiegel spijker spons/sponzen spray/sprays spuit
    standaard steen stekker stelling step/steps stick/sticks sticker stift stoel stoffer stofzuiger stok strip/strips
    stropdas suiker/- taart tablet tafel tandpasta/- tang tape/- tas tegel telefoon/telefoons televisie tent thee/-
    thermometer thermostaat tomaat ton trap trein trekker trommel trui/truien tube tuin tv/tv's ui/uien vaas vaatwasser vader
    vensterbank veranda verf/- verlichting/- verrekijker versiering veter vijl viool vitamine vlag vliering vlieger vloer vogel vork
    vriend vriendin vriezer vrouw wagen wand want wastafel wc/wc's weegschaal wekker wieg wijn/- wol/- worst wortel
    yoghurt/- zaag zak zaklamp zalf/- zebra zeef zeep/- zegel zekering zetel zolder zonnebrand/- zoon/zonen zus
    tiewrap/tiewraps clip/clips skate/skates cd/cd's dvd/dvd's legging/leggings
    blender fauteuil/fauteuils frisbee kruiwagen living/livings matras sofa vitrine kapsel frigo smartphone jerrycan/jerrycans
  het: >-
    aanrecht album/albums apparaat atelier/ateliers bad/baden badpak balkon/balkons bed beeld beslag bestek/- bewijs/bewijzen bier/- blad/bladen blik blok
    boek bord brood buffet bureau/bureaus cadeau/cadeaus contract dak/daken dekbed deksel diploma document doosje
    dressoir/dressoirs ei/eieren etui/etuis filter formulier fornuis/fornuizen fruit/- gaas/- garen/- gebit gehakt/- geld/- gereedschap/-
    geschenk glas/glazen goed/- gordijn hek hemd hok horloge hout/- huis/huizen ijs/- ijzer jack/jacks kantoor kastje kind/kinderen
    kleed kompas kopje koord kostuum/kostuums krat kussen laken lego/- licht lint luik masker medicijn medicament meel/- mes meubel
    middel/middelen net orgel paard pak pakket paneel papier/- parfum/parfums paspoort penseel pincet pistool plakband/- poeder/- potlood prikbord raam
    racket/rackets rapport recept rek rijbewijs/rijbewijzen sap/- schaap schap scherm schilderij schort schrift servet servies/serviezen
    shirt/shirts sieraad skateboard/skateboards slot/sloten snoep/- snoer snowboard/snowboards speelgoed/- spel statief/statieven stel stuk tapijt terras testament
    ticket/tickets tijdschrift toestel toilet touw tuig vak valies/valiezen vat/vaten verband vergiet vest vlees/- voer/- water/- werk/- wiel zaad zadel
    zand/- zeil zout/- klavier gourmetstel wachtwoord nummer abonnement dossier/dossiers vliegtuig
  pl: papieren spullen kleren chips airpods kruiden watten boodschappen pampers ouders
not_compounds: aanhanger gootsteen keukenblad ladeblok handschoen koelkast ijskast rugzak slaapzak vensterbank powerbank stekkerdoos weegschaal strijkplank snijplank surfplank waterpas kompas keukenrol
