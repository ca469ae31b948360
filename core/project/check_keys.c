/* What each key of an object may hold. */
#include "core/project/check_private.h"

#include "core/base/data_check.h"
#include "core/project/object_links.h"
#include "core/project/shown_variables.h"

static bool allows_type(SwProject *project, const SwItem *item, const SwData *value, SwError *err)
{
    SwObjectKind kind;
    if (!sw_object_kind_find(sw_data_as_text(value, NULL), &kind)) {
        SwBuffer types = {0};
        for (kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++)
            sw_buffer_printf(&types, "%s%s", kind ? ", " : "", sw_object_type(kind)->key);
        sw_error_set(err, SW_ERROR_UNKNOWN, "", value->line, "\"type\": %s is not one of %s",
                     sw_data_summary(value).text, types.bytes);
        sw_buffer_free(&types);
        return false;
    }
    bool is_fixed =
        item->target || sw_item_asset(project, item) ||
        (item->document->kind == SW_FILE_COLLIDER && item == sw_document_asset(item->document));
    SwObjectKind actual = sw_item_kind(project, item);
    return !is_fixed || kind == actual ||
           sw_error_set(err, SW_ERROR_TYPE, "", value->line, "\"type\": the %s is a %s, not a %s",
                        item->target ? "object" : "asset", sw_object_type(actual)->key,
                        sw_object_type(kind)->key);
}

static bool allows_asset(const SwData *value, SwError *err)
{
    static const SwProp row = {.key = "asset", .type = SW_TYPE_ASSET};
    SwValue path;
    if (!sw_prop_read(&row, value, &(SwScope){0}, &path, err)) return false;
    SwFileKind kind = sw_file_kind(sw_text_chars(path.text));
    sw_text_unref(path.text);
    return kind == SW_FILE_COLLIDER || kind == SW_FILE_PREFAB ||
           sw_error_set(err, SW_ERROR_TYPE, "", value->line,
                        "\"asset\": expected NAME.collider.json or NAME.prefab.json, found %s",
                        sw_data_summary(value).text);
}

static bool allows_value(SwProject *project, const SwProp *prop, const SwData *data, SwError *err)
{
    SwValue value;
    if (!sw_prop_read(prop, data, &(SwScope){&project->settings.layers}, &value, err)) return false;
    sw_value_unref(prop->type, value);
    if (!sw_str_equal(prop->key, "name") || !strpbrk(sw_data_as_text(data, ""), "/#")) return true;
    return sw_error_set(err, SW_ERROR_RANGE, "", data->line,
                        "\"name\": %s holds / or #, which paths use", sw_data_summary(data).text);
}

/* The keys that mean something else in an override than in an object. */
static bool is_special_in_override(const SwItem *item, const char *key)
{
    return item->target && sw_str_index(SW_KEYS("removed", "asset", "id", "overrides"), key) >= 0;
}

static bool allows_in_override(const char *key, const SwData *value, SwError *err)
{
    static const SwProp removed = {.key = "removed", .type = SW_TYPE_BOOL};
    if (sw_str_equal(key, removed.key))
        return sw_prop_read(&removed, value, &(SwScope){0}, &(SwValue){0}, err);
    if (sw_str_equal(key, "overrides"))
        return sw_error_set(err, SW_ERROR_TYPE, "", value->line,
                            "\"overrides\" do not nest: join the ids with /, as in \"car/wheel\"");
    return sw_error_set(err, SW_ERROR_TYPE, "", value->line, "an override cannot change \"%s\"",
                        key);
}

bool sw_item_allows(SwProject *project, const SwItem *item, const char *key, const SwData *value,
                    SwError *err)
{
    static const SwProp locked = {.key = "locked", .type = SW_TYPE_BOOL};
    if (is_special_in_override(item, key)) return allows_in_override(key, value, err);
    if (sw_str_equal(key, "type")) return allows_type(project, item, value, err);
    if (sw_str_equal(key, "asset")) return allows_asset(value, err);
    if (sw_str_equal(key, locked.key))
        return sw_prop_read(&locked, value, &(SwScope){0}, &(SwValue){0}, err);
    const SwProp *prop = sw_props_find(sw_item_kind(project, item), key);
    return !prop || allows_value(project, prop, value, err);
}

static const char *key_resembling(SwObjectKind kind, const char *key)
{
    static const char *const structural[] = {"type", "asset", "children", "overrides", "locked"};
    for (int i = 0; i < sw_props_count(kind); i++)
        if (sw_str_resembles(key, sw_props_row(kind, i)->key)) return sw_props_row(kind, i)->key;
    for (int i = 0; i < SW_COUNT(structural); i++)
        if (sw_str_resembles(key, structural[i])) return structural[i];
    return NULL;
}

/* Whether it is known which keys the item has. If not, its type or asset is the one fault. */
static bool has_a_known_type(SwProject *project, const SwItem *item)
{
    const SwData *type = sw_data_get(item->keys, "type");
    SwItemChain chain = sw_item_chain(project, item);
    if (item->target) return sw_chain_is_whole(&chain);
    if (sw_data_get(item->keys, "asset")) return sw_item_asset(project, item) != NULL;
    return !type || allows_type(project, item, type, NULL);
}

/* Whether an item has a known type, which is found out once and only when asked. */
typedef enum { TYPE_NOT_ASKED, TYPE_KNOWN, TYPE_UNKNOWN } Typing;

static bool check_key(SwProjectCheck *checker, const SwItem *item, SwObjectKind kind, int index,
                      Typing *typing, SwError *err)
{
    const char *key = sw_data_key_at(item->keys, index);
    const SwData *value = sw_data_at(item->keys, index);
    if (is_special_in_override(item, key)) return allows_in_override(key, value, err);
    const SwProp *prop = sw_props_find(kind, key);
    bool is_asset = sw_str_equal(key, "asset");
    if (!prop && !is_asset && !sw_str_equal(key, "type") && !sw_str_equal(key, "locked")) {
        bool means_removed = item->target && sw_str_resembles(key, "removed");
        *err = sw_unknown_key_warning("", value->line, key,
                                      means_removed ? "removed" : key_resembling(kind, key));
        if (*typing == TYPE_NOT_ASKED)
            *typing = has_a_known_type(checker->project, item) ? TYPE_KNOWN : TYPE_UNKNOWN;
        return *typing == TYPE_UNKNOWN;
    }
    if (!(prop ? allows_value(checker->project, prop, value, err)
               : sw_item_allows(checker->project, item, key, value, err)))
        return false;
    if (prop && !sw_check_shown_variables(checker->project, prop, value, err)) return false;
    if (prop && prop->type == SW_TYPE_OBJECT)
        return sw_item_check_link(checker->project, item, prop, err);
    const char *asset = sw_data_as_text(value, "");
    bool names_a_file = asset[0] && (is_asset || (prop && prop->type == SW_TYPE_ASSET));
    if (!names_a_file || sw_check_asset(checker, asset, err)) return true;
    err->line = value->line;
    sw_error_prefix(err, "\"%s\": ", key);
    return false;
}

bool sw_check_keys(SwProjectCheck *checker, const SwItem *item, SwObjectKind kind)
{
    SwError err;
    bool is_sound = true;
    Typing typing = TYPE_NOT_ASKED;
    for (int i = 0; i < item->keys->count; i++) {
        if (check_key(checker, item, kind, i, &typing, &err)) continue;
        is_sound &= err.is_warning;
        sw_check_report(checker, item, &err);
    }
    return is_sound;
}
