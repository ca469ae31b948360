#include "app/ui/drawer/tests_page.h"

#include "app/ui/drawer/replay_open.h"
#include "app/ui/drawer/test_dialog.h"
#include "app/ui/drawer/test_draft.h"
#include "app/ui/drawer/test_suite.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/laid_out.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/asset_edits.h"

#include <glib/gi18n.h>

enum { NAME_CHARS = 18, PROGRESS_WIDTH = 100 };

struct _SwTestsPage {
    GtkBox parent_instance;
    SwEditor *editor;
    GtkWidget *owner, *summary, *progress, *cancel;
    GtkListBox *list;
    bool can_save;
    const SwDocument *first_failed; /* Since the last edit. */
};

G_DEFINE_FINAL_TYPE(SwTestsPage, sw_tests_page, GTK_TYPE_BOX)

static const char EDITOR_KEY[] = "sw-tests-editor";

static SwEditor *editor_of(GtkWidget *owner)
{
    return g_object_get_data(G_OBJECT(owner), EDITOR_KEY);
}
static SwTestSuite *suite_of(GtkWidget *owner) { return sw_editor_tests(editor_of(owner)); }

static void run_all(GtkWidget *owner)
{
    sw_end_typing(owner);
    sw_test_suite_run(suite_of(owner), NULL);
    g_signal_emit_by_name(suite_of(owner), "wanted");
}
static void run_cancel(GtkWidget *owner) { sw_test_suite_cancel(suite_of(owner)); }
static bool is_running(GtkWidget *owner) { return sw_test_suite_is_running(suite_of(owner)); }
static void run_save(GtkWidget *owner) { sw_test_dialog_show(owner, editor_of(owner)); }
static bool can_save(GtkWidget *owner) { return sw_test_can_be_saved(editor_of(owner)); }
static void run_open(GtkWidget *owner) { sw_replay_choose(owner, editor_of(owner)); }

static const SwCommand COMMANDS[] = {
    {"tests.run", N_("Run all tests"), "<Control><Shift>F5", run_all},
    {"tests.cancel", N_("Cancel tests"), NULL, run_cancel, is_running},
    {"tests.save", N_("Save as test…"), NULL, run_save, can_save},
    {"tests.open", N_("Open replay…"), NULL, run_open},
};

static const SwTest *test_of(SwTestsPage *self, GtkWidget *inside)
{
    GtkWidget *row = gtk_widget_get_ancestor(inside, GTK_TYPE_LIST_BOX_ROW);
    return sw_test_suite_at(sw_editor_tests(self->editor),
                            gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)));
}

static void on_activated(SwTestsPage *self, GtkWidget *row)
{
    const SwTest *test = test_of(self, row);
    if (test) sw_test_open(test, self->editor);
}

static void on_run_one(SwTestsPage *self, GtkWidget *button)
{
    const SwTest *test = test_of(self, button);
    sw_end_typing(button);
    if (test) sw_test_suite_run(sw_editor_tests(self->editor), test->document);
}

/* A mark, the name, the outcome and a button. */
static GtkWidget *line_new(SwTestsPage *self)
{
    GtkWidget *name = sw_short_label_new(NULL, "message-source");
    GtkWidget *outcome = sw_short_label_new(NULL, NULL);
    GtkWidget *run = sw_icon_button_new("sw-run-symbolic", NULL);
    g_object_set(name, "width-chars", NAME_CHARS, "max-width-chars", NAME_CHARS, NULL);
    g_object_set(outcome, "hexpand", true, "single-line-mode", true, NULL);
    gtk_widget_set_tooltip_text(run, _("Run this test"));
    sw_follow(run, "clicked", on_run_one, self);
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(line, gtk_image_new());
    gtk_box_append(line, name);
    gtk_box_append(line, outcome);
    gtk_box_append(line, run);
    return GTK_WIDGET(line);
}

static bool has_failed(const SwTest *test) { return test->result.faults.fault_count > 0; }

