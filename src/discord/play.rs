//! What commands and buttons ask of a room.

use serenity::all::Permissions;

use super::answer::{Answer, Answered};
use super::caller::{Caller, Source};
use crate::game::{Face, Preset, Rules};
use crate::room::{Action, Actor, GameId, Opening, PersonId, Refusal, Request, Room, Seed, Turn};
use crate::service::{Reply, Visit, Wish};
use crate::view::{Screen, Trouble};

impl Caller<'_> {
    pub async fn visit(&self, wish: Wish) -> Result<Reply, Trouble> {
        let tapped = if let Source::PublicMessage(message) = self.source { Some(message) } else { None };
        let (who, token, locale) = (self.person.id, self.token.clone(), self.guild_locale.to_owned());
        self.bot
            .service
            .visit(Visit { guild: self.guild, channel: self.channel, locale, who, token, tapped, wish })
            .await
    }

    pub async fn act(&self, game: Option<GameId>, action: Action) -> Answered {
        let who = Actor { person: self.person.clone(), moderator: self.may(Permissions::MANAGE_MESSAGES) };
        let reply = self.visit(Wish::Act(Request { who, game, action })).await?;
        Ok(self.report(reply))
    }

    fn report(&self, Reply { room, done, link, redraw }: Reply) -> Answer {
        match (done, redraw) {
            (Err(refusal), _) => Answer::Replace(self.voice().refusal(refusal, &room, &link)),
            (Ok(_), Some(redraw)) => Answer::Redraw(redraw),
            (Ok(Some(done)), None) => Answer::Replace(self.voice().done(done, &room)),
            (Ok(None), None) => Answer::Private(self.voice().line("done-table")),
        }
    }

    /// Draws a private screen from the room as it stands.
    pub async fn look(
        &self,
        game: Option<GameId>,
        draw: impl FnOnce(&Room) -> Result<Screen, Refusal>,
    ) -> Answered {
        let Reply { room, link, .. } = self.visit(Wish::Look).await?;
        let screen = if game.is_some() && game != room.game() { Err(Refusal::GameOver) } else { draw(&room) };
        Ok(Answer::Replace(screen.unwrap_or_else(|refusal| self.voice().refusal(refusal, &room, &link))))
    }

    pub async fn dice(&self, game: Option<GameId>) -> Answered {
        self.look(game, |room| Ok(self.voice().dice(&room.hand(self.person.id)?))).await
    }

    pub async fn picker(&self, game: GameId, at: Turn, face: Option<Face>) -> Answered {
        self.look(Some(game), |room| self.voice().picker(&room.hand(self.person.id)?, at, face)).await
    }

    pub async fn repost(&self) -> Answered {
        self.check_bot_can_post()?;
        Ok(self.report(self.visit(Wish::Repost).await?))
    }

    pub async fn begin(&self, game: Option<GameId>) -> Answered {
        self.act(game, Action::Begin { salt: self.id.get() }).await
    }

    pub async fn start(&self, preset: Option<Preset>) -> Answered {
        let (rules, ..) = self.house_rules().await?;
        self.open(preset.map_or(rules, |preset| rules.under(&preset.layer())), None).await
    }

    pub async fn rematch(&self, game: GameId) -> Answered {
        let last = self.bot.service.store.outcome(self.guild, game).await?.ok_or(Trouble::UnknownButton)?;
        let people = last.standings.iter().filter_map(|standing| standing.player.person());
        self.open(last.rules, Some(people.map(|person| person.id).collect())).await
    }

    async fn open(&self, rules: Rules, called_back: Option<Vec<PersonId>>) -> Answered {
        self.check_bot_can_post()?;
        let mut seed = Seed([0; 32]);
        rand::TryRng::try_fill_bytes(&mut rand::rngs::SysRng, &mut seed.0).map_err(|_| Trouble::Fault)?;
        self.act(
            None,
            Action::Open(Box::new(Opening { game: GameId(self.id.get()), rules, seed, called_back })),
        )
        .await
    }
}
