/* Soft bodies that have come to rest sleep, in the groups that touch or are joined, until something
 * near them changes. */
#include "runtime/physics/soft/inner.h"

#include "runtime/collision/collisions.h"
#include "runtime/physics/state.h"
#include "runtime/world/triggers.h"

/* It is at rest once no point has left a small circle for a time. Unlike a speed, that is not
 * fooled by a shiver, nor by the turning point of a swing. */
static const double TIME_TO_SLEEP = 0.5;  /* Seconds. */
static const double CALM_DISTANCE = 0.25; /* px, and at most this share of its size: */
static const double CALM_SHARE = 0.02;
static const double NEAR = 2; /* px */
static const SwBounds EVERYWHERE = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

/* It rocks while it is slower than this many px/s, and has just turned back. */
static const double ROCKING_SPEED = 25, SHIVER_SPEED = 0.05, ROCKING_TIME = 1;
static const double ROCKING_DAMPING = 30; /* 1/s, at a `damping` of 1. */

double sw_soft_rocking_damping(SwSoft *soft, const SwSoftBody *rows, double dt)
{
    SwSoftInner *inner = soft->inner;
    double rim_speed = fabs(rows->spin) * (SW_PI / 180) * inner->radius;
    double speed = sw_vec2_length((SwVec2){rows->velocity_x, rows->velocity_y});
    inner->rocking_time = sw_max(inner->rocking_time - dt, 0);
    if (rim_speed > SHIVER_SPEED) {
        if (rows->spin * inner->last_spin < 0) inner->rocking_time = ROCKING_TIME;
        inner->last_spin = rows->spin;
    }
    if (sw_max(rim_speed, speed) > ROCKING_SPEED) inner->rocking_time = 0;
    return inner->rocking_time > 0 ? ROCKING_DAMPING * rows->wobble_damping : 0;
}

static void wake_one(SwSofts *softs, SwSoft *soft)
{
    soft->is_asleep = false;
    soft->still_time = 0;
    soft->group = (int)(soft - softs->bodies);
    softs->upkeep->sleeper_count--;
    softs->upkeep->blocks[soft->group / SW_SOFT_BLOCK].sleeper_count--;
    if (!softs->upkeep->is_gathering) return;
    arrput(softs->awake, soft->group);
    sw_soft_prepare(softs, soft);
}

void sw_softs_wake(SwSofts *softs, SwSoft *soft)
{
    if (!soft->is_asleep) return;
    int bed = soft->inner->bed;
    for (int i = 0; i < arrcount(softs->bodies); i++)
        if (softs->bodies[i].is_asleep && softs->bodies[i].inner->bed == bed)
            wake_one(softs, &softs->bodies[i]);
}

void sw_soft_rouse(SwSofts *softs, SwSoft *soft)
{
    sw_softs_wake(softs, soft);
    sw_soft_keep_awake(soft);
    soft->inner->last_spin = soft->inner->rocking_time = 0;
}

static SwSoft *head_of(SwSofts *softs, SwSoft *soft)
{
    while (&softs->bodies[soft->group] != soft) {
        soft->group = softs->bodies[soft->group].group;
        soft = &softs->bodies[soft->group];
    }
    return soft;
}

void sw_softs_link(SwSofts *softs, SwSoft *a, SwSoft *b)
{
    if (a->is_asleep || b->is_asleep) return;
    head_of(softs, a)->group = head_of(softs, b)->group;
}

static SwBounds surroundings(const SwSofts *softs, const SwSoft *soft)
{
    return sw_bounds_grown(soft->bounds, NEAR + sw_soft_rows(softs, soft)->sticky_length);
}

static void count_sleeper(SwSofts *softs, const SwSoft *soft)
{
    int place = (int)(soft - softs->bodies) / SW_SOFT_BLOCK;
    while (arrcount(softs->upkeep->blocks) <= place)
        arrput(softs->upkeep->blocks, (SwSoftBlock){0});
    SwSoftBlock *block = &softs->upkeep->blocks[place];
    if (!block->sleeper_count++) block->surroundings = SW_BOUNDS_EMPTY;
    block->surroundings = sw_bounds_union(block->surroundings, surroundings(softs, soft));
}

void sw_softs_count_sleepers(SwSofts *softs)
{
    arrclear(softs->upkeep->blocks);
    for (int i = 0; i < arrcount(softs->bodies); i++)
        if (softs->bodies[i].is_asleep) count_sleeper(softs, &softs->bodies[i]);
}

