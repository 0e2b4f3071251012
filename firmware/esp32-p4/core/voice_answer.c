#include "voice_answer.h"

#include "state.h"

#define IDLE_TIMEOUT_MS (30 * SECOND_MS)
#define ANNOUNCEMENT_MS (20 * SECOND_MS)
#define BETWEEN_ANNOUNCEMENTS_MS (2 * SECOND_MS)
#define SPEAKING_MS (5 * MINUTE_MS)
#define MATCHING_MS (15 * SECOND_MS)
#define PLAYING_CLIP_MS (30 * SECOND_MS)
#define STALE_CONNECTION_MS SECOND_MS
/* The matcher always picks from its list, so it can mistake an unknown phrase for a known one. */
#define LEAST_CONFIDENCE_PERCENT 50

static void give_up(pendant *p, tone why) {
    bool asked = !p->voice.announcing;
    voice_stop(p);
    if (asked) sound_tone(&p->sound, why);
}

static tone reason_for_no_answer(const pendant *p) {
    return p->uplink.state == UPLINK_REJECTED ? TONE_REJECTED
           : p->voice.host_refused            ? TONE_ERROR
                                              : TONE_OFFLINE;
}

static void answer_offline(pendant *p) {
    voice *v = &p->voice;
    if (v->exchange.active) exchange_close(&v->exchange);
    if (v->announcing || !p->storage.pack.list.answer_count) {
        give_up(p, reason_for_no_answer(p));
        return;
    }
    if (p->uplink.state == UPLINK_REJECTED) sound_tone(&p->sound, TONE_REJECTED);
    port_matcher_start(v->question.samples, v->question.count);
    voice_enter(p, VOICE_MATCHING, MATCHING_MS);
}

static void match_step(pendant *p) {
    voice *v = &p->voice;
    pack *held = &p->storage.pack;
    int id = 0, confidence = 0;
    port_match_state state = port_matcher_poll(&id, &confidence);
    if (state == PORT_MATCH_BUSY && p->now_ms < v->deadline_ms) return;
    bool matched = state == PORT_MATCH_FOUND && confidence >= LEAST_CONFIDENCE_PERCENT;
    /* The "not matched" clip says that the pendant is offline, which is wrong if the host
     * replied. */
    if (!matched) id = v->host_refused ? 0 : held->list.unmatched_id;
    v->clip_at = 0;
    v->clip_count = pack_read_clip(held, id, v->clip);
    if (!v->clip_count) {
        give_up(p, matched ? TONE_ERROR : reason_for_no_answer(p));
        return;
    }
    log_event("offline_answer", "\"clip\":\"%s\",\"matched\":%s", held->list.clips[id - 1].text,
              json_bool(matched));
    voice_enter(p, VOICE_PLAYING_CLIP, PLAYING_CLIP_MS);
}

static void play_clip_step(pendant *p) {
    voice *v = &p->voice;
    v->clip_at += sound_speech(&p->sound, v->clip + v->clip_at, v->clip_count - v->clip_at);
    if ((v->clip_at == v->clip_count && !sound_busy(&p->sound)) || p->now_ms >= v->deadline_ms) {
        voice_stop(p);
    }
}

void voice_forget(pendant *p) {
    if (p->voice.state != VOICE_MATCHING && p->voice.state != VOICE_PLAYING_CLIP) return;
    sound_stop(&p->sound);
    voice_stop(p);
}

static void open_exchange(pendant *p, const port_request *request) {
    p->voice.download = (download){0};
    exchange_start(&p->voice.exchange, request, IDLE_TIMEOUT_MS);
}

/* Returns whether the host's audio has started to arrive. */
static bool watch_exchange(pendant *p) {
    voice *v = &p->voice;
    exchange *x = &v->exchange;
    bool was_whole = x->ended;
    port_http_state state = exchange_poll(x);
    if (state == PORT_HTTP_BUSY) return false;
    if (x->reply.status == 200) return true;
    exchange_close(x);
    if (exchange_rejected(x)) uplink_rejected(p);
    /* Do not resend a complete question that the host may have acted on: "undo" must not run
     * twice. */
    bool again = !v->retried && !x->reply.status && !x->timed_out && !v->announcing &&
                 (!was_whole || p->now_ms - x->started_ms < STALE_CONNECTION_MS);
    v->retried = true;
    v->host_failed = !again;
    v->host_refused = x->reply.status && x->reply.status != 502 && x->reply.status != 504;
    return false;
}

