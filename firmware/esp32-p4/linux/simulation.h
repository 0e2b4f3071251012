/* Declarations that the Linux port's files share: its options, and what the controls call. */
#ifndef LOCI_SIMULATION_H
#define LOCI_SIMULATION_H

#include <limits.h>

#include "base.h"
#include "loci/pendant.h"

typedef struct {
    char text[PATH_MAX];
} path;

typedef struct {
    const char *state, *photos, *url, *remote_url, *token_file, *ca_file, *serial;
    const char *wifi[8];
    size_t wifi_count;
    long frames, interval_ms, card_mb;
    bool no_card, fast, exit_with_stdin;
} run_options;

extern run_options options;

void options_parse(int count, char **arguments);
bool parse_number(const char *text, long least, long most, long *number);

_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Logs an event whose text is escaped. Names and values alternate; a "#name" has a numeric
 * value. */
#define LOG_TEXTS(name, ...) log_texts(name, (const char *const[]){__VA_ARGS__, NULL})
void log_texts(const char *name, const char *const *members);
path path_in(const char *folder, const char *name);
/* A subfolder of the state folder, created if it is missing. */
path state_folder(const char *name);
/* The caller frees the result, which ends in a 0 that `size` does not count. On failure it is NULL,
 * and errno is set. */
char *read_file(const char *name, size_t *size);

void system_start(char **arguments);
int64_t system_start_epoch_ms(void);
void battery_set(int mv);
void button_queue(bool down, int64_t after_ms);
void wifi_set_in_range(bool in_range);
void card_set_inserted(bool inserted);
void camera_set_frames(long frames);
void matcher_hear(const char *words);
void serial_open(const char *link);
/* These two return NULL, or what is wrong. */
const char *camera_set_folder(const char *folder);
const char *microphone_load(const char *file, bool at_once, int64_t *length_ms);

/* Advances both connections, sleeping until one has activity or the time is up. */
void http_wait(int most_ms);
/* False once it is time to stop. */
bool controls_step(pendant *p);

#endif
