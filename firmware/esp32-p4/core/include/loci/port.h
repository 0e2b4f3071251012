/* What the core needs of the hardware. A port defines every function here and decides nothing.
 *
 * Threads    The core calls these from one thread, and the port never calls back.
 * Time       A call returns within a few milliseconds; slow work goes on behind it and is polled.
 *            Only the card and NVS block. Every deadline is the core's.
 * Buffers    A pointer is good for the call only, so the port copies, unless its comment differs.
 * Sound      16 kHz, mono, 16-bit. Counts are in samples.
 */
#ifndef LOCI_PORT_H
#define LOCI_PORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- System ---- */

typedef enum {
    PORT_RESET_POWER_ON, /* also any unknown reason */
    PORT_RESET_SOFTWARE,
    PORT_RESET_WATCHDOG, /* also a panic */
    PORT_RESET_BROWNOUT,
} port_reset;

port_reset port_reset_reason(void);
/* The time since this start. It is monotonic. */
int64_t port_uptime_ms(void);
/* The value at uptime 0 of a timer that keeps running through software and watchdog resets, or -1
 * if there is no such timer. */
int64_t port_timer_at_start_ms(void);
/* Must be cryptographically secure from pendant_start() on, even with the radio off. */
void port_random(void *out, size_t size);
/* The port resets the chip after PORT_WATCHDOG_MS without this. */
#define PORT_WATCHDOG_MS 30000
void port_watchdog_feed(void);
/* Enters the lowest power state until power is cycled. It need not return. */
void port_power_off(void);
/* The cell's voltage, or -1 where it cannot be measured. */
int port_battery_mv(void);
/* The chip, for Improv, such as "ESP32-P4". It stays valid. */
const char *port_hardware_name(void);
/* One event as a JSON object, with no line end. It holds no secret and nothing that was said. */
void port_log(const char *line);

/* ---- Button and light ---- */

typedef struct {
    int64_t at_ms;
    bool down;
} port_edge;

/* Takes the oldest queued edge, stamped with the time it happened. The core does the debouncing. If
 * the queue overflows, the last edge given must still be the button's present level. */
bool port_button_edge(port_edge *edge);
/* Takes effect before it returns. */
void port_light(bool on);

/* ---- Camera ---- */

#define PORT_JPEG_BYTES (512 * 1024)
#define PORT_THUMBNAIL_WIDTH 32
#define PORT_THUMBNAIL_HEIGHT 24
#define PORT_THUMBNAIL_CELLS (PORT_THUMBNAIL_WIDTH * PORT_THUMBNAIL_HEIGHT)

typedef struct {
    const uint8_t *jpeg; /* owned by the port; valid until the next request or power-off */
    size_t size;         /* at most PORT_JPEG_BYTES */
    int64_t uptime_ms;   /* when it was taken */
    uint8_t thumbnail[PORT_THUMBNAIL_CELLS]; /* each cell's mean luminance, row by row */
} port_picture;

typedef enum {
    PORT_CAMERA_BUSY,
    PORT_CAMERA_READY,
    PORT_CAMERA_NOTHING, /* no picture this time, and no fault */
    PORT_CAMERA_FAILED,
} port_camera_state;

/* Off at first. Off and on again is how the core recovers a stuck camera. */
void port_camera_power(bool on);
/* True until the sensor has really stopped. The light follows this. */
bool port_camera_running(void);
/* Asks for one fresh picture. After power-on it may take 10 s to settle, later 3 s. */
void port_camera_request(void);
port_camera_state port_camera_poll(port_picture *picture);

/* ---- Microphone and speaker. Both may be on at once. ---- */

#define PORT_SAMPLE_RATE 16000

/* Off at first. Switching on discards older sound. The port buffers 2 s. */
void port_microphone_power(bool on);
/* True until it has really stopped. The light follows this. */
bool port_microphone_running(void);
size_t port_microphone_read(int16_t *samples, size_t most);

/* 1 to 100 switches the amplifier on. 0 switches it off and discards what is unplayed. */
void port_speaker_volume(int percent);
/* Returns how many were taken. The port buffers 1 s, and plays silence when that runs out. */
size_t port_speaker_write(const int16_t *samples, size_t count);
/* How many samples have been written but not yet played. */
size_t port_speaker_pending(void);

/* ---- Phrase matcher ---- */

#define PORT_PHRASES 200
#define PORT_PHRASE_CHARACTERS 63

typedef struct {
    int id; /* from 1; phrases may share one */
    char text[PORT_PHRASE_CHARACTERS + 1];
} port_phrase;

typedef enum { PORT_MATCH_BUSY, PORT_MATCH_FOUND, PORT_MATCH_NONE } port_match_state;

/* Replaces the phrases; `count` may be 0. A match that is started later uses the new ones. */
void port_matcher_load(const port_phrase *phrases, size_t count);
/* Matches a whole question, abandoning any earlier one. The port may go on reading `samples`:
 * that memory stays valid for ever, and unchanged for as long as the core wants the result. */
void port_matcher_start(const int16_t *samples, size_t count);
/* A matcher that is missing or broken says PORT_MATCH_NONE. */
port_match_state port_matcher_poll(int *id, int *confidence_percent);

