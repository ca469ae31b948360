#include "runtime/collision/obstacles.h"

#include "core/properties/overlap.h"
#include "runtime/collision/characters.h"
#include "runtime/collision/tiles.h"
#include "runtime/physics/physics.h"

/* px along a face from its corner, to see whether something else covers it. */
#define PROBE_LENGTH 1e-3
/* px to either side of a line, which is more than a touch from however it lies flush. */
#define SLIT_REACH (4 * SW_TOUCH)
/* px of a long path that are looked at first, so that the cells behind a near wall cost nothing. */
#define FIRST_STRETCH 128.0
/* Nothing solid lies farther than this, so the rest of a longer move is free. */
#define LONGEST_PATH (16 * SW_MAX_REACH)
/* px from the origin, within which rounding is a small part of a touch. */
#define FINE_REACH 1e7

enum {
    MAX_WAYS_OUT = 8,
    MAX_COVERS = 16, /* Pieces that fan out from one point, on one side of a path. */
};

/* One collider of a mover on one path. */
typedef struct {
    SwWorld *world;
    const SwMover *mover;
    const SwLiveCollider *own;
    const SwCourse *path;
    SwOverlap ways_out[MAX_WAYS_OUT]; /* Of the solids that it starts in. */
    int way_count;
} Sweep;

SwCourse sw_path_of(SwVec2 offset, SwVec2 way)
{
    double size = sw_max(fabs(way.x), fabs(way.y));
    if (!(size > 0 && size < INFINITY)) return (SwCourse){offset};
    /* What the divisions below come to along an axis. */
    double along = sw_min(size, LONGEST_PATH);
    if (way.y == 0) return (SwCourse){offset, {copysign(1, way.x), way.y}, along};
    if (way.x == 0) return (SwCourse){offset, {way.x, copysign(1, way.y)}, along};
    SwVec2 scaled = {way.x / size, way.y / size};
    double length = sw_vec2_length(scaled);
    return (SwCourse){
        offset, {scaled.x / length, scaled.y / length}, sw_min(length * size, LONGEST_PATH)};
}

static SwReason may_block(const Sweep *sweep, const SwLiveCollider *other)
{
    const SwLiveCollider *own = sweep->own;
    SwWorld *world = sweep->world;
    SwReason reason = sw_colliders_relate(own, other);
    if (reason) return reason;
    if (own->is_trigger || other->is_trigger) return SW_MISS_TRIGGER;
    if ((other->is_one_way && sw_live_ignores_one_way(world, own)) ||
        (own->is_one_way && sw_live_ignores_one_way(world, other)))
        return SW_MISS_ONE_WAY_IGNORED;
    const SwMover *mover = sweep->mover;
    if (mover->heeds && !mover->heeds(mover, other)) return SW_MISS_DISABLED;
    bool rides_along =
        sw_object_is_within(world, sw_world_object(world, other->object), mover->object) ||
        sw_character_rides_on(world, other->body, mover->object);
    return rides_along ? SW_MISS_SAME_BODY : SW_MEETS;
}

static void gather_cells(const Sweep *sweep, const SwLiveCollider *map, SwBounds bounds,
                         const SwCourse *path, SwNear **found)
{
    bool ignores_one_way = sw_live_ignores_one_way(sweep->world, sweep->own);
    SwCellWalk walk;
    sw_cell_walk_begin(&walk, map, sw_bounds_shifted(bounds, path->offset), path->direction,
                       path->length);
    while (sw_cell_walk_next(&walk)) {
        const SwTileSettings *tile = &walk.tile->settings;
        if (!tile->trigger && !(tile->one_way && ignores_one_way)) arrput(*found, walk.at);
    }
}

