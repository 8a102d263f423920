//! What commands and buttons ask of the records.

use serenity::all::Permissions;
use tokio::sync::Semaphore;

use super::answer::{Answer, Answered};
use super::caller::{Caller, Source};
use crate::app::{News, now};
use crate::records::proof::Proof;
use crate::records::{BoardPage, pages};
use crate::room::{GameId, Outcome, Person};
use crate::ui::{Button, Locale, Trouble};

/// One picture at a time, so that a core is always free for moves.
static EASEL: Semaphore = Semaphore::const_new(1);

fn check_page(page: u32, pages: u32) -> Result<(), Trouble> {
    if (1..=pages).contains(&page) { Ok(()) } else { Err(Trouble::NoSuchPage { pages }) }
}

impl Caller<'_> {
    /// The command answers in public. Its buttons turn the pages in private, so that each reader has their own.
    pub async fn leaderboard(&self, wanted: BoardPage) -> Answered {
        let _reading = self.bot.throttle.one_at_a_time(self.person.id)?;
        let board = self.bot.service.store.leaderboard(self.guild, wanted, self.person.id, now()).await?;
        check_page(wanted.page, pages(board.players))?;
        Ok(match self.source {
            Source::Command => {
                Answer::Public(self.public_voice().leaderboard(wanted, &board, self.person.id))
            }
            _ => Answer::Replace(self.voice().leaderboard(wanted, &board, self.person.id)),
        })
    }

    pub async fn stats(&self, about: &Person) -> Answered {
        let _reading = self.bot.throttle.one_at_a_time(self.person.id)?;
        _ = self.bot.service.store.rename(self.guild, about).await;
        let stats = self.bot.service.store.stats(self.guild, about.id, &about.name).await?;
        let (locale, picture, _turn) =
            (self.guild_locale.to_owned(), !self.bot_lacks(Permissions::ATTACH_FILES), EASEL.acquire().await);
        let drawn = tokio::task::spawn_blocking(move || Locale::new(&locale, None).stats(&stats, picture));
        Ok(Answer::Public(drawn.await.map_err(|_| Trouble::Fault)?))
    }

    pub async fn history(&self, page: u32) -> Answered {
        let _reading = self.bot.throttle.one_at_a_time(self.person.id)?;
        let (games, all) = self.bot.service.store.past_games(self.guild, page).await?;
        check_page(page, pages(all))?;
        Ok(Answer::Replace(self.voice().past_games(&games, page, all)))
    }

    pub async fn find_game(&self, number: Option<i64>) -> Result<GameId, Trouble> {
        self.bot.service.store.find_game(self.guild, number).await?.ok_or(Trouble::NoSuchGame)
    }

    pub async fn outcome(&self, game: GameId) -> Result<Outcome, Trouble> {
        self.bot.service.store.outcome(self.guild, game).await?.ok_or(Trouble::NoSuchGame)
    }

    pub async fn replay(&self, game: GameId, page: u32) -> Answered {
        let _reading = self.bot.throttle.one_at_a_time(self.person.id)?;
        let outcome = self.outcome(game).await?;
        let rounds = self.bot.service.store.rounds(&outcome).await?;
        check_page(page, rounds.len() as u32 + 1)?;
        Ok(Answer::Replace(self.voice().replay(&outcome, &rounds, page)))
    }

    pub async fn verify(&self, game: GameId) -> Answered {
        let _reading = self.bot.throttle.one_at_a_time(self.person.id)?;
        let outcome = self.outcome(game).await?;
        let proof = Proof::of(&outcome, self.bot.service.store.rounds(&outcome).await?);
        Ok(Answer::Private(self.voice().verified(&outcome, &proof)))
    }

    pub async fn forget(&self, confirmed: bool) -> Answered {
        let (service, who) = (&self.bot.service, self.person.id);
        if let Some(channel) = service.where_seated(who) {
            return Err(Trouble::StillSeated(channel));
        }
        if !confirmed {
            return Ok(Answer::Private(self.voice().confirm("forget", Button::Forget)));
        }
        // Rooms first: a game that ends meanwhile is then cleaned with the rest of the records.
        let rooms = service.store.rooms_naming(who).await?;
        service.announce(News::Forget(who), |room| rooms.contains(&room.channel)).saved().await?;
        service.store.forget(who).await?;
        let key = if service.store.scrub().await { "done-forgotten" } else { "done-forgotten-soon" };
        Ok(Answer::Replace(self.voice().line(key)))
    }

    pub async fn season(&self, confirmed: bool) -> Answered {
        if !self.may(Permissions::MANAGE_GUILD) {
            return Err(Trouble::ManageServer);
        }
        if !confirmed {
            return Ok(Answer::Private(self.voice().confirm("season", Button::Season)));
        }
        self.bot.service.store.new_season(self.guild, now()).await?;
        Ok(Answer::Replace(self.voice().line("done-season")))
    }
}
