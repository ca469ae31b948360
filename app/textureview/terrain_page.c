/* The terrains, and ways to mark the selected frames for the chosen one. */
#include "app/textureview/texture_pages.h"

#include <glib/gi18n.h>

enum { ZONE_COUNT = 9 };

typedef struct {
    SwTexturePage page;
    GtkWidget *chips, *note, *marks, *zones[ZONE_COUNT];
    SwSections *rows;
} TerrainPage;

static const struct {
    const char *label;
    unsigned part;
} ZONES[ZONE_COUNT] = {
    {N_("Top left corner"), SW_TERRAIN_TOP_LEFT},
    {N_("Top side"), SW_TERRAIN_TOP},
    {N_("Top right corner"), SW_TERRAIN_TOP_RIGHT},
    {N_("Left side"), SW_TERRAIN_LEFT},
    {N_("In the terrain"), 0},
    {N_("Right side"), SW_TERRAIN_RIGHT},
    {N_("Bottom left corner"), SW_TERRAIN_BOTTOM_LEFT},
    {N_("Bottom side"), SW_TERRAIN_BOTTOM},
    {N_("Bottom right corner"), SW_TERRAIN_BOTTOM_RIGHT},
};

static const SwProp ROWS[] = {{"name", SW_TYPE_TEXT, N_("Name")}};

static char **chosen_name(SwEasel *easel) { return &easel->state->terrain; }

static SwRowState read_name(const SwProp *prop, gpointer easel)
{
    return (SwRowState){sw_data_text(sw_easel_terrain(easel)->name)};
}

static bool apply_name(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwEasel *easel = user;
    const SwTerrain *terrain = sw_easel_terrain(easel);
    const char *name = sw_data_as_text(value, "");
    bool is_renamed = !terrain || sw_terrain_rename(easel->project, easel->picture->path,
                                                    terrain->name, name, err);
    if (is_renamed) {
        g_free(easel->state->terrain);
        easel->state->terrain = g_strdup(name);
    }
    sw_data_unref(value);
    return is_renamed;
}

static void on_zone(GtkWidget *button, SwEasel *easel)
{
    unsigned part = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "part"));
    sw_easel_mark_selection(easel, part, !sw_easel_selection_has(easel, part));
}

static void add_zones(TerrainPage *self, GtkWidget *box)
{
    self->marks =
        sw_page_add(box, g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, NULL));
    for (int i = 0; i < ZONE_COUNT; i++) {
        GtkWidget *zone = g_object_new(GTK_TYPE_BUTTON, "tooltip-text", _(ZONES[i].label),
                                       "focus-on-click", false, NULL);
        self->zones[i] = zone;
        gtk_widget_add_css_class(zone, "terrain-zone");
        sw_set_accessible_name(zone, _(ZONES[i].label));
        g_object_set_data(G_OBJECT(zone), "part", GUINT_TO_POINTER(ZONES[i].part));
        g_signal_connect(zone, "clicked", G_CALLBACK(on_zone), self->page.easel);
        gtk_grid_attach(GTK_GRID(self->marks), zone, i % 3, i / 3, 1, 1);
    }
}

static char *note_of(const SwTerrain *terrain)
{
    if (!terrain)
        return g_strdup(
            _("A terrain lets a brush pick edges and corners by itself. Drag across its "
              "frames, then choose their layout."));
    const char *kind = terrain->parts == SW_TERRAIN_SIDES     ? _("sides")
                       : terrain->parts == SW_TERRAIN_CORNERS ? _("corners")
                                                              : _("sides and corners");
    return g_strdup_printf(ngettext("%d tile, matched by %s. Click the sides and corners at which "
                                    "it goes on into the next cell. Shift selects frames.",
                                    "%d tiles, matched by %s. Click the sides and corners at which "
                                    "it goes on into the next cell. Shift selects frames.",
                                    terrain->tile_count),
                           terrain->tile_count, kind);
}

static void update(SwTexturePage *page)
{
    TerrainPage *self = (TerrainPage *)page;
    const SwTexture *texture = sw_easel_texture(page->easel);
    const SwTerrain *terrain = sw_easel_terrain(page->easel);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < texture->terrain_count; i++)
        g_ptr_array_add(names, (gpointer)texture->terrains[i].name);
    sw_name_chips_update(self->chips, names, terrain ? terrain->name : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), terrain != NULL);
    if (terrain) sw_sections_update(self->rows, terrain);
    g_autofree char *note = note_of(terrain);
    gtk_label_set_text(GTK_LABEL(self->note), note);
    gtk_widget_set_sensitive(self->marks, sw_easel_selection_count(page->easel) > 0);
    for (int i = 0; i < ZONE_COUNT; i++) {
        bool is_marked = sw_easel_selection_has(page->easel, ZONES[i].part);
        sw_set_css_class(self->zones[i], "marked", is_marked);
        gtk_accessible_update_state(GTK_ACCESSIBLE(self->zones[i]), GTK_ACCESSIBLE_STATE_PRESSED,
                                    is_marked, -1);
    }
}

SwTexturePage *sw_terrain_page_new(SwEasel *easel, GtkWidget *owner)
{
    TerrainPage *self = sw_page_new(sizeof *self, easel, owner, update);
    SwTexturePage *page = &self->page;
    GtkWidget *row = sw_page_add(page->box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_widget_set_hexpand(sw_page_add_command(page, row, "texture.add-terrain", _("New terrain")),
                           true);
    sw_page_add_icon_command(page, row, "texture.remove-terrain", "sw-trash-symbolic");
    self->chips = sw_page_add(page->box, sw_name_chips_new(easel, chosen_name));
    self->rows =
        sw_page_add_rows(page, page->box, (SwRowSource){.apply = apply_name, .read = read_name},
                         (SwPropTable)SW_TABLE(ROWS), N_("Terrain"));
    self->note = sw_page_add_note(page->box, "");
    sw_page_add_heading(page->box, _("Mark the selected frames"));
    GtkWidget *both = sw_page_add(page->box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    add_zones(self, both);
    GtkWidget *layouts = sw_page_add_column(both);
    gtk_widget_set_hexpand(layouts, true);
    row = sw_page_add_row(layouts);
    sw_page_add_command(page, row, "texture.box", _("3 × 3 box"));
    sw_page_add_command(page, row, "texture.blob", _("47 tiles"));
    row = sw_page_add_row(layouts);
    sw_page_add_command(page, row, "texture.sides", _("16 sides"));
    sw_page_add_command(page, row, "texture.corners", _("16 corners"));
    sw_page_add_command(page, layouts, "texture.guess", _("Guess from pixels"));
    return page;
}
