//! Hears what Orca speaks of Feria's news: announcements, or on a GTK that has none, each change to
//! the focused widget's description.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Desktop, eventually};

const EVENTS: &str = "org.a11y.atspi.Event.Object";

#[derive(Default)]
struct Heard {
    focus: String,
    description: String,
    described: Vec<String>,
    announced: Vec<String>,
}

impl Heard {
    fn hear(&mut self, signal: &gio::DBusSignalRef) {
        let event = signal.parameters;
        match (signal.signal_name, event.child_value(0).str()) {
            ("StateChanged", Some("focused")) if event.child_get::<i32>(1) == 1 => {
                self.focus = signal.object_path.into();
                self.description.clear();
            }
            ("PropertyChange", Some("accessible-description"))
                if signal.object_path == self.focus =>
            {
                let text: String = event.child_value(3).as_variant().unwrap().get().unwrap();
                if text != self.description {
                    self.description.clone_from(&text);
                    self.described.push(text);
                }
            }
            ("Announcement", _) => {
                self.announced
                    .extend(event.child_value(3).as_variant().unwrap().get());
            }
            _ => {}
        }
    }
}

pub struct Listener<'a> {
    desktop: &'a Desktop,
    context: glib::MainContext,
    heard: Rc<RefCell<Heard>>,
    _subscription: gio::SignalSubscription,
}

impl Desktop {
    /// Call it before the app starts, to know where its focus is.
    pub fn listen(&self) -> Listener<'_> {
        // Newer GTK sends no events unless someone has asked for them.
        let method = "org.a11y.atspi.Registry.RegisterEvent";
        let wanted = ("object:", Vec::<String>::new(), "");
        self.call(
            "org.a11y.atspi.Registry",
            "/org/a11y/atspi/registry",
            method,
            wanted,
        );
        let (context, heard) = (glib::MainContext::new(), Rc::<RefCell<Heard>>::default());
        let subscribe = || {
            let (heard, flags) = (heard.clone(), gio::DBusSignalFlags::NONE);
            let hear = move |signal: gio::DBusSignalRef| heard.borrow_mut().hear(&signal);
            self.bus
                .subscribe_to_signal(None, Some(EVENTS), None, None, None, flags, hear)
        };
        Listener {
            desktop: self,
            _subscription: context.with_thread_default(subscribe).unwrap(),
            context,
            heard,
        }
    }
}

impl Listener<'_> {
    /// Waits until `words` are spoken, and forgets all up to then.
    #[track_caller]
    pub fn expect(&self, words: &str) {
        eventually(|| {
            while self.context.iteration(false) {}
            let heard = &mut *self.heard.borrow_mut();
            // A current Orca drops a description that is like the last.
            let speech = match self.desktop.gtk_minor_version().ok_or("no app")? {
                14.. => &mut heard.announced,
                _ => &mut heard.described,
            };
            let found = speech.iter().position(|spoken| spoken.contains(words));
            let found = found.ok_or(format!("no “{words}” among {speech:?}"))?;
            speech.drain(..=found);
            Ok(())
        });
    }
}
