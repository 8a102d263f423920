//! serenity writes a command's `default_member_permissions` as text, and Discord's API description allows only a number.

use serde_json::{Value, json};
use serenity::all::CreateCommand;

pub fn serialize(command: &CreateCommand) -> Value {
    let mut command = json!(command);
    if let Some(permissions) = command.get_mut("default_member_permissions") {
        *permissions = json!(permissions.as_str().and_then(|bits| bits.parse::<u64>().ok()));
    }
    command
}
