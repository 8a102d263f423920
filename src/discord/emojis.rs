//! Finds the bot's dice emojis, and uploads those that are missing.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::json;
use serenity::all::EmojiId;
use serenity::http::{LightMethod, Route};

use super::rest::Rest;
use super::startup::patiently;
use crate::service::Failure;
use crate::view::{Glyphs, Picture};

#[derive(Deserialize)]
struct Listing {
    items: Vec<Emoji>,
}

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: String,
}

pub async fn glyphs(rest: &Rest) -> Result<Glyphs, Failure> {
    let route = Route::Emojis { application_id: rest.application() };
    let listing: Listing = patiently(|| rest.get(route)).await?;
    let mut markup: [String; 12] = Default::default();
    for (picture, markup) in Picture::all().zip(&mut markup) {
        let name = picture.name();
        let id = match listing.items.iter().find(|emoji| emoji.name == name) {
            Some(emoji) => emoji.id,
            None => {
                let png = tokio::task::spawn_blocking(move || picture.png())
                    .await
                    .ok()
                    .flatten()
                    .ok_or(Failure::Refused)?;
                let upload = json!({ "name": name, "image": format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)) });
                let send = || async {
                    rest.pacer.unhurried().await;
                    rest.send::<Emoji>(LightMethod::Post, route, Some(&upload)).await
                };
                patiently(send).await?.id
            }
        };
        *markup = format!("<:{name}:{id}>");
    }
    Ok(Glyphs(markup))
}
