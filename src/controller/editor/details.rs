//! A level's title, author, size and bulls, as a form and as edits.

use crate::bulls::{self, Limit, Parameters};
use crate::controller::view::Form;
use crate::design::{Design, Edit};
use crate::geometry::Size;
use crate::maze::{self, MOST_SQUARES_A_SIDE};
use crate::text::tr;

pub(super) fn form(design: &Design) -> Form {
    let mut form = Form::new(tr!("Details"), tr!("_Apply"), design.credits().clone());
    let Size { rows, cols } = design.size();
    let Design::Streets(plan) = design else {
        form.add_number(tr!("Rows"), 1..=MOST_SQUARES_A_SIDE, rows);
        form.add_number(tr!("Columns"), 1..=MOST_SQUARES_A_SIDE, cols);
        return form;
    };
    for (label, limit, value) in [
        (tr!("Rows"), Limit::ROWS, rows),
        (tr!("Columns"), Limit::COLS, cols),
        (
            tr!("Bulls in the Herd"),
            Limit::BULLS,
            plan.parameters.bulls,
        ),
        (tr!("Speed"), Limit::SPEED, plan.parameters.speed),
        (
            tr!("Head Start"),
            Limit::HEAD_START,
            plan.parameters.head_start,
        ),
    ] {
        form.add_number(label, limit.least..=limit.most, value);
    }
    form
}

/// The size that the form asks for, and the edits that do all else.
pub(super) fn answers(form: Form) -> (Size, Vec<Edit>) {
    let numbers: Vec<_> = form.numbers.iter().map(|field| field.value).collect();
    let mut edits = vec![Edit::Credits(form.credits)];
    if let [_, _, bulls, speed, head_start] = numbers[..] {
        edits.push(Edit::Streets(bulls::Edit::Numbers(Parameters {
            bulls,
            speed,
            head_start,
        })));
    }
    (Size::new(numbers[0], numbers[1]), edits)
}

pub(super) fn resize(design: &Design, size: Size) -> Edit {
    match design {
        Design::Streets(_) => Edit::Streets(bulls::Edit::Resize(size)),
        Design::Maze(_) => Edit::Maze(maze::Edit::Resize(size)),
    }
}

/// How many walls and items lie outside this size.
pub(super) fn cut_off_by(design: &Design, size: Size) -> usize {
    match design {
        Design::Streets(plan) => plan.cut_off_by(size),
        Design::Maze(plan) => plan.cut_off_by(size),
    }
}
