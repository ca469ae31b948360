/* A scene come to life. A run is a pure function of project, seed and input. */
#pragma once

#include "core/base/vector.h"
#include "core/project/edit.h"

typedef struct SwWorld SwWorld;
struct SwSnapshot;

typedef enum {
    SW_MODE_PLAY,   /* Behaviors, collisions and rigid bodies. */
    SW_MODE_EDITOR, /* The editor run: no rigid bodies. */
    SW_MODE_STILL,  /* The scene being edited, to draw and pick from. It is never stepped. */
} SwMode;

/* What a run says. Each callback may be NULL, and borrows its arguments. */
typedef struct {
    void (*log)(void *user, SwWorld *world, SwObjectId behavior, const SwData *value);
    /* An event or flow node has run: its qualified id, after FILE# if it is another graph's than
     * the behavior's. While this is NULL, tracing costs nothing. */
    void (*trace)(void *user, SwWorld *world, SwObjectId behavior, const char *node,
                  const SwData *outputs);
    /* A behavior has stopped; the game goes on. */
    void (*fault)(void *user, SwWorld *world, const SwError *fault);
    void *user;
    /* `target` is none for a broadcast. */
    void (*message)(void *user, SwObjectId sender, SwObjectId target, const char *name);
    /* The bodies of two colliders that begin to meet, before either hears of it. */
    void (*met)(void *user, SwObjectId first, SwObjectId second);
    /* Restores a snapshot that was taken at an earlier sw_project_edition(), and has the world
     * follow the edits since. Without this, such a snapshot cannot be used. */
    void (*restore)(void *user, struct SwSnapshot *snapshot, int edition);
    /* For each move that is blocked, so in step after step while one leans on the other. */
    void (*bumped)(void *user, SwObjectId mover, SwObjectId obstacle);
} SwListener;

typedef struct {
    SwMode mode;
    const char *scene; /* NULL for the start scene. */
    uint64_t seed;
    SwListener listener;
    /* The saved variables to start from, by name, as a replay's "saved" has them. May be NULL. */
    const SwData *saved;
    /* Where they come from instead, and go to. Must outlive the world. NULL saves to memory only.
     */
    struct SwSaveStore *store;
} SwWorldDef;

SwWorldDef sw_world_def_default(void);

/* Borrows `project`, which must outlive the world. With a fault in the scene or in what it uses,
 * returns NULL and fills `faults`. A still world is always made, from whatever can be read. */
SwWorld *sw_world_new(const SwWorldDef *def, SwProject *project, SwFaults *faults);
void sw_world_free(SwWorld *world);

void sw_world_step(SwWorld *world);
/* Whether a Quit node has run. The host then takes no further step. */
bool sw_world_has_quit(const SwWorld *world);

/* Holds from the next step until it is set again. A press that is released before that step
 * still counts as a tap. */
void sw_world_set_action(SwWorld *world, int action, double value);
/* Sets the actions that are bound to a control, such as "key:space" or "mouse:left". Returns
 * whether any is. */
bool sw_world_set_control(SwWorld *world, const char *control, bool down);
/* For when the window loses the keyboard, after which no release would arrive. */
void sw_world_release_controls(SwWorld *world);
/* In the px of the game's screen, from its top left corner. Like an action, it holds from the next
 * step. A point that is not finite is ignored. */
void sw_world_set_pointer(SwWorld *world, SwVec2 on_screen);
SwVec2 sw_world_pointer(const SwWorld *world); /* In the world's px, for this step. */
/* The only two that know which part of the world the game's screen shows. */
SwVec2 sw_world_from_screen(const SwWorld *world, SwVec2 on_screen);
SwVec2 sw_world_to_screen(const SwWorld *world, SwVec2 point);

/* Whether the game's picture has the debug view over it. It is no part of the game's state. */
bool sw_world_shows_debug_view(const SwWorld *world);
void sw_world_show_debug_view(SwWorld *world, bool is_shown);

SwProject *sw_world_project(const SwWorld *world);
SwMode sw_world_mode(const SwWorld *world);
int sw_world_step_number(const SwWorld *world); /* Of the step under way or last done; 0 before. */
double sw_world_step_length(const SwWorld *world); /* Seconds. */
int sw_world_fault_count(const SwWorld *world);    /* Behaviors stopped so far. */

/* Covers the state of every object and variable. */
uint64_t sw_world_hash(SwWorld *world);
/* A value as logs and traces show it: objects as paths, layers as names. */
SwData *sw_world_describe(SwWorld *world, const SwProp *prop, SwValue value);
/* The project's variables by name, or with a behavior that one's. */
SwData *sw_world_describe_variables(SwWorld *world, SwObjectId behavior);

/* Carries an edit over, so that the world keeps showing the project. What a run has changed stays,
 * unless the edit sets that very thing. */
void sw_world_follow(SwWorld *world, const SwChange *change);
/* Writes what the run changed into its scene, as edits of the step that is open. The world must
 * not follow those edits, and is good only for freeing afterwards. */
void sw_world_keep_changes(SwWorld *world);
