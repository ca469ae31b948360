# It includes nothing of Emscripten's, so that any build knows its flags and can lint it.
web_library = static_library('web', 'game.c', 'input.c', 'sound.c', 'storage.c', '../player.c',
  dependencies: runtime_dep,
  build_by_default: false,
)
if host_machine.system() != 'emscripten'
  subdir_done()
endif

web_module = executable('module',
  link_whole: web_library,
  dependencies: runtime_dep,
  link_depends: 'imports.js',
  link_args: [
    '-Os',
    '--no-entry',
    '--js-library=' + meson.current_source_dir() / 'imports.js',
    '-sMODULARIZE',
    '-sEXPORT_NAME=createModule',
    '-sEXPORTED_RUNTIME_METHODS=ccall,FS,GL',
    '-sINCOMING_MODULE_JS_API=print,printErr,instantiateWasm',
    '-sENVIRONMENT=web',
    '-sDYNAMIC_EXECUTION=0',
    '-sMIN_WEBGL_VERSION=2',
    '-sMAX_WEBGL_VERSION=2',
    '-sALLOW_MEMORY_GROWTH',
    '-sTOTAL_STACK=8MB', # As on Linux, so that the same depths fit.
    '-sINITIAL_MEMORY=32MB',
  ],
)

# The scripts share one scope, and main.js starts the game.
custom_target('web_player',
  input: [
    web_module, 'page.js', 'download.js', 'saves.js', 'program.js', 'game.js', 'keyboard.js',
    'pointer.js', 'gamepads.js', 'speaker.js', 'fullscreen.js', 'loop.js', 'main.js',
  ],
  output: ['player.js', 'player.wasm.bin'],
  command: [find_program('assemble.py'), '@OUTPUT@', '@INPUT@'],
  install: true,
  install_dir: get_option('libexecdir'),
)
install_data('page.html', install_dir: get_option('libexecdir'))