void sw_softs_list_awake(SwSofts *softs)
{
    const SwSoftBlock *blocks = softs->upkeep->blocks;
    arrclear(softs->awake);
    for (int i = 0; i < arrcount(softs->bodies); i++) {
        int block = i / SW_SOFT_BLOCK;
        if (block < arrcount(blocks) && blocks[block].sleeper_count == SW_SOFT_BLOCK) {
            i += SW_SOFT_BLOCK - 1;
        } else if (!softs->bodies[i].is_asleep) {
            softs->bodies[i].group = i;
            arrput(softs->awake, i);
        }
    }
}

/* The place of the first at or after `from` whose surroundings may meet `area`, or -1. */
static int next_sleeper(const SwSofts *softs, int from, SwBounds area)
{
    const SwSoftBlock *blocks = softs->upkeep->blocks;
    for (int block = from / SW_SOFT_BLOCK; block < arrcount(blocks);
         from = ++block * SW_SOFT_BLOCK) {
        if (!blocks[block].sleeper_count || !sw_bounds_meet(blocks[block].surroundings, area))
            continue;
        for (; from / SW_SOFT_BLOCK == block && from < arrcount(softs->bodies); from++)
            if (softs->bodies[from].is_asleep) return from;
    }
    return -1;
}

void sw_softs_wake_within(SwSofts *softs, SwBounds area)
{
    for (int i = 0; (i = next_sleeper(softs, i, area)) >= 0; i++)
        if (sw_bounds_meet(softs->bodies[i].bounds, area)) sw_softs_wake(softs, &softs->bodies[i]);
}

static void note_listed(SwSoftUpkeep *upkeep, const SwObjectId *neighbours)
{
    for (int i = 0; i < arrcount(neighbours); i++) {
        while (arrlenu(upkeep->listed) <= neighbours[i].slot) arrput(upkeep->listed, 0);
        upkeep->listed[neighbours[i].slot] = neighbours[i].generation;
    }
}

void sw_soft_put_to_sleep(SwSofts *softs, SwSoft *soft, int bed)
{
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        sw_soft_put(point, point->position);
        point->velocity = point->force = (SwVec2){0, 0};
    }
    sw_soft_measure_bounds(soft);
    sw_soft_write_velocity(softs, soft);
    soft->is_asleep = true;
    soft->inner->bed = bed;
    softs->upkeep->sleeper_count++;
    count_sleeper(softs, soft);
    arrclear(soft->inner->neighbours);
    sw_collisions_within(softs->world, surroundings(softs, soft), &soft->inner->neighbours);
    sw_collisions_maps_within(softs->world, surroundings(softs, soft), &soft->inner->neighbours);
    note_listed(softs->upkeep, soft->inner->neighbours);
}

static void count_still_time(SwSoft *soft, double dt)
{
    SwSoftInner *inner = soft->inner;
    double most = sw_min(CALM_DISTANCE, CALM_SHARE * soft->size);
    bool is_calm = soft->still_time > 0 && arrcount(inner->calm) == soft->count;
    for (int i = 0; i < soft->count && is_calm; i++) {
        SwVec2 way = sw_vec2_sub(soft->points[i].position, inner->calm[i]);
        is_calm = sw_vec2_dot(way, way) <= most * most;
    }
    if (is_calm) {
        soft->still_time += dt;
        return;
    }
    soft->still_time = 1e-9; /* The count has begun. */
    arrclear(inner->calm);
    for (int i = 0; i < soft->count; i++) arrput(inner->calm, soft->points[i].position);
}

void sw_softs_fall_asleep(SwSofts *softs)
{
    const int *awake = softs->awake;
    for (int i = 0; i < arrcount(awake); i++) {
        SwSoft *soft = &softs->bodies[awake[i]];
        count_still_time(soft, softs->dt);
        soft->inner->is_restless = false;
        soft->inner->bed = 0;
    }
    for (int i = 0; i < arrcount(awake); i++) {
        SwSoft *soft = &softs->bodies[awake[i]];
        if (soft->still_time < TIME_TO_SLEEP) head_of(softs, soft)->inner->is_restless = true;
    }
    for (int i = 0; i < arrcount(awake); i++) {
        SwSoft *soft = &softs->bodies[awake[i]];
        SwSoftInner *head = head_of(softs, soft)->inner;
        if (head->is_restless) continue;
        if (!head->bed) head->bed = ++softs->upkeep->last_bed;
        sw_soft_put_to_sleep(softs, soft, head->bed);
    }
}

static bool lists(const SwObjectId *objects, SwObjectId object)
{
    for (int i = 0; i < arrcount(objects); i++)
        if (sw_object_id_equal(objects[i], object)) return true;
    return false;
}

