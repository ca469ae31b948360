/* No setting within the inspector's ranges lets a soft body explode, tunnel, or stay inside out. */
#include "core/base/random.h"
#include "runtime/collision/collisions.h"
#include "tests/unit/physics/blobs.h"
#include "tests/unit/physics/detours.h"
#include "tests/unit/seeds.h"

enum { SEEDS = 48, STEPS = 150, STEPS_TO_RECOVER = 90 };

/* px, from the middle of a closed room to its walls, which are thin. */
#define ROOM 500
#define WALL(keys, size) "{" keys ", 'children': [" COLLIDER(size) "]},"
#define WALLS                                                                                      \
    WALL("'y': 501", "'width': 1004, 'height': 2")                                                 \
    WALL("'y': -501", "'width': 1004, 'height': 2")                                                \
    WALL("'x': 501", "'width': 2, 'height': 1004") WALL("'x': -501", "'width': 2, 'height': 1004")

static const char *const NAMES[] = {"A", "B"};

static bool chance(SwRng *rng, int one_in) { return !sw_rng_below(rng, one_in); }

/* Each tenfold as likely as the next. */
static double any_magnitude(SwRng *rng, double low, double high)
{
    return low * pow(high / low, sw_rng_unit(rng));
}

static void add_number(SwBuffer *json, const char *key, double number)
{
    sw_buffer_printf(json, "'%s': %.4f, ", key, number);
}

/* The ends of its range come up often. */
static void add_slider(SwBuffer *json, SwRng *rng, const SwProp *row)
{
    double share = chance(rng, 2) ? sw_rng_below(rng, 2) : sw_rng_unit(rng);
    add_number(json, row->key, row->min + share * (sw_min(row->max, 2) - row->min));
}

static void add_polygon(SwBuffer *json, SwRng *rng, double radius)
{
    static const SwVec2 HOOK[] = {{-7, -7}, {7, -7}, {7, -3}, {-3, -3},
                                  {-3, 3},  {7, 3},  {7, 7},  {-7, 7}};
    bool is_hook = chance(rng, 3);
    int count = is_hook ? SW_COUNT(HOOK) : 3 + sw_rng_below(rng, 10);
    sw_buffer_add_text(json, "'shape': 'polygon', 'points': [");
    for (int i = 0; i < count; i++) {
        SwSinCos turn = sw_sin_cos(360.0 * i / count);
        SwVec2 corner =
            is_hook ? sw_vec2_scale(HOOK[i], 0.1)
                    : sw_vec2_scale((SwVec2){turn.cos, turn.sin}, sw_rng_between(rng, 0.3, 1));
        sw_buffer_printf(json, "[%.3f, %.3f],", corner.x * radius, corner.y * radius);
    }
    sw_buffer_add_text(json, "], ");
}

static void add_shape(SwBuffer *json, SwRng *rng)
{
    double radius = any_magnitude(rng, 4, 110);
    int shape = sw_rng_below(rng, 3);
    if (shape == 0) {
        add_number(json, "radius", radius);
    } else if (shape == 1) {
        sw_buffer_add_text(json, "'shape': 'box', ");
        add_number(json, "width", 1.4 * radius);
        add_number(json, "height", 1.4 * radius * any_magnitude(rng, 0.1, 1));
    } else {
        add_polygon(json, rng, radius);
    }
    if (chance(rng, 2))
        add_number(json, "point_count",
                   floor(any_magnitude(rng, SW_MIN_SOFT_POINTS, SW_MAX_SOFT_POINTS + 1)));
}

static void add_point_lists(SwBuffer *json, SwRng *rng)
{
    static const char *const KEYS[] = {"springs", "matched_points", "pinned_points"};
    for (int list = 0; list < SW_COUNT(KEYS); list++) {
        if (!chance(rng, 3 + 2 * list)) continue;
        sw_buffer_printf(json, "'%s': [", KEYS[list]);
        for (int i = sw_rng_below(rng, 8); i >= 0; i--) {
            int first = sw_rng_below(rng, 16), second = sw_rng_below(rng, 16);
            if (list == 0)
                sw_buffer_printf(json, "[%d, %d],", first, second);
            else
                sw_buffer_printf(json, "%d,", first);
        }
        sw_buffer_add_text(json, "], ");
    }
}

