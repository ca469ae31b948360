/* The project's variables that texts, buttons and bars name in their rows. */
#pragma once

#include "core/project/project.h"

/* False, with a warning in `err`, when the row names one that it cannot show. */
bool sw_check_shown_variables(const SwProject *project, const SwProp *prop, const SwData *value,
                              SwError *err);
/* In every scene and prefab, as edits of the step that is open. */
void sw_edit_rename_shown_variable(SwProject *project, const char *name, const char *new_name);
/* The value of a row or port once the variable has its new name, or NULL where it stays. */
SwData *sw_shown_value_renamed(const SwProp *prop, const SwData *value, const char *name,
                               const char *new_name);
