#include "app/ui/drawer/bottom_bar.h"

#include "app/help/context_help.h"
#include "app/ui/drawer/console.h"
#include "app/ui/drawer/problems.h"
#include "app/ui/drawer/profiler_page.h"
#include "app/ui/drawer/test_suite.h"
#include "app/ui/drawer/tests_page.h"
#include "app/ui/drawer/timeline_page.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/split.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum { LARGEST_BADGE = 999, SPEED_INTERVAL_US = 500 * 1000 };
#define DRAWER_SHARE 0.2

struct _SwBottomBar {
    GtkBox parent_instance;
    GtkWidget *console_button, *problems_button, *profiler_button, *clear_button, *drawer_button;
    GtkWidget *timeline_button, *timeline;
    GtkWidget *tests_button, *tests;
    GtkLabel *console_badge, *problems_badge;
    GtkInscription *speed;
    GtkWidget *drawer, *console, *problems, *profiler;
    SwEditor *editor;
    /* Where the present measurement of the run's speed began. */
    gint64 measured_since;
    int measured_from_step;
};

G_DEFINE_FINAL_TYPE(SwBottomBar, sw_bottom_bar, GTK_TYPE_BOX)

static bool is_open(GtkWidget *bar) { return gtk_widget_get_visible(SW_BOTTOM_BAR(bar)->drawer); }

static bool shows(SwBottomBar *self, GtkWidget *page)
{
    return is_open(GTK_WIDGET(self)) &&
           gtk_stack_get_visible_child(GTK_STACK(self->drawer)) == page;
}

int sw_bottom_bar_drawer_height(SwBottomBar *self)
{
    return is_open(GTK_WIDGET(self)) ? gtk_widget_get_height(self->drawer) : 0;
}

static void set_badge(GtkLabel *badge, int count, bool has_fault)
{
    g_autofree char *text =
        g_strdup_printf("%d%s", MIN(count, LARGEST_BADGE), count > LARGEST_BADGE ? "+" : "");
    if (!g_str_equal(text, gtk_label_get_text(badge))) gtk_label_set_text(badge, text);
    gtk_widget_set_visible(GTK_WIDGET(badge), count > 0);
    sw_set_css_class(badge, "has-fault", has_fault);
}

static void update(SwBottomBar *self)
{
    SwConsole *console = SW_CONSOLE(self->console);
    const SwFaults *problems = sw_editor_problems(self->editor);
    set_badge(self->console_badge, sw_console_count(console), sw_console_has_fault(console));
    set_badge(self->problems_badge, problems->count + problems->dropped, problems->fault_count > 0);
    gtk_widget_set_visible(self->clear_button, shows(self, self->console));
    sw_set_css_class(self->drawer_button, "open", is_open(GTK_WIDGET(self)));
    sw_commands_refresh(GTK_WIDGET(self));
}

static void on_run_changed(SwBottomBar *self)
{
    bool is_running = sw_editor_mode(self->editor) != SW_MODE_STILL;
    bool is_paused = is_running && sw_editor_is_paused(self->editor);
    self->measured_since = g_get_monotonic_time();
    self->measured_from_step = is_running ? sw_world_step_number(sw_editor_world(self->editor)) : 0;
    gtk_inscription_set_text(self->speed, is_paused ? _("Paused") : NULL);
}

static void on_stepped(SwBottomBar *self)
{
    gint64 now = g_get_monotonic_time(), elapsed = now - self->measured_since;
    if (elapsed < SPEED_INTERVAL_US || sw_editor_is_paused(self->editor)) return;
    int step = sw_world_step_number(sw_editor_world(self->editor));
    double rate = (double)(step - self->measured_from_step) * G_USEC_PER_SEC / (double)elapsed;
    g_autofree char *text = g_strdup_printf(_("%.0f steps/s · %.2f ms per step"), rate,
                                            sw_editor_ms_per_step(self->editor));
    gtk_inscription_set_text(self->speed, text);
    self->measured_since = now;
    self->measured_from_step = step;
}

