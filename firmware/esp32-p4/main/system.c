/* Resets, time, randomness, the watchdog and switching off. */
#include <sys/param.h>
#include <sys/time.h>

#include "board.h"
#include "bootloader_random.h"
#include "driver/gpio.h"
#include "esp_random.h"
#include "esp_sleep.h"
#include "esp_system.h"
#include "esp_task_wdt.h"
#include "esp_timer.h"
#include "loci/port.h"
#include "mbedtls/ctr_drbg.h"
#include "pins.h"
#include "sdkconfig.h"

_Static_assert(CONFIG_ESP_TASK_WDT_TIMEOUT_S * 1000 == PORT_WATCHDOG_MS, "See sdkconfig.defaults");

#define CAMERA_STOP_MS 5000

static mbedtls_ctr_drbg_context generator;

static int gather_entropy(void *unused, unsigned char *out, size_t size)
{
    (void)unused;
    esp_fill_random(out, size);
    return 0;
}

void board_start_system(void)
{
    /* The P4 has no radio to draw noise from, only the ADC, which battery.c may take over. */
    bootloader_random_enable();
    mbedtls_ctr_drbg_init(&generator);
    const int failed = mbedtls_ctr_drbg_seed(&generator, gather_entropy, NULL, NULL, 0);
    ESP_ERROR_CHECK(failed ? ESP_FAIL : ESP_OK);
}

void port_random(void *out, size_t size)
{
    unsigned char *next = out;
    while (size > 0) {
        const size_t part = MIN(size, MBEDTLS_CTR_DRBG_MAX_REQUEST);
        ESP_ERROR_CHECK(mbedtls_ctr_drbg_random(&generator, next, part) ? ESP_FAIL : ESP_OK);
        next += part;
        size -= part;
    }
}

port_reset port_reset_reason(void)
{
    switch (esp_reset_reason()) {
    case ESP_RST_SW:
        return PORT_RESET_SOFTWARE;
    case ESP_RST_PANIC:
    case ESP_RST_INT_WDT:
    case ESP_RST_TASK_WDT:
    case ESP_RST_WDT:
    case ESP_RST_CPU_LOCKUP:
        return PORT_RESET_WATCHDOG;
    case ESP_RST_BROWNOUT:
    case ESP_RST_PWR_GLITCH:
        return PORT_RESET_BROWNOUT;
    default:
        return PORT_RESET_POWER_ON;
    }
}

int64_t port_uptime_ms(void)
{
    return esp_timer_get_time() / 1000;
}

int64_t port_timer_at_start_ms(void)
{
    /* Nothing sets the system time, so it counts from power-on, and the low-power timer carries it
     * over resets. ESP_RST_WDT includes the low-power watchdog, which may reset that timer. */
    struct timeval now;
    if (esp_reset_reason() == ESP_RST_WDT || gettimeofday(&now, NULL) != 0) {
        return -1;
    }
    const int64_t at_start_ms = (int64_t)now.tv_sec * 1000 + now.tv_usec / 1000 - port_uptime_ms();
    return at_start_ms > 0 ? at_start_ms : 0;
}

void port_watchdog_feed(void)
{
    ESP_ERROR_CHECK(esp_task_wdt_reset());
}

static void hold(int pin, bool level)
{
    board_output(pin, level);
    gpio_hold_en(pin);
}

void port_power_off(void)
{
    /* The sensor has no power switch. Left streaming, it would go on draining the cell. */
    const int64_t deadline_ms = port_uptime_ms() + CAMERA_STOP_MS;
    while (port_camera_running() && port_uptime_ms() < deadline_ms) {
        vTaskDelay(1);
    }
    hold(CONFIG_LOCI_LIGHT_GPIO, false);
    hold(PIN_AMPLIFIER, false);
    hold(PIN_CARD_OFF, true);
    hold(CONFIG_ESP_HOSTED_SDIO_GPIO_RESET_SLAVE, false);
    esp_deep_sleep_start();
}

const char *port_hardware_name(void)
{
    return "ESP32-P4";
}
