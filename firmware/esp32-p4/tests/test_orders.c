#include "test.h"

static int64_t since_ms, until_ms;

/* Three frames before the period, four in it, and three after. */
static void spool_around_a_period(void) {
    start_with_pack();
    spool_frames(3);
    run(2000);
    since_ms = world.wall_ms;
    spool_frames(2);
    run(3000);
    spool_frames(2);
    until_ms = world.wall_ms;
    run(2000);
    spool_frames(3);
    host_offer_pack(NULL);
}

static void check_only_the_period_is_gone(void) {
    CHECK(host_distinct_frames() == 6);
    for (const received_frame *f = host.frames; f < host.frames + host.frame_count; f++) {
        CHECK(f->taken_ms < since_ms || f->taken_ms > until_ms);
    }
    CHECK(card_heads('S') + card_heads('C') + card_heads('L') == 0 && world.matcher.count == 0);
}

TEST(a_double_press_pauses_and_that_survives_any_reset) {
    start_online();
    double_press();
    run(1000);
    CHECK(!world.light && !host.questions && logged("'name':'paused'") == 1);
    CHECK_TOLD("Paused", "1");
    world.camera.starts = host.statuses = 0;
    for (int reason = PORT_RESET_POWER_ON; reason <= PORT_RESET_BROWNOUT; reason++) {
        boot((port_reset)reason);
        run(45 * SECOND_MS);
    }
    CHECK(!world.camera.starts && host.statuses >= 16 && logged("'name':'paused'") == 5);
    double_press();
    run_until("'sent'", 2000);
    CHECK(world.light && logged("'name':'resumed'") == 1);
}

TEST(an_order_is_carried_out_once) {
    start_online();
    host_order("pause");
    run(2000);
    CHECK(!world.light && host.done == 1);
    double_press();
    host_force("frames", 202,
               "{\"time_ms\":1800000000000,\"commands\":[{\"type\":\"pause\",\"number\":1}]}");
    boot(PORT_RESET_POWER_ON);
    run(5000);
    CHECK(world.light);
    CHECK_TOLD("Done", "1");
}

TEST(resume_can_be_spoken_while_paused) {
    start_online();
    host_order("pause");
    run(2000);
    ask();
    CHECK(world.light && !world.camera.on);
    host_order("resume");
    run_until("'sent'", 4000);
}

TEST(a_resume_that_waited_on_the_host_does_not_undo_the_wearers_pause) {
    start_online();
    host.local = REACH_REFUSED;
    for (int i = 0; i < 5; i++) host_order("resume");
    double_press();
    world.camera.starts = 0;
    boot(PORT_RESET_POWER_ON);
    host.local = REACH_UP;
    run(5000);
    CHECK(!world.camera.starts && host.done == 5);
    CHECK_TOLD("Paused", "1");
    host_order("resume");
    run_until("'sent'", 15 * SECOND_MS);
}

TEST(resume_can_be_spoken_straight_after_a_double_press) {
    start_online();
    double_press();
    run(500);
    ask();
    host_order("resume");
    run_until("'sent'", 4000);
}

TEST(a_pause_that_could_not_be_stored_is_stored_later) {
    start_online();
    host.local = REACH_REFUSED;
    world.nvs.unwritable = true;
    double_press();
    world.nvs.unwritable = false;
    run(6000);
    world.camera.starts = 0;
    boot(PORT_RESET_POWER_ON);
    run(5000);
    CHECK(!world.camera.starts);
}

static void check_it_starts_paused_until_the_button_resumes(void) {
    world.camera.starts = 0;
    for (int i = 0; i < 2; i++) {
        boot(PORT_RESET_POWER_ON);
        run(15 * SECOND_MS);
        CHECK(!world.camera.starts && !world.light);
    }
    double_press();
    run_until("'sent'", 15 * SECOND_MS);
}

TEST(orders_that_were_lost_mean_paused_whatever_the_host_said_before) {
    start_online();
    host_order("resume");
    run(2000);
    double_press();
    CHECK(port_nvs_write("orders", "torn", 4));
    check_it_starts_paused_until_the_button_resumes();
}

TEST(orders_that_make_no_sense_mean_paused) {
    start_online();
    memset(nvs_value("orders") + 24, 0xFF, 8); /* the number of forgettings */
    check_it_starts_paused_until_the_button_resumes();
}

TEST(a_host_that_refuses_even_status_can_still_pause) {
    start_online();
    host.local = REACH_REFUSED;
    run(2000);
    host.local = REACH_UP;
    host_force("", 503,
               "{\"error\":\"disk_full\",\"message\":\"\","
               "\"commands\":[{\"type\":\"pause\",\"number\":1}]}");
    run(20 * SECOND_MS);
    CHECK(!world.light);
}

TEST(an_order_that_cannot_be_stored_is_obeyed_but_not_reported) {
    start_online();
    world.nvs.unwritable = true;
    host_order("pause");
    run(15 * SECOND_MS);
    CHECK(!world.light && host.done == 0);
    world.nvs.unwritable = false;
    run(15 * SECOND_MS);
    CHECK(host.done == 1);
}

TEST(a_new_token_starts_the_numbers_afresh) {
    start_online();
    host_order("pause");
    run(2000);
    host.order_count = 0;
    host_order("resume");
    host.token = "another";
    CHECK(!pendant_set_host(the_pendant(), NULL, NULL, host.token, NULL));
    run_until("'sent'", 3000);
}

