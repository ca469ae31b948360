#include "app/ui/drawer/test_dialog.h"

#include "app/help/context_help.h"
#include "app/ui/drawer/test_draft.h"
#include "app/ui/state/editor_rewind.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define OLD_KEY "sw-old-check"

enum { DIALOG_WIDTH = 520, TALLEST_ROWS = 280, VERDICT_HEIGHT = 36 };

G_DECLARE_FINAL_TYPE(SwTestDialog, sw_test_dialog, SW, TEST_DIALOG, AdwWindow)

struct _SwTestDialog {
    AdwWindow parent_instance;
    SwEditor *editor;
    GtkWidget *name, *rows, *verdict, *save;
    int row_count;
    int kept_count; /* Of the earlier checks of the test that has the name. */
};

G_DEFINE_FINAL_TYPE(SwTestDialog, sw_test_dialog, ADW_TYPE_WINDOW)

/* NULL unless it is ticked and has one. */
static const char *formula_of(GtkWidget *row)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(gtk_widget_get_last_child(row)));
    bool is_ticked = gtk_check_button_get_active(GTK_CHECK_BUTTON(gtk_widget_get_first_child(row)));
    return is_ticked && text[strspn(text, " ")] ? text : NULL;
}

/* The worst of them, whose cause goes into `why`. */
static SwCheckVerdict try_checks(SwTestDialog *self, SwError *why, int *count)
{
    SwCheckVerdict worst = SW_CHECK_HOLDS;
    for (GtkWidget *row = gtk_widget_get_first_child(self->rows); row;
         row = gtk_widget_get_next_sibling(row)) {
        const char *formula = formula_of(row);
        SwError cause;
        SwCheckVerdict verdict =
            formula ? sw_test_try_check(sw_editor_world(self->editor), formula, &cause)
                    : SW_CHECK_HOLDS;
        sw_set_css_class(gtk_widget_get_last_child(row), "warning", verdict == SW_CHECK_FAILS);
        sw_set_css_class(gtk_widget_get_last_child(row), "error", verdict == SW_CHECK_IS_UNSOUND);
        *count += formula != NULL;
        if (verdict <= worst) continue;
        worst = verdict;
        *why = cause;
    }
    return worst;
}

static void say(SwTestDialog *self, const char *text, const char *css_class)
{
    gtk_label_set_text(GTK_LABEL(self->verdict), text);
    gtk_widget_set_css_classes(self->verdict, (const char *[]){css_class, NULL});
}

static char *path_of(SwTestDialog *self, SwError *err)
{
    return sw_test_path(gtk_editable_get_text(GTK_EDITABLE(self->name)), err);
}

/* A check that is false may be saved: it describes a bug that is yet to be mended. */
static void update(SwTestDialog *self)
{
    if (!sw_test_can_be_saved(self->editor)) return;
    SwError why;
    int count = 0;
    SwCheckVerdict verdict = try_checks(self, &why, &count);
    g_autofree char *path = path_of(self, &why);
    bool is_sound = path && verdict != SW_CHECK_IS_UNSOUND;
    bool is_taken = path && sw_project_has_file(sw_editor_project(self->editor), path);
    gtk_widget_set_sensitive(self->save, is_sound);
    gtk_button_set_label(GTK_BUTTON(self->save), is_taken ? _("Replace test") : _("Save test"));
    sw_set_css_class(self->name, "error", !path);
    if (!is_sound) {
        say(self, why.cause, "error");
    } else if (verdict == SW_CHECK_FAILS) {
        g_autofree char *text = g_strdup_printf(_("The test will fail at %s"), why.cause);
        say(self, text, "warning");
    } else if (is_taken && self->kept_count) {
        g_autofree char *text = g_strdup_printf(
            ngettext(
                "A test of this name will be replaced. %d earlier check still holds, and stays.",
                "A test of this name will be replaced. %d earlier checks still hold, and stay.",
                (gulong)self->kept_count),
            self->kept_count);
        say(self, text, "warning");
    } else if (is_taken) {
        say(self, _("A test of this name will be replaced. It gets the ticked checks."), "warning");
    } else {
        say(self,
            count ? _("Change a check to loosen it, such as score >= 10.")
                  : _("Without checks, it fails only when a behavior has a fault."),
            "dim-label");
    }
}

