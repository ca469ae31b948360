# The man page and the shells' completions, filled in from what the program's --help says.
describe_usage = find_program('describe.py')
foreach form, place : {
  'man': ['sparkwire.1', get_option('mandir') / 'man1'],
  'bash': ['sparkwire', datadir / 'bash-completion/completions'],
  'zsh': ['_sparkwire', datadir / 'zsh/site-functions'],
  'fish': ['sparkwire.fish', datadir / 'fish/vendor_completions.d'],
}
  custom_target(form,
    input: form + '.in',
    output: place[0],
    command: [describe_usage, sparkwire, '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: place[1],
  )
endforeach
