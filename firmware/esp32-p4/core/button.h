/* Turns the button's edges into gestures. It uses each edge's timestamp, so a gesture is read
 * correctly even if the core was busy at the time. */
#ifndef LOCI_BUTTON_H
#define LOCI_BUTTON_H

#include "base.h"

/* PRESS is reported at once. It is followed by TAP, by DOUBLE, or by HOLD and then RELEASE. */
typedef enum {
    GESTURE_NONE,
    GESTURE_PRESS,
    GESTURE_TAP,
    GESTURE_DOUBLE,
    GESTURE_HOLD,
    GESTURE_RELEASE
} gesture;

/* Zero-initialise it before use. */
typedef struct {
    enum { BUTTON_UP, BUTTON_FIRST, BUTTON_GAP, BUTTON_SECOND, BUTTON_HELD } phase;
    port_edge settled, raw, next;
    bool has_next;
} button;

gesture button_next(button *b, int64_t now_ms);

#endif
