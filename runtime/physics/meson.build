runtime_sources += files(
  'body.c',
  'box2d/body.cpp',
  'box2d/contacts.cpp',
  'box2d/limits.cpp',
  'box2d/reach.cpp',
  'box2d/shape.cpp',
  'box2d/sine.c',
  'box2d/uneven.cpp',
  'box2d/world.cpp',
  'buried.c',
  'changes.c',
  'contacts.c',
  'controls.c',
  'joint_bodies.c',
  'joint_state.c',
  'mass.c',
  'motion.c',
  'physics.c',
  'pieces.c',
  'pose.c',
  'solid.c',
  'tile_bodies.c',
  'weight.c',
)

runtime_needs += [
  dependency('box2d', version: ['>= 2.4.1', '< 3'], include_type: 'system'),
  # Only Box2D calls box2d/sine.c, so the linker has to be told to take it. Asking for sincosf
  # would not do: ASan's library has one, and comes first.
  declare_dependency(link_args: '-Wl,--undefined=sinf'),
]
