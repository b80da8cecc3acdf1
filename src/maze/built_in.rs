//! The campaign: the mazes of the citadel, in order.

use std::sync::LazyLock;

use super::layout::Maze;
use super::reader::read;
use crate::text::tr;

struct CampaignMaze {
    /// Of its file. Records and game ids hold it too, so it never changes.
    name: &'static str,
    file: &'static str,
    title: &'static str,
}

macro_rules! maze {
    ($name:literal, $title:expr) => {
        CampaignMaze {
            name: $name,
            file: include_str!(concat!("../../resources/mazes/", $name, ".maze")),
            title: $title,
        }
    };
}

static CAMPAIGN: LazyLock<Vec<CampaignMaze>> = LazyLock::new(|| {
    vec![
        maze!("gatehouse", tr!("The Gatehouse")),
        maze!("guardroom", tr!("The Guardroom")),
        maze!("bread-oven", tr!("The Bread Oven")),
        maze!("powder-store", tr!("The Powder Store")),
        maze!("arms-hall", tr!("The Arms Hall")),
        maze!("moat", tr!("The Moat")),
        maze!("ravelin", tr!("The Ravelin")),
        maze!("parade-ground", tr!("The Parade Ground")),
        maze!("bastion", tr!("The Bastion")),
        maze!("countermines", tr!("The Countermines")),
        maze!("five-points", tr!("The Five Points")),
        maze!("socorro-gate", tr!("The Socorro Gate")),
    ]
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BuiltIn(usize);

impl BuiltIn {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CAMPAIGN.len()).map(Self)
    }

    /// Its name in the records.
    pub fn name(self) -> String {
        format!("maze/{}", CAMPAIGN[self.0].name)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|maze| maze.name() == name)
    }

    pub fn title(self) -> &'static str {
        CAMPAIGN[self.0].title
    }

    /// The one after this, and after the last the first again.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % CAMPAIGN.len())
    }

    pub fn maze(self) -> Maze {
        let file = CAMPAIGN[self.0].file;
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
    use crate::maze::{Check, MazeGame, shortest_route};
    use crate::play::{Game, to_the_end};

    #[test]
    fn each_is_free_of_warnings_and_is_won_by_its_route() {
        assert!(CAMPAIGN.len() >= 12);
        for entry in CAMPAIGN.iter() {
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
}
