#include "state.h"

#define DEFAULT_INTERVAL_MS 500
#define SETTLE_MS (10 * SECOND_MS)
#define PICTURE_MS (3 * SECOND_MS)

bool capture_imminent(const pendant *p) {
    return p->capture.waiting && p->now_ms - p->capture.asked_ms < SECOND_MS;
}

static void stop(pendant *p) {
    sensors_set_camera(&p->sensors, false);
    p->capture.waiting = p->capture.settled = false;
    spooler_drop_reference(p);
}

static void fail(pendant *p) {
    capture *c = &p->capture;
    stop(p);
    faults_set(&p->faults, FAULT_CAMERA, true);
    c->retry_at_ms = p->now_ms + back_off_ms(++c->failures, SECOND_MS, MINUTE_MS);
}

static void ask_for_a_picture(pendant *p) {
    capture *c = &p->capture;
    /* The host lowers the frame rate for a still scene. Offline it cannot raise it again when the
     * wearer moves, so go back to the default. */
    if (!uplink_online(p) && p->uplink.state != UPLINK_CONNECTING) c->host_interval_ms = 0;
    int64_t interval_ms = c->own_interval_ms    ? c->own_interval_ms
                          : c->host_interval_ms ? c->host_interval_ms
                                                : DEFAULT_INTERVAL_MS;
    /* Catch up after a small delay, to hold the frame rate. After a large one, start again from
     * now, to avoid a burst. */
    c->due_ms = (p->now_ms - c->due_ms < interval_ms / 4 ? c->due_ms : p->now_ms) + interval_ms;
    c->asked_ms = p->now_ms;
    c->waiting = true;
    port_camera_request();
}

static void take(pendant *p, const port_picture *picture) {
    capture *c = &p->capture;
    frame_stamp stamp = {.boot = p->identity.saved.boot,
                         .boot_tag = p->identity.boot_tag,
                         .seq = c->next_seq++,
                         .uptime_ms = picture->uptime_ms};
    timeline_stamp(&p->timeline, &stamp);
    c->settled = true;
    c->failures = 0;
    faults_set(&p->faults, FAULT_CAMERA, false);
    log_event("frame", "\"seq\":%lu,\"taken_ms\":%lld", (unsigned long)stamp.seq,
              (long long)stamp.uptime_ms);
    if (!sender_send_live(p, &stamp, picture)) spooler_keep(p, &stamp, picture);
}

void capture_step(pendant *p) {
    capture *c = &p->capture;
    if (p->orders.saved.paused || !settings_have_host(&p->settings) || p->now_ms < c->retry_at_ms) {
        stop(p);
        return;
    }
    sensors_set_camera(&p->sensors, true);
    if (!c->waiting && p->now_ms >= c->due_ms && !sender_soon_free(p)) ask_for_a_picture(p);
    if (!c->waiting) return;
    port_picture picture = {0};
    port_camera_state state = port_camera_poll(&picture);
    c->waiting = state == PORT_CAMERA_BUSY;
    if (state == PORT_CAMERA_READY && picture.size && picture.size <= PORT_JPEG_BYTES) {
        take(p, &picture);
    } else if (c->waiting ? p->now_ms - c->asked_ms > (c->settled ? PICTURE_MS : SETTLE_MS)
                          : state != PORT_CAMERA_NOTHING) {
        fail(p);
    }
}
