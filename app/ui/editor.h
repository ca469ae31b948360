/* What the panels share: the open project, the scene in view, the selection and the run. Panels
 * never call each other; they call this and listen to it. It holds no widget.
 *
 * Signals:
 *   changed (const SwChange *)     after each edit, undo and redo, once the world has followed
 *   settled ()                     once after a burst of changes, before the next frame
 *   selection-changed ()
 *   scene-changed ()               another scene is in view, or none
 *   run-changed ()                 a run began, paused, went on or ended; the world may be another
 *   stepped ()                     the run has advanced
 *   problems-changed ()
 *   logged (int step, const char *behavior, const char *text, gboolean is_fault)
 *   toast (const char *text)       plain text for the user
 *   show (const char *path, const char *subject)
 *                                  bring a file into view, and in it an object or node, or NULL
 */
#pragma once

#include "core/project/resolve.h"
#include "runtime/world/objects.h"

#include <gio/gio.h>

#define SW_TYPE_EDITOR (sw_editor_get_type())
G_DECLARE_FINAL_TYPE(SwEditor, sw_editor, SW, EDITOR, GObject)

/* An asset that is being dragged is a GtkStringObject with its path. */

/* Takes `project`, and shows its start scene. */
SwEditor *sw_editor_new(SwProject *project);

SwProject *sw_editor_project(SwEditor *self);
SwDocument *sw_editor_scene(SwEditor *self); /* NULL when there is none. It may be broken. */
/* What the scene view shows: the run's world, else a still one that follows every edit. NULL
 * without a scene. Never keep it, or a pointer into it, past the present callback. */
SwWorld *sw_editor_world(SwEditor *self);
/* A scene becomes the one in view; then "show" is emitted, for whichever panel shows such files. */
void sw_editor_show(SwEditor *self, const char *path, const char *subject);

/* The selection is either objects of the scene in view, by reference, or one file. What is gone
 * drops out of it. */
int sw_editor_selection_count(SwEditor *self);
const char *sw_editor_selected(SwEditor *self, int index);
/* NULL for an object inside a placed prefab, which has no item in the scene. */
SwItem *sw_editor_selected_item(SwEditor *self, int index);
bool sw_editor_is_selected(SwEditor *self, const char *reference);
void sw_editor_select(SwEditor *self, const char *reference); /* Alone; NULL selects nothing. */
void sw_editor_select_all_of(SwEditor *self, const char *const *references, int count);
void sw_editor_toggle_selected(SwEditor *self, const char *reference);
const char *sw_editor_selected_file(SwEditor *self);
void sw_editor_select_file(SwEditor *self, const char *path);

/* A drag keeps its step open. It names here how to cancel it, which must close the step, and
 * takes that back with NULL when it ends. Undo, saving and starting a run cancel it first. */
void sw_editor_set_drag(SwEditor *self, void (*cancel)(gpointer user), gpointer user);
bool sw_editor_cancel_drag(SwEditor *self); /* Whether there was one. */

void sw_editor_undo(SwEditor *self);
void sw_editor_redo(SwEditor *self);
bool sw_editor_save(SwEditor *self); /* Says so in a toast when it fails. */

/* SW_MODE_STILL when nothing runs. */
SwMode sw_editor_mode(SwEditor *self);
/* Runs the scene in view. With a fault in it, says so and returns false. */
bool sw_editor_start(SwEditor *self, SwMode mode);
/* After Play the scene is as before; what an editor run changed stays, as one undo step. */
void sw_editor_stop(SwEditor *self);
bool sw_editor_is_paused(SwEditor *self);
void sw_editor_set_paused(SwEditor *self, bool paused);
void sw_editor_step_once(SwEditor *self); /* Pauses, too. */
/* For the window to call on every frame while something runs. */
void sw_editor_advance(SwEditor *self, double elapsed_seconds);
double sw_editor_ms_per_step(SwEditor *self); /* A running mean. */

/* Every fault and warning in the project, and those of the last run. Follows edits shortly after
 * they end. */
const SwFaults *sw_editor_problems(SwEditor *self);

void sw_editor_toast(SwEditor *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void sw_editor_report(SwEditor *self, const SwError *err); /* As a toast: FILE:LINE: cause. */
