/* What the files that make the contacts of soft bodies share.
 *
 * A step gathers what each body may meet. Each substep then finds its contacts anew and solves
 * them at once, both ways: the body's points against the other's surface, and the other's corners
 * against the body's edges. */
#pragma once

#include "core/base/containers.h"
#include "core/properties/ray.h"
#include "runtime/collision/nearby.h"
#include "runtime/collision/pairs.h"
#include "runtime/physics/soft/proxies.h"

/* px/s at which things that were put into each other come apart. */
#define SW_PARTING_SPEED 120.0

typedef struct {
    double closing; /* px/s at which the two met; 0 while no bounce is under way. */
    double bounciness;
    double parting; /* px/s in the last substep. */
    double time;    /* Seconds since they last pressed on each other. */
    SwVec2 normal;
    SwVec2 point_sum; /* Of the contacts from the soft body's centre, each times its push. */
    double push_sum;
    double energy; /* kg*px^2/s^2 with which they met. */
} SwSoftBounce;

/* What lasts from step to step about a soft body and something near it. */
typedef struct {
    SwObjectId soft, other; /* Of two soft bodies, the older is `soft`. */
    bool touches;
    bool is_deep;        /* A contact lay so deep that they may be tangled. */
    bool is_tangled;     /* They lie so far in each other that only moving as wholes parts them, */
    SwVec2 way_out;      /* which takes the soft body along this unit vector. */
    double leniency;     /* px of overlap that are still taken for how they were put there. */
    bool rides;          /* It lies on a one-way obstacle, */
    double ridden_level; /* and this is that one's. */
    SwTouch touch;
    SwSoftBounce bounce;
    /* Of a solid that is not dynamic: where the step leaves its origin and axes, */
    SwTransform seen;
    int jump_step; /* and the last step that found it set somewhere. */
} SwSoftPair;

/* In the order of their solving, so that what gives way least has the last word. */
typedef enum { SW_MEETS_SOFT, SW_MEETS_DYNAMIC, SW_MEETS_MOVING, SW_MEETS_STILL } SwMeetingKind;

/* A pair during one step. */
typedef struct {
    SwSoftPair pair;
    SwMeetingKind kind;
    SwSoft *soft, *other_soft;
    int mover;                   /* The proxy of a dynamic one, or the carrier of a moving one. */
    bool is_new;                 /* Or one of the two has jumped. */
    bool is_bonded;              /* By a sticky ray. */
    bool did_ride;               /* In the last step. */
    double give[2];              /* Of the soft body and of the other. */
    double friction, bounciness; /* Between the two. Those of tiles are in the obstacles. */
    double belt_speed;
    double strongest; /* Of the pushes that `pair.touch` adds up. */
} SwMeeting;

/* A solid that the game or its own velocity moves, in a proxy's terms. It gives no way. */
typedef struct {
    SwProxy body;
    SwProxyPose first; /* As the step begins. */
} SwCarrier;

/* A piece of a solid, where the collision system has it. Its mover takes it on from there. */
typedef struct {
    SwPiece piece;
    SwBounds bounds;
    int meeting;
    SwMeetingKind kind;
    bool is_one_way;
    SwOneWay one_way;
    double friction, bounciness;
    double level; /* Of a one-way one: px from its solid's origin to the side that blocks. */
} SwSoftObstacle;

/* Of one soft body. */
typedef struct {
    bool is_gathered;
    int first, count; /* Its obstacles: all that there are */
    SwBounds region;  /* within this. */
    SwBounds swept;   /* Of its points, before and after the substep's move. */
    SwBounds moves;   /* Of those moves. */
} SwSurroundings;

/* A place on an outline. For a point, `to` is `from`. */
typedef struct {
    SwSoftPoint *from, *to;
    double share;
} SwSoftSpot;

/* A sticky point, and what its ray has found. */
typedef struct {
    int meeting;
    SwSoftSpot spots[2]; /* As in a contact. */
    SwVec2 anchor;       /* On an obstacle. */
    SwVec2 normal;       /* Toward the meeting's soft body. */
    double range;        /* px along the normal at which the pull ends. */
    double pull;         /* px/s^2 at the surface. */
} SwSoftBond;

