#include "core/base/value.h"

#include "core/base/hash.h"
#include "core/base/memory.h"

#include <stdio.h>

static const char *const TYPE_KEYS[] = {
    [SW_TYPE_NONE] = "nothing",        [SW_TYPE_NUMBER] = "number", [SW_TYPE_BOOL] = "bool",
    [SW_TYPE_TEXT] = "text",           [SW_TYPE_COLOR] = "color",   [SW_TYPE_OBJECT] = "object",
    [SW_TYPE_ASSET] = "asset",         [SW_TYPE_LAYER] = "layer",   [SW_TYPE_LIST] = "list",
    [SW_TYPE_CHOICE] = "choice",       [SW_TYPE_LAYERS] = "layers", [SW_TYPE_POINTS] = "points",
    [SW_TYPE_VARIABLES] = "variables", [SW_TYPE_ANY] = "any",
};

const char *sw_type_key(SwType type) { return TYPE_KEYS[type]; }

SwType sw_type_from_key(const char *key)
{
    for (SwType type = SW_TYPE_NUMBER; type <= SW_TYPE_LIST; type++)
        if (sw_str_equal(TYPE_KEYS[type], key)) return type;
    return SW_TYPE_NONE;
}

SwValue sw_value_ref(SwType type, SwValue value)
{
    if (sw_type_is_text(type)) sw_text_ref(value.text);
    if (sw_type_is_list(type) && value.list) value.list->references++;
    return value;
}

void sw_value_unref(SwType type, SwValue value)
{
    if (sw_type_is_text(type)) sw_text_unref(value.text);
    if (sw_type_is_list(type)) sw_list_unref(value.list);
}

static uint32_t color_bits(SwColor color)
{
    return (uint32_t)color.red << 24 | (uint32_t)color.green << 16 | (uint32_t)color.blue << 8 |
           color.alpha;
}

static bool lists_equal(const SwList *a, const SwList *b)
{
    if (sw_list_count(a) != sw_list_count(b)) return false;
    for (int i = 0; i < sw_list_count(a); i++)
        if (a->of != b->of || !sw_value_equal(a->of, a->items[i], b->items[i])) return false;
    return true;
}

bool sw_value_equal(SwType type, SwValue a, SwValue b)
{
    switch (type) {
    case SW_TYPE_NUMBER: return a.number == b.number;
    case SW_TYPE_BOOL: return a.flag == b.flag;
    case SW_TYPE_TEXT:
    case SW_TYPE_ASSET: return sw_str_equal(sw_text_chars(a.text), sw_text_chars(b.text));
    case SW_TYPE_COLOR: return color_bits(a.color) == color_bits(b.color);
    case SW_TYPE_OBJECT: return sw_object_id_equal(a.object, b.object);
    case SW_TYPE_LAYER:
    case SW_TYPE_CHOICE: return a.index == b.index;
    case SW_TYPE_LAYERS: return a.layers == b.layers;
    case SW_TYPE_LIST:
    case SW_TYPE_POINTS: return lists_equal(a.list, b.list);
    default: return true;
    }
}

uint64_t sw_value_hash(uint64_t hash, SwType type, SwValue value)
{
    switch (type) {
    case SW_TYPE_NUMBER: return sw_hash_number(hash, value.number);
    case SW_TYPE_BOOL: return sw_hash_byte(hash, value.flag);
    case SW_TYPE_TEXT:
    case SW_TYPE_ASSET: return sw_hash_text(hash, sw_text_chars(value.text));
    case SW_TYPE_COLOR: return sw_hash_bits(hash, color_bits(value.color));
    case SW_TYPE_OBJECT:
        return sw_hash_bits(hash, (uint64_t)value.object.generation << 32 | value.object.slot);
    case SW_TYPE_LAYER:
    case SW_TYPE_CHOICE: return sw_hash_bits(hash, (uint64_t)value.index);
    case SW_TYPE_LAYERS: return sw_hash_bits(hash, value.layers);
    case SW_TYPE_LIST:
    case SW_TYPE_POINTS:
        for (int i = 0; i < sw_list_count(value.list); i++)
            hash = sw_value_hash(hash, value.list->of, value.list->items[i]);
        return sw_hash_bits(hash, (uint64_t)sw_list_count(value.list));
    default: return hash;
    }
}

void sw_list_append(SwList **list, SwType of, SwValue item)
{
    SwList *old = *list;
    if (!old || old->references > 1 || old->count == old->capacity) {
        int count = sw_list_count(old), capacity = 2 * count + 4;
        SwList *grown = sw_alloc(sizeof *grown + (size_t)capacity * sizeof(SwValue));
        *grown = (SwList){.references = 1, .of = of, .count = count, .capacity = capacity};
        for (int i = 0; i < count; i++) grown->items[i] = sw_value_ref(of, old->items[i]);
        sw_list_unref(old);
        *list = grown;
    }
    (*list)->items[(*list)->count++] = item;
}

void sw_list_unref(SwList *list)
{
    if (!list || --list->references > 0) return;
    for (int i = 0; i < list->count; i++) sw_value_unref(list->of, list->items[i]);
    free(list);
}

void sw_list_keep(SwList *list)
{
    if (!list) return;
    list->references++;
    list->onlookers++;
}

void sw_list_let_go(SwList *list)
{
    if (list) list->onlookers--;
    sw_list_unref(list);
}

bool sw_color_parse(const char *text, SwColor *color)
{
    if (text[0] != '#') return false;
    size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    if (text[1 + digits] || (digits != 3 && digits != 6 && digits != 8)) return false;
    uint32_t bits = (uint32_t)strtoul(text + 1, NULL, 16);
    if (digits == 3) bits = ((bits & 0xf00) << 8 | (bits & 0xf0) << 4 | (bits & 0xf)) * 0x11;
    if (digits != 8) bits = bits << 8 | 0xff;
    *color = (SwColor){bits >> 24, bits >> 16 & 0xff, bits >> 8 & 0xff, bits & 0xff};
    return true;
}

SwColorText sw_color_print(SwColor color)
{
    SwColorText out;
    snprintf(out.text, sizeof out.text, "#%08x", (unsigned)color_bits(color));
    if (color.alpha == 0xff) out.text[7] = '\0';
    return out;
}
