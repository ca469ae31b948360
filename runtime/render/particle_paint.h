#pragma once

#include "runtime/render/painter.h"

/* For a particles object, and for what remains of one. */
extern const SwDrawnKind sw_particles_drawn;
