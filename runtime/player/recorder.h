/* Writes down what a world is given, as a replay that leads to the very same run. */
#pragma once

#include "core/project/keys.h"
#include "core/project/replay.h"
#include "runtime/world/world.h"

typedef struct {
    SwReplay replay;

    /* As the replay has them so far. */
    bool has_pointer;
    SwVec2 screen;
    SwDevice device;
    int gamepad_count;
} SwRecorder;

/* Before the first step of a world that was made from `def`, whose seed a replay must be able to
 * hold. */
void sw_recorder_init(SwRecorder *recorder, SwWorld *world, const SwWorldDef *def);
void sw_recorder_clear(SwRecorder *recorder);
/* Just before each step. */
void sw_recorder_note(SwRecorder *recorder, SwWorld *world);
bool sw_recorder_save(const SwRecorder *recorder, SwWorld *world, const char *path, SwError *err);
