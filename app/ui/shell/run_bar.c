#include "app/ui/shell/run_bar.h"

#include "app/ui/state/editor_debug.h"
#include "app/ui/state/game_pads.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _SwRunBar {
    GtkBox parent_instance;
    GtkWidget *run, *play, *pause, *step, *stop;
    GtkInscription *counter; /* Not a label, whose every change would lay the window out again. */
    SwEditor *editor;
    guint tick;
    gint64 last_frame_time; /* µs; 0 before the first frame. */
};

G_DEFINE_FINAL_TYPE(SwRunBar, sw_run_bar, GTK_TYPE_BOX)

static SwEditor *editor_of(GtkWidget *bar) { return SW_RUN_BAR(bar)->editor; }
static SwMode mode_of(GtkWidget *bar) { return sw_editor_mode(editor_of(bar)); }
static bool is_running(GtkWidget *bar) { return mode_of(bar) != SW_MODE_STILL; }
static bool is_editor_run(GtkWidget *bar) { return mode_of(bar) == SW_MODE_EDITOR; }
static bool is_playing(GtkWidget *bar) { return mode_of(bar) == SW_MODE_PLAY; }
static bool is_paused(GtkWidget *bar)
{
    return is_running(bar) && sw_editor_is_paused(editor_of(bar));
}
static bool has_scene(GtkWidget *bar) { return sw_editor_scene_to_run(editor_of(bar)) != NULL; }

/* A text field would keep the game's keys, and Space would press a button. */
static void free_the_keyboard(GtkWidget *bar)
{
    GtkRoot *root = gtk_widget_get_root(bar);
    sw_end_typing(bar);
    if (GTK_IS_BUTTON(gtk_root_get_focus(root))) gtk_root_set_focus(root, NULL);
}

static void toggle_mode(GtkWidget *bar, SwMode mode)
{
    bool was_on = mode_of(bar) == mode;
    free_the_keyboard(bar);
    sw_editor_stop(editor_of(bar));
    if (!was_on) sw_editor_start(editor_of(bar), mode);
}

static void run_editor_run(GtkWidget *bar) { toggle_mode(bar, SW_MODE_EDITOR); }
static void run_play(GtkWidget *bar) { toggle_mode(bar, SW_MODE_PLAY); }

static void run_game(GtkWidget *bar)
{
    SwEditor *editor = editor_of(bar);
    free_the_keyboard(bar);
    sw_editor_stop(editor);
    sw_editor_show(
        editor, sw_text_chars(sw_project_settings(sw_editor_project(editor))->start_scene), NULL);
    sw_editor_start(editor, SW_MODE_PLAY);
}

static void run_pause(GtkWidget *bar) { sw_editor_set_paused(editor_of(bar), !is_paused(bar)); }
static void run_step(GtkWidget *bar) { sw_editor_step_once(editor_of(bar)); }
static void run_node(GtkWidget *bar) { sw_editor_step_node(editor_of(bar), SW_PACE_NODE); }
static void run_over(GtkWidget *bar) { sw_editor_step_node(editor_of(bar), SW_PACE_OVER); }
static void run_stop(GtkWidget *bar) { sw_editor_stop(editor_of(bar)); }

/* F6, F8 and F10 are GTK's, for moving between panes and opening the menu. */
static const SwCommand commands[] = {
    /* Translators: behaviors go, but physics does not. It must read unlike Play. */
    {"run.run", N_("Run"), "<Control>r", run_editor_run, has_scene, is_editor_run},
    /* Translators: the whole game goes, as a player would have it. */
    {"run.play", N_("Play"), "F5", run_play, has_scene, is_playing},
    {"run.play-game", N_("Play from the start scene"), "<Control>p", run_game, has_scene},
    {"run.pause", N_("Pause"), "F7", run_pause, is_running, is_paused},
    /* Translators: goes on by one step of the game. */
    {"run.step", N_("Step"), "<Shift>F7", run_step, is_running},
    {"run.step-node", N_("Step to the next node"), "F11", run_node, is_running},
    {"run.step-over", N_("Step over the node's call"), "<Shift>F11", run_over, is_running},
    {"run.stop", N_("Stop"), "<Shift>F5", run_stop, is_running},
};

static gboolean on_frame(GtkWidget *bar, GdkFrameClock *clock, gpointer user)
{
    SwRunBar *self = SW_RUN_BAR(bar);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    gint64 elapsed = self->last_frame_time ? now - self->last_frame_time : 0;
    self->last_frame_time = now;
    sw_editor_send_pads(self->editor, gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(bar))));
    sw_editor_advance(self->editor, (double)elapsed / G_USEC_PER_SEC);
    return G_SOURCE_CONTINUE;
}

static void update_counter(SwRunBar *self)
{
    g_autofree char *text = NULL;
    if (is_running(GTK_WIDGET(self))) {
        int step = sw_world_step_number(sw_editor_world(self->editor));
        const SwHalt *halt = sw_editor_halt(self->editor);
        text = halt ? g_strdup_printf(_("Step %d, at %s"), step, _(halt->label))
                    : g_strdup_printf(_("Step %d"), step);
    }
    gtk_inscription_set_text(self->counter, text);
}

static void on_run_changed(SwRunBar *self)
{
    GtkWidget *bar = GTK_WIDGET(self);
    bool needs_frames = is_running(bar) && !is_paused(bar);
    if (needs_frames && !self->tick) {
        self->last_frame_time = 0;
        self->tick = gtk_widget_add_tick_callback(bar, on_frame, NULL, NULL);
    } else if (!needs_frames && self->tick) {
        gtk_widget_remove_tick_callback(bar, self->tick);
        self->tick = 0;
    }
    update_counter(self);
    sw_commands_refresh(bar);
}

static void sw_run_bar_finalize(GObject *object)
{
    g_object_unref(SW_RUN_BAR(object)->editor);
    G_OBJECT_CLASS(sw_run_bar_parent_class)->finalize(object);
}

static void sw_run_bar_class_init(SwRunBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = sw_run_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/run_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SwRunBar, run);
    gtk_widget_class_bind_template_child(widget_class, SwRunBar, play);
    gtk_widget_class_bind_template_child(widget_class, SwRunBar, pause);
    gtk_widget_class_bind_template_child(widget_class, SwRunBar, step);
    gtk_widget_class_bind_template_child(widget_class, SwRunBar, stop);
    gtk_widget_class_bind_template_child(widget_class, SwRunBar, counter);
}

static void sw_run_bar_init(SwRunBar *self) { gtk_widget_init_template(GTK_WIDGET(self)); }

GtkWidget *sw_run_bar_new(SwEditor *editor)
{
    SwRunBar *self = g_object_new(SW_TYPE_RUN_BAR, NULL);
    GtkWidget *bar = GTK_WIDGET(self);
    self->editor = g_object_ref(editor);
    sw_commands_install_global(bar, N_("Running"), commands, SW_COUNT(commands));
    sw_commands_bind(bar, "run.run", self->run);
    sw_commands_bind(bar, "run.play", self->play);
    sw_commands_bind(bar, "run.pause", self->pause);
    sw_commands_bind(bar, "run.step", self->step);
    sw_commands_bind(bar, "run.stop", self->stop);
    sw_explain(self->run,
               _("Behaviors run in this scene, without physics. What they change stays."));
    sw_explain(self->play, _("The scene plays as in the game, and is as before when you stop. "
                             "Ctrl+P plays from the start scene."));
    sw_follow(editor, "run-changed", on_run_changed, self);
    sw_follow(editor, "scene-changed", on_run_changed, self);
    sw_follow(editor, "stepped", update_counter, self);
    return bar;
}
