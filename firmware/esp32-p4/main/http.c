/* A task for each connection carries bytes between the core's buffers and its link. */
#include <string.h>

#include "board.h"
#include "esp_log.h"
#include "http_link.h"
#include "loci/port.h"

#define UPLOAD_BYTES (64 * 1024)
#define DOWNLOAD_BYTES (32 * 1024)

typedef struct {
    port_request request;
    char ca[PORT_CA_BYTES];
} request_copy;

typedef struct {
    TaskHandle_t task;

    SemaphoreHandle_t lock; /* guards the members below */
    unsigned orders;        /* Counts starts and closes. Each abandons the work before it. */
    bool has_request;
    bool must_close;
    request_copy wanted;
    StreamBufferHandle_t upload;
    StreamBufferHandle_t download;
    bool upload_finished;
    port_http_state state;
    port_reply reply;

    /* The task alone uses these. */
    unsigned order;
    request_copy current;
    http_link link;
    uint8_t piece[HTTP_PIECE_BYTES];
} channel;

static channel *channels[PORT_CONNECTIONS];

static channel *locked(channel *c)
{
    xSemaphoreTake(c->lock, portMAX_DELAY);
    return c;
}

static void unlock(channel *c)
{
    xSemaphoreGive(c->lock);
}

/* Takes the lock only if the core still wants what the task is doing. */
static bool lock_if_wanted(channel *c)
{
    if (locked(c)->order == c->orders) {
        return true;
    }
    unlock(c);
    return false;
}

static bool is_wanted(channel *c)
{
    const bool wanted = locked(c)->order == c->orders;
    unlock(c);
    return wanted;
}

/* The task is woken by every call from the core that changes something. */
static void await_core(void)
{
    ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
}

static void unlock_and_wake(channel *c)
{
    unlock(c);
    xTaskNotifyGive(c->task);
}

static void report(channel *c, port_http_state state)
{
    if (lock_if_wanted(c)) {
        c->state = state;
        c->reply = c->link.reply;
        unlock(c);
    }
}

static bool send_piece(channel *c, size_t size)
{
    link_result result = LINK_NOT_YET;
    while (result == LINK_NOT_YET && is_wanted(c)) {
        result = http_link_send(&c->link, c->piece, size);
    }
    return result == LINK_OK;
}

static bool send_body(channel *c)
{
    const port_request *request = &c->current.request;
    const bool chunked = request->length == PORT_CHUNKED;
    for (int64_t sent = 0; request->post && (chunked || sent < request->length);) {
        if (!lock_if_wanted(c)) {
            return false;
        }
        const size_t size = xStreamBufferReceive(c->upload, c->piece, sizeof c->piece, 0);
        const bool finished = c->upload_finished;
        unlock(c);
        if (size == 0 && finished && chunked) {
            return send_piece(c, 0);
        }
        if (size == 0) {
            await_core();
        } else if (!send_piece(c, size)) {
            return false;
        }
        sent += size;
    }
    return true;
}

static bool hand_over(channel *c, size_t size)
{
    for (size_t given = 0; lock_if_wanted(c); await_core()) {
        given += xStreamBufferSend(c->download, c->piece + given, size - given, 0);
        unlock(c);
        if (given == size) {
            return true;
        }
    }
    return false;
}

static bool receive_reply(channel *c)
{
    link_result result = LINK_NOT_YET;
    while (result == LINK_NOT_YET && is_wanted(c)) {
        result = http_link_await_reply(&c->link);
    }
    if (result != LINK_OK) {
        return false;
    }
    report(c, PORT_HTTP_REPLYING);
    while (is_wanted(c)) {
        size_t size = 0;
        result = http_link_receive(&c->link, c->piece, &size);
        if (result == LINK_OK ? !hand_over(c, size) : result != LINK_NOT_YET) {
            break;
        }
    }
    return result == LINK_ENDED;
}

static void exchange(channel *c)
{
    const link_result opened = http_link_open(&c->link, &c->current.request);
    const bool sent = opened == LINK_OK && send_body(c);
    /* The host may have stopped reading because it has already sent an error reply. */
    const bool received = opened == LINK_OK && receive_reply(c);
    http_link_release(&c->link, sent && received);
    if (received) {
        report(c, PORT_HTTP_DONE);
    } else {
        report(c, opened == LINK_UNTRUSTED ? PORT_HTTP_UNTRUSTED : PORT_HTTP_FAILED);
    }
}

static void run_channel(void *argument)
{
    channel *c = argument;
    for (;;) {
        while (is_wanted(c)) {
            await_core();
        }
        const bool has_request = locked(c)->has_request;
        const bool must_close = c->must_close;
        c->must_close = false;
        c->order = c->orders;
        c->current = c->wanted;
        c->current.request.ca = c->current.ca;
        unlock(c);
        if (must_close) {
            http_link_release(&c->link, false);
        }
        if (has_request) {
            exchange(c);
        }
    }
}

void board_start_http(void)
{
    /* The client would log a warning for every short read timeout. */
    esp_log_level_set("HTTP_CLIENT", ESP_LOG_ERROR);
    for (int i = 0; i < PORT_CONNECTIONS; i++) {
        channel *c = channels[i] = board_allocate(sizeof *c);
        c->lock = board_new_lock();
        c->upload = board_new_stream(UPLOAD_BYTES);
        c->download = board_new_stream(DOWNLOAD_BYTES);
        c->state = PORT_HTTP_FAILED;
        const board_task task = i == PORT_VOICE ? TASK_HTTP_VOICE : TASK_HTTP_FRAMES;
        c->task = board_start_task(task, run_channel, c);
    }
}

static channel *new_order(port_connection connection, port_http_state state)
{
    channel *c = locked(channels[connection]);
    c->orders++;
    c->state = state;
    c->has_request = state == PORT_HTTP_BUSY;
    c->upload_finished = false;
    xStreamBufferReset(c->upload);
    xStreamBufferReset(c->download);
    return c;
}

void port_http_start(port_connection connection, const port_request *request)
{
    channel *c = new_order(connection, PORT_HTTP_BUSY);
    c->wanted.request = *request;
    strlcpy(c->wanted.ca, request->ca, sizeof c->wanted.ca);
    unlock_and_wake(c);
}

void port_http_close(port_connection connection)
{
    channel *c = new_order(connection, PORT_HTTP_FAILED);
    c->must_close = true;
    unlock_and_wake(c);
}

size_t port_http_write(port_connection connection, const void *data, size_t size)
{
    channel *c = locked(channels[connection]);
    const size_t taken = size > 0 ? xStreamBufferSend(c->upload, data, size, 0) : 0;
    unlock_and_wake(c);
    return taken;
}

void port_http_finish(port_connection connection)
{
    channel *c = locked(channels[connection]);
    c->upload_finished = true;
    unlock_and_wake(c);
}

port_http_state port_http_poll(port_connection connection, port_reply *reply)
{
    channel *c = locked(channels[connection]);
    port_http_state state = c->state;
    if (state == PORT_HTTP_DONE && !xStreamBufferIsEmpty(c->download)) {
        state = PORT_HTTP_REPLYING;
    }
    if (state == PORT_HTTP_REPLYING || state == PORT_HTTP_DONE) {
        *reply = c->reply;
    }
    unlock(c);
    return state;
}

size_t port_http_read(port_connection connection, void *data, size_t most)
{
    channel *c = locked(channels[connection]);
    const size_t given = most > 0 ? xStreamBufferReceive(c->download, data, most, 0) : 0;
    unlock_and_wake(c);
    return given;
}
