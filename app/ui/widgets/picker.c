#include "app/ui/widgets/picker.h"

#include "app/ui/assets/thumbnail.h"
#include "app/ui/widgets/choice_list.h"
#include "app/ui/widgets/pane.h"
#include "app/ui/widgets/search_words.h"
#include "core/base/path.h"

#include <glib/gi18n.h>

enum { THUMBNAIL_WIDTH = 40, THUMBNAIL_HEIGHT = 32, ROW_MARGINS = 44, MAX_WIDTH = 320 };
enum { WIDTH_WITH_HELP = 340 };

struct _SwPicker {
    GtkPopover parent_instance;
    SwEditor *editor;
    SwPicked *picked;
    GStringChunk *texts;
    GArray *entries; /* Of SwPickerEntry. */
    GArray *found;   /* For each row, its place in `entries`. */
    GtkWidget *search, *list, *nothing_found;
    GtkWidget *question; /* May be NULL. */
    const char *footer_value;
    bool has_thumbnails;
};

G_DEFINE_FINAL_TYPE(SwPicker, sw_picker, GTK_TYPE_POPOVER)

static const SwPickerEntry *entry_at(SwPicker *self, guint row)
{
    return &g_array_index(self->entries, SwPickerEntry, g_array_index(self->found, guint, row));
}

static bool is_found(const SwPickerEntry *entry, const char *search)
{
    g_autofree char *text = g_strjoin(" ", entry->label, entry->words ? entry->words : "",
                                      entry->help ? entry->help : "", entry->detail, NULL);
    return sw_search_finds(search, text);
}

static char *typed_name(SwPicker *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->search))));
}

static bool is_new_name_typed(SwPicker *self)
{
    g_autofree char *name = typed_name(self);
    for (guint i = 0; i < self->entries->len; i++)
        if (sw_str_equal(g_array_index(self->entries, SwPickerEntry, i).value, name)) return false;
    return *name;
}

static bool is_named(const SwPickerEntry *entry, const char *name)
{
    g_autofree char *label = g_utf8_casefold(entry->label, -1), *wanted = g_utf8_casefold(name, -1);
    return !entry->takes_search && !entry->is_pinned && sw_str_equal(label, wanted);
}

static bool matches(SwPicker *self, const SwPickerEntry *entry, const char *search)
{
    return entry->takes_search ? is_new_name_typed(self) : is_found(entry, search);
}

/* What has just the typed name goes first, below the rows that are pinned to the top. */
static void find_entries(SwPicker *self)
{
    g_autofree char *search = typed_name(self);
    guint best = G_MAXUINT, front = 0;
    sw_choice_list_set_count(self->list, 0);
    g_array_set_size(self->found, 0);
    bool has_match = false;
    for (guint i = 0; i < self->entries->len; i++) {
        const SwPickerEntry *entry = &g_array_index(self->entries, SwPickerEntry, i);
        bool is_match = matches(self, entry, search);
        if (!is_match && !entry->is_pinned) continue;
        has_match |= is_match;
        bool leads = is_named(entry, search) || (entry->is_pinned && front == i);
        guint row = leads ? front++ : self->found->len;
        g_array_insert_val(self->found, row, i);
    }
    for (guint row = 0; best == G_MAXUINT && row < self->found->len; row++)
        if (!entry_at(self, row)->is_disabled && matches(self, entry_at(self, row), search))
            best = row;
    sw_choice_list_set_count(self->list, self->found->len);
    gtk_widget_set_visible(self->nothing_found, !has_match);
    if (best != G_MAXUINT) sw_choice_list_go_to(self->list, best);
}

static bool is_disabled(gpointer popover, guint row) { return entry_at(popover, row)->is_disabled; }

static void pick(gpointer popover, guint row)
{
    SwPicker *self = popover;
    const SwPickerEntry *entry = entry_at(self, row);
    g_autoptr(SwPicker) kept = g_object_ref(self);
    GtkWidget *anchor = gtk_widget_get_parent(GTK_WIDGET(kept));
    g_autofree char *typed = typed_name(self);
    gtk_popover_popdown(GTK_POPOVER(kept));
    if (entry->run)
        entry->run(kept->editor);
    else
        kept->picked(anchor, entry->takes_search ? typed : entry->value);
}

static GtkWidget *with_help(GtkWidget *label, const char *help)
{
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(lines, "with-help");
    gtk_box_append(GTK_BOX(lines), label);
    gtk_box_append(GTK_BOX(lines), sw_short_label_new(help, "detail"));
    return lines;
}

