#include "app/inspector/sections.h"

#include "app/help/context_help.h"
#include "app/inspector/field_kinds.h"
#include "app/ui/objects/soft_lists.h"
#include "app/ui/state/translation.h"
#include "app/ui/widgets/pane.h"
#include "app/ui/widgets/tooltip.h"

#include <glib/gi18n.h>

enum { FIELD_WIDTH = 134 };

typedef struct {
    const char *title;
    GtkWidget *box, *arrow, *card;
    SwSections *owner;
} Section;

/* One property, or a pair. */
typedef struct {
    const SwProp *props[2];
    SwField *fields[2];
    int count;
    GtkWidget *box, *dot, *slot;
    GtkWidget *reset, *open; /* In the slot. Made when first shown, as most rows never do. */
    const SwDocument *given_by;
    Section *section;
} Row;

struct _SwSections {
    GtkBox parent_instance;
    SwEditor *editor;
    SwRowSource source;
    GPtrArray *sections, *rows;
};

G_DEFINE_FINAL_TYPE(SwSections, sw_sections, GTK_TYPE_BOX)

/* By title and kept with the editor, so that a section stays folded from one object to the next. */
static GHashTable *folded_titles(SwEditor *editor)
{
    GHashTable *titles = g_object_get_data(G_OBJECT(editor), "folded-sections");
    if (titles) return titles;
    titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(titles, g_strdup("Advanced"));
    g_object_set_data_full(G_OBJECT(editor), "folded-sections", titles,
                           (GDestroyNotify)g_hash_table_unref);
    return titles;
}

static void show_folding(Section *section)
{
    bool is_open = !g_hash_table_contains(folded_titles(section->owner->editor), section->title);
    if (gtk_image_get_icon_name(GTK_IMAGE(section->arrow)) &&
        is_open == gtk_widget_get_visible(section->card))
        return;
    gtk_widget_set_visible(section->card, is_open);
    gtk_image_set_from_icon_name(GTK_IMAGE(section->arrow), is_open ? "sw-chevron-down-symbolic"
                                                                    : "sw-chevron-right-symbolic");
    gtk_accessible_update_state(GTK_ACCESSIBLE(gtk_widget_get_first_child(section->box)),
                                GTK_ACCESSIBLE_STATE_EXPANDED, is_open, -1);
}

static void toggle_folding(Section *section)
{
    GHashTable *folded = folded_titles(section->owner->editor);
    if (!g_hash_table_remove(folded, section->title))
        g_hash_table_add(folded, g_strdup(section->title));
    show_folding(section);
}

static GtkWidget *heading_new(Section *section)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", false, NULL);
    section->arrow = gtk_image_new();
    gtk_box_append(GTK_BOX(box), section->arrow);
    gtk_box_append(GTK_BOX(box), sw_short_label_new(_(section->title), NULL));
    gtk_widget_add_css_class(button, "section-heading");
    g_autofree char *name = g_strdup_printf(_("%s section"), _(section->title));
    sw_set_accessible_name(button, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(toggle_folding), section);
    return button;
}

static Section *section_titled(SwSections *self, const char *title)
{
    for (guint i = 0; i < self->sections->len; i++) {
        Section *section = self->sections->pdata[i];
        if (sw_str_equal(section->title, title)) return section;
    }
    Section *section = g_new(Section, 1);
    *section = (Section){title, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
                         .card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1), .owner = self};
    gtk_widget_add_css_class(section->card, "section-card");
    gtk_widget_set_overflow(section->card, GTK_OVERFLOW_HIDDEN);
    gtk_box_append(GTK_BOX(section->box), heading_new(section));
    gtk_box_append(GTK_BOX(section->box), section->card);
    gtk_box_append(GTK_BOX(self), section->box);
    g_ptr_array_add(self->sections, section);
    show_folding(section);
    return section;
}

static const char *label_of(const Row *row)
{
    return row->count == 2 ? _(row->props[0]->pair) : sw_prop_label(row->props[0]);
}