/* The sliders come from the table, so one that is added there is tried here. */
static void add_rows(SwBuffer *json, SwRng *rng)
{
    SwPropTable table = sw_object_type(SW_SOFTBODY)->own;
    for (int i = 0; i < table.count; i++) {
        const SwProp *row = &table.rows[i];
        if (row->flags & SW_PROP_SLIDER || (row->flags & SW_PROP_AUTOMATIC && chance(rng, 2)))
            add_slider(json, rng, row);
    }
    if (chance(rng, 4)) sw_buffer_add_text(json, "'shape_matching': false, ");
    if (chance(rng, 6)) sw_buffer_add_text(json, "'lock_rotation': true, ");
    if (chance(rng, 10)) sw_buffer_add_text(json, "'motion': 'pinned', ");
    if (chance(rng, 3)) add_number(json, "mass", any_magnitude(rng, 0.001, 1e4));
    if (chance(rng, 3)) add_number(json, "density", any_magnitude(rng, 0.01, 100));
    if (chance(rng, 3)) add_number(json, "gravity_scale", sw_rng_between(rng, -2, 5));
    if (chance(rng, 5)) add_number(json, "linear_damping", any_magnitude(rng, 0.1, 1000));
    if (chance(rng, 3)) add_number(json, "plastic_rate", any_magnitude(rng, 0.1, 1000));
    if (chance(rng, 6)) add_number(json, "sticky_length", any_magnitude(rng, 1, 100));
    double speed = any_magnitude(rng, 10, 6000);
    add_number(json, "velocity_x", sw_rng_between(rng, -speed, speed));
    add_number(json, "velocity_y", sw_rng_between(rng, -speed, speed));
    if (chance(rng, 3)) add_number(json, "spin", sw_rng_between(rng, -1500, 1500));
}

static void add_body(SwBuffer *json, SwRng *rng, int index)
{
    sw_buffer_printf(json, "{'name': '%s', 'y': %d, ", NAMES[index], 300 - 280 * index);
    add_number(json, "x", sw_rng_between(rng, -20, 20));
    add_number(json, "rotation", sw_rng_between(rng, 0, 360));
    if (chance(rng, 5)) add_number(json, "scale_x", -1);
    sw_buffer_add_text(json, "'children': [{");
    add_shape(json, rng);
    add_rows(json, rng);
    add_point_lists(json, rng);
    sw_buffer_add_text(json, "'type': 'softbody'}]},\n");
}

/* On the floor, and clear of where the bodies start. */
static void add_company(SwBuffer *json, SwRng *rng)
{
    static const char *const THINGS[] = {
        COLLIDER("'shape': 'polygon', 'points': [[0, 430], [8, 500], [-8, 500]]"),
        COLLIDER("'width': 30, 'height': 60, 'y': 470"),
        COLLIDER("'shape': 'circle', 'radius': 12, 'y': 460"),
        COLLIDER("'shape': 'line', 'points': [[-200, 430], [0, 500], [200, 430]]"),
        COLLIDER("'width': 300, 'height': 4, 'y': 440, 'one_way': true"),
        COLLIDER("'width': 60, 'height': 40, 'y': 480") ", {'type': 'rigidbody'}"};
    if (chance(rng, 2))
        sw_buffer_printf(json, "{'children': [%s]},\n",
                         THINGS[sw_rng_below(rng, SW_COUNT(THINGS))]);
}

typedef struct {
    SwWorld *world;
    int count;
    double areas[SW_COUNT(NAMES)];
    int steps_wrong[SW_COUNT(NAMES)]; /* For which each has been inside out or crossed. */
    double most_energy;
    int last_step;
} Trial;

/* kg*px^2/s^2, of motion, and of height above the lowest place for its gravity. */
static double energy_of(const Trial *trial)
{
    double energy = 0;
    for (int i = 0; i < trial->count; i++) {
        SwObject *body = soft_body(trial->world, NAMES[i]);
        if (!body) continue;
        SwWeight weight = sw_soft_weight(trial->world, body);
        double pull = 980 * body->props.softbody.gravity_scale;
        energy += weight.mass * (fabs(pull) * ROOM - pull * weight.center.y);
        int count = sw_soft_point_count(trial->world, body);
        for (int j = 0; j < count; j++) {
            SwVec2 velocity = sw_soft_point_velocity(trial->world, body, j);
            energy += weight.mass / count * sw_vec2_dot(velocity, velocity) / 2;
        }
    }
    return energy;
}

static Trial begin_trial(const char *objects, int count)
{
    static const double SLACK_SPEED = 500;   /* px/s, for what was untangled. */
    static const double STICKY_PULL = 24000; /* px/s^2 on average along a ray, at most. */
    Trial trial = {play(objects), count, .last_step = STEPS};
    trial.most_energy = 1.5 * energy_of(&trial);
    for (int i = 0; i < count; i++) {
        SwObject *body = soft_body(trial.world, NAMES[i]);
        trial.most_energy +=
            sw_soft_weight(trial.world, body).mass *
            (SLACK_SPEED * SLACK_SPEED / 2 + STICKY_PULL * body->props.softbody.sticky_length);
        trial.areas[i] = area_of(trial.world, NAMES[i]);
    }
    return trial;
}

