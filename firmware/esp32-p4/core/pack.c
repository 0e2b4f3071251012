#include "pack.h"

#define LISTS 2
/* Files grow in steps of this size and are reused, so that the FAT seldom changes. */
#define GROWTH_BYTES (32 * 1024)
#define CHECKS_PER_STEP 16

static file_name list_file(uint64_t generation) { return card_name('L', generation % LISTS); }
static file_name clip_file(size_t number) { return card_name('C', number); }

static bool read_head(const pack *p, file_name file, record *r) {
    *r = (record){.file = file};
    return card_size(p->store.card, &file) && record_read_head(&p->store, r) == RECORD_FOUND;
}

static bool write_file(const pack *p, file_name file, const void *label, size_t label_size,
                       const void *body, size_t size) {
    record r = {.file = file, .sealed = {.body_at = PORT_SECTOR, .body_size = (uint32_t)size}};
    size_t bytes = (PORT_SECTOR + size + GROWTH_BYTES - 1) / GROWTH_BYTES * GROWTH_BYTES;
    memcpy(r.sealed.label, label, label_size);
    return card_reserve(p->store.card, &file, (uint32_t)bytes) && record_write(&p->store, &r, body);
}

/* Returns whether there was such a file. */
static bool wipe_file(const pack *p, file_name file) {
    uint32_t size = card_size(p->store.card, &file);
    if (size) card_zero(p->store.card, &file, 0, size);
    return size;
}

static void use_list(const pack *p) {
    port_matcher_load(p->list.phrases, p->list.phrase_count);
    log_event("pack", "\"version\":\"%s\",\"answers\":%u", pack_version(p),
              (unsigned)p->list.answer_count);
}

void pack_close(pack *p) {
    bool had_list = p->list.version.text[0];
    memset(&p->list, 0, sizeof p->list);
    memset(p->clips, 0, sizeof p->clips);
    memset(p->text, 0, sizeof p->text);
    p->generation = p->wipe_at = 0;
    if (had_list) use_list(p);
}

void pack_open(pack *p, record_store v) {
    record r, newest = {0};
    size_t lists = 0;
    pack_close(p);
    p->store = v;
    for (size_t i = 0; i < PACK_CLIPS; i++) {
        port_watchdog_feed();
        if (read_head(p, clip_file(i), &r)) {
            digest_parse(&p->clips[i], (const char *)r.sealed.label, DIGEST_DIGITS);
        }
    }
    for (size_t i = 0; i < LISTS; i++) {
        uint64_t generation;
        if (!read_head(p, list_file(i), &r)) continue;
        lists++;
        memcpy(&generation, r.sealed.label, sizeof generation);
        if (generation > p->generation) {
            p->generation = generation;
            newest = r;
        }
    }
    /* Two lists mean that a switch was interrupted, so erase the older. */
    if (lists == LISTS) wipe_file(p, list_file(p->generation - 1));
    if (p->generation && record_read_body(&p->store, &newest, p->text, sizeof p->text) &&
        pack_list_parse(&p->list, p->text, newest.sealed.body_size)) {
        use_list(p);
    }
}

static size_t find_clip(const pack *p, const char *name) {
    size_t i = 0;
    while (i < PACK_CLIPS && !same_text(p->clips[i].text, name)) i++;
    return i;
}

const digest *pack_missing_clip(const pack *p, const pack_list *list) {
    for (size_t i = 0; i < list->answer_count; i++) {
        if (find_clip(p, list->clips[i].text) == PACK_CLIPS) return &list->clips[i];
    }
    return NULL;
}

const char *pack_version(const pack *p) {
    return p->list.version.text[0] && !pack_missing_clip(p, &p->list) ? p->list.version.text
                                                                      : "none";
}

bool pack_add_clip(pack *p, const digest *clip, const int16_t *samples, size_t count) {
    size_t i = find_clip(p, "");
    if (i == PACK_CLIPS ||
        !write_file(p, clip_file(i), clip->text, DIGEST_DIGITS, samples, count * sizeof *samples)) {
        return false;
    }
    p->clips[i] = *clip;
    return true;
}

static void erase_clip(pack *p, size_t number) {
    wipe_file(p, clip_file(number));
    p->clips[number] = (digest){{0}};
}

size_t pack_read_clip(pack *p, int id, int16_t samples[CLIP_SAMPLES]) {
    if (id < 1 || (size_t)id > p->list.answer_count) return 0;
    size_t i = find_clip(p, p->list.clips[id - 1].text);
    record r;
    if (i == PACK_CLIPS) return 0;
    if (read_head(p, clip_file(i), &r) &&
        !memcmp(r.sealed.label, p->clips[i].text, DIGEST_DIGITS) &&
        record_read_body(&p->store, &r, samples, CLIP_SAMPLES * sizeof *samples)) {
        return r.sealed.body_size / sizeof *samples;
    }
    erase_clip(p, i);
    return 0;
}

bool pack_switch(pack *p, const pack_list *list, size_t text_size) {
    uint64_t next = p->generation + 1;
    if (!write_file(p, list_file(next), &next, sizeof next, p->text, text_size)) return false;
    wipe_file(p, list_file(p->generation));
    p->generation = next;
    p->list = *list;
    use_list(p);
    return true;
}

bool pack_prune_step(pack *p, const pack_list *next) {
    for (size_t i = 0; i < PACK_CLIPS; i++) {
        const digest *clip = &p->clips[i];
        if (clip->text[0] && !pack_list_has_clip(&p->list, clip) &&
            !pack_list_has_clip(next, clip)) {
            erase_clip(p, i);
            return false;
        }
    }
    return true;
}

bool pack_wipe_step(pack *p) {
    for (int checks = 0; checks < CHECKS_PER_STEP && p->wipe_at < LISTS + PACK_CLIPS; checks++) {
        size_t i = p->wipe_at++;
        if (wipe_file(p, i < LISTS ? list_file(i) : clip_file(i - LISTS))) break;
    }
    return p->wipe_at == LISTS + PACK_CLIPS && p->store.card->usable;
}
