/* Helpers that the whole core uses. */
#ifndef LOCI_BASE_H
#define LOCI_BASE_H

#include <string.h>

#include "loci/port.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define SECOND_MS INT64_C(1000)
#define MINUTE_MS (60 * SECOND_MS)

static inline size_t min_size(size_t a, size_t b) { return a < b ? a : b; }

static inline int64_t clamp(int64_t value, int64_t least, int64_t most) {
    return value < least ? least : value > most ? most : value;
}

static inline bool same_text(const char *a, const char *b) { return strcmp(a, b) == 0; }

/* Exponential back-off: `first_ms` after one failure, doubling up to `most_ms`. */
static inline int64_t back_off_ms(unsigned failures, int64_t first_ms, int64_t most_ms) {
    unsigned doublings = (unsigned)clamp((int64_t)failures - 1, 0, 20);
    return clamp(first_ms << doublings, first_ms, most_ms);
}

/* Logs an event as JSON. `members` is a printf format for its other members. Nothing is escaped. */
void log_event(const char *name, const char *members, ...) __attribute__((format(printf, 2, 3)));

static inline const char *json_bool(bool value) { return value ? "true" : "false"; }

#endif
