//! The house rules of a channel, and where each comes from.

use super::layout::colour;
use super::{Locale, Screen};
use crate::game::{Rule, Rules};

/// The layer that gives a house rule its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Config,
    Server,
    Channel,
}

pub fn screen(locale: Locale, rules: &Rules, source: impl Fn(Rule) -> Source, changed: bool) -> Screen {
    let line = |&rule: &Rule| {
        let from = locale.text(match source(rule) {
            Source::Config => "source-config",
            Source::Server => "source-server",
            Source::Channel => "source-channel",
        });
        format!("`{}` **{}** · {from}", rule.name(), rules.get(rule))
    };
    let lines = Rule::ALL.iter().map(line).collect();
    let mut screen =
        Screen::panel(colour::QUIET, locale.text("settings-title"), lines, locale.text("settings-footer"));
    if changed {
        screen.content = locale.text("settings-saved");
    }
    screen
}
