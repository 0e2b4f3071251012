/* The microSD card. It is driven over SPI, which leaves the one SDMMC controller to Wi-Fi: sharing
 * that has crashed the link and corrupted the heap (esp-idf issues 18447 and 17889). */
#include <stdio.h>
#include <string.h>

#include "board.h"
#include "diskio_impl.h"
#include "diskio_sdmmc.h"
#include "driver/gpio.h"
#include "driver/sdspi_host.h"
#include "esp_check.h"
#include "esp_heap_caps.h"
#include "esp_vfs_fat.h"
#include "ff.h"
#include "loci/port.h"
#include "pins.h"
#include "sd_pwr_ctrl_by_on_chip_ldo.h"
#include "sdkconfig.h"
#include "sdmmc_cmd.h"

#define MOUNT_POINT "/card"
#define LARGEST_TRANSFER (16 * 1024)
#define POWER_UP_MS 20
#define OPEN_FILES 4
#define NAME_BYTES sizeof "12345678.123"

typedef struct {
    char name[NAME_BYTES]; /* empty while closed */
    int64_t used_ms;
    FIL file;
} open_file;

static const char TAG[] = "card";
static sdmmc_host_t host = SDSPI_HOST_DEFAULT();
static sdmmc_card_t *card;
static char folder[sizeof "255:/LOCI"];
static open_file *files;
/* The driver needs DMA-capable memory, or it transfers one sector at a time. */
static uint8_t *dma_buffer;

static esp_err_t open_bus(void)
{
    sd_pwr_ctrl_ldo_config_t supply = {.ldo_chan_id = CARD_LDO_CHANNEL};
    ESP_RETURN_ON_ERROR(sd_pwr_ctrl_new_on_chip_ldo(&supply, &host.pwr_ctrl_handle), TAG, "LDO");
    const spi_bus_config_t bus = {
        .mosi_io_num = PIN_CARD_MOSI,
        .miso_io_num = PIN_CARD_MISO,
        .sclk_io_num = PIN_CARD_CLK,
        .quadwp_io_num = GPIO_NUM_NC,
        .quadhd_io_num = GPIO_NUM_NC,
    };
    ESP_RETURN_ON_ERROR(spi_bus_initialize(host.slot, &bus, SDSPI_DEFAULT_DMA), TAG, "SPI");
    gpio_pullup_en(PIN_CARD_MISO);
    gpio_pullup_en(PIN_CARD_D1);
    gpio_pullup_en(PIN_CARD_D2);
    return sd_pwr_ctrl_set_io_voltage(host.pwr_ctrl_handle, 3300);
}

void board_start_card(void)
{
    board_output(PIN_CARD_OFF, true);
    files = board_allocate(OPEN_FILES * sizeof *files);
    if (open_bus() == ESP_OK) {
        dma_buffer = heap_caps_aligned_alloc(CONFIG_CACHE_L2_CACHE_LINE_SIZE, LARGEST_TRANSFER,
                                             MALLOC_CAP_DMA | MALLOC_CAP_INTERNAL);
    }
}

static port_card_result result_of(FRESULT result)
{
    if (result == FR_OK) {
        return PORT_CARD_OK;
    }
    return result == FR_DENIED ? PORT_CARD_FULL : PORT_CARD_ERROR;
}

port_card_result port_card_mount(void)
{
    if (dma_buffer == NULL) {
        return PORT_CARD_ERROR;
    }
    if (card != NULL) {
        return PORT_CARD_OK;
    }
    gpio_set_level(PIN_CARD_OFF, false);
    vTaskDelay(pdMS_TO_TICKS(POWER_UP_MS));
    sdspi_device_config_t device = SDSPI_DEVICE_CONFIG_DEFAULT();
    device.host_id = host.slot;
    device.gpio_cs = PIN_CARD_CS;
    const esp_vfs_fat_mount_config_t options = {.format_if_mount_failed = false, .max_files = 1};
    const esp_err_t error = esp_vfs_fat_sdspi_mount(MOUNT_POINT, &host, &device, &options, &card);
    if (error != ESP_OK) {
        card = NULL;
        gpio_set_level(PIN_CARD_OFF, true);
        /* ESP_FAIL means a card without FAT. The slot has no card-detect switch. */
        return error == ESP_FAIL || error == ESP_ERR_NO_MEM ? PORT_CARD_ERROR : PORT_CARD_MISSING;
    }
    snprintf(folder, sizeof folder, "%d:/LOCI", ff_diskio_get_pdrv_card(card));
    const FRESULT made = f_mkdir(folder);
    if (made != FR_OK && made != FR_EXIST) {
        port_card_unmount();
        return result_of(made);
    }
    return PORT_CARD_OK;
}

