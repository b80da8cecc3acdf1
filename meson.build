project('feria', version: '0.2.0', license: 'MIT', meson_version: '>= 1.0',
  default_options: ['buildtype=release'])

app_id = 'io.github.feria.Feria'
i18n = import('i18n')

# Cargo finds the libraries itself. Asking here gives a clear message sooner.
pkg_config = find_program('pkg-config')
foreach library : ['gtk4 >= 4.8', 'libadwaita-1 >= 1.2']
  if run_command(pkg_config, '--exists', library, check: false).returncode() != 0
    error('Feria needs ' + library + '. Run ./dev setup to install it.')
  endif
endforeach
find_program('rsvg-convert')

cargo = find_program('cargo')
cargo_options = ['--locked', '--manifest-path', meson.project_source_root() / 'Cargo.toml']
# A plain build is a distribution's, which adds its own flags to an optimised one.
profile = get_option('buildtype') == 'debug' ? [] : ['--release']

# As meson does with CFLAGS, these are kept from the set-up, because sudo would drop them.
cargo_environment = {'CARGO_TARGET_DIR': meson.project_build_root() / 'target'}
foreach name : [
  'CARGO_BUILD_TARGET', 'CARGO_HOME', 'CARGO_TARGET_DIR', 'PKG_CONFIG_PATH',
  'RUSTFLAGS', 'RUSTUP_HOME', 'RUSTUP_TOOLCHAIN',
]
  value = run_command('printenv', name, check: false).stdout().strip()
  if value != ''
    cargo_environment += {name: value}
  endif
endforeach

# The programs look for their translations in ../share/locale. Any other folder is compiled in.
localedir = get_option('prefix') / get_option('localedir')
beside_programs = get_option('prefix') / get_option('bindir') / '../share/locale'
folders = run_command('realpath', '-m', localedir, beside_programs, check: true).stdout().split('\n')
locale_environment = folders[0] == folders[1] ? {} : {'FERIA_LOCALEDIR': localedir}

programs = custom_target('programs',
  output: ['feria', 'feria-cli'],
  command: [
    find_program('build-aux/cargo-build'), meson.project_build_root(), cargo, cargo_options, profile,
  ],
  env: cargo_environment + locale_environment,
  # Only cargo knows whether anything has changed.
  build_always_stale: true,
  build_by_default: true,
  console: true,
  install: true,
  install_dir: get_option('bindir'),
)

datadir = get_option('datadir')
# Each program writes its own man page and completions, so a cross build may have none.
foreach name : meson.can_run_host_binaries() ? ['feria', 'feria-cli'] : []
  section = name == 'feria' ? '6' : '1'
  foreach kind, place : {
    'man': [name + '.' + section, get_option('mandir') / 'man' + section],
    'bash': [name + '.bash', datadir / 'bash-completion/completions'],
    'fish': [name + '.fish', datadir / 'fish/vendor_completions.d'],
    'zsh': ['_' + name, datadir / 'zsh/site-functions'],
  }
    custom_target(output: place[0], depends: programs,
      command: ['env', meson.project_build_root() / name, '--generate', kind],
      env: {'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''}, capture: true, install: true, install_dir: place[1])
  endforeach
endforeach

meson.add_dist_script('build-aux/vendor-crates')

# The window's tests need Xvfb and more, so they are left to ./dev test.
test('games', cargo, args: ['test', '--no-default-features', cargo_options],
  env: cargo_environment, workdir: meson.project_source_root(), timeout: 1800)

subdir('po')
subdir('data')

import('gnome').post_install(
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
