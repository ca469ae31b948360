/* Merges trees of objects by their ids: the project's tree is kept, and what the source has added,
 * moved, reordered and removed is done to it. */
#include "core/import/merge.h"

#include "core/base/containers.h"
#include "core/import/tilemap_data.h"

enum { BASE, MINE, THEIRS, SIDES };

typedef struct Node {
    const char *id;
    const SwData *data[SIDES]; /* NULL where that side does not have it. */
    struct Node *parents[SIDES];
    struct Node **children[SIDES];
    struct Node *parent; /* In the result; NULL for one that is not in it. */
    bool has_arrived;    /* The source has put it there. */
    bool is_reordered;
    struct Node **followers; /* Those that have arrived right after it. */
} Node;

typedef struct {
    SwMergePlace place;
    Node root;
    struct {
        const char *key;
        Node *value;
    } * nodes;
} Tree;

static void read_side(Tree *tree, int side, Node *parent, const SwData *list)
{
    for (int i = 0; i < sw_data_count(list); i++) {
        const SwData *object = sw_data_at(list, i);
        const char *id = sw_data_as_text(sw_data_get(object, "id"), "");
        Node *node = shget(tree->nodes, id);
        if (!node) {
            node = sw_alloc(sizeof *node);
            node->id = id;
            shput(tree->nodes, id, node);
        }
        if (node->data[side]) continue; /* Only a damaged record repeats an id. */
        node->data[side] = object;
        node->parents[side] = parent;
        if (side == MINE) node->parent = parent;
        arrput(parent->children[side], node);
        read_side(tree, side, node, sw_data_get(object, "children"));
    }
}

static SwMergePlace place_of(const Tree *tree, const Node *node)
{
    const SwData *object = node->data[MINE] ? node->data[MINE] : node->data[THEIRS];
    const char *name = sw_data_as_text(sw_data_get(object, "name"), node->id);
    return (SwMergePlace){tree->place.file, tree->place.warnings, node->id, name};
}

static bool is_within(const Node *node, const Node *ancestor)
{
    while (node && node != ancestor) node = node->parent;
    return node != NULL;
}

static void follow_source(Tree *tree, Node *node, Node *parent)
{
    bool is_deleted_here = node->data[BASE] && !node->data[MINE];
    if (is_deleted_here || parent == node->parents[BASE] || parent == node->parent) return;
    SwMergePlace place = place_of(tree, node);
    if (parent != &tree->root && !parent->parent) {
        if (parent->data[BASE] || node->parent)
            sw_merge_warn(place,
                          "the source puts it into an object that was deleted here, so it %s",
                          node->parent ? "stays where it is" : "is left out");
    } else if (is_within(parent, node)) {
        sw_merge_warn(place, "the source puts it into an object that was moved into it here, so it "
                             "stays where it is");
    } else {
        if (node->parent != node->parents[BASE])
            sw_merge_warn(place, "it was moved into another object both here and in the source; "
                                 "the source's place is taken");
        node->parent = parent;
        node->has_arrived = true;
    }
}

/* From the top down, so that the source's moves alone never make a circle. */
static void follow_source_under(Tree *tree, Node *parent)
{
    for (int i = 0; i < arrcount(parent->children[THEIRS]); i++) {
        follow_source(tree, parent->children[THEIRS][i], parent);
        follow_source_under(tree, parent->children[THEIRS][i]);
    }
}

static Node **staying_on_all_sides(const Node *parent, int side)
{
    Node **nodes = NULL;
    for (int i = 0; i < arrcount(parent->children[side]); i++) {
        Node *node = parent->children[side][i];
        if (node->parents[BASE] == parent && node->parents[MINE] == parent &&
            node->parents[THEIRS] == parent)
            arrput(nodes, node);
    }
    return nodes;
}

/* The source's order for its own objects if it has changed that, else NULL. */
static Node **new_order(const Node *parent)
{
    Node **base = staying_on_all_sides(parent, BASE),
         **theirs = staying_on_all_sides(parent, THEIRS);
    bool is_same = true;
    for (int i = 0; i < arrcount(base); i++) is_same &= base[i] == theirs[i];
    if (is_same) arrfree(theirs);
    for (int i = 0; i < arrcount(theirs); i++) theirs[i]->is_reordered = true;
    arrfree(base);
    return theirs;
}

