/* Whatever an engine allocates, Box2D and the code around it alike, comes from its arena. Nothing
 * in there may point outside, except at code and at the def's `context`. */
#pragma once

#include <memory>
#include <vector>

#include "runtime/physics/box2d/arena.h"

namespace engine
{

/* Box2D does not say for which world it allocates. So each function of engine.h that may allocate
 * holds one of these, and on its thread that arena is meant. */
class InArena
{
  public:
    explicit InArena(SwArena *meant);
    ~InArena();
    InArena(const InArena &) = delete;
    InArena &operator=(const InArena &) = delete;

    static void *allocate(size_t size);
    /* False until Box2D has asked for memory. One that was linked to keep its own allocator, as by
     * -Bsymbolic-functions, never does. */
    bool has_served_box2d = false;

  private:
    SwArena *arena;
    InArena *outer;
};

template <typename Item> struct Allocator {
    using value_type = Item;

    Allocator() = default;
    template <typename Other> Allocator(const Allocator<Other> &) {}

    Item *allocate(size_t count)
    {
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): some items are pointers. */
        return static_cast<Item *>(InArena::allocate(count * sizeof(Item)));
    }
    void deallocate(Item *items, size_t) { sw_arena_release(items); }
    bool operator==(const Allocator &) const { return true; }
    bool operator!=(const Allocator &) const { return false; }
};

template <typename Item> using Vector = std::vector<Item, Allocator<Item>>;

template <typename Item> std::shared_ptr<Item> make_in_arena()
{
    return std::allocate_shared<Item>(Allocator<Item>());
}

} // namespace engine
