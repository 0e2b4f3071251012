/* The button and the recording light. */
#include "board.h"
#include "driver/gpio.h"
#include "freertos/queue.h"
#include "loci/port.h"
#include "sdkconfig.h"

#define EDGES 64

static QueueHandle_t edges;
static bool last_given_down;

static port_edge button_now(void)
{
    return (port_edge){port_uptime_ms(), gpio_get_level(CONFIG_LOCI_BUTTON_GPIO) == 0};
}

/* Edges are timed here, since a card can hold the core up for longer than a press lasts. */
static void on_edge(void *unused)
{
    (void)unused;
    const port_edge edge = button_now();
    xQueueSendFromISR(edges, &edge, NULL);
}

void board_start_controls(void)
{
    static uint8_t storage[EDGES * sizeof(port_edge)];
    static StaticQueue_t queue;
    edges = xQueueCreateStatic(EDGES, sizeof(port_edge), storage, &queue);

    board_output(CONFIG_LOCI_LIGHT_GPIO, false);
    const gpio_config_t button = {
        .pin_bit_mask = 1ULL << CONFIG_LOCI_BUTTON_GPIO,
        .mode = GPIO_MODE_INPUT,
        .pull_up_en = GPIO_PULLUP_ENABLE,
        .intr_type = GPIO_INTR_ANYEDGE,
    };
    ESP_ERROR_CHECK(gpio_config(&button));
    ESP_ERROR_CHECK(gpio_install_isr_service(0));
    ESP_ERROR_CHECK(gpio_isr_handler_add(CONFIG_LOCI_BUTTON_GPIO, on_edge, NULL));
}

bool port_button_edge(port_edge *edge)
{
    /* Read the level before the queue, so that its time is not later than an edge that arrives
     * meanwhile. */
    const port_edge now = button_now();
    if (xQueueReceive(edges, edge, 0) != pdTRUE) {
        if (now.down == last_given_down) {
            return false;
        }
        *edge = now;
    }
    last_given_down = edge->down;
    return true;
}

void port_light(bool on)
{
    gpio_set_level(CONFIG_LOCI_LIGHT_GPIO, on);
}
