//! The local date, for the daily challenge and for mistakes that fall due.

use std::time::Duration;

use super::Application;

use crate::play::Date;

pub(super) fn today() -> Date {
    let date = glib::DateTime::now_local().ok().and_then(|now| {
        let (year, month, day) = now.ymd();
        Date::new(year as i16, month as i8, day as i8)
    });
    date.unwrap_or_default()
}

impl Application {
    /// It looks every minute, because one long timer would stand still while the computer sleeps.
    pub(super) async fn follow_the_date(&self) {
        let mut shown = today();
        loop {
            let second = glib::DateTime::now_local().map_or(0.0, |now| now.seconds());
            glib::timeout_future(Duration::from_secs_f64(60.0 - second)).await;
            let date = today();
            if date != shown {
                shown = date;
                self.update(|controller| controller.set_today(date));
            }
        }
    }
}
