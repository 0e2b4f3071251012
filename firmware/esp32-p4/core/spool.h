/* Frames that wait on the card, oldest first. */
#ifndef LOCI_SPOOL_H
#define LOCI_SPOOL_H

#include "segment.h"

#define SPOOL_SEGMENTS 256

typedef struct {
    record_store store;
    uint32_t waiting; /* in the segments scanned so far */
    uint32_t dropped; /* since this boot, or before and never reported */
    uint32_t head;    /* the segment being filled */
    size_t scanned;   /* all before this one have been */
    size_t sweep_at;
    segment segments[SPOOL_SEGMENTS];
} spool;

typedef struct {
    size_t segment, slot, size;
    frame_stamp stamp;
} spool_entry;

typedef bool spool_filter(const void *context, const frame_stamp *stamp);

/* Call it after each mount. A large spool takes long to scan, so frames can be added meanwhile. */
void spool_open(spool *s, record_store v);
void spool_scan_step(spool *s);
static inline bool spool_scanned(const spool *s) { return s->scanned == SPOOL_SEGMENTS; }

/* Durable if it returns true. A frame that cannot be kept is counted as dropped. */
bool spool_append(spool *s, const frame_stamp *stamp, const void *jpeg, size_t size);
/* Reads the oldest frame that is not aside. If that is damaged, it drops it and fails. */
bool spool_read(spool *s, spool_entry *entry, uint8_t jpeg[PORT_JPEG_BYTES]);
void spool_free(spool *s, const spool_entry *entry);
void spool_defer(spool *s, const spool_entry *entry);
void spool_retry_deferred(spool *s);
void spool_count_dropped(spool *s, uint32_t count, const char *why);
/* Erases the frames that match, a few at each call, from `sweep_at` on. True once it is through. */
bool spool_sweep_step(spool *s, spool_filter *matches, const void *context, uint32_t *erased);

#endif