static void reset(Row *row)
{
    SwSections *self = row->section->owner;
    SwProject *project = sw_editor_project(self->editor);
    SwError err;
    gtk_widget_grab_focus(GTK_WIDGET(row->fields[0])); /* The button is about to go. */
    sw_edit_begin(project, _("Reset %s"), label_of(row));
    for (int i = 0; i < row->count; i++)
        if (!self->source.apply(row->props[i], NULL, &err, self->source.user))
            sw_editor_report(self->editor, &err);
    sw_edit_end(project);
}

static GtkWidget *fields_new(SwSections *self, Row *row)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", true, "spacing", 4, "hexpand", true,
                                  "width-request", FIELD_WIDTH, NULL);
    for (int i = 0; i < row->count; i++) {
        GtkWidget *field =
            sw_field_new(self->editor, row->props[i], self->source.apply, self->source.user);
        row->fields[i] = SW_FIELD(field);
        if (row->count == 2) sw_field_join_pair(row->fields[i], label_of(row), i == 1);
        sw_help_set_property(field, row->props[i]);
        gtk_box_append(GTK_BOX(box), field);
    }
    return box;
}

static void offer(Row *row)
{
    const SwRowSource *source = &row->section->owner->source;
    if (!gtk_widget_get_sensitive(row->dot)) return;
    gtk_widget_grab_focus(GTK_WIDGET(row->fields[0])); /* The button may be about to go. */
    GdkRectangle at = sw_widget_area_in(gtk_widget_get_parent(row->dot), row->box);
    source->offer(row->props[0], row->count, row->box, &at, source->user);
}

static GtkWidget *dot_new(Row *row)
{
    g_autofree char *name = g_strdup_printf(_("Apply %s to the asset…"), label_of(row));
    GtkWidget *dot =
        g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(dot, "override-dot");
    row->dot = g_object_new(GTK_TYPE_BUTTON, "child", dot, "has-frame", false, "valign",
                            GTK_ALIGN_CENTER, NULL);
    sw_set_first_tooltip(row->dot, name);
    sw_set_accessible_name(row->dot, name);
    g_signal_connect_swapped(row->dot, "clicked", G_CALLBACK(offer), row);
    return row->dot;
}

static void show_help(Row *row) { sw_help_show_for(row->box); }

static void add_menu_item(Row *row, GMenu *menu, GSimpleActionGroup *actions, const char *name,
                          const char *label, void (*run)(Row *row))
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(run), row);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    g_autofree char *whole_name = g_strconcat("row.", name, NULL);
    g_menu_append(menu, label, whole_name);
}

static void show_menu(Row *row, int count, double x, double y, GtkEventController *click)
{
    GtkWidget *caption = gtk_event_controller_get_widget(click);
    GMenu *menu = g_menu_new();
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    if (gtk_widget_get_sensitive(row->dot))
        add_menu_item(row, menu, actions, "apply", _("Apply to the asset…"), offer);
    if (row->reset && gtk_widget_get_visible(row->reset))
        add_menu_item(row, menu, actions, "reset", _("Reset"), reset);
    add_menu_item(row, menu, actions, "help", _("Help"), show_help);
    gtk_widget_insert_action_group(caption, "row", G_ACTION_GROUP(actions));
    sw_menu_show_once(menu, caption, &(GdkRectangle){(int)x, (int)y});
}

static GtkWidget *caption_new(Row *row)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_START, "hexpand", false, NULL);
    GtkWidget *label = sw_short_label_new(label_of(row), NULL);
    g_object_set(label, "max-width-chars", 1, "hexpand", true, NULL);
    sw_short_label_wrap(label, 2);
    gtk_widget_add_css_class(box, "row-caption");
    GtkGesture *right_click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(right_click), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(right_click, "released", G_CALLBACK(show_menu), row);
    gtk_widget_add_controller(box, GTK_EVENT_CONTROLLER(right_click));
    if (row->count == 1 && row->props[0]->help)
        sw_set_first_tooltip(box, sw_translated(row->props[0]->help));
    gtk_box_append(GTK_BOX(box), dot_new(row));
    gtk_box_append(GTK_BOX(box), label);
    return box;
}

