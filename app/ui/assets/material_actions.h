/* What the panels do with materials. Each edit is one undo step, and says in a toast why it could
 * not be made. */
#pragma once

#include "app/ui/widgets/picker.h"
#include "core/project/material.h"

/* Entries "New ice"... that report a preset's key, which no material's path can be. */
void sw_picker_add_material_presets(SwPicker *picker);
/* Selects it. With a NULL `folder`, the file goes where materials usually do. */
void sw_materials_new(SwEditor *editor, const SwMaterialPreset *preset, const char *folder);

/* Whether it is a collider, or has some among its children. Takes NULL. */
bool sw_object_takes_material(SwEditor *editor, SwObject *object);
/* Gives a material to those colliders, and selects them. */
bool sw_materials_give(SwEditor *editor, SwObject *object, const char *material);
