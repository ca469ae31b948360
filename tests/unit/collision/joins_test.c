/* Ground that is put together from many solids must feel exactly like ground in one piece. */
#include "core/base/random.h"
#include "runtime/collision/move.h"
#include "tests/unit/collision/scenes.h"

enum { SEEDS = 120, SPANS = 12, SPAN = 40, MOVES = 120 };

/* px. No move begins exactly in a hollow, where either of its two surfaces may be met first. */
#define PACE 5.0137

#define LINE(...) "'shape': 'line', 'points': [" #__VA_ARGS__ "],"

/* Those before FIRST_HOLLOW have nothing that a hilltop could get in between. */
static const char *const FIGURES[] = {
    BOX(20, 20),
    SHAPE(ROUND(10)),
    SHAPE("'shape': 'capsule'," SIZE(32, 20)),
    SHAPE("'shape': 'capsule'," SIZE(12, 20)),
    SHAPE(POLYGON([ 0, 10 ], [ -2, -10 ], [ 2, -10 ])),
    SHAPE(LINE([ -10, 10 ], [ 10, 10 ])),
    SHAPE(LINE([ -10, -10 ], [ 0, 10 ], [ 10, -10 ])),
    SHAPE(POLYGON([ -8, 10 ], [ 0, -10 ], [ 8, 10 ], [ 0, 0 ])),
    SHAPE(SIZE(10, 20) "'x': -5,") "," SHAPE(ROUND(4) "'x': 6, 'y': 6,"),
};
/* A flat line that climbs exactly to the level of another meets it end on, so it gets none. */
enum { FLAT_LINE = 5, FIRST_HOLLOW = 7 };

static const char *const ROOMS[] = {
    "",
    "'rotation': 37,",
    "'x': 1e6, 'y': -1e6,",
    "'x': -1e6, 'y': 1e6, 'rotation': 200, 'scale_x': -1,",
};

typedef enum { AS_POLYGON, AS_SLAB, AS_LINE, KIND_COUNT } Kind;

static void add_span(SwBuffer *scene, int left, int from, int to, Kind kind, bool is_one_way)
{
    sw_buffer_printf(scene, "{'type': 'collider', 'friction': 0, %s", is_one_way ? ONE_WAY : "");
    if (kind == AS_SLAB) {
        SwVec2 top = {SPAN, to - from}, down = sw_vec2_unit((SwVec2){-top.y, top.x});
        sw_buffer_printf(
            scene, "'x': %.17g, 'y': %.17g, 'rotation': %.17g, 'width': %.17g, 'height': 16},",
            left + SPAN / 2.0 + 8 * down.x, (from + to) / 2.0 + 8 * down.y, sw_atan2(top.y, top.x),
            sw_vec2_length(top));
        return;
    }
    sw_buffer_printf(scene, "'shape': '%s', 'points': [[%d, %d], [%d, %d],",
                     kind == AS_LINE ? "line" : "polygon", left, from, left + SPAN, to);
    if (kind == AS_POLYGON) sw_buffer_printf(scene, "[%d, 400], [%d, 400]", left + SPAN, left);
    sw_buffer_add_text(scene, "]},");
}

static void begin_room(SwBuffer *scene, const char *room, const char *figure)
{
    sw_buffer_printf(scene,
                     "{%s 'name': 'Room', 'children': [{'name': 'Hero', 'x': %d.013, 'y': -300, "
                     "'children': [%s]},",
                     room, SPANS * SPAN / 2, figure);
}

static SwWorld *end_room(SwBuffer *scene)
{
    sw_buffer_add_text(scene, "]}");
    SwWorld *world = world_of(scene->bytes);
    sw_buffer_free(scene);
    return world;
}

