#include "core/import/source_values.h"

#include "core/base/containers.h"
#include "core/base/value.h"

static const struct {
    SwDataKind kind;
    const char *name;
    SwSourceType item; /* Of a list. */
} TYPES[] = {
    [SW_SOURCE_FLAG] = {SW_DATA_BOOL, "true or false"},
    [SW_SOURCE_NUMBER] = {SW_DATA_NUMBER, "a number"},
    [SW_SOURCE_TEXT] = {SW_DATA_TEXT, "text"},
    [SW_SOURCE_COLOR] = {SW_DATA_TEXT, "a color as #RRGGBB"},
    [SW_SOURCE_MAP] = {SW_DATA_MAP, "{...}"},
    [SW_SOURCE_NUMBERS] = {SW_DATA_LIST, "a list", SW_SOURCE_NUMBER},
    [SW_SOURCE_TEXTS] = {SW_DATA_LIST, "a list", SW_SOURCE_TEXT},
    [SW_SOURCE_MAPS] = {SW_DATA_LIST, "a list", SW_SOURCE_MAP},
};

typedef struct {
    SwDraft *draft;
    const char *file;
    struct {
        const char *key;
        const SwSourceKeys *value;
    } * rows;
} Checker;

void sw_draft_warn_of_value(SwDraft *draft, const char *file, const char *key, const SwData *found,
                            const char *expected)
{
    sw_draft_warn(draft, file, sw_data_line(found), "\"%s\" is left out: expected %s, found %s",
                  key, expected, sw_data_summary(found).text);
}

void sw_draft_refuse_value(SwDraft *draft, const char *file, const char *key, const SwData *found,
                           const char *expected)
{
    sw_draft_refuse(draft, SW_ERROR_TYPE, file, sw_data_line(found),
                    "\"%s\": expected %s, found %s", key, expected, sw_data_summary(found).text);
}

void sw_draft_check_value(SwDraft *draft, const char *file, const char *key, const SwData *value,
                          SwSourceType type)
{
    if (!value || value->kind == SW_DATA_NULL || type == SW_SOURCE_ANY) return;
    if (value->kind != TYPES[type].kind ||
        (type == SW_SOURCE_COLOR && !sw_color_parse(sw_data_as_text(value, ""), &(SwColor){0})))
        sw_draft_warn_of_value(draft, file, key, value, TYPES[type].name);
    else if (value->kind == SW_DATA_LIST)
        for (int i = 0; i < value->count; i++)
            sw_draft_check_value(draft, file, key, sw_data_at(value, i), TYPES[type].item);
}

static void check_inside(Checker *checker, const SwData *data, const char *within)
{
    for (int i = 0; i < sw_data_count(data); i++) {
        const SwData *value = sw_data_at(data, i);
        const char *key = data->kind == SW_DATA_MAP ? sw_data_key_at(data, i) : NULL;
        const SwSourceKeys *row = key ? shget(checker->rows, key) : NULL;
        if (row && !sw_str_equal(row->except_in, within))
            sw_draft_check_value(checker->draft, checker->file, key, value, row->type);
        if (!row || row->type != SW_SOURCE_ANY) check_inside(checker, value, key ? key : within);
    }
}

void sw_draft_check_values(SwDraft *draft, const char *file, const SwData *data,
                           const SwSourceKeys *table, int count)
{
    Checker checker = {draft, file};
    for (int i = 0; i < count; i++)
        for (const char *const *key = table[i].keys; *key; key++)
            shput(checker.rows, *key, &table[i]);
    check_inside(&checker, data, "");
    shfree(checker.rows);
}
