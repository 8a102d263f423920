//! The private menus with which a host changes a lobby's rules.

use super::screen::Choice;
use super::{Button, Control, Locale, Press, Screen, rules};
use crate::game::{Domain, Preset, Rule, Rules};
use crate::room::GameId;

/// A menu of presets, a menu of rules, and the values of the rule that is `open`.
pub fn menus(locale: Locale, game: GameId, rules: &Rules, open: Option<Rule>) -> Screen {
    let menu = |press, key: &str, choices| Control::Menu {
        button: Button::Game(game, press),
        placeholder: locale.text(key),
        choices,
    };
    let presets = Preset::all().map(|preset| Choice {
        value: preset.to_string(),
        label: locale.text(&format!("preset-{preset}")),
        note: locale.text(&format!("preset-{preset}-is")),
        chosen: rules.preset() == Some(preset),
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
        menu(Press::HouseValue(rule), "house-value", offered(rule).into_iter().map(choice).collect())
    });
    Screen::line(rules::summary(locale, rules))
        .row([menu(Press::HousePreset, "house-preset", presets.collect())])
        .row([menu(Press::HouseRule, "house-rule", names.collect())])
        .row(values)
}

/// A menu holds only the usual numbers. `/liarsdice settings` takes any.
fn offered(rule: Rule) -> Vec<String> {
    let numbers: &[u32] = match (rule, rule.domain()) {
        (_, Domain::Flag) => return vec![true.to_string(), false.to_string()],
        (_, Domain::Words(words)) => return words.iter().map(|&word| word.to_owned()).collect(),
        (Rule::TurnSeconds, _) => &[10, 20, 30, 60, 120, 300, 900, 3600, 28_800, 86_400],
        (Rule::MatchMinutes, _) => &[0, 5, 10, 15, 20, 30, 45, 60, 120, 240],
        (Rule::IdleLimit, _) => &[0, 1, 2, 3, 5, 10],
        _ => &[1, 2, 3, 4, 5, 6],
    };
    numbers.iter().map(u32::to_string).collect()
}
