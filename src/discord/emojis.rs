//! Finds the bot's dice emojis, and uploads those that are missing.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::json;
use serenity::all::EmojiId;
use serenity::http::{LightMethod, Route};

use super::Error;
use super::rest::{Created, Rest, request};
use super::startup::get;
use crate::ui::{DiceEmojis, DieImage};

#[derive(Deserialize)]
struct Listing {
    items: Vec<Emoji>,
}

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: Option<String>,
}

pub async fn emojis(rest: &Rest) -> Result<DiceEmojis, Error> {
    let route = Route::Emojis { application_id: rest.application() };
    let listing: Listing = rest.ask_with_retries("list the emojis", get(route)).await?;
    let mut markup: [String; 12] = Default::default();
    for (picture, markup) in DieImage::all().zip(&mut markup) {
        let name = picture.name();
        let id = match listing.items.iter().find(|emoji| emoji.name.as_ref() == Some(&name)) {
            Some(emoji) => emoji.id.get(),
            None => {
                let png = tokio::task::spawn_blocking(move || picture.png())
                    .await
                    .ok()
                    .flatten()
                    .ok_or(Error::Drawing)?;
                let upload = json!({ "name": name, "image": format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)) });
                let upload = request(LightMethod::Post, route, &upload, &[]);
                rest.ask_with_retries::<Created>("add an emoji", upload).await?.id.get()
            }
        };
        *markup = format!("<:{name}:{id}>");
    }
    Ok(DiceEmojis(markup))
}
