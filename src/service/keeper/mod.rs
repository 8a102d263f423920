//! The task that owns one room: it commits each change, and only then shows it.

mod sending;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{mpsc, oneshot};

use super::desk::Desk;
use super::errand::{Failure, link};
use super::outage::Outage;
use super::saved::{self, Shown};
use super::{News, Reply, Service, Visit, Wish, now};
use crate::room::{ChannelId, Done, Live, Millis, Refusal, Room, SECOND, Step};
use crate::store::Save;
use crate::view::Trouble;
pub use sending::{Receipt, Ticket};

/// After so many panics with no commit between them, a room is set aside to free its channel.
const PANICS: u32 = 3;

/// How long the room waits after the database has refused it.
const SAVE_RETRY: Millis = 2 * SECOND;

pub(super) enum Mail {
    Visit(Box<Visit>, oneshot::Sender<Result<Reply, Trouble>>),
    Report(Ticket, Result<u64, Failure>),
    News(News, oneshot::Sender<Result<(), Trouble>>),
}

pub(super) struct Keeper {
    service: Arc<Service>,
    desk: Arc<Desk>,
    room: Arc<Room>,
    /// When another thread may be asked for: `Millis::MAX` while one is.
    thread_after: Millis,
    live: Vec<Live>,
    shown: Shown,
    /// Something has been sent since the last save.
    unsaved: bool,
    save_after: Millis,
    outage: Outage,
    /// Only the clocks have changed since the last commit, so showing that can wait for more urgent requests.
    refreshing: bool,
    panics: u32,
}

type Inbox = mpsc::UnboundedReceiver<Mail>;

impl Keeper {
    /// A room that was saved at `stopped_at` stays still until it hears the gateway.
    pub fn new(service: Arc<Service>, desk: Arc<Desk>, shown: Shown, stopped_at: Option<Millis>) -> Self {
        let (room, mut outage) = (desk.room(), Outage::default());
        outage.deaf_since = stopped_at;
        Self {
            service,
            desk,
            live: Vec::new(),
            room,
            thread_after: 0,
            shown,
            unsaved: false,
            save_after: 0,
            outage,
            refreshing: false,
            panics: 0,
        }
    }

    pub async fn run(mut self, mut inbox: Inbox) {
        let channel = self.room.channel;
        while self.panics < PANICS {
            match AssertUnwindSafe(self.serve(&mut inbox)).catch_unwind().await {
                Ok(()) => return,
                // A change is made on a copy, so the room is as it was last committed.
                Err(_) => self.panics += 1,
            }
        }
        self.service.set_aside(channel).await;
        self.service.directory().set_threads(channel, &self.room.threads(), &[]);
        self.service.release(channel, || true);
    }

    async fn serve(&mut self, inbox: &mut Inbox) {
        self.live = self.room.live();
        loop {
            let now = now();
            if self.outage.deaf_since.is_none() {
                self.make_up_for_delays(now);
                self.show(now);
            }
            // Even an empty room stays until it can save, or nothing might notice that the disk has recovered.
            let settled = self.is_quiet() && !self.unsaved && self.outage.unwritable_since.is_none();
            if settled && self.room.is_spent() && self.service.release(self.room.channel, || inbox.is_empty())
            {
                return;
            }
            let received = match self.wake_at(now).filter(|_| self.outage.deaf_since.is_none()) {
                Some(at) => tokio::time::timeout(Duration::from_millis(at.saturating_sub(now)), inbox.recv())
                    .await
                    .ok(),
                None => Some(inbox.recv().await),
            };
            // Boxed, so that an idle room does not hold the memory of these futures.
            Box::pin(self.handle(received.flatten())).await;
        }
    }

    async fn handle(&mut self, mail: Option<Mail>) {
        match mail {
            Some(Mail::Visit(visit, reply)) => _ = reply.send(self.receive(*visit).await),
            Some(Mail::Report(ticket, result)) => self.land(ticket, result).await,
            Some(Mail::News(news, reply)) => _ = reply.send(self.hear(news).await),
            None => self.wake().await,
        }
    }

    fn make_up_for_delays(&mut self, now: Millis) {
        for channel in self.room.channels() {
            if let Some(lost) = self.outage.observe(channel, self.hides(channel), now) {
                self.restart_clocks(channel, lost);
            }
        }
    }

    /// Not saved: after a crash the clocks start afresh anyway.
    fn restart_clocks(&mut self, channel: ChannelId, lost: Millis) {
        let step = self.step();
        Arc::make_mut(&mut self.room).restart_clocks(channel, lost, &step);
        (self.live, self.refreshing) = (self.room.live(), true);
    }

    fn hear_again(&mut self, silent_since: Option<Millis>) {
        // Turns may have run out unheard before anyone knew that the session was dead.
        if let Some(since) =
            silent_since.filter(|&since| self.outage.deaf_since.is_none_or(|known| since < known))
        {
            self.outage.deaf_since = Some(since);
            Arc::make_mut(&mut self.room).forgive_misses();
        }
        if let Some(lost) = self.outage.hear_again(now(), silent_since.is_some()) {
            self.room.channels().into_iter().for_each(|channel| self.restart_clocks(channel, lost));
        }
    }

    fn is_quiet(&self) -> bool {
        self.shown.courier.is_idle() && self.shown.dealer.is_idle() && self.shown.litter.is_empty()
    }

