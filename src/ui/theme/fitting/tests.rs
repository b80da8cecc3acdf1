use super::*;

fn fitted(css: &str) -> Fitted {
    fit(&Sheet::from_css(css), Beneath::Festival, false)
}

/// With no padding, which is tested by itself.
fn replacement(css: &str) -> String {
    let replacement = fitted(css).replacement.unwrap_or_default();
    replacement.replace(":not(._)", "")
}

fn clears_art(css: &str) -> bool {
    let underlay = fitted(css).underlay.unwrap_or_default();
    underlay.contains("background-image: none")
}

#[test]
fn only_a_solid_colour_on_a_piece_itself_clears_its_art() {
    for css in [
        ".runner { background-color: #00f }",
        ".bulls .cell.street.runner.facing-east { BACKGROUND-COLOR: Blue }",
        ".wall:hover { background-color: mix(red, blue, 0.5) }",
        ".edge { background-color: @accent_color }",
        "@define-color ink black; .red { background-color: @ink }",
    ] {
        assert!(clears_art(css), "{css}");
    }
    for css in [
        ".runner { background-color: transparent }",
        ".runner { background-color: rgba(0, 0, 255, 0.5) }",
        ".runner { background-color: #0000ff80 }",
        "@define-color a alpha(gold, 0.4); @define-color b @a; .red { background-color: @b }",
        ".runner:hover { background-color: blue }",
        ".bull.charging { background-color: blue }",
        ".key { background-color: blue }",
        ".runner { color: blue }",
    ] {
        assert!(!clears_art(css), "{css}");
    }
}

#[test]
fn a_ground_spares_only_the_figures_that_it_would_hide() {
    let street = ".cell.street { background: grey }";
    assert!(replacement(street).contains(".cell.street:not(.runner):not(.bull)"));
    let with_runner = replacement(&format!("{street} .cell.runner {{ background: red }}"));
    assert!(
        with_runner.contains(".cell.street:not(.bull)"),
        "{with_runner}"
    );
    let outranked = replacement(&format!("{street} .runner {{ background: red }}"));
    assert!(
        outranked.contains(".cell.street:not(.runner)"),
        "{outranked}"
    );
    let other_game = replacement(&format!(
        "{street} .maze .cell.runner {{ background: red }}"
    ));
    assert!(
        other_game.contains(".cell.street:not(.runner)"),
        "{other_game}"
    );
}

#[test]
fn a_plain_ground_is_left_to_the_board_unless_that_has_a_use_of_its_own() {
    let is_moved = |css| {
        let fitted = fit(&Sheet::from_css(css), Beneath::Festival, true);
        fitted.replacement.unwrap().contains(".floor._")
    };
    assert!(is_moved(
        ".floor { background: grey } .board.bulls { background: red }"
    ));
    assert!(!is_moved(".floor { background: grey; margin: 1px }"));
    assert!(!is_moved(
        ".floor { background: grey } #board { background: red }"
    ));
    assert!(!is_moved(
        ".floor { background: grey } .floor:hover { background: red } .maze { background: red }"
    ));
}

#[test]
fn a_theme_that_draws_its_own_figures_keeps_its_bare_ground() {
    let css = ".street { background: grey } .bull, .runner { background: red }";
    let replacement = replacement(css);
    assert!(
        replacement.contains(".street:not(.hinted)"),
        "{replacement}"
    );
    assert!(!replacement.contains("watched"), "{replacement}");
}

#[test]
fn a_sheet_with_nothing_to_fit_is_left_to_gtk() {
    for css in [
        ".cell.wall { background: lime }",
        ".player.red { background: lime }",
        ".red { background-image: image(red) }",
        ".street { background-color: grey }",
        "#board { background: grey }",
    ] {
        assert_eq!(fitted(css).replacement, None, "{css}");
    }
}

#[test]
fn narrowing_keeps_the_order_of_all_rules() {
    let css =
        "* { color: red } .start { margin: 0; background: lime } label.floor { background: grey }
               #board { padding: 0 } .dark .red { opacity: 1 } .bull { background: brown }";
    let (before, after) = (Sheet::from_css(css), fitted(css).replacement.unwrap());
    let gains = Sheet::from_css(&after);
    let gains = gains.selectors().map(|(_, narrowed)| {
        let mut originals = before.selectors().map(|(_, selector)| selector);
        let original = originals.find(|each| narrowed.text.starts_with(&each.text));
        let [was, is] = [original.unwrap(), narrowed].map(|each| each.specificity());
        [0, 1, 2].map(|level| is[level] - was[level])
    });
    let gains = Vec::from_iter(gains);
    assert!(gains.len() > 6 && gains[0][1] > 0, "{after}");
    assert!(
        gains.iter().all(|gain| *gain == [0, gains[0][1], 0]),
        "{after}"
    );
}

#[test]
fn writing_a_sheet_out_loses_nothing_but_comments_and_what_is_broken() {
    let css = "@define-color a mix(red, /* b */ blue, 0.5);
               @keyframes k { from, 50% { opacity: 0 } }
               @media (prefers-color-scheme: dark) { a > .b:not(.c) { FONT: 1em 'x;y', serif; --V: 1 } }
               a { content: 'open\n; color: red }";
    assert_eq!(
        as_written(&Sheet::from_css(css)),
        "@define-color a mix(red,  blue, 0.5);\n\
         @keyframes k {\nfrom, 50% { opacity: 0; }\n}\n\
         @media (prefers-color-scheme: dark) {\na > .b:not(.c) { font: 1em 'x;y', serif;--V: 1; }\n}\n\
         a { color: red; }\n"
    );
}

#[test]
fn an_underlay_holds_only_where_its_rule_does() {
    let css = "@media (prefers-contrast: more) { .dark #board .bull { background: brown } }";
    let underlay = fitted(css).underlay.unwrap();
    let underlay = Sheet::from_css(&underlay);
    assert!(
        underlay
            .selectors()
            .any(|(_, each)| each.subject.has("trail"))
    );
    for (rule, selector) in underlay.selectors() {
        assert!(selector.text.starts_with(".dark "), "{}", selector.text);
        assert_eq!(
            rule.within[0].to_string(),
            "@media (prefers-contrast: more)"
        );
    }
}
