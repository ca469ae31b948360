#include "app/ui/drawer/profiler_page.h"

#include "app/ui/state/editor_profile.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

/* Figures that change more often cannot be read, and rows past the slowest tell nothing. */
enum { INTERVAL_US = 500 * 1000, MOST_ROWS = 30, FIGURE_CHARS = 6 };

struct _SwProfilerPage {
    AdwBin parent_instance;
    SwEditor *editor;
    GtkWidget *hint, *figures, *summary;
    GtkListBox *lists[SW_BY_COUNT];
    SwProfile shown; /* It stays after the run has ended. */
    gint64 shown_at;
};

G_DEFINE_FINAL_TYPE(SwProfilerPage, sw_profiler_page, ADW_TYPE_BIN)

static GtkWidget *figure_new(const char *text, const char *css_class)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_xalign(GTK_LABEL(label), 1);
    gtk_label_set_width_chars(GTK_LABEL(label), FIGURE_CHARS);
    gtk_widget_add_css_class(label, css_class);
    return label;
}

/* A name, the runs and the time. */
static GtkWidget *line_new(SwProfileTable table, const char *name, const char *runs,
                           const char *time)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *label = sw_short_label_new(name, "profile-name");
    gtk_widget_set_hexpand(label, true);
    gtk_box_append(GTK_BOX(line), label);
    GtkWidget *count = figure_new(runs, "readout");
    gtk_widget_set_visible(count, table != SW_BY_SYSTEM);
    gtk_box_append(GTK_BOX(line), count);
    gtk_box_append(GTK_BOX(line), figure_new(time, "numeric"));
    return line;
}

static double ms_per_step(const SwProfile *profile, int64_t microseconds)
{
    return (double)microseconds / 1000 / profile->steps;
}

static char *name_of(const SwProfileRow *row)
{
    if (!row->file) return g_strdup(_(row->label));
    g_autofree char *graph = g_path_get_basename(row->file);
    if (g_str_has_suffix(graph, ".graph.json")) graph[strlen(graph) - strlen(".graph.json")] = '\0';
    return row->node ? g_strdup_printf("%s · %s", _(row->label), graph) : g_steal_pointer(&graph);
}

static char *key_of(const SwProfileRow *row)
{
    return g_strjoin("\n", row->file ? row->file : row->label, row->node, NULL);
}

static void fill_row(GtkListBoxRow *item, const SwProfile *profile, const SwProfileRow *row)
{
    GtkWidget *label = gtk_widget_get_first_child(gtk_list_box_row_get_child(item));
    GtkWidget *count = gtk_widget_get_next_sibling(label);
    double each_step = (double)row->runs / profile->steps;
    g_autofree char *name = name_of(row);
    g_autofree char *runs = g_strdup_printf("%.*f", row->runs % profile->steps ? 2 : 0, each_step);
    g_autofree char *time = g_strdup_printf("%.3f", ms_per_step(profile, row->time));
    gtk_label_set_text(GTK_LABEL(label), name);
    gtk_label_set_text(GTK_LABEL(count), runs);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(count)), time);
    sw_set_accessible_name(item, name);
    g_object_set_data_full(G_OBJECT(item), "key", key_of(row), g_free);
    /* Two nodes of one graph often share a name. */
    g_autofree char *place =
        row->node ? g_strdup_printf("%s\n%s", name, row->node) : g_strdup(row->file);
    gtk_widget_set_tooltip_text(GTK_WIDGET(item), place);
    gtk_list_box_row_set_activatable(item, row->file != NULL);
}

/* Puts `rows` in the order that the list shows. */
static void keep_order(GtkListBox *list, SwProfileRow *rows)
{
    for (int i = 0; i < arrcount(rows); i++) {
        GtkListBoxRow *item = gtk_list_box_get_row_at_index(list, i);
        for (int k = i; item && k < arrcount(rows); k++) {
            g_autofree char *key = key_of(&rows[k]);
            if (!g_str_equal(key, g_object_get_data(G_OBJECT(item), "key"))) continue;
            SwProfileRow found = rows[k];
            memmove(&rows[i + 1], &rows[i], (size_t)(k - i) * sizeof *rows);
            rows[i] = found;
            break;
        }
    }
}

/* Rows are reused, so that a list keeps its place and the focus. */
static void fill_list(SwProfilerPage *self, SwProfileTable table)
{
    GtkListBox *list = self->lists[table];
    SwProfileRow *rows = self->shown.rows[table];
    /* What the user aims at must not slip away. */
    if (gtk_widget_get_state_flags(GTK_WIDGET(list)) & GTK_STATE_FLAG_PRELIGHT)
        keep_order(list, rows);
    int count = MIN(arrcount(rows), MOST_ROWS);
    for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(list, count));)
        gtk_list_box_remove(list, GTK_WIDGET(spare));
    for (int i = 0; i < count; i++) {
        if (!gtk_list_box_get_row_at_index(list, i))
            gtk_list_box_append(list, line_new(table, NULL, NULL, NULL));
        fill_row(gtk_list_box_get_row_at_index(list, i), &self->shown, &rows[i]);
    }
}

