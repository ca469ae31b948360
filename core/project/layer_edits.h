/* What a user does with collision layers, as edits. Each function is one named step that reaches
 * into every file that names a layer, or implies the first, so that nothing collides differently.
 * One that fails fills `err` and leaves the project as it was: a file that cannot be read and might
 * need such a change is a reason to. Layers are given by their place in the project's list. */
#pragma once

#include "core/project/edit.h"

/* A name loses the spaces around it, and must then be neither empty nor taken. */
bool sw_edit_add_layer(SwProject *project, const char *name, SwError *err);
bool sw_edit_rename_layer(SwProject *project, int layer, const char *name, SwError *err);
/* `place` is where it ends up. */
bool sw_edit_move_layer(SwProject *project, int layer, int place, SwError *err);
/* What was on it goes to `heir`, another layer, and it leaves every list of layers. */
bool sw_edit_remove_layer(SwProject *project, int layer, int heir, SwError *err);

/* What would need an heir. Being in a list of layers does not count. */
typedef struct {
    int objects; /* In scenes and inside prefabs. */
    int assets;
    int values; /* Inputs of nodes, variables, and placements' values for them. */
} SwLayerUses;

SwLayerUses sw_project_layer_uses(SwProject *project, int layer);
/* Whether sw_edit_remove_layer() would do it, given an heir. */
bool sw_project_can_remove_layer(SwProject *project, SwError *err);
