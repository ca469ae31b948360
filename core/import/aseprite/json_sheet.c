/* The JSON that Export Sprite Sheet writes beside a picture, with its frames as a hash or an array.
 */
#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/base/path.h"
#include "core/import/aseprite/timeline.h"
#include "core/import/readers.h"
#include "core/import/source_values.h"

enum { MAX_MILLISECONDS = 65535, MAX_PASSES = 65535 }; /* As in Aseprite's own files. */

/* Those that it can do without, and that whole_number() does not read. */
static const SwSourceKeys META_KEYS[] = {
    {SW_SOURCE_TEXT, SW_KEYS("direction", "image", "name")},
    {SW_SOURCE_MAPS, SW_KEYS("cels", "frameTags", "keys", "layers", "slices")},
    {SW_SOURCE_ANY, SW_KEYS("properties")},
};

typedef struct {
    int x, y, width, height;
} Rect;

/* What is left of a frame on the exported picture. */
typedef struct {
    Rect from;      /* Its size is that before turning. */
    int left, top;  /* Its place in the whole frame. */
    bool is_turned; /* A quarter clockwise. */
    int line;
} Cutout;

typedef struct {
    SwDraft *draft;
    const char *path;
    SwAseTimeline timeline;
    Cutout *cutouts; /* An stb_ds array, by frame. */
    bool is_packed;  /* Some frame is trimmed or turned, so the picture must be made anew. */
} Reader;

/* After a refusal it gives `low`, so that callers need check only once. */
static int whole_number(const Reader *reader, const SwData *map, const char *key, int low, int high)
{
    const SwData *given = sw_data_get(map, key);
    double number = sw_data_as_number(given, NAN);
    if (sw_data_is(given, SW_DATA_TEXT) && !sw_number_parse(sw_data_as_text(given, ""), &number))
        number = NAN;
    if (number >= low && number <= high && number == floor(number)) return (int)number;
    sw_draft_refuse(reader->draft, given ? SW_ERROR_RANGE : SW_ERROR_MISSING, reader->path,
                    sw_data_line(given ? given : map),
                    "\"%s\": expected a whole number from %d to %d, found %s", key, low, high,
                    given ? sw_data_summary(given).text : "none");
    return low;
}

static int optional_number(const Reader *reader, const SwData *map, const char *key, int high)
{
    return sw_data_get(map, key) ? whole_number(reader, map, key, 0, high) : 0;
}

static Rect read_rect(const Reader *reader, const SwData *holder, const char *key, int lowest)
{
    const SwData *map = sw_data_get(holder, key);
    if (!map)
        sw_draft_refuse(reader->draft, SW_ERROR_MISSING, reader->path, sw_data_line(holder),
                        "\"%s\" is missing", key);
    Rect rect = {whole_number(reader, map, "x", lowest, SW_MAX_PICTURE_SIDE)};
    rect.y = whole_number(reader, map, "y", lowest, SW_MAX_PICTURE_SIDE);
    rect.width = whole_number(reader, map, "w", 0, SW_MAX_PICTURE_SIDE);
    rect.height = whole_number(reader, map, "h", 0, SW_MAX_PICTURE_SIDE);
    return rect;
}

/* Inner padding lies all around what was kept, and counts as part of "frame". */
static void drop_padding(Rect *from, Rect kept)
{
    int extra = from->width - kept.width;
    if (extra <= 0 || extra % 2 || from->height - kept.height != extra) return;
    *from = (Rect){from->x + extra / 2, from->y + extra / 2, kept.width, kept.height};
}

static void read_frame(Reader *reader, const SwData *entry)
{
    sw_draft_check_value(reader->draft, reader->path, "rotated", sw_data_get(entry, "rotated"),
                         SW_SOURCE_FLAG);
    Cutout cutout = {read_rect(reader, entry, "frame", 0), .line = entry->line,
                     .is_turned = sw_data_as_bool(sw_data_get(entry, "rotated"), false)};
    if (sw_data_get(entry, "spriteSourceSize")) {
        Rect kept = read_rect(reader, entry, "spriteSourceSize", -SW_MAX_PICTURE_SIDE);
        drop_padding(&cutout.from, kept);
        cutout.left = kept.x;
        cutout.top = kept.y;
    }
    Rect from = cutout.from;
    SwAseFrame frame = {from.x, from.y, from.width, from.height,
                        optional_number(reader, entry, "duration", MAX_MILLISECONDS)};
    const SwData *size = sw_data_get(entry, "sourceSize");
    if (size) {
        frame.width = whole_number(reader, size, "w", 1, SW_MAX_PICTURE_SIDE);
        frame.height = whole_number(reader, size, "h", 1, SW_MAX_PICTURE_SIDE);
    } else if (!from.width || !from.height) {
        sw_draft_refuse(reader->draft, SW_ERROR_RANGE, reader->path, entry->line,
                        "this frame has no size");
    }
    reader->is_packed |= cutout.is_turned || cutout.left || cutout.top ||
                         frame.width != from.width || frame.height != from.height;
    arrput(reader->cutouts, cutout);
    arrput(reader->timeline.frames, frame);
}

