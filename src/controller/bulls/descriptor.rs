//! Bull Run, for the rest of the app.

use std::path::Path;
use std::sync::LazyLock;

use crate::bulls::{Leg, Move, Parameters, Run};
use crate::controller::shared::{Chapters, Descriptor, FileType, GameOptions};
use crate::play::{Seed, parse_moves};
use crate::share::{Deal, Start};
use crate::store::{self, FileError};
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
            "Run the real route, from the corrals to the bullring. Each stretch teaches one idea. Three stars take a run at par with no help."
        ),
        list: Leg::all().map(|leg| (leg.name(), leg.title())).collect(),
    }),
    daily: Deal::daily_streets,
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
        ("exit", tr!("Run from the corral to the bullring with the arrow keys or the arrow buttons. The hourglass, or the full stop key, waits a turn.")),
        ("bull facing-east", tr!("After your head start the bulls come out. They are faster than you, and one that reaches you ends the run.")),
        ("street watched", tr!("A bull sees along its row and column, up to the first wall. It charges to where it last saw you, and then wanders. Turn corners to lose it.")),
        ("street remembered", tr!("A target shows where a bull remembers you, and dotted squares are within its next turn’s reach. The lamp gives a hint.")),
        ("wall variant-0 open-south", tr!("Click or drag to build or clear walls, at any time. It takes no turn. By keyboard, use Shift with the arrows, then Enter.")),
    ]
}
