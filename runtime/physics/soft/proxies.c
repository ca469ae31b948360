/* When proxies are made and moved, what they hand back, and who wakes whom.
 *
 * A rigid body that leans on a soft one falls asleep first, by the engine's own rule, and the soft
 * body only after it. So neither is ever awake on a sleeper that no longer bears it. */
#include "runtime/physics/soft/proxies_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/physics/soft/inner.h"
#include "runtime/physics/soft/step.h"
#include "runtime/physics/state.h"

/* m/s and radians/s that wake a rigid body: twice those below which the engine lets it sleep. */
static const double WAKING_SPEED = 0.02, WAKING_SPIN = 0.07;
/* m and radians. More could put a body into a wall that its proxy knew nothing of. */
static const double MOST_NUDGE = 0.02, MOST_NUDGE_TURN = 0.02;
/* m and radians, past which a body has jumped. */
static const double MOST_LAG = 0.08, MOST_LAG_TURN = 0.3;
/* The share of a soft body that goes along at once with what it touches. */
static const double BALLAST = 1.0 / 3;

void sw_soft_proxies_attach(SwSofts *softs) { softs->proxies = sw_alloc(sizeof *softs->proxies); }

void sw_soft_proxies_walk(SwWalk *walk, SwSofts *softs)
{
    sw_walk_one(walk, softs->proxies);
    SwSoftProxies *proxies = softs->proxies;
    sw_walk_array(walk, proxies->kept);
    sw_walk_array(walk, proxies->ends);
    sw_walk_scratch(walk, proxies->all);
    sw_walk_scratch(walk, proxies->slots);
    sw_walk_scratch(walk, proxies->supports);
    sw_walk_scratch(walk, proxies->touches);
}

static const SwBody *dynamic_body_of(SwPhysics *physics, SwObjectId object)
{
    if (!physics->engine || !sw_world_object(physics->world, object)) return NULL;
    const SwPhysicsSlot *slot = sw_physics_slot(physics, object);
    const SwBody *body = slot->solid ? slot->solid->body : slot->body;
    return body && body->motion == SW_MOTION_DYNAMIC ? body : NULL;
}

static SwProxy proxy_of(const SwPhysics *physics, const SwBody *body)
{
    double pixels = physics->pixels_per_meter;
    SwB2Inertia inertia = sw_b2_body_inertia(physics->engine, body->id);
    SwB2Velocity velocity = sw_b2_body_velocity(physics->engine, body->id);
    /* From its object, which has the digits that the engine's floats lack. */
    SwVec2 arm = sw_vec2_sub(sw_b2_body_center(physics->engine, body->id),
                             sw_b2_body_pose(physics->engine, body->id).position);
    SwProxyPose pose = {sw_vec2_along(body->pose.position, arm, pixels), {1, 0}, 0};
    SwTwist rate = {sw_vec2_scale(velocity.linear, pixels), velocity.angular};
    return (SwProxy){
        .now = pose,
        .previous = pose,
        .start = pose.center,
        .velocity = rate,
        .first_velocity = rate,
        .owner = body->owner,
        .body = body->id,
        .inverse_mass = {inertia.inverse_mass, inertia.inverse_inertia / (pixels * pixels)},
        .acceleration = {sw_vec2_scale(inertia.acceleration, pixels), inertia.angular_acceleration},
        .linear_damping = inertia.linear_damping,
        .angular_damping = inertia.angular_damping,
    };
}

static int known_proxy(const SwSoftProxies *proxies, SwObjectId owner)
{
    return (int)owner.slot < arrcount(proxies->slots) ? proxies->slots[owner.slot] - 1
                                                      : SW_NO_PROXY;
}

int sw_proxy_find(SwSofts *softs, SwObjectId object)
{
    SwSoftProxies *proxies = softs->proxies;
    const SwBody *body = dynamic_body_of(softs->world->physics, object);
    if (!body) return SW_NO_PROXY;
    if (known_proxy(proxies, body->owner) == SW_NO_PROXY) {
        while (arrcount(proxies->slots) <= (int)body->owner.slot) arrput(proxies->slots, 0);
        arrput(proxies->all, proxy_of(softs->world->physics, body));
        proxies->slots[body->owner.slot] = arrcount(proxies->all);
    }
    return known_proxy(proxies, body->owner);
}

