#include "app/ui/exporting/export_files.h"

#include "app/export/used_files.h"
#include "app/ui/assets/thumbnail.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/keep.h"

#include <glib/gi18n.h>

enum { THUMBNAIL_SIDE = 20 };

typedef struct {
    GtkStringList *paths; /* Its view's. */
    GtkStackPage *tab;
    GtkLabel *summary;
} Page;

struct _SwExportFiles {
    GtkBox parent_instance;
    SwEditor *editor;
    Page taken, left_out;
    GtkWidget *warning;
};

G_DEFINE_FINAL_TYPE(SwExportFiles, sw_export_files, GTK_TYPE_BOX)

G_DECLARE_FINAL_TYPE(SwExportFileRow, sw_export_file_row, SW, EXPORT_FILE_ROW, GtkBox)

struct _SwExportFileRow {
    GtkBox parent_instance;
    SwEditor *editor;
    char *path; /* NULL until it is bound. */
    GtkWidget *thumbnail, *name, *keep, *size;
};

G_DEFINE_FINAL_TYPE(SwExportFileRow, sw_export_file_row, GTK_TYPE_BOX)

/* As it would be saved now. */
static gsize size_of(SwProject *project, const char *path)
{
    const SwDocument *document = sw_project_document(project, path);
    if (!document || document->broken) return 0;
    if (document->bytes.size) return document->bytes.size;
    SwBuffer text = {0};
    sw_project_write_document(project, document, &text);
    gsize size = text.size;
    sw_buffer_free(&text);
    return size;
}

static void show_mark(SwExportFileRow *row)
{
    if (!row->path) return;
    const char *keeper = sw_project_keeper(sw_editor_project(row->editor), row->path);
    bool is_inherited = keeper && !g_str_equal(keeper, row->path);
    g_autofree char *help = is_inherited
                                ? g_strdup_printf(_("Its folder %s is kept"), keeper)
                                : g_strdup(_("Export it even if the game is not seen to use it"));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(row->keep), keeper != NULL);
    gtk_widget_set_sensitive(row->keep, !is_inherited);
    gtk_widget_set_tooltip_text(row->keep, help);
    if (keeper) gtk_widget_show(row->keep);
}

static void on_keep_toggled(SwExportFileRow *row)
{
    SwProject *project = sw_editor_project(row->editor);
    bool is_kept = gtk_check_button_get_active(GTK_CHECK_BUTTON(row->keep));
    if (is_kept != (sw_project_keeper(project, row->path) != NULL))
        sw_edit_keep(project, row->path, is_kept);
}

static void finalize_row(GObject *object)
{
    g_free(SW_EXPORT_FILE_ROW(object)->path);
    g_object_unref(SW_EXPORT_FILE_ROW(object)->editor);
    G_OBJECT_CLASS(sw_export_file_row_parent_class)->finalize(object);
}

static void sw_export_file_row_class_init(SwExportFileRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize_row;
}

static void sw_export_file_row_init(SwExportFileRow *row)
{
    row->name = sw_short_label_new("", NULL);
    g_object_set(row->name, "hexpand", true, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
    row->keep = gtk_check_button_new_with_label(_("Keep"));
    row->size = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 8, NULL);
    gtk_widget_add_css_class(row->size, "readout");
    g_signal_connect_swapped(row->keep, "toggled", G_CALLBACK(on_keep_toggled), row);
    gtk_box_append(GTK_BOX(row), row->name);
    gtk_box_append(GTK_BOX(row), row->keep);
    gtk_box_append(GTK_BOX(row), row->size);
}

