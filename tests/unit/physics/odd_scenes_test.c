#include "core/base/random.h"
#include "tests/unit/physics/scenes.h"

enum { SCENES = 300, STEPS = 30 };

static double odd_number(SwRng *rng)
{
    static const double sizes[] = {0,  1e-300, 1e-7, 0.01, 0.4, 1,    1,
                                   20, 40,     90,   3e4,  1e7, 1e30, 1e300};
    return sizes[sw_rng_below(rng, SW_COUNT(sizes))] * (sw_rng_below(rng, 4) ? 1 : -1);
}

static void add_objects(SwBuffer *json, SwRng *rng, int count, int depth)
{
    static const char *const types[] = {"group", "collider", "collider", "rigidbody"};
    for (int i = 0; i < count; i++) {
        sw_buffer_printf(json, "%s{'type': '%s', 'x': %d, 'y': %d, 'children': [", i ? "," : "",
                         types[sw_rng_below(rng, SW_COUNT(types))], sw_rng_below(rng, 60),
                         sw_rng_below(rng, 60));
        if (depth > 0) add_objects(json, rng, sw_rng_below(rng, 4), depth - 1);
        sw_buffer_add_text(json, "]}");
    }
}

static void change_a_row(SwWorld *world, SwObject *object, SwRng *rng)
{
    SwObjectKind kind = object->props.kind;
    const SwProp *prop = sw_props_row(kind, sw_rng_below(rng, sw_props_count(kind)));
    SwValue value = {0};
    if (prop->type == SW_TYPE_NUMBER)
        value.number = odd_number(rng);
    else if (prop->type == SW_TYPE_BOOL)
        value.flag = sw_rng_below(rng, 2);
    else if (prop->type == SW_TYPE_CHOICE)
        value.index = sw_rng_below(rng, kind == SW_COLLIDER ? SW_SHAPE_LINE + 1 : 3);
    else if (prop->type == SW_TYPE_POINTS)
        for (int i = 2 * sw_rng_below(rng, 6); i > 0; i--)
            sw_list_append(&value.list, SW_TYPE_NUMBER, (SwValue){.number = odd_number(rng)});
    else
        return;
    SwError err;
    if (sw_prop_allows(prop, value, &sw_project_settings(sw_world_project(world))->layers, &err))
        sw_object_set(world, object, prop, value);
    else
        sw_value_unref(prop->type, value);
}

static void meddle(SwWorld *world, SwRng *rng)
{
    SwObject *object = sw_object_next(world, NULL, NULL);
    for (int i = sw_rng_below(rng, sw_world_object_count(world)); i > 0; i--)
        object = sw_object_next(world, object, NULL);
    if (!object) return;
    int choice = sw_rng_below(rng, 50);
    if (choice == 0)
        sw_object_destroy(world, object);
    else if (choice < 3)
        sw_object_place(world, object, (SwVec2){odd_number(rng), odd_number(rng)}, odd_number(rng),
                        SW_MOVED_ALONG);
    else
        change_a_row(world, object, rng);
}

static uint64_t play_odd_scene(unsigned seed)
{
    SwRng rng = sw_rng_from_seed(seed);
    SwBuffer json = {0};
    sw_buffer_add_text(&json, GROUND ",");
    add_objects(&json, &rng, 6, 2);
    SwWorld *world = play(json.bytes);
    sw_buffer_free(&json);
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < 6; i++) meddle(world, &rng);
        sw_world_step(world);
    }
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        const SwProps *props = &object->props;
        bool is_finite = isfinite(props->x) && isfinite(props->y) && isfinite(props->rotation);
        if (props->kind == SW_RIGIDBODY) is_finite &= isfinite(props->rigidbody.velocity_x);
        if (!is_finite) fail_msg("seed %u: a number is no longer finite", seed);
    }
    uint64_t hash = sw_world_hash(world);
    fixture_free(world);
    return hash;
}

static void odd_scenes_stay_finite_and_repeat(void **state)
{
    for (unsigned seed = 1; seed <= SCENES; seed++) {
        uint64_t hash = play_odd_scene(seed);
        if (seed % 10 == 0 && play_odd_scene(seed) != hash) fail_msg("seed %u: runs differ", seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_scenes_stay_finite_and_repeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
