/* Declarations that the port's files share. A missing or broken device never stops start-up: its
 * calls fail, and the core reports the fault. Only running out of memory stops it. */
#ifndef LOCI_BOARD_H
#define LOCI_BOARD_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "driver/i2c_master.h"
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"
#include "freertos/stream_buffer.h"
#include "freertos/task.h"

typedef enum {
    TASK_MICROPHONE,
    TASK_SPEAKER,
    TASK_PENDANT,
    TASK_CAMERA,
    TASK_WIFI,
    TASK_HTTP_VOICE,
    TASK_HTTP_FRAMES,
    TASK_MATCHER,
} board_task;

TaskHandle_t board_start_task(board_task task, TaskFunction_t run, void *argument);

/* These are in PSRAM and are never freed. Memory is zeroed, and aligned for DMA. */
void *board_allocate(size_t size);
StreamBufferHandle_t board_new_stream(size_t size);

SemaphoreHandle_t board_new_lock(void);
void board_output(int pin, bool level);

/* An on/off switch that the core's task sets and the device's own task follows. It counts changes,
 * so the device's task notices even a very quick off and on. */
typedef struct {
    atomic_uint changes; /* odd while on */
    atomic_uint stopped_at;
    TaskHandle_t task;
} board_switch;

/* Returns whether that was a change. */
bool board_switch_set(board_switch *device, bool on);
bool board_switch_running(const board_switch *device);
/* Called by the device's task once the device has stopped. Waits until it is switched on, and
 * returns the count of changes at that moment. */
unsigned board_switch_await(board_switch *device);
bool board_switch_still_on(const board_switch *device, unsigned since);

void board_start_battery(void);
void board_start_camera(i2c_master_bus_handle_t bus);
void board_start_card(void);
void board_start_controls(void);
void board_start_http(void);
void board_start_matcher(void);
void board_start_microphone(void);
void board_start_serial(void);
void board_start_speaker(void);
void board_start_storage(void);
void board_start_system(void);
void board_start_wifi(void);

/* Flash that is mapped, as the speech model is, must not be read during a write to NVS. */
void board_lock_flash(void);
void board_unlock_flash(void);

#endif
