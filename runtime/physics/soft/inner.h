/* What the files that keep and solve a soft body's own shape share.
 *
 * Hooks bring a body up to date at once, so reading one never changes it, and a run is the same
 * whether or not it is drawn. */
#pragma once

#include "core/base/containers.h"
#include "core/properties/soft_shape.h"
#include "runtime/physics/pose.h"
#include "runtime/physics/soft/state.h"

/* px/s. It bounds how far a step has to look for contacts. */
#define SW_SOFT_TOP_SPEED 30000.0
/* px, from its center to its points. Beyond it, doubles no longer do for its smallest parts. */
#define SW_SOFT_MOST_RADIUS 1e6
/* The share of its rest area that no load squeezes out of a body, so that it keeps an inside. */
#define SW_SOFT_LEAST_AREA 0.4

/* A point that is near an edge of its own body, and must stay on its side of it. */
typedef struct {
    int point, edge;
    double side; /* 1 or -1 */
    double gap;  /* px */
} SwSoftFold;

/* The pointers are stb_ds arrays. */
typedef struct SwSoftInner {
    SwVec2 *own;          /* The shape that the rows give, in the object's own axes. */
    SwVec2 *kept;         /* The one that a kinematic body has, likewise. */
    SwTransform to_frame; /* From there to the owner's pose. */
    SwVec2 offset;        /* The center at rest, from that pose. */
    double radius;        /* px: the root mean square of the points' distances from the center. */
    SwTransform placed;   /* The object's transform, as last seen. */
    double owner_heading; /* Likewise. */
    double heading;       /* Degrees: the frame's `turn`, as of the last step. */
    SwVec2 anchor;        /* Where the center of a pinned body stays. */
    bool has_jumped, is_queued;
    int set_step;   /* When the game last set it somewhere, in steps of game time. */
    int moved_step; /* The last step of the world that it was awake in. */

    /* From the rows. Frequencies are in radians per second. */
    SwSoftMotion motion;
    bool is_locked, has_pins;
    bool is_evenly_held;    /* Every point's `hold` is 1. */
    double shape_frequency; /* 0 without shape matching. */
    double wobble_damping;  /* 1/s */

    /* For the step under way. Shares are what one substep takes away of an error, or leaves of a
     * velocity. */
    SwVec2 acceleration;
    double shape_share, rescue_share, pressure_share;
    double wobble_kept, travel_kept, spin_kept;
    SwSoftFold *folds;
    bool is_crossed; /* Its outline, as the step found it. */
    double rescue_hertz;

    double last_spin;       /* The last that was more than a shiver. */
    double rocking_time;    /* Seconds for which it still counts as rocking. */
    SwVec2 *calm;           /* Where its points were when `still_time` began. */
    bool is_restless;       /* Some body of the group that it heads cannot sleep yet. */
    int bed;                /* While asleep, the same for all that fell asleep together. */
    SwObjectId *neighbours; /* While asleep, the solids that it may be resting on. */
} SwSoftInner;

typedef struct {
    SwObjectId object; /* A collider or a tilemap; or none, and the place is `bounds`. */
    SwBounds bounds;
} SwDisturbance;

/* The pointers are stb_ds arrays. */
enum { SW_SOFT_BLOCK = 32 };

/* Of so many bodies in a row, so that a step can pass over them together. */
typedef struct {
    int sleeper_count;
    SwBounds surroundings; /* At least those of its sleepers. */
} SwSoftBlock;

typedef struct SwSoftUpkeep {
    bool has_seen_body, has_gaps;
    bool is_stepping;      /* Then no body comes or goes: pointers to them are in use. */
    SwObjectId *unsettled; /* Those that would have, as under a joint that broke. */
    bool is_gathering;     /* A step has begun, and its substeps have not. */
    SwObjectId *queue;     /* Bodies whose owners are yet to be placed. */
    int sleeper_count, last_bed;
    SwSoftBlock *blocks; /* They may end before the bodies do, where none sleeps. */
    uint32_t *listed;    /* By slot: the latest generation that may be a sleeper's neighbour. */
    SwDisturbance *disturbances; /* Since the last step, while some body slept. */
    SwObjectId *near;            /* Scratch. */
    SwVec2 gravity;              /* These two as the last step had them. */
    double pixels_per_meter;
} SwSoftUpkeep;

/* Between the frame's axes and the world's, for a `turn` that is a cosine and a sine. */
static inline SwVec2 sw_soft_turned(SwVec2 turn, SwVec2 v)
{
    return (SwVec2){turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y};
}

static inline SwVec2 sw_soft_unturned(SwVec2 turn, SwVec2 v)
{
    return (SwVec2){turn.x * v.x + turn.y * v.y, turn.x * v.y - turn.y * v.x};
}

