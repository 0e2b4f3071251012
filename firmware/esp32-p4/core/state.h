/* All of the pendant's state. A file may use its own member, and those of the files that it may
 * call; docs/design/firmware.md has their order. */
#ifndef LOCI_STATE_H
#define LOCI_STATE_H

#include "capture.h"
#include "health.h"
#include "network.h"
#include "orders.h"
#include "pack_fetch.h"
#include "request.h"
#include "sender.h"
#include "sensors.h"
#include "setup.h"
#include "setup_serial.h"
#include "sound.h"
#include "spooler.h"
#include "storage.h"
#include "uplink.h"
#include "voice.h"

struct pendant {
    int64_t now_ms; /* read again before each part's step, as the card may have blocked */
    bool switched_off;
    settings settings;
    identity identity;
    timeline timeline;
    fault_set faults;
    sensors sensors;
    sound sound;

    health health;
    orders orders;
    storage storage;
    spooler spooler;
    network network;
    uplink uplink;
    port_request request;
    sender sender;
    pack_fetch pack_fetch;
    voice voice;
    capture capture;
    setup setup;
    setup_serial setup_serial;
};

#endif
