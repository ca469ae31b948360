#include "app/cli/outline_command.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/base/number.h"
#include "core/project/texture.h"
#include "core/properties/collider.h"
#include "core/properties/trace.h"

enum { THRESHOLD, TOLERANCE };

const SwOption sw_outline_options[] = {
    [THRESHOLD] = {"--threshold", "ALPHA", "the least alpha, of 255, that is solid (128)"},
    [TOLERANCE] = {"--tolerance", "PX", "how far an outline may stray from the pixels (1.5)"},
    {0},
};

static bool read_options(const SwArguments *arguments, SwTraceDef *def)
{
    uint64_t threshold = (uint64_t)def->threshold;
    if (!sw_arguments_whole(arguments, THRESHOLD, UINT8_MAX, &threshold)) return false;
    def->threshold = (int)threshold;
    const char *tolerance = arguments->values[TOLERANCE];
    if (!tolerance || (sw_number_parse(tolerance, &def->tolerance) && def->tolerance >= 0))
        return true;
    return sw_wrong_call("--tolerance takes a number of 0 or more, not \"%s\"", tolerance);
}

static bool read_picture(const char *path, SwPixels *pixels, SwError *err)
{
    SwBuffer bytes = {0};
    bool is_read = sw_file_read(path, SW_MAX_FILE_SIZE, &bytes, err) &&
                   sw_picture_decode(path, &bytes, pixels, err);
    sw_buffer_free(&bytes);
    return is_read;
}

static SwData *pieces_of(const SwData *outlines)
{
    /* A frame without a size is not moved to be centred. */
    SwOutline *outline = sw_collider_outline(&(SwCollider){.shape = SW_SHAPE_FRAME},
                                             &(SwFrameOutlines){.outlines = outlines});
    SwData *pieces = sw_data_list();
    for (int i = 0; i < arrcount(outline->pieces); i++) {
        SwData *piece = NULL;
        for (int j = 0; j < outline->pieces[i].count; j++) {
            SwVec2 corner = outline->points[outline->pieces[i].corners[j]];
            sw_data_append(&piece, sw_data_pair(corner.x, corner.y));
        }
        sw_data_append(&pieces, piece);
    }
    sw_outline_free(outline);
    return pieces;
}

int sw_outline_command(SwProject *project, const SwArguments *arguments)
{
    SwTraceDef def = sw_trace_def_default(NULL, 0, 0);
    if (!read_options(arguments, &def)) return SW_STATUS_WRONG_CALL;
    SwPixels pixels;
    SwError err;
    if (!read_picture(arguments->operand, &pixels, &err)) {
        sw_error_print(&err, stderr);
        return SW_STATUS_FAULT;
    }
    def.rgba = pixels.rgba;
    def.width = def.picture_width = pixels.width;
    def.height = def.picture_height = pixels.height;
    SwData *result = NULL;
    sw_data_put(&result, "outlines", sw_trace_outlines(&def));
    sw_data_put(&result, "pieces", pieces_of(sw_data_get(result, "outlines")));
    SwBuffer text = {0};
    sw_json_write_line(&text, result);
    puts(text.bytes);
    sw_buffer_free(&text);
    sw_data_unref(result);
    free(pixels.rgba);
    return SW_STATUS_DONE;
}
