/* One step of all the soft bodies. state.h gives its order. */
#include "runtime/physics/soft/step.h"

#include "runtime/physics/soft/inner.h"
#include "runtime/physics/state.h"
#include "runtime/world/game_time.h"
#include "runtime/world/smoothing.h"

enum { LEAST_SUBSTEPS = 2 }; /* In slow motion. */
/* Hz at which a body of `pressure` 0.5 would swell and shrink. At 1 its area is fixed. */
static const double PRESSURE_HERTZ = 15;
/* A crossed outline is drawn back to its shape, whatever its rows say: gently at first, in Hz, and
 * more firmly each second. That fades slowly, so a body that crosses itself as soon as it is let go
 * does not twitch. */
static const double RESCUE_HERTZ = 2, RESCUE_RISE = 30, RESCUE_FALL = 4, MOST_RESCUE_HERTZ = 30;
/* Times the size, and px: for what the wobble adds to where the points' velocities take them. */
static const double REACH_SHARE = 0.15, LEAST_REACH = 1;

/* Of an error, what a spring of that frequency takes away in a substep. */
static double share_for(double frequency, double h)
{
    double stiffness = frequency * h * frequency * h;
    return stiffness / (1 + stiffness);
}

/* With the weight of the liquid that it displaces, and from the middle of that. */
static void lift(SwSofts *softs, SwSoft *soft)
{
    SwMoments displaced = soft->zone_effect.displaced;
    if (!(displaced.area > 0)) return;
    double meter = softs->upkeep->pixels_per_meter;
    SwVec2 force = sw_vec2_scale(soft->inner->acceleration, -displaced.area / (meter * meter));
    SwVec2 arm = sw_vec2_sub(sw_vec2_scale(displaced.first, 1 / displaced.area), soft->center);
    sw_soft_spread_force(soft, (SwPush){force, sw_vec2_cross(arm, force)});
}

static void take_surroundings(SwSofts *softs, SwSoft *soft, const SwSoftBody *rows)
{
    SwSoftInner *inner = soft->inner;
    SwZone zone =
        soft->zone_effect.is_inside ? soft->zone_effect.in_force : (SwZone){NAN, NAN, NAN, NAN};
    SwVec2 gravity = {sw_zone_or(zone.gravity_x, softs->upkeep->gravity.x),
                      sw_zone_or(zone.gravity_y, softs->upkeep->gravity.y)};
    inner->acceleration =
        sw_soft_capped(sw_vec2_scale(gravity, rows->gravity_scale), SW_SOFT_TOP_SPEED / softs->h);
    inner->travel_kept = 1 / (1 + softs->h * sw_zone_or(zone.linear_damping, rows->linear_damping));
    double rocking = sw_soft_rocking_damping(soft, rows, softs->dt);
    inner->spin_kept = 1 / (1 + softs->h * (sw_zone_or(zone.angular_damping, 0) + rocking));
    lift(softs, soft);
}

static void take_stiffnesses(SwSoft *soft, const SwSoftBody *rows, double dt, double h)
{
    SwSoftInner *inner = soft->inner;
    inner->rescue_hertz = inner->is_crossed
                              ? sw_min(sw_max(inner->rescue_hertz, RESCUE_HERTZ) + RESCUE_RISE * dt,
                                       MOST_RESCUE_HERTZ)
                              : sw_max(inner->rescue_hertz - RESCUE_FALL * dt, 0);
    soft->is_knotted = inner->rescue_hertz == MOST_RESCUE_HERTZ;
    double rescue = 2 * SW_PI * inner->rescue_hertz, pressure = rows->pressure;
    inner->rescue_share = share_for(rescue, h);
    inner->shape_share = share_for(inner->shape_frequency, h);
    inner->pressure_share =
        pressure < 1 ? share_for(2 * SW_PI * PRESSURE_HERTZ * pressure / (1 - pressure), h) : 1;
    /* A load swings along, and is stilled in as many swings as the body alone. */
    double damping = inner->wobble_damping * sqrt(1 + soft->load / soft->mass);
    soft->load = 0;
    inner->wobble_kept = 1 / (1 + h * sw_max(damping, inner->is_crossed ? 2 * rescue : 0));
}

static inline SwVec2 velocity_after(const SwSoft *soft, const SwSoftPoint *point, double seconds)
{
    if (point->inverse_mass == 0) return point->velocity;
    SwVec2 acceleration =
        sw_vec2_along(soft->inner->acceleration, point->force, point->inverse_mass);
    return sw_soft_capped(sw_vec2_along(point->velocity, acceleration, seconds), SW_SOFT_TOP_SPEED);
}

void sw_soft_prepare(SwSofts *softs, SwSoft *soft)
{
    const SwSoftBody *rows = sw_soft_rows(softs, soft);
    SwSoftInner *inner = soft->inner;
    if (inner->has_jumped) soft->jump_step = softs->step;
    inner->has_jumped = false;
    inner->moved_step = softs->world->step;
    if (inner->motion == SW_SOFT_KINEMATIC) {
        sw_soft_steer(softs, soft);
    } else {
        sw_soft_find_folds(soft, softs->dt);
        take_surroundings(softs, soft, rows);
        take_stiffnesses(soft, rows, softs->dt, softs->h);
    }
    sw_soft_measure_bounds(soft);
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        point->start = point->previous = point->position;
        SwVec2 velocity = velocity_after(soft, point, softs->dt);
        soft->reach =
            sw_bounds_with(soft->reach, sw_vec2_along(point->position, velocity, softs->dt));
    }
    soft->reach = sw_bounds_grown(soft->reach, LEAST_REACH + REACH_SHARE * soft->size);
}

