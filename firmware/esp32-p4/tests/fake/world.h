/* A simulated board, card and host, on simulated time. It aborts if the core breaks port.h's rules,
 * records with the light off, allocates, or starves the watchdog, so every test checks those. */
#ifndef LOCI_WORLD_H
#define LOCI_WORLD_H

#include <setjmp.h>

#include "base.h"
#include "loci/pendant.h"

#define CHECK(condition) ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, #condition))
_Noreturn void check_failed(const char *file, int line, const char *what);

#define FIRST_WALL_MS INT64_C(1800000000000)
#define LOCAL_URL "http://home.invalid:8123"
#define REMOTE_URL "https://far.invalid/ha"
#define TOKEN "loci_secret"
#define SECRET_TEXT "a private picture"

/* What a power cut does to the sectors written since the last sync. */
typedef enum { CUT_KEEPS, CUT_LOSES, CUT_REORDERS, CUT_TEARS, CUT_KINDS } cut_kind;
typedef enum { SCENE_MOVING, SCENE_STILL, SCENE_DARK } scene;

typedef struct {
    char name[13];
    uint32_t size;
    uint8_t *bytes;
} fake_file;

typedef struct {
    int64_t wall_ms, started_ms, powered_ms, fed_ms;
    uint64_t random_state;
    bool random_repeats; /* each boot gets the same numbers */
    port_reset reset;
    int battery_mv;
    bool light, off;
    unsigned long allocations;

    struct {
        long writes, cut_at; /* the power fails during that write, counted from 1 */
        cut_kind kind;
        jmp_buf escape;
    } power;
    struct {
        bool out, mounted, read_only;
        uint64_t capacity;
        const fake_file *bad_file;
        uint32_t bad_offset;
        int flaky_reads, ms_per_call;
        size_t file_count, head_count;
        fake_file files[256];
    } card;
    struct {
        const char *unreadable; /* a key, or "" for all */
        bool unwritable;
        unsigned writes;
    } nvs;
    struct {
        bool on, stuck, requested, empty;
        int64_t stops_ms, ready_ms;
        scene scene;
        size_t size;
        unsigned taken, starts;
    } camera;
    struct {
        bool on, dead, flat, speaking;
        int64_t stops_ms, read_ms;
    } microphone;
    struct {
        int volume, loudest;
        bool stuck;
        int64_t played_ms;
        size_t pending, speech_taken;
        int16_t last_speech; /* speech is a constant, louder than any tone */
    } speaker;
    struct {
        const char *hears;
        int confidence;
        bool stuck;
        size_t count;
        port_phrase phrases[PORT_PHRASES];
    } matcher;
    struct {
        const char *in_range; /* names, with spaces between */
        char ssid[33];
        bool hung, password_right;
        int64_t joined_ms;
        unsigned joins, resets;
    } wifi;
    struct {
        size_t in_size, in_at, out_size;
        uint8_t in[8192], out[65536];
    } serial;
} world_state;

extern world_state world;

/* Everything new: an empty card and NVS, and a host that is up. */
void world_reset(void);
uint32_t world_random(void);
/* Counts a write, and cuts the power if it is number `cut_at`. */
void world_count_write(void);
void card_reset(void);
void card_cut_power(void);
fake_file *card_file(const char *name);
bool card_holds(const void *bytes, size_t size);
/* How many records' heads the files that begin with `letter` hold. */
size_t card_heads(char letter);
void nvs_reset(void);
uint8_t *nvs_value(const char *key);
void devices_reset(void);
void make_jpeg(uint8_t *jpeg, size_t size, int64_t taken_ms);
/* Returns when the picture was taken. It aborts unless the picture is intact. */
int64_t check_jpeg(const uint8_t *jpeg, size_t size);

void boot(port_reset reason);
/* Boots a new pendant, sets it up for the network "home", and runs until it is online. */
void start_online(void);
pendant *the_pendant(void);
void run(int64_t ms);
/* Fails unless the log gains such a line in time. */
void run_until(const char *text, int64_t within_ms);
size_t logged(const char *text);
void clear_log(void);
void set_button(bool down);
void press_for(int64_t ms);
void double_press(void);
/* Holds the button and speaks for a second. */
void ask(void);
void send_serial(const void *bytes, size_t size);
void send_call(uint8_t command, const void *data, size_t size);

#endif
