/* Questions to random scenes, against looking at every collider and against stepping the shape. */
#include "core/properties/overlap.h"
#include "core/properties/point.h"
#include "runtime/collision/areas.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/shape_cast.h"
#include "runtime/world/system.h"
#include "tests/unit/collision/tiles.h"

enum { SEEDS = 20, QUESTIONS = 40, BODIES = 24, MAP_SIDE = 8 };
#define MARGIN 1e-3 /* px */

static const SwQueryFilter SOLIDS = {SW_ALL_LAYERS, .hit_solids = true};

static void add_random_collider(SwBuffer *scene, SwRng *rng)
{
    static const char *const SHAPES[] = {
        "'shape': 'box', 'height': 12",
        "'shape': 'circle', 'radius': 9",
        "'shape': 'capsule', 'height': 10",
        "'shape': 'polygon', 'points': [[-15, -15], [15, -15], [15, 15], [5, -4], [-15, 15]]",
        "'shape': 'frame', 'frame': 't.png#hook'",
        "'shape': 'line', 'points': [[-20, 0], [0, 8], [20, -6]]",
    };
    sw_buffer_printf(scene, "{'type': 'collider', %s,",
                     SHAPES[sw_rng_below(rng, SW_COUNT(SHAPES))]);
    sw_buffer_printf(scene, "'x': %d,", sw_rng_below(rng, 30));
    sw_buffer_printf(scene, "'trigger': %s,", sw_rng_below(rng, 5) ? "false" : "true");
    sw_buffer_printf(scene, "'layer': '%s'},", sw_rng_below(rng, 4) ? "Default" : "Ghost");
}

static SwWorld *random_scene(SwRng *rng)
{
    SwBuffer scene = {0};
    for (int i = 0; i < BODIES; i++) {
        sw_buffer_printf(&scene, "{'name': 'B%d', 'x': %d,", i, sw_rng_below(rng, 400));
        sw_buffer_printf(&scene, "'y': %d,", sw_rng_below(rng, 400));
        sw_buffer_printf(&scene, "'rotation': %d,", sw_rng_below(rng, 2) ? 0 : 37 * i);
        sw_buffer_printf(&scene, "'scale_x': %d, 'children': [", sw_rng_below(rng, 3) ? 1 : -2);
        for (int n = sw_rng_below(rng, 2); n >= 0; n--) add_random_collider(&scene, rng);
        sw_buffer_add_text(&scene, "]},");
    }
    SwWorld *world = tile_world(SW_MODE_EDITOR, scene.bytes);
    sw_buffer_free(&scene);
    return world;
}

static SwVec2 random_point(SwRng *rng, double low, double high)
{
    double x = sw_rng_between(rng, low, high);
    return (SwVec2){x, sw_rng_between(rng, low, high)};
}

static SwShape random_probe(SwRng *rng, SwVec2 middle, double most)
{
    static const int SHAPES[] = {SW_SHAPE_BOX, SW_SHAPE_CIRCLE, SW_SHAPE_CAPSULE};
    SwVec2 size = random_point(rng, 1, most);
    SwCollider rows = {.shape = SHAPES[sw_rng_below(rng, SW_COUNT(SHAPES))],
                       .width = size.x,
                       .height = size.y,
                       .radius = size.x / 2};
    return sw_probe_shape(rows, middle, sw_rng_below(rng, 2) ? 0 : sw_rng_between(rng, 0, 360));
}

static SwQueryFilter random_filter(SwRng *rng)
{
    SwQueryFilter filter = SOLIDS;
    if (!sw_rng_below(rng, 3)) filter.layers = sw_layer_bit(0);
    filter.hit_triggers = sw_rng_below(rng, 2);
    return filter;
}

static SwObject *next_passing(SwWorld *world, const SwQueryFilter *filter, SwObject *at)
{
    while ((at = sw_object_next(world, at, NULL))) {
        const SwCollider *rows = &at->props.collider;
        if (at->props.kind == SW_COLLIDER && filter->layers & sw_layer_bit(rows->layer) &&
            (filter->hit_triggers || !rows->trigger))
            break;
    }
    return at;
}

