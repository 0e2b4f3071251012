/* The OV5647. It has no low frame rate, and its exposure takes seconds to settle, so it streams for
 * as long as it is on. We hold one of two buffers, and the driver keeps overwriting the other.
 * Returning ours therefore gives us the frame that is being read out now, never a stale one. */
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include "board.h"
#include "esp_log.h"
#include "esp_video_device.h"
#include "esp_video_init.h"
#include "esp_video_ioctl.h"
#include "loci/port.h"
#include "picture.h"
#include "sdkconfig.h"

#if !CONFIG_ESP_VIDEO_DISABLE_MIPI_CSI_DRIVER_BACKUP_BUFFER
#error "With the driver's own spare buffer, every picture would be a stale one"
#endif

#define BUFFERS 2
#define SETTLE_MS 5000
#define FRAME_TIMEOUT_S 1
#define CAPTURE V4L2_BUF_TYPE_VIDEO_CAPTURE

static const char TAG[] = "camera";
static board_switch camera;

/* The camera's task alone uses these. */
static i2c_master_bus_handle_t sensor_bus;
static bool driver_loaded;
static int device = -1;
static const void *pixels[BUFFERS];
static struct v4l2_buffer held;

/* The core may read the result only while `requested` equals `answered`. */
static atomic_uint requested;
static atomic_uint answered;
static port_camera_state outcome = PORT_CAMERA_NOTHING;
static port_picture result;

static bool load_driver(void)
{
    const esp_video_init_csi_config_t sensor = {
        .sccb_config = {.init_sccb = false, .i2c_handle = sensor_bus, .freq = 100000},
        .reset_pin = GPIO_NUM_NC,
        .pwdn_pin = GPIO_NUM_NC,
    };
    const esp_video_init_config_t video = {.csi = &sensor};
    driver_loaded = driver_loaded || esp_video_init(&video) == ESP_OK;
    return driver_loaded;
}

static bool set_format(void)
{
    struct v4l2_format format = {
        .type = CAPTURE,
        .fmt.pix = {.width = SENSOR_WIDTH,
                    .height = SENSOR_HEIGHT,
                    .pixelformat = V4L2_PIX_FMT_RGB565},
    };
    struct timeval timeout = {.tv_sec = FRAME_TIMEOUT_S};
    return ioctl(device, VIDIOC_S_FMT, &format) == 0 &&
           ioctl(device, VIDIOC_S_DQBUF_TIMEOUT, &timeout) == 0;
}

static bool queue_buffers(void)
{
    struct v4l2_requestbuffers wanted = {
        .count = BUFFERS,
        .type = CAPTURE,
        .memory = V4L2_MEMORY_MMAP,
    };
    if (ioctl(device, VIDIOC_REQBUFS, &wanted) != 0) {
        return false;
    }
    for (uint32_t i = 0; i < BUFFERS; i++) {
        struct v4l2_buffer buffer = {.index = i, .type = CAPTURE, .memory = V4L2_MEMORY_MMAP};
        if (ioctl(device, VIDIOC_QUERYBUF, &buffer) != 0) {
            return false;
        }
        pixels[i] = mmap(NULL, buffer.length, PROT_READ, MAP_SHARED, device, buffer.m.offset);
        if (pixels[i] == NULL || pixels[i] == MAP_FAILED ||
            ioctl(device, VIDIOC_QBUF, &buffer) != 0) {
            return false;
        }
    }
    return true;
}

static bool hold_next_frame(void)
{
    held = (struct v4l2_buffer){.type = CAPTURE, .memory = V4L2_MEMORY_MMAP};
    return ioctl(device, VIDIOC_DQBUF, &held) == 0;
}

static bool start_stream(void)
{
    int type = CAPTURE;
    return load_driver() && (device = open(ESP_VIDEO_MIPI_CSI_DEVICE_NAME, O_RDWR)) >= 0 &&
           set_format() && queue_buffers() && ioctl(device, VIDIOC_STREAMON, &type) == 0 &&
           hold_next_frame();
}

static void stop_stream(bool healthy)
{
    if (device >= 0) {
        int type = CAPTURE;
        healthy = ioctl(device, VIDIOC_STREAMOFF, &type) == 0 && healthy;
        close(device);
        device = -1;
    }
    /* The sensor has no reset pin. Loading the driver anew resets it over I2C. */
    if (!healthy && driver_loaded) {
        driver_loaded = esp_video_deinit() != ESP_OK;
    }
}

static port_camera_state take_picture(void)
{
    if (ioctl(device, VIDIOC_QBUF, &held) != 0 || !hold_next_frame()) {
        return PORT_CAMERA_FAILED;
    }
    if (held.flags & V4L2_BUF_FLAG_ERROR) {
        return PORT_CAMERA_NOTHING;
    }
    result.uptime_ms = port_uptime_ms();
    const bool made = picture_make(pixels[held.index], &result) == ESP_OK;
    return made ? PORT_CAMERA_READY : PORT_CAMERA_FAILED;
}

static void run_camera(void *unused)
{
    (void)unused;
    for (;;) {
        const unsigned since = board_switch_await(&camera);
        bool healthy = start_stream();
        if (!healthy) {
            ESP_LOGE(TAG, "The camera does not start. Check its ribbon cable");
        }
        const int64_t settled_ms = port_uptime_ms() + (healthy ? SETTLE_MS : 0);
        while (board_switch_still_on(&camera, since)) {
            const int64_t unsettled_ms = settled_ms - port_uptime_ms();
            const unsigned request = requested;
            if (unsettled_ms > 0 || request == answered) {
                ulTaskNotifyTake(pdTRUE,
                                 unsettled_ms > 0 ? pdMS_TO_TICKS(unsettled_ms) : portMAX_DELAY);
                continue;
            }
            outcome = healthy ? take_picture() : PORT_CAMERA_FAILED;
            healthy = outcome != PORT_CAMERA_FAILED;
            answered = request;
        }
        stop_stream(healthy);
    }
}

void board_start_camera(i2c_master_bus_handle_t bus)
{
    sensor_bus = bus;
    ESP_ERROR_CHECK_WITHOUT_ABORT(picture_start());
    camera.task = board_start_task(TASK_CAMERA, run_camera, NULL);
}

void port_camera_power(bool on)
{
    board_switch_set(&camera, on);
}

bool port_camera_running(void)
{
    return board_switch_running(&camera);
}

void port_camera_request(void)
{
    requested++;
    xTaskNotifyGive(camera.task);
}

port_camera_state port_camera_poll(port_picture *picture)
{
    if (answered != requested) {
        return PORT_CAMERA_BUSY;
    }
    if (outcome == PORT_CAMERA_READY) {
        *picture = result;
    }
    return outcome;
}
