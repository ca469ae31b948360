#include "runtime/motion/emitters.h"

#include "core/base/containers.h"
#include "runtime/world/game_time.h"
#include "runtime/world/prefetch.h"
#include "runtime/world/sights.h"
#include "runtime/world/smoothing.h"
#include "runtime/world/spawn.h"

static const double SLACK = 1e-9; /* For sums that round. */
static const double LONGEST_TRAIL =
    256; /* px in a step. Farther than that it has been put there. */
static const double PREVIEW_PAUSE = 0.4; /* Seconds. */

/* Of an object, at its `system_slot` less 1. */
typedef struct {
    SwObjectId object;
    SwCloud cloud;
    bool is_on, has_emitted;
    double streamed;   /* Seconds since it was turned on. */
    double owed;       /* The part of a particle that the stream has not let off yet. */
    double busy_until; /* On the cloud's clock: when the last is gone at the latest. */
    SwVec2 last_place;
} Emitter;

/* The arrays are stb_ds's. */
typedef struct SwEmitters {
    Emitter *all;
    SwRemains *remains;
    uint64_t made; /* So far. Gives each its own random numbers. */
    bool has_gaps;
} SwEmitters;

static Emitter *emitter_of(const SwWorld *world, const SwObject *object)
{
    return &world->emitters->all[object->system_slot - 1];
}

static void close_gaps(SwWorld *world)
{
    SwEmitters *emitters = world->emitters;
    int kept = 0;
    for (int i = 0; i < arrcount(emitters->all); i++) {
        SwObject *object = sw_world_object(world, emitters->all[i].object);
        if (!object) continue;
        emitters->all[kept++] = emitters->all[i];
        object->system_slot = (uint32_t)kept;
    }
    arrtruncate(emitters->all, kept);
    emitters->has_gaps = false;
}

static SwTransform axes_of(SwWorld *world, SwObject *object)
{
    return object->props.particles.local_space ? SW_TRANSFORM_IDENTITY
                                               : *sw_object_transform(world, object);
}

static bool is_same(SwVec2 a, SwVec2 b) { return a.x == b.x && a.y == b.y; }

/* A steady stream reaches no farther than it did. */
static bool repeats_last_volley(const SwCloud *cloud, const SwParticles *rows,
                                const SwTransform *axes, SwVec2 way)
{
    if (sw_cloud_is_empty(cloud)) return false;
    const SwVolley *last = &arrlast(cloud->volleys);
    return last->speed == rows->speed && is_same(last->way, way) &&
           is_same(last->axes.origin, axes->origin) && is_same(last->axes.x_axis, axes->x_axis) &&
           is_same(last->axes.y_axis, axes->y_axis);
}

static void emit(SwWorld *world, Emitter *emitter, const SwParticles *rows, double count,
                 double span, const SwTransform *axes, SwVec2 way)
{
    if (!(count >= 1)) return;
    if (world->sights && !repeats_last_volley(&emitter->cloud, rows, axes, way))
        sw_sights_stir(world, sw_world_object(world, emitter->object));
    sw_cloud_emit(&emitter->cloud, rows, (int)sw_min(count, SW_MAX_PARTICLES), span, axes, way);
    emitter->has_emitted = true;
    emitter->busy_until = emitter->cloud.clock + rows->lifetime;
}

void sw_emitter_burst(SwWorld *world, SwObject *object, int count, const SwVec2 *place)
{
    const SwParticles *rows = &object->props.particles;
    SwTransform axes = axes_of(world, object);
    if (place &&
        !sw_object_point_from_world(world, rows->local_space ? object : NULL, *place, &axes.origin))
        return;
    emit(world, emitter_of(world, object), rows, count, 0, &axes, (SwVec2){0});
}

static void turn_on(SwWorld *world, SwObject *object)
{
    Emitter *emitter = emitter_of(world, object);
    const SwParticles *rows = &object->props.particles;
    SwTransform axes = axes_of(world, object);
    emitter->is_on = true;
    emitter->streamed = emitter->owed = 0;
    emitter->last_place = axes.origin;
    if (rows->prewarm && rows->rate > 0) {
        double count = floor(sw_min(rows->rate * rows->lifetime, rows->max_particles));
        emit(world, emitter, rows, count, count / rows->rate, &axes, (SwVec2){0});
    }
    emit(world, emitter, rows, rows->burst, 0, &axes, (SwVec2){0});
}

