# The words of a spreadsheet. A heading is matched in lower case, without its punctuation.
# LOCI writes its own headings in English, so a translation adds to these lists.
columns:
  name: [name, names, item, items, item name, name of item, thing, things, thing name, object, what]
  quantity: [quantity, qty, count, amount, how many, number of items, in stock, stock, pieces, pcs]
  owner: [owner, owners, owned by, whose, belongs to]
  lent_to: [lent to, lent out to, loaned to, on loan to, borrower, borrowed by, who has it]
  note: [note, notes, description, item description, comment, comments, details, remarks]
  space: [private space]
  # A "yes" says that the thing has left the house.
  gone: [gone, archived, sold, given away, disposed]
  # So does anything at all in these.
  sale: [sold to, sold date, sold time, sold price, sold on, date sold]

# The name, where no column above is. The first that the sheet has is taken.
name_otherwise: [product name, product, article, asset, title, contents, description, item description]

# The columns of a location, from the outermost in. Those of one line keep the sheet's order.
places:
  - [building, house, property]
  - [floor, storey]
  - [room, area, zone]
  - &anywhere
    [location, locations, place, where, where is it, where kept, stored in, storage location, path]
  - [furniture, cupboard, cabinet, closet, wardrobe, rack]
  - &within [sublocation, sub location, spot]
  - [shelf]
  - [drawer]
  - [container, box, bin, crate, tote]
  - [bag]
# A 7 under "Box" is "Box 7", but under these it stays as it is.
general_places: [*anywhere, *within]
# Left out after a place's heading, as in "Box no.".
after_a_place: [name, number, "no", nr, id, label]

"yes": ["yes", "y", "true", "1", x, "✓", "✔", gone, archived, sold]
"no": ["no", "n", "false", "0"]
# As a location, a quantity, an owner or a borrower, these are an empty cell.
nothing: ["-", "--", "–", "—", "?", n/a, "no", "false", none, nobody, no one, unknown]
# Beside a number, these leave it a count of the thing itself. "2 boxes" is not one.
pieces: [x, "×", pc, pcs, piece, pieces, item, items, ea]
# A row that has one of these, and then only numbers, is left out.
totals: [total, totals, subtotal, grand total, sum]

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
