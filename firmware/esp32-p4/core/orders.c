#include "state.h"

/* Frames this close to a forgotten period are erased too, as their times are not exact. */
#define MARGIN_MS SECOND_MS
#define STORE_AGAIN_MS (5 * SECOND_MS)

static bool store(pendant *p) {
    orders *o = &p->orders;
    o->unsaved = o->unreadable || !port_nvs_write("orders", &o->saved, sizeof o->saved);
    o->store_at_ms = p->now_ms + STORE_AGAIN_MS;
    return !o->unsaved;
}

void orders_step(pendant *p) {
    if (p->orders.unsaved && p->now_ms >= p->orders.store_at_ms) store(p);
}

void orders_start(pendant *p) {
    orders *o = &p->orders;
    port_nvs_result found = port_nvs_read("orders", &o->saved, sizeof o->saved);
    if (found != PORT_NVS_OK || o->saved.forget_count > PENDING_FORGETS) {
        memset(&o->saved, 0, sizeof o->saved);
        port_random(&o->saved.pack_key, sizeof o->saved.pack_key);
        o->unreadable = found == PORT_NVS_ERROR;
        /* The lost value may have said "paused", so start paused unless this is the first boot. A
         * missing value is not proof of that, because NVS deletes a damaged one. */
        bool is_new = found == PORT_NVS_MISSING && p->identity.saved.boot == 1;
        o->saved.paused = o->saved.ignore_resume = !is_new;
        store(p);
    }
    if (o->saved.paused) {
        log_event("paused", "\"on\":true");
        sound_notice(&p->sound, TONE_PAUSED);
    }
}

static void change_paused(pendant *p, bool paused) {
    if (p->orders.saved.paused == paused) return;
    p->orders.saved.paused = paused;
    log_event("paused", "\"on\":%s", json_bool(paused));
    sound_cancel_notice(&p->sound, paused ? TONE_RESUMED : TONE_PAUSED);
    sound_notice(&p->sound, paused ? TONE_PAUSED : TONE_RESUMED);
}

void orders_set_paused_by_button(pendant *p, bool paused) {
    change_paused(p, paused);
    p->orders.saved.ignore_resume = paused;
    store(p);
}

void orders_set_paused_by_host(pendant *p, bool paused) {
    if (paused || !p->orders.saved.ignore_resume) change_paused(p, paused);
}

void orders_add_forget(pendant *p, int64_t since_ms, int64_t until_ms, uint32_t next_seq) {
    orders *o = &p->orders;
    frame_stamp next = {.boot = p->identity.saved.boot, .seq = next_seq};
    forget_range added = {since_ms, until_ms, p->identity.durable ? stamp_rank(&next) : UINT64_MAX};
    if (since_ms <= until_ms) {
        /* The list is full, so merge with the last period. Erasing too much is safer than too
         * little. */
        if (o->saved.forget_count == PENDING_FORGETS) {
            const forget_range *last = &o->saved.forgets[--o->saved.forget_count];
            if (last->since_ms < since_ms) added.since_ms = last->since_ms;
            if (last->until_ms > until_ms) added.until_ms = last->until_ms;
        }
        o->saved.forgets[o->saved.forget_count++] = added;
    }
    if (!o->saved.erasing) o->saved.done_before_erasing = o->saved.done;
    o->saved.erasing = true;
    port_random(&o->saved.pack_key, sizeof o->saved.pack_key);
}

void orders_mark_done(pendant *p, int64_t number) {
    int64_t before = p->orders.saved.done;
    p->orders.saved.done = number;
    /* If NVS fails, the order is obeyed but not reported as done, so that the host repeats it. */
    if (!store(p)) p->orders.saved.done = before;
}

void orders_caught_up(pendant *p) {
    if (!p->orders.saved.ignore_resume) return;
    p->orders.saved.ignore_resume = false;
    store(p);
}

void orders_restart_numbers(pendant *p) {
    p->orders.saved.done = p->orders.saved.done_before_erasing = 0;
    store(p);
}

bool orders_overwrite(pendant *p) {
    p->orders.unreadable = false;
    return store(p);
}

bool orders_forgotten(const void *context, const frame_stamp *stamp) {
    const pendant *p = context;
    frame_time when = timeline_date(&p->timeline, stamp, p->now_ms);
    int64_t from_ms = when.captured_ms ? when.captured_ms : when.not_before_ms;
    int64_t to_ms = when.captured_ms ? when.captured_ms : when.not_after_ms;
    for (size_t i = 0; i < p->orders.saved.forget_count; i++) {
        const forget_range *f = &p->orders.saved.forgets[i];
        if (stamp_rank(stamp) < f->before_rank && from_ms - MARGIN_MS <= f->until_ms &&
            (!to_ms || to_ms + MARGIN_MS >= f->since_ms)) {
            return true;
        }
    }
    return false;
}

void orders_finish_erasing(pendant *p) {
    p->orders.saved.erasing = false;
    p->orders.saved.forget_count = 0;
    store(p);
}
