/* Carries out the commands in the host's reply, by calling the parts that they concern. */
#ifndef LOCI_COMMANDS_H
#define LOCI_COMMANDS_H

#include "loci/pendant.h"
#include "reply.h"

/* Applies the whole reply. `asked_ms` is the uptime at which the request started. */
void commands_run(pendant *p, const host_reply *reply, int64_t asked_ms);
/* Applies only the reply's orders: pause, resume and forget. */
void commands_run_orders(pendant *p, const host_reply *reply);
/* Erases all frames and the pack. False if that could not be recorded in NVS. */
bool commands_forget_everything(pendant *p);

#endif
