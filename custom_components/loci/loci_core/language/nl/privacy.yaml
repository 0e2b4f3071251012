# Model-written. ../en/privacy.yaml explains each part.
private: |-
  (?:(?:in )?priv[ée](?![\w-])|in het geheim|in vertrouwen|vertrouwelijk|(?:even |dit blijft )?(?:tussen|onder) ons(?: gezegd)?|
  (?:alleen|enkel) voor (?:mij|mezelf|mijzelf)|in (?:mijn|m'n) priv[ée] ?geheugen|
  (?:dit|dat|het) (?:is|blijft|was) (?:priv[ée]|(?:een )?geheim|vertrouwelijk|een verrassing)|
  (?:houd?|maak) (?:dit|dat|het) (?:maar |even )?(?:priv[ée]|geheim|voor je(?:zelf)?|tussen ons)|
  (?:zeg|vertel) (?:het |dit |dat )?(?:niets?|niks) (?:aan|tegen) <somebody>|(?:zeg|vertel) (?:het|dit|dat) (?:aan |tegen )?niemand|
  niet (?:(?:aan|tegen) <somebody> (?:zeggen|vertellen)|(?:zeggen|vertellen) (?:aan|tegen) <somebody>|doorvertellen|verklappen)|
  (?:niemand(?: anders)? (?:mag|hoeft) (?:het|dit|dat)|<somebody> (?:mag|mogen|hoeft) (?:het|dit|dat) niet) (?:te )?weten)
somebody: '(?:iemand(?: anders)?|de (?:anderen|kinderen)|hem|haar|hen|mama|papa|oma|opa|(?:mijn|m''n|onze) \w+|(?-i:[A-Z])\w+)'
hints: |-
  \b(?:priv[ée]\w*|geheim\w*|vertrouwelijk\w*|verrassing\w*|verstop\w*|verborgen|stiekem|ss+t|
  (?:niet|niemand|niets|niks)\b.{0,24}\b(?:weten|vertellen|zeggen|verklappen))\b
hides_a_thing: '(?:houd?|maak) (?:mijn|m''n|onze|de|het) (?P<thing>[\w'' -]+?) (?:priv[ée]|geheim)'
asks_who: '(?:is (?:dat|het|dit) (?:priv[ée]|geheim|gedeeld)|wie (?:kan|mag) (?:dat|dit|het) (?:allemaal |nog meer )?(?:weten|zien|horen))'
shared: '(?:openbaar|voor (?:iedereen|het hele (?:gezin|huishouden))|iedereen mag (?:het|dit|dat) weten)'
with_a_pause: '(?:geheim|geheimpje)'
keeps_from: '(?:zeg|vertel) (?:het )?(?:niets?|niks) (?:aan|tegen) (?:(?:mijn|de) )?\w+(?: maar|,)'
in_a_space: 'priv[ée],? (?:voor|in) (?P<space>[^,]{1,40}),'
lead_in: '(?:(?:hey|hé|ok|oké|oke|oh|sorry|loci|eh|uh|alsjeblieft|en|dus|maar|even)\W+)*'
joiner: '(?:en|maar)\W+'
please: alsjeblieft
closer: '(?:\W+(?:alsjeblieft|alstublieft|bedankt|dank je|graag|hoor))?'
inner:
  - ['^((?:ik heb|we hebben)\b.*?) (?:stiekem|in het geheim) ', '\1 ']
  - ['^(noteer|onthoud?|maak een notitie)(?: even)?,? (?:priv[ée]|in het geheim|alleen voor mij)(?!\w)', '\1']
  - ['^(maak een) (?:priv[ée][ -]?|geheime )(?=notitie\b)', '\1 ']
  - ['^(?:priv[ée]-?|geheime )(?=notitie\b)', '']