/* ---- Wi-Fi ---- */

typedef enum {
    PORT_WIFI_DOWN, /* not asked to join, refused, or lost. The port does not retry. */
    PORT_WIFI_JOINING,
    PORT_WIFI_UP, /* joined, and has an IP address */
} port_wifi_state;

/* Leaves any other network; the state is JOINING on return. The radio is off before the first. */
void port_wifi_join(const char *ssid, const char *password);
void port_wifi_leave(void);
/* Called when the link to the radio seems hung. Restarts the link, or failing that the chip. The
 * state is then DOWN. */
void port_wifi_reset(void);
port_wifi_state port_wifi_poll(void);

/* ---- HTTP: two keep-alive connections, each with one request at a time ---- */

typedef enum { PORT_FRAMES, PORT_VOICE, PORT_CONNECTIONS } port_connection;

#define PORT_URL_BYTES 384 /* these sizes include the terminator */
#define PORT_CA_BYTES 4096
#define PORT_HEADERS 20
#define PORT_HEADER_VALUE_BYTES 144
#define PORT_CHUNKED (-1)

typedef struct {
    const char *name; /* stays valid for ever */
    char value[PORT_HEADER_VALUE_BYTES];
} port_header;

typedef struct {
    bool post;
    int32_t length; /* of a POST's body, or PORT_CHUNKED */
    char url[PORT_URL_BYTES];
    const char *ca; /* PEM to trust besides the usual roots, or "". Always check the host name. */
    size_t header_count;
    port_header headers[PORT_HEADERS]; /* none carries over to the next request */
} port_request;

typedef enum {
    PORT_HTTP_BUSY,     /* connecting, sending or waiting */
    PORT_HTTP_REPLYING, /* the reply's headers have arrived; read its body */
    PORT_HTTP_DONE,     /* the body came whole, and the core has read all of it */
    PORT_HTTP_FAILED,   /* also for a body that broke off. The connection has been closed. */
    PORT_HTTP_UNTRUSTED /* failed on the certificate */
} port_http_state;

typedef struct {
    int status;
    int retry_after_s;  /* Retry-After, or 0 */
    bool awaits_answer; /* X-Loci-Awaits-Answer is 1 */
} port_reply;

/* Reuses the connection if it is open to the same host with the same CA. It follows no redirect.
 * It may come straight after port_http_close(). */
void port_http_start(port_connection connection, const port_request *request);
/* Returns how much of the body was taken. The port buffers 32 kB or more, from the start. */
size_t port_http_write(port_connection connection, const void *data, size_t size);
/* Ends a chunked body. */
void port_http_finish(port_connection connection);
/* Fills `reply` when REPLYING or DONE, and only ever from this request's own reply. If sending
 * fails because the host has already answered, the port gives that answer where it can. */
port_http_state port_http_poll(port_connection connection, port_reply *reply);
/* Body bytes, without chunk framing. The port holds the host back while its buffer is full. */
size_t port_http_read(port_connection connection, void *data, size_t most);
/* Abandons any request, without ending its body, and closes the connection. */
void port_http_close(port_connection connection);

/* ---- Card. These block, each for well under the watchdog's time. ----
 *
 * Names are upper-case 8.3, in one folder of the port's choice. Files only grow and are never
 * removed. Offsets and sizes are multiples of PORT_SECTOR, at most 16 kB at once, and inside the
 * file. Buffers have no particular alignment. After a failure the core unmounts and tries later.
 */

#define PORT_SECTOR 512

typedef enum { PORT_CARD_OK, PORT_CARD_MISSING, PORT_CARD_FULL, PORT_CARD_ERROR } port_card_result;

/* Never formats. */
port_card_result port_card_mount(void);
void port_card_unmount(void);
bool port_card_space(uint64_t *capacity, uint64_t *available);
/* A file that does not exist has size 0. */
bool port_card_size(const char *name, uint32_t *size);
/* Makes or extends the file, durably. The new bytes may hold anything. */
port_card_result port_card_reserve(const char *name, uint32_t size);
bool port_card_read(const char *name, uint32_t offset, void *data, size_t size);
/* Until synced, a power cut may lose, tear or reorder these, but harms no other sector. */
bool port_card_write(const char *name, uint32_t offset, const void *data, size_t size);
bool port_card_sync(const char *name);

/* ---- NVS. These block. Keys have up to 15 characters, and values up to 6 kB. ---- */

typedef enum { PORT_NVS_OK, PORT_NVS_MISSING, PORT_NVS_ERROR } port_nvs_result;

/* A value of another size counts as missing. */
port_nvs_result port_nvs_read(const char *key, void *value, size_t size);
/* Durable on return. A power cut leaves the old value or the new. */
bool port_nvs_write(const char *key, const void *value, size_t size);

/* ---- Serial port, which the log may share ---- */

/* The port buffers 1 kB. */
size_t port_serial_read(uint8_t *data, size_t most);
/* One packet of up to 267 bytes, with no log inside it and no line-end translation. */
void port_serial_write(const uint8_t *data, size_t size);

#endif
