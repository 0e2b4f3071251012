/* The two connections, on libcurl. Each has its own multi handle, and so its own socket. */
#include <curl/curl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>

#include "simulation.h"

typedef struct {
    size_t size;
    bool paused;
    char bytes[64 * 1024];
} buffer;

typedef struct {
    CURLM *multi;
    CURL *easy;
    struct curl_slist *headers;
    bool running, body_ended, head_came;
    CURLcode result;
    port_reply reply;
    buffer up, down;
} line;

static line lines[PORT_CONNECTIONS];

static size_t put(buffer *b, const void *data, size_t size) {
    size = min_size(size, sizeof b->bytes - b->size);
    memcpy(b->bytes + b->size, data, size);
    b->size += size;
    return size;
}

static size_t take(buffer *b, void *data, size_t size) {
    size = min_size(size, b->size);
    memcpy(data, b->bytes, size);
    memmove(b->bytes, b->bytes + size, b->size -= size);
    return size;
}

static size_t on_upload(char *data, size_t one, size_t most, void *context) {
    line *l = context;
    l->up.paused = !l->up.size && !l->body_ended;
    return l->up.paused ? CURL_READFUNC_PAUSE : take(&l->up, data, one * most);
}

static size_t on_download(char *data, size_t one, size_t size, void *context) {
    line *l = context;
    l->down.paused = one * size > sizeof l->down.bytes - l->down.size;
    return l->down.paused ? CURL_WRITEFUNC_PAUSE : put(&l->down, data, one * size);
}

static const char *header(const line *l, const char *name) {
    struct curl_header *found;
    return curl_easy_header(l->easy, name, 0, CURLH_HEADER, -1, &found) ? "" : found->value;
}

/* The board never logs what was said. This port does, so that a developer can see the answer. */
static void log_answer(const line *l) {
    if (!*header(l, "X-Loci-Kind") && !*header(l, "X-Loci-Answer")) return;
    char *heard = curl_easy_unescape(l->easy, header(l, "X-Loci-Heard"), 0, NULL);
    char *answer = curl_easy_unescape(l->easy, header(l, "X-Loci-Answer"), 0, NULL);
    if (heard && answer) {
        LOG_TEXTS("answer", "heard", heard, "answer", answer, "kind", header(l, "X-Loci-Kind"));
    }
    curl_free(heard);
    curl_free(answer);
}

static size_t on_header(char *data, size_t one, size_t size, void *context) {
    line *l = context;
    long status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(l->easy, CURLINFO_RESPONSE_CODE, &status);
    if (!l->head_came && status >= 200 && (*data == '\r' || *data == '\n')) {
        curl_easy_getinfo(l->easy, CURLINFO_RETRY_AFTER, &retry_after);
        l->reply = (port_reply){(int)status, (int)clamp(retry_after, 0, INT_MAX),
                                same_text(header(l, "X-Loci-Awaits-Answer"), "1")};
        l->head_came = true;
        log_answer(l);
    }
    return one * size;
}

static void trust_also(const line *l, const char *ca) {
    const char *bundle = NULL;
    char *both;
    size_t size;
    curl_easy_getinfo(l->easy, CURLINFO_CAINFO, &bundle);
    char *roots = bundle ? read_file(bundle, &size) : NULL;
    if (asprintf(&both, "%s\n%s", ca, roots ? roots : "") < 0) die("out of memory.");
    curl_easy_setopt(l->easy, CURLOPT_CAINFO_BLOB,
                     &((struct curl_blob){both, strlen(both), CURL_BLOB_COPY}));
    free(both);
    free(roots);
}

static void end_request(line *l) {
    if (l->easy) curl_multi_remove_handle(l->multi, l->easy);
    curl_easy_cleanup(l->easy);
    curl_slist_free_all(l->headers);
    *l = (line){.multi = l->multi, .result = CURLE_ABORTED_BY_CALLBACK};
}

