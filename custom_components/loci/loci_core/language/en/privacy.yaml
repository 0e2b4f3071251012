# Words that say who may know the rest of a sentence. They stand at its start or end, or beside its
# verb. Each is a regular expression, matched in any case.
private: |-
  (?:privately|in private|in secret|secretly|confidentially|in confidence|off the record|
  (?:just )?between (?:us|ourselves|you and me)|(?:just|only) for me|for (?:me|my eyes) only|
  (?:in|to|for) (?:my|our) (?:own )?private (?:space|memory|notes)|
  (?:this|that|it)(?:'s| is| was| should be| has to be) (?:private|confidential|(?:a )?secret|a surprise)|
  (?:keep|make) (?:this|that|it|them|those|these)(?: one| note)? (?:private|confidential|(?:a )?secret|quiet|to yourself|between us)|
  (?:don't|do not) (?:tell|let) <somebody>(?: know)?(?: about (?:this|it))?|
  i (?:don't|do not) want <somebody> to (?:know|find out|hear)(?: (?:about )?(?:this|that|it))?|
  keep (?:this|that|it) from <somebody>|<somebody> (?:must|should|can)(?: ?not|n?'t) know|
  (?:nobody|no one)(?: else)? (?:must|should|can|is to) know|
  (?:don't|do not) share (?:this|that|it)|tell (?:nobody|no one))
somebody: '(?:(?:anyone|anybody)(?: else)?|the others|the (?:kids|children)|him|her|them|m[uo]m|dad|(?:my|our) \w+|(?-i:[A-Z])\w+)'
# Anywhere in a sentence, these leave a doubt about who should know it.
hints: |-
  \b(?:privat\w+|secret\w*|confidential\w*|surprise|hid|hidden|hiding|ss?hh+|
  (?:not|\w+n't|never) (?:to )?(?:tell|find out)|
  (?:mustn't|shouldn't|not to|(?:not|don't) want|nobody|no one)\b.{0,20}\b(?:know|find out))\b
# Whole sentences about what was said before.
hides_a_thing: '(?:keep|make) (?:my|our|the) (?P<thing>[\w'' -]+?) (?:private|confidential|(?:a )?secret)'
asks_who: '(?:(?:is|was) (?:that|it|this) (?:private|(?:a )?secret|shared)|who (?:else )?can (?:know|see|hear) (?:that|this|it))'
shared: |-
  (?:publicly|for (?:everyone|everybody|the (?:whole )?(?:household|family))|
  (?:everyone|everybody) can know(?: this| that)?)
# These need a pause after them, as "private keys" and "secret drawer" are names.
with_a_pause: '(?:private|secret|confidential)'
# "Don't tell Dad, but ...".
keeps_from: '(?:don''t|do not) tell (?:(?:my|our|the) )?\w+(?: but|,)'
# "Privately for Grandad, ...".
in_a_space: '(?:privately|in private),? (?:for|in|to) (?P<space>[^,]{1,40}),'
lead_in: '(?:(?:hey|ok|okay|oh|sorry|actually|loci|um|uh|please|and|so|but)\W+)*'
joiner: '(?:and|but)\W+'
please: please
closer: '(?:\W+(?:please|thanks|thank you))?'
# Wishes in the middle of a sentence, each with the replacement that removes it.
inner:
  - ['^((?:i|we)(?:''ve| have)?(?: just)?) (?:privately|secretly) ', '\1 ']
  - ['^((?:note|remember|(?:make|take|add) a note)(?: down)?),? (?:privately|in private|secretly)\b', '\1']
  - ['^((?:make|take|add) a) (?:private|secret|confidential) (?=note\b)', '\1 ']
  - ['^(?:private|secret|confidential) (?=note\b)', '']