/* Where the frame has a point that lies at `rest` in it. */
static inline SwVec2 sw_soft_goal(const SwSoft *soft, SwVec2 rest)
{
    return sw_vec2_add(soft->center, sw_soft_turned(soft->turn, rest));
}

/* What is not finite becomes zero. */
static inline SwVec2 sw_soft_capped(SwVec2 v, double most)
{
    if (sw_vec2_dot(v, v) <= most * most) return v;
    double larger = sw_max(fabs(v.x), fabs(v.y));
    if (!isfinite(v.x) || !isfinite(v.y)) return (SwVec2){0, 0};
    return sw_vec2_scale(sw_vec2_unit((SwVec2){v.x / larger, v.y / larger}), most);
}

/* Puts it somewhere without its having travelled. */
static inline void sw_soft_put(SwSoftPoint *point, SwVec2 position)
{
    point->position = point->previous = point->start = position;
}

/* The rigid part of the points' velocities. */
typedef struct {
    SwVec2 center, linear;
    double angular; /* Radians per second. */
    double spread;  /* px^2: the sum of the squared distances from the center; above 0. */
} SwSoftDrift;

/* bodies.c */
void sw_softs_close_gaps(SwSofts *softs);
void sw_softs_settle(SwSofts *softs); /* Ends `is_stepping`. */
/* After its points were changed from outside a step: wakes it, and tells its rows and outline. */
void sw_soft_touch(SwSofts *softs, SwSoft *soft);

/* build.c */
/* These two return false when the shape is flawed, flat, or too large or small to simulate. */
bool sw_soft_take_shape(SwSofts *softs, SwSoft *soft, SwObject *object); /* From the rows. */
bool sw_soft_take_transform(SwSofts *softs, SwSoft *soft, SwObject *object, SwMoved how);
double sw_soft_mass(SwWorld *world, const SwObject *object, double area); /* kg, from px^2. */
void sw_soft_take_pins(SwSofts *softs, SwSoft *soft);
void sw_soft_tune(SwSofts *softs, SwSoft *soft); /* Takes over all the other rows. */
void sw_soft_measure_links(SwSoft *soft);        /* After `rest` has changed. */

/* frame.c */
void sw_soft_set_heading(SwSoft *soft, double degrees);
void sw_soft_fit_frame(SwSoft *soft); /* Sets `center` and `turn`. */
void sw_soft_measure_bounds(SwSoft *soft);
SwSoftDrift sw_soft_drift(const SwSoft *soft);
SwVelocity sw_soft_allowed_velocity(const SwSoft *soft, SwVelocity velocity);
void sw_soft_take_velocity(SwSoft *soft, SwVelocity velocity);
void sw_soft_write_velocity(SwSofts *softs, const SwSoft *soft); /* Into its rows. */

/* follow.c */
void sw_soft_show_outline(SwSofts *softs, const SwSoft *soft); /* To the collision system. */
void sw_soft_queue(SwSofts *softs, SwSoft *soft);
void sw_softs_place_owners(SwSofts *softs);
/* Physics has moved the object, with something above it. */
void sw_soft_note_carried(SwSofts *softs, SwSoft *soft, SwObject *object, const SwObject *top);
/* Gives the points of a kinematic body the velocities that take them to its object. */
void sw_soft_steer(SwSofts *softs, SwSoft *soft);

/* shape.c */
void sw_soft_solve_shape(SwSoft *soft, double h);
void sw_soft_damp(SwSoft *soft, double h);

/* folds.c */
bool sw_soft_rest_is_crossed(const SwSoft *soft);
void sw_soft_find_folds(SwSoft *soft, double dt); /* Also sets `is_crossed`. */
void sw_soft_solve_folds(SwSoft *soft, double h);

/* step.c */
void sw_soft_prepare(SwSofts *softs, SwSoft *soft); /* For the step that is gathering. */

/* controls.c */
bool sw_soft_spread_force(SwSoft *soft, SwPush force); /* Like sw_soft_apply_force(). */

/* plastic.c */
void sw_soft_yield(SwSoft *soft, const SwSoftBody *rows, double dt);

/* sleep.c */
extern const SwSystemHooks sw_soft_sleep_hooks;
/* 1/s for its spin: a ball that rocks from one facet to the next loses next to nothing. */
double sw_soft_rocking_damping(SwSoft *soft, const SwSoftBody *rows, double dt);
void sw_soft_rouse(SwSofts *softs, SwSoft *soft); /* The game has done something to it. */
void sw_softs_wake_disturbed(SwSofts *softs);
void sw_softs_fall_asleep(SwSofts *softs);    /* Those that can. */
void sw_softs_count_sleepers(SwSofts *softs); /* After the bodies have changed places. */
void sw_softs_list_awake(SwSofts *softs);
void sw_softs_wake_within(SwSofts *softs, SwBounds area);
void sw_soft_put_to_sleep(SwSofts *softs, SwSoft *soft, int bed);
