/* Simulated Wi-Fi. The computer's own network carries the requests. */
#include <stdio.h>

#include "simulation.h"

static bool out_of_range, joined;

void wifi_set_in_range(bool in_range) {
    out_of_range = !in_range;
    joined = joined && in_range;
}

void port_wifi_join(const char *ssid, const char *password) {
    char given[128];
    snprintf(given, sizeof given, "%s:%s", ssid, password);
    bool exists = !options.wifi_count;
    for (size_t i = 0; i < options.wifi_count; i++) exists |= same_text(options.wifi[i], given);
    joined = exists && !out_of_range;
}

void port_wifi_leave(void) { joined = false; }
void port_wifi_reset(void) { joined = false; }
port_wifi_state port_wifi_poll(void) { return joined ? PORT_WIFI_UP : PORT_WIFI_DOWN; }
