/* Reads 16 kHz mono 16-bit WAV as it arrives, in pieces of any size. */
#ifndef LOCI_WAV_H
#define LOCI_WAV_H

#include "base.h"

typedef enum { WAV_RIFF, WAV_CHUNK, WAV_FORMAT, WAV_SKIPPING, WAV_SOUND, WAV_BAD } wav_part;

/* Zero-initialise it before use. */
typedef struct {
    wav_part part;
    bool format_seen;
    uint64_t left; /* bytes left in the chunk */
    size_t held;
    uint8_t bytes[16];
} wav_reader;

/* Returns how many samples it wrote: at most (size + 1) / 2. */
size_t wav_read(wav_reader *wav, const uint8_t *data, size_t size, int16_t *samples);

#endif
