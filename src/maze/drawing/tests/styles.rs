//! Random mazes, drawn in every style and read back.

use crate::geometry::{Direction, Grid, Position, Size};
use crate::maze::{Barrier, Edge, Item, Plan, read};
use crate::play::{Dice, Seed};

const ROUNDS: u64 = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Wall,
    Floor,
    Start,
    End,
}

#[derive(Clone, Copy, PartialEq)]
enum Ends {
    Marks,
    Gaps,
    Defaults,
}

/// Rooms are on the odd rows and columns, with a cell for each wall and post between them.
struct RandomMaze {
    cells: Grid<Cell>,
    ends: Ends,
    start: Position,
    end: Position,
}

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.roll(choices.len())]
}

impl RandomMaze {
    fn random(dice: &mut Dice) -> Self {
        let rooms = Size::new(3 + dice.roll(5), 3 + dice.roll(7));
        let size = Size::new(2 * rooms.rows + 1, 2 * rooms.cols + 1);
        let mut cells = Grid::filled(size, Cell::Wall);
        let middle = |room: Position| Position::new(2 * room.row + 1, 2 * room.col + 1);
        // Each room opens to the north or to the west, which joins them all with no loop.
        for at in rooms.positions().map(middle) {
            cells[at] = Cell::Floor;
            let ways = [Direction::North, Direction::West].map(|way| size.neighbour(at, way));
            let ways: Vec<_> = ways
                .into_iter()
                .flatten()
                .filter(|&to| !size.is_edge(to))
                .collect();
            if !ways.is_empty() {
                cells[pick(dice, &ways)] = Cell::Floor;
            }
        }
        let ends = pick(
            dice,
            &[Ends::Marks, Ends::Marks, Ends::Gaps, Ends::Defaults],
        );
        let mut places: Vec<_> = match ends {
            Ends::Gaps => size
                .positions()
                .filter(|&at| size.is_edge(at) && (at.row + at.col) % 2 == 1)
                .collect(),
            _ => rooms.positions().map(middle).collect(),
        };
        let (first, second) = match ends {
            Ends::Defaults => (0, places.len() - 2),
            _ => (dice.roll(places.len()), dice.roll(places.len() - 1)),
        };
        let mut start = places.remove(first);
        let mut end = places[second];
        // Two gaps of one room, or of two that adjoin, would be one opening.
        while ends == Ends::Gaps && start.distance_to(end) <= 2 {
            end = pick(dice, &places);
        }
        if ends == Ends::Gaps && end < start {
            (start, end) = (end, start);
        }
        (cells[start], cells[end]) = match ends {
            Ends::Marks => (Cell::Start, Cell::End),
            _ => (Cell::Floor, Cell::Floor),
        };
        Self {
            cells,
            ends,
            start,
            end,
        }
    }

    fn rooms(&self) -> Size {
        Size::new(self.cells.size().rows / 2, self.cells.size().cols / 2)
    }

    fn is_wall(&self, row: usize, col: usize) -> bool {
        self.cells[Position::new(row, col)] == Cell::Wall
    }

    fn rows(&self, separator: &str, draw: impl Fn(Position, Cell) -> String) -> Vec<String> {
        let Size { rows, cols } = self.cells.size();
        let row = |row| {
            let places = (0..cols).map(|col| Position::new(row, col));
            let cells: Vec<_> = places.map(|at| draw(at, self.cells[at])).collect();
            cells.join(separator)
        };
        (0..rows).map(row).collect()
    }

    fn plan_of_blocks(&self) -> Plan {
        let mut plan = Plan::new(self.cells.size());
        for (at, _) in self.cells.iter().filter(|(_, cell)| **cell == Cell::Wall) {
            for way in Direction::ALL {
                plan.set_barrier(Edge::of(at, way), Some(Barrier::Wall));
            }
        }
        plan.start = self.start;
        plan.add(self.end, Item::End);
        plan
    }

    fn plan_of_lines(&self) -> Plan {
        let rooms = self.rooms();
        let mut plan = Plan::new(rooms);
        for at in rooms.positions() {
            let wall = |row, col| self.is_wall(row, col).then_some(Barrier::Wall);
            plan.set_barrier(Edge::Above(at), wall(2 * at.row, 2 * at.col + 1));
            plan.set_barrier(Edge::LeftOf(at), wall(2 * at.row + 1, 2 * at.col));
        }
        let room = |at: Position| {
            Position::new(
                (at.row / 2).min(rooms.rows - 1),
                (at.col / 2).min(rooms.cols - 1),
            )
        };
        plan.start = room(self.start);
        plan.add(room(self.end), Item::End);
        plan
    }

