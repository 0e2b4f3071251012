/* The cell's voltage, through a divider that the board does not come with. */
#include "board.h"
#include "bootloader_random.h"
#include "driver/gpio.h"
#include "esp_adc/adc_cali_scheme.h"
#include "esp_adc/adc_oneshot.h"
#include "esp_check.h"
#include "loci/port.h"
#include "sdkconfig.h"

#if CONFIG_LOCI_BATTERY
#define PIN CONFIG_LOCI_BATTERY_GPIO
#define TOP_KOHM CONFIG_LOCI_BATTERY_TOP_KOHM
#define BOTTOM_KOHM CONFIG_LOCI_BATTERY_BOTTOM_KOHM
#else
#define PIN GPIO_NUM_NC
#define TOP_KOHM 0
#define BOTTOM_KOHM 1
#endif

#define READINGS 16

static const char TAG[] = "battery";
static adc_oneshot_unit_handle_t unit;
static adc_cali_handle_t calibration;
static adc_channel_t channel;

static esp_err_t open_adc(void)
{
    adc_oneshot_unit_init_cfg_t unit_config = {0};
    ESP_RETURN_ON_ERROR(adc_oneshot_io_to_channel(PIN, &unit_config.unit_id, &channel), TAG, "pin");
    /* Frees the ADC. The random generator still has its clock noise. */
    bootloader_random_disable();
    ESP_RETURN_ON_ERROR(adc_oneshot_new_unit(&unit_config, &unit), TAG, "unit");
    const adc_oneshot_chan_cfg_t range = {
        .atten = ADC_ATTEN_DB_12,
        .bitwidth = ADC_BITWIDTH_DEFAULT,
    };
    ESP_RETURN_ON_ERROR(adc_oneshot_config_channel(unit, channel, &range), TAG, "channel");
    const adc_cali_curve_fitting_config_t curve = {
        .unit_id = unit_config.unit_id,
        .chan = channel,
        .atten = range.atten,
        .bitwidth = range.bitwidth,
    };
    return adc_cali_create_scheme_curve_fitting(&curve, &calibration);
}

void board_start_battery(void)
{
    /* An uncalibrated reading is too inaccurate to decide on switching off. */
    if (PIN != GPIO_NUM_NC && open_adc() != ESP_OK) {
        ESP_LOGE(TAG, "The battery cannot be measured: the ADC or its calibration is missing");
    }
}

int port_battery_mv(void)
{
    if (calibration == NULL) {
        return -1;
    }
    int total_mv = 0;
    for (int i = 0; i < READINGS; i++) {
        int mv = 0;
        if (adc_oneshot_get_calibrated_result(unit, calibration, channel, &mv) != ESP_OK) {
            return -1;
        }
        total_mv += mv;
    }
    return total_mv / READINGS * (TOP_KOHM + BOTTOM_KOHM) / BOTTOM_KOHM;
}
