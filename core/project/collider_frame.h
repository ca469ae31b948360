/* What a collider's shape needs from the project. */
#pragma once

#include "core/project/project.h"
#include "core/properties/collider.h"

/* All zero unless the collider wears a frame that exists. Borrowed until the next edit. */
SwFrameOutlines sw_collider_frame(SwProject *project, const SwCollider *collider);
/* What is wrong with a polygon, a line or a frame collider, wherever it is placed. */
SwFlaw sw_collider_outline_flaw(SwProject *project, const SwCollider *collider);
