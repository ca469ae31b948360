/* What a user does with variables, as edits. `document` is a graph or project.json, and is not
 * broken. Each function is one named step, however many files it reaches into. One that fails
 * fills `err` with the cause and leaves the project as it was. */
#pragma once

#include "core/project/edit.h"

bool sw_edit_add_variable(SwProject *project, SwDocument *document, const char *name, SwType type,
                          SwError *err);
/* Changes its uses in every file too: formulas, the nodes that name it, placements, overrides and
 * Spawn's starting values. A node that names it on another object follows if no other graph has
 * such a variable. A name that would change what a formula means is refused. */
bool sw_edit_rename_variable(SwProject *project, SwDocument *document, const char *name,
                             const char *new_name, SwError *err);
/* Its value, its choices and the values of its placements go. `of` is the type of a list's items.
 */
void sw_edit_retype_variable(SwProject *project, SwDocument *document, const char *name,
                             SwType type, SwType of);
/* Holds a variable of assets to one kind of file, "scene", or with NULL to none. Its value and
 * those of its placements go. */
void sw_edit_set_variable_file(SwProject *project, SwDocument *document, const char *name,
                               const char *kind);
/* What it starts as. Takes `value`, which must fit its type. */
void sw_edit_set_variable(SwProject *project, SwDocument *document, const char *name,
                          SwData *value);
/* Takes `choices`, a list of different texts; NULL or an empty one allows any text again. Its
 * value and those of its placements go if they are not among them. */
bool sw_edit_set_variable_choices(SwProject *project, SwDocument *document, const char *name,
                                  SwData *choices, SwError *err);
/* Only the project's variables are saved or kept. */
void sw_edit_set_variable_saved(SwProject *project, const char *name, bool saved);
void sw_edit_set_variable_kept(SwProject *project, const char *name, bool kept);
/* An empty `help` removes it. */
void sw_edit_set_variable_help(SwProject *project, SwDocument *document, const char *name,
                               const char *help);
void sw_edit_set_variable_internal(SwProject *project, SwDocument *document, const char *name,
                                   bool internal);
/* `index` is its place afterwards. */
void sw_edit_move_variable(SwProject *project, SwDocument *document, const char *name, int index);
/* The values of its placements go too. Its uses stay, as faults. */
void sw_edit_remove_variable(SwProject *project, SwDocument *document, const char *name);
