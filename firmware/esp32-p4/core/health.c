#include "state.h"

#define MEASURE_EVERY_MS SECOND_MS
#define STABLE_AFTER_MS (2 * MINUTE_MS)
#define PAST_FAULT_MS (10 * MINUTE_MS)
#define LOW_PERCENT 15
#define RECOVERED_PERCENT 22
#define WARN_EVERY_MS (5 * MINUTE_MS)
/* The board cannot run on less, so a lower reading means that the voltage divider is not wired. */
#define NO_CELL_MV 2500
#define EMPTY_READINGS 30

/* The voltage of a lithium cell under light load, at 0%, 10%, ... 100%. */
static const int cell_mv[] = {3300, 3600, 3690, 3740, 3780, 3820, 3870, 3930, 4000, 4080, 4170};

static int percent_of(int mv) {
    if (mv <= cell_mv[0]) return 0;
    for (int i = 1; i < (int)COUNT_OF(cell_mv); i++) {
        if (mv < cell_mv[i]) return 10 * i - 10 * (cell_mv[i] - mv) / (cell_mv[i] - cell_mv[i - 1]);
    }
    return 100;
}

void health_report_past(pendant *p, fault kind) {
    faults_set(&p->faults, kind, true);
    p->health.reported_ms = 0;
}

void health_start(pendant *p, port_reset reset) {
    health *h = &p->health;
    unsigned in_a_row = p->identity.saved.crash_count;
    h->battery_percent = -1;
    h->browned_out = reset == PORT_RESET_BROWNOUT;
    if (h->browned_out) health_report_past(p, FAULT_BROWNOUT);
    if (reset == PORT_RESET_WATCHDOG) health_report_past(p, FAULT_WATCHDOG);
    /* The card or the radio may be causing the crashes, so successive boots delay each in turn. */
    if (reset == PORT_RESET_WATCHDOG && in_a_row >= 3 && in_a_row % 2) {
        h->card_at_ms = 10 * MINUTE_MS;
        faults_set(&p->faults, FAULT_CARD_ERROR, true);
    } else if (in_a_row > 1) {
        h->radio_at_ms = back_off_ms(in_a_row - 1, 10 * SECOND_MS, 5 * MINUTE_MS);
    }
    p->sound.low_volume = h->browned_out;
}

/* Returns whether the battery is empty. */
static bool watch_battery(pendant *p) {
    health *h = &p->health;
    int mv = port_battery_mv();
    bool known = mv >= NO_CELL_MV;
    h->battery_mv = !known ? 0 : h->battery_mv ? (3 * h->battery_mv + mv) / 4 : mv;
    h->battery_percent = known ? percent_of(h->battery_mv) : -1;
    bool was_low = faults_have(p->faults, FAULT_LOW_BATTERY);
    bool low = known && h->battery_percent <= (was_low ? RECOVERED_PERCENT : LOW_PERCENT);
    faults_set(&p->faults, FAULT_LOW_BATTERY, low);
    p->sound.low_volume = h->browned_out || low;
    h->empty_readings = h->battery_percent == 0 ? h->empty_readings + 1 : 0;
    if ((low && p->now_ms >= h->warn_at_ms) || h->empty_readings == EMPTY_READINGS - 5) {
        h->warn_at_ms = p->now_ms + WARN_EVERY_MS;
        sound_notice(&p->sound, TONE_LOW_BATTERY);
    }
    return h->empty_readings == EMPTY_READINGS;
}

bool health_step(pendant *p, bool online) {
    health *h = &p->health;
    if (p->now_ms < h->measure_at_ms) return false;
    h->measure_at_ms = p->now_ms + MEASURE_EVERY_MS;
    if (p->now_ms > h->radio_at_ms + STABLE_AFTER_MS) identity_clear_crash_count(&p->identity);
    if (online && (h->reported_ms += MEASURE_EVERY_MS) > PAST_FAULT_MS) {
        faults_set(&p->faults, FAULT_BROWNOUT, false);
        faults_set(&p->faults, FAULT_WATCHDOG, false);
        faults_set(&p->faults, FAULT_WIFI_LINK, false);
    }
    return watch_battery(p);
}
