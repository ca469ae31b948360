#include "core/import/pictures.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/font/font.h"
#include "core/import/aseprite/aseprite.h"
#include "core/import/draft_private.h"

bool sw_draft_new_pixels(SwDraft *draft, const char *file, int64_t width, int64_t height,
                         SwPixels *pixels)
{
    *pixels = (SwPixels){0};
    if (width < 1 || height < 1)
        return sw_draft_refuse(draft, SW_ERROR_RANGE, file, 0, "the picture has no pixels");
    if (width > SW_MAX_PICTURE_SIDE || height > SW_MAX_PICTURE_SIDE)
        return sw_draft_refuse(
            draft, SW_ERROR_LIMIT, file, 0,
            "the picture would be %.0f x %.0f px, past the limit of %d px a side", (double)width,
            (double)height, SW_MAX_PICTURE_SIDE);
    uint64_t size = (uint64_t)(width * height * 4);
    if (!sw_draft_spend(draft, file, size)) return false;
    *pixels = (SwPixels){(int)width, (int)height, sw_alloc(size)};
    return true;
}

SwDraftFile *sw_draft_add_picture(SwDraft *draft, const char *origin, const char *key,
                                  const char *name, const SwPixels *pixels)
{
    SwDraftFile *picture = sw_draft_add(draft, SW_FILE_PICTURE, origin, key, name);
    sw_buffer_clear(&picture->bytes);
    sw_picture_encode_png(pixels, &picture->bytes);
    picture->width = pixels->width;
    picture->height = pixels->height;
    return picture;
}

static void clear_color(SwPixels *pixels, SwColor color)
{
    uint8_t *end = pixels->rgba + (size_t)pixels->width * (size_t)pixels->height * 4;
    for (uint8_t *pixel = pixels->rgba; pixel < end; pixel += 4)
        if (pixel[0] == color.red && pixel[1] == color.green && pixel[2] == color.blue)
            memset(pixel, 0, 4);
}

/* Only decoding shows that a picture is whole. */
static bool decode(SwDraft *draft, const char *file, const SwBuffer *bytes, SwPixels *pixels,
                   SwError *fault)
{
    if (!sw_picture_measure(file, bytes, pixels, fault)) return false;
    uint64_t size = (uint64_t)pixels->width * (uint64_t)pixels->height * 4;
    if (sw_draft_spend(draft, file, size + bytes->size))
        return sw_picture_decode(file, bytes, pixels, fault);
    *fault = draft->fault;
    return false;
}

static SwDraftFile *take_picture(SwDraft *draft, const char *origin, const char *key,
                                 const char *file, const char *name, const SwBuffer *bytes,
                                 const SwColor *clear, SwError *err)
{
    SwDraftFile *picture = sw_draft_find(draft, SW_FILE_PICTURE, origin, key);
    if (picture) return picture;
    SwPixels pixels;
    SwError fault;
    if (!decode(draft, file, bytes, &pixels, &fault)) {
        sw_draft_report(draft, &fault, err);
        return NULL;
    }
    if (clear) {
        clear_color(&pixels, *clear);
        picture = sw_draft_add_picture(draft, origin, key, name, &pixels);
    } else {
        const char *suffix = sw_str_starts_with(bytes->bytes, "\x89PNG") ? ".png" : ".jpg";
        picture = sw_draft_add_as(draft, SW_FILE_PICTURE, origin, key, name, suffix);
        sw_buffer_add(&picture->bytes, bytes->bytes, bytes->size);
        picture->width = pixels.width;
        picture->height = pixels.height;
    }
    free(pixels.rgba);
    return picture;
}

static SwDraftFile *take_first_frame(SwDraft *draft, const char *origin, const char *key,
                                     const char *path, const SwColor *clear, SwError *err)
{
    SwDraftFile *picture = sw_draft_find(draft, SW_FILE_PICTURE, origin, key);
    if (picture) return picture;
    SwPixels pixels;
    if (!sw_aseprite_first_frame(draft, path, &pixels)) {
        sw_draft_report(draft, &draft->fault, err);
        return NULL;
    }
    if (clear) clear_color(&pixels, *clear);
    picture = sw_draft_add_picture(draft, origin, key, sw_draft_stem(draft, path), &pixels);
    free(pixels.rgba);
    return picture;
}

