#include "state.h"

#define STATUS_EVERY_MS (10 * SECOND_MS)
#define STATUS_GAP_MS 250
#define IDLE_TIMEOUT_MS (8 * SECOND_MS)
#define BACKLOG_IDLE_TIMEOUT_MS (30 * SECOND_MS) /* the host looks at it before it answers */
#define RETRY_DEFERRED_EVERY_MS (10 * MINUTE_MS)

static status_summary current_status(const pendant *p) {
    return (status_summary){storage_last_order_done(p), p->orders.saved.paused, p->faults,
                            p->storage.pack.generation};
}

void sender_start(pendant *p, upload_job job) {
    sender *s = &p->sender;
    upload *u = &p->uplink.upload;
    u->job = job;
    s->retried = false;
    s->reply_size = 0;
    s->reported = current_status(p);
    s->reported_dropped = p->storage.spool.dropped;
    s->last_start_ms = p->now_ms;
    s->status_at_ms = p->now_ms + STATUS_EVERY_MS;
    if (job == JOB_STATUS) {
        exchange_start(&u->exchange, request_status(p), IDLE_TIMEOUT_MS);
        return;
    }
    bool backlog = job == JOB_BACKLOG;
    exchange_start(&u->exchange, request_frame(p, &u->frame.stamp, u->frame.size, backlog),
                   backlog ? BACKLOG_IDLE_TIMEOUT_MS : IDLE_TIMEOUT_MS);
    exchange_send(&u->exchange, u->jpeg, u->frame.size, false);
}

static bool takes_live_frames(const pendant *p) {
    return uplink_online(p) && p->now_ms >= p->sender.live_at_ms;
}

bool sender_soon_free(const pendant *p) {
    const sender *s = &p->sender;
    const upload *u = &p->uplink.upload;
    /* Wait longer for a backlog upload. If a new frame were spooled during each one, the backlog to
     * a slow host would never shrink. */
    int64_t wait_ms = u->job == JOB_BACKLOG ? 5 * SECOND_MS : 2 * SECOND_MS;
    if (p->uplink.state == UPLINK_CONNECTING && !uplink_uploading(p)) return true;
    return uplink_uploading(p) && (takes_live_frames(p) || p->uplink.state == UPLINK_CONNECTING) &&
           p->now_ms - s->last_start_ms < wait_ms;
}

bool sender_send_live(pendant *p, const frame_stamp *stamp, const port_picture *picture) {
    upload *u = &p->uplink.upload;
    if (uplink_uploading(p) || !takes_live_frames(p)) return false;
    u->frame = (spool_entry){.stamp = *stamp, .size = picture->size};
    u->picture = *picture;
    u->picture.jpeg = memcpy(u->jpeg, picture->jpeg, picture->size);
    sender_start(p, JOB_LIVE);
    return true;
}

static bool status_due(const pendant *p) {
    const sender *s = &p->sender;
    status_summary now = current_status(p);
    if (!uplink_online(p)) return uplink_retry_due(p);
    return p->now_ms - s->last_start_ms >= STATUS_GAP_MS &&
           (p->now_ms >= s->status_at_ms || memcmp(&now, &s->reported, sizeof now) != 0);
}

static bool backlog_may_go(const pendant *p) {
    const sender *s = &p->sender;
    return takes_live_frames(p) && s->no_orders_pending && p->now_ms >= s->backlog_at_ms &&
           storage_ready(p) && spool_scanned(&p->storage.spool) && p->storage.spool.waiting;
}

void sender_send(pendant *p, bool picture_imminent, bool conversing) {
    sender *s = &p->sender;
    upload *u = &p->uplink.upload;
    if (uplink_uploading(p) || (takes_live_frames(p) && picture_imminent)) return;
    if (status_due(p)) {
        sender_start(p, JOB_STATUS);
    } else if (!conversing && backlog_may_go(p)) {
        if (p->now_ms >= s->retry_deferred_at_ms) {
            s->retry_deferred_at_ms = p->now_ms + RETRY_DEFERRED_EVERY_MS;
            spool_retry_deferred(&p->storage.spool);
        }
        if (spool_read(&p->storage.spool, &u->frame, u->jpeg)) sender_start(p, JOB_BACKLOG);
    }
}

void sender_request_status(pendant *p) { p->sender.status_at_ms = 0; }
