//! The task that owns one room: it commits each change, and only then shows it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use super::courier::Dispatch;
use super::desk::Desk;
use super::errand::{Errand, Failure, link};
use super::saved::{self, Shown};
use super::{News, Redraw, Reply, Service, Visit, Wish, now};
use crate::room::{ChannelId, Live, MessageId, Millis, PersonId, Record, Refusal, Room, SECOND, Step};
use crate::store::Save;
use crate::view::{Trouble, Voice};

/// How long the room waits after the database has refused it.
const SAVE_RETRY: Millis = 2 * SECOND;
const LONGEST_THREAD_WAIT: Millis = 15 * SECOND;

pub(super) enum Mail {
    Visit(Box<Visit>, oneshot::Sender<Result<Reply, Trouble>>),
    Report(Ticket, Result<u64, Failure>),
    News(News, oneshot::Sender<Result<(), Trouble>>),
}

/// Which errand a report is about.
#[derive(Clone, Copy)]
pub(super) enum Ticket {
    Lane(ChannelId),
    Litter(MessageId),
    Dm(PersonId),
    Whisper(PersonId),
    Thread,
    None,
}

/// Reports an errand's end to its room exactly once, even if its task dies.
pub struct Receipt {
    inbox: mpsc::UnboundedSender<Mail>,
    ticket: Ticket,
    result: Result<u64, Failure>,
}

impl Receipt {
    pub fn report(mut self, result: Result<u64, Failure>) {
        self.result = result;
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        _ = self.inbox.send(Mail::Report(self.ticket, self.result));
    }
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
}

impl Keeper {
    pub fn new(service: Arc<Service>, desk: Arc<Desk>, shown: Shown) -> Self {
        let room = desk.room();
        Self { service, desk, live: room.live(), room, thread_after: 0, shown, unsaved: false, save_after: 0 }
    }