static void advance(SwSoft *soft, double h)
{
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        point->previous = point->position;
        point->velocity = velocity_after(soft, point, h);
        point->position = sw_vec2_along(point->position, point->velocity, h);
    }
}

static void take_velocities(SwSoft *soft, double h)
{
    double rate = 1 / h;
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        point->velocity = sw_vec2_scale(sw_vec2_sub(point->position, point->previous), rate);
    }
}

static bool yields(const SwSoft *soft) { return soft->inner->motion != SW_SOFT_KINEMATIC; }

static void substep(SwSofts *softs)
{
    const int *awake = softs->awake, count = arrcount(awake);
    for (int i = 0; i < count; i++) {
        SwSoft *soft = &softs->bodies[awake[i]];
        advance(soft, softs->h);
        if (yields(soft))
            sw_soft_solve_shape(soft, softs->h);
        else
            sw_soft_fit_frame(soft);
    }
    sw_soft_proxies_advance(softs);
    sw_soft_joints_solve(softs);
    sw_soft_contacts_solve(softs);
    for (int i = 0; i < count; i++) take_velocities(&softs->bodies[awake[i]], softs->h);
    sw_soft_proxies_take_velocities(softs);
    sw_soft_contacts_solve_velocities(softs);
    for (int i = 0; i < count; i++)
        if (yields(&softs->bodies[awake[i]])) sw_soft_damp(&softs->bodies[awake[i]], softs->h);
}

/* Numbers beyond all reason in a joint or a collider cost a body its step, and no more. */
static void undo_if_lost(SwSoft *soft, double dt)
{
    double most = 4 * SW_SOFT_TOP_SPEED * dt + soft->inner->radius;
    bool is_sound = true;
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        SwVec2 way = sw_vec2_sub(point->position, point->start);
        is_sound &= sw_vec2_dot(way, way) <= most * most;
        point->velocity = sw_soft_capped(point->velocity, SW_SOFT_TOP_SPEED);
    }
    if (is_sound) return;
    for (int i = 0; i < soft->count; i++) {
        sw_soft_put(&soft->points[i], soft->points[i].start);
        soft->points[i].velocity = (SwVec2){0, 0};
    }
    sw_soft_set_heading(soft, soft->inner->heading);
}

static void conclude(SwSofts *softs, SwSoft *soft)
{
    SwSoftInner *inner = soft->inner;
    undo_if_lost(soft, softs->dt);
    for (int i = 0; i < soft->count; i++) soft->points[i].force = (SwVec2){0, 0};
    SwVec2 locked_turn = soft->turn;
    sw_soft_fit_frame(soft);
    if (inner->is_locked)
        soft->turn = locked_turn;
    else
        inner->heading += sw_shortest_turn(sw_atan2(soft->turn.y, soft->turn.x) - inner->heading);
    if (yields(soft)) sw_soft_yield(soft, sw_soft_rows(softs, soft), softs->dt);
    sw_soft_write_velocity(softs, soft);
    sw_soft_queue(softs, soft);
}

static void follow_settings(SwSofts *softs)
{
    SwSoftUpkeep *upkeep = softs->upkeep;
    SwVec2 gravity = sw_world_gravity(softs->world);
    double meter = sw_project_settings(softs->world->project)->pixels_per_meter;
    if (gravity.x == upkeep->gravity.x && gravity.y == upkeep->gravity.y &&
        meter == upkeep->pixels_per_meter)
        return;
    for (int i = 0; i < arrcount(softs->bodies); i++) {
        if (meter != upkeep->pixels_per_meter) sw_soft_tune(softs, &softs->bodies[i]);
        if (upkeep->pixels_per_meter > 0) sw_softs_wake(softs, &softs->bodies[i]);
    }
    upkeep->gravity = gravity;
    upkeep->pixels_per_meter = meter;
}

static void begin(SwSofts *softs)
{
    softs->dt = sw_object_dt(softs->world, NULL);
    softs->substeps = (int)sw_max(ceil(softs->dt * 60 * SW_SOFT_SUBSTEPS - 1e-6), LEAST_SUBSTEPS);
    softs->h = softs->dt / softs->substeps;
    softs->substep = 0;
    softs->upkeep->is_stepping = true;
    sw_softs_close_gaps(softs);
    follow_settings(softs);
    sw_softs_wake_disturbed(softs);
    sw_softs_list_awake(softs);
    /* From here on, a body is prepared as it wakes. */
    softs->upkeep->is_gathering = true;
    for (int i = 0, count = arrcount(softs->awake); i < count; i++)
        sw_soft_prepare(softs, &softs->bodies[softs->awake[i]]);
    sw_soft_proxies_begin(softs);
    sw_soft_joints_begin(softs);
    sw_soft_contacts_begin(softs);
    softs->upkeep->is_gathering = false;
}

void sw_softs_step(SwSofts *softs, int step)
{
    softs->step = step;
    begin(softs);
    if (arrcount(softs->awake)) {
        sw_smoothing_stir(softs->world);
        for (; softs->substep < softs->substeps; softs->substep++) substep(softs);
    }
    for (int i = 0; i < arrcount(softs->awake); i++)
        conclude(softs, &softs->bodies[softs->awake[i]]);
    sw_soft_joints_end(softs);
    sw_soft_contacts_end(softs);
    sw_softs_place_owners(softs);
    sw_softs_fall_asleep(softs);
    sw_soft_proxies_end(softs);
}

void sw_softs_finish_step(SwSofts *softs)
{
    /* Bodies of either kind take along those of the other that lie under them in the tree. */
    while (arrcount(softs->upkeep->queue)) {
        sw_softs_place_owners(softs);
        sw_physics_place_queued(softs->world->physics);
    }
    sw_soft_contacts_report(softs);
    sw_softs_settle(softs);
}
