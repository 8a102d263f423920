//! The commands as they are registered: poise's tree, with descriptions and choices in every language.

use serde_json::{Map, Value, json};
use serenity::all::{CommandOptionType, CommandType};

use super::game::CallKind;
use crate::ai::Level;
use crate::game::{Domain, Preset, Rule};
use crate::records::jobs::SeasonLength;
use crate::records::{Measure, Period};
use crate::room::DiceBy;
use crate::ui::{self, Locale, Reach};

// Who has installed a command, and where it shows.
const BY_SERVER: u8 = 0;
const BY_USER: u8 = 1;
const IN_SERVER: u8 = 0;
const IN_BOTS_DM: u8 = 1;
const IN_OTHER_CHATS: u8 = 2;

/// Discord refuses them all if one asks for `user_installs` and the application has those off.
pub fn catalogue(user_installs: bool) -> Vec<Value> {
    let commands = poise::builtins::create_application_commands(&super::all());
    let mut commands: Vec<_> = commands.iter().map(|command| json!(command)).collect();
    for command in &mut commands {
        if command["name"] != "liarsdice-admin" {
            (command["integration_types"], command["contexts"]) = match user_installs {
                true => (json!([BY_SERVER, BY_USER]), json!([IN_SERVER, IN_BOTS_DM, IN_OTHER_CHATS])),
                false => (json!([BY_SERVER]), json!([IN_SERVER, IN_BOTS_DM])),
            };
        }
        if command["type"] == json!(CommandType::User) {
            localise(command, "name", |locale| locale.text("command-challenge"));
            continue;
        }
        describe(command, "command");
        // serenity writes these as text, and Discord's specification wants a number.
        if let Some(bits) =
            command["default_member_permissions"].as_str().and_then(|bits| bits.parse::<u64>().ok())
        {
            command["default_member_permissions"] = bits.into();
        }
        let kind = if command["name"] == "liarsdice" { "command" } else { "admin" };
        options(command).iter_mut().for_each(|subcommand| complete(subcommand, kind));
    }
    commands
}

fn complete(subcommand: &mut Value, kind: &str) {
    describe(subcommand, kind);
    let name = subcommand["name"].as_str().unwrap_or_default().to_owned();
    for option in options(subcommand) {
        match option["name"].as_str().and_then(Rule::named) {
            Some(rule) if name == "start" => *option = rule_option(rule),
            _ => {
                describe(option, "option");
                offer_words(option);
            }
        }
    }
    if name == "settings" {
        options(subcommand).extend(Rule::ALL.iter().map(|&rule| rule_option(rule)));
    }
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
        "length" => SeasonLength::WORDS,
        "day" | "time" | "zone" => return option["autocomplete"] = true.into(),
        "language" => {
            let codes: Vec<_> = Locale::codes().chain(["auto"]).collect();
            return option["choices"] = choices(&codes, |locale, code| {
                ui::settings::language_name(locale, Some(code).filter(|&code| code != "auto"))
            });
        }
        "unset" => {
            let names = Rule::ALL.iter().map(|rule| rule.name()).chain(["preset"]);
            return option["choices"] = names.map(|name| json!({ "name": name, "value": name })).collect();
        }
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
            json!({ "type": CommandOptionType::String, "choices": choices(words, |locale, word| ui::rules::brief(locale, rule, word)) })
        }
    };
    option["name"] = rule.name().into();
    localise(&mut option, "description", |locale| locale.text(&format!("rule-{}-does", rule.name())));
    option
}
