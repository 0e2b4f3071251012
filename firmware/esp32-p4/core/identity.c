#include "identity.h"

static bool store(const identity *self) {
    return port_nvs_write("identity", &self->saved, sizeof self->saved);
}

void identity_start(identity *self, bool after_crash) {
    *self = (identity){0};
    port_nvs_result found = port_nvs_read("identity", &self->saved, sizeof self->saved);
    if (found != PORT_NVS_OK) {
        memset(&self->saved, 0, sizeof self->saved);
        port_random(&self->saved.spool_key, sizeof self->saved.spool_key);
    }
    port_random(&self->boot_tag, sizeof self->boot_tag);
    self->saved.boot++;
    self->saved.crash_count = after_crash ? self->saved.crash_count + 1 : 0;
    /* After a read error NVS may still hold a good key, so do not overwrite it. */
    self->durable = found != PORT_NVS_ERROR && store(self);
}

void identity_clear_crash_count(identity *self) {
    if (!self->saved.crash_count) return;
    self->saved.crash_count = 0;
    if (self->durable) store(self);
}

bool identity_replace_key(identity *self) {
    port_random(&self->saved.spool_key, sizeof self->saved.spool_key);
    self->durable = store(self);
    return self->durable;
}

void identity_nonce(identity *self, uint8_t nonce[NONCE_BYTES]) {
    /* The random tag keeps nonces unique even if NVS is restored from a backup. */
    const uint32_t parts[] = {self->saved.boot, self->nonces++, self->boot_tag};
    memcpy(nonce, parts, NONCE_BYTES);
}
