/* Decides which of the frames that did not reach the host are written to the card. */
#ifndef LOCI_SPOOLER_H
#define LOCI_SPOOLER_H

#include "loci/pendant.h"
#include "timeline.h"

typedef struct {
    bool has_reference;
    unsigned dark_frames; /* in a row */
    int64_t covered_at_ms, reference_ms;
    uint8_t reference[PORT_THUMBNAIL_CELLS]; /* the thumbnail of the last frame spooled */
} spooler;

/* Spools the frame, unless it is dark or looks the same as the reference. */
void spooler_keep(pendant *p, const frame_stamp *stamp, const port_picture *picture);
/* The next frame will count as changed. */
void spooler_drop_reference(pendant *p);
/* Call it when a live frame has reached the host, which makes the reference out of date. */
void spooler_frame_sent(pendant *p);
/* Plays the "lens covered" tone, at most once a minute. */
void spooler_warn_covered(pendant *p);

#endif
