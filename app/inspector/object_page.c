#include "app/inspector/pages.h"

#include "app/help/context_help.h"
#include "app/inspector/missing_card.h"
#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/object_icon.h"
#include "app/ui/objects/object_menu.h"
#include "app/ui/objects/soft_numbers.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/path.h"
#include "core/project/collider_edits.h"
#include "core/project/missing_assets.h"
#include "runtime/world/triggers.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _SwObjectPage {
    GtkBox parent_instance;
    SwSubject *subject;
    GtkWidget *icon, *note, *faults, *flaw, *missing, *card, *reset_points, *open_graph;
    GtkWidget *add_child;
    SwField *name, *enabled; /* NULL where they make no sense. */
    SwSections *properties, *variables, *internals;
    bool is_reusable;
};

G_DEFINE_FINAL_TYPE(SwObjectPage, sw_object_page, GTK_TYPE_BOX)

static bool is_file(SwObjectPage *self) { return self->subject->is_file; }

static bool is_single(SwObjectPage *self) { return sw_subject_count(self->subject) == 1; }

static SwItem *first_item(SwObjectPage *self) { return sw_subject_item(self->subject, 0); }

static SwProject *project_of(SwObjectPage *self)
{
    return sw_editor_project(self->subject->editor);
}

/* The top object of an asset, whose position no placement takes. */
static bool is_top(SwObjectPage *self)
{
    return is_single(self) && sw_subject_own_item(self->subject, 0) == first_item(self) &&
           first_item(self) == sw_document_asset(self->subject->document);
}

static char *note_for(SwObjectPage *self)
{
    const char *type = _(sw_object_type(self->subject->kind)->label);
    SwEditor *editor = self->subject->editor;
    const char *reference = sw_subject_reference(self->subject, 0);
    if (is_top(self)) return g_strdup(_("Changes reach every placement"));
    if (!is_single(self)) return g_strdup(_("Changes apply to all of them"));
    const SwObject *object = sw_editor_find_object(editor, reference);
    if (!object && sw_editor_mode(editor) != SW_MODE_STILL)
        return g_strdup(_("Destroyed in this run"));
    const SwObject *parent = object ? sw_object_parent(sw_editor_world(editor), object) : NULL;
    if (!parent) return g_strdup(type);
    bool is_part = !sw_item_holds_objects(project_of(self), first_item(self));
    return g_strdup_printf(is_part ? _("%s on %s") : _("%s in %s"), type,
                           sw_props_name(&parent->props));
}

static bool is_trigger(SwObjectPage *self)
{
    SwEditor *editor = self->subject->editor;
    const SwObject *object =
        is_file(self) ? NULL
                      : sw_editor_find_object(editor, sw_subject_reference(self->subject, 0));
    return object && sw_collider_is_trigger(sw_editor_world(editor), object);
}

static void update_header(SwObjectPage *self)
{
    g_autofree char *note = note_for(self);
    gtk_label_set_text(GTK_LABEL(self->note), note);
    if (is_single(self))
        sw_object_icon_show(self->icon, first_item(self), &self->subject->props[0],
                            is_trigger(self));
    if (self->name) {
        SwData *name = sw_data_text(sw_props_name(&self->subject->props[0]));
        sw_field_set_value(self->name, name);
        sw_data_unref(name);
    }
    if (!self->enabled) return;
    SwRowSource source = sw_subject_properties(self->subject);
    SwRowState state = source.read(sw_props_find(SW_GROUP, "enabled"), source.user);
    sw_field_set_value(self->enabled, state.value);
    if (state.is_mixed) sw_field_set_mixed(self->enabled);
    sw_data_unref(state.value);
}

static void update_faults(SwObjectPage *self)
{
    g_autofree char *text = sw_subject_faults(self->subject);
    gtk_label_set_text(GTK_LABEL(self->faults), text);
    gtk_widget_set_visible(self->faults, text[0] != '\0');
}

/* Cutting an outline is too slow for every move of a drag, so a drag waits for the check.
 * Other edits do not, or the rows below would jump from under the pointer a moment later. */
