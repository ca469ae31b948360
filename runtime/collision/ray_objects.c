#include "runtime/collision/ray_objects.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/collision/collider_prefetch.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/game_time.h"
#include "runtime/world/prefetch.h"

typedef struct {
    /* Whose behaviors hear it, as of its last cast. They outlast the ray, to tell of its exit. */
    SwObjectId ray, parent, body;
    bool was_cast, was_enabled; /* The latter in this step's cast. */
    SwRaySight sight;
    SwObjectId entered, entered_collider; /* What its listeners take it to be on. */
} LiveRay;

/* A ray's `system_slot` is its place in the stb_ds array plus one. */
typedef struct SwRays {
    LiveRay *all;
} SwRays;

static LiveRay *live_ray(const SwWorld *world, const SwObject *ray)
{
    return &world->rays->all[ray->system_slot - 1];
}

/* The nearest object above with a collider or a rigidbody, or NULL. The search looks at siblings,
 * so it takes over the answer of the ray that was cast `before`, if any, where their ways join. */
static SwObject *body_above(SwWorld *world, const SwObject *ray, const LiveRay *before)
{
    const SwObject *other = before ? sw_world_object(world, before->ray) : NULL;
    SwObject *of_other = other ? sw_world_object(world, before->body) : NULL;
    for (SwObject *at = sw_object_parent(world, ray); at; at = sw_object_parent(world, at)) {
        if (other && at != other && sw_object_is_within(world, other, at) &&
            (!of_other || sw_object_is_within(world, at, of_other)))
            return of_other;
        SwObject *part = sw_object_of_kind(world, at, SW_COLLIDING_KINDS | 1U << SW_RIGIDBODY);
        if (part) return sw_object_owner(world, part);
    }
    return NULL;
}

static SwObjectId id_of(const SwObject *object) { return object ? object->id : SW_NO_OBJECT; }

static SwRaySight look(SwWorld *world, SwObject *ray, SwObjectId body)
{
    const SwRayObject *rows = &ray->props.ray;
    const SwTransform *transform = sw_object_transform(world, ray);
    SwVec2 way = sw_transform_vector(transform, (SwVec2){rows->end_x, rows->end_y});
    SwRayQuery query = {.from = transform->origin,
                        .direction = way,
                        .length = sw_vec2_length(way),
                        .layers = rows->layers,
                        .hit_triggers = rows->hit_triggers,
                        .ignored = rows->ignore_owner ? body : SW_NO_OBJECT};
    SwRaySight sight = {query.from, sw_vec2_add(query.from, way)};
    sight.has_hit = sw_raycast(world, &query, &sight.hit);
    return sight;
}

static void cast(SwWorld *world, SwObject *ray, const LiveRay *before)
{
    LiveRay *live = live_ray(world, ray);
    live->parent = id_of(sw_object_parent(world, ray));
    live->body = id_of(body_above(world, ray, before));
    live->sight = look(world, ray, live->body);
    live->was_cast = true;
}

SwRaySight sw_ray_object_look(SwWorld *world, SwObject *ray)
{
    return look(world, ray, id_of(body_above(world, ray, NULL)));
}

SwRaySight sw_ray_object_sight(SwWorld *world, SwObject *ray)
{
    const LiveRay *live = live_ray(world, ray);
    return !live->was_cast && ray->is_active ? sw_ray_object_look(world, ray) : live->sight;
}

SwRaySight sw_ray_object_cast(SwWorld *world, SwObject *ray)
{
    cast(world, ray, NULL);
    return live_ray(world, ray)->sight;
}

int sw_ray_objects_count(const SwWorld *world) { return arrcount(world->rays->all); }

SwObject *sw_ray_objects_at(SwWorld *world, int index)
{
    return sw_world_object(world, world->rays->all[index].ray);
}

static bool is_somebody(SwObjectId id) { return !sw_object_id_equal(id, SW_NO_OBJECT); }

/* A ray that is gone keeps its place until its exit has been told. */
static void drop_gone(SwWorld *world)
{
    LiveRay *all = world->rays->all;
    int kept = 0;
    for (int i = 0; i < arrcount(all); i++) {
        SwObject *ray = sw_world_object(world, all[i].ray);
        if (!ray && !is_somebody(all[i].entered)) continue;
        if (kept != i) all[kept] = all[i];
        kept++;
        if (ray) ray->system_slot = (uint32_t)kept;
    }
    arrtruncate(all, kept);
}

static void on_added(SwWorld *world, SwObject *ray)
{
    /* A world that stands still has no step to do it in. */
    if (world->mode == SW_MODE_STILL && arrlenu(world->rays->all) == arrcap(world->rays->all))
        drop_gone(world);
    arrput(world->rays->all, ((LiveRay){ray->id}));
    ray->system_slot = (uint32_t)arrcount(world->rays->all);
}

void sw_ray_objects_attach(SwWorld *world)
{
    static const SwSystemHooks HOOKS = {.kinds = 1U << SW_RAY, .added = on_added};
    world->rays = sw_alloc(sizeof *world->rays);
    sw_world_add_hooks(world, &HOOKS);
}

