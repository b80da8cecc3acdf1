//! What the app, the game loop and the games all use.

mod descriptor;
mod effect;
mod job;
mod library;
mod options;
mod pack;
mod profile;
mod record_keeper;

pub(crate) use descriptor::{Descriptor, Pasted, PositionFormat};
pub(crate) use effect::{Effect, Sound, TextFile};
pub(crate) use job::{Delay, Job, JobId, NotReady, Pending, SLOW};
pub(crate) use library::{InPack, Library};
pub(crate) use options::GameOptions;
pub(crate) use pack::{Chapter, FileStamp, Level, OwnLevel, Pack};
pub(crate) use profile::{Profile, SharedProfile};
pub(crate) use record_keeper::RecordKeeper;
