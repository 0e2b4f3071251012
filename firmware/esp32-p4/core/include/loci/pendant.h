/* The pendant. A port calls these from one thread, which needs 16 kB of stack. */
#ifndef LOCI_PENDANT_H
#define LOCI_PENDANT_H

#include <stdbool.h>
#include <stddef.h>

#define PENDANT_VERSION "0.1.0"
#define PENDANT_STEP_MS 10

typedef struct pendant pendant;

/* All the memory that the core will ever use: under 3 MB. */
size_t pendant_size(void);
/* `memory` is pendant_size() bytes, aligned as by malloc, and is the core's from now on. */
pendant *pendant_start(void *memory);
/* Call it about every PENDANT_STEP_MS. More often is harmless. */
void pendant_step(pendant *p);

/* Set-up without the serial port. Each returns NULL on success, or else an error message. A NULL
 * argument leaves that field as it is, and "" clears it. */
const char *pendant_set_host(pendant *p, const char *local_url, const char *remote_url,
                             const char *token, const char *ca);
const char *pendant_add_network(pendant *p, const char *ssid, const char *password, bool away);
/* Overrides the host's frame interval until the next start. 0 ends the override. */
void pendant_set_interval(pendant *p, int interval_ms);

#endif
