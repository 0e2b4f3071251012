/* The button's gestures, and recording the question. */
#ifndef LOCI_VOICE_INPUT_H
#define LOCI_VOICE_INPUT_H

#include "loci/pendant.h"

/* Also advances the answer and the speaker, so that a press interrupts both at once. */
void voice_input_step(pendant *p);

#endif
