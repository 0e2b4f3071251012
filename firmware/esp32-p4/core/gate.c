#include "gate.h"

#include <stdlib.h>

/* These thresholds favour keeping a frame. A needless one only costs space, while a missing one may
 * be the only sighting of an object. */
#define DARK_LEVEL 24
/* A torch shone into a drawer lights this many cells. A standby light does not. */
#define LIT_CELLS 8
#define CELL_CHANGE 12
#define EXPOSURE_CHANGE 24

bool gate_dark(const uint8_t thumbnail[PORT_THUMBNAIL_CELLS]) {
    int lit = 0;
    for (size_t i = 0; i < PORT_THUMBNAIL_CELLS; i++) lit += thumbnail[i] > DARK_LEVEL;
    return lit < LIT_CELLS;
}

bool gate_unchanged(const uint8_t before[PORT_THUMBNAIL_CELLS],
                    const uint8_t after[PORT_THUMBNAIL_CELLS]) {
    int exposure = 0;
    for (size_t i = 0; i < PORT_THUMBNAIL_CELLS; i++) exposure += after[i] - before[i];
    exposure /= PORT_THUMBNAIL_CELLS;
    /* One changed cell is enough: a cell averages out sensor noise, and is about the size of a
     * bunch of keys on a table. */
    for (size_t i = 0; i < PORT_THUMBNAIL_CELLS; i++) {
        if (abs(after[i] - before[i] - exposure) > CELL_CHANGE) return false;
    }
    return abs(exposure) <= EXPOSURE_CHANGE;
}
