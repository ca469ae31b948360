/* Nodes that change a value over time. */
#include "runtime/nodes/motion_nodes.h"

#include "core/base/easing.h"
#include "core/graph/graph.h"
#include "core/graph/hint.h"
#include "core/properties/tweenable.h"
#include "runtime/motion/followers.h"
#include "runtime/motion/tweens.h"
#include "runtime/world/behaviors.h"

/* Each begins with three inputs of its own. */
enum { OBJECT, PROPERTY, TO, SECONDS, EASING, RELATIVE, DELAY, TIMES, PING_PONG, FROM };
enum { X = PROPERTY, Y = TO, VARIABLE_NAME = OBJECT, VARIABLE_TO = PROPERTY, VARIABLE_FROM = TO };

#define EASING_ROW                                                                                 \
    {                                                                                              \
        "easing", SW_TYPE_TEXT, "Easing",                                                          \
            "In starts slowly, out ends slowly, and in_out does both.",                            \
            .initial.text = "sine_in_out", .choices = sw_easings                                   \
    }

#define FROM_ROW                                                                                   \
    {                                                                                              \
        "from", SW_TYPE_NUMBER, "From",                                                            \
            "What it jumps to first. Left out, it sets out from what it is.",                      \
            .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED | SW_PROP_KEPT                             \
    }

#define TIMING_ROWS                                                                                \
    [SECONDS] = {"seconds",                                                                        \
                 SW_TYPE_NUMBER,                                                                   \
                 "Seconds",                                                                        \
                 "How long one way takes.",                                                        \
                 .initial.number = 0.5,                                                            \
                 .max = INFINITY,                                                                  \
                 .unit = "s"},                                                                     \
    [EASING] = EASING_ROW,                                                                         \
    [RELATIVE] =                                                                                   \
        {"relative", SW_TYPE_BOOL, "By amount",                                                    \
         "Changes a number by so much instead of to it. Each further time adds it again.",         \
         .flags = SW_PROP_FOLDED},                                                                 \
    [DELAY] = {"delay",                                                                            \
               SW_TYPE_NUMBER,                                                                     \
               "Delay",                                                                            \
               "How long it waits before it sets out.",                                            \
               .max = INFINITY,                                                                    \
               .unit = "s",                                                                        \
               .flags = SW_PROP_FOLDED},                                                           \
    [TIMES] = {"times",                                                                            \
               SW_TYPE_NUMBER,                                                                     \
               "Times",                                                                            \
               "How often it plays. 0 is for ever.",                                               \
               .initial.number = 1,                                                                \
               .max = INFINITY,                                                                    \
               .flags = SW_PROP_FOLDED | SW_PROP_WHOLE},                                           \
    [PING_PONG] = {"ping_pong", SW_TYPE_BOOL, "Ping-pong", "Each time goes there and back.",       \
                   .flags = SW_PROP_FOLDED}

static const char *given_text(const SwPorts *ports, const char *key)
{
    return sw_data_as_text(sw_data_get_in(ports->node, SW_KEYS("in", key)), "");
}

static void take_colors(SwPorts *ports, int to, int from)
{
    ports->inputs[to].type = ports->inputs[from].type = SW_TYPE_COLOR;
    ports->inputs[to].initial.text = ports->inputs[from].initial.text = "#ffffff";
    ports->inputs[from].flags &= ~(unsigned)SW_PROP_AUTOMATIC;
    if (sw_data_get_in(ports->node, SW_KEYS("in", "relative")))
        sw_ports_warn(ports, SW_ERROR_TYPE, "\"relative\" does nothing for a color");
}

/* Checks all the numbers too. On false the call has its fault. */
static bool read_timing(SwCall *call, SwType type, SwTweenDef *def)
{
    for (int i = 0; i < call->node->input_count; i++)
        if (call->node->inputs[i].port.type == SW_TYPE_NUMBER && !sw_call_allows(call, i))
            return false;
    *def = (SwTweenDef){.type = type,
                        .seconds = call->in[SECONDS].number,
                        .delay = call->in[DELAY].number,
                        .easing = sw_call_choice(call, EASING),
                        .times = call->in[TIMES].number,
                        .is_relative = call->in[RELATIVE].flag && type == SW_TYPE_NUMBER,
                        .ping_pong = call->in[PING_PONG].flag};
    return def->easing >= 0;
}

