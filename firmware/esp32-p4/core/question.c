#include "question.h"

#include <stdlib.h>

#define WINDOW (PORT_SAMPLE_RATE / 50)
#define OWN_TONE (PORT_SAMPLE_RATE / 4) /* the microphone hears the listening tone */
#define QUIETEST_SPEECH 150
#define SPEECH_WINDOWS 4 /* longer than the button's click, so that a click is not speech */
/* A long pause is allowed, for people who have to search for a word. */
#define SILENCE_AFTER (PORT_SAMPLE_RATE * 3 / 2)
#define SILENCE_BEFORE (PORT_SAMPLE_RATE * 6)

void question_clear(question *q) {
    memset(q->samples, 0, q->count * sizeof *q->samples);
    q->count = q->speech_end = 0;
    q->analysed = OWN_TONE;
    q->noise = INT16_MAX;
    q->loud_windows = 0;
}

/* The mean absolute deviation, which ignores an analogue microphone's DC offset. */
static unsigned loudness(const int16_t *window) {
    int mean = 0, sum = 0;
    for (size_t i = 0; i < WINDOW; i++) mean += window[i];
    mean /= WINDOW;
    for (size_t i = 0; i < WINDOW; i++) sum += abs(window[i] - mean);
    return (unsigned)sum / WINDOW;
}

bool question_record(question *q) {
    size_t got = port_microphone_read(q->samples + q->count, QUESTION_SAMPLES - q->count);
    q->count += got;
    for (; q->analysed + WINDOW <= q->count; q->analysed += WINDOW) {
        unsigned level = loudness(q->samples + q->analysed);
        /* The estimate of the noise floor falls at once, and rises slowly. */
        q->noise = level <= q->noise ? level : q->noise + q->noise / 128 + 1;
        bool loud = level > QUIETEST_SPEECH && level > 3 * q->noise;
        q->loud_windows = loud ? q->loud_windows + 1 : 0;
        if (q->loud_windows >= SPEECH_WINDOWS) q->speech_end = q->analysed + WINDOW;
    }
    return got;
}

bool question_fell_silent(const question *q) {
    return q->count >= (q->speech_end ? q->speech_end + SILENCE_AFTER : SILENCE_BEFORE);
}

bool question_flat(const question *q) {
    return !q->count || !memcmp(q->samples, q->samples + 1, (q->count - 1) * sizeof *q->samples);
}
