//! A drawing that was refused, and that a legend may settle.

use super::canvas::Canvas;
use super::legend::{Legend, Role};
use super::lines::Pen;
use super::outline::{Outline, can_be_won};
use super::style::WallStyle;
use super::{MazeDrawing, blocks, guess};
use crate::maze::plan::Plan;
use crate::text::tr;

/// More different characters than this are text, and no drawing.
const MOST_CHARACTERS: usize = 24;

#[derive(Debug, PartialEq)]
pub(crate) struct UnclearDrawing {
    text: String,
    /// Each with how often it comes, the commonest first.
    characters: Vec<(char, usize)>,
    /// What its walls are drawn with, if they are lines.
    strokes: Vec<char>,
    /// Each gives an outline, and the likeliest is first. There is at least one.
    guesses: Vec<Legend>,
}

impl UnclearDrawing {
    /// None if its fault is one that no legend mends, such as a row that is out of step.
    pub(in crate::maze) fn of(text: String, given: &Legend, is_in_code_page: bool) -> Option<Self> {
        let drawing = MazeDrawing::find(&text, given)?;
        drawing.check_legend().ok()?;
        if is_in_code_page {
            drawing.check_decoding().ok()?;
        }
        let as_drawn = Canvas::new(&drawing.page, &Legend::default()).ok()?;
        let (canvas, strokes) = match drawing.style() {
            WallStyle::Blocks => (blocks::squares(as_drawn).ok()?.0, None),
            style => {
                let strokes = strokes(style, &as_drawn);
                (as_drawn, Some(strokes))
            }
        };
        let found = canvas.frequencies();
        if found.characters().count() > MOST_CHARACTERS {
            return None;
        }
        let mut unclear = Self {
            characters: found.characters().map(|c| (c, found.of_one(c))).collect(),
            strokes: strokes.clone().unwrap_or_default(),
            guesses: Vec::new(),
            text,
        };
        unclear.guesses = unclear.likeliest(guess::guesses(&canvas, strokes, given));
        (!unclear.guesses.is_empty()).then_some(unclear)
    }

    /// Those that can be won, or failing that, those that give any outline.
    fn likeliest(&self, guesses: Vec<Legend>) -> Vec<Legend> {
        let mut winnable = Vec::new();
        let mut others = Vec::new();
        for guess in guesses {
            match self.outline(&guess).map(|outline| outline.to_maze()) {
                Ok(Some(maze)) if can_be_won(&maze) => winnable.push(guess),
                Ok(_) => others.push(guess),
                Err(_) => {}
            }
        }
        if winnable.is_empty() {
            others
        } else {
            winnable
        }
    }

    pub fn characters(&self) -> &[(char, usize)] {
        &self.characters
    }

    /// It names every character.
    pub fn first_guess(&self) -> Legend {
        self.guesses[0].clone()
    }

    /// What a legend makes of it, or why that is nothing.
    pub fn outline(&self, legend: &Legend) -> Result<Outline, String> {
        let legend = self.without_strokes(legend);
        let drawing = MazeDrawing::find(&self.text, &legend);
        let drawing = drawing.ok_or(tr!("this drawing has no floor"))?;
        drawing.outline().map_err(|error| error.problem.to_string())
    }

    /// For each likely reading, the fewest options that give it.
    pub fn options(&self) -> Vec<String> {
        let options = self
            .guesses
            .iter()
            .filter_map(|guess| self.shortest_form(guess));
        options.map(|legend| legend.as_options()).collect()
    }

    fn shortest_form(&self, guess: &Legend) -> Option<Legend> {
        let mut legend = self.without_strokes(guess);
        let meant = self.plan(&legend)?;
        for spare in [Role::Floor, Role::Wall, Role::Start, Role::Exit] {
            let shorter = legend.roles().filter(|&(_, role)| role != spare).collect();
            if self.plan(&shorter).as_ref() == Some(&meant) {
                legend = shorter;
            }
        }
        // Spaces are floor without being named.
        let shorter = legend
            .roles()
            .filter(|&named| named != (' ', Role::Floor))
            .collect();
        Some(if self.plan(&shorter) == Some(meant) {
            shorter
        } else {
            legend
        })
    }

    fn plan(&self, legend: &Legend) -> Option<Plan> {
        let drawn = MazeDrawing::find(&self.text, legend)?.read().ok()?;
        Some(Plan::of(&drawn.maze))
    }

    /// Walls that are named are blocks, so lines that are left as they are go unnamed.
    fn without_strokes(&self, legend: &Legend) -> Legend {
        let are_lines = legend
            .named(Role::Wall)
            .chars()
            .all(|wall| self.strokes.contains(&wall));
        legend
            .roles()
            .filter(|&(_, role)| !are_lines || role != Role::Wall)
            .collect()
    }
}

fn strokes(style: WallStyle, canvas: &Canvas) -> Vec<char> {
    let found = canvas.frequencies();
    let is_stroke = |&c: &char| match style {
        // One `o` among posts of `+` is a mark.
        _ if c == 'o' && found.of_one(c) == 1 => false,
        WallStyle::Lines(pen) => pen.draws_with(c) || c == '█',
        _ => Pen::Ascii.draws_with(c) || c == '_',
    };
    found.characters().filter(is_stroke).collect()
}
