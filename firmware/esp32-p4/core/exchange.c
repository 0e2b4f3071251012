#include "exchange.h"

#define TOTAL_TIMEOUT_MS (5 * MINUTE_MS)
/* A failure that takes longer than this is the port's own timeout. */
#define SLOW_FAILURE_MS (4 * SECOND_MS)
/* A router may silently drop a connection that is idle for longer, and a request on it would
 * hang. */
#define KEEP_ALIVE_MS (25 * SECOND_MS)

void exchange_start(exchange *x, const port_request *request, int64_t idle_timeout_ms) {
    int64_t now_ms = port_uptime_ms();
    if (x->active || now_ms - x->progress_ms > KEEP_ALIVE_MS) port_http_close(x->connection);
    *x = (exchange){.connection = x->connection,
                    .active = true,
                    .started_ms = now_ms,
                    .progress_ms = now_ms,
                    .idle_timeout_ms = idle_timeout_ms};
    port_http_start(x->connection, request);
}

void exchange_send(exchange *x, const void *body, size_t size, bool end) {
    if (!x->active || x->ended || x->reply.status) return;
    if (x->sent < size) {
        size_t taken = port_http_write(x->connection, (const char *)body + x->sent, size - x->sent);
        x->sent += taken;
        if (taken) x->progress_ms = port_uptime_ms();
    }
    if (end && x->sent == size) {
        x->ended = true;
        port_http_finish(x->connection);
    }
}

size_t exchange_read(exchange *x, void *data, size_t most) {
    size_t got = x->active ? port_http_read(x->connection, data, most) : 0;
    if (got) x->progress_ms = port_uptime_ms();
    return got;
}

bool exchange_collect(exchange *x, void *data, size_t *size, size_t room) {
    char spare;
    if (*size < room) *size += exchange_read(x, (char *)data + *size, room - *size);
    if (*size < room || !exchange_read(x, &spare, 1)) return true;
    exchange_close(x);
    return false;
}

port_http_state exchange_poll(exchange *x) {
    port_reply reply = {0};
    if (!x->active) return PORT_HTTP_FAILED;
    port_http_state state = port_http_poll(x->connection, &reply);
    int64_t now_ms = port_uptime_ms();
    /* After a failure the HTTP client may still hold the previous reply's status, so ignore it. */
    if (state == PORT_HTTP_REPLYING || state == PORT_HTTP_DONE) {
        if (!x->reply.status) x->progress_ms = now_ms;
        x->reply = reply;
    }
    if (state == PORT_HTTP_DONE) {
        x->active = false;
        return state;
    }
    bool going = state == PORT_HTTP_BUSY || state == PORT_HTTP_REPLYING;
    x->timed_out = now_ms - x->progress_ms > (going ? x->idle_timeout_ms : SLOW_FAILURE_MS) ||
                   now_ms - x->started_ms > TOTAL_TIMEOUT_MS;
    if (going && !x->timed_out) return state;
    exchange_close(x);
    return going ? PORT_HTTP_FAILED : state;
}

void exchange_close(exchange *x) {
    x->active = false;
    port_http_close(x->connection);
}
