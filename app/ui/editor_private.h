/* The editor's state, for the files that make it up: editor.c, editor_selection.c, editor_run.c. */
#pragma once

#include "app/ui/editor.h"
#include "runtime/world/clock.h"

struct _SwEditor {
    GObject parent_instance;
    SwProject *project;
    SwDocument *scene;
    SwWorld *still;
    SwDocument *travelled_to; /* What the last undo or redo changed. */

    GPtrArray *selection; /* References, in the order of selecting. */
    GHashTable *selected; /* The same strings, for looking up. */
    char *selected_file;

    void (*cancel_drag)(gpointer user);
    gpointer drag_user;

    SwWorld *run;
    SwClock clock;
    bool is_paused;
    double ms_per_step;

    SwFaults problems, run_faults;
    uint64_t checked_revision;
    guint settle_source, check_source;
};

/* Drops from the selection what is no longer there. */
void sw_editor_prune_selection(SwEditor *self);
void sw_editor_check_now(SwEditor *self);