/* Fills the stb_ds array `*found` with what may block, and lies in the way of a rectangle. */
static void gather(const Sweep *sweep, SwBounds bounds, const SwCourse *path, SwNear **found)
{
    SwCollisions *collisions = sweep->world->collisions;
    SwBounds reach = sw_path_bounds(path, bounds);
    uint64_t layers = sweep->own->collides_with;
    arrclear(*found);
    sw_broad_phase_find(collisions->broad_phase, reach, layers, &collisions->near);
    for (int i = 0; i < arrcount(collisions->near); i++)
        if (may_block(sweep, &collisions->colliders[collisions->near[i]]) == SW_MEETS)
            arrput(*found, ((SwNear){collisions->near[i]}));
    const int *maps = sw_maps_to_try(collisions, &reach, layers);
    for (int i = 0; i < arrcount(maps); i++) {
        const SwLiveCollider *map = &collisions->colliders[maps[i]];
        if (sw_bounds_meet(map->shape.bounds, reach) && !sw_tiles_are_clear(map->tiles, &reach) &&
            may_block(sweep, map) == SW_MEETS)
            gather_cells(sweep, map, bounds, path, found);
    }
}

/* A one-way mover is stopped by what would be stopped by it, coming the other way. */
static SwReason sweep_one_way_mover(const Sweep *sweep, const SwLiveCollider *other,
                                    SwContact *contact)
{
    const SwCourse *path = sweep->path;
    SwCourse back = {sw_vec2_negate(path->offset), sw_vec2_negate(path->direction), path->length};
    SwContact met;
    SwReason reason =
        sw_sweep(&other->shape, &back, &sweep->own->shape, &sweep->own->one_way, &met);
    if (reason) return reason;
    *contact = (SwContact){met.distance,
                           sw_vec2_negate(met.normal),
                           {sw_vec2_negate(met.fan[0]), sw_vec2_negate(met.fan[1])},
                           met.kind,
                           met.obstacle_piece,
                           met.mover_piece};
    bool is_blocked = !other->is_one_way || sw_one_way_blocks(&other->one_way, contact->normal);
    return is_blocked ? SW_MEETS : SW_MISS_ONE_WAY_SIDE;
}

/* How far the mover must go along `normal` to be past all of a solid. */
static double depth_along(const Sweep *sweep, const SwLiveCollider *solid, SwVec2 normal)
{
    return sw_shape_reach(&solid->shape, normal) - sw_vec2_dot(sweep->path->offset, normal) +
           sw_shape_reach(&sweep->own->shape, sw_vec2_negate(normal));
}

/* Whether `next` lies flush against a face of `piece` that looks toward `side`. */
static bool is_joined(const SwPiece *piece, SwVec2 side, const SwShape *next)
{
    for (const SwCorner *face = piece->corners; face < piece->corners + piece->count; face++) {
        double gap = -sw_shape_reach(next, sw_vec2_negate(face->normal)) -
                     sw_vec2_dot(face->point, face->normal);
        if (sw_vec2_dot(face->normal, side) > SW_ROUNDING && fabs(gap) <= SW_TOUCH) return true;
    }
    return false;
}

static SwBounds smaller_of(SwBounds a, SwBounds b)
{
    SwVec2 of_a = sw_vec2_sub(a.max, a.min), of_b = sw_vec2_sub(b.max, b.min);
    return of_a.x * of_a.y < of_b.x * of_b.y ? a : b;
}

/* Whether a way out of `solid` only leads across a join, into the solid that lies against it. */
static bool leads_across_join(const Sweep *sweep, const SwLiveCollider *solid, const SwOverlap *way)
{
    SwCollisions *collisions = sweep->world->collisions;
    const SwShape *own = &sweep->own->shape;
    SwVec2 out = sw_vec2_along(sweep->path->offset, way->normal, way->depth);
    gather(sweep,
           smaller_of(sw_bounds_shifted(own->bounds, out),
                      sw_bounds_grown(solid->shape.bounds, SLIT_REACH)),
           &(SwCourse){0}, &collisions->beyond);
    for (int i = 0; i < arrcount(collisions->beyond); i++) {
        SwLiveCollider cell;
        const SwLiveCollider *next = sw_near_collider(collisions, collisions->beyond[i], &cell);
        if (!next->is_one_way && sw_shapes_overlap(own, out, &next->shape) == SW_MEETS &&
            is_joined(&solid->shape.piece, way->normal, &next->shape) &&
            sw_shapes_overlap(&solid->shape, (SwVec2){0}, &next->shape) != SW_MISS_APART)
            return true;
    }
    return false;
}

