/* Loaded into the editor with LD_PRELOAD, this tells the tests what is on the screen. It only
 * looks, but for the gamepad and the clipboard. A request is one line on the socket SW_PROBE_FD,
 * and so is its answer, in JSON:
 *
 *   widgets       every mapped widget
 *   locate NAMES  where the canvases draw each of NAMES, which have tabs between them
 *   commands      the commands of every mapped widget
 *   run           the commands that have run since this was last asked
 *   frames        how many frames the windows have begun
 *   pad NAME N    plugs in a gamepad if there is none, and sets an axis or button
 *   copy TEXT     puts TEXT on the clipboard
 */
#include "tests/ui/probe_commands.h"
#include "tests/ui/probe_describe.h"
#include "tests/ui/probe_pad.h"

#include <fcntl.h>
#include <stdbool.h>

/* A busy editor never goes idle, so it answers after this long all the same. */
enum { PATIENCE_MS = 150 };

typedef struct {
    GIOChannel *channel;
    char *line;
    guint idle, timeout;
} Request;

static void count_frames(GString *out)
{
    gint64 frames = 0;
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
        if (clock) frames += gdk_frame_clock_get_frame_counter(clock);
    }
    g_string_append_printf(out, "%" G_GINT64_FORMAT, frames);
}

static void set_pad(GString *out, const char *request)
{
    probe_set_pad(request);
    g_string_append(out, "true");
}

static void copy(GString *out, const char *text)
{
    gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), text);
    g_string_append(out, "true");
}

static gboolean answer(gpointer user)
{
    g_autofree Request *request = user;
    g_autofree char *line = request->line;
    g_source_remove(request->idle);
    g_source_remove(request->timeout);

    g_autoptr(GString) out = g_string_new(NULL);
    if (g_str_equal(line, "widgets"))
        probe_describe_widgets(out);
    else if (g_str_has_prefix(line, "locate "))
        probe_describe_parts(out, line + strlen("locate "));
    else if (g_str_equal(line, "commands"))
        probe_describe_commands(out);
    else if (g_str_equal(line, "run"))
        probe_describe_commands_run(out);
    else if (g_str_equal(line, "frames"))
        count_frames(out);
    else if (g_str_has_prefix(line, "pad "))
        set_pad(out, line + strlen("pad "));
    else if (g_str_has_prefix(line, "copy "))
        copy(out, line + strlen("copy "));
    else
        g_error("the probe knows no request \"%s\"", line);
    g_string_append_c(out, '\n');
    g_io_channel_write_chars(request->channel, out->str, (gssize)out->len, NULL, NULL);
    g_io_channel_flush(request->channel, NULL);
    return G_SOURCE_REMOVE;
}

static gboolean on_request(GIOChannel *channel, GIOCondition condition, gpointer user)
{
    char *line = NULL;
    gsize end = 0;
    if (g_io_channel_read_line(channel, &line, NULL, &end, NULL) != G_IO_STATUS_NORMAL)
        return G_SOURCE_REMOVE;
    line[end] = '\0';
    /* Input that was sent before the request is handled before it. */
    if (gdk_display_get_default()) gdk_display_sync(gdk_display_get_default());
    Request *request = g_new(Request, 1);
    *request = (Request){channel, line};
    request->idle = g_idle_add_full(G_PRIORITY_LOW, answer, request, NULL);
    /* Behind that input too, but not behind the frames that a held key keeps asking for. */
    request->timeout =
        g_timeout_add_full(GDK_PRIORITY_EVENTS + 1, PATIENCE_MS, answer, request, NULL);
    return G_SOURCE_CONTINUE;
}

__attribute__((constructor)) static void listen_to_tests(void)
{
    const char *number = g_getenv("SW_PROBE_FD");
    if (!number) return;
    int socket = (int)g_ascii_strtoll(number, NULL, 10);
    /* A game that the editor starts must run without GTK. */
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    g_unsetenv("SW_PROBE_FD");
    g_unsetenv("LD_PRELOAD");

    GIOChannel *channel = g_io_channel_unix_new(socket);
    g_io_channel_set_encoding(channel, NULL, NULL);
    g_io_add_watch(channel, G_IO_IN | G_IO_HUP, on_request, NULL);
}
