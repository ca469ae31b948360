/* Gathers quads, and sends them to GL when the texture changes. Plain ones join any batch, and so
 * do both blends. The renderer's own. */
#pragma once

#include "runtime/render/painter.h"
#include "runtime/render/quads.h"
#include "runtime/render/renderer.h"
#include "runtime/render/soft_mesh.h"
#include "runtime/render/textures.h"

typedef struct SwBatch {
    SwProgram program, backdrop_program;
    SwQuads quads;
    SwTextures textures;
    GLuint placeholder; /* A chequered picture of SW_PLACEHOLDER_SIDE. */
    SwGlyphAtlas glyphs;
    SwGlyphTexture glyph_texture;
    SwRenderStats stats;

    /* The batch's own. */
    SwVertex *vertices; /* An stb_ds array of the quads that wait to be drawn. */
    GLuint texture;     /* Theirs; 0 while they are all plain, or when they are glyphs. */
    bool has_glyphs;
} SwBatch;

enum { SW_PLACEHOLDER_SIDE = 4 };

bool sw_batch_init(SwBatch *batch, SwError *err); /* Clear it also when this fails. */
void sw_batch_clear(SwBatch *batch);

/* Before the first quad, and again after anything else has drawn. */
void sw_batch_begin(SwBatch *batch, const SwView *view);
void sw_batch_flush(SwBatch *batch);
/* How far up and left everything is drawn, in the view's pixels. */
double sw_batch_bias(const SwBatch *batch);

/* `texture` is that of the quad's frame, or 0 for a plain one. */
void sw_batch_add(SwBatch *batch, const SwQuad *quad, GLuint texture, const SwView *view);
/* The same, with copies all over `reach`, which counts in the quad's unit square. */
void sw_batch_add_repeated(SwBatch *batch, const SwQuad *quad, GLuint texture, const SwView *view,
                           SwBounds reach);

typedef struct {
    const SwSoftMesh *mesh;
    const SwVec2 *bent;
    SwTransform to_frame; /* From the mesh's unit square to the frame's: the flips. */
} SwBentMesh;

/* As sw_batch_add(), with the quad's unit square bent. It joins the same batches. */
void sw_batch_add_bent(SwBatch *batch, const SwQuad *quad, GLuint texture, const SwView *view,
                       const SwBentMesh *bent);

static inline SwColor sw_color_at_opacity(SwColor color, double opacity)
{
    color.alpha = (uint8_t)(color.alpha * opacity + 0.5);
    return color;
}
