/* Collider from sprite, for the selected sprites. */
#pragma once

#include "app/ui/state/editor.h"

bool sw_objects_can_trace(SwEditor *editor);
/* One undo step. Selects the new colliders, or says in a toast why there are none. */
void sw_objects_trace(SwEditor *editor);
