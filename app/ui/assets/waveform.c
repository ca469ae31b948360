#include "app/ui/assets/waveform.h"

#include <adwaita.h>

#define WAVEFORMS_KEY "sw-waveforms"

enum {
    SLICES = 60,
    MOST_FRAMES = 2048, /* Read of each slice, so that long music takes no longer than a beep. */
    BAR = 2,            /* Points wide, and as far from the next. */
};

typedef struct {
    uint64_t version;    /* Of the file. */
    float peaks[SLICES]; /* The highest is 1, unless all are 0. */
} Waveform;

static void measure(Waveform *waveform, const SwDocument *file)
{
    SwSoundReader *reader = sw_sound_reader_new(&file->bytes);
    float samples[2 * MOST_FRAMES], highest = 0;
    *waveform = (Waveform){file->version};
    for (int slice = 0; slice < SLICES; slice++) {
        sw_sound_reader_seek(reader, file->sound.frames * slice / SLICES);
        int wanted = (int)MIN(file->sound.frames / SLICES + 1, MOST_FRAMES);
        int count = sw_sound_reader_read(reader, samples, wanted) * file->sound.channels;
        for (int i = 0; i < count; i++)
            waveform->peaks[slice] = fmaxf(waveform->peaks[slice], fabsf(samples[i]));
        highest = fmaxf(highest, waveform->peaks[slice]);
    }
    for (int slice = 0; highest > 0 && slice < SLICES; slice++) waveform->peaks[slice] /= highest;
    sw_sound_reader_free(reader);
}

static const Waveform *waveform_of(SwEditor *editor, const SwDocument *file)
{
    GHashTable *by_file = g_object_get_data(G_OBJECT(editor), WAVEFORMS_KEY);
    if (!by_file) {
        by_file = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        g_object_set_data_full(G_OBJECT(editor), WAVEFORMS_KEY, by_file,
                               (GDestroyNotify)g_hash_table_unref);
    }
    Waveform *waveform = g_hash_table_lookup(by_file, file);
    if (!waveform) {
        waveform = g_new0(Waveform, 1);
        g_hash_table_insert(by_file, (gpointer)file, waveform);
    }
    if (waveform->version != file->version) measure(waveform, file);
    return waveform;
}

void sw_waveform_draw(SwEditor *editor, const SwDocument *file, cairo_t *cr, SwVec2 size)
{
    const Waveform *waveform = waveform_of(editor, file);
    int bars = CLAMP((int)(0.78 * size.x) / (2 * BAR), 1, SLICES);
    double left = floor(size.x / 2) - (bars - 1) * BAR, middle = floor(size.y / 2);
    for (int bar = 0; bar < bars; bar++) {
        int first = bar * SLICES / bars, end = (bar + 1) * SLICES / bars;
        double sum = 0;
        for (int slice = first; slice < end; slice++) sum += waveform->peaks[slice];
        double reach = round(0.3 * size.y * sum / (end - first));
        cairo_move_to(cr, left + 2 * BAR * bar, middle - reach);
        cairo_rel_line_to(cr, 0, 2 * reach);
    }
    if (adw_style_manager_get_dark(adw_style_manager_get_default()))
        cairo_set_source_rgb(cr, 0.47, 0.68, 0.93);
    else
        cairo_set_source_rgb(cr, 0.21, 0.52, 0.89);
    cairo_set_line_width(cr, BAR);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
}
