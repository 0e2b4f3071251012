#include <stdio.h>

#include "state.h"

boot_id boot_id_of(uint32_t boot, uint32_t tag) {
    boot_id id;
    snprintf(id.text, sizeof id.text, "%08lx%08lx", (unsigned long)boot, (unsigned long)tag);
    return id;
}

static char *add(port_request *r, const char *name) {
    r->headers[r->header_count].name = name;
    return r->headers[r->header_count++].value;
}

static void add_text(port_request *r, const char *name, const char *text) {
    snprintf(add(r, name), PORT_HEADER_VALUE_BYTES, "%s", text);
}

static void add_number(port_request *r, const char *name, int64_t number) {
    snprintf(add(r, name), PORT_HEADER_VALUE_BYTES, "%lld", (long long)number);
}

static port_request *begin(pendant *p, const char *route, const char *name) {
    const settings *s = &p->settings;
    port_request *r = &p->request;
    r->post = false;
    r->length = 0;
    r->header_count = 0;
    r->ca = s->ca;
    snprintf(r->url, sizeof r->url, "%s/api/loci/v1/%s%s",
             p->uplink.remote ? s->remote_url : s->local_url, route, name);
    snprintf(add(r, "Authorization"), PORT_HEADER_VALUE_BYTES, "Bearer %s", s->token);
    return r;
}

static port_request *begin_post(pendant *p, const char *route, const char *type, int32_t length) {
    port_request *r = begin(p, route, "");
    r->post = true;
    r->length = length;
    add_text(r, "Content-Type", type);
    add_text(r, "X-Loci-Firmware", PENDANT_VERSION);
    add_number(r, "X-Loci-Spooled", p->storage.spool.waiting);
    add_number(r, "X-Loci-Dropped", p->storage.spool.dropped);
    add_number(r, "X-Loci-Paused", p->orders.saved.paused);
    add_number(r, "X-Loci-Done", storage_last_order_done(p));
    if (p->health.battery_percent >= 0) add_number(r, "X-Loci-Battery", p->health.battery_percent);
    if (p->faults) faults_text(p->faults, add(r, "X-Loci-Faults"));
    if (p->storage.card.usable) add_text(r, "X-Loci-Pack", pack_version(&p->storage.pack));
    return r;
}

const port_request *request_status(pendant *p) {
    port_request *r = begin_post(p, "status", "application/octet-stream", 0);
    add_text(r, "X-Loci-Boot", boot_id_of(p->identity.saved.boot, p->identity.boot_tag).text);
    add_number(r, "X-Loci-Uptime-Ms", port_uptime_ms());
    return r;
}

const port_request *request_frame(pendant *p, const frame_stamp *stamp, size_t size, bool backlog) {
    port_request *r = begin_post(p, "frames", "image/jpeg", (int32_t)size);
    add_text(r, "X-Loci-Boot", boot_id_of(stamp->boot, stamp->boot_tag).text);
    add_number(r, "X-Loci-Seq", (int64_t)stamp->seq);
    frame_time when = backlog ? timeline_date(&p->timeline, stamp, p->now_ms) : (frame_time){0};
    /* If the host's clock was ahead during that boot, it would work out a future time from the
     * uptime and refuse the frame. */
    if (!when.clock_was_ahead) add_number(r, "X-Loci-Uptime-Ms", stamp->uptime_ms);
    if (backlog) {
        add_text(r, "X-Loci-Backlog", "1");
        if (when.captured_ms) add_number(r, "X-Loci-Captured-At", when.captured_ms);
        if (when.not_before_ms) add_number(r, "X-Loci-Not-Before", when.not_before_ms);
        if (when.not_after_ms) add_number(r, "X-Loci-Not-After", when.not_after_ms);
    }
    return r;
}

const port_request *request_ask(pendant *p) {
    return begin_post(p, "ask", "application/octet-stream", PORT_CHUNKED);
}

const port_request *request_get(pendant *p, const char *route, const char *name) {
    return begin(p, route, name);
}
