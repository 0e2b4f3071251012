/* Starts the uploads on the frames connection: live frames first, then status, then the backlog. */
#ifndef LOCI_SENDER_H
#define LOCI_SENDER_H

#include "loci/pendant.h"
#include "reply.h"
#include "uplink.h"

/* A change to any of these is reported to the host without delay. */
typedef struct {
    int64_t done;
    uint32_t paused, faults;
    uint64_t pack_generation;
} status_summary;

typedef struct {
    bool retried;
    bool no_orders_pending; /* the last reply had no orders, so no forget order is queued */
    status_summary reported;
    uint32_t reported_dropped;
    int64_t status_at_ms, last_start_ms, live_at_ms, backlog_at_ms, retry_deferred_at_ms;
    uint64_t failed_rank;
    unsigned frame_failures;
    size_t reply_size;
    char reply[REPLY_BYTES];
} sender;

/* Starts uploading the frame. False if the connection is busy, offline or backing off. */
bool sender_send_live(pendant *p, const frame_stamp *stamp, const port_picture *picture);
/* Starts a status or backlog upload, if one is due and would not delay a live frame. */
void sender_send(pendant *p, bool picture_imminent, bool conversing);
/* Makes a status request due now. After a question, the host may have an order waiting. */
void sender_request_status(pendant *p);
/* Whether the connection should be free soon. If so, capture waits rather than spool a frame. */
bool sender_soon_free(const pendant *p);

/* For sender_reply.c. */
void sender_start(pendant *p, upload_job job);

#endif
