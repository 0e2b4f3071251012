/* One preallocated file of the spool: a table of heads, then the bodies in the same order. */
#ifndef LOCI_SEGMENT_H
#define LOCI_SEGMENT_H

#include "record.h"
#include "timeline.h"

#define SEGMENT_SLOTS 256
#define SEGMENT_LEAST_BYTES (16 * 1024)
#define SEGMENT_MOST_BYTES (16 * 1024 * 1024)

typedef enum { SLOT_FREE, SLOT_WAITING, SLOT_DEFERRED } slot_state;

typedef struct {
    file_name file;
    bool scanned;
    uint32_t bytes; /* 0 while there is no file */
    uint32_t count, next_slot, next_body_at;
    uint64_t first_rank;
    uint8_t slots[SEGMENT_SLOTS];
} segment;

/* Reads the table of heads. Erases the damaged ones, and returns how many there were. */
uint32_t segment_scan(segment *s, const record_store *v);
bool segment_create(segment *s, const record_store *v, uint32_t bytes);
bool segment_could_hold(uint32_t segment_bytes, size_t frame_bytes);
bool segment_has_room(const segment *s, size_t frame_bytes);
bool segment_append(segment *s, const record_store *v, const frame_stamp *stamp, const void *jpeg,
                    size_t size);
/* Even if this fails, `r` can be passed to segment_erase(). */
bool segment_read_head(const segment *s, const record_store *v, size_t slot, record *r,
                       frame_stamp *stamp);
bool segment_erase(segment *s, const record_store *v, const record *r);
bool segment_clear(segment *s, const record_store *v);

#endif
