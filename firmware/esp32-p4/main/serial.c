/* UART0, behind the USB-C socket: set-up packets and the log. */
#include <string.h>

#include "board.h"
#include "driver/uart.h"
#include "driver/uart_vfs.h"
#include "loci/port.h"
#include "sdkconfig.h"

#define UART CONFIG_ESP_CONSOLE_UART_NUM
#define RECEIVE_BYTES 2048
#define SEND_BYTES 8192
#define KEPT_FOR_PACKETS 2048
#define LONGEST_LINE 512

void board_start_serial(void)
{
    ESP_ERROR_CHECK(uart_driver_install(UART, RECEIVE_BYTES, SEND_BYTES, 0, NULL, 0));
    /* With ESP-IDF's log going through the driver too, nothing can land inside one write. */
    uart_vfs_dev_use_driver(UART);
}

size_t port_serial_read(uint8_t *data, size_t most)
{
    const int count = uart_read_bytes(UART, data, most, 0);
    return count > 0 ? (size_t)count : 0;
}

void port_serial_write(const uint8_t *data, size_t size)
{
    uart_write_bytes(UART, data, size);
}

void port_log(const char *line)
{
    /* A burst of events can exceed the baud rate. Lines are then dropped, so the core never
     * waits. */
    char ended[LONGEST_LINE];
    const size_t size = strnlen(line, sizeof ended - 2);
    size_t room = 0;
    if (uart_get_tx_buffer_free_size(UART, &room) == ESP_OK && room > size + KEPT_FOR_PACKETS) {
        memcpy(ended, line, size);
        ended[size] = '\r';
        ended[size + 1] = '\n';
        uart_write_bytes(UART, ended, size + 2);
    }
}
