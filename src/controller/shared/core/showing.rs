//! The view, from a game's own share of it and what every game has.

use super::Core;
use crate::controller::view::{Buttons, Card, Note, Progress, Scene, Sketch, Status, View, Zoom};
use crate::play::Game;

impl<G: Game, I> Core<G, I> {
    /// Completes what a game has to show.
    pub fn view<P>(&self, shown: Shown<P>) -> View<P> {
        let Shown {
            mut scene,
            mut progress,
            mut card,
            ..
        } = shown;
        if let Some(card) = &mut card {
            card.is_folded |= self.is_card_folded;
            card.is_celebrating = card.is_win && self.is_animated && !card.is_folded;
        }
        let asides = [shown.aside, card.as_ref().map(Card::spoken)];
        let aside = asides.into_iter().flatten().reduce(|a, b| a + " " + &b);
        let (status, speech) = self.narrator.tell(shown.status, shown.spoken, aside);
        progress.is_assisted |= self.history.is_assisted() && self.ledger.deal.is_some();
        let note = self.note.clone().or(shown.note);
        if let Some(label) = note.as_ref().and_then(|note| scene.find(note.about?)) {
            scene.cells[label].classes.push("noted");
        }
        View {
            scene: if self.is_animated {
                scene
            } else {
                scene.still()
            },
            cursor: self.cursor,
            status,
            progress,
            speech,
            // One thing at a time asks for attention.
            card: card.filter(|_| note.is_none()),
            note,
            overview: shown.overview,
            deal: self.ledger.deal.clone(),
            buttons: Buttons {
                can_undo: self.history.can_undo(),
                can_redo: self.history.can_redo(),
                can_hint: shown.can_hint,
                can_move: !self.game().is_over(),
                zoom: shown.zoom,
                is_main_accented: true,
            },
            panel: shown.panel,
        }
    }
}

/// A game's own share of its view.
pub(in crate::controller) struct Shown<P> {
    pub scene: Scene,
    /// Short, and for the eye.
    pub status: Status,
    /// The same for someone who cannot see the board.
    pub spoken: Status,
    /// It is said after the status, unless a move was refused.
    pub aside: Option<String>,
    pub progress: Progress,
    /// It gives way to one that [`Core::show_note`] has been given.
    pub note: Option<Note>,
    pub card: Option<Card>,
    pub overview: Option<Sketch>,
    pub can_hint: bool,
    pub zoom: Zoom,
    pub panel: P,
}
