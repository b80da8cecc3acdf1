//! Worksheets and pictures of what is in the window.

use adw::prelude::*;
use gtk::gdk;

use super::Application;
use super::effects::in_background;
use super::files::Suggestion;
use crate::controller::Printable;
use crate::controller::view::{Picture, words};
use crate::store;
use crate::text::tr;
use crate::ui::{dialogs, paper};

impl Application {
    pub(super) async fn print(&self, printable: Printable) {
        let window = self.window();
        let Some(has_solutions) = dialogs::ask_about_solutions(window).await else {
            return;
        };
        window.set_cursor_from_name(Some("progress"));
        let worksheet = in_background(move || printable.worksheet(has_solutions)).await;
        window.set_cursor(None);
        let problems = worksheet.left_out.iter().chain(&worksheet.warnings);
        let problems: Vec<_> = problems.map(|why| words::sentence(why)).collect();
        window.show_error(tr!("Check the worksheet before you print it"), &problems);
        if worksheet.sheets.is_empty() {
            return;
        }
        match paper::print(worksheet, window.upcast_ref()).await {
            Ok(true) => window.toast(tr!("The worksheet is on its way")),
            Ok(false) => {}
            Err(cause) => window.show_error(
                tr!("The worksheet could not be printed"),
                &[words::sentence(&cause)],
            ),
        }
    }

    pub(super) async fn save_picture(&self, picture: &Picture) {
        let suggestion = Suggestion {
            name: store::file_name_for(&picture.title),
            ending: "png",
            folder: None,
        };
        if let Some(path) = self.place_to_save(None, suggestion, |_| None).await
            && let Some(texture) = self.draw(picture)
        {
            self.write(move || {
                store::replace_file(&path, texture.save_to_png_bytes()).map(|()| path)
            })
            .await;
        }
    }

    pub(super) fn copy_picture(&self, picture: &Picture) {
        if let Some(texture) = self.draw(picture) {
            let png = gdk::ContentProvider::for_bytes("image/png", &texture.save_to_png_bytes());
            match self.window().clipboard().set_content(Some(&png)) {
                Ok(()) => self.window().toast(tr!("Copied a picture of the board")),
                Err(error) => log::error!("{error}"),
            }
        }
    }

    /// In the theme that is on show.
    fn draw(&self, picture: &Picture) -> Option<gdk::Texture> {
        let window = self.window();
        let classes = ["feria", "dark", "high-contrast"].into_iter();
        let classes: Vec<_> = classes
            .filter(|class| window.has_css_class(class))
            .collect();
        let drawn = paper::picture(picture, &WidgetExt::display(window), &classes);
        drawn
            .map_err(|error| {
                window.show_error(tr!("The picture could not be drawn"), &[error.to_string()])
            })
            .ok()
    }
}
