#include "core/import/tiled/properties.h"

#include "core/base/containers.h"
#include "core/graph/variables.h"
#include "core/import/classes.h"
#include "core/import/pictures.h"

#include <float.h>
#include <limits.h>

enum { PROPERTY_BYTES = 256 }; /* The memory of one, which a template may repeat very often. */

enum { MOST_CLASS_DEPTH = 32 };

/* JSON gives no types for the members of a class, and Tiled before 0.16 none at all. */
static const char *type_by_value(const SwData *value)
{
    if (sw_data_is(value, SW_DATA_MAP)) return "class";
    if (sw_data_is(value, SW_DATA_LIST)) return "list";
    if (sw_data_is(value, SW_DATA_BOOL)) return "bool";
    return sw_data_is(value, SW_DATA_NUMBER) ? "float" : "string";
}

bool sw_tiled_properties_fit(SwTiledPart part, int count)
{
    return count <= SW_TILED_MAX_PROPERTIES ||
           sw_tiled_refuse(part, SW_ERROR_LIMIT, "one thing has more than %d custom properties",
                           SW_TILED_MAX_PROPERTIES);
}

static void gather_listed(SwTiledProperty **properties, SwTiledPart part, const char *within);
static void gather_keyed(SwTiledProperty **properties, SwTiledPart values, SwTiledPart types,
                         const char *within);

static void add(SwTiledProperty **properties, SwTiledProperty property, const char *within);

/* Its entry in the Tiled project, which has no data when there is none. */
static SwTiledPart type_named(SwDraft *draft, const char *kind, const char *name)
{
    const char *path = *name ? sw_draft_nearest(draft, ".tiled-project") : NULL;
    SwTiledPart project = {draft, path, path ? sw_draft_read_json(draft, path, NULL) : NULL};
    for (int i = 0; i < sw_tiled_count(project, "propertyTypes"); i++) {
        SwTiledPart type = sw_tiled_item(project, "propertyTypes", i);
        if (sw_str_equal(sw_tiled_text(type, "name", ""), name) &&
            sw_str_equal(sw_tiled_text(type, "type", ""), kind))
            return type;
    }
    const char *old_types = sw_tiled_text(project, "objectTypesFile", "");
    if (*old_types)
        sw_tiled_warn(project,
                      "the default values in %s are left out: export the map with \"Resolve "
                      "object types and properties\"",
                      old_types);
    return sw_tiled_with(project, NULL);
}

static void add_defaults(SwTiledProperty **properties, SwTiledPart type, const char *within)
{
    int depth = 0;
    for (const char *at = within; at && (at = strchr(at, '.')); at++) depth++;
    if (type.data && depth > MOST_CLASS_DEPTH)
        sw_tiled_refuse(type, SW_ERROR_LIMIT, "classes lie more than %d deep in each other",
                        MOST_CLASS_DEPTH);
    SwTiledProperty *defaults = NULL;
    for (int i = 0; i < sw_tiled_count(type, "members") && !sw_draft_has_failed(type.draft); i++) {
        SwTiledPart member = sw_tiled_item(type, "members", i);
        const char *name = sw_tiled_text(member, "name", "");
        add(&defaults,
            (SwTiledProperty){name, sw_tiled_text(member, "type", NULL), member, "value"}, within);
    }
    for (int i = 0; i < shlen(defaults); i++) {
        ptrdiff_t set = shgeti(*properties, defaults[i].key);
        if (set < 0) {
            shputs(*properties, defaults[i]);
        } else if ((*properties)[set].is_untyped) {
            (*properties)[set].type = defaults[i].type;
            if (defaults[i].custom_type && *defaults[i].custom_type)
                (*properties)[set].custom_type = defaults[i].custom_type;
        }
    }
    shfree(defaults);
}

void sw_tiled_gather_defaults(SwTiledProperty **properties, SwDraft *draft, const char *class_name)
{
    SwTiledPart type = type_named(draft, "class", class_name);
    add_defaults(properties, type, NULL);
    if (type.data) sw_tiled_properties_fit(type, (int)shlen(*properties));
}