static SwTweenChannel read_channel(const SwCall *call, const SwProp *row, int to, int from)
{
    const SwGraphInput *start = &call->node->inputs[from];
    bool has_from =
        start->port.type == SW_TYPE_COLOR ? start->data != NULL : !isnan(call->in[from].number);
    return (SwTweenChannel){row, true, has_from, has_from ? call->in[from] : (SwValue){0},
                            call->in[to]};
}

static SwFlow start(SwCall *call, SwTweenDef *def)
{
    def->done = sw_promise_make(call);
    sw_tween_start(call->world, def);
    return SW_FLOW_NEXT;
}

static const SwProp INPUTS[] = {
    [OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                "What changes. If it lacks the property, its first child that has it."},
    [PROPERTY] = {"property", SW_TYPE_TEXT, "Property",
                  "Any number or color. Scale is both axes, and leaves a mirrored object mirrored.",
                  .names = SW_NAMES_TWEENABLE, .flags = SW_PROP_CONSTANT},
    [TO] = {"to", SW_TYPE_NUMBER, "To", "What it becomes."},
    TIMING_ROWS,
    [FROM] = FROM_ROW,
};

static void report_property(SwPorts *ports, const char *key)
{
    SwHint hint = {key};
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++)
        for (int i = 0; i < sw_props_count(kind); i++)
            if (sw_prop_is_tweenable(sw_props_row(kind, i)))
                sw_hint_offer(&hint, sw_props_row(kind, i)->key);
    if (!*key)
        sw_ports_fault(ports, SW_ERROR_MISSING, "\"property\": choose a property");
    else if (sw_str_equal(key, SW_TWEEN_POSITION))
        sw_ports_fault(ports, SW_ERROR_TYPE, "\"property\": x and y together take Tween position");
    else
        sw_ports_fault(ports, SW_ERROR_UNKNOWN,
                       "\"property\": no object has a number or color \"%s\"%s", key, hint.text);
}

static void tween_shape_ports(SwPorts *ports)
{
    const char *key = given_text(ports, "property");
    const SwProp *row = sw_tweenable_row(key);
    if (!row && !sw_str_equal(key, SW_TWEEN_SCALE)) report_property(ports, key);
    if (row && row->type == SW_TYPE_COLOR) take_colors(ports, TO, FROM);
}

/* The object if it has such a row, else its first child that has. NULL for none. */
static SwObject *holder_of(SwWorld *world, SwObject *object, const char *key, const SwProp **row)
{
    for (SwObject *each = object; each; each = each == object ? sw_object_first_child(world, object)
                                                              : sw_object_next_sibling(world, each))
        if (sw_prop_is_tweenable(*row = sw_props_find(each->props.kind, key))) return each;
    return NULL;
}

static SwTweenChannel scale_channel(const SwCall *call, const SwObject *object, const char *key)
{
    SwTweenChannel channel = read_channel(call, sw_props_find(SW_GROUP, key), TO, FROM);
    if (!signbit(sw_prop_get(channel.row, &object->props).number)) return channel;
    channel.from.number = -channel.from.number;
    channel.to.number = -channel.to.number;
    return channel;
}

static SwFlow tween_run(SwCall *call)
{
    SwTweenDef def;
    SwObject *given = sw_world_object(call->world, call->in[OBJECT].object);
    if (!read_timing(call, call->node->inputs[TO].port.type, &def)) return SW_FLOW_FAULT;
    if (!given) return SW_FLOW_NEXT;
    const char *key = sw_text_chars(call->in[PROPERTY].text);
    if (sw_str_equal(key, SW_TWEEN_SCALE)) {
        def.object = given->id;
        def.channels[0] = scale_channel(call, given, "scale_x");
        def.channels[1] = scale_channel(call, given, "scale_y");
        return start(call, &def);
    }
    const SwProp *row;
    const SwObject *object = holder_of(call->world, given, key, &row);
    if (!object || row->type != def.type)
        return sw_call_fault(call, "%s has no property \"%s\", and none of its children has",
                             sw_props_name(&given->props), key);
    def.object = object->id;
    def.channels[0] = read_channel(call, row, TO, FROM);
    return start(call, &def);
}

