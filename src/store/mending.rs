//! Reading what is sound in JSON that has mistakes.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

/// Each costs another reading of the whole.
const MOST_MENDS: usize = 2000;

/// It forgives the slips of someone who edits by hand, such as a comma too many or too few.
pub(super) fn loosely_parsed(text: &str) -> Option<Value> {
    jsonc_parser::parse_to_serde_value(text, &Default::default()).ok()
}

/// Puts the backup's value in the place of each bad one, or else leaves that out. The keys of a map
/// must be `transparent` for serde, or one bad entry costs the whole map.
pub(super) fn mended<T: DeserializeOwned>(mut json: Value, backup: &Value) -> Option<T> {
    // serde would take a list for the fields in order.
    json.as_object()?;
    for _ in 0..MOST_MENDS {
        match serde_path_to_error::deserialize(&json) {
            Ok(content) => return Some(content),
            Err(error) => mend(&mut json, backup, &Vec::from_iter(error.path()))?,
        }
    }
    None
}

/// None if the mistake is not in a part of `json`, but in the whole.
fn mend(json: &mut Value, backup: &Value, path: &[&Segment]) -> Option<()> {
    let (step, rest) = path.split_first()?;
    let (part, kept) = match step {
        Segment::Seq { index } => (json.get_mut(index)?, &backup[index]),
        Segment::Map { key } | Segment::Enum { variant: key } => (json.get_mut(key)?, &backup[key]),
        Segment::Unknown => return None,
    };
    if mend(part, kept, rest).is_some() {
        return Some(());
    }
    if !kept.is_null() && kept != part {
        part.clone_from(kept);
        return Some(());
    }
    match step {
        Segment::Seq { index } => drop(json.as_array_mut()?.remove(*index)),
        Segment::Map { key } | Segment::Enum { variant: key } => {
            drop(json.as_object_mut()?.remove(key))
        }
        Segment::Unknown => return None,
    }
    Some(())
}
