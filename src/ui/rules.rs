//! The rules in force: in a line, in half a minute, and as settings.

use super::screen::colour;
use super::voice::{join, say};
use super::{Locale, Screen};
use crate::game::{Domain, ExactCall, Ladder, OnTimeout, OnesBids, Rule, Rules};

/// The layer that gives a house rule its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Config,
    Server,
    Channel,
}

impl Locale<'_> {
    /// What one value of a rule means, in a sentence.
    pub fn meaning(&self, rule: Rule, value: &str) -> String {
        let key = format!("rule-{}", rule.name());
        match rule.domain() {
            Domain::Number(..) if rule == Rule::TurnSeconds => {
                say!(self, format!("{key}-is"), time = self.duration(value.parse().unwrap_or(0)))
            }
            Domain::Number(..) => say!(self, format!("{key}-is"), n = value.parse::<u32>().unwrap_or(0)),
            _ => self.text(&format!("{key}-{value}")),
        }
    }

    fn duration(&self, seconds: u32) -> String {
        match (seconds % 3600, seconds % 60) {
            (0, _) => say!(self, "hours", n = seconds / 3600),
            (_, 0) => say!(self, "minutes", n = seconds / 60),
            _ => say!(self, "seconds", n = seconds),
        }
    }

    /// The preset or "house rules", and the few facts that a newcomer needs first.
    pub(super) fn rules_line(&self, rules: &Rules) -> String {
        let name = rules.preset().map_or("preset-custom".to_owned(), |preset| format!("preset-{preset}"));
        let parts = [
            Some(format!("**{}**", self.text(&name))),
            Some(say!(self, "line-dice", n = rules.dice)),
            Some(self.text(if rules.wild_ones { "line-wild" } else { "line-not-wild" })),
            (rules.exact_call != ExactCall::Off).then(|| self.text(&format!("call-{}", rules.exact_call))),
            rules.palifico.then(|| self.text("rule-palifico")),
            (!self.is_bare()).then(|| say!(self, "line-turns", time = self.duration(rules.turn_seconds))),
            (!self.is_bare() && rules.on_timeout == OnTimeout::LoseDie).then(|| self.text("line-lose-die")),
            (rules.match_minutes > 0).then(|| say!(self, "line-match", n = rules.match_minutes)),
        ];
        join(parts.into_iter().flatten(), " · ")
    }

    /// Explains these rules, and none that are not in force.
    pub fn rules(&self, rules: &Rules) -> Screen {
        let ladder = Ladder::new(rules, 0);
        let rules = &Rules { ones_bids: ladder.ones, ..*rules };
        let matters = |rule: &&Rule| match rule {
            Rule::OnesBids => rules.wild_ones || rules.ones_bids == OnesBids::Highest,
            Rule::OpenOnOnes => !rules.open_on_ones,
            Rule::ExactCall => rules.exact_call != ExactCall::Off,
            Rule::Palifico => rules.palifico,
            Rule::DisputedTie => rules.disputed_tie,
            Rule::IdleLimit => rules.idle_limit > 0,
            Rule::MatchMinutes => rules.match_minutes > 0,
            Rule::Hints => rules.hints,
            Rule::Ping => false,
            _ => true,
        };
        let mut lines = vec![self.text("rules-basics"), String::new()];
        lines.extend(
            Rule::ALL
                .iter()
                .filter(matters)
                .map(|&rule| format!("- {}", self.meaning(rule, &rules.get(rule)))),
        );
        lines.extend([
            format!("- {}", self.text("rules-absence")),
            String::new(),
            self.text(if rules.wild_ones { "rules-thumb-wild" } else { "rules-thumb" }),
        ]);
        Screen::panel(colour::FELT, self.text("rules-title"), lines, String::new())
    }

    pub fn settings(&self, rules: &Rules, source: impl Fn(Rule) -> Source, changed: bool) -> Screen {
        let line = |&rule: &Rule| {
            let from = self.text(match source(rule) {
                Source::Config => "source-config",
                Source::Server => "source-server",
                Source::Channel => "source-channel",
            });
            format!("`{}` **{}** · {from}", rule.name(), rules.get(rule))
        };
        let lines = Rule::ALL.iter().map(line).collect();
        let mut screen =
            Screen::panel(colour::QUIET, self.text("settings-title"), lines, self.text("settings-footer"));
        if changed {
            screen.content = self.text("settings-saved");
        }
        screen
    }

    /// `contact` is the host's own text, and may hold links.
    pub fn help(&self, contact: &str) -> Screen {
        let contact = if contact.is_empty() { self.text("help-no-contact") } else { contact.to_owned() };
        Screen::panel(
            colour::FELT,
            self.text("help-title"),
            vec![say!(self, "help-body", contact = contact)],
            String::new(),
        )
    }
}
