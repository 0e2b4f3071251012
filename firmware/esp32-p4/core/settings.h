/* The settings that set-up stores in NVS. A function that returns text returns NULL on success, or
 * else an error message. */
#ifndef LOCI_SETTINGS_H
#define LOCI_SETTINGS_H

#include "base.h"

#define SETTINGS_NETWORKS 5
#define ADDRESS_BYTES 200

typedef struct {
    char ssid[33], password[65];
    /* Not the home network, so the local address may belong to someone else's machine. */
    uint8_t away;
} known_network;

typedef struct {
    char local_url[ADDRESS_BYTES], remote_url[ADDRESS_BYTES], token[128], ca[PORT_CA_BYTES];
    uint8_t network_count;
    known_network networks[SETTINGS_NETWORKS];
} settings;

typedef enum { FIELD_LOCAL_URL = 1, FIELD_REMOTE_URL, FIELD_TOKEN, FIELD_CA } settings_field;

void settings_load(settings *s);
bool settings_store(const settings *s);
/* Writes a field in pieces. Offset 0 starts it again; any other offset must equal its length so
 * far. */
const char *settings_write(settings *s, int field, size_t offset, const void *text, size_t size);
const char *settings_make_network(known_network *entry, const void *ssid, size_t ssid_size,
                                  const void *password, size_t password_size);
const char *settings_add_network(settings *s, const known_network *entry);
const char *settings_remove_network(settings *s, const void *ssid, size_t size);
/* Checks the host's fields, and takes trailing slashes off the addresses. */
const char *settings_check_host(settings *s);

static inline bool settings_have_host(const settings *s) { return s->token[0] != '\0'; }

#endif
