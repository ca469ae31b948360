/* Cutting a whole picture into frames at once. */
#include "core/project/texture_edits.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/base/wording.h"
#include "core/project/texture_draft.h"

static bool shows_anything(const SwPixels *pixels, int left, int top, int width, int height)
{
    for (int y = top; y < top + height; y++) {
        const uint8_t *row = pixels->rgba + (size_t)y * (size_t)pixels->width * 4;
        for (int x = left; x < left + width; x++)
            if (row[x * 4 + 3]) return true;
    }
    return false;
}

static int cells_along(int side, int cell, int offset, const SwGridCut *grid)
{
    double room = (double)side - 2.0 * grid->margin - offset + grid->spacing;
    return room > 0 ? (int)(room / ((double)cell + grid->spacing)) : 0;
}

static bool too_many(SwError *err)
{
    return sw_error_set(err, SW_ERROR_LIMIT, "", 0,
                        "that would make more frames than the limit of %d", SW_MAX_CUT_FRAMES);
}

bool sw_cut_grid(const SwPixels *pixels, SwGridCut grid, SwCutPiece **pieces, SwError *err)
{
    *pieces = NULL;
    int width = grid.cell_width, height = grid.cell_height;
    if (width < 1 || height < 1 || grid.offset_x < 0 || grid.offset_y < 0 || grid.margin < 0 ||
        grid.spacing < 0)
        return sw_error_set(err, SW_ERROR_RANGE, "", 0,
                            "a cell is at least 1 px, and no distance is negative");
    int columns = cells_along(pixels->width, width, grid.offset_x, &grid);
    int rows = cells_along(pixels->height, height, grid.offset_y, &grid);
    if (columns * rows > SW_MAX_CUT_FRAMES) return too_many(err);
    for (int number = 0; number < columns * rows; number++) {
        int column = number % columns, row = number / columns;
        int x = grid.margin + grid.offset_x + column * width + column * grid.spacing;
        int y = grid.margin + grid.offset_y + row * height + row * grid.spacing;
        SwCutPiece piece = {{{x, y}, {x + width, y + height}}, number};
        if (grid.keeps_empty || shows_anything(pixels, x, y, width, height)) arrput(*pieces, piece);
    }
    return true;
}

static int likely_side(int width, int height)
{
    enum { MOST_CELLS_ALONG = 64 };
    int shorter = width < height ? width : height, longer = width + height - shorter;
    if (longer > shorter && longer % shorter == 0 && shorter <= 128) return shorter;
    int side = 16;
    while (side * MOST_CELLS_ALONG < longer) side *= 2;
    return side < shorter ? side : shorter;
}

SwGridCut sw_texture_likely_grid(const SwTexture *texture)
{
    int side = likely_side(texture->whole.picture_width, texture->whole.picture_height);
    const SwFrame *first = texture->frames;
    if (!texture->frame_count || first->width < 1 || first->height < 1)
        return (SwGridCut){.cell_width = side, .cell_height = side};
    SwGridCut grid = {.cell_width = (int)first->width, .cell_height = (int)first->height};
    double spacing = INFINITY;
    for (const SwFrame *frame = first + 1; frame < first + texture->frame_count; frame++) {
        const SwFrame *before = frame - 1;
        double gap = frame->y == before->y ? frame->x - before->x - first->width
                                           : frame->y - before->y - first->height;
        if (gap >= 0) spacing = sw_fmin(spacing, gap);
    }
    if (spacing < sw_fmin(first->width, first->height)) grid.spacing = (int)spacing;
    grid.offset_x = (int)first->x % (grid.cell_width + grid.spacing);
    grid.offset_y = (int)first->y % (grid.cell_height + grid.spacing);
    return grid;
}

static double area_of(SwBounds rect)
{
    return sw_fmax(rect.max.x - rect.min.x, 0) * sw_fmax(rect.max.y - rect.min.y, 0);
}

/* The share of the larger of the two that both cover. */
static double likeness(SwBounds a, SwBounds b)
{
    SwBounds both = sw_bounds_common(a, b);
    return area_of(both) / sw_fmax(sw_fmax(area_of(a), area_of(b)), 1);
}

