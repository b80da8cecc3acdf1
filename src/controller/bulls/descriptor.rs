//! Bull Run, for the rest of the app.

use std::path::Path;
use std::sync::LazyLock;

use super::sketch;
use crate::bulls::{Leg, Move, Parameters, Run};
use crate::controller::shared::{Chapter, Chapters, Descriptor, FileType, GameOptions};
use crate::controller::view::Switch;
use crate::play::{Seed, parse_moves};
use crate::share::{Deal, Start};
use crate::store::{self, Category, FileError};
use crate::text::tr;

pub(in crate::controller) static DESCRIPTOR: LazyLock<Descriptor> = LazyLock::new(|| Descriptor {
    name: "bulls",
    title: tr!("Bull Run"),
    icon: "feria-bulls-symbolic",
    emblem: "street bull facing-east",
    lesson: lesson(),
    chapters: Some(Chapters {
        title: tr!("The Encierro"),
        introduction: tr!(
            "Run the real route, from the corrals to the bullring. Each stretch teaches one idea."
        ),
        category: Category::Tour,
        list: || Leg::all().map(chapter).collect(),
    }),
    daily: Deal::daily_streets,
    daily_line: tr!("The same streets for everyone, today only."),
    switch: Switch {
        setting: "show-aids",
        title: tr!("Show Aids"),
        line: tr!("Mark what the bulls see, remember and can reach. It costs no star."),
    },
    file_type: Some(FileType {
        extension: "streets",
        open,
    }),
    deal,
    unused_options: &[],
    check_moves: |moves| parse_moves::<Move>(moves).map(drop),
    #[cfg(test)]
    varied_scenes: super::tests::varied_scenes,
});

fn chapter(leg: Leg) -> Chapter {
    Chapter {
        name: leg.name(),
        title: leg.title(),
        sketch: sketch::of_start(&leg.run()),
    }
}

fn open(path: &Path, parameters: Parameters, seed: Seed) -> Result<Start, FileError> {
    let run = Run::new(store::open_streets(path)?, parameters, seed);
    Ok(Start::Bulls(run.into(), Vec::new()))
}

fn deal(options: &GameOptions) -> Result<Deal, String> {
    Ok(Deal::DealtStreets {
        size: options.streets_size()?,
        parameters: options.parameters()?,
        seed: options.seed(),
    })
}

#[rustfmt::skip]
fn lesson() -> Vec<(&'static str, &'static str)> {
    vec![
        ("street runner facing-east", tr!("Run from the corral to the bullring. Drag the runner, or use the arrow keys. A click on him, or the full stop key, waits a turn.")),
        ("bull facing-east", tr!("After your head start the bulls come out. They take two steps to your one, or three on Expert, and one that reaches you ends the run.")),
        ("street watched", tr!("A bull sees along its row and column, up to the first wall. It charges to where it last saw you, and then wanders. Turn corners to lose it.")),
        ("street reachable", tr!("A bull can reach these squares next turn. A drag or a held key stops short of them. A target shows where a bull remembers you.")),
        ("wall variant-0 open-south", tr!("Click or drag elsewhere to build or clear walls. It takes no turn, but makes the run assisted unless you undo it before you move. By keyboard, use Shift with the arrows, then Enter.")),
    ]
}
