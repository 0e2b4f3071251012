#include <stdio.h>

#include "state.h"

#define DRAFT_MS MINUTE_MS
#define BYTES_PER_STEP 512

enum { CALL_WIFI = 1, CALL_STATE, CALL_INFO };
enum {
    CALL_BEGIN = 0xA0,
    CALL_FIELD,
    CALL_NETWORK,
    CALL_REMOVE,
    CALL_SAVE,
    CALL_STATUS,
    CALL_ERASE
};
enum { STATE_READY = 2, STATE_JOINING, STATE_JOINED };
enum { NO_ERROR, BAD_CALL, UNKNOWN_CALL, CANNOT_JOIN, OTHER_ERROR = 0xFF };

static const char malformed[] = "The command is malformed.";

/* Parses a length-prefixed SSID and password, followed by `extra` bytes. */
static const char *read_network(const improv_call *call, size_t extra, known_network *read) {
    if (!call->size || call->size < call->data[0] + 2U) return malformed;
    const uint8_t *password = call->data + 1 + call->data[0];
    if (call->size != 2U + call->data[0] + password[0] + extra) return malformed;
    const char *problem =
        settings_make_network(read, call->data + 1, call->data[0], password + 1, password[0]);
    read->away = extra && call->data[call->size - 1];
    return problem;
}

static void send_state(const pendant *p, uint8_t command) {
    bool trying = p->network.trial == TRIAL_RUNNING;
    bool joined = p->network.state == NETWORK_UP;
    improv_send_byte(IMPROV_STATE, trying ? STATE_JOINING : joined ? STATE_JOINED : STATE_READY);
    if (joined) improv_send_result(command, NULL, 0);
}

static void send_status(const pendant *p) {
    char lines[7][FAULTS_TEXT_BYTES + 8], faults[FAULTS_TEXT_BYTES];
    const char *const strings[] = {"ok",     lines[0], lines[1], lines[2],
                                   lines[3], lines[4], lines[5], lines[6]};
    faults_text(p->faults, faults);
    snprintf(lines[0], sizeof *lines, "link=%s", uplink_state_name(p));
    snprintf(lines[1], sizeof *lines, "address=%s", uplink_address_name(&p->uplink));
    snprintf(lines[2], sizeof *lines, "ssid=%s",
             p->network.state == NETWORK_UP ? p->network.current.ssid : "");
    snprintf(lines[3], sizeof *lines, "networks=%u", (unsigned)p->settings.network_count);
    snprintf(lines[4], sizeof *lines, "spooled=%lu", (unsigned long)p->storage.spool.waiting);
    snprintf(lines[5], sizeof *lines, "paused=%u", (unsigned)p->orders.saved.paused);
    snprintf(lines[6], sizeof *lines, "faults=%s", faults);
    improv_send_result(CALL_STATUS, strings, COUNT_OF(strings));
}

static const char *edit_draft(pendant *p, const improv_call *call) {
    settings *draft = &p->setup.draft;
    const uint8_t *data = call->data;
    if (call->command != CALL_BEGIN && p->now_ms >= p->setup.draft_until_ms) {
        return "Set-up has not begun, or has lapsed. Start again.";
    }
    p->setup.draft_until_ms = p->now_ms + DRAFT_MS;
    switch (call->command) {
    case CALL_BEGIN: *draft = p->settings; return NULL;
    case CALL_FIELD:
        if (call->size < 3) return malformed;
        return settings_write(draft, data[0], data[1] + 256U * data[2], data + 3, call->size - 3);
    case CALL_NETWORK: {
        known_network added;
        const char *problem = read_network(call, 1, &added);
        return problem ? problem : settings_add_network(draft, &added);
    }
    case CALL_REMOVE: return settings_remove_network(draft, data, call->size);
    default: return setup_save_draft(p);
    }
}

static void try_network(pendant *p, const improv_call *call) {
    known_network candidate;
    if (read_network(call, 0, &candidate)) {
        improv_send_byte(IMPROV_ERROR, BAD_CALL);
        return;
    }
    uplink_try_network(p, &candidate);
    improv_send_byte(IMPROV_STATE, STATE_JOINING);
}

static void answer(pendant *p, const improv_call *call) {
    improv_send_byte(IMPROV_ERROR, NO_ERROR);
    if (call->command == CALL_WIFI) {
        try_network(p, call);
    } else if (call->command == CALL_STATE) {
        send_state(p, CALL_STATE);
    } else if (call->command == CALL_INFO) {
        const char *const about[] = {"LOCI pendant", PENDANT_VERSION, port_hardware_name(),
                                     "LOCI pendant"};
        improv_send_result(CALL_INFO, about, COUNT_OF(about));
    } else if (call->command == CALL_STATUS) {
        send_status(p);
    } else if (call->command >= CALL_BEGIN && call->command <= CALL_ERASE) {
        const char *problem = call->command != CALL_ERASE ? edit_draft(p, call)
                              : call->size                ? malformed
                                                          : setup_erase(p);
        const char *const verdict[] = {problem ? "error" : "ok", problem};
        improv_send_result(call->command, verdict, problem ? 2 : 1);
    } else {
        improv_send_byte(IMPROV_ERROR, UNKNOWN_CALL);
    }
}

static void finish_trial(pendant *p) {
    bool passed = p->network.trial == TRIAL_PASSED;
    p->network.trial = TRIAL_NONE;
    if (passed && !setup_save_network(p, &p->network.current)) {
        send_state(p, CALL_WIFI);
        return;
    }
    if (passed) uplink_recheck_network(p);
    improv_send_byte(IMPROV_ERROR, passed ? OTHER_ERROR : CANNOT_JOIN);
    improv_send_byte(IMPROV_STATE, STATE_READY);
}

void setup_serial_step(pendant *p) {
    uint8_t bytes[BYTES_PER_STEP];
    if (p->network.trial >= TRIAL_PASSED) finish_trial(p);
    size_t size = port_serial_read(bytes, sizeof bytes);
    for (size_t i = 0; i < size; i++) {
        improv_call call;
        improv_outcome outcome = improv_read(&p->setup_serial.reader, bytes[i], p->now_ms, &call);
        if (outcome == IMPROV_CALL) answer(p, &call);
        if (outcome == IMPROV_GARBLED) improv_send_byte(IMPROV_ERROR, BAD_CALL);
    }
}
