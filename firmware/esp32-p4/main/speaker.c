#include <string.h>
#include <sys/param.h>

#include "board.h"
#include "codec.h"
#include "loci/port.h"

#define BUFFERED_BYTES (PORT_SAMPLE_RATE * sizeof(int16_t))

static board_switch speaker;
static int volume;

static SemaphoreHandle_t lock; /* guards the next two variables */
static StreamBufferHandle_t unplayed;
/* How many more blocks must go to the DMA before the last sound has left it. */
static size_t blocks_until_heard;

static void take_block(int16_t block[CODEC_BLOCK_SAMPLES], bool last_was_played)
{
    const size_t size = CODEC_BLOCK_SAMPLES * sizeof *block;
    memset(block, 0, size);
    xSemaphoreTake(lock, portMAX_DELAY);
    if (xStreamBufferReceive(unplayed, block, size, 0) > 0) {
        blocks_until_heard = CODEC_DMA_BLOCKS + 1;
    } else if (blocks_until_heard > 0 && last_was_played) {
        blocks_until_heard--;
    }
    xSemaphoreGive(lock);
}

static void run_speaker(void *unused)
{
    (void)unused;
    int16_t block[CODEC_BLOCK_SAMPLES];
    for (;;) {
        const unsigned since = board_switch_await(&speaker);
        /* Silence first, while the amplifier starts. */
        memset(block, 0, sizeof block);
        for (int i = 0; i < CODEC_DMA_BLOCKS; i++) {
            codec_play(block);
        }
        for (bool played = false; board_switch_still_on(&speaker, since);) {
            take_block(block, played);
            played = codec_play(block);
        }
    }
}

void board_start_speaker(void)
{
    lock = board_new_lock();
    unplayed = board_new_stream(BUFFERED_BYTES);
    speaker.task = board_start_task(TASK_SPEAKER, run_speaker, NULL);
}

void port_speaker_volume(int percent)
{
    if (percent != volume) {
        volume = percent;
        codec_volume(percent);
        board_switch_set(&speaker, percent > 0);
    }
    if (percent == 0) {
        xSemaphoreTake(lock, portMAX_DELAY);
        xStreamBufferReset(unplayed);
        blocks_until_heard = 0;
        xSemaphoreGive(lock);
    }
}

size_t port_speaker_write(const int16_t *samples, size_t count)
{
    xSemaphoreTake(lock, portMAX_DELAY);
    const size_t taken = MIN(count, xStreamBufferSpacesAvailable(unplayed) / sizeof *samples);
    if (taken > 0) {
        xStreamBufferSend(unplayed, samples, taken * sizeof *samples, 0);
    }
    xSemaphoreGive(lock);
    return taken;
}

size_t port_speaker_pending(void)
{
    xSemaphoreTake(lock, portMAX_DELAY);
    const size_t pending = xStreamBufferBytesAvailable(unplayed) / sizeof(int16_t) +
                           blocks_until_heard * CODEC_BLOCK_SAMPLES;
    xSemaphoreGive(lock);
    return pending;
}
