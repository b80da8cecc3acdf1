//! What the app, the game loop and the games all use.

mod descriptor;
mod effect;
mod job;
mod options;
mod profile;
mod record_keeper;

pub(crate) use descriptor::{Chapter, Chapters, Descriptor, FileType, Pasted, PositionFormat};
pub(crate) use effect::{Effect, Sound, TextFile};
pub(crate) use job::{Delay, Job, JobId, NotReady, Pending, SLOW};
pub(crate) use options::{FileOptions, GameOptions};
pub(crate) use profile::{Profile, SharedProfile};
pub(crate) use record_keeper::RecordKeeper;
