#include "board.h"

#include "driver/gpio.h"
#include "esp_err.h"
#include "esp_heap_caps.h"
#include "freertos/idf_additions.h"
#include "sdkconfig.h"

/* Audio has the highest priority, as its DMA buffers are small. The core outranks the slow tasks
 * that it polls. TLS handshakes and matching compute for seconds, so they run on the other CPU.
 * lwIP (18) and the link to the C6 (23) are above them all. Stacks are in internal memory. */
static const struct {
    const char *name;
    uint32_t stack_bytes;
    UBaseType_t priority;
    BaseType_t cpu;
} TASKS[] = {
    [TASK_MICROPHONE] = {"microphone", 4 * 1024, 12, 0},
    [TASK_SPEAKER] = {"speaker", 4 * 1024, 12, 0},
    [TASK_PENDANT] = {"pendant", 24 * 1024, 8, 0},
    [TASK_CAMERA] = {"camera", 8 * 1024, 6, 0},
    [TASK_WIFI] = {"wifi_control", 6 * 1024, 5, 0},
    [TASK_HTTP_VOICE] = {"http_voice", 10 * 1024, 6, 1},
    [TASK_HTTP_FRAMES] = {"http_frames", 10 * 1024, 4, 1},
    [TASK_MATCHER] = {"matcher", 16 * 1024, 5, 1},
};

static void require(bool allocated)
{
    ESP_ERROR_CHECK(allocated ? ESP_OK : ESP_ERR_NO_MEM);
}

TaskHandle_t board_start_task(board_task task, TaskFunction_t run, void *argument)
{
    TaskHandle_t handle = NULL;
    require(xTaskCreatePinnedToCore(run, TASKS[task].name, TASKS[task].stack_bytes, argument,
                                    TASKS[task].priority, &handle, TASKS[task].cpu) == pdPASS);
    return handle;
}

void *board_allocate(size_t size)
{
    void *memory =
        heap_caps_aligned_calloc(CONFIG_CACHE_L2_CACHE_LINE_SIZE, 1, size, MALLOC_CAP_SPIRAM);
    require(memory != NULL);
    return memory;
}

StreamBufferHandle_t board_new_stream(size_t size)
{
    /* FreeRTOS leaves one byte unused. Its spinlock must be in internal memory. */
    StaticStreamBuffer_t *control = heap_caps_malloc(sizeof *control, MALLOC_CAP_INTERNAL);
    require(control != NULL);
    return xStreamBufferCreateStatic(size + 1, 1, board_allocate(size + 1), control);
}

SemaphoreHandle_t board_new_lock(void)
{
    SemaphoreHandle_t lock = xSemaphoreCreateMutex();
    require(lock != NULL);
    return lock;
}

void board_output(int pin, bool level)
{
    const gpio_config_t output = {.pin_bit_mask = 1ULL << pin, .mode = GPIO_MODE_OUTPUT};
    ESP_ERROR_CHECK(gpio_set_level(pin, level));
    ESP_ERROR_CHECK(gpio_config(&output));
    ESP_ERROR_CHECK(gpio_hold_dis(pin)); /* A hold from port_power_off() outlasts a reset. */
}

static bool is_on(unsigned changes)
{
    return changes % 2 == 1;
}

bool board_switch_set(board_switch *device, bool on)
{
    if (is_on(device->changes) == on) {
        return false;
    }
    device->changes++;
    xTaskNotifyGive(device->task);
    return true;
}

bool board_switch_running(const board_switch *device)
{
    return device->stopped_at != device->changes;
}

unsigned board_switch_await(board_switch *device)
{
    for (;;) {
        const unsigned changes = device->changes;
        if (is_on(changes)) {
            return changes;
        }
        device->stopped_at = changes;
        ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
    }
}

bool board_switch_still_on(const board_switch *device, unsigned since)
{
    return device->changes == since;
}