static void make_rooms(SwRng *rng, SwWorld **whole, SwWorld **joined)
{
    static const int RISES[] = {0, 0, 0, 10, -10, 20, -20};
    const char *room = ROOMS[sw_rng_below(rng, SW_COUNT(ROOMS))];
    int figure = sw_rng_below(rng, SW_COUNT(FIGURES));
    bool has_one_ways = figure < FIRST_HOLLOW && sw_rng_below(rng, 2);
    SwBuffer one = {0}, many = {0};
    begin_room(&one, room, FIGURES[figure]);
    begin_room(&many, room, FIGURES[figure]);
    sw_buffer_add_text(&one, "{'type': 'collider', 'friction': 0, 'shape': 'polygon', 'points': "
                             "[[0, 400], [0, 0],");
    for (int i = 0, height = 0; i < SPANS; i++) {
        int next = height + RISES[sw_rng_below(rng, SW_COUNT(RISES))];
        Kind kind = (Kind)sw_rng_below(rng, figure == FLAT_LINE ? AS_LINE : KIND_COUNT);
        add_span(&many, i * SPAN, height, next, kind, has_one_ways && sw_rng_below(rng, 2));
        sw_buffer_printf(&one, "[%d, %d],", (i + 1) * SPAN, next);
        height = next;
    }
    sw_buffer_printf(&one, "[%d, 400]]}", SPANS * SPAN);
    *whole = end_room(&one);
    *joined = end_room(&many);
}

static SwMoveResult walk(SwWorld *world, SwVec2 delta, SwVec2 *end)
{
    SwObject *hero = fixture_object(world, "Room/Hero");
    SwMoveResult result = sw_move_with_solids(world, hero, delta);
    *end = (SwVec2){hero->props.x, hero->props.y};
    return result;
}

static void every_figure_walks_joined_ground_as_it_does_one_polygon(void **state)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed((uint64_t)seed);
        SwWorld *whole, *joined;
        make_rooms(&rng, &whole, &joined);
        SwVec2 pace = {seed % 2 ? PACE : -PACE, 2 + sw_rng_below(&rng, 4)}, want, got;
        for (int i = 0; i < MOVES; i++) {
            SwVec2 delta = i ? pace : (SwVec2){0, 2};
            for (bool is_falling = true; is_falling;) {
                is_falling = !walk(whole, delta, &want).hit && i == 0;
                walk(joined, delta, &got);
            }
            if (sw_vec2_length(sw_vec2_sub(got, want)) > 1e-3)
                fail_msg("seed %d, move %d: at (%.7f, %.7f) and not (%.7f, %.7f)", seed, i, got.x,
                         got.y, want.x, want.y);
            if (want.x < SPAN || want.x > (SPANS - 1) * SPAN) pace.x = want.x < SPAN ? PACE : -PACE;
        }
        fixture_free(whole);
        fixture_free(joined);
    }
}

/* A one-way lets go of whatever has sunk in by more than a touch, so rounding must not add up. */
static void nothing_sinks_into_a_one_way_however_long_it_stays(void **state)
{
    for (int figure = 0; figure < SW_COUNT(FIGURES); figure++) {
        SwBuffer scene = {0};
        begin_room(&scene, "'x': 3e7, 'y': -1e6, 'rotation': 11,", FIGURES[figure]);
        add_span(&scene, 200, 0, 0, (Kind)(figure % KIND_COUNT), true);
        add_span(&scene, 240, 0, 0, (Kind)((figure + 1) % KIND_COUNT), true);
        SwWorld *world = end_room(&scene);
        SwVec2 end;
        walk(world, (SwVec2){0, 500}, &end);
        for (int i = 0; i < 6000; i++) {
            double pace = i < 1000 ? 0 : i % 80 < 40 ? 0.37 : -0.37;
            SwMoveResult result = walk(world, (SwVec2){pace, 4.9}, &end);
            if (!result.blocked_y || result.blocked_x)
                fail_msg("figure %d %s in move %d", figure, result.hit ? "snags" : "falls", i);
        }
        assert_near(end.y, -10, 1e-5);
        fixture_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_walks_joined_ground_as_it_does_one_polygon),
        cmocka_unit_test(nothing_sinks_into_a_one_way_however_long_it_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
