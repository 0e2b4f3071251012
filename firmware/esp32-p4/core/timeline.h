/* Works out when frames were taken. The pendant knows only its uptime. The time in a host's reply
 * "anchors" a boot: it gives the epoch time of uptime 0. */
#ifndef LOCI_TIMELINE_H
#define LOCI_TIMELINE_H

#include "base.h"

#define TIMELINE_ANCHORS 32

/* Times are epoch milliseconds, and 0 where unknown. */
typedef struct {
    uint32_t boot, boot_tag;
    uint64_t seq;
    int64_t uptime_ms, captured_ms, not_before_ms;
} frame_stamp;

typedef struct {
    int64_t captured_ms, not_before_ms, not_after_ms;
    /* The frame's time lay in the future, as the host's clock has since been put back. */
    bool clock_was_ahead;
} frame_time;

typedef struct {
    int64_t boot;
    int64_t start_ms;
    int64_t timer_ms; /* port_timer_at_start_ms() */
} boot_anchor;

typedef struct {
    struct {
        int64_t reached_ms;                    /* the latest time known to have passed */
        boot_anchor anchors[TIMELINE_ANCHORS]; /* the newest first */
    } saved;                                   /* stored in NVS byte for byte */
    uint32_t boot;
    int64_t start_ms, earliest_start_ms, store_at_ms;
} timeline;

/* `boot` is 0 if this boot's number could not be saved. Then nothing is stored. */
void timeline_start(timeline *t, uint32_t boot, bool timer_ran_on);
void timeline_step(timeline *t, int64_t now_ms);
/* The host's clock read `host_ms` at some moment between these two uptimes. */
void timeline_anchor(timeline *t, int64_t host_ms, int64_t sent_ms, int64_t received_ms);
/* Fills in the stamp's times from its uptime. */
void timeline_stamp(const timeline *t, frame_stamp *stamp);
frame_time timeline_date(const timeline *t, const frame_stamp *stamp, int64_t now_ms);

/* A number that sorts frames in the order they were taken, across boots. */
static inline uint64_t stamp_rank(const frame_stamp *stamp) {
    return (uint64_t)stamp->boot << 32 | stamp->seq;
}

#endif
