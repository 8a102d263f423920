//! A keeper's errands: sending them off, and acting on how they ended.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::{Keeper, Mail};
use crate::app::courier::Dispatch;
use crate::app::saved::Shown;
use crate::app::{Errand, Failure, News, Redraw};
use crate::room::{ChannelId, MessageId, Millis, PersonId, SECOND};
use crate::ui::{Locale, Obstacle, Screen};

const LONGEST_THREAD_WAIT: Millis = 15 * SECOND;

/// Which errand a report is about.
#[derive(Clone, Copy)]
pub enum Ticket {
    Lane(ChannelId),
    Litter(MessageId),
    Dm(PersonId),
    Whisper(PersonId),
    Thread,
    Lull,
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

impl Keeper {
    pub(super) async fn land(&mut self, ticket: Ticket, result: Result<u64, Failure>) {
        let now = self.time.now;
        match ticket {
            Ticket::Lane(channel) => return self.land_lane(channel, result, now).await,
            Ticket::Whisper(who) => return self.shown.dealer.land_whisper(who, result),
            Ticket::Thread => return self.land_thread(result, now).await,
            Ticket::Lull if !self.outage.disconnected => return self.resume(),
            Ticket::Lull | Ticket::None => return,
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
                0
            }
        };
    }

    async fn land_lane(&mut self, channel: ChannelId, result: Result<u64, Failure>, now: Millis) {
        let landing = self.shown.courier.land(channel, result, now);
        if let Some(message) = landing.litter {
            self.shown.litter.add(channel, message);
        }
        if let Some(slot) = landing.delivered {
            if let Some(notice) = self.room.outbox().find(|notice| landing.refused && notice.slot == slot) {
                self.tell(channel, |voice| crate::ui::draw(voice, &notice.card));
            }
            Arc::make_mut(&mut self.room).delivered(slot);
            self.unsaved = true;
        }
        if landing.newly_barred {
            tracing::warn!(%channel, "cannot post in this channel; the game waits");
        }
        if result == Err(Failure::Locked) {
            self.tell(channel, |voice| {
                crate::ui::answers::obstacle(voice, Obstacle::Locked, channel, self.service.setup.bot)
            });
        }
        if landing.channel_lost {
            _ = self.hear(News::ChannelLost(channel)).await;
        } else if landing.posted {
            // A new message's id is saved at once, so that a restart finds it.
            self.unsaved |= self.change(|_, _| {}).await.is_err();
        }
    }

    fn tell(&self, channel: ChannelId, say: impl Fn(Locale) -> Screen) {
        for (ticket, errand) in self.shown.dealer.tell(channel, self.time.now, say) {
            self.send(errand, self.receipt(ticket));
        }
    }

    pub(super) fn await_lull(&self) {
        self.send(Errand::AwaitLull, self.receipt(Ticket::Lull));
    }

    pub(super) fn show(&mut self, now: Millis) {
        while let Some(slot) = self.shown.courier.drop_unseen_lobby(&self.room) {
            Arc::make_mut(&mut self.room).delivered(slot);
            self.unsaved = true;
        }
        let emojis = self.service.emojis.get();
        for Dispatch { channel, errand, tap } in
            self.shown.courier.dispatch(&self.room, &self.live, emojis, now)
        {
            let receipt = self.receipt(Ticket::Lane(channel));
            match (errand, tap) {
                (Errand::Edit { message, screen, queue, .. }, Some(tap)) => {
                    // The tap may have been acknowledged while it waited for the lane.
                    if let Err(Redraw { screen, receipt }) = tap.send(Redraw { screen, receipt }) {
                        self.send(Errand::Edit { channel, message, screen, queue }, receipt);
                    }
                }
                (errand, _) => self.send(errand, receipt),
            }
        }
        if let Some(table) = self
            .room
            .wants_thread()
            .filter(|_| now >= self.thread_after && self.outage.unwritable_since.is_none())
        {
            self.thread_after = Millis::MAX;
            let name = crate::ui::tournament::thread_name(Locale::new(&self.room.locale, None), table);
            self.send(Errand::Thread { channel: self.room.channel, name }, self.receipt(Ticket::Thread));
        }
        for (message, errand) in self.shown.litter.dispatch(now) {
            self.send(errand, self.receipt(Ticket::Litter(message)));
        }
        let Shown { courier, dealer, .. } = &mut self.shown;
        let mut errands = dealer.explain(courier.obstacle(), &self.room, self.service.setup.bot, now);
        errands.extend(dealer.dispatch(&self.room, courier, emojis, now));
        for (ticket, errand) in errands {
            self.send(errand, self.receipt(ticket));
        }
    }

    fn receipt(&self, ticket: Ticket) -> Receipt {
        Receipt { inbox: self.desk.inbox.clone(), ticket, result: Err(Failure::Unavailable) }
    }

    /// In a task of its own, so that a room never waits for Discord.
    fn send(&self, errand: Errand, receipt: Receipt) {
        let outlet = self.service.outlet.clone();
        tokio::spawn(async move { receipt.report(outlet.run(errand).await) });
    }
}
