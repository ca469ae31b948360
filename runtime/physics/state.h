/* What the files of the PhysicsSystem share.
 *
 * Hooks only note which objects are out of date, and the next step brings the engine up to them.
 * Only what is removed goes at once, since its slot may be taken again. */
#pragma once

#include "runtime/physics/box2d/engine.h"
#include "runtime/physics/mass.h"
#include "runtime/physics/physics.h"
#include "runtime/physics/pose.h"
#include "runtime/physics/zones.h"
#include "runtime/world/system.h"

typedef struct SwSolid SwSolid;
typedef struct SwTileBody SwTileBody;

/* A body of the engine: that of a rigidbody, of one collider that has none, or of a tilemap. */
typedef struct {
    SwObjectId owner;     /* The object whose pose it has. */
    SwObjectId rigidbody; /* None for a lone collider. */
    SwB2BodyId id;
    SwSolid **solids; /* An stb_ds array. */
    SwMotion motion;
    bool is_driven; /* Static until the game moved it; now kinematic, so that it carries riders. */
    bool is_queued; /* For its object to be placed. */
    int jump_step;  /* The last step that found it after a jump; -1 for none. */
    SwPose pose;    /* Where its object was last seen or put. */
    /* One pose in both terms. Objects move by the engine's way from here, so what the engine
     * leaves alone keeps all the digits that a float lacks. */
    SwPose anchor;
    SwB2Pose engine_anchor;
    SwZoneEffect zone_effect;
} SwBody;

/* A collider that is enabled and no trigger. */
struct SwSolid {
    SwObjectId collider;
    SwBody *body;
    SwB2ShapeId *shapes;   /* An stb_ds array. */
    SwTransform transform; /* To the body's axes, as the shapes were made. */
    double extent;         /* px from its own origin to its farthest point, at most. */
    SwMoments moments;
};

typedef enum {
    SW_STALE_RIGIDBODY = 1 << 0, /* Which rigidbody it owns, if any. */
    SW_STALE_SOLID = 1 << 1,     /* Anything about its collider. */
    SW_STALE_PLACE = 1 << 2,     /* Where its collider lies in its body. */
    SW_STALE_ROWS = 1 << 3,      /* The rows of its rigidbody. */
    SW_STALE_MASS = 1 << 4,
    SW_STALE_POSE = 1 << 5,
    SW_STALE_JUMPED = 1 << 6,   /* With SW_STALE_POSE: it did not travel there. */
    SW_STALE_VELOCITY = 1 << 7, /* Of a dynamic body, and none of its other rows. */
} SwStale;

/* What is kept for the object in one of the world's slots. */
typedef struct {
    SwBody *body; /* The one that it owns. */
    SwSolid *solid;
    unsigned stale;
    SwObjectId marked; /* Whom `stale` is about: the slot may have changed hands since. */
} SwPhysicsSlot;

typedef struct {
    uint64_t key; /* The tilemap's packed id. */
    SwTileBody *value;
} SwTileBodyEntry;

/* What the sleepers last asked for their patches of tiles with. */
typedef struct {
    double reach; /* m. 0 has them ask again. */
    int step;
    uint64_t layout; /* A hash of where the cells of all maps lie. */
} SwHeldPatches;

typedef enum { SW_REST_AS_IT_IS, SW_REST_SLEEP, SW_REST_WAKE } SwRest;

/* For the next step. The rigidbody's `system_slot` is their place, plus one. */
typedef struct {
    SwObjectId rigidbody;
    SwPush force;
    SwRest rest;
} SwOrders;

/* The pointers but `engine` are stb_ds arrays. */
typedef struct SwPhysics {
    SwWorld *world;
    SwB2World *engine;   /* NULL until the first rigidbody. */
    SwArenaImage *image; /* Only in a snapshot, and no array. */
    bool forgoes_images;
    bool has_seen_rigidbody;
    bool may_have_buried; /* Any body, since tiles may have come near it. */
    SwObjectId *placed;   /* The owners of the dynamic bodies that the game has made or placed. */
    double pixels_per_meter;
    int step; /* Counts as the world does, but also goes back when the game restores a snapshot. */
    int substeps; /* That the engine takes in the step under way. */
    SwPhysicsSlot *slots;
    uint32_t *stale; /* Slots. */
    SwBody **driven; /* Those that travel to their objects in the step under way. */
    SwBody **queue;  /* Those whose objects are yet to be placed. */
    SwOrders *orders;
    SwOrders *rests;     /* Which bodies slept and which did not, from one engine until the next. */
    SwB2Geometry *parts; /* Scratch. */
    SwTileBodyEntry *tile_bodies; /* A map. */
    SwObjectId *near_maps;        /* Scratch. */
    struct SwJoints *joints;      /* No array. */
    struct SwSofts *softs;        /* No array. */
    SwHeldPatches held;
    SwZones zones;
} SwPhysics;

static inline uint64_t sw_physics_pack_id(SwObjectId id)
{
    return (uint64_t)id.generation << 32 | id.slot;
}

static inline SwObjectId sw_physics_unpack_id(uint64_t user)
{
    return (SwObjectId){(uint32_t)user, (uint32_t)(user >> 32)};
}

static inline uint64_t sw_physics_pack_cell(int x, int y)
{
    return (uint64_t)(uint32_t)y << 32 | (uint32_t)x;
}

