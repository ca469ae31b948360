/* What the files of runtime/world that keep the objects share among themselves. */
#pragma once

#include "core/base/walk.h"
#include "core/project/placed.h"
#include "runtime/world/system.h"

/* Over all that a snapshot holds. `world` itself is copied or freed by the caller. */
void sw_world_walk(SwWalk *walk, SwWorld *world);

/* A zeroed object, last under `parent`. No system knows of it before sw_object_announce(). */
SwObject *sw_object_new(SwWorld *world, uint32_t parent);
void sw_object_announce(SwWorld *world, SwObjectId top);
void sw_object_tell_changed(SwWorld *world, SwObject *object, const SwProp *prop);
/* Among its siblings; NULL is last. */
void sw_object_put_before(SwWorld *world, SwObject *object, const SwObject *sibling);
/* Puts it last under `parent` with the transform in `pose`, and tells the systems. */
void sw_object_relink(SwWorld *world, SwObject *object, SwObject *parent, const SwProps *pose);
void sw_world_instantiate_scene(SwWorld *world);
/* The same from the scene's root, without what is there already. No system hears of it. */
void sw_world_build_scene(SwWorld *world, const SwPlaced *root);
void sw_world_destroy_all(SwWorld *world);

/* What one object begins as. */
typedef struct {
    SwItem *item;
    SwText *address;
    SwData *variables;
    SwProps props;
} SwPart;

SwPart sw_part_of(SwProject *project, const SwPlaced *placed);
/* As sw_object_new(), and takes what `part` holds. */
SwObject *sw_object_from_part(SwWorld *world, const SwPart *part, uint32_t parent,
                              SwDocument *document, uint32_t copy);
/* Takes `address`. NULL leaves the object with none. */
void sw_object_set_address(SwWorld *world, SwObject *object, SwDocument *document, uint32_t copy,
                           SwText *address);
/* Gives an object without an address one that only the ring of `first` knows, and takes it. That
 * spares a spawn the world's index, where every entry is a wait for memory. `first` may be itself.
 */
void sw_object_join_mates(SwWorld *world, SwObject *object, SwText *address, SwObject *first);
/* Within the copy of `from`. */
SwObject *sw_object_find_address(SwWorld *world, const SwObject *from, const char *address);
/* Has a reference of the scene lead to an object with another address; NULL undoes that. */
void sw_world_alias_reference(SwWorld *world, const char *reference, const SwObject *object);
/* What stands at its origin now. */
bool sw_object_placed(SwWorld *world, const SwObject *object, SwPlaced *placed);

SwCells *sw_tilemaps_parse(SwWorld *world, const SwTilemap *map); /* The caller's. */
void sw_tilemaps_drop_parsed(SwWorld *world);
/* Sets the cells in which `stored` differs from what the files gave before, and no others. `stored`
 * is good only for clearing afterwards. */
void sw_tilemaps_follow(SwWorld *world, SwObject *map, SwTilemap *stored);
/* Writes the cells in which `map` differs from `stored` into the scene. */
void sw_tilemaps_keep(SwWorld *world, const SwObject *map, const SwTilemap *stored);

void sw_world_drop_blueprints(SwWorld *world);
void sw_world_drop_blanks(SwWorld *world);
/* Puts a new copy of its asset in the place of the top of a spawned one, if there still is such an
 * asset. */
void sw_object_respawn(SwWorld *world, SwObjectId id);
/* Adds an object to the lists of its tags, or takes it off them. It must be in the tree. */
void sw_tags_list(SwWorld *world, const SwObject *object, bool is_listed);
void sw_tags_walk(SwWalk *walk, SwWorld *world);

/* objects_walk.c */
void sw_objects_update_pages(SwWorld *world); /* Before a walk that takes a snapshot. */
void sw_objects_walk(SwWalk *walk, SwWorld *world);

/* links.c */
/* What the files give an object-typed row; SW_MISSING_OBJECT when that is not in the world. */
SwObjectId sw_object_stored_link(SwWorld *world, const SwObject *object, const SwProp *prop);
void sw_links_add(SwWorld *world, SwObject *object); /* Once all that came with it exists. */
void sw_links_remove(SwWorld *world, const SwObject *object);
void sw_links_note_set(SwWorld *world, const SwObject *object, const SwProp *prop);
void sw_links_follow(SwWorld *world, SwObject *object, const SwProp *prop);
/* Finds the objects that an edit has brought back or made anew. What a run has set stays. */
void sw_links_mend(SwWorld *world);
void sw_links_walk(SwWalk *walk, SwWorld *world);

/* follow_renaming.c */
void sw_world_rename_asset(SwWorld *world, const SwRenaming *renaming);
