/* Characters that are walked from C, as a graph would: gravity is added to what is left. */
#pragma once

#include "runtime/collision/characters.h"
#include "runtime/collision/collisions.h"
#include "tests/unit/collision/scenes.h"
#include "tests/unit/collision/tiles.h"

#include <assert.h>

#define GRAVITY 980.0
#define DT (1.0 / 60)

#define CHARACTER(more) ", {" more "'type': 'character', 'name': 'Legs'}"
#define STEPS(height) "'step_height': " #height ","
#define RIGID(more) ", {" more "'type': 'rigidbody', 'name': 'Rigid'}"
#define HERO(x, y) BODY("Hero", x, y, BOX(20, 20) CHARACTER(""))
/* Its top is at y = 10, so a figure stands on it at y = 0. */
#define GROUND BODY("Ground", 0, 60, BOX(8000, 100))
#define TERRAIN(name, ...) BODY(name, 0, 0, SHAPE(POLYGON(__VA_ARGS__)))

/* Each has its feet 10 px below its origin. */
typedef enum { FIGURE_BOX, FIGURE_CIRCLE, FIGURE_CAPSULE, FIGURE_COUNT } Figure;
static const char *const FIGURES[] = {BOX(20, 20), SHAPE(ROUND(10)),
                                      SHAPE("'shape': 'capsule', " SIZE(12, 20))};

typedef struct {
    SwWorld *world;
    SwFooting footing;
} Walker;

static inline Walker walker_in(SwMode mode, const char *objects)
{
    return (Walker){tile_world(mode, objects)};
}

static inline Walker figure_in(Figure figure, SwVec2 at, const char *rows, const char *objects)
{
    char *scene = sw_format("%s {'name': 'Hero', 'x': %.17g, 'y': %.17g, 'children': [%s,"
                            "{%s 'type': 'character', 'name': 'Legs'}]}",
                            objects, at.x, at.y, FIGURES[figure], rows);
    Walker walker = walker_in(SW_MODE_EDITOR, scene);
    assert(walker.world);
    free(scene);
    return walker;
}

static inline SwObject *hero_of(const Walker *walker)
{
    SwObject *inner = sw_world_find_path(walker->world, "Room/Hero");
    return inner ? inner : fixture_object(walker->world, "Hero");
}

static inline SwVec2 place_of(const Walker *walker)
{
    return (SwVec2){hero_of(walker)->props.x, hero_of(walker)->props.y};
}

static inline bool stands(const Walker *walker)
{
    return sw_surface_is_there(walker->footing.floor);
}

static inline void move_hero(Walker *walker, double speed)
{
    SwVec2 velocity = {speed, walker->footing.velocity.y + GRAVITY * DT};
    walker->footing = sw_move_character(walker->world, hero_of(walker), velocity);
}

/* Returns in how many of the steps it was off the floor. */
static inline int walk(Walker *walker, double speed, int steps)
{
    int off = 0;
    for (int i = 0; i < steps; i++) {
        sw_world_step(walker->world);
        move_hero(walker, speed);
        off += !stands(walker);
    }
    return off;
}

/* The next move goes up at that speed. */
static inline void jump(Walker *walker, double speed)
{
    walker->footing.velocity.y = -speed - GRAVITY * DT;
}

#define assert_walker_at(walker, want_x, want_y)                                                   \
    do {                                                                                           \
        assert_near(place_of(walker).x, want_x, 1e-5);                                             \
        assert_near(place_of(walker).y, want_y, 1e-5);                                             \
    } while (0)
