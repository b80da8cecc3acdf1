//! The one file that *Customise Theme* writes. Its comments are in the user's language.

use crate::text::tr;
use crate::ui::theme::reading::{BASE_SCHEME, quoted};

/// `base` is the theme that it lies on, as `--theme` takes it. With none, that is the automatic one.
pub(super) fn starter(base: Option<&str>) -> String {
    let greeting = tr!("Your own theme. Save this file, and the game shows the change at once.");
    let lies_on = match base {
        Some(base) => format!(
            "/* {} */\n@import {};",
            tr!("It lies on this theme: what you set here wins, and the rest stays."),
            quoted(&format!("{BASE_SCHEME}{base}"))
        ),
        None => format!(
            "/* {} */",
            tr!("It lies on the automatic theme: what you set here wins, and the rest stays.")
        ),
    };
    let pieces = tr!("The seven pieces. Delete the comment marks around a colour to use it.");
    let grounds = tr!("What they stand on.");
    let more = tr!("For anything else, press Ctrl+I in the game and point at it.");
    format!(
        "\
/* {greeting} */

{lies_on}

/* {pieces} */
.wall   {{ /* background-color: navy; */ }}
.start  {{ /* background-color: skyblue; */ }}
.exit   {{ /* background-color: limegreen; */ }}
.bull   {{ /* background-color: saddlebrown; */ }}
.runner {{ /* background-color: darkorange; */ }}
.red    {{ /* background-color: crimson; */ }}
.black  {{ /* background-color: black; */ }}

/* {grounds} */
.board.bulls {{ /* background: ivory; */ }}
.board.maze  {{ /* background: ivory; */ }}
/* @define-color feria_rack teal; */

/* {more} */
"
    )
}
