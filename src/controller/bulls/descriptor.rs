//! Bull Run, for the rest of the app.

use std::sync::LazyLock;

use crate::bulls::{DealMode, Level, Move, RunSetUp};
use crate::controller::shared::{Descriptor, GameOptions, Pack};
use crate::design::Format;
use crate::pack::Campaign;
use crate::play::{Date, parse_moves};
use crate::share::Deal;
use crate::text::tr;

pub(in crate::controller) static DESCRIPTOR: LazyLock<Descriptor> = LazyLock::new(|| Descriptor {
    name: "bulls",
    title: tr!("Bull Run"),
    icon: "feria-bulls-symbolic",
    emblem: "street / figures bull facing-east",
    how_to_play: how_to_play(),
    about_stars: tr!(
        "Three for reaching the bullring within par, two for going up to a quarter over, and one for any other escape. A hint, a changed wall or an undo holds that run to two, but undo is free in a lure."
    ),
    campaigns: || {
        [Campaign::Strays, Campaign::Encierro]
            .map(Pack::of_campaign)
            .into()
    },
    daily,
    other_records: |_| Vec::new(),
    format: Some(Format::Streets),
    position_format: None,
    deal,
    unused_options: &[],
    check_moves: |moves| Ok(parse_moves::<Move>(moves).map(drop)?),
    #[cfg(test)]
    varied_scenes: super::tests::varied_scenes,
});

fn daily(date: Date) -> (Deal, String) {
    use Level::{Easy, Expert, Hard, Normal};
    let level = [Easy, Easy, Normal, Normal, Hard, Hard, Expert][date.weekday()];
    let mode = if date.is_even() {
        DealMode::Lure
    } else {
        DealMode::Festival
    };
    let deal = Deal::dealt_streets(RunSetUp::standard(mode, level), date.seed());
    (deal, mode.title_at(level))
}

fn deal(options: &GameOptions) -> Result<Deal, String> {
    Ok(Deal::dealt_streets(options.streets()?, options.seed()))
}

#[rustfmt::skip]
fn how_to_play() -> Vec<(&'static str, &'static str)> {
    vec![
        ("street / figures runner facing-east", tr!("Run from the corral to the bullring. Click an arrow beside the runner, drag him, or use the arrow keys. His hourglass, or the full stop key, waits a turn.")),
        ("street / figures bull facing-east", tr!("After your head start the bulls come out. They take two steps to your one, or three on Classic’s Expert, and one that reaches you ends the run.")),
        ("street / marks watched along-row", tr!("A bull sees along its row and column, up to the first wall, as its beam shows. It charges to where it last saw you, and then wanders. Turn corners to lose it.")),
        ("street / figures bull stray resting", tr!("A stray begins out in the streets. It charges at what it sees like any bull, but never wanders: where it loses you, it lies down and watches.")),
        ("street / pointers forecast", tr!("A lure has strays alone, and fixed walls. Show yourself, draw them away and go round. Point at a square beside you to see where they would end, and click it to step.")),
        ("street / marks reachable adjacent", tr!("A bull can reach the crossed squares next turn. A drag or a held key stops short of them. A target shows where a bull remembers you.")),
        ("wall house roof-0 variant-0 open-south", tr!("Click the middle of a square to build or clear a wall. It takes no turn. By keyboard, use Shift with the arrows, then Enter. A right click, or B, places or removes a stray.")),
    ]
}
