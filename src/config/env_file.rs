//! The settings of a `.env` file.
//!
//! Values are taken literally. dotenvy's own syntax would stop at `Bot abc`, mangle `C:\new`, expand
//! `$x`, and quote the token in its errors, so it gets only lines that have been read here.

use super::{ENV_FILE, Entry, Error, PREFIX, TOKEN, text};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
const NETWORK: [&str; 5] = ["HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "SSL_CERT_FILE", "SSL_CERT_DIR"];

pub fn entries(text: &str) -> Result<Vec<Entry>, Error> {
    let lines =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let mut entries = Vec::new();
    for (number, line) in lines {
        let place = format!("{ENV_FILE}, line {number}");
        let error = |cause: &str| Error { place: place.clone(), cause: cause.into() };
        // `echo "A=b" > .env` in cmd.exe keeps the quotes.
        let Some((key, value)) = unquote(line).split_once('=') else {
            text::check_decoded(&place, line)?;
            return Err(error(
                "there is no equals sign. Write NAME=value, such as DISCORD_TOKEN=your-token.",
            ));
        };
        text::check_decoded(&place, key)?;
        // What comes before the name is a shell's: `export`, `set` or `$env:`.
        let key = key.trim().rsplit([' ', '\t', ':']).next().unwrap_or_default().to_uppercase();
        if key == TOKEN || key.starts_with(PREFIX) || NETWORK.contains(&key.as_str()) {
            let value = without_comment(&key, value)
                .ok_or_else(|| error("a quote is opened and not closed, or text follows it."))?;
            text::check_decoded(&place, value)?;
            entries.push(Entry { place, key, value: value.trim().to_owned() });
        }
    }
    Ok(entries)
}

fn without_comment<'a>(key: &str, value: &'a str) -> Option<&'a str> {
    for (open, close) in QUOTES {
        if let Some(quoted) = value.trim_start().strip_prefix(open) {
            let (inside, after) = quoted.split_once(close)?;
            return (after.trim().is_empty() || after.trim().starts_with('#')).then_some(inside);
        }
    }
    // A contact may well name a #channel.
    let mark = if key == "LIARSDICE_CONTACT" { "# " } else { "#" };
    let comment = value.match_indices(mark).find(|&(at, _)| value[..at].ends_with(char::is_whitespace));
    Some(comment.map_or(value, |(at, _)| &value[..at]))
}

/// Docker's `--env-file` and cmd.exe's `set` leave quotes in a value.
pub fn unquote(value: &str) -> &str {
    let value = value.trim();
    QUOTES
        .iter()
        .find_map(|&(open, close)| value.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(value)
        .trim()
}

/// The HTTP client reads these from the environment. What is set there already wins.
pub fn export_network_settings(text: &str) -> Result<(), Error> {
    for entry in entries(text)?
        .iter()
        .rev()
        .filter(|entry| NETWORK.contains(&entry.key.as_str()) && !entry.value.is_empty())
    {
        let escaped = entry.value.replace('\\', r"\\").replace('"', "\\\"").replace('$', r"\$");
        let line = format!("{}=\"{escaped}\"\n", entry.key);
        dotenvy::from_read(line.as_bytes())
            .map_err(|_| entry.error("this value cannot be put in the environment."))?;
    }
    Ok(())
}
