//! Gets each round's dice to their holders: by DM, and privately under the new table.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::courier::Courier;
use super::errand::{Errand, Failure, Queue, Token, backoff, link, nonce};
use super::keeper::Ticket;
use crate::room::{
    ChannelId, DiceBy, GameId, MINUTE, MessageId, Millis, Person, PersonId, Room, SECOND, Slot,
};
use crate::view::{Glyphs, Screen, Voice};

/// For one round's DM. "My dice" works whatever becomes of it.
const TRIES: u32 = 5;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Dealer {
    recipients: Vec<Recipient>,
}

#[derive(Serialize, Deserialize)]
struct Recipient {
    id: PersonId,
    game: GameId,
    /// The last round whose DM is dealt with.
    sent: Option<Slot>,
    door: Door,
    #[serde(skip)]
    dm: Dm,
    #[serde(skip)]
    whisper: Whisper,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Door {
    Open,
    Closed,
    ClosedAndTold,
}

#[derive(Default)]
struct Dm {
    flight: Option<Slot>,
    /// Dropping this withdraws a DM that still queues.
    wanted: Option<oneshot::Sender<()>>,
    failures: u32,
    rest_until: Millis,
}

#[derive(Default)]
struct Whisper {
    /// Their latest interaction.
    token: Option<(ChannelId, Arc<Token>)>,
    /// The last round that had its chance of a whisper.
    round: Option<Slot>,
    flight: Option<(Slot, Arc<Token>)>,
    showing: Option<(Slot, Arc<Token>, MessageId)>,
}

type Errands = Vec<(Ticket, Errand)>;

/// One round's dice for one person, once the table is there to see.
struct Deal<'a> {
    room: &'a Room,
    person: &'a Person,
    channel: ChannelId,
    slot: Slot,
    table: MessageId,
    voice: Voice<'a>,
}

impl Dealer {
    fn recipient(&mut self, id: PersonId, game: GameId) -> &mut Recipient {
        let at = self.recipients.iter().position(|recipient| recipient.id == id).unwrap_or_else(|| {
            self.recipients.push(Recipient {
                id,
                game,
                sent: None,
                door: Door::Open,
                dm: Dm::default(),
                whisper: Whisper::default(),
            });
            self.recipients.len() - 1
        });
        let recipient = &mut self.recipients[at];
        if recipient.game != game {
            (recipient.game, recipient.sent, recipient.door) = (game, None, Door::Open);
        }
        recipient
    }

    pub fn heard_from(&mut self, who: PersonId, room: &Room, channel: ChannelId, token: Arc<Token>) {
        if let Some(game) = room.game().filter(|_| room.people().any(|person| person.id == who)) {
            self.recipient(who, game).whisper.token = Some((channel, token));
        }
    }

    pub fn forget(&mut self, who: PersonId) {
        self.recipients.retain(|recipient| recipient.id != who);
    }

    pub fn is_idle(&self) -> bool {
        self.recipients.iter().all(Recipient::is_idle)
    }

    pub fn retry_at(&self, now: Millis) -> Option<Millis> {
        self.recipients.iter().map(|recipient| recipient.dm.rest_until).filter(|&until| until > now).min()
    }

    /// Whispers to everyone in a channel who can be reached, for when nothing can be posted there.
    pub fn tell(
        &self,
        room: &Room,
        channel: ChannelId,
        now: Millis,
        say: impl Fn(Voice) -> Screen,
    ) -> Errands {
        let reach = |person: &Person| {
            let token =
                self.recipients.iter().find(|recipient| recipient.id == person.id)?.token_in(channel, now)?;
            Some((Ticket::None, Errand::Whisper { token, screen: say(Voice::new(&person.locale, None)) }))
        };
        room.people().filter_map(reach).collect()
    }

    pub fn dispatch(
        &mut self,
        room: &Room,
        courier: &Courier,
        glyphs: Option<&Glyphs>,
        now: Millis,
    ) -> Errands {
        let mut errands = Vec::new();
        for recipient in &mut self.recipients {
            let round = room.holders().find(|(person, ..)| person.id == recipient.id).map(|(.., slot)| slot);
            recipient.withdraw_all_but(round, now, &mut errands);
        }
        self.recipients.retain(|recipient| {
            !recipient.is_idle() || room.people().any(|person| person.id == recipient.id)
        });
        for (person, channel, slot) in room.holders() {
            let Some(table) = courier.message(slot) else { continue };
            let deal = Deal { room, person, channel, slot, table, voice: Voice::new(&person.locale, glyphs) };
            let recipient = self.recipient(person.id, slot.game);
            errands.extend(recipient.tell_door_is_closed(&deal, now));
            errands.extend(recipient.whisper(&deal, now));
            errands.extend(recipient.dm(&deal, now));
        }
        errands
    }

