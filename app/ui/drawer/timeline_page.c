#include "app/ui/drawer/timeline_page.h"

#include "app/ui/drawer/timeline_marks.h"
#include "app/ui/drawer/timeline_track.h"
#include "app/ui/state/editor_trails.h"
#include "app/ui/state/preferences.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

#define PREFERENCES "timeline"
#define PAGE_KEY "sw-timeline-page"

enum { MEGABYTE = 1 << 20, LEAST_MEGABYTES = 16, MOST_MEGABYTES = 16384 };
static const double ZOOM_STEP = 2;

struct _SwTimelinePage {
    AdwBin parent_instance;
    SwEditor *editor;
    GtkWidget *holder;
    GtkStack *pages;
    GtkWidget *idle, *column, *track;
    GtkWidget *previous_mark, *step_back, *step_forward, *next_mark, *replay, *resume, *paths;
    GtkWidget *zoom_out, *zoom_in, *zoom_all;
    GtkInscription *note; /* Not a label, whose every change would lay the window out again. */
    GtkSpinButton *memory;
    GtkLabel *memory_used;
    bool wants_paths, had_steps;
};

G_DEFINE_FINAL_TYPE(SwTimelinePage, sw_timeline_page, ADW_TYPE_BIN)

/* Commands are owned by the page or by its holder. */
static SwTimelinePage *page_of(GtkWidget *owner)
{
    return SW_IS_TIMELINE_PAGE(owner) ? SW_TIMELINE_PAGE(owner)
                                      : g_object_get_data(G_OBJECT(owner), PAGE_KEY);
}

static SwEditor *editor_of(GtkWidget *owner) { return page_of(owner)->editor; }

static SwTimelineTrack *track_of(GtkWidget *owner)
{
    return SW_TIMELINE_TRACK(page_of(owner)->track);
}

static bool is_playing(GtkWidget *owner) { return sw_editor_recording(editor_of(owner)) != NULL; }

static bool has_steps(GtkWidget *owner)
{
    return is_playing(owner) && sw_editor_last_step(editor_of(owner)) > 0;
}

static bool has_past(GtkWidget *owner)
{
    return is_playing(owner) && sw_editor_step(editor_of(owner)) > 0;
}

static bool has_future(GtkWidget *owner)
{
    return is_playing(owner) &&
           sw_editor_step(editor_of(owner)) < sw_editor_last_step(editor_of(owner));
}

static bool can_go_on(GtkWidget *owner)
{
    return is_playing(owner) && !sw_world_has_quit(sw_editor_world(editor_of(owner)));
}

static bool can_resume(GtkWidget *owner)
{
    return can_go_on(owner) &&
           (sw_editor_is_paused(editor_of(owner)) || sw_editor_is_replaying(editor_of(owner)));
}

/* What is being typed takes hold first, at the step that it was typed in. */
static void come_into_view(GtkWidget *owner)
{
    sw_end_typing(owner);
    g_signal_emit_by_name(editor_of(owner), "timeline-wanted");
}

static void run_step_back(GtkWidget *owner)
{
    come_into_view(owner);
    sw_editor_seek(editor_of(owner), sw_editor_step(editor_of(owner)) - 1);
}

static void run_step_forward(GtkWidget *owner)
{
    come_into_view(owner);
    sw_editor_step_once(editor_of(owner));
}

static void run_previous_mark(GtkWidget *owner)
{
    come_into_view(owner);
    sw_timeline_track_go_to_mark(track_of(owner), -1);
}

static void run_next_mark(GtkWidget *owner)
{
    come_into_view(owner);
    sw_timeline_track_go_to_mark(track_of(owner), 1);
}

static void run_replay(GtkWidget *owner)
{
    come_into_view(owner);
    sw_editor_replay(editor_of(owner));
}

static void run_resume(GtkWidget *owner)
{
    sw_end_typing(owner);
    sw_editor_resume(editor_of(owner));
}

static void run_zoom_in(GtkWidget *owner) { sw_timeline_track_zoom(track_of(owner), ZOOM_STEP); }
static void run_zoom_out(GtkWidget *owner)
{
    sw_timeline_track_zoom(track_of(owner), 1 / ZOOM_STEP);
}
static void run_zoom_all(GtkWidget *owner) { sw_timeline_track_zoom(track_of(owner), 0); }

static bool wants_paths(GtkWidget *owner) { return page_of(owner)->wants_paths; }

static void on_map(SwTimelinePage *self) { sw_editor_show_trails(self->editor, self->wants_paths); }
static void on_unmap(SwTimelinePage *self) { sw_editor_show_trails(self->editor, false); }

