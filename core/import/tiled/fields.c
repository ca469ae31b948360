#include "core/import/tiled/fields.h"

#include "core/base/number.h"
#include "core/import/source_values.h"
#include "core/import/tiled/xml.h"

/* By its first character, since Tiled takes any suffix. The skipped bytes include byte order marks
 * and the other halves of UTF-16. */
static bool is_xml(const SwBuffer *bytes)
{
    static const char SKIPPED[] = " \t\r\n\xef\xbb\xbf\xfe\xff";
    size_t at = 0;
    while (at < bytes->size && memchr(SKIPPED, bytes->bytes[at], sizeof SKIPPED)) at++;
    return at < bytes->size && bytes->bytes[at] == '<';
}

SwData *sw_tiled_open(SwDraft *draft, const char *path, const SwTiledPart *user)
{
    SwError err;
    const SwBuffer *bytes = sw_draft_read(draft, path, user ? &err : NULL);
    if (!bytes && user) sw_tiled_refuse(*user, err.code, "%s: %s", path, err.cause);
    if (!bytes) return NULL;
    if (is_xml(bytes)) return sw_tiled_xml_parse(draft, path, bytes);
    const SwData *json = sw_draft_read_json(draft, path, NULL);
    if (sw_data_is(json, SW_DATA_MAP)) return sw_data_ref(json);
    sw_draft_refuse(draft, SW_ERROR_TYPE, path, sw_data_line(json), "this is no file of Tiled's");
    return NULL;
}

static void refuse_field(SwTiledPart part, const char *key, const SwData *found,
                         const char *expected)
{
    sw_draft_refuse_value(part.draft, part.file, key, found, expected);
}

static const SwData *field(SwTiledPart part, const char *key)
{
    const SwData *data = sw_data_get(part.data, key);
    return sw_data_is(data, SW_DATA_NULL) ? NULL : data;
}

static const SwData *of_kind(SwTiledPart part, const char *key, const SwData *data, SwDataKind kind,
                             const char *expected)
{
    if (!data || data->kind == kind) return data;
    refuse_field(part, key, data, expected);
    return NULL;
}

SwTiledPart sw_tiled_part(SwTiledPart part, const char *key)
{
    return sw_tiled_with(part, of_kind(part, key, field(part, key), SW_DATA_MAP, "{...}"));
}

int sw_tiled_count(SwTiledPart part, const char *key)
{
    return sw_data_count(of_kind(part, key, field(part, key), SW_DATA_LIST, "a list"));
}

SwTiledPart sw_tiled_item(SwTiledPart part, const char *key, int index)
{
    const SwData *item = sw_data_at(field(part, key), index);
    return sw_tiled_with(part, of_kind(part, key, item, SW_DATA_MAP, "{...} in the list"));
}

const char *sw_tiled_text(SwTiledPart part, const char *key, const char *otherwise)
{
    return sw_data_as_text(of_kind(part, key, field(part, key), SW_DATA_TEXT, "text"), otherwise);
}

bool sw_tiled_flag(SwTiledPart part, const char *key, bool otherwise)
{
    const SwData *data = field(part, key);
    if (!data || data->kind == SW_DATA_BOOL) return sw_data_as_bool(data, otherwise);
    if (data->kind == SW_DATA_NUMBER) return data->number != 0;
    int index = sw_str_index(SW_KEYS("0", "1", "false", "true"), sw_data_as_text(data, ""));
    if (index < 0) refuse_field(part, key, data, "true or false");
    return index < 0 ? otherwise : index % 2;
}

static double number_within(SwTiledPart part, const char *key, double otherwise, double min,
                            double max, bool is_whole)
{
    const SwData *data = field(part, key);
    if (!data) return otherwise;
    double number = sw_data_as_number(data, 0);
    if (data->kind != SW_DATA_NUMBER && !sw_number_parse(sw_data_as_text(data, ""), &number)) {
        refuse_field(part, key, data, "a number");
        return otherwise;
    }
    if (number >= min && number <= max && (!is_whole || number == floor(number))) return number;
    sw_tiled_refuse(sw_tiled_with(part, data), SW_ERROR_RANGE,
                    "\"%s\": expected a %snumber from %s to %s, found %s", key,
                    is_whole ? "whole " : "", sw_number_print(min).text, sw_number_print(max).text,
                    sw_number_print(number).text);
    return otherwise;
}

double sw_tiled_within(SwTiledPart part, const char *key, double otherwise, double min, double max)
{
    return number_within(part, key, otherwise, min, max, false);
}

int sw_tiled_whole(SwTiledPart part, const char *key, int otherwise, int min, int max)
{
    return (int)number_within(part, key, otherwise, min, max, true);
}

double sw_tiled_number(SwTiledPart part, const char *key, double otherwise)
{
    return sw_tiled_within(part, key, otherwise, -SW_TILED_REACH, SW_TILED_REACH);
}

SwVec2 sw_tiled_point(SwTiledPart part, const char *x_key, const char *y_key)
{
    double x = sw_tiled_number(part, x_key, 0);
    return (SwVec2){x, sw_tiled_number(part, y_key, 0)};
}

SwColor sw_tiled_color(SwTiledPart part, const char *key, SwColor otherwise)
{
    const char *text = sw_tiled_text(part, key, "");
    if (!*text) return otherwise;
    char spelled[16] = "#";
    sw_str_copy(spelled + 1, sizeof spelled - 1, text + (*text == '#'));
    SwColor color;
    if (!sw_color_parse(spelled, &color)) {
        refuse_field(part, key, field(part, key), "a color as #RRGGBB or #AARRGGBB");
        return otherwise;
    }
    bool has_alpha = strlen(spelled) == sizeof "#AARRGGBB" - 1;
    return has_alpha ? (SwColor){color.green, color.blue, color.alpha, color.red} : color;
}

const char *sw_tiled_class(SwTiledPart part)
{
    const char *name = sw_tiled_text(part, "class", "");
    return *name ? name : sw_tiled_text(part, "type", "");
}

bool sw_tiled_objects_fit(SwTiledPart part, int count)
{
    return count <= SW_TILED_MAX_OBJECTS ||
           sw_tiled_refuse(part, SW_ERROR_LIMIT, "the file has more than %d objects",
                           SW_TILED_MAX_OBJECTS);
}

bool sw_tiled_require(SwTiledPart part, const char *what, const char *key)
{
    return field(part, key) ||
           sw_tiled_refuse(part, SW_ERROR_MISSING, "%s has no \"%s\"", what, key);
}

void sw_tiled_put_number(SwData **object, const char *key, double value, double initial)
{
    if (value != initial) sw_data_put(object, key, sw_data_number(value));
}

void sw_tiled_put_flag(SwData **object, const char *key, bool value, bool initial)
{
    if (value != initial) sw_data_put(object, key, sw_data_bool(value));
}

void sw_tiled_put_color(SwData **object, SwColor color)
{
    if ((color.red & color.green & color.blue & color.alpha) != 255)
        sw_data_put(object, "color", sw_data_text(sw_color_print(color).text));
}
