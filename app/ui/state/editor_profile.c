#include "app/ui/state/editor_profile.h"

#include "app/ui/state/editor_private.h"

static int64_t read_clock(void *user) { return g_get_monotonic_time(); }

void sw_editor_set_profiled(SwEditor *self, bool is_profiled)
{
    if (!self->debugger) return;
    if (is_profiled)
        sw_profiler_start(self->debugger, read_clock, NULL);
    else
        sw_profiler_stop(self->debugger);
}

bool sw_editor_take_profile(SwEditor *self, SwProfile *profile)
{
    return self->debugger && sw_profiler_take(self->debugger, profile);
}

void sw_editor_set_draw_calls(SwEditor *self, int count) { self->draw_calls = count; }
int sw_editor_draw_calls(SwEditor *self) { return self->draw_calls; }
