//! Routes a tap by its button's id alone, so that buttons outlive a restart.

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

use super::answer::Answered;
use super::caller::Caller;
use crate::game::{Bid, Layer, Move, Rule};
use crate::room::{Action, GameId};
use crate::ui::{Button, Press, Trouble};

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
            Button::Board(page) => self.leaderboard(page).await,
            Button::History(page) => self.history(page).await,
            Button::PickGame => {
                self.replay(GameId(value.parse().map_err(|_| Trouble::UnknownButton)?), 1).await
            }
            Button::Replay(game, page) => self.replay(game, page).await,
            Button::Forget => self.forget(true).await,
            Button::Season => self.season(true).await,
        }
    }

    async fn press(&self, game: GameId, press: Press, value: &str) -> Answered {
        let action = match press {
            Press::Rematch => return self.rematch(game).await,
            Press::Begin | Press::BeginAsTeams => {
                return self.begin(Some(game), press == Press::BeginAsTeams).await;
            }
            Press::House | Press::HouseRule => return self.house(game, None, Rule::named(value)).await,
            Press::HousePreset => {
                let preset = value.parse().map_err(|_| Trouble::UnknownButton)?;
                return self.house(game, Some(Action::Preset(preset)), None).await;
            }
            Press::HouseValue(rule) => {
                let mut change = Layer::default();
                change.set(rule, value).map_err(Trouble::BadValue)?;
                return self.house(game, Some(Action::SetRules(change)), Some(rule)).await;
            }
            Press::AddComputer => Action::AddComputer,
            Press::RemoveComputer => Action::RemoveComputer,
            Press::Stop => Action::Stop,
            Press::Verify => return self.verify(game).await,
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
