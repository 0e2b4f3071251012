# Model-written. ../en/hearing.yaml explains each part.
thousands: '(?<=\d)\.(?=\d{3}\b)'
rewrites:
  - ["m[’'`]?n|mij'n", "mijn"]
  - ["[’']t|(?<!\\w )t(?= (?!shirt))|(?:(?<=in )|(?<=op )|(?<=is )|(?<=heb )|(?<=aan ))t(?= (?!shirt))", "het"]
  - ["[’']m|(?:(?<=heb )|(?<=ik ))(?:m|em)", "hem"]
  - ["[’']?k(?= (?:heb|ben|zoek|kan|vind|leg|zet|weet)\\b)", "ik"]
  - ["[’']?kheb", "ik heb"]
  - ["[’']?ie", "hij"]
  - ["[’']n", "een"]
  - ["z[’]?n", "z'n"]
  - ["(?:d[’']r|der)(?= (?:ligt|liggen|zit|zitten|staat|staan|is|zijn|in|op|nog|allemaal)\\b)", "er"]
  - ["(\\w+)’s", "\\1's"]
  - ["effe|efkes|eventjes|ff", "even"]
  - ["nie", "niet"]
  - ["nog altijd", "nog"]
  - ["niks", "niets"]
  - ["da[’']?s", "dat is"]
  - ["jij|gij|ge|u", "je"]
  - ["wij|^(?:mijn )?\\w+ en ik(?= (?:hebben|bewaren|leggen|zetten)\\b)", "we"]
  - ["hebde", "heb je"]
  - ["kunde", "kun je"]
  - ["weette|wete", "weet je"]
  - ["oke|okee|okay|ok", "oké"]
  - ["neen", "nee"]
  - ["ikzelf", "ik"]
  - ["één|eén|(?<=er )eentje", "1"]
  - ["^van (?:de|het|mijn|onze) ((?:\\w+ ){1,3})(heb ik|hebben we) er ((?:nog |net )?\\w+)(?= \\w*ge\\w+$)", "we hebben \\3 \\1"]
  - ["((?:doos|bak|la|lade|plank|kast|krat|vak|kamer)(?: nummer)?) een(?=$| (?:,|in|op|naar|is|staat|zit|zitten|ligt|liggen|\\w*ge\\w+)(?![^ ]))", "\\1 1"]
  - ["(?<=\\w )nr ,(?= \\d)", "nummer"]
  # "Me sleutels", and a plural "leggen" for "liggen", are common in speech.
  - ["(waar (?:is|zijn|ligt|liggen|staat|heb ik)|ik (?:zoek|ben)) me(?= (?!de |het |mijn |een )\\w)", "\\1 mijn"]
  - ["waar (?:licht|legt)(?= (?:de|het|mijn) )", "waar ligt"]
  - ["waar leggen(?= (?:de|mijn) )", "waar liggen"]
  - ["(mijn|de|die|dat|het) (?:eigen|stomme|verdomde|verdraaide|verrekte|vervloekte|rot|dekselse)", "\\1"]
  - ["in (?:vredesnaam|hemelsnaam|godsnaam)|ook al ?weer|ook weer$|eigenlijk(?! (?:in|op|de|het) \\w+$)|toevallig|trouwens|op (?:dit|het) (?:moment|ogenblik)|momenteel|in huis(?= (?:ligt|liggen|is|zijn)\\b)", ""]
  - ["al (mijn|onze|de|het)(?= \\w+ (?!uit|terug|ge\\w+$|inge))", "\\1"]
  - ["(mijn|een|het) (?:paar|setje)(?= (?:schoenen|sokken|laarzen|handschoenen|sleutels)\\b)", "\\1"]
  - ["(neer|weg|terug|op|uit|leeg|mee|kwijt|in)(?<=\\w{3}) (ge(?:legd|zet|hangen|gooid|geven|bracht|kregen|haald|maakt|nomen|raakt|leend|pakt|borgen))", "\\1\\2"]
  # A time at the start puts the verb before its subject, which would look like a question.
  - ["^((?:(?:op|sinds|afgelopen|vorige|deze|dit) )?(?:(?:eer)?gister\\w*|van(?:daag|ochtend|morgen|middag|avond|nacht)|\\w+dag(?:ochtend|middag|avond)?|week|weekend|daarnet|zojuist|zonet|(?:\\w+ ){1,3}geleden))(?= (?:heb|hebben|heeft|ligt|liggen|staat|staan|zit|zitten|hangt|hangen|is|zijn|legde|zette|bracht)\\b)", "\\1 nu"]
  # In "Tom heeft zijn jas opgehangen", the coat is Tom's.
  - ["^(?!(?:hij|zij|ze|wie|wat|waar|iemand|je|nu) )(\\w+) heeft (zijn|z'n|haar|d'r)(?= .+ (?:neer|op)?(?:ge(?:legd|zet|hangen|stopt|daan|stoken|borgen)|laten \\w+)\\b)", "ik heb \\1's"]
  # "Anna haar sleutels" is one name, so its small word is glued to the owner.
  - - >-
      (?<!\bde )(?<!\bhet )(?<!\bonze )(?<!\balle )(?<!\d )(?:(?<!mijn )|(?=man|vrouw|zoon|dochter|vader|moeder|broer|zus|vriend))(?!(?:waar\w*|wat|wie|welke|hoe\w*|er|hier|daar|dit|dat|die|deze|ze|zij|hij|we|ik|je|jullie|nu|en|of|maar|al|nog|ook|in|op|aan|bij|van|met|naar|onder|achter|naast|uit|voor|over|is|zijn|was|heb|hebben|heeft|ligt|liggen|staat|staan|zit|zitten|hangt|legt|zet|zoek|zoekt|kan|kunnen|zou|zouden|moet|moeten|wil|vergeet|wanneer|lang|niet|mijn|beide|twee|drie|vier) )([^\W\d_]+)
      (zijn|z'n|haar|d'r)(?=
      (?!(?:de|het|mijn|een|er|nu|nog|al|ook|weer|allemaal|allebei|niet|geen|in|op|aan|bij|van|naar|onder|achter\w*|naast|voor|tussen|boven\w*|beneden|buiten|binnen|thuis|uit\w*|weg\w*|kwijt\w*|zoek\w*|terug\w*|leeg|open|dicht|nergens|ergens|ver(?:dwenen|plaatst|huisd)|(?:op)?ge(?!hoorapp|bit|wicht|reedschap)\w+(?:en|d|t)|we|ze|bijna|helemaal|misschien|waarschijnlijk|en|of|dat|die)\b)[^\W\d])
    - "\\1_\\2"
  # A first word's capital does not show that it is an owner.
  - ["^([^\\W\\d_]+)_(?:zijn|z'n|haar|d'r)", "\\1's"]
  - ["(heeft|legt|zet|in|op|aan|onder|naast|achter|uit|is|ligt|liggen|staat) zijn(?= (?!(?:de|het|mijn|er|we|in|op|ge(?!hoorapp|bit)\\w+[dt])\\b)\\w)", "\\1 z'n"]
  # After "dat" the verb comes last, and nothing would part a name from its value.
  - ["^((?:de|het|mijn|onze|ons) \\S*(?:code|wachtwoord|nummer|maat|combinatie)(?: (?:van|voor) (?:(?:de|het|mijn) )?\\w+)?) (?!is |van |voor |in |op )((?:\\S+ ){1,4})is$", "\\1 is \\2"]
  # "Van" joins a name, unless it says where the thing came from.
  - ["van(?= (?:(?:de|het|mijn|onze) (?:(?!van )\\S+ ){1,2}|zolder |tafel |boven |beneden |\\w+ \\d+ )(?:naar |(?:af |weg)?(?:gehaald|gepakt|genomen)\\b))", "vanaf"]
  - ["(?<!terug )van ((?:(?:de|mijn) )?\\w+) (terug(?:gekregen|gehad)|(?:weer )?terug$)", "\\2 van \\1"]
  # "Doos 3, daar zitten de kabels in."
  - ["^(?!nee |ja |maar )(?:in |op )?((?:\\w+ ){1,3})(?:, )?daar (zit|zitten|ligt|liggen|staat|staan) (?!.*\\bniet\\b)([^,]+) (in|op|onder)$", "\\4 \\1\\2 \\3"]
  - ["^((?:\\w+ ){1,3})(?:, )?wat (zit|ligt|staat) (?:er|daar) ?(?:allemaal )?(in|op|onder)$", "wat \\2 er \\3 \\1"]
  - ["^((?:de|het|mijn|onze) (?:\\w+ ){1,3}?)(?:, )?(?:die|dat) (ligt|liggen|staat|staan|zit|zitten|hangt|hangen|heb ik|hebben we|bewaar ik|bewaren we)", "\\1\\2"]
  - ["(waar (?:heb|hebben) (?:ik|we)|^ik heb|^we hebben) geparkeerd", "\\1 de auto geparkeerd"]
  - ["(onder|boven) ?aan(?= de trap)", "bij"]
  - ["(tegen (?:de|het|mijn) \\w+) aan(?= ge\\w+$|$)", "\\1"]
  - ["^(?:oh? )?(?:, )?(?:hier|daar) (?:is|zijn) (hij|ze|het) (?:, )?(?=in |op |onder |achter )(\\w+)", "\\1 ligt \\2"]
  # Only the place that holds now is kept.
  - ["^(?!(?:nee|waar|wie|wat|als|misschien|volgens) )((?:\\w+ ){1,4}?)(?:(?:lag|lagen|stond|stonden|zat|zaten|hing|hingen|(?:is|zijn|ligt|liggen|staat|staan|zit|zitten|hangt|hangen) niet meer) (?:eerst )?(?:in|op|onder|achter|aan) (?:\\w+ ){1,3}?|(?:is|zijn) (?:verhuisd|verplaatst) )(?:, |maar |en ){0,2}(?:nu (?=\\w+ (?:hij|ze|het|die) ))?(?:(?:hij|ze|het|die|dat) )?(ligt|liggen|staat|staan|zit|zitten|hangt|hangen)(?: (?:hij|ze|het|die))?(?= (?:nu )?(?:in|op|onder|achter|aan|naast) )", "\\1\\2"]
  - ["^(?:ik heb|we hebben) ((?:\\w+ ){1,4}?)(?:verplaatst|verhuisd|verlegd|verzet|opgeruimd) (?:, |en ){0,2}(?:hij|ze|het|die|dat) (ligt|liggen|staat|staan|zit|zitten|hangt|hangen)", "\\1\\2"]
  - ["(?:(?<=ligt )|(?<=liggen )|(?<=staat )|(?<=staan )|(?<=zit )|(?<=zitten )|(?<=hangt )|(?<=hangen )|(?<=nu ))niet (?:meer )?(?:in|op|onder|aan|achter) (?:\\w+ ){1,3}(?:, )?maar(?= (?:in|op|onder|aan|achter|naast|bij) )", ""]
  - ["(?:, )?(?:in plaats van|en niet(?: meer)?|(?<=, )niet(?: meer)?) (?:in|op|onder|aan|achter)(?: \\w+){1,3}$", ""]
  - ["((?:terug)?gevonden) (?:, )?(?:hij|ze|het|die|dat) (?:lag|lagen|zat|zaten|stond|stonden|hing|hingen|was|waren) ([^,]+)$", "\\2 \\1"]
  - ["er (?:weer |net )?(uit|af)(?= ge(?:haald|pakt|nomen)$)", "er\\1"]
  # A purpose after the verb is no second place.
  - ["((?:in|op|onder|achter|naast|aan|bij|uit|naar) [^,]{1,80} (?:[a-z]{0,5}ge[a-z]{3,9}(?:d|t|en)|\\w*gezet|gedaan|verstopt|verplaatst)|uitgeleend|geleend) (?:, )?(?:voor|tot|samen met|om(?= [^,]*\\bte\\b))(?: (?!(?:niet|ik|nee|aan|in|op|deur|raam)\\b)[\\w']+){1,5}$", "\\1"]
  - ["(uit (?:de|het|mijn) \\w+) voor (?:de|het|mijn) \\w+$", "\\1"]
  - ["(gekocht|gekregen|gehaald|meegebracht) (?:, |en ){1,2}(?:die|dat|hij|ze|het) (?:ligt|liggen|staat|staan|zit|zitten|hangt|hangen)(?= (?:nu )?(?:in|op|onder|achter|naast|aan) )([^,]+)$", "\\1 en\\2 gelegd"]
  - ["^(?!(?:nee|niet|waar|wie|wat|heb je|is|heeft) )((?:\\w+ ){1,4})gevonden (?:, )?(?:lag|lagen|zat|zaten|stond|stonden|hing|hingen) ([^,]+)$", "\\1\\2 gevonden"]
  - ["(?<=\\w )(?:kun|kan) je (?:nu |voortaan )?vinden(?= (?:in|op|onder|achter|naast|aan) )", "vind je"]
  - ["waar (?:hij|het|ze|die) (?:hoort|horen)(?: ,)?(?= (?:in|op|onder|aan) )", ""]
  # A second clause that only says the same again, or gives the reason.
  - ["((?:ge|uitge)leend|lenen|meegegeven) (?:, )?(?:en |dus )?(?:hij|zij|ze|die) (?:heeft|hebben) (?:hem|het|ze|die) (?:nu|al|nu al)(?: mee)?$", "\\1"]
  # The term of a loan is not when it was made.
  - ["((?:leen|leent|lenen) [^,]{1,60}?) (?:voor )?(?:deze week|dit weekend|het weekend|deze maand|vandaag)", "\\1"]
  - ["(?<!er )(?<!daar )(?<!ook )bij(?= ge(?:legd|zet|daan|stopt|hangen|gooid) (?:in|op) )", "erbij"]
  # What has been done with "komen" is done.
  - ["^((?:\\w+ ){1,3})(?:is|zijn) ([^,]{1,60}) komen (?:lenen|(?:op)?halen)$", "\\1heeft \\2 opgehaald"]
  - ["^((?:\\w+ ){1,3})(?:kwam|kwamen) ([^,]{1,60}) lenen$", "\\1heeft \\2 geleend"]
  - ["^((?:\\w+ ){1,3})(?:(?:is|zijn)(?= [^,]* komen )|kwam|kwamen) ([^,]{1,60}?) (?:komen )?terug ?(?:brengen|geven)$", "\\1heeft \\2 teruggebracht"]
  - ["^ik sta geparkeerd", "de auto staat"]

