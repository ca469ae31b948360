/* Values to and from the form that files give them. */
#include "core/properties/property.h"

#include "core/base/buffer.h"
#include "core/base/data_check.h"
#include "core/base/path.h"
#include "core/properties/cell_rows.h"

typedef struct {
    const SwProp *prop;
    const SwScope *scope;
    SwError *err;
} Reading;

static bool expected(const Reading *reading, const SwData *data, const char *what)
{
    return sw_error_set(reading->err, SW_ERROR_TYPE, "", data->line, "expected %s, found %s", what,
                        sw_data_summary(data).text);
}

static bool not_among(const Reading *reading, const SwData *data, const char *what,
                      const char *const *words, int count)
{
    SwBuffer list = {0};
    for (int i = 0; i < count && words[i]; i++)
        sw_buffer_printf(&list, "%s%s", i ? ", " : "", words[i]);
    sw_error_set(reading->err, SW_ERROR_UNKNOWN, "", data->line, "%s is not one of %s%s",
                 sw_data_summary(data).text, what, sw_buffer_text(&list));
    sw_buffer_free(&list);
    return false;
}

static bool read_choice(const Reading *reading, const SwData *data, int *index)
{
    *index = sw_str_index(reading->prop->choices, sw_data_as_text(data, NULL));
    return *index >= 0 || not_among(reading, data, "", reading->prop->choices, INT32_MAX);
}

static bool read_layer(const Reading *reading, const SwData *data, int *index)
{
    static const SwLayers none;
    const SwLayers *layers = reading->scope->layers ? reading->scope->layers : &none;
    if (data->kind != SW_DATA_TEXT) return expected(reading, data, "a layer's name");
    *index = sw_layers_find(layers, sw_text_chars(data->text));
    return *index >= 0 ||
           not_among(reading, data, "the project's layers: ", layers->names, layers->count);
}

static bool read_layers(const Reading *reading, const SwData *data, uint64_t *mask)
{
    *mask = data->kind == SW_DATA_NULL ? SW_ALL_LAYERS : 0;
    if (data->kind == SW_DATA_NULL) return true;
    if (data->kind != SW_DATA_LIST) return expected(reading, data, "a list of layers, or null");
    for (int i = 0; i < data->count; i++) {
        int layer = 0;
        if (!read_layer(reading, sw_data_at(data, i), &layer)) return false;
        *mask |= sw_layer_bit(layer);
    }
    return true;
}

static bool read_asset(const Reading *reading, const SwData *data, SwText **text)
{
    if (data->kind == SW_DATA_NULL) return true;
    if (data->kind != SW_DATA_TEXT) return expected(reading, data, "a file's path");
    if (!data->text) return true;
    SwFileKind wanted = reading->prop->file_kind;
    char *path = sw_asset_split(data->text->chars, NULL);
    const char *fault = sw_path_fault(path);
    bool fits = !wanted || sw_file_kind(path) == wanted;
    if (fault)
        sw_error_set(reading->err, SW_ERROR_PATH, "", data->line, "\"%s\" %s", path, fault);
    else if (!fits)
        sw_error_set(reading->err, SW_ERROR_TYPE, "", data->line, "\"%s\" is not a %s (NAME%s)",
                     path, sw_file_kind_label(wanted), sw_file_kind_suffix(wanted));
    else
        *text = sw_text_ref(data->text);
    free(path);
    return fits && !fault;
}

static bool read_object(const Reading *reading, const SwData *data, SwObjectId *object)
{
    if (data->kind == SW_DATA_NULL) return true;
    const char *reference = sw_data_as_text(sw_data_get(data, "ref"), sw_data_as_text(data, NULL));
    if (!reference) return expected(reading, data, "an object, as {\"ref\": \"ID\"}");
    if (reading->scope->find) *object = reading->scope->find(reading->scope->user, reference);
    return true;
}

