#include "runtime/world/cameras_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/base/power.h"
#include "core/properties/tilemap.h"
#include "runtime/world/game_time.h"
#include "runtime/world/smoothing.h"

static const SwBounds EVERYWHERE = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
static const double LN_2 = 0.6931471805599453;
/* Px that the look-ahead swings for each that the target travels. More makes a turn a lurch. */
static const double LEAD_PACE = 0.5;
/* Px. Nearer than this, smoothing has arrived, and a still camera stands exactly still. */
static const double ARRIVED = 1e-3;

static double clamped(double value, double low, double high)
{
    return sw_min(sw_max(value, low), high);
}

static double center_within(double center, double half, double low, double high)
{
    return high - low < 2 * half ? (low + high) / 2 : clamped(center, low + half, high - half);
}

/* Moved as little as it takes to show nothing past `bounds`, or centred where they are too small.
 */
static SwShot shot_within(SwShot shot, SwBounds bounds, SwVec2 screen_size)
{
    SwVec2 half = sw_vec2_scale(screen_size, 0.5 / shot.zoom);
    shot.center = (SwVec2){center_within(shot.center.x, half.x, bounds.min.x, bounds.max.x),
                           center_within(shot.center.y, half.y, bounds.min.y, bounds.max.y)};
    return shot;
}

static SwVec2 project_size(const SwWorld *world)
{
    const SwSettings *settings = sw_project_settings(world->project);
    return (SwVec2){settings->width, settings->height};
}

SwObject *sw_world_camera(SwWorld *world)
{
    SwObject *first = NULL;
    for (int i = 0; i < arrcount(world->cameras->all); i++) {
        SwObject *each = sw_world_object(world, world->cameras->all[i]);
        if (!each->is_active || !each->props.camera.active) continue;
        if (!first || sw_object_comes_before(world, each, first)) first = each;
    }
    return first;
}

static SwBounds tiles_bounds(SwWorld *world, SwObjectId id)
{
    SwCameras *cameras = world->cameras;
    SwObject *map = sw_object_of_kind(world, sw_world_object(world, id), 1U << SW_TILEMAP);
    if (!map || !sw_cells_hash(map->cells)) return EVERYWHERE;
    if (cameras->cells_hash != sw_cells_hash(map->cells)) {
        cameras->cells_hash = sw_cells_hash(map->cells);
        cameras->cells_range = sw_cells_tight_range(map->cells);
    }
    return sw_transform_bounds(sw_object_transform(world, map),
                               sw_tilemap_range_bounds(&map->props.tilemap, cameras->cells_range));
}

static double given_or(double given, double otherwise) { return isnan(given) ? otherwise : given; }

SwBounds sw_camera_bounds(SwWorld *world, const SwObject *camera)
{
    const SwCamera *own = &camera->props.camera;
    SwBounds tiles = tiles_bounds(world, own->bounds_tilemap);
    return (SwBounds){
        {given_or(own->bounds_left, tiles.min.x), given_or(own->bounds_top, tiles.min.y)},
        {given_or(own->bounds_right, tiles.max.x), given_or(own->bounds_bottom, tiles.max.y)}};
}

/* NULL for a target that is gone. */
static SwObject *followed_by(SwWorld *world, SwObject *camera)
{
    SwObjectId target = camera->props.camera.target;
    return sw_object_id_equal(target, SW_NO_OBJECT) ? camera : sw_world_object(world, target);
}

static SwVec2 aim_of(SwWorld *world, SwObject *camera)
{
    SwObject *followed = followed_by(world, camera);
    const SwCamera *own = &camera->props.camera;
    return sw_vec2_add(sw_object_transform(world, followed ? followed : camera)->origin,
                       (SwVec2){own->offset_x, own->offset_y});
}

SwShot sw_camera_first_shot(SwWorld *world, SwObject *camera)
{
    return shot_within((SwShot){aim_of(world, camera), camera->props.camera.zoom},
                       sw_camera_bounds(world, camera), project_size(world));
}

SwBounds sw_camera_dead_zone(SwWorld *world, SwObject *camera)
{
    const SwCamera *own = &camera->props.camera;
    bool is_current = sw_object_id_equal(world->cameras->current, camera->id);
    SwVec2 middle = sw_vec2_sub(is_current ? world->cameras->focus : aim_of(world, camera),
                                (SwVec2){own->offset_x, own->offset_y});
    SwVec2 half = {own->dead_zone_width / 2, own->dead_zone_height / 2};
    return (SwBounds){sw_vec2_sub(middle, half), sw_vec2_add(middle, half)};
}