static GtkWidget *make_row(gpointer popover, guint row)
{
    SwPicker *self = popover;
    const SwPickerEntry *entry = entry_at(self, row);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    if (entry->is_asset) {
        GtkWidget *thumbnail = sw_thumbnail_new(self->editor, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
        sw_thumbnail_set_asset(SW_THUMBNAIL(thumbnail), entry->value);
        gtk_box_append(GTK_BOX(box), thumbnail);
    } else if (entry->icon) {
        GtkWidget *icon = gtk_image_new_from_icon_name(entry->icon);
        if (self->has_thumbnails) gtk_widget_set_size_request(icon, THUMBNAIL_WIDTH, -1);
        gtk_box_append(GTK_BOX(box), icon);
    }
    g_autofree char *typed = typed_name(self);
    /* Translators: a command and what was typed, as in New message “hit”. */
    g_autofree char *naming = g_strdup_printf(_("%s “%s”"), entry->label, typed);
    GtkWidget *label = sw_short_label_new(entry->takes_search ? naming : entry->label, NULL);
    gtk_widget_set_hexpand(label, true);
    gtk_box_append(GTK_BOX(box), entry->help ? with_help(label, entry->help) : label);
    if (entry->detail) gtk_box_append(GTK_BOX(box), sw_short_label_new(entry->detail, "detail"));
    return box;
}

static const char *keep(SwPicker *self, const char *text)
{
    return text ? g_string_chunk_insert(self->texts, text) : NULL;
}

void sw_picker_add(SwPicker *self, const SwPickerEntry *entry)
{
    SwPickerEntry copy = *entry;
    copy.value = keep(self, entry->value);
    copy.label = keep(self, entry->label);
    copy.detail = keep(self, entry->detail);
    copy.words = keep(self, entry->words);
    copy.help = keep(self, entry->help);
    copy.icon = keep(self, entry->icon);
    self->has_thumbnails |= entry->is_asset;
    g_array_append_val(self->entries, copy);
    if (entry->help)
        gtk_widget_set_size_request(gtk_popover_get_child(GTK_POPOVER(self)), WIDTH_WITH_HELP, -1);
}

void sw_picker_add_asset(SwPicker *self, const char *asset, const char *refusal)
{
    g_autofree char *title = sw_asset_title(asset);
    g_autofree char *file = sw_asset_split(asset, NULL);
    g_autofree char *folder = strchr(file, '/') ? sw_path_folder(file) : NULL;
    sw_picker_add(self, &(SwPickerEntry){asset, title, refusal ? refusal : folder, .is_asset = true,
                                         .is_disabled = refusal != NULL});
}

static void pick_footer(SwPicker *self)
{
    g_autoptr(SwPicker) kept = g_object_ref(self);
    GtkWidget *anchor = gtk_widget_get_parent(GTK_WIDGET(kept));
    gtk_popover_popdown(GTK_POPOVER(kept));
    kept->picked(anchor, kept->footer_value);
}

void sw_picker_add_footer(SwPicker *self, const SwPickerEntry *entry)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *label = sw_short_label_new(entry->label, NULL);
    g_object_set(label, "hexpand", true, "max-width-chars", 1, NULL);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name(entry->icon));
    gtk_box_append(GTK_BOX(box), label);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", false, NULL);
    gtk_widget_add_css_class(button, "footer");
    sw_set_accessible_name(button, entry->label);
    self->footer_value = keep(self, entry->value);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(pick_footer), self);
    gtk_box_append(GTK_BOX(gtk_popover_get_child(GTK_POPOVER(self))), button);
}

void sw_picker_add_question(SwPicker *self, const char *text)
{
    self->question = sw_paragraph_new(text, "question");
    gtk_box_prepend(GTK_BOX(gtk_popover_get_child(GTK_POPOVER(self))), self->question);
}

void sw_picker_fit_labels(SwPicker *self)
{
    GtkWidget *box = gtk_popover_get_child(GTK_POPOVER(self));
    int width, label_width;
    gtk_widget_get_size_request(box, &width, NULL);
    for (guint i = 0; i < self->entries->len; i++) {
        const char *label = g_array_index(self->entries, SwPickerEntry, i).label;
        g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(box, label);
        pango_layout_get_pixel_size(layout, &label_width, NULL);
        width = MAX(width, MIN(label_width + ROW_MARGINS, MAX_WIDTH));
    }
    gtk_widget_set_size_request(box, width, -1);
}

void sw_picker_show(SwPicker *self, GtkWidget *anchor, const GdkRectangle *at, const char *current)
{
    find_entries(self);
    sw_popover_show_once(GTK_WIDGET(self), anchor, at);
    if (self->question) sw_popover_make_room(self->question);
    for (guint row = 0; current && row < self->found->len; row++)
        if (sw_str_equal(entry_at(self, row)->value, current))
            sw_choice_list_go_to(self->list, row);
    if (gtk_widget_get_visible(self->search)) gtk_widget_grab_focus(self->search);
}

static void finalize(GObject *object)
{
    SwPicker *self = SW_PICKER(object);
    g_string_chunk_free(self->texts);
    g_array_unref(self->entries);
    g_array_unref(self->found);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_picker_parent_class)->finalize(object);
}

static void sw_picker_class_init(SwPickerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_picker_init(SwPicker *self)
{
    self->texts = g_string_chunk_new(1024);
    self->entries = g_array_new(false, false, sizeof(SwPickerEntry));
    self->found = g_array_new(false, false, sizeof(guint));
    static const SwChoiceCalls calls = {make_row, pick, is_disabled};
    self->list = sw_choice_list_new(GTK_POPOVER(self), &calls);
    gtk_widget_add_css_class(GTK_WIDGET(self), "picker");
}

SwPicker *sw_picker_new(SwEditor *editor, const char *search_name, SwPicked *picked)
{
    SwPicker *self = g_object_new(SW_TYPE_PICKER, NULL);
    self->editor = g_object_ref(editor);
    self->picked = picked;
    self->search = sw_pane_search_new(search_name ? search_name : "");
    self->nothing_found = sw_pane_hint_new(_("Nothing found"));
    gtk_widget_set_visible(self->search, search_name != NULL);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(find_entries), self);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_set_size_request(box, search_name ? 270 : 134, -1);
    gtk_box_append(GTK_BOX(box), self->search);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", true,
                                "max-content-height", 300, NULL));
    gtk_box_append(GTK_BOX(box), self->nothing_found);
    gtk_popover_set_child(GTK_POPOVER(self), box);
    return self;
}