static void toggle_page(SwBottomBar *self, GtkWidget *page)
{
    gtk_widget_set_visible(self->drawer, !shows(self, page));
    gtk_stack_set_visible_child(GTK_STACK(self->drawer), page);
    update(self);
}

static void run_console(GtkWidget *bar)
{
    toggle_page(SW_BOTTOM_BAR(bar), SW_BOTTOM_BAR(bar)->console);
}
static void run_problems(GtkWidget *bar)
{
    toggle_page(SW_BOTTOM_BAR(bar), SW_BOTTOM_BAR(bar)->problems);
}
static void run_profiler(GtkWidget *bar)
{
    toggle_page(SW_BOTTOM_BAR(bar), SW_BOTTOM_BAR(bar)->profiler);
}
static bool shows_console(GtkWidget *bar)
{
    return shows(SW_BOTTOM_BAR(bar), SW_BOTTOM_BAR(bar)->console);
}
static bool shows_problems(GtkWidget *bar)
{
    return shows(SW_BOTTOM_BAR(bar), SW_BOTTOM_BAR(bar)->problems);
}
static bool shows_profiler(GtkWidget *bar)
{
    return shows(SW_BOTTOM_BAR(bar), SW_BOTTOM_BAR(bar)->profiler);
}

static void run_timeline(GtkWidget *bar)
{
    toggle_page(SW_BOTTOM_BAR(bar), SW_BOTTOM_BAR(bar)->timeline);
}
static bool shows_timeline(GtkWidget *bar)
{
    return shows(SW_BOTTOM_BAR(bar), SW_BOTTOM_BAR(bar)->timeline);
}
static void on_timeline_wanted(GtkWidget *bar)
{
    if (!shows_timeline(bar)) run_timeline(bar);
}

static void run_tests(GtkWidget *bar)
{
    toggle_page(SW_BOTTOM_BAR(bar), SW_BOTTOM_BAR(bar)->tests);
}
static bool shows_tests(GtkWidget *bar)
{
    return shows(SW_BOTTOM_BAR(bar), SW_BOTTOM_BAR(bar)->tests);
}
static void on_tests_wanted(GtkWidget *bar)
{
    if (!shows_tests(bar)) run_tests(bar);
}

static void run_drawer(GtkWidget *bar)
{
    SwBottomBar *self = SW_BOTTOM_BAR(bar);
    toggle_page(self, gtk_stack_get_visible_child(GTK_STACK(self->drawer)));
}

static void run_clear(GtkWidget *bar) { sw_console_clear(SW_CONSOLE(SW_BOTTOM_BAR(bar)->console)); }
static bool has_lines(GtkWidget *bar)
{
    return sw_console_count(SW_CONSOLE(SW_BOTTOM_BAR(bar)->console)) > 0;
}

static const SwCommand commands[] = {
    {"drawer.console", N_("Console"), "<Control><Shift>c", run_console, NULL, shows_console},
    {"drawer.problems", N_("Problems"), "<Control><Shift>m", run_problems, NULL, shows_problems},
    {"drawer.timeline", N_("Timeline"), "<Control><Shift>t", run_timeline, NULL, shows_timeline},
    {"drawer.profiler", N_("Profiler"), NULL, run_profiler, NULL, shows_profiler},
    {"drawer.tests", N_("Tests"), NULL, run_tests, NULL, shows_tests},
    {"drawer.toggle", N_("Bottom panel"), "<Control>j", run_drawer, NULL, is_open},
    {"drawer.clear", N_("Clear console"), "<Control><Shift>l", run_clear, has_lines},
};

static void sw_bottom_bar_finalize(GObject *object)
{
    g_object_unref(SW_BOTTOM_BAR(object)->editor);
    G_OBJECT_CLASS(sw_bottom_bar_parent_class)->finalize(object);
}