static void cut_to(SwWorld *world, SwVec2 aim, double zoom)
{
    SwCameras *cameras = world->cameras;
    cameras->aim = cameras->focus = aim;
    cameras->lead = (SwVec2){0, 0};
    cameras->own = shot_within((SwShot){aim, zoom}, cameras->bounds, sw_world_screen_size(world));
    cameras->goal = cameras->own.center;
}

void sw_cameras_begin(SwWorld *world)
{
    SwCameras *cameras = world->cameras;
    SwObject *camera = sw_world_camera(world);
    cameras->current = camera ? camera->id : SW_NO_OBJECT;
    cameras->bounds = camera ? sw_camera_bounds(world, camera) : EVERYWHERE;
    if (camera)
        cut_to(world, aim_of(world, camera), camera->props.camera.zoom);
    else
        cut_to(world, sw_world_home(world), 1);
    cameras->shot = cameras->shot_before = cameras->own;
    cameras->is_fresh = true;
    cameras->blend = (SwCameraBlend){0};
    cameras->shake = (SwCameraShake){0};
}

/* The exact way of something that closes in at a steady rate on a goal that moves evenly through
 * the step, so that the number of steps in a second changes nothing. */
static SwVec2 closed_in(SwVec2 center, SwVec2 goal_before, SwVec2 goal, double half_life, double dt)
{
    if (half_life <= 0) return goal;
    double decay = LN_2 * dt / half_life;
    if (decay < 1e-9) return center;
    double left = sw_exp(-decay);
    SwVec2 lag = sw_vec2_along(sw_vec2_scale(sw_vec2_sub(center, goal_before), left),
                               sw_vec2_sub(goal_before, goal), (1 - left) / decay);
    return sw_vec2_length(lag) < ARRIVED ? goal : sw_vec2_add(goal, lag);
}

static void follow_along(double aim, double dead_zone, double look_ahead, double *focus,
                         double *lead)
{
    double next = clamped(*focus, aim - dead_zone / 2, aim + dead_zone / 2);
    *lead = clamped(*lead + (next - *focus) * LEAD_PACE, -look_ahead, look_ahead);
    *focus = next;
}

static void follow(SwWorld *world, const SwObject *camera, SwVec2 aim)
{
    SwCameras *cameras = world->cameras;
    const SwCamera *own = &camera->props.camera;
    SwVec2 size = sw_world_screen_size(world);
    follow_along(aim.x, own->dead_zone_width, own->look_ahead_x, &cameras->focus.x,
                 &cameras->lead.x);
    follow_along(aim.y, own->dead_zone_height, own->look_ahead_y, &cameras->focus.y,
                 &cameras->lead.y);
    SwShot wanted = {sw_vec2_add(cameras->focus, cameras->lead), own->zoom};
    SwVec2 goal = shot_within(wanted, cameras->bounds, size).center;
    wanted.center = closed_in(cameras->own.center, cameras->goal, goal, own->smoothing,
                              sw_object_dt(world, camera));
    cameras->own = shot_within(wanted, cameras->bounds, size);
    cameras->goal = goal;
    cameras->aim = aim;
}

static bool is_a_jump(const SwWorld *world, const SwCamera *own, SwVec2 change)
{
    SwVec2 half = sw_vec2_scale(project_size(world), 0.5 / own->zoom);
    return own->jump_with_target && (fabs(change.x) > half.x || fabs(change.y) > half.y);
}

/* Returns whether it cut. */
static bool advance(SwWorld *world, SwObject *camera)
{
    SwCameras *cameras = world->cameras;
    const SwCamera *own = &camera->props.camera;
    SwObject *followed = followed_by(world, camera);
    bool is_new = cameras->is_fresh || !sw_object_id_equal(cameras->current, camera->id);
    SwVec2 aim = followed || is_new ? aim_of(world, camera) : cameras->aim;
    if (!isfinite(aim.x + aim.y)) aim = cameras->aim;
    SwVec2 change = sw_vec2_sub(aim, cameras->aim);
    /* It travels to another target, however far. */
    bool is_same = followed && sw_object_id_equal(followed->id, cameras->followed);
    bool cuts = is_new || (is_same && is_a_jump(world, own, change));
    cameras->has_aim_moved = is_same && (change.x != 0 || change.y != 0);
    cameras->followed = followed ? followed->id : SW_NO_OBJECT;
    cameras->bounds = sw_camera_bounds(world, camera);
    if (cuts)
        cut_to(world, aim, own->zoom);
    else
        follow(world, camera, aim);
    return cuts;
}

