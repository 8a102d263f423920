//! Turns what formats 1 and 2 stored into today's format, once. No other module knows that they existed.

use serde_json::{Map, Value, json};
use sqlx::{Connection, SqliteConnection, query, query_as};

use super::{Result, house_rules};
use crate::game::{Layer, Preset, Rule, Rules};
use crate::room::{ChannelId, Scope};

/// No old key had a second meaning anywhere in a save.
#[rustfmt::skip]
const RENAMED: [(&str, &str); 21] = [
    ("at", "saved_at"), ("card", "view"), ("courier", "messages"), ("dealer", "hands"), ("door", "dms"), ("fate", "rng"),
    ("feats", "achievements"), ("gamble", "risk"), ("guild", "scope"), ("hail", "last_pinged_turn"), ("hailed", "pinged"),
    ("litter", "deletes"), ("nudge", "ping_at"), ("parted", "own_finish"), ("parties", "teams"), ("party", "team"),
    ("shown", "delivery"), ("slot", "key"), ("solo", "dm_game"), ("spot", "kind"), ("story", "highlights"),
];
/// The rules that format 1 had. It wrote a preset out in these.
const FORMAT_1_RULES: &str = "dice wild_ones ones_bids open_on_ones raise next_opener exact_call palifico \
    disputed_tie turn_seconds on_timeout idle_limit match_minutes big_group ping hints";

/// In one transaction, so that a kill leaves all of it still to do.
pub(super) async fn run(db: &mut SqliteConnection) -> Result<()> {
    // Asked first, so that a database which cannot be written can still be opened.
    if query("SELECT 1 FROM pending_upgrades").fetch_optional(&mut *db).await?.is_none() {
        return Ok(());
    }
    let mut db = db.begin_with("BEGIN IMMEDIATE").await?;
    let rooms = "SELECT channel, CAST(state AS BLOB) FROM rooms WHERE channel > ? ORDER BY channel LIMIT 500";
    convert_all(&mut db, rooms, "UPDATE rooms SET state = ? WHERE channel = ?").await?;
    let games = "SELECT number, CAST(outcome AS BLOB) FROM games WHERE number > ? ORDER BY number LIMIT 500";
    convert_all(&mut db, games, "UPDATE games SET outcome = ? WHERE number = ?").await?;
    name_presets(&mut db).await?;
    query("DELETE FROM pending_upgrades").execute(&mut *db).await?;
    Ok(db.commit().await?)
}

/// Whatever is not JSON stays as it is, and is reported when it is read.
async fn convert_all(db: &mut SqliteConnection, select: &'static str, update: &'static str) -> Result<()> {
    let mut done = i64::MIN;
    loop {
        let rows: Vec<(i64, Vec<u8>)> = query_as(select).bind(done).fetch_all(&mut *db).await?;
        let Some(&(last, _)) = rows.last() else { return Ok(()) };
        for (id, old) in rows {
            if let Ok(old) = serde_json::from_slice(&old) {
                query(update).bind(convert(old).to_string()).bind(id).execute(&mut *db).await?;
            }
        }
        done = last;
    }
}

/// A saved room or outcome, or any part of one.
pub fn convert(old: Value) -> Value {
    match old {
        Value::Array(items) => items.into_iter().map(convert).collect(),
        Value::Object(fields) => {
            let renamed =
                |key: String| RENAMED.iter().find(|(old, _)| *old == key).map_or(key, |&(_, new)| new.into());
            let mut fields = fields.into_iter().map(|(key, value)| (renamed(key), convert(value))).collect();
            reshape(&mut fields);
            add_later_fields(&mut fields);
            Value::Object(fields)
        }
        plain => plain,
    }
}