static void sw_bottom_bar_class_init(SwBottomBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = sw_bottom_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/bottom_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SwBottomBar, console_button);
    gtk_widget_class_bind_template_child(widget_class, SwBottomBar, problems_button);
    gtk_widget_class_bind_template_child(widget_class, SwBottomBar, timeline_button);
    gtk_widget_class_bind_template_child(widget_class, SwBottomBar, profiler_button);
    gtk_widget_class_bind_template_child(widget_class, SwBottomBar, tests_button);
    gtk_widget_class_bind_template_child(widget_class, SwBottomBar, clear_button);
    gtk_widget_class_bind_template_child(widget_class, SwBottomBar, drawer_button);
    gtk_widget_class_bind_template_child(widget_class, SwBottomBar, console_badge);
    gtk_widget_class_bind_template_child(widget_class, SwBottomBar, problems_badge);
    gtk_widget_class_bind_template_child(widget_class, SwBottomBar, speed);
}

static void sw_bottom_bar_init(SwBottomBar *self) { gtk_widget_init_template(GTK_WIDGET(self)); }

static void add_drawer(SwBottomBar *self, GtkWidget *above)
{
    self->console = sw_console_new(self->editor);
    self->problems = sw_problems_new(self->editor);
    self->timeline = sw_timeline_page_new(self->editor, GTK_WIDGET(self));
    self->profiler = sw_profiler_page_new(self->editor);
    self->tests = sw_tests_page_new(self->editor, GTK_WIDGET(self));
    self->drawer = gtk_stack_new();
    gtk_stack_add_child(GTK_STACK(self->drawer), self->console);
    gtk_stack_add_child(GTK_STACK(self->drawer), self->problems);
    gtk_stack_add_child(GTK_STACK(self->drawer), self->timeline);
    gtk_stack_add_child(GTK_STACK(self->drawer), self->profiler);
    gtk_stack_add_child(GTK_STACK(self->drawer), self->tests);
    sw_help_set_topic(self->drawer, SW_TOPIC_FAULTS);
    sw_help_set_topic(self->timeline, SW_TOPIC_TIMELINE);
    sw_help_set_topic(self->profiler, SW_TOPIC_PROFILER);
    sw_help_set_topic(self->tests, SW_TOPIC_TESTS);
    gtk_stack_set_hhomogeneous(GTK_STACK(self->drawer), false);
    gtk_widget_hide(self->drawer);
    gtk_box_prepend(GTK_BOX(self),
                    sw_split_new("drawer", above, GTK_POS_BOTTOM, self->drawer, DRAWER_SHARE));
}

GtkWidget *sw_bottom_bar_new(SwEditor *editor, GtkWidget *above)
{
    SwBottomBar *self = g_object_new(SW_TYPE_BOTTOM_BAR, NULL);
    GtkWidget *bar = GTK_WIDGET(self);
    self->editor = g_object_ref(editor);
    add_drawer(self, above);
    sw_commands_install_global(bar, N_("View"), commands, SW_COUNT(commands));
    sw_commands_bind(bar, "drawer.console", self->console_button);
    sw_commands_bind(bar, "drawer.problems", self->problems_button);
    sw_commands_bind(bar, "drawer.timeline", self->timeline_button);
    sw_commands_bind(bar, "drawer.profiler", self->profiler_button);
    sw_commands_bind(bar, "drawer.tests", self->tests_button);
    sw_commands_bind(bar, "drawer.toggle", self->drawer_button);
    sw_commands_bind(bar, "drawer.clear", self->clear_button);
    sw_follow(self->console, "changed", update, self);
    sw_follow(editor, "problems-changed", update, self);
    sw_follow(editor, "run-changed", on_run_changed, self);
    sw_follow(editor, "timeline-wanted", on_timeline_wanted, self);
    sw_follow(editor, "stepped", on_stepped, self);
    sw_follow(sw_editor_tests(editor), "wanted", on_tests_wanted, self);
    update(self);
    return bar;
}
