/* Brings the pack up to date, on the voice's connection while the voice has no use for it. */
#ifndef LOCI_PACK_FETCH_H
#define LOCI_PACK_FETCH_H

#include "download.h"
#include "loci/pendant.h"
#include "pack.h"

typedef struct {
    digest offered;
    digest clip; /* being fetched; "" for the list */
    download download;
    unsigned failures;
    int64_t try_at_ms;
    size_t text_size, count;
    pack_list next; /* empty until the list has come */
    int16_t samples[CLIP_SAMPLES];
} pack_fetch;

void pack_fetch_step(pendant *p, bool conversing);
void pack_fetch_offer(pendant *p, const digest *version);
/* Drops all that it holds of the old pack. */
void pack_fetch_forget(pendant *p);

#endif
