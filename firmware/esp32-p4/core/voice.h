/* The state of a conversation, which voice_input.c and voice_answer.c advance. */
#ifndef LOCI_VOICE_H
#define LOCI_VOICE_H

#include "button.h"
#include "download.h"
#include "loci/pendant.h"
#include "pack.h"
#include "question.h"
#include "reply.h"

typedef enum {
    VOICE_IDLE,
    VOICE_LISTENING,
    VOICE_WAITING,      /* for the host's answer */
    VOICE_SPEAKING,     /* playing the host's answer or announcement */
    VOICE_MATCHING,     /* matching the question against the pack, offline */
    VOICE_PLAYING_CLIP, /* playing an offline answer from the pack */
} voice_state;

typedef enum {
    LISTEN_UNDECIDED,
    LISTEN_PUSH_TO_TALK,
    LISTEN_HANDS_FREE,
    LISTEN_ENDING
} listen_mode;

typedef struct {
    voice_state state;
    int64_t entered_ms, deadline_ms;
    button button;

    /* The current question and its answer. */
    listen_mode mode;
    int64_t last_samples_ms; /* when the microphone last delivered samples */
    int64_t release_ms;      /* when the button ended the question, or 0 */
    /* A silent recording is not sent. Set if the press interrupted an answer, or if the host asked
     * something back. */
    bool needs_speech;
    bool announcing, host_failed, host_refused, retried;
    exchange exchange;
    download download;
    size_t clip_at, clip_count;

    char offered[ANNOUNCEMENT_ID_BYTES];
    bool chime;
    int64_t offered_ms, announce_at_ms;
    int64_t busy_ms; /* when voice was last busy; an announcement offered before then is stale */

    question question;
    int16_t clip[CLIP_SAMPLES];
} voice;

bool voice_busy(const pendant *p);
void voice_enter(pendant *p, voice_state state, int64_t within_ms);
void voice_stop(pendant *p);
void voice_listen(pendant *p, listen_mode how, bool needs_speech);

#endif