static void open_giver(Row *row)
{
    sw_editor_select_file(row->section->owner->editor, row->given_by->path);
}

static void show_giver(Row *row, const SwDocument *file, bool has_reset)
{
    row->given_by = file;
    for (int i = 0; i < row->count; i++)
        gtk_widget_set_sensitive(GTK_WIDGET(row->fields[i]), !file);
    if (file && !row->open) {
        g_autofree char *name = g_strdup_printf(_("Edit %s in the %s"), label_of(row),
                                                _(sw_file_kind_label(file->kind)));
        row->open = sw_pane_button_new("sw-external-symbolic", name);
        gtk_widget_remove_css_class(row->open, "panel-button");
        g_signal_connect_swapped(row->open, "clicked", G_CALLBACK(open_giver), row);
        gtk_box_append(GTK_BOX(row->slot), row->open);
    }
    if (row->open) gtk_widget_set_visible(row->open, file && !has_reset);
}

static void show_reset(Row *row, bool is_shown)
{
    if (is_shown && !row->reset) {
        g_autofree char *name = g_strdup_printf(_("Reset %s"), label_of(row));
        row->reset = sw_pane_button_new("sw-reset-symbolic", name);
        gtk_widget_remove_css_class(row->reset, "panel-button"); /* Too wide for the slot. */
        g_signal_connect_swapped(row->reset, "clicked", G_CALLBACK(reset), row);
        gtk_box_prepend(GTK_BOX(row->slot), row->reset);
    }
    if (row->reset) gtk_widget_set_visible(row->reset, is_shown);
}

/* It keeps its room while it is out of use, so that nothing moves when a button appears. */
static GtkWidget *reset_slot_new(Row *row)
{
    row->slot = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(row->slot, "reset-slot");
    return row->slot;
}

static void fill_row(SwSections *self, Row *row)
{
    GtkWidget *caption = caption_new(row), *fields = fields_new(self, row);
    if (row->props[0]->type == SW_TYPE_LAYERS) {
        /* The ticks need the whole width, and leave room for the caption above them. */
        GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", fields, NULL);
        gtk_widget_add_css_class(fields, "below-caption");
        gtk_widget_set_halign(caption, GTK_ALIGN_START);
        gtk_overlay_add_overlay(GTK_OVERLAY(overlay), caption);
        gtk_box_append(GTK_BOX(row->box), overlay);
    } else {
        gtk_box_append(GTK_BOX(row->box), caption);
        gtk_box_append(GTK_BOX(row->box), fields);
    }
    gtk_box_append(GTK_BOX(row->box), reset_slot_new(row));
}

static void add_row(SwSections *self, const SwProp *prop, int count, const char *heading)
{
    Row *row = g_new(Row, 1);
    *row = (Row){{prop, prop + count - 1},
                 .count = count,
                 .box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0),
                 .section = section_titled(self, prop->section ? prop->section : heading)};
    /* The others stay empty until they first apply. */
    if (!prop->applies && !self->source.hides) fill_row(self, row);
    sw_help_set_property(row->box, prop);
    gtk_widget_add_css_class(row->box, count == 2 ? "pair" : "single");
    gtk_box_append(GTK_BOX(row->section->card), row->box);
    g_ptr_array_add(self->rows, row);
}

void sw_sections_add_table(SwSections *self, SwPropTable table, const char *heading)
{
    for (int i = 0, count; i < table.count; i += count) {
        const SwProp *prop = &table.rows[i];
        count = prop->pair && i + 1 < table.count ? 2 : 1;
        bool has_row = !(prop->flags & SW_PROP_NO_ROW) || sw_row_names_points(prop);
        if (has_row && sw_field_exists_for(prop)) add_row(self, prop, count, heading);
    }
}

static SwRowState read_row(SwSections *self, const SwProp *prop, const void *holder)
{
    if (self->source.read) return self->source.read(prop, self->source.user);
    const SwLayers *layers = &sw_project_settings(sw_editor_project(self->editor))->layers;
    return (SwRowState){sw_prop_write(prop, sw_prop_get(prop, holder), layers)};
}

