#include "app/ui/settings/layer_list.h"

#include "app/inspector/field_kinds.h"
#include "app/ui/settings/list_parts.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/pane.h"
#include "core/project/layer_edits.h"

#include <glib/gi18n.h>

enum {
    LIST_WIDTH = 300,
    SCROLL_EDGE = 24, /* px from the top or bottom, within which a drag scrolls the list. */
    SCROLL_PACE = 6,  /* px per frame */
};

/* A row stands for a place in the list, and shows whichever layer is there. */
typedef struct {
    SwLayerList *list;
    GtkWidget *box, *grip, *remove;
    SwField *name;
} Row;

struct _SwLayerList {
    GtkBox parent_instance;
    SwEditor *editor;
    GtkWidget *share, *scroller, *card, *new_name, *refusal;
    Row rows[SW_MAX_LAYERS]; /* Made when first needed, and hidden when no longer. */
    char *doomed;            /* The layer whose heir is being asked for. */
    bool reveals_last;       /* Once a new layer has its row. */
    double scroll_by;
    guint scrolling;
};

G_DEFINE_FINAL_TYPE(SwLayerList, sw_layer_list, GTK_TYPE_BOX)

void sw_editor_show_layers(SwEditor *editor)
{
    sw_editor_show(editor, SW_SETTINGS_PATH, SW_LAYERS_SUBJECT);
}

static SwProject *project_of(SwLayerList *self) { return sw_editor_project(self->editor); }

static const SwLayers *layers_of(SwLayerList *self)
{
    return &sw_project_settings(project_of(self))->layers;
}

static int place_of(const Row *row) { return (int)(row - row->list->rows); }

static GtkAdjustment *view_of(SwLayerList *self)
{
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
}

void sw_layer_list_commit(SwLayerList *self)
{
    for (int i = 0; i < layers_of(self)->count && self->rows[i].box; i++)
        sw_field_commit(self->rows[i].name);
}

static bool apply_name(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    const Row *row = user;
    bool is_done =
        place_of(row) >= layers_of(row->list)->count ||
        sw_edit_rename_layer(project_of(row->list), place_of(row), sw_data_as_text(value, ""), err);
    sw_data_unref(value);
    return sw_show_outcome(row->list->refusal, is_done, err);
}

static void on_heir_picked(GtkWidget *list, const char *name)
{
    SwLayerList *self = SW_LAYER_LIST(list);
    int layer = sw_layers_find(layers_of(self), self->doomed);
    int heir = sw_layers_find(layers_of(self), name);
    SwError err;
    if (layer < 0 || heir < 0) return; /* The file has changed meanwhile. */
    sw_show_outcome(self->refusal, sw_edit_remove_layer(project_of(self), layer, heir, &err), &err);
}

static void add_use(GString *text, int count, const char *format)
{
    if (!count) return;
    g_string_append(text, "\n• ");
    g_string_append_printf(text, format, count);
}

static void ask_for_heir(const Row *row, SwLayerUses uses)
{
    SwLayerList *self = row->list;
    const SwLayers *layers = layers_of(self);
    g_free(self->doomed);
    self->doomed = g_strdup(layers->names[place_of(row)]);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("“%s” is in use:"), self->doomed);
    add_use(text, uses.objects, ngettext("%d object", "%d objects", uses.objects));
    add_use(text, uses.assets, ngettext("%d asset", "%d assets", uses.assets));
    add_use(text, uses.values,
            ngettext("%d variable or input", "%d variables or inputs", uses.values));
    g_string_append_printf(text, "\n\n%s", _("Remove it, and move what is on it to:"));

    SwPicker *picker = sw_picker_new(self->editor, _("Search layers"), on_heir_picked);
    sw_picker_add_question(picker, text->str);
    for (int i = 0; i < layers->count; i++)
        if (i != place_of(row))
            sw_picker_add(picker, &(SwPickerEntry){layers->names[i], layers->names[i]});
    GdkRectangle at = sw_widget_area_in(row->box, GTK_WIDGET(self));
    sw_picker_show(picker, GTK_WIDGET(self), &at, NULL);
}

