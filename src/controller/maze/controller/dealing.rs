//! Beginning another maze.

use super::MazeController;
use crate::controller::shared::{Dialog, Effect};
use crate::maze::{Level, OpenMaze, Recipe, Source};
use crate::play::Seed;
use crate::text::tr;

impl MazeController {
    /// Another like a generated one, or else the next of the campaigns.
    pub(super) fn begin_another(&mut self) {
        match *self.source() {
            Source::Generated(recipe) => self.deal(|seed| recipe.with_seed(seed)),
            Source::Campaign(which) => self.core.begin(OpenMaze::built_in(which.next())),
            Source::File(_) | Source::Trial | Source::Shared => {
                self.core.begin(OpenMaze::default());
            }
        }
    }

    pub(super) fn ask_for_recipe(&mut self) {
        let seed = self.core.new_seed();
        let recipe = match self.source() {
            Source::Generated(recipe) => recipe.with_seed(seed),
            _ => Recipe::at_level(Level::default(), seed),
        };
        self.core.request(Effect::Ask(Dialog::NewMaze(recipe)));
    }

    pub(super) fn deal(&mut self, recipe: impl FnOnce(Seed) -> Recipe) {
        let seed = self.core.new_seed();
        self.generate(recipe(seed));
    }

    pub(super) fn generate(&mut self, recipe: Recipe) {
        let job = self.guide.generate(recipe);
        self.start(job);
        self.core.narrator.set_busy(tr!("Making a maze…"));
    }
}
