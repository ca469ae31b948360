#include "runtime/collision/touches.h"

#include "core/base/sort.h"
#include "core/properties/exit_distance.h"
#include "runtime/collision/characters.h"
#include "runtime/collision/search.h"
#include "runtime/physics/physics.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/game_time.h"

/* px. A surface that a character ran into is still touched from no farther than this. */
#define FLUSH_REACH 0.01
/* The cosine between two normals that tell of one surface. */
#define SAME_FACE 0.99

/* Which of the two sides of a pair may be a trigger, and which must. */
typedef enum { SOLID = 1, TRIGGER = 2 } Kinds;

typedef struct {
    SwWorld *world;
    Kinds own, other;
} Wanted;

static Kinds solid_or(bool with_triggers) { return with_triggers ? SOLID | TRIGGER : SOLID; }

/* At most once for a sorting, and only in a game that asks. */
static void chain_pairs(const SwCollisions *collisions, SwAnswers *answers)
{
    if (answers->chained_revision == collisions->pairs_revision) return;
    answers->chained_revision = collisions->pairs_revision;
    arrclear(answers->first_side);
    arrclear(answers->next_side);
    for (int i = 0; i < arrcount(collisions->colliders); i++) arrput(answers->first_side, -1);
    for (int side = 0; side < 2 * arrcount(collisions->pairs); side++) {
        int *first = &answers->first_side[collisions->pairs[side / 2].colliders[side % 2]];
        arrput(answers->next_side, *first);
        *first = side;
    }
}

static Kinds kind_of(const SwCollisions *collisions, const SwPair *pair, int end)
{
    const SwLiveCollider *collider = &collisions->colliders[pair->colliders[end]];
    return (collider->tiles ? pair->part != SW_WHOLE_PART : collider->is_trigger) ? TRIGGER : SOLID;
}

static void offer(const Wanted *wanted, int side)
{
    SwWorld *world = wanted->world;
    const SwPair *pair = &world->collisions->pairs[side / 2];
    SwParty own = pair->parties[side % 2], other = pair->parties[1 - side % 2];
    if (pair->phase > SW_PAIR_STAY || sw_part_scope(pair->part) == SW_SCOPE_CELL ||
        !sw_world_object(world, own.collider) || !sw_world_object(world, other.collider) ||
        !(wanted->own & kind_of(world->collisions, pair, side % 2)) ||
        !(wanted->other & kind_of(world->collisions, pair, 1 - side % 2)))
        return;
    SwPairTouch touch = {own.body,       own.collider,         other.body,
                         other.collider, .since = pair->since, .side = side};
    arrput(sw_answers(world)->touches, touch);
}

static void offer_pairs_of(const Wanted *wanted, const SwObject *collider)
{
    const SwAnswers *answers = sw_answers(wanted->world);
    int place = sw_live_collider(wanted->world->collisions, collider)->place;
    if (place >= arrcount(answers->first_side)) return;
    for (int side = answers->first_side[place]; side >= 0; side = answers->next_side[side])
        offer(wanted, side);
}

static void offer_pairs_of_object(const Wanted *wanted, SwObject *object)
{
    SwWorld *world = wanted->world;
    chain_pairs(world->collisions, sw_answers(world));
    for (SwObject *own = NULL; (own = sw_next_stand_in(world, object, own));)
        offer_pairs_of(wanted, own);
    const SwObject *rigidbody = sw_object_of_kind(world, object, 1U << SW_RIGIDBODY);
    for (SwObject *at = object; rigidbody && (at = sw_object_next(world, at, object));)
        if (at->props.kind == SW_COLLIDER && sw_object_parent(world, at) != object &&
            sw_object_rigidbody(world, at) == rigidbody)
            offer_pairs_of(wanted, at);
}

static int compare_touches(const void *first, const void *second)
{
    const SwPairTouch *a = first, *b = second;
    return a->since != b->since ? (a->since > b->since ? 1 : -1) : a->side - b->side;
}

/* Returns the stb_ds array of the answers, without their measures. */
static SwPairTouch *gather(Wanted wanted, SwObject *object)
{
    const SwCollisions *collisions = sw_collisions_fresh(wanted.world);
    SwAnswers *answers = sw_answers(wanted.world);
    arrclear(answers->touches);
    if (object)
        offer_pairs_of_object(&wanted, object);
    else
        for (int i = 0; i < arrcount(collisions->pairs); i++) offer(&wanted, 2 * i);
    int count = arrcount(answers->touches);
    sw_behaviors_charge_search(wanted.world, count);
    if (count > 1)
        sw_sort(answers->touches, (size_t)count, sizeof *answers->touches, compare_touches);
    return answers->touches;
}

static SwVec2 travel_of(const SwLiveCollider *collider)
{
    return sw_vec2_sub(collider->origin, collider->sorted_at);
}

/* A copy of `collider`, put back to where it lay against `other` at the sorting. */
static SwLiveCollider as_sorted(SwWorld *world, const SwLiveCollider *collider,
                                const SwLiveCollider *other)
{
    SwLiveCollider copy = *collider;
    SwObject *object = sw_world_object(world, collider->object);
    SwTransform then = *sw_object_transform(world, object);
    then.origin = sw_vec2_add(then.origin, sw_vec2_sub(travel_of(other), travel_of(collider)));
    sw_collider_shape_under(world, object, &then, &copy.shape);
    return copy;
}

