//! GNOME's Reduced Motion setting, which GTK leaves to each app to follow.

use gtk::prelude::*;

/// It came with GTK 4.22, so it is looked up by name.
const REDUCED_MOTION: &str = "gtk-interface-reduced-motion";
const ANIMATIONS: &str = "gtk-enable-animations";

/// Switches animations off in this process while motion is reduced. That stills every theme,
/// the user's too, with no `@media` rule, which GTK 4.8 could not parse.
pub(super) fn follow_system() {
    if let Some(settings) = gtk::Settings::default() {
        follow(&settings, |settings| settings.reset_property(ANIMATIONS));
    }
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

fn follow<S: IsA<glib::Object>>(settings: &S, restore_animations: fn(&S)) {
    if !settings.has_property(REDUCED_MOTION) {
        return;
    }
    let apply = move |settings: &S| {
        let value = settings.property_value(REDUCED_MOTION);
        if glib::EnumValue::from_value(&value).is_some_and(|(_, value)| value.nick() == "reduce") {
            settings.set_property(ANIMATIONS, false);
        } else {
            restore_animations(settings);
        }
    };
    apply(settings);
    settings.connect_notify_local(Some(REDUCED_MOTION), move |settings, _| apply(settings));
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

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