static void add_members(SwTiledProperty **properties, SwTiledProperty property)
{
    SwTiledPart holder = property.holder;
    const SwData *value = sw_data_get(holder.data, property.field);
    bool is_listed = sw_str_equal(property.field, "value");
    if (sw_data_is(value, SW_DATA_MAP))
        gather_keyed(properties, sw_tiled_with(holder, value), sw_tiled_with(holder, NULL),
                     property.key);
    else if (is_listed)
        gather_listed(properties, holder, property.key);
    if (!is_listed) return;
    const char *name = property.custom_type ? property.custom_type : "";
    SwTiledPart type = type_named(holder.draft, "class", name);
    if (*name && !type.data)
        sw_tiled_warn(holder,
                      "the default values of the class \"%s\" are left out: no .tiled-project "
                      "beside the map or above it has them",
                      name);
    add_defaults(properties, type, property.key);
}

static void add(SwTiledProperty **properties, SwTiledProperty property, const char *within)
{
    SwTiledPart holder = property.holder;
    if (within) property.key = sw_draft_text(holder.draft, "%s.%s", within, property.key);
    if (!sw_draft_spend(holder.draft, holder.file, PROPERTY_BYTES + 2 * strlen(property.key)))
        return;
    /* The project spells it with a capital. */
    if (sw_str_equal(property.field, "value"))
        property.custom_type =
            sw_tiled_text(holder, "propertytype", sw_tiled_text(holder, "propertyType", ""));
    property.is_untyped = !property.type;
    if (!property.type) property.type = type_by_value(sw_data_get(holder.data, property.field));
    if (sw_str_equal(property.type, "class"))
        add_members(properties, property);
    else
        shputs(*properties, property);
    sw_tiled_properties_fit(holder, (int)shlen(*properties));
}

static void gather_keyed(SwTiledProperty **properties, SwTiledPart values, SwTiledPart types,
                         const char *within)
{
    sw_tiled_properties_fit(values, sw_data_count(values.data));
    for (int i = 0; i < sw_data_count(values.data) && !sw_draft_has_failed(values.draft); i++) {
        const char *name = sw_data_key_at(values.data, i);
        add(properties, (SwTiledProperty){name, sw_tiled_text(types, name, NULL), values, name},
            within);
    }
}

static void gather_listed(SwTiledProperty **properties, SwTiledPart part, const char *within)
{
    int count = sw_tiled_count(part, "properties");
    for (int i = 0; i < count && !sw_draft_has_failed(part.draft); i++) {
        SwTiledPart item = sw_tiled_item(part, "properties", i);
        const char *name = sw_tiled_text(item, "name", "");
        add(properties, (SwTiledProperty){name, sw_tiled_text(item, "type", NULL), item, "value"},
            within);
    }
}

void sw_tiled_gather(SwTiledProperty **properties, SwTiledPart part)
{
    const SwData *given = sw_data_get(part.data, "properties");
    if (sw_data_is(given, SW_DATA_MAP)) /* JSON before Tiled 1.2. */
        gather_keyed(properties, sw_tiled_with(part, given), sw_tiled_part(part, "propertytypes"),
                     NULL);
    else
        gather_listed(properties, part, NULL);
}

static SwTiledVariable plain_variable(const SwTiledProperty *property)
{
    SwTiledPart holder = property->holder;
    const char *type = property->type, *field = property->field;
    if (sw_str_equal(type, "bool"))
        return (SwTiledVariable){"bool",
                                 .value = sw_data_bool(sw_tiled_flag(holder, field, false))};
    if (sw_str_equal(type, "int") || sw_str_equal(type, "float"))
        return (SwTiledVariable){"number", .value = sw_data_number(sw_tiled_within(
                                               holder, field, 0, -DBL_MAX, DBL_MAX))};
    if (sw_str_equal(type, "color")) {
        SwColor color = sw_tiled_color(holder, field, (SwColor){0});
        return (SwTiledVariable){"color", .value = sw_data_text(sw_color_print(color).text)};
    }
    if (!sw_str_equal(type, "string")) return (SwTiledVariable){0};
    const char *text = sw_tiled_text(holder, field, "");
    sw_draft_spend(holder.draft, holder.file, strlen(text));
    return (SwTiledVariable){"text", .value = sw_data_text(text)};
}

