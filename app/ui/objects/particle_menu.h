/* Adding particles from a list of presets. */
#pragma once

#include "app/ui/widgets/picker.h"

SwPicker *sw_particle_picker_new(SwEditor *editor, SwPicked *picked);
/* Adds what that picker reported under the object `parent`, and selects it. */
void sw_particles_add(SwEditor *editor, const char *parent, const char *picked, SwVec2 position);