/* Without a shape it is about the point. Returns how many there are. */
static int check_bodies(SwWorld *world, const SwQueryFilter *filter, const SwShape *shape,
                        SwVec2 point)
{
    const SwObjectId *bodies;
    int count = shape ? sw_bodies_in_shape(world, shape, filter, 0, &bodies)
                      : sw_bodies_at_point(world, point, filter, 0, &bodies);
    int wanted = 0;
    for (SwObject *at = NULL; (at = next_passing(world, filter, at));) {
        const SwShape *own = sw_collider_shape(world, at);
        if (shape ? sw_shapes_overlap(shape, (SwVec2){0}, own) != SW_MEETS
                  : !sw_shape_contains(own, point))
            continue;
        if (wanted && bodies[wanted - 1].slot == at->parent) continue;
        assert_true(wanted < count);
        assert_int_equal(bodies[wanted++].slot, at->parent);
    }
    assert_int_equal(count, wanted);
    return count;
}

static void points_and_shapes_find_what_testing_every_collider_finds(void **state)
{
    int at_points = 0, in_shapes = 0;
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwWorld *world = random_scene(&rng);
        for (int i = 0; i < QUESTIONS; i++) {
            SwQueryFilter filter = random_filter(&rng);
            SwVec2 point = random_point(&rng, 0, 400);
            SwShape shape = random_probe(&rng, point, 200);
            at_points += check_bodies(world, &filter, NULL, point);
            in_shapes += check_bodies(world, &filter, &shape, point);
        }
        fixture_free(world);
    }
    assert_true(at_points > SEEDS && in_shapes > SEEDS * QUESTIONS / 2);
}

static int count_within(SwWorld *world, const SwQueryFilter *filter, SwVec2 point, double radius)
{
    SwShape circle =
        sw_probe_shape((SwCollider){.shape = SW_SHAPE_CIRCLE, .radius = radius}, point, 0);
    return check_bodies(world, filter, &circle, point);
}

static void the_nearest_collider_is_what_a_growing_circle_meets_first(void **state)
{
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwWorld *world = random_scene(&rng);
        for (int i = 0; i < QUESTIONS; i++) {
            SwQueryFilter filter = random_filter(&rng);
            SwVec2 point = random_point(&rng, -100, 500);
            SwClosest closest, again;
            assert_true(sw_closest_collider(world, point, INFINITY, &filter, &closest));
            double distance = closest.at.distance;
            assert_int_equal(closest.is_inside, check_bodies(world, &filter, NULL, point) > 0);
            assert_near(sw_vec2_length(closest.at.normal), 1, 1e-9);
            assert_true(count_within(world, &filter, point, distance + MARGIN) > 0);
            if (distance > MARGIN)
                assert_int_equal(count_within(world, &filter, point, distance - MARGIN), 0);
            assert_true(sw_closest_point_of(world, sw_world_object(world, closest.at.collider),
                                            point, &again));
            assert_near(again.at.distance, distance, 0);
        }
        fixture_free(world);
    }
}

static SwShapeQuery random_cast(SwRng *rng, SwShape *shape, double side)
{
    SwShapeQuery query = {shape, .from = random_point(rng, -20, side + 20), .hit_inside = true};
    *shape = random_probe(rng, query.from, side / 10);
    query.direction = random_point(rng, -1, 1);
    if (!sw_rng_below(rng, 4)) query.direction.x = 0;
    query.length = sw_rng_between(rng, 0, side);
    query.filter = random_filter(rng);
    return query;
}

static bool overlaps_at(const SwShapeQuery *query, double distance, const SwShape *other)
{
    SwVec2 offset = sw_vec2_scale(sw_vec2_unit(query->direction), distance);
    return sw_shapes_overlap(query->shape, offset, other) == SW_MEETS;
}

