/* No scene, however odd, may reach one of Box2D's assertions or upset a sanitizer. The kinds, rows
 * and nodes come from their tables, so whatever is added there is tried here. */
#include "core/base/random.h"
#include "core/graph/node_def.h"
#include "runtime/physics/joints.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/physics/state.h"
#include "runtime/world/game_time.h"
#include "runtime/world/scenes.h"
#include "runtime/world/snapshot.h"
#include "runtime/world/spawn.h"
#include "tests/unit/media.h"
#include "tests/unit/physics/exactness.h"
#include "tests/unit/physics/scenes.h"
#include "tests/unit/seeds.h"

enum { SCENES = 150, STEPS = 30, NAMED_OBJECTS = 6 };

#define OTHER_SCENE "other.scene.json"
#define PICK(rng, array) ((array)[sw_rng_below(rng, SW_COUNT(array))])

static double odd_number(SwRng *rng)
{
    static const double sizes[] = {0,  1e-300, 1e-7, 0.01, 0.4, 1,    1,
                                   20, 40,     90,   3e4,  1e7, 1e30, 1e300};
    double size = PICK(rng, sizes);
    return sw_rng_below(rng, 4) ? size : -size;
}

static void add_joint(SwBuffer *json, SwRng *rng)
{
    static const char *const kinds[] = {"hinge", "distance", "slider", "weld", "wheel"};
    static const char *const extras[] = {
        "'limit': true, 'lower': 20", "'motor': true, 'motor_speed': 500, 'motor_strength': 1e30",
        "'spring_hertz': 1e30",       "'spring_hertz': 3, 'damping_ratio': 0",
        "'break_force': 50",          "'end_x': 40"};
    sw_buffer_printf(json, "'type': 'joint', 'kind': '%s', ", PICK(rng, kinds));
    sw_buffer_printf(json, "'body_b': 'o%d', ", sw_rng_below(rng, NAMED_OBJECTS + 1));
    sw_buffer_printf(json, "%s, ", PICK(rng, extras));
}

/* What is seen or heard, and does something by itself. */
static void add_show(SwBuffer *json, SwRng *rng)
{
    static const char *const shows[] = {
        "'type': 'sprite', 'picture': 't.png', 'animation': 'blink'",
        "'type': 'sound', 'file': 'beep.wav', 'autoplay': true, 'range': 100",
        "'type': 'particles', 'one_shot': true, 'burst': 3, 'rate': 0, 'lifetime': 0.1",
        "'type': 'particles'",
        "'type': 'path', 'points': [[0, 0], [9, 0], [9, 9]], 'curved': true",
        "'type': 'camera'",
        "'type': 'panel', 'layout': 'row', 'on_screen': true",
        "'type': 'text', 'text': 'a b {level}'",
        "'type': 'bar', 'value_variable': 'level'",
        "'type': 'button', 'on_screen': true"};
    sw_buffer_printf(json, "%s, ", PICK(rng, shows));
    if (!sw_rng_below(rng, 4)) sw_buffer_add_text(json, "'persistent': true, ");
}

static void add_type(SwBuffer *json, SwRng *rng)
{
    static const char *const parts[] = {
        "'type': 'collider'",
        "'type': 'collider', 'shape': 'circle'",
        "'type': 'rigidbody'",
        "'type': 'collider', 'shape': 'polygon', 'points': [[-7e3,0], [-7000.8,0.1], [-7001,0]]",
        "'type': 'softbody'",
        "'type': 'softbody', 'point_count': 4, 'sticky_length': 9, 'plastic_rate': 9",
        "'type': 'tilemap', 'tiles': ['t.png#wall'], 'rows': ['1 1 1']"};
    int choice = sw_rng_below(rng, 5);
    if (choice == 0)
        add_joint(json, rng);
    else if (choice == 4)
        add_show(json, rng);
    else if (choice == 1)
        sw_buffer_printf(json, "'type': '%s', ",
                         sw_object_type(sw_rng_below(rng, SW_OBJECT_KIND_COUNT))->key);
    else
        sw_buffer_printf(json, "%s, ", PICK(rng, parts));
}

static void add_place(SwBuffer *json, SwRng *rng)
{
    sw_buffer_printf(json, "'x': %d, ", sw_rng_below(rng, 60));
    sw_buffer_printf(json, "'y': %d, 'children': [", sw_rng_below(rng, 60));
}

