//! What a moderator is told of a job that runs at set times.

use super::i18n::say;
use super::layout::clock_time;
use super::{Button, Control, Locale, Screen, Style};
use crate::records::jobs::{Job, JobKind, Task};

pub fn set(locale: Locale, job: &Job) -> Screen {
    let (channel, time) = (format!("<#{}>", job.channel), clock_time(job.due, true));
    let text = match &job.task {
        Task::Digest => say!(locale, "job-digest", channel = channel, time = time),
    };
    Screen::line(text).row([Control::new(
        Button::EndJob(job.task.kind()),
        locale.text("button-turn-off"),
        Style::Danger,
    )])
}

pub fn ended(locale: Locale, kind: JobKind) -> Screen {
    locale.line(&format!("job-{kind}-off"))
}
