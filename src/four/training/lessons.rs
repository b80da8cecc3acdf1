//! Eight short lessons, each a few positions to play against the engine.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use super::Goal;
use crate::text::tr;

pub(crate) struct Lesson {
    /// It is stored, so it never changes.
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// Whether the threat aid is on, whatever the setting.
    pub marks_threats: bool,
    pub steps: Vec<LessonStep>,
}

/// Any move that meets the goal is accepted, so the words have to be true of them all.
pub(crate) struct LessonStep {
    /// As `read_position` takes it. The learner plays the side to move.
    pub position: &'static str,
    pub goal: Goal,
    /// Stands above the rack: the idea, and what to do.
    pub task: &'static str,
    /// Shown once the goal is reached.
    pub moral: &'static str,
}

/// In the order in which they are taught.
pub(crate) fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        vec![
            blocking(),
            open_three(),
            double_threat(),
            stacked_threats(),
            centre_column(),
            odd_threats(),
            even_threats(),
            following_up(),
        ]
    });
    &LESSONS
}

fn blocking() -> Lesson {
    Lesson {
        name: "blocking",
        title: tr!("Blocking"),
        summary: tr!("See a threat, and stop it"),
        marks_threats: false,
        steps: vec![
            LessonStep {
                position: "44536",
                goal: Goal::Save(1),
                task: tr!(
                    "Red has three in a line and room for a fourth. That is a threat. Drop your disc in the space that Red needs."
                ),
                moral: tr!(
                    "Before every move, ask whether the other side could make four with its next disc."
                ),
            },
            LessonStep {
                position: "2245314344",
                goal: Goal::Save(1),
                task: tr!(
                    "Threats can run along a diagonal, and the missing disc can be in the middle. Find Black’s threat and block it."
                ),
                moral: tr!(
                    "Diagonals with a gap are the easiest threats to miss, so look for them twice."
                ),
            },
            LessonStep {
                position: "2323224334556",
                goal: Goal::WinIn(1),
                task: tr!(
                    "Red threatens to make four. But it is your move, so look at your own lines before you block."
                ),
                moral: tr!(
                    "Look for your own four first. If there is none, look for one to block."
                ),
            },
        ],
    }
}

fn open_three() -> Lesson {
    Lesson {
        name: "open-three",
        title: tr!("The Open Three"),
        summary: tr!("Three in a row, with room at both ends"),
        marks_threats: false,
        steps: vec![
            LessonStep {
                position: "4455",
                goal: Goal::WinIn(2),
                task: tr!(
                    "An open three is three in a row with both ends ready to take a disc. Make one, and then finish it."
                ),
                moral: tr!(
                    "Black can block only one end of an open three, so the other is always yours."
                ),
            },
            LessonStep {
                position: "664443574",
                goal: Goal::WinIn(2),
                task: tr!(
                    "It works higher up too, if both ends have a disc to rest on. Make an open three, and then finish it."
                ),
                moral: tr!(
                    "Two discs with a gap between them can become an open three in one move."
                ),
            },
            LessonStep {
                position: "445",
                goal: Goal::Hold(1),
                task: tr!(
                    "Red has two in a row, with room on both sides. Once they are three, it will be too late. Stop the open three now."
                ),
                moral: tr!(
                    "With one end closed, a three has only one way to become four, and you can block that."
                ),
            },
        ],
    }
}

fn double_threat() -> Lesson {
    Lesson {
        name: "double-threat",
        title: tr!("The Double Threat"),
        summary: tr!("Two threats, and only one can be blocked"),
        marks_threats: false,
        steps: vec![
            LessonStep {
                position: "45254553",
                goal: Goal::WinIn(2),
                task: tr!(
                    "One disc can belong to two lines. Find the move that makes two threats at once, and then win with one that Black leaves."
                ),
                moral: tr!("Black had two spaces to block, and only one disc to do it with."),
            },
            LessonStep {
                position: "3317425655445",
                goal: Goal::WinIn(3),
                task: tr!(
                    "A threat forces the reply, so you can plan beyond it. Make Red block once, then make a double threat and win."
                ),
                moral: tr!(
                    "While Red was busy blocking, you gained the disc that your double threat needed."
                ),
            },
            LessonStep {
                position: "43214344",
                goal: Goal::Hold(1),
                task: tr!(
                    "Black is one move away from a double threat. Find its two lines, and spoil the plan."
                ),
                moral: tr!(
                    "You took a space that Black needed. The time to stop a double threat is before it is made."
                ),
            },
        ],
    }
}

fn stacked_threats() -> Lesson {
    Lesson {
        name: "stacked-threats",
        title: tr!("Stacked Threats"),
        summary: tr!("One threat right on top of another"),
        marks_threats: false,
        steps: vec![
            LessonStep {
                position: "35535542",
                goal: Goal::Hold(1),
                task: tr!(
                    "A threat can wait in mid-air until the space under it is filled. Black has one now. Find it, and play anywhere but under it."
                ),
                moral: tr!(
                    "Before you drop a disc, look at the space above it. Could the other side make four there?"
                ),
            },
            LessonStep {
                position: "4373433344",
                goal: Goal::WinIn(2),
                task: tr!(
                    "Make two threats in one column, one right on top of the other. If Black blocks the lower, you win on the upper."
                ),
                moral: tr!(
                    "A block on the lower threat is the very disc that the upper one needs to rest on."
                ),
            },
            LessonStep {
                position: "226565664",
                goal: Goal::WinIn(3),
                task: tr!(
                    "This stack takes two moves to build. Start with a threat that Red must block, then stack two more and win."
                ),
                moral: tr!(
                    "A row and a diagonal that end one above the other cannot both be stopped."
                ),
            },
        ],
    }
}

