/* The simulated host, and the two connections to it. */
#ifndef LOCI_HOST_H
#define LOCI_HOST_H

#include "world.h"

typedef enum {
    REACH_UP,
    REACH_REFUSED,
    REACH_SILENT,
    REACH_SLOW_FAILURE, /* as a port that gives up by itself */
    REACH_UNTRUSTED,
    REACH_STRANGER, /* another machine, which says 401 */
} reach;

typedef struct {
    char boot[20];
    int64_t seq, taken_ms, captured_ms, not_before_ms, not_after_ms;
    bool backlog;
} received_frame;

typedef struct {
    int status, retry_after_s;
    bool awaits_answer, breaks_off, stalls;
    const void *body;
    size_t size;
} fake_reply;

typedef struct {
    reach local, remote;
    int64_t latency_ms, backlog_latency_ms, clock_error_ms, interval_ms;
    bool loses_replies;
    const char *token;
    /* Replaces the reply to this route ("backlog" is one), or to all if it is "". */
    const char *forced_route;
    fake_reply forced;
    int64_t chokes_on_seq;
    fake_reply answer; /* its body is made up, of `size` samples */
    const char *pack_list;
    bool announcing;
    size_t clip_samples, order_count;
    char orders[16][128];

    unsigned requests, local_requests, connects, statuses, questions, lists, clips;
    int64_t asking_since_ms, done;
    size_t question_bytes;
    port_request last_report; /* the last POST */
    size_t frame_count;
    received_frame frames[8192];
} host_state;

extern host_state host;

#define ANSWER_SOUND 20000
#define ANNOUNCEMENT_SOUND 20001
/* A clip's sample value encodes the last character of its name. */
#define CLIP_SOUND(character) (10000 + (character))

/* A pack of three answers, and a later version in which the cup was seen elsewhere. */
extern const char first_pack[], second_pack[];

void host_reset(void);
void connections_reset(void);
/* A proxy closes both connections, and tells nobody. */
void connections_go_stale(void);
fake_reply host_serve(const port_request *request, const uint8_t *body, size_t size);

void host_force(const char *route, int status, const char *body);
void host_order(const char *type);
void host_order_forget(int64_t since_ms, int64_t until_ms);
void host_offer_pack(const char *list);
/* A header of the last POST, or "". */
const char *host_was_told(const char *name);
size_t host_distinct_frames(void);
size_t host_backlog_frames(void);

#endif
