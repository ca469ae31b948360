/* The rows that name a soft body's points: its springs, pinned and matched points, and those that a
 * joint holds. They are edited in the scene view, one row of the selected object at a time.
 *
 * Signal of the editor:
 *   point-row-changed ()   the editing of such a row began or ended
 *
 * It ends when the selection, the scene or the run changes, or the row no longer applies. */
#pragma once

#include "app/ui/state/editor.h"

/* Also takes a copy of a row. */
bool sw_row_names_points(const SwProp *row);
/* The soft body whose points that row of `holder` names, or NULL. */
SwObject *sw_point_row_body(SwWorld *world, SwObject *holder, const SwProp *row);
/* The place in such a row's data of the spring between two points, either way round, or of a point
 * that is given twice. -1 when it is not there. */
int sw_point_list_find(const SwData *list, int first, int last);

/* The one selected object if it is a soft body, else its soft body. NULL in Play, and for one that
 * is locked or spawned. */
SwObject *sw_editor_soft_body(SwEditor *editor);
/* Why the selection's row `key` cannot be edited, or NULL. */
const char *sw_editor_point_row_refusal(SwEditor *editor, const char *key);
/* Begins to edit that row, or says in a toast why not. NULL ends it. */
void sw_editor_edit_point_row(SwEditor *editor, const char *key);
/* Begins, or ends if it is the row in hand. */
void sw_editor_toggle_point_row(SwEditor *editor, const char *key);
const SwProp *sw_editor_point_row(SwEditor *editor); /* NULL when none is edited. */
bool sw_editor_edits_point_row(SwEditor *editor, const char *key);
SwObject *sw_editor_point_holder(SwEditor *editor); /* The soft body or joint that has that row. */
