/* Wi-Fi, through the ESP32-C6. A call to it can take seconds, so a separate task makes the
 * calls. */
#include <inttypes.h>
#include <string.h>

#include "board.h"
#include "esp_check.h"
#include "esp_event.h"
#include "esp_hosted.h"
#include "esp_hosted_event.h"
#include "esp_netif.h"
#include "esp_system.h"
#include "esp_task_wdt.h"
#include "esp_wifi.h"
#include "loci/port.h"

#define START_TIMEOUT_MS 5000
#define EVENTS_HANDLED_MS 300

static const char TAG[] = "wifi_control";
static TaskHandle_t task;
static SemaphoreHandle_t station_started;
static atomic_bool link_broken;

static SemaphoreHandle_t lock; /* guards the variables below */
static wifi_config_t wanted;   /* an empty SSID means no network */
static unsigned orders;
static unsigned connecting_for; /* Events about an earlier order are ignored. */
static port_wifi_state state;

/* The task alone uses these. */
static esp_netif_t *interface;
static bool link_open;
static bool link_has_worked;
static bool radio_on;

static void report(port_wifi_state new_state)
{
    xSemaphoreTake(lock, portMAX_DELAY);
    if (connecting_for == orders && state != PORT_WIFI_DOWN) {
        state = new_state;
    }
    xSemaphoreGive(lock);
}

static void on_event(void *unused, esp_event_base_t base, int32_t id, void *data)
{
    (void)unused;
    if (base == WIFI_EVENT && id == WIFI_EVENT_STA_START) {
        xSemaphoreGive(station_started);
    } else if (base == WIFI_EVENT && id == WIFI_EVENT_STA_DISCONNECTED) {
        ESP_LOGI(TAG, "Disconnected, reason %d", ((wifi_event_sta_disconnected_t *)data)->reason);
        report(PORT_WIFI_DOWN);
    } else if (base == IP_EVENT && id == IP_EVENT_STA_GOT_IP) {
        report(PORT_WIFI_UP);
    } else if (base == IP_EVENT && id == IP_EVENT_STA_LOST_IP) {
        report(PORT_WIFI_DOWN);
    } else if (base == ESP_HOSTED_EVENT && id == ESP_HOSTED_EVENT_TRANSPORT_FAILURE) {
        link_broken = true;
        report(PORT_WIFI_DOWN);
    }
}

static esp_err_t open_link(void)
{
    ESP_RETURN_ON_ERROR(esp_hosted_init(), TAG, "ESP-Hosted does not start");
    ESP_RETURN_ON_ERROR(esp_hosted_connect_to_slave(), TAG, "The C6 does not answer");
    link_broken = false;
    if (interface == NULL) {
        interface = esp_netif_create_default_wifi_sta();
    }
    const wifi_init_config_t defaults = WIFI_INIT_CONFIG_DEFAULT();
    ESP_RETURN_ON_ERROR(esp_wifi_init(&defaults), TAG, "Wi-Fi does not start");
    /* Otherwise the C6 keeps the password after the pendant has been erased. */
    ESP_RETURN_ON_ERROR(esp_wifi_set_storage(WIFI_STORAGE_RAM), TAG, "storage");
    ESP_RETURN_ON_ERROR(esp_wifi_set_mode(WIFI_MODE_STA), TAG, "mode");
    esp_hosted_coprocessor_fwver_t version;
    if (esp_hosted_get_coprocessor_fwversion(&version) == ESP_OK) {
        ESP_LOGI(TAG, "The C6 runs ESP-Hosted %" PRIu32 ".%" PRIu32 ".%" PRIu32, version.major1,
                 version.minor1, version.patch1);
    } else {
        ESP_LOGW(TAG, "The C6's firmware is too old to give its version. Update it");
    }
    link_open = link_has_worked = true;
    return ESP_OK;
}

/* Sends nothing to the C6, which may be hung. Opening the link again resets it through its pin. */
static void close_link(void)
{
    if (interface != NULL) {
        /* Post the events that the C6 would have sent, to take the interface and its sockets
         * down. */
        const wifi_event_sta_disconnected_t lost = {.reason = WIFI_REASON_CONNECTION_FAIL};
        esp_event_post(WIFI_EVENT, WIFI_EVENT_STA_DISCONNECTED, &lost, sizeof lost, portMAX_DELAY);
        esp_event_post(WIFI_EVENT, WIFI_EVENT_STA_STOP, NULL, 0, portMAX_DELAY);
        vTaskDelay(pdMS_TO_TICKS(EVENTS_HANDLED_MS));
        esp_netif_destroy_default_wifi(interface);
        interface = NULL;
    }
    esp_hosted_deinit();
    link_open = radio_on = false;
}

