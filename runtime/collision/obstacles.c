#include "runtime/collision/obstacles.h"

#include "core/properties/overlap.h"

/* px along a face from its corner, to see whether something else covers it. */
#define PROBE_LENGTH 1e-3
/* px to either side of a line, which is more than a touch from however it lies flush. */
#define SLIT_REACH (4 * SW_TOUCH)

enum {
    MAX_WAYS_OUT = 8,
    MAX_COVERS = 16, /* Pieces that fan out from one point, on one side of a path. */
};

/* One collider of a mover on one path. */
typedef struct {
    SwWorld *world;
    const SwObject *mover;
    const SwLiveCollider *own;
    const SwPath *path;
    SwOverlap ways_out[MAX_WAYS_OUT]; /* Of the solids that it starts in. */
    int way_count;
} Sweep;

static SwReason may_block(const Sweep *sweep, const SwLiveCollider *other)
{
    const SwLiveCollider *own = sweep->own;
    SwWorld *world = sweep->world;
    SwReason reason = sw_colliders_relate(own, other);
    if (reason) return reason;
    if (own->is_trigger || other->is_trigger) return SW_MISS_TRIGGER;
    if ((other->is_one_way && world->step < own->ignores_one_way_until) ||
        (own->is_one_way && world->step < other->ignores_one_way_until))
        return SW_MISS_ONE_WAY_IGNORED;
    bool rides_along =
        sw_object_is_within(world, sw_world_object(world, other->object), sweep->mover);
    return rides_along ? SW_MISS_SAME_BODY : SW_MEETS;
}

