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
    use std::ffi::OsStr;
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::{env, fs};

    const THEMES: &str = "resources/themes";
    /// Where the copies of the themes go under the application's resource path.
    const RASTERISED: &str = "rasterised-themes";
    /// It is librsvg's, as GTK's loader is, so the pixels are the same.
    const RASTERISER: &str = "rsvg-convert";

    /// Each source folder, and where it goes under the application's resource path.
    const FOLDERS: [(&str, &str); 6] = [
        ("resources/sounds", "sounds"),
        ("resources/ui", "ui"),
        (THEMES, "themes"),
        // No built-in theme uses this art now, but a user's may, by its address.
        ("resources/released-art", "themes"),
        ("resources/icons", "icons/scalable/actions"),
        ("data/icons", "icons/scalable/apps"),
    ];

    /// The list of files is made here, so that new art needs no second edit.
    pub fn compile() {
        let out = PathBuf::from(env::var("OUT_DIR").unwrap());
        let mut entries = String::new();
        for (folder, destination) in FOLDERS {
            println!("cargo::rerun-if-changed={folder}");
            entries += &list_files(Path::new(folder), destination);
        }
        let rasterised = out.join(RASTERISED);
        rasterise_themes(&rasterised);
        entries += &list_files(&rasterised, RASTERISED);

        let list = out.join("feria.gresource.xml");
        let xml = format!(
            "<gresources><gresource prefix='/io/github/feria/Feria'>\n{entries}</gresource></gresources>"
        );
        fs::write(&list, xml).unwrap();
        backdate(&list);
        glib_build_tools::compile_resources(&["."], list.to_str().unwrap(), "feria.gresource");
    }

    fn list_files(folder: &Path, destination: &str) -> String {
        let mut entries = String::new();
        for file in files_under(folder) {
            let alias = Path::new(destination).join(file.strip_prefix(folder).unwrap());
            let [alias, file] = [alias, file].map(|path| escape(path.to_str().unwrap()));
            entries += &format!("<file alias=\"{alias}\">{file}</file>\n");
        }
        entries
    }

    fn escape(text: &str) -> String {
        text.replace('&', "&amp;").replace('<', "&lt;")
    }

    /// Copies the themes with PNG in the place of SVG. GTK would otherwise rasterise each picture
    /// on the main thread, before the first frame that shows it, and would need an SVG loader.
    fn rasterise_themes(destination: &Path) {
        let _ = fs::remove_dir_all(destination);
        for file in files_under(Path::new(THEMES)) {
            let mut copy = destination.join(file.strip_prefix(THEMES).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            match file.extension().and_then(OsStr::to_str) {
                Some("svg") => {
                    copy.set_extension("png");
                    fs::write(&copy, rasterise(&file)).unwrap();
                }
                Some("css") => {
                    let css = fs::read_to_string(&file).unwrap();
                    let css = css.replace("/Feria/themes/", &format!("/Feria/{RASTERISED}/"));
                    fs::write(&copy, css.replace(".svg", ".png")).unwrap();
                }
                _ => fs::write(&copy, fs::read(&file).unwrap()).unwrap(),
            }
            backdate(&copy);
        }
    }

    fn rasterise(svg: &Path) -> Vec<u8> {
        let png = Command::new(RASTERISER).arg(svg).output();
        let png =
            png.unwrap_or_else(|error| panic!("{RASTERISER}, of librsvg, is needed: {error}"));
        let complaint = String::from_utf8_lossy(&png.stderr);
        assert!(png.status.success(), "{}: {complaint}", svg.display());
        png.stdout
    }

    /// Cargo watches the files that are made here too, and would take them for changes made
    /// during the build.
    fn backdate(file: &Path) {
        let file = fs::File::options().write(true).open(file).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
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