static void mend_link(void)
{
    /* A restart cannot help a C6 that has never answered, and would stop the spooling. */
    if (!link_has_worked) {
        return;
    }
    close_link();
    if (open_link() != ESP_OK) {
        esp_restart();
    }
}

/* The radio is stopped between networks, so any event after its start belongs to the new one. */
static esp_err_t join(wifi_config_t *network)
{
    if (!link_open) {
        ESP_RETURN_ON_ERROR(open_link(), TAG, "no link to the C6");
    }
    ESP_RETURN_ON_ERROR(esp_wifi_set_config(WIFI_IF_STA, network), TAG, "network refused");
    xSemaphoreTake(station_started, 0);
    radio_on = true;
    if (esp_wifi_start() != ESP_OK ||
        xSemaphoreTake(station_started, pdMS_TO_TICKS(START_TIMEOUT_MS)) != pdTRUE) {
        link_broken = true;
        return ESP_FAIL;
    }
    return ESP_OK;
}

static void carry_out(unsigned order, wifi_config_t *network)
{
    if (radio_on && !link_broken && esp_wifi_stop() != ESP_OK) {
        link_broken = true;
    }
    radio_on = false;
    if (link_broken) {
        mend_link();
    }
    if (network->sta.ssid[0] == '\0') {
        return;
    }
    const bool ready = join(network) == ESP_OK;
    xSemaphoreTake(lock, portMAX_DELAY);
    connecting_for = order;
    xSemaphoreGive(lock);
    if (!ready || esp_wifi_connect() != ESP_OK) {
        report(PORT_WIFI_DOWN);
    }
}

static void run_wifi(void *unused)
{
    (void)unused;
    for (;;) {
        ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
        xSemaphoreTake(lock, portMAX_DELAY);
        const unsigned order = orders;
        wifi_config_t network = wanted;
        const bool is_new = order != connecting_for;
        xSemaphoreGive(lock);
        if (!is_new) {
            continue;
        }
        const bool watched = link_has_worked && esp_task_wdt_add(NULL) == ESP_OK;
        carry_out(order, &network);
        if (watched) {
            esp_task_wdt_delete(NULL);
        }
    }
}

void board_start_wifi(void)
{
    static StaticSemaphore_t semaphore;
    station_started = xSemaphoreCreateBinaryStatic(&semaphore);
    lock = board_new_lock();
    ESP_ERROR_CHECK(esp_netif_init());
    ESP_ERROR_CHECK(esp_event_loop_create_default());
    const esp_event_base_t bases[] = {WIFI_EVENT, IP_EVENT, ESP_HOSTED_EVENT};
    for (size_t i = 0; i < sizeof bases / sizeof *bases; i++) {
        ESP_ERROR_CHECK(esp_event_handler_register(bases[i], ESP_EVENT_ANY_ID, on_event, NULL));
    }
    task = board_start_task(TASK_WIFI, run_wifi, NULL);
}

static void give_order(const char *ssid, const char *password, port_wifi_state state_for_now)
{
    xSemaphoreTake(lock, portMAX_DELAY);
    memset(&wanted, 0, sizeof wanted);
    wifi_sta_config_t *station = &wanted.sta;
    /* At their full length these have no terminator. */
    memcpy(station->ssid, ssid, strnlen(ssid, sizeof station->ssid));
    memcpy(station->password, password, strnlen(password, sizeof station->password));
    station->scan_method = WIFI_ALL_CHANNEL_SCAN;
    station->sort_method = WIFI_CONNECT_AP_BY_SIGNAL;
    station->threshold.authmode = password[0] ? WIFI_AUTH_WPA2_PSK : WIFI_AUTH_OPEN;
    station->sae_pwe_h2e = WPA3_SAE_PWE_BOTH;
    orders++;
    state = state_for_now;
    xSemaphoreGive(lock);
    xTaskNotifyGive(task);
}

void port_wifi_join(const char *ssid, const char *password)
{
    give_order(ssid, password, PORT_WIFI_JOINING);
}

void port_wifi_leave(void)
{
    give_order("", "", PORT_WIFI_DOWN);
}

void port_wifi_reset(void)
{
    link_broken = true;
    port_wifi_leave();
}

port_wifi_state port_wifi_poll(void)
{
    xSemaphoreTake(lock, portMAX_DELAY);
    const port_wifi_state now = state;
    xSemaphoreGive(lock);
    return now;
}
