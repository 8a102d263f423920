//! The rules in force: in a line, and in half a minute.

use super::i18n::say;
use super::layout::{colour, join};
use super::{Locale, Screen};
use crate::game::{Domain, ExactCall, Ladder, OnTimeout, Rule, Rules, Unit};

/// What one value of a rule means, in a sentence.
pub fn meaning(locale: Locale, rule: Rule, value: &str) -> String {
    let key = format!("rule-{}", rule.name());
    match rule.domain() {
        Domain::Number { unit: Unit::Seconds, .. } => {
            say!(locale, format!("{key}-is"), time = locale.duration(value.parse().unwrap_or(0)))
        }
        Domain::Number { .. } => say!(locale, format!("{key}-is"), n = value.parse::<u32>().unwrap_or(0)),
        _ => locale.text(&format!("{key}-{value}")),
    }
}

/// The preset or "house rules", and the few facts that a newcomer needs first.
pub(super) fn summary(locale: Locale, rules: &Rules) -> String {
    let name = rules.preset().map_or("preset-custom".to_owned(), |preset| format!("preset-{preset}"));
    let parts = [
        Some(format!("**{}**", locale.text(&name))),
        Some(say!(locale, "line-dice", n = rules.dice)),
        Some(locale.text(if rules.wild_ones { "line-wild" } else { "line-not-wild" })),
        (rules.exact_call != ExactCall::Off).then(|| locale.text(&format!("call-{}", rules.exact_call))),
        rules.palifico.then(|| locale.text("rule-palifico")),
        (!locale.is_bare()).then(|| say!(locale, "line-turns", time = locale.duration(rules.turn_seconds))),
        (!locale.is_bare() && rules.on_timeout == OnTimeout::LoseDie).then(|| locale.text("line-lose-die")),
        (rules.match_minutes > 0).then(|| say!(locale, "line-match", n = rules.match_minutes)),
    ];
    join(parts.into_iter().flatten(), " · ")
}

/// Explains these rules, and none that are not in force.
pub fn screen(locale: Locale, rules: &Rules) -> Screen {
    let ladder = Ladder::new(rules, 0);
    let rules = &Rules { ones_bids: ladder.ones, ..*rules };
    let mut lines = vec![locale.text("rules-basics"), String::new()];
    lines.extend(
        Rule::ALL
            .iter()
            .filter(|rule| rule.is_explained_under(rules))
            .map(|&rule| format!("- {}", meaning(locale, rule, &rules.get(rule)))),
    );
    lines.extend([
        format!("- {}", locale.text("rules-absence")),
        String::new(),
        locale.text(if rules.wild_ones { "rules-thumb-wild" } else { "rules-thumb" }),
    ]);
    Screen::panel(colour::FELT, locale.text("rules-title"), lines, String::new())
}
