#include "runtime/motion/tweens.h"

#include "core/base/containers.h"
#include "core/base/easing.h"
#include "core/base/hash.h"
#include "core/base/rounding.h"
#include "core/project/texture.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/game_time.h"

/* Seconds. A long sum of steps drifts, and the end must not come a step late for that. */
static const double SLACK = 1e-6;

typedef struct {
    SwTweenDef def;
    double elapsed; /* Seconds, with the delay. */
    double round;   /* How many times it had finished when it last wrote. */
    int last_step;  /* The last whose time it has had. */
    bool has_begun, is_over;
    SwValue written[SW_TWEEN_MAX_CHANNELS];
    int earlier; /* The one before it in its chain, plus 1. */
} Tween;

/* The arrays are stb_ds's. */
typedef struct SwTweens {
    Tween *all; /* In the order in which they started. */
    /* By an object's slot, the last of its tweens plus 1. Slot 0 has the project's variables. */
    int *chains;
    bool has_gaps;
} SwTweens;

static uint32_t chain_of(const SwTweenDef *def) { return def->is_shared ? 0 : def->object.slot; }

static Tween *at(SwTweens *tweens, int link) { return link ? &tweens->all[link - 1] : NULL; }

static Tween *last_in_chain(SwTweens *tweens, uint32_t chain)
{
    return tweens && chain < arrlenu(tweens->chains) ? at(tweens, tweens->chains[chain]) : NULL;
}

static void add_to_chain(SwTweens *tweens, int index)
{
    uint32_t chain = chain_of(&tweens->all[index].def);
    while (arrlenu(tweens->chains) <= chain) arrput(tweens->chains, 0);
    tweens->all[index].earlier = tweens->chains[chain];
    tweens->chains[chain] = index + 1;
}

static void close_gaps(SwTweens *tweens)
{
    int kept = 0;
    for (int i = 0; i < arrcount(tweens->all); i++) {
        tweens->chains[chain_of(&tweens->all[i].def)] = 0;
        if (tweens->all[i].is_over)
            sw_text_unref(tweens->all[i].def.variable);
        else
            tweens->all[kept++] = tweens->all[i];
    }
    arrtruncate(tweens->all, kept);
    for (int i = 0; i < kept; i++) add_to_chain(tweens, i);
    tweens->has_gaps = false;
}

static void cancel(SwWorld *world, Tween *tween)
{
    tween->is_over = world->tweens->has_gaps = true;
    sw_promise_drop(world, tween->def.done);
}

/* NULL once an edit has removed it or changed its type. */
static SwValue *variable_of(SwWorld *world, const SwTweenDef *def)
{
    const char *name = sw_text_chars(def->variable);
    SwLiveVariable found = def->is_shared ? sw_behaviors_project_variable(world, name)
                                          : sw_behaviors_find_variable(world, def->object, name);
    return found.prop && found.prop->type == def->type ? found.value : NULL;
}

static SwValue read_channel(SwWorld *world, const SwObject *object, const SwTweenDef *def,
                            int index)
{
    const SwProp *row = def->channels[index].row;
    if (!row) return *variable_of(world, def);
    SwValue value = sw_prop_get(row, &object->props);
    if (def->type != SW_TYPE_NUMBER || !isnan(value.number)) return value;
    if (object->props.kind != SW_SPRITE) return (SwValue){0};
    SwBounds bounds = sw_sprite_bounds(world->project, &object->props.sprite);
    SwVec2 size = sw_vec2_sub(bounds.max, bounds.min);
    return (SwValue){.number = row->offset == offsetof(SwProps, sprite.width) ? size.x : size.y};
}

static double mix(double from, double to, double share)
{
    return share == 1 ? to : from + (to - from) * share;
}

static uint8_t mix_byte(uint8_t from, uint8_t to, double share)
{
    return (uint8_t)sw_min(sw_max(sw_round(mix(from, to, share)), 0), 255);
}

/* An easing may overshoot, and what a row allows it must not. */
static double within_row(const SwProp *row, double number)
{
    if (row && row->flags & SW_PROP_WHOLE) number = sw_round(number);
    return row && row->max > row->min ? sw_min(sw_max(number, row->min), row->max) : number;
}

static SwValue value_at(const SwTweenDef *def, const SwTweenChannel *channel, double share)
{
    SwValue value = {0};
    if (def->type == SW_TYPE_COLOR) {
        SwColor from = channel->from.color, to = channel->to.color;
        value.color =
            (SwColor){mix_byte(from.red, to.red, share), mix_byte(from.green, to.green, share),
                      mix_byte(from.blue, to.blue, share), mix_byte(from.alpha, to.alpha, share)};
        return value;
    }
    double from = channel->from.number, to = channel->to.number;
    value.number =
        within_row(channel->row, def->is_relative ? from + to * share : mix(from, to, share));
    return value;
}

