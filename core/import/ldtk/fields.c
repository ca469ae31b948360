/* The fields of entities and levels become variables. Values do not nest, so a point becomes two,
 * NAME_x and NAME_y, and a list of points two lists. */
#include "core/base/containers.h"
#include "core/graph/variables.h"
#include "core/import/classes.h"
#include "core/import/ldtk/ldtk.h"
#include "core/import/source_values.h"

typedef struct Field Field;
/* One of LDtk's values, which may be absent, as a variable's. */
typedef SwData *Convert(const Field *field, const SwData *value);

struct Field {
    SwLdtk *ldtk;
    SwDraftFile *graph;
    const char *name;
    bool is_list;
    const SwData *def;   /* While it is declared. */
    const SwData *value; /* While an instance is read, with the next two. */
    const SwData *layer;
    SwData **values;
};

static void check_type(const Field *field, const SwData *value, SwSourceType type)
{
    sw_draft_check_value(field->ldtk->draft, sw_ldtk_file(field->ldtk), field->name, value, type);
}

static SwData *as_number(const Field *field, const SwData *value)
{
    check_type(field, value, SW_SOURCE_NUMBER);
    return sw_data_number(sw_data_as_number(value, 0));
}

static SwData *as_bool(const Field *field, const SwData *value)
{
    check_type(field, value, SW_SOURCE_FLAG);
    return sw_data_bool(sw_data_as_bool(value, false));
}

static SwData *as_text(const Field *field, const SwData *value)
{
    check_type(field, value, SW_SOURCE_TEXT);
    return sw_data_text(sw_data_as_text(value, ""));
}

