//! Feria's own switch for animations, and GNOME's Reduced Motion, which GTK leaves to each app.

use std::cell::Cell;

use gtk::prelude::*;

/// It came with GTK 4.22, so it is looked up by name.
const REDUCED_MOTION: &str = "gtk-interface-reduced-motion";
const ANIMATIONS: &str = "gtk-enable-animations";

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(true) };
    /// Whether it was Feria that switched GTK's animations off.
    static HAS_OVERRULED: Cell<bool> = const { Cell::new(false) };
}

/// Switches animations off in this process while they are not wanted. That stills every theme,
/// the user's too, with no `@media` rule, which GTK 4.8 could not parse.
pub(super) fn follow_system() {
    if let Some(settings) = gtk::Settings::default() {
        follow(&settings, restore);
    }
}

pub(super) fn set_wanted(is_wanted: bool) {
    IS_WANTED.set(is_wanted);
    if let Some(settings) = gtk::Settings::default() {
        apply(&settings, restore);
    }
}

fn restore(settings: &gtk::Settings) {
    settings.reset_property(ANIMATIONS);
}

/// A desktop without that setting asks for less motion by switching animations off.
pub(super) fn is_reduced() -> bool {
    gtk::Settings::default().is_some_and(|settings| !settings.is_gtk_enable_animations())
}

pub(super) fn connect_changed(changed: impl Fn() + 'static) {
    if let Some(settings) = gtk::Settings::default() {
        settings.connect_gtk_enable_animations_notify(move |_| changed());
    }
}

fn follow<S: IsA<glib::Object>>(settings: &S, restore: fn(&S)) {
    apply(settings, restore);
    for property in [REDUCED_MOTION, ANIMATIONS] {
        settings.connect_notify_local(Some(property), move |settings, _| apply(settings, restore));
    }
}

fn apply<S: IsA<glib::Object>>(settings: &S, restore: fn(&S)) {
    let is_reduced = settings.has_property(REDUCED_MOTION) && {
        let value = settings.property_value(REDUCED_MOTION);
        glib::EnumValue::from_value(&value).is_some_and(|(_, value)| value.nick() == "reduce")
    };
    if IS_WANTED.get() && !is_reduced {
        if HAS_OVERRULED.replace(false) {
            restore(settings);
        }
    } else if settings.property(ANIMATIONS) {
        HAS_OVERRULED.set(true);
        settings.set_property(ANIMATIONS, false);
    }
}

#[cfg(test)]
mod tests {

    use glib::subclass::prelude::*;

    use super::*;

    #[derive(Clone, Copy, Default, glib::Enum)]
    #[enum_type(name = "TestReducedMotion")]
    enum ReducedMotion {
        #[default]
        NoPreference,
        Reduce,
    }

    /// The part of GTK 4.22's settings that matters here.
    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = Settings)]
    struct Properties {
        #[property(get, set, builder(ReducedMotion::NoPreference))]
        gtk_interface_reduced_motion: Cell<ReducedMotion>,
        #[property(get, set)]
        gtk_enable_animations: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Properties {
        const NAME: &str = "TestSettings";
        type Type = Settings;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Properties {}

    glib::wrapper! {
        struct Settings(ObjectSubclass<Properties>);
    }

    #[test]
    fn animations_are_off_exactly_while_motion_is_reduced() {
        let settings: Settings = glib::Object::new();
        settings.set_gtk_enable_animations(true);
        settings.set_gtk_interface_reduced_motion(ReducedMotion::Reduce);
        follow(&settings, |settings| {
            settings.set_gtk_enable_animations(true)
        });
        assert!(!settings.gtk_enable_animations());
        settings.set_gtk_interface_reduced_motion(ReducedMotion::NoPreference);
        assert!(settings.gtk_enable_animations());
        settings.set_gtk_interface_reduced_motion(ReducedMotion::Reduce);
        assert!(!settings.gtk_enable_animations());
    }
}
