//! Plays a step in every way that its goal accepts, against the engine's replies.

use super::rack::{after, has_won};
use crate::four::engine::Score;
use crate::four::training::LessonStep;
use crate::four::{Board, Column, Engine, Level, Node, read_position};
use crate::play::{Game, Seed, to_the_end};

/// The rack at the start and after each move of either side.
pub type Playthrough = Vec<Board>;

pub fn start(step: &LessonStep) -> Board {
    read_position(step.position).unwrap().0
}

pub fn moves_reaching(board: &Board, score: Score) -> Vec<Column> {
    to_the_end(|cancel| Engine::shared().moves_reaching(&Node::of(board), score, cancel))
}

pub fn reply(board: &Board) -> Column {
    to_the_end(|cancel| Level::Perfect.choose(Engine::shared(), board, Seed(0), cancel))
}

fn least_score(step: &LessonStep) -> Score {
    let node = Node::of(&start(step));
    to_the_end(|cancel| step.goal.least_score(Engine::shared(), &node, cancel))
}

pub fn accepted_first_moves(step: &LessonStep) -> Vec<Column> {
    moves_reaching(&start(step), least_score(step))
}

/// Each ends with the learner's move that reaches the goal.
pub fn playthroughs(step: &LessonStep) -> Vec<Playthrough> {
    let least = least_score(step);
    let mut finished = Vec::new();
    let mut unfinished = vec![vec![start(step)]];
    while let Some(so_far) = unfinished.pop() {
        let board = so_far.last().unwrap();
        let accepted = moves_reaching(board, least);
        assert!(!accepted.is_empty(), "{} has a dead end", step.position);
        for column in accepted {
            let next = after(board, column);
            let mut longer = so_far.clone();
            longer.push(next.clone());
            let has_held = step.goal.moves_to_hold() == Some(learners_moves(&longer));
            if has_held || has_won(&next, board.to_move()) {
                finished.push(longer);
            } else {
                let answered = after(&next, reply(&next));
                assert!(!answered.is_over(), "{} ends badly", step.position);
                longer.push(answered);
                unfinished.push(longer);
            }
        }
    }
    finished
}

pub fn learners_moves(playthrough: &[Board]) -> usize {
    playthrough.len() / 2
}

/// The rack before the engine's last move, the one before the learner's, and the last of all.
pub fn ending(playthrough: &[Board]) -> &[Board; 3] {
    playthrough.last_chunk().unwrap()
}