static void update_flaw(SwObjectPage *self)
{
    SwFlaw flaw = sw_subject_flaw(self->subject);
    g_autofree char *text =
        g_strdup_printf(_("It collides with nothing: %s."), _(sw_flaw_text(flaw)));
    gtk_label_set_text(GTK_LABEL(self->flaw), text);
    gtk_widget_set_visible(self->flaw, flaw != SW_FLAW_NONE);
    const SwItem *own = sw_subject_own_item(self->subject, 0);
    gtk_widget_set_visible(self->reset_points, is_single(self) && own &&
                                                   !sw_subject_edits_live(self->subject, 0) &&
                                                   sw_item_can_reset_points(project_of(self), own));
}

static void show_internals(SwObjectPage *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->internals),
                           sw_editor_mode(self->subject->editor) != SW_MODE_STILL);
}

static const char *missing_asset(SwObjectPage *self)
{
    return is_single(self) ? sw_object_missing_asset(project_of(self), first_item(self),
                                                     &self->subject->props[0])
                           : NULL;
}

static void update(SwObjectPage *self)
{
    const SwProps *props = &self->subject->props[0];
    update_header(self);
    const char *asset = is_single(self) ? sw_subject_asset(self->subject) : NULL;
    sw_missing_card_show(SW_MISSING_CARD(self->missing), missing_asset(self));
    sw_asset_card_show(SW_ASSET_CARD(self->card),
                       asset && sw_project_has_file(project_of(self), asset) ? asset : NULL,
                       is_single(self) ? sw_subject_override_count(self->subject) : 0);
    sw_sections_update(self->properties, props);
    sw_sections_update(self->variables, NULL);
    sw_sections_update(self->internals, NULL);
    show_internals(self);
    gtk_widget_set_visible(self->open_graph, is_single(self) && props->kind == SW_BEHAVIOR &&
                                                 props->behavior.graph && !missing_asset(self));
}

bool sw_object_page_update(SwObjectPage *self)
{
    if (!sw_subject_refresh(self->subject)) return false;
    update(self);
    if (!sw_editor_is_dragging(self->subject->editor)) update_flaw(self);
    return true;
}

bool sw_object_page_follow(SwObjectPage *self)
{
    if (!sw_subject_refresh(self->subject)) return false;
    update_header(self);
    sw_sections_follow(self->properties, &self->subject->props[0]);
    sw_sections_follow(self->variables, NULL);
    sw_sections_follow(self->internals, NULL);
    return true;
}

bool sw_object_page_commit(SwObjectPage *self)
{
    if (!sw_subject_exists(self->subject)) return false;
    bool is_done = !self->name || sw_field_commit(self->name);
    is_done &= sw_sections_commit(self->properties);
    is_done &= sw_sections_commit(self->variables);
    is_done &= sw_sections_commit(self->internals);
    return is_done;
}

static void update_problems(SwObjectPage *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self))) return;
    update_faults(self);
    update_flaw(self);
}

static void show_subject(SwObjectPage *self)
{
    SwEditor *editor = self->subject->editor;
    gtk_widget_set_visible(self->add_child, is_single(self) && !is_file(self) &&
                                                sw_str_equal(sw_selection_holder(editor),
                                                             sw_editor_selected(editor, 0)));
    update_faults(self);
    update_flaw(self);
    update(self);
}

static bool is_plain(SwObjectPage *self)
{
    return is_single(self) && !is_file(self) && !is_top(self);
}

bool sw_object_page_is_reusable(SwObjectPage *self, SwObjectKind *kind)
{
    *kind = self->subject->kind;
    return self->is_reusable;
}

static SwSections *variables_new(SwObjectPage *self, bool internal, const char *heading)
{
    SwRowSource source = sw_subject_variables(self->subject);
    SwSections *sections = SW_SECTIONS(sw_sections_new(self->subject->editor, &source));
    sw_help_set_topic(sections, SW_TOPIC_VARIABLES);
    const SwVariables *variables = &self->subject->variables;
    for (int i = 0; i < variables->count; i++)
        if (variables->items[i].internal == internal)
            sw_sections_add_table(sections, (SwPropTable){&variables->items[i].prop, 1}, heading);
    return sections;
}

