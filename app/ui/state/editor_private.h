/* The editor's state, for the files that make it up: editor.c and editor_*.c. */
#pragma once

#include "app/ui/state/editor_debug.h"
#include "app/ui/state/editor_live.h"
#include "app/ui/state/step_thread.h"
#include "runtime/rewind/recording.h"
#include "runtime/world/clock.h"

/* A log or a fault on its way to the console. */
typedef struct {
    int step;
    char *source, *text;
    bool is_fault, is_toast;
} SwRunLine;

typedef struct {
    SwDocument *document;
    char **selection; /* As it was when the tab was last left, or NULL. */
} SwTab;

/* Where a run fault came from. */
typedef struct {
    const char *graph; /* Interned: the stopped behavior's. */
    int step;
} SwFaultSource;

/* What belongs to one run's recording. The arrays are stb_ds's. */
typedef struct {
    SwRecording *recording;
    char *title;
    /* Interned paths: where it began, and where something was last set by hand, if anywhere. */
    const char *first_scene, *set_scene;
    int replay_start;    /* -1 when none was chosen. */
    bool plays_recorded; /* Whether unpausing keeps the recorded input. */
    bool is_edited_here; /* At the step in view, which is in the past. */
    SwObjectId watched;  /* Whose record the debugger has for the step in view. */
    int heard_until;     /* The last step whose logs, faults and trails are held. */
    int goal;            /* Where `ahead_source` is taking the run. */
    bool replays_at_goal;
    bool fills_in;  /* An opened replay, unedited, and quick enough to run ahead unseen. */
    uint32_t *held; /* By step, from 1. */
    SwMark *pinned;
    struct SwTrail *trails;
    struct SwGhost *ghosts;
    guint ahead_source, trace_source, fill_source;
} SwRewind;

struct _SwEditor {
    GObject parent_instance;
    SwProject *project;
    SwTab *tabs; /* An stb_ds array. */
    SwDocument *scene, *picture;
    SwDocument *last_scene; /* Never a prefab. */
    SwWorld *still;
    SwDocument *travelled_to; /* What the last undo or redo changed. */

    GPtrArray *selection; /* References, in the order of selecting. */
    GHashTable *selected; /* The same strings, for looking up. */
    char *selected_file;

    void (*cancel_drag)(gpointer user);
    gpointer drag_user;
    GArray *dragged_rows; /* The live ones that the drag of a field has set. NULL without one. */

    const SwProp *pick_row;
    char *pick_holder;

    SwWorld *run;
    struct SwSaveStore *save; /* Play's. */
    SwDocument *played_from;  /* The scene to return to, once Play has changed to another. */
    SwDocument *visited;      /* A scene whose tab is open only because Play is there. */
    SwClock clock;
    bool is_paused;
    double ms_per_step;
    int draw_calls;
    struct SwLiveChange *live_changes; /* An stb_ds array: of this Play, and those on offer. */
    SwRunLine *untold;                 /* An stb_ds array. */

    SwRewind rewind;
    size_t rewind_memory; /* Bytes; 0 for the default. */
    bool shows_trails;

    SwDebugger *debugger;      /* Every run has one. */
    SwStepThread *step_thread; /* From the first step that may halt. */
    SwData *breakpoints;
    SwData *lost_breakpoints; /* Of nodes that are gone, until an undo or redo brings them back. */
    bool halts_only_watched;
    char *watched_graph;

    struct _SwTestSuite *tests; /* From when it is first asked for. */

    struct SwConflict *conflicts; /* An stb_ds array. */
    uint64_t reviewed_revision;
    bool last_save_failed;

    SwFaults problems, run_faults;
    SwError draft_fault;          /* Its code is SW_ERROR_NONE when there is none. */
    SwFaultSource *fault_sources; /* Beside each run fault. */
    uint64_t checked_revision;
    guint settle_source, check_source;
};