static int first_frame_from(const SwTexture *texture, double top)
{
    int low = 0, high = texture->frame_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (texture->frames[middle].y < top)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* For each frame, the piece that it becomes, or -1. The caller's. */
static int *match_frames(const SwTexture *texture, const SwCutPiece *pieces, int count)
{
    int *matches = sw_alloc((size_t)(texture->frame_count + 1) * sizeof *matches);
    double *best = sw_alloc((size_t)(texture->frame_count + 1) * sizeof *best);
    for (int i = 0; i < texture->frame_count; i++) matches[i] = -1;
    for (int piece = 0; piece < count; piece++) {
        SwBounds rect = pieces[piece].rect;
        /* A frame that begins higher than this has less than half of itself on the piece. */
        int i = first_frame_from(texture, rect.min.y - (rect.max.y - rect.min.y));
        for (; i < texture->frame_count && texture->frames[i].y < rect.max.y; i++) {
            const SwFrame *frame = &texture->frames[i];
            if (frame->x >= rect.max.x || frame->x + frame->width <= rect.min.x) continue;
            double share = likeness(sw_frame_bounds(frame), rect);
            if (share <= 0.5 || share <= best[i]) continue;
            best[i] = share;
            matches[i] = piece;
        }
    }
    free(best);
    return matches;
}

const SwFrame **sw_texture_cut_losses(const SwTexture *texture, const SwCutPiece *pieces, int count)
{
    int *matches = match_frames(texture, pieces, count);
    const SwFrame **lost = NULL;
    for (int i = 0; i < texture->frame_count; i++)
        if (matches[i] < 0) arrput(lost, &texture->frames[i]);
    free(matches);
    return lost;
}

typedef struct {
    SwData *frames;
    SwNameChange *names; /* Those in `frames`. */
    SwNameChange *gone;
    bool *is_taken; /* For each piece. */
} Cut;

static void add_entry(Cut *cut, const char *name, SwData *entry)
{
    SwText *key = sw_text_new(name);
    shput(cut->names, sw_text_chars(key), NULL);
    sw_data_put_new(&cut->frames, key, entry);
}

static void keep_matching_frames(Cut *cut, const SwTexture *texture, const SwCutPiece *pieces,
                                 int count)
{
    int *matches = match_frames(texture, pieces, count);
    const SwData *old = sw_data_get(texture->data, "frames");
    for (int i = 0; sw_data_is(old, SW_DATA_MAP) && i < old->count; i++) {
        const char *name = sw_data_key_at(old, i);
        const SwFrame *frame = sw_texture_frame(texture, name);
        int piece = frame ? matches[frame - texture->frames] : -1;
        if (piece < 0) {
            shput(cut->gone, name, NULL);
            continue;
        }
        SwData *entry = sw_data_ref(sw_data_at(old, i));
        sw_draft_set_rect(&entry, frame, pieces[piece].rect);
        add_entry(cut, name, entry);
        cut->is_taken[piece] = true;
    }
    free(matches);
}

static void add_piece(Cut *cut, SwCutPiece piece)
{
    char name[32];
    snprintf(name, sizeof name, "%d", piece.number);
    for (int turn = 2; shgeti(cut->names, name) >= 0; turn++)
        snprintf(name, sizeof name, "%d_%d", piece.number, turn);
    SwData *entry = NULL;
    sw_data_put(&entry, "rect", sw_rect_data(piece.rect));
    add_entry(cut, name, entry);
}

bool sw_texture_cut(SwProject *project, const char *picture, const SwCutPiece *pieces, int count,
                    SwError *err)
{
    if (count > SW_MAX_CUT_FRAMES) return too_many(err);
    if (!count) return sw_error_set(err, SW_ERROR_RANGE, "", 0, "that would make no frames");
    SwTextureDraft draft;
    if (!sw_draft_open(&draft, project, picture, err)) return false;
    Cut cut = {.is_taken = sw_alloc((size_t)count * sizeof(bool))};
    keep_matching_frames(&cut, draft.texture, pieces, count);
    for (int i = 0; i < count; i++)
        if (!cut.is_taken[i]) add_piece(&cut, pieces[i]);
    sw_draft_change_frames(&draft.data, cut.gone);
    sw_data_put(&draft.data, "frames", cut.frames);
    shfree(cut.names);
    shfree(cut.gone);
    free(cut.is_taken);
    return sw_draft_store(&draft, sw_words("Cut frames"), err);
}

bool sw_texture_cut_grid(SwProject *project, const char *picture, SwGridCut grid, SwError *err)
{
    const SwDocument *document = sw_project_require(project, picture, err);
    SwPixels pixels;
    if (!document || !sw_picture_decode(picture, &document->bytes, &pixels, err)) return false;
    SwCutPiece *pieces;
    bool is_cut = sw_cut_grid(&pixels, grid, &pieces, err) &&
                  sw_texture_cut(project, picture, pieces, arrcount(pieces), err);
    arrfree(pieces);
    free(pixels.rgba);
    return is_cut;
}
