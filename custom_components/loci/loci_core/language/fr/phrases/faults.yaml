memory_lost: "J'ai perdu une partie de ma mémoire le {date}, donc quelque chose a pu m'échapper."
disk_full: "Mon stockage est plein, donc je ne mémorise rien de nouveau."
clock_in_doubt: "Mon horloge est peut-être fausse."

failed_disk_full: "Je n'ai pas pu terminer, car mon stockage est plein. Il faut libérer de la place dans Home Assistant."
failed_damaged: "Je n'ai pas pu terminer, car ma mémoire est endommagée. Je sauve ce que je peux. Réessayez dans une minute."
failed: "Je n'ai pas pu terminer, car je n'ai pas accès à ma mémoire. Réessayez dans une minute."
