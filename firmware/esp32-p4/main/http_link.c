#include "http_link.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "esp_crt_bundle.h"
#include "lwip/sockets.h"
#include "mbedtls/ssl.h"
#include "sdkconfig.h"

#if CONFIG_MBEDTLS_SSL_PROTO_TLS1_3
#error "TLS 1.3's session tickets would make a sound connection look closed, and delay reads"
#endif

/* The timeout for each step of connecting, and for the rest of a TLS record once it has begun. */
#define BLOCKING_MS 5000
#define MOMENT_MS 20
#define BUFFER_BYTES 4096
#define LONGEST_RETRY_AFTER_S 86400

/* Thread-local, as ESP-IDF passes attach_roots() no user data but calls it on the connecting
 * task. */
static _Thread_local mbedtls_x509_crt *own_roots;

/* The user's CA is checked first. The certificate bundle is the fallback for any other chain. */
static esp_err_t attach_roots(void *tls_config)
{
    const esp_err_t error = esp_crt_bundle_attach(tls_config);
    if (error == ESP_OK && own_roots->version != 0) {
        mbedtls_ssl_conf_ca_chain(tls_config, own_roots, NULL);
    }
    return error;
}

static esp_err_t on_event(esp_http_client_event_t *event)
{
    port_reply *reply = event->user_data;
    if (event->event_id != HTTP_EVENT_ON_HEADER) {
        return ESP_OK;
    }
    if (strcasecmp(event->header_key, "Retry-After") == 0) {
        const long seconds = strtol(event->header_value, NULL, 10);
        reply->retry_after_s = seconds > 0 && seconds <= LONGEST_RETRY_AFTER_S ? (int)seconds : 0;
    } else if (strcasecmp(event->header_key, "X-Loci-Awaits-Answer") == 0) {
        reply->awaits_answer = strcmp(event->header_value, "1") == 0;
    }
    return ESP_OK;
}

/* Also true of a socket that has failed, so that the next call finds out. */
static bool socket_is_ready(const http_link *link, bool to_write, int wait_ms)
{
    const int socket = esp_http_client_get_socket(link->client);
    if (socket < 0) {
        return true;
    }
    fd_set wanted;
    FD_ZERO(&wanted);
    FD_SET(socket, &wanted);
    fd_set failed = wanted;
    struct timeval wait = {.tv_usec = wait_ms * 1000};
    return select(socket + 1, to_write ? NULL : &wanted, to_write ? &wanted : NULL, &failed,
                  &wait) != 0;
}

static bool same_origin(const char *url, const char *other)
{
    const char *host = strstr(url, "//");
    const char *path = host ? strchr(host + 2, '/') : NULL;
    return path != NULL && strncmp(url, other, (size_t)(path - url) + 1) == 0;
}

static bool can_reuse(const http_link *link, const port_request *request)
{
    /* Anything to read between requests means that the host, or a proxy, has hung up. */
    return link->client != NULL && same_origin(request->url, link->last.url) &&
           strcmp(request->ca, link->ca) == 0 && !socket_is_ready(link, false, 0);
}

static void new_client(http_link *link, const port_request *request)
{
    strlcpy(link->ca, request->ca, sizeof link->ca);
    mbedtls_x509_crt_init(&link->own_roots);
    if (link->ca[0] != '\0') {
        /* A CA that cannot be parsed is simply not trusted, and the handshake reports that. */
        mbedtls_x509_crt_parse(&link->own_roots, (const uint8_t *)link->ca, strlen(link->ca) + 1);
    }
    own_roots = &link->own_roots;
    const esp_http_client_config_t config = {
        .url = request->url,
        .user_agent = "LOCI pendant",
        /* IPv4 only: the pendant has no IPv6 address, and a second look-up would exceed the core's
         * timeout. */
        .addr_type = HTTP_ADDR_TYPE_INET,
        .disable_auto_redirect = true,
        .event_handler = on_event,
        .user_data = &link->reply,
        .buffer_size = BUFFER_BYTES,
        .buffer_size_tx = BUFFER_BYTES,
        .crt_bundle_attach = attach_roots,
    };
    link->client = esp_http_client_init(&config);
    link->last.header_count = 0;
}

