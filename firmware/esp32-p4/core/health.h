/* The battery, and living through a run of resets. */
#ifndef LOCI_HEALTH_H
#define LOCI_HEALTH_H

#include "faults.h"
#include "loci/pendant.h"

typedef struct {
    int battery_percent; /* or -1 */
    int battery_mv;      /* smoothed, or 0 */
    unsigned empty_readings;
    int64_t measure_at_ms, warn_at_ms;
    int64_t radio_at_ms; /* its peaks are the likeliest cause of a brownout */
    int64_t card_at_ms;
    int64_t reported_ms; /* how long the host has been hearing of past trouble */
    bool browned_out;
} health;

void health_start(pendant *p, port_reset reset);
/* True when the battery is empty, and the pendant must switch off. */
bool health_step(pendant *p, bool online);
/* Reports a fault that is over, for long enough that someone can see it. */
void health_report_past(pendant *p, fault kind);

#endif
