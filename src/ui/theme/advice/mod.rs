//! What Feria can tell a theme's author, and GTK cannot.

mod slips;
#[cfg(test)]
mod tests;
mod web;

pub(super) use slips::slips;
pub(super) use web::web_habits;