static void add_variables(SwObjectPage *self)
{
    self->variables = variables_new(self, false, N_("Variables"));
    self->internals = variables_new(self, true, N_("Internal variables"));
    gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(self->internals),
                               GTK_WIDGET(self->properties));
    gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(self->variables),
                               GTK_WIDGET(self->properties));
}

/* The rows go first, since they point into the subject's variables. */
static bool renew_variables(SwObjectPage *self)
{
    gtk_box_remove(GTK_BOX(self), GTK_WIDGET(self->variables));
    gtk_box_remove(GTK_BOX(self), GTK_WIDGET(self->internals));
    sw_subject_read_variables(self->subject);
    add_variables(self);
    return sw_subject_refresh(self->subject);
}

bool sw_object_page_reuse(SwObjectPage *self, const SwSubject *subject)
{
    SwSubject *own = self->subject;
    own->document = subject->document;
    sw_text_unref(own->references[0]);
    own->references[0] = sw_text_ref(subject->references[0]);
    if (!(sw_subject_refresh(own) || renew_variables(self)) || !is_plain(self)) return false;
    sw_sections_show_folding(self->properties);
    sw_sections_show_folding(self->variables);
    sw_sections_show_folding(self->internals);
    show_subject(self);
    return true;
}

static SwField *header_field_new(SwObjectPage *self, const char *key)
{
    SwRowSource source = sw_subject_properties(self->subject);
    const SwProp *prop = sw_props_find(SW_GROUP, key);
    GtkWidget *field = sw_field_new(self->subject->editor, prop, source.apply, source.user);
    sw_help_set_property(field, prop);
    return SW_FIELD(field);
}

static GtkWidget *title_new(SwObjectPage *self)
{
    if (is_single(self) && !is_file(self)) {
        self->name = header_field_new(self, "name");
        return GTK_WIDGET(self->name);
    }
    g_autofree char *title =
        is_file(self)
            ? sw_path_stem(self->subject->document->path)
            : g_strdup_printf(ngettext("%d object", "%d objects", sw_subject_count(self->subject)),
                              sw_subject_count(self->subject));
    return sw_short_label_new(title, NULL);
}

static GtkWidget *header_new(SwObjectPage *self)
{
    self->icon = gtk_image_new_from_icon_name(sw_object_icon_name(self->subject->kind));
    self->note = sw_short_label_new("", "note");
    GtkWidget *header = sw_page_header_new(self->icon, title_new(self), self->note);
    if (is_file(self)) return header;
    self->enabled = header_field_new(self, "enabled");
    gtk_widget_set_hexpand(GTK_WIDGET(self->enabled), false);
    gtk_box_append(GTK_BOX(header), GTK_WIDGET(self->enabled));
    return header;
}

/* Adds the rows of `table` whose flags under `mask` are `wanted`. */
static void add_rows(SwSections *sections, SwPropTable table, unsigned mask, unsigned wanted)
{
    for (int first = 0, end; first < table.count; first = end + 1) {
        for (end = first; end < table.count && (table.rows[end].flags & mask) == wanted;) end++;
        sw_sections_add_table(sections, (SwPropTable){table.rows + first, end - first},
                              N_("General"));
    }
}

/* The transform, then what is special to the type, then the rest that all types share. */
static SwSections *properties_new(SwObjectPage *self)
{
    SwRowSource source = sw_subject_properties(self->subject);
    SwSections *sections = SW_SECTIONS(sw_sections_new(self->subject->editor, &source));
    SwPropTable shared = {sw_props_row(SW_GROUP, 0), sw_props_count(SW_GROUP)};
    unsigned left_out = is_top(self) ? SW_PROP_NOT_INHERITED : 0;
    add_rows(sections, shared, SW_PROP_MOVES | left_out, SW_PROP_MOVES);
    add_rows(sections, sw_object_type(self->subject->kind)->own, left_out, 0);
    add_rows(sections, shared, SW_PROP_MOVES | left_out, 0);
    return sections;
}

