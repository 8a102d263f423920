use super::*;
use crate::game::tests::rules;

fn layer(file: &str, env_file: &str, variables: &[(&str, &str)]) -> Result<Config, Error> {
    let variables = variables.iter().map(|&(key, value)| (key.to_owned(), value.to_owned()));
    Config::layer(Some(("my.toml", file)), Some(env_file), variables)
}

#[test]
fn the_built_in_file_holds_every_rule_at_its_default() {
    let keys: Vec<_> = toml_file::entries("", DEFAULTS).unwrap().into_iter().map(|entry| entry.key).collect();
    assert!(Rule::ALL.iter().all(|rule| keys.contains(&format!("rules.{}", rule.name()))));
    let config = layer("", include_str!("../../.env.example"), &[]).unwrap();
    assert_eq!(
        (config.rules, config.pace.reveal_pause, config.requests_per_second),
        (Rules::default(), 3000, 45)
    );
    assert_eq!((config.database.to_str(), config.token), (Some("liarsdice.db"), None));
}

#[test]
fn the_environment_goes_over_the_env_file_and_that_over_the_toml_file() {
    let file = "[rules]\ndice = 2\nwild_ones = false\nnext_opener = 'rotate'";
    let env_file = "LIARSDICE_RULES__DICE=3\nLIARSDICE_RULES__WILD_ONES=true";
    let config =
        layer(file, env_file, &[("LIARSDICE_RULES__DICE", "4"), ("LIARSDICE_RULES__WILD_ONES", "")]).unwrap();
    assert_eq!(config.rules, rules("dice=4 next_opener=rotate"));
}

#[test]
fn an_unknown_key_is_an_error_and_an_unknown_variable_a_warning() {
    let error = layer("\n[rules]\nwild_one = true", "", &[]).unwrap_err().to_string();
    assert_eq!(
        error,
        "my.toml, line 3: there is no setting `rules.wild_one`. Did you mean `rules.wild_ones`?"
    );
    let warnings = layer("", "", &[("LIARSDICE_DICE", "3")]).unwrap().warnings;
    assert!(warnings[0].ends_with("Did you mean `LIARSDICE_RULES__DICE`?"), "{warnings:?}");
}

#[test]
fn a_bad_value_names_its_place_and_what_is_allowed() {
    let error = layer("", "\nLIARSDICE_RULES__DICE=7", &[]).unwrap_err().to_string();
    assert_eq!(error, ".env, line 2: `dice` takes a whole number from 1 to 6.");
}
