#include "state.h"

#define FIRST_RETRY_MS (2 * SECOND_MS)
#define LONGEST_RETRY_MS MINUTE_MS
/* Limits flash wear: with no card, the count changes with every frame. */
#define STORE_COUNT_EVERY_MS MINUTE_MS

void storage_start(pendant *p) {
    storage *s = &p->storage;
    uint32_t count;
    if (port_nvs_read("dropped", &count, sizeof count) != PORT_NVS_OK) return;
    s->spool.dropped = s->unreported_in_nvs = count;
}

/* Saves the count of dropped frames, as the pendant is often switched off before it can report
 * them. */
static void store_unreported_count(pendant *p) {
    storage *s = &p->storage;
    uint32_t count = s->spool.dropped - s->dropped_reported;
    if (count == s->unreported_in_nvs || p->now_ms < s->store_count_at_ms) return;
    s->store_count_at_ms = p->now_ms + STORE_COUNT_EVERY_MS;
    if (port_nvs_write("dropped", &count, sizeof count)) s->unreported_in_nvs = count;
}

static void fail(pendant *p, bool missing) {
    storage *s = &p->storage;
    faults_set(&p->faults, FAULT_NO_CARD, missing);
    faults_set(&p->faults, FAULT_CARD_ERROR, !missing);
    s->mount_at_ms = p->now_ms + back_off_ms(++s->failures, FIRST_RETRY_MS, LONGEST_RETRY_MS);
}

static void mount(pendant *p) {
    storage *s = &p->storage;
    bool keys_are_safe = p->identity.durable && !p->orders.unreadable;
    port_card_result result = keys_are_safe ? port_card_mount() : PORT_CARD_ERROR;
    if (result != PORT_CARD_OK) {
        fail(p, result == PORT_CARD_MISSING);
        return;
    }
    s->mounted = s->card.usable = true;
    s->mounted_ms = p->now_ms;
    faults_set(&p->faults, FAULT_NO_CARD, false);
    /* After a failed write, the fault stays until a write succeeds. Mounting alone proves
     * nothing. */
    if (!s->write_failed) faults_set(&p->faults, FAULT_CARD_ERROR, false);
    spool_open(&s->spool, (record_store){&s->card, &p->identity, &p->identity.saved.spool_key});
    pack_open(&s->pack, (record_store){&s->card, &p->identity, &p->orders.saved.pack_key});
}

static void unmount(pendant *p) {
    storage *s = &p->storage;
    port_card_unmount();
    pack_close(&s->pack);
    s->mounted = false;
    s->spool.waiting = 0;
    if (p->now_ms - s->mounted_ms > LONGEST_RETRY_MS) s->failures = 0;
    fail(p, false);
}

static void erase_step(pendant *p) {
    storage *s = &p->storage;
    if (!pack_wipe_step(&s->pack)) return;
    if (p->orders.saved.forget_count &&
        !spool_sweep_step(&s->spool, orders_forgotten, p, &s->erased)) {
        return;
    }
    orders_finish_erasing(p);
    log_event("forgot", "\"frames\":%lu", (unsigned long)s->erased);
    s->erased = 0;
}

void storage_step(pendant *p, bool conversing) {
    storage *s = &p->storage;
    store_unreported_count(p);
    if (s->mounted && !s->card.usable) unmount(p);
    /* Mounting can block for a long time, so it waits until a conversation has ended. */
    bool due = p->now_ms >= s->mount_at_ms && p->now_ms >= p->health.card_at_ms;
    if (!s->mounted && due && !conversing) mount(p);
    if (!s->card.usable) return;
    if (!spool_scanned(&s->spool)) {
        spool_scan_step(&s->spool);
        if (spool_scanned(&s->spool)) {
            log_event("spool", "\"waiting\":%lu", (unsigned long)s->spool.waiting);
        }
    } else if (p->orders.saved.erasing) {
        erase_step(p);
    }
}

bool storage_keep(pendant *p, const frame_stamp *stamp, const void *jpeg, size_t size) {
    storage *s = &p->storage;
    if (!s->card.usable) {
        spool_count_dropped(&s->spool, 1, "no_card");
        return false;
    }
    bool kept = spool_append(&s->spool, stamp, jpeg, size);
    s->write_failed = !kept;
    faults_set(&p->faults, FAULT_CARD_ERROR, !kept);
    if (kept) {
        log_event("spooled", "\"seq\":%lu,\"waiting\":%lu", (unsigned long)stamp->seq,
                  (unsigned long)s->spool.waiting);
    }
    return kept;
}

void storage_begin_erasing(pendant *p) {
    pack_close(&p->storage.pack);
    p->storage.spool.sweep_at = 0;
}

bool storage_ready(const pendant *p) { return p->storage.card.usable && !p->orders.saved.erasing; }

int64_t storage_last_order_done(const pendant *p) {
    /* With no card there is nothing to wait for: NVS keeps the order until one comes. */
    bool waiting = p->orders.saved.erasing && p->storage.card.usable;
    return waiting ? p->orders.saved.done_before_erasing : p->orders.saved.done;
}
