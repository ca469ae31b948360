/* What a collider's shape needs from the project. */
#pragma once

#include "core/project/project.h"
#include "core/properties/collider.h"

/* All zero unless the collider wears a frame that exists. Borrowed until the next edit. */
SwFrameOutlines sw_collider_frame(SwProject *project, const SwCollider *collider);
/* The same for the frame that a sprite shows. `fit` lays a frame that is centred on the origin over
 * the sprite's picture, with its size, pivot and flips. */
SwFrameOutlines sw_sprite_frame(SwProject *project, const SwSprite *sprite, SwTransform *fit);
/* What is wrong with a polygon, a line or a frame collider, wherever it is placed. Nothing is with
 * one that follows its sprite: a hitbox is meant to be missing from some frames. */
SwFlaw sw_collider_outline_flaw(SwProject *project, const SwCollider *collider);