hesitations: "e+u*h+m*|u+h+m*|u+m+|h+m+|e+m+|a+h+|(?<!\\d )m+m+|zeg maar(?= ,)"
pleasantries: |-
  (?:(?:hey|hé|hee|hoi|hallo|oké|zeg) (?:, )?)?(?:loci|loki|lokie|lotsie|jarvis|nabu|^(?:alexa|siri|google))|
  alsjeblieft|alstublieft|aub|asjeblieft|graag|dank ?je(?: ?wel)?|dank u(?: wel)?|bedankt|merci|voor (?:me|mij)(?! (?:staat|ligt|is)\b)(?<!recht voor me)(?<!er voor me)|
  (?<!nog )(?:even|eens)(?! (?:kijken|zien)\b)|(?<=, )(?:schat|lieverd)(?= ,|$)
closers: 'hoor|hè|hé|he|oké|joh|dan|nou|toch|wil je|ja(?<=, ja)|zeg|goed onthouden|(?:(?<=legd )|(?<=zet )|(?<=stopt )|(?<=daan )|(?<=hangen )|(?<=leend )|(?<=, ))(?:omdat|want)(?: (?!(?:niet|nee|in|op|waar|kwijt|denk|geloof|misschien|volgens)\b)[^ ,]+){1,8}$|(?:zodat|voor als|voor het geval|dan weet je|dat je het weet)(?: [^,]+)?'
openers: |-
  oh? ja|ja ja|oh?|ho|hm|ha|ah|ach|oei|oeps|oké|goed(?= ,)|zo(?= ,| de | ik )|nou|hey|hé|hee|hoi|hallo|goede(?:morgen|middag|navond)|sorry|zeg(?= ,| waar| weet| heb)|luister(?! (?:maar )?weer| je| niet)|
  kijk(?= ,)|dus|en|maar|allee|allez|awel|voilà|amai|verdorie|ja(?= (?:, )?(?:de|het|die|mijn|ik|waar) \w+ \w+)|ter info|voor (?:als|het geval)(?: dat)? ik het vergeet|(?:dan weet je|dat je) het(?: weet)?|voor de (?:duidelijkheid|goede orde|zekerheid)|let op|ter informatie|ik (?:wil|wou|wilde) (?:je )?(?:even )?(?:doorgeven|melden|zeggen|laten weten|vertellen) dat|(?:(?:ik )?heb (?:hem|het|ze) (?:al )?)?(?:gevonden|hebbes)(?= (?:, (?:de|het|mijn) |(?:, )?(?:hij|ze|het|die) (?:ligt|liggen|staat|staan|zit|zitten|hangt|hangen) ))|(?:laat maar(?: zitten)?|hoeft niet meer|ik weet het (?:al )?weer)(?= (?:, )?(?:ik heb|hij|ze|die) \w+ \w)|vraagje|even (?:kijken|zien)|
  (?:nee (?:, )?)?wacht(?= (?:, )?(?:maak|laat|annuleer))
