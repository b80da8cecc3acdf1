//! Compiles the templates, icons and themes into the program.

fn main() {
    #[cfg(feature = "gui")]
    resources::compile();
    // The packs that `include_dir!` takes in.
    for folder in ["streets", "strays", "mazes", "steer"] {
        println!("cargo::rerun-if-changed=resources/{folder}");
    }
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
        ("resources/preview", "preview"),
        (THEMES, "themes"),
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
        // The glib-build-tools crate does this too, at the price of compiling gio twice.
        let mut compiler = Command::new("glib-compile-resources");
        run(compiler
            .arg(list)
            .arg("--target")
            .arg(out.join("feria.gresource")));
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
                    fs::write(&copy, run(Command::new(RASTERISER).arg(&file))).unwrap();
                }
                Some("css") => {
                    let css = fs::read_to_string(&file).unwrap();
                    // The program knows what each lies on, and GTK would complain of the line.
                    let css = css.replace("@import \"theme:day\";", "");
                    fs::write(&copy, css.replace(".svg", ".png")).unwrap();
                }
                _ => fs::write(&copy, fs::read(&file).unwrap()).unwrap(),
            }
        }
    }

    /// Gives the output of a command that must succeed.
    fn run(command: &mut Command) -> Vec<u8> {
        let output = command.output();
        let output = output.unwrap_or_else(|error| panic!("{command:?}: {error}; try ./dev setup"));
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{command:?}: {complaint}");
        output.stdout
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
