/* Passes what the host's reply says to the parts that it concerns. */
#ifndef LOCI_COMMANDS_H
#define LOCI_COMMANDS_H

#include "loci/pendant.h"
#include "reply.h"

/* All of a reply to a request that was made at the uptime `asked_ms`. */
void commands_run(pendant *p, const host_reply *reply, int64_t asked_ms);
/* Only its orders: pause, resume and forget. */
void commands_run_orders(pendant *p, const host_reply *reply);
/* Erases all frames and the pack. False if that could not be recorded in NVS. */
bool commands_forget_everything(pendant *p);

#endif
