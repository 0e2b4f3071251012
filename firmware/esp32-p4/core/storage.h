/* Mounts the card, and scans and erases it a little at each step. */
#ifndef LOCI_STORAGE_H
#define LOCI_STORAGE_H

#include "loci/pendant.h"
#include "pack.h"
#include "spool.h"

typedef struct {
    bool mounted, write_failed;
    unsigned failures;
    int64_t mount_at_ms, mounted_ms;
    uint32_t erased;
    uint32_t dropped_reported, unreported_in_nvs;
    int64_t store_count_at_ms;
    card card;
    spool spool;
    pack pack;
} storage;

void storage_start(pendant *p);
void storage_step(pendant *p, bool conversing);
/* Spools the frame. If that fails, counts it as dropped and returns false. */
bool storage_keep(pendant *p, const frame_stamp *stamp, const void *jpeg, size_t size);
void storage_begin_erasing(pendant *p);
/* Whether the card is usable, and no forget order is waiting to be carried out on it. */
bool storage_ready(const pendant *p);
/* The order number to report. A forget order counts only once the card has been erased. */
int64_t storage_last_order_done(const pendant *p);

#endif