static bool read_points(const Reading *reading, const SwData *data, SwList **list)
{
    if (data->kind != SW_DATA_LIST) return expected(reading, data, "a list of [x, y] points");
    for (int i = 0; i < data->count; i++) {
        const SwData *point = sw_data_at(data, i);
        double x = sw_data_as_number(sw_data_at(point, 0), NAN);
        double y = sw_data_as_number(sw_data_at(point, 1), NAN);
        if (point->kind != SW_DATA_LIST || point->count != 2 || isnan(x) || isnan(y))
            return expected(reading, point, "a point as [x, y]");
        sw_list_append(list, SW_TYPE_NUMBER, (SwValue){.number = x});
        sw_list_append(list, SW_TYPE_NUMBER, (SwValue){.number = y});
    }
    if (data->count <= SW_MAX_POINTS) return true;
    return sw_error_set(reading->err, SW_ERROR_LIMIT, "", data->line,
                        "%d points are past the limit of %d", data->count, SW_MAX_POINTS);
}

static bool read_number(const Reading *reading, const SwData *data, SwValue *value)
{
    bool automatic = data->kind == SW_DATA_NULL && reading->prop->flags & SW_PROP_AUTOMATIC;
    if (data->kind != SW_DATA_NUMBER && !automatic) return expected(reading, data, "a number");
    value->number = sw_data_as_number(data, NAN);
    if (sw_prop_allows(reading->prop, *value, NULL, reading->err)) return true;
    if (reading->err) reading->err->line = data->line;
    return false;
}

static bool read_as(const Reading *reading, SwType type, const SwData *data, SwValue *value);

static bool read_list(const Reading *reading, const SwData *data, SwList **list)
{
    if (data->kind != SW_DATA_LIST) return expected(reading, data, "a list");
    for (int i = 0; i < data->count; i++) {
        SwValue item = {0};
        if (!read_as(reading, reading->prop->of, sw_data_at(data, i), &item)) return false;
        sw_list_append(list, reading->prop->of, item);
    }
    return true;
}

static bool read_as(const Reading *reading, SwType type, const SwData *data, SwValue *value)
{
    switch (type) {
    case SW_TYPE_NUMBER: return read_number(reading, data, value);
    case SW_TYPE_BOOL:
        value->flag = sw_data_as_bool(data, false);
        return data->kind == SW_DATA_BOOL || expected(reading, data, "true or false");
    case SW_TYPE_TEXT: {
        int index;
        if (data->kind != SW_DATA_TEXT) return expected(reading, data, "text in quotes");
        if (reading->prop->choices && !read_choice(reading, data, &index)) return false;
        value->text = sw_text_ref(data->text);
        return true;
    }
    case SW_TYPE_COLOR:
        return sw_color_parse(sw_data_as_text(data, ""), &value->color) ||
               expected(reading, data, "a color such as \"#ff8800\"");
    case SW_TYPE_OBJECT: return read_object(reading, data, &value->object);
    case SW_TYPE_ASSET: return read_asset(reading, data, &value->text);
    case SW_TYPE_LAYER: return read_layer(reading, data, &value->index);
    case SW_TYPE_LIST: return read_list(reading, data, &value->list);
    case SW_TYPE_CHOICE: return read_choice(reading, data, &value->index);
    case SW_TYPE_LAYERS: return read_layers(reading, data, &value->layers);
    case SW_TYPE_POINTS: return read_points(reading, data, &value->list);
    case SW_TYPE_VARIABLES:
        return data->kind == SW_DATA_MAP || expected(reading, data, "{\"NAME\": VALUE}");
    default: return expected(reading, data, "a value of a known type");
    }
}

bool sw_prop_read(const SwProp *prop, const SwData *data, const SwScope *scope, SwValue *value,
                  SwError *err)
{
    *value = (SwValue){0};
    if (read_as(&(Reading){prop, scope, err}, prop->type, data, value)) return true;
    sw_value_unref(prop->type, *value);
    *value = (SwValue){0};
    sw_error_prefix(err, "\"%s\": ", prop->key);
    return false;
}

static SwData *write_layers(uint64_t mask, const SwLayers *layers)
{
    if (mask == SW_ALL_LAYERS) return sw_data_null();
    SwData *names = sw_data_list();
    for (int i = 0; i < layers->count; i++)
        if (mask & sw_layer_bit(i)) sw_data_append(&names, sw_data_text(layers->names[i]));
    return names;
}

