/* Builds the URL and the headers of each request to the host. */
#ifndef LOCI_REQUEST_H
#define LOCI_REQUEST_H

#include "loci/pendant.h"
#include "timeline.h"

typedef struct {
    char text[17];
} boot_id;

boot_id boot_id_of(uint32_t boot, uint32_t tag);

/* All four fill the same buffer, so a result is valid only until the next call. */
const port_request *request_status(pendant *p);
const port_request *request_frame(pendant *p, const frame_stamp *stamp, size_t size, bool backlog);
const port_request *request_ask(pendant *p);
const port_request *request_get(pendant *p, const char *route, const char *name);

#endif
