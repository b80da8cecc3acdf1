//! The mazes of the two campaigns, in order.

use std::sync::LazyLock;

use enum_iterator::Sequence;

use super::layout::Maze;
use super::reader::read;
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub(crate) enum Campaign {
    /// Keys and doors.
    Citadel,
    /// Gates, levers and portcullises too.
    Steer,
}

impl Campaign {
    pub fn title(self) -> &'static str {
        match self {
            Self::Citadel => tr!("The Citadel"),
            Self::Steer => tr!("The Lost Steer"),
        }
    }

    pub fn mazes(self) -> impl Iterator<Item = BuiltIn> {
        BuiltIn::all().filter(move |maze| maze.campaign() == self)
    }
}

struct CampaignMaze {
    campaign: Campaign,
    /// Of its file. Records and game ids hold it too, so it never changes.
    name: &'static str,
    file: &'static str,
    title: &'static str,
}

macro_rules! maze {
    ($campaign:ident, $name:literal, $title:expr) => {
        CampaignMaze {
            campaign: Campaign::$campaign,
            name: $name,
            file: include_str!(concat!("../../resources/mazes/", $name, ".maze")),
            title: $title,
        }
    };
}

/// Game ids hold a maze by its place here.
static MAZES: LazyLock<Vec<CampaignMaze>> = LazyLock::new(|| {
    vec![
        maze!(Citadel, "gatehouse", tr!("The Gatehouse")),
        maze!(Citadel, "guardroom", tr!("The Guardroom")),
        maze!(Citadel, "bread-oven", tr!("The Bread Oven")),
        maze!(Citadel, "powder-store", tr!("The Powder Store")),
        maze!(Citadel, "arms-hall", tr!("The Arms Hall")),
        maze!(Citadel, "moat", tr!("The Moat")),
        maze!(Citadel, "ravelin", tr!("The Ravelin")),
        maze!(Citadel, "parade-ground", tr!("The Parade Ground")),
        maze!(Citadel, "bastion", tr!("The Bastion")),
        maze!(Citadel, "countermines", tr!("The Countermines")),
        maze!(Citadel, "five-points", tr!("The Five Points")),
        maze!(Citadel, "socorro-gate", tr!("The Socorro Gate")),
        maze!(Steer, "taconera", tr!("The Taconera")),
        maze!(Steer, "portal-nuevo", tr!("The Portal Nuevo")),
        maze!(Steer, "rochapea-bridge", tr!("The Rochapea Bridge")),
        maze!(Steer, "gas-corrals", tr!("The Gas Corrals")),
        maze!(Steer, "market-gardens", tr!("The Market Gardens")),
        maze!(Steer, "footbridges", tr!("The Footbridges")),
        maze!(Steer, "caparroso-mill", tr!("The Caparroso Mill")),
        maze!(Steer, "half-moon", tr!("The Half Moon")),
        maze!(Steer, "portal-de-francia", tr!("The Portal de Francia")),
        maze!(Steer, "redin", tr!("The Redín")),
        maze!(Steer, "san-saturnino", tr!("The Two Towers")),
        maze!(Steer, "santo-domingo", tr!("The Morning of the Run")),
    ]
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BuiltIn(usize);

impl BuiltIn {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MAZES.len()).map(Self)
    }

    /// Among the mazes of both campaigns.
    pub fn place(self) -> usize {
        self.0
    }

    /// Its name in the records.
    pub fn name(self) -> String {
        format!("maze/{}", MAZES[self.0].name)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|maze| maze.name() == name)
    }

    pub fn campaign(self) -> Campaign {
        MAZES[self.0].campaign
    }

    pub fn title(self) -> &'static str {
        MAZES[self.0].title
    }

    /// The one after this, and after the last the first again.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % MAZES.len())
    }

    pub fn maze(self) -> Maze {
        let file = MAZES[self.0].file;
        let lines: Vec<_> = file.lines().map(translate_message).collect();
        // A translator could make a message too long, which must not cost the maze.
        let reading = read(lines.join("\n").as_bytes()).or_else(|_| read(file.as_bytes()));
        reading.expect("a test reads every built-in maze").maze
    }
}

fn translate_message(line: &str) -> String {
    match line.splitn(4, ' ').collect::<Vec<_>>()[..] {
        ["M", row, col, text] => format!("M {row} {col} {}", gettextrs::gettext(text)),
        _ => line.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::solver::beats_greedy_walker;
    use crate::maze::{Check, MazeGame, shortest_route};
    use crate::play::{Game, to_the_end};

    #[test]
    fn each_is_free_of_warnings_and_is_won_by_its_route() {
        for campaign in enum_iterator::all::<Campaign>() {
            assert!(campaign.mazes().count() >= 12, "{campaign:?}");
        }
        for entry in MAZES.iter() {
            let reading = read(entry.file.as_bytes()).unwrap();
            assert_eq!(reading.warnings, [], "{}", entry.name);
            let check = to_the_end(|cancel| Check::of(&reading.maze, cancel));
            assert!(
                check.lost_keys.is_empty() && check.lost_ends.is_empty(),
                "{}",
                entry.name
            );
            let route = to_the_end(|cancel| shortest_route(&reading.maze, cancel)).unwrap();
            let mut game = MazeGame::new(reading.maze);
            for way in route {
                game.play(way).unwrap();
            }
            assert!(game.is_over());
        }
    }

    #[test]
    fn the_second_campaign_beats_the_greedy_walker_from_its_fourth_maze_on() {
        for which in Campaign::Steer.mazes().skip(3) {
            assert!(beats_greedy_walker(&which.maze()), "{}", which.name());
        }
    }

    #[test]
    fn the_second_campaign_brings_gates_first_and_then_levers() {
        let codes = |which: BuiltIn| {
            let lines = MAZES[which.0].file.lines();
            ["G", "L", "P"].map(|code| lines.clone().any(|line| line.starts_with(code)))
        };
        let first: Vec<_> = Campaign::Steer.mazes().take(2).map(codes).collect();
        assert_eq!(first, [[true, false, false], [false, true, true]]);
        assert!(
            Campaign::Citadel
                .mazes()
                .all(|which| codes(which) == [false; 3])
        );
    }
}
