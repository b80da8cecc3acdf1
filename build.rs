//! Compiles the templates, icons and themes into the program.

fn main() {
    #[cfg(feature = "gui")]
    resources::compile();
    compile_translations();
    println!("cargo::rerun-if-changed=build.rs");
}

/// Meson installs the translations, and says where. Without it they are read from the build
/// folder, if gettext is there to compile them.
fn compile_translations() {
    use std::process::Command;
    use std::{env, fs};

    println!("cargo::rerun-if-env-changed=FERIA_LOCALEDIR");
    println!("cargo::rerun-if-changed=po");
    if env::var_os("FERIA_LOCALEDIR").is_some() {
        return;
    }
    let locales = format!("{}/locale", env::var("OUT_DIR").unwrap());
    let languages = fs::read_to_string("po/LINGUAS").unwrap();
    for language in languages.lines().filter(|line| !line.starts_with('#')) {
        let folder = format!("{locales}/{language}/LC_MESSAGES");
        fs::create_dir_all(&folder).unwrap();
        let arguments = [
            format!("po/{language}.po"),
            format!("--output-file={folder}/feria.mo"),
        ];
        let _ = Command::new("msgfmt").args(arguments).status();
    }
    println!("cargo::rustc-env=FERIA_LOCALEDIR={locales}");
}

#[cfg(feature = "gui")]
mod resources {
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    /// Each source folder, and where it goes under the application's resource path.
    const FOLDERS: [(&str, &str); 5] = [
        ("resources/sounds", "sounds"),
        ("resources/ui", "ui"),
        ("resources/themes", "themes"),
        ("resources/icons", "icons/scalable/actions"),
        ("data/icons", "icons/scalable/apps"),
    ];

    /// The list of files is made here, so that new art needs no second edit.
    pub fn compile() {
        let mut entries = String::new();
        for (folder, destination) in FOLDERS {
            println!("cargo::rerun-if-changed={folder}");
            for file in files_under(Path::new(folder)) {
                let alias = Path::new(destination).join(file.strip_prefix(folder).unwrap());
                let (alias, file) = (alias.display(), file.display());
                entries += &format!("<file alias='{alias}'>{file}</file>\n");
            }
        }
        let list = Path::new(&env::var("OUT_DIR").unwrap()).join("feria.gresource.xml");
        let xml = format!(
            "<gresources><gresource prefix='/io/github/feria/Feria'>\n{entries}</gresource></gresources>"
        );
        fs::write(&list, xml).unwrap();
        // Cargo watches this file too, and would take it for a change made during the build.
        let written = fs::File::options().write(true).open(&list).unwrap();
        written.set_modified(std::time::UNIX_EPOCH).unwrap();
        glib_build_tools::compile_resources(&["."], list.to_str().unwrap(), "feria.gresource");
    }

    fn files_under(folder: &Path) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder).unwrap() {
            match entry.unwrap().path() {
                path if path.is_dir() => files.extend(files_under(&path)),
                path => files.push(path),
            }
        }
        files.sort();
        files
    }
}
