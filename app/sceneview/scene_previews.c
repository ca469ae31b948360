/* A selected sprite plays its animation, and selected particles fly. With neither there is no
 * timer, and nothing is drawn. */
#include "app/sceneview/scene_view_private.h"

#include "core/base/containers.h"
#include "runtime/motion/animations.h"
#include "runtime/motion/emitters.h"

/* Seconds. */
static const double FRAME = 1.0 / 60, LONGEST_STEP = 0.1, LONGEST_SLEEP = 3600;

typedef struct {
    SwSceneView *view;
    SwObjectId *shown; /* An stb_ds array. */
    double seconds;    /* Since the selection changed. */
    gint64 last_time;  /* Microseconds. */
    guint timer;
} Previews;

static SwWorld *still_world(const Previews *previews)
{
    SwSceneView *view = previews->view;
    bool shows = gtk_widget_get_mapped(GTK_WIDGET(view)) && sw_scene_view_is_editing(view);
    SwWorld *world = shows ? sw_editor_world(view->editor) : NULL;
    return world && sw_world_mode(world) == SW_MODE_STILL ? world : NULL;
}

/* Returns the seconds until it looks different. */
static double play(Previews *previews, SwWorld *world, SwObject *object, double elapsed)
{
    if (object->props.kind == SW_SPRITE) {
        arrput(previews->shown, object->id);
        return sw_animation_preview(world, object, previews->seconds);
    }
    if (object->props.kind != SW_PARTICLES) return INFINITY;
    /* An effect may be made of several, under the first. */
    for (SwObject *each = object; each; each = sw_object_next(world, each, object)) {
        if (each->props.kind != SW_PARTICLES ||
            (each != object && sw_stage_is_selected(&previews->view->stage, each)))
            continue;
        arrput(previews->shown, each->id);
        sw_emitter_preview(world, each, fmin(elapsed, LONGEST_STEP));
    }
    return object->is_active ? FRAME : INFINITY;
}

static gboolean on_timer(gpointer previews);

static void advance(Previews *previews)
{
    gint64 now = g_get_monotonic_time();
    double elapsed = previews->timer ? (double)(now - previews->last_time) / G_USEC_PER_SEC : 0;
    g_clear_handle_id(&previews->timer, g_source_remove);
    previews->last_time = now;
    previews->seconds += elapsed;
    SwWorld *world = still_world(previews);
    if (!world) return;
    SwStage *stage = &previews->view->stage;
    double rest = INFINITY;
    arrclear(previews->shown);
    for (int i = 0; i < sw_editor_selection_count(stage->editor); i++) {
        SwObject *object = sw_stage_selected(stage, i);
        if (object) rest = fmin(rest, play(previews, world, object, elapsed));
    }
    /* Below the priority of drawing, so that a slow screen still gets its frames. */
    if (isfinite(rest))
        previews->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE,
                                             (guint)ceil(CLAMP(rest, FRAME, LONGEST_SLEEP) * 1000),
                                             on_timer, previews, NULL);
}

static gboolean on_timer(gpointer previews)
{
    advance(previews);
    gtk_gl_area_queue_render(GTK_GL_AREA(((Previews *)previews)->view->area));
    return G_SOURCE_REMOVE;
}

static Previews *previews_of(SwSceneView *self)
{
    return g_object_get_data(G_OBJECT(self), "previews");
}

static void go_on(SwSceneView *self) { advance(previews_of(self)); }

static void start_over(SwSceneView *self)
{
    Previews *previews = previews_of(self);
    SwWorld *world = sw_editor_world(self->editor);
    for (int i = 0; world && sw_world_mode(world) == SW_MODE_STILL && i < arrcount(previews->shown);
         i++) {
        SwObject *object = sw_world_object(world, previews->shown[i]);
        if (object && object->props.kind == SW_SPRITE) sw_animation_preview(world, object, 0);
        if (object && object->props.kind == SW_PARTICLES) sw_emitter_end_preview(world, object);
    }
    g_clear_handle_id(&previews->timer, g_source_remove);
    previews->seconds = 0;
    advance(previews);
}

static void previews_free(gpointer data)
{
    Previews *previews = data;
    g_clear_handle_id(&previews->timer, g_source_remove);
    arrfree(previews->shown);
    g_free(previews);
}

void sw_scene_view_install_previews(SwSceneView *self)
{
    g_object_set_data_full(G_OBJECT(self), "previews",
                           g_memdup2(&(Previews){self}, sizeof(Previews)), previews_free);
    g_signal_connect_swapped(self->editor, "selection-changed", G_CALLBACK(start_over), self);
    g_signal_connect_swapped(self->editor, "run-changed", G_CALLBACK(start_over), self);
    g_signal_connect_swapped(self->editor, "scene-changed", G_CALLBACK(start_over), self);
    g_signal_connect_swapped(self->editor, "settled", G_CALLBACK(go_on), self);
    g_signal_connect_after(self, "map", G_CALLBACK(go_on), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(go_on), NULL);
}
