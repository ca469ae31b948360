/* The view as it is drawn. Nothing in the game reads it. */
#include "runtime/world/cameras_private.h"

#include "core/base/random.h"
#include "core/project/texture.h"
#include "runtime/world/smoothing.h"

static const double SHAKES_PER_SECOND = 24;

static double nearest_whole(double number) { return floor(number + 0.5); }

/* From -1 to 1. Its sign alternates, so that even the shortest shake goes both ways. */
static double noise_at(uint64_t index, int axis)
{
    SwRng rng = sw_rng_from_seed(index * 2 + (uint64_t)axis);
    double size = (40 + sw_rng_below(&rng, 61)) / 100.0;
    return index & 1 ? size : -size;
}

static double smooth_noise(double seconds, int axis)
{
    /* At different rates the two axes never fall into one diagonal. */
    double place = seconds * SHAKES_PER_SECOND * (axis ? 1.31 : 1);
    double share = place - floor(place);
    double from = noise_at((uint64_t)place, axis), to = noise_at((uint64_t)place + 1, axis);
    return from + (to - from) * share * share * (3 - 2 * share);
}

/* In screen px. */
static SwVec2 shake_offset(const SwWorld *world, double share)
{
    const SwCameraShake *shake = &world->cameras->shake;
    double elapsed = shake->elapsed - (1 - share) * world->step_length;
    double strength = sw_shake_strength_now(shake, sw_max(elapsed, 0));
    if (strength == 0) return (SwVec2){0, 0};
    double seconds = (world->step + share) * world->step_length;
    return (SwVec2){strength * smooth_noise(seconds, 0), strength * smooth_noise(seconds, 1)};
}

/* A target that is drawn where it is, and not on its way there, takes the view with it. */
static double share_of_step(SwWorld *world, SwObject *followed)
{
    double share = sw_smoothing_share(world);
    if (!followed || !world->cameras->has_aim_moved) return share;
    SwVec2 drawn = sw_object_drawn_transform(world, followed)->origin;
    SwVec2 real = sw_object_transform(world, followed)->origin;
    return drawn.x == real.x && drawn.y == real.y ? 1 : share;
}

/* The point by which the picture of what is followed snaps to pixels. */
static SwVec2 snapping_point(SwWorld *world, SwObject *followed)
{
    SwObject *top = followed->props.kind == SW_CAMERA ? sw_object_owner(world, followed) : followed;
    SwObject *sprite = top;
    while (sprite && sprite->props.kind != SW_SPRITE) sprite = sw_object_next(world, sprite, top);
    const SwTransform *drawn = sw_object_drawn_transform(world, sprite ? sprite : followed);
    if (!sprite || (drawn->x_axis.x != 0 && drawn->x_axis.y != 0)) return drawn->origin;
    return sw_transform_point(drawn, sw_sprite_bounds(world->project, &sprite->props.sprite).min);
}

/* Rounding the view and its target each for itself makes the target tremble, so a moving view is
 * rounded by their distance. It never steps back against its `way`, or the world would tremble. */
static double snapped(double exact, double way, double target, double last)
{
    double next =
        way == 0 ? nearest_whole(exact) : nearest_whole(target) - nearest_whole(target - exact);
    return fabs(last - exact) < 1 && (next - last) * way <= 0 ? last : next;
}

static SwVec2 snapped_center(SwWorld *world, SwShot shot, SwObject *followed)
{
    /* Keeps a distance of exactly a half from rounding now up, now down. */
    static const double TIE_BREAK = 1e-6;
    SwCameras *cameras = world->cameras;
    /* At a whole zoom the screen's corner lies on a whole px. Any other grows around its middle. */
    SwVec2 half = sw_vec2_scale(sw_world_screen_size(world),
                                shot.zoom == floor(shot.zoom) ? 0.5 / shot.zoom : 0);
    SwVec2 exact = sw_vec2_sub(shot.center, half);
    SwVec2 way = sw_vec2_sub(cameras->shot.center, cameras->shot_before.center);
    SwVec2 target = followed ? snapping_point(world, followed) : (SwVec2){0, 0};
    if (cameras->is_fresh) cameras->snapped = (SwVec2){INFINITY, INFINITY};
    if (way.x != 0) exact.x += TIE_BREAK;
    if (way.y != 0) exact.y += TIE_BREAK;
    cameras->snapped = (SwVec2){snapped(exact.x, way.x, target.x, cameras->snapped.x),
                                snapped(exact.y, way.y, target.y, cameras->snapped.y)};
    return sw_vec2_add(cameras->snapped, half);
}

SwShot sw_world_drawn_shot(SwWorld *world)
{
    SwCameras *cameras = world->cameras;
    SwObject *followed = sw_world_object(world, cameras->followed);
    SwShot shot =
        sw_shot_between(cameras->shot_before, cameras->shot, share_of_step(world, followed));
    shot.center =
        sw_vec2_add(shot.center, sw_vec2_sub(sw_world_shot(world).center, cameras->shot.center));
    SwVec2 shake = sw_vec2_scale(shake_offset(world, sw_smoothing_share(world)), 1 / shot.zoom);
    if (sw_project_settings(world->project)->pixel_snap) {
        shot.center = snapped_center(world, shot, followed);
        shake = (SwVec2){nearest_whole(shake.x), nearest_whole(shake.y)};
    }
    shot.center = sw_vec2_add(shot.center, shake);
    return shot;
}
