/* The card's files. After a failure of the card as a whole, every call fails until a remount. */
#ifndef LOCI_CARD_H
#define LOCI_CARD_H

#include "base.h"

#define CARD_CHUNK_BYTES (16 * 1024)

typedef struct {
    bool usable;
    uint8_t chunk[CARD_CHUNK_BYTES]; /* scratch for this file and record.c */
} card;

typedef struct {
    char text[13];
} file_name;

static inline uint32_t whole_sectors(size_t bytes) {
    return (uint32_t)((bytes + PORT_SECTOR - 1) / PORT_SECTOR * PORT_SECTOR);
}

file_name card_name(char letter, size_t number);
uint32_t card_size(card *c, const file_name *file);
/* Fails if the card is full, but leaves it usable. */
bool card_reserve(card *c, const file_name *file, uint32_t size);
/* Fails on a bad sector, but leaves the card usable. */
bool card_read(card *c, const file_name *file, uint32_t offset, void *data, size_t size);
bool card_write(card *c, const file_name *file, uint32_t offset, const void *data, size_t size);
bool card_sync(card *c, const file_name *file);
/* Writes zeros and syncs them. */
bool card_zero(card *c, const file_name *file, uint32_t offset, uint32_t size);

#endif
