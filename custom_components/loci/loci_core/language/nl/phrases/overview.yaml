still_there: "Er wijst nog iets anders naar die plek."
drop_that_too: "Zal ik dat ook terugnemen?"

not_listed: "Dat zit niet meer in mijn geheugen."
not_retractable: "Ik kan alleen terugnemen wat ik heb gezien, of de laatste plek die mij is verteld."
rename_vague: "Dat is geen naam. Geef de naam zelf."
rename_label: >-
  Alles wat er zo uitziet, noem ik {subject}, dus ik kan het niet hernoemen. Leer me het voorwerp dat je
  bedoelt, onder een eigen naam.
rename_taken: "Ik ken al iets wat “{name}” heet."
rename_area: "“{name}” is een ruimte of een verdieping, dus iets waar spullen in zitten, kan niet zo heten."
rename_both_taught: >-
  Ik heb geleerd hoe een ander voorwerp met de naam “{name}” eruitziet. Kies een andere naam, of vergeet
  eerst een van de twee.