/* A one-way mover is stopped by what would be stopped by it, coming the other way. */
static SwReason sweep_one_way_mover(const Sweep *sweep, const SwLiveCollider *other,
                                    SwContact *contact)
{
    const SwPath *path = sweep->path;
    SwPath back = {sw_vec2_negate(path->offset), sw_vec2_negate(path->direction), path->length};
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

/* Whether a way out of `solid` only leads across a join, into the solid that lies against it. */
static bool leads_across_join(const Sweep *sweep, const SwLiveCollider *solid, const SwOverlap *way)
{
    SwCollisions *collisions = sweep->world->collisions;
    const SwShape *own = &sweep->own->shape;
    SwVec2 out = sw_vec2_along(sweep->path->offset, way->normal, way->depth);
    sw_broad_phase_find(collisions->broad_phase, sw_bounds_shifted(own->bounds, out),
                        sweep->own->collides_with, &collisions->beyond);
    for (int i = 0; i < arrcount(collisions->beyond); i++) {
        const SwLiveCollider *next = &collisions->colliders[collisions->beyond[i]];
        if (!next->is_one_way && may_block(sweep, next) == SW_MEETS &&
            sw_shapes_overlap(own, out, &next->shape) == SW_MEETS &&
            is_joined(&solid->shape.piece, way->normal, &next->shape))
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

/* A solid that lies flush with one that the mover is sunk in carries on the same surface, so it has
 * the same way out, and the join between them is no wall. */
static const SwOverlap *way_out_shared_with(const Sweep *sweep, const SwLiveCollider *other)
{
    const SwOverlap *longest = NULL;
    for (const SwOverlap *way = sweep->ways_out; way < sweep->ways_out + sweep->way_count; way++) {
        double depth = depth_along(sweep, other, way->normal);
        if (fabs(depth - way->depth) <= SW_TOUCH && (!longest || way->depth > longest->depth))
            longest = way;
    }
    return longest;
}

/* A mover that is inside a solid is swept as if it had taken the way out. So it slides and leaves
 * as it would from the surface, and never gets deeper. */
static SwReason sweep_against(const Sweep *sweep, const SwLiveCollider *other, SwContact *contact)
{
    const SwShape *own = &sweep->own->shape;
    if (sweep->own->is_one_way) return sweep_one_way_mover(sweep, other, contact);
    if (other->is_one_way)
        return sw_sweep(own, sweep->path, &other->shape, &other->one_way, contact);

    SwOverlap own_way;
    const SwOverlap *way = way_out_shared_with(sweep, other);
    if (!way) {
        SwReason reason = sw_sweep(own, sweep->path, &other->shape, NULL, contact);
        if (reason != SW_MISS_ALREADY_INSIDE || !find_way_out(sweep, other, &own_way))
            return reason;
        way = &own_way;
    }
    SwPath lifted = *sweep->path;
    lifted.offset = sw_vec2_along(lifted.offset, way->normal, way->depth);
    return sw_sweep(own, &lifted, &other->shape, NULL, contact) ? SW_MISS_ALREADY_INSIDE : SW_MEETS;
}

static int compare_serials(const SwLiveCollider *a, const SwLiveCollider *b)
{
    return (a->serial > b->serial) - (a->serial < b->serial);
}

static void keep_first(SwObstacle *first, const SwObstacle *met, SwVec2 direction)
{
    if (!first->other) {
        *first = *met;
        return;
    }
    int order = sw_contact_compare(&met->contact, &first->contact, direction);
    if (!order) order = compare_serials(met->other, first->other);
    double nearest = sw_min(first->contact.distance, met->contact.distance);
    if (order < 0) *first = *met;
    first->contact.distance = nearest;
}

/* Leaves in `near` only what may block. */
static void find_blockers(const Sweep *sweep)
{
    SwCollisions *collisions = sweep->world->collisions;
    SwBounds reach = sw_path_bounds(sweep->path, sweep->own->shape.bounds);
    sw_broad_phase_find(collisions->broad_phase, sw_bounds_grown(reach, SLIT_REACH),
                        sweep->own->collides_with, &collisions->near);
    for (int i = arrcount(collisions->near) - 1; i >= 0; i--)
        if (may_block(sweep, &collisions->colliders[collisions->near[i]]))
            arrdelswap(collisions->near, i);
}

static void add_way_out(Sweep *sweep, SwOverlap way)
{
    for (const SwOverlap *known = sweep->ways_out; known < sweep->ways_out + sweep->way_count;
         known++)
        if (sw_vec2_dot(known->normal, way.normal) > 1 - SW_ROUNDING &&
            fabs(known->depth - way.depth) <= SW_TOUCH)
            return;
    if (sweep->way_count < MAX_WAYS_OUT) sweep->ways_out[sweep->way_count++] = way;
}

static bool is_in_a_solid(const Sweep *sweep, SwVec2 offset)
{
    const SwCollisions *collisions = sweep->world->collisions;
    for (int i = 0; i < arrcount(collisions->near); i++) {
        const SwLiveCollider *other = &collisions->colliders[collisions->near[i]];
        if (sw_shapes_overlap(&sweep->own->shape, offset, &other->shape) == SW_MEETS) return true;
    }
    return false;
}

/* A straight line that moves along itself has no width, and would slip into any cut or join. It is
 * stopped by what it would meet a little to one side, where the other side is solid too. */
static void close_slits(const Sweep *sweep, SwVec2 aside, SwObstacle *first)
{
    const SwCollisions *collisions = sweep->world->collisions;
    const SwPath *path = sweep->path;
    SwPath beside = {sw_vec2_add(path->offset, aside), path->direction, path->length};
    for (int i = 0; i < arrcount(collisions->near); i++) {
        SwObstacle met = {sweep->own, &collisions->colliders[collisions->near[i]]};
        SwContact *contact = &met.contact;
        if (sw_sweep(&sweep->own->shape, &beside, &met.other->shape,
                     met.other->is_one_way ? &met.other->one_way : NULL, contact) != SW_MEETS ||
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

static void sweep_collider(Sweep *sweep, SwObstacle *first)
{
    SwCollisions *collisions = sweep->world->collisions;
    find_blockers(sweep);
    int count = arrcount(collisions->near);
    sweep->way_count = 0;
    for (int i = 0; i < count && count > 1; i++) {
        SwOverlap way;
        if (find_way_out(sweep, &collisions->colliders[collisions->near[i]], &way))
            add_way_out(sweep, way);
    }
    for (int i = 0; i < count; i++) {
        SwObstacle met = {sweep->own, &collisions->colliders[collisions->near[i]]};
        if (sweep_against(sweep, met.other, &met.contact) == SW_MEETS)
            keep_first(first, &met, sweep->path->direction);
    }
    SwVec2 across = sw_vec2_turn(sweep->path->direction);
    if (!count || !is_edgewise(sweep->own, across)) return;
    close_slits(sweep, sw_vec2_scale(across, SLIT_REACH), first);
    close_slits(sweep, sw_vec2_scale(across, -SLIT_REACH), first);
}

static bool find_first(SwWorld *world, SwObject *mover, const SwPath *path, SwObstacle *first)
{
    Sweep sweep;
    sweep.world = world;
    sweep.mover = mover;
    sweep.path = path;
    first->other = NULL;
    for (SwObject *own = NULL; (own = sw_next_own_collider(world, mover, own));) {
        sweep.own = sw_live_collider(world->collisions, own);
        if (sweep.own->is_active && !sweep.own->is_trigger && !sweep.own->shape.flaw)
            sweep_collider(&sweep, first);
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
static bool uncover(SwWorld *world, SwObject *mover, SwPath probe, SwVec2 direction, int end,
                    SwVec2 *normal)
{
    for (int i = 0; i < MAX_COVERS; i++) {
        probe.direction = away_from_corner(*normal, end);
        SwObstacle cover;
        if (!find_first(world, mover, &probe, &cover)) return true;
        *normal = cover.contact.fan[end];
        if (sw_vec2_dot(*normal, direction) > -SW_ROUNDING) break;
    }
    return false;
}

/* Of the two real surfaces around a corner, the one that turns the move the least. So it makes no
 * difference how many solids or pieces meet there. */
static void round_corner(SwWorld *world, SwObject *mover, const SwPath *path, SwContact *contact)
{
    SwPath probe = {sw_vec2_along(path->offset, path->direction, contact->distance),
                    .length = PROBE_LENGTH};
    double best = -INFINITY;
    for (int end = 0; end < 2; end++) {
        SwVec2 normal = contact->fan[end];
        if (!uncover(world, mover, probe, path->direction, end, &normal)) continue;
        double onward = sw_vec2_dot(away_from_corner(normal, end), path->direction);
        if (fabs(onward - best) > SW_ROUNDING ? onward > best
                                              : sw_normal_goes_first(normal, contact->normal)) {
            best = onward;
            contact->normal = normal;
        }
    }
}

bool sw_find_obstacle(SwWorld *world, SwObject *mover, const SwPath *path, SwObstacle *obstacle)
{
    if (!find_first(world, mover, path, obstacle)) return false;
    if (obstacle->contact.kind >= SW_CONTACT_CORNER)
        round_corner(world, mover, path, &obstacle->contact);
    return true;
}

SwReason sw_obstacle_reason(SwWorld *world, const SwObject *mover, const SwLiveCollider *own,
                            const SwPath *path, const SwLiveCollider *other)
{
    Sweep sweep = {world, mover, own, path};
    SwContact contact;
    SwReason reason = may_block(&sweep, other);
    return reason ? reason : sweep_against(&sweep, other, &contact);
}
