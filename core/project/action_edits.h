/* What a user does with the project's actions, as edits. Each function is one named step. One that
 * fails fills `err` and changes nothing. */
#pragma once

#include "core/project/edit.h"

/* A name loses the spaces around it, and must then be neither empty nor taken. */
bool sw_edit_add_action(SwProject *project, const char *name, SwError *err);
/* Its nodes and the replays follow, so all of their files must be readable. */
bool sw_edit_rename_action(SwProject *project, const char *name, const char *new_name,
                           SwError *err);
/* Its uses stay, as faults. */
bool sw_edit_remove_action(SwProject *project, const char *name, SwError *err);
/* Adds a control, such as "key:space", to the action's, or takes it away. */
bool sw_edit_bind_action(SwProject *project, const char *name, const char *control, bool is_bound,
                         SwError *err);