    /// Puts a size, a title and remarks around the rows, and expects `plan` of the file.
    fn expect(&self, dice: &mut Dice, rows: &[String], plan: &Plan) {
        let Size {
            rows: high,
            cols: wide,
        } = plan.size();
        let sizes = [
            String::new(),
            String::new(),
            format!("{high} {wide}\n"),
            format!("{wide}x{high}\n"),
            format!("{high},{wide}\n\n"),
            format!("{high}\n{wide}\n"),
        ];
        let titles = [
            "",
            "",
            "Maze 1\n",
            "# Drawn by Ana\n",
            "The cellar\n==========\n\n",
        ];
        let remarks = [
            "",
            "\n",
            "\nTwo turns, and out.",
            "\n\n# is wall, S is the start\nGood luck!\n",
        ];
        let indent = pick(dice, &["", "", "  ", "\t"]);
        let rows: Vec<_> = rows.iter().map(|row| format!("{indent}{row}")).collect();
        let title = pick(dice, &titles);
        let remark = pick(dice, &remarks);
        let file = format!(
            "{title}{}{}{remark}",
            sizes[dice.roll(sizes.len())],
            rows.join("\n")
        );
        let file = file.replace('\n', pick(dice, &["\n", "\r\n", "\r"]));
        let shown = file.replace('\r', "\n").replace("\n\n", "\n");
        let reading = read(file.as_bytes()).unwrap_or_else(|error| panic!("{error:?}\n{shown}"));
        assert!(
            reading.maze.plan().bare_file() == plan.to_string(),
            "\n{shown}"
        );
        let warnings = if self.ends == Ends::Defaults { 2 } else { 0 };
        assert_eq!(reading.warnings.len(), warnings, "\n{shown}");
    }
}

fn for_random_sketches(test: impl Fn(&mut Dice, &RandomMaze)) {
    for round in 0..ROUNDS {
        let mut dice = Dice::new(Seed(round), 0);
        let sketch = RandomMaze::random(&mut dice);
        test(&mut dice, &sketch);
    }
}

#[test]
fn blocks_read_back_in_any_characters_and_spacing() {
    for_random_sketches(|dice, sketch| {
        let wall = pick(
            dice,
            &[
                '#', 'W', '█', 'X', 'x', '*', '@', '%', '+', 'H', '1', '0', '8',
            ],
        );
        let floor = match wall {
            '0' => pick(dice, &[' ', '.']),
            _ => pick(dice, &[' ', '.', '-', 'O', 'o', '0']),
        };
        let (start, end) = pick(dice, &[('S', 'E'), ('s', 'g'), ('A', 'B'), ('P', 'F')]);
        let separator = pick(dice, &["", "", " ", "  ", "\t", ",", ", ", ";"]);
        let mut rows = sketch.rows(separator, |_, cell| {
            [wall, floor, start, end][cell as usize].to_string()
        });
        let (before, after) = pick(
            dice,
            &[
                ("", ""),
                ("", ""),
                ("", separator),
                ("[", "],"),
                ("\"", "\""),
            ],
        );
        for row in &mut rows {
            *row = format!("{before}{row}{after}");
        }
        sketch.expect(dice, &rows, &sketch.plan_of_blocks());
    });
}

#[test]
fn lines_read_back_in_ascii_and_in_box_characters() {
    for_random_sketches(|dice, sketch| {
        let (across, down, post) = pick(dice, &[("-", "|", "+"), ("-", "|", "o"), ("─", "│", "┼")]);
        let width = 1 + dice.roll(3);
        let rows = sketch.rows("", |at, cell| match (at.row % 2, at.col % 2, cell) {
            (0, 0, _) => post.into(),
            (0, _, Cell::Wall) => across.repeat(width),
            (_, 0, Cell::Wall) => down.into(),
            (_, 0, _) => " ".into(),
            (_, _, cell) => format!("{:^width$}", [" ", " ", "P", "E"][cell as usize]),
        });
        sketch.expect(dice, &rows, &sketch.plan_of_lines());
    });
}

#[test]
fn underscores_read_back_with_or_without_joints() {
    for_random_sketches(|dice, sketch| {
        // Only a square of two characters has room for a mark beside its underscore.
        let width = if sketch.ends == Ends::Marks {
            2
        } else {
            1 + dice.roll(2)
        };
        // With no posts, only a bar shows for certain how wide the squares are.
        let has_bar = (1..sketch.cells.size().rows)
            .step_by(2)
            .any(|row| sketch.is_wall(row, 2));
        if !has_bar {
            return;
        }
        let has_joints = dice.roll(2) == 0;
        let is_floored =
            |row: usize, col: usize| col < sketch.cells.size().cols && sketch.is_wall(row, col);
        let rows = sketch.rows("", |at, _| {
            let row = at.row;
            let col = at.col;
            let above = sketch.cells[Position::new(row.saturating_sub(1), col)];
            let floor = if is_floored(row, col) { "_" } else { " " };
            match (col % 2, above) {
                (0, Cell::Wall) if row > 0 => "|".into(),
                (0, _)
                    if has_joints
                        && is_floored(row, col.wrapping_sub(1))
                        && is_floored(row, col + 1) =>
                {
                    "_".into()
                }
                (0, _) => " ".into(),
                (_, Cell::Start) => format!("S{floor}"),
                (_, Cell::End) => format!("{floor}E"),
                _ => floor.repeat(width),
            }
        });
        let rows: Vec<_> = rows.into_iter().step_by(2).collect();
        sketch.expect(dice, &rows, &sketch.plan_of_lines());
    });
}
