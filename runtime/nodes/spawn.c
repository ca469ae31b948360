/* Nodes that bring objects into a game and take them out. */
#include "runtime/nodes/nodes.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/base/wording.h"
#include "core/graph/graph.h"
#include "core/graph/spawn_inputs.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/spawn.h"

enum { SPAWN_ASSET, SPAWN_X, SPAWN_Y, SPAWN_ROTATION, SPAWN_PARENT, SPAWN_FIRST_VARIABLE };
static const SwProp SPAWN_INPUTS[] = {
    [SPAWN_ASSET] = {"asset", SW_TYPE_ASSET, "Asset", "The prefab or collider to make a copy of."},
    [SPAWN_X] = {"x", SW_TYPE_NUMBER, "x", "Where it appears, in the world.", .unit = "px"},
    [SPAWN_Y] = {"y", SW_TYPE_NUMBER, "y", "Where it appears, in the world.", .unit = "px"},
    [SPAWN_ROTATION] = {"rotation", SW_TYPE_NUMBER, "Rotation",
                        "How it is turned in the world. Left empty, as the asset is.", .unit = "°",
                        .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [SPAWN_PARENT] = {"parent", SW_TYPE_OBJECT, "Parent",
                      "What it goes under and moves with. Left empty, the top of the scene.",
                      .flags = SW_PROP_NO_OWNER | SW_PROP_FOLDED},
};
static const SwProp SPAWN_OUTPUTS[] = {
    {"object", SW_TYPE_OBJECT, "Object", "The new object."},
};

static const char *keep(SwPorts *ports, const char *text)
{
    return sw_ports_keep(ports, text, strlen(text));
}

static const char *const *keep_choices(SwPorts *ports, const char *const *choices)
{
    if (!choices) return NULL;
    size_t count = 0;
    while (choices[count]) count++;
    const char **kept = sw_alloc((count + 1) * sizeof *kept);
    for (size_t i = 0; i < count; i++) kept[i] = keep(ports, choices[i]);
    arrput(ports->kept, (char *)kept);
    return kept;
}

/* What the port shows while it is left out, which is what the variable then starts as. */
static void show_start(SwPorts *ports, SwProp *port, const SwVariable *variable)
{
    SwValue start = sw_variable_start(variable, NULL, &(SwScope){&ports->graph->layers});
    if (port->type == SW_TYPE_NUMBER) port->initial.number = start.number;
    if (port->type == SW_TYPE_BOOL) port->initial.flag = start.flag;
    if (port->type == SW_TYPE_COLOR)
        port->initial.text = keep(ports, sw_color_print(start.color).text);
    if (sw_type_is_text(port->type)) port->initial.text = keep(ports, sw_text_chars(start.text));
    sw_value_unref(port->type, start);
}

/* Its label is the variable's name. NULL when the node has an input of that key already. */
static SwProp *add_variable_port(SwPorts *ports, const char *key, const char *name, SwType type)
{
    if (sw_table_find((SwPropTable){ports->inputs, arrcount(ports->inputs)}, key)) return NULL;
    key = keep(ports, key);
    name = keep(ports, name);
    arrput(ports->inputs,
           ((SwProp){key, type, name, SW_N_("What this variable starts as in the new object."),
                     .flags = SW_PROP_NO_OWNER | SW_PROP_FOLDED | SW_PROP_KEPT}));
    return &arrlast(ports->inputs);
}

static void offer_variables(SwPorts *ports, const char *asset, const SwData *given)
{
    SwData *declared = ports->context->asset_variables(ports->context->user, asset);
    SwVariables variables = sw_variables_read("", declared, &ports->graph->layers, NULL);
    int spare = SW_MAX_PORTS - SPAWN_FIRST_VARIABLE - sw_data_count(given);
    for (int i = 0; i < variables.count; i++) {
        const SwVariable *each = &variables.items[i];
        char *key = sw_spawn_input_key(&sw_node_spawn, each->prop.key);
        bool has_room = sw_data_get(given, key) || (!each->internal && spare-- > 0);
        SwProp *port =
            has_room ? add_variable_port(ports, key, each->prop.key, each->prop.type) : NULL;
        free(key);
        if (!port) continue;
        port->of = each->prop.of;
        port->file_kind = each->prop.file_kind;
        port->choices = keep_choices(ports, each->prop.choices);
        show_start(ports, port, each);
    }
    sw_variables_free(&variables);
    sw_data_unref(declared);
}

static void spawn_shape_ports(SwPorts *ports)
{
    const SwData *given = sw_data_get(ports->node, "in"), *asset = sw_data_get(given, "asset");
    /* An asset that is worked out as the game runs may have any variables. */
    if (sw_data_is(asset, SW_DATA_MAP)) {
        for (int i = 0; i < given->count; i++) {
            const char *key = sw_data_key_at(given, i);
            add_variable_port(ports, key, sw_spawn_input_variable(&sw_node_spawn, key),
                              SW_TYPE_ANY);
        }
        return;
    }
    const char *path = sw_data_as_text(asset, "");
    ports->inputs[SPAWN_ASSET].file_kind =
        sw_file_kind(path) == SW_FILE_COLLIDER ? SW_FILE_COLLIDER : SW_FILE_PREFAB;
    if (*path) {
        offer_variables(ports, path, given);
    } else if (!asset || asset->kind == SW_DATA_NULL || asset->kind == SW_DATA_TEXT) {
        sw_ports_fault(ports, SW_ERROR_MISSING, "\"asset\": choose a prefab");
    }
}

static bool start_variable(SwCall *call, const SwObject *behavior, int input)
{
    const SwProp *port = &call->node->inputs[input].port;
    SwLiveVariable variable = sw_behaviors_find_variable(call->world, behavior->id, port->label);
    if (!variable.prop) return true;
    SwType type = variable.prop->type;
    SwValue value = call->in[input];
    if (type != port->type || (type == SW_TYPE_LIST && value.list && variable.prop->of != port->of))
        return sw_error_set(call->fault, SW_ERROR_TYPE, "", 0,
                            "the new object's variable \"%s\" takes %s, not %s", port->label,
                            sw_type_name(type, variable.prop->of).text,
                            sw_type_name(port->type, port->of).text);
    if (!sw_variable_allows(variable.prop, value))
        return sw_error_set(call->fault, SW_ERROR_RANGE, "", 0,
                            "\"%s\" is not one of the choices of \"%s\"", sw_text_chars(value.text),
                            port->label);
    sw_value_unref(type, *variable.value);
    *variable.value = sw_value_ref(type, value);
    return true;
}

static bool start_variables(SwCall *call, const SwObject *behavior)
{
    if (behavior->props.kind != SW_BEHAVIOR) return true;
    for (int i = SPAWN_FIRST_VARIABLE; i < call->node->input_count; i++)
        if (call->node->inputs[i].source != SW_INPUT_DEFAULT && !start_variable(call, behavior, i))
            return false;
    return true;
}

static SwFlow spawn_run(SwCall *call)
{
    const SwValue *in = call->in;
    SwSpawn spawn = {sw_text_chars(in[SPAWN_ASSET].text),
                     in[SPAWN_PARENT].object,
                     {in[SPAWN_X].number, in[SPAWN_Y].number},
                     in[SPAWN_ROTATION].number,
                     call->behavior};
    if (!*spawn.asset) return SW_FLOW_NEXT;
    if (!isfinite(spawn.position.x) || !isfinite(spawn.position.y))
        return sw_refuse_position(call, spawn.position);
    /* Only a literal null means the asset's own; a sum that went wrong does not. */
    SwInputSource source = call->node->inputs[SPAWN_ROTATION].source;
    if (!isfinite(spawn.rotation) && (source == SW_INPUT_WIRE || source == SW_INPUT_FORMULA))
        return sw_call_fault(call, "the rotation would be %s, which is not finite",
                             sw_number_print(spawn.rotation).text);
    SwObject *object = sw_world_spawn(call->world, &spawn, call->fault);
    if (!object) return SW_FLOW_FAULT;
    bool is_sound = start_variables(call, object);
    for (const SwObject *child = sw_object_first_child(call->world, object); child && is_sound;
         child = sw_object_next_sibling(call->world, child))
        is_sound = start_variables(call, child);
    if (!is_sound) {
        sw_object_destroy(call->world, object);
        return SW_FLOW_FAULT;
    }
    call->out[0].object = object->id;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_spawn = {
    .key = "spawn",
    .label = "Spawn",
    .help =
        "Makes a copy of a prefab. It exists at once, and its behaviors start in the next step. "
        "The variables of its behaviors are inputs, for what they start as.",
    .synonyms = "create instantiate make new add clone shoot prefab",
    .category = SW_CATEGORY_OBJECT,
    .icon = "sw-prefab-symbolic",
    .inputs = SW_TABLE(SPAWN_INPUTS),
    .outputs = SW_TABLE(SPAWN_OUTPUTS),
    .run = spawn_run,
    .shape_ports = spawn_shape_ports,
    .cost = 400, /* So that an endless loop ends long before the world is full. */
};

static const SwProp DESTROY_INPUTS[] = {
    {"object", SW_TYPE_OBJECT, "Object", "What goes, with all that is under it."},
};

static SwFlow destroy_run(SwCall *call)
{
    sw_world_destroy(call->world, call->in[0].object);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_destroy = {
    .key = "destroy",
    .label = "Destroy",
    .help = "Takes an object out of the game at once. A behavior that goes with it ends here.",
    .synonyms = "delete remove kill die free despawn",
    .category = SW_CATEGORY_OBJECT,
    .icon = "sw-trash-symbolic",
    .inputs = SW_TABLE(DESTROY_INPUTS),
    .run = destroy_run,
};

const SwNodeDef sw_node_on_destroy = {
    .key = "on_destroy",
    .label = "On destroy",
    .help =
        "Fires once when its behavior is destroyed, alone or with something above it, while all "
        "of that can still be read. Nothing goes on after a wait.",
    .synonyms = "death die killed removed deleted end cleanup",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
};