static void remove_row(const Row *row)
{
    SwLayerList *self = row->list;
    int layer = place_of(row);
    SwError err;
    sw_layer_list_commit(self);
    if (layer >= layers_of(self)->count) return;
    if (!sw_show_outcome(self->refusal, sw_project_can_remove_layer(project_of(self), &err), &err))
        return;
    SwLayerUses uses = sw_project_layer_uses(project_of(self), layer);
    if (uses.objects || uses.assets || uses.values)
        ask_for_heir(row, uses);
    else
        sw_show_outcome(self->refusal, sw_edit_remove_layer(project_of(self), layer, !layer, &err),
                        &err);
}

/* The focus goes along, so that the keys can move it further. */
static void move_layer(SwLayerList *self, int layer, int place)
{
    int count = layers_of(self)->count;
    SwError err;
    if (layer < 0 || layer >= count || place < 0 || place >= count) return;
    if (!sw_field_commit(self->rows[layer].name)) return;
    if (sw_show_outcome(self->refusal, sw_edit_move_layer(project_of(self), layer, place, &err),
                        &err))
        gtk_widget_grab_focus(GTK_WIDGET(self->rows[place].name));
}

static void move_focused(GtkWidget *list, int by)
{
    SwLayerList *self = SW_LAYER_LIST(list);
    const GtkWidget *focused = gtk_widget_get_focus_child(self->card);
    for (int i = 0; focused && i < SW_MAX_LAYERS; i++)
        if (self->rows[i].box == focused) move_layer(self, i, i + by);
}

static void move_up(GtkWidget *list) { move_focused(list, -1); }

static void move_down(GtkWidget *list) { move_focused(list, 1); }

static void add_layer(GtkWidget *list)
{
    SwLayerList *self = SW_LAYER_LIST(list);
    GtkEditable *name = GTK_EDITABLE(self->new_name);
    SwError err;
    gtk_widget_grab_focus(self->new_name);
    if (!sw_show_outcome(self->refusal,
                         sw_edit_add_layer(project_of(self), gtk_editable_get_text(name), &err),
                         &err))
        return;
    gtk_editable_set_text(name, "");
    self->reveals_last = true;
}

static const SwCommand COMMANDS[] = {
    {"layers.add", N_("Add layer"), NULL, add_layer},
    {"layers.move-up", N_("Move layer up"), "<Alt>Up", move_up},
    {"layers.move-down", N_("Move layer down"), "<Alt>Down", move_down},
};

static gboolean scroll(GtkWidget *list, GdkFrameClock *clock, gpointer user)
{
    GtkAdjustment *view = view_of(SW_LAYER_LIST(list));
    gtk_adjustment_set_value(view, gtk_adjustment_get_value(view) + SW_LAYER_LIST(list)->scroll_by);
    return G_SOURCE_CONTINUE;
}

static void set_scrolling(SwLayerList *self, double by)
{
    GtkWidget *list = GTK_WIDGET(self);
    if (self->scrolling) gtk_widget_remove_tick_callback(list, self->scrolling);
    self->scroll_by = by;
    self->scrolling = by != 0 ? gtk_widget_add_tick_callback(list, scroll, NULL, NULL) : 0;
}

/* The place under a height in the scroller. */
static int place_at(SwLayerList *self, double y)
{
    int place = layers_of(self)->count - 1;
    while (place > 0 && y < sw_widget_area_in(self->rows[place].box, self->scroller).y) place--;
    return place;
}

/* A dragged layer is the SwTextField of its row, which nothing else takes for a drop. */
static int dragged_layer(SwLayerList *self, const GValue *dragged)
{
    for (int i = 0; dragged && i < layers_of(self)->count; i++)
        if (self->rows[i].name == g_value_get_object(dragged)) return i;
    return -1;
}

static void mark_drop(SwLayerList *self, int layer, int place)
{
    for (int i = 0; i < SW_MAX_LAYERS && self->rows[i].box; i++) {
        sw_set_css_class(self->rows[i].box, "drop-before", i == place && place < layer);
        sw_set_css_class(self->rows[i].box, "drop-after", i == place && place > layer);
    }
}

