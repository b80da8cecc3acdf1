//! What the solver says of the level in the editor, and the view that shows it.

use super::palette::Tool;
use super::{maze, streets};
use crate::bulls::{Origin, Survey};
use crate::controller::view::{Scene, Sketch, Status};
use crate::design::Design;
use crate::geometry::{Position, Region};
use crate::maze::Check;
use crate::play::{Cancel, Cancelled};
use crate::text::tr;

#[derive(Default)]
pub(super) enum Verdict {
    #[default]
    NoneYet,
    Streets(Survey),
    Maze(Check),
}

impl Verdict {
    pub fn of(design: &Design, cancel: &Cancel) -> Result<Self, Cancelled> {
        Ok(match design {
            Design::Streets(plan) => {
                Self::Streets(Survey::of(&plan.to_game(Origin::Trial).run, cancel)?)
            }
            Design::Maze(plan) => Self::Maze(Check::of(&plan.to_maze(), cancel)?),
        })
    }

    pub fn par(&self, design: &Design) -> Option<usize> {
        match (self, design) {
            (Self::Streets(survey), Design::Streets(plan)) if !plan.lacks_bulls() => survey.par,
            (Self::Maze(check), _) => check.verdict.as_ref().ok().copied(),
            _ => None,
        }
    }

    pub fn status(&self, design: &Design, tool: Tool) -> Status {
        match (self, design) {
            (Self::Streets(survey), Design::Streets(plan)) => {
                streets::status(plan, survey, tool.instructions())
            }
            (Self::Maze(check), _) => maze::status(check, tool.instructions()),
            _ => Status {
                headline: tr!("Checking…").into(),
                detail: tool.instructions().into(),
            },
        }
    }

    pub fn scene(&self, design: &Design, region: Region) -> Scene {
        match design {
            Design::Streets(plan) => streets::scene(plan).cropped(region),
            Design::Maze(plan) => maze::scene::scene(plan, region, self.check()),
        }
    }

    pub fn overview(&self, design: &Design, region: Region, cursor: Position) -> Option<Sketch> {
        match design {
            Design::Streets(plan) => streets::overview(plan, region),
            Design::Maze(plan) => maze::overview(plan, region, cursor, self.check()),
        }
    }

    fn check(&self) -> Option<&Check> {
        match self {
            Self::Maze(check) => Some(check),
            Self::NoneYet | Self::Streets(_) => None,
        }
    }
}
