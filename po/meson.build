table_texts = executable('table-texts', 'table_texts.c', dependencies: kit_dep)

texts = custom_target('texts',
  output: 'texts.pot',
  command: [find_program('extract.py'), table_texts, '@OUTPUT@'],
  build_always_stale: true,
  build_by_default: false,
)

# Its targets sparkwire-pot and sparkwire-update-po read what the one above has written.
import('i18n').gettext(meson.project_name(), args: texts.full_path())
