#include "spool.h"
#include "test.h"

enum { FRAMES = 36 };

static card the_card;
static identity self;
static spool s;
static uint8_t jpeg[PORT_JPEG_BYTES];
static uint32_t next_seq;

static void mount(bool scan) {
    card_cut_power();
    if (world.random_repeats) world.random_state = 0;
    identity_start(&self, false);
    the_card.usable = port_card_mount() == PORT_CARD_OK;
    s.dropped = 0;
    spool_open(&s, (record_store){&the_card, &self, &self.saved.spool_key});
    while (scan && !spool_scanned(&s)) spool_scan_step(&s);
}

static void start_small(void) {
    world.card.capacity = 256 * 1024; /* twelve segments of four slots */
    next_seq = 0;
    mount(true);
}

static bool append(size_t size) {
    frame_stamp stamp = {.boot = self.saved.boot, .seq = next_seq++};
    make_jpeg(jpeg, size, (int64_t)stamp.seq);
    return spool_append(&s, &stamp, jpeg, size);
}

static void fill(unsigned count) {
    while (count--) CHECK(append(1000));
}

/* Empties the spool, and returns a bit for each frame that was in it, intact and in order. */
static uint64_t take_all(void) {
    uint64_t found = 0;
    spool_entry entry;
    while (s.waiting) {
        CHECK(the_card.usable);
        if (!spool_read(&s, &entry, jpeg)) continue;
        CHECK(check_jpeg(jpeg, entry.size) == (int64_t)entry.stamp.seq);
        CHECK(found >> entry.stamp.seq == 0);
        found |= UINT64_C(1) << entry.stamp.seq;
        spool_free(&s, &entry);
    }
    return found;
}

static uint64_t must_hold, must_lack;

static void start_ledger(void) {
    start_small();
    must_hold = must_lack = 0;
}

static void append_and_free(void) {
    for (unsigned i = 0; i < FRAMES; i++) {
        spool_entry entry;
        CHECK(append(100 + i * 1237 % 6000));
        must_hold |= UINT64_C(1) << i;
        if (i == FRAMES / 2) mount(false);
        for (int n = 0; i % 7 == 6 && n < 5 && spool_read(&s, &entry, jpeg); n++) {
            must_hold &= ~(UINT64_C(1) << entry.stamp.seq);
            spool_free(&s, &entry);
            must_lack |= UINT64_C(1) << entry.stamp.seq;
        }
    }
}

static void verify_ledger(void) {
    mount(true);
    CHECK(s.dropped <= 1);
    must_hold |= UINT64_C(7) << next_seq;
    fill(3);
    mount(true);
    uint64_t found = take_all();
    CHECK((found & must_hold) == must_hold && !(found & must_lack) && s.dropped == 0);
}

TEST(a_power_cut_at_any_write_loses_no_record_whose_write_had_returned) {
    CHECK(cut_power_everywhere(start_ledger, append_and_free, verify_ledger) > 200);
}

static void start_full(void) {
    start_small();
    fill(48);
}

static void overfill(void) { fill(6); }

static void verify_newest(void) {
    mount(true);
    uint64_t newest = (UINT64_C(1) << (next_seq - 1)) - (UINT64_C(1) << 8);
    CHECK((take_all() & newest) == newest);
}

TEST(a_power_cut_on_a_full_card_costs_only_the_oldest) {
    CHECK(cut_power_everywhere(start_full, overfill, verify_newest) > 25);
}

static void start_with_bad_luck(void) {
    world.random_repeats = true;
    start_small();
}

static void boot_and_append(void) {
    mount(true);
    fill(2);
}

static void boot_twice(void) {
    boot_and_append();
    boot_and_append();
    CHECK(world.card.head_count >= 4); /* the card compares each head's nonce with all before */
}

TEST(no_nonce_repeats_across_power_cuts_even_if_random_numbers_do) {
    CHECK(cut_power_everywhere(start_with_bad_luck, boot_and_append, boot_twice) > 10);
}