TEST(forgetting_erases_the_bytes_before_it_is_reported) {
    uint8_t frame[32], clip[32];
    spool_around_a_period();
    memcpy(frame, card_file("S000")->bytes + 16 * PORT_SECTOR + 4 * 1536, sizeof frame);
    memcpy(clip, card_file("C000")->bytes + PORT_SECTOR, sizeof clip);
    host_force("backlog", 502, "");
    host_order_forget(since_ms, until_ms);
    host.local = REACH_UP;
    world.card.ms_per_call = 20;
    for (int steps = 0; host.done == 0; steps++) {
        CHECK(steps < 10000);
        run(PENDANT_STEP_MS);
    }
    CHECK(!card_holds(frame, sizeof frame) && !card_holds(clip, sizeof clip));
    CHECK(card_heads('S') == 6 && logged("'frames':4") == 1);
    CHECK_TOLD("Pack", "none");
}

TEST(forgetting_comes_before_the_backlog_even_behind_other_orders) {
    spool_around_a_period();
    for (int i = 0; i < 9; i++) host_order("resume");
    host_order_forget(since_ms, until_ms);
    host.local = REACH_UP;
    run_until("'stored'", 20000);
    CHECK(logged("'forgot'") == 1);
    drain();
    check_only_the_period_is_gone();
}

TEST(an_empty_period_erases_only_the_pack) {
    spool_around_a_period();
    host_order_forget(0, -1);
    drain();
    CHECK(host_distinct_frames() == 10 && card_heads('C') == 0);
}

TEST(forgetting_reaches_a_card_that_was_out) {
    spool_around_a_period();
    world.card.out = true;
    boot(PORT_RESET_POWER_ON);
    for (int i = 0; i < 12; i++) { /* more periods than it stores, of which one covers frames */
        int64_t middle_ms = (since_ms + until_ms) / 2;
        host_order_forget(i == 7 ? since_ms - 900 : middle_ms, i == 7 ? until_ms + 900 : middle_ms);
    }
    host.local = REACH_UP;
    run(5000);
    CHECK(host.done == 12);
    host.order_count = 0;
    world.card.out = false;
    boot(PORT_RESET_POWER_ON);
    clear_log();
    drain();
    CHECK(!logged("1111111111111111"));
    check_only_the_period_is_gone();
}

TEST(forgetting_holds_in_a_boot_that_cannot_read_its_number) {
    spool_around_a_period();
    world.nvs.unreadable = "identity";
    host_order_forget(since_ms, until_ms);
    host.local = REACH_UP;
    boot(PORT_RESET_POWER_ON);
    run(5000);
    CHECK(host.done == 1);
    world.nvs.unreadable = NULL;
    boot(PORT_RESET_POWER_ON);
    drain();
    check_only_the_period_is_gone();
}

TEST(frames_that_may_have_been_in_the_period_go_too) {
    start_online();
    since_ms = world.wall_ms + 5 * MINUTE_MS;
    world.wall_ms += 60 * MINUTE_MS;
    host.local = REACH_REFUSED;
    boot(PORT_RESET_POWER_ON);
    spool_frames(3);
    boot(PORT_RESET_POWER_ON);
    host.frame_count = 0;
    host_order_forget(since_ms, since_ms + MINUTE_MS);
    host.local = REACH_UP;
    run(5000);
    CHECK(host.frame_count == 0 && card_heads('S') == 0);
}

TEST(forgetting_everything_spares_frames_taken_afterwards) {
    start_online();
    spool_frames(40);
    host.frame_count = 0;
    host_order_forget(0, INT64_MAX);
    host.local = REACH_UP;
    run_until("'state':'online'", 20000);
    world.camera.taken = 0;
    spool_frames(2);
    drain();
    CHECK(host_distinct_frames() == 2);
}

static void order_and_drain(void) {
    host_order_forget(since_ms, until_ms);
    host.local = REACH_UP;
    run_until("'stored'", 20000);
}

static void boot_and_check(void) {
    if (host.done) host.order_count = 0; /* the host does not say it again */
    boot(PORT_RESET_POWER_ON);
    run(2500);
    check_only_the_period_is_gone();
}

TEST(a_power_cut_at_any_write_of_forgetting_neither_spares_nor_loses_a_frame) {
    CHECK(cut_power_everywhere(spool_around_a_period, order_and_drain, boot_and_check) > 30);
}

TEST(forgetting_cuts_off_an_answer_from_the_pack) {
    start_with_pack();
    host_force("ask", 502, "");
    world.camera.empty = false;
    world.matcher.hears = "where is my cup";
    world.speaker.stuck = true; /* so that the clip lasts */
    ask();
    run_until("'offline_answer'", 1000);
    host_order_forget(0, -1);
    run(600);
    CHECK(!world.speaker.volume && !logged("speaker"));
}

TEST(a_pack_that_was_half_fetched_is_forgotten_too) {
    host.latency_ms = 1000;
    host_offer_pack(first_pack);
    start_online();
    run(2500);
    CHECK(host.clips == 1);
    host_order_forget(0, -1);
    run_until("'forgot'", 3000);
    host.lists = 0;
    run_until("'version':'1111111111111111'", 20000);
    CHECK(host.lists == 1);
}