/* A definition's default is the number 0xRRGGBB. */
static SwData *as_color(const Field *field, const SwData *value)
{
    if (!sw_data_is(value, SW_DATA_NUMBER)) check_type(field, value, SW_SOURCE_COLOR);
    uint32_t bits = (uint32_t)(int)sw_ldtk_as_number(value, 0);
    SwColor color = {(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits, 255}, written;
    if (sw_color_parse(sw_data_as_text(value, ""), &written)) color = written;
    return sw_data_text(sw_color_print(color).text);
}

static SwData *as_tile(const Field *field, const SwData *value)
{
    if (field->values) check_type(field, value, SW_SOURCE_MAP);
    SwLdtkRect rect;
    SwLdtkTileset *tileset =
        sw_data_is(value, SW_DATA_MAP) ? sw_ldtk_tileset_part(field->ldtk, value, &rect) : NULL;
    return sw_data_text(tileset ? sw_ldtk_frame(field->ldtk, tileset, rect) : "");
}

/* The middle of the point's cell, in the scene's pixels. */
static SwVec2 point_of(const Field *field, const SwData *value)
{
    if (!sw_data_is(value, SW_DATA_MAP)) return (SwVec2){0};
    double usual = sw_ldtk_number(field->ldtk->root, "defaultGridSize", 1);
    double grid = sw_ldtk_number(field->layer, "__gridSize", usual);
    SwVec2 offset = sw_ldtk_layer_offset(field->layer);
    return (SwVec2){offset.x + (sw_ldtk_number(value, "cx", 0) + 0.5) * grid,
                    offset.y + (sw_ldtk_number(value, "cy", 0) + 0.5) * grid};
}

static SwData *as_point_x(const Field *field, const SwData *value)
{
    if (field->values) check_type(field, value, SW_SOURCE_MAP);
    check_type(field, sw_data_get(value, "cx"), SW_SOURCE_NUMBER);
    check_type(field, sw_data_get(value, "cy"), SW_SOURCE_NUMBER);
    return sw_data_number(point_of(field, value).x);
}

static SwData *as_point_y(const Field *field, const SwData *value)
{
    return sw_data_number(point_of(field, value).y);
}

static SwLdtkPlace target_of(const Field *field, const SwData *value)
{
    const char *iid = sw_ldtk_text(value, "entityIid", NULL);
    SwLdtkPlace place = iid ? shget(field->ldtk->places, iid) : (SwLdtkPlace){0};
    bool is_level = place.level && sw_str_equal(iid, sw_ldtk_text(place.level->data, "iid", NULL));
    return is_level ? (SwLdtkPlace){0} : place;
}

static SwData *as_object(const Field *field, const SwData *value)
{
    if (field->values) check_type(field, value, SW_SOURCE_MAP);
    const SwLdtkLevel *level = target_of(field, value).level;
    if (level && level == field->ldtk->level)
        return sw_draft_reference(sw_ldtk_text(value, "entityIid", ""));
    if (level)
        sw_ldtk_warn(field->ldtk, value,
                     "field \"%s\" leads into another level, so it is empty; variables that end "
                     "in _scene, _x and _y tell where",
                     field->name);
    else if (sw_data_is(value, SW_DATA_MAP))
        sw_ldtk_warn(field->ldtk, value, "field \"%s\" is left empty: its entity is gone",
                     field->name);
    return sw_data_null();
}

static SwData *as_target_scene(const Field *field, const SwData *value)
{
    const SwLdtkLevel *level = target_of(field, value).level;
    return sw_data_text(level ? level->scene->path : "");
}

static SwData *as_target_x(const Field *field, const SwData *value)
{
    return sw_data_number(target_of(field, value).position.x);
}

static SwData *as_target_y(const Field *field, const SwData *value)
{
    return sw_data_number(target_of(field, value).position.y);
}

static bool leaves_the_level(const Field *field)
{
    for (int i = 0; i < (field->is_list ? sw_data_count(field->value) : 1); i++) {
        const SwData *value = field->is_list ? sw_data_at(field->value, i) : field->value;
        const SwLdtkLevel *level = target_of(field, value).level;
        if (level && level != field->ldtk->level) return true;
    }
    return false;
}

SwData *sw_ldtk_declaration(const char *type, bool is_list)
{
    SwData *declaration = NULL;
    sw_data_put(&declaration, "type", sw_data_text(is_list ? "list" : type));
    if (is_list) sw_data_put(&declaration, "of", sw_data_text(type));
    return declaration;
}

/* The empty text comes first, so that it is what an enum without a value starts as. */
static SwData *choices_of(const Field *field, const SwData *enumeration)
{
    const SwData *values = sw_data_get(enumeration, "values");
    if (!field->def || field->is_list || !sw_data_count(values)) return NULL;
    SwData *choices = NULL;
    if (sw_ldtk_flag(field->def, "canBeNull", true)) sw_data_append(&choices, sw_data_text(""));
    for (int i = 0; i < values->count; i++)
        sw_data_append(&choices, sw_data_text(sw_ldtk_text(sw_data_at(values, i), "id", "")));
    return choices;
}

static bool is_allowed(const SwData *declaration, const SwData *value)
{
    const SwData *choices = sw_data_get(declaration, "choices");
    return !choices || sw_choices_find(choices, value) >= 0;
}

static void describe(const Field *field, Convert *convert, SwData **declaration)
{
    const SwData *usual =
        sw_data_at(sw_data_get_in(field->def, SW_KEYS("defaultOverride", "params")), 0);
    const char *help = sw_ldtk_text(field->def, "doc", NULL);
    if (help) sw_data_put(declaration, "help", sw_data_text(help));
    if (field->is_list || (!usual && convert != as_color)) return;
    SwData *value = convert(field, usual);
    if (is_allowed(*declaration, value)) sw_data_put(declaration, "value", sw_data_ref(value));
    sw_data_unref(value);
}

static SwData *convert_all(const Field *field, Convert *convert)
{
    if (!field->is_list) return convert(field, field->value);
    SwData *list = sw_data_list();
    for (int i = 0; i < sw_data_count(field->value); i++)
        sw_data_append(&list, convert(field, sw_data_at(field->value, i)));
    return list;
}

/* A value that the graph starts with is not repeated, so that it can be changed there. */
static bool is_usual(const SwData *declaration, const SwData *value)
{
    const SwData *usual = sw_data_get(declaration, "value");
    if (!usual) usual = sw_data_at(sw_data_get(declaration, "choices"), 0);
    if (usual) return sw_data_equal(usual, value);
    switch (value->kind) {
    case SW_DATA_BOOL: return !value->flag;
    case SW_DATA_NUMBER: return value->number == 0;
    case SW_DATA_TEXT: return !*sw_data_as_text(value, "");
    default: return value->count == 0;
    }
}

/* Declares one variable of the field and, for an instance, sets it. Takes `choices`. */
static void add_variable(const Field *field, const char *suffix, const char *type, Convert *convert,
                         SwData *choices)
{
    SwDraft *draft = field->ldtk->draft;
    SwData *declaration = sw_ldtk_declaration(type, field->is_list);
    sw_data_put(&declaration, "choices", choices);
    if (field->def) describe(field, convert, &declaration);
    const char *wanted = *suffix ? sw_draft_text(draft, "%s%s", field->name, suffix) : field->name;
    const char *name = sw_class_declare(draft, field->graph, wanted, declaration);
    if (!field->values) return;
    const SwData *declared = sw_data_get_in(field->graph->data, SW_KEYS("variables", name));
    SwData *value = convert_all(field, convert);
    if (!is_allowed(declared, value))
        sw_ldtk_warn(field->ldtk, field->value,
                     "field \"%s\" takes its default, since its enum has no value %s", field->name,
                     sw_data_summary(value).text);
    else if (!is_usual(declared, value))
        sw_data_put(field->values, name, sw_data_ref(value));
    sw_data_unref(value);
}

static const struct {
    const char *theirs, *ours;
    Convert *convert;
} TYPES[] = {
    {"Int", "number", as_number},       {"Float", "number", as_number},
    {"Bool", "bool", as_bool},          {"String", "text", as_text},
    {"Multilines", "text", as_text},    {"FilePath", "text", as_text},
    {"Color", "color", as_color},       {"Tile", "asset", as_tile},
    {"EntityRef", "object", as_object},
};

static void add_variables(const Field *field, const SwData *data, const char *type)
{
    SwLdtk *ldtk = field->ldtk;
    if (sw_str_starts_with(type, "LocalEnum.") || sw_str_starts_with(type, "ExternEnum.")) {
        add_variable(field, "", "text", as_text,
                     choices_of(field, sw_ldtk_enum(ldtk, strchr(type, '.') + 1)));
        return;
    }
    if (sw_str_equal(type, "Point")) {
        add_variable(field, "_x", "number", as_point_x, NULL);
        add_variable(field, "_y", "number", as_point_y, NULL);
        return;
    }
    for (int i = 0; i < SW_COUNT(TYPES); i++) {
        if (!sw_str_equal(type, TYPES[i].theirs)) continue;
        add_variable(field, "", TYPES[i].ours, TYPES[i].convert, NULL);
        if (TYPES[i].convert != as_object || !leaves_the_level(field)) return;
        add_variable(field, "_scene", "asset", as_target_scene, NULL);
        add_variable(field, "_x", "number", as_target_x, NULL);
        add_variable(field, "_y", "number", as_target_y, NULL);
        return;
    }
    sw_ldtk_warn(ldtk, data, "field \"%s\" is left out: its type \"%s\" is unknown", field->name,
                 type);
}

/* What LDtk's editor holds a value to, and a variable cannot. */
static void warn_of_rules(const Field *field, const char *type)
{
    static const char *const RULES[] = {
        "min", "max", "regex", "arrayMinLength", "arrayMaxLength", "acceptFileTypes"};
    SwBuffer rules = {0};
    for (int i = 0; i < SW_COUNT(RULES); i++) {
        const SwData *rule = sw_ldtk_get(field->def, RULES[i]);
        if (rule)
            sw_buffer_printf(&rules, ", %s %s", RULES[i],
                             rule->kind == SW_DATA_LIST ? "[...]" : sw_data_summary(rule).text);
    }
    if (field->is_list && strstr(type, "Enum.")) sw_buffer_add_text(&rules, ", its enum's choices");
    const char *targets = sw_ldtk_text(field->def, "allowedRefs", "Any");
    if (sw_str_equal(type, "EntityRef") && !sw_str_equal(targets, "Any"))
        sw_buffer_printf(&rules, ", allowedRefs %s", targets);
    if (rules.size)
        sw_ldtk_warn(field->ldtk, field->def,
                     "field \"%s\" keeps its values, but its limits are left out: %s", field->name,
                     rules.bytes + strlen(", "));
    sw_buffer_free(&rules);
}

static void read_field(Field field, const SwData *data)
{
    static const char ARRAY[] = "Array<";
    const char *written = sw_ldtk_text(data, "__type", "");
    field.is_list = sw_str_starts_with(written, ARRAY) && sw_str_ends_with(written, ">");
    char *type = field.is_list
                     ? sw_strndup(written + strlen(ARRAY), strlen(written) - strlen(ARRAY) - 1)
                     : sw_strdup(written);
    const SwData *value = sw_ldtk_get(data, "__value");
    if (field.is_list && value && value->kind != SW_DATA_LIST) {
        sw_draft_warn_of_value(field.ldtk->draft, sw_ldtk_file(field.ldtk), field.name, value,
                               "a list");
        field.value = NULL;
    }
    if (field.def) warn_of_rules(&field, type);
    add_variables(&field, data, type);
    free(type);
}

/* Each field is looked up among the others. */
static int count_fields(SwLdtk *ldtk, const SwData *list)
{
    enum { MAX_FIELDS = 1000 };
    if (sw_data_count(list) > MAX_FIELDS)
        sw_ldtk_refuse(ldtk, SW_ERROR_LIMIT, list, "an entity or level has more than 1,000 fields");
    return sw_draft_has_failed(ldtk->draft) ? 0 : sw_data_count(list);
}

void sw_ldtk_declare_fields(SwLdtk *ldtk, SwDraftFile *graph, const SwData *defs)
{
    for (int i = 0; i < count_fields(ldtk, defs); i++) {
        const SwData *def = sw_data_at(defs, i);
        read_field((Field){ldtk, graph, sw_ldtk_text(def, "identifier", ""), .def = def}, def);
    }
}

void sw_ldtk_read_fields(SwLdtk *ldtk, SwDraftFile *graph, const SwData *holder,
                         const SwData *layer, SwData **values)
{
    const SwData *instances = sw_ldtk_list(ldtk, holder, "fieldInstances");
    for (int i = 0; i < count_fields(ldtk, instances); i++) {
        const SwData *data = sw_data_at(instances, i);
        read_field((Field){ldtk, graph, sw_ldtk_text(data, "__identifier", ""),
                           .value = sw_data_get(data, "__value"), .layer = layer, .values = values},
                   data);
    }
}
