#include "app/ui/drawer/timeline_paint.h"

#include "core/base/containers.h"

#include <adwaita.h>

/* Points. */
static const double TALLEST_LANE = 28, MARK_WIDTH = 3, LABEL_GAP = 64, TICK_GAP = 9;
static const double TEXT_SIZE = 11, PILL_HEIGHT = 15, HEAD_ROOM = 20;

/* For a dark window and for a light one. */
static const char *const LANE_COLORS[SW_LANE_COUNT][2] = {
    {"#62c4f5", "#1c71d8"}, {"#57e389", "#26a269"}, {"#e99be0", "#9141ac"},
    {"#d8d8de", "#5e5c64"}, {"#f6757a", "#c01c28"}, {"#ffe27a", "#c88800"}};

typedef struct {
    const SwTimelineView *view;
    cairo_t *cairo;
    PangoLayout *layout;
    GdkRGBA ink, paper, accent, lanes[SW_LANE_COUNT];
    double width, height;
    int first_step, last_step; /* In sight. */
} Painter;

static double lane_height(const SwTimelineView *view)
{
    double room = gtk_widget_get_height(view->widget) - SW_TIMELINE_RULER_HEIGHT;
    return fmax(1, fmin(floor(room / SW_LANE_COUNT), TALLEST_LANE));
}

double sw_timeline_lane_top(const SwTimelineView *view, SwLane lane)
{
    return SW_TIMELINE_RULER_HEIGHT + lane * lane_height(view);
}

SwLane sw_timeline_lane_at(const SwTimelineView *view, double y)
{
    double lane = floor((y - SW_TIMELINE_RULER_HEIGHT) / lane_height(view));
    return lane >= 0 && lane < SW_LANE_COUNT ? (SwLane)lane : SW_LANE_ANY;
}

/* On a whole point, so that upright lines are sharp. */
static double x_of(const Painter *painter, double step)
{
    double x = SW_TIMELINE_LEFT + sw_time_scale_x(&painter->view->scale, step);
    return round(CLAMP(x, -painter->width, 2 * painter->width));
}

static void dip(const Painter *painter, GdkRGBA color, double opacity)
{
    cairo_set_source_rgba(painter->cairo, color.red, color.green, color.blue,
                          color.alpha * opacity);
}

static void fill(const Painter *painter, double x, double y, double width, double height)
{
    cairo_rectangle(painter->cairo, x, y, width, height);
    cairo_fill(painter->cairo);
}

