//! The lessons, as chapters on the *Play* page.

use std::convert::identity;
use std::sync::{Arc, LazyLock};

use crate::controller::command::PackId;
use crate::controller::four::sketch::sketch;
use crate::controller::shared::{Chapter, Level, Pack};
use crate::four::{Board, Exercise, ExerciseSource, FourGame, Lesson, LessonPlace, lessons};
use crate::pack::Contents;
use crate::store::Settings;
use crate::text::tr;

/// In the records.
pub(in crate::controller::four) fn chapter_name(lesson: &Lesson) -> String {
    format!("four/{}", lesson.name)
}

pub(in crate::controller::four) fn lessons_pack() -> Arc<Pack> {
    static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| {
        Arc::new(Pack {
            line: tr!("The ideas that win games, each in a few moves against the best defence.")
                .into(),
            poster: "poster-lessons",
            chapters: lessons().iter().enumerate().map(chapter).collect(),
            ..Pack::new(
                PackId::Lessons,
                tr!("Lessons").into(),
                Contents::default(),
                identity,
            )
        })
    });
    PACK.clone()
}

fn chapter((place, lesson): (usize, &Lesson)) -> Chapter {
    Chapter {
        level: Level::Lesson {
            place,
            name: chapter_name(lesson),
            sketch: sketch(&first_board(place)).into(),
        },
        title: lesson.title.into(),
        line: Some(lesson.summary.into()),
        part: None,
        lesson: None,
    }
}

/// A lesson overrules the setting, since the marks would give the early ones away.
pub(in crate::controller::four) fn shows_threats(game: &FourGame, settings: &Settings) -> bool {
    if let Some(exercise) = game.exercise()
        && let ExerciseSource::Lesson(place) = exercise.source
        && let Some((lesson, _)) = place.find()
    {
        lesson.marks_threats
    } else {
        settings.show_threats
    }
}

fn first_board(lesson: usize) -> Board {
    let first = Exercise::of_lesson(LessonPlace::first_of(lesson));
    first.map(|first| first.problem.board()).unwrap_or_default()
}
