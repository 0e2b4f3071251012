/* Reads JSON in place. A value is a span of text that json_parse() has checked. */
#ifndef LOCI_JSON_H
#define LOCI_JSON_H

#include "base.h"

/* A missing value has `at` NULL. Every function here accepts one. */
typedef struct {
    const char *at, *end;
} json_value;

json_value json_parse(const char *text, size_t size);
json_value json_member(json_value object, const char *name);
/* The element after `previous`, or the first if that is missing. */
json_value json_element(json_value array, json_value previous);
bool json_integer(json_value value, int64_t *number);
/* Fails for a string that does not fit or is not printable ASCII. */
bool json_ascii(json_value value, char *text, size_t size);
/* Whether the value's source text is exactly `spelling`, such as "true" or "\"pause\"". */
bool json_is(json_value value, const char *spelling);

#endif
