/* Joints, zones and the other parts of physics, added with values that do something at once. Each
 * function is one named step, or part of the open one; on failure it changes nothing. */
#pragma once

#include "core/project/edit.h"

typedef enum {
    SW_PRESET_HINGE,
    SW_PRESET_ROD,
    SW_PRESET_ROPE,
    SW_PRESET_SPRING,
    SW_PRESET_SLIDER,
    SW_PRESET_WELD,
    SW_PRESET_WHEEL,
    SW_PRESET_CHARACTER,
    SW_PRESET_ZONE,
    SW_PRESET_RAY,
    SW_PRESET_PAIR_RULE,
    SW_PRESET_COUNT,
} SwPreset;

SwObjectKind sw_preset_kind(SwPreset preset);
const char *sw_preset_name(SwPreset preset); /* "Rope" */

/* Under the object `parent`, with `position` in its axes. A zone or character brings a collider if
 * the parent has none, and at the top of a scene a group to be the parent. */
SwItem *sw_edit_add_preset(SwProject *project, SwDocument *document, const char *parent,
                           SwPreset preset, SwVec2 position, SwError *err);
/* A joint or pair rule under `body_a` that names `body_b`, placed to hold them as they stand. */
SwItem *sw_edit_join(SwProject *project, SwDocument *document, const char *body_a,
                     const char *body_b, SwPreset preset, SwError *err);