/* The pointers are stb_ds arrays. Only `pairs` outlasts a step. */
typedef struct SwSoftContacts {
    SwSoftPair *pairs; /* Sorted by their objects. */
    SwMeeting *meetings;
    SwSurroundings *surroundings; /* For each body. */
    SwSoftObstacle *obstacles;
    SwCarrier *carriers;
    SwSoftBond *bonds;
    int *close; /* The obstacles that a substep looks at. */
    SwNearSolid *solids;
    SwNearPiece *pieces;
} SwSoftContacts;

typedef struct {
    SwSoftSpot spots[2]; /* On the meeting's soft body, and on the other if that is soft too. */
    SwVec2 point;
    SwVec2 normal;    /* Toward the meeting's soft body. */
    double depth;     /* px */
    double old_depth; /* As the substep began; negative if they lay apart. */
    double friction, bounciness;
    SwVec2 old_slip; /* px that the soft body had crept by then, against friction that holds. */
    bool holds;      /* Set by the solving: friction has stopped all slip. */
} SwSoftContact;

/* From 0 to 1: the place on an edge that is nearest to a point, both given from its start. */
static inline double sw_share_along(SwVec2 along, SwVec2 away)
{
    double reached = sw_vec2_dot(away, along), whole = sw_vec2_dot(along, along);
    return reached <= 0 ? 0 : reached >= whole ? 1 : reached / whole;
}

static inline SwSoftSpot sw_spot_of_point(SwSoftPoint *point)
{
    return (SwSoftSpot){point, point, 0};
}

static inline SwVec2 sw_spot_position(SwSoftSpot spot)
{
    SwVec2 from = spot.from->position;
    return sw_vec2_along(from, sw_vec2_sub(spot.to->position, from), spot.share);
}

static inline SwVec2 sw_spot_previous(SwSoftSpot spot)
{
    SwVec2 from = spot.from->previous;
    return sw_vec2_along(from, sw_vec2_sub(spot.to->previous, from), spot.share);
}

static inline SwSurroundings *sw_surroundings_of(const SwSofts *softs, const SwSoft *soft)
{
    return &softs->contacts->surroundings[soft - softs->bodies];
}

/* NULL for what is soft or still. Borrowed until more is gathered. */
static inline SwProxy *sw_meeting_mover(const SwSofts *softs, const SwMeeting *meeting)
{
    if (meeting->kind == SW_MEETS_DYNAMIC) return sw_proxy_at(softs, meeting->mover);
    return meeting->kind == SW_MEETS_MOVING ? &softs->contacts->carriers[meeting->mover].body
                                            : NULL;
}

static inline SwVec2 sw_pose_direction(const SwProxyPose *pose, SwVec2 direction)
{
    return sw_vec2_along(sw_vec2_scale(direction, pose->turn.x), sw_vec2_turn(direction),
                         pose->turn.y);
}

/* What a body lies on is solid all round, since it sags over the ends. */
static inline bool sw_obstacle_is_one_way(const SwMeeting *meeting, const SwSoftObstacle *obstacle)
{
    return obstacle->is_one_way && !((meeting->did_ride || meeting->pair.rides) &&
                                     fabs(obstacle->level - meeting->pair.ridden_level) < 0.5);
}

/* px of overlap from which two are tangled. */
static inline double sw_meeting_tangle_depth(const SwMeeting *meeting)
{
    double size = meeting->soft->size;
    return (meeting->other_soft ? sw_min(size, meeting->other_soft->size) : size) / 2;
}

/* gather.c */
int sw_soft_pair_compare(const void *first, const void *second);
/* Makes the step's meetings, and wakes the soft bodies that the awake ones reach. */
void sw_meetings_gather(SwSofts *softs);
/* In a substep that has taken a body out of its region. Adds nothing soft or dynamic. */
void sw_meetings_gather_again(SwSofts *softs, SwSoft *soft);

