/* Changes the settings: a draft is checked, stored in NVS, and then takes effect. */
#ifndef LOCI_SETUP_H
#define LOCI_SETUP_H

#include "loci/pendant.h"
#include "settings.h"

typedef struct {
    int64_t draft_until_ms;
    settings draft;
} setup;

/* Each returns NULL on success, or else an error message. */
const char *setup_save_draft(pendant *p);
const char *setup_save_network(pendant *p, const known_network *added);
const char *setup_erase(pendant *p);

#endif
