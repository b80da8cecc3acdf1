//! Lists that can be too long to read.

use super::translate::trn;

pub(crate) const MOST_LISTED: usize = 100;

/// The first of `count` lines, and then how many were left out. Those are never asked for.
pub(crate) fn abridged(
    lines: impl IntoIterator<Item = String>,
    count: usize,
) -> impl Iterator<Item = String> {
    lines.into_iter().take(MOST_LISTED).chain(left_out(count))
}

/// What follows the first of `count` lines, if they are not all listed.
pub(crate) fn left_out(count: usize) -> Option<String> {
    let rest = count.saturating_sub(MOST_LISTED);
    (rest > 0).then(|| trn!("and {n} more", "and {n} more", rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_follows_only_when_something_is_left_out() {
        let list = |count| abridged((1..=count).map(|n| n.to_string()), count).skip(99);
        assert!(list(100).eq(["100"]));
        assert!(list(101).eq(["100", "and 1 more"]));
    }
}
