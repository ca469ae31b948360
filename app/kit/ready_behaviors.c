#include "app/kit/ready_behaviors.h"

#include "app/kit/built_in.h"
#include "core/project/graphs.h"
#include "runtime/nodes/catalog.h"

enum {
    SOLID = SW_NEEDS_COLLIDER,
    WALKER = SW_NEEDS_COLLIDER | SW_NEEDS_CHARACTER,
    SENSOR = SW_NEEDS_COLLIDER | SW_NEEDS_TRIGGER,
};

static const SwReadyBehavior BEHAVIORS[] = {
    {"platformer", "Platformer", "The player runs, jumps and kicks off walls.",
     "hero character controller side gravity", WALKER, "player"},
    {"top_down", "Top-down", "The player walks in every direction.",
     "hero character controller eight 8 overhead", SOLID, "player"},
    {"patrol", "Patrol", "Walks to and fro, turning at walls and edges.", "enemy guard pace",
     WALKER, "enemy"},
    {"chase", "Chase", "Goes after the player, around walls.", "enemy follow hunt seek path", SOLID,
     "enemy"},
    {"moving_platform", "Moving platform", "Goes there and back, carrying its riders.",
     "lift elevator", SOLID},
    {"projectile", "Projectile", "Flies straight on and hurts what it hits.",
     "bullet shot arrow missile", SENSOR | SW_NEEDS_SWEPT},
    {"paddle", "Paddle", "The player slides it along, by keys or pointer.",
     "bat racket breakout pong mouse ship", SOLID, "player",
     "{\"type\": \"sprite\", \"width\": 112, \"height\": 16, \"corner_radius\": 8}"},
    {"ball", "Ball", "Bounces off solids and the screen’s edges.", "bounce breakout pong ricochet",
     SOLID, NULL, "{\"type\": \"sprite\", \"width\": 16, \"height\": 16, \"corner_radius\": 8}"},
    {"health", "Health", "Takes damage, heals and dies.", "life lives hit points hp hurt", SOLID},
    {"collectible", "Collectible", "Is picked up for points or health.", "coin pickup item score",
     SENSOR},
    {"spawner", "Spawner", "Makes a copy of a prefab every so often.", "generator emitter waves"},
    {"draggable", "Draggable", "Follows the pointer while it is held.", "mouse touch grab drop",
     SOLID},
    {"door", "Door to scene", "Takes the player to another scene.", "exit portal level goal",
     SENSOR},
    {"scene_button", "Button to scene", "Goes to another scene when it is pressed.",
     "start play menu click level new game again",
     .owner = "{\"type\": \"button\", \"text\": \"Start\"}"},
    {"undo", "Undo", "Takes the player’s last move back.", "puzzle snapshot restore history"},
    {"rewind", "Rewind time", "Runs the game backward while a key is held.",
     "reverse snapshot restore"},
};

const SwReadyBehavior *sw_ready_behavior_at(int index)
{
    return index < SW_COUNT(BEHAVIORS) ? &BEHAVIORS[index] : NULL;
}

const SwReadyBehavior *sw_ready_behavior_find(const char *name)
{
    for (int i = 0; i < SW_COUNT(BEHAVIORS); i++)
        if (sw_str_equal(BEHAVIORS[i].name, name)) return &BEHAVIORS[i];
    return NULL;
}

SwProject *sw_ready_library_open(void)
{
    return sw_project_open(sw_built_in_open("behaviors"), sw_catalog(), NULL);
}

SwDocument *sw_ready_behavior_graph(SwProject *library, const SwReadyBehavior *behavior)
{
    char *path = sw_format("behaviors/%s%s", behavior->name, sw_file_kind_suffix(SW_FILE_GRAPH));
    SwDocument *graph = sw_project_document(library, path);
    free(path);
    return graph;
}

SwDocument *sw_ready_behavior_copy_in(SwProject *project, const SwDocument *graph)
{
    for (int i = 0; i < sw_project_file_count(project); i++) {
        SwDocument *each = sw_project_graph_file(project, i);
        if (each && sw_data_equal(each->data, graph->data)) return each;
    }
    return NULL;
}
