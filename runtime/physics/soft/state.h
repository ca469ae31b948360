/* What the files of the soft body simulation share. It is XPBD in pixels: each substep moves the
 * points freely, corrects their positions, and takes their velocities from the way they went.
 *
 * Positions and velocities are in the world. */
#pragma once

#include "runtime/physics/soft/soft.h"
#include "runtime/physics/zones.h"

enum { SW_SOFT_SUBSTEPS = 8 }; /* For each step of 1/60 s. */

/* Where friction holds a point on the outline of another soft body. */
typedef struct {
    SwObjectId on;
    int edge, step; /* `step` is the last in which it held. */
    double share;
} SwSoftFoothold;

typedef struct {
    SwVec2 position;
    SwVec2 previous;     /* Where the substep under way found it. */
    SwVec2 velocity;     /* px/s. Until the positions are solved, the one that it came with. */
    double inverse_mass; /* 1/kg; 0 while it is pinned, and in a kinematic body. */
    SwVec2 start;        /* Where the step under way, or the last one, found it. */
    SwVec2 made;         /* Its place in the shape that the rows give, in the body's frame. */
    SwVec2 rest;         /* The same, with the dents that plasticity has left. */
    SwVec2 force;        /* kg*px/s^2, for the next step. */
    double hold;         /* Its weight in shape matching; 0 when it is left out. */
    bool is_pinned;
    SwSoftFoothold foothold;
} SwSoftPoint;

typedef struct {
    int a, b;
    double length;     /* px, at rest. */
    double compliance; /* s^2/kg: one over its stiffness. */
} SwSoftLink;

/* One enabled soft body. The pointers are stb_ds arrays. */
typedef struct {
    SwObjectId object; /* The soft body itself; none once it is gone. */
    SwObjectId owner;  /* What follows it. */
    int count;
    SwSoftPoint *points; /* Along the outline. All have the same mass. */
    SwSoftLink *links;   /* The first `count` are the edges, each from its point to the next. */
    /* 1 if the points run clockwise on the screen, else -1. The outward normal of an edge `e` is
     * (e.y, -e.x) times this. */
    double winding;
    double mass;      /* kg, of all the points. */
    double rest_area; /* px^2, above 0. */
    double size;      /* px: half the thickness of the rest shape, roughly. */

    /* The frame: the rigid motion that fits the points best. Good between steps, and during one
     * as of the last solving of the shape. */
    SwVec2 center;
    SwVec2 turn;     /* Cosine and sine. */
    SwBounds bounds; /* Of the points, as the step found them. */
    SwBounds reach;  /* Where they are expected to stay during the step; `bounds` while asleep. */

    SwZoneEffect zone_effect;
    double load; /* kg of the rigid bodies that had nothing else to lean on in the last step. */
    bool is_asleep;
    bool is_knotted;   /* Its outline stays crossed under the firmest pull back into shape. */
    double still_time; /* Seconds for which it has hardly moved. */
    int group;         /* Ask sw_softs_link(). */
    int jump_step;     /* The last step that found it new, or put somewhere without travelling. */
    struct SwSoftInner *inner; /* No array: what only the solver of its shape needs. */
} SwSoft;

/* The pointers to structs of other files are theirs to make and walk; the rest are stb_ds arrays.
 */
typedef struct SwSofts {
    SwWorld *world;
    /* In the order in which they were made. Indices and pointers hold throughout a step, in which
     * none is gone; from step to step, keep object ids. */
    SwSoft *bodies;
    int *awake;   /* Indices of those that take part in the step under way. Waking adds to it. */
    int *slots;   /* For each of the world's slots, an index plus one, or 0. */
    int step;     /* The physics system's count, which all but `moved_step` goes by. */
    double dt, h; /* Seconds: the step under way, and each of its substeps. */
    int substeps, substep; /* `substep` counts from 0. */
    struct SwSoftContacts *contacts;
    struct SwSoftProxies *proxies;
    struct SwSoftJoints *joints;
    struct SwSoftUpkeep *upkeep;
} SwSofts;

/* bodies.c */
SwSofts *sw_world_softs(const SwWorld *world); /* NULL outside Play. */
/* NULL for anything but a soft body that is simulated. Looks at no object. */
SwSoft *sw_softs_find(const SwSofts *softs, SwObjectId object);
const SwSoftBody *sw_soft_rows(const SwSofts *softs, const SwSoft *soft);

/* sleep.c */
/* At any time before the substeps. Those that fell asleep together with it wake too. */
void sw_softs_wake(SwSofts *softs, SwSoft *soft);
/* In each step in which they touch or are joined: neither sleeps before the other can. */
void sw_softs_link(SwSofts *softs, SwSoft *a, SwSoft *b);
/* In each step in which something that moves touches or holds it. */
static inline void sw_soft_keep_awake(SwSoft *soft) { soft->still_time = 0; }

/* A step calls what follows in this order, and only in a world that has had a soft body:
 *
 *     proxies_begin, joints_begin, contacts_begin     may wake bodies, so `awake` can grow
 *     for each substep, unless no body is awake:
 *         the points move freely; proxies_advance
 *         the shapes are solved; joints_solve; contacts_solve
 *         the points take their velocities; proxies_take_velocities
 *         contacts_solve_velocities; the wobble is damped
 *     joints_end, contacts_end                        link bodies and keep them awake
 *     bodies fall asleep, and their objects are placed
 *     proxies_end                                     hands the impulses over
 *     Box2D steps, if there is a rigidbody
 *     contacts_report
 *
 * The engine has caught up before all this, and has its forces. A sleeping body is woken for them
 * when a collider or a tile near it is moved, changed, added or removed. */

/* proxies.c */
void sw_soft_proxies_attach(SwSofts *softs); /* Before any object exists, as for the other two. */
void sw_soft_proxies_walk(SwWalk *walk, SwSofts *softs);
void sw_soft_proxies_begin(SwSofts *softs);
void sw_soft_proxies_advance(SwSofts *softs);
void sw_soft_proxies_take_velocities(SwSofts *softs);
void sw_soft_proxies_end(SwSofts *softs);
uint64_t sw_soft_proxies_hash(const SwSofts *softs, uint64_t hash);

/* joints.c */
void sw_soft_joints_attach(SwSofts *softs);
void sw_soft_joints_walk(SwWalk *walk, SwSofts *softs);
void sw_soft_joints_begin(SwSofts *softs);
void sw_soft_joints_solve(SwSofts *softs);
void sw_soft_joints_end(SwSofts *softs);
uint64_t sw_soft_joints_hash(const SwSofts *softs, uint64_t hash);

/* contacts.c */
void sw_soft_contacts_attach(SwSofts *softs);
void sw_soft_contacts_walk(SwWalk *walk, SwSofts *softs);
void sw_soft_contacts_begin(SwSofts *softs);
void sw_soft_contacts_solve(SwSofts *softs);
void sw_soft_contacts_solve_velocities(SwSofts *softs);
void sw_soft_contacts_end(SwSofts *softs);
void sw_soft_contacts_report(SwSofts *softs);
uint64_t sw_soft_contacts_hash(const SwSofts *softs, uint64_t hash);
