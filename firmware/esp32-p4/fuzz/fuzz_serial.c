/* Improv and set-up, in a running pendant. A line that starts with "!" is sent raw. Any other is a
 * command and its data, and is wrapped in a valid packet, as a fuzzer seldom guesses a checksum. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    world_reset();
    world.camera.empty = true;
    start_online();
    for (size_t at = 0, length; at < size; at += length + 1) {
        const uint8_t *line = data + at, *end = memchr(line, '\n', size - at);
        length = min_size(end ? (size_t)(end - line) : size - at, 254);
        if (length && *line == '!') send_serial(line + 1, length - 1);
        if (length && *line != '!') send_call(*line, line + 1, length - 1);
        run(2 * PENDANT_STEP_MS);
    }
    run(100);
    return 0;
}
