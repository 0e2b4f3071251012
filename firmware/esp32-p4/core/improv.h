/* Improv's serial framing. */
#ifndef LOCI_IMPROV_H
#define LOCI_IMPROV_H

#include "base.h"

#define IMPROV_PACKET_BYTES (9 + 255 + 1)

typedef enum { IMPROV_STATE = 1, IMPROV_ERROR, IMPROV_COMMAND, IMPROV_RESULT } improv_type;
typedef enum { IMPROV_NOTHING, IMPROV_GARBLED, IMPROV_CALL } improv_outcome;

/* Zero-initialise it before use. */
typedef struct {
    size_t held;
    int64_t last_ms;
    uint8_t bytes[IMPROV_PACKET_BYTES];
} improv_reader;

typedef struct {
    uint8_t command;
    const uint8_t *data; /* valid until the next byte is read */
    size_t size;
} improv_call;

improv_outcome improv_read(improv_reader *reader, uint8_t byte, int64_t now_ms, improv_call *call);
void improv_send_byte(improv_type type, uint8_t value);
/* Strings that do not fit one packet are left out. */
void improv_send_result(uint8_t command, const char *const *strings, size_t count);

#endif