static Node **children_in_order(Node *parent)
{
    Node **ordered = NULL, ***after_last = &ordered, **reordered = new_order(parent);
    for (int i = 0; i < arrcount(parent->children[THEIRS]); i++) {
        Node *node = parent->children[THEIRS][i];
        if (node->parent != parent) continue;
        if (node->has_arrived)
            arrput(*after_last, node);
        else
            after_last = &node->followers;
    }
    for (int i = 0, taken = 0; i < arrcount(parent->children[MINE]); i++) {
        Node *node = parent->children[MINE][i];
        if (node->parent != parent) continue;
        if (node->is_reordered && taken < arrcount(reordered)) node = reordered[taken++];
        arrput(ordered, node);
        for (int j = 0; j < arrcount(node->followers); j++) arrput(ordered, node->followers[j]);
    }
    arrfree(reordered);
    return ordered;
}

static void add_all(SwData **list, const SwData *more)
{
    for (int i = 0; i < sw_data_count(more); i++)
        sw_data_append(list, sw_data_ref(sw_data_at(more, i)));
}

static void copy_keys(SwData **object, const SwData *from, const char *const *keys)
{
    for (; *keys; keys++) sw_data_put(object, *keys, sw_data_ref(sw_data_get(from, *keys)));
}

static bool has_changed_keys(const Node *node)
{
    SwData *base = sw_data_ref(node->data[BASE]), *mine = sw_data_ref(node->data[MINE]);
    sw_data_put(&base, "children", NULL);
    sw_data_put(&mine, "children", NULL);
    bool has_changed = !sw_data_equal(base, mine);
    sw_data_unref(mine);
    sw_data_unref(base);
    return has_changed;
}

/* What is left of an object that the source has removed: what was added to it here, in a bare group
 * or tilemap that keeps it in its place. Takes `children`. */
static SwData *remains_of(const Tree *tree, const Node *node, SwData *children)
{
    const SwData *mine = node->data[MINE];
    SwData *added = sw_merge_object_keys((SwMergePlace){0}, (SwVersions){node->data[BASE], mine});
    const SwData *overrides = sw_data_get(added, "overrides");
    for (int i = 0; i < sw_data_count(overrides); i++)
        add_all(&children, sw_data_get(sw_data_at(overrides, i), "children"));

    SwData *remains = NULL;
    bool has_cells = sw_data_get(added, "rows") && !sw_data_get(mine, "asset");
    if (has_cells) {
        remains = sw_data_ref(mine);
        copy_keys(&remains, added, sw_cell_keys);
    } else if (children) {
        copy_keys(&remains, mine,
                  SW_KEYS("id", "name", "enabled", "visible", "x", "y", "rotation", "scale_x",
                          "scale_y", "z", "parallax_x", "parallax_y"));
    }
    sw_data_put(&remains, "children", children);
    sw_data_unref(added);
    if (remains)
        sw_merge_warn(place_of(tree, node), "it is gone from the source; what was %s here is kept",
                      has_cells ? "painted on it" : "put into it");
    else if (has_changed_keys(node))
        sw_merge_warn(place_of(tree, node), "it was changed here, and is gone from the source");
    return remains;
}

static SwData *merged_children(Tree *tree, Node *parent)
{
    SwData *list = NULL;
    Node **ordered = children_in_order(parent);
    for (int i = 0; i < arrcount(ordered); i++) {
        Node *node = ordered[i];
        SwData *children = merged_children(tree, node), *object;
        if (node->data[BASE] && !node->data[THEIRS]) {
            object = remains_of(tree, node, children);
        } else {
            SwVersions versions = {node->data[BASE], node->data[MINE], node->data[THEIRS]};
            object = sw_merge_object_keys(place_of(tree, node), versions);
            sw_data_put(&object, "children", children);
        }
        if (object) sw_data_append(&list, object);
    }
    arrfree(ordered);
    return list;
}

static void clear_node(Node *node)
{
    for (int side = 0; side < SIDES; side++) arrfree(node->children[side]);
    arrfree(node->followers);
}

SwData *sw_merge_object_lists(SwMergePlace place, SwVersions lists)
{
    Tree tree = {place};
    read_side(&tree, BASE, &tree.root, lists.base);
    read_side(&tree, MINE, &tree.root, lists.mine);
    read_side(&tree, THEIRS, &tree.root, lists.theirs);
    follow_source_under(&tree, &tree.root);
    SwData *merged = merged_children(&tree, &tree.root);
    for (int i = 0; i < shlen(tree.nodes); i++) {
        clear_node(tree.nodes[i].value);
        free(tree.nodes[i].value);
    }
    clear_node(&tree.root);
    shfree(tree.nodes);
    return merged;
}
