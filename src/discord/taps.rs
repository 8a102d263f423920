//! Routes a tap by its button's id alone, so that buttons outlive a restart.

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

use super::answer::Answered;
use super::caller::Caller;
use crate::game::{Bid, Move};
use crate::room::{Action, GameId};
use crate::view::{Button, Press, Trouble};

impl Caller<'_> {
    pub async fn tap(&self, data: &ComponentInteractionData) -> Answered {
        let value = match &data.kind {
            ComponentInteractionDataKind::StringSelect { values } => {
                values.first().map_or("", String::as_str)
            }
            _ => "",
        };
        match Button::read(&data.custom_id).ok_or(Trouble::UnknownButton)? {
            Button::Game(game, press) => self.press(game, press, value).await,
        }
    }

    async fn press(&self, game: GameId, press: Press, value: &str) -> Answered {
        let action = match press {
            Press::Rematch => return self.rematch(game).await,
            Press::Begin => return self.begin(Some(game)).await,
            Press::Dice => return self.dice(Some(game)).await,
            Press::Picker(at) => return self.picker(game, at, None).await,
            Press::Face(at, face) => return self.picker(game, at, Some(face)).await,
            Press::Join => Action::Join,
            Press::Leave => Action::Leave { confirmed: false },
            Press::ReallyLeave => Action::Leave { confirmed: true },
            Press::Cancel => Action::Cancel,
            Press::Play(at, chosen) => Action::Play { at: Some(at), chosen },
            Press::Quantity(at, face, _) => {
                let quantity = value.parse().map_err(|_| Trouble::UnknownButton)?;
                Action::Play { at: Some(at), chosen: Move::Bid(Bid { quantity, face }) }
            }
        };
        self.act(Some(game), action).await
    }
}
