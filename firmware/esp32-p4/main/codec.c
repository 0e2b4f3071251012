#include "codec.h"

#include "board.h"
#include "driver/gpio.h"
#include "driver/i2s_std.h"
#include "esp_check.h"
#include "esp_codec_dev.h"
#include "esp_codec_dev_defaults.h"
#include "pins.h"
#include "sdkconfig.h"

#define BLOCK_BYTES (CODEC_BLOCK_SAMPLES * sizeof(int16_t))
#define BLOCK_TIMEOUT_MS 100
/* The driver has no call for the input alone. Bits 6 and 5 power its PGA and modulator down. */
#define INPUT_POWER_REGISTER 0x0E
#define INPUT_ON 0x02
#define INPUT_OFF (INPUT_ON | 1 << 6 | 1 << 5)

static const char TAG[] = "codec";
static i2s_chan_handle_t to_speaker;
static i2s_chan_handle_t from_microphone;
static esp_codec_dev_handle_t codec;
static bool working;

static esp_err_t open_i2s(void)
{
    i2s_chan_config_t channels = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_0, I2S_ROLE_MASTER);
    channels.dma_desc_num = CODEC_DMA_BLOCKS;
    channels.dma_frame_num = CODEC_BLOCK_SAMPLES;
    channels.auto_clear_after_cb = true;
    ESP_RETURN_ON_ERROR(i2s_new_channel(&channels, &to_speaker, &from_microphone), TAG, "I2S");
    const i2s_std_config_t format = {
        .clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(PORT_SAMPLE_RATE),
        .slot_cfg =
            I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_MONO),
        .gpio_cfg = {.mclk = PIN_I2S_MCLK,
                     .bclk = PIN_I2S_BCLK,
                     .ws = PIN_I2S_WS,
                     .dout = PIN_I2S_TO_SPEAKER,
                     .din = PIN_I2S_FROM_MICROPHONE},
    };
    ESP_RETURN_ON_ERROR(i2s_channel_init_std_mode(to_speaker, &format), TAG, "output");
    ESP_RETURN_ON_ERROR(i2s_channel_init_std_mode(from_microphone, &format), TAG, "input");
    /* The transmitter makes the clocks for both directions, so it always runs. */
    return i2s_channel_enable(to_speaker);
}

static bool power_input(bool on)
{
    const int value = on ? INPUT_ON : INPUT_OFF;
    return esp_codec_dev_write_reg(codec, INPUT_POWER_REGISTER, value) == ESP_CODEC_DEV_OK;
}

static bool open_codec(i2c_master_bus_handle_t bus)
{
    audio_codec_i2c_cfg_t control = {.addr = ES8311_CODEC_DEFAULT_ADDR, .bus_handle = bus};
    audio_codec_i2s_cfg_t data = {
        .port = I2S_NUM_0,
        .rx_handle = from_microphone,
        .tx_handle = to_speaker,
    };
    es8311_codec_cfg_t chip = {
        .ctrl_if = audio_codec_new_i2c_ctrl(&control),
        .codec_mode = ESP_CODEC_DEV_WORK_MODE_BOTH,
        .pa_pin = GPIO_NUM_NC, /* The driver would leave the amplifier on. */
        .use_mclk = true,
        .no_dac_ref = true,
        .hw_gain = {.pa_voltage = 5.0f, .codec_dac_voltage = 3.3f},
    };
    esp_codec_dev_cfg_t device = {
        .dev_type = ESP_CODEC_DEV_TYPE_IN_OUT,
        .codec_if = es8311_codec_new(&chip),
        .data_if = audio_codec_new_i2s_data(&data),
    };
    if (device.codec_if == NULL || (codec = esp_codec_dev_new(&device)) == NULL) {
        return false;
    }
    esp_codec_dev_sample_info_t sound = {
        .bits_per_sample = 16,
        .channel = 1,
        .sample_rate = PORT_SAMPLE_RATE,
    };
    const bool opened = esp_codec_dev_open(codec, &sound) == ESP_CODEC_DEV_OK;
    i2s_channel_disable(from_microphone); /* Opening starts it. */
    return opened && power_input(false) &&
           esp_codec_dev_set_in_gain(codec, CONFIG_LOCI_MICROPHONE_GAIN_DB) == ESP_CODEC_DEV_OK;
}

void codec_start(i2c_master_bus_handle_t bus)
{
    board_output(PIN_AMPLIFIER, false);
    working = open_i2s() == ESP_OK && open_codec(bus);
    if (!working) {
        ESP_LOGE(TAG, "The ES8311 does not answer, so there is no sound");
    }
}

bool codec_listen(bool on)
{
    if (!working) {
        return false;
    }
    const bool powered = power_input(on);
    return (on ? i2s_channel_enable : i2s_channel_disable)(from_microphone) == ESP_OK && powered;
}

static bool paced(bool moved)
{
    if (!moved) {
        vTaskDelay(pdMS_TO_TICKS(CODEC_BLOCK_MS));
    }
    return moved;
}

bool codec_record(int16_t block[CODEC_BLOCK_SAMPLES])
{
    size_t moved = 0;
    if (working) {
        i2s_channel_read(from_microphone, block, BLOCK_BYTES, &moved, BLOCK_TIMEOUT_MS);
    }
    return paced(moved == BLOCK_BYTES);
}

bool codec_play(const int16_t block[CODEC_BLOCK_SAMPLES])
{
    size_t moved = 0;
    if (working) {
        i2s_channel_write(to_speaker, block, BLOCK_BYTES, &moved, BLOCK_TIMEOUT_MS);
    }
    return paced(moved == BLOCK_BYTES);
}

void codec_volume(int percent)
{
    const bool on = working && percent > 0;
    if (on) {
        esp_codec_dev_set_out_vol(codec, percent);
    }
    gpio_set_level(PIN_AMPLIFIER, on);
}
