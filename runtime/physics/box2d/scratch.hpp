/* A list of plain items that lasts for one substep, so that no image of the arena holds it. */
#pragma once

#include <cassert>
#include <cstring>

#include "runtime/physics/box2d/memory.hpp"

namespace engine
{

template <typename Item> struct Range {
    Item *first, *past;

    Item *begin() const { return first; }
    Item *end() const { return past; }
    size_t size() const { return past - first; }
    Item &operator[](size_t index) const { return first[index]; }
};

/* It never grows past its room, so its items stay put, and it takes far less code than a Vector. */
template <typename Item> class Scratch : public Range<Item>
{
  public:
    explicit Scratch(size_t most) : room(most)
    {
        this->first = this->past = Allocator<Item>().allocate(most);
    }
    ~Scratch() { sw_arena_release(this->first); }
    Scratch(const Scratch &) = delete;
    Scratch &operator=(const Scratch &) = delete;

    void add(const Item &item)
    {
        assert(this->size() < room);
        *this->past++ = item;
    }

    void fill_with_zeros()
    {
        memset(this->first, 0, room * sizeof(Item));
        this->past = this->first + room;
    }

    const size_t room;
};

} // namespace engine
