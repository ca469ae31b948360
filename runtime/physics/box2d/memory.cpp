#include "runtime/physics/box2d/memory.hpp"

#include <box2d/box2d.h>

#include <cassert>

using namespace engine;

static thread_local InArena *innermost;

InArena::InArena(SwArena *meant) : arena(meant), outer(innermost) { innermost = this; }

InArena::~InArena() { innermost = outer; }

void *InArena::allocate(size_t size)
{
    assert(innermost);
    return sw_arena_alloc(innermost->arena, size);
}

/* A program's own definitions win over a shared library's. */
__attribute__((visibility("default"))) void *b2Alloc_Default(int32 size)
{
    void *memory = InArena::allocate(static_cast<size_t>(size));
    innermost->has_served_box2d = true;
    return memory;
}

__attribute__((visibility("default"))) void b2Free_Default(void *mem) { sw_arena_release(mem); }

/* A static Box2D has these in one object with the two above, which would clash if the linker had
 * to take it. They serve only dumps, which nothing asks for. */
void b2OpenDump(const char *fileName) {}
void b2Dump(const char *string, ...) {}
void b2CloseDump() {}
void b2Log_Default(const char *string, va_list args) {}
