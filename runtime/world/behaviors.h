/* The behavior system: a program for each graph, variables for each placement, and the events that
 * begin their runs. Behaviors always run in tree order. */
#pragma once

#include "core/base/walk.h"
#include "core/graph/node_def.h"
#include "runtime/world/system.h"

/* What an event does when it finds a behavior paused. */
typedef enum {
    SW_PAUSED_MISSES, /* For what is of no use later: a click, a touch that goes on. */
    SW_PAUSED_HEARS_LATER,
    SW_PAUSED_HEARS,
} SwWhenPaused;

/* Something that happened, for the event nodes of one definition. */
typedef struct {
    const SwNodeDef *def;
    const SwValue *outputs; /* Borrowed: one for each of the definition's. */
    int exit;               /* The place of the exit that fires; usually 0. */
    /* Asked for each such node, with the values of its inputs. NULL lets all of them fire. */
    bool (*accepts)(void *user, const SwValue *inputs);
    void *user;
    SwWhenPaused when_paused;
} SwEvent;

/* Runs the event in the behaviors of `owner` that have started and are enabled, each until it ends
 * or waits. They may move, make and destroy objects, so no pointer to one survives this. */
void sw_behaviors_fire(SwWorld *world, SwObjectId owner, const SwEvent *event);
/* Whether sw_behaviors_fire() would find such a node: ask before working out costly outputs. */
bool sw_behaviors_listen(SwWorld *world, SwObjectId owner, const SwNodeDef *def);
/* The same two for one object alone, which need not be a behavior. */
void sw_behavior_fire(SwWorld *world, const SwObject *behavior, const SwEvent *event);
bool sw_behavior_listens(SwWorld *world, const SwObject *behavior, const SwNodeDef *def);
/* In every behavior that was there at the last sw_behaviors_refresh(). */
void sw_behaviors_fire_all(SwWorld *world, const SwEvent *event);
/* Whether any graph in use has such a node. */
bool sw_behaviors_any_listen(SwWorld *world, const SwNodeDef *def);
/* Counts a look at so many objects toward the runaway limit of the run under way. False once it is
 * past it. */
bool sw_behaviors_charge_search(SwWorld *world, int objects);

/* The time of the behavior that is running a node. `now` is good only for differences. */
SwTimeline sw_behaviors_time(const SwCall *call);

typedef struct {
    const SwProp *prop; /* NULL when there is no such variable. */
    SwValue *value;     /* Owns its text or list. Good until the step ends. */
    bool is_state;      /* Not to be written. */
} SwLiveVariable;

/* A variable of the object, if that is a behavior, else of its first behavior that declares it. */
SwLiveVariable sw_behaviors_find_variable(SwWorld *world, SwObjectId id, const char *name);

/* What the name means in the formulas of the node's graph: the behavior's variable if that graph
 * declares it, else the project's. */
SwLiveVariable sw_behaviors_own_variable(const SwCall *call, const char *name);

SwLiveVariable sw_behaviors_project_variable(SwWorld *world, const char *name);
/* A variable of the project, also in a still world, or SW_TYPE_NONE. `value` is the caller's. */
SwType sw_world_variable(SwWorld *world, const char *name, SwValue *value);

/* Limits on the messages and changes of state that one of them sets off. The VM has room for one
 * more run within another, so it is the node that sends that gets the fault. */
enum { SW_MAX_CASCADE_DEPTH = 199, SW_MAX_CASCADE_SIZE = 1000 * 1000 };

/* For a node whose first input names a message, and whose inputs from `first_field` on are its
 * fields. The behaviors that hear it run now, and start first if they have not. */
SwFlow sw_behaviors_send(SwCall *call, SwObjectId target, int first_field);
SwFlow sw_behaviors_broadcast(SwCall *call, int first_field);

/* Changes the target if it is a behavior with such a state, else its first behavior with one. */
SwFlow sw_behaviors_set_state(SwCall *call, SwObjectId target, SwText *state);
/* The state that a behavior is in: empty before it enters one, and NULL if its graph has none.
 * Borrowed until it next runs. */
const char *sw_behaviors_state(SwWorld *world, SwObjectId behavior);

/* Call it after objects have changed places in the tree. */
void sw_behaviors_reorder(SwWorld *world);

/* Takes up edits, and behaviors that came or went, as each step does first. Does nothing in the
 * middle of a run. */
void sw_behaviors_refresh(SwWorld *world);

/* After the game has gone back to when its input was `past`. What was held then and is not now is
 * released in the next step. What is held only now is not pressed again: it may be the undo key. */
void sw_behaviors_owe_releases(SwWorld *world, const SwInput *past);

/* For the world, in the order of a step. */
void sw_behaviors_create(SwWorld *world); /* Before any object exists. */
void sw_behaviors_start(SwWorld *world);  /* on_start for those that have not had it. */
void sw_behaviors_deliver_actions(SwWorld *world);
void sw_behaviors_resume_waits(SwWorld *world);
void sw_behaviors_update(SwWorld *world);
uint64_t sw_behaviors_hash(SwWorld *world, uint64_t hash);
void sw_behaviors_walk(SwWalk *walk, SwWorld *world);