static GdkDragAction on_drag_motion(SwLayerList *self, double x, double y, GtkDropTarget *target)
{
    int layer = dragged_layer(self, gtk_drop_target_get_value(target));
    double to_bottom = gtk_widget_get_height(self->scroller) - y;
    set_scrolling(self, SCROLL_PACE * ((to_bottom < SCROLL_EDGE) - (y < SCROLL_EDGE)));
    mark_drop(self, layer, layer < 0 ? -1 : place_at(self, y));
    return GDK_ACTION_COPY;
}

static void on_drag_leave(SwLayerList *self)
{
    set_scrolling(self, 0);
    mark_drop(self, -1, -1);
}

static gboolean on_drop(SwLayerList *self, const GValue *dragged, double x, double y)
{
    on_drag_leave(self);
    move_layer(self, dragged_layer(self, dragged), place_at(self, y));
    return true;
}

static GdkContentProvider *on_drag_prepare(Row *row, double x, double y, GtkDragSource *source)
{
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(row->box);
    g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, still, (int)x, (int)y);
    return gdk_content_provider_new_typed(SW_TYPE_TEXT_FIELD, row->name);
}

static GtkWidget *grip_new(Row *row)
{
    g_autofree char *number = g_strdup_printf("%d", place_of(row));
    GtkWidget *grip = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(grip), gtk_image_new_from_icon_name("sw-grip-symbolic"));
    gtk_box_append(GTK_BOX(grip), g_object_new(GTK_TYPE_LABEL, "label", number, NULL));
    gtk_widget_add_css_class(grip, "grip");
    gtk_widget_set_cursor_from_name(grip, "grab");
    gtk_widget_set_tooltip_text(grip, _("Drag to reorder (Alt+Up, Alt+Down)"));
    GtkDragSource *source = gtk_drag_source_new();
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag_prepare), row);
    gtk_widget_add_controller(grip, GTK_EVENT_CONTROLLER(source));
    return grip;
}

static void make_row(SwLayerList *self, Row *row)
{
    static const SwProp NAME = {"name", SW_TYPE_TEXT, N_("Layer name")};
    row->list = self;
    row->box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    row->grip = grip_new(row);
    row->name = SW_FIELD(sw_field_new(self->editor, &NAME, apply_name, row));
    row->remove = sw_pane_button_new("sw-trash-symbolic", NULL);
    g_signal_connect_swapped(row->remove, "clicked", G_CALLBACK(remove_row), row);
    gtk_box_append(GTK_BOX(row->box), row->grip);
    gtk_box_append(GTK_BOX(row->box), GTK_WIDGET(row->name));
    gtk_box_append(GTK_BOX(row->box), row->remove);
    gtk_box_append(GTK_BOX(self->card), row->box);
}

static void name_control(gpointer control, const char *format, const char *layer)
{
    g_autofree char *name = g_strdup_printf(format, layer);
    sw_set_accessible_name(control, name);
}

static void show_layer(const Row *row, const char *name, bool is_alone)
{
    SwData *value = sw_data_text(name);
    sw_field_set_value(row->name, value);
    sw_data_unref(value);
    name_control(row->grip, _("Reorder %s"), name);
    name_control(sw_text_field_text(row->name), _("Name of %s"), name);
    name_control(row->remove, _("Remove %s"), name);
    gtk_widget_set_tooltip_text(row->remove, is_alone ? _("A project needs at least one layer")
                                                      : _("Remove layer"));
    gtk_widget_set_sensitive(row->remove, !is_alone);
}

static void update(SwLayerList *self)
{
    const SwLayers *layers = layers_of(self);
    for (int i = 0; i < SW_MAX_LAYERS; i++) {
        Row *row = &self->rows[i];
        bool is_used = i < layers->count;
        if (is_used && !row->box) make_row(self, row);
        if (!row->box) break;
        if ((!is_used || layers->count == 1) && gtk_widget_is_focus(row->remove))
            gtk_widget_grab_focus(self->new_name);
        if (is_used) show_layer(row, layers->names[i], layers->count == 1);
        gtk_widget_set_visible(row->box, is_used);
    }
    g_autofree char *share = g_strdup_printf(_("%d of %d"), layers->count, SW_MAX_LAYERS);
    gtk_label_set_text(GTK_LABEL(self->share), share);
}

