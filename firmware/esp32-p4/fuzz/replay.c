/* Runs a target without libFuzzer: on each file given, and on the same few mutations each time. */
#include <stdio.h>
#include <stdlib.h>

#include "fuzz.h"

#define MUTATIONS 100

/* The input is copied to a block of its exact size, so that AddressSanitizer sees a read past its
 * end. */
static void run_on(const uint8_t *bytes, size_t size) {
    uint8_t *copy = malloc(size);
    CHECK(copy);
    LLVMFuzzerTestOneInput(memcpy(copy, bytes, size), size);
    free(copy);
}

int main(int count, char **arguments) {
    static uint8_t seed[65536], mutant[sizeof seed];
    unsigned state = 1;
    CHECK(count > 1);
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(arguments[i], "rb");
        CHECK(file);
        size_t size = fread(seed, 1, sizeof seed, file);
        fclose(file);
        run_on(seed, size);
        for (int n = 0; n < MUTATIONS && size; n++) {
            memcpy(mutant, seed, size);
            for (int changes = n % 4; changes; changes--) {
                size_t at = (size_t)rand_r(&state) % size;
                mutant[at] = n % 3 ? (uint8_t)rand_r(&state) : seed[(at * 7 + 1) % size];
            }
            run_on(mutant, n % 4 ? size : 1 + (size_t)rand_r(&state) % size);
        }
    }
    return 0;
}
