#include "improv.h"

#define LONGEST_GAP_MS 500

enum { TYPE_AT = 7, LENGTH_AT, DATA_AT };

static const uint8_t opening[] = {'I', 'M', 'P', 'R', 'O', 'V', 1};

static uint8_t checksum(const uint8_t *bytes, size_t size) {
    unsigned sum = 0;
    while (size--) sum += bytes[size];
    return (uint8_t)sum;
}

improv_outcome improv_read(improv_reader *reader, uint8_t byte, int64_t now_ms, improv_call *call) {
    const uint8_t *packet = reader->bytes;
    if (now_ms - reader->last_ms > LONGEST_GAP_MS) reader->held = 0;
    reader->last_ms = now_ms;
    if (reader->held < sizeof opening && byte != opening[reader->held]) {
        reader->held = 0;
        if (byte != opening[0]) return IMPROV_NOTHING;
    }
    reader->bytes[reader->held++] = byte;
    if (reader->held <= DATA_AT || reader->held <= (size_t)DATA_AT + packet[LENGTH_AT]) {
        return IMPROV_NOTHING;
    }
    size_t length = packet[LENGTH_AT];
    reader->held = 0;
    /* Answer only commands. On a line that echoes, answering our own packets would loop for
     * ever. */
    if (packet[TYPE_AT] != IMPROV_COMMAND) return IMPROV_NOTHING;
    if (checksum(packet, DATA_AT + length) != byte || length < 2 ||
        packet[DATA_AT + 1] != length - 2) {
        return IMPROV_GARBLED;
    }
    *call = (improv_call){packet[DATA_AT], packet + DATA_AT + 2, length - 2};
    return IMPROV_CALL;
}

static void send_packet(improv_type type, const uint8_t *data, size_t size) {
    /* Browser clients need newlines around a packet to tell it from the log. */
    uint8_t line[IMPROV_PACKET_BYTES + 2] = {'\n'};
    uint8_t *packet = line + 1;
    memcpy(packet, opening, sizeof opening);
    packet[TYPE_AT] = (uint8_t)type;
    packet[LENGTH_AT] = (uint8_t)size;
    memcpy(packet + DATA_AT, data, size);
    packet[DATA_AT + size] = checksum(packet, DATA_AT + size);
    packet[DATA_AT + size + 1] = '\n';
    port_serial_write(line, DATA_AT + size + 3);
}

void improv_send_byte(improv_type type, uint8_t value) { send_packet(type, &value, 1); }

void improv_send_result(uint8_t command, const char *const *strings, size_t count) {
    uint8_t data[255] = {command};
    size_t size = 2;
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(strings[i]);
        if (size + 1 + length > sizeof data) continue;
        data[size] = (uint8_t)length;
        memcpy(data + size + 1, strings[i], length);
        size += 1 + length;
    }
    data[1] = (uint8_t)(size - 2);
    send_packet(IMPROV_RESULT, data, size);
}
