/* Values in the structs that the tables describe. */
#include "core/properties/property.h"

#include "core/base/number.h"

#include <float.h>

const SwProp *sw_table_find(SwPropTable table, const char *key)
{
    for (int i = 0; i < table.count; i++)
        if (table.rows[i].key[0] == key[0] && sw_str_equal(table.rows[i].key, key))
            return &table.rows[i];
    return NULL;
}

SwValue sw_prop_initial(const SwProp *prop)
{
    SwValue value = {0};
    switch (prop->type) {
    case SW_TYPE_NUMBER:
        value.number = prop->flags & SW_PROP_AUTOMATIC ? NAN : prop->initial.number;
        break;
    case SW_TYPE_BOOL: value.flag = prop->initial.flag; break;
    case SW_TYPE_TEXT:
    case SW_TYPE_ASSET:
        if (prop->initial.text) value.text = sw_text_new(prop->initial.text);
        break;
    case SW_TYPE_COLOR:
        if (prop->initial.text) sw_color_parse(prop->initial.text, &value.color);
        break;
    case SW_TYPE_LAYERS: value.layers = SW_ALL_LAYERS; break;
    case SW_TYPE_POINTS:
        for (const char *at = prop->initial.text; at && *at; at += strspn(at, " ,")) {
            SwValue coordinate;
            at = sw_number_read(at, &coordinate.number);
            sw_list_append(&value.list, SW_TYPE_NUMBER, coordinate);
        }
        break;
    default: break;
    }
    return value;
}

_Static_assert(sizeof(SwColor) == 4 && sizeof(int) == 4, "copy_stored() knows every size");

static size_t stored_size(SwType type)
{
    switch (type) {
    case SW_TYPE_BOOL: return sizeof(bool);
    case SW_TYPE_COLOR: return sizeof(SwColor);
    case SW_TYPE_LAYER:
    case SW_TYPE_CHOICE: return sizeof(int);
    case SW_TYPE_VARIABLES: return 0;
    default:
        return sw_type_is_text(type) || sw_type_is_list(type) ? sizeof(void *) : sizeof(double);
    }
}

/* A size that the compiler knows is one move, and any other a call. */
static inline void copy_stored(void *to, const void *from, SwType type)
{
    size_t size = stored_size(type);
    if (size == 8)
        memcpy(to, from, 8);
    else if (size == 4)
        memcpy(to, from, 4);
    else if (size == 1)
        memcpy(to, from, 1);
}

static bool is_counted(SwType type) { return sw_type_is_text(type) || sw_type_is_list(type); }

SwValue sw_prop_get(const SwProp *prop, const void *holder)
{
    SwValue value = {0};
    copy_stored(&value, (const char *)holder + prop->offset, prop->type);
    return value;
}

void sw_prop_set(const SwProp *prop, void *holder, SwValue value)
{
    if (is_counted(prop->type)) sw_value_unref(prop->type, sw_prop_get(prop, holder));
    copy_stored((char *)holder + prop->offset, &value, prop->type);
}

void sw_table_init(SwPropTable table, void *holder)
{
    for (int i = 0; i < table.count; i++)
        sw_prop_set(&table.rows[i], holder, sw_prop_initial(&table.rows[i]));
}

void sw_table_clear(SwPropTable table, void *holder)
{
    for (int i = 0; i < table.count; i++) sw_prop_set(&table.rows[i], holder, (SwValue){0});
}

static bool allows_number(const SwProp *prop, double number, SwError *err)
{
    if (isnan(number) && prop->flags & SW_PROP_AUTOMATIC) return true;
    bool ranged = prop->min != 0 || prop->max != 0;
    bool whole = prop->flags & SW_PROP_WHOLE;
    if (isfinite(number) && (!ranged || (number >= prop->min && number <= prop->max)) &&
        (!whole || number == floor(number)))
        return true;
    const char *kind = whole ? "whole number" : "number";
    SwNumberText min = sw_number_print(prop->min), found = sw_number_print(number);
    if (!ranged || !isfinite(number))
        return sw_error_set(err, SW_ERROR_RANGE, "", 0, "expected a finite %s, found %s", kind,
                            found.text);
    if (prop->max > DBL_MAX)
        return sw_error_set(err, SW_ERROR_RANGE, "", 0, "expected a %s of %s or more, found %s",
                            kind, min.text, found.text);
    return sw_error_set(err, SW_ERROR_RANGE, "", 0, "expected a %s from %s to %s, found %s", kind,
                        min.text, sw_number_print(prop->max).text, found.text);
}

static bool allows_index(int index, int count, const char *what, SwError *err)
{
    return (index >= 0 && index < count) ||
           sw_error_set(err, SW_ERROR_RANGE, "", 0, "there is no %s number %d; the last is %d",
                        what, index, count - 1);
}

bool sw_prop_allows(const SwProp *prop, SwValue value, const SwLayers *layers, SwError *err)
{
    if (prop->type == SW_TYPE_NUMBER) return allows_number(prop, value.number, err);
    if (prop->type == SW_TYPE_LAYER) return allows_index(value.index, layers->count, "layer", err);
    if (prop->type != SW_TYPE_CHOICE) return true;
    int count = 0;
    while (prop->choices[count]) count++;
    return allows_index(value.index, count, "choice", err);
}