/* changes.c */
extern const SwSystemHooks sw_physics_hooks, sw_physics_owner_hooks;
/* Borrowed until the next call. */
SwPhysicsSlot *sw_physics_slot(SwPhysics *physics, SwObjectId id);
void sw_physics_mark(SwPhysics *physics, SwObjectId id, unsigned stale);
/* Notes a new object, or one that the engine has not heard of. */
void sw_physics_note(SwPhysics *physics, SwObject *object);
/* NULL for a rigidbody that is disabled, or that comes after another of the same owner. */
SwBody *sw_body_of_rigidbody(SwPhysics *physics, SwObject *rigidbody);
void sw_physics_catch_up(SwPhysics *physics);

/* body.c */
/* The first enabled one among its children; or itself, at the top of the scene. */
SwObject *sw_object_own_rigidbody(SwWorld *world, SwObject *object);
/* A static body at the pose of `owner`. The engine reports it as `slot_of`, which may be none. */
void sw_body_init(SwPhysics *physics, SwBody *body, SwObject *owner, SwObjectId slot_of);
SwBody *sw_body_new(SwPhysics *physics, SwObject *owner, SwObject *rigidbody);
void sw_body_free(SwPhysics *physics, SwBody *body); /* Its colliders will look for another. */
SwRigidbody *sw_body_rows(SwPhysics *physics, const SwBody *body); /* NULL for a lone collider. */
void sw_body_apply_rows(SwPhysics *physics, SwBody *body);
void sw_body_apply_mass(SwPhysics *physics, SwBody *body);
/* The velocity that its rows give it; none for a static body. */
SwB2Velocity sw_body_own_velocity(SwPhysics *physics, const SwBody *body);
bool sw_body_has_own_velocity(SwPhysics *physics, const SwBody *body);

/* weight.c */
SwWeight sw_rigidbody_own_weight(SwWorld *world, SwObject *rigidbody); /* In its body's axes. */

/* controls.c */
uint64_t sw_physics_hash_vector(uint64_t hash, SwVec2 vector);
void sw_physics_order_first_rest(SwPhysics *physics, SwObject *rigidbody); /* Of a new body. */
/* So that a new engine leaves each body asleep or awake as the one before had it. */
void sw_physics_note_rests(SwPhysics *physics);
void sw_physics_resume_rests(SwPhysics *physics);
void sw_physics_apply_forces(SwPhysics *physics);
void sw_physics_apply_rest(SwPhysics *physics); /* The last thing before the engine steps. */

/* solid.c */
/* Makes, remakes or frees the solid of a collider. */
void sw_solid_refresh(SwPhysics *physics, SwObject *collider);
bool sw_solid_is_in_place(SwPhysics *physics, const SwSolid *solid);
/* Whether shapes made under one transform, and no more than `extent` px out, do for another. */
bool sw_shapes_are_in_place(const SwTransform *made, const SwTransform *now, double extent);
SwBody *sw_body_above(SwPhysics *physics, const SwObject *object); /* The nearest rigidbody's. */
/* Tells the table of pairs whose it is to say what the collider touches. */
void sw_solid_tell_motion(SwPhysics *physics, const SwSolid *solid);
/* Leaves its body, even one without anything else. */
void sw_solid_free(SwPhysics *physics, SwSolid *solid);
/* The same for a collider, if it has a solid, and with the body that was for it alone. */
void sw_solid_drop(SwPhysics *physics, SwObjectId collider);

/* tile_bodies.c */
/* After everything else has caught up, since it goes by where the bodies can get in this step. */
void sw_tile_bodies_catch_up(SwPhysics *physics, int substeps);
void sw_tile_bodies_walk(SwWalk *walk, SwPhysics *physics);

/* joints.c */
void sw_joints_attach(SwPhysics *physics);
void sw_joints_walk(SwWalk *walk, SwPhysics *physics); /* All but the stand-ins. */
void sw_joints_walk_stand_ins(SwWalk *walk, SwPhysics *physics);
void sw_joints_forget_engine(SwPhysics *physics); /* And the stand-ins. Frees nothing. */
void sw_joints_catch_up(SwPhysics *physics);      /* After the bodies have. */
void sw_joints_read_back(SwPhysics *physics, const SwB2Events *events);
uint64_t sw_joints_hash(const SwPhysics *physics, uint64_t hash); /* With the grabs. */

/* joint_rest.c */
void sw_joints_note_move(SwPhysics *physics, const SwObject *body);
void sw_joints_stir_all(SwPhysics *physics); /* Each finds its bodies anew. */

/* zone_order.c */
int sw_physics_compare_slots(const void *first, const void *second); /* Of two SwObjectId. */

/* buried.c */
void sw_physics_lift_buried(SwPhysics *physics);

/* motion.c */
/* An object whose position or rotation is set step after step, by no more than this, is being
 * animated. Its body travels like one that is moved, and so keeps what rides on it. */
#define SW_MAX_GLIDE 0.25      /* m */
#define SW_MAX_GLIDE_TURN 15.0 /* Degrees. */
SwB2Pose sw_pose_for_engine(const SwPhysics *physics, SwPose pose);
void sw_body_anchor(SwPhysics *physics, SwBody *body, SwPose pose);
/* Sends a body after its object, which the game has moved. */
void sw_body_follow(SwPhysics *physics, SwBody *body, bool jumped);
void sw_body_queue(SwPhysics *physics, SwBody *body);
void sw_physics_place_queued(SwPhysics *physics);
/* After the engine's step: sends the objects after their bodies. */
void sw_physics_write_back(SwPhysics *physics, const SwB2Events *events);

/* contacts.c */
bool sw_physics_one_way_blocks(void *context, const SwB2Meeting *meeting);
bool sw_physics_find_rule(void *context, uint64_t first, uint64_t second, SwB2Rule *rule);
void sw_physics_report_contacts(SwPhysics *physics, const SwB2Events *events);
