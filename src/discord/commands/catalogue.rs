//! The command as it is registered: poise's tree, with descriptions and choices in every language.

use serde_json::{Map, Value, json};
use serenity::all::CommandOptionType;

use super::game::CallKind;
use crate::ai::Level;
use crate::app::settings::Reach;
use crate::game::{Domain, Preset, Rule};
use crate::records::{Measure, Period};
use crate::room::DiceBy;
use crate::ui::{self, Locale};

pub fn catalogue() -> Value {
    let mut commands = json!(poise::builtins::create_application_commands(&[super::tree()]));
    describe(&mut commands[0], "command");
    for subcommand in options(&mut commands[0]) {
        describe(subcommand, "command");
        for option in options(subcommand) {
            describe(option, "option");
            offer_words(option);
        }
        if subcommand["name"] == "settings" {
            options(subcommand).extend(Rule::ALL.iter().map(|&rule| rule_option(rule)));
        }
    }
    commands[0].take()
}

fn options(command: &mut Value) -> &mut Vec<Value> {
    if !command["options"].is_array() {
        command["options"] = json!([]);
    }
    command["options"].as_array_mut().expect("it was just made an array")
}

/// Sets a field in English, and its `_localizations` in the other languages.
fn localise(item: &mut Value, field: &str, say: impl Fn(Locale) -> String) {
    let others: Map<_, _> = Locale::TRANSLATED
        .iter()
        .map(|&locale| (locale.to_owned(), say(Locale::new(locale, None)).into()))
        .collect();
    item[field] = say(Locale::new("en", None)).into();
    item[format!("{field}_localizations")] = others.into();
}

fn describe(item: &mut Value, kind: &str) {
    let key = format!("{kind}-{}", item["name"].as_str().unwrap_or_default());
    localise(item, "description", |locale| locale.text(&key));
}

fn offer_words(option: &mut Value) {
    let name = option["name"].as_str().unwrap_or_default().to_owned();
    let words = match name.as_str() {
        "preset" => Preset::WORDS,
        "kind" => CallKind::WORDS,
        "scope" => Reach::WORDS,
        "by" => Measure::WORDS,
        "period" => Period::WORDS,
        "level" => Level::WORDS,
        "dice" => DiceBy::WORDS,
        _ => return,
    };
    option["choices"] = choices(words, |locale, word| locale.text(&format!("{name}-{word}-is")));
}

/// A choice's name starts with its value, which is the same in every language.
fn choices(words: &[&str], explain: impl Fn(Locale, &str) -> String) -> Value {
    let choice = |word: &&str| {
        let mut choice = json!({ "value": word });
        localise(&mut choice, "name", |locale| format!("{word}: {}", explain(locale, word)));
        choice
    };
    words.iter().map(choice).collect()
}

fn rule_option(rule: Rule) -> Value {
    let mut option = match rule.domain() {
        Domain::Flag => json!({ "type": CommandOptionType::Boolean }),
        Domain::Number { least, most, .. } => {
            json!({ "type": CommandOptionType::Integer, "min_value": least, "max_value": most })
        }
        Domain::Words(words) => {
            json!({ "type": CommandOptionType::String, "choices": choices(words, |locale, word| ui::rules::meaning(locale, rule, word)) })
        }
    };
    option["name"] = rule.name().into();
    describe(&mut option, "rule");
    option
}
