/* The queue of frames on the card that wait to be uploaded, oldest first. */
#ifndef LOCI_SPOOL_H
#define LOCI_SPOOL_H

#include "segment.h"

#define SPOOL_SEGMENTS 256

typedef struct {
    record_store store;
    uint32_t waiting; /* in the segments scanned so far */
    uint32_t dropped; /* frames lost in this boot, plus earlier losses not yet reported */
    uint32_t head;    /* the segment being filled */
    size_t scanned;   /* how many segments have been scanned, in order */
    size_t sweep_at;
    segment segments[SPOOL_SEGMENTS];
} spool;

typedef struct {
    size_t segment, slot, size;
    frame_stamp stamp;
} spool_entry;

typedef bool spool_filter(const void *context, const frame_stamp *stamp);

/* Call it after each mount. The scan runs in steps, and frames can be added before it ends. */
void spool_open(spool *s, record_store v);
void spool_scan_step(spool *s);
static inline bool spool_scanned(const spool *s) { return s->scanned == SPOOL_SEGMENTS; }

/* Durable if it returns true. A frame that cannot be kept is counted as dropped. */
bool spool_append(spool *s, const frame_stamp *stamp, const void *jpeg, size_t size);
/* Reads the oldest frame that is not deferred. If that is damaged, drops it and returns false. */
bool spool_read(spool *s, spool_entry *entry, uint8_t jpeg[PORT_JPEG_BYTES]);
void spool_free(spool *s, const spool_entry *entry);
/* spool_read() skips a deferred frame until spool_retry_deferred() is called. */
void spool_defer(spool *s, const spool_entry *entry);
void spool_retry_deferred(spool *s);
void spool_count_dropped(spool *s, uint32_t count, const char *why);
/* Erases the frames that match, a few per call, from `sweep_at` on. True once all are checked. */
bool spool_sweep_step(spool *s, spool_filter *matches, const void *context, uint32_t *erased);

#endif
