/* Decodes the WAV body of an HTTP reply into samples as it arrives. */
#ifndef LOCI_DOWNLOAD_H
#define LOCI_DOWNLOAD_H

#include "exchange.h"
#include "wav.h"

/* Zero-initialise it before use. */
typedef struct {
    wav_reader wav;
    size_t at, count;
    int16_t samples[512];
} download;

/* Returns how many samples are ready at `samples + at`. It reads more once those are used up. */
size_t download_ready(download *d, exchange *x);

#endif
