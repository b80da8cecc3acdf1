//! The one file that *Customise Theme* writes. Its comments are in the user's language.

use crate::text::{fill, tr};
use crate::ui::theme::reading::{BASE_SCHEME, quoted};

const TEMPLATE: &str = include_str!("../../../../resources/starter.css");

/// `base` is the theme that it lies on, as `--theme` takes it.
pub(super) fn starter(base: &str) -> String {
    let greeting = tr!("Your own theme. Save this file, and the game shows the change at once.");
    let lies_on = tr!("It lies on this theme: what you set here wins, and the rest stays.");
    let base = quoted(&format!("{BASE_SCHEME}{base}"));
    let pieces = tr!("The seven pieces. Delete the comment marks around a colour to use it.");
    let grounds = tr!("What they stand on.");
    let more = tr!("For anything else, press Ctrl+I in the game and point at it.");
    fill(
        TEMPLATE,
        &[
            ("greeting", &greeting),
            ("lies_on", &lies_on),
            ("base", &base),
            ("pieces", &pieces),
            ("grounds", &grounds),
            ("more", &more),
        ],
    )
}
