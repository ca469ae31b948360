/* What a user does with materials. Each function is one named step. */
#pragma once

#include "core/project/edit.h"
#include "core/project/material.h"

/* Named after the preset. `folder` is NULL for where materials usually go. */
SwDocument *sw_edit_new_material(SwProject *project, const SwMaterialPreset *preset,
                                 const char *folder, SwError *err);
void sw_edit_use_preset(SwProject *project, SwDocument *material, const SwMaterialPreset *preset);
