#include "world.h"

#define STOPPING_MS 200 /* a sensor runs on for this long after it is switched off */
#define SAMPLES_PER_MS (PORT_SAMPLE_RATE / 1000)

static port_edge edges[64];
static size_t edge_count;

void devices_reset(void) {
    edge_count = 0;
    world.light = world.camera.on = world.microphone.on = false;
    world.camera.stops_ms = world.microphone.stops_ms = 0;
    world.speaker.volume = 0;
    world.speaker.pending = world.matcher.count = 0;
    port_wifi_leave();
}

void set_button(bool down) {
    CHECK(edge_count < COUNT_OF(edges));
    edges[edge_count++] = (port_edge){port_uptime_ms(), down};
}

bool port_button_edge(port_edge *edge) {
    if (!edge_count) return false;
    *edge = edges[0];
    memmove(edges, edges + 1, --edge_count * sizeof *edges);
    return true;
}

void port_light(bool on) {
    CHECK(on || !(port_camera_running() || port_microphone_running()));
    world.light = on;
}

void make_jpeg(uint8_t *jpeg, size_t size, int64_t taken_ms) {
    for (size_t i = 0; i < size; i++) jpeg[i] = (uint8_t)SECRET_TEXT[i % sizeof SECRET_TEXT];
    memcpy(jpeg, &taken_ms, sizeof taken_ms);
    memcpy(jpeg + sizeof taken_ms, &size, sizeof size);
}

int64_t check_jpeg(const uint8_t *jpeg, size_t size) {
    static uint8_t expected[PORT_JPEG_BYTES];
    int64_t taken_ms;
    memcpy(&taken_ms, jpeg, sizeof taken_ms);
    make_jpeg(expected, size, taken_ms);
    CHECK(size >= 16 && memcmp(jpeg, expected, size) == 0);
    return taken_ms;
}

void port_camera_power(bool on) {
    CHECK(world.light);
    world.camera.on = on;
    world.camera.starts += on;
    world.camera.requested = false;
    world.camera.stops_ms = world.wall_ms + STOPPING_MS;
}

bool port_camera_running(void) { return world.camera.on || world.wall_ms < world.camera.stops_ms; }

void port_camera_request(void) {
    CHECK(world.camera.on && !world.camera.requested);
    world.camera.requested = true;
    world.camera.ready_ms = world.wall_ms + 30;
}

port_camera_state port_camera_poll(port_picture *picture) {
    static uint8_t jpeg[PORT_JPEG_BYTES];
    CHECK(world.camera.requested);
    if (world.camera.stuck || world.wall_ms < world.camera.ready_ms) return PORT_CAMERA_BUSY;
    world.camera.requested = false;
    if (world.camera.empty) return PORT_CAMERA_NOTHING;
    make_jpeg(jpeg, world.camera.size, world.wall_ms);
    *picture = (port_picture){jpeg, world.camera.size, port_uptime_ms(), {0}};
    memset(picture->thumbnail, world.camera.scene == SCENE_DARK ? 5 : 100, PORT_THUMBNAIL_CELLS);
    world.camera.taken++;
    if (world.camera.scene == SCENE_MOVING) picture->thumbnail[world.camera.taken % 700] = 200;
    return PORT_CAMERA_READY;
}

void port_microphone_power(bool on) {
    CHECK(world.light);
    world.microphone.on = on;
    world.microphone.read_ms = world.wall_ms;
    world.microphone.stops_ms = world.wall_ms + STOPPING_MS;
}

bool port_microphone_running(void) {
    return world.microphone.on || world.wall_ms < world.microphone.stops_ms;
}

size_t port_microphone_read(int16_t *samples, size_t most) {
    size_t count = (size_t)(world.wall_ms - world.microphone.read_ms) * SAMPLES_PER_MS;
    int level = world.microphone.flat ? 0 : world.microphone.speaking ? 3000 : 20;
    CHECK(world.microphone.on);
    world.microphone.read_ms = world.wall_ms;
    count = world.microphone.dead ? 0 : min_size(count, most);
    for (size_t i = 0; i < count; i++) samples[i] = (int16_t)(500 + (i % 2 ? level : -level));
    return count;
}

void port_speaker_volume(int percent) {
    world.speaker.volume = percent;
    if (percent > world.speaker.loudest) world.speaker.loudest = percent;
    if (!percent) world.speaker.pending = 0;
}

size_t port_speaker_pending(void) {
    size_t played = (size_t)(world.wall_ms - world.speaker.played_ms) * SAMPLES_PER_MS;
    world.speaker.played_ms = world.wall_ms;
    if (!world.speaker.stuck) world.speaker.pending -= min_size(played, world.speaker.pending);
    return world.speaker.pending;
}

size_t port_speaker_write(const int16_t *samples, size_t count) {
    CHECK(world.speaker.volume);
    count = min_size(count, PORT_SAMPLE_RATE - port_speaker_pending());
    world.speaker.pending += count;
    for (size_t i = 0; i < count; i++) {
        if (samples[i] < 10000) continue;
        world.speaker.speech_taken++;
        world.speaker.last_speech = samples[i];
    }
    return count;
}

void port_matcher_load(const port_phrase *phrases, size_t count) {
    memcpy(world.matcher.phrases, phrases, count * sizeof *phrases);
    world.matcher.count = count;
}

void port_matcher_start(const int16_t *samples, size_t count) { CHECK(samples && count); }

port_match_state port_matcher_poll(int *id, int *confidence_percent) {
    if (world.matcher.stuck) return PORT_MATCH_BUSY;
    for (size_t i = 0; i < world.matcher.count && world.matcher.hears; i++) {
        if (!same_text(world.matcher.phrases[i].text, world.matcher.hears)) continue;
        *id = world.matcher.phrases[i].id;
        *confidence_percent = world.matcher.confidence;
        return PORT_MATCH_FOUND;
    }
    return PORT_MATCH_NONE;
}

void port_wifi_join(const char *ssid, const char *password) {
    CHECK(*ssid && strlen(ssid) <= 32 && strlen(password) <= 64);
    strcpy(world.wifi.ssid, ssid);
    world.wifi.password_right = same_text(password, "password");
    world.wifi.joined_ms = world.wall_ms + 20;
    world.wifi.joins++;
}

void port_wifi_leave(void) { world.wifi.ssid[0] = '\0'; }

void port_wifi_reset(void) {
    port_wifi_leave();
    world.wifi.hung = false;
    world.wifi.resets++;
}

port_wifi_state port_wifi_poll(void) {
    if (!world.wifi.ssid[0]) return PORT_WIFI_DOWN;
    if (world.wall_ms < world.wifi.joined_ms) return PORT_WIFI_JOINING;
    if (!world.wifi.password_right || !strstr(world.wifi.in_range, world.wifi.ssid)) {
        port_wifi_leave();
    }
    return world.wifi.ssid[0] ? PORT_WIFI_UP : PORT_WIFI_DOWN;
}

size_t port_serial_read(uint8_t *data, size_t most) {
    size_t size = min_size(most, world.serial.in_size - world.serial.in_at);
    memcpy(data, world.serial.in + world.serial.in_at, size);
    world.serial.in_at += size;
    return size;
}

void port_serial_write(const uint8_t *data, size_t size) {
    CHECK(size <= 267);
    if (size > sizeof world.serial.out - world.serial.out_size) world.serial.out_size = 0;
    memcpy(world.serial.out + world.serial.out_size, data, size);
    world.serial.out_size += size;
}