static const char *name_of(const SwData *entry)
{
    return sw_data_as_text(sw_data_get(entry, "name"), "");
}

static void warn_of_user_data(const Reader *reader, const SwData *entry, const char *subject)
{
    const SwData *text = sw_data_get(entry, "data"), *properties = sw_data_get(entry, "properties");
    if (text)
        sw_draft_warn(reader->draft, reader->path, text->line, "the user data %s of %s is left out",
                      sw_data_summary(text).text, subject);
    if (properties)
        sw_draft_warn(reader->draft, reader->path, properties->line,
                      "the properties of %s are left out", subject);
}

static void read_tag(Reader *reader, const SwData *entry)
{
    static const char *const DIRECTIONS[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                             NULL};
    SwAseTag tag = {name_of(entry), .line = entry->line};
    tag.first = whole_number(reader, entry, "from", 0, SW_ASE_MAX_FRAMES);
    tag.last = whole_number(reader, entry, "to", 0, SW_ASE_MAX_FRAMES);
    tag.direction =
        sw_str_index(DIRECTIONS, sw_data_as_text(sw_data_get(entry, "direction"), "forward"));
    tag.passes = optional_number(reader, entry, "repeat", MAX_PASSES);
    arrput(reader->timeline.tags, tag);
    warn_of_user_data(reader, entry, "a tag");
}

static void read_slice(Reader *reader, const SwData *entry)
{
    SwAseSlice slice = {name_of(entry), .line = entry->line};
    const SwData *keys = sw_data_get(entry, "keys");
    for (int i = 0; i < sw_data_count(keys); i++) {
        const SwData *key = sw_data_at(keys, i);
        Rect bounds = read_rect(reader, key, "bounds", -SW_MAX_PICTURE_SIDE);
        int frame = optional_number(reader, key, "frame", SW_ASE_MAX_FRAMES);
        arrput(slice.keys,
               ((SwAseSliceKey){frame, bounds.x, bounds.y, bounds.width, bounds.height}));
        if (sw_data_get(key, "pivot")) slice.has_pivot = true;
        if (sw_data_get(key, "center")) slice.has_center = true;
    }
    arrput(reader->timeline.slices, slice);
    warn_of_user_data(reader, entry, "a slice");
}

static void read_layer(Reader *reader, const SwData *entry)
{
    const SwData *cels = sw_data_get(entry, "cels");
    warn_of_user_data(reader, entry, "a layer");
    for (int i = 0; i < sw_data_count(cels); i++)
        warn_of_user_data(reader, sw_data_at(cels, i), "a cel");
}

static void read_each(Reader *reader, const SwData *entries,
                      void (*read)(Reader *reader, const SwData *entry))
{
    for (int i = 0; i < sw_data_count(entries) && !sw_draft_has_failed(reader->draft); i++)
        read(reader, sw_data_at(entries, i));
}

/* The picture is often moved beside its sheet after the export. */
static const char *picture_path(const Reader *reader, const SwData *meta)
{
    SwDraft *draft = reader->draft;
    const char *usual = sw_draft_text(draft, "%s.png", sw_draft_stem(draft, reader->path));
    const char *written = sw_data_as_text(sw_data_get(meta, "image"), usual);
    const char *path = sw_draft_locate(draft, reader->path, written);
    SwError err;
    if (sw_draft_read(draft, path, &err)) return path;
    const char *beside = sw_draft_locate(draft, reader->path, sw_path_name(path));
    if (!sw_draft_read(draft, beside, &err)) return path;
    sw_draft_warn(draft, reader->path, 0, "\"%s\" is missing, so %s is used", written, beside);
    return beside;
}

static bool check_cutouts(const Reader *reader, const SwPixels *exported)
{
    for (int i = 0; i < arrcount(reader->cutouts); i++) {
        const Cutout *cutout = &reader->cutouts[i];
        Rect from = cutout->from;
        if (from.x + (cutout->is_turned ? from.height : from.width) > exported->width ||
            from.y + (cutout->is_turned ? from.width : from.height) > exported->height)
            return sw_draft_refuse(reader->draft, SW_ERROR_RANGE, reader->path, cutout->line,
                                   "this frame reaches outside the picture, which is %d x %d px",
                                   exported->width, exported->height);
    }
    return true;
}

