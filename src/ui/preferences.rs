//! The preferences window.

use adw::prelude::*;

use super::bulls::MazeGuiPane;
use super::dialogs::present_dialog;
use super::theme::ThemeChooser;
use super::window::Window;
use crate::bulls::{Limit, Parameters};
use crate::geometry::Size;
use crate::text::tr;

/// Opens on the page with this name.
pub(super) fn show(parent: &Window, page: &str) {
    let window = adw::PreferencesWindow::builder()
        .search_enabled(false)
        .default_width(640)
        .default_height(720)
        .build();
    window.insert_action_group("theme", Some(parent.theme_actions()));
    window.add(&ThemeChooser::new(parent.theme()));
    window.add(&bulls_page(parent.bulls()));
    if page == "bulls" {
        window.set_visible_page_name(page);
    }
    present_dialog(&window, parent);
}

/// Changes one number of a run's set-up.
type Change = fn(&mut Size, &mut Parameters, usize);

fn bulls_page(pane: &MazeGuiPane) -> adw::PreferencesPage {
    let (size, now) = pane.wanted();
    let row = |title, subtitle, limit, value, change| {
        number_row(pane, [title, subtitle], limit, value, change)
    };

    let chase = adw::PreferencesGroup::builder()
        .title(tr!("The Chase"))
        .description(tr!("A change starts the run again on the same streets."))
        .build();
    chase.add(&row(
        tr!("Bulls"),
        "",
        Limit::BULLS,
        now.bulls,
        |_, run, n| run.bulls = n,
    ));
    chase.add(&row(
        tr!("Speed"),
        tr!("Each bull’s steps for one of yours"),
        Limit::SPEED,
        now.speed,
        |_, run, n| run.speed = n,
    ));
    chase.add(&row(
        tr!("Head Start"),
        tr!("Your moves before the bulls come out"),
        Limit::HEAD_START,
        now.head_start,
        |_, run, n| run.head_start = n,
    ));

    let streets = adw::PreferencesGroup::builder()
        .title(tr!("The Streets"))
        .description(tr!("A change deals new streets."))
        .build();
    streets.add(&row(
        tr!("Rows"),
        "",
        Limit::ROWS,
        size.rows,
        |size, _, n| size.rows = n,
    ));
    streets.add(&row(
        tr!("Columns"),
        "",
        Limit::COLS,
        size.cols,
        |size, _, n| size.cols = n,
    ));

    let page = adw::PreferencesPage::builder()
        .name("bulls")
        .title(tr!("Bull Run"))
        .icon_name("feria-bulls-symbolic")
        .build();
    page.add(&chase);
    page.add(&streets);
    page
}

fn number_row(
    pane: &MazeGuiPane,
    [title, subtitle]: [&str; 2],
    limit: Limit,
    value: usize,
    change: Change,
) -> adw::ActionRow {
    let spin = gtk::SpinButton::with_range(limit.least as f64, limit.most as f64, 1.0);
    spin.set_value(value as f64);
    spin.set_valign(gtk::Align::Center);
    spin.set_width_chars(2);
    spin.update_property(&[gtk::accessible::Property::Label(title)]);
    spin.connect_value_changed(glib::clone!(
        #[weak]
        pane,
        move |spin| {
            let (mut size, mut parameters) = pane.wanted();
            change(&mut size, &mut parameters, spin.value() as usize);
            pane.adjust(size, parameters);
        }
    ));
    let row = adw::ActionRow::builder()
        .title(title)
        .subtitle(subtitle)
        .activatable_widget(&spin)
        .build();
    row.add_suffix(&spin);
    row
}