static SwData *write_as(const SwProp *prop, SwType type, SwValue value, const SwLayers *layers)
{
    SwData *list = NULL;
    switch (type) {
    case SW_TYPE_NUMBER:
        return isfinite(value.number) ? sw_data_number(value.number) : sw_data_null();
    case SW_TYPE_BOOL: return sw_data_bool(value.flag);
    case SW_TYPE_TEXT: return sw_data_text(sw_text_chars(value.text));
    case SW_TYPE_ASSET: return value.text ? sw_data_text(value.text->chars) : sw_data_null();
    case SW_TYPE_COLOR: return sw_data_text(sw_color_print(value.color).text);
    case SW_TYPE_LAYER:
        return sw_data_text(layers->names[value.index < layers->count ? value.index : 0]);
    case SW_TYPE_CHOICE: return sw_data_text(prop->choices[value.index]);
    case SW_TYPE_LAYERS: return write_layers(value.layers, layers);
    case SW_TYPE_VARIABLES: return sw_data_map();
    case SW_TYPE_LIST:
        for (int i = 0; i < sw_list_count(value.list); i++)
            sw_data_append(&list, write_as(prop, value.list->of, value.list->items[i], layers));
        return list ? list : sw_data_list();
    case SW_TYPE_POINTS:
        for (int i = 0; i + 1 < sw_list_count(value.list); i += 2)
            sw_data_append(
                &list, sw_data_pair(value.list->items[i].number, value.list->items[i + 1].number));
        return list ? list : sw_data_list();
    default: return sw_data_null();
    }
}

SwData *sw_prop_write(const SwProp *prop, SwValue value, const SwLayers *layers)
{
    return write_as(prop, prop->type, value, layers);
}

/* Keeps the strings that it can, since a world tells the rows that changed by their addresses. */
static SwData *canonical_rows(const SwData *data, const SwList *inherited)
{
    SwData *rows = sw_rows_canonical(data);
    bool inherits = rows->count == sw_list_count(inherited);
    for (int i = 0; inherits && i < rows->count; i++)
        inherits = sw_str_equal(sw_data_as_text(sw_data_at(rows, i), NULL),
                                sw_text_chars(inherited->items[i].text));
    if (!inherits) return rows;
    sw_data_unref(rows);
    return NULL;
}

SwData *sw_prop_canonical(const SwProp *prop, const SwData *data, SwValue inherited,
                          const SwLayers *layers)
{
    SwValue value;
    /* These hold references and other files' variables, which a value cannot carry. */
    bool is_opaque = prop->type == SW_TYPE_VARIABLES || prop->type == SW_TYPE_OBJECT ||
                     prop->of == SW_TYPE_OBJECT;
    if (sw_data_is(data, SW_DATA_MAP) && prop->type == SW_TYPE_VARIABLES)
        return data->count ? sw_data_ordered(data, NULL) : NULL;
    if (!data || is_opaque || !sw_prop_read(prop, data, &(SwScope){layers}, &value, NULL))
        return sw_data_ref(data);
    bool both_automatic =
        prop->type == SW_TYPE_NUMBER && isnan(value.number) && isnan(inherited.number);
    SwData *stored = NULL;
    /* A list of all 64 layers makes the same mask as null, but means to leave out future ones. */
    if (prop->type == SW_TYPE_LAYERS && value.layers == SW_ALL_LAYERS && data->count)
        stored = sw_data_ref(data);
    else if (prop->flags & SW_PROP_CELLS && prop->of == SW_TYPE_TEXT)
        stored = canonical_rows(data, inherited.list);
    else if (!both_automatic && !sw_value_equal(prop->type, value, inherited))
        stored = sw_prop_write(prop, value, layers);
    sw_value_unref(prop->type, value);
    return stored;
}

void sw_table_read(SwPropTable table, void *holder, const char *file, const SwData *data,
                   SwFaults *faults)
{
    for (int i = 0; i < table.count; i++) {
        const SwData *given = sw_data_get(data, table.rows[i].key);
        SwValue value;
        SwError err;
        if (!given) continue;
        if (sw_prop_read(&table.rows[i], given, &(SwScope){0}, &value, &err)) {
            sw_prop_set(&table.rows[i], holder, value);
            continue;
        }
        sw_str_copy(err.file, sizeof err.file, file);
        sw_faults_add(faults, &err);
    }
}
