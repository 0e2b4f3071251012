/* The link to the host: whether it is up, which address it uses, and the background requests in
 * flight on it. sender.c and pack_fetch.c run those; they are aborted here if the link is lost. */
#ifndef LOCI_UPLINK_H
#define LOCI_UPLINK_H

#include "exchange.h"
#include "loci/pendant.h"
#include "settings.h"
#include "spool.h"

typedef enum {
    UPLINK_UNSET,
    UPLINK_NO_WIFI,
    UPLINK_CONNECTING,
    UPLINK_ONLINE,
    /* These three states keep retrying. A later one is the more specific diagnosis. */
    UPLINK_UNREACHABLE,
    UPLINK_NOT_LOCI,
    UPLINK_UNTRUSTED,
    UPLINK_REJECTED /* no retry until a question, set-up or a restart */
} uplink_state;

typedef enum { JOB_NONE, JOB_STATUS, JOB_LIVE, JOB_BACKLOG } upload_job;

typedef struct {
    upload_job job;
    exchange exchange;
    spool_entry frame;    /* for a live frame, only `stamp` and `size` are set */
    port_picture picture; /* of a live frame, to spool it if the upload fails */
    uint8_t jpeg[PORT_JPEG_BYTES];
} upload;

typedef struct {
    uplink_state state, worst;
    bool remote, tried_other, stalled, offline_tone_played;
    unsigned rounds;
    int64_t try_at_ms, online_ms, retry_local_at_ms;

    /* uplink_reset() zeroes the members above, and not these. */
    upload upload;
    exchange pack_download;
} uplink;

/* Keeps Wi-Fi joined. It is a step of its own, as it may block on the card to spool a frame. */
void uplink_network_step(pendant *p, bool conversing);
void uplink_step(pendant *p, bool conversing);
/* Joins a network that is not in the settings. The network's `trial` has the result. */
void uplink_try_network(pendant *p, const known_network *candidate);
/* Leaves the network if the settings do not allow it. */
void uplink_recheck_network(pendant *p);
/* After a change of settings: aborts the requests, and connects afresh. */
void uplink_reset(pendant *p);
void uplink_reached(pendant *p);
void uplink_failed(pendant *p, uplink_state why, bool stalled);
void uplink_rejected(pendant *p);
/* Call it when a question starts. A token rejected a minute or more ago gets one more try. */
void uplink_retry_if_rejected(pendant *p);
bool uplink_online(const pendant *p);
bool uplink_retry_due(const pendant *p);
const char *uplink_state_name(const pendant *p);

bool uplink_uploading(const pendant *p);
/* A live frame is spooled, so that it is not lost. */
void uplink_abort_upload(pendant *p);
/* Frees the voice connection. The clips that have already arrived are kept. */
void uplink_abort_pack_download(pendant *p);

static inline const char *uplink_address_name(const uplink *u) {
    return u->remote ? "remote" : "local";
}

#endif
