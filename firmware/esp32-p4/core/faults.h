/* The fault flags that are reported to the host. */
#ifndef LOCI_FAULTS_H
#define LOCI_FAULTS_H

#include "base.h"

typedef enum {
    FAULT_NO_CARD,
    FAULT_CARD_ERROR,
    FAULT_CAMERA,
    FAULT_MICROPHONE,
    FAULT_SPEAKER,
    FAULT_WIFI_LINK,
    FAULT_BROWNOUT,
    FAULT_WATCHDOG,
    FAULT_LOW_BATTERY,
    FAULT_KINDS
} fault;

typedef unsigned fault_set;

#define FAULTS_TEXT_BYTES 96

static inline bool faults_have(fault_set faults, fault kind) { return faults >> kind & 1; }
void faults_set(fault_set *faults, fault kind, bool on);
void faults_text(fault_set faults, char text[FAULTS_TEXT_BYTES]);

#endif