static GtkWidget *scroller_new(SwLayerList *self)
{
    self->card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 1,
                              "valign", GTK_ALIGN_START, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(self->card, "section-card");
    GtkWidget *viewport = sw_scrolled_content_new(self->card);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "vexpand", true, NULL);
    GtkDropTarget *target = gtk_drop_target_new(SW_TYPE_TEXT_FIELD, GDK_ACTION_COPY);
    gtk_drop_target_set_preload(target, true);
    g_signal_connect_swapped(target, "motion", G_CALLBACK(on_drag_motion), self);
    g_signal_connect_swapped(target, "leave", G_CALLBACK(on_drag_leave), self);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(self->scroller, GTK_EVENT_CONTROLLER(target));
    return self->scroller;
}

/* The list grows a frame after a layer is added. */
static void on_list_resized(SwLayerList *self)
{
    if (self->reveals_last)
        gtk_adjustment_set_value(view_of(self), gtk_adjustment_get_upper(view_of(self)));
    self->reveals_last = false;
}

static GtkWidget *heading_new(SwLayerList *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    self->share = g_object_new(GTK_TYPE_LABEL, "hexpand", true, "xalign", 1.0, NULL);
    gtk_widget_add_css_class(box, "layers-heading");
    gtk_widget_add_css_class(self->share, "note");
    gtk_box_append(GTK_BOX(box), sw_short_label_new(_("Layers"), "title"));
    gtk_box_append(GTK_BOX(box), self->share);
    return box;
}

static GtkWidget *adder_new(SwLayerList *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *button = sw_pane_button_new("sw-add-symbolic", NULL);
    self->new_name = sw_new_name_entry_new(self->editor, _("New layer"));
    sw_commands_bind(GTK_WIDGET(self), "layers.add", button);
    g_signal_connect_swapped(self->new_name, "activate", G_CALLBACK(add_layer), self);
    gtk_widget_add_css_class(box, "layer-adder");
    gtk_box_append(GTK_BOX(box), self->new_name);
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

static gboolean grab_focus(GtkWidget *list)
{
    return gtk_widget_grab_focus(SW_LAYER_LIST(list)->new_name);
}

static void finalize(GObject *object)
{
    g_free(SW_LAYER_LIST(object)->doomed);
    g_object_unref(SW_LAYER_LIST(object)->editor);
    G_OBJECT_CLASS(sw_layer_list_parent_class)->finalize(object);
}

static void sw_layer_list_class_init(SwLayerListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
}

static void sw_layer_list_init(SwLayerList *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_size_request(GTK_WIDGET(self), LIST_WIDTH, -1);
    gtk_widget_add_css_class(GTK_WIDGET(self), "layer-list");
    sw_commands_install(GTK_WIDGET(self), N_("Layers"), COMMANDS, SW_COUNT(COMMANDS));
}

GtkWidget *sw_layer_list_new(SwEditor *editor)
{
    SwLayerList *self = g_object_new(SW_TYPE_LAYER_LIST, NULL);
    self->editor = g_object_ref(editor);
    self->refusal = sw_paragraph_new("", "error");
    gtk_widget_set_visible(self->refusal, false);
    gtk_box_append(GTK_BOX(self), heading_new(self));
    gtk_box_append(GTK_BOX(self), scroller_new(self));
    gtk_box_append(GTK_BOX(self), self->refusal);
    gtk_box_append(GTK_BOX(self), adder_new(self));
    gtk_box_append(
        GTK_BOX(self),
        sw_paragraph_new(_("Two colliders meet when each collides with the other’s layer. "
                           "New ones start on the first layer."),
                         "note"));
    sw_follow(view_of(self), "notify::upper", on_list_resized, self);
    sw_follow(editor, "settled", update, self);
    update(self);
    return GTK_WIDGET(self);
}