SwProxy *sw_proxy_at(const SwSofts *softs, int proxy) { return &softs->proxies->all[proxy]; }

double sw_proxies_most_travel(const SwSofts *softs) { return softs->proxies->most_travel; }

void sw_proxy_move(SwProxy *proxy, SwTwist by)
{
    SwProxyPose *pose = &proxy->now;
    pose->center = sw_vec2_add(pose->center, by.linear);
    if (by.angular == 0) return;
    pose->angle += by.angular;
    SwSinCos turn = sw_sin_cos(pose->angle * (180 / SW_PI));
    pose->turn = (SwVec2){turn.cos, turn.sin};
}

static void wake_sleepers_within(SwSofts *softs, SwB2Reaches reaches, double pixels)
{
    for (int i = 0; i < reaches.count; i++)
        sw_softs_wake_within(softs, (SwBounds){sw_vec2_scale(reaches.areas[i].min, pixels),
                                               sw_vec2_scale(reaches.areas[i].max, pixels)});
}

static void wake_partners(SwSofts *softs)
{
    SwPhysics *physics = softs->world->physics;
    const SwSoftProxies *proxies = softs->proxies;
    for (int i = 0; i < arrcount(proxies->kept); i++) {
        SwSoft *soft = sw_softs_find(softs, proxies->kept[i].soft);
        if (!soft || !soft->is_asleep) continue;
        const SwBody *body = dynamic_body_of(physics, proxies->kept[i].owner);
        if (!body || sw_b2_body_is_awake(physics->engine, body->id)) sw_softs_wake(softs, soft);
    }
}

/* The engine parts a light body from its joints as if nothing lay on it. Met all at once, that
 * would throw the soft body off, so the proxy goes on from where it was and catches up. */
static void resume(SwSofts *softs, const SwProxyEnd *end)
{
    const SwPhysics *physics = softs->world->physics;
    int index = sw_proxy_find(softs, end->owner);
    if (index == SW_NO_PROXY) return;
    SwProxy *proxy = sw_proxy_at(softs, index);
    SwTwist lag = {sw_vec2_sub(end->center, proxy->start),
                   end->angle - sw_b2_body_pose(physics->engine, proxy->body).angle};
    if (sw_vec2_length(lag.linear) > MOST_LAG * physics->pixels_per_meter ||
        fabs(lag.angular) > MOST_LAG_TURN)
        return;
    sw_proxy_move(proxy, lag);
    proxy->previous = proxy->now;
    proxy->lag = lag;
    proxy->catch_up = sw_twist_along((SwTwist){0}, lag, -1.0 / softs->substeps);
}

void sw_soft_proxies_begin(SwSofts *softs)
{
    SwSoftProxies *proxies = softs->proxies;
    SwPhysics *physics = softs->world->physics;
    for (int i = 0; i < arrcount(proxies->all); i++) proxies->slots[proxies->all[i].owner.slot] = 0;
    arrclear(proxies->all);
    arrclear(proxies->supports);
    arrclear(proxies->touches);
    proxies->has_supports = false;
    if (!physics->engine) return;
    SwB2Movers movers = sw_b2_world_movers(physics->engine, softs->dt);
    proxies->most_travel = movers.farthest * physics->pixels_per_meter;
    wake_sleepers_within(softs, movers.reaches, physics->pixels_per_meter);
    wake_partners(softs);
    for (int i = 0; i < arrcount(proxies->ends); i++) resume(softs, &proxies->ends[i]);
}

void sw_soft_proxies_advance(SwSofts *softs)
{
    SwSoftProxies *proxies = softs->proxies;
    if (!proxies->has_supports) sw_supports_gather(softs);
    proxies->has_supports = true;
    double h = softs->h;
    for (int i = 0; i < arrcount(proxies->all); i++) {
        SwProxy *proxy = &proxies->all[i];
        SwTwist velocity = sw_twist_along(proxy->velocity, proxy->acceleration, h);
        proxy->velocity =
            (SwTwist){sw_vec2_scale(velocity.linear, 1 / (1 + h * proxy->linear_damping)),
                      velocity.angular / (1 + h * proxy->angular_damping)};
        proxy->previous = proxy->now;
        sw_proxy_move(proxy, sw_twist_along(proxy->catch_up, proxy->velocity, h));
        proxy->lag = sw_twist_along(proxy->lag, proxy->catch_up, 1);
    }
    for (int i = 0; i < arrcount(proxies->supports); i++) proxies->supports[i].load = 0;
    sw_supports_solve(softs);
    sw_supports_solve(softs);
}

