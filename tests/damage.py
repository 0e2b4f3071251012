"""Ways in which a failing disk spoils a store's file."""

import sqlite3
from contextlib import closing


def leaves_of(path, name):
    """The offsets of a table's or an index's leaf pages, in order, and the size of a page."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as sql:
        [(root,)] = sql.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,))
        [(size,)] = sql.execute("PRAGMA page_size")
    data = path.read_bytes()

    def number(start, length):
        return int.from_bytes(data[start : start + length])

    def leaves(page):
        start = (page - 1) * size
        if data[start] not in (2, 5):
            return [start]
        cells = (number(start + 12 + 2 * index, 2) for index in range(number(start + 3, 2)))
        children = [*(number(start + cell, 4) for cell in cells), number(start + 8, 4)]
        return [leaf for child in children for leaf in leaves(child)]

    return leaves(root), size


def spoil_page(path, name):
    """Overwrite the middle page of a table or an index."""
    leaves, size = leaves_of(path, name)
    with path.open("r+b") as file:
        file.seek(leaves[len(leaves) // 2])
        file.write(b"\xa5" * size)


def spoil_all(path):
    path.write_bytes(b"junk" * 2000)
