#include "spool.h"

#define SEGMENTS_ON_A_SMALL_CARD 16
#define ROOM_FOR_THE_PACK (64 * 1024 * 1024)
#define CHECKS_PER_STEP 16

void spool_count_dropped(spool *s, uint32_t count, const char *why) {
    if (!count) return;
    s->dropped += count;
    log_event("dropped", "\"count\":%lu,\"why\":\"%s\"", (unsigned long)count, why);
}

static segment *scanned_segment(spool *s, size_t number) {
    segment *found = &s->segments[number];
    if (!found->scanned) {
        spool_count_dropped(s, segment_scan(found, &s->store), "damaged");
        s->waiting += found->count;
    }
    return found;
}

void spool_open(spool *s, record_store v) {
    s->store = v;
    s->waiting = 0;
    s->scanned = s->sweep_at = 0;
    for (size_t i = 0; i < SPOOL_SEGMENTS; i++)
        s->segments[i] = (segment){.file = card_name('S', i)};
    /* The stored segment number is only a hint. Without it, each boot would start a new segment. */
    if (port_nvs_read("spool", &s->head, sizeof s->head) != PORT_NVS_OK) s->head = 0;
    s->head %= SPOOL_SEGMENTS;
}

void spool_scan_step(spool *s) {
    for (int checks = 0; checks < CHECKS_PER_STEP && !spool_scanned(s); checks++) {
        if (scanned_segment(s, s->scanned++)->bytes) break;
    }
}

static bool room_for_a_segment(spool *s, uint32_t *bytes) {
    uint64_t capacity = 0, available = 0;
    card *c = s->store.card;
    c->usable = c->usable && port_card_space(&capacity, &available);
    *bytes = whole_sectors((size_t)clamp((int64_t)(capacity / SEGMENTS_ON_A_SMALL_CARD),
                                         SEGMENT_LEAST_BYTES, SEGMENT_MOST_BYTES));
    return available >= *bytes + (uint64_t)clamp((int64_t)(capacity / 4), 0, ROOM_FOR_THE_PACK);
}

/* Returns an empty segment or a new one. If the card is full, it clears the oldest. */
static segment *fresh_segment(spool *s, size_t frame_bytes) {
    segment *oldest = NULL;
    uint32_t bytes;
    bool may_create = room_for_a_segment(s, &bytes) && segment_could_hold(bytes, frame_bytes);
    for (size_t i = 0; i < SPOOL_SEGMENTS && s->store.card->usable; i++) {
        segment *next = scanned_segment(s, i);
        if (!next->bytes && may_create) may_create = segment_create(next, &s->store, bytes);
        if (!segment_could_hold(next->bytes, frame_bytes)) continue;
        if (!next->count) return next;
        if (!oldest || next->first_rank < oldest->first_rank) oldest = next;
    }
    uint32_t lost = oldest ? oldest->count : 0;
    if (!oldest || !segment_clear(oldest, &s->store)) return NULL;
    s->waiting -= lost;
    spool_count_dropped(s, lost, "card_full");
    return oldest;
}

bool spool_append(spool *s, const frame_stamp *stamp, const void *jpeg, size_t size) {
    segment *head = scanned_segment(s, s->head);
    if (!segment_has_room(head, size) && (head = fresh_segment(s, size)) != NULL) {
        s->head = (uint32_t)(head - s->segments);
        port_nvs_write("spool", &s->head, sizeof s->head);
    }
    if (!head || !segment_append(head, &s->store, stamp, jpeg, size)) {
        spool_count_dropped(s, 1, s->store.card->usable ? "card_full" : "no_card");
        return false;
    }
    s->waiting++;
    return true;
}

static bool erase(spool *s, segment *in, const record *r) {
    bool erased = segment_erase(in, &s->store, r);
    if (erased) s->waiting--;
    return erased;
}

bool spool_read(spool *s, spool_entry *entry, uint8_t jpeg[PORT_JPEG_BYTES]) {
    segment *oldest = NULL;
    for (size_t i = 0; i < SPOOL_SEGMENTS; i++) {
        segment *next = &s->segments[i];
        if (!next->count || (oldest && oldest->first_rank < next->first_rank)) continue;
        const uint8_t *slot = memchr(next->slots, SLOT_WAITING, sizeof next->slots);
        if (!slot) continue;
        oldest = next;
        *entry = (spool_entry){.segment = i, .slot = (size_t)(slot - next->slots)};
    }
    record r;
    if (!oldest) return false;
    if (segment_read_head(oldest, &s->store, entry->slot, &r, &entry->stamp) &&
        record_read_body(&s->store, &r, jpeg, PORT_JPEG_BYTES)) {
        entry->size = r.sealed.body_size;
        return true;
    }
    if (erase(s, oldest, &r)) spool_count_dropped(s, 1, "damaged");
    return false;
}

/* While a frame was being uploaded, a full card may have reused its slot for another. */
static bool still_there(spool *s, const spool_entry *entry, record *r) {
    const segment *in = scanned_segment(s, entry->segment);
    frame_stamp stamp;
    return in->slots[entry->slot] != SLOT_FREE &&
           segment_read_head(in, &s->store, entry->slot, r, &stamp) &&
           stamp_rank(&stamp) == stamp_rank(&entry->stamp);
}

void spool_free(spool *s, const spool_entry *entry) {
    record r;
    if (still_there(s, entry, &r)) erase(s, &s->segments[entry->segment], &r);
}

void spool_defer(spool *s, const spool_entry *entry) {
    record r;
    if (still_there(s, entry, &r)) s->segments[entry->segment].slots[entry->slot] = SLOT_DEFERRED;
}

void spool_retry_deferred(spool *s) {
    for (size_t i = 0; i < SPOOL_SEGMENTS; i++) {
        uint8_t *slots = s->segments[i].slots;
        for (size_t slot = 0; slot < s->segments[i].next_slot; slot++) {
            if (slots[slot] == SLOT_DEFERRED) slots[slot] = SLOT_WAITING;
        }
    }
}

bool spool_sweep_step(spool *s, spool_filter *matches, const void *context, uint32_t *erased) {
    if (!spool_scanned(s)) return false;
    for (int checks = 0; s->sweep_at < SPOOL_SEGMENTS * SEGMENT_SLOTS; s->sweep_at++) {
        segment *in = &s->segments[s->sweep_at / SEGMENT_SLOTS];
        size_t slot = s->sweep_at % SEGMENT_SLOTS;
        frame_stamp stamp;
        record r;
        if (in->slots[slot] == SLOT_FREE) continue;
        if (checks++ >= CHECKS_PER_STEP) return false;
        if (!segment_read_head(in, &s->store, slot, &r, &stamp) || matches(context, &stamp)) {
            *erased += erase(s, in, &r);
            checks = CHECKS_PER_STEP;
        }
    }
    return s->store.card->usable;
}
