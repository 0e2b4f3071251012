/* The pack of offline answers on the card: a list of phrases, and a file for each audio clip. */
#ifndef LOCI_PACK_H
#define LOCI_PACK_H

#include "pack_list.h"
#include "record.h"

#define PACK_CLIPS (2 * PACK_ANSWERS) /* room for the current pack and the one being downloaded */
#define CLIP_SAMPLES (21 * 16384)     /* a little over 20 s, in whole sectors */

typedef struct {
    record_store store;
    pack_list list;
    uint64_t generation; /* its lowest bit picks the list's file */
    digest clips[PACK_CLIPS];
    size_t wipe_at;
    char text[PACK_LIST_BYTES]; /* the text of the list being loaded or fetched */
} pack;

/* Call it after each mount. */
void pack_open(pack *p, record_store v);
/* Clears the pack from memory, and leaves the card as it is. */
void pack_close(pack *p);
/* The first clip of `list` that is not on the card, or NULL. */
const digest *pack_missing_clip(const pack *p, const pack_list *list);
/* Returns "none" unless the list and all its clips are on the card. */
const char *pack_version(const pack *p);
bool pack_add_clip(pack *p, const digest *clip, const int16_t *samples, size_t count);
/* Returns the number of samples. A damaged clip is erased, and gives 0. */
size_t pack_read_clip(pack *p, int id, int16_t samples[CLIP_SAMPLES]);
/* Atomically makes `list` the current one. It must have been parsed from the pack's `text`. */
bool pack_switch(pack *p, const pack_list *list, size_t text_size);
/* Erases one clip that is in neither the current list nor `next`. True if there was none to
 * erase. */
bool pack_prune_step(pack *p, const pack_list *next);
/* Zeroes the next of the pack's files, from `wipe_at` on. True once all are done. */
bool pack_wipe_step(pack *p);

#endif