static int winding_round(const SwSoftShape *shape, SwVec2 point)
{
    int winding = 0;
    for (int i = 0; i < shape->count; i++) {
        SwVec2 from = sw_vec2_sub(shape->points[i], point);
        SwVec2 to = sw_vec2_sub(shape->points[(i + 1) % shape->count], point);
        if ((from.y > 0) != (to.y > 0) && (sw_vec2_cross(from, to) > 0) == (to.y > 0))
            winding += to.y > 0 ? 1 : -1;
    }
    return winding;
}

/* px^2 that the outline goes round twice or backward. Folds that lie flat on a floor have none. */
static double twisted_area(SwWorld *world, const char *name)
{
    enum { GRID = 16 };
    if (!crosses_itself(world, name)) return 0;
    SwSoftShape shape = outline_of(world, name);
    SwVec2 corner = bounds_of(world, name).min,
           cell = sw_vec2_scale(size_of(world, name), 1.0 / GRID);
    int right = area_of(world, name) > 0 ? 1 : -1, wrong = 0;
    for (int y = 0; y < GRID; y++)
        for (int x = 0; x < GRID; x++) {
            SwVec2 point = {corner.x + (x + 0.5) * cell.x, corner.y + (y + 0.5) * cell.y};
            int winding = winding_round(&shape, point);
            wrong += winding != 0 && winding != right;
        }
    return wrong * cell.x * cell.y;
}

/* A body may lie flat for as long as one a hundred times as heavy is on it. That one is taken
 * away, and it has to recover then. */
static void lift_load(Trial *trial, int index)
{
    SwWorld *world = trial->world;
    SwObject *body = soft_body(world, NAMES[index]);
    SwObject *load = trial->count > 1 ? soft_body(world, NAMES[!index]) : NULL;
    if (!load || !sw_objects_touch(world, body, load) ||
        sw_soft_weight(world, load).mass < 100 * sw_soft_weight(world, body).mass)
        return;
    set(world, index ? "A/Softbody" : "B/Softbody", "enabled", (SwValue){.flag = false});
    trial->steps_wrong[index] = 0;
    trial->last_step = sw_world_step_number(world) + STEPS_TO_RECOVER + 1;
}

/* NULL while all is well. */
static const char *fault_of(Trial *trial)
{
    const SwBounds room = {{-ROOM - 1, -ROOM - 1}, {ROOM + 1, ROOM + 1}};
    if (!(energy_of(trial) <= trial->most_energy)) return "explodes";
    for (int i = 0; i < trial->count; i++) {
        if (!soft_body(trial->world, NAMES[i])) continue;
        if (!sw_bounds_contain(room, bounds_of(trial->world, NAMES[i]))) return "tunnels";
        bool is_wrong = area_of(trial->world, NAMES[i]) / trial->areas[i] < 0.1 ||
                        twisted_area(trial->world, NAMES[i]) > 0.02 * fabs(trial->areas[i]);
        trial->steps_wrong[i] = is_wrong ? trial->steps_wrong[i] + 1 : 0;
        if (trial->steps_wrong[i] > STEPS_TO_RECOVER) lift_load(trial, i);
        if (trial->steps_wrong[i] > STEPS_TO_RECOVER) return "stays inside out";
    }
    return NULL;
}

/* Returns the hash, or 0 after printing what went wrong. */
static uint64_t try_seed(unsigned seed, bool has_detours)
{
    SwRng rng = sw_rng_from_seed(seed);
    SwBuffer json = {0};
    sw_buffer_add_text(&json, WALLS "\n");
    int count = 1 + chance(&rng, 3);
    for (int i = 0; i < count; i++) add_body(&json, &rng, i);
    add_company(&json, &rng);
    Trial trial = begin_trial(json.bytes, count);
    const char *fault = NULL;
    while (!fault && sw_world_step_number(trial.world) < trial.last_step) {
        step_with_detours(trial.world, has_detours);
        fault = fault_of(&trial);
    }
    if (fault)
        print_error("seed %u %s in step %d:\n%s", seed, fault, sw_world_step_number(trial.world),
                    json.bytes + sizeof WALLS);
    uint64_t hash = fault ? 0 : sw_world_hash(trial.world);
    fixture_free(trial.world);
    sw_buffer_free(&json);
    return hash;
}

static void any_soft_body_stays_sound_and_repeats(void **state)
{
    Seeds seeds = seeds_up_to(SEEDS);
    int failures = 0;
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        uint64_t hash = try_seed(seed, false);
        failures += !hash;
        if (hash && seed % 8 == 0 && try_seed(seed, true) != hash)
            fail_msg("seed %u differs", seed);
    }
    assert_int_equal(failures, 0);
}

static void what_was_pressed_flat_or_crossed_along_the_floor_recovers(void **state)
{
    static const unsigned HARD_SEEDS[] = {7858, 8323, 8818};
    for (int i = 0; i < SW_COUNT(HARD_SEEDS); i++) assert_true(try_seed(HARD_SEEDS[i], false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_soft_body_stays_sound_and_repeats),
        cmocka_unit_test(what_was_pressed_flat_or_crossed_along_the_floor_recovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