static void open_graph(SwObjectPage *self)
{
    sw_editor_show(self->subject->editor, sw_text_chars(self->subject->props[0].behavior.graph),
                   NULL);
}

/* The corners have no row, and so no row's reset button. */
static void reset_points(SwObjectPage *self)
{
    SwItem *own = sw_subject_own_item(self->subject, 0);
    if (!own) return;
    sw_edit_begin(project_of(self), "%s", _("Reset points"));
    const SwSoftNumbers *numbers = sw_soft_numbers_note(
        self->subject->editor, self->subject->document, sw_subject_reference(self->subject, 0));
    sw_edit_reset_points(project_of(self), own);
    if (sw_override_is_empty(own)) sw_edit_remove(project_of(self), own);
    sw_soft_numbers_follow(numbers);
    sw_edit_end(project_of(self));
}

static GtkWidget *add_button(SwObjectPage *self, const char *icon, const char *label)
{
    GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", icon, "label", label,
                                      "halign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
    sw_set_accessible_name(button, label);
    gtk_box_append(GTK_BOX(self), button);
    return button;
}

/* Where a soft body's outline can come from, besides its rows. */
static GtkWidget *outline_buttons_new(GtkWidget *panel)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", true, NULL);
    gtk_widget_add_css_class(box, "outline-buttons");
    for (const char *const *action = SW_KEYS("soft.trace", "soft.paste-svg"); *action; action++) {
        GtkWidget *button = gtk_button_new_with_label(_(sw_commands_find(panel, *action)->label));
        sw_commands_bind(panel, *action, button);
        gtk_box_append(GTK_BOX(box), button);
    }
    return box;
}

static void finalize(GObject *object)
{
    sw_subject_free(SW_OBJECT_PAGE(object)->subject);
    G_OBJECT_CLASS(sw_object_page_parent_class)->finalize(object);
}

static void sw_object_page_class_init(SwObjectPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_object_page_init(SwObjectPage *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

static SwManualPlace find_help(gpointer subject, bool is_pointed_at)
{
    return sw_object_type_entry(((SwSubject *)subject)->kind);
}

GtkWidget *sw_object_page_new(SwSubject *subject, GtkWidget *panel)
{
    SwObjectPage *self = g_object_new(SW_TYPE_OBJECT_PAGE, NULL);
    self->subject = subject;
    sw_help_set_finder(self, find_help, subject);
    self->card = sw_asset_card_new(subject->editor, panel);
    self->properties = properties_new(self);
    gtk_box_append(GTK_BOX(self), header_new(self));
    self->missing = sw_missing_card_new(subject->editor);
    gtk_box_append(GTK_BOX(self), self->missing);
    self->faults = sw_page_fault_new("");
    gtk_box_append(GTK_BOX(self), self->faults);
    self->flaw = sw_page_fault_new("");
    gtk_box_append(GTK_BOX(self), self->flaw);
    gtk_box_append(GTK_BOX(self), self->card);
    if (subject->kind == SW_SOFTBODY && is_single(self) && !is_file(self))
        gtk_box_append(GTK_BOX(self), outline_buttons_new(panel));
    self->reset_points = add_button(self, "sw-reset-symbolic", _("Reset points"));
    g_signal_connect_swapped(self->reset_points, "clicked", G_CALLBACK(reset_points), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->properties));
    add_variables(self);
    self->open_graph = add_button(self, "sw-graph-symbolic", _("Open graph"));
    g_signal_connect_swapped(self->open_graph, "clicked", G_CALLBACK(open_graph), self);
    self->add_child = add_button(self, "sw-add-symbolic", _("Add child…"));
    g_signal_connect_swapped(self->add_child, "clicked", G_CALLBACK(sw_object_add_menu_popup),
                             panel);
    self->is_reusable = is_plain(self);
    sw_follow(subject->editor, "problems-changed", update_problems, self);
    sw_follow(subject->editor, "run-changed", show_internals, self);
    show_subject(self);
    return GTK_WIDGET(self);
}
