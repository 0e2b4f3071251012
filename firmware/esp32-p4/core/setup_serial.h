/* Set-up over the serial port: Improv's commands, and LOCI's own in the same framing. */
#ifndef LOCI_SETUP_SERIAL_H
#define LOCI_SETUP_SERIAL_H

#include "improv.h"
#include "loci/pendant.h"

typedef struct {
    improv_reader reader;
} setup_serial;

void setup_serial_step(pendant *p);

#endif