static void close_file(open_file *entry)
{
    if (entry->name[0] != '\0') {
        f_close(&entry->file); /* It has nothing left to write but the file's date. */
    }
    memset(entry, 0, sizeof *entry);
}

void port_card_unmount(void)
{
    if (card == NULL) {
        return;
    }
    for (size_t i = 0; i < OPEN_FILES; i++) {
        close_file(&files[i]);
    }
    esp_vfs_fat_sdcard_unmount(MOUNT_POINT, card);
    card = NULL;
    gpio_set_level(PIN_CARD_OFF, true);
}

bool port_card_space(uint64_t *capacity, uint64_t *available)
{
    return card != NULL && esp_vfs_fat_info(MOUNT_POINT, capacity, available) == ESP_OK;
}

/* Files stay open, because closing one that was written rewrites its folder's sector. */
static FRESULT find_file(const char *name, BYTE mode, FIL **file)
{
    if (card == NULL || strlen(name) >= NAME_BYTES) {
        return FR_INVALID_PARAMETER;
    }
    open_file *chosen = &files[0];
    for (size_t i = 0; i < OPEN_FILES && strcmp(chosen->name, name) != 0; i++) {
        if (strcmp(files[i].name, name) == 0 || files[i].used_ms < chosen->used_ms) {
            chosen = &files[i];
        }
    }
    if (strcmp(chosen->name, name) != 0) {
        close_file(chosen);
        char path[sizeof folder + NAME_BYTES];
        snprintf(path, sizeof path, "%s/%s", folder, name);
        const FRESULT opened = f_open(&chosen->file, path, FA_READ | FA_WRITE | mode);
        if (opened != FR_OK) {
            return opened;
        }
        strcpy(chosen->name, name);
    }
    chosen->used_ms = port_uptime_ms();
    *file = &chosen->file;
    return FR_OK;
}

bool port_card_size(const char *name, uint32_t *size)
{
    FIL *file = NULL;
    const FRESULT found = find_file(name, FA_OPEN_EXISTING, &file);
    *size = found == FR_OK ? f_size(file) : 0;
    return found == FR_OK || found == FR_NO_FILE;
}

port_card_result port_card_reserve(const char *name, uint32_t size)
{
    FIL *file = NULL;
    FRESULT result = find_file(name, FA_OPEN_ALWAYS, &file);
    if (result != FR_OK) {
        return result_of(result);
    }
    /* Seeking past the end allocates clusters without writing them, and stops when the card is
     * full. */
    const FSIZE_t old_size = f_size(file);
    result = f_lseek(file, size);
    const bool full = result == FR_OK && f_tell(file) != size;
    if (full && (result = f_lseek(file, old_size)) == FR_OK) {
        result = f_truncate(file);
    }
    if (result != FR_OK || f_sync(file) != FR_OK) {
        return PORT_CARD_ERROR;
    }
    return full ? PORT_CARD_FULL : PORT_CARD_OK;
}

static FIL *seek_inside(const char *name, uint32_t offset, size_t size)
{
    FIL *file = NULL;
    const bool whole_sectors = offset % PORT_SECTOR == 0 && size % PORT_SECTOR == 0;
    if (!whole_sectors || size > LARGEST_TRANSFER ||
        find_file(name, FA_OPEN_EXISTING, &file) != FR_OK) {
        return NULL;
    }
    return (uint64_t)offset + size <= f_size(file) && f_lseek(file, offset) == FR_OK ? file : NULL;
}

bool port_card_read(const char *name, uint32_t offset, void *data, size_t size)
{
    FIL *file = seek_inside(name, offset, size);
    UINT moved = 0;
    if (file == NULL || f_read(file, dma_buffer, size, &moved) != FR_OK || moved != size) {
        return false;
    }
    memcpy(data, dma_buffer, size);
    return true;
}

bool port_card_write(const char *name, uint32_t offset, const void *data, size_t size)
{
    FIL *file = seek_inside(name, offset, size);
    if (file == NULL) {
        return false;
    }
    memcpy(dma_buffer, data, size);
    UINT moved = 0;
    return f_write(file, dma_buffer, size, &moved) == FR_OK && moved == size;
}

bool port_card_sync(const char *name)
{
    /* FatFs writes whole sectors straight through, and the driver waits until the card has them.
     * f_sync() would only rewrite the directory's sector, which a power cut could corrupt. */
    (void)name;
    return card != NULL && sdmmc_get_status(card) == ESP_OK;
}
