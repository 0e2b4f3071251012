/* A pseudo-terminal as the serial port. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "simulation.h"

static int terminal = -1;

static void remove_link(void) { unlink(options.serial); }

void serial_open(const char *link) {
    struct termios mode;
    struct stat about;
    terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    const char *name = grantpt(terminal) || unlockpt(terminal) ? NULL : ptsname(terminal);
    /* The far end stays open here too, so that clients can come and go. */
    static int far_end;
    far_end = open(name ? name : "", O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (far_end < 0 || tcgetattr(far_end, &mode)) die("no terminal: %s.", strerror(errno));
    cfmakeraw(&mode);
    tcsetattr(far_end, TCSANOW, &mode);
    if (lstat(link, &about) == 0 && S_ISLNK(about.st_mode)) unlink(link);
    if (symlink(name, link)) die("cannot make %s: %s.", link, strerror(errno));
    atexit(remove_link);
}

size_t port_serial_read(uint8_t *data, size_t most) {
    ssize_t got = terminal < 0 ? 0 : read(terminal, data, most);
    return got > 0 ? (size_t)got : 0;
}

/* As on a real serial line, output that nobody reads is lost. */
void port_serial_write(const uint8_t *data, size_t size) {
    if (write(terminal, data, size) < 0) return;
}
