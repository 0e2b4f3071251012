/* One HTTP request and its reply, with deadlines. */
#ifndef LOCI_EXCHANGE_H
#define LOCI_EXCHANGE_H

#include "base.h"

typedef struct {
    port_connection connection;
    bool active, ended, timed_out;
    int64_t started_ms, progress_ms, idle_timeout_ms;
    size_t sent;
    port_reply reply; /* the status is 0 until the headers have arrived */
} exchange;

/* The request fails after `idle_timeout_ms` without progress, and after five minutes in any
 * case. */
void exchange_start(exchange *x, const port_request *request, int64_t idle_timeout_ms);
/* Sends what is new in `body`, which is the whole body so far. With `end`, a chunked body is
 * finished once the port has accepted all of it. */
void exchange_send(exchange *x, const void *body, size_t size, bool end);
size_t exchange_read(exchange *x, void *data, size_t most);
/* Appends the reply's body to `data`. If it exceeds `room`, closes the exchange and returns
 * false. */
bool exchange_collect(exchange *x, void *data, size_t *size, size_t room);
/* Any result but BUSY or REPLYING ends the exchange. */
port_http_state exchange_poll(exchange *x);
void exchange_close(exchange *x);

static inline bool exchange_rejected(const exchange *x) {
    return x->reply.status == 401 || x->reply.status == 403;
}

#endif
