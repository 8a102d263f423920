//! The task that owns one room: it commits each change, and only then shows it.

mod sending;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{mpsc, oneshot};

use super::clock::Reading;
use super::desk::Desk;
use super::errand::{Failure, link};
use super::outage::Outage;
use super::saved::{self, Shown};
use super::{Chat, News, Reply, Service, Visit, Wish};
use crate::room::{
    Action, ChannelId, Done, LiveMessage, MessageKind, Millis, Refusal, Request, Room, SECOND, Step,
};
use crate::store::Save;
use crate::ui::Trouble;
pub use sending::{Receipt, Ticket};

/// After so many panics with no commit between them, a room is set aside to free its channel.
const PANICS: u32 = 3;

/// How long the room waits after the database has refused it.
const SAVE_RETRY: Millis = 2 * SECOND;

/// With so many earlier lobbies still to be shown, no other is opened.
const MOST_LOBBIES_OWED: usize = 2;

pub(super) enum Mail {
    Chat(Chat),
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
    live: Vec<LiveMessage>,
    shown: Shown,
    /// Something has been sent since the last save.
    unsaved: bool,
    save_after: Millis,
    outage: Outage,
    /// As last read.
    time: Reading,
    panics: u32,
}

type Inbox = mpsc::UnboundedReceiver<Mail>;

