/* Dynamic rigid bodies, as the soft bodies' substeps see them. A proxy starts each step as the
 * engine has its body, and is moved along in the substeps. The impulses that it takes from soft
 * bodies are summed, and act on the body in the engine's step that follows.
 *
 * A proxy knows what its body lies on and hangs from, so a light crate on the ground carries a
 * heavy blob. Units are px, kg and radians, and points and directions are in the world. */
#pragma once

#include "runtime/physics/soft/state.h"

/* A small move of a rigid body, or the rate of one; or an impulse on it. */
typedef struct {
    SwVec2 linear;  /* Of the centre of mass. */
    double angular; /* Clockwise about it. */
} SwTwist;

typedef struct {
    SwVec2 center; /* Of mass. */
    SwVec2 turn;   /* Cosine and sine of `angle`. */
    double angle;  /* Since the step began. */
} SwProxyPose;

typedef struct {
    SwProxyPose now;
    SwProxyPose previous; /* Where the substep under way found it. */
    SwVec2 start;         /* Its centre as the step found it, which is where its colliders lie. */
    SwTwist velocity;     /* Until the positions are solved, the one that it came with. */

    /* The rest is for proxies.c and supports.c. */
    SwObjectId owner;
    SwB2BodyId body;
    SwTwist inverse_mass; /* For each way to move; 0 where it is locked. */
    SwTwist acceleration;
    SwTwist impulse; /* From soft bodies, in this step. */
    double linear_damping, angular_damping;
    SwTwist first_velocity;
    /* How far it is from where the engine's body would be after the same moves, and what each
     * substep takes off that. */
    SwTwist lag, catch_up;
    SwTwist lent; /* Velocity that the engine's body has for this step only. */
    bool is_tied; /* To a soft body, by a joint. */
    int first_support, support_count;
    bool is_supported, is_joined, is_sprung; /* Also by supports that other proxies list. */
    int depth;      /* Contacts between it and one that a soft body may meet. */
    double borne;   /* kg of the soft bodies that lean on it. */
    int last_touch; /* Its place among this step's, plus one; or 0. */
} SwProxy;

enum { SW_NO_PROXY = -1 };

/* The proxy of the dynamic body that a solid collider is part of, or that an object owns; else
 * SW_NO_PROXY. Only before the substeps. The number holds for one step. */
int sw_proxy_find(SwSofts *softs, SwObjectId object);
SwProxy *sw_proxy_at(const SwSofts *softs, int proxy); /* Borrowed until the next is found. */
/* px that a dynamic body may travel in this step, at most: how much farther than its own reach a
 * soft body has to look for them. */
double sw_proxies_most_travel(const SwSofts *softs);

/* Where the point of the body that was at `point` when the step began is at `pose`. */
static inline SwVec2 sw_proxy_place(const SwProxy *proxy, const SwProxyPose *pose, SwVec2 point)
{
    SwVec2 arm = sw_vec2_sub(point, proxy->start);
    return (SwVec2){pose->center.x + pose->turn.x * arm.x - pose->turn.y * arm.y,
                    pose->center.y + pose->turn.y * arm.x + pose->turn.x * arm.y};
}

/* The other way round. */
static inline SwVec2 sw_proxy_unplace(const SwProxy *proxy, const SwProxyPose *pose, SwVec2 point)
{
    SwVec2 arm = sw_vec2_sub(point, pose->center);
    return (SwVec2){proxy->start.x + pose->turn.x * arm.x + pose->turn.y * arm.y,
                    proxy->start.y - pose->turn.y * arm.x + pose->turn.x * arm.y};
}

/* `linear`, acting at a point. */
static inline SwTwist sw_proxy_twist_at(const SwProxy *proxy, SwVec2 point, SwVec2 linear)
{
    return (SwTwist){linear, sw_vec2_cross(sw_vec2_sub(point, proxy->now.center), linear)};
}

/* Its inverse mass for a push of this shape, such as a unit direction at a point. The sign counts:
 * a crate gives way upward, and not into the ground. */
double sw_proxy_give(const SwSofts *softs, const SwProxy *proxy, SwTwist push);
/* The same for at most `most` times that push, in kg*px and above 0. It may be much less: a crate
 * that is pressed to the ground withstands a small push from the side. */
double sw_proxy_give_up_to(const SwSofts *softs, const SwProxy *proxy, SwTwist push, double most);
/* While positions are solved. `push` is in kg*px: a point of mass m that it came from has moved by
 * -push/m. */
void sw_proxy_push(SwSofts *softs, SwProxy *proxy, SwTwist push);
/* While velocities are solved. `impulse` is in kg*px/s. */
void sw_proxy_kick(SwSofts *softs, SwProxy *proxy, SwTwist impulse);
/* Once in each step in which an awake soft body touches or holds it, before that falls asleep. From
 * then on each wakes the other, also by going away. */
void sw_proxy_touch(SwSofts *softs, SwProxy *proxy, SwSoft *soft);
