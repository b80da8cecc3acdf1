//! The moves of the analysis board, as a chart and as a list. A click on one goes to it.

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::controller::four::{AnalysisInput, ListedMove};
use crate::four::{Colour, Place};
use crate::text::tr;
use crate::ui::signal::send;
use crate::ui::theme::next_frame;
use crate::ui::widgets::{children_of, clear, column, icon_button, paragraph, row};

const MOVES_A_ROW: usize = 6;

/// Under a name of its own, it is spared the rules for buttons. The arrow keys step through them.
fn button(css_name: &str, place: Place) -> gtk::Button {
    let button = gtk::Button::builder().css_name(css_name);
    let button = button.focus_on_click(false).focusable(false).build();
    button.connect_clicked(move |button| send(button, AnalysisInput::GoTo(place)));
    button
}

fn restyle(button: &gtk::Widget, listed: &ListedMove) {
    button.set_css_classes(&listed.classes);
    button.set_tooltip_text(Some(&listed.words));
    button.update_property(&[Property::Label(&listed.words)]);
}

/// Scores arrive one by one, so the widgets stay for as long as the moves do.
fn are_same_moves(before: &[ListedMove], now: &[ListedMove]) -> bool {
    let identity = |listed: &ListedMove| (listed.place, listed.column);
    before.iter().map(identity).eq(now.iter().map(identity))
}

pub(super) fn show_chart(chart: &gtk::Box, before: &[ListedMove], bars: &[ListedMove]) {
    let is_new = !are_same_moves(before, bars);
    if is_new {
        clear(chart);
        for bar in bars {
            chart.append(&button("bar", bar.place));
        }
    }
    for (index, (widget, bar)) in children_of(chart).zip(bars).enumerate() {
        if is_new || before[index] != *bar {
            restyle(&widget, bar);
        }
    }
}

/// Says whether any line is new.
pub(super) fn show_lines(
    holder: &gtk::Box,
    before: &[Vec<ListedMove>],
    lines: &[Vec<ListedMove>],
) -> bool {
    let pairs = before.iter().zip(lines);
    let kept = pairs
        .take_while(|(before, now)| are_same_moves(before, now))
        .count();
    for stale in Vec::from_iter(children_of(holder).skip(kept)) {
        holder.remove(&stale);
    }
    for (line, moves) in lines.iter().enumerate().skip(kept) {
        holder.append(&section(line, moves));
    }
    for (line, section) in children_of(holder).enumerate() {
        for (index, (chip, listed)) in chips(&section).zip(&lines[line]).enumerate() {
            if line >= kept || before[line][index] != *listed {
                restyle(&chip, listed);
                let mark = chip.first_child().and_then(|face| face.last_child());
                if let Some(mark) = mark.and_downcast::<gtk::Label>() {
                    mark.set_label(listed.mark);
                }
            }
        }
    }
    kept < lines.len()
}

fn chips(section: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> + use<> {
    let grid = section.last_child();
    std::iter::successors(
        grid.and_then(|grid| grid.first_child()),
        WidgetExt::next_sibling,
    )
}

fn section(line: usize, moves: &[ListedMove]) -> gtk::Box {
    let grid = gtk::Grid::builder()
        .halign(gtk::Align::Start)
        .column_homogeneous(true)
        .build();
    grid.set_direction(gtk::TextDirection::Ltr);
    for (index, listed) in moves.iter().enumerate() {
        let (row, column) = (index / MOVES_A_ROW, index % MOVES_A_ROW);
        grid.attach(&chip(listed), column as i32, row as i32, 1, 1);
    }
    let section = column(if line == 0 { "main-line" } else { "variation" }, [&grid]);
    if line > 0 {
        section.prepend(&variation_head(line));
    } else if moves.is_empty() {
        section.prepend(&paragraph(
            tr!("Drop discs for either side. A disc in another column begins a variation."),
            "line",
        ));
    }
    section
}

fn variation_head(line: usize) -> gtk::Box {
    let title = paragraph(&tr!("Variation {n}", n = line), "line");
    title.set_hexpand(true);
    let remove = icon_button(
        "window-close-symbolic",
        &tr!("Remove Variation {n}", n = line),
    );
    remove.set_css_classes(&["flat", "circular"]);
    remove.connect_clicked(move |button| send(button, AnalysisInput::RemoveVariation(line)));
    let head = row("name", [&title]);
    head.append(&remove);
    head
}

/// A disc with its column on it, the move's number at one corner and its mark at another.
fn chip(listed: &ListedMove) -> gtk::Button {
    let label = |text: String, class, halign, valign| {
        let label = gtk::Label::builder().label(text).css_classes([class]);
        let label = label.accessible_role(gtk::AccessibleRole::Presentation);
        label.halign(halign).valign(valign).build()
    };
    let colour = match listed.colour {
        Colour::Red => "reds-move",
        Colour::Black => "blacks-move",
    };
    let (start, end) = (gtk::Align::Start, gtk::Align::End);
    let face = gtk::Overlay::new();
    face.set_child(Some(&label(
        listed.column.to_string(),
        colour,
        gtk::Align::Center,
        end,
    )));
    face.add_overlay(&label(
        (listed.place.discs + 1).to_string(),
        "move-number",
        start,
        start,
    ));
    face.add_overlay(&label(String::new(), "move-mark", end, start));
    let chip = button("move", listed.place);
    chip.set_child(Some(&face));
    chip
}

/// At the end of a line no move is selected, and its last one is brought into view.
pub(super) fn scroll_to_selected(scroller: &gtk::ScrolledWindow, holder: &gtk::Box, line: usize) {
    let Some(section) = children_of(holder).nth(line) else {
        return;
    };
    let selected = chips(&section).find(|chip| chip.has_css_class("selected"));
    let target = selected
        .or_else(|| chips(&section).last())
        .unwrap_or(section);
    let holder = holder.clone();
    let down = scroller.vadjustment();
    glib::spawn_future_local(async move {
        if next_frame(&holder).await.is_ok()
            && let Some(area) = target.compute_bounds(&holder)
        {
            down.clamp_page(area.y().into(), (area.y() + area.height()).into());
        }
    });
}
