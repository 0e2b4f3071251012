#include "json.h"

#include <ctype.h>
#include <stdlib.h>

#define MOST_LEVELS 16

/* Each skip_ function returns the position after what it skipped. It returns NULL for bad syntax,
 * or if it was given NULL. */

static bool next_is(const char *at, const char *end, const char *choices) {
    return at && at < end && *at && strchr(choices, *at);
}

static const char *skip_space(const char *at, const char *end) {
    while (next_is(at, end, " \t\r\n")) at++;
    return at;
}

static const char *skip_mark(const char *at, const char *end, const char *mark) {
    at = skip_space(at, end);
    return next_is(at, end, mark) ? skip_space(at + 1, end) : NULL;
}

static const char *skip_digits(const char *at, const char *end) {
    if (!next_is(at, end, "0123456789")) return NULL;
    while (next_is(at, end, "0123456789")) at++;
    return at;
}

static const char *skip_number(const char *at, const char *end) {
    if (next_is(at, end, "-")) at++;
    at = next_is(at, end, "0") ? at + 1 : skip_digits(at, end);
    if (next_is(at, end, ".")) at = skip_digits(at + 1, end);
    if (next_is(at, end, "eE")) at = skip_digits(at + (next_is(at + 1, end, "+-") ? 2 : 1), end);
    return at;
}

static const char *skip_escape(const char *at, const char *end) {
    if (next_is(at, end, "\"\\/bfnrt")) return at + 1;
    if (!next_is(at, end, "u") || end - at < 5) return NULL;
    for (int i = 1; i < 5; i++) {
        if (!isxdigit((unsigned char)at[i])) return NULL;
    }
    return at + 5;
}

static const char *skip_string(const char *at, const char *end) {
    if (!next_is(at, end, "\"")) return NULL;
    for (at++; at && at < end && (unsigned char)*at >= ' ';) {
        if (*at == '"') return at + 1;
        at = *at == '\\' ? skip_escape(at + 1, end) : at + 1;
    }
    return NULL;
}

static const char *skip_value(const char *at, const char *end, int level) {
    static const char *const words[] = {"true", "false", "null"};
    if (!at || level > MOST_LEVELS) return NULL;
    if (next_is(at, end, "{[")) {
        bool object = *at == '{';
        const char *closer = object ? "}" : "]";
        at = skip_space(at + 1, end);
        for (bool first = true; at && !next_is(at, end, closer); first = false) {
            if (!first) at = skip_mark(at, end, ",");
            if (object) at = skip_mark(skip_string(at, end), end, ":");
            at = skip_space(skip_value(at, end, level + 1), end);
        }
        return at ? at + 1 : NULL;
    }
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        size_t size = strlen(words[i]);
        if ((size_t)(end - at) >= size && memcmp(at, words[i], size) == 0) return at + size;
    }
    return next_is(at, end, "\"") ? skip_string(at, end) : skip_number(at, end);
}

static json_value value_at(const char *at, const char *end) {
    const char *after = skip_value(at, end, 1);
    return (json_value){after ? at : NULL, after};
}

json_value json_parse(const char *text, size_t size) {
    const char *end = text + size;
    json_value value = value_at(skip_space(text, end), end);
    return skip_space(value.end, end) == end ? value : (json_value){0};
}

json_value json_member(json_value object, const char *name) {
    size_t size = strlen(name);
    for (const char *at = skip_mark(object.at, object.end, "{"); next_is(at, object.end, "\"");) {
        const char *after_name = skip_string(at, object.end);
        json_value value = value_at(skip_mark(after_name, object.end, ":"), object.end);
        if ((size_t)(after_name - at) == size + 2 && memcmp(at + 1, name, size) == 0) return value;
        at = skip_mark(value.end, object.end, ",");
    }
    return (json_value){0};
}

json_value json_element(json_value array, json_value previous) {
    return value_at(previous.at ? skip_mark(previous.end, array.end, ",")
                                : skip_mark(array.at, array.end, "["),
                    array.end);
}

bool json_integer(json_value value, int64_t *number) {
    if (!value.at) return false;
    bool negative = *value.at == '-';
    int64_t sum = 0;
    for (const char *at = value.at + negative; at < value.end; at++) {
        if (*at < '0' || *at > '9' || sum > (INT64_MAX - (*at - '0')) / 10) return false;
        sum = sum * 10 + (*at - '0');
    }
    *number = negative ? -sum : sum;
    return true;
}

bool json_ascii(json_value value, char *text, size_t size) {
    if (!next_is(value.at, value.end, "\"")) return false;
    size_t length = 0;
    for (const char *at = value.at + 1; at < value.end - 1; at++) {
        long character = (unsigned char)*at;
        if (*at == '\\' && *++at == 'u') {
            const char digits[] = {at[1], at[2], at[3], at[4], '\0'};
            character = strtol(digits, NULL, 16);
            at += 4;
        } else if (character == '\\') {
            character = strchr("\"\\/", *at) ? *at : 0;
        }
        if (character < ' ' || character > '~' || length + 1 >= size) return false;
        text[length++] = (char)character;
    }
    text[length] = '\0';
    return true;
}

bool json_is(json_value value, const char *spelling) {
    size_t size = strlen(spelling);
    return value.at && (size_t)(value.end - value.at) == size && !memcmp(value.at, spelling, size);
}