static double stream_left(const Emitter *emitter, const SwParticles *rows)
{
    if (!emitter->is_on || rows->rate == 0) return 0;
    return rows->duration > 0 ? rows->duration - emitter->streamed : INFINITY;
}

static void advance(SwWorld *world, SwObject *object, double seconds)
{
    Emitter *emitter = emitter_of(world, object);
    const SwParticles *rows = &object->props.particles;
    if (!rows->emitting || !object->is_active)
        emitter->is_on = false;
    else if (!emitter->is_on && seconds > 0)
        turn_on(world, object);
    sw_cloud_age(&emitter->cloud, rows, seconds);
    emitter->cloud.last_step = seconds;
    double span = sw_min(seconds, stream_left(emitter, rows));
    if (span <= SLACK) return;
    SwTransform axes = axes_of(world, object);
    SwVec2 way = sw_vec2_sub(axes.origin, emitter->last_place);
    emitter->last_place = axes.origin;
    emitter->streamed += span;
    emitter->owed += rows->rate * span;
    double count = floor(emitter->owed + SLACK);
    emitter->owed -= count;
    emit(world, emitter, rows, count, span, &axes,
         sw_vec2_length(way) < LONGEST_TRAIL ? way : (SwVec2){0});
}

static bool is_done(const Emitter *emitter, const SwParticles *rows, double for_seconds)
{
    return emitter->has_emitted && stream_left(emitter, rows) <= SLACK &&
           emitter->cloud.clock + SLACK >= emitter->busy_until + for_seconds;
}

static void on_added(SwWorld *world, SwObject *object)
{
    SwEmitters *emitters = world->emitters;
    if (world->mode == SW_MODE_STILL && emitters->has_gaps) close_gaps(world);
    arrput(emitters->all, ((Emitter){object->id, {.next_number = emitters->made++ << 40}}));
    object->system_slot = (uint32_t)arrcount(emitters->all);
}

/* False when it is hidden. */
static bool copy_out_of_tree(SwWorld *world, SwObject *object, SwObject *copy)
{
    *copy = (SwObject){.props = object->props,
                       .transform = *sw_object_transform(world, object),
                       .runs_paused = object->runs_paused};
    SwProps *props = &copy->props;
    for (const SwObject *above = object; (above = sw_object_parent(world, above));) {
        props->z += above->props.z;
        props->opacity *= above->props.opacity;
        props->parallax_x *= above->props.parallax_x;
        props->parallax_y *= above->props.parallax_y;
        props->visible &= above->props.visible;
        props->on_screen |= above->props.on_screen;
    }
    if (!object->is_active || !props->visible) return false;
    SwProps summed = *props;
    sw_props_copy(props, &summed);
    return true;
}

static void on_removed(SwWorld *world, SwObject *object)
{
    Emitter *emitter = emitter_of(world, object);
    /* A coin may turn its sparkle on and be destroyed in one breath. */
    if (object->props.particles.emitting && !emitter->is_on && world->mode != SW_MODE_STILL)
        sw_emitter_burst(world, object, (int)object->props.particles.burst, NULL);
    SwRemains remains = {.cloud = emitter->cloud};
    if (world->mode != SW_MODE_STILL && !sw_cloud_is_empty(&emitter->cloud) &&
        copy_out_of_tree(world, object, &remains.object))
        arrput(world->emitters->remains, remains);
    else
        sw_cloud_clear(&emitter->cloud);
    *emitter = (Emitter){0};
    world->emitters->has_gaps = true;
}

/* Turning it off and on within one step starts it again. */
static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    if (!object->system_slot || !prop) return;
    Emitter *emitter = emitter_of(world, object);
    if (prop->offset == offsetof(SwProps, particles.emitting)) emitter->is_on = false;
    if (prop->offset == offsetof(SwProps, particles.local_space)) sw_cloud_clear(&emitter->cloud);
}

void sw_emitters_attach(SwWorld *world)
{
    static const SwSystemHooks HOOKS = {1U << SW_PARTICLES, on_added, on_removed, on_changed};
    world->emitters = sw_alloc(sizeof *world->emitters);
    sw_world_add_hooks(world, &HOOKS);
}

static void release_remains(SwRemains *remains)
{
    sw_props_clear(&remains->object.props);
    sw_cloud_clear(&remains->cloud);
}

