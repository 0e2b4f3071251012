/* Pausing and forgetting: what the pendant has been told, and must still obey after a reset. */
#ifndef LOCI_ORDERS_H
#define LOCI_ORDERS_H

#include "identity.h"
#include "loci/pendant.h"
#include "timeline.h"

#define PENDING_FORGETS 8

typedef struct {
    int64_t since_ms, until_ms;
    uint64_t before_rank; /* frames taken after the order are not its business */
} forget_range;

typedef struct {
    struct {
        int64_t done;
        int64_t done_before_erasing;
        uint32_t paused;
        uint16_t ignore_resume; /* it was by the button, and older orders may still come */
        uint16_t erasing;       /* the card may hold forgotten bytes */
        uint64_t forget_count;
        forget_range forgets[PENDING_FORGETS];
        secret_key pack_key; /* replacing it erases the pack even of a card that is out */
    } saved;
    bool unreadable; /* then anything on the card may have been forgotten */
    bool unsaved;
    int64_t store_at_ms;
} orders;

void orders_start(pendant *p);
void orders_step(pendant *p);
void orders_set_paused_by_button(pendant *p, bool paused);
/* These two take effect at once, and are stored by orders_mark_done() or orders_overwrite(). */
void orders_set_paused_by_host(pendant *p, bool paused);
void orders_add_forget(pendant *p, int64_t since_ms, int64_t until_ms, uint32_t next_seq);
void orders_mark_done(pendant *p, int64_t number);
/* Call it when the host has no more orders queued. From then on it may undo the button's pause. */
void orders_caught_up(pendant *p);
/* For a new token, whose host numbers its orders afresh. */
void orders_restart_numbers(pendant *p);
/* Stores the orders, even over a value in NVS that could not be read. */
bool orders_overwrite(pendant *p);
/* A spool_filter, with the pendant as its context. */
bool orders_forgotten(const void *context, const frame_stamp *stamp);
void orders_finish_erasing(pendant *p);

#endif
