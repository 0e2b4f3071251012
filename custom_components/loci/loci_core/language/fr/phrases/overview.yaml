still_there: "Autre chose indique encore cet endroit."
drop_that_too: "Dois-je l'annuler aussi ?"

not_listed: "Ce n'est plus dans ma mémoire."
not_retractable: "Je ne peux annuler que ce que j'ai vu, ou le dernier endroit qu'on m'a indiqué."
rename_vague: "Cela ne désigne rien. Donnez le nom lui-même."
rename_label: >-
  J'appelle {subject} tout ce qui y ressemble, donc je ne peux pas changer ce nom. Apprenez-moi
  l'objet dont vous parlez, sous un nom à lui.
rename_taken: "Je connais déjà quelque chose qui s'appelle « {name} »."
rename_area: "« {name} » est une pièce ou un étage, donc un contenant ne peut pas porter ce nom."
rename_both_taught: >-
  J'ai appris l'aspect d'un autre objet appelé « {name} ». Choisissez un autre nom, ou faites-moi
  d'abord oublier l'un des deux.