static uint8_t *pixel_at(const SwPixels *pixels, int x, int y)
{
    return pixels->rgba + ((size_t)y * (size_t)pixels->width + (size_t)x) * sizeof(SwColor);
}

static void restore_frame(const Cutout *cutout, const SwPixels *exported, const SwAseFrame *frame,
                          const SwPixels *sheet)
{
    Rect from = cutout->from;
    for (int row = 0; row < frame->height; row++) {
        for (int column = 0; column < frame->width; column++) {
            int x = column - cutout->left, y = row - cutout->top;
            if (x < 0 || y < 0 || x >= from.width || y >= from.height) continue;
            const uint8_t *pixel =
                cutout->is_turned ? pixel_at(exported, from.x + from.height - 1 - y, from.y + x)
                                  : pixel_at(exported, from.x + x, from.y + y);
            memcpy(pixel_at(sheet, frame->x + column, frame->y + row), pixel, sizeof(SwColor));
        }
    }
}

/* A sprite centers each frame, so trimmed ones would jump about unless they were whole again. */
static SwDraftFile *unpacked_picture(Reader *reader, const char *path, const SwBuffer *bytes,
                                     SwPixels exported)
{
    SwDraft *draft = reader->draft;
    SwPixels sheet = {0};
    SwError err;
    int count = arrcount(reader->cutouts);
    bool done =
        sw_draft_spend(draft, path, (uint64_t)exported.width * exported.height * 4) &&
        sw_ase_lay_out(draft, reader->path, &reader->timeline, &sheet) &&
        (sw_picture_decode(path, bytes, &exported, &err) || sw_draft_refuse_with(draft, &err));
    for (int i = 0; done && i < count; i++) {
        restore_frame(&reader->cutouts[i], &exported, &reader->timeline.frames[i], &sheet);
        done = sw_draft_progress(draft, i / (count + 1.0));
    }
    SwDraftFile *picture =
        done ? sw_draft_add_picture(draft, reader->path, "", sw_draft_stem(draft, path), &sheet)
             : NULL;
    free(exported.rgba);
    free(sheet.rgba);
    return picture;
}

static SwDraftFile *make_picture(Reader *reader, const char *path)
{
    const SwBuffer *bytes = sw_draft_read(reader->draft, path, NULL);
    SwPixels exported;
    SwError err;
    if (!bytes) return NULL;
    if (!sw_picture_measure(path, bytes, &exported, &err)) {
        sw_draft_refuse_with(reader->draft, &err);
        return NULL;
    }
    if (!check_cutouts(reader, &exported)) return NULL;
    if (reader->is_packed) return unpacked_picture(reader, path, bytes, exported);
    return sw_draft_copy_picture(reader->draft, reader->path, "", path, NULL, NULL);
}

bool sw_aseprite_sheet_read(SwDraft *draft, const char *path)
{
    const SwData *top = sw_draft_read_json(draft, path, NULL);
    if (!top) return false;
    const SwData *frames = sw_data_get(top, "frames"), *meta = sw_data_get(top, "meta");
    int count = sw_data_count(frames);
    if (count == 0 || count > SW_ASE_MAX_FRAMES)
        return sw_draft_refuse(draft, count ? SW_ERROR_LIMIT : SW_ERROR_MISSING, path,
                               sw_data_line(frames), "\"frames\": expected from 1 to %d, found %d",
                               SW_ASE_MAX_FRAMES, count);
    sw_draft_check_value(draft, path, "meta", meta, SW_SOURCE_MAP);
    sw_draft_check_values(draft, path, meta, META_KEYS, SW_COUNT(META_KEYS));
    Reader reader = {draft, path};
    read_each(&reader, frames, read_frame);
    read_each(&reader, sw_data_get(meta, "frameTags"), read_tag);
    read_each(&reader, sw_data_get(meta, "slices"), read_slice);
    read_each(&reader, sw_data_get(meta, "layers"), read_layer);
    SwDraftFile *picture =
        sw_draft_has_failed(draft) ? NULL : make_picture(&reader, picture_path(&reader, meta));
    bool done = picture && sw_ase_describe(draft, path, &reader.timeline, picture);
    arrfree(reader.cutouts);
    sw_ase_timeline_free(&reader.timeline);
    return done;
}
