# The words of a spreadsheet. A heading is matched in lower case, without its punctuation.
# LOCI writes its own headings in English, so a translation adds to these lists.
# They have the usual German, French, Spanish and Dutch words too, as many sheets are headed so.
columns:
  name: [name, names, item, items, item name, name of item, thing, things, thing name, object, what]
  quantity: [quantity, qty, count, amount, how many, number of items, in stock, stock, pieces, pcs]
  owner: [owner, owners, owned by, whose, belongs to]
  lent_to: [lent to, lent out to, loaned to, on loan to, borrower, borrowed by, who has it]
  note: [note, notes, description, item description, comment, comments, details, remarks,
    notiz, notizen, bemerkung, bemerkungen, anmerkung, anmerkungen, kommentar, beschreibung,
    remarque, remarques, commentaire, commentaires,
    nota, notas, comentario, comentarios, observaciones, descripción, descripcion,
    notitie, notities, opmerking, opmerkingen, omschrijving, beschrijving]
  space: [private space]
  # A "yes" says that the thing has left the house.
  gone: [gone, archived, sold, given away, disposed]
  # So does anything at all in these.
  sale: [sold to, sold date, sold time, sold price, sold on, date sold]

# Where no column above has the role, the first of these that the sheet has is taken.
# "Nombre" is a name in Spanish and a count in French, so a name is looked for first.
otherwise:
  name: [product name, product, gegenstand, gegenstände, bezeichnung, artikel, objekt, ding, sache,
    nom, objet, objets, désignation, naam, voorwerp, article, produkt, produit,
    nombre, objeto, objetos, artículo, articulo, producto, cosa,
    asset, title, contents, inhalt, contenu, contenido, inhoud, description, item description,
    beschreibung, descripción, descripcion, omschrijving, beschrijving]
  quantity: [anzahl, stückzahl, stück, stk, menge, bestand, quantité, quantite, qté, nombre,
    cantidad, unidades, aantal, stuks, hoeveelheid]
  owner: [besitzer, eigentümer, gehört, propriétaire, proprietaire, propietario, dueño, eigenaar]
  lent_to: [verliehen an, ausgeliehen an, prêté à, prete a, emprunteur, prestado a, uitgeleend aan]

# The columns of a location, from the outermost in. Those of one line keep the sheet's order.
places:
  - [building, house, property, gebäude, haus, bâtiment, maison, edificio, casa, gebouw, huis]
  - [floor, storey, etage, stockwerk, geschoss, étage, planta, piso, verdieping]
  - [room, area, zone, raum, zimmer, bereich, pièce, salle, habitación, habitacion, cuarto,
    estancia, zona, kamer, ruimte]
  - &anywhere
    [location, locations, place, where, where is it, where kept, stored in, storage location, path,
    ort, standort, lagerort, aufbewahrungsort, lagerplatz, platz, wo,
    emplacement, lieu, endroit, localisation, rangement, où,
    ubicación, ubicacion, lugar, sitio, localización, dónde, donde,
    locatie, plaats, plek, opslagplaats, waar]
  - [furniture, cupboard, cabinet, closet, wardrobe, rack, möbel, schrank, regal, meuble, armoire,
    placard, mueble, armario, estantería, meubel, kast]
  - &within [sublocation, sub location, spot]
  - [shelf, fach, étagère, etagere, estante, balda, plank, schap]
  - [drawer, schublade, tiroir, cajón, cajon, lade]
  - [container, box, bin, crate, tote, kiste, karton, behälter, boîte, boite, carton, caisse, bac,
    caja, contenedor, doos, krat, bak]
  - [bag, tasche, sac, bolsa, tas]
# A 7 under "Box" is "Box 7", but under these it stays as it is.
general_places: [*anywhere, *within]
# Left out after a place's heading, as in "Box no.".
after_a_place: [name, number, "no", nr, id, label, nummer, numéro, número, "n", nº]

"yes": ["yes", "y", "true", "1", x, "✓", "✔", gone, archived, sold]
"no": ["no", "n", "false", "0"]
# As a location, a quantity, an owner or a borrower, these are an empty cell.
nothing: ["-", "--", "–", "—", "?", n/a, "no", "false", none, nobody, no one, unknown,
  nein, non, nee, niemand]
# Beside a number, these leave it a count of the thing itself. "2 boxes" is not one.
pieces: [x, "×", pc, pcs, piece, pieces, item, items, ea, stk, stück, stuks, uds]
# A row that has one of these, and then only numbers, is left out.
totals: [total, totals, subtotal, grand total, sum,
  summe, gesamt, gesamtsumme, zwischensumme, insgesamt, somme, totaux, sous-total, total général,
  suma, totales, total general, totaal, subtotaal, eindtotaal, som]

# Before an area, these are the home itself or a floor of it. "Cabin / Kitchen" is another kitchen.
the_home: [home, house, main house, flat, apartment, inside, indoors, outside, upstairs, downstairs]
floors: [floor, storey, level]
# In an inventory these are no people: a golf club, a floor cleaner, "Mr Sheen", "Doctor Who".
also_things: [cleaner, driver, face, head, rider]
titles_of_things: [mr, mrs, ms, miss, doctor]

# In a note.
no_location: Listed in a spreadsheet, with no location
no_longer_here: Gone
how_many: Quantity
last_location: Last location
unnamed_column: Column {number}
