#include "gate.h"
#include "state.h"

#define COVERED_FRAMES 20
/* An unchanged frame is still spooled this often, so that "last seen" stays current while the
 * wearer sits still. */
#define STILL_SEEN_MS (5 * MINUTE_MS)

void spooler_warn_covered(pendant *p) {
    if (p->now_ms < p->spooler.covered_at_ms) return;
    p->spooler.covered_at_ms = p->now_ms + MINUTE_MS;
    sound_notice(&p->sound, TONE_COVERED);
}

void spooler_keep(pendant *p, const frame_stamp *stamp, const port_picture *picture) {
    spooler *s = &p->spooler;
    bool dark = gate_dark(picture->thumbnail);
    s->dark_frames = dark ? s->dark_frames + 1 : 0;
    /* Offline, the host cannot warn of a covered lens. Warn only once, as it may just be night. */
    if (s->dark_frames == COVERED_FRAMES) spooler_warn_covered(p);
    bool comparable = s->has_reference && stamp->uptime_ms - s->reference_ms < STILL_SEEN_MS;
    if (dark || (comparable && gate_unchanged(s->reference, picture->thumbnail))) {
        log_event("skipped", "\"seq\":%lu,\"why\":\"%s\"", (unsigned long)stamp->seq,
                  dark ? "dark" : "unchanged");
        return;
    }
    s->has_reference = storage_keep(p, stamp, picture->jpeg, picture->size);
    s->reference_ms = stamp->uptime_ms;
    memcpy(s->reference, picture->thumbnail, sizeof s->reference);
}

void spooler_drop_reference(pendant *p) { p->spooler.has_reference = false; }

void spooler_frame_sent(pendant *p) {
    spooler_drop_reference(p);
    p->spooler.dark_frames = 0;
}