static void fill_rounded(const Painter *painter, double x, double y, double width, double height,
                         double radius)
{
    radius = fmin(radius, fmin(width, height) / 2);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(painter->cairo, corner == 0 || corner == 3 ? x + width - radius : x + radius,
                  corner < 2 ? y + height - radius : y + radius, radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_fill(painter->cairo);
}

static double set_text(const Painter *painter, const char *text)
{
    int width = 0;
    pango_layout_set_text(painter->layout, text, -1);
    pango_layout_get_pixel_size(painter->layout, &width, NULL);
    return width;
}

static void show_text(const Painter *painter, double x, double middle)
{
    int height = 0;
    pango_layout_get_pixel_size(painter->layout, NULL, &height);
    cairo_move_to(painter->cairo, round(x), floor(middle - height / 2.0));
    pango_cairo_show_layout(painter->cairo, painter->layout);
    cairo_new_path(painter->cairo);
}

static void paint_lane_beds(const Painter *painter)
{
    const SwTimelineView *view = painter->view;
    double height = lane_height(view);
    for (SwLane lane = 0; lane < SW_LANE_COUNT; lane++) {
        bool is_chosen = lane == view->chosen_lane;
        double top = sw_timeline_lane_top(view, lane), middle = top + height / 2;
        dip(painter, is_chosen ? painter->accent : painter->ink,
            is_chosen ? 0.22 : (lane % 2 ? 0 : 0.03));
        fill(painter, 0, top, painter->width, height);
        dip(painter, painter->lanes[lane], 1);
        fill_rounded(painter, 10, round(middle) - 3, 6, 6, 3);
        dip(painter, painter->ink, is_chosen ? 1 : 0.7);
        set_text(painter, sw_lane_name(lane));
        show_text(painter, 21, middle);
    }
    dip(painter, painter->ink, 0.12);
    fill(painter, 0, SW_TIMELINE_RULER_HEIGHT - 1, painter->width, 1);
    fill(painter, SW_TIMELINE_NAMES_WIDTH, 0, 1, painter->height);
    g_autofree char *time = sw_timeline_time(view->editor, sw_editor_step(view->editor), true);
    dip(painter, painter->ink, 1);
    set_text(painter, time);
    show_text(painter, 10, SW_TIMELINE_RULER_HEIGHT / 2.0);
}

/* One that an edge or a playhead would cut is left out. */
static bool has_room_for_label(const Painter *painter, double left, double width)
{
    int heads[] = {sw_editor_step(painter->view->editor), painter->view->hovered_step};
    for (int i = 0; i < SW_COUNT(heads); i++)
        if (heads[i] >= 0 &&
            fabs(x_of(painter, heads[i]) - left - width / 2) < width / 2 + HEAD_ROOM)
            return false;
    return left > SW_TIMELINE_NAMES_WIDTH && left + width < painter->width;
}

/* Whole seconds are labelled with their time, and the ticks between them with their step. */
static void paint_ruler(const Painter *painter)
{
    const SwTimelineView *view = painter->view;
    int rate = MAX(1, (int)lround(1 / sw_world_step_length(sw_editor_world(view->editor))));
    int major = sw_time_scale_tick(&view->scale, LABEL_GAP, rate);
    int minor = sw_time_scale_tick(&view->scale, TICK_GAP, rate);
    dip(painter, painter->ink, 0.22);
    for (int step = painter->first_step / minor * minor;
         major % minor == 0 && step <= painter->last_step; step += minor)
        fill(painter, x_of(painter, step), SW_TIMELINE_RULER_HEIGHT - 4, 1, 3);
    for (int step = painter->first_step / major * major; step <= painter->last_step;
         step += major) {
        double x = x_of(painter, step);
        dip(painter, painter->ink, 0.07);
        fill(painter, x, SW_TIMELINE_RULER_HEIGHT, 1, painter->height);
        dip(painter, painter->ink, 0.3);
        fill(painter, x, 4, 1, SW_TIMELINE_RULER_HEIGHT - 5);
        g_autofree char *label =
            step % rate ? g_strdup_printf("%d", step) : sw_timeline_time(view->editor, step, false);
        double width = set_text(painter, label);
        dip(painter, painter->ink, 0.72);
        if (has_room_for_label(painter, x + 4, width)) show_text(painter, x + 4, 9);
    }
}

/* Marks that touch are painted as one bar. */
typedef struct {
    double left, right, top, height;
    GdkRGBA color;
} Bar;

static void end_bar(const Painter *painter, Bar *bar)
{
    if (bar->right <= bar->left) return;
    dip(painter, bar->color, 1);
    fill_rounded(painter, bar->left, bar->top, bar->right - bar->left, bar->height, 1.5);
    bar->right = bar->left;
}

static void extend_bar(const Painter *painter, Bar *bar, double left, double right)
{
    if (left > bar->right || left < bar->left || bar->right <= bar->left) {
        end_bar(painter, bar);
        bar->left = left;
    }
    bar->right = right;
}

static void paint_scene_change(const Painter *painter, double x)
{
    dip(painter, painter->lanes[SW_LANE_CHANGES], 0.45);
    fill(painter, x, SW_TIMELINE_RULER_HEIGHT, 1, painter->height);
}

static void paint_marks(const Painter *painter)
{
    const SwTimelineView *view = painter->view;
    double height = lane_height(view), inset = floor(height / 5), scene_x = -1;
    Bar bars[SW_LANE_COUNT];
    for (SwLane lane = 0; lane < SW_LANE_COUNT; lane++)
        bars[lane] = (Bar){0, 0, sw_timeline_lane_top(view, lane) + inset, height - 2 * inset,
                           painter->lanes[lane]};
    SwMarkWalk walk =
        sw_mark_walk(view->editor, SW_LANE_ANY, painter->first_step, painter->last_step);
    for (const SwMark *mark; (mark = sw_mark_walk_next(&walk));) {
        double x = x_of(painter, mark->step);
        if (mark->kind == SW_MARK_SCENE && x != scene_x) paint_scene_change(painter, scene_x = x);
        /* A fault must be seen even under the playhead. */
        double side = floor(MARK_WIDTH / 2) + (mark->kind == SW_MARK_FAULT ? 2 : 0);
        extend_bar(painter, &bars[sw_mark_lane(mark)], x - side, x + side + 1);
    }
    for (SwLane lane = 0; lane < SW_LANE_COUNT; lane++) end_bar(painter, &bars[lane]);
}

/* A row for each action that is held in sight; past what fits, they share rows. */
static void paint_input(const Painter *painter)
{
    const SwTimelineView *view = painter->view;
    enum { MOST_ROWS = 8, LEAST_ROW = 3 };
    uint32_t used = 0;
    for (int step = painter->first_step; step <= painter->last_step; step++)
        used |= sw_editor_held_actions(view->editor, step);
    double room = lane_height(view) - 1;
    int rows = MIN(__builtin_popcount(used), CLAMP((int)room / LEAST_ROW, 1, MOST_ROWS));
    if (!rows) return;
    uint32_t actions_of_row[MOST_ROWS] = {0};
    for (int action = 0, row = 0; action < 32; action++)
        if (used >> action & 1) actions_of_row[row++ % rows] |= 1U << action;
    double pitch = fmin(floor(room / rows), 2 * LEAST_ROW);
    double top = sw_timeline_lane_top(view, SW_LANE_INPUT) + 1 + floor((room - rows * pitch) / 2);
    for (int row = 0; row < rows; row++) {
        Bar bar = {0, 0, top + row * pitch, pitch - 1, painter->lanes[SW_LANE_INPUT]};
        for (int step = painter->first_step; step <= painter->last_step; step++) {
            if (!(sw_editor_held_actions(view->editor, step) & actions_of_row[row])) continue;
            int first = step;
            while (sw_editor_held_actions(view->editor, step + 1) & actions_of_row[row]) step++;
            double left = x_of(painter, first);
            extend_bar(painter, &bar, left, fmax(x_of(painter, step + 1), left + 2));
        }
        end_bar(painter, &bar);
    }
}

/* What lies ahead of the playhead is veiled, what has not been run yet is hatched, and past the end
 * there is nothing. */
static void paint_future(const Painter *painter)
{
    SwEditor *editor = painter->view->editor;
    double now = x_of(painter, sw_editor_step(editor)) + 4;
    double reached = x_of(painter, sw_recording_reached(sw_editor_recording(editor)));
    double end = x_of(painter, sw_editor_last_step(editor));
    double top = SW_TIMELINE_RULER_HEIGHT, height = painter->height - top;
    dip(painter, painter->paper, 0.35);
    if (now < end) fill(painter, now, top, end + 4 - now, height);
    dip(painter, painter->paper, 0.75);
    fill(painter, end + 4, top, 3 * painter->width, height);
    dip(painter, painter->ink, 0.35);
    fill(painter, end, top, 1, height);
    cairo_save(painter->cairo);
    cairo_rectangle(painter->cairo, reached, top, fmax(0, end - reached), height);
    cairo_clip(painter->cairo);
    for (int x = -(int)height; reached < end && x < painter->width; x += 8) {
        cairo_move_to(painter->cairo, x, painter->height);
        cairo_rel_line_to(painter->cairo, height, -height);
    }
    dip(painter, painter->ink, 0.07);
    cairo_set_line_width(painter->cairo, 1);
    cairo_stroke(painter->cairo);
    cairo_restore(painter->cairo);
}

/* The stretch that Replay would play. */
static void paint_replay_stretch(const Painter *painter)
{
    SwEditor *editor = painter->view->editor;
    if (!sw_editor_is_paused(editor) && !sw_editor_is_replaying(editor)) return;
    double left = x_of(painter, sw_editor_replay_start(editor));
    double width = x_of(painter, sw_editor_last_step(editor)) + 1 - left;
    dip(painter, painter->accent, 0.18);
    fill(painter, left, 0, width, SW_TIMELINE_RULER_HEIGHT);
    dip(painter, painter->accent, 1);
    fill(painter, left, SW_TIMELINE_RULER_HEIGHT - 2, width, 2);
}

static void paint_head(const Painter *painter, int step, GdkRGBA color, GdkRGBA text_color)
{
    double x = x_of(painter, step);
    if (x < SW_TIMELINE_NAMES_WIDTH || x > painter->width) return;
    g_autofree char *number = g_strdup_printf("%d", step);
    double text_width = set_text(painter, number), width = fmax(text_width + 10, 19);
    double left =
        CLAMP(round(x - width / 2), SW_TIMELINE_NAMES_WIDTH + 2, painter->width - width - 1);
    dip(painter, color, 1);
    fill(painter, x, 2 + PILL_HEIGHT, 1, painter->height);
    fill_rounded(painter, left, 2, width, PILL_HEIGHT, 4);
    dip(painter, text_color, 1);
    show_text(painter, left + (width - text_width) / 2, 2 + PILL_HEIGHT / 2);
}

/* Which part of the whole is in sight. */
static void paint_thumb(const Painter *painter)
{
    const SwTimeScale *scale = &painter->view->scale;
    if (!scale->is_zoomed) return;
    double whole = fmax(scale->length, scale->first + scale->span);
    dip(painter, painter->ink, 0.35);
    fill_rounded(painter, SW_TIMELINE_LEFT + scale->first / whole * scale->width,
                 painter->height - 3, fmax(scale->span / whole * scale->width, 8), 2, 1);
}

static GdkRGBA mixed(GdkRGBA a, GdkRGBA b, float share)
{
    return (GdkRGBA){a.red + (b.red - a.red) * share, a.green + (b.green - a.green) * share,
                     a.blue + (b.blue - a.blue) * share, 1};
}

static void take_colors(Painter *painter)
{
    GtkStyleContext *style = gtk_widget_get_style_context(painter->view->widget);
    gtk_style_context_get_color(style, &painter->ink);
    gtk_style_context_lookup_color(style, "view_bg_color", &painter->paper);
    gtk_style_context_lookup_color(style, "accent_bg_color", &painter->accent);
    bool is_light = !adw_style_manager_get_dark(adw_style_manager_get_default());
    for (int lane = 0; lane < SW_LANE_COUNT; lane++)
        gdk_rgba_parse(&painter->lanes[lane], LANE_COLORS[lane][is_light]);
}

static PangoLayout *layout_new(GtkWidget *widget)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(widget, NULL);
    PangoAttrList *style = pango_attr_list_new();
    pango_attr_list_insert(style, pango_attr_size_new_absolute((int)TEXT_SIZE * PANGO_SCALE));
    pango_attr_list_insert(style, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, style);
    pango_attr_list_unref(style);
    return layout;
}

void sw_timeline_paint(const SwTimelineView *view, cairo_t *cairo)
{
    g_autoptr(PangoLayout) layout = layout_new(view->widget);
    Painter painter = {view, cairo, layout, .width = gtk_widget_get_width(view->widget),
                       .height = gtk_widget_get_height(view->widget)};
    painter.first_step = MAX(0, (int)sw_time_scale_at(&view->scale, -SW_TIMELINE_MARGIN));
    painter.last_step = (int)sw_time_scale_at(&view->scale, view->scale.width + SW_TIMELINE_MARGIN);
    take_colors(&painter);
    paint_lane_beds(&painter);
    cairo_rectangle(cairo, SW_TIMELINE_NAMES_WIDTH + 1, 0, painter.width, painter.height);
    cairo_clip(cairo);
    paint_replay_stretch(&painter);
    paint_ruler(&painter);
    paint_input(&painter);
    paint_marks(&painter);
    paint_future(&painter);
    paint_thumb(&painter);
    if (view->hovered_step >= 0)
        paint_head(&painter, view->hovered_step, mixed(painter.paper, painter.ink, 0.3F),
                   painter.ink);
    paint_head(&painter, sw_editor_step(view->editor), painter.accent, (GdkRGBA){1, 1, 1, 1});
}
