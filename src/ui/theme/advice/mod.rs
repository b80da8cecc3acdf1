//! What Feria can tell a theme's author, and GTK cannot.

mod slips;
mod web;

pub(super) use slips::slips;
pub(super) use web::explained;