static char *outcome_of(const SwTest *test, bool is_current)
{
    if (test->is_due) return g_strdup(is_current ? _("Running…") : _("Waiting"));
    if (!test->has_result) return g_strdup(_("Not run yet"));
    g_autofree char *outcome = sw_test_outcome(test);
    if (test->is_outdated)
        return g_strdup_printf(has_failed(test) ? _("Failed before the last changes: %s")
                                                : _("Passed before the last changes: %s"),
                               outcome);
    return g_strdup_printf(has_failed(test) ? _("Failed: %s") : _("Passed: %s"), outcome);
}

static void fill_row(GtkListBoxRow *row, const SwTest *test, bool is_current)
{
    GtkWidget *mark = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
    GtkWidget *name = gtk_widget_get_next_sibling(mark);
    GtkWidget *outcome = gtk_widget_get_next_sibling(name);
    g_autofree char *path = g_utf8_make_valid(test->document->path, -1);
    g_autofree char *title = sw_asset_name(path), *text = outcome_of(test, is_current);
    g_autofree char *tooltip =
        g_strdup_printf(_("%s\n%s\nClick to open it on the timeline"), path, text);
    g_autofree char *shown = g_strdup(gtk_widget_get_tooltip_text(GTK_WIDGET(row)));
    if (sw_str_equal(shown, tooltip)) return;

    bool is_known = test->has_result && !test->is_due, is_fresh = is_known && !test->is_outdated;
    const char *icon = has_failed(test) ? "sw-error-symbolic" : "sw-check-symbolic";
    const char *color = has_failed(test) ? "error" : "success";
    g_autofree char *run = g_strdup_printf(_("Run test %s"), title);
    gtk_image_set_from_icon_name(GTK_IMAGE(mark), is_known ? icon : "sw-test-symbolic");
    gtk_widget_set_css_classes(mark, (const char *[]){is_fresh ? color : "dim-label", NULL});
    gtk_label_set_text(GTK_LABEL(name), title);
    gtk_label_set_text(GTK_LABEL(outcome), text);
    sw_set_css_class(outcome, "dim-label", !is_fresh);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row), tooltip);
    sw_set_accessible_name(row, title);
    sw_set_accessible_name(gtk_widget_get_next_sibling(outcome), run);
}

static char *summary_of(SwTestSuite *suite)
{
    int count = sw_test_suite_count(suite), passed = 0, failed = 0;
    for (int i = 0; i < count; i++) {
        const SwTest *test = sw_test_suite_at(suite, i);
        if (test->has_result && !test->is_due && !test->is_outdated)
            ++*(has_failed(test) ? &failed : &passed);
    }
    if (failed) return g_strdup_printf(_("%d of %d failed"), failed, count);
    if (passed) return g_strdup_printf(_("%d of %d passed"), passed, count);
    return g_strdup_printf(ngettext("%d test", "%d tests", count), count);
}

static int first_failure(SwTestSuite *suite)
{
    for (int i = 0; i < sw_test_suite_count(suite); i++) {
        const SwTest *test = sw_test_suite_at(suite, i);
        if (has_failed(test) && !test->is_due && !test->is_outdated) return i;
    }
    return -1;
}

/* Waits for the rows to be laid out. */
static bool scroll_to_failure(GtkWidget *page)
{
    SwTestsPage *self = SW_TESTS_PAGE(page);
    int index = first_failure(sw_editor_tests(self->editor));
    GtkListBoxRow *row = index < 0 ? NULL : gtk_list_box_get_row_at_index(self->list, index);
    if (!row) return true;
    GdkRectangle area = sw_widget_area_in(GTK_WIDGET(row), GTK_WIDGET(self->list));
    if (!area.height) return false;
    gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(self->list), area.y,
                              area.y + area.height);
    return true;
}

static void reveal_new_failure(SwTestsPage *self, SwTestSuite *suite)
{
    int index = first_failure(suite);
    const SwDocument *failed = index < 0 ? NULL : sw_test_suite_at(suite, index)->document;
    if (failed && failed != self->first_failed)
        sw_once_laid_out(GTK_WIDGET(self), scroll_to_failure);
    self->first_failed = failed;
}

