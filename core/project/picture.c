/* PNG and JPEG, through stb_image. */
#include "core/project/texture.h"

#include <stb_image.h>
#include <stb_image_write.h>

static bool unreadable(const char *file, SwError *err)
{
    const char *reason = stbi_failure_reason();
    return sw_error_set(err, SW_ERROR_SYNTAX, file, 0,
                        "this is not a whole PNG or JPEG picture (%s)",
                        reason && reason[0] ? reason : "damaged");
}

/* stb_image refuses the largest pictures without saying how large they are. */
static bool read_png_size(const SwBuffer *bytes, double size[2])
{
    const uint8_t *raw = (const uint8_t *)bytes->bytes;
    if (bytes->size < 24 || memcmp(raw, "\x89PNG", 4) != 0 || memcmp(raw + 12, "IHDR", 4) != 0)
        return false;
    for (int i = 0; i < 8; i++) size[i / 4] = size[i / 4] * 256 + raw[16 + i];
    return true;
}

bool sw_picture_measure(const char *file, const SwBuffer *bytes, SwPixels *size, SwError *err)
{
    *size = (SwPixels){0};
    bool is_known = stbi_info_from_memory((const uint8_t *)sw_buffer_text(bytes), (int)bytes->size,
                                          &size->width, &size->height, NULL);
    double sides[2] = {is_known ? size->width : 0, is_known ? size->height : 0};
    if (!is_known) read_png_size(bytes, sides);
    if (sides[0] > SW_MAX_PICTURE_SIDE || sides[1] > SW_MAX_PICTURE_SIDE)
        return sw_error_set(err, SW_ERROR_LIMIT, file, 0,
                            "the picture is %.0f x %.0f px, past the limit of %d px a side",
                            sides[0], sides[1], SW_MAX_PICTURE_SIDE);
    return is_known || unreadable(file, err);
}

bool sw_picture_decode(const char *file, const SwBuffer *bytes, SwPixels *pixels, SwError *err)
{
    if (!sw_picture_measure(file, bytes, pixels, err)) return false;
    pixels->rgba = stbi_load_from_memory((const uint8_t *)bytes->bytes, (int)bytes->size,
                                         &pixels->width, &pixels->height, NULL, 4);
    return pixels->rgba || unreadable(file, err);
}

static void add_to_buffer(void *buffer, void *bytes, int size)
{
    sw_buffer_add(buffer, bytes, (size_t)size);
}

void sw_picture_encode_png(const SwPixels *pixels, SwBuffer *out)
{
    stbi_write_png_to_func(add_to_buffer, out, pixels->width, pixels->height, 4, pixels->rgba,
                           pixels->width * 4);
}
