memory_lost: "Am {date} habe ich einen Teil meines Gedächtnisses verloren, deshalb fehlt vielleicht etwas."
disk_full: "Mein Speicher ist voll, deshalb merke ich mir nichts Neues."
clock_in_doubt: "Meine Uhr geht vielleicht falsch."

failed_disk_full: "Das konnte ich nicht abschließen, weil mein Speicher voll ist. Jemand muss in Home Assistant Platz schaffen."
failed_damaged: "Das konnte ich nicht abschließen, weil mein Gedächtnis beschädigt ist. Ich rette, was ich kann. Versuch es in einer Minute noch einmal."
failed: "Das konnte ich nicht abschließen, weil ich mein Gedächtnis nicht erreiche. Versuch es in einer Minute noch einmal."