TEST(nothing_is_sealed_while_the_boot_number_cannot_be_stored) {
    start_small();
    world.nvs.unwritable = true;
    mount(true);
    CHECK(!append(1000) && world.card.head_count == 0);
}

TEST(a_key_that_cannot_be_read_is_not_replaced) {
    start_small();
    fill(3);
    world.nvs.unreadable = "";
    identity_start(&self, false);
    world.nvs.unreadable = NULL;
    mount(true);
    CHECK(take_all() == 7);
}

TEST(a_full_card_drops_the_oldest_and_counts_them) {
    start_small();
    fill(60);
    CHECK(s.dropped == 12 && s.waiting == 48 && logged("'count':4,'why':'card_full'") == 3);
    CHECK(take_all() == (UINT64_C(1) << 60) - (1 << 12));
}

TEST(a_frame_that_fits_no_segment_evicts_nothing) {
    start_full();
    CHECK(!append(20000) && s.dropped == 1 && s.waiting == 48);
}

TEST(the_largest_frame_round_trips_on_a_large_card) {
    world.card.capacity = UINT64_C(32) << 30;
    mount(true);
    for (int i = 0; i < 34; i++) CHECK(append(PORT_JPEG_BYTES));
    mount(true);
    CHECK(world.card.file_count == 2 && take_all() == (UINT64_C(1) << 34) - 1);
}

TEST(short_boots_share_a_segment_without_waiting_for_the_scan) {
    start_small();
    fill(9);
    for (int i = 0; i < 3; i++) {
        mount(false);
        fill(1);
    }
    CHECK(world.card.file_count == 3);
}

TEST(any_changed_byte_of_a_record_costs_that_record_only) {
    const uint32_t head = PORT_SECTOR, body = 4 * PORT_SECTOR + 1024;
    for (uint32_t i = 0; i < 128 + 1000; i += i < 128 ? 1 : 37) {
        world_reset();
        start_small();
        fill(3);
        card_file("S000")->bytes[i < 128 ? head + i : body + i - 128] ^= 1;
        mount(true);
        CHECK(take_all() == 5 && s.dropped == 1);
    }
}

TEST(a_record_copied_to_another_place_is_refused) {
    start_small();
    fill(5);
    memcpy(card_file("S001")->bytes, card_file("S000")->bytes, SEGMENT_LEAST_BYTES);
    mount(true);
    CHECK(take_all() == 15);
}

TEST(an_unreadable_sector_costs_one_record_and_a_passing_error_none) {
    for (uint32_t offset = 0; offset <= 2048; offset += 2048) {
        world_reset();
        start_small();
        fill(3);
        world.card.bad_file = card_file("S000");
        world.card.bad_offset = offset;
        mount(true);
        CHECK(take_all() == 6 && s.dropped == 1);
    }
    world.card.bad_file = NULL;
    fill(1);
    world.card.flaky_reads = 1;
    CHECK(take_all() == 8);
}

TEST(the_card_shows_nothing_and_a_freed_record_leaves_no_byte) {
    uint8_t body[32];
    start_small();
    fill(2);
    memcpy(body, card_file("S000")->bytes + 2048, sizeof body);
    CHECK(!card_holds(SECRET_TEXT, strlen(SECRET_TEXT)) && !card_holds(&self.saved.spool_key, 8));
    CHECK(card_heads('S') == 2 && take_all() == 3);
    CHECK(card_heads('S') == 0 && !card_holds(body, sizeof body));
}

TEST(another_pendant_cannot_read_the_card) {
    start_small();
    fill(2);
    nvs_reset();
    mount(true);
    CHECK(s.waiting == 0);
}

TEST(a_late_acknowledgement_does_not_free_the_frame_that_took_the_slot) {
    spool_entry entry;
    start_full();
    CHECK(spool_read(&s, &entry, jpeg));
    fill(1);
    spool_free(&s, &entry);
    CHECK(take_all() >> 48 == 1);
}