const SwNodeDef sw_node_tween = {
    .key = "tween",
    .label = "Tween",
    .help = "Changes a number or color of an object over time, in place of any tween that was "
            "changing it. The flow goes on at once, and Done follows at the end.",
    .synonyms = "animate fade grow shrink rotate spin flash scale color ease interpolate yoyo",
    .category = SW_CATEGORY_MOTION,
    .inputs = SW_TABLE(INPUTS),
    .exits = sw_then_and_done,
    .run = tween_run,
    .shape_ports = tween_shape_ports,
    .finishes_later = true,
    .cost = 200,
};

static const SwProp POSITION_INPUTS[] = {
    [OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "What moves."},
    [X] = {"x", SW_TYPE_NUMBER, "x", "Pixels to the right of its parent."},
    [Y] = {"y", SW_TYPE_NUMBER, "y", "Pixels below its parent."},
    TIMING_ROWS,
};

static SwFlow position_run(SwCall *call)
{
    SwTweenDef def;
    if (!read_timing(call, SW_TYPE_NUMBER, &def)) return SW_FLOW_FAULT;
    def.object = call->in[OBJECT].object;
    if (!sw_world_object(call->world, def.object)) return SW_FLOW_NEXT;
    def.channels[0] = (SwTweenChannel){sw_props_find(SW_GROUP, "x"), true, .to = call->in[X]};
    def.channels[1] = (SwTweenChannel){sw_props_find(SW_GROUP, "y"), true, .to = call->in[Y]};
    sw_follower_stop(call->world, def.object);
    return start(call, &def);
}

const SwNodeDef sw_node_tween_position = {
    .key = "tween_position",
    .label = "Tween position",
    .help = "Glides an object to a place over time. Nothing blocks it, and it carries what rides "
            "on it. The flow goes on at once, and Done follows at the end.",
    .synonyms = "move to glide slide animate platform lift bob ease",
    .category = SW_CATEGORY_MOTION,
    .inputs = SW_TABLE(POSITION_INPUTS),
    .exits = sw_then_and_done,
    .run = position_run,
    .finishes_later = true,
    .cost = 200,
};

static const SwProp VARIABLE_INPUTS[] = {
    [VARIABLE_NAME] = {"name", SW_TYPE_TEXT, "Name",
                       "A number or color of this behavior or of the project.",
                       .names = SW_NAMES_VARIABLE, .flags = SW_PROP_CONSTANT},
    [VARIABLE_TO] = {"to", SW_TYPE_NUMBER, "To", "What it becomes."},
    [VARIABLE_FROM] = FROM_ROW,
    TIMING_ROWS,
};

static void variable_shape_ports(SwPorts *ports)
{
    const SwVariable *variable = sw_graph_find_variable(ports->graph, given_text(ports, "name"));
    if (!variable || variable->prop.type == SW_TYPE_NUMBER) return;
    if (variable->prop.type == SW_TYPE_COLOR)
        take_colors(ports, VARIABLE_TO, VARIABLE_FROM);
    else
        sw_ports_fault(ports, SW_ERROR_TYPE,
                       "\"name\": \"%s\" holds %s, and a tween needs a number or a color",
                       variable->prop.key,
                       sw_type_name(variable->prop.type, variable->prop.of).text);
}

static bool names_the_projects(const SwCall *call)
{
    return sw_variables_find(&call->node->graph->variables,
                             sw_text_chars(call->in[VARIABLE_NAME].text)) < 0;
}

static SwFlow variable_run(SwCall *call)
{
    SwTweenDef def;
    if (!read_timing(call, call->node->inputs[VARIABLE_TO].port.type, &def)) return SW_FLOW_FAULT;
    def.object = call->behavior;
    def.variable = call->in[VARIABLE_NAME].text;
    def.is_shared = names_the_projects(call);
    def.channels[0] = read_channel(call, NULL, VARIABLE_TO, VARIABLE_FROM);
    return start(call, &def);
}

