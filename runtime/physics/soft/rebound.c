/* What acts on two bodies as wholes. A point that bounced alone would carry too little of the mass
 * to lift the rest, so a body is left to squash, and is then sent off at the speed that it is due.
 */
#include "runtime/physics/soft/meetings.h"

/* m/s. Slower hits do not bounce, as between rigid bodies. */
static const double LEAST_BOUNCE = 1;
/* Seconds without pressing on each other after which two have missed their bounce. */
static const double MISSED = 1.0 / 30;
/* px/s^2 with which tangled bodies part, besides what holds them up against gravity. */
static const double PARTING_PULL = 6000;

/* One side, as if it were rigid. */
typedef struct {
    SwVec2 center;
    SwTwist velocity;
    double inverse_mass, inverse_inertia;
} Bulk;

static Bulk bulk_of(const SwSofts *softs, const SwSoft *soft)
{
    Bulk bulk = {0};
    bool is_held = false;
    for (int i = 0; i < soft->count; i++) {
        const SwSoftPoint *point = &soft->points[i];
        bulk.center = sw_vec2_along(bulk.center, point->position, 1.0 / soft->count);
        bulk.velocity.linear =
            sw_vec2_along(bulk.velocity.linear, point->velocity, 1.0 / soft->count);
        is_held |= point->is_pinned;
    }
    double spread = 0;
    for (int i = 0; i < soft->count; i++) {
        SwVec2 arm = sw_vec2_sub(soft->points[i].position, bulk.center);
        bulk.velocity.angular += sw_vec2_cross(arm, soft->points[i].velocity);
        spread += sw_vec2_dot(arm, arm);
    }
    bulk.velocity.angular = spread > 0 ? bulk.velocity.angular / spread : 0;
    const SwSoftBody *rows = sw_soft_rows(softs, soft);
    if (rows->motion == SW_SOFT_KINEMATIC) return bulk;
    /* It takes any blow, so its own thrashing must not count as one. */
    if (is_held || rows->motion == SW_SOFT_PINNED) return (Bulk){bulk.center};
    bulk.inverse_mass = 1 / soft->mass;
    if (!rows->lock_rotation && spread > 0)
        bulk.inverse_inertia = soft->count / soft->mass / spread;
    return bulk;
}

static SwVec2 bulk_velocity_at(const Bulk *bulk, SwVec2 point)
{
    SwVec2 arm = sw_vec2_sub(point, bulk->center);
    return sw_vec2_along(bulk->velocity.linear, sw_vec2_turn(arm), bulk->velocity.angular);
}

static double bulk_give(const Bulk *bulk, SwVec2 point, SwVec2 normal)
{
    double lever = sw_vec2_cross(sw_vec2_sub(point, bulk->center), normal);
    return bulk->inverse_mass + lever * lever * bulk->inverse_inertia;
}

static void kick_bulk(SwSoft *soft, const Bulk *bulk, SwVec2 point, SwVec2 impulse)
{
    Bulk change = {
        bulk->center,
        {sw_vec2_scale(impulse, bulk->inverse_mass),
         sw_vec2_cross(sw_vec2_sub(point, bulk->center), impulse) * bulk->inverse_inertia}};
    for (SwSoftPoint *at = soft->points; at < soft->points + soft->count; at++)
        at->velocity = sw_vec2_add(at->velocity, bulk_velocity_at(&change, at->position));
}

/* The two at a point, along a normal toward the soft body. */
typedef struct {
    Bulk bulks[2];
    SwVec2 point, normal;
    double parting; /* px/s */
} Clash;

static Clash clash_at(const SwSofts *softs, const SwMeeting *meeting, SwVec2 point, SwVec2 normal)
{
    Clash clash = {{bulk_of(softs, meeting->soft)}, point, normal};
    const SwProxy *mover = sw_meeting_mover(softs, meeting);
    if (mover) clash.bulks[1] = (Bulk){mover->now.center, mover->velocity};
    if (meeting->other_soft) clash.bulks[1] = bulk_of(softs, meeting->other_soft);
    clash.parting = sw_vec2_dot(sw_vec2_sub(bulk_velocity_at(&clash.bulks[0], point),
                                            bulk_velocity_at(&clash.bulks[1], point)),
                                normal);
    return clash;
}

