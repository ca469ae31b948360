/* A rectangle cut into triangles that bend with an outline. The outline's edges are edges of the
 * mesh, so what lies on them stays on them; all else, outside it too, follows smoothly by mean
 * value coordinates (Hormann and Floater), which suit concave outlines. Needs no GL. */
#pragma once

#include "core/properties/outline.h"

/* The triangles 0 1 2 and 0 2 3, as the renderer draws them. A lone one repeats its last corner. */
typedef struct {
    int corners[4];
} SwMeshQuad;

/* The pointers are stb_ds arrays. Places count in the rectangle's unit square. */
typedef struct {
    SwVec2 *places;
    SwMeshQuad *quads;
    float *weights; /* For each place, one for each point of the outline. */
    int point_count;
    double gain; /* No place moves farther than this many times the farthest point. */
} SwSoftMesh;

/* `outline` is in the unit square of a rectangle of `size`, may reach out of it, and does not cross
 * itself. */
SwSoftMesh sw_soft_mesh_make(SwPoints outline, SwVec2 size);
void sw_soft_mesh_free(SwSoftMesh *mesh);

/* Where its places go when each point of the outline is shifted so far. */
void sw_soft_mesh_bend(const SwSoftMesh *mesh, const SwVec2 *shifts, SwVec2 *bent);
/* The place that has gone to `point`. False where the bent mesh does not cover it. */
bool sw_soft_mesh_place_at(const SwSoftMesh *mesh, const SwVec2 *bent, SwVec2 point, SwVec2 *place);