static void set_up_row(SwEditor *editor, GtkListItem *item)
{
    SwExportFileRow *row = g_object_new(sw_export_file_row_get_type(), NULL);
    row->editor = g_object_ref(editor);
    row->thumbnail = sw_thumbnail_new(editor, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
    gtk_widget_set_valign(row->thumbnail, GTK_ALIGN_CENTER);
    gtk_box_prepend(GTK_BOX(row), row->thumbnail);
    sw_follow(editor, "settled", show_mark, row);
    gtk_list_item_set_activatable(item, false);
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

/* In kB even when tiny, so that a column of them can be compared at a glance. */
static char *size_label(gsize size)
{
    enum { KILO = 1000 };
    return size < KILO ? g_strdup_printf(_("%.1f kB"), MAX(0.1, (double)size / KILO))
                       : g_format_size(size);
}

static SwExportFileRow *bind_row(GtkListItem *item)
{
    SwExportFileRow *row = SW_EXPORT_FILE_ROW(gtk_list_item_get_child(item));
    g_free(row->path);
    row->path = g_strdup(gtk_string_object_get_string(gtk_list_item_get_item(item)));
    g_autofree char *name = g_utf8_make_valid(row->path, -1);
    g_autofree char *keep = g_strdup_printf(_("Keep %s"), name);
    g_autofree char *size = size_label(size_of(sw_editor_project(row->editor), row->path));
    bool is_asset = sw_file_kind_is_asset(sw_file_kind(row->path));
    sw_thumbnail_set_asset(SW_THUMBNAIL(row->thumbnail), is_asset ? row->path : NULL);
    gtk_label_set_text(GTK_LABEL(row->name), name);
    gtk_widget_set_tooltip_text(row->name, name);
    gtk_label_set_text(GTK_LABEL(row->size), size);
    sw_set_accessible_name(row->keep, keep);
    return row;
}

static void bind_taken(GtkListItemFactory *factory, GtkListItem *item)
{
    SwExportFileRow *row = bind_row(item);
    gtk_widget_hide(row->keep);
    show_mark(row);
}

static void bind_left_out(GtkListItemFactory *factory, GtkListItem *item)
{
    show_mark(bind_row(item));
}

/* Both are sorted. Rows that stay are left alone, so that the list keeps its place. */
static void merge(GtkStringList *shown, GPtrArray *paths)
{
    for (guint i = 0; i < paths->len || gtk_string_list_get_string(shown, i);) {
        const char *old = gtk_string_list_get_string(shown, i);
        int order = !old ? 1 : i == paths->len ? -1 : strcmp(old, paths->pdata[i]);
        if (order < 0) gtk_string_list_remove(shown, i);
        if (order > 0) gtk_string_list_splice(shown, i, 0, SW_KEYS(paths->pdata[i]));
        if (order >= 0) i++;
    }
}

static void fill(Page *page, SwProject *project, GPtrArray *paths, const char *title)
{
    gsize size = 0;
    for (guint i = 0; i < paths->len; i++) size += size_of(project, paths->pdata[i]);
    g_autofree char *total = g_format_size(size);
    g_autofree char *tab = g_strdup_printf("%s · %u", title, paths->len);
    g_autofree char *text = g_strdup_printf(_("%s in all"), total);
    gtk_stack_page_set_title(page->tab, tab);
    gtk_label_set_text(page->summary, paths->len ? text : _("Every file goes into the game."));
    merge(page->paths, paths);
}

/* The likeliest cause is a title scene that was never made the start scene. */
static void warn_of_scene(SwProject *project, const char *path, SwFaults *warnings)
{
    SwError err;
    sw_error_set(&err, SW_ERROR_MISSING, path, 0, _("left out, since nothing leads there from %s"),
                 sw_text_chars(sw_project_settings(project)->start_scene));
    sw_faults_add(warnings, &err);
}

static void fill_pages(SwExportFiles *self, SwFaults *warnings)
{
    SwProject *project = sw_editor_project(self->editor);
    g_autoptr(GPtrArray) taken = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) left_out = g_ptr_array_new_with_free_func(g_free);
    g_autofree bool *is_used = sw_used_files(project, warnings);
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != SW_FILE_REPLAY && sw_file_kind(path) != SW_FILE_IMPORT)
            g_ptr_array_add(is_used[i] ? taken : left_out, g_strdup(path));
        if (sw_file_kind(path) == SW_FILE_SCENE && !is_used[i])
            warn_of_scene(project, path, warnings);
    }
    fill(&self->taken, project, taken, _("In the game"));
    fill(&self->left_out, project, left_out, _("Left out"));
}

static void leave_empty(Page *page, const char *title)
{
    gtk_string_list_splice(page->paths, 0, g_list_model_get_n_items(G_LIST_MODEL(page->paths)),
                           NULL);
    gtk_stack_page_set_title(page->tab, title);
    gtk_label_set_text(page->summary, _("Files are listed once the faults are mended."));
}

void sw_export_files_update(SwExportFiles *self, bool has_faults)
{
    SwFaults warnings = {0};
    if (has_faults) {
        leave_empty(&self->taken, _("In the game"));
        leave_empty(&self->left_out, _("Left out"));
    } else {
        fill_pages(self, &warnings);
    }
    g_autofree char *warning = warnings.count ? sw_error_label(&warnings.entries[0]) : NULL;
    gtk_label_set_text(GTK_LABEL(self->warning), warning);
    gtk_widget_set_visible(self->warning, warning != NULL);
    sw_faults_free(&warnings);
}

static Page add_page(GtkStack *stack, SwEditor *editor, GCallback bind)
{
    GtkStringList *paths = gtk_string_list_new(NULL);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    sw_follow(factory, "setup", set_up_row, editor);
    g_signal_connect(factory, "bind", bind, NULL);
    GtkWidget *list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(paths))), factory);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *summary = sw_short_label_new("", "summary");
    gtk_box_append(GTK_BOX(column),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", true, NULL));
    gtk_box_append(GTK_BOX(column), summary);
    return (Page){paths, gtk_stack_add_child(stack, column), GTK_LABEL(summary)};
}

static void finalize(GObject *object)
{
    g_object_unref(SW_EXPORT_FILES(object)->editor);
    G_OBJECT_CLASS(sw_export_files_parent_class)->finalize(object);
}

static void sw_export_files_class_init(SwExportFilesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_export_files_init(SwExportFiles *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "export-files");
}

SwExportFiles *sw_export_files_new(SwEditor *editor)
{
    SwExportFiles *self = g_object_new(SW_TYPE_EXPORT_FILES, NULL);
    GtkStack *stack = GTK_STACK(gtk_stack_new());
    self->editor = g_object_ref(editor);
    self->taken = add_page(stack, editor, G_CALLBACK(bind_taken));
    self->left_out = add_page(stack, editor, G_CALLBACK(bind_left_out));
    self->warning = sw_paragraph_new("", "warning");
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(stack));
    gtk_box_append(GTK_BOX(self), self->warning);
    return self;
}