static void add_objects(SwBuffer *json, SwRng *rng, int count, int depth)
{
    for (int i = 0; i < count; i++) {
        sw_buffer_add_text(json, "{");
        add_type(json, rng);
        add_place(json, rng);
        if (depth > 0) add_objects(json, rng, sw_rng_below(rng, 3), depth - 1);
        sw_buffer_add_text(json, "]},");
    }
}

/* What joints and graphs can name: most are bodies. */
static void add_named_objects(SwBuffer *json, SwRng *rng, const char *behavior)
{
    for (int i = 0; i < NAMED_OBJECTS; i++) {
        sw_buffer_printf(json, "{'id': 'o%d', ", i);
        if (!sw_rng_below(rng, 3)) add_show(json, rng);
        add_place(json, rng);
        bool is_soft = !sw_rng_below(rng, 5);
        if (is_soft) sw_buffer_add_text(json, "{'type': 'softbody', 'point_count': 6},");
        if (!is_soft && sw_rng_below(rng, 4)) sw_buffer_add_text(json, "{'type': 'collider'},");
        if (!is_soft && sw_rng_below(rng, 4)) sw_buffer_add_text(json, "{'type': 'rigidbody'},");
        if (sw_rng_below(rng, 2)) sw_buffer_add_text(json, behavior);
        add_objects(json, rng, sw_rng_below(rng, 4), 1);
        sw_buffer_add_text(json, "]},");
    }
}

static const SwNodeDef *any_node(SwRng *rng)
{
    const char *const *others =
        SW_KEYS("change_scene", "restart_scene", "set_paused", "toggle_pause", "set_time_scale",
                "tween_variable", "play_animation", "stop_animation", "animation_state", "emit",
                "set_focus", "shake_camera", "switch_camera", "is_in_view", "screen_to_world",
                "pointer_over");
    for (;;) {
        const SwNodeDef *def = sw_catalog()->nodes[sw_rng_below(rng, sw_catalog()->count)];
        if (def->category == SW_CATEGORY_PHYSICS || def->category == SW_CATEGORY_MOTION ||
            def->category == SW_CATEGORY_SOUND || sw_str_index(others, def->key) >= 0)
            return def;
    }
}

/* For a port that the checker wants filled in. NULL for any other. */
static const char *name_for(SwRng *rng, const SwProp *port)
{
    static const char *const tweenable[] = {"x", "rotation", "scale", "opacity", "z", "width"};
    if (port->names == SW_NAMES_TWEENABLE) return PICK(rng, tweenable);
    if (port->names == SW_NAMES_VARIABLE) return "level";
    if (port->names == SW_NAMES_ANIMATION) return "blink";
    if (port->file_kind == SW_FILE_SOUND) return "beep.wav";
    if (port->file_kind == SW_FILE_SCENE) return sw_rng_below(rng, 2) ? FIXTURE_SCENE : OTHER_SCENE;
    return NULL;
}

/* Numbers come from formulas, which no range holds back. */
static void add_input(SwBuffer *json, SwRng *rng, const SwProp *port)
{
    const char *name = name_for(rng, port);
    if (name) sw_buffer_printf(json, "'%s': '%s',", port->key, name);
    if (name || port->flags & SW_PROP_CONSTANT || !sw_rng_below(rng, 4)) return;
    if (port->type == SW_TYPE_NUMBER)
        sw_buffer_printf(json, "'%s': {'expr': '%g'},", port->key, odd_number(rng));
    else if (port->type == SW_TYPE_BOOL)
        sw_buffer_printf(json, "'%s': true,", port->key);
    else if (port->type == SW_TYPE_OBJECT)
        sw_buffer_printf(json, "'%s': {'ref': 'o%d'},", port->key,
                         sw_rng_below(rng, NAMED_OBJECTS));
    else if (port->choices)
        sw_buffer_printf(json, "'%s': '%s',", port->key, port->choices[sw_rng_below(rng, 2)]);
}

/* All of a node but its exits and its closing brace. A data node is read by a log. Returns whether
 * it has the exit `done`. */
