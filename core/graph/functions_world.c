/* Functions that ask the world: for its objects, and for its random numbers. */
#include "core/graph/function_rows.h"

#include "core/base/trig.h"

bool sw_way_between(const SwVm *vm, SwObjectId from, SwObjectId to, SwVec2 *way)
{
    SwVec2 start, end;
    if (!vm->host->position(vm->world, from, &start) || !vm->host->position(vm->world, to, &end))
        return false;
    *way = sw_vec2_sub(end, start);
    return true;
}

static SwVec2 way_of(const SwFunctionCall *call)
{
    SwVec2 way = {0};
    sw_way_between(call->run->vm, call->in[0].object, call->in[1].object, &way);
    return way;
}

static bool run_exists(const SwFunctionCall *call)
{
    const SwVm *vm = call->run->vm;
    return sw_give_flag(call, vm->host->props(vm->world, call->in[0].object, ~0U) != NULL);
}

static bool run_distance(const SwFunctionCall *call)
{
    SwVec2 way = way_of(call);
    return sw_give_number(call, sqrt(way.x * way.x + way.y * way.y));
}

static bool run_angle_to(const SwFunctionCall *call)
{
    SwVec2 way = way_of(call);
    return sw_give_number(call, sw_atan2(way.y, way.x));
}

static double draw(const SwFunctionCall *call) { return sw_rng_unit(call->run->vm->rng); }

static bool run_random(const SwFunctionCall *call) { return sw_give_number(call, draw(call)); }

static bool run_random_between(const SwFunctionCall *call)
{
    return sw_give_number(
        call, sw_rng_between(call->run->vm->rng, call->in[0].number, call->in[1].number));
}

static bool run_random_whole(const SwFunctionCall *call)
{
    double a = call->in[0].number, b = call->in[1].number;
    double low = ceil(b < a ? b : a), high = floor(b < a ? a : b);
    return sw_give_number(call, low + floor(draw(call) * (high - low + 1)));
}

static bool run_chance(const SwFunctionCall *call)
{
    return sw_give_flag(call, draw(call) * 100 < call->in[0].number);
}

/* clang-format off */
static const SwFunction ROWS[] = {
    {"exists", "exists(object)", "False for the empty object, and for one that was destroyed.",
     A_BOOL, {AN_OBJECT}, .run = run_exists},
    {"distance", "distance(from, to)",
     "How far apart two objects are in the world; 0 unless both exist.",
     A_NUMBER, {AN_OBJECT, AN_OBJECT}, .run = run_distance},
    {"angle_to", "angle_to(from, to)",
     "The direction from one object to another in the world; 0 unless both exist.",
     A_NUMBER, {AN_OBJECT, AN_OBJECT}, .run = run_angle_to},
    {"random", "random()", "A random number from 0 to below 1.",
     A_NUMBER, .run = run_random, .is_random = true},
    {"random", "random(low, high)", "A random number from low to below high.",
     A_NUMBER, {A_NUMBER, A_NUMBER}, .run = run_random_between, .is_random = true},
    {"random_whole", "random_whole(low, high)",
     "A random whole number from low to high, both included.",
     A_NUMBER, {A_NUMBER, A_NUMBER}, .run = run_random_whole, .is_random = true},
    {"chance", "chance(percent)", "True that many times in a hundred.",
     A_BOOL, {A_NUMBER}, .run = run_chance, .is_random = true},
};
/* clang-format on */

const SwFunctionTable sw_world_functions = SW_TABLE(ROWS);
