/* Records a question, and detects speech in it. The whole recording is kept, to resend it or to
 * match it offline. */
#ifndef LOCI_QUESTION_H
#define LOCI_QUESTION_H

#include "base.h"

#define QUESTION_SAMPLES (29 * PORT_SAMPLE_RATE) /* the host accepts up to 30 s */

typedef struct {
    size_t count, analysed;
    size_t speech_end; /* 0 until speech has been heard */
    unsigned noise, loud_windows;
    int16_t samples[QUESTION_SAMPLES];
} question;

/* Wipes the previous recording. */
void question_clear(question *q);
/* Appends the microphone's new samples, and returns whether there were any. */
bool question_record(question *q);
/* Whether a hands-free question is over: speech has ended, or never began. */
bool question_fell_silent(const question *q);
/* Whether all samples are equal. Even a quiet room has some noise, so this means a dead codec. */
bool question_flat(const question *q);

#endif
