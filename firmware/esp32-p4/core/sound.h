/* The only code that drives the speaker. Tones are queued, and speech waits until they have
 * played. */
#ifndef LOCI_SOUND_H
#define LOCI_SOUND_H

#include "faults.h"
#include "tones.h"

/* Zero-initialise it before use. */
typedef struct {
    bool on;
    bool low_volume; /* the supply is weak, and the speaker's current peaks could reset the chip */
    tone queue[4];
    size_t queued, tone_at, pending;
    unsigned notices; /* a bit for each tone */
    int64_t progress_ms;
} sound;

void sound_tone(sound *s, tone kind);
/* Queues a tone to play once no conversation is under way. */
void sound_notice(sound *s, tone kind);
void sound_cancel_notice(sound *s, tone kind);
/* Returns how many samples were taken. */
size_t sound_speech(sound *s, const int16_t *samples, size_t count);
void sound_stop(sound *s);
bool sound_busy(const sound *s);
/* False if the speaker was stuck, and has been stopped. */
bool sound_step(sound *s, fault_set *faults, bool conversing, int64_t now_ms);

#endif
