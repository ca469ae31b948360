/* Sends quads to GL. The renderer's own. */
#pragma once

#include "core/base/error.h"
#include "runtime/render/gl.h"
#include "runtime/render/vertex.h"
#include "runtime/render/view.h"

typedef struct {
    GLuint name;
    GLint view_size;
} SwProgram;

/* `fragment` is the body of a shader that reads `place`, `shape`, `tint` (alpha multiplied in) and
 * the sampler `picture`, and writes `result`. */
bool sw_program_init(SwProgram *program, const char *fragment, SwError *err);
/* The same with a vertex shader of its own, which has the uniform `view_size`. */
bool sw_program_init_with(SwProgram *program, const char *vertex, const char *fragment,
                          SwError *err);
void sw_program_clear(SwProgram *program);

typedef struct {
    GLuint layout, vertices, indices;
} SwQuads;

void sw_quads_init(SwQuads *quads);
void sw_quads_clear(SwQuads *quads);
/* Sets all the GL state that drawing depends on, but for the viewport and the scissor. */
void sw_quads_begin(SwQuads *quads, const SwProgram *program, double width, double height);
/* Returns the number of draw calls that it took. */
int sw_quads_draw(const SwVertex *vertices, int quad_count, GLuint texture);