static void run_paths(GtkWidget *owner)
{
    SwTimelinePage *self = page_of(owner);
    self->wants_paths = !self->wants_paths;
    sw_preference_set_flag(PREFERENCES, "paths", self->wants_paths);
    if (gtk_widget_get_mapped(GTK_WIDGET(self))) on_map(self);
}

static const SwCommand WINDOW_COMMANDS[] = {
    {"timeline.step-back", N_("Step back"), "<Control>F7", run_step_back, has_past},
    {"timeline.step-forward", N_("Step forward"), NULL, run_step_forward, can_go_on},
    {"timeline.previous-mark", N_("Previous mark"), "<Alt>comma", run_previous_mark, has_past},
    {"timeline.next-mark", N_("Next mark"), "<Alt>period", run_next_mark, has_future},
    {"timeline.replay", N_("Replay"), "<Control>F5", run_replay, has_steps},
    {"timeline.resume", N_("Resume"), NULL, run_resume, can_resume},
    {"timeline.paths", N_("Show paths"), NULL, run_paths, NULL, wants_paths},
};

static const SwCommand OWN_COMMANDS[] = {
    {"ruler.zoom-in", N_("Show fewer steps"), "<Control>plus|<Control>equal", run_zoom_in,
     is_playing},
    {"ruler.zoom-out", N_("Show more steps"), "<Control>minus", run_zoom_out, is_playing},
    {"ruler.zoom-all", N_("Show all steps"), "<Control>0", run_zoom_all, is_playing},
};

/* The past shows as it was, so a value that was just changed may seem to be lost. NULL for none. */
static char *later_edits_text(SwEditor *editor)
{
    SwMarkWalk later = sw_mark_walk(editor, SW_LANE_CHANGES, sw_editor_step(editor) + 1,
                                    sw_editor_last_step(editor));
    const SwMark *last = NULL;
    for (const SwMark *mark; (mark = sw_mark_walk_next(&later));)
        if (mark->kind == SW_MARK_EDIT) last = mark;
    if (!last) return NULL;
    g_autofree char *name = g_utf8_make_valid(sw_text_chars(last->text), -1);
    return g_strdup_printf(_("“%s” takes hold here when you Replay or Resume."), name);
}

/* What happened in this step, or else what can be done. */
static char *note_text(SwTimelinePage *self)
{
    SwEditor *editor = self->editor;
    const char *title = sw_editor_recording_title(editor);
    if (sw_editor_is_replaying(editor))
        return title ? g_strdup_printf(_("Replaying %s"), title)
                     : g_strdup_printf(_("Replaying from step %d"), sw_editor_replay_start(editor));
    if (!sw_editor_is_paused(editor)) return g_strdup(_("Recording. Drag back to any step."));
    g_autofree char *events =
        sw_timeline_describe(editor, SW_LANE_ANY, sw_editor_step(editor), " · ");
    g_autofree char *edits = later_edits_text(editor);
    if (events && edits) return g_strjoin(" · ", events, edits, NULL);
    if (events || edits) return g_strdup(events ? events : edits);
    if (!can_go_on(GTK_WIDGET(self))) return g_strdup(_("The game quit in this step."));
    if (title) return g_strdup(title);
    return g_strdup(has_future(GTK_WIDGET(self)) ? _("Change something, then Replay.")
                                                 : _("Drag back to any step."));
}

static void update(SwTimelinePage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    gtk_stack_set_visible_child(self->pages, is_playing(page) ? self->column : self->idle);
    self->had_steps = has_past(page);
    sw_commands_refresh(page);
    sw_commands_refresh(self->holder);
    if (!is_playing(page)) return;
    bool is_paused = sw_editor_is_paused(self->editor);
    int step = sw_editor_step(self->editor);
    SwMarkWalk marks = sw_mark_walk(self->editor, SW_LANE_ANY, step, step);
    SwMarkWalk faults = sw_mark_walk(self->editor, SW_LANE_FAULTS, step, step);
    g_autofree char *text = note_text(self);
    gtk_inscription_set_text(self->note, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->note), text);
    sw_set_css_class(self->note, "has-events", is_paused && sw_mark_walk_next(&marks));
    sw_set_css_class(self->note, "has-fault", is_paused && sw_mark_walk_next(&faults));
}

/* While it runs, only the first step changes what the page says. */
static void on_stepped(SwTimelinePage *self)
{
    if (is_playing(GTK_WIDGET(self)) && (sw_editor_is_paused(self->editor) || !self->had_steps))
        update(self);
}

/* The arrow keys are the game's again. */
static void on_run_changed(SwTimelinePage *self)
{
    bool is_live = !sw_editor_is_paused(self->editor) && !sw_editor_is_replaying(self->editor);
    if (is_live && gtk_widget_is_focus(self->track))
        gtk_root_set_focus(gtk_widget_get_root(self->track), NULL);
    update(self);
}