static bool is_blending(const SwCameras *cameras)
{
    return cameras->blend.elapsed < cameras->blend.length;
}

static SwShot blended(const SwCameras *cameras)
{
    if (!is_blending(cameras)) return cameras->own;
    double share = cameras->blend.elapsed / cameras->blend.length;
    return sw_shot_between(cameras->blend.from, cameras->own, share * share * (3 - 2 * share));
}

void sw_cameras_step(SwWorld *world)
{
    SwCameras *cameras = world->cameras;
    SwObject *camera = sw_world_camera(world);
    bool was_blending = is_blending(cameras);
    bool is_shaking = cameras->shake.elapsed < cameras->shake.length;
    cameras->shot_before = cameras->shot;
    cameras->has_aim_moved = false;
    bool has_cut = camera && advance(world, camera) && !was_blending;
    cameras->current = camera ? camera->id : SW_NO_OBJECT;
    cameras->is_fresh = false;
    if (was_blending) cameras->blend.elapsed += sw_object_dt(world, camera);
    cameras->shake.elapsed += world->step_length;
    cameras->shot = blended(cameras);
    if (has_cut) cameras->shot_before = cameras->shot;

    SwShot now = cameras->shot, before = cameras->shot_before;
    if (is_shaking || now.center.x != before.center.x || now.center.y != before.center.y ||
        now.zoom != before.zoom)
        sw_smoothing_stir(world);
}

SwShot sw_world_shot(const SwWorld *world)
{
    const SwCameras *cameras = world->cameras;
    /* The screen may have grown since the step. */
    return is_blending(cameras)
               ? cameras->shot
               : shot_within(cameras->shot, cameras->bounds, sw_world_screen_size(world));
}

SwVec2 sw_world_home(const SwWorld *world)
{
    /* A prefab that is opened by itself lies around the origin. */
    bool is_asset = world->scene && sw_document_asset(world->scene);
    return sw_vec2_scale(project_size(world), is_asset ? 0 : 0.5);
}

void sw_world_switch_camera(SwWorld *world, SwObject *camera, double seconds)
{
    SwCameras *cameras = world->cameras;
    if (sw_world_camera(world) != camera)
        cameras->blend = (SwCameraBlend){cameras->shot, 0, seconds > 0 ? seconds : 0};
    const SwProp *active = sw_props_find(SW_CAMERA, "active");
    for (int i = 0; i < arrcount(cameras->all); i++) {
        SwObject *each = sw_world_object(world, cameras->all[i]);
        sw_object_set(world, each, active, (SwValue){.flag = each == camera});
    }
}

void sw_world_shake(SwWorld *world, double strength, double seconds)
{
    SwCameraShake *shake = &world->cameras->shake;
    if (seconds > 0 && strength >= sw_shake_strength_now(shake, shake->elapsed))
        *shake = (SwCameraShake){sw_min(strength, SW_MAX_SHAKE), 0, seconds};
}

static void on_added(SwWorld *world, SwObject *camera) { arrput(world->cameras->all, camera->id); }

static void on_removed(SwWorld *world, SwObject *camera)
{
    SwCameras *cameras = world->cameras;
    for (int i = arrcount(cameras->all) - 1; i >= 0; i--)
        if (sw_object_id_equal(cameras->all[i], camera->id)) arrdelswap(cameras->all, i);
}

void sw_cameras_attach(SwWorld *world)
{
    static const SwSystemHooks HOOKS = {
        .kinds = 1U << SW_CAMERA, .added = on_added, .removed = on_removed};
    world->cameras = sw_alloc(sizeof *world->cameras);
    sw_world_add_hooks(world, &HOOKS);
    sw_cameras_begin(world);
}

void sw_cameras_walk(SwWalk *walk, SwWorld *world)
{
    sw_walk_one(walk, world->cameras);
    sw_walk_array(walk, world->cameras->all);
}

uint64_t sw_cameras_hash(const SwWorld *world, uint64_t hash)
{
    const SwCameras *cameras = world->cameras;
    const SwVec2 state[] = {cameras->focus,
                            cameras->lead,
                            cameras->own.center,
                            cameras->shot.center,
                            {cameras->shot.zoom, cameras->blend.elapsed}};
    for (int i = 0; i < SW_COUNT(state); i++)
        hash = sw_hash_number(sw_hash_number(hash, state[i].x), state[i].y);
    return hash;
}