    pub fn land_dm(&mut self, who: PersonId, result: Result<u64, Failure>, now: Millis) {
        let Some(recipient) = self.recipients.iter_mut().find(|recipient| recipient.id == who) else {
            return;
        };
        let Dm { flight, failures, .. } = std::mem::take(&mut recipient.dm);
        let failures = failures + 1;
        let rest = match result {
            Err(Failure::Withdrawn) => return,
            Err(Failure::DmClosed | Failure::Forbidden) => return recipient.door = Door::Closed,
            Err(Failure::Wait(wait)) if failures < TRIES => wait,
            Err(Failure::Unavailable | Failure::Silent | Failure::ChannelGone) if failures < TRIES => {
                backoff(failures, SECOND, MINUTE)
            }
            _ => return recipient.sent = flight,
        };
        recipient.dm = Dm { failures, rest_until: now + rest, ..Dm::default() };
    }

    pub fn land_whisper(&mut self, who: PersonId, result: Result<u64, Failure>) {
        let Some(Recipient { whisper, .. }) =
            self.recipients.iter_mut().find(|recipient| recipient.id == who)
        else {
            return;
        };
        let Some((slot, token)) = whisper.flight.take() else { return };
        match result {
            Ok(message) => whisper.showing = Some((slot, token, MessageId(message))),
            // A dead token is not tried again: Discord punishes that.
            Err(Failure::Lapsed) => _ = whisper.token.take_if(|(_, latest)| Arc::ptr_eq(latest, &token)),
            Err(_) => {}
        }
    }
}

impl Recipient {
    fn is_idle(&self) -> bool {
        self.dm.flight.is_none() && self.whisper.flight.is_none()
    }

    fn token_in(&self, channel: ChannelId, now: Millis) -> Option<Arc<Token>> {
        let (_, token) = self
            .whisper
            .token
            .as_ref()
            .filter(|(heard_in, token)| *heard_in == channel && token.is_live(now))?;
        Some(token.clone())
    }

    fn withdraw_all_but(&mut self, round: Option<Slot>, now: Millis, errands: &mut Errands) {
        if self.dm.flight != round {
            self.dm.wanted = None;
        }
        if let Some((_, token, message)) = self.whisper.showing.take_if(|(slot, ..)| Some(*slot) != round)
            && token.is_live(now)
        {
            errands.push((Ticket::None, Errand::Unwhisper { token, message }));
        }
    }

    fn tell_door_is_closed(&mut self, deal: &Deal, now: Millis) -> Option<(Ticket, Errand)> {
        let token = (self.door == Door::Closed).then(|| self.token_in(deal.channel, now))??;
        self.door = Door::ClosedAndTold;
        Some((Ticket::None, Errand::Whisper { token, screen: deal.voice.line("dm-closed") }))
    }

    /// Only as the table appears: a later whisper would make some bid cost a second request.
    fn whisper(&mut self, deal: &Deal, now: Millis) -> Option<(Ticket, Errand)> {
        if self.whisper.flight.is_some() || self.whisper.round.replace(deal.slot) == Some(deal.slot) {
            return None;
        }
        let wanted = deal.person.prefs.dice != DiceBy::Dm || self.door != Door::Open;
        let token = self.token_in(deal.channel, now).filter(|_| wanted)?;
        let screen = deal.voice.dice(&deal.room.hand(self.id).ok()?);
        self.whisper.flight = Some((deal.slot, token.clone()));
        Some((Ticket::Whisper(self.id), Errand::Whisper { token, screen }))
    }

    fn dm(&mut self, deal: &Deal, now: Millis) -> Option<(Ticket, Errand)> {
        let by = deal.person.prefs.dice;
        if by == DiceBy::Channel
            || self.door != Door::Open
            || self.sent == Some(deal.slot)
            || self.dm.flight.is_some()
            || now < self.dm.rest_until
        {
            return None;
        }
        let to = deal.person.id;
        let screen =
            deal.voice.dm(&deal.room.hand(to).ok()?, &link(deal.room.guild, deal.channel, Some(deal.table)));
        let (keep, queue) = Queue::new(false);
        (self.dm.flight, self.dm.wanted) = (Some(deal.slot), Some(keep));
        let silent = self.sent.is_some() && by != DiceBy::Dm && self.token_in(deal.channel, now).is_some();
        Some((Ticket::Dm(to), Errand::Dm { to, nonce: nonce(deal.slot, "dm", to.0), screen, silent, queue }))
    }
}
