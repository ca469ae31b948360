#include "app/ui/drawer/problems.h"

#include "app/ui/drawer/message_list.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _SwProblems {
    AdwBin parent_instance;
    SwEditor *editor;
    GListStore *rows; /* The list's. */
    SwFaults shown;   /* One for each row. */
};

G_DEFINE_FINAL_TYPE(SwProblems, sw_problems, ADW_TYPE_BIN)

static SwMessage *describe(const SwError *err)
{
    g_autofree char *place =
        err->line ? g_strdup_printf("%s:%d", err->file, err->line) : g_strdup(err->file);
    return sw_message_new(err->is_warning ? SW_MESSAGE_WARNING : SW_MESSAGE_FAULT, 0, place,
                          err->cause);
}

static bool reads_the_same(const SwError *a, const SwError *b)
{
    return a->line == b->line && a->is_warning == b->is_warning && g_str_equal(a->file, b->file) &&
           g_str_equal(a->cause, b->cause);
}

/* Rows that stay are left alone, so that the list keeps its place while problems get fixed. */
static void update(SwProblems *self)
{
    SwFaults now = {0};
    const SwFaults *problems = sw_editor_problems(self->editor);
    sw_faults_add_all(&now, problems);
    int kept = 0;
    while (kept < MIN(now.count, self->shown.count) &&
           reads_the_same(&now.entries[kept], &self->shown.entries[kept]))
        kept++;
    g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_object_unref);
    for (int i = kept; i < now.count; i++) g_ptr_array_add(added, describe(&now.entries[i]));
    g_list_store_splice(self->rows, kept, self->shown.count - kept, added->pdata, added->len);
    sw_faults_free(&self->shown);
    self->shown = now;
}

static void on_activated(SwProblems *self, int index)
{
    SwError problem = self->shown.entries[index]; /* A copy: showing it may change the list. */
    if (sw_project_has_file(sw_editor_project(self->editor), problem.file))
        sw_editor_show(self->editor, problem.file, *problem.subject ? problem.subject : NULL);
}

static void sw_problems_finalize(GObject *object)
{
    sw_faults_free(&SW_PROBLEMS(object)->shown);
    g_object_unref(SW_PROBLEMS(object)->editor);
    G_OBJECT_CLASS(sw_problems_parent_class)->finalize(object);
}

static void sw_problems_class_init(SwProblemsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_problems_finalize;
}

static void sw_problems_init(SwProblems *self)
{
    GtkWidget *list = sw_message_list_new(SW_MESSAGES_LEAD_SOMEWHERE, _("No problems found."));
    adw_bin_set_child(ADW_BIN(self), list);
    self->rows = sw_message_list_store(SW_MESSAGE_LIST(list));
    sw_follow(list, "activated", on_activated, self);
}

GtkWidget *sw_problems_new(SwEditor *editor)
{
    SwProblems *self = g_object_new(SW_TYPE_PROBLEMS, NULL);
    self->editor = g_object_ref(editor);
    sw_follow(editor, "problems-changed", update, self);
    update(self);
    return GTK_WIDGET(self);
}
