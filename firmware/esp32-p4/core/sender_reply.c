#include "sender_reply.h"

#include "commands.h"
#include "state.h"

#define DEFAULT_RETRY_AFTER_S 5
#define AFTER_FAILURE_MS SECOND_MS
#define FAILURES_BEFORE_DEFERRING 3

/* A frame that keeps failing is deferred, so that it neither blocks the backlog nor is lost. */
static void count_frame_failure(pendant *p) {
    sender *s = &p->sender;
    upload *u = &p->uplink.upload;
    uint64_t rank = stamp_rank(&u->frame.stamp);
    s->frame_failures = rank == s->failed_rank ? s->frame_failures + 1 : 1;
    s->failed_rank = rank;
    if (s->frame_failures >= FAILURES_BEFORE_DEFERRING) spool_defer(&p->storage.spool, &u->frame);
}

/* Such a status is not the frame's fault: any other frame would get it too. */
static bool host_is_busy(int status) { return status == 429 || status >= 500; }

static void finish_backlog_frame(pendant *p, bool accepted, bool refused, bool bad_image) {
    upload *u = &p->uplink.upload;
    spool *waiting = &p->storage.spool;
    const frame_stamp *stamp = &u->frame.stamp;
    if (!p->storage.card.usable) return;
    if (accepted) {
        spool_free(waiting, &u->frame);
        log_event("stored", "\"boot\":\"%s\",\"seq\":%lu,\"waiting\":%lu",
                  boot_id_of(stamp->boot, stamp->boot_tag).text, (unsigned long)stamp->seq,
                  (unsigned long)waiting->waiting);
    } else if (refused && bad_image) {
        spool_free(waiting, &u->frame);
        spool_count_dropped(waiting, 1, "refused");
    } else if (!refused || !host_is_busy(u->exchange.reply.status)) {
        count_frame_failure(p);
    }
}

static void finish_live_frame(pendant *p, bool accepted) {
    upload *u = &p->uplink.upload;
    if (!accepted) {
        spooler_keep(p, &u->frame.stamp, &u->picture);
        return;
    }
    spooler_frame_sent(p);
    log_event("sent", "\"seq\":%lu", (unsigned long)u->frame.stamp.seq);
}

static void delay_next_upload(pendant *p, upload_job job, bool refused) {
    sender *s = &p->sender;
    upload *u = &p->uplink.upload;
    const port_reply *head = &u->exchange.reply;
    int64_t wait_ms = AFTER_FAILURE_MS;
    if (refused) {
        wait_ms = clamp(head->retry_after_s ? head->retry_after_s : DEFAULT_RETRY_AFTER_S, 1, 300) *
                  SECOND_MS;
    }
    if (job == JOB_LIVE) s->live_at_ms = p->now_ms + wait_ms;
    if (job == JOB_BACKLOG) s->backlog_at_ms = p->now_ms + wait_ms;
}

static void finish_upload(pendant *p, port_http_state state) {
    sender *s = &p->sender;
    upload *u = &p->uplink.upload;
    upload_job job = u->job;
    int status = u->exchange.reply.status;
    host_reply reply = {0};
    /* A captive portal answers 200 to anything, so the body must parse as LOCI's reply. */
    bool from_loci = state == PORT_HTTP_DONE && reply_parse(&reply, s->reply, s->reply_size);
    bool accepted = from_loci && !reply.refusal && status == (job == JOB_LIVE ? 202 : 200);
    bool refused = from_loci && reply.refusal && status >= 400 && job != JOB_STATUS;
    u->job = JOB_NONE;
    if (job == JOB_LIVE) finish_live_frame(p, accepted);
    if (job == JOB_BACKLOG) finish_backlog_frame(p, accepted, refused, reply.bad_image);
    if (!accepted && !(refused && reply.bad_image)) delay_next_upload(p, job, refused);
    if (accepted || refused) {
        p->storage.dropped_reported = s->reported_dropped;
        uplink_reached(p);
        /* Not every refusal carries the orders, so only a success shows that there are none. */
        if (reply.has_orders || !reply.refusal) s->no_orders_pending = !reply.has_orders;
        commands_run(p, &reply, u->exchange.started_ms);
        return;
    }
    /* A refusal may carry orders too, for example when the host's disk is full. */
    if (from_loci && reply.refusal) commands_run_orders(p, &reply);
    exchange_close(&u->exchange);
    uplink_failed(p,
                  state == PORT_HTTP_UNTRUSTED ? UPLINK_UNTRUSTED
                  : status && status < 500     ? UPLINK_NOT_LOCI
                                               : UPLINK_UNREACHABLE,
                  u->exchange.timed_out);
}

void sender_reply_step(pendant *p) {
    sender *s = &p->sender;
    upload *u = &p->uplink.upload;
    exchange *x = &u->exchange;
    if (!uplink_uploading(p)) return;
    if (u->job != JOB_STATUS) exchange_send(x, u->jpeg, u->frame.size, false);
    port_http_state state = exchange_poll(x);
    if (state == PORT_HTTP_REPLYING) {
        exchange_collect(x, s->reply, &s->reply_size, sizeof s->reply);
        state = exchange_poll(x);
    }
    if (exchange_rejected(x) && uplink_online(p)) {
        uplink_rejected(p);
    } else if (exchange_rejected(x)) { /* another machine may have the local address */
        uplink_abort_upload(p);
        uplink_failed(p, UPLINK_REJECTED, false);
    } else if (state == PORT_HTTP_FAILED && !x->reply.status && !x->timed_out && !s->retried &&
               uplink_online(p)) {
        /* A proxy has probably closed the idle connection. Resending is harmless. */
        sender_start(p, u->job);
        s->retried = true;
    } else if (!x->active) {
        finish_upload(p, state);
    }
}