static void on_typed(GtkCheckButton *tick) { gtk_check_button_set_active(tick, true); }

static GtkWidget *add_row(SwTestDialog *self, const char *formula, bool is_ticked)
{
    g_autofree char *name = g_strdup_printf(_("Check %d"), ++self->row_count);
    g_autofree char *use = g_strdup_printf(_("Use check %d"), self->row_count);
    GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", is_ticked, NULL);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", formula, "hexpand", true, "activates-default", true,
                     "placeholder-text", _("A formula over the project’s variables"), NULL);
    gtk_widget_add_css_class(entry, "monospace");
    sw_set_accessible_name(tick, use);
    sw_set_accessible_name(entry, name);
    sw_follow(entry, "changed", on_typed, tick);
    sw_follow(entry, "changed", update, self);
    sw_follow(tick, "toggled", update, self);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(row), tick);
    gtk_box_append(GTK_BOX(row), entry);
    gtk_box_append(GTK_BOX(self->rows), row);
    return entry;
}

static GtkWidget *find_row(SwTestDialog *self, const char *formula)
{
    GtkWidget *row = gtk_widget_get_first_child(self->rows);
    while (row && !g_str_equal(formula,
                               gtk_editable_get_text(GTK_EDITABLE(gtk_widget_get_last_child(row)))))
        row = gtk_widget_get_next_sibling(row);
    return row;
}

/* The rows that another name has brought go again, unless they were changed. */
static void drop_old_rows(SwTestDialog *self)
{
    for (GtkWidget *next = gtk_widget_get_first_child(self->rows), *row; (row = next);) {
        next = gtk_widget_get_next_sibling(row);
        GtkWidget *entry = gtk_widget_get_last_child(row);
        if (sw_str_equal(g_object_get_data(G_OBJECT(entry), OLD_KEY),
                         gtk_editable_get_text(GTK_EDITABLE(entry))))
            gtk_box_remove(GTK_BOX(self->rows), row);
    }
}

static void on_renamed(SwTestDialog *self)
{
    if (!sw_test_can_be_saved(self->editor)) return;
    SwError why;
    g_autofree char *path = path_of(self, &why);
    SwOldChecks old = sw_test_old_checks(self->editor, path);
    self->kept_count = sw_data_count(old.kept);
    drop_old_rows(self);
    GtkWidget *above = NULL;
    for (char **formula = old.formulas; *formula; formula++) {
        bool holds =
            sw_test_try_check(sw_editor_world(self->editor), *formula, &why) == SW_CHECK_HOLDS;
        GtkWidget *row = find_row(self, *formula);
        if (row) {
            if (holds) on_typed(GTK_CHECK_BUTTON(gtk_widget_get_first_child(row)));
            continue;
        }
        GtkWidget *entry = add_row(self, *formula, holds);
        g_object_set_data_full(G_OBJECT(entry), OLD_KEY, g_strdup(*formula), g_free);
        gtk_box_reorder_child_after(GTK_BOX(self->rows), gtk_widget_get_parent(entry), above);
        above = gtk_widget_get_parent(entry);
    }
    sw_old_checks_clear(&old);
    update(self);
}

/* It goes first, where it is in view however many there are. */
static void on_add(SwTestDialog *self)
{
    GtkWidget *entry = add_row(self, "", true);
    gtk_box_reorder_child_after(GTK_BOX(self->rows), gtk_widget_get_parent(entry), NULL);
    GtkWidget *scroller = gtk_widget_get_ancestor(self->rows, GTK_TYPE_SCROLLED_WINDOW);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), 0);
    gtk_widget_grab_focus(entry);
}

static void on_save(SwTestDialog *self)
{
    g_autoptr(GPtrArray) formulas = g_ptr_array_new();
    for (GtkWidget *row = gtk_widget_get_first_child(self->rows); row;
         row = gtk_widget_get_next_sibling(row))
        if (formula_of(row)) g_ptr_array_add(formulas, (gpointer)formula_of(row));
    g_ptr_array_add(formulas, NULL);
    SwError err;
    g_autofree char *path = path_of(self, &err);
    if (path && sw_test_save(self->editor, path, (const char *const *)formulas->pdata, &err))
        gtk_window_close(GTK_WINDOW(self));
    else
        say(self, err.cause, "error");
}

