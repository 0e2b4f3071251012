#include "pack_list.h"

#include <stdio.h>

typedef struct {
    const char *at;
    size_t size;
} span;

/* Returns the text before the separator. If there is none, returns all that is left and sets
 * `rest->at` to NULL. */
static span take_until(span *rest, char separator) {
    const char *found = memchr(rest->at, separator, rest->size);
    span taken = {rest->at, found ? (size_t)(found - rest->at) : rest->size};
    *rest = found ? (span){found + 1, rest->size - taken.size - 1} : (span){0};
    return taken;
}

static bool take_prefix(span *text, const char *prefix) {
    size_t size = strlen(prefix);
    if (text->size < size || memcmp(text->at, prefix, size) != 0) return false;
    *text = (span){text->at + size, text->size - size};
    return true;
}

static bool made_of(span text, const char *characters) {
    for (size_t i = 0; i < text.size; i++) {
        if (!text.at[i] || !strchr(characters, text.at[i])) return false;
    }
    return true;
}

bool digest_parse(digest *out, const char *text, size_t size) {
    if (size != DIGEST_DIGITS || !made_of((span){text, size}, "0123456789abcdefABCDEF")) {
        return false;
    }
    memcpy(out->text, text, size);
    out->text[size] = '\0';
    return true;
}

static bool add_phrase(pack_list *list, span text, int id) {
    if (text.size == 1 && *text.at == '*') {
        list->unmatched_id = id;
        return true;
    }
    if (list->phrase_count == PORT_PHRASES || text.size < 2 || text.size > PORT_PHRASE_CHARACTERS ||
        !made_of(text, "abcdefghijklmnopqrstuvwxyz ")) {
        return false;
    }
    port_phrase *phrase = &list->phrases[list->phrase_count++];
    phrase->id = id;
    memcpy(phrase->text, text.at, text.size);
    return true;
}

static bool add_answer(pack_list *list, span line) {
    span clip = take_until(&line, '\t');
    if (!line.at || list->answer_count == PACK_ANSWERS ||
        !digest_parse(&list->clips[list->answer_count++], clip.at, clip.size)) {
        return false;
    }
    while (line.at) {
        if (!add_phrase(list, take_until(&line, '\t'), (int)list->answer_count)) return false;
    }
    return true;
}

static bool read_lines(pack_list *list, span rest) {
    span line = take_until(&rest, '\n');
    if (!take_prefix(&line, "loci-pack 1 ") || !digest_parse(&list->version, line.at, line.size)) {
        return false;
    }
    while (rest.at) {
        char end[16];
        snprintf(end, sizeof end, "end %u", (unsigned)list->answer_count);
        line = take_until(&rest, '\n');
        if (take_prefix(&line, end)) return line.size == 0 && rest.size == 0;
        if (!add_answer(list, line)) return false;
    }
    return false;
}

bool pack_list_parse(pack_list *list, const char *text, size_t size) {
    memset(list, 0, sizeof *list);
    if (size <= PACK_LIST_BYTES && read_lines(list, (span){text, size})) return true;
    memset(list, 0, sizeof *list);
    return false;
}

bool pack_list_has_clip(const pack_list *list, const digest *clip) {
    for (size_t i = 0; i < list->answer_count; i++) {
        if (same_text(list->clips[i].text, clip->text)) return true;
    }
    return false;
}
