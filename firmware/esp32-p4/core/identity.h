/* This boot's number, the spool's key, and nonces. */
#ifndef LOCI_IDENTITY_H
#define LOCI_IDENTITY_H

#include "base.h"

#define NONCE_BYTES 12

typedef struct {
    uint8_t bytes[32];
} secret_key;

typedef struct {
    struct {
        uint32_t boot;
        uint32_t crash_count; /* brownouts and watchdog resets in a row */
        secret_key spool_key;
    } saved; /* stored in NVS byte for byte */
    /* Whether this boot's number is saved in NVS. If not, the next boot may reuse the number and so
     * the nonces, and nothing may be encrypted. */
    bool durable;
    uint32_t boot_tag; /* random, so that boot ids stay unique after NVS is erased */
    uint32_t nonces;
} identity;

void identity_start(identity *self, bool after_crash);
void identity_clear_crash_count(identity *self);
bool identity_replace_key(identity *self);
void identity_nonce(identity *self, uint8_t nonce[NONCE_BYTES]);

#endif
