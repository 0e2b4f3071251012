/* Acts on the host's reply to a frame or a status, or on the lack of one. */
#ifndef LOCI_SENDER_REPLY_H
#define LOCI_SENDER_REPLY_H

#include "loci/pendant.h"

void sender_reply_step(pendant *p);

#endif
