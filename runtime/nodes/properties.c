/* Setting any property of any object. The compiler reads them, as it does for OBJECT.PROPERTY. */
#include "runtime/nodes/nodes.h"

#include "core/graph/property_ports.h"
#include "core/project/animation.h"
#include "runtime/world/objects.h"

static const SwProp INPUTS[] = {
    {"object", SW_TYPE_OBJECT, "Object",
     "An object of the chosen type, or a body for its first child of that type."},
};

static bool allows_file(SwProject *project, const SwProp *row, const SwText *asset, SwError *err)
{
    SwFrame frame;
    if (!asset) return true;
    if (row->file_kind == SW_FILE_PICTURE)
        return sw_project_frame(project, asset->chars, &frame, err);
    if (row->file_kind && sw_file_kind(asset->chars) != row->file_kind)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "\"%s\" is not a %s", asset->chars,
                            sw_file_kind_label(row->file_kind));
    return sw_project_require(project, asset->chars, err) != NULL;
}

static bool allows_points(const SwList *points, SwError *err)
{
    int count = sw_list_count(points);
    if (count % 2)
        return sw_error_set(err, SW_ERROR_RANGE, "", 0,
                            "expected an x and a y for each point, found %d numbers", count);
    if (count / 2 > SW_MAX_POINTS)
        return sw_error_set(err, SW_ERROR_LIMIT, "", 0, "%d points are past the limit of %d",
                            count / 2, SW_MAX_POINTS);
    for (int i = 0; i < count; i++)
        if (!isfinite(points->items[i].number))
            return sw_error_set(err, SW_ERROR_RANGE, "", 0, "point %d is not finite", i / 2);
    return true;
}

static bool find_choice(const SwProp *row, const char *word, SwValue *value, SwError *err)
{
    *value = (SwValue){0};
    value->index = sw_str_index(row->choices, word);
    if (value->index >= 0) return true;
    SwBuffer words = {0};
    for (int i = 0; row->choices[i]; i++)
        sw_buffer_printf(&words, "%s%s", i ? ", " : "", row->choices[i]);
    sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "\"%s\" is not one of %s", word,
                 sw_buffer_text(&words));
    sw_buffer_free(&words);
    return false;
}

static bool allows_animation(const SwCall *call, const SwObject *sprite, const SwText *name,
                             SwError *err)
{
    int input = sw_node_find_input(call->node, "picture");
    const SwText *picture = input < 0 ? sprite->props.sprite.picture : call->in[input].text;
    if (!name ||
        (input < 0 && sw_str_equal(name->chars, sw_text_chars(sprite->props.sprite.animation))))
        return true;
    return sw_asset_animation(sw_world_project(call->world), sw_text_chars(picture), name->chars,
                              err);
}

/* Turns what an input was given into what its row holds, which stays borrowed. */
static bool take_value(const SwCall *call, const SwObject *object, int index, SwValue *value,
                       SwError *err)
{
    const SwGraphInput *input = &call->node->inputs[index];
    const SwProp *row = sw_property_port_row(call->node, &input->port);
    SwProject *project = sw_world_project(call->world);
    *value = call->in[index];
    switch (row->type) {
    case SW_TYPE_CHOICE: return find_choice(row, sw_text_chars(value->text), value, err);
    case SW_TYPE_POINTS: return allows_points(value->list, err);
    case SW_TYPE_ASSET:
        return sw_value_equal(row->type, *value, sw_prop_get(row, &object->props)) ||
               allows_file(project, row, value->text, err);
    case SW_TYPE_TEXT:
        if (row->names == SW_NAMES_ANIMATION)
            return allows_animation(call, object, value->text, err);
        return row->offset != offsetof(SwProps, name) ||
               !strpbrk(sw_text_chars(value->text), "/#") ||
               sw_error_set(err, SW_ERROR_RANGE, "", 0, "\"%s\" holds / or #, which paths use",
                            sw_text_chars(value->text));
    case SW_TYPE_NUMBER:
        /* Only a literal null means automatic; a sum that went wrong does not. */
        if (isnan(value->number) && input->source != SW_INPUT_LITERAL)
            return sw_prop_allows(&(SwProp){.type = SW_TYPE_NUMBER}, *value, NULL, err);
        return sw_prop_allows(row, *value, NULL, err);
    default: return sw_prop_allows(row, *value, &sw_project_settings(project)->layers, err);
    }
}

/* Setting the same again costs no new shape and wakes no body, but a jump is a jump. */
static void set_row(SwWorld *world, SwObject *object, const SwProp *row, SwValue value)
{
    if (row->flags & SW_PROP_MOVES ||
        !sw_value_equal(row->type, value, sw_prop_get(row, &object->props)))
        sw_object_set(world, object, row, sw_value_ref(row->type, value));
}

static SwFlow properties_run(SwCall *call)
{
    const SwGraphNode *node = call->node;
    SwObject *object =
        sw_object_of_kind(call->world, sw_world_object(call->world, call->in[0].object),
                          sw_property_ports_kinds(node));
    if (!object) return SW_FLOW_NEXT;
    /* All are checked first, so that a fault changes nothing. */
    SwValue values[SW_MAX_PORTS];
    for (int i = 1; i < node->input_count; i++) {
        if (take_value(call, object, i, &values[i], call->fault)) continue;
        sw_error_prefix(call->fault, "\"%s\": ", node->inputs[i].port.key);
        return SW_FLOW_FAULT;
    }
    for (int i = 1; i < node->input_count; i++)
        set_row(call->world, object, sw_property_port_row(node, &node->inputs[i].port), values[i]);
    return SW_FLOW_NEXT;
}

/* Whether its row takes it as it is. A port has the range of its row. */
static bool is_plain(const SwProp *port, SwValue value)
{
    if (port->type != SW_TYPE_NUMBER)
        return port->type == SW_TYPE_BOOL || port->type == SW_TYPE_COLOR;
    bool is_ranged = port->min != 0 || port->max != 0;
    return isfinite(value.number) && !(port->flags & SW_PROP_WHOLE) &&
           (!is_ranged || (value.number >= port->min && value.number <= port->max));
}

static bool properties_shortcut(SwWorld *world, SwProps *owner, const SwValue *in,
                                const SwGraphNode *node)
{
    for (int i = 1; i < node->input_count; i++)
        if (!is_plain(&node->inputs[i].port, in[i])) return false;
    SwObject *object =
        sw_object_of_kind(world, sw_object_with_props(owner), sw_property_ports_kinds(node));
    for (int i = 1; object && i < node->input_count; i++)
        set_row(world, object, sw_property_port_row(node, &node->inputs[i].port), in[i]);
    return true;
}

const SwNodeDef sw_node_properties = {
    .key = "properties",
    .label = "Properties",
    .help = "Reads and changes whatever the inspector shows of an object. It sets first and then "
            "gets, and needs no flow while it only gets.",
    .synonyms = "get set change read property inspector",
    .category = SW_CATEGORY_OBJECT,
    .inputs = SW_TABLE(INPUTS),
    .run = properties_run,
    .shortcut = properties_shortcut,
    .shape_ports = sw_property_ports_shape,
    .port_menu = &sw_property_menu,
    .form = SW_FORM_PROPERTIES,
};
