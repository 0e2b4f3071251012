/* A question as it is recorded. All of it is kept, to send it again or to match it offline. */
#ifndef LOCI_QUESTION_H
#define LOCI_QUESTION_H

#include "base.h"

#define QUESTION_SAMPLES (29 * PORT_SAMPLE_RATE) /* the host takes 30 s */

typedef struct {
    size_t count, analysed;
    size_t speech_end; /* 0 until speech has been heard */
    unsigned noise, loud_windows;
    int16_t samples[QUESTION_SAMPLES];
} question;

/* Wipes the last one. */
void question_clear(question *q);
/* Takes what the microphone has, and returns whether there was anything. */
bool question_record(question *q);
/* For a question without a held button: speech has ended, or never began. */
bool question_fell_silent(const question *q);
/* Even a quiet room hisses, so this means a dead codec. */
bool question_flat(const question *q);

#endif
