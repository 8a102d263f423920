//! The private menus with which a host changes a lobby's rules.

use super::screen::Choice;
use super::{Button, Control, Locale, Press, Screen, rules};
use crate::game::{Preset, Rule};
use crate::room::{GameId, Terms};

/// A menu of presets, a menu of rules, and the values of the rule that is `open`.
pub fn menus(locale: Locale, game: GameId, terms: &Terms, open: Option<Rule>) -> Screen {
    let rules = &terms.rules;
    let menu = |press, key: &str, choices| Control::Menu {
        button: Button::Game(game, press),
        placeholder: locale.text(key),
        choices,
    };
    let presets = Preset::ALL.iter().copied().map(|preset| Choice {
        value: preset.to_string(),
        label: locale.text(&format!("preset-{preset}")),
        note: locale.text(&format!("preset-{preset}-is")),
        chosen: terms.preset == Some(preset),
    });
    let names = Rule::ALL.iter().map(|&rule| Choice {
        value: rule.name().to_owned(),
        label: locale.text(&format!("rule-{}", rule.name())),
        note: rules::meaning(locale, rule, &rules.get(rule)),
        chosen: open == Some(rule),
    });
    let values = open.map(|rule| {
        let choice = |value: String| Choice {
            label: value.clone(),
            note: rules::meaning(locale, rule, &value),
            chosen: value == rules.get(rule),
            value,
        };
        menu(Press::PickValue(rule), "house-value", rule.usual_values().into_iter().map(choice).collect())
    });
    Screen::line(rules::summary(locale, rules, terms.preset, (!terms.can_be_rated()).then_some(true)))
        .row([menu(Press::PickPreset, "house-preset", presets.collect())])
        .row([menu(Press::PickRule, "house-rule", names.collect())])
        .row(values)
}
