desktop_entry = i18n.merge_file(
  input: app_id + '.desktop.in', output: '@BASENAME@', type: 'desktop', po_dir: '../po',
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
    test(name, checker, args: check[1])
  endif
endforeach
