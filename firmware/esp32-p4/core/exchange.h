/* One HTTP request and its reply, with deadlines. */
#ifndef LOCI_EXCHANGE_H
#define LOCI_EXCHANGE_H

#include "base.h"

typedef struct {
    port_connection connection;
    bool active, ended, timed_out;
    int64_t started_ms, progress_ms, idle_timeout_ms;
    size_t sent;
    port_reply reply; /* status 0 until the head has come */
} exchange;

/* It fails once nothing has moved for `idle_timeout_ms`, and in any case after some minutes. */
void exchange_start(exchange *x, const port_request *request, int64_t idle_timeout_ms);
/* `body` is all of it so far. `end` ends a chunked body, once all has been taken. */
void exchange_send(exchange *x, const void *body, size_t size, bool end);
size_t exchange_read(exchange *x, void *data, size_t most);
/* Appends to `data`. False, and closed, if the body outgrows it. */
bool exchange_collect(exchange *x, void *data, size_t *size, size_t room);
/* It is no longer active once this returns anything but BUSY or REPLYING. */
port_http_state exchange_poll(exchange *x);
void exchange_close(exchange *x);

static inline bool exchange_rejected(const exchange *x) {
    return x->reply.status == 401 || x->reply.status == 403;
}

#endif