void sw_soft_proxies_take_velocities(SwSofts *softs)
{
    SwSoftProxies *proxies = softs->proxies;
    sw_supports_solve(softs);
    sw_supports_solve(softs);
    for (int i = 0; i < arrcount(proxies->all); i++) {
        SwProxy *proxy = &proxies->all[i];
        proxy->velocity = sw_twist_along((SwTwist){0}, sw_proxy_travel(proxy, true), 1 / softs->h);
    }
}

static bool has_touched(const SwSoftProxies *proxies, const SwProxy *proxy, SwObjectId soft)
{
    for (int at = proxy->last_touch; at; at = proxies->touches[at - 1].before)
        if (sw_object_id_equal(proxies->touches[at - 1].soft, soft)) return true;
    return false;
}

static bool is_awake_or_woken(const SwSofts *softs, const SwProxy *proxy)
{
    const SwPhysics *physics = softs->world->physics;
    double speed = WAKING_SPEED * physics->pixels_per_meter;
    SwTwist travel = sw_proxy_travel(proxy, false);
    return sw_b2_body_is_awake(physics->engine, proxy->body) ||
           sw_vec2_length(proxy->velocity.linear) > speed ||
           fabs(proxy->velocity.angular) > WAKING_SPIN ||
           sw_vec2_length(travel.linear) > speed * softs->dt ||
           fabs(travel.angular) > WAKING_SPIN * softs->dt;
}

void sw_proxy_touch(SwSofts *softs, SwProxy *proxy, SwSoft *soft)
{
    SwSoftProxies *proxies = softs->proxies;
    if (has_touched(proxies, proxy, soft->object)) return;
    arrput(proxies->touches, ((SwProxyTouch){soft->object, proxy->owner, proxy->last_touch}));
    proxy->last_touch = arrcount(proxies->touches);
    proxy->borne += soft->mass;
    double give = sw_max(proxy->inverse_mass.linear.x, proxy->inverse_mass.linear.y);
    if (!proxy->is_supported && give > 0) soft->load += 1 / give;
    if (is_awake_or_woken(softs, proxy)) sw_soft_keep_awake(soft);
}

/* Wakes the rigid bodies that a soft body has left. */
static void keep_touches(SwSofts *softs)
{
    SwSoftProxies *proxies = softs->proxies;
    SwPhysics *physics = softs->world->physics;
    int count = 0;
    for (int i = 0; i < arrcount(proxies->kept); i++) {
        SwProxyTouch touch = proxies->kept[i];
        const SwBody *body = dynamic_body_of(physics, touch.owner);
        int proxy = known_proxy(proxies, touch.owner);
        if (!body ||
            (proxy != SW_NO_PROXY && has_touched(proxies, &proxies->all[proxy], touch.soft)))
            continue;
        const SwSoft *soft = sw_softs_find(softs, touch.soft);
        if (soft && soft->is_asleep)
            proxies->kept[count++] = touch;
        else if (!sw_b2_body_is_awake(physics->engine, body->id))
            sw_b2_body_wake(physics->engine, body->id);
    }
    if (proxies->kept) arrsetlen(proxies->kept, count);
    for (int i = 0; i < arrcount(proxies->touches); i++) arrput(proxies->kept, proxies->touches[i]);
}

static void set_engine_velocity(const SwPhysics *physics, const SwProxy *proxy, SwTwist velocity)
{
    SwVec2 linear = sw_vec2_scale(velocity.linear, 1 / physics->pixels_per_meter);
    sw_b2_body_set_velocity(physics->engine, proxy->body, (SwB2Velocity){linear, velocity.angular});
}

/* The engine's longer steps take a body that changes its speed along another way than the substeps
 * did. It starts that much aside, so that it ends where the soft bodies have seen it end. */
