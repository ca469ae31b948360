/* Short ways to write scenes of colliders. */
#pragma once

#include "tests/unit/fixture.h"

/* Without friction. `more` are further keys, each followed by a comma. */
#define SHAPE(more) "{" more "'type': 'collider', 'name': 'Shape', 'friction': 0}"
#define SIZE(width, height) "'width': " #width ", 'height': " #height ","
#define BOX(width, height) SHAPE(SIZE(width, height))
#define ROUND(radius) "'shape': 'circle', 'radius': " #radius ","
#define POLYGON(...) "'shape': 'polygon', 'points': [" #__VA_ARGS__ "],"
#define TRIGGER "'trigger': true,"
#define ONE_WAY "'one_way': true,"
#define BODY(name, x, y, children)                                                                 \
    "{'name': '" name "', 'x': " #x ", 'y': " #y ", 'children': [" children "]},"
#define BRAIN ", {'type': 'behavior', 'name': 'Brain', 'graph': 'brain.graph.json'}"
#define LAYERS "'layers': ['Default', 'Ghost']"

static inline SwWorld *world_of(const char *objects)
{
    return fixture_world(fixture_open(fixture_files(LAYERS, objects)), SW_MODE_EDITOR);
}

static inline void put(SwWorld *world, const char *path, double x, double y, SwMoved how)
{
    SwObject *object = fixture_object(world, path);
    sw_object_place(world, object, (SwVec2){x, y}, object->props.rotation, how);
}

static inline void set(SwWorld *world, const char *path, const char *key, SwValue value)
{
    SwObject *object = fixture_object(world, path);
    sw_object_set(world, object, sw_props_find(object->props.kind, key), value);
}

static inline const char *name_of(SwWorld *world, SwObjectId id)
{
    const SwObject *object = sw_world_object(world, id);
    return object ? sw_props_name(&object->props) : "nothing";
}

#define assert_at(world, path, want_x, want_y)                                                     \
    do {                                                                                           \
        assert_near(fixture_object(world, path)->props.x, want_x, 1e-6);                           \
        assert_near(fixture_object(world, path)->props.y, want_y, 1e-6);                           \
    } while (0)