/* The shortest way out across one of the solid's own faces that is no join, if it has one. */
static void avoid_joins(const Sweep *sweep, const SwLiveCollider *solid, SwOverlap *way)
{
    const SwPiece *piece = &solid->shape.piece;
    double shortest = INFINITY;
    for (int i = 0; i < piece->count; i++) {
        SwOverlap across = {piece->corners[i].normal};
        across.depth = depth_along(sweep, solid, across.normal);
        if (across.depth >= shortest || leads_across_join(sweep, solid, &across)) continue;
        shortest = across.depth;
        *way = across;
    }
}

static bool find_way_out(const Sweep *sweep, const SwLiveCollider *other, SwOverlap *way)
{
    if (other->is_one_way ||
        sw_shapes_measure_overlap(&sweep->own->shape, sweep->path->offset, &other->shape,
                                  sweep->path->direction, way) != SW_MEETS)
        return false;
    if (other->shape.is_convex && other->shape.piece.count > 2 &&
        leads_across_join(sweep, other, way))
        avoid_joins(sweep, other, way);
    return true;
}

/* A tie must not go by the order in which the solids were found. */
static bool is_longer(const Sweep *sweep, const SwOverlap *a, const SwOverlap *b)
{
    if (fabs(a->depth - b->depth) > SW_ROUNDING) return a->depth > b->depth;
    return sw_normal_leads(a->normal, b->normal, sweep->path->direction);
}

/* A solid that lies flush with one that the mover is sunk in carries on the same surface, so it has
 * the same way out, and the join between them is no wall. */
static const SwOverlap *way_out_shared_with(const Sweep *sweep, const SwLiveCollider *other)
{
    const SwOverlap *longest = NULL;
    for (const SwOverlap *way = sweep->ways_out; way < sweep->ways_out + sweep->way_count; way++) {
        double depth = depth_along(sweep, other, way->normal);
        if (fabs(depth - way->depth) <= SW_TOUCH && (!longest || is_longer(sweep, way, longest)))
            longest = way;
    }
    return longest;
}

/* A dynamic body rests a hair deep in its support, or above it. That sliver is in nobody's way. */
static bool only_grazes(const Sweep *sweep, const SwLiveCollider *other)
{
    double leeway = sw_physics_leeway(sweep->world, sw_world_object(sweep->world, other->object));
    SwVec2 across = sw_vec2_turn(sweep->path->direction);
    return leeway > 0 && (depth_along(sweep, other, across) <= leeway ||
                          depth_along(sweep, other, sw_vec2_negate(across)) <= leeway);
}

/* A mover that is inside a solid is swept as if it had taken the way out. So it slides and leaves
 * as it would from the surface, and never gets deeper. */
static SwReason sweep_against(const Sweep *sweep, const SwLiveCollider *other, SwContact *contact)
{
    const SwShape *own = &sweep->own->shape;
    if (sweep->own->is_one_way) return sweep_one_way_mover(sweep, other, contact);
    if (other->is_one_way)
        return sw_sweep(own, sweep->path, &other->shape, &other->one_way, contact);

    /* What the path itself does not reach has no say, however near it lies. */
    SwReason reason = sw_sweep(own, sweep->path, &other->shape, NULL, contact);
    if (reason != SW_MEETS && reason != SW_MISS_ALREADY_INSIDE) return reason;
    if (only_grazes(sweep, other)) return SW_MISS_ONLY_TOUCHING;
    SwOverlap own_way;
    const SwOverlap *way = way_out_shared_with(sweep, other);
    if (!way) {
        if (reason == SW_MEETS || !find_way_out(sweep, other, &own_way)) return reason;
        way = &own_way;
    }
    SwCourse lifted = *sweep->path;
    lifted.offset = sw_vec2_along(lifted.offset, way->normal, way->depth);
    return sw_sweep(own, &lifted, &other->shape, NULL, contact) ? SW_MISS_ALREADY_INSIDE : SW_MEETS;
}

static SwObstacle obstacle_of(const Sweep *sweep, const SwLiveCollider *other, SwContact contact)
{
    return (SwObstacle){sweep->own, &sweep->world->collisions->colliders[other->place], contact,
                        other->friction, other->cell};
}

/* The older collider first, and cells as they are read. */
static int compare_ages(const SwObstacle *a, const SwObstacle *b)
{
    if (a->other != b->other) return a->other->serial < b->other->serial ? -1 : 1;
    return a->cell.y != b->cell.y ? a->cell.y - b->cell.y : a->cell.x - b->cell.x;
}

