#include "sender_reply.h"
#include "state.h"
#include "voice_answer.h"
#include "voice_input.h"

_Static_assert(sizeof(pendant) < 3 * 1024 * 1024, "pendant.h promises this");

size_t pendant_size(void) { return sizeof(pendant); }

pendant *pendant_start(void *memory) {
    pendant *p = memset(memory, 0, sizeof *p);
    port_reset reset = port_reset_reason();
    p->now_ms = port_uptime_ms();
    port_light(false);
    identity_start(&p->identity, reset == PORT_RESET_BROWNOUT || reset == PORT_RESET_WATCHDOG);
    log_event("started", "\"boot\":\"%s\",\"version\":\"" PENDANT_VERSION "\"",
              boot_id_of(p->identity.saved.boot, p->identity.boot_tag).text);
    timeline_start(&p->timeline, p->identity.durable ? p->identity.saved.boot : 0,
                   reset == PORT_RESET_SOFTWARE || reset == PORT_RESET_WATCHDOG);
    settings_load(&p->settings);
    orders_start(p);
    storage_start(p);
    health_start(p, reset);
    p->uplink.upload.exchange.connection = PORT_FRAMES;
    p->voice.exchange.connection = p->uplink.pack_download.connection = PORT_VOICE;
    return p;
}

/* The battery board has no low-voltage cut-off, and a deep discharge ruins the cell. */
static void switch_off(pendant *p) {
    p->switched_off = true;
    uplink_abort_upload(p);
    sensors_set_camera(&p->sensors, false);
    sensors_set_microphone(&p->sensors, false);
    sound_stop(&p->sound);
    port_wifi_leave();
    if (p->storage.mounted) port_card_unmount();
    log_event("off", "\"why\":\"battery\"");
    port_power_off();
}

/* Reads the clock before each part, as the one before may have blocked on the card. */
#define TIMED(call) (p->now_ms = port_uptime_ms(), call)

static void step_parts(pendant *p) {
    TIMED(setup_serial_step(p));
    TIMED(voice_input_step(p));
    TIMED(orders_step(p));
    if (TIMED(health_step(p, uplink_online(p)))) {
        switch_off(p);
        return;
    }
    TIMED(storage_step(p, voice_busy(p)));
    TIMED(uplink_network_step(p, voice_busy(p)));
    TIMED(uplink_step(p, voice_busy(p)));
    /* Capture runs between these two, so that a live frame gets a free connection before the
     * backlog. */
    TIMED(sender_reply_step(p));
    TIMED(capture_step(p));
    TIMED(sender_send(p, capture_imminent(p), voice_busy(p)));
    TIMED(voice_announce(p));
    TIMED(pack_fetch_step(p, voice_busy(p)));
}

void pendant_step(pendant *p) {
    port_watchdog_feed();
    if (!p->switched_off) step_parts(p);
    timeline_step(&p->timeline, p->now_ms);
    sensors_step(&p->sensors);
}

void pendant_set_interval(pendant *p, int interval_ms) {
    p->capture.own_interval_ms = interval_ms;
    p->capture.due_ms = 0;
}
