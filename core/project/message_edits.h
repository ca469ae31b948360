/* What a user does with the project's messages, as edits. Each function is one named step, however
 * many graphs it reaches into. One that fails fills `err` with the cause and changes nothing. */
#pragma once

#include "core/project/edit.h"

bool sw_edit_add_message(SwProject *project, const char *name, SwError *err);
/* The nodes that send and hear it follow. */
bool sw_edit_rename_message(SwProject *project, const char *name, const char *new_name,
                            SwError *err);
/* Its nodes stay, as faults. */
bool sw_edit_remove_message(SwProject *project, const char *name, SwError *err);

bool sw_edit_add_field(SwProject *project, const char *message, const char *name, SwType type,
                       SwError *err);
/* Values, wires and formulas follow. A name that would change what a formula means is refused. */
bool sw_edit_rename_field(SwProject *project, const char *message, const char *name,
                          const char *new_name, SwError *err);
/* The literals that senders give it go. `of` is the type of a list's items. */
bool sw_edit_retype_field(SwProject *project, const char *message, const char *name, SwType type,
                          SwType of, SwError *err);
/* With what senders give it and the wires that read it. */
bool sw_edit_remove_field(SwProject *project, const char *message, const char *name, SwError *err);
