#include "sound.h"

#define VOLUME_PERCENT 75
#define LOW_VOLUME_PERCENT 50
#define STUCK_MS (3 * SECOND_MS)
#define LINGER_MS 200

static void switch_on(sound *s) {
    if (!sound_busy(s)) s->progress_ms = port_uptime_ms();
    if (s->on) return;
    s->on = true;
    port_speaker_volume(s->low_volume ? LOW_VOLUME_PERCENT : VOLUME_PERCENT);
}

static size_t play(sound *s, const int16_t *samples, size_t count) {
    size_t taken = port_speaker_write(samples, count);
    s->pending += taken;
    return taken;
}

void sound_tone(sound *s, tone kind) {
    if (s->queued == COUNT_OF(s->queue)) return;
    sound_cancel_notice(s, kind);
    switch_on(s);
    s->queue[s->queued++] = kind;
    log_event("tone", "\"name\":\"%s\"", tone_name(kind));
}

void sound_notice(sound *s, tone kind) { s->notices |= 1U << kind; }
void sound_cancel_notice(sound *s, tone kind) { s->notices &= ~(1U << kind); }

size_t sound_speech(sound *s, const int16_t *samples, size_t count) {
    if (s->queued || !count) return 0;
    switch_on(s);
    return play(s, samples, count);
}

void sound_stop(sound *s) {
    if (s->on) port_speaker_volume(0);
    s->on = false;
    s->queued = s->tone_at = s->pending = 0;
}

bool sound_busy(const sound *s) { return s->queued || s->pending; }

static void play_tones(sound *s) {
    int16_t samples[256];
    while (s->queued) {
        size_t count = tone_render(s->queue[0], s->tone_at, samples, COUNT_OF(samples));
        if (!count) {
            memmove(s->queue, s->queue + 1, --s->queued * sizeof *s->queue);
            s->tone_at = 0;
            continue;
        }
        size_t taken = play(s, samples, count);
        s->tone_at += taken;
        if (taken < count) return;
    }
}

bool sound_step(sound *s, fault_set *faults, bool conversing, int64_t now_ms) {
    for (int kind = 0; kind < TONE_KINDS && !conversing && !s->on; kind++) {
        if (s->notices >> kind & 1) sound_tone(s, (tone)kind);
    }
    if (!s->on) return true;
    play_tones(s);
    size_t pending = port_speaker_pending();
    if (pending < s->pending) {
        s->progress_ms = now_ms;
        faults_set(faults, FAULT_SPEAKER, false);
    }
    s->pending = pending;
    bool stuck = sound_busy(s) && now_ms - s->progress_ms > STUCK_MS;
    if (stuck) faults_set(faults, FAULT_SPEAKER, true);
    if (stuck || (!sound_busy(s) && !conversing && now_ms - s->progress_ms > LINGER_MS))
        sound_stop(s);
    return !stuck;
}
