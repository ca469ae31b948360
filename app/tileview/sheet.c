#include "app/tileview/sheet.h"

#include "core/base/containers.h"

#include <glib.h>

const char *sw_sheet_asset(const SwFrame *frame)
{
    g_autofree char *asset = g_strconcat(frame->picture->path, "#", frame->name, NULL);
    return g_intern_string(asset);
}

const SwFrame *sw_sheet_frame(const SwTexture *sheet, const char *asset)
{
    const char *path = sheet->whole.picture->path;
    size_t length = strlen(path);
    if (!asset || strncmp(asset, path, length) != 0 || asset[length] != '#') return NULL;
    return sw_texture_frame(sheet, asset + length + 1);
}

const char *sw_sheet_of_asset(const char *asset)
{
    g_autofree char *path = g_strndup(asset, strcspn(asset, "#"));
    return g_intern_string(path);
}

typedef struct {
    double start, length;
    int frame;
} Span;

static int compare_spans(const void *a, const void *b)
{
    double gap = ((const Span *)a)->start - ((const Span *)b)->start;
    return (gap > 0) - (gap < 0);
}

/* Gives each frame its column or row, and returns how many those are. The spacing between frames
 * counts for nothing, and room for a whole frame counts as a hole. */
static int number_lines(const SwFrame **frames, bool is_down, int *lines)
{
    int count = arrcount(frames), line = 0;
    g_autofree Span *spans = g_new(Span, count);
    for (int i = 0; i < count; i++)
        spans[i] = is_down ? (Span){frames[i]->y, frames[i]->height, i}
                           : (Span){frames[i]->x, frames[i]->width, i};
    qsort(spans, (size_t)count, sizeof *spans, compare_spans);
    Span first_of_line = spans[0];
    for (int i = 0; i < count; i++) {
        double lengths = (spans[i].start - first_of_line.start) / first_of_line.length;
        if (lengths > 0.5) {
            line += MAX((int)lengths, 1);
            first_of_line = spans[i];
        }
        lines[spans[i].frame] = line;
    }
    return line + 1;
}

SwStamp sw_sheet_stamp(const SwTexture *sheet, SwBounds area)
{
    const SwFrame **frames = NULL;
    for (int i = 0; i < sheet->frame_count; i++) {
        SwBounds rect = sw_frame_bounds(&sheet->frames[i]);
        if (sw_bounds_meet(rect, area) && area.min.x < rect.max.x && area.min.y < rect.max.y)
            arrput(frames, &sheet->frames[i]);
    }
    if (!frames) return (SwStamp){0};
    g_autofree int *columns = g_new0(int, arrlenu(frames));
    g_autofree int *rows = g_new0(int, arrlenu(frames));
    SwStamp stamp =
        sw_stamp_new(number_lines(frames, false, columns), number_lines(frames, true, rows));
    for (int i = 0; i < arrcount(frames); i++)
        sw_stamp_at(&stamp, (SwGridPoint){columns[i], rows[i]})->asset = sw_sheet_asset(frames[i]);
    arrfree(frames);
    return stamp;
}

const SwFrame *sw_sheet_neighbour(const SwTexture *sheet, const SwFrame *from, SwVec2 way)
{
    static const double ASIDE_WEIGHT = 4; /* A gap is crossed before the line is left. */
    const SwFrame *nearest = from;
    double least = INFINITY;
    for (int i = 0; i < sheet->frame_count; i++) {
        SwVec2 away = sw_vec2_sub(sw_frame_middle(&sheet->frames[i]), sw_frame_middle(from));
        double ahead = sw_vec2_dot(away, way);
        double distance = ahead + ASIDE_WEIGHT * fabs(sw_vec2_cross(away, way));
        if (ahead <= 0 || distance >= least) continue;
        least = distance;
        nearest = &sheet->frames[i];
    }
    return nearest;
}
