//! What a moderator is told of a job that runs at set times.

use super::controls::turn_off_button;
use super::i18n::say;
use super::layout::clock_time;
use super::{Button, Locale, Screen};
use crate::records::jobs::{Job, JobKind, Night, Task};
use crate::room::BadNight;

pub fn set(locale: Locale, job: &Job) -> Screen {
    let (channel, time) = (format!("<#{}>", job.channel), clock_time(job.due, true));
    let text = match &job.task {
        Task::Digest => say!(locale, "job-digest", channel = channel, time = time),
        Task::Seasons(length) => say!(
            locale,
            "job-seasons",
            length = locale.text(&format!("length-{length}-is")),
            channel = channel,
            time = time
        ),
        Task::Night(Night { when, .. }) => {
            let (day, at) =
                (day_name(locale, when.day), format!("{:02}:{:02}", when.time.hour, when.time.minute));
            say!(locale, "job-night", day = day, at = at, zone = format!("`{}`", when.zone), time = time)
        }
    };
    Screen::line(text).row([turn_off_button(locale, Button::EndJob(job.task.kind()))])
}

pub fn ended(locale: Locale, kind: JobKind) -> Screen {
    locale.line(&format!("job-{kind}-off"))
}

/// Monday is 0.
pub fn day_name(locale: Locale, day: i8) -> String {
    locale.text(&format!("weekday-{day}"))
}

/// In every language.
pub fn day_names() -> Vec<(i8, String)> {
    Locale::codes()
        .flat_map(|code| (0..7).map(move |day| (day, day_name(Locale::new(code, None), day))))
        .collect()
}

pub(super) fn bad_night(locale: Locale, bad: &BadNight) -> String {
    match bad {
        BadNight::Incomplete => locale.text("night-incomplete"),
        BadNight::InThread => locale.text("night-in-thread"),
        BadNight::Day => locale.text("night-bad-day"),
        BadNight::Time => locale.text("night-bad-time"),
        BadNight::AmbiguousTime(hour) => {
            say!(locale, "night-ambiguous-time", hour = *hour, evening = hour + 12)
        }
        BadNight::Zone { nearest } => say!(locale, "night-bad-zone", nearest = nearest.as_str()),
    }
}
