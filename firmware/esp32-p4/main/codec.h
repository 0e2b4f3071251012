/* The ES8311 and its I2S bus. Where the codec does not answer, every call fails. */
#ifndef LOCI_CODEC_H
#define LOCI_CODEC_H

#include <stdbool.h>
#include <stdint.h>

#include "driver/i2c_master.h"
#include "loci/port.h"

#define CODEC_BLOCK_MS 10
#define CODEC_BLOCK_SAMPLES (PORT_SAMPLE_RATE * CODEC_BLOCK_MS / 1000)
#define CODEC_DMA_BLOCKS 6

void codec_start(i2c_master_bus_handle_t bus);
/* While it is not listening, the ADC is powered down and the receiver is stopped. */
bool codec_listen(bool on);
/* Each takes about a block's time, also when it fails. */
bool codec_record(int16_t block[CODEC_BLOCK_SAMPLES]);
bool codec_play(const int16_t block[CODEC_BLOCK_SAMPLES]);
/* 0 switches the amplifier off. */
void codec_volume(int percent);

#endif