static void keep_first(SwObstacle *first, const SwObstacle *met, SwVec2 direction)
{
    if (!first->other) {
        *first = *met;
        return;
    }
    int order = sw_contact_compare(&met->contact, &first->contact, direction);
    if (!order) order = compare_ages(met, first);
    double nearest = sw_min(first->contact.distance, met->contact.distance);
    if (order < 0) *first = *met;
    first->contact.distance = nearest;
}

/* Normals that differ even a little are kept apart: the solids that lie flush along one do not
 * along the other. */
static void add_way_out(Sweep *sweep, SwOverlap way)
{
    for (const SwOverlap *known = sweep->ways_out; known < sweep->ways_out + sweep->way_count;
         known++)
        if (sw_vec2_length(sw_vec2_sub(known->normal, way.normal)) <= SW_ROUNDING &&
            fabs(known->depth - way.depth) <= SW_TOUCH)
            return;
    if (sweep->way_count < MAX_WAYS_OUT) sweep->ways_out[sweep->way_count++] = way;
}

static bool is_in_a_solid(const Sweep *sweep, SwVec2 offset)
{
    const SwCollisions *collisions = sweep->world->collisions;
    for (int i = 0; i < arrcount(collisions->blockers); i++) {
        SwLiveCollider cell;
        const SwLiveCollider *other = sw_near_collider(collisions, collisions->blockers[i], &cell);
        if (sw_shapes_overlap(&sweep->own->shape, offset, &other->shape) == SW_MEETS) return true;
    }
    return false;
}

/* A straight line that moves along itself has no width, and would slip into any cut or join. It is
 * stopped by what it would meet a little to one side, where the other side is solid too. */
static void close_slits(const Sweep *sweep, SwVec2 aside, SwObstacle *first)
{
    const SwCollisions *collisions = sweep->world->collisions;
    const SwCourse *path = sweep->path;
    SwCourse beside = {sw_vec2_add(path->offset, aside), path->direction, path->length};
    for (int i = 0; i < arrcount(collisions->blockers); i++) {
        SwLiveCollider cell;
        const SwLiveCollider *other = sw_near_collider(collisions, collisions->blockers[i], &cell);
        SwObstacle met = obstacle_of(sweep, other, (SwContact){0});
        SwContact *contact = &met.contact;
        if (sw_sweep(&sweep->own->shape, &beside, &other->shape,
                     other->is_one_way ? &other->one_way : NULL, contact) != SW_MEETS ||
            is_in_a_solid(sweep, sw_vec2_along(beside.offset, path->direction,
                                               contact->distance - PROBE_LENGTH)) ||
            !is_in_a_solid(sweep, sw_vec2_along(sw_vec2_sub(path->offset, aside), path->direction,
                                                contact->distance + PROBE_LENGTH)))
            continue;
        double later =
            sw_vec2_dot(aside, contact->normal) / sw_vec2_dot(path->direction, contact->normal);
        contact->distance = sw_max(0, contact->distance + later);
        /* Where the line itself meets a face, that one is the surface. */
        double lead = first->other && first->contact.kind != SW_CONTACT_CUT ? PROBE_LENGTH : 0;
        if (!first->other || contact->distance < first->contact.distance - lead) *first = met;
    }
}

static bool is_edgewise(const SwLiveCollider *own, SwVec2 across)
{
    const SwShape *shape = &own->shape;
    return shape->outline && !shape->outline->is_closed && !own->is_one_way &&
           sw_shape_reach(shape, across) + sw_shape_reach(shape, sw_vec2_negate(across)) <=
               2 * SW_TOUCH;
}

/* What a solid must reach into to have a say. One that the mover only slides along, such as the
 * floor under a walk, has none: it is in the way only if the path leads deeper than a touch. Lines
 * have no depth, and go by what lies beside them. */
