#include "state.h"

#define IDLE_TIMEOUT_MS (30 * SECOND_MS) /* the host may have to synthesise the clip first */
#define FIRST_RETRY_MS (2 * SECOND_MS)
#define LONGEST_RETRY_MS (5 * MINUTE_MS)
#define BETWEEN_PACKS_MS (5 * SECOND_MS)

void pack_fetch_offer(pendant *p, const digest *version) { p->pack_fetch.offered = *version; }

static void drop_list(pack_fetch *f) { memset(&f->next, 0, sizeof f->next); }

void pack_fetch_forget(pendant *p) {
    pack_fetch *f = &p->pack_fetch;
    uplink_abort_pack_download(p);
    drop_list(f);
    memset(f->samples, 0, sizeof f->samples);
    f->offered = (digest){{0}};
}

/* The retry starts from the list, which may have changed. The old pack stays in use meanwhile. */
static void fail(pendant *p) {
    pack_fetch *f = &p->pack_fetch;
    uplink_abort_pack_download(p);
    drop_list(f);
    f->try_at_ms = p->now_ms + back_off_ms(++f->failures, FIRST_RETRY_MS, LONGEST_RETRY_MS);
}

static bool collect_clip(pack_fetch *f, exchange *x) {
    for (size_t count; (count = download_ready(&f->download, x)) != 0;) {
        if (count > CLIP_SAMPLES - f->count) return false;
        memcpy(f->samples + f->count, f->download.samples, count * sizeof *f->samples);
        f->count += count;
        f->download.at += count;
    }
    return f->download.wav.part != WAV_BAD;
}

static bool receive(pendant *p) {
    pack_fetch *f = &p->pack_fetch;
    pack *held = &p->storage.pack;
    exchange *x = &p->uplink.pack_download;
    bool is_clip = f->clip.text[0];
    port_http_state state = exchange_poll(x);
    if (state == PORT_HTTP_BUSY) return true;
    if (exchange_rejected(x)) uplink_rejected(p);
    if (x->reply.status != 200) return false;
    if (state == PORT_HTTP_REPLYING) {
        return is_clip ? collect_clip(f, x)
                       : exchange_collect(x, held->text, &f->text_size, sizeof held->text);
    }
    if (state != PORT_HTTP_DONE) return false;
    if (!is_clip) return pack_list_parse(&f->next, held->text, f->text_size);
    if (!f->count || !pack_add_clip(held, &f->clip, f->samples, f->count)) return false;
    f->failures = 0;
    return true;
}

static void fetch(pendant *p, const digest *clip) {
    pack_fetch *f = &p->pack_fetch;
    f->clip = clip ? *clip : (digest){{0}};
    f->download = (download){0};
    f->count = 0;
    if (!clip) f->text_size = 0;
    exchange_start(&p->uplink.pack_download, request_get(p, clip ? "pack/" : "pack", f->clip.text),
                   IDLE_TIMEOUT_MS);
}

static void advance(pendant *p) {
    pack_fetch *f = &p->pack_fetch;
    pack *held = &p->storage.pack;
    if (!f->next.version.text[0]) {
        if (f->offered.text[0] && !same_text(f->offered.text, pack_version(held))) fetch(p, NULL);
        return;
    }
    if (!pack_prune_step(held, &f->next)) return;
    const digest *missing = pack_missing_clip(held, &f->next);
    if (missing) {
        fetch(p, missing);
    } else if (!same_text(f->next.version.text, held->list.version.text)) {
        if (!pack_switch(held, &f->next, f->text_size)) fail(p);
    } else { /* the new pack is in use, and the old clips are erased */
        drop_list(f);
        f->failures = 0;
        f->try_at_ms = p->now_ms + BETWEEN_PACKS_MS;
    }
}

void pack_fetch_step(pendant *p, bool conversing) {
    pack_fetch *f = &p->pack_fetch;
    if (!storage_ready(p)) { /* the next mount overwrites the list's text */
        uplink_abort_pack_download(p);
        if (f->next.version.text[0]) drop_list(f);
    } else if (p->uplink.pack_download.active) {
        if (!receive(p)) fail(p);
    } else if (uplink_online(p) && p->sender.no_orders_pending && !conversing &&
               p->now_ms >= f->try_at_ms) {
        advance(p);
    }
}
