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
    VOICE_WAITING,  /* for the host */
    VOICE_SPEAKING, /* what the host sends */
    VOICE_MATCHING, /* offline */
    VOICE_RECITING, /* a clip of the pack */
} voice_state;

typedef enum { GRIP_UNDECIDED, GRIP_HELD, GRIP_HANDS_FREE, GRIP_ENDING } grip;

typedef struct {
    voice_state state;
    int64_t entered_ms, deadline_ms;
    button button;

    /* The turn under way. */
    grip grip;
    int64_t sounded_ms; /* when the microphone last gave anything */
    int64_t release_ms; /* or 0 */
    bool optional;      /* silence is no question: the press was to stop it, or it asked back */
    bool announcing, host_failed, host_refused, retried;
    exchange exchange;
    download download;
    size_t clip_at, clip_count;

    char offered[ANNOUNCEMENT_ID_BYTES];
    bool chime;
    int64_t offered_ms, announce_at_ms;
    int64_t busy_ms; /* when it last was; an older offer is stale */

    question question;
    int16_t clip[CLIP_SAMPLES];
} voice;

bool voice_busy(const pendant *p);
void voice_enter(pendant *p, voice_state state, int64_t within_ms);
void voice_stop(pendant *p);
void voice_listen(pendant *p, grip how, bool optional);

#endif