/* Drops from the selection what is no longer there. */
void sw_editor_prune_selection(SwEditor *self);
void sw_editor_prune_spawned(SwEditor *self); /* The same, but cheap enough for every step. */
void sw_editor_check_now(SwEditor *self);

/* editor_tabs.c */
void sw_editor_go_to_tab(SwEditor *self, SwDocument *document); /* Opens it if need be. */
void sw_editor_prune_tabs(SwEditor *self); /* Closes those whose files are gone. */
void sw_editor_free_tabs(SwEditor *self);
void sw_editor_show_played_scene(SwEditor *self, SwDocument *scene); /* Stops no run. */

/* editor_save.c */
struct SwSaveStore *sw_editor_open_save(SwEditor *self); /* May be NULL. */

/* editor_outside.c */
void sw_editor_review_conflicts(SwEditor *self); /* An edit may have ended or moved one. */

/* editor_keep.c */
void sw_editor_note_live_change(SwEditor *self, SwLiveRow row, const SwData *before,
                                const SwData *value);
void sw_editor_offer_live_changes(SwEditor *self); /* When Play ends. */
void sw_editor_free_live_changes(SwEditor *self);

/* editor_run.c */
void sw_editor_end_run(SwEditor *self);       /* Stops it, and stays in whichever scene it is in. */
void sw_editor_end_debugging(SwEditor *self); /* A step that is halted runs to its end. */
bool sw_editor_start_replay(SwEditor *self, const SwReplay *replay); /* Paused. */
/* Without halts, until that step or for about so long. */
void sw_editor_step_quietly(SwEditor *self, int until_step, gint64 microseconds);
/* Has the panels follow the world, which had changed scene so often before it moved in time. */
void sw_editor_show_steps(SwEditor *self, int scene_changes);

/* editor_rewind.c */
void sw_editor_begin_recording(SwEditor *self, const SwWorldDef *def, const SwReplay *replay);
void sw_editor_end_recording(SwEditor *self);
void sw_editor_before_step(SwEditor *self);
void sw_editor_after_step(SwEditor *self);
/* When a pause ends: the run goes on with recorded input or with live input. */
void sw_editor_choose_input(SwEditor *self, bool keeps_recorded);
void sw_editor_note_edit(SwEditor *self);
/* Shows a placement that has only now come to be watched what led up to the step in view. */
void sw_editor_watch_the_past(SwEditor *self);
void sw_editor_fill_in_soon(SwEditor *self); /* The marks of an opened replay's later steps. */

/* editor_ghosts.c */
void sw_editor_note_ghosts(SwEditor *self); /* Pointers into the world do not outlast it. */
void sw_editor_drop_ghosts(SwEditor *self);
const struct SwWay *sw_editor_ghost(SwEditor *self, SwObjectId id); /* May be NULL. */

/* editor_trails.c */
void sw_editor_trace_selection(SwEditor *self); /* Pointers into the world do not outlast it. */
void sw_editor_trace_soon(SwEditor *self);
void sw_editor_extend_trails(SwEditor *self);
void sw_editor_cut_trails(SwEditor *self, int step); /* What lies after it becomes the ghost. */
void sw_editor_drop_trails(SwEditor *self);

/* editor_debug.c */
/* Those of a renamed function are set under its new name; pruning then takes the old ones. */
void sw_editor_move_breakpoints(SwEditor *self, const SwChange *change);
void sw_editor_prune_breakpoints(SwEditor *self, bool has_travelled);
/* Finds another placement when the watched one is gone or runs some other graph. */
void sw_editor_keep_watching(SwEditor *self);
void sw_editor_watch_selection(SwEditor *self);

/* editor_faults.c */
SwListener sw_editor_listener(SwEditor *self);
void sw_editor_tell_news(SwEditor *self); /* What was said on the step's thread. */
void sw_editor_forget_run_faults(SwEditor *self);
void sw_editor_drop_run_faults_after(SwEditor *self, int step);
void sw_editor_mend_run_faults(SwEditor *self, const SwChange *change);
