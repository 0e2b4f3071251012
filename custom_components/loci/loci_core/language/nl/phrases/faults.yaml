memory_lost: "Op {date} ben ik een deel van mijn geheugen kwijtgeraakt, dus ik kan iets hebben gemist."
disk_full: "Mijn opslag is vol, dus ik onthoud niets nieuws."
clock_in_doubt: "Mijn klok loopt misschien verkeerd."

failed_disk_full: "Dat kon ik niet afmaken, want mijn opslag is vol. Iemand moet ruimte vrijmaken in Home Assistant."
failed_damaged: "Dat kon ik niet afmaken, want mijn geheugen is beschadigd. Ik red wat ik kan. Probeer het over een minuut opnieuw."
failed: "Dat kon ik niet afmaken, want ik kan niet bij mijn geheugen. Probeer het over een minuut opnieuw."