void sw_ray_objects_walk(SwWalk *walk, SwWorld *world)
{
    if (sw_walk_one(walk, world->rays)) sw_walk_array(walk, world->rays->all);
}

/* A ray mostly hits what it hit before. */
static SW_FETCHES void prefetch_after(SwWorld *world, int index)
{
    enum { NEAR = 3, FAR = 6 };
    const LiveRay *all = world->rays->all;
    if (arrcount(all) < SW_PREFETCH_FROM || index + FAR >= arrcount(all)) return;
    const LiveRay *later = &all[index + FAR];
    sw_prefetch_pose(world, later->ray.slot);
    sw_fetch(&sw_world_slots(world)[later->ray.slot].props.ray, sizeof(SwRayObject));
    sw_prefetch_links(world, later->parent.slot);
    sw_prefetch_links(world, later->sight.hit.collider.slot);
    sw_collider_prefetch(world, all[index + NEAR].sight.hit.collider.slot);
}

void sw_ray_objects_cast(SwWorld *world)
{
    drop_gone(world);
    const LiveRay *before = NULL;
    for (int i = 0; i < arrcount(world->rays->all); i++) {
        prefetch_after(world, i);
        LiveRay *live = &world->rays->all[i];
        SwObject *ray = sw_world_object(world, live->ray);
        if (sw_object_is_paused(world, ray)) continue;
        bool is_enabled = ray && ray->is_active;
        if (is_enabled) {
            cast(world, ray, before);
            before = live;
        } else if (live->was_enabled) {
            live->sight = (SwRaySight){0};
            live->was_cast = false;
        }
        live->was_enabled = is_enabled;
    }
}

/* Takes a copy, since a listener may make more rays. */
static void tell(SwWorld *world, const SwNodeDef *def, LiveRay live)
{
    const SwRayHit *hit = &live.sight.hit;
    SwValue outputs[SW_RAY_EVENT_OUTPUT_COUNT] = {
        [SW_RAY_EVENT_RAY].object = live.ray,
        [SW_RAY_EVENT_OBJECT].object = live.entered,
        [SW_RAY_EVENT_COLLIDER].object = live.entered_collider,
        [SW_RAY_EVENT_POINT_X].number = hit->point.x,
        [SW_RAY_EVENT_POINT_Y].number = hit->point.y,
        [SW_RAY_EVENT_NORMAL_X].number = hit->normal.x + 0.0, /* Never a negative zero. */
        [SW_RAY_EVENT_NORMAL_Y].number = hit->normal.y + 0.0,
        [SW_RAY_EVENT_DISTANCE].number = hit->distance,
    };
    SwEvent event = {def, outputs, .when_paused = SW_PAUSED_HEARS_LATER};
    sw_behaviors_fire(world, live.ray, &event);
    if (is_somebody(live.parent)) sw_behaviors_fire(world, live.parent, &event);
    if (is_somebody(live.body) && !sw_object_id_equal(live.body, live.parent))
        sw_behaviors_fire(world, live.body, &event);
}

/* What has been destroyed since the cast takes no further part. */
static SwObjectId body_in_sight(SwWorld *world, const LiveRay *live)
{
    bool counts = live->was_enabled && sw_world_object(world, live->ray) &&
                  sw_world_object(world, live->sight.hit.body);
    return counts ? live->sight.hit.body : SW_NO_OBJECT;
}

static void deliver(SwWorld *world, int index)
{
    LiveRay *live = &world->rays->all[index];
    if (sw_object_is_paused(world, sw_world_object(world, live->ray))) return;
    if (is_somebody(live->entered) &&
        !sw_object_id_equal(live->entered, body_in_sight(world, live))) {
        tell(world, &sw_node_on_ray_exit, *live);
        live = &world->rays->all[index];
        live->entered = live->entered_collider = SW_NO_OBJECT;
    }
    SwObjectId body = body_in_sight(world, live);
    if (!is_somebody(body)) return;
    live->entered_collider = live->sight.hit.collider;
    if (is_somebody(live->entered)) return;
    live->entered = body;
    tell(world, &sw_node_on_ray_enter, *live);
}

void sw_ray_objects_deliver(SwWorld *world)
{
    for (int i = 0; i < arrcount(world->rays->all); i++) deliver(world, i);
}

static uint64_t hash_id(uint64_t hash, SwObjectId id)
{
    return sw_value_hash(hash, SW_TYPE_OBJECT, (SwValue){.object = id});
}

uint64_t sw_ray_objects_hash(const SwWorld *world, uint64_t hash)
{
    for (int i = 0; i < arrcount(world->rays->all); i++) {
        const LiveRay *live = &world->rays->all[i];
        const SwRayHit *hit = &live->sight.hit;
        hash = hash_id(hash_id(hash_id(hash, live->ray), live->entered), hit->collider);
        double numbers[] = {hit->point.x, hit->point.y, hit->normal.x, hit->normal.y,
                            hit->distance};
        for (int n = 0; n < SW_COUNT(numbers); n++) hash = sw_hash_number(hash, numbers[n]);
    }
    return hash;
}
