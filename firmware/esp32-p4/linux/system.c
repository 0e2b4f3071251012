/* Time, random numbers, the watchdog, the battery, the button and the light. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "simulation.h"

#define RESTARTED "LOCI_PENDANT_RESTARTED"

static int64_t started_ms;
static char **own_arguments;
static port_reset reset = PORT_RESET_POWER_ON;
static int battery_mv = -1;
static port_edge edges[64];
static size_t edge_count;

static int64_t read_clock(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return now.tv_sec * SECOND_MS + now.tv_nsec / 1000000;
}

static void restart(int signal_number) {
    (void)signal_number;
    execv("/proc/self/exe", own_arguments);
    _exit(1);
}

void system_start(char **arguments) {
    char pid[24];
    snprintf(pid, sizeof pid, "%ld", (long)getpid());
    /* The process id survives exec, so finding our own here means that the watchdog restarted
     * us. */
    const char *before = getenv(RESTARTED);
    if (before && same_text(before, pid)) reset = PORT_RESET_WATCHDOG;
    setenv(RESTARTED, pid, 1);
    own_arguments = arguments;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = restart, .sa_flags = SA_NODEFER}, NULL);
    started_ms = read_clock(CLOCK_BOOTTIME); /* unlike CLOCK_MONOTONIC, it counts a suspend */
}

int64_t system_start_epoch_ms(void) { return read_clock(CLOCK_REALTIME) - port_uptime_ms(); }
int64_t port_uptime_ms(void) { return read_clock(CLOCK_BOOTTIME) - started_ms; }
int64_t port_timer_at_start_ms(void) { return started_ms; }
port_reset port_reset_reason(void) { return reset; }
void port_watchdog_feed(void) { alarm(PORT_WATCHDOG_MS / 1000); }
void port_power_off(void) { exit(0); }
const char *port_hardware_name(void) { return "Linux"; }
void battery_set(int mv) { battery_mv = mv; }
int port_battery_mv(void) { return battery_mv; }

void port_random(void *out, size_t size) {
    if (getrandom(out, size, 0) != (ssize_t)size) die("the system gives no random numbers.");
}

void port_log(const char *line) {
    puts(line);
    fflush(stdout);
}

/* There is no light to switch. The core's "light" event in the log stands for it. */
void port_light(bool on) { (void)on; }

void button_queue(bool down, int64_t after_ms) {
    int64_t from_ms = edge_count ? edges[edge_count - 1].at_ms : port_uptime_ms();
    if (edge_count == COUNT_OF(edges)) edge_count--;
    edges[edge_count++] = (port_edge){from_ms + after_ms, down};
}

bool port_button_edge(port_edge *edge) {
    if (!edge_count || edges[0].at_ms > port_uptime_ms()) return false;
    *edge = edges[0];
    memmove(edges, edges + 1, --edge_count * sizeof *edges);
    return true;
}
