#include "voice_input.h"

#include "state.h"
#include "voice_answer.h"

#define ANSWER_MS (45 * SECOND_MS)
#define DEAD_MICROPHONE_MS (2 * SECOND_MS)
#define TAIL_MS 200 /* keep recording, as people let go during the last word */
/* Not everyone can press quickly. A hold of up to this long with no speech counts as a tap. */
#define SLOW_PRESS_MS 1200

static bool worth_asking(const voice *v) { return !v->needs_speech || v->question.speech_end; }

static void finish_listening(pendant *p, bool microphone_works) {
    faults_set(&p->faults, FAULT_MICROPHONE, !microphone_works);
    if (microphone_works && worth_asking(&p->voice)) {
        voice_enter(p, VOICE_WAITING, ANSWER_MS);
        return;
    }
    voice_stop(p);
    if (!microphone_works) sound_tone(&p->sound, TONE_ERROR);
}

static void listen_step(pendant *p) {
    voice *v = &p->voice;
    if (question_record(&v->question)) v->last_samples_ms = p->now_ms;
    if (p->now_ms - v->last_samples_ms > DEAD_MICROPHONE_MS) {
        finish_listening(p, false);
    } else if (p->now_ms >= v->deadline_ms || v->question.count == QUESTION_SAMPLES ||
               (v->release_ms && p->now_ms >= v->release_ms + TAIL_MS) ||
               (v->mode == LISTEN_HANDS_FREE && question_fell_silent(&v->question))) {
        finish_listening(p, !question_flat(&v->question));
    } else if (v->mode != LISTEN_UNDECIDED && worth_asking(v)) {
        /* Upload only once the gesture is known, as a double press is not a question. */
        voice_send_question(p, false);
    }
}

static void on_press(pendant *p) {
    voice *v = &p->voice;
    if (v->state == VOICE_LISTENING && v->mode == LISTEN_HANDS_FREE && v->question.speech_end) {
        /* A press ends the question, for a noisy room where silence is never detected. */
        v->release_ms = p->now_ms;
        v->mode = LISTEN_ENDING;
    } else {
        voice_listen(p, LISTEN_UNDECIDED, voice_busy(p));
    }
}

static void on_gesture(pendant *p, gesture made) {
    voice *v = &p->voice;
    bool listening = v->state == VOICE_LISTENING;
    if (made == GESTURE_PRESS) {
        on_press(p);
    } else if (made == GESTURE_DOUBLE) {
        voice_stop(p);
        sound_stop(&p->sound);
        orders_set_paused_by_button(p, !p->orders.saved.paused);
    } else if (listening && v->mode == LISTEN_UNDECIDED) {
        v->mode = made == GESTURE_HOLD ? LISTEN_PUSH_TO_TALK : LISTEN_HANDS_FREE;
        uplink_retry_if_rejected(p);
    } else if (listening && v->mode == LISTEN_PUSH_TO_TALK && made == GESTURE_RELEASE) {
        if (!v->question.speech_end && p->now_ms - v->entered_ms < SLOW_PRESS_MS) {
            v->mode = LISTEN_HANDS_FREE;
        } else {
            v->needs_speech = false;
            v->release_ms = p->now_ms;
        }
    }
}

void voice_input_step(pendant *p) {
    voice *v = &p->voice;
    for (gesture made; (made = button_next(&v->button, p->now_ms)) != GESTURE_NONE;) {
        on_gesture(p, made);
    }
    if (v->state == VOICE_LISTENING) {
        listen_step(p);
    } else if (voice_busy(p)) {
        voice_answer_step(p);
    }
    bool speaker_works = sound_step(&p->sound, &p->faults, voice_busy(p), p->now_ms);
    if (!speaker_works && (v->state == VOICE_SPEAKING || v->state == VOICE_PLAYING_CLIP))
        voice_stop(p);
}
