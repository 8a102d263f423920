//! The rules in force: in a line, and in half a minute.

use super::i18n::say;
use super::layout::{colour, join};
use super::{Locale, Screen};
use crate::game::{Domain, Ladder, Preset, Rule, Rules, Unit};

/// What one value of a rule means, in a sentence.
pub fn meaning(locale: Locale, rule: Rule, value: &str) -> String {
    say_value(locale, "rule", rule, value)
}

fn say_value(locale: Locale, prefix: &str, rule: Rule, value: &str) -> String {
    let key = format!("{prefix}-{}", rule.name());
    match rule.domain() {
        Domain::Number { unit: Unit::Seconds, .. } => {
            say!(locale, format!("{key}-is"), time = locale.duration(value.parse().unwrap_or(0)))
        }
        Domain::Number { .. } => say!(locale, format!("{key}-is"), n = value.parse::<u32>().unwrap_or(0)),
        _ => locale.text(&format!("{key}-{value}")),
    }
}

/// The same in a few words, such as "3 dice each".
pub(super) fn brief(locale: Locale, rule: Rule, value: &str) -> String {
    say_value(locale, "brief", rule, value)
}

/// The preset, whether the game is rated, the dice, and every rule that differs from the preset.
pub(super) fn summary(locale: Locale, rules: &Rules, preset: Option<Preset>, casual: Option<bool>) -> String {
    let preset = preset.unwrap_or_else(|| rules.nearest_preset());
    let rated = casual
        .filter(|_| !locale.is_bare())
        .map(|casual| locale.text(if casual { "casual" } else { "rated" }));
    let differs = |rule| rules.get(rule) != preset.rules().get(rule);
    let shown = Rule::ALL
        .iter()
        .filter(|&&rule| rule == Rule::Dice || (rule == Rule::Lives && rules.has_lives()) || differs(rule));
    let name = format!("**{}**", locale.text(&format!("preset-{preset}")));
    join(
        [name].into_iter().chain(rated).chain(shown.map(|&rule| brief(locale, rule, &rules.get(rule)))),
        " · ",
    )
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
