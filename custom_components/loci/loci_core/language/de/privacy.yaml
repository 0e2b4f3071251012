# Model-written. en/privacy.yaml explains each part.
private: |-
  (?:(?:ganz |streng )?(?:vertraulich|privat|im vertrauen|insgeheim|unter uns(?: gesagt)?)|nur f(?:ü|ue?)r mich|
  (?:in|f(?:ü|ue?)r) meine[mn] privaten speicher|
  (?:das|es|dies) (?:ist|war|bleibt|soll) (?:bitte |aber )?(?:privat|vertraulich|geheim|unter uns|ein geheimnis|eine (?:ü|ue)berraschung)(?: bleiben| sein)?|
  (?:halte?|mache?|speichere?|behandle) (?:das|es|dies|die notiz) (?:bitte )?(?:privat|vertraulich|geheim)|
  behalte? (?:das|es) (?:bitte )?f(?:ü|ue?)r dich|
  (?:sage?|verrate?|erz(?:ä|ae)hle?)(?:'?s)? (?:das |es )?(?:bitte |aber )?(?:niemande[mn]|keinem|<somebody> (?:bitte )?nichts?)(?: (?:etwas |was )?davon)?|
  (?:nicht|niemandem|keinem) (?:weitersagen|verraten|sagen)|
  (?:das |davon )?(?:darf|soll|dürfen|sollen) (?:niemand|keiner|<somebody> nichts?)(?: sonst)? (?:wissen|erfahren)|
  (?:niemand|keiner|<somebody>) (?:darf|soll) (?:das |es |davon )?(?:nichts? )(?:davon )?(?:wissen|erfahren)|
  (?:niemand|keiner) (?:darf|soll) (?:das|es) (?:wissen|erfahren))
somebody: '(?:(?:den|die) (?:anderen|kindern?)|ihm|ihr|ihnen|mama|papa|(?:mein|unser)\w* \w+|(?-i:[A-ZÄÖÜ])\w+)'
hints: |-
  \b(?:privat\w*|geheim\w*|heimlich|vertraulich\w*|(?:ü|ue)berraschung|versteck\w*|pss*t|verrat\w*|weitersagen|
  (?:nichts?|niemand\w*|keine[rm])\b.{0,20}\b(?:wissen|erfahren|sagen))\b
hides_a_thing: '(?:halte?|mache?) (?:bitte )?(?:mein\w*|unser\w*|den|die|das) (?P<thing>[\w'' -]+?) (?:privat|vertraulich|geheim)'
asks_who: '(?:(?:ist|war|bleibt) (?:das|es) (?:jetzt )?(?:privat|geheim|vertraulich)|wer (?:kann|darf) (?:das|es) (?:alles |sonst |noch )*(?:wissen|sehen|hören|erfahren))'
shared: |-
  (?:öffentlich|f(?:ü|ue?)r (?:alle|den (?:ganzen )?haushalt|die (?:ganze )?familie)|das (?:dürfen|können) alle wissen)
with_a_pause: '(?:geheim|geheimnis|pss*t)'
keeps_from: '(?:sage?|verrate?) (?:es |das )?(?:(?:mein\w+|de[mnr]) )?\w+ nichts?(?: davon)?(?:,? aber|,)'
in_a_space: '(?:vertraulich|privat),? f(?:ü|ue?)r (?P<space>[^,:]{1,40})[,:]'
lead_in: '(?:(?:hey|ok|okay|ach|oh|loci|ähm?|bitte|und|also|aber|übrigens)\W+)*'
joiner: '(?:und|aber)\W+'
please: bitte
closer: '(?:\W+(?:bitte|danke))?'
inner:
  - ['^((?:ich|wir) (?:habe?|haben) (?:[^,]{1,60} )?)(?:heimlich|insgeheim) ', '\1']
  - ['^((?:notiere?|merke?|speichere?|schreibe?)(?: dir)?(?: das)?(?: bitte)?),? (?:ganz )?(?:privat|vertraulich|geheim|heimlich|nur für mich)\b', '\1']
  - ['^((?:mache?|erstelle?|schreibe?)(?: mir)? eine) (?:private|geheime|vertrauliche) (?=notiz\b)', '\1 ']
  - ['^(?:private|geheime|vertrauliche) (?=notiz\b)', '']
