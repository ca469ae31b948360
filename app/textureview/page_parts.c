#include "app/textureview/texture_pages.h"

#include "app/ui/widgets/commands.h"

#include <glib/gi18n.h>

void *sw_page_new(size_t size, SwEasel *easel, GtkWidget *owner, void (*update)(SwTexturePage *))
{
    SwTexturePage *page = g_malloc0(size);
    *page = (SwTexturePage){easel, owner, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), update};
    g_object_set_data_full(G_OBJECT(page->box), "page", page, g_free);
    return page;
}

GtkWidget *sw_page_add(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

GtkWidget *sw_page_add_column(GtkWidget *box)
{
    return sw_page_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
}

GtkWidget *sw_page_add_row(GtkWidget *box)
{
    return sw_page_add(box, g_object_new(GTK_TYPE_BOX, "homogeneous", true, "spacing", 6, NULL));
}

GtkWidget *sw_page_add_heading(GtkWidget *box, const char *text)
{
    return sw_page_add(box, sw_short_label_new(text, "texture-heading"));
}

GtkWidget *sw_page_add_note(GtkWidget *box, const char *text)
{
    return sw_page_add(box, sw_paragraph_new(text, "note"));
}

static GtkWidget *add_button(SwTexturePage *page, GtkWidget *box, const char *action,
                             GtkWidget *child)
{
    GType type =
        sw_commands_find(page->owner, action)->is_on ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON;
    GtkWidget *button = g_object_new(type, "child", child, "focus-on-click", false, NULL);
    gtk_widget_add_css_class(button, "texture-button");
    sw_commands_bind(page->owner, action, button);
    return sw_page_add(box, button);
}

GtkWidget *sw_page_add_command(SwTexturePage *page, GtkWidget *box, const char *action,
                               const char *label)
{
    return add_button(page, box, action, gtk_label_new(label));
}

GtkWidget *sw_page_add_icon_command(SwTexturePage *page, GtkWidget *box, const char *action,
                                    const char *icon)
{
    return add_button(page, box, action, gtk_image_new_from_icon_name(icon));
}

SwSections *sw_page_add_rows(SwTexturePage *page, GtkWidget *box, SwRowSource source,
                             SwPropTable table, const char *heading)
{
    source.user = page->easel;
    SwSections *sections =
        SW_SECTIONS(sw_page_add(box, sw_sections_new(page->easel->editor, &source)));
    sw_sections_add_table(sections, table, heading);
    return sections;
}

static bool apply_option(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwEasel *easel = user;
    SwValue read;
    bool is_read = sw_prop_read(prop, value, &(SwScope){0}, &read, err);
    sw_data_unref(value);
    if (!is_read) return false;
    sw_prop_set(prop, &easel->state->options, read);
    sw_easel_forget_previews(easel);
    sw_easel_changed(easel);
    return true;
}

SwSections *sw_page_add_options(SwTexturePage *page, GtkWidget *box, SwPropTable table,
                                const char *heading)
{
    return sw_page_add_rows(page, box, (SwRowSource){.apply = apply_option}, table, heading);
}

static bool apply_tile_setting(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwEasel *easel = user;
    if (easel->picture)
        return sw_texture_set(easel->project, easel->picture->path, sw_easel_selection(easel),
                              prop->key, value, err);
    sw_data_unref(value);
    return true;
}

static SwRowState read_tile_setting(const SwProp *prop, gpointer user)
{
    SwEasel *easel = user;
    SwValue first = sw_prop_get(prop, &sw_easel_selected(easel, 0)->tile);
    SwRowState state = {.value = sw_prop_write(prop, first, NULL)};
    for (int i = 1; i < sw_easel_selection_count(easel) && !state.is_mixed; i++) {
        const SwFrame *frame = sw_easel_selected(easel, i);
        state.is_mixed =
            frame && !sw_value_equal(prop->type, first, sw_prop_get(prop, &frame->tile));
    }
    return state;
}

SwSections *sw_page_add_tile_settings(SwTexturePage *page, GtkWidget *box)
{
    return sw_page_add_rows(page, box,
                            (SwRowSource){.apply = apply_tile_setting, .read = read_tile_setting},
                            sw_tile_table(), N_("As a tile"));
}

void sw_page_update_tile_settings(SwTexturePage *page, SwSections *sections)
{
    const SwFrame *first = sw_easel_selected(page->easel, 0);
    gtk_widget_set_visible(GTK_WIDGET(sections), first != NULL);
    if (first) sw_sections_update(sections, &first->tile);
}

typedef struct {
    SwEasel *easel;
    char **(*chosen)(SwEasel *easel);
} Chips;

static const char *name_on(GtkWidget *chip)
{
    return gtk_label_get_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(chip))));
}

static void on_chip(GtkWidget *chip, const Chips *chips)
{
    char **chosen = chips->chosen(chips->easel);
    sw_end_typing(chip);
    g_free(*chosen);
    *chosen = g_strdup(name_on(chip));
    gtk_widget_grab_focus(chip);
    sw_easel_changed(chips->easel);
}

GtkWidget *sw_name_chips_new(SwEasel *easel, char **(*chosen)(SwEasel *easel))
{
    GtkWidget *flow =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", true,
                     "min-children-per-line", 3, "max-children-per-line", 3, "row-spacing", 4,
                     "column-spacing", 4, NULL);
    gtk_widget_add_css_class(flow, "name-chips");
    g_object_set_data_full(G_OBJECT(flow), "chips",
                           g_memdup2(&(Chips){easel, chosen}, sizeof(Chips)), g_free);
    return flow;
}

static GtkWidget *chip_at(GtkFlowBox *flow, guint index)
{
    GtkFlowBoxChild *cell = gtk_flow_box_get_child_at_index(flow, (int)index);
    if (cell) return gtk_flow_box_child_get_child(cell);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    GtkWidget *chip = g_object_new(GTK_TYPE_BUTTON, "child", label, NULL);
    gtk_widget_add_css_class(chip, "texture-button");
    g_signal_connect(chip, "clicked", G_CALLBACK(on_chip),
                     g_object_get_data(G_OBJECT(flow), "chips"));
    gtk_flow_box_append(
        flow, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", chip, "focusable", false, NULL));
    return chip;
}

void sw_name_chips_update(GtkWidget *chips, const GPtrArray *names, const char *current)
{
    GtkFlowBox *flow = GTK_FLOW_BOX(chips);
    for (guint i = 0; i < names->len; i++) {
        GtkWidget *chip = chip_at(flow, i);
        gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(chip))), names->pdata[i]);
        sw_set_css_class(chip, "chosen", sw_str_equal(names->pdata[i], current));
    }
    for (GtkFlowBoxChild *cell; (cell = gtk_flow_box_get_child_at_index(flow, (int)names->len));)
        gtk_flow_box_remove(flow, GTK_WIDGET(cell));
    gtk_widget_set_visible(chips, names->len > 0);
}
