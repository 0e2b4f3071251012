#include "board.h"
#include "codec.h"
#include "esp_task_wdt.h"
#include "loci/pendant.h"
#include "pins.h"

static void run_pendant(void *memory)
{
    ESP_ERROR_CHECK(esp_task_wdt_add(NULL));
    pendant *core = pendant_start(memory);
    for (;;) {
        pendant_step(core);
        vTaskDelay(pdMS_TO_TICKS(PENDANT_STEP_MS));
    }
}

/* The codec and the camera's sensor share this I2C bus. */
static i2c_master_bus_handle_t new_i2c_bus(void)
{
    const i2c_master_bus_config_t config = {
        .i2c_port = I2C_NUM_0,
        .sda_io_num = PIN_I2C_SDA,
        .scl_io_num = PIN_I2C_SCL,
        .clk_source = I2C_CLK_SRC_DEFAULT,
        .glitch_ignore_cnt = 7,
        .flags.enable_internal_pullup = true,
    };
    i2c_master_bus_handle_t bus = NULL;
    ESP_ERROR_CHECK(i2c_new_master_bus(&config, &bus));
    return bus;
}

void app_main(void)
{
    board_start_controls();
    board_start_serial();
    board_start_system();
    board_start_battery();
    board_start_storage();
    board_start_card();

    i2c_master_bus_handle_t bus = new_i2c_bus();
    codec_start(bus);
    board_start_microphone();
    board_start_speaker();
    board_start_camera(bus);

    board_start_wifi();
    board_start_http();
    board_start_matcher();
    board_start_task(TASK_PENDANT, run_pendant, board_allocate(pendant_size()));
}
