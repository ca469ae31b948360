/* What texts, buttons and bars show, and how large that is. */
#include "runtime/hud/state.h"

#include "core/base/hash.h"
#include "core/project/texture.h"
#include "core/properties/shown_text.h"
#include "runtime/world/behaviors.h"

static const SwVec2 PLAIN_BAR = {160, 18}, PLAIN_ICON = {28, 28};

static void add_value(SwWorld *world, const SwShownPiece *piece, SwType type, SwValue value,
                      SwBuffer *out)
{
    if (type == SW_TYPE_NUMBER) {
        sw_shown_piece_add_number(piece, value.number, out);
    } else if (type == SW_TYPE_BOOL) {
        sw_buffer_add_text(out, value.flag ? "true" : "false");
    } else if (type == SW_TYPE_COLOR) {
        sw_buffer_add_text(out, sw_color_print(value.color).text);
    } else if (type == SW_TYPE_OBJECT) {
        const SwObject *object = sw_world_object(world, value.object);
        if (object) sw_buffer_add_text(out, sw_props_name(&object->props));
    } else if (type == SW_TYPE_LAYER) {
        SwData *name = sw_world_describe(world, &(SwProp){.type = type}, value);
        sw_buffer_add_text(out, sw_data_as_text(name, ""));
        sw_data_unref(name);
    } else if (type == SW_TYPE_LIST) {
        for (int i = 0; i < sw_list_count(value.list); i++) {
            if (i) sw_buffer_add_text(out, ", ");
            add_value(world, piece, value.list->of, value.list->items[i], out);
        }
    } else {
        sw_buffer_add_text(out, sw_text_chars(value.text));
    }
}

static SwType read_variable(SwWorld *world, const char *name, SwValue *value)
{
    int index = sw_variables_find(&sw_project_settings(world->project)->variables, name);
    if (index < 0) return SW_TYPE_NONE;
    world->hud->shown_variables |= (uint64_t)1 << index % 64;
    world->hud->variables_hash = 0;
    return sw_world_variable(world, name, value);
}

uint64_t sw_hud_hash_variables(SwWorld *world)
{
    const SwVariables *variables = &sw_project_settings(world->project)->variables;
    uint64_t hash = sw_hash_bits(SW_HASH_START, sw_project_revision(world->project));
    for (int i = 0; hash && i < variables->count; i++) {
        if (!(world->hud->shown_variables >> i % 64 & 1)) continue;
        SwValue value = {0};
        SwType type = sw_world_variable(world, variables->items[i].prop.key, &value);
        bool shows_names =
            (type == SW_TYPE_LIST && value.list ? value.list->of : type) == SW_TYPE_OBJECT;
        hash = shows_names ? 0 : sw_value_hash(hash, type, value);
        sw_value_unref(type, value);
    }
    return hash;
}

static bool read_text(SwWorld *world, SwHudPart *part, const SwLettering *lettering)
{
    SwBuffer *text = &world->hud->scratch;
    sw_buffer_clear(text);
    for (SwShownPiece piece = {sw_text_chars(lettering->text)}; sw_shown_piece_next(&piece);) {
        SwValue value = {0};
        SwType type = *piece.name ? read_variable(world, piece.name, &value) : SW_TYPE_NONE;
        world->hud->has_variables[part - world->hud->parts] |= type != SW_TYPE_NONE;
        if (type == SW_TYPE_NONE)
            sw_buffer_add(text, piece.chars, piece.size);
        else
            add_value(world, &piece, type, value, text);
        sw_value_unref(type, value);
    }
    if (sw_str_equal(sw_buffer_text(text), sw_buffer_text(&part->shown))) return false;
    sw_buffer_clear(&part->shown);
    sw_buffer_add_text(&part->shown, sw_buffer_text(text));
    part->is_set = false;
    return true;
}

static double amount(SwWorld *world, SwHudPart *part, const SwText *variable, double own)
{
    SwValue value = {0};
    SwType type = variable ? read_variable(world, variable->chars, &value) : SW_TYPE_NONE;
    world->hud->has_variables[part - world->hud->parts] |= type == SW_TYPE_NUMBER;
    if (type == SW_TYPE_NUMBER) return isnan(value.number) ? 0 : value.number;
    sw_value_unref(type, value);
    return own;
}

bool sw_hud_read_content(SwWorld *world, SwHudPart *part, const SwProps *props)
{
    world->hud->has_variables[part - world->hud->parts] = false;
    if (sw_props_lettering(props)) return read_text(world, part, sw_props_lettering(props));
    if (props->kind != SW_BAR) return false;
    int icons = sw_bar_icon_count(part);
    part->value = amount(world, part, props->bar.value_variable, props->bar.value);
    part->maximum = amount(world, part, props->bar.maximum_variable, props->bar.maximum);
    return props->bar.icons && icons != sw_bar_icon_count(part);
}

SwFont sw_hud_font(SwWorld *world, const SwLettering *lettering)
{
    const SwDocument *file =
        sw_project_require(world->project, sw_text_chars(lettering->font), NULL);
    return file && file->kind == SW_FILE_FONT ? sw_font_read(file->bytes.bytes)
                                              : world->hud->default_font;
}

SwVec2 sw_hud_set_type(SwWorld *world, SwHudPart *part, const SwLettering *lettering, double width)
{
    bool is_same = width == part->wrap_width || (isnan(width) && isnan(part->wrap_width));
    if (part->is_set && is_same) return part->type.size;
    part->font = sw_hud_font(world, lettering);
    sw_typeset(&part->type, sw_buffer_text(&part->shown),
               &(SwTypeStyle){&part->font, &world->hud->default_font, lettering->size, width,
                              lettering->line_spacing, lettering->pixelated});
    part->is_set = true;
    part->wrap_width = width;
    return part->type.size;
}

static bool measure_picture(SwWorld *world, const SwText *picture, SwVec2 *size)
{
    SwFrame frame;
    if (!picture || !sw_project_frame(world->project, picture->chars, &frame, NULL)) return false;
    *size = (SwVec2){frame.width, frame.height};
    return true;
}

SwVec2 sw_hud_bar_size(SwWorld *world, const SwHudPart *part, const SwBar *bar)
{
    bool is_level = sw_bar_is_level(bar);
    SwVec2 size = bar->icons ? PLAIN_ICON
                  : is_level ? PLAIN_BAR
                             : (SwVec2){PLAIN_BAR.y, PLAIN_BAR.x};
    if (!measure_picture(world, bar->back_picture, &size) &&
        measure_picture(world, bar->picture, &size) && !bar->icons)
        size = (SwVec2){size.x + 2 * bar->padding, size.y + 2 * bar->padding};
    if (!bar->icons) return size;
    /* A given thickness scales the icons. */
    double thickness = is_level ? bar->box.height / size.y : bar->box.width / size.x;
    if (isfinite(thickness)) size = sw_vec2_scale(size, thickness);
    double *length = is_level ? &size.x : &size.y;
    *length = sw_max((*length + bar->gap) * sw_bar_icon_count(part) - bar->gap, 0);
    return size;
}