static void age_remains(SwWorld *world)
{
    SwRemains *all = world->emitters->remains;
    int kept = 0;
    for (int i = 0; i < arrcount(all); i++) {
        all[i].cloud.last_step = sw_object_dt(world, &all[i].object);
        sw_cloud_age(&all[i].cloud, &all[i].object.props.particles, all[i].cloud.last_step);
        if (all[i].cloud.last_step > 0) sw_smoothing_stir(world);
        if (sw_cloud_is_empty(&all[i].cloud))
            release_remains(&all[i]);
        else if (kept++ != i)
            all[kept - 1] = all[i];
    }
    arrtruncate(all, kept);
}

/* The volleys of those that are about to gain or lose one. Their header says where they end. */
static SW_FETCHES void prefetch_after(SwWorld *world, int index)
{
    enum { NEAR = 8, FAR = 16 };
    const Emitter *all = world->emitters->all;
    if (arrcount(all) < SW_PREFETCH_FROM || index + FAR >= arrcount(all)) return;
    const SwCloud *cloud = &all[index + FAR].cloud;
    if (cloud->volleys) __builtin_prefetch(stbds_header(cloud->volleys));
    const Emitter *near = &all[index + NEAR];
    const SwParticles *rows = &world->slots[near->object.slot].props.particles;
    cloud = &near->cloud;
    if (!cloud->volleys) return;
    if (cloud->term.last_birth + rows->lifetime <= cloud->clock)
        sw_fetch(&cloud->volleys[cloud->oldest + 1], offsetof(SwVolley, axes));
    if (near->owed + rows->rate * cloud->last_step + SLACK >= 1)
        sw_fetch(cloud->volleys + arrlen(cloud->volleys), sizeof(SwVolley));
}

void sw_emitters_step(SwWorld *world)
{
    SwEmitters *emitters = world->emitters;
    if (emitters->has_gaps) close_gaps(world);
    age_remains(world);
    for (int i = 0; i < arrcount(emitters->all); i++) {
        prefetch_after(world, i);
        const Emitter *emitter = &emitters->all[i];
        SwObject *object = sw_world_object(world, emitter->object);
        if (!object) continue;
        const SwParticles *rows = &object->props.particles;
        advance(world, object, sw_object_dt(world, object));
        if (!sw_cloud_is_empty(&emitter->cloud) && emitter->cloud.last_step > 0)
            sw_smoothing_stir(world);
        if (rows->one_shot && object->is_active && is_done(emitter, rows, 0))
            sw_world_destroy(world, object->id);
    }
}

const SwCloud *sw_emitter_cloud(const SwWorld *world, const SwObject *object)
{
    return object->system_slot ? &emitter_of(world, object)->cloud
                               : &((const SwRemains *)object)->cloud;
}

SwRemains *sw_emitters_remains(const SwWorld *world, int *count)
{
    *count = arrcount(world->emitters->remains);
    return world->emitters->remains;
}

/* One that waits for Emit shows what that would do. */
void sw_emitter_preview(SwWorld *world, SwObject *object, double seconds)
{
    Emitter *emitter = emitter_of(world, object);
    SwParticles *rows = &object->props.particles;
    bool emits = rows->emitting;
    if (is_done(emitter, rows, PREVIEW_PAUSE) || (!emitter->has_emitted && rows->rate == 0))
        emitter->is_on = emitter->has_emitted = false;
    rows->emitting = true;
    advance(world, object, seconds);
    rows->emitting = emits;
}

void sw_emitter_end_preview(SwWorld *world, const SwObject *object)
{
    Emitter *emitter = emitter_of(world, object);
    emitter->is_on = emitter->has_emitted = false;
    sw_cloud_clear(&emitter->cloud);
}

void sw_emitters_drop_remains(SwWorld *world)
{
    SwRemains *all = world->emitters->remains;
    for (int i = 0; i < arrcount(all); i++) release_remains(&all[i]);
    arrclear(all);
}

void sw_emitters_walk(SwWalk *walk, SwWorld *world)
{
    if (!sw_walk_one(walk, world->emitters)) return;
    SwEmitters *emitters = world->emitters;
    sw_walk_array(walk, emitters->all);
    for (int i = 0; i < arrcount(emitters->all); i++)
        sw_walk_array(walk, emitters->all[i].cloud.volleys);
    sw_walk_array(walk, emitters->remains);
    for (int i = 0; i < arrcount(emitters->remains); i++) {
        SwProps *props = &emitters->remains[i].object.props, shared = *props;
        if (sw_walk_frees(walk))
            sw_props_clear(props);
        else
            sw_props_copy(props, &shared);
        sw_walk_array(walk, emitters->remains[i].cloud.volleys);
    }
}
