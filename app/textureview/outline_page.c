/* Ways to give the selected frames outlines: ready-made, drawn or traced. */
#include "app/textureview/texture_pages.h"

#include <glib/gi18n.h>

enum { PRESETS_IN_A_ROW = 6, PRESET_SIDE = 20 };

typedef struct {
    SwTexturePage page;
    SwSections *options, *tile;
    GtkWidget *note, *presets, *trace;
} OutlinePage;

typedef struct {
    const char *label;
    SwOutlinePreset outline;
} Preset;

static const Preset PRESETS[] = {
    {N_("Whole frame"), {4, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}}},
    {N_("Lower half"), {4, {{0, 0.5}, {1, 0.5}, {1, 1}, {0, 1}}}},
    {N_("Upper half"), {4, {{0, 0}, {1, 0}, {1, 0.5}, {0, 0.5}}}},
    {N_("Left half"), {4, {{0, 0}, {0.5, 0}, {0.5, 1}, {0, 1}}}},
    {N_("Right half"), {4, {{0.5, 0}, {1, 0}, {1, 1}, {0.5, 1}}}},
    {N_("Ledge"), {4, {{0, 0}, {1, 0}, {1, 0.25}, {0, 0.25}}}},
    {N_("Slope up"), {3, {{0, 1}, {1, 0}, {1, 1}}}},
    {N_("Slope down"), {3, {{0, 0}, {1, 1}, {0, 1}}}},
    {N_("Gentle slope up, foot"), {3, {{0, 1}, {1, 0.5}, {1, 1}}}},
    {N_("Gentle slope up, top"), {4, {{0, 0.5}, {1, 0}, {1, 1}, {0, 1}}}},
    {N_("Gentle slope down, top"), {4, {{0, 0}, {1, 0.5}, {1, 1}, {0, 1}}}},
    {N_("Gentle slope down, foot"), {3, {{0, 0.5}, {1, 1}, {0, 1}}}},
};

#define ROW(name) #name, SW_TYPE_NUMBER, .offset = offsetof(SwEaselOptions, name)

static const SwProp TRACE_ROWS[] = {
    {ROW(threshold), .min = 1, .max = 255, .initial.number = 128,
     .flags = SW_PROP_WHOLE | SW_PROP_SLIDER, .label = N_("Threshold"),
     .help = N_("The least alpha, of 255, that counts as solid.")},
    {ROW(tolerance), .max = 16, .flags = SW_PROP_SLIDER, .label = N_("Tolerance"),
     .help = N_(
         "How many pixels an outline may stray from the picture’s edge. More gives fewer points.")},
};

static void draw_preset(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user)
{
    const SwOutlinePreset *outline = user;
    GdkRGBA color;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &color);
    gdk_cairo_set_source_rgba(cr, &color);
    cairo_paint_with_alpha(cr, 0.15);
    for (int i = 0; i < outline->count; i++)
        cairo_line_to(cr, outline->points[i].x * width, outline->points[i].y * height);
    cairo_fill(cr);
}

static void on_preset(GtkWidget *button, SwEasel *easel)
{
    sw_easel_use_preset(easel, g_object_get_data(G_OBJECT(button), "outline"));
    sw_easel_changed(easel);
}

static void add_preset(SwEasel *easel, GtkWidget *row, const Preset *preset)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PRESET_SIDE, "content-height",
                     PRESET_SIDE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_preset, (gpointer)&preset->outline,
                                   NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", area, "focus-on-click", false,
                                     "tooltip-text", _(preset->label), NULL);
    gtk_widget_add_css_class(button, "outline-preset");
    sw_set_accessible_name(button, _(preset->label));
    g_object_set_data(G_OBJECT(button), "outline", (gpointer)&preset->outline);
    g_signal_connect(button, "clicked", G_CALLBACK(on_preset), easel);
    sw_page_add(row, button);
}

static char *note_of(SwEasel *easel)
{
    const SwFrame *frame = sw_easel_only_selected(easel);
    if (!sw_easel_selection_count(easel))
        return g_strdup(_("Click a frame, or drag across several, to give them outlines."));
    if (!frame)
        return g_strdup(
            _("A shape or a trace goes to every selected frame. Select one alone to draw on it."));
    const SwData *outlines =
        easel->state->previews_trace ? sw_easel_trace(easel, frame) : frame->outlines;
    int count = sw_data_count(outlines), points = 0;
    for (int i = 0; i < count; i++) points += sw_data_count(sw_data_at(outlines, i));
    if (!count) return g_strdup(_("To draw, click each point and then the first again."));
    return g_strdup_printf(
        ngettext("%d outline with %d points. Drag a point, or double-click an edge to add one.",
                 "%d outlines with %d points. Click one to edit it, and double-click an edge to "
                 "add a point.",
                 count),
        count, points);
}

static void update(SwTexturePage *page)
{
    OutlinePage *self = (OutlinePage *)page;
    SwEasel *easel = page->easel;
    g_autofree char *note = note_of(easel);
    gtk_label_set_text(GTK_LABEL(self->note), note);
    gtk_widget_set_sensitive(self->presets, sw_easel_selection_count(easel) > 0);
    gtk_widget_set_visible(self->trace, easel->state->previews_trace);
    sw_sections_update(self->options, &easel->state->options);
    sw_page_update_tile_settings(page, self->tile);
}

SwTexturePage *sw_outline_page_new(SwEasel *easel, GtkWidget *owner)
{
    OutlinePage *self = sw_page_new(sizeof *self, easel, owner, update);
    SwTexturePage *page = &self->page;
    self->presets = sw_page_add_column(page->box);
    GtkWidget *row = NULL;
    for (int i = 0; i < SW_COUNT(PRESETS); i++) {
        if (i % PRESETS_IN_A_ROW == 0) row = sw_page_add_row(self->presets);
        add_preset(easel, row, &PRESETS[i]);
    }
    row = sw_page_add_row(page->box);
    sw_page_add_command(page, row, "texture.draw", _("Draw"));
    sw_page_add_command(page, row, "texture.trace", _("Trace"));
    sw_page_add_command(page, row, "texture.clear-outlines", _("Clear"));
    self->trace = sw_page_add_column(page->box);
    self->options =
        sw_page_add_options(page, self->trace, (SwPropTable)SW_TABLE(TRACE_ROWS), N_("Trace"));
    gtk_widget_add_css_class(
        sw_page_add_command(page, self->trace, "texture.use-trace", _("Use these outlines")),
        "suggested-action");
    self->note = sw_page_add_note(page->box, "");
    gtk_widget_add_css_class(self->note, "two-lines");
    self->tile = sw_page_add_tile_settings(page, page->box);
    return page;
}
