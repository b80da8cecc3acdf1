//! Beginning another maze.

use super::{MazeController, REQUEST};
use crate::controller::game_loop::{GameLoop, Table};
use crate::controller::maze::input::MazeDialog;
use crate::maze::{OpenMaze, Recipe, RecipeKind, Source};

use crate::text::tr;

/// Another like a generated one, or else the next of the campaigns.
pub(super) fn begin_another(table: &mut Table<MazeController>) {
    match table.game().origin.source {
        Source::Generated(recipe) => generate(recipe.with_seed(table.new_seed()), table),
        Source::Campaign(which) => {
            table.begin(which.next().map(OpenMaze::of_campaign).unwrap_or_default());
        }
        Source::File(_) | Source::Trial | Source::Shared => table.begin(OpenMaze::default()),
    }
}

pub(super) fn ask_for_recipe(table: &mut Table<MazeController>) {
    let seed = table.new_seed();
    let recipe = match table.game().origin.source {
        Source::Generated(recipe) if matches!(recipe.kind(), RecipeKind::Custom { .. }) => recipe,
        _ => Recipe::default(),
    };
    table.ask(MazeDialog::NewMaze(recipe.with_seed(seed)));
}

pub(super) fn generate(recipe: Recipe, table: &mut Table<MazeController>) {
    table.run(
        REQUEST,
        move |_| Ok(OpenMaze::generated(recipe)),
        |_, open, table| table.begin(open),
    );
    table.narrator.set_busy(tr!("Making a maze…"));
}

impl GameLoop<MazeController> {
    /// For a maze whose file has changed.
    pub fn reload(&mut self, open: OpenMaze) {
        self.update(|_, table| table.jump(|history| history.reload(open)));
    }
}
