//! The house rules of a channel, and where each comes from.

use super::i18n::say;
use super::layout::{colour, join};
use super::{Locale, Screen};
use crate::game::{Rule, Rules};
use crate::room::ChannelId;

const MOST_CHANNELS: usize = 40;

/// The layer that gives a house rule its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Config,
    Server,
    Channel,
}

pub struct View {
    pub rules: Rules,
    /// For each of `Rule::ALL`.
    pub sources: Vec<Source>,
    pub saved: bool,
    /// The channels that keep their own value for a rule that was just changed.
    pub overriding: Vec<ChannelId>,
    pub with_own_rules: Vec<ChannelId>,
}

pub fn screen(locale: Locale, view: &View) -> Screen {
    let line = |(&rule, source): (&Rule, &Source)| {
        let from = match source {
            _ if view.rules.get(rule) != view.rules.in_effect().get(rule) => "source-lives",
            Source::Config => "source-config",
            Source::Server => "source-server",
            Source::Channel => "source-channel",
        };
        format!("`{}` **{}** · {}", rule.name(), view.rules.in_effect().get(rule), locale.text(from))
    };
    let mut lines: Vec<_> = Rule::ALL.iter().zip(&view.sources).map(line).collect();
    if !view.with_own_rules.is_empty() {
        lines.push(say!(locale, "settings-own-rules", channels = channels(&view.with_own_rules)));
    }
    let mut screen =
        Screen::panel(colour::QUIET, locale.text("settings-title"), lines, locale.text("settings-footer"));
    if !view.overriding.is_empty() {
        screen.content = say!(locale, "settings-overridden", channels = channels(&view.overriding));
    } else if view.saved {
        screen.content = locale.text("settings-saved");
    }
    screen
}

fn channels(channels: &[ChannelId]) -> String {
    let named = channels.iter().take(MOST_CHANNELS).map(|channel| format!("<#{channel}>"));
    let more = channels.len().checked_sub(MOST_CHANNELS + 1).map(|more| format!("+{}", more + 1));
    join(named.chain(more), " ")
}
