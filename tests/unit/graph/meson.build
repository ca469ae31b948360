unit_tests = [
  'checker',
  'collapse',
  'debugger',
  'flow',
  'flow_nodes',
  'formula',
  'functions',
  'joint_nodes',
  'lists',
  'live',
  'messages',
  'motion',
  'nodes',
  'objects',
  'properties',
  'random_flows',
  'random_formulas',
  'saving',
  'spawn',
  'states',
  'value_nodes',
  'waits',
  'whereabouts',
]
unit_shared = files('evaluator.c', 'game.c')
# game.c counts allocations.
unit_needs += declare_dependency(link_args: ['-Wl,--wrap=sw_alloc', '-Wl,--wrap=sw_realloc'])
