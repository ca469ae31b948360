# What is installed beside the program. docs/install.md lists it.
application_id = 'org.sparkwire.Sparkwire'
datadir = get_option('datadir')

# By its whole path, since a desktop's PATH may lack the prefix.
installed_program = get_option('prefix') / get_option('bindir') / 'sparkwire'
configure_file(
  input: application_id + '.desktop.in',
  output: '@BASENAME@',
  configuration: {
    'PROGRAM': installed_program.contains(' ') ? f'"@installed_program@"' : installed_program,
  },
  install_dir: datadir / 'applications',
)
install_data(application_id + '.metainfo.xml', install_dir: datadir / 'metainfo')
install_data(application_id + '.mime.xml',
  rename: application_id + '.xml',
  install_dir: datadir / 'mime/packages',
)
foreach size, suffix : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  install_data('../app/ui/icons' / application_id + suffix,
    install_dir: datadir / 'icons/hicolor' / size / 'apps',
  )
endforeach

# Laid out as in the source, so that the links between the pages hold.
manual_dir = datadir / 'doc/sparkwire'
install_data('../README.md', '../LICENSE', install_dir: manual_dir)
install_subdir('../docs', strip_directory: true, install_dir: manual_dir / 'docs')
foreach game : ['platformer', 'top-down', 'workshop']
  install_data('../projects' / game / 'cover.png', install_dir: manual_dir / 'projects' / game)
endforeach

subdir('usage')

meson.add_install_script(find_program('../tools/kits/install.py'), player_install_dir / 'kits',
  runtime_fingerprint)
meson.add_install_script(find_program('refresh_desktop.py'), datadir)
