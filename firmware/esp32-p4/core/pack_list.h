/* The pack's list: which phrases lead to which clips. */
#ifndef LOCI_PACK_LIST_H
#define LOCI_PACK_LIST_H

#include "base.h"

#define PACK_LIST_BYTES 32768
#define PACK_ANSWERS 101 /* including the answer for "not matched" */
#define DIGEST_DIGITS 16

/* A pack's version or a clip's name; "" for none. */
typedef struct {
    char text[DIGEST_DIGITS + 1];
} digest;

/* A phrase's id is the index of its answer in `clips`, plus 1. */
typedef struct {
    digest version;
    size_t answer_count, phrase_count;
    digest clips[PACK_ANSWERS];
    port_phrase phrases[PORT_PHRASES];
    int unmatched_id; /* the id of the "not matched" answer, or 0 */
} pack_list;

bool digest_parse(digest *out, const char *text, size_t size);
/* Leaves the list empty if any part of the text is invalid. */
bool pack_list_parse(pack_list *list, const char *text, size_t size);
bool pack_list_has_clip(const pack_list *list, const digest *clip);

#endif