static SwTiledVariable object_variable(SwTiledReading *reading, const SwTiledProperty *property)
{
    SwTiledPart holder = property->holder;
    int id = sw_tiled_whole(holder, property->field, 0, 0, INT_MAX);
    /* A template or a tileset serves many maps, so an id in it means nothing. */
    if (id && sw_str_equal(holder.file, reading->path) && hmgeti(reading->object_ids, id) >= 0)
        return (SwTiledVariable){
            "object", .value = sw_draft_reference(sw_draft_text(reading->draft, "object-%d", id))};
    if (id)
        sw_tiled_warn(holder, "the property \"%s\" is left empty: the map has no object %d",
                      property->key, id);
    return (SwTiledVariable){"object"};
}

static SwTiledVariable file_variable(const SwTiledProperty *property)
{
    SwTiledPart holder = property->holder;
    const char *written = sw_tiled_text(holder, property->field, "");
    if (!*written || sw_str_equal(written, ".")) return (SwTiledVariable){"asset"};
    SwError err;
    const char *asset = sw_draft_copy_asset(
        holder.draft, sw_draft_locate(holder.draft, holder.file, written), &err);
    if (asset) return (SwTiledVariable){"asset", .value = sw_data_text(asset)};
    sw_tiled_warn(holder, "the property \"%s\" is kept as the text \"%s\", without its file: %s",
                  property->key, written, err.cause);
    return (SwTiledVariable){"text", .value = sw_data_text(written)};
}

static SwTiledVariable single_variable(SwTiledReading *reading, const SwTiledProperty *property)
{
    if (sw_str_equal(property->type, "object")) return object_variable(reading, property);
    return sw_str_equal(property->type, "file") ? file_variable(property)
                                                : plain_variable(property);
}

static SwTiledVariable list_variable(SwTiledReading *reading, const SwTiledProperty *property)
{
    SwTiledPart holder = property->holder;
    const SwData *items = sw_data_get(holder.data, property->field);
    SwTiledVariable list = {"list", "text", sw_data_list()};
    if (!sw_draft_spend(holder.draft, holder.file, (uint64_t)sw_data_count(items) * PROPERTY_BYTES))
        return list;
    for (int i = 0; i < sw_data_count(items); i++) {
        SwTiledPart part = sw_tiled_item(holder, property->field, i);
        SwTiledProperty given = {property->key, sw_tiled_text(part, "type", "string"), part,
                                 "value"};
        SwTiledVariable item = single_variable(reading, &given);
        if (!item.type || (i && !sw_str_equal(item.type, list.of))) {
            sw_data_unref(item.value);
            sw_data_unref(list.value);
            return (SwTiledVariable){0};
        }
        list.of = item.type;
        if (item.value) sw_data_append(&list.value, item.value);
    }
    return list;
}

/* NULL, with a warning, for an enum that a variable cannot offer. */
static const SwData *choices_of(const SwTiledProperty *property)
{
    const char *name = property->custom_type;
    if (!name || !*name) return NULL;
    SwTiledPart type = type_named(property->holder.draft, "enum", name);
    const char *why = !type.data ? "no .tiled-project beside the map or above it has them"
                      : sw_tiled_flag(type, "valuesAsFlags", false) ? "several can be set at once"
                      : !sw_str_equal(property->type, "string")     ? "it is saved as a number"
                                                                    : NULL;
    if (!why) return sw_tiled_count(type, "values") ? sw_data_get(type.data, "values") : NULL;
    sw_tiled_warn(property->holder,
                  "the property \"%s\" keeps its value, but the choices of \"%s\" are left out: %s",
                  property->key, name, why);
    return NULL;
}