static bool is_pose(const SwProp *row)
{
    return row->offset == offsetof(SwProps, x) || row->offset == offsetof(SwProps, y) ||
           row->offset == offsetof(SwProps, rotation);
}

/* Position and rotation travel as one move, which is what carries riders. */
static void write_channels(SwWorld *world, SwObject *object, Tween *tween, double share,
                           SwMoved how)
{
    const SwTweenDef *def = &tween->def;
    SwVec2 position = {object->props.x, object->props.y};
    double rotation = object->props.rotation;
    for (int i = 0; i < SW_TWEEN_MAX_CHANNELS; i++) {
        const SwProp *row = def->channels[i].row;
        if (!def->channels[i].is_used) continue;
        SwValue value = tween->written[i] = value_at(def, &def->channels[i], share);
        if (def->type == SW_TYPE_NUMBER && !isfinite(value.number)) continue;
        if (!row)
            *variable_of(world, def) = value;
        else if (!is_pose(row) &&
                 !sw_value_equal(def->type, value, sw_prop_get(row, &object->props)))
            sw_object_set(world, object, row, value);
        if (row && row->offset == offsetof(SwProps, x)) position.x = value.number;
        if (row && row->offset == offsetof(SwProps, y)) position.y = value.number;
        if (row && row->offset == offsetof(SwProps, rotation)) rotation = value.number;
    }
    if (position.x != object->props.x || position.y != object->props.y ||
        rotation != object->props.rotation)
        sw_object_place(world, object, position, rotation, how);
}

static void begin(SwWorld *world, SwObject *object, Tween *tween)
{
    tween->has_begun = true;
    for (int i = 0; i < SW_TWEEN_MAX_CHANNELS; i++) {
        SwTweenChannel *channel = &tween->def.channels[i];
        if (channel->is_used && !channel->has_from)
            channel->from = read_channel(world, object, &tween->def, i);
    }
    write_channels(world, object, tween, 0, SW_MOVED_BY_JUMP);
}

/* Writes what its time amounts to. Returns whether that is its end. */
static bool apply(SwWorld *world, SwObject *object, Tween *tween)
{
    const SwTweenDef *def = &tween->def;
    double time = tween->elapsed - def->delay, length = def->seconds * (def->ping_pong ? 2 : 1);
    if (time < -SLACK) return false;
    if (!tween->has_begun) begin(world, object, tween);
    bool adds_up = def->is_relative && !def->ping_pong;
    if (length <= SLACK || (def->times > 0 && time + SLACK >= length * def->times)) {
        double last = adds_up ? sw_max(def->times, 1) : !def->ping_pong;
        write_channels(world, object, tween, last, SW_MOVED_ALONG);
        return true;
    }
    double round = floor((time + SLACK) / length), share = (time - round * length) / def->seconds;
    share = sw_ease(def->easing, share > 1 ? 2 - share : share) + (adds_up ? round : 0);
    bool jumps_back = round != tween->round && !def->is_relative && !def->ping_pong;
    tween->round = round;
    write_channels(world, object, tween, share, jumps_back ? SW_MOVED_BY_JUMP : SW_MOVED_ALONG);
    return false;
}

static bool advance(SwWorld *world, SwObject *object, Tween *tween)
{
    if (!object->is_active) return false;
    if (tween->last_step != world->step) tween->elapsed += sw_object_dt(world, object);
    tween->last_step = world->step;
    return apply(world, object, tween);
}

static bool is_live_on(const Tween *tween, SwObjectId object)
{
    return !tween->is_over &&
           (tween->def.is_shared || sw_object_id_equal(tween->def.object, object));
}

static void release_channel(SwWorld *world, Tween *tween, int index)
{
    tween->def.channels[index].is_used = false;
    for (int i = 0; i < SW_TWEEN_MAX_CHANNELS; i++)
        if (tween->def.channels[i].is_used) return;
    cancel(world, tween);
}

/* The tween and channel that change the same as a channel of `def`. NULL if there is none. */
static Tween *find_rival(SwWorld *world, const SwTweenDef *def, const SwProp *row, int *index)
{
    SwTweens *tweens = world->tweens;
    for (Tween *each = last_in_chain(tweens, chain_of(def)); each;
         each = at(tweens, each->earlier)) {
        if (!is_live_on(each, def->object) ||
            !sw_str_equal(sw_text_chars(each->def.variable), sw_text_chars(def->variable)))
            continue;
        for (*index = 0; *index < SW_TWEEN_MAX_CHANNELS; ++*index)
            if (each->def.channels[*index].is_used && each->def.channels[*index].row == row)
                return each;
    }
    return NULL;
}

