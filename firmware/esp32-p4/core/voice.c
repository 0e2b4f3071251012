#include "state.h"

#define LISTENING_MS (30 * SECOND_MS)

bool voice_busy(const pendant *p) { return p->voice.state != VOICE_IDLE; }

void voice_enter(pendant *p, voice_state state, int64_t within_ms) {
    static const char *const names[] = {"idle",     "listening", "waiting",
                                        "speaking", "matching",  "speaking"};
    voice *v = &p->voice;
    if (v->state != state) log_event("voice", "\"state\":\"%s\"", names[state]);
    v->state = state;
    v->entered_ms = p->now_ms;
    v->deadline_ms = p->now_ms + within_ms;
    sensors_set_microphone(&p->sensors, state == VOICE_LISTENING);
}

void voice_stop(pendant *p) {
    voice *v = &p->voice;
    if (v->exchange.active) exchange_close(&v->exchange);
    if (!v->announcing) sender_request_status(p);
    voice_enter(p, VOICE_IDLE, 0);
    question_clear(&v->question);
    memset(v->clip, 0, v->clip_count * sizeof *v->clip);
    v->clip_count = 0;
}

void voice_listen(pendant *p, listen_mode how, bool needs_speech) {
    voice *v = &p->voice;
    voice_stop(p);
    sound_stop(&p->sound);
    uplink_abort_pack_download(p);
    v->mode = how;
    v->needs_speech = needs_speech;
    v->release_ms = 0;
    v->last_samples_ms = p->now_ms;
    v->announcing = v->host_failed = v->host_refused = v->retried = false;
    voice_enter(p, VOICE_LISTENING, LISTENING_MS);
    sound_tone(&p->sound, TONE_LISTENING);
}