/* carriers.c */
/* For a solid that is not dynamic: finds out whether it is still or how it moves. */
void sw_meeting_track(SwSofts *softs, SwMeeting *meeting, const SwNearSolid *solid, bool was_seen);
void sw_carriers_advance(SwSofts *softs);

/* overlaps.c. These two drop from the last obstacles, those of one meeting from `first` on, what
 * the body passes through or is tangled with. `outline` is in the obstacles' terms. */
void sw_meeting_drop_passed(SwSofts *softs, SwMeeting *meeting, const SwVec2 *outline, int first);
void sw_meeting_drop_tangled(SwSofts *softs, SwMeeting *meeting, const SwVec2 *outline, int first);
void sw_meeting_check_soft_tangle(SwMeeting *meeting);
/* px that a body may have sunk into the top of a one-way solid which still holds it. */
double sw_meeting_one_way_slack(const SwMeeting *meeting);

/* edges.c */
/* A unit vector out of the outline at one of its points. */
SwVec2 sw_soft_facing(const SwSoft *soft, int point);
SwVec2 sw_soft_edge_normal(const SwSoft *soft, int edge);
bool sw_soft_contains(const SwSoft *soft, SwVec2 point);

typedef struct {
    SwSoftSpot spot;
    SwVec2 normal; /* Out of the soft body. */
    double depth;
} SwEdgeHit;

/* Where a point inside gets out soonest. Edges that look toward it go first: `facing` points out
 * of whatever it is a corner of, or is zero. */
SwEdgeHit sw_soft_nearest_edge(const SwSoft *soft, SwVec2 point, SwVec2 facing);
/* Where a ray first enters. Shortens the ray to there. */
bool sw_soft_cast(const SwSoft *soft, SwRay *ray, SwEdgeHit *hit);
/* The edge by which a point came in during the substep, also if it has left by another. */
bool sw_soft_entered_edge(const SwSoft *soft, SwVec2 from, SwVec2 to, SwEdgeHit *hit);
/* Whether things that shift by up to `moves` against the body need that sweep. */
bool sw_soft_needs_sweep(const SwSoft *soft, const SwSurroundings *around, SwBounds moves);

/* push.c */
/* Parts the two, with friction. Returns by how many px. */
double sw_contact_solve(SwSofts *softs, SwMeeting *meeting, SwSoftContact *contact);
/* Moves the two toward each other by `distance` px, whatever is in the way. */
void sw_contact_draw(SwSofts *softs, SwMeeting *meeting, const SwSoftContact *contact,
                     double distance);

/* against_solids.c and against_soft.c */
void sw_soft_measure_moves(SwSofts *softs, const SwSoft *soft); /* Into its surroundings. */
void sw_soft_solve_obstacles(SwSofts *softs, SwSoft *soft);
void sw_soft_solve_meeting(SwSofts *softs, SwMeeting *meeting);

/* piece_sweep.c */
typedef struct {
    double time; /* From 0 to 1 along the way. */
    SwVec2 normal;
    double depth, old_depth;
} SwPieceHit;

/* Where a point of `soft` runs into one of its obstacles, all in that obstacle's terms. */
bool sw_obstacle_sweep(const SwSofts *softs, const SwSoft *soft, const SwSoftObstacle *obstacle,
                       SwVec2 from, SwVec2 to, SwPieceHit *hit);

/* Whether a corner cannot be met along `normal`, since its own piece or one that is joined to it
 * there stands out past it. */
bool sw_corner_is_shielded(const SwSofts *softs, const SwSoft *soft, const SwSoftObstacle *obstacle,
                           SwVec2 corner, SwVec2 normal);

/* rebound.c */
/* While positions are solved, before the contact is. */
void sw_bounce_notice(SwSofts *softs, SwMeeting *meeting, const SwSoftContact *contact,
                      double push);
/* While velocities are solved: ends a bounce, or parts two that are tangled. */
void sw_meeting_rebound(SwSofts *softs, SwMeeting *meeting);

/* sticky.c */
void sw_bonds_cast(SwSofts *softs); /* After the gathering. */
void sw_bonds_pull(SwSofts *softs);
