/* What the object menu offers of joints, zones, characters, rays and pair rules. */
#pragma once

#include "app/ui/widgets/picker.h"
#include "core/project/physics_edits.h"

void sw_physics_add(SwEditor *editor, const char *parent, SwPreset preset, SwVec2 position);
/* Whether two different bodies, or parts of them, are selected. */
bool sw_physics_can_join(SwEditor *editor);
/* The one that was selected first is body A. */
void sw_physics_join(SwEditor *editor, SwPreset preset);

typedef enum { SW_OFFER_JOINTS, SW_OFFER_ALL, SW_OFFER_FOR_TWO } SwPhysicsOffer;

/* It reports a value for sw_physics_picked(). */
SwPicker *sw_physics_picker_new(SwEditor *editor, SwPhysicsOffer offer, SwPicked *picked);
SwPreset sw_physics_picked(const char *value);
