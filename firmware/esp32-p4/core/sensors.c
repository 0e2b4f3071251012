#include "sensors.h"

/* The light goes on before the camera or microphone starts, and off only once both have stopped. */
void sensors_step(sensors *s) {
    bool light = s->camera || s->microphone || port_camera_running() || port_microphone_running();
    if (light == s->light) return;
    s->light = light;
    port_light(light);
    log_event("light", "\"on\":%s", json_bool(light));
}

static void set(sensors *s, bool *sensor, void (*power)(bool), bool on) {
    if (*sensor == on) return;
    *sensor = on;
    if (on) sensors_step(s);
    power(on);
}

void sensors_set_camera(sensors *s, bool on) { set(s, &s->camera, port_camera_power, on); }

void sensors_set_microphone(sensors *s, bool on) {
    set(s, &s->microphone, port_microphone_power, on);
}