/* Rows are reused, so that the list keeps its place and the focus. */
static void update(SwTestsPage *self)
{
    sw_commands_refresh(self->owner);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) return;
    SwTestSuite *suite = sw_editor_tests(self->editor);
    int count = sw_test_suite_count(suite);
    for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(self->list, count));)
        gtk_list_box_remove(self->list, GTK_WIDGET(spare));
    for (int i = 0; i < count; i++) {
        if (!gtk_list_box_get_row_at_index(self->list, i))
            gtk_list_box_append(self->list, line_new(self));
        const SwTest *test = sw_test_suite_at(suite, i);
        fill_row(gtk_list_box_get_row_at_index(self->list, i), test,
                 test->document == sw_test_suite_current(suite));
    }
    reveal_new_failure(self, suite);
    g_autofree char *summary = summary_of(suite);
    gtk_label_set_text(GTK_LABEL(self->summary), summary);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), sw_test_suite_share(suite));
    gtk_widget_set_visible(self->progress, sw_test_suite_is_running(suite));
    gtk_widget_set_visible(self->cancel, sw_test_suite_is_running(suite));
}

static void follow_run(SwTestsPage *self)
{
    if (self->can_save == sw_test_can_be_saved(self->editor)) return;
    self->can_save = !self->can_save;
    sw_commands_refresh(self->owner);
}

static GtkWidget *add_button(SwTestsPage *self, GtkWidget *bar, const char *action,
                             const char *label)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", false,
                                     "has-frame", false, NULL);
    gtk_box_append(GTK_BOX(bar), button);
    sw_commands_bind(self->owner, action, button);
    return button;
}

static GtkWidget *toolbar_new(SwTestsPage *self)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_add_css_class(bar, "tests-bar");
    self->summary = sw_short_label_new(NULL, "readout");
    gtk_widget_set_hexpand(self->summary, true);
    self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER,
                                  "width-request", PROGRESS_WIDTH, NULL);
    sw_set_accessible_name(self->progress, _("Progress of the tests"));
    add_button(self, bar, "tests.run", _("Run all"));
    gtk_box_append(GTK_BOX(bar), self->summary);
    gtk_box_append(GTK_BOX(bar), self->progress);
    self->cancel = add_button(self, bar, "tests.cancel", _("Cancel"));
    add_button(self, bar, "tests.save", _("Save as test…"));
    add_button(self, bar, "tests.open", _("Open replay…"));
    return bar;
}

static GtkWidget *list_new(SwTestsPage *self)
{
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    GtkWidget *hint =
        sw_short_label_new(_("Play, pause where all is right, and Save as test."), "dim-label");
    g_object_set(hint, "halign", GTK_ALIGN_CENTER, "vexpand", true, NULL);
    gtk_list_box_set_placeholder(self->list, hint);
    sw_set_accessible_name(self->list, _("Test results"));
    sw_follow(self->list, "row-activated", on_activated, self);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "vexpand", true, NULL);
}

static void sw_tests_page_finalize(GObject *object)
{
    g_object_unref(SW_TESTS_PAGE(object)->editor);
    G_OBJECT_CLASS(sw_tests_page_parent_class)->finalize(object);
}

static void sw_tests_page_class_init(SwTestsPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_tests_page_finalize;
}

static void sw_tests_page_init(SwTestsPage *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "tests");
    gtk_widget_add_css_class(GTK_WIDGET(self), "messages");
    gtk_widget_add_css_class(GTK_WIDGET(self), "view");
}

GtkWidget *sw_tests_page_new(SwEditor *editor, GtkWidget *owner)
{
    SwTestsPage *self = g_object_new(SW_TYPE_TESTS_PAGE, NULL);
    self->editor = g_object_ref(editor);
    self->owner = owner;
    g_object_set_data(G_OBJECT(owner), EDITOR_KEY, editor);
    sw_commands_install_global(owner, NC_("test", "Run"), COMMANDS, SW_COUNT(COMMANDS));
    gtk_box_append(GTK_BOX(self), toolbar_new(self));
    gtk_box_append(GTK_BOX(self), list_new(self));
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
    sw_follow(sw_editor_tests(self->editor), "changed", update, self);
    sw_follow(editor, "run-changed", follow_run, self);
    sw_follow(editor, "stepped", follow_run, self);
    return GTK_WIDGET(self);
}