restart: ["((?:mijn|de|het) \\w+) , (?:e+u*h+m*|u+h+m*) , (?=(?:mijn|de|het) \\w)", "\\1 , sorry , "]
corrections: |-
  (?:(?:nee|sorry|wacht|oh?) (?:, )?){0,3}ik bedoel(?:de)?|nee (?:, )?(?:wacht|sorry)|(?:wacht|sorry|oh?) (?:, )?nee|of (?:nee|liever|beter gezegd)|
  (?<=, )(?:nee|sorry|wacht|herstel)(?= ,| (?:mijn|de|het|in|op|onder|aan|waar)\b)|nee(?= (?:mijn|de|in de|op de|in het|op het)\b)
noise: |-
  |doei|dag|(?:voor het )?(?:kijken|luisteren)|.*\babonne\w+.*|ondertitel\w* .*|muziek|applaus|gelach|stilte|tv gelderland.*

never_by_sound: '\w{4}(?:ine|ol|pril|artan|pam|lam|ide|on|aat|fen)\b'
exact: "\\d+|\\ba{2,}\\b|(?<= )[a-z]$|\\w+'s|jes?\\b"
# Long and short vowels stay apart, as "bal" and "baal" are different things.
sounds:
  - ["sch$", "s"]
  - ["ch", "g"]
  - ["ph", "f"]
  - ["th|dt", "t"]
  - ["c(?=[eiy])", "s"]
  - ["x", "ks"]
  - ["qu", "kw"]
  - ["ck|c", "k"]
  - ["z", "s"]
  - ["v", "f"]
  - ["d$", "t"]
  - ["b$", "p"]
  - ["ij|y", "ei"]
  - ["au", "ou"]
  - ["([^aeiou])\\1+", "\\1"]
