#include "runtime/world/game_time.h"

#include "core/base/extremes.h"
#include "core/base/hash.h"

static const double SLOWEST_SCALE = 0.001;

void sw_world_set_paused(SwWorld *world, bool is_paused) { world->time.is_paused = is_paused; }

void sw_world_set_time_scale(SwWorld *world, double scale)
{
    world->time.scale = scale >= SLOWEST_SCALE ? sw_fmin(scale, SW_MAX_TIME_SCALE) : 0;
}

void sw_time_reset(SwWorld *world)
{
    const SwTimeline start = {.rate = SW_TICKS_PER_STEP, .dt = world->step_length};
    world->time = (SwGameTime){.lines = {start, start}, .scale = 1};
}

static void advance(SwTimeline *line, int64_t rate, double step_length)
{
    line->seconds = sw_ticks_in_steps(line->now) * step_length;
    line->rate = rate;
    line->dt = sw_ticks_in_steps(rate) * step_length;
    line->now += rate;
    line->step += rate != 0;
}

void sw_time_begin_step(SwWorld *world)
{
    SwGameTime *time = &world->time;
    time->has_turned = time->was_paused != time->is_paused;
    time->was_paused = time->is_paused;
    double scale = time->is_paused ? 0 : time->scale;
    advance(&time->lines[SW_TIME_GAME], (int64_t)floor(scale * SW_TICKS_PER_STEP + 0.5),
            world->step_length);
    advance(&time->lines[SW_TIME_STEADY], SW_TICKS_PER_STEP, world->step_length);
}

uint64_t sw_time_hash(const SwWorld *world, uint64_t hash)
{
    const SwGameTime *time = &world->time;
    int64_t lag = time->lines[SW_TIME_STEADY].now - time->lines[SW_TIME_GAME].now;
    hash = sw_hash_byte(sw_hash_bits(hash, (uint64_t)lag), time->is_paused);
    return sw_value_hash(hash, SW_TYPE_NUMBER, (SwValue){.number = time->scale});
}