const SwNodeDef sw_node_tween_variable = {
    .key = "tween_variable",
    .label = "Tween variable",
    .help = "Changes a number or color variable over time, for as long as this behavior lasts. The "
            "flow goes on at once, and Done follows at the end.",
    .synonyms = "animate count up score ramp ease interpolate",
    .category = SW_CATEGORY_VARIABLE,
    .inputs = SW_TABLE(VARIABLE_INPUTS),
    .exits = sw_then_and_done,
    .run = variable_run,
    .shape_ports = variable_shape_ports,
    .finishes_later = true,
    .cost = 200,
};

static const SwProp STOP_INPUTS[] = {
    [OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "What is changing."},
    [PROPERTY] = {"property", SW_TYPE_TEXT, "Property",
                  "Which one comes to rest; position and scale are both axes. Left empty, all.",
                  .zero = "All", .names = SW_NAMES_TWEENABLE, .flags = SW_PROP_CONSTANT},
};

static void stop_shape_ports(SwPorts *ports)
{
    const char *key = given_text(ports, "property");
    if (sw_str_index(SW_KEYS("", SW_TWEEN_POSITION, SW_TWEEN_SCALE), key) < 0 &&
        !sw_tweenable_row(key))
        report_property(ports, key);
}

static void stop_row(SwWorld *world, SwObject *object, const char *key)
{
    const SwProp *row;
    object = holder_of(world, object, key, &row);
    if (object) sw_tween_stop(world, object->id, row);
}

static SwFlow stop_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[OBJECT].object);
    const char *key = sw_text_chars(call->in[PROPERTY].text);
    bool is_scale = sw_str_equal(key, SW_TWEEN_SCALE);
    if (object && !*key) sw_tween_stop(call->world, object->id, NULL);
    if (is_scale || sw_str_equal(key, SW_TWEEN_POSITION)) {
        stop_row(call->world, object, is_scale ? "scale_x" : "x");
        key = is_scale ? "scale_y" : "y";
    }
    stop_row(call->world, object, key);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_stop_tween = {
    .key = "stop_tween",
    .label = "Stop tween",
    .help = "Ends an object's tweens where they are. Their Done does not follow.",
    .synonyms = "cancel kill halt animation",
    .category = SW_CATEGORY_MOTION,
    .inputs = SW_TABLE(STOP_INPUTS),
    .run = stop_run,
    .shape_ports = stop_shape_ports,
};

static SwFlow stop_variable_run(SwCall *call)
{
    sw_tween_stop_variable(call->world, call->behavior, sw_text_chars(call->in[VARIABLE_NAME].text),
                           names_the_projects(call));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_stop_variable_tween = {
    .key = "stop_variable_tween",
    .label = "Stop variable tween",
    .help = "Ends a variable's tween where it is. Its Done does not follow.",
    .synonyms = "cancel kill halt",
    .category = SW_CATEGORY_VARIABLE,
    .inputs = {VARIABLE_INPUTS, VARIABLE_NAME + 1},
    .run = stop_variable_run,
};

static const SwProp EASE_INPUTS[] = {
    {"share", SW_TYPE_NUMBER, "Share", "How much of the time has passed, from 0 to 1."},
    EASING_ROW,
    {"from", SW_TYPE_NUMBER, "From", "The result at a share of 0."},
    {"to", SW_TYPE_NUMBER, "To", "The result at a share of 1.", .initial.number = 1},
};

static const SwProp EASE_OUTPUTS[] = {
    {"result", SW_TYPE_NUMBER, "Result", "Where a tween would be by then."},
};

static const char *const EASE_FORMULAS[] = {"lerp(from, to, ease(share, easing))"};

const SwNodeDef sw_node_ease = {
    .key = "ease",
    .label = "Ease",
    .help = "Goes from one number to another along an easing curve.",
    .synonyms = "curve smooth smoothstep tween interpolate bounce elastic",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(EASE_INPUTS),
    .outputs = SW_TABLE(EASE_OUTPUTS),
    .formulas = EASE_FORMULAS,
};
