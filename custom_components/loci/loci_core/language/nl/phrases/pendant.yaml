nothing_said: "Ik heb de afgelopen minuten niets gezegd."
voice_changed:
  slower: "Ik zal langzamer praten."
  faster: "Ik zal sneller praten."
  louder: "Ik zal harder praten."
  quieter: "Ik zal zachter praten."
voice_at_limit: "Verder dan dit kan ik niet."
voice_fixed: "Ik kan mijn stem alleen op een hanger veranderen."
battery: "De batterij staat op {percent} procent."
battery_of: "De batterij van {name} staat op {percent} procent."
battery_unknown: "Ik heb van geen enkele hanger een batterijniveau gekregen."
room: "Je bent {where}."
room_unknown: "Ik weet niet welke kamer dit is."
paused: "Oké, gepauzeerd. Ik kijk nergens naar tot je hervat zegt, of twee keer op de knop drukt."
stays_paused: "Dat blijft zo tot iemand de pauze opheft."
paused_of: "Oké, {name} is gepauzeerd."
resumed: "Oké, ik kijk weer."
resumed_of: "Oké, {name} kijkt weer."
is_paused: "Ik ben gepauzeerd, dus ik kan niet kijken. Zeg eerst: hervat."
pendant_stopped: "Mijn geheugen is gesloten, dus ik kan niets opzoeken of onthouden. Vraag wie Home Assistant beheert om bij Reparaties te kijken."
no_pendant: "Ik weet niet welke hanger je bedoelt. Gebruik de pauzeschakelaar ervan in Home Assistant."
covered: "Ik zie niets. Misschien is de lens bedekt, of is het donker."
status:
  looking: ["Ik ben verbonden, en ik kijk.", "{name} is verbonden, en kijkt."]
  paused: ["Ik ben gepauzeerd, dus ik kijk niet. Zeg hervat om me weer te starten.", "{name} is gepauzeerd."]
  covered: ["Ik zie niets. Misschien is de lens bedekt, of is het donker.", "{name} is verbonden, maar ziet niets. Misschien is de lens bedekt, of is het donker."]
  no_camera: ["Ik zie niets, want mijn camera werkt niet.", "{name} is verbonden, maar de camera werkt niet."]
  no_vision: ["Ik kan nu niet zien, want de beeldherkenningsdienst antwoordt niet.", "{name} is verbonden, maar de beeldherkenningsdienst antwoordt niet."]
  no_room_sensor: ["Mijn kamersensor kan een privékamer niet uitsluiten, dus ik onthoud niets van wat ik zie. Bij Reparaties in Home Assistant staat waarom.", "{name} is verbonden, maar onthoudt niets van wat hij ziet, want de kamersensor kan een privékamer niet uitsluiten."]
  private: ["Ik ben verbonden. In deze kamer onthoud ik niets.", "{name} is verbonden, in een kamer waar hij niets onthoudt."]
  offline: ["Ik ben niet verbonden.", "{name} is niet verbonden."]
last_worn: "Hij is {when} voor het laatst gedragen."
not_worn: "Niets wijst erop dat hij is gedragen sinds ik ben opgestart."
no_pendants: "Ik ken geen hanger."
help: >-
  Ik ben LOCI. Ik onthoud waar je spullen zijn. Vraag me: waar zijn mijn sleutels? Of vertel me: mijn
  sleutels liggen in de la. Houd iets omhoog en zeg: lees dit voor, of: dit is mijn stok. Je kunt ook
  zeggen: herhaal, langzamer, harder, status of pauze.
not_understood_worn: "Dat heb ik niet begrepen. Je kunt me vragen waar iets is. Ben je in nood, zeg dan: help."
partly_understood: "Dat heb ik niet helemaal begrepen."
help_hint: "Wil je horen wat ik kan, zeg dan: wat kan ik zeggen?"
in_public: "Je bent niet thuis, en dit is misschien privé. Zal ik het hardop zeggen?"

no_medicine: "Ik weet niet of er medicijnen zijn ingenomen. Controleer de verpakking, of vraag het iemand die het kan weten."
no_medical_advice: "Ik kan je niet zeggen wat je moet innemen, of wanneer. Vraag het iemand die het kan weten."
distress: "Ik kan zelf geen hulp voor je halen."
distress_advice:
  urgent: "Bel nu het noodnummer. Lukt dat niet, roep dan iemand."
  poison: "Kan het een overdosis of een vergiftiging zijn, bel dan nu het noodnummer, ook als alles goed lijkt. Lukt dat niet, roep dan iemand."
  fire: "Is er brand, rook of gas, zorg dan dat iedereen nu naar buiten gaat, en bel buiten het noodnummer."
  self_harm: "Bel alsjeblieft nu het noodnummer of een crisislijn, of roep iemand. Je hoeft dit niet alleen te dragen."
  other: "Heb je hulp nodig, roep dan iemand, of bel het noodnummer."
call_title: "Een hulpoproep"
call_heard: "LOCI heeft een hulpoproep gehoord. LOCI kan zelf geen hulp halen, dus ga na hoe het met die persoon is."
call_through: "De oproep kwam via {name}."
suspicion: "Ik houd geen mensen in de gaten, maar ik kan je helpen zoeken."
cannot_call: "Ik kan niet bellen. Gebruik een telefoon, of vraag het iemand in de buurt."
no_obstacles: "Ik weet niet of de weg vrij is. Ik herken geen obstakels."
only_things: "Ik kan alleen spullen vinden, geen mensen of plaatsen. Vraag bijvoorbeeld: waar is mijn kopje?"
hushed: "Oké."
time_now: "Het is {clock} op {weekday} {day} {month} {year}."
