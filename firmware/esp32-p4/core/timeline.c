#include "timeline.h"

#define STORE_EVERY_MS (10 * MINUTE_MS)
/* A larger difference is not drift: the host's clock was set. */
#define CLOCK_STEP_MS (5 * SECOND_MS)

static void store(timeline *t, int64_t now_ms) {
    boot_anchor *anchors = t->saved.anchors;
    t->store_at_ms = now_ms + STORE_EVERY_MS;
    if (t->start_ms) {
        if (anchors[0].boot != t->boot) {
            memmove(anchors + 1, anchors, sizeof t->saved.anchors - sizeof *anchors);
        }
        anchors[0] = (boot_anchor){t->boot, t->start_ms, port_timer_at_start_ms()};
    } else if (!t->earliest_start_ms) {
        return;
    }
    t->saved.reached_ms = (t->start_ms ? t->start_ms : t->earliest_start_ms) + now_ms;
    if (t->boot) port_nvs_write("timeline", &t->saved, sizeof t->saved);
}

void timeline_start(timeline *t, uint32_t boot, bool timer_ran_on) {
    *t = (timeline){.boot = boot, .store_at_ms = STORE_EVERY_MS};
    const boot_anchor *last = t->saved.anchors;
    bool found = port_nvs_read("timeline", &t->saved, sizeof t->saved) == PORT_NVS_OK;
    /* If the boot numbers have restarted, the old anchors would date the wrong frames. */
    if (!found || last->boot >= boot) {
        memset(&t->saved, 0, sizeof t->saved);
        if (found && boot) port_nvs_write("timeline", &t->saved, sizeof t->saved);
    }
    t->earliest_start_ms = t->saved.reached_ms;
    int64_t timer_ms = port_timer_at_start_ms();
    int64_t carried_ms = last->start_ms + timer_ms - last->timer_ms;
    /* A power cut resets the timer, and goes unnoticed if the next boot crashed before saving its
     * number. The carried time is then too early, so it must be later than the last known time. */
    if (timer_ran_on && last->start_ms && last->boot == boot - 1 && last->timer_ms >= 0 &&
        carried_ms > t->saved.reached_ms) {
        t->start_ms = carried_ms;
        store(t, port_uptime_ms());
    }
}

void timeline_step(timeline *t, int64_t now_ms) {
    if (now_ms >= t->store_at_ms) store(t, now_ms);
}

static bool far_apart(int64_t a_ms, int64_t b_ms) {
    return a_ms - b_ms > CLOCK_STEP_MS || b_ms - a_ms > CLOCK_STEP_MS;
}

void timeline_anchor(timeline *t, int64_t host_ms, int64_t sent_ms, int64_t received_ms) {
    int64_t before_ms = t->start_ms;
    /* Move the anchor only as far as this reply requires, so that a slow reply adds no error. */
    t->start_ms = clamp(before_ms, host_ms - received_ms, host_ms - sent_ms);
    if (far_apart(t->start_ms, before_ms)) store(t, received_ms);
}

void timeline_stamp(const timeline *t, frame_stamp *stamp) {
    stamp->captured_ms = t->start_ms ? t->start_ms + stamp->uptime_ms : 0;
    stamp->not_before_ms = t->earliest_start_ms ? t->earliest_start_ms + stamp->uptime_ms : 0;
}

frame_time timeline_date(const timeline *t, const frame_stamp *stamp, int64_t now_ms) {
    frame_time when = {stamp->captured_ms, stamp->not_before_ms, 0, false};
    for (size_t i = 0; i < TIMELINE_ANCHORS; i++) {
        const boot_anchor *anchor = &t->saved.anchors[i];
        int64_t anchored_ms = anchor->start_ms + stamp->uptime_ms;
        if (anchor->boot > stamp->boot) when.not_after_ms = anchor->start_ms;
        if (anchor->boot == stamp->boot && far_apart(when.captured_ms, anchored_ms)) {
            when.captured_ms = anchored_ms;
        }
    }
    /* The host refuses a frame dated in the future, which happens if its clock was ahead. Give such
     * a frame bounds instead of a time. */
    int64_t latest_ms = t->start_ms ? t->start_ms + now_ms : INT64_MAX - CLOCK_STEP_MS;
    if (when.captured_ms && when.captured_ms <= latest_ms + CLOCK_STEP_MS) {
        return (frame_time){.captured_ms = when.captured_ms};
    }
    when.clock_was_ahead = when.captured_ms != 0;
    when.captured_ms = 0;
    if (when.not_after_ms > latest_ms) when.not_after_ms = latest_ms;
    if (when.not_before_ms > (when.not_after_ms ? when.not_after_ms : latest_ms)) {
        when.not_before_ms = 0;
    }
    return when;
}