static bool prepare(http_link *link, const port_request *request)
{
    for (size_t i = 0; i < link->last.header_count; i++) {
        esp_http_client_delete_header(link->client, link->last.headers[i].name);
    }
    link->last = *request;
    link->reply = (port_reply){0};
    for (size_t i = 0; i < request->header_count; i++) {
        const port_header *header = &request->headers[i];
        if (esp_http_client_set_header(link->client, header->name, header->value) != ESP_OK) {
            return false;
        }
    }
    const esp_http_client_method_t method = request->post ? HTTP_METHOD_POST : HTTP_METHOD_GET;
    return esp_http_client_set_url(link->client, request->url) == ESP_OK &&
           esp_http_client_set_method(link->client, method) == ESP_OK &&
           esp_http_client_set_timeout_ms(link->client, BLOCKING_MS) == ESP_OK;
}

static bool certificate_was_refused(const http_link *link)
{
    int code = 0;
    int flags = 0;
    esp_http_client_get_and_clear_last_tls_error(link->client, &code, &flags);
    /* Mbed TLS turns the bundle's refusal into a fatal error. */
    code = -abs(code);
    return code == MBEDTLS_ERR_X509_CERT_VERIFY_FAILED || code == MBEDTLS_ERR_X509_FATAL_ERROR;
}

link_result http_link_open(http_link *link, const port_request *request)
{
    if (!can_reuse(link, request)) {
        http_link_release(link, false);
        new_client(link, request);
    }
    if (link->client == NULL || !prepare(link, request)) {
        return LINK_FAILED;
    }
    if (esp_http_client_open(link->client, request->post ? request->length : 0) != ESP_OK) {
        return certificate_was_refused(link) ? LINK_UNTRUSTED : LINK_FAILED;
    }
    /* A question's small chunks must not wait for acknowledgements. */
    const int on = 1;
    setsockopt(esp_http_client_get_socket(link->client), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return LINK_OK;
}

link_result http_link_send(http_link *link, const void *piece, size_t size)
{
    /* lwIP calls a socket writable when half of its buffer is free, which is room for a piece. */
    if (!socket_is_ready(link, true, MOMENT_MS)) {
        return LINK_NOT_YET;
    }
    if (link->last.length == PORT_CHUNKED) { /* The client leaves the framing to us. */
        const size_t head = (size_t)snprintf(link->chunk, sizeof link->chunk, "%zx\r\n", size);
        memcpy(link->chunk + head, piece, size);
        memcpy(link->chunk + head + size, "\r\n", 2);
        piece = link->chunk;
        size += head + 2;
    }
    return esp_http_client_write(link->client, piece, (int)size) == (int)size ? LINK_OK
                                                                              : LINK_FAILED;
}

link_result http_link_await_reply(http_link *link)
{
    esp_http_client_set_timeout_ms(link->client, MOMENT_MS);
    const int64_t length = esp_http_client_fetch_headers(link->client);
    if (length < 0) {
        /* The client's status may still be an earlier reply's. */
        return length == -ESP_ERR_HTTP_EAGAIN ? LINK_NOT_YET : LINK_FAILED;
    }
    link->reply.status = esp_http_client_get_status_code(link->client);
    return LINK_OK;
}

link_result http_link_receive(http_link *link, void *piece, size_t *size)
{
    const int count = esp_http_client_read(link->client, piece, HTTP_PIECE_BYTES);
    if (count > 0) {
        *size = (size_t)count;
        return LINK_OK;
    }
    if (count == -ESP_ERR_HTTP_EAGAIN) {
        return LINK_NOT_YET;
    }
    const bool whole = count == 0 && esp_http_client_is_complete_data_received(link->client);
    return whole ? LINK_ENDED : LINK_FAILED;
}

void http_link_release(http_link *link, bool clean)
{
    if (link->client != NULL && clean && esp_http_client_is_persistent_connection(link->client)) {
        return;
    }
    /* A client that has failed once goes on failing, so it is never kept. */
    if (link->client != NULL) {
        esp_http_client_cleanup(link->client);
        link->client = NULL;
    }
    mbedtls_x509_crt_free(&link->own_roots);
}
