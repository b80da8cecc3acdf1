//! What one label shows, and the layer of the board that it lies in.

pub(crate) type Class = &'static str;

/// The class of a family that is for one direction, as in `joins-north`.
macro_rules! way_class {
    ($family:literal, $way:expr) => {
        match $way {
            crate::geometry::Direction::North => concat!($family, "north"),
            crate::geometry::Direction::East => concat!($family, "east"),
            crate::geometry::Direction::South => concat!($family, "south"),
            crate::geometry::Direction::West => concat!($family, "west"),
        }
    };
}
pub(crate) use way_class;

/// From the bottom up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    /// Every square has just one label here.
    #[default]
    Ground,
    /// Landmarks, which take no part in the game.
    Scenery,
    Marks,
    Items,
    /// What dims all that lies under it.
    Shades,
    /// A figure on a square that it only runs through. Without animations it is never seen.
    Passing,
    Figures,
    /// The player's own figure, and any that has caught it.
    Player,
    /// What points at a square, such as the cursor. It alone lies over the board’s front.
    Pointers,
}

impl Layer {
    pub const ABOVE_GROUND: [Self; 8] = [
        Self::Scenery,
        Self::Marks,
        Self::Items,
        Self::Shades,
        Self::Passing,
        Self::Figures,
        Self::Player,
        Self::Pointers,
    ];

    pub fn class(self) -> Class {
        match self {
            Self::Ground => "ground",
            Self::Scenery => "scenery",
            Self::Marks => "marks",
            Self::Items => "items",
            Self::Shades => "shades",
            Self::Passing | Self::Figures | Self::Player => "figures",
            Self::Pointers => "pointers",
        }
    }
}

/// One thing on a square. It has a label to itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Piece {
    pub layer: Layer,
    /// The first says what it is, and the rest what state it is in.
    pub classes: Vec<Class>,
    /// Classes that it has only straight after a move. Some pieces have no others.
    pub motion: Vec<Class>,
    /// What is written on the label, which is mostly nothing.
    pub text: String,
}

impl Piece {
    pub fn new(layer: Layer, classes: impl IntoIterator<Item = Class>) -> Self {
        Self {
            layer,
            classes: classes.into_iter().collect(),
            ..Self::default()
        }
    }

    pub fn mark(class: Class) -> Self {
        Self::new(Layer::Marks, [class])
    }

    pub fn pointer(class: Class) -> Self {
        Self::new(Layer::Pointers, [class])
    }

    /// Something that goes wherever this piece goes.
    pub fn companion(&self, layer: Layer, class: Class) -> Self {
        Self {
            motion: self.motion.clone(),
            ..Self::new(layer, [class])
        }
    }

    /// The same, but there only straight after a move.
    pub fn fleeting(mut self) -> Self {
        self.classes.append(&mut self.motion);
        self.motion = std::mem::take(&mut self.classes);
        self
    }

    pub fn all_classes(&self) -> impl Iterator<Item = Class> + Clone {
        self.classes.iter().chain(&self.motion).copied()
    }
}