    pub async fn run(mut self, mut mail: mpsc::UnboundedReceiver<Mail>) {
        loop {
            let now = now();
            self.show(now);
            let settled = self.is_quiet() && !self.unsaved;
            if settled && self.room.is_spent() && self.service.release(self.room.channel, || mail.is_empty())
            {
                return;
            }
            let received = match self.wake_at(now) {
                Some(at) => tokio::time::timeout(Duration::from_millis(at.saturating_sub(now)), mail.recv())
                    .await
                    .ok(),
                None => Some(mail.recv().await),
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

    fn is_quiet(&self) -> bool {
        self.shown.courier.is_idle() && self.shown.dealer.is_idle() && self.shown.litter.is_empty()
    }

    fn hides(&self, channel: ChannelId) -> bool {
        self.shown.courier.hides(channel, &self.room, &self.live)
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        let save = (self.unsaved && self.is_quiet()).then_some(now);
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
        room.wake(&|channel| self.hides(channel), &mut step);
        if room != *self.room || (self.unsaved && self.is_quiet()) {
            _ = self.commit(room, step.records).await;
        }
    }

    fn step(&self) -> Step {
        Step::new(now(), self.service.pace)
    }

    async fn change(&mut self, change: impl FnOnce(&mut Room, &mut Step)) -> Result<(), Trouble> {
        let (mut room, mut step) = ((*self.room).clone(), self.step());
        change(&mut room, &mut step);
        self.commit(room, step.records).await
    }

    async fn hear(&mut self, news: News) -> Result<(), Trouble> {
        self.change(|room, step| match news {
            News::Prefs(who, prefs) => room.set_prefs(who, prefs),
            News::ChannelLost(channel) => room.lose_channel(channel, step),
        })
        .await
    }

    /// The room becomes `room` only if that reaches the disk.
    async fn commit(&mut self, room: Room, records: Vec<Record>) -> Result<(), Trouble> {
        let save = Save {
            guild: room.guild,
            channel: room.channel,
            state: saved::write(&room, &self.shown),
            records,
        };
        if self.service.store.save(save).await.is_err() {
            self.save_after = now() + SAVE_RETRY;
            return Err(Trouble::Storage);
        }
        if self.room.threads() != room.threads() {
            self.service.directory().set_threads(room.channel, &self.room.threads(), &room.threads());
        }
        (self.live, self.room, self.unsaved, self.save_after) = (room.live(), Arc::new(room), false, 0);
        self.desk.set_room(self.room.clone());
        Ok(())
    }

    async fn receive(&mut self, visit: Visit) -> Result<Reply, Trouble> {
        let (mut done, mut redraw) = (Ok(None), None);
        match visit.wish {
            Wish::Look => {}
            Wish::Repost if self.room.game().is_none() => done = Err(Refusal::NoGame),
            Wish::Repost => self.shown.courier.repost(visit.channel, &self.live),
            Wish::Act(request) => {
                let (mut room, mut step) = ((*self.room).clone(), self.step());
                done = room.act(request, &mut step).map(Some);
                if done.is_ok() {
                    self.commit(room, step.records).await?;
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

    async fn land(&mut self, ticket: Ticket, result: Result<u64, Failure>) {
        let now = now();
        match ticket {
            Ticket::Lane(channel) => return self.land_lane(channel, result, now).await,
            Ticket::Whisper(who) => return self.shown.dealer.land_whisper(who, result),
            Ticket::Thread => return self.land_thread(result, now).await,
            Ticket::None => return,
            Ticket::Litter(message) => self.shown.litter.land(message, result, now),
            Ticket::Dm(who) => self.shown.dealer.land_dm(who, result, now),
        }
        self.unsaved = true;
    }

    /// A thread has no nonce, so only a request that surely did nothing is tried again.
    async fn land_thread(&mut self, result: Result<u64, Failure>, now: Millis) {
        self.thread_after = match result {
            Err(Failure::Wait(wait)) if wait <= LONGEST_THREAD_WAIT => now + wait,
            _ => {
                _ = self.change(|room, step| room.thread_made(result.ok().map(ChannelId), step)).await;
                self.save_after
            }
        };
    }

    async fn land_lane(&mut self, channel: ChannelId, result: Result<u64, Failure>, now: Millis) {
        let landing = self.shown.courier.land(channel, result, now);
        if let Some(message) = landing.litter {
            self.shown.litter.add(channel, message);
        }
        if let Some(slot) = landing.delivered {
            Arc::make_mut(&mut self.room).delivered(slot);
            self.unsaved = true;
        }
        if landing.newly_barred {
            tracing::warn!(%channel, "cannot post in this channel; the game waits");
            let warnings = self.shown.dealer.tell(&self.room, channel, now, |voice| voice.line("barred"));
            warnings.into_iter().for_each(|(ticket, errand)| self.send(errand, self.receipt(ticket)));
        }
        if landing.channel_lost {
            _ = self.hear(News::ChannelLost(channel)).await;
        } else if landing.posted {
            // A new message's id is saved at once, so that a restart finds it.
            self.unsaved |= self.change(|_, _| {}).await.is_err();
        }
    }

    fn show(&mut self, now: Millis) {
        let glyphs = self.service.glyphs.get();
        for Dispatch { channel, errand, tap } in
            self.shown.courier.dispatch(&self.room, &self.live, glyphs, now)
        {
            let receipt = self.receipt(Ticket::Lane(channel));
            match (errand, tap) {
                (Errand::Edit { message, screen, .. }, Some(tap)) => {
                    // The tap may have been acknowledged while it waited for the lane.
                    if let Err(Redraw { screen, receipt }) = tap.send(Redraw { screen, receipt }) {
                        self.send(Errand::Edit { channel, message, screen }, receipt);
                    }
                }
                (errand, _) => self.send(errand, receipt),
            }
        }
        if let Some(table) = self.room.wants_thread().filter(|_| now >= self.thread_after) {
            self.thread_after = Millis::MAX;
            let name = Voice::new(&self.room.locale, None).thread_name(table);
            self.send(Errand::Thread { channel: self.room.channel, name }, self.receipt(Ticket::Thread));
        }
        for (message, errand) in self.shown.litter.dispatch(now) {
            self.send(errand, self.receipt(Ticket::Litter(message)));
        }
        for (ticket, errand) in self.shown.dealer.dispatch(&self.room, &self.shown.courier, glyphs, now) {
            self.send(errand, self.receipt(ticket));
        }
    }

    fn receipt(&self, ticket: Ticket) -> Receipt {
        Receipt { inbox: self.desk.inbox.clone(), ticket, result: Err(Failure::Lapsed) }
    }

    /// In a task of its own, so that a room never waits for Discord.
    fn send(&self, errand: Errand, receipt: Receipt) {
        let outlet = self.service.outlet.clone();
        tokio::spawn(async move { receipt.report(outlet.run(errand).await) });
    }
}