SwTiledVariable sw_tiled_variable(SwTiledReading *reading, const SwTiledProperty *property)
{
    bool is_list = sw_str_equal(property->type, "list");
    SwTiledVariable variable =
        is_list ? list_variable(reading, property) : single_variable(reading, property);
    if (!variable.type)
        sw_tiled_warn(property->holder,
                      "the property \"%s\" is left out: no variable can hold a %s%s", property->key,
                      property->type, is_list ? " of classes, of lists or of mixed types" : "");
    else
        variable.choices = choices_of(property);
    return variable;
}

/* The empty text comes first, so that it is what an object without the property has. */
static SwData *declared_choices(const SwData *values)
{
    SwData *choices = NULL;
    sw_data_append(&choices, sw_data_text(""));
    for (int i = 0; i < sw_data_count(values); i++)
        if (*sw_data_as_text(sw_data_at(values, i), ""))
            sw_data_append(&choices, sw_data_ref(sw_data_at(values, i)));
    return choices;
}

/* A map keeps a value that its enum has since lost. */
static void allow(SwDraftFile *graph, const char *name, const SwData *value)
{
    const char *const *keys = SW_KEYS("variables", name, "choices");
    const SwData *choices = sw_data_get_in(graph->data, keys);
    if (!choices || sw_choices_find(choices, value) >= 0) return;
    SwData *more = sw_data_ref(choices);
    sw_data_append(&more, sw_data_ref(value));
    sw_data_put_in(&graph->data, keys, more);
}

const char *sw_tiled_add_variable(SwTiledBehavior *behavior, const char *field,
                                  SwTiledVariable variable)
{
    if (!variable.type) return NULL;
    if (!behavior->graph)
        behavior->graph =
            sw_draft_class(behavior->draft, behavior->origin, behavior->name, behavior->name);
    SwData *declaration = NULL;
    sw_data_put(&declaration, "type", sw_data_text(variable.type));
    if (variable.of) sw_data_put(&declaration, "of", sw_data_text(variable.of));
    if (variable.choices) sw_data_put(&declaration, "choices", declared_choices(variable.choices));
    const char *name = sw_class_declare(behavior->draft, behavior->graph, field, declaration);
    if (sw_data_is(variable.value, SW_DATA_TEXT)) allow(behavior->graph, name, variable.value);
    if (variable.value) sw_data_put(&behavior->values, name, variable.value);
    return name;
}

void sw_tiled_add_variables(SwTiledReading *reading, SwTiledBehavior *behavior,
                            SwTiledProperty *properties)
{
    for (int i = 0; i < shlen(properties) && !sw_draft_has_failed(reading->draft); i++)
        sw_tiled_add_variable(behavior, properties[i].key,
                              sw_tiled_variable(reading, &properties[i]));
}

SwData *sw_tiled_behavior(SwTiledReading *reading, SwTiledProperty *properties,
                          const char *class_name, const char *id)
{
    SwTiledBehavior behavior = {reading->draft, reading->path, class_name};
    sw_tiled_add_variables(reading, &behavior, properties);
    return behavior.graph ? sw_class_behavior(behavior.graph, id, behavior.values) : NULL;
}

bool sw_tiled_take_setting(const SwTiledProperty *property, const SwProp *row, SwData **target)
{
    SwData *given = plain_variable(property).value;
    SwValue value;
    if (!given || !sw_prop_read(row, given, &(SwScope){0}, &value, &(SwError){0})) {
        sw_data_unref(given);
        return false;
    }
    sw_value_unref(row->type, value);
    sw_data_put(target, row->key, given);
    return true;
}

void sw_tiled_leave_properties(SwTiledPart part, const char *what)
{
    SwTiledProperty *properties = NULL;
    sw_tiled_gather(&properties, part);
    for (int i = 0; i < shlen(properties); i++)
        sw_tiled_warn(properties[i].holder, "the property \"%s\" of %s is left out",
                      properties[i].key, what);
    shfree(properties);
}