impl Keeper {
    /// A room that was saved at `stopped_at` stays still until it hears the gateway.
    pub fn new(service: Arc<Service>, desk: Arc<Desk>, shown: Shown, stopped_at: Option<Millis>) -> Self {
        let (mut room, mut outage, time) = (desk.room(), Outage::default(), service.clock.read());
        if let Some(stopped_at) = stopped_at {
            if stopped_at > time.now {
                Arc::make_mut(&mut room).rewind(stopped_at - time.now);
            }
            outage.hold(stopped_at.min(time.now));
            (outage.disconnected, outage.taps_lost) = (true, true);
        }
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
            time,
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
            let now = self.read_clock();
            if self.outage.held_since.is_none() {
                self.make_up_for_delays(now);
                self.show(now);
            }
            // Even an empty room stays until it can save, or nothing might notice that the disk has recovered.
            let settled = self.is_quiet()
                && !self.unsaved
                && self.outage.unwritable_since.is_none()
                && now >= self.shown.courier.allowance_full_at();
            if settled && self.room.is_spent() && self.service.release(self.room.channel, || inbox.is_empty())
            {
                return;
            }
            let received = match self.wake_at(now).filter(|_| self.outage.held_since.is_none()) {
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
        let now = self.read_clock();
        match mail {
            Some(Mail::Chat(chat)) => self.shown.courier.note_chat(chat, now),
            Some(Mail::Visit(visit, reply)) => _ = reply.send(self.receive(*visit).await),
            Some(Mail::Report(ticket, result)) => self.land(ticket, result).await,
            Some(Mail::News(news, reply)) => _ = reply.send(self.hear(news).await),
            None if self.outage.held_since.is_some() => {}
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
        self.live = self.room.live();
    }

    /// A jump of the clock is treated as a restart.
    fn read_clock(&mut self) -> Millis {
        let before = std::mem::replace(&mut self.time, self.service.clock.read());
        if self.time.jumped_since(before) {
            let rewound = self.time.rewound - before.rewound;
            Arc::make_mut(&mut self.room).rewind(rewound);
            self.outage.rewind(rewound);
            self.shown.courier.forget_waits();
            self.shown.dealer.forget_waits();
            self.shown.litter.forget_waits();
            self.save_after = 0;
            if self.thread_after != Millis::MAX {
                self.thread_after = 0;
            }
            self.outage.hold(self.time.now.saturating_sub(self.time.skipped - before.skipped));
            self.outage.taps_lost = true;
            if !self.outage.disconnected {
                self.resume_soon();
            }
        }
        self.time.now
    }

    fn hear_again(&mut self, silent_since: Option<Millis>) {
        self.outage.disconnected = false;
        if let Some(since) = silent_since {
            // Turns may have run out unheard before anyone knew that the session was dead.
            if self.outage.held_since.is_none_or(|known| since < known) {
                Arc::make_mut(&mut self.room).forgive_misses();
            }
            self.outage.hold(since);
            self.outage.taps_lost = true;
        }
        self.resume_soon();
    }

    /// Where only the deadline has to be redrawn, the room stays still until that delays nobody.
    fn resume_soon(&mut self) {
        let posted = |live: &LiveMessage| self.shown.courier.message(live.slot).is_some();
        let up_to_date =
            self.room.outbox().next().is_none() && !self.live.is_empty() && self.live.iter().all(posted);
        if up_to_date && self.outage.needs_fresh_clocks(self.time.now) {
            self.await_lull();
        } else {
            self.resume();
        }
    }

    fn resume(&mut self) {
        if let Some(lost) = self.outage.release(self.time.now) {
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
        let release = Some(courier.allowance_full_at()).filter(|&at| now < at && self.room.is_spent());
        saving
            .chain(
                [thread, release, courier.retry_at(now), dealer.retry_at(now), litter.retry_at()]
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
        Step::new(self.time.now, self.service.setup.pace)
    }

    async fn change(&mut self, change: impl FnOnce(&mut Room, &mut Step)) -> Result<(), Trouble> {
        let (mut room, mut step) = ((*self.room).clone(), self.step());
        change(&mut room, &mut step);
        self.commit(room, step).await
    }

    async fn hear(&mut self, news: News) -> Result<(), Trouble> {
        match news {
            // It has been read by now.
            News::ClockJumped => {}
            News::Deaf { since } => {
                self.outage.hold(since);
                self.outage.disconnected = true;
            }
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
            None => {
                crate::store::rooms::save(
                    &store,
                    Save { state: saved::write(&room, &self.shown, step.now), ..save },
                )
                .await
            }
            Some(outcome) => {
                let state = |outcome| {
                    room.complete_result(outcome);
                    saved::write(&room, &self.shown, step.now)
                };
                Box::pin(crate::store::rooms::finish(&store, save, outcome, state))
                    .await
                    .inspect_err(|error| tracing::error!(%error, "could not save a result"))
            }
        };
        if saved.is_err() {
            self.save_after = step.now + SAVE_RETRY;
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
        self.panics = 0;
        self.desk.set_room(self.room.clone());
        if let Some(lost) = self.outage.write_again(step.now) {
            self.room.channels().into_iter().for_each(|channel| self.restart_clocks(channel, lost));
        }
        Ok(())
    }

    async fn receive(&mut self, visit: Visit) -> Result<Reply, Trouble> {
        self.resume();
        if visit.in_private_thread {
            self.shown.courier.note_private_thread(visit.channel);
        }
        if self.room.people().any(|person| person.goes_by_another_name(&visit.who)) {
            Arc::make_mut(&mut self.room).rename(&visit.who);
            (self.live, self.unsaved) = (self.room.live(), true);
        }
        let lobbies_owed =
            || self.room.outbox().filter(|notice| notice.slot.spot == MessageKind::Lobby).count();
        let (mut done, mut redraw) = (Ok(None), None);
        match visit.wish {
            Wish::Look => {}
            Wish::Repost if self.room.game().is_none() => done = Err(Refusal::NoGame),
            Wish::Repost => {
                if !self.shown.courier.repost(visit.channel, &self.live, self.time.now) {
                    return Err(Trouble::TooSoon);
                }
            }
            Wish::Act(Request { action: Action::Open(_), .. }) if lobbies_owed() >= MOST_LOBBIES_OWED => {
                return Err(Trouble::TooSoon);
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
            Arc::make_mut(&mut self.room).touch(visit.who.id, self.time.now);
        }
        self.shown.dealer.heard_from(visit.who.id, &self.room, visit.channel, visit.token);
        let here = self.live.iter().rfind(|live| live.channel == visit.channel);
        let link =
            link(self.room.guild, visit.channel, here.and_then(|live| self.shown.courier.message(live.slot)));
        Ok(Reply { room: self.room.clone(), done, link, redraw })
    }
}