/* Makes them part faster by `gain` px/s. Returns the impulse. */
static double drive_apart(SwSofts *softs, const SwMeeting *meeting, const Clash *clash, double gain)
{
    SwProxy *proxy = meeting->kind == SW_MEETS_DYNAMIC ? sw_meeting_mover(softs, meeting) : NULL;
    SwVec2 point = clash->point, normal = clash->normal, back = sw_vec2_negate(normal);
    double other = proxy ? sw_proxy_give(softs, proxy, sw_proxy_twist_at(proxy, point, back))
                         : bulk_give(&clash->bulks[1], point, normal);
    double give =
        meeting->give[0] * bulk_give(&clash->bulks[0], point, normal) + meeting->give[1] * other;
    if (!(give > 0) || !(gain > 0)) return 0;
    double impulse = gain / give;
    kick_bulk(meeting->soft, &clash->bulks[0], point,
              sw_vec2_scale(normal, impulse * meeting->give[0]));
    SwVec2 reaction = sw_vec2_scale(back, impulse * meeting->give[1]);
    if (proxy) sw_proxy_kick(softs, proxy, sw_proxy_twist_at(proxy, point, reaction));
    if (meeting->other_soft) kick_bulk(meeting->other_soft, &clash->bulks[1], point, reaction);
    return impulse;
}

/* Of their motion against each other, and of the spin of the soft ones. */
static double energy_of(const Clash *clash)
{
    const Bulk *bulks = clash->bulks;
    SwVec2 velocity = sw_vec2_sub(bulks[0].velocity.linear, bulks[1].velocity.linear);
    double give = bulks[0].inverse_mass + bulks[1].inverse_mass;
    double twice = give > 0 ? sw_vec2_dot(velocity, velocity) / give : 0;
    for (int i = 0; i < 2; i++)
        if (bulks[i].inverse_inertia > 0)
            twice +=
                bulks[i].velocity.angular * bulks[i].velocity.angular / bulks[i].inverse_inertia;
    return twice / 2;
}

/* px/s at which they part with the energy that they met with. A body that comes in spinning on its
 * tip and leaves on its side would else gain with each bounce. */
static double most_parting(const Clash *clash, double energy)
{
    double give = bulk_give(&clash->bulks[0], clash->point, clash->normal) +
                  bulk_give(&clash->bulks[1], clash->point, clash->normal);
    return sqrt(clash->parting * clash->parting + 2 * give * sw_max(energy - energy_of(clash), 0));
}

void sw_bounce_notice(SwSofts *softs, SwMeeting *meeting, const SwSoftContact *contact, double push)
{
    SwSoftBounce *bounce = &meeting->pair.bounce;
    if (bounce->closing == 0) {
        double least = LEAST_BOUNCE * sw_project_settings(softs->world->project)->pixels_per_meter;
        if (contact->depth - contact->old_depth < least * softs->h) return;
        Clash clash = clash_at(softs, meeting, contact->point, contact->normal);
        double closing = -clash.parting;
        if (closing < least) return;
        *bounce = (SwSoftBounce){closing, contact->bounciness, -INFINITY, 0, contact->normal};
        bounce->energy = energy_of(&clash);
    }
    if (sw_vec2_dot(contact->normal, bounce->normal) < 0.5) return;
    bounce->time = 0;
    bounce->point_sum =
        sw_vec2_along(bounce->point_sum, sw_vec2_sub(contact->point, meeting->soft->center), push);
    bounce->push_sum += push;
}

/* Once the squash has given back all that it will. */
static void finish_bounce(SwSofts *softs, SwMeeting *meeting)
{
    SwSoftBounce *bounce = &meeting->pair.bounce;
    SwVec2 point = sw_vec2_along(meeting->soft->center, bounce->point_sum, 1 / bounce->push_sum);
    Clash clash = clash_at(softs, meeting, point, bounce->normal);
    bool has_stopped = clash.parting > -bounce->closing / 20;
    bool is_spent = clash.parting <= bounce->parting;
    bounce->parting = clash.parting;
    bounce->time += softs->h;
    if (has_stopped && is_spent) {
        double due = bounce->closing * bounce->bounciness;
        if (meeting->kind == SW_MEETS_STILL || meeting->kind == SW_MEETS_SOFT)
            due = sw_min(due, most_parting(&clash, bounce->energy));
        meeting->pair.touch.strength += drive_apart(softs, meeting, &clash, due - clash.parting);
    }
    if ((has_stopped && is_spent) || bounce->time > MISSED) *bounce = (SwSoftBounce){0};
}

static void untangle(SwSofts *softs, const SwMeeting *meeting)
{
    Clash clash = clash_at(softs, meeting, meeting->soft->center, meeting->pair.way_out);
    clash.bulks[0].inverse_inertia = clash.bulks[1].inverse_inertia = 0;
    double weight = sw_vec2_length(sw_world_gravity(softs->world)) *
                    fabs(sw_soft_rows(softs, meeting->soft)->gravity_scale);
    double most = (PARTING_PULL + 2 * weight) * softs->h + sw_max(-clash.parting, 0);
    drive_apart(softs, meeting, &clash, sw_min(SW_PARTING_SPEED - clash.parting, most));
}

void sw_meeting_rebound(SwSofts *softs, SwMeeting *meeting)
{
    if (meeting->pair.is_tangled)
        untangle(softs, meeting);
    else if (meeting->pair.bounce.closing > 0)
        finish_bounce(softs, meeting);
}
