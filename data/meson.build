# GLib hides a launcher whose program is not on PATH, as after a first install to ~/.local.
program = get_option('prefix') / get_option('bindir') / 'feria'
quoted = program
foreach special : ['\\', '"', '`', '$']
  quoted = quoted.replace(special, '\\' + special)
endforeach
needs_quotes = quoted != program
foreach reserved : ' ,\',>,<,~,|,&,;,*,?,#,(,)'.split(',')
  needs_quotes = needs_quotes or program.contains(reserved)
endforeach
# Both files below take one more level of backslashes off before they read the quotes.
quoted = needs_quotes ? '"' + quoted.replace('\\', '\\\\') + '"' : program

configure_file(input: app_id + '.service.in', output: '@BASENAME@',
  configuration: {'program': quoted}, install_dir: datadir / 'dbus-1/services')

# A launcher that goes through D-Bus does nothing if the bus does not search this prefix.
# The bus takes the user's home from the password file, whatever HOME says.
users_data = run_command('sh', '-c',
  'echo "${XDG_DATA_HOME:-$(getent passwd "$(id -u)" | cut -d: -f6)/.local/share}"',
  check: true).stdout().strip()
is_searched = (get_option('prefix') / datadir) in ['/usr/share', '/usr/local/share', users_data]
desktop_entry = i18n.merge_file(
  input: configure_file(input: app_id + '.desktop.in', output: '@PLAINNAME@',
    configuration: {'program': quoted.replace('%', '%%'), 'd_bus': is_searched.to_string()}),
  output: app_id + '.desktop', type: 'desktop', po_dir: '../po',
  install: true, install_dir: datadir / 'applications')

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in', output: '@BASENAME@', po_dir: '../po',
  install: true, install_dir: datadir / 'metainfo')

mime_types = files(app_id + '.mime.xml')
install_data(mime_types, rename: app_id + '.xml', install_dir: datadir / 'mime/packages')

icons = datadir / 'icons/hicolor'
install_data('icons' / app_id + '.svg', install_dir: icons / 'scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icons / 'symbolic/apps')

# Feria has no home page to name, which AppStream 1.0 and later warn of.
appstream = find_program('appstreamcli', version: '>= 1.0', required: false)
no_home_page = appstream.found() ? ['--override=url-homepage-missing=info'] : []

foreach name, check : {
  'desktop entry': ['desktop-file-validate', [desktop_entry]],
  'metainfo': ['appstreamcli', ['validate', '--no-net', no_home_page, metainfo]],
  'MIME types': ['xmllint', ['--noout', mime_types]],
}
  checker = find_program(check[0], required: false)
  if checker.found()
    test(name, checker, args: check[1], suite: 'data')
  endif
endforeach
