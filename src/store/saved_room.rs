//! The JSON that a room is saved as.
//!
//! A new field needs only a serde default. Any other change needs a step in `UPGRADES`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::room::{Room, Timestamp};

type Upgrade = fn(&mut Value);

/// The first turns format 1 into format 2, and so on.
const UPGRADES: &[Upgrade] = &[];

/// `D` is the record of what has been sent, which the store does not look into.
#[derive(Serialize, Deserialize)]
pub struct SavedRoom<D, R = Room> {
    format: usize,
    #[serde(rename = "at")]
    pub saved_at: Timestamp,
    pub room: R,
    #[serde(rename = "shown")]
    pub delivery: D,
}

/// Never quotes the save, which holds hidden dice.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CorruptSave {
    #[error("it is not JSON")]
    NotJson,
    #[error("its format is not one that this version knows")]
    UnknownFormat,
    #[error("its field `{0}` is unreadable")]
    Field(String),
    #[error("no play could have led to it")]
    Impossible,
}

pub fn encode(room: &Room, delivery: &impl Serialize, saved_at: Timestamp) -> String {
    let saved = SavedRoom { format: UPGRADES.len() + 1, saved_at, room, delivery };
    // Enough for a table of six, so that the text is not copied as it grows.
    let mut json = Vec::with_capacity(8192);
    serde_json::to_writer(&mut json, &saved).expect("a room is plain data");
    String::from_utf8(json).expect("JSON is UTF-8")
}

pub fn decode<D: DeserializeOwned>(json: &[u8]) -> Result<SavedRoom<D>, CorruptSave> {
    let json = upgrade(serde_json::from_slice(json).map_err(|_| CorruptSave::NotJson)?, UPGRADES)?;
    let saved: SavedRoom<D> = serde_path_to_error::deserialize(json)
        .map_err(|error| CorruptSave::Field(error.path().to_string()))?;
    if saved.room.is_valid() { Ok(saved) } else { Err(CorruptSave::Impossible) }
}

fn upgrade(mut json: Value, upgrades: &[Upgrade]) -> Result<Value, CorruptSave> {
    let done = json["format"].as_u64().and_then(|format| format.checked_sub(1));
    let due = done.and_then(|done| upgrades.get(done as usize..)).ok_or(CorruptSave::UnknownFormat)?;
    due.iter().for_each(|upgrade| upgrade(&mut json));
    Ok(json)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::game::Rules;
    use crate::room::tests::TestRoom;

    #[test]
    fn a_save_gets_the_upgrades_after_its_own_format_in_order() {
        let upgrades: [Upgrade; 2] = [
            |json| json["n"] = (json["n"].as_u64().unwrap() + 1).into(),
            |json| json["n"] = (json["n"].as_u64().unwrap() * 10).into(),
        ];
        let upgraded =
            |format| Some(upgrade(json!({ "format": format, "n": 1 }), &upgrades).ok()?["n"].take());
        assert_eq!(
            [0, 1, 2, 3, 4].map(upgraded),
            [None, Some(json!(20)), Some(json!(10)), Some(json!(1)), None]
        );
    }

    #[test]
    fn a_rule_that_a_save_has_never_heard_of_takes_its_default() {
        let saved = encode(&TestRoom::playing("dice=2 hints=true", 2).room, &(), Timestamp::default());
        let older = saved.replace(r#","hints":true"#, "");
        let rules = decode::<()>(older.as_bytes()).unwrap().room.rules();
        assert_eq!(rules, Some(Rules { dice: 2, ..Rules::default() }));
    }

    #[test]
    fn a_corrupt_save_says_why() {
        let saved = encode(&TestRoom::lobby("", 2).room, &(), Timestamp::default());
        let why = |from, to| decode::<()>(saved.replace(from, to).as_bytes()).err();
        assert_eq!(why("}", ""), Some(CorruptSave::NotJson));
        assert_eq!(why(r#""format":"#, r#""format":9"#), Some(CorruptSave::UnknownFormat));
        assert_eq!(why("1000", "true"), Some(CorruptSave::Field("room.channel".into())));
        assert_eq!(why(r#""dice":5"#, r#""dice":50"#), Some(CorruptSave::Impossible));
    }
}
