//! A round's moves, as a file of JSON lines that is only ever added to.

use std::borrow::Cow;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::play::Step;
use crate::store::document::{LARGEST, from_json, to_json};
use crate::store::files::{FileError, read_at_most};
use crate::store::replace::append;
use crate::text::tr;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct MovesFile {
    pub number: u64,
    /// How much of it counts. More may follow, from a save that was cut short.
    pub bytes: u64,
}

/// Steps that take the place of all but the first so many.
#[derive(Serialize, Deserialize)]
struct Line<'a, M: Clone> {
    after: usize,
    steps: Cow<'a, [Step<M>]>,
}

pub(super) fn read<M: Clone + DeserializeOwned>(
    path: &Path,
    bytes: u64,
) -> Result<Vec<Step<M>>, FileError> {
    let missing = || FileError::new(path, None, tr!("some moves are missing"));
    let content = read_at_most(path, LARGEST)?;
    let mut steps = Vec::new();
    let lines = content.get(..bytes as usize).ok_or_else(missing)?;
    for (number, line) in (1..).zip(lines.split_inclusive(|&byte| byte == b'\n')) {
        let line: Line<M> = from_json(&String::from_utf8_lossy(line))
            .map_err(|cause| FileError::new(path, Some(number), cause))?;
        if line.after > steps.len() {
            return Err(missing());
        }
        steps.truncate(line.after);
        steps.extend(line.steps.into_owned());
    }
    Ok(steps)
}

/// Makes a file whose first `bytes` hold `old` hold `new`, and gives how many bytes then count.
pub(super) fn write<M: Clone + PartialEq + Serialize>(
    path: &Path,
    bytes: u64,
    old: &[Step<M>],
    new: &[Step<M>],
) -> Result<u64, FileError> {
    if old == new {
        return Ok(bytes);
    }
    let after = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let steps = new[after..].into();
    let line = to_json(path, &Line { after, steps })?;
    if bytes + line.len() as u64 > LARGEST {
        return Err(FileError::over_limit(path, LARGEST));
    }
    append(path, bytes, &line)
}
