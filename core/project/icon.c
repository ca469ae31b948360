#include "core/project/icon.h"

#include "core/base/extremes.h"
#include "core/project/default_icon.h"

static SwPixels blank(int width, int height)
{
    return (SwPixels){width, height, sw_alloc((size_t)width * (size_t)height * 4)};
}

static uint8_t *pixel_at(const SwPixels *pixels, int x, int y)
{
    return pixels->rgba + ((size_t)y * (size_t)pixels->width + (size_t)x) * 4;
}

static int clamped(double number, int low, int high)
{
    return (int)sw_fmax(low, sw_fmin(high, floor(number)));
}

static SwPixels cut(const SwPixels *picture, const SwFrame *frame)
{
    int left = clamped(frame->x, 0, picture->width - 1);
    int top = clamped(frame->y, 0, picture->height - 1);
    SwPixels part = blank(clamped(frame->width, 1, picture->width - left),
                          clamped(frame->height, 1, picture->height - top));
    for (int y = 0; y < part.height; y++)
        memcpy(pixel_at(&part, 0, y), pixel_at(picture, left, top + y), (size_t)part.width * 4);
    return part;
}

bool sw_project_icon(SwProject *project, SwIcon *icon, SwError *err)
{
    const SwSettings *settings = sw_project_settings(project);
    *icon = (SwIcon){.filter = settings->filter};
    if (!settings->icon) return true;
    SwFrame frame;
    SwPixels picture;
    if (!sw_project_frame(project, settings->icon->chars, &frame, err) ||
        !sw_picture_decode(frame.picture->path, &frame.picture->bytes, &picture, err))
        return false;
    icon->source = cut(&picture, &frame);
    free(picture.rgba);
    return true;
}

void sw_icon_clear(SwIcon *icon)
{
    free(icon->source.rgba);
    *icon = (SwIcon){0};
}

/* The stretch of the source that one pixel of the result averages, along one axis. */
typedef struct {
    double low, high;
} Span;

/* Averaging over a whole source pixel while enlarging is what smooths. */
static Span span_of(int index, int count, int source_count, bool is_smooth)
{
    double step = (double)source_count / count, middle = (index + 0.5) * step;
    double reach = (is_smooth ? sw_fmax(step, 1) : step) / 2;
    return (Span){sw_fmax(middle - reach, 0), sw_fmin(middle + reach, source_count)};
}

static double overlap(Span span, int index)
{
    return sw_fmin(span.high, index + 1) - sw_fmax(span.low, index);
}

/* Weighs colors by alpha, so that those of clear pixels do not show at the edges. */
static void average(const SwPixels *source, Span across, Span down, uint8_t *out)
{
    double sums[3] = {0}, alpha = 0, area = 0;
    for (int y = (int)down.low; y < down.high; y++) {
        for (int x = (int)across.low; x < across.high; x++) {
            const uint8_t *pixel = pixel_at(source, x, y);
            double share = overlap(across, x) * overlap(down, y);
            for (int i = 0; i < 3; i++) sums[i] += share * pixel[3] * pixel[i];
            alpha += share * pixel[3];
            area += share;
        }
    }
    if (alpha <= 0) return;
    for (int i = 0; i < 3; i++) out[i] = (uint8_t)floor(sums[i] / alpha + 0.5);
    out[3] = (uint8_t)floor(alpha / area + 0.5);
}

/* A whole multiple keeps pixels even, unless it would leave too much of the square empty. */
static double scale_for(const SwIcon *icon, int side)
{
    double scale = side / sw_fmax(icon->source.width, icon->source.height);
    return icon->filter == SW_FILTER_NEAREST && floor(scale) >= 0.75 * scale ? floor(scale) : scale;
}

SwPixels sw_icon_pixels(const SwIcon *icon, int side)
{
    SwPixels square = blank(side, side);
    const SwPixels *source = &icon->source;
    if (!source->rgba) {
        sw_default_icon_draw(&square);
        return square;
    }
    double scale = scale_for(icon, side);
    int width = clamped(source->width * scale + 0.5, 1, side);
    int height = clamped(source->height * scale + 0.5, 1, side);
    bool is_smooth = icon->filter == SW_FILTER_LINEAR;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            average(source, span_of(x, width, source->width, is_smooth),
                    span_of(y, height, source->height, is_smooth),
                    pixel_at(&square, x + (side - width) / 2, y + (side - height) / 2));
    return square;
}

void sw_icon_write_png(const SwIcon *icon, int side, SwBuffer *out)
{
    SwPixels pixels = sw_icon_pixels(icon, side);
    sw_picture_encode_png(&pixels, out);
    free(pixels.rgba);
}
