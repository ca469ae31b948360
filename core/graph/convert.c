#include "core/graph/convert.h"

#include "core/base/number.h"
#include "core/graph/hint.h"

static bool names_a_layer(SwType type)
{
    return type == SW_TYPE_LAYER || type == SW_TYPE_TEXT || type == SW_TYPE_NUMBER;
}

static bool holds_numbers(const SwProp *list)
{
    return list->type == SW_TYPE_LIST && (list->of == SW_TYPE_NUMBER || list->of == SW_TYPE_ANY);
}

bool sw_type_stands_for(const SwProp *from, const SwProp *to)
{
    switch (to->type) {
    case SW_TYPE_NUMBER: return from->type == SW_TYPE_LAYER;
    case SW_TYPE_LAYER: return from->type != to->type && names_a_layer(from->type);
    case SW_TYPE_LAYERS: return from->type == SW_TYPE_LIST && names_a_layer(from->of);
    case SW_TYPE_POINTS: return holds_numbers(from);
    /* A property checks the file as it is set, so its path may be put together. */
    case SW_TYPE_ASSET: return from->type == SW_TYPE_TEXT && to->flags & SW_PROP_ADDED;
    case SW_TYPE_LIST:
        if (from->type == SW_TYPE_POINTS) return holds_numbers(to);
        return from->type == SW_TYPE_LAYERS && (names_a_layer(to->of) || to->of == SW_TYPE_ANY);
    default: return false;
    }
}

static bool find_layer(const SwLayers *layers, SwType type, SwValue value, int *layer, SwError *err)
{
    if (type == SW_TYPE_TEXT) {
        SwHint hint = {sw_text_chars(value.text)};
        *layer = sw_layers_find(layers, hint.typed);
        if (*layer >= 0) return true;
        for (int i = 0; i < layers->count; i++) sw_hint_offer(&hint, layers->names[i]);
        return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no layer \"%s\"%s", hint.typed,
                            hint.text);
    }
    double number = type == SW_TYPE_LAYER ? value.index : value.number;
    if (!(number >= 0 && number < layers->count && number == floor(number)))
        return sw_error_set(err, SW_ERROR_RANGE, "", 0,
                            "there is no layer number %s; the last is %d",
                            sw_number_print(number).text, layers->count - 1);
    *layer = (int)number;
    return true;
}

static bool mask_of(const SwLayers *layers, const SwList *list, uint64_t *mask, SwError *err)
{
    for (int i = 0; i < sw_list_count(list); i++) {
        int layer = 0;
        if (!find_layer(layers, list->of, list->items[i], &layer, err)) return false;
        *mask |= sw_layer_bit(layer);
    }
    return true;
}

static SwList *list_of(const SwLayers *layers, uint64_t mask, SwType of)
{
    SwList *list = NULL;
    for (int i = 0; i < layers->count; i++) {
        if (!(mask & sw_layer_bit(i))) continue;
        SwValue item = {0};
        if (of == SW_TYPE_TEXT)
            item.text = sw_text_new(layers->names[i]);
        else if (of == SW_TYPE_NUMBER)
            item.number = i;
        else
            item.index = i;
        sw_list_append(&list, of, item);
    }
    return list;
}

bool sw_value_convert(const SwLayers *layers, SwType from, SwValue value, SwType to, SwType of,
                      SwValue *result, SwError *err)
{
    *result = (SwValue){0};
    if (to == SW_TYPE_LAYER) return find_layer(layers, from, value, &result->index, err);
    if (to == SW_TYPE_LAYERS) return mask_of(layers, value.list, &result->layers, err);
    if (from == SW_TYPE_LAYER)
        result->number = value.index;
    else if (from == SW_TYPE_LAYERS)
        result->list = list_of(layers, value.layers, of);
    else
        *result = sw_value_ref(from, value);
    return true;
}
