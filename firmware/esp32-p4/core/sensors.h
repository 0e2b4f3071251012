/* The camera, the microphone and the recording light. Nothing else may switch any of them. */
#ifndef LOCI_SENSORS_H
#define LOCI_SENSORS_H

#include "base.h"

/* Zero-initialise it before use. */
typedef struct {
    bool camera, microphone, light;
} sensors;

void sensors_set_camera(sensors *s, bool on);
void sensors_set_microphone(sensors *s, bool on);
void sensors_step(sensors *s);

#endif