/* The old one has this step first, so that one which is started in every step gets anywhere. It
 * must not undo what was set just now for the new one to set out from. */
static void take_over(SwWorld *world, const SwTweenDef *def, const SwProp *row)
{
    int index;
    Tween *old = find_rival(world, def, row, &index);
    if (!old) return;
    SwObject *object = sw_world_object(world, old->def.object);
    if (object && old->has_begun && old->def.type == def->type &&
        sw_value_equal(def->type, old->written[index],
                       read_channel(world, object, &old->def, index)))
        advance(world, object, old);
    release_channel(world, old, index);
}

void sw_tween_start(SwWorld *world, const SwTweenDef *def)
{
    if (!world->tweens) world->tweens = sw_alloc(sizeof *world->tweens);
    SwTweens *tweens = world->tweens;
    for (int i = 0; i < SW_TWEEN_MAX_CHANNELS; i++)
        if (def->channels[i].is_used) take_over(world, def, def->channels[i].row);
    /* One that is over leaves its chain, or a loop that starts many would search them all. */
    for (Tween *last; (last = last_in_chain(tweens, chain_of(def))) && last->is_over;)
        tweens->chains[chain_of(def)] = last->earlier;
    arrput(tweens->all, ((Tween){*def, .last_step = world->step}));
    sw_text_ref(def->variable);
    add_to_chain(tweens, arrcount(tweens->all) - 1);
    if (def->delay <= 0) begin(world, sw_world_object(world, def->object), &arrlast(tweens->all));
}

void sw_tween_stop(SwWorld *world, SwObjectId object, const SwProp *row)
{
    SwTweens *tweens = world->tweens;
    for (Tween *each = last_in_chain(tweens, object.slot); each; each = at(tweens, each->earlier))
        for (int i = 0; i < SW_TWEEN_MAX_CHANNELS && is_live_on(each, object); i++)
            if (!row || each->def.channels[i].row == row) release_channel(world, each, i);
}

void sw_tween_stop_variable(SwWorld *world, SwObjectId behavior, const char *name, bool is_shared)
{
    SwTweens *tweens = world->tweens;
    for (Tween *each = last_in_chain(tweens, is_shared ? 0 : behavior.slot); each;
         each = at(tweens, each->earlier))
        if (is_live_on(each, behavior) && sw_str_equal(sw_text_chars(each->def.variable), name))
            cancel(world, each);
}

void sw_tweens_step(SwWorld *world)
{
    SwTweens *tweens = world->tweens;
    if (!tweens) return;
    /* Those that `done` starts wait for the next step, or one of no length could never end. */
    for (int i = 0, count = arrcount(tweens->all); i < count; i++) {
        Tween *tween = &tweens->all[i];
        if (tween->is_over) continue;
        SwObject *object = sw_world_object(world, tween->def.object);
        if (!object || (tween->def.variable && !variable_of(world, &tween->def))) {
            cancel(world, tween);
        } else if (advance(world, object, tween)) {
            tween->is_over = tweens->has_gaps = true;
            sw_promise_keep(world, tween->def.done);
        }
    }
    if (tweens->has_gaps) close_gaps(tweens);
}

uint64_t sw_tweens_hash(const SwWorld *world, uint64_t hash)
{
    for (int i = 0; world->tweens && i < arrcount(world->tweens->all); i++) {
        const Tween *tween = &world->tweens->all[i];
        const SwTweenDef *def = &tween->def;
        hash = sw_value_hash(hash, SW_TYPE_OBJECT, (SwValue){.object = def->object});
        double numbers[] = {tween->elapsed, def->seconds,     def->delay,    def->easing,
                            def->times,     def->is_relative, def->ping_pong};
        for (int n = 0; n < SW_COUNT(numbers); n++) hash = sw_hash_number(hash, numbers[n]);
        for (int k = 0; k < SW_TWEEN_MAX_CHANNELS; k++) {
            const SwTweenChannel *channel = &def->channels[k];
            if (!channel->is_used) continue;
            hash = sw_hash_text(hash, channel->row ? channel->row->key : def->variable->chars);
            hash = sw_value_hash(sw_value_hash(hash, def->type, channel->from), def->type,
                                 channel->to);
        }
    }
    return hash;
}

void sw_tweens_walk(SwWalk *walk, SwWorld *world)
{
    if (!sw_walk_one(walk, world->tweens)) return;
    SwTweens *tweens = world->tweens;
    sw_walk_array(walk, tweens->all);
    for (int i = 0; i < arrcount(tweens->all); i++) sw_walk_text(walk, tweens->all[i].def.variable);
    sw_walk_array(walk, tweens->chains);
}
