//! The edits that ask something first: a square's messages, and the size.

use adw::prelude::*;

use super::EditorPane;
use crate::geometry::{Position, Size};
use crate::maze::{Edit, Item, LONGEST_MESSAGE, MOST_SQUARES_A_SIDE};
use crate::text::{tr, trn};
use crate::ui::dialogs::{self, ACCEPT, typed};
use crate::ui::pane::Pane;

/// More messages than this on one square are kept, but get no field.
const MOST_FIELDS: usize = 8;

impl EditorPane {
    pub(super) fn ask_for_messages(&self, at: Position) {
        let text = |item: &Item| match item {
            Item::Message(text) => Some(text.clone()),
            _ => None,
        };
        let mut shown: Vec<_> = self
            .history()
            .borrow()
            .game()
            .items(at)
            .iter()
            .filter_map(text)
            .collect();
        let rest = shown.split_off(shown.len().min(MOST_FIELDS));
        shown.resize(shown.len().max(1), String::new());
        let entry = |text: &String| {
            let entry = gtk::Entry::builder()
                .text(text.replace('\0', ""))
                .max_length(LONGEST_MESSAGE as i32);
            entry.activates_default(true).max_width_chars(40).build()
        };
        let entries: Vec<_> = shown.iter().map(entry).collect();
        let fields: Vec<_> = entries
            .iter()
            .map(|entry| (tr!("Text"), entry.upcast_ref()))
            .collect();
        let dialog = dialogs::form(tr!("Message"), tr!("_Done"), &fields);
        dialog.set_body(tr!("Leave it empty to remove the message."));
        let editor = self.clone();
        dialogs::ask(&dialog, self, move |_| {
            let texts = entries
                .iter()
                .map(|entry| entry.text().into())
                .chain(rest.iter().cloned());
            editor.play(Edit::Messages(at, texts.collect()));
        });
    }

    pub(super) fn ask_for_size(&self) {
        let now = self.history().borrow().game().size();
        let [rows, cols] =
            [now.rows, now.cols].map(|side| dialogs::number(1, MOST_SQUARES_A_SIDE, side));
        let dialog = dialogs::form(
            tr!("Resize"),
            tr!("_Resize"),
            &[
                (tr!("Rows"), rows.upcast_ref()),
                (tr!("Columns"), cols.upcast_ref()),
            ],
        );
        let editor = self.clone();
        dialogs::ask(&dialog, self, move |_| {
            editor.resize(Size::new(typed(&rows), typed(&cols)))
        });
    }

    fn resize(&self, size: Size) {
        let lost = self.history().borrow().game().cut_off_by(size);
        if lost == 0 {
            return self.play(Edit::Resize(size));
        }
        let body = trn!(
            "{n} wall or item lies outside the new size. The start and the last exit are moved inside; the rest is removed.",
            "{n} walls and items lie outside the new size. The start and the last exit are moved inside; the rest is removed.",
            lost
        );
        let answer = (
            ACCEPT,
            tr!("Cut _Off"),
            adw::ResponseAppearance::Destructive,
        );
        let editor = self.clone();
        dialogs::ask(
            &dialogs::question(tr!("Cut Off Part of the Maze?"), &body, &[answer]),
            self,
            move |_| editor.play(Edit::Resize(size)),
        );
    }
}