static GtkWidget *checks_heading_new(SwTestDialog *self)
{
    g_autofree char *text =
        g_strdup_printf(_("What must be true after step %d"), sw_editor_step(self->editor));
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = sw_short_label_new(text, "heading");
    GtkWidget *add = sw_icon_button_new("sw-add-symbolic", _("Add a check"));
    gtk_widget_set_hexpand(label, true);
    sw_follow(add, "clicked", on_add, self);
    gtk_box_append(GTK_BOX(heading), label);
    gtk_box_append(GTK_BOX(heading), add);
    return heading;
}

static GtkWidget *buttons_new(SwTestDialog *self)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_END, NULL);
    GtkWidget *cancel = gtk_button_new_with_label(_("Cancel"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(cancel), "window.close");
    self->save = gtk_button_new();
    gtk_widget_add_css_class(self->save, "suggested-action");
    sw_follow(self->save, "clicked", on_save, self);
    gtk_box_append(GTK_BOX(box), cancel);
    gtk_box_append(GTK_BOX(box), self->save);
    return box;
}

static GtkWidget *body_new(SwTestDialog *self)
{
    g_autofree char *name = sw_test_free_name(self->editor);
    self->name = g_object_new(GTK_TYPE_ENTRY, "text", name, "activates-default", true, NULL);
    sw_set_accessible_name(self->name, _("Test name"));
    sw_follow(self->name, "changed", on_renamed, self);
    self->rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->verdict = sw_paragraph_new(NULL, "dim-label");
    g_object_set(self->verdict, "height-request", VERDICT_HEIGHT, "yalign", 0.0, NULL);
    GtkBox *body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    gtk_widget_add_css_class(GTK_WIDGET(body), "uses");
    gtk_box_append(body, sw_short_label_new(_("Name"), "heading"));
    gtk_box_append(body, self->name);
    gtk_box_append(body, checks_heading_new(self));
    gtk_box_append(body,
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", true, "propagate-natural-height", true,
                                "max-content-height", TALLEST_ROWS, NULL));
    gtk_box_append(body, self->verdict);
    gtk_box_append(body, buttons_new(self));
    return GTK_WIDGET(body);
}

static void finalize(GObject *object)
{
    g_object_unref(SW_TEST_DIALOG(object)->editor);
    G_OBJECT_CLASS(sw_test_dialog_parent_class)->finalize(object);
}

static void sw_test_dialog_class_init(SwTestDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_test_dialog_init(SwTestDialog *self) {}

void sw_test_dialog_show(GtkWidget *parent, SwEditor *editor)
{
    /* This also ends a halted step, and a seek that is under way. */
    sw_editor_seek(editor, sw_editor_step(editor));
    if (!sw_test_can_be_saved(editor)) return;

    SwTestDialog *self = g_object_new(sw_test_dialog_get_type(), "title", _("Save as test"),
                                      "default-width", DIALOG_WIDTH, "resizable", false, NULL);
    self->editor = g_object_ref(editor);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *header = adw_header_bar_new();
    gtk_widget_add_css_class(header, "flat");
    gtk_box_append(GTK_BOX(column), header);
    gtk_box_append(GTK_BOX(column), body_new(self));
    adw_window_set_content(ADW_WINDOW(self), column);

    g_autoptr(GArray) checks = sw_test_offered_checks(sw_editor_world(editor));
    for (int ticked = 1; ticked >= 0; ticked--)
        for (guint i = 0; i < checks->len; i++) {
            const SwOfferedCheck *check = &g_array_index(checks, SwOfferedCheck, i);
            if (check->has_changed == ticked) add_row(self, check->formula, ticked);
        }
    if (!checks->len) add_row(self, "", false);
    update(self);
    gtk_window_set_default_widget(GTK_WINDOW(self), self->save);
    gtk_widget_grab_focus(self->name);
    sw_help_install(self, SW_TOPIC_TESTS);
    sw_present_dialog(self, parent);
}
