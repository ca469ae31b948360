/* What the files behind proxies.h share. */
#pragma once

#include "runtime/physics/box2d/supports.h"
#include "runtime/physics/soft/proxies.h"

/* As SwB2Support, in px. It stays straight throughout a step, as it does in the engine. */
typedef struct {
    SwB2SupportKind kind;
    int own, other; /* Proxies; `other` may be none. */
    SwTwist way, other_way;
    double offset, speed, strength, drag;
    double load; /* kg*px by which it has pushed in the substep under way. */
} SwSupport;

/* A soft body and a rigid one that lean on each other. */
typedef struct {
    SwObjectId soft, owner;
    int before; /* The same proxy's touch before this one, plus one; or 0. */
} SwProxyTouch;

/* Where a step left a proxy that hangs in joints and was pushed. */
typedef struct {
    SwObjectId owner;
    SwVec2 center;
    double angle; /* As the engine counts it. */
} SwProxyEnd;

/* The pointers are stb_ds arrays. */
typedef struct SwSoftProxies {
    SwProxy *all;
    int *slots; /* For each of the world's slots, a proxy plus one, or 0. */
    SwSupport *supports;
    bool has_supports;     /* They have been gathered in this step. */
    SwProxyTouch *touches; /* Of this step. */
    SwProxyTouch *kept;    /* Of the last step in which the soft body was awake. */
    SwProxyEnd *ends;      /* Of the last step. */
    double most_travel;
} SwSoftProxies;

static inline double sw_twist_dot(SwTwist a, SwTwist b)
{
    return sw_vec2_dot(a.linear, b.linear) + a.angular * b.angular;
}

static inline SwTwist sw_twist_along(SwTwist from, SwTwist way, double by)
{
    return (SwTwist){sw_vec2_along(from.linear, way.linear, by), from.angular + way.angular * by};
}

/* How it would move if nothing held it. */
static inline SwTwist sw_proxy_free_move(const SwProxy *proxy, SwTwist push)
{
    const SwTwist *inverse = &proxy->inverse_mass;
    return (SwTwist){{push.linear.x * inverse->linear.x, push.linear.y * inverse->linear.y},
                     push.angular * inverse->angular};
}

/* Since the step began, or in the substep under way; without its catching up. */
static inline SwTwist sw_proxy_travel(const SwProxy *proxy, bool in_substep)
{
    SwProxyPose from = in_substep ? proxy->previous : (SwProxyPose){proxy->start};
    SwTwist way = {sw_vec2_sub(proxy->now.center, from.center), proxy->now.angle - from.angle};
    return sw_twist_along(way, in_substep ? proxy->catch_up : proxy->lag, -1);
}

/* proxies.c */
void sw_proxy_move(SwProxy *proxy, SwTwist by);

/* supports.c */
/* Of all proxies, and makes proxies of the bodies that they lead to. */
void sw_supports_gather(SwSofts *softs);
void sw_supports_solve(SwSofts *softs);