static SwBounds telling_bounds(const Sweep *sweep)
{
    const SwShape *shape = &sweep->own->shape;
    const SwCourse *path = sweep->path;
    SwBounds bounds = sw_bounds_grown(shape->bounds, SLIT_REACH);
    SwBounds core = sw_bounds_grown(shape->bounds, -SW_TOUCH / 2);
    double farthest = sw_max(sw_max(-core.min.x, core.max.x), sw_max(-core.min.y, core.max.y)) +
                      fabs(path->offset.x) + fabs(path->offset.y) + path->length;
    if ((shape->outline && !shape->outline->is_closed) || sw_bounds_is_empty(core) ||
        !(farthest < FINE_REACH))
        return bounds;
    if (path->direction.x == 0) {
        bounds.min.x = core.min.x;
        bounds.max.x = core.max.x;
    }
    if (path->direction.y == 0) {
        bounds.min.y = core.min.y;
        bounds.max.y = core.max.y;
    }
    return bounds;
}

static void find_ways_out(Sweep *sweep)
{
    const SwCollisions *collisions = sweep->world->collisions;
    for (int i = 0; i < arrcount(collisions->blockers); i++) {
        SwLiveCollider cell;
        SwOverlap way;
        if (find_way_out(sweep, sw_near_collider(collisions, collisions->blockers[i], &cell), &way))
            add_way_out(sweep, way);
    }
}

/* With `expects_room` it gives up, and returns false, at a solid that the mover is inside. */
static bool sweep_blockers(const Sweep *sweep, bool expects_room, SwObstacle *first)
{
    const SwCollisions *collisions = sweep->world->collisions;
    for (int i = 0; i < arrcount(collisions->blockers); i++) {
        SwLiveCollider cell;
        const SwLiveCollider *other = sw_near_collider(collisions, collisions->blockers[i], &cell);
        if (expects_room && !other->is_one_way &&
            sw_shapes_overlap(&sweep->own->shape, sweep->path->offset, &other->shape) == SW_MEETS)
            return false;
        SwContact contact;
        if (sweep_against(sweep, other, &contact) != SW_MEETS) continue;
        SwObstacle met = obstacle_of(sweep, other, contact);
        keep_first(first, &met, sweep->path->direction);
    }
    return true;
}

static void sweep_collider(Sweep *sweep, SwObstacle *first)
{
    SwCollisions *collisions = sweep->world->collisions;
    gather(sweep, telling_bounds(sweep), sweep->path, &collisions->blockers);
    int count = arrcount(collisions->blockers);
    if (!count) return;
    /* A mover is seldom inside anything, and then each solid is placed and looked at once. */
    SwObstacle before = *first;
    sweep->way_count = 0;
    if (!sweep_blockers(sweep, count > 1, first)) {
        *first = before;
        find_ways_out(sweep);
        sweep_blockers(sweep, false, first);
    }
    SwVec2 across = sw_vec2_turn(sweep->path->direction);
    if (!is_edgewise(sweep->own, across)) return;
    close_slits(sweep, sw_vec2_scale(across, SLIT_REACH), first);
    close_slits(sweep, sw_vec2_scale(across, -SLIT_REACH), first);
}

static bool is_solid(const SwLiveCollider *own)
{
    return own->is_active && !own->is_trigger && !own->shape.flaw;
}

/* An initializer would clear all the ways out. */
static void begin_sweep(Sweep *sweep, const SwMover *mover, const SwCourse *path)
{
    sweep->world = mover->world;
    sweep->mover = mover;
    sweep->path = path;
    sweep->way_count = 0;
}

static bool find_first(const SwMover *mover, const SwCourse *path, SwObstacle *first)
{
    SwWorld *world = mover->world;
    Sweep sweep;
    begin_sweep(&sweep, mover, path);
    first->other = NULL;
    for (SwObject *own = NULL; (own = sw_next_own_collider(world, mover->object, own));) {
        sweep.own = sw_live_collider(world->collisions, own);
        if (is_solid(sweep.own)) sweep_collider(&sweep, first);
    }
    return first->other != NULL;
}

/* Along the face at one end of a fan, away from the corner. */
static SwVec2 away_from_corner(SwVec2 normal, int end)
{
    return end ? sw_vec2_turn(normal) : sw_vec2_negate(sw_vec2_turn(normal));
}

/* A face of a corner may be a cut, or lie against another solid. Then the surface on that side is
 * the face of what covers it, and so on around the corner. False when it has gone so far around
 * that the surface no longer stands against `direction`. */
