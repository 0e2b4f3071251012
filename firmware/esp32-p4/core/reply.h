/* The host's JSON reply to a frame or a status. */
#ifndef LOCI_REPLY_H
#define LOCI_REPLY_H

#include "pack_list.h"

#define REPLY_BYTES 4096
#define REPLY_ORDERS 4
#define ANNOUNCEMENT_ID_BYTES 65
#define FASTEST_INTERVAL_MS 100
#define SLOWEST_INTERVAL_MS MINUTE_MS

typedef enum { ORDER_PAUSE, ORDER_RESUME, ORDER_FORGET } order_kind;

/* A numbered command, which the host repeats until it is done. */
typedef struct {
    order_kind kind;
    int64_t number, since_ms, until_ms;
} order;

/* A field that is absent or invalid is 0 or "". */
typedef struct {
    bool refusal;   /* an error from LOCI itself, not from a proxy */
    bool bad_image; /* the image was refused, and resending it cannot help */
    int64_t time_ms, interval_ms;
    bool has_orders; /* true even if none of them could be parsed */
    size_t order_count;
    order orders[REPLY_ORDERS];
    char announcement[ANNOUNCEMENT_ID_BYTES];
    bool chime, covered;
    digest pack;
} host_reply;

/* False unless the text comes from LOCI, that is, it has LOCI's error fields or the time. */
bool reply_parse(host_reply *reply, const char *text, size_t size);

#endif
