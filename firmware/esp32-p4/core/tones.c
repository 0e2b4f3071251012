#include "tones.h"

#define PEAK 9000
#define RAMP_SAMPLES 80 /* fades each note in and out, so that it does not click */

/* The tones differ in rhythm as well as pitch, and stay in the range of a small speaker and of
 * older ears. A note of 0 Hz is a rest. */
static const struct {
    const char *name;
    struct {
        uint16_t hz, ms;
    } notes[7];
} tones[TONE_KINDS] = {
    [TONE_LISTENING] = {"listening", {{880, 90}}},
    [TONE_PAUSED] = {"paused", {{880, 120}, {660, 120}, {440, 240}}},
    [TONE_RESUMED] = {"resumed", {{440, 120}, {660, 120}, {880, 240}}},
    [TONE_OFFLINE] = {"offline", {{660, 250}, {0, 80}, {494, 250}}},
    [TONE_ONLINE] = {"online", {{494, 250}, {0, 80}, {660, 250}}},
    [TONE_REJECTED] = {"rejected", {{784, 150}, {392, 150}, {784, 150}, {392, 150}, {784, 150}}},
    [TONE_LOW_BATTERY] = {"low_battery", {{523, 80}, {0, 80}, {523, 80}, {0, 80}, {392, 400}}},
    [TONE_COVERED] = {"covered", {{1047, 50}, {0, 70}, {1047, 50}, {0, 70}, {1047, 50}}},
    [TONE_ERROR] = {"error", {{349, 450}}},
    [TONE_CHIME] = {"chime", {{1047, 180}, {784, 360}, {0, 150}}},
};

const char *tone_name(tone kind) { return tones[kind].name; }

/* A parabola for each half wave is near enough to a sine. */
static int16_t sample(unsigned hz, size_t at, size_t length) {
    const int64_t half = PORT_SAMPLE_RATE / 2;
    int64_t phase = (int64_t)(at * hz % PORT_SAMPLE_RATE), x = phase % half;
    int64_t level = (int64_t)min_size(min_size(at, length - at), RAMP_SAMPLES);
    int64_t value = PEAK * 4 * x * (half - x) / (half * half) * level / RAMP_SAMPLES;
    return (int16_t)(phase < half ? value : -value);
}

size_t tone_render(tone kind, size_t at, int16_t *samples, size_t most) {
    for (size_t note = 0; note < COUNT_OF(tones[kind].notes); note++) {
        size_t length = (size_t)tones[kind].notes[note].ms * (PORT_SAMPLE_RATE / 1000);
        if (at < length) {
            size_t count = min_size(length - at, most);
            for (size_t i = 0; i < count; i++) {
                samples[i] = sample(tones[kind].notes[note].hz, at + i, length);
            }
            return count;
        }
        at -= length;
    }
    return 0;
}
