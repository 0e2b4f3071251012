/* Downloads a new pack over the voice connection, while no conversation needs it. */
#ifndef LOCI_PACK_FETCH_H
#define LOCI_PACK_FETCH_H

#include "download.h"
#include "loci/pendant.h"
#include "pack.h"

typedef struct {
    digest offered;
    digest clip; /* the clip being fetched, or "" while the list is */
    download download;
    unsigned failures;
    int64_t try_at_ms;
    size_t text_size, count;
    pack_list next; /* empty until the list has come */
    int16_t samples[CLIP_SAMPLES];
} pack_fetch;

void pack_fetch_step(pendant *p, bool conversing);
void pack_fetch_offer(pendant *p, const digest *version);
/* Aborts the download, and wipes what it has received from memory. */
void pack_fetch_forget(pendant *p);

#endif
