#include "app/ui/state/editor_sound.h"

#include "runtime/audio/sounds.h"
#include "runtime/player/speaker.h"

#include <glib/gi18n.h>

#define SOUND_KEY "sw-sound"

enum { LISTENING_VOICE = 0 }; /* A world's voices count from 1. */
/* An open device is fed a hundred times a second, silence too, so it closes after this much. */
enum { LINGER_MS = 3000 };

typedef struct {
    SwSpeaker speaker;
    const SwDocument *listened; /* NULL for none. */
    gint64 listened_until;      /* Monotonic microseconds. */
    bool feeds_run;
    guint closing;
} EditorSound;

static gboolean close_speaker(gpointer user)
{
    EditorSound *sound = user;
    sound->closing = 0;
    sound->listened = NULL;
    sw_speaker_close(&sound->speaker);
    return G_SOURCE_REMOVE;
}

/* After every change of what is heard. */
static void plan_closing(EditorSound *sound)
{
    g_clear_handle_id(&sound->closing, g_source_remove);
    if (sound->feeds_run || !sound->speaker.has_tried) return;
    gint64 left = sound->listened ? MAX(sound->listened_until - g_get_monotonic_time(), 0) : 0;
    sound->closing = g_timeout_add(LINGER_MS + left / 1000, close_speaker, sound);
}

static void stop_listening(EditorSound *sound)
{
    if (!sound->listened) return;
    sw_mixer_stop(sound->speaker.mixer, LISTENING_VOICE, 0);
    sound->listened = NULL;
    plan_closing(sound);
}

void sw_editor_listen(SwEditor *editor, const char *path)
{
    EditorSound *sound = g_object_get_data(G_OBJECT(editor), SOUND_KEY);
    const SwDocument *file = sw_project_require(sw_editor_project(editor), path, NULL);
    bool was_playing = file == sound->listened && g_get_monotonic_time() < sound->listened_until;
    stop_listening(sound);
    if (!file || was_playing) return;
    SwMixer *mixer = sw_speaker_mixer(&sound->speaker, sw_editor_project(editor));
    if (!mixer) {
        sw_editor_toast(editor, "%s", _("There is no sound device to play it on"));
        plan_closing(sound);
        return;
    }
    /* The last run may have left them turned down. */
    for (int group = 0; sw_editor_mode(editor) == SW_MODE_STILL && group <= SW_SOUND_MASTER;
         group++)
        sw_mixer_set_volume(mixer, group, 1, 0);
    sw_mixer_start(mixer, &(SwVoiceDef){LISTENING_VOICE, file, {.volume = 1, .pitch = 1}});
    sound->listened = file;
    sound->listened_until =
        g_get_monotonic_time() + (gint64)(sw_sound_seconds(file->sound) * G_USEC_PER_SEC);
    plan_closing(sound);
}

static void on_selection_changed(SwEditor *editor, EditorSound *sound)
{
    if (sound->listened && !sw_str_equal(sw_editor_selected_file(editor), sound->listened->path))
        stop_listening(sound);
}

static void connect_run(SwEditor *editor, EditorSound *sound)
{
    bool has_run = sw_editor_mode(editor) != SW_MODE_STILL, fed_run = sound->feeds_run;
    sound->feeds_run = has_run && !sw_editor_is_paused(editor);
    SwMixer *mixer =
        sound->feeds_run ? sw_speaker_mixer(&sound->speaker, sw_editor_project(editor)) : NULL;
    if (has_run) sw_sounds_connect(sw_editor_world(editor), mixer);
    if (sound->feeds_run != fed_run) plan_closing(sound);
}

static void on_run_changed(SwEditor *editor, EditorSound *sound)
{
    stop_listening(sound);
    connect_run(editor, sound);
}

static void editor_sound_free(gpointer user)
{
    EditorSound *sound = user;
    g_clear_handle_id(&sound->closing, g_source_remove);
    sw_speaker_close(&sound->speaker);
    g_free(sound);
}

void sw_editor_sound_attach(SwEditor *editor)
{
    EditorSound *sound = g_new0(EditorSound, 1);
    g_object_set_data_full(G_OBJECT(editor), SOUND_KEY, sound, editor_sound_free);
    g_signal_connect(editor, "selection-changed", G_CALLBACK(on_selection_changed), sound);
    g_signal_connect(editor, "run-changed", G_CALLBACK(on_run_changed), sound);
    /* The project's first sound may come while it runs. */
    g_signal_connect(editor, "settled", G_CALLBACK(connect_run), sound);
}
