/* What the tests of materials, zones, one-way colliders and pair rules share. */
#pragma once

#include "core/base/random.h"
#include "core/project/asset_edits.h"
#include "core/project/material_edits.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/move.h"
#include "runtime/collision/pair_rules.h"
#include "runtime/physics/controls.h"
#include "runtime/world/spawn.h"
#include "runtime/world/triggers.h"
#include "runtime/world/world_private.h"
#include "tests/unit/physics/scenes.h"
#include "tests/unit/seeds.h"

#define RUBBER "rubber.material.json"
#define FLOOR(keys, collider)                                                                      \
    "{'name': 'Floor', 'id': 'floor', 'y': 150, " keys                                             \
    " 'children': [" COLLIDER("'width': 4000, 'height': 100, " collider) "]}"
#define RULE(keys) "{'type': 'pair_rule', 'name': 'Rule', " keys "}"
#define BRAIN "{'type': 'behavior', 'graph': 'brain.graph.json'}"
#define BODY(name, keys, collider, rigidbody)                                                      \
    "{'name': '" name "', 'id': '" name "', " keys                                                 \
    ", 'children': [" COLLIDER(collider) ", {'type': 'rigidbody', " rigidbody "}]}"

static inline SwValue number(double value) { return (SwValue){.number = value}; }

static inline SwValue flag(bool value) { return (SwValue){.flag = value}; }

static inline SwProject *project_with(const char *objects, const char *path, const char *content)
{
    SwFiles *files = fixture_files("'layers': ['Default', 'Other']", objects);
    fixture_write(files, path, content);
    return fixture_open(files);
}

static inline void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static inline SwVec2 velocity_of(SwWorld *world, const char *path)
{
    const SwRigidbody *rows =
        &sw_object_rigidbody(world, fixture_object(world, path))->props.rigidbody;
    return (SwVec2){rows->velocity_x, rows->velocity_y};
}

static inline bool touch(SwWorld *world, const char *a, const char *b)
{
    return sw_objects_touch(world, fixture_object(world, a), fixture_object(world, b));
}

static inline void count_trace(void *counts, SwWorld *world, SwObjectId behavior, const char *node,
                               const SwData *outputs)
{
    double *seen = counts;
    if (sw_str_equal(node, "stay"))
        seen[2] = sw_data_as_number(sw_data_get(outputs, "strength"), 0);
    else
        seen[sw_str_equal(node, "exit")]++;
}

/* Fills `seen` with how many enters and exits there were, and the strength of the last stay. */
static inline void watch_collisions(const char *objects, int steps, double seen[3])
{
    SwProject *project = project_with(objects, "brain.graph.json",
                                      "{'nodes': {'enter': {'type': 'on_collision_enter'},"
                                      "'exit': {'type': 'on_collision_exit'},"
                                      "'stay': {'type': 'on_collision_stay'}}}");
    SwWorldDef def = {SW_MODE_PLAY, .listener = {.trace = count_trace, .user = seen}};
    SwWorld *world = sw_world_new(&def, project, NULL);
    run(world, steps);
    fixture_free(world);
}

#define WATCHED_CRATE(keys, rigidbody)                                                             \
    "{'id': 'Crate', " keys ", 'children': [" COLLIDER(BOX) ", {'type': 'rigidbody', " rigidbody   \
                                                            "}," BRAIN "]}"
