/* What the panels share: the open project, the scene in view, the selection and the run. Panels
 * never call each other; they call this and listen to it. It holds no widget.
 *
 * Signals:
 *   changed (const SwChange *)     after each edit, undo and redo, once the world has followed
 *   settled ()                     once after a burst of changes, before the next frame
 *   selection-changed ()
 *   scene-changed ()               another scene is in view, or none
 *   tabs-changed ()                a tab came, went or moved, or another is in view
 *   run-changed ()                 a run began, paused, went on or ended; the world may be another
 *   stepped ()                     the run has advanced
 *   glided ()                      what the run moves is drawn further on between two steps
 *   problems-changed ()
 *   name-wanted ()                 the user wants to rename the selected object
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
/* The scene or prefab whose objects are edited, also while a picture's tab covers it. NULL when
 * there is none. It may be broken. New objects go under sw_document_holder() of it. */
SwDocument *sw_editor_scene(SwEditor *self);
SwDocument *sw_editor_picture(SwEditor *self); /* NULL unless a picture's tab is in view. */
/* What the scene view shows: the run's world, else a still one that follows every edit. NULL
 * without a scene. Never keep it, or a pointer into it, past the present callback. */
SwWorld *sw_editor_world(SwEditor *self);
SwWorld *sw_editor_still_world(SwEditor *self); /* The latter, also during a run. */
/* A scene, a prefab or a picture (also by its texture file) comes into view in its tab; then "show"
 * is emitted, for whichever panel shows such files. */
void sw_editor_show(SwEditor *self, const char *path, const char *subject);

bool sw_file_opens_in_tab(SwFileKind kind);
int sw_editor_tab_count(SwEditor *self);
SwDocument *sw_editor_tab(SwEditor *self, int index);
int sw_editor_tab_index(SwEditor *self, const SwDocument *document); /* -1 when it has none. */
SwDocument *sw_editor_current_tab(SwEditor *self);                   /* NULL when there is none. */
void sw_editor_add_tab(SwEditor *self, const char *path);            /* Last, and not in view. */
/* Unsaved edits stay in the project, so nothing is lost. The only tab stays. */
void sw_editor_close_tab(SwEditor *self, int index);
void sw_editor_move_tab(SwEditor *self, int from, int to);

/* An object is named by its reference, which reaches into placed prefabs (core/project/placed.h).
 * One that a run has made has none, and goes by a stand-in that only these functions read. */
char *sw_editor_object_reference(const SwObject *object); /* The caller g_free()s it. */
bool sw_reference_is_spawned(const char *reference);
/* In sw_editor_world(). NULL when it is not there, as when the run has destroyed it. */
SwObject *sw_editor_find_object(SwEditor *self, const char *reference);

/* The selection is either objects, by reference, or one file. What is gone drops out of it: from
 * the files, or for a spawned one from the run. Each tab keeps its own. */
int sw_editor_selection_count(SwEditor *self);
const char *sw_editor_selected(SwEditor *self, int index);
/* NULL for a spawned object and one inside a placed prefab, which have no item in the scene. */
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
bool sw_editor_is_dragging(SwEditor *self);
bool sw_editor_cancel_drag(SwEditor *self); /* Whether there was one. */

void sw_editor_undo(SwEditor *self);
void sw_editor_redo(SwEditor *self);
bool sw_editor_save(SwEditor *self); /* Says so in a toast when it fails. */

/* SW_MODE_STILL when nothing runs. */
SwMode sw_editor_mode(SwEditor *self);
/* What a run would show: the scene that was last in view. NULL when the project has none. */
SwDocument *sw_editor_scene_to_run(SwEditor *self);
/* Brings that scene into view and runs it. With a fault in it, says so and returns false. */
bool sw_editor_start(SwEditor *self, SwMode mode);
/* After Play the scene is as before; what an editor run changed stays, as one undo step. */
void sw_editor_stop(SwEditor *self);
/* Removes what Play has saved of the project's variables, and stops it first. */
void sw_editor_clear_save(SwEditor *self);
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
