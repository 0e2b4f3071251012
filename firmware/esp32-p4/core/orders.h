/* Orders are the host's numbered commands: pause, resume and forget. This keeps their effects in
 * NVS, so that they still hold after a reset. */
#ifndef LOCI_ORDERS_H
#define LOCI_ORDERS_H

#include "identity.h"
#include "loci/pendant.h"
#include "timeline.h"

#define PENDING_FORGETS 8

typedef struct {
    int64_t since_ms, until_ms;
    uint64_t before_rank; /* frames from this rank on were taken after the order, and are kept */
} forget_range;

typedef struct {
    struct {
        int64_t done;
        int64_t done_before_erasing;
        uint32_t paused;
        /* Set by a pause from the button, so that a resume queued earlier by the host cannot undo
         * it. */
        uint16_t ignore_resume;
        uint16_t erasing; /* the card may still hold forgotten data */
        uint64_t forget_count;
        forget_range forgets[PENDING_FORGETS];
        /* Replacing it makes the pack unreadable, even on a card that has been removed. */
        secret_key pack_key;
    } saved; /* stored in NVS byte for byte */
    /* NVS could not be read, so a forget order may be pending and the card must not be used. */
    bool unreadable;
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
/* Call it when the token changes, as the new host numbers its orders from the start. */
void orders_restart_numbers(pendant *p);
/* Stores the orders, even over a value in NVS that could not be read. */
bool orders_overwrite(pendant *p);
/* Whether a pending forget order covers the frame. A spool_filter; `context` is the pendant. */
bool orders_forgotten(const void *context, const frame_stamp *stamp);
void orders_finish_erasing(pendant *p);

#endif
