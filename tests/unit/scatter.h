/* Every kind of object scattered over a level, and changes to them at random. */
#pragma once

#include "core/base/random.h"
#include "core/project/object_edits.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/world/spawn.h"
#include "runtime/world/tilemaps.h"
#include "tests/unit/fixture.h"

enum { SCATTER_LOTS = 150, SCATTER_SIDE = 4000 };

/* The ids are `lot0` and so on. The caller frees the result. */
static inline char *scatter_objects(SwRng *rng)
{
    static const char *const KINDS[] = {
        "{'type': 'text', 'text': 'Some words that go on', 'size': 60, 'children': [{'type': "
        "'sound'}]}",
        "{'type': 'panel', 'layout': 'row', 'children': [{'type': 'button', 'text': 'Go', 'size': "
        "90}, {'type': 'bar', 'width': 300}]}",
        "{'type': 'particles', 'rate': 20, 'lifetime': 0.2, 'speed': 900}",
        "{'type': 'particles', 'local_space': true}, {'type': 'camera'}",
        "{'type': 'tilemap', 'tiles': ['a.png#f', 'a.png'], 'rows': ['1 . 2'], 'rotation': 30}",
        "{'type': 'sprite', 'width': 90, 'height': 90, 'children': [{'type': 'softbody'}]}",
        "{'children': [{'type': 'collider'}, {'type': 'rigidbody', 'velocity_x': 3000}, {'type': "
        "'joint', 'kind': 'distance', 'end_x': 700, 'thickness': 4, 'limit': true, 'upper': "
        "1200}]}",
        "{'type': 'sprite', 'repeat_x': true}, {'type': 'path', 'points': [[0, 0], [900, 400]]}",
        "{'type': 'collider', 'x': 500, 'width': 600, 'height': 300}, {'type': 'zone', "
        "'gravity_x': 9}",
        "{'type': 'ray', 'end_x': -900}, {'type': 'collider', 'enabled': false, 'width': 1500}",
    };
    SwBuffer objects = {0};
    for (int i = 0; i < SCATTER_LOTS; i++) {
        int x = sw_rng_below(rng, SCATTER_SIDE), y = sw_rng_below(rng, SCATTER_SIDE);
        sw_buffer_printf(&objects, "{'id': 'lot%d', 'x': %d, 'y': %d, 'y_sort': %s,", i, x, y,
                         i % 2 ? "true" : "false");
        if (i % 7 == 0)
            sw_buffer_printf(&objects, "'parallax_x': 0.%03d, 'parallax_y': 0.505,",
                             500 + sw_rng_below(rng, 30));
        sw_buffer_printf(
            &objects,
            "'children': [{'type': 'sprite', 'picture': 'a.png#f', 'y': 90, 'children': ["
            "{'type': 'sprite', 'x': -200}]}, {'type': 'sprite', 'z': %d}, %s,",
            i % 3, KINDS[i % SW_COUNT(KINDS)]);
        if (i % 9 == 1)
            sw_buffer_printf(&objects,
                             "{'type': 'joint', 'kind': 'distance', 'thickness': 3, 'body_a': "
                             "'lot%d', 'body_b': 'lot%d'},"
                             "{'type': 'pair_rule', 'body_a': 'lot%d', 'body_b': 'lot%d'}",
                             i, i - 1, i, i - 1);
        sw_buffer_add_text(&objects, "]},");
    }
    return sw_buffer_take(&objects);
}

static inline SwObject *scatter_any_object(SwWorld *world, SwRng *rng)
{
    SwObject *object = sw_object_next(world, NULL, NULL);
    for (int i = sw_rng_below(rng, sw_world_object_count(world)); i > 0; i--)
        object = sw_object_next(world, object, NULL);
    return object;
}

static inline void scatter_set_row(SwWorld *world, SwObject *object, SwRng *rng)
{
    static const struct {
        const char *key;
        SwValue value;
    } ROWS[] = {
        {"scale_x", {.number = 9}},    {"rotation", {.number = 70}}, {"parallax_x", {.number = 0}},
        {"parallax_y", {.number = 0}}, {"width", {.number = 1500}},  {"pivot_y", {.number = 1}},
        {"on_screen", {.flag = true}}, {"repeat_x", {.flag = true}}, {"visible", {.flag = false}},
        {"enabled", {.flag = false}},  {"enabled", {.flag = true}},  {"x", {.number = 1e12}},
        {"size", {.number = 200}},     {"zoom", {.number = 3}},      {"end_y", {.number = 1500}},
        {"speed", {.number = 4000}},
    };
    int row = sw_rng_below(rng, SW_COUNT(ROWS));
    const SwProp *prop = sw_props_find(object->props.kind, ROWS[row].key);
    if (prop && (!prop->applies || prop->applies(&object->props)))
        sw_object_set(world, object, prop, ROWS[row].value);
}

static inline void scatter_change(SwWorld *world, SwRng *rng)
{
    SwObject *object = scatter_any_object(world, rng), *other = scatter_any_object(world, rng);
    int x = sw_rng_below(rng, SCATTER_SIDE), y = sw_rng_below(rng, SCATTER_SIDE);
    switch (sw_rng_below(rng, 8)) {
    case 0: sw_object_destroy(world, object); break;
    case 1:
        if (sw_kind_holds_objects(other->props.kind) && !sw_object_is_within(world, other, object))
            sw_object_set_parent(world, object, other, false, NULL);
        break;
    case 2:
    case 3:
    case 4: scatter_set_row(world, object, rng); break;
    case 5:
        object = sw_object_of_kind(world, object, 1U << SW_TILEMAP | 1U << SW_SOFTBODY);
        if (object && object->props.kind == SW_TILEMAP)
            sw_object_set_cell(world, object, x / 32, y / 32, "a.png#f", 0, NULL);
        else if (object)
            sw_soft_set_point_position(world, object, 0, (SwVec2){x, y});
        break;
    default: sw_object_place(world, object, (SwVec2){x, y}, 0, SW_MOVED_ALONG);
    }
}
