/* Small scenes in Play. The ground's top is at y = 100, and a 100 px square weighs 1 kg. */
#pragma once

#include "runtime/physics/physics.h"
#include "tests/unit/fixture.h"

#define COLLIDER(keys) "{'type': 'collider', " keys "}"
#define BOX "'width': 40, 'height': 40"
#define GROUND                                                                                     \
    "{'name': 'Ground', 'y': 150, 'children': [" COLLIDER("'width': 4000, 'height': 100") "]}"
#define CRATE(keys, collider, rigidbody)                                                           \
    "{'name': 'Crate', " keys                                                                      \
    ", 'children': [" COLLIDER(collider) ", {'type': 'rigidbody', " rigidbody "}]}"
#define FALLS "'gravity_scale': 1"
#define FLOATS "'gravity_scale': 0"

static inline SwWorld *play(const char *objects)
{
    SwFiles *files = fixture_files("'layers': ['Default', 'Other']", objects);
    return fixture_world(fixture_open(files), SW_MODE_PLAY);
}

static inline void run(SwWorld *world, int steps)
{
    while (steps--) sw_world_step(world);
}

static inline SwVec2 at(SwWorld *world, const char *path)
{
    return sw_object_transform(world, fixture_object(world, path))->origin;
}

static inline const SwRigidbody *crate_rows(SwWorld *world)
{
    return &fixture_object(world, "Crate/Rigidbody")->props.rigidbody;
}

static inline void set(SwWorld *world, const char *path, const char *key, SwValue value)
{
    SwObject *object = fixture_object(world, path);
    sw_object_set(world, object, sw_props_find(object->props.kind, key), value);
}
