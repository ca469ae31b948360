#include "app/ui/widgets/laid_out.h"

/* A tick comes before its frame's layout, and a list may need two layouts to settle. What has no
 * size by then, like an empty list, will get none. */
enum { MOST_FRAMES = 4 };

static const char KEY[] = "layout-wait";

typedef struct {
    SwLayoutAttempt *attempt; /* NULL when nothing waits. */
    int frames_left;
    bool is_ticking;
} Wait;

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer user)
{
    Wait *wait = user;
    bool is_shown = gtk_widget_get_mapped(widget);
    if (is_shown && (wait->attempt(widget) || --wait->frames_left == 0)) wait->attempt = NULL;
    wait->is_ticking = is_shown && wait->attempt;
    return wait->is_ticking;
}

static void resume(GtkWidget *widget, Wait *wait)
{
    wait->frames_left = MOST_FRAMES;
    if (!wait->attempt || wait->is_ticking) return;
    wait->is_ticking = true;
    gtk_widget_add_tick_callback(widget, on_tick, wait, NULL);
}

void sw_once_laid_out(GtkWidget *widget, SwLayoutAttempt *attempt)
{
    Wait *wait = g_object_get_data(G_OBJECT(widget), KEY);
    if (!wait) {
        wait = g_new0(Wait, 1);
        g_object_set_data_full(G_OBJECT(widget), KEY, wait, g_free);
        g_signal_connect(widget, "map", G_CALLBACK(resume), wait);
    }
    wait->attempt = attempt;
    resume(widget, wait);
}
