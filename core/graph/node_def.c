#include "core/graph/node_def.h"

#include "core/base/containers.h"
#include "core/graph/convert.h"

static const struct {
    const char *key, *label;
} CATEGORIES[SW_CATEGORY_COUNT] = {
    [SW_CATEGORY_EVENT] = {"event", "Events"},
    [SW_CATEGORY_MOTION] = {"motion", "Motion"},
    [SW_CATEGORY_FLOW] = {"flow", "Flow"},
    [SW_CATEGORY_PHYSICS] = {"physics", "Physics"},
    [SW_CATEGORY_VARIABLE] = {"variable", "Variables"},
    [SW_CATEGORY_OBJECT] = {"object", "Objects"},
    [SW_CATEGORY_SOUND] = {"sound", "Sound"},
    [SW_CATEGORY_VALUE] = {"value", "Values"},
    [SW_CATEGORY_MATH] = {"math", "Math"},
    [SW_CATEGORY_LOGIC] = {"logic", "Logic"},
    [SW_CATEGORY_TEXT] = {"text", "Text"},
    [SW_CATEGORY_LIST] = {"list", "Lists"},
};

const char *sw_category_key(SwCategory category) { return CATEGORIES[category].key; }
const char *sw_category_label(SwCategory category) { return CATEGORIES[category].label; }

const SwNodeDef *sw_catalog_find(const SwCatalog *catalog, const char *key)
{
    for (int i = 0; i < catalog->count; i++)
        if (sw_str_equal(catalog->nodes[i]->key, key)) return catalog->nodes[i];
    return NULL;
}

const char *const *sw_node_def_exits(const SwNodeDef *def)
{
    static const char *const then[] = {"then", NULL};
    if (def->kind == SW_NODE_DATA) return then + 1;
    return def->exits ? def->exits : then;
}

SwFlow sw_call_fault(SwCall *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cause = sw_vformat(format, arguments);
    va_end(arguments);
    sw_error_set(call->fault, SW_ERROR_RUN, "", 0, "%s", cause);
    free(cause);
    return SW_FLOW_FAULT;
}

/* Takes `cause`. */
static void add_fault(SwPorts *ports, SwErrorCode code, bool is_warning, char *cause)
{
    SwError err;
    sw_error_set(&err, code, "", 0, "%s", cause);
    err.is_warning = is_warning;
    sw_faults_add(&ports->faults, &err);
    free(cause);
}

void sw_ports_fault(SwPorts *ports, SwErrorCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_fault(ports, code, false, sw_vformat(format, arguments));
    va_end(arguments);
}

void sw_ports_warn(SwPorts *ports, SwErrorCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_fault(ports, code, true, sw_vformat(format, arguments));
    va_end(arguments);
}

const char *sw_ports_keep(SwPorts *ports, const char *chars, size_t length)
{
    char *copy = sw_strndup(chars, length);
    arrput(ports->kept, copy);
    return copy;
}

SwTypeName sw_type_name(SwType type, SwType of)
{
    SwTypeName name;
    const char *key = sw_type_key(type);
    if (type == SW_TYPE_LIST && of != SW_TYPE_ANY)
        snprintf(name.text, sizeof name.text, "a list of %ss", sw_type_key(of));
    else if (type == SW_TYPE_BOOL)
        sw_str_copy(name.text, sizeof name.text, "true or false");
    else if (type == SW_TYPE_TEXT || type == SW_TYPE_LAYERS || type == SW_TYPE_POINTS)
        sw_str_copy(name.text, sizeof name.text, key);
    else
        snprintf(name.text, sizeof name.text, "%s %s", strchr("ao", key[0]) ? "an" : "a", key);
    return name;
}

static bool converts(const SwProp *from, const SwProp *to)
{
    if (from->type == SW_TYPE_ANY || to->type == SW_TYPE_ANY) return true;
    if (sw_type_stands_for(from, to)) return true;
    if (from->type == SW_TYPE_NUMBER || from->type == SW_TYPE_BOOL)
        return to->type == from->type || to->type == SW_TYPE_TEXT;
    if (from->type != to->type) return false;
    if (from->type == SW_TYPE_CHOICE) return from->choices == to->choices;
    return from->type != SW_TYPE_LIST || from->of == to->of || from->of == SW_TYPE_ANY ||
           to->of == SW_TYPE_ANY;
}

bool sw_port_can_feed(const SwProp *output, const SwProp *input, SwError *why)
{
    if (input->flags & SW_PROP_CONSTANT)
        return sw_error_set(why, SW_ERROR_TYPE, "", 0,
                            "\"%s\" is fixed before the game runs, so it takes no wire or formula",
                            input->key);
    return converts(output, input) ||
           sw_error_set(why, SW_ERROR_TYPE, "", 0, "\"%s\" takes %s, not %s", input->key,
                        sw_type_name(input->type, input->of).text,
                        sw_type_name(output->type, output->of).text);
}
