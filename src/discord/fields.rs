//! Reads only the fields in use from Discord's JSON. serenity's models give up on a whole event or response over one
//! odd value, even in a field that the bot never reads.

use serde::{Deserialize, Deserializer};

/// On failure, gives the field's path. Never its value, which may be a token or a hand.
pub fn read_fields<'a, T: Deserialize<'a>>(json: impl Deserializer<'a>) -> Result<T, String> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let (path, cause) = (error.path().to_string(), error.inner().to_string());
        match cause.strip_prefix("missing field `").and_then(|rest| rest.split('`').next()) {
            Some(field) => format!("{path}.{field}").trim_start_matches('.').to_owned(),
            None => path,
        }
    })
}
