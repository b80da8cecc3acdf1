//! Lists that can be too long to read.

use super::translate::trn;

pub(crate) const MOST_LISTED: usize = 100;

/// The first of `count` lines, and then how many were left out. Those are never asked for.
pub(crate) fn abridged(
    lines: impl IntoIterator<Item = String>,
    count: usize,
) -> impl Iterator<Item = String> {
    let left_out = count.saturating_sub(MOST_LISTED);
    let rest = (left_out > 0).then(|| trn!("and {n} more", "and {n} more", left_out));
    lines.into_iter().take(MOST_LISTED).chain(rest)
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
