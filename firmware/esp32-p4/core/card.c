#include "card.h"

#include <stdio.h>

file_name card_name(char letter, size_t number) {
    file_name name = {{0}};
    snprintf(name.text, sizeof name.text, "%c%03u.LOC", letter, (unsigned)(number % 1000));
    return name;
}

uint32_t card_size(card *c, const file_name *file) {
    uint32_t size = 0;
    c->usable = c->usable && port_card_size(file->text, &size);
    return c->usable ? size - size % PORT_SECTOR : 0;
}

bool card_reserve(card *c, const file_name *file, uint32_t size) {
    if (card_size(c, file) >= size) return true;
    port_card_result result = c->usable ? port_card_reserve(file->text, size) : PORT_CARD_ERROR;
    c->usable = result == PORT_CARD_OK || result == PORT_CARD_FULL;
    return result == PORT_CARD_OK;
}

bool card_read(card *c, const file_name *file, uint32_t offset, void *data, size_t size) {
    if (!c->usable) return false;
    port_watchdog_feed();
    /* Try twice. If another sector can be read, only this one is bad; otherwise the card has
     * failed. */
    for (int attempt = 0; attempt < 2; attempt++) {
        if (port_card_read(file->text, offset, data, size)) return true;
        uint32_t file_size = card_size(c, file);
        uint32_t elsewhere = offset ? 0 : file_size - PORT_SECTOR;
        c->usable = file_size && port_card_read(file->text, elsewhere, data, PORT_SECTOR);
        if (!c->usable) break;
    }
    return false;
}

bool card_write(card *c, const file_name *file, uint32_t offset, const void *data, size_t size) {
    port_watchdog_feed();
    c->usable = c->usable && port_card_write(file->text, offset, data, size);
    return c->usable;
}

bool card_sync(card *c, const file_name *file) {
    c->usable = c->usable && port_card_sync(file->text);
    return c->usable;
}

bool card_zero(card *c, const file_name *file, uint32_t offset, uint32_t size) {
    memset(c->chunk, 0, sizeof c->chunk);
    for (uint32_t done = 0; done < size && c->usable; done += CARD_CHUNK_BYTES) {
        card_write(c, file, offset + done, c->chunk, min_size(size - done, CARD_CHUNK_BYTES));
    }
    return card_sync(c, file);
}
