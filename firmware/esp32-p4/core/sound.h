/* The speaker's one owner. Tones play in turn, ahead of any speech that comes after them. */
#ifndef LOCI_SOUND_H
#define LOCI_SOUND_H

#include "faults.h"
#include "tones.h"

/* Starts as zeros. */
typedef struct {
    bool on;
    bool low_volume; /* the supply is weak, and the speaker's peaks could reset the chip */
    tone queue[4];
    size_t queued, tone_at, pending;
    unsigned notices; /* a bit for each tone */
    int64_t progress_ms;
} sound;

void sound_tone(sound *s, tone kind);
/* A tone that waits until the wearer is neither speaking nor being spoken to. */
void sound_notice(sound *s, tone kind);
void sound_cancel_notice(sound *s, tone kind);
/* Returns how many samples were taken. */
size_t sound_speech(sound *s, const int16_t *samples, size_t count);
void sound_stop(sound *s);
bool sound_busy(const sound *s);
/* False if the speaker was stuck, and has been stopped. */
bool sound_step(sound *s, fault_set *faults, bool conversing, int64_t now_ms);

#endif