static bool add_deed(SwBuffer *json, SwRng *rng, int id)
{
    static const char *const upheavals[] = {
        "'type': 'destroy', 'in': {}",
        "'type': 'destroy', 'in': {'object': {'ref': 'o1'}}",
        "'type': 'spawn', 'in': {'asset': 'p.prefab.json'}",
        "'type': 'properties', 'of': 'rigidbody', 'in': {'motion': 'static'}",
        "'type': 'properties', 'of': 'rigidbody', 'in': {'motion': 'kinematic'}",
        "'type': 'properties', 'of': 'rigidbody', 'in': {'motion': 'dynamic'}",
    };
    if (!sw_rng_below(rng, 5)) {
        sw_buffer_printf(json, "'n%d': {%s", id, PICK(rng, upheavals));
        return false;
    }
    const SwNodeDef *def = any_node(rng);
    bool is_data = def->kind == SW_NODE_DATA;
    sw_buffer_printf(json, "'%s%d': {'type': '%s', 'in': {", is_data ? "d" : "n", id, def->key);
    for (int i = 0; i < def->inputs.count; i++) add_input(json, rng, &def->inputs.rows[i]);
    sw_buffer_add_text(json, "}");
    if (is_data)
        sw_buffer_printf(json, "}, 'n%d': {'type': 'log', 'in': {'value': {'from': 'd%d.%s'}}", id,
                         id, def->outputs.rows[0].key);
    return def->finishes_later;
}

/* Each event does two deeds, with a pause after them so that what they make cannot snowball. */
static void add_graph(SwBuffer *json, SwRng *rng)
{
    static const char *const events[] = {
        "on_update",        "on_collision_enter", "on_bump",     "on_collision_exit",
        "on_joint_broke",   "on_ray_enter",       "on_destroy",  "on_scene_start",
        "on_animation_end", "on_animation_frame", "on_sound_end"};
    sw_buffer_add_text(json, "{'nodes': {");
    for (int i = 0; i < SW_COUNT(events); i++) {
        sw_buffer_printf(
            json, "'e%d': {'type': '%s', 'in': {'if_busy': 'ignore'}, 'next': {'then': 'n%d'}},", i,
            events[i], 2 * i);
        const char *exit = add_deed(json, rng, 2 * i) && sw_rng_below(rng, 2) ? "done" : "then";
        sw_buffer_printf(json, ", 'next': {'%s': 'n%d'}},", exit, 2 * i + 1);
        add_deed(json, rng, 2 * i + 1);
        sw_buffer_printf(
            json, ", 'next': {'then': 'w%d'}}, 'w%d': {'type': 'wait', 'in': {'seconds': 0.1}},", i,
            i);
    }
    sw_buffer_add_text(json, "}}");
}

static SwWorld *odd_world(SwRng *rng)
{
    static const char *const settings[] = {"", "", "'substeps': 3", "'pixels_per_meter': 16"};
    SwBuffer scene = {0}, prefab = {0}, graph = {0};
    sw_buffer_add_text(&scene, GROUND ",");
    add_named_objects(&scene, rng, "{'type': 'behavior', 'graph': 'g.graph.json'},");
    add_objects(&scene, rng, 3, 1);
    sw_buffer_add_text(&prefab, "{'children': [{'id': 'o0', 'children': [{'type': 'rigidbody'},");
    add_objects(&prefab, rng, 2, 0);
    sw_buffer_add_text(&prefab, "]}, {'type': 'joint', 'body_b': 'o0'}]}");
    add_graph(&graph, rng);

    char *keys = sw_format("'variables': {'level': {'type': 'number'}}, %s", PICK(rng, settings));
    char *other = sw_format("{'objects': [%s]}", scene.bytes);
    SwFiles *files = fixture_files(keys, scene.bytes);
    fixture_write(files, OTHER_SCENE, other);
    media_write(files);
    fixture_write(files, "p.prefab.json", prefab.bytes);
    fixture_write(files, "g.graph.json", graph.bytes);
    fixture_write_picture(files, "t.png", 16, 16, (SwColor){0});
    fixture_write(files, "t.png.json",
                  "{'frames': {'wall': {'rect': [0, 0, 16, 16], 'solid': true}}, "
                  "'animations': {'blink': {'repeat': 'once', 'frames': [{'frame': 'wall'}]}}}");
    free(other);
    free(keys);
    sw_buffer_free(&scene);
    sw_buffer_free(&prefab);
    sw_buffer_free(&graph);
    return fixture_world(fixture_open(files), SW_MODE_PLAY);
}

