/* Takes values out of LDtk's JSON, and finds its definitions. */
#include "core/import/ldtk/ldtk.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/import/source_values.h"

/* Leaves room for adding two in an int. */
enum { LARGEST = 1000 * 1000 * 1000 };

const char *sw_ldtk_file(const SwLdtk *ldtk)
{
    return ldtk->level ? ldtk->level->file : ldtk->path;
}

const SwData *sw_ldtk_get(const SwData *map, const char *key)
{
    const SwData *value = sw_data_get(map, key);
    return sw_data_is(value, SW_DATA_NULL) ? NULL : value;
}

double sw_ldtk_as_number(const SwData *data, double otherwise)
{
    return sw_max(-LARGEST, sw_min(LARGEST, sw_data_as_number(data, otherwise)));
}

double sw_ldtk_number(const SwData *map, const char *key, double otherwise)
{
    return sw_ldtk_as_number(sw_data_get(map, key), otherwise);
}

double sw_ldtk_share(const SwData *map, const char *key, double otherwise)
{
    return sw_max(0, sw_min(1, sw_ldtk_number(map, key, otherwise)));
}

const char *sw_ldtk_text(const SwData *map, const char *key, const char *otherwise)
{
    return sw_data_as_text(sw_data_get(map, key), otherwise);
}

bool sw_ldtk_flag(const SwData *map, const char *key, bool otherwise)
{
    return sw_data_as_bool(sw_data_get(map, key), otherwise);
}

SwColor sw_ldtk_color(const SwData *map, const char *key)
{
    SwColor color;
    if (sw_color_parse(sw_ldtk_text(map, key, ""), &color)) return color;
    return (SwColor){255, 255, 255, 255};
}

SwVec2 sw_ldtk_layer_offset(const SwData *layer)
{
    return (SwVec2){sw_ldtk_number(layer, "__pxTotalOffsetX", 0),
                    sw_ldtk_number(layer, "__pxTotalOffsetY", 0)};
}

static void refuse_value(SwLdtk *ldtk, const SwData *map, const char *key, const char *expected)
{
    const SwData *value = sw_data_get(map, key);
    if (value)
        sw_draft_refuse_value(ldtk->draft, sw_ldtk_file(ldtk), key, value, expected);
    else
        sw_ldtk_refuse(ldtk, SW_ERROR_MISSING, map, "\"%s\" is missing", key);
}

const SwData *sw_ldtk_list(SwLdtk *ldtk, const SwData *map, const char *key)
{
    const SwData *list = sw_ldtk_get(map, key);
    if (!list || list->kind == SW_DATA_LIST) return list;
    refuse_value(ldtk, map, key, "a list");
    return NULL;
}

int sw_ldtk_whole(SwLdtk *ldtk, const SwData *map, const char *key, int least, int most)
{
    double number = sw_data_as_number(sw_data_get(map, key), least - 1.0);
    if (number >= least && number <= most && number == floor(number)) return (int)number;
    char expected[64];
    snprintf(expected, sizeof expected, "a whole number from %d to %d", least, most);
    refuse_value(ldtk, map, key, expected);
    return least;
}

SwVec2 sw_ldtk_pair(SwLdtk *ldtk, const SwData *map, const char *key)
{
    const SwData *pair = sw_data_get(map, key), *x = sw_data_at(pair, 0), *y = sw_data_at(pair, 1);
    if (!sw_data_is(x, SW_DATA_NUMBER) || !sw_data_is(y, SW_DATA_NUMBER))
        refuse_value(ldtk, map, key, "[x, y]");
    return (SwVec2){sw_ldtk_as_number(x, 0), sw_ldtk_as_number(y, 0)};
}

int sw_ldtk_uid(SwLdtk *ldtk, const SwData *map, const char *key)
{
    return sw_ldtk_whole(ldtk, map, key, 0, LARGEST);
}

const SwData *sw_ldtk_def(SwLdtk *ldtk, const char *group, const SwData *map, const char *key)
{
    int uid = sw_ldtk_uid(ldtk, map, key);
    char name[64];
    snprintf(name, sizeof name, "%s/%d", group, uid);
    const SwData *def = shget(ldtk->defs, name);
    if (!def)
        sw_ldtk_refuse(ldtk, SW_ERROR_UNKNOWN, sw_data_get(map, key),
                       "\"%s\": none of the project's %s has the uid %d", key, group, uid);
    return def;
}

const SwData *sw_ldtk_enum(SwLdtk *ldtk, const char *name)
{
    char *key = sw_format("enums/%s", name);
    const SwData *def = shget(ldtk->defs, key);
    free(key);
    return def;
}

static void index_group(SwLdtk *ldtk, const char *group, bool is_enums)
{
    const SwData *defs = sw_ldtk_list(ldtk, sw_data_get(ldtk->root, "defs"), group);
    for (int i = 0; i < sw_data_count(defs) && !sw_draft_has_failed(ldtk->draft); i++) {
        const SwData *def = sw_data_at(defs, i);
        const char *key =
            is_enums ? sw_draft_text(ldtk->draft, "enums/%s", sw_ldtk_text(def, "identifier", ""))
                     : sw_draft_text(ldtk->draft, "%s/%d", group, sw_ldtk_uid(ldtk, def, "uid"));
        if (shgeti(ldtk->defs, key) < 0)
            shput(ldtk->defs, key, def);
        else if (!is_enums)
            sw_ldtk_refuse(ldtk, SW_ERROR_TAKEN, def, "two of the project's %s have the uid %d",
                           group, sw_ldtk_uid(ldtk, def, "uid"));
    }
}

void sw_ldtk_index_defs(SwLdtk *ldtk)
{
    index_group(ldtk, "layers", false);
    index_group(ldtk, "entities", false);
    index_group(ldtk, "tilesets", false);
    index_group(ldtk, "enums", true);
    index_group(ldtk, "externalEnums", true);
}

void sw_ldtk_put_number(SwData **map, const char *key, double number)
{
    sw_data_put(map, key, sw_data_number(number));
}