/* The collider, or the cell of a tilemap at which the pair was found. NULL once that is empty. */
static const SwLiveCollider *met_part(const SwCollisions *collisions, const SwLiveCollider *whole,
                                      SwMetCell at, SwLiveCollider *scratch)
{
    if (!whole->tiles) return whole;
    SwNear near = {whole->place, at.x, at.y, sw_cells_get(whole->tiles->cells, at.x, at.y)};
    return sw_tile_solid(whole->tiles, near.cell) ? sw_near_collider(collisions, near, scratch)
                                                  : NULL;
}

/* The sorting measures only the pairs whose events somebody hears. */
static void measure(SwWorld *world, SwPairTouch *out)
{
    const SwCollisions *collisions = world->collisions;
    const SwPair *pair = &collisions->pairs[out->side / 2];
    int end = collisions->colliders[pair->colliders[0]].tiles ? 1 : 0;
    const SwLiveCollider *whole = &collisions->colliders[pair->colliders[!end]];
    SwLiveCollider cell,
        probe = as_sorted(world, &collisions->colliders[pair->colliders[end]], whole);
    const SwLiveCollider *met = met_part(collisions, whole, pair->cell, &cell);
    SwTouch touch = pair->touch;
    if (end) touch.normal = sw_vec2_negate(touch.normal);
    if (met && !pair->is_measured) {
        SwOverlap way = sw_way_out_of(collisions, &probe, met);
        touch = (SwTouch){way.normal, sw_vec2_sub(way.point, travel_of(whole))};
    }
    if (met)
        out->depth =
            sw_exit_distance(&probe.shape, (SwVec2){0}, touch.normal, &met->shape, INFINITY);
    if (end != out->side % 2) touch.normal = sw_vec2_negate(touch.normal);
    out->touch = touch;
}

static bool is_listed(const SwPairTouch *touches, SwSurface surface)
{
    for (int i = 0; i < arrcount(touches); i++)
        if (sw_object_id_equal(touches[i].other_collider, surface.collider) &&
            sw_vec2_dot(touches[i].touch.normal, surface.normal) > SAME_FACE)
            return true;
    return false;
}

/* A character lies flush with what stops it, which makes no pair. */
static void add_surface(SwWorld *world, SwObject *character, SwSurface surface)
{
    SwAnswers *answers = sw_answers(world);
    if (!sw_surface_is_there(surface) || is_listed(answers->touches, surface)) return;
    SwShapeQuery press = {.object = character->id,
                          .from = sw_object_transform(world, character)->origin,
                          .direction = sw_vec2_negate(surface.normal),
                          .length = FLUSH_REACH,
                          .filter = {SW_ALL_LAYERS, .hit_solids = true}};
    const SwShapeHit *hits;
    int count = sw_shape_cast(world, &press, 0, &hits);
    for (int i = 0; i < count; i++) {
        if (!sw_object_id_equal(hits[i].at.collider, surface.collider)) continue;
        SwPairTouch touch = {character->id,
                             hits[i].own_collider,
                             surface.body,
                             surface.collider,
                             {surface.normal, hits[i].at.point},
                             .since = sw_object_timeline(world, character)->now,
                             .side = -1};
        arrput(answers->touches, touch);
        return;
    }
}

static void add_footing(SwWorld *world, SwObject *character)
{
    SwFooting footing = sw_character_footing(world, character);
    add_surface(world, character, footing.floor);
    add_surface(world, character, footing.wall);
    add_surface(world, character, footing.ceiling);
}

int sw_touches_of(SwWorld *world, SwObject *object, bool with_triggers, const SwPairTouch **touches)
{
    SwPairTouch *found =
        gather((Wanted){world, solid_or(with_triggers), solid_or(with_triggers)}, object);
    for (int i = 0; i < arrcount(found); i++) measure(world, &found[i]);
    if (object && sw_object_is_character(world, object->id)) add_footing(world, object);
    *touches = sw_answers(world)->touches;
    return arrcount(*touches);
}

static int list_others(Wanted wanted, SwObject *object, const SwObjectId **others)
{
    const SwPairTouch *found = gather(wanted, object);
    SwAnswers *answers = sw_answers(wanted.world);
    sw_answers_clear_objects(answers);
    for (int i = 0; i < arrcount(found); i++) sw_answers_add_object(answers, found[i].other);
    *others = answers->objects;
    return arrcount(answers->objects);
}

int sw_bodies_in_area(SwWorld *world, SwObject *area, bool with_triggers, const SwObjectId **bodies)
{
    return list_others((Wanted){world, TRIGGER, solid_or(with_triggers)}, area, bodies);
}

int sw_areas_around(SwWorld *world, SwObject *body, bool with_triggers, const SwObjectId **areas)
{
    return list_others((Wanted){world, solid_or(with_triggers), TRIGGER}, body, areas);
}

bool sw_is_in_area(SwWorld *world, SwObject *body, SwObjectId area, bool with_triggers)
{
    const SwPairTouch *found = gather((Wanted){world, solid_or(with_triggers), TRIGGER}, body);
    for (int i = 0; i < arrcount(found); i++)
        if (sw_object_id_equal(found[i].other, area) ||
            sw_object_id_equal(found[i].other_collider, area))
            return true;
    return false;
}