static void aim_at_proxy(const SwSofts *softs, SwProxy *proxy)
{
    const SwPhysics *physics = softs->world->physics;
    double late = (physics->substeps + 1.0) / (2 * physics->substeps), dt = softs->dt;
    SwTwist miss = sw_proxy_travel(proxy, false);
    miss = sw_twist_along(miss, proxy->first_velocity, -(1 - late) * dt);
    miss = sw_twist_along(miss, proxy->velocity, -late * dt);
    SwVec2 shift = sw_vec2_scale(miss.linear, 1 / physics->pixels_per_meter);
    double excess =
        sw_max(sw_vec2_length(shift) / MOST_NUDGE, fabs(miss.angular) / MOST_NUDGE_TURN);
    double share = 1 / sw_max(excess, 1);
    sw_b2_body_nudge(physics->engine, proxy->body, sw_vec2_scale(shift, share),
                     miss.angular * share);
    /* It travels the rest. Left behind, it would find its spring stretched anew in each step. */
    if (!(share < 1) || !proxy->is_tied) return;
    proxy->lent = sw_twist_along((SwTwist){0}, miss, (1 - share) / dt);
    set_engine_velocity(physics, proxy, sw_twist_along(proxy->first_velocity, proxy->lent, 1));
}

static void hand_over(SwSofts *softs, SwProxy *proxy)
{
    const SwPhysics *physics = softs->world->physics;
    double meters = 1 / physics->pixels_per_meter, dt = softs->dt;
    sw_b2_body_add_force(physics->engine, proxy->body,
                         sw_vec2_scale(proxy->impulse.linear, meters / dt),
                         proxy->impulse.angular * meters * meters / dt);
    if (!proxy->is_supported) {
        aim_at_proxy(softs, proxy);
        return;
    }
    /* Else the engine would take a slat under a heavy blob for as light as it is, and jerk it
     * about. A spring's stiffness goes by the mass, which therefore has to stay. */
    SwTwist change = sw_twist_along(proxy->velocity, proxy->first_velocity, -1);
    if (!proxy->is_sprung)
        sw_b2_body_ballast(physics->engine, proxy->body, BALLAST * proxy->borne,
                           (SwB2Velocity){sw_vec2_scale(change.linear, meters), change.angular},
                           dt);
    if (!proxy->is_joined) return;
    double angle = sw_b2_body_pose(physics->engine, proxy->body).angle + proxy->now.angle;
    arrput(softs->proxies->ends, ((SwProxyEnd){proxy->owner, proxy->now.center, angle}));
}

void sw_soft_proxies_end(SwSofts *softs)
{
    SwSoftProxies *proxies = softs->proxies;
    keep_touches(softs);
    arrclear(proxies->ends);
    for (int i = 0; i < arrcount(proxies->all); i++) {
        SwProxy *proxy = &proxies->all[i];
        if (sw_twist_dot(proxy->impulse, proxy->impulse) > 0 && is_awake_or_woken(softs, proxy))
            hand_over(softs, proxy);
    }
}

void sw_softs_take_back_velocities(SwSofts *softs)
{
    const SwPhysics *physics = softs->world->physics;
    for (int i = 0; i < arrcount(softs->proxies->all); i++) {
        const SwProxy *proxy = &softs->proxies->all[i];
        SwTwist lent = proxy->lent;
        if (sw_twist_dot(lent, lent) == 0) continue;
        SwB2Velocity found = sw_b2_body_velocity(physics->engine, proxy->body);
        SwTwist now = {sw_vec2_scale(found.linear, physics->pixels_per_meter), found.angular};
        /* What has run into something has lost the loan already. */
        SwTwist left = sw_twist_along(now, proxy->velocity, -1);
        if (2 * sw_vec2_dot(left.linear, lent.linear) > sw_vec2_dot(lent.linear, lent.linear))
            now.linear = sw_vec2_sub(now.linear, lent.linear);
        if (2 * left.angular * lent.angular > lent.angular * lent.angular)
            now.angular -= lent.angular;
        set_engine_velocity(physics, proxy, now);
    }
}

uint64_t sw_soft_proxies_hash(const SwSofts *softs, uint64_t hash)
{
    const SwSoftProxies *proxies = softs->proxies;
    for (int i = 0; i < arrcount(proxies->kept); i++) {
        const SwProxyTouch *touch = &proxies->kept[i];
        hash = sw_hash_bits(sw_hash_bits(hash, touch->soft.slot), touch->owner.slot);
    }
    for (int i = 0; i < arrcount(proxies->ends); i++) {
        const SwProxyEnd *end = &proxies->ends[i];
        hash = sw_physics_hash_vector(sw_hash_bits(hash, end->owner.slot), end->center);
        hash = sw_hash_number(hash, end->angle);
    }
    return hash;
}
