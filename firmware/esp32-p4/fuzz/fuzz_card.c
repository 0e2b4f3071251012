/* Damage to a card with a spool and a pack. Each four bytes pick a file and a place, and change a
 * byte there or cut the file short. What is then read must be genuine. */
#include "fuzz.h"
#include "pack.h"
#include "spool.h"

#define FRAMES 6

static card the_card;
static identity self;
static spool frames;
static pack answers;
static uint8_t jpeg[PORT_JPEG_BYTES];
static int16_t clip[CLIP_SAMPLES];

static void mount(void) {
    record_store v = {&the_card, &self, &self.saved.spool_key};
    identity_start(&self, false);
    the_card.usable = port_card_mount() == PORT_CARD_OK;
    frames.dropped = 0;
    spool_open(&frames, v);
    while (!spool_scanned(&frames)) spool_scan_step(&frames);
    pack_open(&answers, v);
}

static void append(uint64_t seq) {
    make_jpeg(jpeg, 700, (int64_t)seq);
    CHECK(spool_append(&frames, &(frame_stamp){.seq = seq}, jpeg, 700));
}

static void fill(void) {
    static pack_list list;
    for (uint64_t seq = 0; seq < FRAMES; seq++) append(seq);
    CHECK(pack_list_parse(&list, strcpy(answers.text, first_pack), strlen(first_pack)));
    for (size_t i = 0; i < list.answer_count; i++) {
        clip[0] = (int16_t)(i + 1);
        CHECK(pack_add_clip(&answers, &list.clips[i], clip, 100));
    }
    CHECK(pack_switch(&answers, &list, strlen(first_pack)));
}

/* Damages the card, and returns how many frames may be lost as a result. */
static size_t damage(const uint8_t *how) {
    fake_file *file = &world.card.files[how[0] % world.card.file_count];
    uint32_t at = (how[1] * 256U + how[2]) % 8192;
    if (at >= file->size) return 0;
    if (how[0] >= 240) file->size = at / PORT_SECTOR * PORT_SECTOR;
    if (how[0] < 240) file->bytes[at] ^= how[3];
    return file->name[0] != 'S' ? 0 : how[0] >= 240 ? 4 : 1;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    size_t found = 0, at_risk = 0;
    world_reset();
    world.card.capacity = 256 * 1024;
    mount();
    fill();
    for (size_t at = 0; at + 4 <= size; at += 4) at_risk += damage(data + at);
    mount();
    for (spool_entry entry; frames.waiting;) {
        CHECK(the_card.usable);
        if (!spool_read(&frames, &entry, jpeg)) continue;
        CHECK(check_jpeg(jpeg, entry.size) == (int64_t)entry.stamp.seq);
        spool_free(&frames, &entry);
        found++;
    }
    CHECK(found <= FRAMES && found + at_risk >= FRAMES);
    for (int id = 0; id < 5; id++) CHECK(!pack_read_clip(&answers, id, clip) || clip[0] == id);
    append(FRAMES);
    return 0;
}