fn centre_column() -> Lesson {
    Lesson {
        name: "centre-column",
        title: tr!("The Centre Column"),
        summary: tr!("Where most lines of four cross"),
        marks_threats: false,
        steps: vec![
            LessonStep {
                position: "-",
                goal: Goal::Hold(1),
                task: tr!(
                    "There are 69 ways to make four on the rack, and 51 of them need a disc in the centre column. Start there, in column 4."
                ),
                moral: tr!(
                    "With perfect play, this first move wins. Every other one ties or loses."
                ),
            },
            LessonStep {
                position: "44",
                goal: Goal::Hold(2),
                task: tr!(
                    "Black has answered on top, and wants the best spaces too. Do not give way: find two more moves that keep your win."
                ),
                moral: tr!(
                    "Rows 3 and 4 of the centre lie on 13 lines each, more than any other space. You have one of them."
                ),
            },
            LessonStep {
                position: "333",
                goal: Goal::Hold(2),
                task: tr!(
                    "Red began off to one side, and has stayed there. Now you can win. Find the two moves that put you on course."
                ),
                moral: tr!("Red left the centre empty, and taking it was your only way to a win."),
            },
        ],
    }
}

fn odd_threats() -> Lesson {
    Lesson {
        name: "odd-threats",
        title: tr!("Odd Threats"),
        summary: tr!("Why Red wants threats on rows 3 and 5"),
        marks_threats: true,
        steps: vec![
            LessonStep {
                position: "463521533324525541511232244431",
                goal: Goal::Win,
                task: tr!(
                    "Count rows from the bottom. Discs fall in pairs and Red’s is first, so a filling rack gives Red the odd rows. Never play under your threat, and wait."
                ),
                moral: tr!("Black ran out of other moves, and had to play under your odd threat."),
            },
            LessonStep {
                position: "1262244533444455553333576711",
                goal: Goal::Win,
                task: tr!(
                    "A threat that Black can block at once wins nothing. Make one that hangs in mid-air on an odd row, and wait until Black runs out of safe moves."
                ),
                moral: tr!("Nothing could be done about your odd threat. It only needed patience."),
            },
            LessonStep {
                position: "233333344655554455446121221",
                goal: Goal::Save(6),
                task: tr!(
                    "Now you are Black. Red is one move away from an odd threat that would win in the end. Take the space that Red needs."
                ),
                moral: tr!(
                    "An odd threat can decide the game long before it is played, so stop it before it is made."
                ),
            },
        ],
    }
}

fn even_threats() -> Lesson {
    Lesson {
        name: "even-threats",
        title: tr!("Even Threats"),
        summary: tr!("Why Black wants threats on rows 2, 4 and 6"),
        marks_threats: true,
        steps: vec![
            LessonStep {
                position: "1464444466155555523333336622627",
                goal: Goal::Win,
                task: tr!(
                    "Black moves second, so the even rows tend to fall to Black. Your threat is on row 4, and Red has none. Never play under it, and wait for the win."
                ),
                moral: tr!("Red ran out of other moves, and had to play under your even threat."),
            },
            LessonStep {
                position: "355553334521335444244216666",
                goal: Goal::Win,
                task: tr!(
                    "You can make an odd threat or an even one, and only one of them wins for Black. Make it, and then wait until Red runs out of safe moves."
                ),
                moral: tr!(
                    "Red wants odd threats, and Black wants even ones. Check the row before you build a line."
                ),
            },
            LessonStep {
                position: "15344673443344335555225667",
                goal: Goal::Save(7),
                task: tr!(
                    "Now you are Red. Black is one move away from an even threat that would win in the end. Take the space that Black needs."
                ),
                moral: tr!(
                    "Late in a game, ask of each space what threat it would make, for whom, and on which row."
                ),
            },
        ],
    }
}

fn following_up() -> Lesson {
    Lesson {
        name: "following-up",
        title: tr!("Following Up"),
        summary: tr!("Answer on top, and let the rack fill"),
        marks_threats: true,
        steps: vec![
            LessonStep {
                position: "33337733452144245555544122226",
                goal: Goal::Win,
                task: tr!(
                    "To follow up is to answer each disc right on top of it. That gives you every even row, and so your threat on row 4. Start in column 6, and keep it up."
                ),
                moral: tr!("You always had an answer, so it was Red who ran out of safe moves."),
            },
            LessonStep {
                position: "25555225242234433333444577777",
                goal: Goal::Win,
                task: tr!(
                    "Red has an odd threat, but your even one lies under it and will be reached first. Follow up, starting on Red’s last disc, until you win."
                ),
                moral: tr!(
                    "In one column the lower threat comes first. Red’s never came into play."
                ),
            },
            LessonStep {
                position: "62455252245544442233335337",
                goal: Goal::Win,
                task: tr!(
                    "Red can follow up too. Play on top of Black’s last disc, and keep answering on top. Black will have to play under your odd threat."
                ),
                moral: tr!(
                    "Following up blocked Black’s even threat on the way, and brought your odd one home."
                ),
            },
        ],
    }
}
