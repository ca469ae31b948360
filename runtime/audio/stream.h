/* A sound file played at any speed. It is decoded as it goes, so that an hour of music takes no
 * more memory than its file. */
#pragma once

#include "core/project/sound_file.h"

typedef struct {
    float left, right;
} SwStereo;

/* One side of a windowed sinc: how much a frame counts at each distance from the point wanted. */
enum { SW_KERNEL_REACH = 8, SW_KERNEL_STEPS = 256 };
typedef struct {
    float weights[SW_KERNEL_REACH * SW_KERNEL_STEPS + 2];
} SwKernel;

void sw_kernel_init(SwKernel *kernel);

typedef struct SwStream SwStream;

/* Borrows the bytes of a file that has that format. */
SwStream *sw_stream_new(const SwBuffer *bytes, SwSoundFormat format);
void sw_stream_free(SwStream *stream);
void sw_stream_seek(SwStream *stream, double seconds);
/* Gives `count` frames that lie `stride` frames of the file apart, silent once it is over. Returns
 * false when it is. Allocates nothing. */
bool sw_stream_read(SwStream *stream, const SwKernel *kernel, double stride, bool loops,
                    SwStereo *out, int count);