/* `hit` is NULL for a collider that the cast says it misses. */
static void check_by_stepping(const SwShapeQuery *query, const SwShape *other,
                              const SwShapeHit *hit)
{
    assert_int_equal(overlaps_at(query, 0, other), hit && hit->began_inside);
    if (hit && hit->began_inside) {
        SwVec2 out = sw_vec2_scale(hit->at.normal, hit->depth);
        assert_int_not_equal(sw_shapes_overlap(query->shape, out, other), SW_MEETS);
        return;
    }
    double clear = hit ? hit->at.distance : query->length;
    for (int step = 0; step < clear; step++) assert_false(overlaps_at(query, step, other));
    assert_false(overlaps_at(query, clear, other));
    if (!hit) return;
    assert_true(overlaps_at(query, clear + MARGIN, other));
    assert_near(sw_shape_outline_distance(other, hit->at.point), 0, MARGIN);
    assert_true(sw_vec2_dot(hit->at.normal, query->direction) < 0);
}

/* Returns how many hits there are. */
static int check_cast(SwWorld *world, const SwShapeQuery *query)
{
    const SwShapeHit *hits;
    SwRayHit first = sw_shape_cast(world, query, 1, &hits) ? hits->at : (SwRayHit){0};
    bool has_any = sw_shape_cast_any(world, query);
    int count = sw_shape_cast(world, query, 0, &hits), known = 0;
    assert_int_equal(has_any, count > 0);
    assert_int_equal(first.collider.slot, count ? hits->at.collider.slot : 0);
    for (int i = 1; i < count; i++)
        assert_true(hits[i - 1].at.distance <= hits[i].at.distance + SW_TOUCH);
    for (SwObject *at = NULL; (at = next_passing(world, &query->filter, at));) {
        const SwShapeHit *hit = NULL;
        for (int i = 0; i < count; i++)
            if (sw_object_id_equal(hits[i].at.collider, at->id)) hit = &hits[i];
        check_by_stepping(query, sw_collider_shape(world, at), hit);
        known += hit != NULL;
    }
    assert_int_equal(known, count);
    return count;
}

static void a_cast_stops_where_stepping_the_shape_first_overlaps(void **state)
{
    int hits = 0;
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwWorld *world = random_scene(&rng);
        uint64_t before = sw_world_hash(world);
        for (int i = 0; i < QUESTIONS / 4; i++) {
            SwShape shape;
            SwShapeQuery query = random_cast(&rng, &shape, 400);
            hits += check_cast(world, &query);
        }
        assert_true(sw_world_hash(world) == before);
        fixture_free(world);
    }
    assert_true(hits > SEEDS * QUESTIONS / 8);
}

/* The same level twice: as a tilemap, and as one body with a collider for each tile. */
static void random_twins(SwRng *rng, SwWorld *twins[2])
{
    static const struct {
        const char *cell, *collider;
    } TILES[] = {
        {"1", ""},
        {"2", "'shape': 'frame', 'frame': 't.png#slope',"},
        {"3", "'one_way': true,"},
        {"4", "'trigger': true,"},
        {"6", "'shape': 'frame', 'frame': 't.png#hook',"},
    };
    SwBuffer rows = {0}, colliders = {0};
    for (int y = 0; y < MAP_SIDE; y++) {
        sw_buffer_add_char(&rows, '\'');
        for (int x = 0; x < MAP_SIDE; x++) {
            int tile = sw_rng_below(rng, 4 * SW_COUNT(TILES));
            bool is_empty = tile >= SW_COUNT(TILES);
            sw_buffer_printf(&rows, "%s%s", x ? " " : "", is_empty ? "." : TILES[tile].cell);
            if (!is_empty)
                sw_buffer_printf(
                    &colliders,
                    "{%s 'type': 'collider', 'width': 16, 'height': 16, 'x': %d, 'y': %d},",
                    TILES[tile].collider, 16 * x + 8, 16 * y + 8);
        }
        sw_buffer_add_text(&rows, "',");
    }
    int turn = sw_rng_below(rng, 2) * 17;
    char *scenes[] = {
        sw_format(TILEMAP("Map", "'rotation': %d,", "%s"), turn, rows.bytes),
        sw_format("{'name': 'Map', 'rotation': %d, 'children': [%s]}", turn, colliders.bytes),
    };
    for (int i = 0; i < 2; i++) {
        twins[i] = tile_world(SW_MODE_EDITOR, scenes[i]);
        free(scenes[i]);
    }
    sw_buffer_free(&rows);
    sw_buffer_free(&colliders);
}

