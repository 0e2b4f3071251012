#include "state.h"

#define LONGEST_WAIT_MS (15 * SECOND_MS)
#define ROUNDS_PER_NETWORK 4
#define OFFLINE_TONE_AFTER_MS (15 * SECOND_MS) /* a shorter outage gets no tone */
#define REJECTED_FOR_MS MINUTE_MS
#define RETRY_LOCAL_EVERY_MS (5 * MINUTE_MS)

const char *uplink_state_name(const pendant *p) {
    static const char *const names[] = {"unset",       "no_wifi",  "connecting", "online",
                                        "unreachable", "not_loci", "untrusted",  "rejected"};
    return names[p->uplink.state];
}

static void enter(pendant *p, uplink_state state) {
    if (p->uplink.state == state) return;
    p->uplink.state = state;
    log_event("link", "\"state\":\"%s\",\"address\":\"%s\"", uplink_state_name(p),
              uplink_address_name(&p->uplink));
}

bool uplink_online(const pendant *p) { return p->uplink.state == UPLINK_ONLINE; }

bool uplink_retry_due(const pendant *p) {
    const uplink *u = &p->uplink;
    return u->state >= UPLINK_CONNECTING && u->state != UPLINK_ONLINE &&
           u->state != UPLINK_REJECTED && p->now_ms >= u->try_at_ms;
}

static bool may_use_local(const pendant *p) {
    return p->settings.local_url[0] && !p->network.current.away;
}

static void begin_round(pendant *p, int64_t wait_ms) {
    uplink *u = &p->uplink;
    u->remote = !may_use_local(p);
    u->tried_other = false;
    u->worst = UPLINK_UNREACHABLE;
    u->try_at_ms = p->now_ms + wait_ms;
    u->retry_local_at_ms = p->now_ms + RETRY_LOCAL_EVERY_MS;
}

bool uplink_uploading(const pendant *p) { return p->uplink.upload.job != JOB_NONE; }

void uplink_abort_upload(pendant *p) {
    upload *u = &p->uplink.upload;
    exchange_close(&u->exchange);
    if (u->job == JOB_LIVE) spooler_keep(p, &u->frame.stamp, &u->picture);
    u->job = JOB_NONE;
}

void uplink_abort_pack_download(pendant *p) {
    if (p->uplink.pack_download.active) exchange_close(&p->uplink.pack_download);
}

static void disconnect(pendant *p) {
    uplink_abort_upload(p);
    uplink_abort_pack_download(p);
    if (p->uplink.state == UPLINK_REJECTED) return;
    enter(p, settings_have_host(&p->settings) ? UPLINK_NO_WIFI : UPLINK_UNSET);
}

static void leave_network(pendant *p) {
    network_leave(p);
    disconnect(p);
}

void uplink_network_step(pendant *p, bool conversing) {
    network_event event = network_step(p, conversing);
    if (event != NETWORK_NO_EVENT) disconnect(p);
    if (event == NETWORK_STALLED) network_note_stall(p);
}

void uplink_try_network(pendant *p, const known_network *candidate) {
    leave_network(p);
    network_try(p, candidate);
}

void uplink_recheck_network(pendant *p) {
    if (!network_recheck(p)) disconnect(p);
}

void uplink_reset(pendant *p) {
    disconnect(p);
    memset(&p->uplink, 0, offsetof(uplink, upload));
    uplink_recheck_network(p);
    uplink_step(p, false);
}

void uplink_reached(pendant *p) {
    uplink *u = &p->uplink;
    u->rounds = 0;
    u->tried_other = u->stalled = false;
    u->worst = UPLINK_UNREACHABLE;
    if (u->offline_tone_played) {
        sound_cancel_notice(&p->sound, TONE_OFFLINE);
        sound_notice(&p->sound, TONE_ONLINE);
    }
    u->offline_tone_played = false;
    network_note_reply(p);
    enter(p, UPLINK_ONLINE);
}

void uplink_failed(pendant *p, uplink_state why, bool stalled) {
    uplink *u = &p->uplink;
    if (u->state == UPLINK_ONLINE) { /* one failure may be chance, so retry at once */
        enter(p, UPLINK_CONNECTING);
        return;
    }
    u->stalled |= stalled;
    if (why > u->worst) u->worst = why;
    if (!u->tried_other && may_use_local(p) && p->settings.remote_url[0]) {
        u->tried_other = true;
        u->remote = !u->remote;
        return;
    }
    if (u->worst == UPLINK_REJECTED) {
        uplink_rejected(p);
        return;
    }
    uint8_t jitter; /* so that several pendants do not all reconnect at once */
    port_random(&jitter, sizeof jitter);
    enter(p, u->worst);
    begin_round(p, back_off_ms(++u->rounds, SECOND_MS, LONGEST_WAIT_MS) + jitter);
    if (u->rounds % ROUNDS_PER_NETWORK == 0) {
        if (u->stalled || p->settings.network_count > 1) leave_network(p);
        if (u->stalled) network_note_stall(p);
        u->stalled = false;
    }
}

void uplink_rejected(pendant *p) {
    if (p->uplink.state != UPLINK_REJECTED) sound_notice(&p->sound, TONE_REJECTED);
    enter(p, UPLINK_REJECTED);
    p->uplink.try_at_ms = p->now_ms + REJECTED_FOR_MS;
    disconnect(p);
}

void uplink_retry_if_rejected(pendant *p) {
    uplink *u = &p->uplink;
    if (u->state != UPLINK_REJECTED || p->now_ms < u->try_at_ms) return;
    u->online_ms = p->now_ms;
    enter(p, UPLINK_NO_WIFI);
}

void uplink_step(pendant *p, bool conversing) {
    uplink *u = &p->uplink;
    if (!settings_have_host(&p->settings) || u->state == UPLINK_REJECTED) return;
    if (u->state == UPLINK_UNSET) {
        u->online_ms = p->now_ms;
        enter(p, UPLINK_NO_WIFI);
    }
    bool joined = u->state == UPLINK_NO_WIFI && p->network.state == NETWORK_UP;
    bool retry_local = uplink_online(p) && u->remote && may_use_local(p) &&
                       p->now_ms >= u->retry_local_at_ms && !conversing && !uplink_uploading(p);
    if (joined || retry_local) {
        begin_round(p, 0);
        enter(p, UPLINK_CONNECTING);
    }
    if (uplink_online(p)) {
        u->online_ms = p->now_ms;
    } else if (!u->offline_tone_played && p->now_ms - u->online_ms > OFFLINE_TONE_AFTER_MS) {
        u->offline_tone_played = true;
        sound_cancel_notice(&p->sound, TONE_ONLINE);
        sound_notice(&p->sound, TONE_OFFLINE);
    }
}
