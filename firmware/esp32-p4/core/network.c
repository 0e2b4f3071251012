#include "state.h"

#define JOIN_MS (20 * SECOND_MS)
#define LONGEST_RETRY_MS (30 * SECOND_MS)
/* A hotspot's data costs money, so the home network is tried again after this long. */
#define AWAY_MS (10 * MINUTE_MS)
#define RECOVERED_WITHIN_MS (45 * SECOND_MS)

static void leave(pendant *p, int64_t delay_ms) {
    network *n = &p->network;
    if (n->state != NETWORK_IDLE) port_wifi_leave();
    n->state = NETWORK_IDLE;
    n->deadline_ms = p->now_ms + delay_ms;
}

void network_leave(pendant *p) { leave(p, 0); }

static void join(pendant *p, const known_network *chosen) {
    network *n = &p->network;
    n->current = *chosen;
    n->state = NETWORK_JOINING;
    n->deadline_ms = p->now_ms + JOIN_MS;
    port_wifi_join(chosen->ssid, chosen->password);
}

static size_t first_home(const settings *s) {
    size_t i = 0;
    while (i < s->network_count && s->networks[i].away) i++;
    return i;
}

static void start_from_home(pendant *p) {
    size_t home = first_home(&p->settings);
    p->network.next = home < p->settings.network_count ? home : 0;
    p->network.failures = 0;
    leave(p, 0);
}

static void join_next(pendant *p) {
    const settings *s = &p->settings;
    for (size_t checks = 0; checks < s->network_count; checks++) {
        const known_network *next = &s->networks[p->network.next++ % s->network_count];
        if (!next->away || s->remote_url[0]) {
            join(p, next);
            return;
        }
    }
}

/* A switched-off host looks the same as a hung radio, so each reset needs twice as many stalls as
 * the one before. */
void network_note_stall(pendant *p) {
    network *n = &p->network;
    if (++n->stalls < 2U << clamp(n->resets, 0, 6)) return;
    n->stalls = 0;
    n->resets++;
    n->reset_ms = p->now_ms;
    log_event("wifi_reset", "\"count\":%u", n->resets);
    port_wifi_reset();
}

static void fail_to_join(pendant *p) {
    network *n = &p->network;
    unsigned known = p->settings.network_count ? p->settings.network_count : 1U;
    if (n->trial == TRIAL_RUNNING) {
        n->trial = TRIAL_FAILED;
        start_from_home(p);
    } else {
        bool tried_all = ++n->failures % known == 0;
        leave(p, tried_all ? back_off_ms(n->failures / known, SECOND_MS, LONGEST_RETRY_MS) : 0);
    }
}

network_event network_step(pendant *p, bool conversing) {
    network *n = &p->network;
    if (n->state == NETWORK_IDLE && p->now_ms >= n->deadline_ms &&
        p->now_ms >= p->health.radio_at_ms) {
        join_next(p);
    }
    if (n->state == NETWORK_IDLE) return NETWORK_NO_EVENT;
    port_wifi_state radio = port_wifi_poll();
    if (n->state == NETWORK_JOINING && radio == PORT_WIFI_UP) {
        n->state = NETWORK_UP;
        n->failures = 0;
        n->deadline_ms = p->now_ms + AWAY_MS;
        if (n->trial == TRIAL_RUNNING) n->trial = TRIAL_PASSED;
    } else if (n->state == NETWORK_JOINING) {
        if (radio == PORT_WIFI_DOWN || p->now_ms >= n->deadline_ms) {
            fail_to_join(p);
            return radio == PORT_WIFI_DOWN ? NETWORK_LEFT : NETWORK_STALLED;
        }
    } else if (radio != PORT_WIFI_UP) {
        start_from_home(p);
        n->deadline_ms += SECOND_MS;
        return NETWORK_LEFT;
    } else if (n->current.away && p->now_ms >= n->deadline_ms && !conversing &&
               first_home(&p->settings) < p->settings.network_count) {
        start_from_home(p);
        return NETWORK_LEFT;
    }
    return NETWORK_NO_EVENT;
}

bool network_recheck(pendant *p) {
    const network *n = &p->network;
    bool still_right = n->trial == TRIAL_RUNNING;
    for (size_t i = 0; i < p->settings.network_count && n->state == NETWORK_UP; i++) {
        still_right |= memcmp(&p->settings.networks[i], &n->current, sizeof n->current) == 0 &&
                       (!n->current.away || p->settings.remote_url[0]);
    }
    if (!still_right) start_from_home(p);
    return still_right;
}

void network_try(pendant *p, const known_network *candidate) {
    p->network.trial = TRIAL_RUNNING;
    join(p, candidate);
}

void network_note_reply(pendant *p) {
    network *n = &p->network;
    if (n->resets && p->now_ms - n->reset_ms < RECOVERED_WITHIN_MS) {
        health_report_past(p, FAULT_WIFI_LINK);
    }
    n->stalls = n->resets = 0;
}
