/* Sends the question, and plays the host's answer, an offline answer or an announcement. */
#ifndef LOCI_VOICE_ANSWER_H
#define LOCI_VOICE_ANSWER_H

#include "loci/pendant.h"
#include "reply.h"

/* Uploads what has been recorded so far. `whole`: the recording has ended. */
void voice_send_question(pendant *p, bool whole);
void voice_answer_step(pendant *p);
/* Starts the announcement that the host offered, unless a conversation has come between. */
void voice_announce(pendant *p);
/* Notes the announcement that a reply offers. `asked_ms` is when its request started. */
void voice_offer(pendant *p, const host_reply *reply, int64_t asked_ms);
/* Stops an answer that comes from the pack. */
void voice_forget(pendant *p);

#endif
