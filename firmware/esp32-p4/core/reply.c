#include "reply.h"

#include "json.h"

#define YEAR_2000_MS INT64_C(946771200000)
#define YEAR_2200_MS INT64_C(7258118400000)

static const char announcements[] = "/api/loci/v1/announcements/";

/* Only the id is taken from the URL, so that a reply cannot make the pendant send its token
 * elsewhere. */
static void read_announcement(host_reply *reply, json_value command) {
    char url[sizeof announcements - 1 + ANNOUNCEMENT_ID_BYTES] = "";
    const char *id = url + sizeof announcements - 1;
    if (reply->announcement[0] || !json_ascii(json_member(command, "url"), url, sizeof url) ||
        strncmp(url, announcements, sizeof announcements - 1) != 0 ||
        id[strspn(id, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-")]) {
        return;
    }
    strcpy(reply->announcement, id);
    reply->chime = json_is(json_member(command, "chime"), "true");
}

static bool read_order(host_reply *reply, json_value command, order_kind kind) {
    order read = {.kind = kind};
    int64_t last = reply->order_count ? reply->orders[reply->order_count - 1].number : 0;
    reply->has_orders = true;
    if (reply->order_count == REPLY_ORDERS ||
        !json_integer(json_member(command, "number"), &read.number) || read.number <= last) {
        return false;
    }
    if (kind == ORDER_FORGET && !(json_integer(json_member(command, "since_ms"), &read.since_ms) &&
                                  json_integer(json_member(command, "until_ms"), &read.until_ms))) {
        return false;
    }
    reply->orders[reply->order_count++] = read;
    return true;
}

static void read_commands(host_reply *reply, json_value commands) {
    static const char *const kinds[] = {
        [ORDER_PAUSE] = "\"pause\"", [ORDER_RESUME] = "\"resume\"", [ORDER_FORGET] = "\"forget\""};
    /* Orders after an unreadable one are skipped: reporting a later number would mark both as
     * done. */
    bool unbroken = true;
    for (json_value command = {0}; (command = json_element(commands, command)).at;) {
        json_value type = json_member(command, "type");
        char version[sizeof reply->pack.text];
        for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
            if (unbroken && json_is(type, kinds[kind])) {
                unbroken = read_order(reply, command, (order_kind)kind);
            }
        }
        if (json_is(type, "\"announce\"")) read_announcement(reply, command);
        if (json_is(type, "\"tone\"") && json_is(json_member(command, "name"), "\"covered\"")) {
            reply->covered = true;
        }
        if (json_is(type, "\"pack\"") &&
            json_ascii(json_member(command, "version"), version, sizeof version)) {
            digest_parse(&reply->pack, version, strlen(version));
        }
    }
}

static bool blames_the_image(const char *code) {
    static const char *const codes[] = {"empty_image", "damaged_image", "not_an_image", "too_large",
                                        "too_many_pixels"};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        if (same_text(code, codes[i])) return true;
    }
    return false;
}

bool reply_parse(host_reply *reply, const char *text, size_t size) {
    json_value root = json_parse(text, size);
    char code[64];
    int64_t number;
    *reply = (host_reply){0};
    reply->refusal = json_ascii(json_member(root, "error"), code, sizeof code) &&
                     json_member(root, "message").at;
    reply->bad_image = reply->refusal && blames_the_image(code);
    if (json_integer(json_member(root, "time_ms"), &number) && number >= YEAR_2000_MS &&
        number < YEAR_2200_MS) {
        reply->time_ms = number;
    }
    if (!reply->refusal && !reply->time_ms) return false;
    if (json_integer(json_member(root, "interval_ms"), &number)) {
        reply->interval_ms = clamp(number, FASTEST_INTERVAL_MS, SLOWEST_INTERVAL_MS);
    }
    read_commands(reply, json_member(root, "commands"));
    return true;
}