static void set_headers(line *l, const port_request *request) {
    l->headers = curl_slist_append(NULL, "Expect:");
    for (size_t i = 0; i < request->header_count; i++) {
        char text[64 + PORT_HEADER_VALUE_BYTES];
        snprintf(text, sizeof text, "%s: %s", request->headers[i].name, request->headers[i].value);
        l->headers = curl_slist_append(l->headers, text);
    }
    curl_easy_setopt(l->easy, CURLOPT_HTTPHEADER, l->headers);
}

void port_http_start(port_connection connection, const port_request *request) {
    line *l = &lines[connection];
    end_request(l);
    if (!l->multi) l->multi = curl_multi_init();
    CURL *easy = l->easy = curl_easy_init();
    if (!l->multi || !easy) die("libcurl does not start.");
    curl_easy_setopt(easy, CURLOPT_URL, request->url);
    curl_easy_setopt(easy, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    curl_easy_setopt(easy, CURLOPT_PROXY, "");
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "loci-pendant/" PENDANT_VERSION);
    curl_easy_setopt(easy, CURLOPT_READFUNCTION, on_upload);
    curl_easy_setopt(easy, CURLOPT_READDATA, l);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, on_download);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, l);
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, on_header);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, l);
    if (request->post) {
        curl_easy_setopt(easy, CURLOPT_POST, 1L);
        curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE, (long)request->length);
    }
    if (*request->ca) trust_also(l, request->ca);
    set_headers(l, request);
    l->body_ended = request->length == 0;
    l->running = curl_multi_add_handle(l->multi, easy) == CURLM_OK;
}

size_t port_http_write(port_connection connection, const void *data, size_t size) {
    return put(&lines[connection].up, data, size);
}

void port_http_finish(port_connection connection) { lines[connection].body_ended = true; }

size_t port_http_read(port_connection connection, void *data, size_t most) {
    return take(&lines[connection].down, data, most);
}

port_http_state port_http_poll(port_connection connection, port_reply *reply) {
    const line *l = &lines[connection];
    *reply = l->reply;
    if (l->running || l->down.size) return l->head_came ? PORT_HTTP_REPLYING : PORT_HTTP_BUSY;
    if (l->result == CURLE_OK && l->head_came) return PORT_HTTP_DONE;
    return l->result == CURLE_PEER_FAILED_VERIFICATION || l->result == CURLE_SSL_CACERT_BADFILE
               ? PORT_HTTP_UNTRUSTED
               : PORT_HTTP_FAILED;
}

void port_http_close(port_connection connection) {
    line *l = &lines[connection];
    end_request(l);
    if (l->multi) curl_multi_cleanup(l->multi);
    l->multi = NULL;
}

static void advance(line *l) {
    int count;
    if (!l->running) return;
    if ((l->up.paused && (l->up.size || l->body_ended)) ||
        (l->down.paused && sizeof l->down.bytes - l->down.size >= CURL_MAX_WRITE_SIZE)) {
        l->up.paused = l->down.paused = false;
        curl_easy_pause(l->easy, CURLPAUSE_CONT);
    }
    curl_multi_perform(l->multi, &count);
    const CURLMsg *message = curl_multi_info_read(l->multi, &count);
    if (message && message->msg == CURLMSG_DONE) {
        l->result = message->data.result;
        l->running = false;
    }
}

void http_wait(int most_ms) {
    fd_set reading, writing, failing;
    int highest = -1;
    FD_ZERO(&reading);
    FD_ZERO(&writing);
    FD_ZERO(&failing);
    for (line *l = lines; l < lines + PORT_CONNECTIONS; l++) {
        int own_highest = -1;
        advance(l);
        if (l->running) curl_multi_fdset(l->multi, &reading, &writing, &failing, &own_highest);
        if (own_highest > highest) highest = own_highest;
    }
    select(highest + 1, &reading, &writing, &failing, &(struct timeval){0, most_ms * 1000});
    for (line *l = lines; l < lines + PORT_CONNECTIONS; l++) advance(l);
}
