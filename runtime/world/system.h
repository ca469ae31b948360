/* What the collision system, the physics system and the behaviors see of a world. */
#pragma once

#include "core/base/random.h"
#include "core/graph/timeline.h"
#include "runtime/world/input.h"
#include "runtime/world/objects.h"

/* How a system hears of objects. Any hook may be NULL. Hooks make and destroy no objects, and
 * are best kept to noting what is out of date: they are called in the middle of a change. */
typedef struct {
    unsigned kinds; /* A bit for each SwObjectKind that it wants to hear of. */
    /* Called in tree order, once the whole tree that was added exists. */
    void (*added)(SwWorld *world, SwObject *object);
    /* Children first, while the tree is still whole. */
    void (*removed)(SwWorld *world, SwObject *object);
    /* Any row but the transform's. `prop` is NULL when `is_active` changed, or a file that the
     * object uses, or the sprite that a collider follows. A behavior's "variables" row means that
     * an edit changed its own values. */
    void (*changed)(SwWorld *world, SwObject *object, const SwProp *prop);
    /* `object` is `top`, whose transform was set, or lies under it. */
    void (*moved)(SwWorld *world, SwObject *object, const SwObject *top, SwMoved how);
    /* `object`, or one above it, has another parent. It comes between a `changed` under the old
     * parent and one under the new, which is all that most systems need. */
    void (*reparented)(SwWorld *world, SwObject *object);
    /* Some cells of a tilemap within `range` are different now. A new tile comes first, as a
     * `changed` of the row "tiles". */
    void (*cells_changed)(SwWorld *world, SwObject *map, SwCellRange range);
} SwSystemHooks;

enum { SW_MAX_SYSTEMS = 32 };

typedef struct {
    uint64_t key; /* The hash of an origin's copy and address. */
    SwObjectId value;
} SwAddressIndex;

typedef struct {
    SwObjectId maker, object;
} SwBirth;

typedef struct {
    bool is_set;
    SwVec2 value, replaced; /* px/s^2: the game's, and the project's at that time. */
} SwOwnGravity;

/* Ask game_time.h. */
typedef struct {
    SwTimeline lines[SW_TIMELINE_COUNT];
    bool is_paused; /* This and `scale` are as last set, and hold from the next step. */
    double scale;
    bool was_paused, has_turned; /* `is_paused` as this step began, and whether that is new. */
} SwGameTime;

struct SwWorld {
    SwObject *slots; /* An stb_ds array, and the world's own. Slot 0 is the root. */
    SwProject *project;
    SwDocument *scene;
    SwMode mode;
    SwListener listener;
    SwRng rng;
    int step;
    double step_length; /* Seconds. */
    SwGameTime time;
    int fault_count;
    SwInput input;
    SwOwnGravity gravity; /* Ask sw_world_gravity(). */
    SwVec2 screen_size;   /* Ask screen.h, as for the next. */
    bool is_fullscreen;
    bool shows_debug_view;
    bool has_unsure_characters; /* They look for their floors before anything next moves. */

    /* Each system keeps its state here. NULL in a mode that does without it. */
    struct SwCollisions *collisions;
    struct SwPhysics *physics;
    struct SwBehaviors *behaviors;
    struct SwCameras *cameras;
    struct SwCharacters *characters;
    struct SwRays *rays;
    struct SwAnimations *animations;
    struct SwTweens *tweens;
    struct SwFollowers *followers;
    struct SwEmitters *emitters;
    struct SwHud *hud;
    struct SwSmoothing *smoothing;
    struct SwSights *sights;
    struct SwSounds *sounds;
    struct SwScenes *scenes;
    struct SwSaves *saves;
    struct SwCheckpoints *checkpoints;
    struct SwPathFinder *path_finder;

    /* The rest is the world's own. */
    const SwSystemHooks *hooks[SW_MAX_SYSTEMS];
    int hook_count;
    /* By kind, a bit for each of `hooks` that hears of a move, and of a change. */
    uint32_t move_hooks[SW_OBJECT_KIND_COUNT], change_hooks[SW_OBJECT_KIND_COUNT];
    uint32_t kinds_heard_moving;
    struct SwObjectPage **pages; /* `slots` as of the last snapshot, which has only these. */
    uint32_t *free_slots;
    SwAddressIndex *addresses;
    struct SwLinkHolder *link_holders; /* A map by slot. */
    struct SwTagList *tag_lists;       /* A map by tag. */
    struct SwBlueprint *blueprints;    /* A map by path, good for one revision of the project. */
    uint64_t blueprint_revision;
    struct SwParsedRows *parsed_rows; /* A map, through which copies of a tilemap share cells. */
    uint64_t first_revision;          /* Of the project, when the world was made. */
    struct SwBlanks *blanks;          /* What the objects that no file holds are made from. */
    uint32_t last_copy;
    uint64_t rearrangements; /* How often an object has changed its place among its siblings. */
    SwBirth *births;         /* The spawns of one step. */
    SwObjectId *ending;      /* The behaviors that the destroys under way tell. */
    bool has_reparented;
    bool has_quit;
    bool lacks_prefabs; /* Some were left out, since they would never end. */
};

/* Before any object exists. */
void sw_world_add_hooks(SwWorld *world, const SwSystemHooks *hooks);
bool sw_world_has_hooks(const SwWorld *world, const SwSystemHooks *hooks);
/* Counts the fault of a run and tells the listener. */
void sw_world_report_fault(SwWorld *world, const SwError *fault);
/* Reads the references that are written in the file which `object` comes from. `object` must stay
 * where it is while the scope is in use. */
typedef struct {
    SwScope scope;
    SwWorld *world;
    const SwObject *object;
    const char *variable; /* Set it to read the file that gives this variable instead. */
} SwObjectScope;
void sw_object_scope(SwWorld *world, const SwObject *object, SwObjectScope *scope);
/* How many steps a duration takes: it ends in the first step at which that much time has passed. */
int sw_world_steps_for(const SwWorld *world, double seconds);
