/* Detects dark and unchanged frames from their thumbnails. */
#ifndef LOCI_GATE_H
#define LOCI_GATE_H

#include "base.h"

bool gate_dark(const uint8_t thumbnail[PORT_THUMBNAIL_CELLS]);
bool gate_unchanged(const uint8_t before[PORT_THUMBNAIL_CELLS],
                    const uint8_t after[PORT_THUMBNAIL_CELLS]);

#endif
