//! What is particular to editing streets.

use crate::bulls::{Edit, Escape, Origin, Run, StreetPlan, Survey, Terrain};
use crate::controller::bulls::{scene, sketch, status};
use crate::controller::view::{Scene, Sketch, Status, words};
use crate::geometry::{Position, Region};
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StreetTool {
    Wall,
    Stray,
    Start,
    Exit,
    Erase,
}

impl StreetTool {
    pub const ALL: [Self; 5] = [
        Self::Wall,
        Self::Stray,
        Self::Start,
        Self::Exit,
        Self::Erase,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Wall => tr!("Wall"),
            Self::Stray => tr!("Stray"),
            Self::Start => tr!("Start"),
            Self::Exit => tr!("Exit"),
            Self::Erase => tr!("Erase"),
        }
    }

    pub fn instructions(self) -> &'static str {
        match self {
            Self::Wall => tr!("Click or drag to build walls, or to clear them."),
            Self::Stray => tr!("Click a square to place a stray, or to take it away."),
            Self::Start | Self::Exit => tr!("Click the outer wall to move it there."),
            Self::Erase => tr!("Click or drag over anything, or press Enter."),
        }
    }

    /// The square that stands for it, as a sample. The eraser has an icon.
    pub fn picture(self) -> Option<&'static str> {
        match self {
            Self::Wall => Some("wall house roof-0 variant-0 open-south"),
            Self::Stray => Some("street / figures bull stray resting"),
            Self::Start => Some("street / figures runner facing-east"),
            Self::Exit => Some("exit open-west"),
            Self::Erase => None,
        }
    }

    /// Placing the same thing again takes it away.
    pub fn on_square(self, plan: &StreetPlan, at: Position) -> Edit {
        match (self, terrain_at(plan, at)) {
            (Self::Wall, Some(Terrain::Wall))
            | (Self::Stray, Some(Terrain::StrayHome))
            | (Self::Erase, _) => Edit::Clear(at),
            (Self::Wall, _) => Edit::Wall(at),
            (Self::Stray, _) => Edit::Stray(at),
            (Self::Start, _) => Edit::Start(at),
            (Self::Exit, _) => Edit::Exit(at),
        }
    }

    /// Walls are painted round the strays, and the start and the exit follow the pointer.
    pub fn on_drag(self, plan: &StreetPlan, at: Position, is_clearing: bool) -> Option<Edit> {
        let is_painted = if is_clearing {
            Terrain::Wall
        } else {
            Terrain::Street
        };
        let is_edit = match self {
            Self::Wall => terrain_at(plan, at) == Some(is_painted),
            Self::Stray => false,
            Self::Start | Self::Exit => terrain_at(plan, at) == Some(Terrain::Wall),
            Self::Erase => true,
        };
        is_edit.then(|| self.on_square(plan, at))
    }
}

/// A click can come just after the streets have been made smaller.
pub(super) fn terrain_at(plan: &StreetPlan, at: Position) -> Option<Terrain> {
    plan.streets
        .size()
        .contains(at)
        .then(|| plan.streets.terrain(at))
}

pub(in crate::controller) fn scene(plan: &StreetPlan) -> Scene {
    // The board is as it was drawn, without any bull that will have to stand in.
    let run = Run::new(plan.streets.clone(), plan.parameters, plan.seed);
    let mut scene = scene::of_start(&run.into());
    scene.classes.push("editing");
    scene
}

pub(super) fn overview(plan: &StreetPlan, region: Region) -> Option<Sketch> {
    sketch::overview(&plan.to_game(Origin::Trial).run, region)
}

pub(super) fn status(plan: &StreetPlan, survey: &Survey, instructions: &str) -> Status {
    let headline = match &survey.escape {
        _ if plan.lacks_bulls() => {
            tr!("Place a stray, or give the herd some bulls in Details.").into()
        }
        Escape::Found(route) => words::winnable_in(route.len()),
        _ if !plan.streets.leads_to_exit(plan.streets.start()) => {
            tr!("No way leads to the bullring.").into()
        }
        Escape::Impossible => tr!("There is no getting past the bulls.").into(),
        Escape::Unknown => tr!("No escape was found.").into(),
    };
    let mut detail = instructions.to_owned();
    if plan.lacks_bulls() {
        detail = format!(
            "{detail} {}",
            tr!("Until then, one bull chases the runner in a play test.")
        );
    } else if survey.par.is_some() {
        detail = format!(
            "{} {detail}",
            status::verdict(&plan.to_game(Origin::Trial).run, survey)
        );
    }
    Status { headline, detail }
}
