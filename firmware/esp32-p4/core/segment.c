#include "segment.h"

#define BYTES_PER_SLOT (32 * 1024)
#define HEADS_PER_CHUNK (CARD_CHUNK_BYTES / PORT_SECTOR)

_Static_assert(sizeof(frame_stamp) == LABEL_BYTES, "a stamp is a record's label");

static uint32_t slots_in(uint32_t bytes) {
    return (uint32_t)clamp(bytes / BYTES_PER_SLOT, 4, SEGMENT_SLOTS);
}

static uint32_t table_bytes(uint32_t bytes) { return slots_in(bytes) * PORT_SECTOR; }

static void make_empty(segment *s) {
    memset(s->slots, SLOT_FREE, sizeof s->slots);
    s->count = s->next_slot = 0;
    s->next_body_at = table_bytes(s->bytes);
}

static record record_in(const segment *s, size_t slot) {
    return (record){.file = s->file, .head_at = (uint32_t)slot * PORT_SECTOR};
}

static void note(segment *s, const record *r) {
    frame_stamp stamp;
    memcpy(&stamp, r->sealed.label, sizeof stamp);
    if (s->count++ == 0) s->first_rank = stamp_rank(&stamp);
    s->next_slot = r->head_at / PORT_SECTOR + 1;
    s->slots[s->next_slot - 1] = SLOT_WAITING;
    s->next_body_at = r->sealed.body_at + whole_sectors(r->sealed.body_size);
}

uint32_t segment_scan(segment *s, const record_store *v) {
    uint32_t damaged = 0, bytes = card_size(v->card, &s->file);
    s->bytes = bytes >= SEGMENT_LEAST_BYTES ? bytes : 0;
    s->scanned = true;
    make_empty(s);
    size_t slots = s->bytes ? slots_in(s->bytes) : 0;
    bool in_chunk = false;
    for (size_t slot = 0; slot < slots && v->card->usable; slot++) {
        record r = record_in(s, slot);
        size_t place = slot % HEADS_PER_CHUNK;
        if (place == 0) {
            in_chunk = card_read(v->card, &s->file, r.head_at, v->card->chunk,
                                 min_size(slots - slot, HEADS_PER_CHUNK) * PORT_SECTOR);
        }
        record_state state = in_chunk ? record_open(v, &r, v->card->chunk + place * PORT_SECTOR)
                                      : record_read_head(v, &r);
        if (state == RECORD_FOUND) note(s, &r);
        if (state == RECORD_DAMAGED && record_erase(v, &r)) {
            damaged++;
            in_chunk = false; /* erasing overwrote the chunk buffer */
        }
    }
    return damaged;
}

bool segment_create(segment *s, const record_store *v, uint32_t bytes) {
    if (!card_reserve(v->card, &s->file, bytes)) return false;
    s->bytes = bytes;
    return segment_clear(s, v);
}

bool segment_could_hold(uint32_t segment_bytes, size_t frame_bytes) {
    return table_bytes(segment_bytes) + frame_bytes <= segment_bytes;
}

bool segment_has_room(const segment *s, size_t frame_bytes) {
    return s->next_slot < slots_in(s->bytes) && s->next_body_at + frame_bytes <= s->bytes;
}

bool segment_append(segment *s, const record_store *v, const frame_stamp *stamp, const void *jpeg,
                    size_t size) {
    record r = record_in(s, s->next_slot);
    r.sealed.body_at = s->next_body_at;
    r.sealed.body_size = (uint32_t)size;
    memcpy(r.sealed.label, stamp, sizeof *stamp);
    if (!record_write(v, &r, jpeg)) return false;
    note(s, &r);
    return true;
}

bool segment_read_head(const segment *s, const record_store *v, size_t slot, record *r,
                       frame_stamp *stamp) {
    *r = record_in(s, slot);
    bool found = record_read_head(v, r) == RECORD_FOUND;
    memcpy(stamp, r->sealed.label, sizeof *stamp);
    return found;
}

bool segment_erase(segment *s, const record_store *v, const record *r) {
    if (!record_erase(v, r)) return false;
    s->slots[r->head_at / PORT_SECTOR] = SLOT_FREE;
    if (--s->count == 0) make_empty(s);
    return true;
}

bool segment_clear(segment *s, const record_store *v) {
    if (!card_zero(v->card, &s->file, 0, table_bytes(s->bytes))) return false;
    make_empty(s);
    return true;
}
