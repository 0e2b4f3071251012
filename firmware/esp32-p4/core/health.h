/* Monitors the battery, and recovers from repeated crashes and brownouts. */
#ifndef LOCI_HEALTH_H
#define LOCI_HEALTH_H

#include "faults.h"
#include "loci/pendant.h"

typedef struct {
    int battery_percent; /* -1 if unknown */
    int battery_mv;      /* smoothed; 0 if unknown */
    unsigned empty_readings;
    int64_t measure_at_ms, warn_at_ms;
    /* The radio stays off until then, as its current peaks are the likeliest cause of a
     * brownout. */
    int64_t radio_at_ms;
    int64_t card_at_ms;
    int64_t reported_ms; /* how long past faults have been reported to the host */
    bool browned_out;
} health;

void health_start(pendant *p, port_reset reset);
/* True when the battery is empty, and the pendant must switch off. */
bool health_step(pendant *p, bool online);
/* Reports a fault that is already over. It is cleared after ten minutes online. */
void health_report_past(pendant *p, fault kind);

#endif