fn reshape(fields: &mut Map<String, Value>) {
    let (is_outcome, is_time_up) = (fields.contains_key("standings"), fields.contains_key("tied"));
    fields.remove("format");
    for (key, value) in fields.iter_mut() {
        match (key.as_str(), value.as_i64()) {
            ("used", Some(millis)) => {
                *value = json!({ "secs": millis / 1000, "nanos": millis % 1000 * 1_000_000 })
            }
            ("number", Some(0)) if is_outcome => *value = Value::Null,
            ("scope", Some(key)) => *value = json!(Scope::from(key)),
            ("own_finish", _) => name_items(value, ["place", "tally"]),
            ("rating", _) => name_items(value, ["before", "after"]),
            ("trailed", _) => name_items(value, ["dice", "against"]),
            ("call", _) => name_items(value, ["risk", "call"]),
            ("seats", _) => {
                let names = [if is_time_up { "players" } else { "player" }, "dice"];
                let seats = value.as_array_mut().into_iter().flatten();
                seats.filter(|seat| seat[1].is_number()).for_each(|seat| name_items(seat, names));
            }
            _ => {}
        }
    }
    // A lobby's terms stood among its own fields.
    if let Some(base) = fields.remove("base") {
        let house = fields.remove("house").filter(Value::is_object).unwrap_or_else(|| base.clone());
        let terms = json!({ "rules": fields.remove("rules"), "base": base, "preset": fields.remove("preset"), "house": house });
        fields.insert("terms".into(), terms);
    }
    // A game of format 1 has only its rules to say what its preset was.
    if is_outcome && !fields.contains_key("preset") {
        let rules = fields.get("rules").and_then(|rules| serde_json::from_value::<Rules>(rules.clone()).ok());
        fields.insert(
            "preset".into(),
            json!(rules.and_then(|rules| rules.preset()).filter(|&preset| preset != Preset::Standard)),
        );
    }
}

/// Some structs were saved as pairs.
fn name_items(pair: &mut Value, [first, second]: [&str; 2]) {
    if let Some([a, b]) = pair.as_array().map(Vec::as_slice) {
        *pair = json!({ first: a, second: b });
    }
}

/// Each type is known by a key that only it has, and gains the fields that it did not always have.
fn add_later_fields(fields: &mut Map<String, Value>) {
    let later = |key: &str| match key {
        "called_back" => {
            json!({ "regulars": [], "host_pings": 0, "kicked": [], "begins_itself": false, "score": [] })
        }
        "teams" => {
            json!({ "casual": false, "picks": [], "late": { "waiting": [], "barred": [], "earlier": [] } })
        }
        "members" => json!({ "is_dealt_in": false }),
        "standings" => json!({
            "casual": false, "stopped_by": [], "voided": false, "departed": [], "picks": [], "rematched": false, "score": [],
        }),
        "used" => json!({ "resumed": 0 }),
        "seal" => json!({ "casual": false }),
        "salt" if fields.len() == 1 => json!({ "in_thread": false }),
        "tied" => json!({ "lives": false }),
        "had_one_die" => json!({ "lives": 0 }),
        "prefs" => json!({ "username": "" }),
        "pings" if fields.contains_key("dice") => json!({ "hints": false }),
        "posts" => json!({ "reposting": false }),
        _ => Value::Null,
    };
    let later: Vec<_> = fields.keys().map(|key| later(key)).collect();
    for (key, default) in later.iter().filter_map(Value::as_object).flatten() {
        fields.entry(key).or_insert_with(|| default.clone());
    }
}

/// Format 2 wrote a row for the preset even if there was none, to tell its layers from those of format 1.
async fn name_presets(db: &mut SqliteConnection) -> Result<()> {
    let of_format_1 = query_as(
        "SELECT guild, nullif(channel, 0) FROM house_rules GROUP BY 1, 2 HAVING sum(name = 'preset') = 0",
    );
    let of_format_1: Vec<(Scope, Option<ChannelId>)> = of_format_1.fetch_all(&mut *db).await?;
    for (scope, channel) in of_format_1 {
        let mut layer = house_rules::read(db, scope, channel).await?;
        if let Some(preset) = Preset::closest(|preset| is_written_out(preset, &layer)) {
            layer.update(&preset.layer());
            house_rules::write(db, scope, channel, &layer).await?;
        }
    }
    query("DELETE FROM house_rules WHERE name = 'preset' AND value = ''").execute(db).await?;
    Ok(())
}

fn is_written_out(preset: Preset, layer: &Layer) -> bool {
    let is_later = |rule: Rule| FORMAT_1_RULES.split_whitespace().all(|name| name != rule.name());
    preset.values().into_iter().all(|(rule, value)| match layer.named().find(|&(named, _)| named == rule) {
        Some((_, written)) => written == value,
        None => is_later(rule) && value == Rules::default().get(rule),
    })
}