static void show_profile(SwProfilerPage *self)
{
    const SwProfile *profile = &self->shown;
    g_autofree char *summary = g_strdup_printf(
        _("Objects: %d · Pairs: %d · Draw calls: %d · %.3f ms per step, longest %.3f"),
        profile->objects, profile->pairs, sw_editor_draw_calls(self->editor),
        ms_per_step(profile, profile->time), (double)profile->longest_step / 1000);
    gtk_label_set_text(GTK_LABEL(self->summary), summary);
    for (int table = 0; table < SW_BY_COUNT; table++) fill_list(self, table);
    gtk_widget_hide(self->hint);
    gtk_widget_show(self->figures);
}

static void on_stepped(SwProfilerPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) return;
    gint64 now = g_get_monotonic_time();
    if (now - self->shown_at < INTERVAL_US && !sw_editor_is_paused(self->editor)) return;
    if (!sw_editor_take_profile(self->editor, &self->shown)) return;
    self->shown_at = now;
    show_profile(self);
}

static void follow_run(SwProfilerPage *self)
{
    sw_editor_set_profiled(self->editor, gtk_widget_get_mapped(GTK_WIDGET(self)));
    on_stepped(self);
}

static void on_unmap(SwProfilerPage *self) { sw_editor_set_profiled(self->editor, false); }

static void on_activated(SwProfilerPage *self, GtkListBoxRow *item, GtkListBox *list)
{
    SwProfileTable table = list == self->lists[SW_BY_NODE] ? SW_BY_NODE : SW_BY_BEHAVIOR;
    const SwProfileRow *row = &self->shown.rows[table][gtk_list_box_row_get_index(item)];
    if (sw_project_has_file(sw_editor_project(self->editor), row->file))
        sw_editor_show(self->editor, row->file, row->node);
}

static GtkWidget *table_new(SwProfilerPage *self, SwProfileTable table, const char *title)
{
    GtkWidget *list = gtk_list_box_new();
    self->lists[table] = GTK_LIST_BOX(list);
    gtk_list_box_set_selection_mode(GTK_LIST_BOX(list), GTK_SELECTION_NONE);
    sw_set_accessible_name(list, title);
    if (table != SW_BY_SYSTEM) sw_follow(list, "row-activated", on_activated, self);
    GtkWidget *scroller = gtk_scrolled_window_new();
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scroller), GTK_POLICY_NEVER,
                                   GTK_POLICY_AUTOMATIC);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scroller), list);
    gtk_widget_set_vexpand(scroller, true);

    GtkWidget *heading = line_new(table, title, _("Runs"), _("ms"));
    gtk_widget_add_css_class(heading, "profile-heading");
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(column), heading);
    gtk_box_append(GTK_BOX(column), scroller);
    return column;
}

static GtkWidget *figures_new(SwProfilerPage *self)
{
    GtkGrid *grid = GTK_GRID(gtk_grid_new());
    gtk_grid_set_column_homogeneous(grid, true);
    self->summary = sw_short_label_new(NULL, "readout");
    gtk_widget_add_css_class(self->summary, "profile-summary");
    /* The widths are in ninths: the names of nodes are the longest. */
    gtk_grid_attach(grid, self->summary, 0, 0, 9, 1);
    gtk_grid_attach(grid, table_new(self, SW_BY_SYSTEM, _("By system")), 0, 1, 2, 1);
    gtk_grid_attach(grid, table_new(self, SW_BY_BEHAVIOR, _("By behavior")), 2, 1, 3, 1);
    gtk_grid_attach(grid, table_new(self, SW_BY_NODE, _("By node")), 5, 1, 4, 1);
    return GTK_WIDGET(grid);
}

static void sw_profiler_page_finalize(GObject *object)
{
    sw_profile_clear(&SW_PROFILER_PAGE(object)->shown);
    g_object_unref(SW_PROFILER_PAGE(object)->editor);
    G_OBJECT_CLASS(sw_profiler_page_parent_class)->finalize(object);
}

static void sw_profiler_page_class_init(SwProfilerPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_profiler_page_finalize;
}

static void sw_profiler_page_init(SwProfilerPage *self)
{
    self->hint = sw_short_label_new(_("Run or Play to see where a step's time goes."), "dim-label");
    gtk_widget_set_halign(self->hint, GTK_ALIGN_CENTER);
    gtk_widget_set_vexpand(self->hint, true);
    self->figures = figures_new(self);
    gtk_widget_hide(self->figures);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), self->hint);
    gtk_box_append(GTK_BOX(box), self->figures);
    adw_bin_set_child(ADW_BIN(self), box);
    gtk_widget_add_css_class(GTK_WIDGET(self), "profile");
    gtk_widget_add_css_class(GTK_WIDGET(self), "view");
}

GtkWidget *sw_profiler_page_new(SwEditor *editor)
{
    SwProfilerPage *self = g_object_new(SW_TYPE_PROFILER_PAGE, NULL);
    self->editor = g_object_ref(editor);
    g_signal_connect_after(self, "map", G_CALLBACK(follow_run), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
    sw_follow(editor, "run-changed", follow_run, self);
    sw_follow(editor, "stepped", on_stepped, self);
    return GTK_WIDGET(self);
}
