/* Profiling the editor's run, by the computer's clock. */
#pragma once

#include "app/ui/state/editor.h"
#include "runtime/world/profiler.h"

/* For the present run, if there is one. Each begins without. */
void sw_editor_set_profiled(SwEditor *self, bool is_profiled);
bool sw_editor_take_profile(SwEditor *self, SwProfile *profile); /* As sw_profiler_take(). */

/* Of the last frame of the scene view. */
void sw_editor_set_draw_calls(SwEditor *self, int count);
int sw_editor_draw_calls(SwEditor *self);