    fn hides(&self, channel: ChannelId) -> bool {
        self.shown.courier.hides(channel, &self.room, &self.live)
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        let save = (self.outage.unwritable_since.is_some() || self.unsaved && self.is_quiet()).then_some(now);
        let room = self.room.wake_at(&|channel| self.hides(channel));
        let saving = [save, room].into_iter().flatten().map(|at| at.max(self.save_after));
        let Shown { courier, dealer, litter } = &self.shown;
        let thread = Some(self.thread_after).filter(|&after| now < after && after < Millis::MAX);
        saving
            .chain(
                [thread, courier.retry_at(now), dealer.retry_at(now), litter.retry_at()]
                    .into_iter()
                    .flatten(),
            )
            .min()
    }

    async fn wake(&mut self) {
        let (mut room, mut step) = ((*self.room).clone(), self.step());
        if step.now < self.save_after {
            return;
        }
        // No clock runs out while moves are being refused. The commit then only finds out whether they still are.
        let unwritable = self.outage.unwritable_since.is_some();
        if !unwritable {
            room.wake(&|channel| self.hides(channel), &mut step);
        }
        if unwritable || room != *self.room || (self.unsaved && self.is_quiet()) {
            _ = self.commit(room, step).await;
        }
    }

    fn step(&self) -> Step {
        Step::new(now(), self.service.pace)
    }

    async fn change(&mut self, change: impl FnOnce(&mut Room, &mut Step)) -> Result<(), Trouble> {
        let (mut room, mut step) = ((*self.room).clone(), self.step());
        change(&mut room, &mut step);
        self.commit(room, step).await
    }

    async fn hear(&mut self, news: News) -> Result<(), Trouble> {
        match news {
            News::Deaf { since } => _ = self.outage.deaf_since.get_or_insert(since),
            News::Hearing { silent_since } => self.hear_again(silent_since),
            News::Prefs(who, prefs) => self.change(|room, _| room.set_prefs(who, prefs)).await?,
            News::ChannelLost(channel) => self.change(|room, step| room.lose_channel(channel, step)).await?,
            News::Forget(who) => {
                self.shown.dealer.forget(who);
                self.change(|room, _| room.forget(who)).await?;
            }
            News::ServerLost => {
                self.change(|room, step| {
                    room.channels().into_iter().for_each(|channel| room.lose_channel(channel, step))
                })
                .await?;
            }
        }
        Ok(())
    }

    /// The room becomes `room` only if that reaches the disk.
    async fn commit(&mut self, mut room: Room, step: Step) -> Result<(), Trouble> {
        let ended = step.outcome.as_ref().map(|outcome| (outcome.game, outcome.end, outcome.rounds));
        let (store, save) = (
            &self.service.store,
            Save { guild: room.guild, channel: room.channel, state: None, rounds: step.rounds },
        );
        let saved = match step.outcome {
            None => store.save(Save { state: saved::write(&room, &self.shown, step.now), ..save }).await,
            Some(outcome) => {
                let state = |outcome| {
                    room.complete_result(outcome);
                    saved::write(&room, &self.shown, step.now)
                };
                Box::pin(store.finish(save, outcome, state))
                    .await
                    .inspect_err(|error| tracing::error!(%error, "could not save a result"))
            }
        };
        if saved.is_err() {
            self.save_after = now() + SAVE_RETRY;
            self.outage.unwritable_since.get_or_insert(step.now);
            return Err(Trouble::Storage);
        }
        if let Some((game, end, rounds)) = ended {
            tracing::info!(guild = %room.guild, channel = %room.channel, %game, ?end, rounds, "a game ended");
        }
        if self.room.threads() != room.threads() {
            self.service.directory().set_threads(room.channel, &self.room.threads(), &room.threads());
        }
        (self.live, self.room, self.unsaved, self.save_after) = (room.live(), Arc::new(room), false, 0);
        (self.refreshing, self.panics) = (false, 0);
        self.desk.set_room(self.room.clone());
        if let Some(lost) = self.outage.write_again(now()) {
            self.room.channels().into_iter().for_each(|channel| self.restart_clocks(channel, lost));
        }
        Ok(())
    }

    async fn receive(&mut self, visit: Visit) -> Result<Reply, Trouble> {
        self.hear_again(None);
        let (mut done, mut redraw) = (Ok(None), None);
        match visit.wish {
            Wish::Look => {}
            Wish::Repost if self.room.game().is_none() => done = Err(Refusal::NoGame),
            Wish::Repost => {
                self.shown.courier.repost(visit.channel, &self.live);
                self.refreshing = false;
            }
            Wish::Act(request) => {
                let (mut room, mut step) = ((*self.room).clone(), self.step());
                done = room.act(request, &mut step).map(Some);
                if done.is_ok() {
                    self.commit(room, step).await?;
                    metrics::counter!("liarsdice_moves_total")
                        .increment(matches!(done, Ok(Some(Done::Moved(_)))).into());
                    redraw = visit.tapped.map(|message| {
                        let (tap, redraw) = oneshot::channel();
                        self.shown.courier.offer(visit.channel, message, tap);
                        redraw
                    });
                }
            }
        }
        if !matches!(done, Ok(Some(_))) {
            Arc::make_mut(&mut self.room).touch(visit.who, now());
        }
        self.shown.dealer.heard_from(visit.who, &self.room, visit.channel, visit.token);
        let here = self.live.iter().rfind(|live| live.channel == visit.channel);
        let link =
            link(self.room.guild, visit.channel, here.and_then(|live| self.shown.courier.message(live.slot)));
        Ok(Reply { room: self.room.clone(), done, link, redraw })
    }
}
