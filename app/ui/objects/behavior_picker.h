/* What Add behavior offers: a new graph, the project's graphs and the ready-made behaviors. */
#pragma once

#include "app/ui/widgets/picker.h"

/* For the object `holder`. It reports a value for sw_behavior_add(). */
SwPicker *sw_behavior_picker_new(SwEditor *editor, const char *holder, SwPicked *picked);
/* `position` is for the owner that a ready-made behavior brings to the top of a scene. */
void sw_behavior_add(SwEditor *editor, const char *holder, const char *picked, SwVec2 position);