static bool shows(SwField *field, const SwRowState *state)
{
    return state->is_mixed == sw_field_is_mixed(field) &&
           sw_data_equal(state->value, sw_field_value(field));
}

static void update_row(SwSections *self, Row *row, const void *holder, bool only_values)
{
    if (!row->fields[0]) fill_row(self, row);
    const SwDocument *given_by = NULL;
    bool is_override = false, is_faulty = false, can_apply = false;
    for (int i = 0; i < row->count; i++) {
        const SwProp *prop = row->props[i];
        SwRowState state = read_row(self, prop, holder);
        if (prop->unit_of) sw_field_set_unit(row->fields[i], prop->unit_of(holder));
        if (prop->type == SW_TYPE_OBJECT) sw_object_field_set_holder(row->fields[i], state.holder);
        /* An object's name and presence may change under the same reference. */
        if (!only_values || prop->type == SW_TYPE_OBJECT || !shows(row->fields[i], &state)) {
            sw_field_set_value(row->fields[i], state.value);
            if (state.is_mixed) sw_field_set_mixed(row->fields[i]);
        }
        sw_data_unref(state.value);
        if (prop->flags & SW_PROP_AUTOMATIC && self->source.automatic)
            sw_field_set_automatic(row->fields[i], self->source.automatic(prop, self->source.user));
        is_override |= state.is_override;
        is_faulty |= state.is_faulty;
        can_apply |= state.can_apply;
        if (state.given_by) given_by = state.given_by;
    }
    gtk_widget_set_sensitive(row->dot, can_apply);
    gtk_widget_set_can_target(row->dot, can_apply);
    sw_set_css_class(row->box, "override", is_override);
    sw_set_css_class(row->box, "faulty", is_faulty);
    show_reset(row, is_override || is_faulty);
    show_giver(row, given_by, is_override || is_faulty);
}

static void update(SwSections *self, const void *holder, bool only_values)
{
    for (guint s = 0; s < self->sections->len; s++) {
        const Section *section = self->sections->pdata[s];
        bool has_rows = false;
        for (guint r = 0; r < self->rows->len; r++) {
            Row *row = self->rows->pdata[r];
            if (row->section != section) continue;
            bool applies = !row->props[0]->applies || row->props[0]->applies(holder);
            if (applies && self->source.hides)
                applies = !self->source.hides(row->props[0], self->source.user);
            gtk_widget_set_visible(row->box, applies);
            if (applies) update_row(self, row, holder, only_values);
            has_rows |= applies;
        }
        gtk_widget_set_visible(section->box, has_rows);
    }
}

void sw_sections_update(SwSections *self, const void *holder) { update(self, holder, false); }

void sw_sections_follow(SwSections *self, const void *holder) { update(self, holder, true); }

bool sw_sections_commit(SwSections *self)
{
    bool is_done = true;
    for (guint r = 0; r < self->rows->len; r++) {
        const Row *row = self->rows->pdata[r];
        for (int i = 0; i < row->count && row->fields[i]; i++)
            is_done &= sw_field_commit(row->fields[i]);
    }
    return is_done;
}

void sw_sections_show_folding(SwSections *self)
{
    for (guint s = 0; s < self->sections->len; s++) show_folding(self->sections->pdata[s]);
}

static void finalize(GObject *object)
{
    SwSections *self = SW_SECTIONS(object);
    g_ptr_array_unref(self->rows);
    g_ptr_array_unref(self->sections);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_sections_parent_class)->finalize(object);
}

static void sw_sections_class_init(SwSectionsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_sections_init(SwSections *self)
{
    self->sections = g_ptr_array_new_with_free_func(g_free);
    self->rows = g_ptr_array_new_with_free_func(g_free);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "sections");
}

GtkWidget *sw_sections_new(SwEditor *editor, const SwRowSource *source)
{
    SwSections *self = g_object_new(SW_TYPE_SECTIONS, NULL);
    self->editor = g_object_ref(editor);
    self->source = *source;
    return GTK_WIDGET(self);
}
