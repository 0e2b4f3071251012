#include "commands.h"

#include "state.h"
#include "voice_answer.h"

static void forget(pendant *p, int64_t since_ms, int64_t until_ms) {
    orders_add_forget(p, since_ms, until_ms, p->capture.next_seq);
    voice_forget(p);
    pack_fetch_forget(p);
    storage_begin_erasing(p);
}

bool commands_forget_everything(pendant *p) {
    forget(p, 0, INT64_MAX);
    return orders_overwrite(p);
}

static void run_order(pendant *p, const order *given) {
    if (given->number <= p->orders.saved.done) return;
    if (given->kind == ORDER_FORGET) {
        forget(p, given->since_ms, given->until_ms);
    } else {
        orders_set_paused_by_host(p, given->kind == ORDER_PAUSE);
    }
    orders_mark_done(p, given->number);
}

void commands_run_orders(pendant *p, const host_reply *reply) {
    for (size_t i = 0; i < reply->order_count; i++) run_order(p, &reply->orders[i]);
    if (!reply->refusal && reply->order_count < REPLY_ORDERS) orders_caught_up(p);
}

void commands_run(pendant *p, const host_reply *reply, int64_t asked_ms) {
    if (reply->time_ms) {
        timeline_anchor(&p->timeline, reply->time_ms, asked_ms, p->now_ms);
        pack_fetch_offer(p, &reply->pack);
    }
    if (reply->interval_ms) p->capture.host_interval_ms = reply->interval_ms;
    if (reply->covered) spooler_warn_covered(p);
    voice_offer(p, reply, asked_ms);
    commands_run_orders(p, reply);
}