static void show_memory_used(SwTimelinePage *self)
{
    const SwRecording *recording = sw_editor_recording(self->editor);
    g_autofree char *text = g_strdup_printf(
        _("%.1f MB in use. With less, going far back takes longer, but every step stays within "
          "reach."),
        recording ? (double)sw_recording_memory(recording) / MEGABYTE : 0);
    gtk_label_set_text(self->memory_used, text);
}

static void apply_memory(SwTimelinePage *self)
{
    size_t megabytes = (size_t)gtk_spin_button_get_value_as_int(self->memory);
    sw_editor_set_rewind_memory(self->editor, megabytes * MEGABYTE);
    show_memory_used(self);
}

static void on_memory_changed(SwTimelinePage *self)
{
    sw_preference_set_size(PREFERENCES, "megabytes", gtk_spin_button_get_value(self->memory));
    apply_memory(self);
}

static void finalize(GObject *object)
{
    g_object_unref(SW_TIMELINE_PAGE(object)->editor);
    G_OBJECT_CLASS(sw_timeline_page_parent_class)->finalize(object);
}

#define BIND(name) gtk_widget_class_bind_template_child(widget_class, SwTimelinePage, name)

static void sw_timeline_page_class_init(SwTimelinePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/timeline_page.ui");
    BIND(pages);
    BIND(idle);
    BIND(column);
    BIND(previous_mark);
    BIND(step_back);
    BIND(step_forward);
    BIND(next_mark);
    BIND(replay);
    BIND(resume);
    BIND(paths);
    BIND(zoom_out);
    BIND(zoom_in);
    BIND(zoom_all);
    BIND(note);
    BIND(memory);
    BIND(memory_used);
}

static void sw_timeline_page_init(SwTimelinePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void bind_buttons(SwTimelinePage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    sw_commands_bind(self->holder, "timeline.previous-mark", self->previous_mark);
    sw_commands_bind(self->holder, "timeline.step-back", self->step_back);
    sw_commands_bind(self->holder, "timeline.step-forward", self->step_forward);
    sw_commands_bind(self->holder, "timeline.next-mark", self->next_mark);
    sw_commands_bind(self->holder, "timeline.replay", self->replay);
    sw_commands_bind(self->holder, "timeline.resume", self->resume);
    sw_commands_bind(self->holder, "timeline.paths", self->paths);
    sw_commands_bind(page, "ruler.zoom-out", self->zoom_out);
    sw_commands_bind(page, "ruler.zoom-in", self->zoom_in);
    sw_commands_bind(page, "ruler.zoom-all", self->zoom_all);
    sw_explain(self->replay, _("Plays the blue stretch again: the same input, with your changes."));
    sw_explain(self->resume, _("You play on from this step, and the later ones are dropped."));
    sw_explain(self->paths, _("The selected object’s way, and dashed, its way before Replay."));
}

GtkWidget *sw_timeline_page_new(SwEditor *editor, GtkWidget *holder)
{
    SwTimelinePage *self = g_object_new(SW_TYPE_TIMELINE_PAGE, NULL);
    GtkWidget *page = GTK_WIDGET(self);
    self->editor = g_object_ref(editor);
    self->holder = holder;
    g_object_set_data(G_OBJECT(holder), PAGE_KEY, self);
    self->wants_paths = sw_preference_flag(PREFERENCES, "paths", true);
    self->track = sw_timeline_track_new(editor);
    gtk_box_append(GTK_BOX(self->column), self->track);
    sw_commands_install_global(holder, N_("Timeline"), WINDOW_COMMANDS, SW_COUNT(WINDOW_COMMANDS));
    sw_commands_install(page, N_("Timeline"), OWN_COMMANDS, SW_COUNT(OWN_COMMANDS));
    bind_buttons(self);

    gtk_spin_button_set_range(self->memory, LEAST_MEGABYTES, MOST_MEGABYTES);
    gtk_spin_button_set_increments(self->memory, LEAST_MEGABYTES, SW_RECORDING_DEFAULT_MEGABYTES);
    gtk_spin_button_set_value(
        self->memory, sw_preference_size(PREFERENCES, "megabytes", SW_RECORDING_DEFAULT_MEGABYTES));
    apply_memory(self);
    sw_follow(self->memory, "value-changed", on_memory_changed, self);
    sw_follow(self->memory, "map", show_memory_used, self);

    g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
    sw_follow(editor, "run-changed", on_run_changed, self);
    for (const char *const *name = SW_KEYS("stepped", "settled", "live-changed"); *name; name++)
        sw_follow(editor, *name, on_stepped, self);
    update(self);
    return page;
}
