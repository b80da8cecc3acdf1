//! What both programs do alike: logging, and the options that set up a run.

use std::io::Write;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use log::LevelFilter;

use crate::bulls::{
    BadSetUp, DealMode, FileOptions, GivenNumbers, Level, Limit, Parameters, RunSetUp,
};
use crate::geometry::Size;
use crate::maze::{Legend, Role};
use crate::play::Seed;
use crate::text::tr;

/// Warnings and errors always go to standard error. `RUST_LOG=info` adds every move.
pub(crate) fn start_logging() {
    env_logger::Builder::new()
        .filter_level(LevelFilter::Warn)
        .parse_default_env()
        .format(|out, record| match record.level() {
            log::Level::Warn => writeln!(out, "warning: {}", record.args()),
            level => writeln!(out, "{}: {}", level.as_str().to_lowercase(), record.args()),
        })
        .init();
}

#[derive(Args, Clone, Debug, Default, PartialEq)]
pub(crate) struct RunOptions {
    #[arg(long, value_name = "N", help = tr!("The number that deals the game and throws the bulls’ dice"))]
    pub seed: Option<Seed>,

    #[arg(long, value_name = "N", value_parser = within(Limit::BULLS), allow_negative_numbers = true,
          help = describe(tr!("Bulls in the herd (0 only with strays)"), Limit::BULLS))]
    bulls: Option<usize>,

    #[arg(long, value_name = "N", value_parser = within(Limit::SPEED), allow_negative_numbers = true,
          help = describe(tr!("Each bull’s steps for one of yours"), Limit::SPEED))]
    speed: Option<usize>,

    #[arg(long, value_name = "N", value_parser = within(Limit::HEAD_START), allow_negative_numbers = true,
          help = describe(tr!("Your moves before the bulls come out"), Limit::HEAD_START))]
    head_start: Option<usize>,
}

impl RunOptions {
    /// Each option that is about the bulls, and whether it was given.
    pub fn about_bulls(&self) -> [(&'static str, bool); 3] {
        [
            ("--bulls", self.bulls.is_some()),
            ("--speed", self.speed.is_some()),
            ("--head-start", self.head_start.is_some()),
        ]
    }

    pub fn numbers(&self) -> GivenNumbers {
        GivenNumbers {
            bulls: self.bulls,
            speed: self.speed,
            head_start: self.head_start,
            seed: self.seed,
        }
    }

    pub fn for_file(&self, level: Option<Level>) -> FileOptions {
        FileOptions {
            numbers: self.numbers(),
            level,
            usual: Parameters::default(),
        }
    }

    /// A number that is given overrides the level's.
    pub fn set_up(&self, mode: DealMode, level: Level, size: Size) -> Result<RunSetUp, BadSetUp> {
        let parameters = self.numbers().over(mode.parameters(level));
        RunSetUp {
            mode,
            level,
            size,
            parameters,
        }
        .check()
    }
}

pub(crate) fn describe_modes() -> &'static str {
    tr!(
        "The kind of streets: classic has a herd, festival a herd and strays, and lure strays alone. The defaults here are classic’s"
    )
}

pub(crate) fn within(limit: Limit) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let Limit { least, most, .. } = limit;
        let number = text.parse().ok().filter(|&number| limit.allows(number));
        number.ok_or_else(|| tr!("it must be a number from {least} to {most}", least, most))
    }
}

pub(crate) fn describe(what: &str, limit: Limit) -> String {
    tr!(
        "{what}, {least} to {most} [default: {default}]",
        what,
        least = limit.least,
        most = limit.most,
        default = limit.default,
    )
}

/// What the characters of a drawn maze mean.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub(crate) struct LegendOptions {
    #[arg(long, value_name = "CHARACTERS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new(),
        help = tr!("What is wall in a drawing, where that is unclear"))]
    wall: Option<String>,
    #[arg(long, value_name = "CHARACTERS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new(),
        help = tr!("What is floor in a drawing"))]
    floor: Option<String>,
    #[arg(long, value_name = "CHARACTERS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new(),
        help = tr!("What marks the start in a drawing"))]
    start: Option<String>,
    #[arg(long, value_name = "CHARACTERS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new(),
        help = tr!("What marks an exit in a drawing"))]
    exit: Option<String>,
}

impl LegendOptions {
    /// Each option, and whether it was given.
    pub fn each(&self) -> [(&'static str, bool); 4] {
        Role::ALL.map(|role| (role.option(), self.named(role).is_some()))
    }

    fn named(&self, role: Role) -> Option<&str> {
        match role {
            Role::Wall => self.wall.as_deref(),
            Role::Floor => self.floor.as_deref(),
            Role::Start => self.start.as_deref(),
            Role::Exit => self.exit.as_deref(),
        }
    }

    /// It is bad usage to give a character two meanings.
    pub fn legend(&self) -> Result<Legend, String> {
        let mut legend = Legend::default();
        for role in Role::ALL {
            for character in self.named(role).unwrap_or("").chars() {
                if legend
                    .set(character, role)
                    .is_some_and(|other| other != role)
                {
                    let character = character.escape_debug();
                    return Err(tr!("“{character}” has been given two meanings", character));
                }
            }
        }
        Ok(legend)
    }
}
