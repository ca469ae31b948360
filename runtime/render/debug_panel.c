/* The debug view's counts, which are also its legend. */
#include "runtime/render/debug_view.h"

#include "core/base/extremes.h"
#include "runtime/render/joint_overlay.h"

#include <stdio.h>

/* Points, at full size. */
static const double MARGIN = 8, PADDING = 8, WIDTH = 140, ROW = 15, TEXT = 11, SWATCH = 8;
static const double CORNER = 7;
/* The most of the picture's height that it takes while it can still shrink, and how far it can. */
static const double HEIGHT_SHARE = 0.6, LEAST_SIZE = 0.72;

static const SwColor PLATE = {0x15, 0x13, 0x1f, 224};
static const SwColor BRIGHT = {255, 255, 255, 255}, QUIET = {0xb4, 0xb4, 0xc0, 255};

static const char *const ROLE_LABELS[SW_ROLE_COUNT] = {
    [SW_ROLE_STATIC] = "Static", [SW_ROLE_KINEMATIC] = "Kinematic",  [SW_ROLE_DYNAMIC] = "Dynamic",
    [SW_ROLE_ASLEEP] = "Asleep", [SW_ROLE_CHARACTER] = "Characters", [SW_ROLE_TRIGGER] = "Triggers",
    [SW_ROLE_ZONE] = "Zones",
};

typedef struct {
    SwOverlay *overlay;
    SwTextStyle style;
    double size;  /* The share of its full size. */
    SwBounds row; /* The next one. */
} Panel;

static void draw_row(Panel *panel, const char *label, const char *value, SwColor ink)
{
    SwBounds row = panel->row;
    SwTextStyle style = panel->style;
    SwFontMetrics metrics = sw_font_metrics(style.font, style.size);
    double baseline = (row.min.y + row.max.y + metrics.ascent - metrics.descent) / 2;
    double width = sw_font_width(style.font, style.size, value);
    style.color = ink;
    sw_overlay_text(panel->overlay, style,
                    (SwVec2){row.min.x + 1.75 * SWATCH * panel->size, baseline}, label);
    sw_overlay_text(panel->overlay, style, (SwVec2){row.max.x - width, baseline}, value);
    panel->row = sw_bounds_shifted(row, (SwVec2){0, ROW * panel->size});
}

static void draw_count(Panel *panel, const char *label, int count, SwColor color)
{
    double half = SWATCH * panel->size / 2;
    SwVec2 centre = {panel->row.min.x + half, (panel->row.min.y + panel->row.max.y) / 2};
    sw_overlay_circle(panel->overlay, centre, half, SW_FILLED, color);
    char value[16];
    snprintf(value, sizeof value, "%d", count);
    draw_row(panel, label, value, count ? BRIGHT : QUIET);
}

/* Always with two decimals and a point, whatever the locale, so that it does not flicker. */
static void draw_time(Panel *panel, double milliseconds)
{
    int hundredths = (int)sw_fmin(milliseconds * 100 + 0.5, 999999);
    char value[24];
    snprintf(value, sizeof value, "%d.%02d ms", hundredths / 100, hundredths % 100);
    draw_row(panel, "Step", value, BRIGHT);
}

void sw_debug_panel_draw(SwOverlay *overlay, SwTextStyle style, SwBounds picture,
                         const SwCensus *census, double ms_per_step)
{
    SwVec2 room = sw_vec2_sub(picture.max, picture.min);
    double height = 2 * PADDING + ROW * (SW_ROLE_COUNT + 2 + (ms_per_step > 0));
    double size = sw_fmin(sw_fmax(HEIGHT_SHARE * room.y / height, LEAST_SIZE), 1);
    if ((height + MARGIN) * size > room.y || (WIDTH + MARGIN) * size > room.x / 2) return;

    SwVec2 corner = sw_vec2_along(picture.min, (SwVec2){MARGIN, MARGIN}, size);
    SwBounds plate = {corner, sw_vec2_along(corner, (SwVec2){WIDTH, height}, size)};
    sw_overlay_box(overlay, plate, CORNER * size, SW_FILLED, PLATE);
    style.size = TEXT * size;
    Panel panel = {overlay, style, size, sw_bounds_grown(plate, -PADDING * size)};
    panel.row.max.y = panel.row.min.y + ROW * size;
    for (SwRole role = 0; role < SW_ROLE_COUNT; role++)
        draw_count(&panel, ROLE_LABELS[role], census->of[role], sw_role_color(role));
    draw_count(&panel, "Contacts", census->contacts, SW_COLOR_CONTACT);
    draw_count(&panel, "Joints", census->joints, SW_COLOR_JOINT);
    if (ms_per_step > 0) draw_time(&panel, ms_per_step);
}
