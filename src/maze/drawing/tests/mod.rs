mod damage;
mod examples;
mod legends;
mod styles;

use super::{Legend, Role};

/// The characters of each [`Role`], in its order.
fn legend(named: [&str; 4]) -> Legend {
    let roles = Role::ALL.into_iter().zip(named);
    roles
        .flat_map(|(role, named)| named.chars().map(move |character| (character, role)))
        .collect()
}
