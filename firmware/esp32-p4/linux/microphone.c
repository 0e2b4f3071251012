/* A WAV file, and then silence, as the microphone. */
#include <errno.h>
#include <stdlib.h>

#include "simulation.h"
#include "wav.h"

#define SAMPLES_PER_MS (PORT_SAMPLE_RATE / 1000)

typedef struct {
    int16_t *samples;
    size_t count, at;
} recording;

static recording playing, queued;
static bool running;
static int64_t heard_until_ms;

static void play_queued(void) {
    free(playing.samples);
    playing = queued;
    queued = (recording){0};
}

const char *microphone_load(const char *file, bool at_once, int64_t *length_ms) {
    size_t size;
    wav_reader wav = {0};
    uint8_t *bytes = (uint8_t *)read_file(file, &size);
    if (!bytes) return strerror(errno);
    recording loaded = {.samples = malloc(size + 2)};
    if (loaded.samples) loaded.count = wav_read(&wav, bytes, size, loaded.samples);
    free(bytes);
    if (wav.part != WAV_SOUND) {
        free(loaded.samples);
        return "The microphone takes 16 kHz mono 16-bit WAV. To convert: "
               "ffmpeg -i IN -ar 16000 -ac 1 OUT.wav";
    }
    free(queued.samples);
    queued = loaded;
    *length_ms = (int64_t)loaded.count / SAMPLES_PER_MS;
    if (at_once && running) play_queued();
    return NULL;
}

void port_microphone_power(bool on) {
    running = on;
    heard_until_ms = port_uptime_ms();
    if (on) play_queued();
}

bool port_microphone_running(void) { return running; }

size_t port_microphone_read(int16_t *samples, size_t most) {
    int64_t now_ms = port_uptime_ms();
    size_t left = playing.count - playing.at;
    size_t due = options.fast && left ? left : (size_t)(now_ms - heard_until_ms) * SAMPLES_PER_MS;
    size_t count = running ? min_size(due, most) : 0;
    heard_until_ms = now_ms;
    for (size_t i = 0; i < count; i++) {
        const int16_t hiss = (int16_t)(i % 2); /* the core takes pure silence for a fault */
        samples[i] = playing.at < playing.count ? playing.samples[playing.at++] : hiss;
    }
    return count;
}
