/* Chooses and joins a Wi-Fi network. uplink.c drives it, and aborts the requests when it leaves
 * one. */
#ifndef LOCI_NETWORK_H
#define LOCI_NETWORK_H

#include "loci/pendant.h"
#include "settings.h"

typedef struct {
    enum { NETWORK_IDLE, NETWORK_JOINING, NETWORK_UP } state;
    enum { TRIAL_NONE, TRIAL_RUNNING, TRIAL_PASSED, TRIAL_FAILED } trial;
    known_network current;
    size_t next; /* index of the known network to try next */
    unsigned failures;
    unsigned stalls, resets; /* since the host last answered */
    int64_t deadline_ms, reset_ms;
} network;

typedef enum {
    NETWORK_NO_EVENT,
    NETWORK_LEFT,    /* it lost or left a network, or failed to join one */
    NETWORK_STALLED, /* the same, because a join hung */
} network_event;

network_event network_step(pendant *p, bool conversing);
/* The next step joins the next known network. */
void network_leave(pendant *p);
/* Whether the settings still allow this network. If not, it leaves, and starts again from home. */
bool network_recheck(pendant *p);
/* After network_leave(), joins a network that is not in the settings. `trial` has the result. */
void network_try(pendant *p, const known_network *candidate);
/* Counts a join or a run of requests that hung. After enough of them it resets the radio. */
void network_note_stall(pendant *p);
void network_note_reply(pendant *p);

#endif
