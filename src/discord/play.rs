//! What commands and buttons ask of a room.

use serenity::all::Permissions;

use super::answer::{Answer, Answered};
use super::caller::{Caller, Source};
use crate::ai::Level;
use crate::app::{Reply, Visit, Wish, now};
use crate::game::{Face, Preset, Rule, Rules};
use crate::room::{
    Action, Beginning, Done, GameId, LOBBY_LIFE, Opening, Refusal, Request, Requester, Room, Seed, Turn,
};
use crate::ui::{Screen, Trouble};

impl Caller<'_> {
    pub async fn visit(&self, wish: Wish) -> Result<Reply, Trouble> {
        let tapped = if let Source::PublicMessage(message) = self.source { Some(message) } else { None };
        let visit = Visit {
            guild: self.guild,
            channel: self.channel,
            in_private_thread: self.in_private_thread,
            locale: self.guild_locale.to_owned(),
            who: self.person.clone(),
            token: self.token.clone(),
            tapped,
            wish,
        };
        self.bot.service.visit(visit).await
    }

    fn actor(&self) -> Requester {
        Requester { person: self.person.clone(), moderator: self.may(Permissions::MANAGE_MESSAGES) }
    }

    async fn request(&self, game: Option<GameId>, action: Action) -> Result<Reply, Trouble> {
        let mut who = self.actor();
        if matches!(action, Action::Open(_) | Action::Join) {
            who.person.prefs = crate::store::people::prefs(&self.bot.service.store, who.person.id).await?;
        }
        self.visit(Wish::Act(Request { who, game, action })).await
    }

    pub async fn act(&self, game: Option<GameId>, action: Action) -> Answered {
        Ok(self.report(self.request(game, action).await?))
    }

    /// Makes the change, if there is one, and shows the menus again.
    pub async fn house(&self, game: GameId, change: Option<Action>, open: Option<Rule>) -> Answered {
        if let Some(change) = change {
            let reply = self.request(Some(game), change).await?;
            if reply.done.is_err() {
                return Ok(self.report(reply));
            }
        }
        self.look(Some(game), |room| {
            Ok(crate::ui::house_rules::menus(self.voice(), game, &room.rules_to_change(&self.actor())?, open))
        })
        .await
    }

    fn report(&self, Reply { room, done, link, redraw }: Reply) -> Answer {
        match (done, redraw) {
            (Err(refusal), _) => {
                Answer::Replace(crate::ui::answers::refusal(self.voice(), refusal, &room, &link))
            }
            (Ok(done), Some(redraw)) if done != Some(Done::Queued) => Answer::Redraw(redraw),
            (Ok(Some(done)), _) => Answer::Replace(crate::ui::answers::done(self.voice(), done, &room)),
            (Ok(None), _) => Answer::Private(self.voice().line("done-table")),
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
        Ok(Answer::Replace(
            screen.unwrap_or_else(|refusal| crate::ui::answers::refusal(self.voice(), refusal, &room, &link)),
        ))
    }

    pub async fn dice(&self, game: Option<GameId>) -> Answered {
        self.look(game, |room| Ok(crate::ui::hand::private_dice(self.voice(), &room.hand(self.person.id)?)))
            .await
    }

    pub async fn picker(&self, game: GameId, at: Turn, face: Option<Face>) -> Answered {
        self.look(Some(game), |room| {
            crate::ui::hand::picker(self.voice(), &room.hand(self.person.id)?, at, face)
        })
        .await
    }

    pub async fn repost(&self) -> Answered {
        self.check_bot_can_post()?;
        Ok(self.report(self.visit(Wish::Repost).await?))
    }

    pub async fn begin(&self, game: Option<GameId>, as_teams: bool) -> Answered {
        self.act(
            game,
            Action::Begin(Beginning { salt: self.id.get(), no_threads: self.no_threads(), as_teams }),
        )
        .await
    }

    pub async fn start(&self, preset: Option<Preset>, computers: usize, level: Level) -> Answered {
        let opening =
            Opening { preset, computers, level, ..self.opening(self.house_rules().await?.0).await? };
        Ok(self.report(self.open(opening).await?))
    }

    pub async fn rematch(&self, game: GameId) -> Answered {
        let last = self.outcome(game).await?;
        // Or an old result would be a way to ping its players without end.
        let called_back = Some(last.called_back().filter(|_| !last.rematched).collect());
        let levels: Vec<_> = last.standings.iter().filter_map(|standing| standing.player.level()).collect();
        let (computers, level) = (levels.len(), levels.first().copied().unwrap_or(Level::Normal));
        // The preset stays a layer of its own, so that the host can swap it for another.
        let (preset, house) = (last.rules.preset(), self.house_rules().await?.0);
        let rules = preset.map_or(last.rules, |preset| last.rules.before(preset, &house));
        let opening = Opening { called_back, preset, computers, level, ..self.opening(rules).await? };
        let reply = self.open(opening).await?;
        if reply.done == Ok(Some(Done::Opened)) {
            _ = crate::store::games::set_rematched(&self.bot.service.store, game).await;
        }
        Ok(self.report(reply))
    }

    async fn open(&self, opening: Opening) -> Result<Reply, Trouble> {
        let queued = !opening.queue.is_empty();
        let reply = self.request(None, Action::Open(Box::new(opening))).await?;
        if queued && reply.done == Ok(Some(Done::Opened)) {
            // If this is not saved, the worst is that they are seated once more, and can leave.
            _ = crate::store::queue::clear(&self.bot.service.store, self.guild, self.channel).await;
        }
        Ok(reply)
    }

    async fn opening(&self, rules: Rules) -> Result<Opening, Trouble> {
        self.check_bot_can_post()?;
        let mut seed = Seed([0; 32]);
        rand::TryRng::try_fill_bytes(&mut rand::rngs::SysRng, &mut seed.0).map_err(|_| Trouble::Fault)?;
        let mut queue =
            crate::store::queue::get(&self.bot.service.store, self.guild, self.channel, now() - LOBBY_LIFE)
                .await?;
        for person in &mut queue {
            person.prefs = crate::store::people::prefs(&self.bot.service.store, person.id).await?;
        }
        Ok(Opening {
            game: GameId(self.id.get()),
            rules,
            preset: None,
            computers: 0,
            level: Level::Normal,
            seed,
            called_back: None,
            queue,
            no_threads: self.no_threads(),
        })
    }
}