static bool uncover(const SwMover *mover, SwCourse probe, SwVec2 direction, int end, SwVec2 *normal)
{
    for (int i = 0; i < MAX_COVERS; i++) {
        probe.direction = away_from_corner(*normal, end);
        SwObstacle cover;
        if (!find_first(mover, &probe, &cover)) return true;
        *normal = cover.contact.fan[end];
        if (sw_vec2_dot(*normal, direction) > -SW_ROUNDING) break;
    }
    return false;
}

/* Of the two real surfaces around a corner, the one that turns the move the least. So it makes no
 * difference how many solids or pieces meet there. */
static void round_corner(const SwMover *mover, const SwCourse *path, SwContact *contact)
{
    SwCourse probe = {sw_vec2_along(path->offset, path->direction, contact->distance),
                      .length = PROBE_LENGTH};
    double best = -INFINITY;
    for (int end = 0; end < 2; end++) {
        SwVec2 normal = contact->fan[end];
        if (!uncover(mover, probe, path->direction, end, &normal)) continue;
        double onward = sw_vec2_dot(away_from_corner(normal, end), path->direction);
        if (fabs(onward - best) > SW_ROUNDING ? onward > best
                                              : sw_normal_goes_first(normal, contact->normal)) {
            best = onward;
            contact->normal = normal;
        }
    }
}

static bool find_by_stretches(const SwMover *mover, const SwCourse *path, SwObstacle *first)
{
    SwCourse stretch = {path->offset, path->direction, FIRST_STRETCH};
    while (arrcount(mover->world->collisions->maps) && stretch.length < path->length) {
        /* What ties with a contact at the very end may lie past it. */
        if (find_first(mover, &stretch, first) && first->contact.distance < stretch.length - 1)
            return true;
        stretch.length *= 4;
    }
    return find_first(mover, path, first);
}

bool sw_find_obstacle(const SwMover *mover, const SwCourse *path, SwObstacle *obstacle)
{
    if (!find_by_stretches(mover, path, obstacle)) return false;
    if (obstacle->contact.kind >= SW_CONTACT_CORNER) round_corner(mover, path, &obstacle->contact);
    return true;
}

bool sw_find_way_out(const SwMover *mover, SwVec2 offset, SwVec2 *way)
{
    SwWorld *world = mover->world;
    SwCollisions *collisions = world->collisions;
    SwOverlap longest = {0};
    SwCourse still = {offset};
    Sweep sweep;
    begin_sweep(&sweep, mover, &still);
    for (SwObject *own = NULL; (own = sw_next_own_collider(world, mover->object, own));) {
        sweep.own = sw_live_collider(collisions, own);
        if (!is_solid(sweep.own) || sweep.own->is_one_way) continue;
        gather(&sweep, telling_bounds(&sweep), sweep.path, &collisions->blockers);
        for (int i = 0; i < arrcount(collisions->blockers); i++) {
            SwLiveCollider cell;
            SwOverlap out;
            if (find_way_out(&sweep, sw_near_collider(collisions, collisions->blockers[i], &cell),
                             &out) &&
                is_longer(&sweep, &out, &longest))
                longest = out;
        }
    }
    *way = sw_vec2_scale(longest.normal, longest.depth);
    return longest.depth > 0;
}

SwReason sw_obstacle_reason(const SwMover *mover, const SwLiveCollider *own, const SwCourse *path,
                            const SwLiveCollider *other)
{
    SwWorld *world = mover->world;
    Sweep sweep = {world, mover, own, path};
    SwContact contact;
    SwReason reason = may_block(&sweep, other);
    if (reason) return reason;
    if (!other->tiles) return sweep_against(&sweep, other, &contact);

    SwCollisions *collisions = world->collisions;
    arrclear(collisions->blockers);
    gather_cells(&sweep, other, own->shape.bounds, path, &collisions->blockers);
    SwReason most_telling = SW_MISS_APART;
    for (int i = 0; i < arrcount(collisions->blockers) && most_telling != SW_MEETS; i++) {
        SwLiveCollider cell;
        reason = sweep_against(&sweep, sw_near_collider(collisions, collisions->blockers[i], &cell),
                               &contact);
        if (reason == SW_MEETS || reason > most_telling) most_telling = reason;
    }
    return most_telling;
}
