/* Preloaded into a process, this adds to its wall clock the seconds that WALL_CLOCK_FILE holds. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static const volatile int64_t *error_s;
static int (*real)(clockid_t, struct timespec *);

__attribute__((constructor)) static void start(void) {
    real = dlsym(RTLD_NEXT, "clock_gettime");
    int file = open(getenv("WALL_CLOCK_FILE"), O_RDONLY);
    error_s = mmap(NULL, sizeof *error_s, PROT_READ, MAP_SHARED, file, 0);
    close(file);
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    if (!real) {
        start();
    }
    int result = real(clock, now);
    if (clock == CLOCK_REALTIME) {
        now->tv_sec += *error_s;
    }
    return result;
}