enum { ANSWER_COUNT = 9 };

static void ask_everything(SwWorld *world, const SwShapeQuery *query, double answers[ANSWER_COUNT])
{
    const SwObjectId *bodies;
    const SwShapeHit *hits;
    SwClosest closest;
    *answers++ = sw_bodies_at_point(world, query->from, &query->filter, 0, &bodies);
    *answers++ = sw_bodies_in_shape(world, query->shape, &query->filter, 0, &bodies);
    sw_closest_collider(world, query->from, query->length, &query->filter, &closest);
    *answers++ = closest.at.distance;
    sw_closest_point_of(world, fixture_object(world, "Map"), query->from, &closest);
    *answers++ = closest.at.distance;
    *answers++ = sw_shape_cast_any(world, query);
    *answers++ = sw_shape_cast(world, query, 0, &hits);
    bool runs_in = sw_shape_cast(world, query, 1, &hits) && !hits->began_inside;
    *answers++ = runs_in ? hits->at.distance : -1;
    *answers++ = runs_in ? hits->at.normal.x : 0;
    *answers = runs_in ? hits->at.normal.y : 0;
}

static void a_tilemap_answers_as_the_same_shapes_do_as_colliders(void **state)
{
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwWorld *twins[2];
        random_twins(&rng, twins);
        for (int i = 0; i < QUESTIONS; i++) {
            SwShape shape;
            SwShapeQuery query = random_cast(&rng, &shape, 16 * MAP_SIDE);
            double of_map[ANSWER_COUNT], of_colliders[ANSWER_COUNT];
            ask_everything(twins[0], &query, of_map);
            ask_everything(twins[1], &query, of_colliders);
            for (int n = 0; n < ANSWER_COUNT; n++)
                if (!(fabs(of_map[n] - of_colliders[n]) <= 1e-6))
                    fail_msg("seed %u, question %d, answer %d: %g of the map, %g of colliders",
                             seed, i, n, of_map[n], of_colliders[n]);
        }
        fixture_free(twins[0]);
        fixture_free(twins[1]);
    }
}

static void the_way_out_of_tiles_never_leads_across_a_join(void **state)
{
    SwWorld *world = tile_world(SW_MODE_EDITOR, MAP("'1 1 1', '1 1 1'"));
    SwClosest closest;
    assert_true(sw_closest_collider(world, (SwVec2){17, 5}, 0, &SOLIDS, &closest));
    assert_true(closest.is_inside);
    assert_near(closest.at.normal.y, -1, 1e-9);

    SwShape ball =
        sw_probe_shape((SwCollider){.shape = SW_SHAPE_CIRCLE, .radius = 2}, (SwVec2){17, 5}, 0);
    const SwShapeHit *hits;
    assert_int_equal(sw_shape_cast(world,
                                   &(SwShapeQuery){&ball, .hit_inside = true, .filter = SOLIDS}, 1,
                                   &hits),
                     1);
    assert_near(hits->at.normal.y, -1, 1e-9);
    assert_near(hits->depth, 7, 1e-9);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_and_shapes_find_what_testing_every_collider_finds),
        cmocka_unit_test(the_nearest_collider_is_what_a_growing_circle_meets_first),
        cmocka_unit_test(a_cast_stops_where_stepping_the_shape_first_overlaps),
        cmocka_unit_test(a_tilemap_answers_as_the_same_shapes_do_as_colliders),
        cmocka_unit_test(the_way_out_of_tiles_never_leads_across_a_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
