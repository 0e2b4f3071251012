/* The camera's one owner: takes frames at the host's pace, and sends or spools each. */
#ifndef LOCI_CAPTURE_H
#define LOCI_CAPTURE_H

#include "base.h"
#include "loci/pendant.h"

typedef struct {
    bool waiting, settled;
    unsigned failures;
    uint32_t next_seq;
    int64_t host_interval_ms, own_interval_ms;
    int64_t due_ms, asked_ms, retry_at_ms;
} capture;

void capture_step(pendant *p);
/* Whether a picture was requested within the last second and has not yet arrived. */
bool capture_imminent(const pendant *p);

#endif
