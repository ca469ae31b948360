/* Particles that look like something at once. */
#pragma once

#include "core/project/edit.h"

typedef struct {
    const char *name; /* "Fire" */
    const char *detail;
    const char *keys;  /* JSON. */
    bool fills_screen; /* It falls from above the whole of the game's frame. */
} SwParticlePreset;

enum { SW_PARTICLE_PRESET_COUNT = 9 };
extern const SwParticlePreset sw_particle_presets[SW_PARTICLE_PRESET_COUNT];

/* One step. Under the object `parent`, with `position` in its axes. NULL on failure. */
SwItem *sw_edit_add_particles(SwProject *project, SwDocument *document, const char *parent,
                              const SwParticlePreset *preset, SwVec2 position, SwError *err);
