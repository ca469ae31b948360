#include "runtime/audio/stream.h"

#include "core/base/extremes.h"
#include "core/base/trig.h"

#include <math.h>
#include <string.h>

enum {
    /* Past a stride of 1 the kernel widens, to keep out what is too high to be played. */
    MOST_WIDENING = 4,
    MARGIN = SW_KERNEL_REACH * MOST_WIDENING, /* Frames needed on each side of a point. */
    LONGEST_STRIDE = 64,                      /* Bounds the work of decoding. */
    CHUNK = 256,                              /* Frames decoded at once. */
    WINDOW = 2 * MARGIN + CHUNK + 1,
};

/* A file that ends in the middle of a wave fades over this many seconds, so as not to click. */
static const double LAST_FADE = 0.002;

struct SwStream {
    SwSoundReader *reader;
    SwSoundFormat format;
    int64_t next_frame; /* Of the file. */
    SwStereo window[WINDOW];
    int filled;   /* Frames in `window`. */
    int padding;  /* How many of the last frames decoded were silence after the file's end. */
    double point; /* In `window`. */
};

void sw_kernel_init(SwKernel *kernel)
{
    *kernel = (SwKernel){{1}};
    for (int i = 1; i < SW_KERNEL_REACH * SW_KERNEL_STEPS; i++) {
        double distance = (double)i / SW_KERNEL_STEPS, degrees = 180 * distance;
        double blackman = 0.42 + 0.5 * sw_sin_cos(degrees / SW_KERNEL_REACH).cos +
                          0.08 * sw_sin_cos(2 * degrees / SW_KERNEL_REACH).cos;
        kernel->weights[i] = (float)(blackman * sw_sin_cos(degrees).sin / (SW_PI * distance));
    }
}

SwStream *sw_stream_new(const SwBuffer *bytes, SwSoundFormat format)
{
    SwStream *stream = sw_alloc(sizeof *stream);
    stream->reader = sw_sound_reader_new(bytes);
    stream->format = format;
    return stream;
}

void sw_stream_free(SwStream *stream)
{
    if (stream) sw_sound_reader_free(stream->reader);
    free(stream);
}

static void go_to(SwStream *stream, int64_t frame)
{
    stream->next_frame = frame;
    sw_sound_reader_seek(stream->reader, frame);
}

void sw_stream_seek(SwStream *stream, double seconds)
{
    double frame = floor(seconds * stream->format.rate + 0.5);
    go_to(stream, (int64_t)sw_fmin(frame, (double)stream->format.frames - 1));
    memset(stream->window, 0, sizeof stream->window);
    stream->filled = MARGIN;
    stream->point = MARGIN;
    stream->padding = 0;
}

static int decode(SwStream *stream, bool loops, SwStereo *out)
{
    float samples[2 * CHUNK];
    int count = sw_sound_reader_read(stream->reader, samples, CHUNK);
    int channels = stream->format.channels;
    for (int i = 0, at = 0; i < count; i++, at += channels) {
        double left = (double)(stream->format.frames - stream->next_frame++) / stream->format.rate;
        float gain = loops || left >= LAST_FADE ? 1 : (float)sw_fmax(left / LAST_FADE, 0);
        out[i] = (SwStereo){samples[at] * gain, samples[at + channels - 1] * gain};
    }
    return count;
}

/* Drops what is behind the point, and adds at least one frame. */
static void refill(SwStream *stream, bool loops)
{
    int dropped = (int)sw_fmin(floor(stream->point) - MARGIN, stream->filled);
    stream->filled -= dropped;
    stream->point -= dropped;
    memmove(stream->window, stream->window + dropped, (size_t)stream->filled * sizeof(SwStereo));
    SwStereo *end = stream->window + stream->filled;
    int count = stream->padding ? 0 : decode(stream, loops, end);
    if (count == 0 && loops && !stream->padding) {
        go_to(stream, 0);
        count = decode(stream, loops, end);
    }
    if (count == 0) {
        memset(end, 0, CHUNK * sizeof *end);
        stream->padding += count = CHUNK;
    }
    stream->filled += count;
}

static SwStereo interpolate(const SwStream *stream, const SwKernel *kernel, double widening)
{
    double reach = SW_KERNEL_REACH * widening;
    int first = (int)(stream->point - reach) + 1, last = (int)(stream->point + reach);
    float spacing = (float)(SW_KERNEL_STEPS / widening), total = 0;
    float offset = (float)(first - stream->point);
    SwStereo sum = {0};
    for (int i = first; i <= last; i++) {
        float place = fabsf(offset + (float)(i - first)) * spacing;
        const float *near = &kernel->weights[(int)place];
        float weight = near[0] + (near[1] - near[0]) * (place - (float)(int)place);
        sum.left += stream->window[i].left * weight;
        sum.right += stream->window[i].right * weight;
        total += weight;
    }
    return (SwStereo){sum.left / total, sum.right / total};
}

bool sw_stream_read(SwStream *stream, const SwKernel *kernel, double stride, bool loops,
                    SwStereo *out, int count)
{
    stride = sw_fmin(stride, LONGEST_STRIDE);
    double widening = sw_fmax(1, sw_fmin(stride, MOST_WIDENING));
    for (int i = 0; i < count; i++) {
        while (stream->point + MARGIN >= stream->filled) refill(stream, loops);
        out[i] = interpolate(stream, kernel, widening);
        stream->point += stride;
    }
    return !stream->padding || stream->point - MARGIN < stream->filled - stream->padding;
}