/* NULL once all are gone. */
static SwObject *any_object(SwWorld *world, SwRng *rng)
{
    SwObject *object = sw_object_next(world, NULL, NULL);
    for (int i = object ? sw_rng_below(rng, sw_world_object_count(world)) : 0; i > 0; i--)
        object = sw_object_next(world, object, NULL);
    return object;
}

static int choice_count(const SwProp *prop)
{
    int count = 0;
    while (prop->choices[count]) count++;
    return count;
}

static void change_a_row(SwWorld *world, SwObject *object, SwRng *rng)
{
    SwObjectKind kind = object->props.kind;
    const SwProp *prop = sw_props_row(kind, sw_rng_below(rng, sw_props_count(kind)));
    SwValue value = {0};
    if (prop->flags & (SW_PROP_NO_SET | SW_PROP_CELLS)) return;
    if (prop->type == SW_TYPE_NUMBER)
        value.number =
            prop->flags & SW_PROP_AUTOMATIC && !sw_rng_below(rng, 4) ? NAN : odd_number(rng);
    else if (prop->type == SW_TYPE_BOOL)
        value.flag = sw_rng_below(rng, 2);
    else if (prop->type == SW_TYPE_CHOICE)
        value.index = sw_rng_below(rng, choice_count(prop));
    else if (prop->type == SW_TYPE_OBJECT)
        value.object = sw_rng_below(rng, 4) ? any_object(world, rng)->id : SW_NO_OBJECT;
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

static SwVec2 odd_point(SwRng *rng)
{
    double x = odd_number(rng);
    return (SwVec2){x, odd_number(rng)};
}

static void meddle(SwWorld *world, SwRng *rng)
{
    SwObject *object = any_object(world, rng);
    if (!object) return;
    int choice = sw_rng_below(rng, 80);
    SwVec2 point = odd_point(rng);
    if (choice == 0)
        sw_world_destroy(world, object->id);
    else if (choice == 1)
        sw_object_set_parent(world, object, any_object(world, rng), point.x > 1, NULL);
    else if (choice == 2)
        sw_world_set_pointer(world, point);
    else if (choice == 6)
        sw_world_set_paused(world, point.x > 90);
    else if (choice == 7 && point.x > 1)
        sw_world_change_scene(world, &(SwSceneChange){point.y > 1 ? OTHER_SCENE : NULL}, NULL);
    else if (choice < 6)
        sw_object_place(world, object, point, odd_number(rng), SW_MOVED_ALONG);
    else
        change_a_row(world, object, rng);
}

static bool is_finite(SwWorld *world, SwObject *object)
{
    const SwProps *props = &object->props;
    bool is_sound = isfinite(props->x) && isfinite(props->y) && isfinite(props->rotation);
    if (props->kind == SW_RIGIDBODY)
        is_sound &= isfinite(props->rigidbody.velocity_x) &&
                    isfinite(props->rigidbody.velocity_y) && isfinite(props->rigidbody.spin);
    if (props->kind == SW_SOFTBODY && sw_soft_is_simulated(world, object))
        is_sound &= isfinite(sw_soft_weight(world, object).inertia) &&
                    isfinite(props->softbody.velocity_x) && isfinite(props->softbody.velocity_y) &&
                    isfinite(props->softbody.spin);
    if (props->kind == SW_JOINT)
        is_sound &= isfinite(sw_vec2_length(sw_joint_state(world, object).force));
    return is_sound;
}

static uint64_t play_odd_scene(unsigned seed)
{
    SwRng rng = sw_rng_from_seed(seed);
    SwWorld *world = odd_world(&rng);
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < 8; i++) meddle(world, &rng);
        sw_world_step(world);
    }
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        if (!is_finite(world, object)) fail_msg("seed %u: a number is no longer finite", seed);
    uint64_t hash = sw_world_hash(world);
    fixture_free(world);
    return hash;
}

static void odd_scenes_stay_finite_and_repeat(void **state)
{
    Seeds seeds = seeds_up_to(SCENES);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        uint64_t hash = play_odd_scene(seed);
        if (seed % 10 == 0 && play_odd_scene(seed) != hash) fail_msg("seed %u: runs differ", seed);
    }
}