static bool disturbs(SwSofts *softs, const SwDisturbance *disturbance, const SwSoft *soft)
{
    if (lists(soft->inner->neighbours, disturbance->object)) return true;
    const SwObject *object = sw_world_object(softs->world, disturbance->object);
    if (!object || object->props.kind != SW_TILEMAP)
        return sw_bounds_meet(disturbance->bounds, surroundings(softs, soft));
    arrclear(softs->upkeep->near);
    sw_collisions_maps_within(softs->world, surroundings(softs, soft), &softs->upkeep->near);
    return lists(softs->upkeep->near, object->id);
}

/* All that list it are about to be woken, so it is struck off. */
static bool take_listed(SwSoftUpkeep *upkeep, SwObjectId object)
{
    if (!object.slot || object.slot >= arrlenu(upkeep->listed)) return false;
    uint32_t latest = upkeep->listed[object.slot];
    if (latest == object.generation) upkeep->listed[object.slot] = 0;
    return latest >= object.generation;
}

void sw_softs_wake_disturbed(SwSofts *softs)
{
    SwSoftUpkeep *upkeep = softs->upkeep;
    for (int i = 0; i < arrcount(upkeep->disturbances) && upkeep->sleeper_count; i++) {
        SwDisturbance *disturbance = &upkeep->disturbances[i];
        SwObject *object = sw_world_object(softs->world, disturbance->object);
        if (object && object->is_active && object->props.kind != SW_TILEMAP)
            disturbance->bounds = sw_collider_shape(softs->world, object)->bounds;
        bool reaches_far = take_listed(upkeep, disturbance->object) ||
                           (object && object->props.kind == SW_TILEMAP);
        SwBounds area = reaches_far ? EVERYWHERE : disturbance->bounds;
        for (int j = 0; (j = next_sleeper(softs, j, area)) >= 0; j++)
            if (disturbs(softs, disturbance, &softs->bodies[j]))
                sw_softs_wake(softs, &softs->bodies[j]);
    }
    arrclear(upkeep->disturbances);
}

static void disturb(SwSofts *softs, SwObjectId object, SwBounds bounds)
{
    /* They would pile up while the game is paused. */
    enum { MOST_DISTURBANCES = 4096 };
    SwSoftUpkeep *upkeep = softs->upkeep;
    if (arrcount(upkeep->disturbances) >= MOST_DISTURBANCES)
        upkeep->disturbances[0] = (SwDisturbance){.bounds = EVERYWHERE};
    else if (upkeep->sleeper_count)
        arrput(upkeep->disturbances, ((SwDisturbance){object, bounds}));
}

static void on_come_or_gone(SwWorld *world, SwObject *object)
{
    if (!sw_collider_is_trigger(world, object))
        disturb(sw_world_softs(world), object->id, SW_BOUNDS_EMPTY);
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    SwSofts *softs = sw_world_softs(world);
    if (!softs->upkeep->sleeper_count) return;
    if (!prop || sw_table_find(sw_object_type(object->props.kind)->own, prop->key))
        disturb(softs, object->id, SW_BOUNDS_EMPTY);
}

/* What is dynamic wakes a sleeper by touching it. */
static bool is_dynamic(SwWorld *world, const SwObject *object)
{
    if (object->props.kind == SW_SOFTBODY)
        return object->props.softbody.motion != SW_SOFT_KINEMATIC;
    const SwSolid *solid = sw_physics_slot(world->physics, object->id)->solid;
    return solid && solid->body->motion == SW_MOTION_DYNAMIC;
}

static void on_moved(SwWorld *world, SwObject *object, const SwObject *top, SwMoved how)
{
    if (!sw_world_softs(world)->upkeep->sleeper_count) return;
    if (how != SW_MOVED_BY_PHYSICS || !is_dynamic(world, object)) on_come_or_gone(world, object);
}

static void on_cells_changed(SwWorld *world, SwObject *map, SwCellRange range)
{
    double width = map->props.tilemap.cell_width, height = map->props.tilemap.cell_height;
    SwBounds cells = {{range.x * width, range.y * height},
                      {range.end_x * width, range.end_y * height}};
    disturb(sw_world_softs(world), SW_NO_OBJECT,
            sw_transform_bounds(sw_object_transform(world, map), cells));
}

const SwSystemHooks sw_soft_sleep_hooks = {
    .kinds = SW_COLLIDING_KINDS | 1U << SW_TILEMAP,
    .added = on_come_or_gone,
    .removed = on_come_or_gone,
    .changed = on_changed,
    .moved = on_moved,
    .cells_changed = on_cells_changed,
};
