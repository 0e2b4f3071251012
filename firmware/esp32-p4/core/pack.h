/* The pack on the card: a list, and a file for each clip. */
#ifndef LOCI_PACK_H
#define LOCI_PACK_H

#include "pack_list.h"
#include "record.h"

#define PACK_CLIPS (2 * PACK_ANSWERS) /* the next pack arrives while this one still answers */
#define CLIP_SAMPLES (21 * 16384)     /* a little over 20 s, in whole sectors */

typedef struct {
    record_store store;
    pack_list list;
    uint64_t generation; /* its lowest bit picks the list's file */
    digest clips[PACK_CLIPS];
    size_t wipe_at;
    char text[PACK_LIST_BYTES]; /* of a list being loaded or fetched */
} pack;

/* Call it after each mount. */
void pack_open(pack *p, record_store v);
/* Empties it in memory only. */
void pack_close(pack *p);
/* The first clip of `list` that is not on the card, or NULL. */
const digest *pack_missing_clip(const pack *p, const pack_list *list);
/* "none" unless the list and all its clips are there. */
const char *pack_version(const pack *p);
bool pack_add_clip(pack *p, const digest *clip, const int16_t *samples, size_t count);
/* Returns how many samples. A damaged clip gives none, and is missing from then on. */
size_t pack_read_clip(pack *p, int id, int16_t samples[CLIP_SAMPLES]);
/* Makes `list`, which was parsed from `text`, the pack's own in one step. */
bool pack_switch(pack *p, const pack_list *list, size_t text_size);
/* Erases one clip that neither the pack nor `next` names. True if none was left. */
bool pack_prune_step(pack *p, const pack_list *next);
/* Zeroes one of the pack's files, from `wipe_at` on. True once it is through. */
bool pack_wipe_step(pack *p);

#endif