/* Whatever befalls the world in a step follows from the seed and the step's number. */
static uint64_t take_odd_step(SwWorld *world, unsigned seed)
{
    SwRng rng = sw_rng_from_seed((uint64_t)sw_world_step_number(world) << 32 | seed);
    for (int i = 0; i < 4; i++) meddle(world, &rng);
    sw_world_step(world);
    for (int i = 0; i < 4; i++) meddle(world, &rng);
    return sw_world_hash(world);
}

static SwWorld *odd_world_of(unsigned seed)
{
    SwRng rng = sw_rng_from_seed(seed);
    return odd_world(&rng);
}

/* Calm spells let joints come to rest between the changes. */
static uint64_t take_calm_step(SwWorld *world, unsigned seed)
{
    SwRng rng = sw_rng_from_seed((uint64_t)sw_world_step_number(world) << 32 | seed);
    for (int i = sw_rng_below(&rng, 3) ? 0 : 12; i > 0; i--) meddle(world, &rng);
    sw_world_step(world);
    return sw_world_hash(world);
}

static void joints_that_rest_miss_nothing(void **state)
{
    Seeds seeds = seeds_up_to(20);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwWorld *world = odd_world_of(seed), *restless = odd_world_of(seed);
        for (int step = 0; step < 60; step++) {
            sw_joints_stir_all(restless->physics);
            if (take_calm_step(world, seed) != take_calm_step(restless, seed))
                fail_msg("seed %u: step %d differs", seed, step);
        }
        fixture_free(world);
        fixture_free(restless);
    }
}

/* Back and forth among snapshots of its own. With an engine that cannot be copied it only has to
 * come back to the same objects, and to stay sound. */
static void jump_about(unsigned seed, bool is_exact)
{
    enum { JUMPS = 6, MOST_STEPS = 8 };
    uint64_t hashes[JUMPS * MOST_STEPS + 1];
    SwWorld *world = odd_world_of(seed);
    for (int step = 1; is_exact && step < SW_COUNT(hashes); step++)
        hashes[step] = take_odd_step(world, seed);
    fixture_free(world);

    world = odd_world_of(seed);
    if (!is_exact) sw_physics_forgo_exactness(world);
    SwRng rng = sw_rng_from_seed(~seed);
    SwSnapshot *snapshots[JUMPS];
    uint64_t taken[JUMPS];
    for (int jump = 0; jump < JUMPS; jump++) {
        taken[jump] = sw_world_hash(world);
        snapshots[jump] = sw_snapshot_take(world);
        int back = sw_rng_below(&rng, 2) ? jump : sw_rng_below(&rng, jump + 1);
        sw_snapshot_restore(world, snapshots[back]);
        if (sw_world_hash(world) != taken[back]) fail_msg("seed %u: jump %d differs", seed, jump);
        for (int i = sw_rng_below(&rng, MOST_STEPS); i >= 0; i--) {
            uint64_t hash = take_odd_step(world, seed);
            if (is_exact && hash != hashes[sw_world_step_number(world)])
                fail_msg("seed %u: step %d differs", seed, sw_world_step_number(world));
        }
    }
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        if (!is_finite(world, object)) fail_msg("seed %u: a number is no longer finite", seed);
    for (int i = 0; i < JUMPS; i++) sw_snapshot_unref(snapshots[i]);
    fixture_free(world);
}

static void odd_scenes_go_on_from_any_snapshot_as_they_did(void **state)
{
    Seeds seeds = seeds_up_to(20);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++)
        jump_about(seed, seed % 5 != 0 && engine_can_be_copied());
}

static void a_body_goes_with_its_object_after_the_rigidbody_has_left(void **state)
{
    SwWorld *world = play("{'name': 'Heir'}," CRATE("'x': 0", BOX, FALLS));
    run(world, 1);
    sw_object_set_parent(world, fixture_object(world, "Crate/Rigidbody"),
                         fixture_object(world, "Heir"), false, NULL);
    sw_world_destroy(world, fixture_object(world, "Crate")->id);
    run(world, 1);
    assert_int_equal(sw_physics_body_count(world), 1);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_scenes_stay_finite_and_repeat),
        cmocka_unit_test(odd_scenes_go_on_from_any_snapshot_as_they_did),
        cmocka_unit_test(joints_that_rest_miss_nothing),
        cmocka_unit_test(a_body_goes_with_its_object_after_the_rigidbody_has_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
