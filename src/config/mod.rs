//! The host's settings: the built-in defaults, a TOML file, `.env` and the environment, in that order.

mod env_file;
#[cfg(test)]
mod tests;
pub mod text;
mod toml_file;

use std::fmt;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::game::{Layer, Rule, Rules};
use crate::room::Pace;
use crate::ui::Locale;

/// A host who builds from source may have edited this, in any encoding, and so may have left out any key.
const BUILT_IN: &[u8] = include_bytes!("../../config/liarsdice.toml");
/// Those that are not house rules.
const KEYS: [&str; 9] = [
    "database",
    "contact",
    "computer_delay_ms",
    "reveal_pause_ms",
    "requests_per_second",
    "max_rooms",
    "metrics_address",
    "log_level",
    "log_format",
];
const USUAL_FILE: &str = "config/liarsdice.toml";
const ENV_FILE: &str = ".env";
const LARGEST_FILE: u64 = 1 << 20;
const PREFIX: &str = "LIARSDICE_";
const TOKEN: &str = "DISCORD_TOKEN";

pub const GET_A_TOKEN: &str = "To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token, and copy the token.
  3. Put the line DISCORD_TOKEN=your-token in a file named .env in this folder, or set that variable.";

/// The bot's token. It has no `Display`, and `Debug` hides it.
#[derive(Clone, PartialEq)]
pub struct Secret(String);

impl Secret {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

/// Says where and why, but never quotes a value: any of them might be the token.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Error {
    place: String,
    cause: String,
}

/// One setting as it was written.
struct Entry {
    place: String,
    key: String,
    value: String,
}

impl Entry {
    fn error(&self, cause: impl Into<String>) -> Error {
        Error { place: self.place.clone(), cause: cause.into() }
    }

    fn number(&self, key: &str, range: RangeInclusive<u32>) -> Result<u32, Error> {
        let number = self.value.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.error(format!("`{key}` takes a whole number from {} to {}.", range.start(), range.end()))
        })
    }
}

#[derive(Debug, PartialEq)]
pub struct Config {
    /// A bad one stops only the commands that need it.
    token: Option<Result<Secret, Error>>,
    pub database: PathBuf,
    pub pace: Pace,
    pub requests_per_second: u32,
    pub max_rooms: usize,
    pub contact: String,
    pub metrics_address: Option<std::net::SocketAddr>,
    pub log_level: tracing::Level,
    pub log_json: bool,
    pub rules: Rules,
    /// What was read, for the log.
    pub sources: Vec<String>,
    pub warnings: Vec<String>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            token: None,
            database: "liarsdice.db".into(),
            pace: Pace { reveal_pause: Duration::from_secs(3), computer_delay: Duration::from_secs(2) },
            requests_per_second: 45,
            max_rooms: 20_000,
            contact: String::new(),
            metrics_address: None,
            log_level: tracing::Level::INFO,
            log_json: false,
            rules: Rules::default(),
            sources: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

impl Config {
    /// Call this before any thread starts: it exports the proxy settings of `.env`.
    pub fn load(file: Option<&Path>) -> Result<Self, Error> {
        let file = file.or(Some(Path::new(USUAL_FILE)).filter(|usual| usual.exists()));
        let file =
            file.map(|path| Ok((path.display().to_string(), text::read(path, LARGEST_FILE)?))).transpose()?;
        let env_file = Path::new(ENV_FILE)
            .is_file()
            .then(|| text::read(Path::new(ENV_FILE), LARGEST_FILE))
            .transpose()?;
        let variables = std::env::vars_os()
            .map(|(key, value)| (key.to_string_lossy().into(), value.to_string_lossy().into()));
        let config = Self::layer(
            file.as_ref().map(|(name, text)| (name.as_str(), text.as_str())),
            env_file.as_deref(),
            variables,
        )?;
        env_file::export_network_settings(env_file.as_deref().unwrap_or_default())?;
        Ok(config)
    }

    fn layer(
        file: Option<(&str, &str)>,
        env_file: Option<&str>,
        variables: impl Iterator<Item = (String, String)>,
    ) -> Result<Self, Error> {
        let (mut config, built_in) = (Self::default(), text::decode(BUILT_IN));
        for (name, text) in [("the built-in config/liarsdice.toml", &*built_in)].into_iter().chain(file) {
            config.sources.push(name.to_owned());
            for entry in toml_file::entries(name, text)? {
                if !config.set(&entry.key, &entry)? {
                    return Err(entry.error(unknown(&entry.key, |key| key.to_owned())));
                }
            }
        }
        if let Some(text) = env_file {
            config.set_variables(ENV_FILE, env_file::entries(text)?)?;
        }
        let variables = variables.map(|(key, value)| Entry {
            place: format!("the variable {key}"),
            key,
            value: env_file::unquote(&value).to_owned(),
        });
        config.set_variables("the environment", variables.collect())?;
        Ok(config)
    }

