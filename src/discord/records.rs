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
        let board = crate::store::standings::leaderboard(
            &self.bot.service.store,
            self.guild,
            wanted,
            self.person.id,
            now(),
        )
        .await?;
        check_page(wanted.page, pages(board.players))?;
        Ok(match self.source {
            Source::Command => Answer::Public(crate::ui::leaderboard::screen(
                self.public_voice(),
                wanted,
                &board,
                self.person.id,
            )),
            _ => {
                Answer::Replace(crate::ui::leaderboard::screen(self.voice(), wanted, &board, self.person.id))
            }
        })
    }

    pub async fn stats(&self, about: &Person) -> Answered {
        let _reading = self.bot.throttle.one_at_a_time(self.person.id)?;
        _ = crate::store::names::rename(&self.bot.service.store, self.guild, about).await;
        let stats =
            crate::store::stats::of(&self.bot.service.store, self.guild, about.id, &about.name).await?;
        let (locale, picture, _turn) =
            (self.guild_locale.to_owned(), !self.bot_lacks(Permissions::ATTACH_FILES), EASEL.acquire().await);
        let drawn = tokio::task::spawn_blocking(move || {
            crate::ui::stats::screen(Locale::new(&locale, None), &stats, picture)
        });
        Ok(Answer::Public(drawn.await.map_err(|_| Trouble::Fault)?))
    }

    pub async fn history(&self, page: u32) -> Answered {
        let _reading = self.bot.throttle.one_at_a_time(self.person.id)?;
        let (games, all) =
            crate::store::history::past_games(&self.bot.service.store, self.guild, page).await?;
        check_page(page, pages(all))?;
        Ok(Answer::Replace(crate::ui::history::past_games(self.voice(), &games, page, all)))
    }

    pub async fn find_game(&self, number: Option<i64>) -> Result<GameId, Trouble> {
        crate::store::history::find_game(&self.bot.service.store, self.guild, number)
            .await?
            .ok_or(Trouble::NoSuchGame)
    }

    pub async fn outcome(&self, game: GameId) -> Result<Outcome, Trouble> {
        crate::store::history::outcome(&self.bot.service.store, self.guild, game)
            .await?
            .ok_or(Trouble::NoSuchGame)
    }

    pub async fn replay(&self, game: GameId, page: u32) -> Answered {
        let _reading = self.bot.throttle.one_at_a_time(self.person.id)?;
        let outcome = self.outcome(game).await?;
        let rounds = crate::store::history::rounds(&self.bot.service.store, &outcome).await?;
        check_page(page, rounds.len() as u32 + 1)?;
        Ok(Answer::Replace(crate::ui::history::replay(self.voice(), &outcome, &rounds, page)))
    }

    pub async fn verify(&self, game: GameId) -> Answered {
        let _reading = self.bot.throttle.one_at_a_time(self.person.id)?;
        let outcome = self.outcome(game).await?;
        let proof =
            Proof::of(&outcome, crate::store::history::rounds(&self.bot.service.store, &outcome).await?);
        Ok(Answer::Private(crate::ui::history::verified(self.voice(), &outcome, &proof)))
    }

    pub async fn forget(&self, confirmed: bool) -> Answered {
        let (service, who) = (&self.bot.service, self.person.id);
        if let Some(channel) = service.where_seated(who) {
            return Err(Trouble::StillSeated(channel));
        }
        if !confirmed {
            return Ok(Answer::Private(crate::ui::answers::confirm(self.voice(), "forget", Button::Forget)));
        }
        // Rooms first: a game that ends meanwhile is then cleaned with the rest of the records.
        let rooms = crate::store::erasure::rooms_naming(&service.store, who).await?;
        service.announce(News::Forget(who), |room| rooms.contains(&room.channel)).saved().await?;
        crate::store::erasure::forget(&service.store, who).await?;
        let key = if service.store.scrub().await { "done-forgotten" } else { "done-forgotten-soon" };
        Ok(Answer::Replace(self.voice().line(key)))
    }

    pub async fn season(&self, confirmed: bool) -> Answered {
        if !self.may(Permissions::MANAGE_GUILD) {
            return Err(Trouble::ManageServer);
        }
        if !confirmed {
            return Ok(Answer::Private(crate::ui::answers::confirm(self.voice(), "season", Button::Season)));
        }
        crate::store::standings::new_season(&self.bot.service.store, self.guild, now()).await?;
        Ok(Answer::Replace(self.voice().line("done-season")))
    }
}