void voice_send_question(pendant *p, bool whole) {
    voice *v = &p->voice;
    if (!v->exchange.active && !v->host_failed && uplink_online(p)) {
        open_exchange(p, request_ask(p));
    }
    if (!v->exchange.active) return;
    /* Raw PCM, in the little-endian order that both ports have. */
    exchange_send(&v->exchange, v->question.samples, v->question.count * sizeof(int16_t), whole);
    if (!whole) watch_exchange(p);
}

static void wait_step(pendant *p) {
    voice *v = &p->voice;
    if (!v->announcing) voice_send_question(p, true);
    if (v->exchange.active && watch_exchange(p)) {
        if (v->announcing) {
            log_event("announcement", "\"id\":\"%s\"", v->offered);
            if (v->chime) sound_tone(&p->sound, TONE_CHIME);
        }
        voice_enter(p, VOICE_SPEAKING, SPEAKING_MS);
        return;
    }
    /* The frames connection may notice first that the host is unreachable. */
    bool may_reach_host = uplink_online(p) || p->uplink.state == UPLINK_CONNECTING;
    bool connecting_for_long = !v->exchange.active && p->now_ms - v->entered_ms > 3 * SECOND_MS;
    if (v->host_failed || !may_reach_host || connecting_for_long || p->now_ms >= v->deadline_ms) {
        answer_offline(p);
    }
}

static void speak_step(pendant *p) {
    voice *v = &p->voice;
    download *d = &v->download;
    for (size_t count; (count = download_ready(d, &v->exchange)) != 0;) {
        d->at += sound_speech(&p->sound, d->samples + d->at, count);
        if (d->at < d->count) break;
    }
    bool broken = d->wav.part == WAV_BAD || p->now_ms >= v->deadline_ms;
    if (v->exchange.active) broken |= exchange_poll(&v->exchange) > PORT_HTTP_DONE;
    bool over = !v->exchange.active && d->at == d->count && !sound_busy(&p->sound);
    if (broken || (over && d->wav.part != WAV_SOUND)) {
        voice_stop(p);
        sound_tone(&p->sound, TONE_ERROR); /* so that a cut-off answer does not sound complete */
    } else if (over && v->exchange.reply.awaits_answer && !v->announcing) {
        voice_listen(p, LISTEN_HANDS_FREE, true);
    } else if (over) {
        voice_stop(p);
    }
}

void voice_answer_step(pendant *p) {
    switch (p->voice.state) {
    case VOICE_WAITING: wait_step(p); break;
    case VOICE_SPEAKING: speak_step(p); break;
    case VOICE_MATCHING: match_step(p); break;
    case VOICE_PLAYING_CLIP: play_clip_step(p); break;
    default: break;
    }
}

void voice_offer(pendant *p, const host_reply *reply, int64_t asked_ms) {
    voice *v = &p->voice;
    /* A reply that was in flight while an announcement was fetched still offers it, so ignore
     * it. */
    if (voice_busy(p) || asked_ms <= v->busy_ms) return;
    strcpy(v->offered, reply->announcement);
    v->chime = reply->chime;
    v->offered_ms = asked_ms;
}

void voice_announce(pendant *p) {
    voice *v = &p->voice;
    if (voice_busy(p)) v->busy_ms = p->now_ms;
    if (!v->offered[0] || v->offered_ms <= v->busy_ms || !uplink_online(p) ||
        p->now_ms < v->announce_at_ms) {
        return;
    }
    uplink_abort_pack_download(p);
    v->announcing = true;
    v->host_failed = false;
    v->busy_ms = p->now_ms;
    v->announce_at_ms = p->now_ms + BETWEEN_ANNOUNCEMENTS_MS;
    open_exchange(p, request_get(p, "announcements/", v->offered));
    voice_enter(p, VOICE_WAITING, ANNOUNCEMENT_MS);
}