    fn set_variables(&mut self, source: &str, entries: Vec<Entry>) -> Result<(), Error> {
        self.sources.push(source.to_owned());
        for entry in entries.iter().filter(|entry| !entry.value.is_empty()) {
            if entry.key == TOKEN {
                self.token = Some(token(entry));
            } else if let Some(key) =
                entry.key.strip_prefix(PREFIX).map(|key| key.to_lowercase().replace("__", "."))
                && !self.set(&key, entry)?
            {
                let variable = |key: &str| format!("{PREFIX}{}", key.to_uppercase().replace('.', "__"));
                self.warnings.push(entry.error(unknown(&key, variable)).to_string());
            }
        }
        Ok(())
    }

    /// Returns whether there is such a key.
    fn set(&mut self, key: &str, entry: &Entry) -> Result<bool, Error> {
        match key {
            "database" => self.database = database(entry)?,
            "computer_delay_ms" => {
                self.pace.computer_delay = Duration::from_millis(entry.number(key, 0..=60_000)?.into())
            }
            "reveal_pause_ms" => {
                self.pace.reveal_pause = Duration::from_millis(entry.number(key, 0..=60_000)?.into())
            }
            "contact" if entry.value.chars().count() > 500 => {
                return Err(entry.error("`contact` takes at most 500 characters."));
            }
            "contact" => self.contact = entry.value.clone(),
            "metrics_address" => {
                let address = Some(&entry.value)
                    .filter(|value| !value.is_empty())
                    .map(|value| value.parse())
                    .transpose();
                self.metrics_address = address.map_err(|_| {
                    entry.error("`metrics_address` takes an IP address and a port, such as 127.0.0.1:9090.")
                })?;
            }
            "log_level" => {
                let level = entry.value.parse().ok().filter(|_| !entry.value.is_empty());
                self.log_level =
                    level.ok_or_else(|| entry.error("`log_level` takes one of: error, warn, info."))?;
            }
            "log_format" => {
                self.log_json = entry.value.eq_ignore_ascii_case("json");
                if !self.log_json && !entry.value.eq_ignore_ascii_case("text") {
                    return Err(entry.error("`log_format` takes one of: text, json."));
                }
            }
            "max_rooms" => self.max_rooms = entry.number(key, 1..=1_000_000)? as usize,
            "requests_per_second" => self.requests_per_second = entry.number(key, 1..=1_000_000)?,
            _ => {
                let Some(rule) = key.strip_prefix("rules.").and_then(Rule::named) else { return Ok(false) };
                let mut change = Layer::default();
                change.set(rule, &entry.value).map_err(|bad| {
                    entry.error(crate::ui::answers::bad_value(Locale::new("en", None), bad))
                })?;
                self.rules = self.rules.under(&change);
            }
        }
        Ok(true)
    }

    pub fn token(&self) -> Result<Secret, Error> {
        self.token.clone().ok_or_else(|| Error {
            place: TOKEN.into(),
            cause: format!("not set, so the bot cannot log in.\n{GET_A_TOKEN}"),
        })?
    }
}

fn database(entry: &Entry) -> Result<PathBuf, Error> {
    let path = &entry.value;
    if path.is_empty() || path.contains(char::is_control) {
        return Err(entry.error("`database` takes a path. Put a Windows path in 'single quotes'."));
    }
    if path == "~" || path.ends_with(['/', '\\']) || Path::new(path).is_dir() {
        return Err(entry.error("`database` names a folder. Add a file's name, such as liarsdice.db."));
    }
    // No shell has expanded it, and a folder named `~` invites a terrible `rm`.
    match path.strip_prefix("~/").or(path.strip_prefix("~\\")) {
        None => Ok(path.into()),
        Some(inside) => std::env::home_dir()
            .map(|home| home.join(inside))
            .ok_or_else(|| entry.error("there is no home folder for `~`. Write the path in full.")),
    }
}

fn token(entry: &Entry) -> Result<Secret, Error> {
    let bare = match entry.value.split_once(char::is_whitespace) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim(),
        _ => &entry.value,
    };
    if bare.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-=".contains(&byte)) {
        return Ok(Secret(bare.to_owned()));
    }
    Err(entry.error(format!(
        "{TOKEN} holds a space or a sign that no token has. Paste the token alone.\n{GET_A_TOKEN}"
    )))
}

fn keys() -> impl Iterator<Item = String> {
    KEYS.map(String::from).into_iter().chain(Rule::ALL.iter().map(|rule| format!("rules.{}", rule.name())))
}

/// Suggests the nearest key, as `spell` writes it.
fn unknown(key: &str, spell: impl Fn(&str) -> String) -> String {
    if key.contains("token") {
        return format!("the token goes in the variable {TOKEN}, in {ENV_FILE} or the environment.");
    }
    let last_part = |key: &str| key.rsplit('.').next().unwrap_or(key).chars().take(64).collect::<String>();
    let nearest = keys().min_by_key(|known| strsim::damerau_levenshtein(&last_part(known), &last_part(key)));
    // Anything longer than a real key is not repeated, in case it is a token.
    let named = if key.len() <= 40 { format!(" `{}`", spell(key)) } else { String::new() };
    format!(
        "there is no setting{named}. Did you mean `{}`?",
        nearest.map(|known| spell(&known)).unwrap_or_default()
    )
}