SwDraftFile *sw_draft_copy_picture(SwDraft *draft, const char *origin, const char *key,
                                   const char *path, const SwColor *clear, SwError *err)
{
    const SwBuffer *bytes = sw_draft_read(draft, path, err);
    if (!bytes) return NULL;
    if (sw_aseprite_is_named(path)) return take_first_frame(draft, origin, key, path, clear, err);
    SwDraftFile *picture =
        take_picture(draft, origin, key, path, sw_draft_stem(draft, path), bytes, clear, err);
    if (picture && !clear && !picture->copy_of) picture->copy_of = sw_draft_text(draft, "%s", path);
    return picture;
}

SwDraftFile *sw_draft_embedded_picture(SwDraft *draft, const char *origin, const char *key,
                                       const char *name, const SwBuffer *bytes,
                                       const SwColor *clear, SwError *err)
{
    return take_picture(draft, origin, key, origin, name, bytes, clear, err);
}

SwData *sw_draft_rect(double x, double y, double width, double height)
{
    SwData *rect = sw_data_pair(x, y), *frame = NULL;
    sw_data_append(&rect, sw_data_number(width));
    sw_data_append(&rect, sw_data_number(height));
    sw_data_put(&frame, "rect", rect);
    return frame;
}

const char *sw_draft_find_frame(SwDraftFile *picture, const char *name)
{
    return shget(picture->frames, name);
}

const char *sw_draft_add_frame(SwDraft *draft, SwDraftFile *picture, const char *name,
                               SwData *frame)
{
    enum { FRAME_BYTES = 500 }; /* About what its data takes. */
    const char *asset = sw_draft_find_frame(picture, name);
    if (asset) {
        sw_data_unref(frame);
        return asset;
    }
    sw_draft_spend(draft, picture->origin, FRAME_BYTES);
    asset = sw_draft_text(draft, "%s#%s", picture->path, name);
    const char *kept_name = asset + strlen(picture->path) + 1;
    shput(picture->frames, kept_name, asset);
    /* Taken out first, so that adding copies nothing. */
    SwData *frames = sw_data_ref(sw_data_get(picture->data, "frames"));
    sw_data_put(&picture->data, "frames", NULL);
    sw_data_put_new(&frames, sw_text_new(name), frame);
    sw_data_put(&picture->data, "frames", frames);
    return asset;
}

static bool is_sound_or_font(const char *path, const SwBuffer *bytes, SwError *err)
{
    return sw_file_kind(path) == SW_FILE_SOUND
               ? sw_sound_measure(path, bytes, &(SwSoundFormat){0}, err)
               : sw_font_check(path, bytes->bytes, bytes->size, err);
}

const char *sw_draft_copy_asset(SwDraft *draft, const char *path, SwError *err)
{
    SwError unheard;
    if (!err) err = &unheard;
    SwFileKind kind = sw_file_kind(path);
    if (!sw_file_kind_is_binary(kind)) {
        sw_error_set(err, SW_ERROR_TYPE, path, 0, "this is no picture, sound or font");
        return NULL;
    }
    SwDraftFile *file = sw_draft_find(draft, kind, path, "");
    if (file) return file->path;
    if (kind == SW_FILE_PICTURE) {
        file = sw_draft_copy_picture(draft, path, "", path, NULL, err);
        return file ? file->path : NULL;
    }
    const SwBuffer *bytes = sw_draft_read(draft, path, err);
    if (!bytes || !is_sound_or_font(path, bytes, err)) return NULL;
    file = sw_draft_add_as(draft, kind, path, "", sw_draft_stem(draft, path), strrchr(path, '.'));
    sw_buffer_add(&file->bytes, bytes->bytes, bytes->size);
    return file->path;
}
